use crate::tally::Tally;
use game_registry::AnyGame;
use game_table::evidence::{Contrast, Estimate, Series};
use serde::Serialize;
use std::collections::BTreeSet;

pub(super) const SEAT_WINS: &str = "wins:";
pub(super) const PLAYER_WINS: &str = "player-wins:";
pub(super) const PLAYER_SCORE: &str = "player-score:";
pub(super) const FIRST_MOVER_WINS: &str = "first-mover-wins";
pub(super) const DRAWS: &str = "draws";
pub(super) const SKILL: &str = "skill";
const SEAT_POINTS: &str = "points:";
pub(super) const PLAYER_POINTS: &str = "player-points:";
pub(super) const SKILL_POINTS: &str = "skill-points";

/// One figure of one reading.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Measure {
    /// For programs: it never changes.
    pub(super) key: String,
    pub(super) label: String,
    /// Whether it runs from 0 to 1, and is shown as a percentage.
    pub(super) is_share: bool,
    #[serde(flatten)]
    pub(super) estimate: Estimate,
    /// For a share of the wins or the score, what it would be if no seat and no player had an edge.
    pub(super) par: Option<f64>,
    pub(super) games: u64,
    pub(super) duplicates: u64,
    #[serde(skip)]
    pub(super) series: Series,
    #[serde(skip)]
    par_series: Option<Series>,
}

impl Measure {
    fn new(key: &str, label: &str, series: &Series, estimate: Estimate) -> Self {
        Self {
            key: key.into(),
            label: label.into(),
            is_share: false,
            estimate,
            par: None,
            games: series.games(),
            duplicates: series.duplicates(),
            series: series.clone(),
            par_series: None,
        }
    }

    fn share(key: &str, label: &str, series: &Series) -> Self {
        Self { is_share: true, ..Self::new(key, label, series, series.share()) }
    }

    fn count(key: &str, label: &str, series: &Series) -> Self {
        Self::new(key, label, series, series.count())
    }

    fn points(key: &str, label: &str, series: &Series) -> Self {
        Self::new(key, label, series, series.amount())
    }

    fn with_par(self, par: Option<&Series>) -> Self {
        Self { par: par.map(Series::mean), par_series: par.cloned(), ..self }
    }

    pub(super) fn above_par(&self) -> Option<Contrast<'_>> {
        Some(Contrast::between(&self.series, self.par_series.as_ref()?))
    }

    /// How far it lies above the others of so many `rivals`.
    pub(super) fn lead(&self, rivals: usize) -> Option<Contrast<'_>> {
        Some(Contrast::lead(&self.series, self.par_series.as_ref()?, rivals))
    }

    /// A value of this measure, without its unit, to a precision that suits the figure.
    pub(super) fn number(&self, value: f64) -> String {
        let scale = if self.is_share { 100.0 } else { 1.0 };
        let size = scale * self.estimate.value.abs();
        let decimals = if self.is_share {
            usize::from(self.games >= 2000)
        } else {
            usize::from(size < 100.0) + usize::from(size < 10.0)
        };
        format!("{:.decimals$}", scale * value)
    }

    pub(super) fn with_unit(&self, value: f64) -> String {
        self.number(value) + if self.is_share { "%" } else { "" }
    }

    /// `58%`, or `41.2`.
    pub(super) fn figure(&self) -> String {
        self.with_unit(self.estimate.value)
    }

    /// `(52–64)`
    pub(super) fn range(&self) -> String {
        self.brackets(self.estimate.interval)
    }

    pub(super) fn brackets(&self, interval: Option<(f64, f64)>) -> String {
        let range = |(low, high): (f64, f64)| {
            let to = if low < 0.0 { " to " } else { "–" };
            format!("({}{to}{})", self.number(low), self.number(high))
        };
        interval.map_or("(?)".into(), range)
    }
}

/// Every figure of a reading. `all` are the study's tallies, so that each reading has the same rows.
pub(super) fn measure(game: &AnyGame, tally: &Tally, all: &[Tally]) -> Vec<Measure> {
    let mut measures = [
        wins(game, tally, all),
        points(game, tally),
        play(game, tally, all),
        conduct(game, tally, all),
    ]
    .concat();
    let (skill, is_contest) = (&tally.skill, game.seats().len() > 1);
    measures.extend([
        Measure::share(SKILL, "Score at 4× thought", &skill.score)
            .with_par(is_contest.then_some(&skill.par)),
        Measure::points(SKILL_POINTS, "Points at 4× thought", &skill.points),
    ]);
    measures.retain(|measure| measure.games > 0);
    measures
}

