//! Searching the list of games, narrowing it by players, kind and difficulty, and sorting it.

use game_core::{Billing, Difficulty, Genre, Info};
use game_registry::GameKind;
use std::collections::BTreeSet;

/// A game, with the numbers of players that it can have.
type Listed = (&'static GameKind, Vec<usize>);

#[derive(Clone, Default)]
pub(super) struct Filter {
    all: Vec<Listed>,
    players: Option<usize>,
    genre: Option<Genre>,
    difficulty: Option<Difficulty>,
    /// Words that a game's title, inventors or summary must all have.
    pub(super) search: String,
    by_date: bool,
}

impl Filter {
    pub(super) fn new() -> Self {
        let all = game_registry::billed_games().into_iter().map(|kind| (kind, kind.seat_counts()));
        Self { all: all.collect(), ..Self::default() }
    }

    pub(super) fn games(&self) -> Vec<&'static GameKind> {
        let mut games: Vec<_> = self.matching().map(|(kind, _)| *kind).collect();
        if self.by_date {
            games.sort_by_key(|kind| kind.info().date_number().unwrap_or(u32::MAX));
        }
        games
    }

    /// The heading that a game is listed under.
    pub(super) fn heading(&self, info: &Info) -> &'static str {
        if self.by_date {
            "Oldest first"
        } else {
            info.billing.map_or("More games", Billing::title)
        }
    }

    /// Only values that leave a game in the list are stepped through, and after the last comes "any".
    pub(super) fn next_players(&mut self) {
        let present = self.players.take();
        self.players = after(present, self.matching().flat_map(|it| it.1.clone()).collect());
    }

    pub(super) fn next_genre(&mut self) {
        let present = self.genre.take();
        self.genre =
            after(present, self.matching().flat_map(|it| it.0.info().genres).copied().collect());
    }

    pub(super) fn next_difficulty(&mut self) {
        let present = self.difficulty.take();
        self.difficulty =
            after(present, self.matching().flat_map(|it| it.0.info().difficulty).collect());
    }

    pub(super) fn next_order(&mut self) {
        self.by_date = !self.by_date;
    }

    pub(super) fn players_in_words(&self) -> String {
        self.players.map_or("any".to_owned(), |count| count.to_string())
    }

    pub(super) fn genre_in_words(&self) -> String {
        self.genre.map_or("any", Genre::name).to_owned()
    }

    pub(super) fn difficulty_in_words(&self) -> String {
        self.difficulty.map_or("any", Difficulty::name).to_owned()
    }

    fn matching(&self) -> impl Iterator<Item = &Listed> {
        let search = self.search.to_lowercase();
        self.all.iter().filter(move |(kind, counts)| {
            let info = kind.info();
            let text =
                [info.title, info.name, info.inventors, info.summary].join(" ").to_lowercase();
            self.players.is_none_or(|count| counts.contains(&count))
                && self.genre.is_none_or(|genre| info.genres.contains(&genre))
                && self.difficulty.is_none_or(|it| info.difficulty == Some(it))
                && search.split_whitespace().all(|word| text.contains(word))
        })
    }
}

fn after<T: Ord + Copy>(present: Option<T>, values: BTreeSet<T>) -> Option<T> {
    values.into_iter().find(|&value| Some(value) > present)
}
