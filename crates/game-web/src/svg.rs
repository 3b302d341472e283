//! A view as an SVG file. The page's own scripts draw it, in an embedded JavaScript engine, so that
//! the file and the page cannot come to differ.

use crate::http::PAGE_FILES;
use game_core::View;
use rquickjs::loader::{BuiltinLoader, BuiltinResolver};
use rquickjs::{CatchResultExt, Context, Function, Module, Object, Runtime};

/// Draws a view as the page does, in a file that needs no style sheet or script.
///
/// # Errors
/// With the cause, if the page's scripts fail.
pub fn svg(view: &View) -> Result<String, String> {
    let failed = |cause: &dyn std::fmt::Display| format!("cannot draw the picture: {cause}");
    let (mut resolver, mut loader) = (BuiltinResolver::default(), BuiltinLoader::default());
    for (name, text) in PAGE_FILES.iter() {
        resolver.add_module(*name);
        loader.add_module(*name, *text);
    }
    let runtime = Runtime::new().map_err(|error| failed(&error))?;
    runtime.set_loader(resolver, loader);
    let view = serde_json::to_string(view).map_err(|error| failed(&error))?;
    Context::full(&runtime).map_err(|error| failed(&error))?.with(|context| {
        let draw = || {
            let module: Object = Module::import(&context, "board/headless.js")?.finish()?;
            let files = Object::new(context.clone())?;
            PAGE_FILES.iter().try_for_each(|(name, text)| files.set(*name, *text))?;
            module.get::<_, Function>("draw")?.call((context.json_parse(view)?, files))
        };
        draw().catch(&context).map_err(|error| failed(&error))
    })
}