/// Each player's series with its number, unless one player has all the seats.
fn of_players(series: &[Series]) -> impl Iterator<Item = (usize, &Series)> {
    (1..).zip(series).filter(|_| series.len() > 1)
}

fn wins(game: &AnyGame, tally: &Tally, all: &[Tally]) -> Vec<Measure> {
    let (seats, par, mut measures) = (game.seats().len(), &tally.par, Vec::new());
    let share = |key: &str, label: &str, series: &Series, par: &Series| {
        Measure::share(key, label, series).with_par((seats > 1).then_some(par))
    };
    for (seat, wins) in game.seats().iter().zip(&tally.seat_wins) {
        let key = format!("{SEAT_WINS}{}", seat.name);
        measures.push(share(&key, &seat.does("win"), wins, &par.seat_wins));
    }
    measures.extend((seats > 1).then(|| Measure::share(DRAWS, "Draws", &tally.draws)));
    if all.iter().any(|tally| tally.first_movers.len() > 1) {
        let wins = &tally.first_mover_wins;
        measures.push(share(FIRST_MOVER_WINS, "First mover wins", wins, &par.seat_wins));
    }
    for (n, wins) in of_players(&tally.player_wins) {
        let (key, label) = (format!("{PLAYER_WINS}{n}"), format!("Player {n} wins"));
        measures.push(share(&key, &label, wins, &par.player_wins));
    }
    if (2..tally.player_wins.len()).contains(&seats) {
        for (n, scores) in of_players(tally.standings.score_series()) {
            let (key, label) = (format!("{PLAYER_SCORE}{n}"), format!("Player {n} scores"));
            measures.push(share(&key, &label, scores, &par.score));
        }
    }
    measures
}

fn points(game: &AnyGame, tally: &Tally) -> Vec<Measure> {
    let of_seats = game.seats().iter().zip(&tally.seat_points).map(|(seat, points)| {
        let label = match game.seats().len() {
            1 => "Points".into(),
            _ => format!("Points of {}", seat.name),
        };
        Measure::points(&format!("{SEAT_POINTS}{}", seat.name), &label, points)
    });
    let of_players = of_players(tally.standings.point_series()).map(|(n, points)| {
        Measure::points(&format!("{PLAYER_POINTS}{n}"), &format!("Points of player {n}"), points)
    });
    of_seats.chain(of_players).collect()
}

fn play(game: &AnyGame, tally: &Tally, all: &[Tally]) -> Vec<Measure> {
    let endings: BTreeSet<_> = all.iter().flat_map(|tally| tally.endings.keys()).collect();
    let endings = endings.into_iter().map(|ending| {
        let games = tally.endings.get(ending).unwrap_or(&tally.never);
        Measure::share(&format!("ending:{ending}"), &format!("Ends: {ending}"), games)
    });
    let counts = [
        Measure::count("length", "Moves in a game", &tally.length),
        Measure::count("choices", "Choices per move", &tally.choices),
    ];
    let lead = || Measure::count("lead-changes", "Changes of lead", &tally.changes_of_lead);
    endings.chain(counts).chain((game.seats().len() > 1).then(lead)).collect()
}

fn conduct(game: &AnyGame, tally: &Tally, all: &[Tally]) -> Vec<Measure> {
    let (players, mut measures) = (tally.betrayals.len(), Vec::new());
    for (n, betrayals) in (1..).zip(&tally.betrayals).filter(|_| game.has_deals()) {
        let label = if players > 1 { format!("Betrayals by {n}") } else { "Betrayals".into() };
        measures.push(Measure::count(&format!("betrayals:{n}"), &label, betrayals));
    }
    for (player, n) in (0..players).zip(1..) {
        if all.iter().any(|tally| tally.standings.forfeits[player] > 0) {
            let (key, label) = (format!("forfeits:{n}"), format!("Player {n} forfeits"));
            measures.push(Measure::share(&key, &label, &tally.forfeits[player]));
        }
        if all.iter().any(|tally| tally.standings.resignations[player] > 0) {
            let (key, label) = (format!("resignations:{n}"), format!("Player {n} resigns"));
            measures.push(Measure::share(&key, &label, &tally.resignations[player]));
        }
    }
    measures
}
