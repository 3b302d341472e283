use crate::Study;
use crate::examples::Examples;
use crate::sample::Sample;
use game_core::{Seat, Seats};
use game_registry::AnyGame;
use game_table::evidence::{Repeats, Series, Trial};
use game_table::{Fixture, GameResult, Standings};
use std::collections::BTreeMap;

/// What the games of one reading add up to. Its size is bounded, however many they are.
pub(crate) struct Tally {
    /// The players' scores and points, as a match counts them.
    pub(crate) standings: Standings,
    /// A 0 for each game: the series of what has never happened.
    pub(crate) never: Series,
    /// Equal for two readings only if all their games were the same.
    pub(crate) fingerprint: u64,
    pub(crate) seat_wins: Vec<Series>,
    pub(crate) seat_points: Vec<Series>,
    /// Over all games, or in a solitaire over the player's own.
    pub(crate) player_wins: Vec<Series>,
    pub(crate) par: Par,
    pub(crate) first_movers: Seats,
    pub(crate) first_mover_wins: Series,
    pub(crate) draws: Series,
    pub(crate) endings: BTreeMap<String, Series>,
    /// The games of each length.
    pub(crate) lengths: BTreeMap<usize, u64>,
    pub(crate) length: Series,
    pub(crate) choices: Series,
    pub(crate) changes_of_lead: Series,
    /// Each player's broken promises in a game.
    pub(crate) betrayals: Vec<Series>,
    pub(crate) forfeits: Vec<Series>,
    pub(crate) resignations: Vec<Series>,
    /// The cause of each player's first forfeit.
    pub(crate) causes: BTreeMap<usize, String>,
    pub(crate) skill: Skill,
    examples: Examples,
}

/// An equal share of each game. Draws lower that of the wins, and shared wins raise it.
#[derive(Default)]
pub(crate) struct Par {
    pub(crate) seat_wins: Series,
    pub(crate) player_wins: Series,
    pub(crate) score: Series,
}

/// The games in which one seat thinks more.
#[derive(Default)]
pub(crate) struct Skill {
    pub(crate) score: Series,
    pub(crate) points: Series,
    pub(crate) par: Series,
    /// What the first player made of the same deals of a solitaire.
    pub(crate) usual_score: Series,
    pub(crate) usual_points: Series,
    deals: u64,
    repeats: Repeats,
}

impl Tally {
    pub(crate) fn new(game: &AnyGame, study: &Study) -> Self {
        let (seats, players) = (game.seats().len(), study.players.len());
        let empty = |count| vec![Series::default(); count];
        Self {
            standings: Standings::new(players),
            never: Series::default(),
            fingerprint: 0,
            seat_wins: empty(seats),
            seat_points: empty(seats),
            player_wins: empty(players),
            par: Par::default(),
            first_movers: Seats::NONE,
            first_mover_wins: Series::default(),
            draws: Series::default(),
            endings: BTreeMap::new(),
            lengths: BTreeMap::new(),
            length: Series::default(),
            choices: Series::default(),
            changes_of_lead: Series::default(),
            betrayals: empty(players),
            forfeits: empty(players),
            resignations: empty(players),
            causes: BTreeMap::new(),
            skill: Skill { deals: study.skill_games, ..Skill::default() },
            examples: Examples::default(),
        }
    }

    /// Counts a game, and drops its record unless the report may show it.
    pub(crate) fn add(&mut self, fixture: &Fixture, sample: &mut Sample) {
        let (trial, own_trial) = self.standings.add(fixture, &sample.result);
        self.fingerprint = self.fingerprint.rotate_left(1).wrapping_add(sample.result.fingerprint);
        self.add_seats(trial, sample);
        self.add_players((trial, own_trial), fixture, sample);
        self.endings.entry(sample.ending.clone()).or_insert_with(|| self.never.clone());
        for (ending, games) in &mut self.endings {
            games.add(trial, *ending == sample.ending);
        }
        self.never.add(trial, 0);
        *self.lengths.entry(sample.moves).or_default() += 1;
        self.length.add(trial, sample.moves as f64);
        self.choices.add(trial, sample.choices);
        self.changes_of_lead.add(trial, sample.changes_of_lead);
        if fixture.players == [0] && fixture.round < self.skill.deals {
            let Skill { usual_score, usual_points, .. } = &mut self.skill;
            add_seat(0, own_trial, &sample.result, [usual_score, usual_points]);
        }
        if !self.examples.offer(sample) {
            sample.record = None;
        }
    }

