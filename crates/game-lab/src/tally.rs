use crate::estimate::Mean;
use crate::repeats::Repeats;
use crate::rotation::{player_at, stronger_seat};
use crate::sample::Sample;
use game_core::{Seat, Seats};
use game_registry::AnyGame;
use std::collections::BTreeMap;

/// What the games of one reading add up to. Its size is bounded, however many they are.
pub(crate) struct Tally {
    pub(crate) repeats: Repeats,
    /// Equal for two readings only if all their games were the same.
    pub(crate) fingerprint: u64,
    pub(crate) seat_wins: Vec<u64>,
    pub(crate) player_wins: Vec<u64>,
    /// The games in which each player had a seat.
    pub(crate) player_games: Vec<u64>,
    pub(crate) seat_points: Vec<Mean>,
    pub(crate) player_points: Vec<Mean>,
    pub(crate) skill_points: Mean,
    pub(crate) first_movers: Seats,
    pub(crate) first_mover_wins: u64,
    pub(crate) draws: u64,
    pub(crate) endings: BTreeMap<String, u64>,
    /// The games of each length.
    pub(crate) lengths: BTreeMap<usize, u64>,
    pub(crate) length: Mean,
    pub(crate) choices: Mean,
    pub(crate) changes_of_lead: Mean,
    /// Each player's broken promises in a game.
    pub(crate) betrayals: Vec<Mean>,
    /// For each player that forfeited: in how many games, and the first cause.
    pub(crate) forfeits: BTreeMap<usize, (u64, String)>,
    pub(crate) skill_repeats: Repeats,
    pub(crate) skill_score: f64,
    shortest: Option<Sample>,
    longest: Option<Sample>,
    /// The first game of each ending and band of lengths, among which the typical one will be.
    first_of_kind: BTreeMap<(String, u32), Sample>,
}

impl Tally {
    pub(crate) fn new(game: &AnyGame, players: usize) -> Self {
        Self {
            repeats: Repeats::new(),
            fingerprint: 0,
            seat_wins: vec![0; game.seats().len()],
            player_wins: vec![0; players],
            player_games: vec![0; players],
            seat_points: vec![Mean::default(); game.seats().len()],
            player_points: vec![Mean::default(); players],
            skill_points: Mean::default(),
            first_movers: Seats::NONE,
            first_mover_wins: 0,
            draws: 0,
            endings: BTreeMap::new(),
            lengths: BTreeMap::new(),
            length: Mean::default(),
            choices: Mean::default(),
            changes_of_lead: Mean::default(),
            betrayals: vec![Mean::default(); players],
            forfeits: BTreeMap::new(),
            skill_repeats: Repeats::new(),
            skill_score: 0.0,
            shortest: None,
            longest: None,
            first_of_kind: BTreeMap::new(),
        }
    }

    /// Counts a game, and drops its record unless the report may show it.
    pub(crate) fn add(&mut self, number: u64, sample: &mut Sample) {
        self.repeats.add(sample.fingerprint);
        self.fingerprint = self.fingerprint.rotate_left(1).wrapping_add(sample.fingerprint);
        for (seat, wins) in self.seat_wins.iter_mut().enumerate() {
            *wins += u64::from(sample.winners.contains(&seat));
        }
        let players = self.player_wins.len();
        for player in 0..players {
            let has = |seat: &&usize| player_at(number, **seat, players) == player;
            self.player_wins[player] += u64::from(sample.winners.iter().any(|seat| has(&seat)));
            self.betrayals[player].add(sample.betrayers.iter().filter(has).count() as f64);
            if let Some((_, cause)) = sample.forfeits.iter().find(|(seat, _)| has(&seat)) {
                self.forfeits.entry(player).or_insert_with(|| (0, cause.clone())).0 += 1;
            }
            self.player_games[player] +=
                u64::from((0..self.seat_wins.len()).any(|seat| has(&&seat)));
        }
        for (seat, (mean, &points)) in self.seat_points.iter_mut().zip(&sample.points).enumerate() {
            mean.add(points.into());
            self.player_points[player_at(number, seat, players)].add(points.into());
        }
        if let Some(seat) = sample.first_mover.filter(|&seat| seat < self.seat_wins.len()) {
            self.first_movers = self.first_movers.with(Seat::new(seat));
            self.first_mover_wins += u64::from(sample.winners.contains(&seat));
        }
        self.draws += u64::from(sample.is_draw);
        *self.endings.entry(sample.ending.clone()).or_default() += 1;
        *self.lengths.entry(sample.moves).or_default() += 1;
        self.length.add(sample.moves as f64);
        self.choices.add(sample.choices);
        self.changes_of_lead.add(sample.changes_of_lead.into());
        if !self.keep(sample) {
            sample.record = None;
        }
    }

    pub(crate) fn add_skill(&mut self, number: u64, sample: &Sample) {
        self.skill_repeats.add(sample.fingerprint);
        let seat = stronger_seat(number, self.seat_wins.len());
        self.skill_score += sample.scores.get(seat).map_or(0.0, |&score| f64::from(score));
        sample
            .points
            .get(seat)
            .into_iter()
            .for_each(|&points| self.skill_points.add(points.into()));
    }

    fn keep(&mut self, sample: &Sample) -> bool {
        // Lengths in one band are within 5% of each other.
        let band = (sample.ending.clone(), (sample.moves as f64).log(1.05) as u32);
        let is_first = !self.first_of_kind.contains_key(&band);
        let is_shortest = self.shortest.as_ref().is_none_or(|best| sample.moves < best.moves);
        let is_longest = self.longest.as_ref().is_none_or(|best| sample.moves > best.moves);
        if is_first {
            self.first_of_kind.insert(band, sample.clone());
        }
        for (beats, best) in [(is_shortest, &mut self.shortest), (is_longest, &mut self.longest)] {
            if beats {
                *best = Some(sample.clone());
            }
        }
        is_first || is_shortest || is_longest
    }

    pub(crate) fn median_length(&self) -> usize {
        let mut seen = 0;
        let mut reaches_half = |games: u64| {
            seen += games;
            2 * seen >= self.repeats.games
        };
        self.lengths
            .iter()
            .find(|(_, games)| reaches_half(**games))
            .map_or(0, |(&length, _)| length)
    }

    /// The typical game has the commonest ending, and a length near the median.
    pub(crate) fn examples(&self) -> [(&'static str, Option<&Sample>); 3] {
        let commonest =
            self.endings.iter().max_by_key(|(_, games)| **games).map(|(ending, _)| ending);
        let median = self.median_length();
        let alike = self.first_of_kind.values().filter(|sample| Some(&sample.ending) == commonest);
        let typical = alike.min_by_key(|sample| sample.moves.abs_diff(median));
        [
            ("typical", typical),
            ("shortest", self.shortest.as_ref()),
            ("longest", self.longest.as_ref()),
        ]
    }
}
