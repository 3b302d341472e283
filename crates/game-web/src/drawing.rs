//! Pictures and printed sets as files. The page's own scripts draw them, in an embedded JavaScript
//! engine, so that the files and the page cannot come to differ.

use crate::http::PAGE_FILES;
use game_core::View;
use game_registry::{AnyGame, GameKind};
use game_session::protocol::printed_set::PrintedSet;
use rquickjs::loader::{BuiltinLoader, BuiltinResolver};
use rquickjs::{CatchResultExt, Context, Function, Module, Object, Runtime};
use serde::Serialize;

/// Draws a view as the page does, in a file that needs no style sheet or script.
///
/// # Errors
/// With the cause, if the page's scripts fail.
pub fn svg(view: &View) -> Result<String, String> {
    draw("picture", view)
}

/// The rules, the board and the pieces of a game with the options of `start`, as an HTML file to print.
///
/// # Errors
/// With the cause, if the page's scripts fail.
pub fn printed_set(kind: &GameKind, start: &AnyGame) -> Result<String, String> {
    draw("set", &PrintedSet::of(kind, start))
}

/// Calls that function of `headless.js`.
fn draw(function: &str, subject: &impl Serialize) -> Result<String, String> {
    let failed = |cause: &dyn std::fmt::Display| format!("cannot draw the {function}: {cause}");
    let (mut resolver, mut loader) = (BuiltinResolver::default(), BuiltinLoader::default());
    for (name, text) in PAGE_FILES.iter() {
        resolver.add_module(*name);
        loader.add_module(*name, *text);
    }
    let runtime = Runtime::new().map_err(|error| failed(&error))?;
    runtime.set_loader(resolver, loader);
    let subject = serde_json::to_string(subject).map_err(|error| failed(&error))?;
    Context::full(&runtime).map_err(|error| failed(&error))?.with(|context| {
        let draw = || {
            let module: Object = Module::import(&context, "headless.js")?.finish()?;
            let files = Object::new(context.clone())?;
            PAGE_FILES.iter().try_for_each(|(name, text)| files.set(*name, *text))?;
            module.get::<_, Function>(function)?.call((context.json_parse(subject)?, files))
        };
        draw().catch(&context).map_err(|error| failed(&error))
    })
}
