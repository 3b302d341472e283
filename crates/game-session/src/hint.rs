//! Help with a move: what the bot would do, and what the other side threatens.

use crate::judge::ThreatSearch;
use crate::preview::ProposedMove;
use crate::refusal::{Code, Refusal};
use crate::session::Session;
use game_core::Seat;
use game_search::Stop;
use game_table::Table;
use serde::{Deserialize, Serialize};

pub(crate) const NO_THREATS: &str =
    "threats are shown to the seat that must move, in a game with a rival and nothing hidden";

/// The search for a hint, which the caller runs on a thread of its choice.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HintSearch {
    #[serde(with = "crate::search::as_record")]
    pub(crate) table: Box<Table>,
    seat: Seat,
    warn_of_wins: bool,
}

impl HintSearch {
    /// What `bot` would do, from what the seat can see. Raising `stop` gives a hasty answer at once.
    ///
    /// # Errors
    /// If the bot finds no move.
    pub fn run(&self, stop: &Stop) -> Result<ProposedMove, Refusal> {
        self.propose(self.find(stop))
    }

    pub(crate) fn find(&self, stop: &Stop) -> Option<String> {
        self.table.game().move_text(&game_table::hint(&self.table, self.seat, stop)?.mv).ok()
    }

    pub(crate) fn propose(&self, found: Option<String>) -> Result<ProposedMove, Refusal> {
        found
            .and_then(|text| self.table.game().read_move(&text).ok())
            .and_then(|mv| ProposedMove::of(&self.table, &mv, self.warn_of_wins))
            .ok_or_else(|| Code::Failed.because("the bot found no move"))
    }
}

impl Session {
    pub(crate) fn hint(&mut self, person: &str, ply: usize) -> Result<HintSearch, Refusal> {
        let seat = self.mover(person, ply)?;
        Code::Illegal.unless(
            self.table.awaited().contains(seat),
            "it is not your turn, so there is nothing that you must do",
        )?;
        self.own_up(person, seat);
        let warn_of_wins = self.preferences_of(person).warn_of_wins;
        Ok(HintSearch { table: self.table.clone().into(), seat, warn_of_wins })
    }

    pub(crate) fn threats(&mut self, person: &str, ply: usize) -> Result<ThreatSearch, Refusal> {
        let seat = self.mover(person, ply)?;
        let search = ThreatSearch::new(self.table.game(), seat);
        search
            .inspect(|_| self.own_up(person, seat))
            .ok_or_else(|| Code::Illegal.because(NO_THREATS))
    }

    /// People at other screens cannot see help being taken, and have a right to know.
    fn own_up(&mut self, person: &str, seat: Seat) {
        if self.has_company(person) && !self.hinted.contains(seat) {
            self.hinted = self.hinted.with(seat);
            self.remark(seat, None, format!("{} a hint.", self.does(seat, "take")));
        }
    }
}
