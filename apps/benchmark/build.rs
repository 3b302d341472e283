//! Makes modules of two games that are no crates to depend on: the scaffold's, just as
//! `cargo new-game` writes it, and Kuhn poker, which is not published.

use std::error::Error;
use std::path::Path;

const GAMES: [(&str, &str); 2] = [
    ("scaffold.rs", "../xtask/template/beans.rs.in"),
    ("kuhn_poker.rs", "../kuhn-poker/src/lib.rs"),
];

fn main() -> Result<(), Box<dyn Error>> {
    for (module, source) in GAMES {
        println!("cargo::rerun-if-changed={source}");
        // A packaged copy has no neighbours. It must still build, and then lacks these games.
        let text = std::fs::read_to_string(source)
            .unwrap_or_default()
            .replace("//!", "//")
            .replace("include_str!(\"../RULES.md\")", "\"\"")
            .replace("{{Type}}", "Scaffold")
            .replace("{{title}}", "Scaffold")
            .replace("{{name}}", "scaffold");
        std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join(module), text)?;
    }
    Ok(())
}
