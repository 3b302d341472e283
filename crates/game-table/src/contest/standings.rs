use super::{Fixture, GameResult};
use crate::evidence::{
    Contrast, Difference, Encounters, Estimate, Judge, Repeats, SequentialTest, Series, TestResult,
    Trial,
};
use game_core::Rng;
use game_search::Shortfall;
use serde::Serialize;
use std::collections::BTreeMap;

/// The results of a [`Contest`](super::Contest) so far. Lists are in the order in which the players were given.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standings {
    /// The games played: in a solitaire, by each player.
    pub games: u64,
    /// The tables counted: in a solitaire, one for each player and game.
    pub tables: u64,
    /// The drawn games, the unfinished ones included. A lost solitaire is not one.
    pub draws: u64,
    /// The games that were stopped after 10,000 moves.
    pub unfinished: u64,
    /// The games that repeat an earlier one of the same players, move for move.
    pub duplicates: u64,
    /// Each player's wins.
    pub wins: Vec<u64>,
    /// Each player's forfeits.
    pub forfeits: Vec<u64>,
    /// Each player's resignations.
    pub resignations: Vec<u64>,
    /// For each player, a search that the clock cut off far short of its nodes, if it had one.
    pub shortfalls: Vec<Option<Shortfall>>,
    scores: Vec<Series>,
    points: Vec<Series>,
    repeats: Repeats,
    encounters: Encounters,
    pub(super) test: Option<SequentialTest>,
    /// The games of the round that is under way.
    round: Vec<(Fixture, GameResult)>,
}

/// How far a player lies above the first, on the same deals and openings.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Lead {
    /// The player's index.
    pub player: usize,
    /// `score` or `points`.
    pub key: &'static str,
    /// By how much.
    #[serde(flatten)]
    pub difference: Difference,
}

impl Standings {
    /// The standings of so many players before any game.
    pub fn new(players: usize) -> Self {
        Self {
            games: 0,
            tables: 0,
            draws: 0,
            unfinished: 0,
            duplicates: 0,
            wins: vec![0; players],
            forfeits: vec![0; players],
            resignations: vec![0; players],
            shortfalls: vec![None; players],
            scores: vec![Series::default(); players],
            points: vec![Series::default(); players],
            repeats: Repeats::default(),
            encounters: Encounters::default(),
            test: None,
            round: Vec::new(),
        }
    }

    /// A player's mean score, from 0 to 1. Draws are shared.
    pub fn score(&self, player: usize) -> f64 {
        self.scores.get(player).map_or(0.0, Series::mean)
    }

    /// A player's mean points, over the games that ended with any.
    pub fn points(&self, player: usize) -> Option<f64> {
        self.points.get(player).filter(|points| points.games() > 0).map(Series::mean)
    }

    /// The 95% interval of a player's [score](Self::score).
    pub fn interval(&self, player: usize) -> (f64, f64) {
        self.scores.get(player).and_then(|scores| scores.share().interval).unwrap_or((0.0, 1.0))
    }

    /// Each player's rating on the Elo scale. Their mean is 0.
    pub fn ratings(&self) -> Vec<Estimate> {
        self.encounters.ratings(self.scores.len())
    }

    /// For each player and each other, its part of what the two scored at the same tables.
    pub fn cross_table(&self) -> Vec<Vec<Option<f64>>> {
        let players = 0..self.scores.len();
        players
            .clone()
            .map(|one| players.clone().map(|other| self.encounters.against(one, other)).collect())
            .collect()
    }

    /// Where the sequential test stands, if the match has one.
    pub fn test(&self) -> Option<TestResult> {
        self.test.as_ref().map(SequentialTest::result)
    }

