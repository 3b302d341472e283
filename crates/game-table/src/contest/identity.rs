//! What tells the games of one run from those of another.

use crate::Player;
use crate::command_line::split_command;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::path::Path;

/// The contents of each player's model file, once it is pinned.
pub fn model_digests(players: &[Player]) -> Vec<Option<u64>> {
    let digest = |player: &Player| match player {
        Player::Computer(settings) => settings.model_digest(),
        _ => None,
    };
    players.iter().map(digest).collect()
}

/// Sees that this machine has each model file, with these contents.
///
/// # Errors
/// The cause, in words.
pub fn check_models(players: &[Player], digests: &[Option<u64>]) -> Result<(), String> {
    for (player, digest) in players.iter().zip(digests) {
        let Player::Computer(settings) = player else { continue };
        let refuse = |cause: &str| format!("`{player}`: the model cannot be used: {cause}");
        let pinned =
            settings.clone().with_model_pinned().map_err(|cause| refuse(&cause.to_string()))?;
        if pinned.model_digest() != *digest {
            return Err(refuse("a worker's file is not the one that the run began with"));
        }
    }
    Ok(())
}

/// The contents of all that plays: this program or its `library`, the models, and the players' own programs.
pub fn code_id(players: &[Player], library: Option<&Path>) -> u64 {
    let mut hasher = DefaultHasher::new();
    model_digests(players).hash(&mut hasher);
    let own = library.map(Path::to_owned).or_else(|| std::env::current_exe().ok());
    let others = players.iter().flat_map(program_and_script).map(Into::into);
    own.into_iter().chain(others).for_each(|path| hash_file(&path, &mut hasher));
    hasher.finish()
}

/// The first two words of a player's command. A later one may name a file that it writes.
fn program_and_script(player: &Player) -> Vec<String> {
    let command = if let Player::Custom(custom) = player { custom.command() } else { None };
    command.and_then(split_command).into_iter().flatten().take(2).collect()
}

fn hash_file(path: &Path, hasher: &mut DefaultHasher) {
    // A pipe would never end.
    let Some(Ok(file)) = path.is_file().then(|| File::open(path)) else { return };
    let mut reader = BufReader::with_capacity(1 << 16, file);
    while let Ok(bytes @ [_, ..]) = reader.fill_buf() {
        hasher.write(bytes);
        let length = bytes.len();
        reader.consume(length);
    }
}
