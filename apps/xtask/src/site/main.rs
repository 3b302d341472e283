//! `cargo site`: builds the static site. See `docs/site.md`.

mod comments;
mod folder;
mod wasm;

use anyhow::{Context, Result, bail};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo site [--game FOLDER]...

Builds target/site, a folder that any static host can serve under any path.
It needs Rust's WebAssembly target: rustup target add wasm32-unknown-unknown

  --game FOLDER  also puts in the game whose Cargo.toml is in this folder";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    if arguments.iter().any(|word| word == "-h" || word == "--help") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    match games_in(arguments).and_then(|games| build(&games)) {
        Ok(site) => {
            let site = site.display();
            println!(
                "The site is in {site}. To try it:\n\n  python3 -m http.server --bind 127.0.0.1 --directory {site}"
            );
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn games_in(arguments: Vec<OsString>) -> Result<Vec<PathBuf>> {
    let (mut words, mut games) = (arguments.into_iter(), Vec::new());
    while let Some(word) = words.next() {
        games.push(match word.to_str().and_then(|word| word.strip_prefix("--game=")) {
            Some(folder) => folder.into(),
            None if word == "--game" => words.next().context("--game needs a folder")?.into(),
            None => bail!("unexpected argument `{}`\n\n{USAGE}", word.display()),
        });
    }
    Ok(games)
}

fn build(games: &[PathBuf]) -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    let root = root.context("this is not in the sackson repository")?;
    let target = wasm::target_folder(root)?;
    let compiled = wasm::compile(root, games, &target.join("site-build"))?;
    let site = target.join("site");
    folder::write(&site, &folder::files(&root.join("crates/game-web/page"), compiled)?)?;
    Ok(site)
}
