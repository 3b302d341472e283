//! Chores of this repository. `.cargo/config.toml` makes each one a cargo command.

mod changes;
mod name;
mod new_game;

use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo new-game NAME

Creates crates/games/NAME with a small playable game, and adds it to the catalog.
NAME is in lower case, with hyphens between its words: last-word.";

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into()).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["new-game", "-h" | "--help"] => println!("{USAGE}"),
        ["new-game", name] => match new_game::create(name) {
            Ok(advice) => println!("{advice}"),
            Err(error) => {
                eprintln!("error: {error:#}");
                return ExitCode::FAILURE;
            }
        },
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
