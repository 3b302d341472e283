//! Fills in the scaffold's game, so that it is measured just as `cargo new-game` writes it.

use std::error::Error;
use std::path::Path;

const TEMPLATE: &str = "../xtask/template/beans.rs.in";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={TEMPLATE}");
    let source = std::fs::read_to_string(TEMPLATE)?
        .replace("//! {{title}}", "// {{title}}")
        .replace("include_str!(\"../RULES.md\")", "\"\"")
        .replace("{{Type}}", "Scaffold")
        .replace("{{title}}", "Scaffold")
        .replace("{{name}}", "scaffold");
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("scaffold.rs"), source)?)
}
