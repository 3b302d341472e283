//! What tells the games of one run from those of another.

use crate::Study;
use game_table::Player;
use game_table::evidence::fingerprint;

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
}