    /// Counts a game of a match, in which so many tables make a round.
    pub(super) fn add_to_match(
        &mut self,
        fixture: Fixture,
        result: &GameResult,
        round_length: u64,
    ) {
        let is_new = self.add(&fixture, result).1.is_new;
        let score = |player, (fixture, result): (&Fixture, &GameResult)| {
            mean_of_seats(&result.scores, fixture, player)
        };
        let is_solitaire = fixture.players.len() == 1;
        if !is_solitaire {
            let scores =
                fixture.players.iter().filter_map(|&it| Some((it, score(it, (&fixture, result))?)));
            self.encounters.add(&scores.collect(), is_new);
            self.games = self.tables;
        }
        self.round.push((fixture, result.clone()));
        if (self.round.len() as u64) < round_length {
            return;
        }
        let round = std::mem::take(&mut self.round);
        // In a solitaire, a player beats another that does worse on the same deal.
        let lead_on_deal = |one: usize, other: usize| {
            let [one, other] = [one, other].map(|it| (&round[it].1.scores, &round[it].1.points));
            f64::from(one.partial_cmp(&other).map_or(0, |order| order as i8))
        };
        for (one, other) in (0..round.len())
            .flat_map(|other| (0..other).map(move |one| (one, other)))
            .filter(|_| is_solitaire)
        {
            let lead = lead_on_deal(one, other);
            self.encounters.add(&BTreeMap::from([(one, 1.0 + lead), (other, 1.0 - lead)]), true);
        }
        if let Some(test) = &mut self.test {
            let mean = |player| {
                round.iter().filter_map(|it| score(player, (&it.0, &it.1))).sum::<f64>()
                    / round.len() as f64
            };
            test.add(if is_solitaire { lead_on_deal(0, 1) } else { mean(0) - mean(1) });
        }
    }

    /// Each other player against the first, in score and in points.
    pub fn leads(&self) -> Vec<Lead> {
        Judge::over(|judge| {
            let mut leads = Vec::new();
            for player in 1..self.scores.len() {
                let has_points = self.has_all_points(0) && self.has_all_points(player);
                let points = has_points.then_some(("points", &self.points, false));
                for (key, all, is_share) in
                    [("score", &self.scores, true)].into_iter().chain(points)
                {
                    let difference =
                        judge.weigh(&Contrast::between(&all[player], &all[0]), is_share);
                    leads.push(Lead { player, key, difference });
                }
            }
            leads
        })
    }

    /// Whether each of a player's games ended with points. If not, its mean may leave out the worst.
    pub fn has_all_points(&self, player: usize) -> bool {
        let games = |all: &[Series]| all.get(player).map_or(0, Series::games);
        games(&self.points) > 0 && games(&self.points) == games(&self.scores)
    }

    /// Each player's scores, game by game.
    pub fn score_series(&self) -> &[Series] {
        &self.scores
    }

    /// Each player's points, game by game.
    pub fn point_series(&self) -> &[Series] {
        &self.points
    }

    /// Counts a game. It says where that stands among all games, and among those of the same players.
    pub fn add(&mut self, fixture: &Fixture, result: &GameResult) -> (Trial, Trial) {
        let trial = Trial { round: fixture.round, is_new: self.repeats.insert(result.fingerprint) };
        self.tables += 1;
        self.unfinished += u64::from(result.is_unfinished);
        self.draws +=
            u64::from(result.is_draw || result.is_unfinished && fixture.players.len() > 1);
        // What other players did before is still news of these.
        let own_trial = match fixture.players.len() < self.scores.len() {
            true => Trial { is_new: self.is_new_to(&fixture.players, result), ..trial },
            false => trial,
        };
        self.duplicates += u64::from(!own_trial.is_new);
        for player in 0..self.scores.len() {
            let has = |seat: &usize| fixture.players.get(*seat) == Some(&player);
            self.wins[player] += u64::from(result.winners.iter().any(has));
            self.resignations[player] += u64::from(result.resignations.iter().any(has));
            self.forfeits[player] += u64::from(result.forfeits.iter().any(|(seat, _)| has(seat)));
            if let Some(score) = mean_of_seats(&result.scores, fixture, player) {
                self.scores[player].add(own_trial, score);
            }
            if let Some(points) = mean_of_seats(&result.points, fixture, player) {
                self.points[player].add(own_trial, points);
            }
        }
        self.games = self.scores.iter().map(Series::games).min().unwrap_or(0);
        (trial, own_trial)
    }

    fn is_new_to(&mut self, players: &[usize], result: &GameResult) -> bool {
        let mut lineup: Vec<u64> = players.iter().map(|&player| player as u64).collect();
        lineup.sort_unstable();
        self.repeats.insert(Rng::derive(result.fingerprint, &lineup).next_u64())
    }
}

fn mean_of_seats<T: Copy + Into<f64>>(
    values: &[T],
    fixture: &Fixture,
    player: usize,
) -> Option<f64> {
    let own: Vec<f64> =
        fixture.seats_of(player).filter_map(|seat| Some((*values.get(seat)?).into())).collect();
    (!own.is_empty()).then(|| own.iter().sum::<f64>() / own.len() as f64)
}