    fn add_seats(&mut self, trial: Trial, sample: &Sample) {
        let (result, seats) = (&sample.result, self.seat_wins.len());
        for (seat, wins) in self.seat_wins.iter_mut().enumerate() {
            wins.add(trial, result.winners.contains(&seat));
        }
        for (series, &points) in self.seat_points.iter_mut().zip(&result.points) {
            series.add(trial, points);
        }
        self.par.seat_wins.add(trial, result.winners.len() as f64 / seats as f64);
        self.par.score.add(trial, result.scores.iter().sum::<f32>() / seats as f32);
        let first = sample.first_mover.filter(|&seat| seat < seats);
        self.first_movers = first.map(Seat::new).into_iter().fold(self.first_movers, Seats::with);
        self.first_mover_wins.add(trial, first.is_some_and(|seat| result.winners.contains(&seat)));
        self.draws.add(trial, result.is_draw);
    }

    fn add_players(
        &mut self,
        (trial, own_trial): (Trial, Trial),
        fixture: &Fixture,
        sample: &Sample,
    ) {
        let (result, players, mut winners) = (&sample.result, self.player_wins.len(), 0);
        for player in 0..players {
            let has = |seat: &usize| fixture.players.get(*seat) == Some(&player);
            let (plays, wins) = (fixture.players.contains(&player), result.winners.iter().any(has));
            winners += u32::from(wins);
            if fixture.players.len() > 1 {
                self.player_wins[player].add(trial, wins);
            } else if plays {
                self.player_wins[player].add(own_trial, wins);
            }
            if plays {
                let broken = sample.betrayers.iter().filter(|seat| has(seat)).count();
                self.betrayals[player].add(own_trial, broken as f64);
            }
            let forfeit = result.forfeits.iter().find(|(seat, _)| has(seat));
            if let Some((_, cause)) = forfeit {
                self.causes.entry(player).or_insert_with(|| cause.clone());
            }
            self.forfeits[player].add(trial, forfeit.is_some());
            self.resignations[player].add(trial, result.resignations.iter().any(has));
        }
        self.par.player_wins.add(trial, f64::from(winners) / players as f64);
    }

    pub(crate) fn add_skill(&mut self, fixture: &Fixture, result: &GameResult) {
        let Skill { score, points, par, repeats, .. } = &mut self.skill;
        let trial = Trial { round: fixture.round, is_new: repeats.insert(result.fingerprint) };
        par.add(trial, 1.0 / fixture.players.len() as f64);
        if let Some(seat) = fixture.seats_of(0).next() {
            add_seat(seat, trial, result, [score, points]);
        }
    }

    pub(crate) fn median_length(&self) -> usize {
        let mut seen = 0;
        let mut reaches_half = |games: u64| {
            seen += games;
            2 * seen >= self.never.games()
        };
        self.lengths
            .iter()
            .find(|(_, games)| reaches_half(**games))
            .map_or(0, |(&length, _)| length)
    }

    /// The typical game has the commonest ending, and a length near the median.
    pub(crate) fn examples(&self) -> [(&'static str, Option<&Sample>); 3] {
        let commonest = self.endings.iter().max_by_key(|(_, games)| games.sum() as u64);
        self.examples.chosen(commonest.map_or("", |(ending, _)| ending), self.median_length())
    }
}

fn add_seat(seat: usize, trial: Trial, result: &GameResult, [score, points]: [&mut Series; 2]) {
    score.add(trial, result.scores.get(seat).copied().unwrap_or(0.0));
    if let Some(&own) = result.points.get(seat) {
        points.add(trial, own);
    }
}
