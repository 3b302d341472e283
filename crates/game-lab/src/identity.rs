//! What tells the games of one run from those of another.

use crate::Study;
use game_table::Player;
use game_table::evidence::fingerprint;
use game_table::extension::split_command;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::path::Path;

impl Study {
    /// All that was asked for, but for the seed. Every build gives the same.
    pub(crate) fn request_id(&self) -> u64 {
        let Self { position, games, skill_games, opening, engine_time, .. } = self;
        let numbers = format!("{games} {skill_games} {opening} {}", engine_time.as_nanos());
        let options = self.readings().into_iter().flat_map(|game| game.options());
        let head =
            [self.kind.info().name.to_owned(), position.clone().unwrap_or_default(), numbers];
        let players = self.players.iter().map(Player::to_string);
        let options = options.map(|(name, value)| format!("{name}={value}"));
        fingerprint(head.into_iter().chain(players).chain(options))
    }

    /// The contents of each player's model file, in a study [as it is played](Self::as_played).
    pub(crate) fn model_digests(&self) -> Vec<Option<u64>> {
        let digest = |player: &Player| match player {
            Player::Computer(settings) => settings.model_digest(),
            _ => None,
        };
        self.players.iter().map(digest).collect()
    }

    /// The contents of all that plays: this program, the models, and the players' own programs.
    pub(crate) fn code_id(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.model_digests().hash(&mut hasher);
        let own = self.library.clone().or_else(|| std::env::current_exe().ok());
        let others = self.players.iter().flat_map(program_and_script).map(Into::into);
        own.into_iter().chain(others).for_each(|path| hash_file(&path, &mut hasher));
        hasher.finish()
    }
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
