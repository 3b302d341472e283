//! A match of one of our players against a rival, who takes all the other seats.

use crate::luck;
use crate::peers::{Peer, Release, Start};
use crate::report::Figure;
use anyhow::{Context, Result, ensure};
use game_core::{Rng, Seat};
use game_registry::AnyGame;
use game_search::Stop;
use game_search::learning::Model;
use game_table::{Action, Computers, Contest, GameResult, Player, Table, wilson_interval};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::path::Path;
use std::time::Duration;

/// A game that is not over by now is a draw.
const LONGEST_GAME: usize = 3000;

#[derive(Clone)]
pub(crate) enum Rival {
    /// In a solitaire. Any other rival plays its deals too.
    Nobody,
    Computer(String),
    Given(Player),
    /// The `bot` of an earlier release, through UGI, with this much time for a move.
    Release(Release, Duration),
    /// Another project's player, with this much time for a move.
    Peer(Start, Duration),
}

pub(crate) struct Pairing {
    pub(crate) game: &'static str,
    pub(crate) ours: String,
    pub(crate) rival: Rival,
    pub(crate) games: u64,
    /// Random plies at the start. Each opening is played once with our player in each seat.
    pub(crate) opening: usize,
}

impl Pairing {
    /// Our player's mean score. Games run side by side, one on each core.
    pub(crate) fn play(&self, games: Option<u64>) -> Result<Figure> {
        let (game, games) = (game_registry::find(self.game)?.start(), games.unwrap_or(self.games));
        let bar = ProgressBar::new(games);
        let mut scores = Vec::new();
        let mut note = |table: &Table, seat| scores.push(score(table, seat));
        let players = match &self.rival {
            Rival::Nobody => {
                self.run(game, self.ours.parse()?, games, &bar, &mut note)?;
                format!("`{}`", self.ours)
            }
            Rival::Computer(rival) => {
                scores = self.against(game, rival.parse()?, games, &bar)?;
                format!("`{}` against `{rival}`", self.ours)
            }
            Rival::Given(rival) => {
                scores = self.against(game, rival.clone(), games, &bar)?;
                format!("`{}`", self.ours)
            }
            Rival::Release(release, time) => {
                let engine = as_engine(&release.program("sackson")?, self.game)?;
                self.run(game, engine.parse()?, games, &bar, &mut note)?;
                format!("{time:?} a move")
            }
            Rival::Peer(start, time) => {
                let play = |number| self.against_peer(&game, start(*time)?, number);
                let played = (0..games).into_par_iter().map(play).inspect(|_| bar.inc(1));
                scores = played.collect::<Result<_>>()?;
                format!("{time:?} a move")
            }
        };
        bar.finish_and_clear();
        let figure = summary(&scores);
        Ok(Figure { detail: format!("{}; {players}", figure.detail), ..figure })
    }

    /// Our player's mean points in a solitaire, less their [luck].
    pub(crate) fn mean_points(&self, games: Option<u64>) -> Result<Figure> {
        let (game, games) = (game_registry::find(self.game)?.start(), games.unwrap_or(self.games));
        let (bar, mut tables) = (ProgressBar::new(games), Vec::new());
        self.run(game, self.ours.parse()?, games, &bar, &mut |table, _| {
            tables.push(table.clone())
        })?;
        bar.finish_and_clear();
        let (model, mut scored, mut earned) =
            (Model::read_shipped(game_registry::find(self.game)?)?, Vec::new(), Vec::new());
        for table in &tables {
            let outcome = table.outcome().context("a game did not end")?;
            let points = f64::from(outcome.points().context("the game has no points")?[0]);
            scored.push(points);
            earned.push(points - luck::of(table, &model)?);
        }
        let [(value, reach), (plain, plain_reach)] =
            [&earned, &scored].map(|it| mean_and_reach(it));
        let detail = format!(
            "{games} games, ±{reach:.0}; with their luck, {plain:.0} ±{plain_reach:.0}; `{}`",
            self.ours
        );
        Ok(Figure { value, at_least: value - reach, at_most: value + reach, detail })
    }

