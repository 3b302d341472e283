//! Rule-of-thumb players, which play as a sensible person might in a second game. They are the
//! benchmark's strangers: no bot trains on them, or is tuned against them.

mod boards;
mod cards;
mod glance;
mod paper;
mod sucker;

use game_core::{Rng, Seat};
use game_registry::AnyGame;
use game_search::Stop;
use game_table::extension::{Driver, Fault};
use game_table::{Action, CustomPlayer, Player, Table};
use glance::Glance;
use std::cmp::Reverse;
use std::time::Duration;

/// Nobody looks at more moves than this.
const MOST_MOVES: usize = 400;

/// How much a player likes a move.
type Rule = fn(&Glance) -> i32;

#[derive(Clone, Copy)]
pub(crate) struct Thumb {
    pub(crate) game: &'static str,
    pub(crate) style: &'static str,
    rule: Rule,
    accepts_deals: bool,
    /// Whether it sees that a rival could win with the next move.
    is_wary: bool,
}

const fn usual(game: &'static str, rule: Rule) -> Thumb {
    styled(game, "thumb", rule)
}

const fn styled(game: &'static str, style: &'static str, rule: Rule) -> Thumb {
    Thumb { game, style, rule, accepts_deals: false, is_wary: true }
}

/// A game's first is its usual one.
pub(crate) const ALL: [Thumb; 34] = [
    usual("african-chess", boards::african_chess),
    usual("arrows", |it| it.lead_after_reply()),
    usual("cups", boards::cups),
    usual("domino-bead-game", |it| it.lead()),
    usual("elections", |it| it.lead()),
    usual("enclosures", paper::enclosures),
    usual("focus", boards::focus),
    usual("go-connection", boards::go_connection),
    usual("high-deck-puzzle", |it| it.choices()),
    usual("hold-that-line", paper::hold_that_line),
    usual("indian-chess", boards::indian_chess),
    usual("issys-checkers", boards::issys_checkers),
    usual("joust", paper::joust),
    usual("landgrab", paper::landgrab),
    usual("le-truc", cards::le_truc),
    styled("le-truc", "raiser", cards::always_raise),
    styled("le-truc", "folder", cards::always_fold),
    usual("lines-of-action", boards::gather),
    usual("marry", boards::marry),
    usual("merlins-solitaire", |it| it.lead()),
    usual("point", |it| it.lead()),
    usual("rows-and-columns", |it| it.lead()),
    usual("six-sequences", paper::six_sequences),
    usual("so-long-sucker", sucker::by_the_hints),
    styled("so-long-sucker", "builder", sucker::builder),
    Thumb { accepts_deals: true, ..styled("so-long-sucker", "helper", sucker::helper) },
    Thumb { accepts_deals: true, ..styled("so-long-sucker", "liar", sucker::by_the_hints) },
    usual("solitaire-dice", |it| it.lead()),
    usual("star", boards::star),
    usual("suit-yourself", |it| it.lead_after_reply()),
    usual("three-musketeers", boards::three_musketeers),
    usual("upstage", paper::upstage),
    Thumb { is_wary: false, ..usual("walds-auction", cards::walds_auction) },
    styled("walds-auction", "blocker", cards::walds_auction),
];

impl Thumb {
    pub(crate) fn player(self) -> Player {
        let start = move |_: &Table, seat, _, _: &Stop| Ok(Box::new(Seated(self, seat)) as _);
        Player::Custom(CustomPlayer::new(&format!("agent:{}", self.style), Box::new(start)))
    }

    /// It takes a win, and otherwise the move that it likes best of those that do not lose at once.
    fn choose(self, game: &AnyGame, seat: Seat, rng: &mut Rng) -> Option<Action> {
        let mut seen = game.clone();
        seen.resample(seat.into(), rng);
        let mut moves = seen.legal_moves_of(seat);
        rng.shuffle(&mut moves);
        let seed = rng.next_u64();
        let glances =
            moves.into_iter().take(MOST_MOVES).filter_map(|mv| Glance::at(&seen, seat, mv, seed));
        let mut glances: Vec<Glance> = glances.collect();
        glances.sort_by_cached_key(|glance| Reverse((glance.wins(), (self.rule)(glance))));
        let safe =
            glances.iter().find(|glance| !self.is_wary || !glance.loses()).or(glances.first())?;
        Some(Action::Move(safe.mv.clone()))
    }
}

struct Seated(Thumb, Seat);

impl Driver for Seated {
    fn decide(&mut self, table: &Table, _: Duration, _: &Stop) -> Result<Vec<Action>, Fault> {
        let Self(thumb, seat) = *self;
        if let Some(offer) = table.ledger().pending().find(|offer| offer.to == seat) {
            return Ok(vec![if thumb.accepts_deals {
                Action::Accept(offer)
            } else {
                Action::Decline(offer)
            }]);
        }
        let mut rng = Rng::derive(table.seed(), &[table.ply() as u64, seat.index() as u64]);
        let is_awaited = table.awaited().contains(seat);
        Ok(Vec::from_iter(is_awaited.then(|| thumb.choose(table.game(), seat, &mut rng)).flatten()))
    }

    fn finish(&mut self, _: &Table) {}

    fn must_restart(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_table::Computers;

    #[test]
    fn every_game_has_one_that_makes_legal_moves() {
        for kind in crate::rows::stock_games() {
            assert!(ALL.iter().any(|thumb| thumb.game == kind.info().name), "{}", kind.info().name);
        }
        for thumb in ALL {
            let start = game_table::dealt(&game_registry::find(thumb.game).unwrap().start());
            let players = vec![thumb.player(); start.seats().len()];
            let mut table = Table::seating(start, players, 1).unwrap();
            Computers::new().play_on(&mut table, 3, &Stop::new());
            assert!(table.ply() == 3 || table.outcome().is_some(), "{}", thumb.game);
            assert!(table.events().iter().all(|event| event.as_move().is_some()), "{}", thumb.game);
        }
    }
}
