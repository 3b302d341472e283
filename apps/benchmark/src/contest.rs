//! A match of one of our players against a rival, who takes all the other seats.

use crate::peers::{Peer, Start};
use crate::report::Figure;
use anyhow::{Context, Result};
use game_core::{Rng, Seat};
use game_search::Stop;
use game_table::{Action, Computers, Player, Table};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::time::Duration;

/// Each random opening is played once with our player in each seat.
const OPENING_PLIES: usize = 2;
/// A game that is not over by now is a draw.
const LONGEST_GAME: usize = 3000;

pub(crate) enum Rival {
    Computer(String),
    /// Another project's player, with this much time for a move.
    Peer(Start, Duration),
}

pub(crate) struct Contest {
    pub(crate) game: &'static str,
    pub(crate) ours: String,
    pub(crate) rival: Rival,
    pub(crate) games: u64,
}

impl Contest {
    /// Our player's mean score. Games run side by side, one on each core.
    pub(crate) fn play(&self, games: Option<u64>) -> Result<Figure> {
        let games = games.unwrap_or(self.games);
        let bar = ProgressBar::new(games);
        let play = |number| self.play_game(number).inspect(|_| bar.inc(1));
        let scores = (0..games).into_par_iter().map(play).collect::<Result<Vec<_>>>();
        bar.finish_and_clear();
        let Figure { value, detail } = summary(&scores?);
        let players = match &self.rival {
            Rival::Computer(rival) => format!("`{}` against `{rival}`", self.ours),
            Rival::Peer(_, time) => format!("{time:?} a move"),
        };
        Ok(Figure { value, detail: format!("{detail}; {}", players.replace(",threads=1", "")) })
    }

    fn play_game(&self, number: u64) -> Result<f64> {
        let game = game_registry::find(self.game)?.start();
        let seat_count = game.seats().len();
        let (opening, seat) = (number / seat_count as u64, Seat::new(number as usize % seat_count));
        let (rival, peer) = match &self.rival {
            Rival::Computer(rival) => (rival.parse()?, None),
            Rival::Peer(start, time) => (Player::Human, Some(start(*time)?)),
        };
        let mut players = vec![rival; seat_count];
        players[seat.index()] = self.ours.parse()?;
        let mut table = Table::seating(game, players, number)?;
        table.open_randomly(OPENING_PLIES, &mut Rng::new(opening));
        finish(&mut table, peer)?;
        let draw = 1.0 / seat_count as f64;
        Ok(table.outcome().map_or(draw, |outcome| outcome.score(seat, seat_count).into()))
    }
}

/// The peer sits where a person would.
fn finish(table: &mut Table, mut peer: Option<Box<dyn Peer>>) -> Result<()> {
    let mut computers = Computers::new();
    loop {
        computers.play_on(table, LONGEST_GAME, &Stop::new());
        if table.outcome().is_some() || table.ply() >= LONGEST_GAME {
            return Ok(());
        }
        let Some(mv) = peer.as_mut().context("a computer failed to move")?.reply(table)? else {
            return Ok(());
        };
        table.act(Action::Move(table.read_move(&mv)?))?;
    }
}

/// The mean, with the counts and Wilson's 95% interval, which draws make a little too wide.
pub(crate) fn summary(scores: &[f64]) -> Figure {
    const Z: f64 = 1.96;
    let games = scores.len() as f64;
    let value = scores.iter().sum::<f64>() / games;
    let weight = Z * Z / games;
    let spread = (weight * value * (1.0 - value) + weight * weight / 4.0).sqrt();
    let [low, high] =
        [-spread, spread].map(|side| 100.0 * (value + weight / 2.0 + side) / (1.0 + weight));
    let [won, lost] = [1.0, 0.0].map(|end| scores.iter().filter(|&&score| score == end).count());
    let drawn = scores.len() - won - lost;
    Figure { value, detail: format!("+{won} ={drawn} -{lost} ({:.0}–{high:.0}%)", low.abs()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let scores = [[1.0; 7].as_slice(), &[0.5; 2], &[0.0]].concat();
        let figure = summary(&scores);
        assert_eq!((figure.value, figure.detail.as_str()), (0.8, "+7 =2 -1 (49–94%)"));
    }

    #[test]
    fn our_player_is_scored_in_either_seat() {
        let rival = Rival::Computer("random".to_owned());
        let contest =
            Contest { game: "lines-of-action", ours: "bot:nodes=200".to_owned(), rival, games: 4 };
        assert_eq!(contest.play(None).unwrap().value, 1.0);
    }
}