    /// Calls `each` with every game that ends, and our seat in it.
    fn run(
        &self,
        game: AnyGame,
        rival: Player,
        games: u64,
        bar: &ProgressBar,
        each: &mut (dyn FnMut(&Table, Seat) + Send),
    ) -> Result<()> {
        let mut players = vec![rival; game.side_count()];
        players[0] = self.ours.parse()?;
        let mut contest = Contest::new(game, players)?;
        (contest.games, contest.opening) = (games, self.opening);
        if let Rival::Release(_, time) = self.rival {
            contest.engine_time = time;
        }
        let standings = contest.run(|number, table, _| {
            let seats = (0..table.game().side_count()).map(Seat::new);
            seats
                .filter(|&seat| contest.player_at(number, seat) == 0)
                .for_each(|seat| each(table, seat));
            bar.inc(1);
        });
        ensure!(standings.forfeits.iter().all(|&count| count == 0), "a player forfeited");
        Ok(())
    }

    /// Our scores. In a solitaire both play each deal, and ours wins it with more points.
    fn against(
        &self,
        game: AnyGame,
        rival: Player,
        games: u64,
        bar: &ProgressBar,
    ) -> Result<Vec<f64>> {
        if game.seats().len() > 1 {
            let mut scores = Vec::new();
            self.run(game, rival, games, bar, &mut |table, seat| scores.push(score(table, seat)))?;
            return Ok(scores);
        }
        let (mut contest, mut results) =
            (Contest::new(game, vec![self.ours.parse()?, rival])?, Vec::new());
        contest.games = games;
        contest.run(|_, table, _| results.push(GameResult::of(table).points));
        Ok(results
            .chunks_exact(2)
            .map(|deal| 0.5 + f64::from(deal[0].cmp(&deal[1]) as i8) / 2.0)
            .collect())
    }

    fn against_peer(&self, game: &AnyGame, peer: Box<dyn Peer>, number: u64) -> Result<f64> {
        let seat = Seat::new(number as usize % 2);
        let mut players = [Player::Human, Player::Human];
        players[seat.index()] = self.ours.parse()?;
        let mut table = Table::seating(game.clone(), players, number)?;
        table.open_randomly(self.opening, &mut Rng::new(number / 2));
        finish(&mut table, peer)?;
        Ok(score(&table, seat))
    }
}

/// A launcher's `bot` as a player.
pub(crate) fn as_engine(launcher: &Path, game: &str) -> Result<String> {
    let launcher = shlex::try_quote(launcher.to_str().context("the path is not text")?)?;
    Ok(format!("ugi:{launcher} engine {game} --player bot:threads=1"))
}

/// The mean, and how far its 95% interval reaches either way.
fn mean_and_reach(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    (mean, 1.96 * values.iter().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / count)
}

/// A game that was stopped is a draw.
fn score(table: &Table, seat: Seat) -> f64 {
    let count = table.players().len();
    table
        .outcome()
        .map_or(1.0 / table.game().side_count() as f64, |outcome| outcome.score(seat, count).into())
}

/// The peer sits where a person would.
fn finish(table: &mut Table, mut peer: Box<dyn Peer>) -> Result<()> {
    let mut computers = Computers::restricted(|settings| settings.with_threads(1));
    loop {
        computers.play_on(table, LONGEST_GAME, &Stop::new());
        if table.outcome().is_some() || table.ply() >= LONGEST_GAME {
            return Ok(());
        }
        let Some(mv) = peer.reply(table)? else {
            return Ok(());
        };
        table.act(Action::Move(table.read_move(&mv)?))?;
    }
}

/// The mean, with the counts and Wilson's 95% interval, which draws make a little too wide.
pub(crate) fn summary(scores: &[f64]) -> Figure {
    let value = scores.iter().sum::<f64>() / scores.len() as f64;
    let (at_least, at_most) = wilson_interval(value, scores.len() as f64);
    let [low, high] = [at_least, at_most].map(|end| 100.0 * end);
    let [won, lost] = [1.0, 0.0].map(|end| scores.iter().filter(|&&score| score == end).count());
    let drawn = scores.len() - won - lost;
    Figure {
        value,
        at_least,
        at_most,
        detail: format!("+{won} ={drawn} -{lost} ({low:.0}–{high:.0}%)"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_counts_half() {
        let scores = [[1.0; 7].as_slice(), &[0.5; 2], &[0.0]].concat();
        let figure = summary(&scores);
        assert_eq!((figure.value, figure.detail.as_str()), (0.8, "+7 =2 -1 (49–94%)"));
    }

    #[test]
    fn our_player_is_scored_in_either_seat() {
        let rival = Rival::Computer("random".to_owned());
        let contest = Pairing {
            game: "lines-of-action",
            ours: "bot:nodes=200".to_owned(),
            rival,
            games: 4,
            opening: 2,
        };
        assert_eq!(contest.play(None).unwrap().value, 1.0);
    }
}
