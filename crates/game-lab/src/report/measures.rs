use crate::Study;
use crate::estimate::{Estimate, Mean};
use crate::repeats::Repeats;
use crate::tally::Tally;
use game_registry::AnyGame;
use serde::Serialize;
use std::collections::BTreeSet;

pub(super) const SEAT_WINS: &str = "wins:";
pub(super) const PLAYER_WINS: &str = "player-wins:";
pub(super) const FIRST_MOVER_WINS: &str = "first-mover-wins";
pub(super) const DRAWS: &str = "draws";
pub(super) const SKILL: &str = "skill";
pub(super) const SEAT_POINTS: &str = "points:";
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
}

impl Measure {
    fn new(key: &str, label: &str, is_share: bool, estimate: Estimate, of: &Repeats) -> Self {
        let (games, duplicates) = (of.games, of.duplicates());
        Self {
            key: key.into(),
            label: label.into(),
            is_share,
            estimate,
            par: None,
            games,
            duplicates,
        }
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

    /// `58%`, or `41.2`.
    pub(super) fn figure(&self) -> String {
        self.number(self.estimate.value) + if self.is_share { "%" } else { "" }
    }

    /// `(52–64)`
    pub(super) fn range(&self) -> String {
        let range = |(low, high): (f64, f64)| {
            let to = if low < 0.0 { " to " } else { "–" };
            format!("({}{to}{})", self.number(low), self.number(high))
        };
        self.estimate.interval.map_or("(?)".into(), range)
    }
}

/// Every figure of a reading. `all` are the study's tallies, so that each reading has the same rows.
pub(super) fn measure(study: &Study, game: &AnyGame, tally: &Tally, all: &[Tally]) -> Vec<Measure> {
    let of = &tally.repeats;
    let share = |key: &str, label: &str, games: u64| {
        Measure::new(key, label, true, Estimate::share(games as f64, of), of)
    };
    let mean = |key: &str, label: &str, mean: Mean| {
        Measure::new(key, label, false, mean.estimate(of.distinct), of)
    };

    let points = |key: &str, label: &str, mean: Mean, of: &Repeats| {
        Some(Measure::new(key, label, false, mean.signed_estimate(of.distinct)?, of))
    };
    let (seats, players) = (game.seats().len(), study.players.len());
    let is_contest = seats > 1;
    // Draws lower an equal share of the wins, and shared wins raise it.
    let par = |wins: &[u64]| {
        is_contest.then(|| wins.iter().sum::<u64>() as f64 / wins.len() as f64 / of.games as f64)
    };

    let mut measures = Vec::new();
    for (seat, &wins) in game.seats().iter().zip(&tally.seat_wins) {
        let measure = share(&format!("{SEAT_WINS}{}", seat.name), &seat.does("win"), wins);
        measures.push(Measure { par: par(&tally.seat_wins), ..measure });
    }
    measures.extend(is_contest.then(|| share(DRAWS, "Draws", tally.draws)));
    if all.iter().any(|tally| tally.first_movers.len() > 1) {
        let measure = share(FIRST_MOVER_WINS, "First mover wins", tally.first_mover_wins);
        measures.push(Measure { par: par(&tally.seat_wins), ..measure });
    }
    for (n, (&wins, &played)) in
        (1..).zip(tally.player_wins.iter().zip(&tally.player_games)).filter(|_| players > 1)
    {
        let estimate =
            Estimate::share_of_part(wins as f64, of, if is_contest { of.games } else { played });
        let measure = Measure::new(
            &format!("{PLAYER_WINS}{n}"),
            &format!("Player {n} wins"),
            true,
            estimate,
            of,
        );
        measures.push(Measure { par: par(&tally.player_wins), ..measure });
    }
    for (seat, &mean) in game.seats().iter().zip(&tally.seat_points) {
        let label = if is_contest { format!("Points of {}", seat.name) } else { "Points".into() };
        measures.extend(points(&format!("{SEAT_POINTS}{}", seat.name), &label, mean, of));
    }
    for (n, &mean) in (1..).zip(&tally.player_points).filter(|_| players > 1) {
        measures.extend(points(
            &format!("{PLAYER_POINTS}{n}"),
            &format!("Points of player {n}"),
            mean,
            of,
        ));
    }
    for ending in all.iter().flat_map(|tally| tally.endings.keys()).collect::<BTreeSet<_>>() {
        let games = tally.endings.get(ending).copied().unwrap_or(0);
        measures.push(share(&format!("ending:{ending}"), &format!("Ends: {ending}"), games));
    }
    measures.extend([
        mean("length", "Moves in a game", tally.length),
        mean("choices", "Choices per move", tally.choices),
    ]);
    measures
        .extend(is_contest.then(|| mean("lead-changes", "Changes of lead", tally.changes_of_lead)));
    for (n, &betrayals) in (1..).zip(&tally.betrayals).filter(|_| game.has_deals()) {
        let label =
            if study.players.len() > 1 { format!("Betrayals by {n}") } else { "Betrayals".into() };
        measures.push(mean(&format!("betrayals:{n}"), &label, betrayals));
    }
    for player in all.iter().flat_map(|tally| tally.forfeits.keys()).collect::<BTreeSet<_>>() {
        let (n, games) = (player + 1, tally.forfeits.get(player).map_or(0, |(games, _)| *games));
        measures.push(share(&format!("forfeits:{n}"), &format!("Player {n} forfeits"), games));
    }
    let skill = &tally.skill_repeats;
    if skill.games > 0 {
        let score = Estimate::share(tally.skill_score, skill);
        let measure = Measure::new(SKILL, "Score at 4× thought", true, score, skill);
        measures.push(Measure { par: is_contest.then(|| 1.0 / seats as f64), ..measure });
        measures.extend(points(SKILL_POINTS, "Points at 4× thought", tally.skill_points, skill));
    }
    measures
}
