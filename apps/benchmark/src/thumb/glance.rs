//! What a person sees of one move without thinking far.

use game_core::{Place, Rng, Seat, View};
use game_registry::{AnyGame, AnyMove};

/// A column and a row, from the top left.
pub(super) type Cell = (i32, i32);

pub(super) struct Glance<'g> {
    /// What the seat cannot see in it is a guess.
    pub(super) before: &'g AnyGame,
    pub(super) after: AnyGame,
    pub(super) seat: Seat,
    pub(super) mv: AnyMove,
    pub(super) text: String,
    /// The same for all the moves of one decision.
    seed: u64,
}

/// Each place of a view's board.
pub(super) fn cells(view: &View) -> impl Iterator<Item = (Cell, &Place)> {
    let rows = (0..).zip(view.grid.iter().flat_map(|grid| &grid.rows));
    rows.flat_map(|(y, row)| {
        (0..).zip(row).filter_map(move |(x, place)| Some(((x, y), place.as_ref()?)))
    })
}

pub(super) fn top_owner(place: &Place) -> Option<Seat> {
    place.tokens.last()?.owner
}

impl<'g> Glance<'g> {
    pub(super) fn at(before: &'g AnyGame, seat: Seat, mv: AnyMove, seed: u64) -> Option<Self> {
        Some(Self {
            before,
            after: before.after(&mv).ok()?,
            seat,
            text: before.move_text(&mv).ok()?,
            mv,
            seed,
        })
    }

    pub(super) fn rng(&self) -> Rng {
        Rng::new(self.seed)
    }

    pub(super) fn view(&self, game: &AnyGame) -> View {
        game.view(self.seat.into())
    }

    pub(super) fn is_ours(&self, seat: Seat) -> bool {
        self.before.info().side_of(self.seat).contains(seat)
    }

    fn is_open(&self) -> bool {
        !self.before.info().hidden_information
    }

    fn has_won(&self, game: &AnyGame) -> Option<bool> {
        let winners = game.outcome()?.winners();
        (!winners.is_empty()).then(|| winners.contains(self.seat))
    }

    pub(super) fn wins(&self) -> bool {
        self.is_open() && self.has_won(&self.after) == Some(true)
    }

    pub(super) fn loses(&self) -> bool {
        let is_theirs = self.after.awaited().iter().any(|seat| !self.is_ours(seat));
        self.is_open()
            && (self.has_won(&self.after) == Some(false)
                || is_theirs && self.after.can_be_won_at_once())
    }

    /// The worst that the next move of a rival can make of a measure.
    pub(super) fn after_reply(&self, measure: impl Fn(&AnyGame) -> i32) -> i32 {
        let rival = self.after.awaited().iter().find(|&seat| !self.is_ours(seat));
        let replies = rival.map_or(Vec::new(), |rival| self.after.legal_moves_of(rival));
        let results = replies.iter().filter_map(|mv| self.after.after(mv).ok());
        results.map(|game| measure(&game)).min().unwrap_or_else(|| measure(&self.after))
    }

    pub(super) fn lead_in(&self, game: &AnyGame) -> i32 {
        let points = self.view(game).points;
        let rivals = (0..points.len()).filter(|&index| !self.is_ours(Seat::new(index)));
        points.get(self.seat.index()).unwrap_or(&0)
            - rivals.map(|index| points[index]).max().unwrap_or(0)
    }

    pub(super) fn lead(&self) -> i32 {
        self.lead_in(&self.after)
    }

    pub(super) fn lead_after_reply(&self) -> i32 {
        self.after_reply(|game| self.lead_in(game))
    }

    pub(super) fn choices(&self) -> i32 {
        self.after.legal_moves().len() as i32
    }

    /// One for our side, and minus one for another.
    pub(super) fn sign(&self, owner: Option<Seat>) -> i32 {
        owner.map_or(0, |owner| if self.is_ours(owner) { 1 } else { -1 })
    }

    /// Our pieces less theirs.
    pub(super) fn material(&self, game: &AnyGame) -> i32 {
        self.view(game)
            .places()
            .flat_map(|place| &place.tokens)
            .map(|token| self.sign(token.owner))
            .sum()
    }

    /// Our stacks less theirs.
    pub(super) fn stacks(&self, game: &AnyGame) -> i32 {
        cells(&self.view(game)).map(|(_, place)| self.sign(top_owner(place))).sum()
    }

    pub(super) fn pieces(&self, game: &AnyGame, owner: Seat) -> Vec<Cell> {
        cells(&self.view(game))
            .filter(|(_, place)| top_owner(place) == Some(owner))
            .map(|(cell, _)| cell)
            .collect()
    }
}
