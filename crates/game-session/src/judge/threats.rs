//! What the other side would do if a seat did nothing.
//!
//! Few games allow a pass, so the seat makes a sample of idle moves in its place. A threat is an
//! answer that keeps coming up. It is best shown from a sample in which the two moves are apart.

use super::effort::{Effort, choose};
use super::forced::{Forced, in_moves};
use game_core::{Description, Rng, Seat, Transfer};
use game_registry::{AnyGame, AnyMove};
use game_search::Stop;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const SAMPLES: usize = 24;
/// An answer that follows so many different moves is no reaction to any of them.
const RECURRING: usize = 3;
/// For each of a sample's two searches.
const SEARCH: Effort = Effort(10);
/// A rival with more moves than this is not searched for captures that the bot passed up.
const MOST_SCANNED: usize = 300;
/// The most moves that a seat makes in a row before a rival's turn.
const LONGEST_TURN: usize = 4;

/// The search for what a seat is threatened with, which the caller runs on a thread of its choice.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ThreatSearch {
    pub(crate) game: AnyGame,
    pub(crate) seat: Seat,
}

/// What a [`ThreatSearch`] found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Threat {
    lead: String,
    /// The rival's move, and the position that it was found in.
    shown: Option<(AnyGame, String)>,
}

/// What a rival does after one idle move.
struct Answer {
    rival: Seat,
    game: AnyGame,
    text: String,
    /// In how many plies it wins, if it does.
    wins: Option<u32>,
    /// The places where it takes a token that is not the rival's own.
    takes: BTreeSet<String>,
    /// Whether it would be the same move on the board as it stands.
    is_apart: bool,
}

impl Answer {
    fn is_like(&self, other: &Self) -> bool {
        match (self.wins, self.takes.is_empty()) {
            (Some(_), _) => other.wins.is_some(),
            (None, false) => self.takes == other.takes,
            (None, true) => self.text == other.text,
        }
    }
}

impl ThreatSearch {
    /// `None` unless the seat is awaited, has a rival, and sees all that the rival does.
    pub(crate) fn new(game: &AnyGame, seat: Seat) -> Option<Self> {
        let is_open = game.seats().len() > 1 && !game.info().hidden_information;
        (is_open && game.awaited().contains(seat)).then(|| Self { game: game.clone(), seat })
    }

    /// The threat in words, with the transfers to draw on the board as it stands. It has none if
    /// there is no threat. This takes about half a second, or until `stop` is raised.
    pub fn run(&self, stop: &Stop) -> Description {
        self.describe(self.find(stop))
    }

    pub(crate) fn describe(&self, Threat { lead, shown }: Threat) -> Description {
        let seen = shown.and_then(|(game, text)| {
            game.describe(&game.read_move(&text).ok()?, self.seat.into()).ok()
        });
        let Some(mut seen) = seen else { return Description::new(lead) };
        seen.words = format!("{lead} {}", seen.words);
        seen
    }

    pub(crate) fn find(&self, stop: &Stop) -> Threat {
        let (mut idle, mut rng) = (self.game.legal_moves_of(self.seat), Rng::new(0));
        rng.shuffle(&mut idle);
        let tried = idle.iter().take(SAMPLES);
        let answers: Vec<Answer> = tried.filter_map(|mv| self.answer(mv, &mut rng, stop)).collect();
        let support = |one: &Answer| answers.iter().filter(|other| one.is_like(other)).count();
        let is_common = |one: &&Answer| 2 * support(one) >= answers.len();
        let gravity = |one: &&Answer| {
            (one.wins.map(std::cmp::Reverse), one.is_apart, !one.takes.is_empty(), support(one))
        };
        let common = answers
            .iter()
            .filter(is_common)
            .filter(|it| it.is_apart || it.wins.is_some() || support(it) >= RECURRING);
        let Some(threat) = common.max_by_key(gravity) else {
            let risk = " But take care: some moves here would allow a forced win.";
            let is_risky = answers.iter().any(|answer| answer.wins.is_some());
            let lead = format!("No threat stands.{}", if is_risky { risk } else { "" });
            return Threat { lead, shown: None };
        };
        let rival = self.game.seats()[threat.rival.index()];
        let lead = match threat.wins {
            Some(plies) => format!("{} to win {}.", rival.does("threaten"), in_moves(plies)),
            None if !threat.takes.is_empty() => format!("{} a capture.", rival.does("threaten")),
            None => "No win or capture is threatened, but this is likely:".to_owned(),
        };
        Threat { lead, shown: Some((threat.game.clone(), threat.text.clone())) }
    }

    fn answer(&self, idle: &AnyMove, rng: &mut Rng, stop: &Stop) -> Option<Answer> {
        let places = |seen: &Description| -> BTreeSet<String> {
            seen.transfers.iter().flat_map(|it| [&it.from, &it.to]).flatten().cloned().collect()
        };
        let touched = places(&self.game.describe(idle, self.seat.into()).ok()?);
        let mut game = self.game.after(idle).ok()?;
        for _ in 1..LONGEST_TURN {
            if game.awaited().without(self.seat).is_empty() {
                game.play(&game.random_next(rng)?).ok()?;
            }
        }
        let rival = game.awaited().without(self.seat).first()?;
        let proof = Forced::find(&game, SEARCH, stop).filter(|proof| proof.is_win_for(rival));
        let view = game.view(self.seat.into());
        let own = view.zones.iter().filter(|zone| zone.owner == Some(self.seat));
        let own: Vec<&String> = own.flat_map(|zone| &zone.places).map(|place| &place.id).collect();
        let is_taken = |it: &&Transfer| match &it.to {
            None => it.token.owner != Some(rival),
            Some(to) => !own.contains(&to) && it.from.as_ref().is_some_and(|it| own.contains(&it)),
        };
        let answer = |mv: &AnyMove, wins| {
            let (text, seen) =
                (game.move_text(mv).ok()?, game.describe(mv, self.seat.into()).ok()?);
            let takes =
                seen.transfers.iter().filter(is_taken).filter_map(|it| it.from.clone()).collect();
            Some(Answer {
                rival,
                game: game.clone(),
                text,
                wins,
                takes,
                is_apart: places(&seen).is_disjoint(&touched),
            })
        };
        if let Some(win) = proof {
            return answer(&game.read_move(win.line.first()?).ok()?, Some(win.plies));
        }
        let chosen = answer(&choose(&game, rival, SEARCH, stop)?.mv, None)?;
        // So short a search may overlook a capture, or put it off.
        let moves = Some(game.legal_moves_of(rival))
            .filter(|it| it.len() <= MOST_SCANNED && chosen.takes.is_empty());
        let captures = moves
            .iter()
            .flatten()
            .filter_map(|mv| answer(mv, None))
            .filter(|it| !it.takes.is_empty());
        Some(captures.max_by_key(|it| it.takes.len()).unwrap_or(chosen))
    }
}
