//! Plain sentences on what differs, and what is within noise.

use super::Reading;
use super::measures::{
    FIRST_MOVER_WINS, Measure, PLAYER_POINTS, PLAYER_WINS, SEAT_POINTS, SEAT_WINS, SKILL,
    SKILL_POINTS,
};
use crate::Study;
use crate::estimate::Estimate;
use crate::tally::Tally;
use game_registry::AnyGame;
use serde::Serialize;

/// One value of an option against another.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Comparison {
    pub(super) option: &'static str,
    pub(super) value: String,
    pub(super) against: String,
    /// The names of the two readings, in that order.
    pub(super) readings: [String; 2],
    pub(super) differences: Vec<Difference>,
    pub(super) findings: Vec<String>,
}

/// A measure under the value, less the same under what it is compared with. Where the two have
/// different numbers of seats, a share is first measured from its par.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Difference {
    pub(super) key: String,
    #[serde(flatten)]
    estimate: Estimate,
    pub(super) beyond_noise: bool,
}

impl Comparison {
    fn new(option: &'static str, reading: &Reading, against: &Reading) -> Self {
        let (mut differences, mut changes, mut noise) = (Vec::new(), Vec::new(), Vec::new());
        for new in &reading.measures {
            let Some(old) = against.measure(&new.key) else { continue };
            let pars = new.par.zip(old.par).filter(|_| reading.seats != against.seats);
            let (new_par, old_par) = pars.unwrap_or_default();
            let (estimate, label) = (
                new.estimate.above(new_par).minus(old.estimate.above(old_par)),
                new.label.to_lowercase().replace("ends:", "endings by"),
            );
            let beyond_noise = estimate.excludes(0.0);
            differences.push(Difference { key: new.key.clone(), estimate, beyond_noise });
            if beyond_noise {
                let way = if estimate.value > 0.0 { "up" } else { "down" };
                let [from, to] =
                    [(old, old_par), (new, new_par)].map(|(measure, par)| match pars {
                        Some(_) => format!("{} (par {}%)", measure.figure(), measure.number(par)),
                        None => measure.figure(),
                    });
                let against_par = if pars.is_some() { " against par" } else { "" };
                changes.push(format!("{label}, {way}{against_par} from {from} to {to}"));
            } else {
                noise.push(label);
            }
        }
        let findings = match (changes.is_empty(), noise.is_empty()) {
            (true, _) if reading.fingerprint == against.fingerprint => {
                vec!["Nothing differs: the very same games were played.".to_owned()]
            }
            (true, _) => vec!["Every difference is within noise.".to_owned()],
            (false, all_differ) => {
                let noise = (!all_differ).then(|| format!("Within noise: {}.", noise.join(", ")));
                [format!("These differ: {}.", changes.join("; "))]
                    .into_iter()
                    .chain(noise)
                    .collect()
            }
        };
        Self {
            option,
            value: reading.options[option].clone(),
            against: against.options[option].clone(),
            readings: [reading.name.clone(), against.name.clone()],
            differences,
            findings,
        }
    }

    pub(super) fn heading(&self) -> String {
        format!("{}={}, against {}", self.option, self.value, self.against)
    }
}

pub(super) fn compare(study: &Study, readings: &[Reading]) -> Vec<Comparison> {
    let mut comparisons = Vec::new();
    for variation in &study.variations {
        let names = variation.games.iter().map(|game| study.name_of(game));
        let mut varied =
            names.filter_map(|name| readings.iter().find(|reading| reading.name == name));
        if let Some(first) = varied.next() {
            comparisons
                .extend(varied.map(|other| Comparison::new(variation.option.name, other, first)));
        }
    }
    comparisons
}

/// What one reading shows by itself: whether it is fair, and whether thinking pays.
pub(super) fn of_one(
    study: &Study,
    game: &AnyGame,
    tally: &Tally,
    measures: &[Measure],
) -> Vec<String> {
    let group = |prefix: &'static str| {
        measures.iter().filter(move |measure| measure.key.starts_with(prefix))
    };
    let is_solitaire = game.seats().len() == 1;
    let mut findings = Vec::new();
    // With more than two seats a bot plays on for the player, and no other figure shows it.
    for (player, (games, cause)) in &tally.forfeits {
        let (n, games) = (player + 1, super::text::count(*games, "game"));
        findings.push(format!("Player {n} forfeited {games}. In the first, {cause}."));
    }
    findings.extend(standing_out("seat", &group(SEAT_WINS).collect::<Vec<_>>(), tally));
    if let Some(first) = group(FIRST_MOVER_WINS).next() {
        let verdicts = ["Moving first helps", "Moving first hurts", "Moving first shows no effect"];
        findings.extend(against_par(first, verdicts, "the first mover wins"));
    }
    if study.players.len() > 1 && !is_solitaire {
        findings.extend(standing_out("player", &group(PLAYER_WINS).collect::<Vec<_>>(), tally));
    }
    if let Some(skill) = group(SKILL).find(|measure| measure.key == SKILL) {
        let verdicts = ["Thinking pays", "Thinking more hurts", "Thinking more shows no gain"];
        findings.extend(against_par(skill, verdicts, "four times as much scores"));
    }
    // A solitaire has no par, so each of its players is held against the first.
    for (player, seat, skill) in
        [(PLAYER_WINS, SEAT_WINS, SKILL), (PLAYER_POINTS, SEAT_POINTS, SKILL_POINTS)]
    {
        let stronger = measures.iter().filter(|measure| measure.key == skill);
        if let Some(first) = group(player).chain(group(seat)).next().filter(|_| is_solitaire) {
            findings
                .extend(group(player).skip(1).chain(stronger).map(|it| against_first(it, first)));
        }
    }
    if study.opening * 3 > tally.median_length() {
        let (opening, length) = (study.opening, tally.median_length());
        findings.push(format!(
            "The random opening is {opening} of a typical game's {length} moves, and may decide it."
        ));
    }
    for (kind, repeats) in [("games", &tally.repeats), ("skill games", &tally.skill_repeats)] {
        // A stray duplicate or two changes nothing, and is in the table.
        if repeats.duplicates() * 20 > repeats.games {
            let (distinct, games) = (repeats.distinct, repeats.games);
            findings.push(format!("Only {distinct} of the {games} {kind} are distinct, and the intervals count only those."));
        }
    }
    findings
}

fn against_first(measure: &Measure, first: &Measure) -> String {
    let difference = measure.estimate.minus(first.estimate);
    let verdict = match (difference.excludes(0.0), difference.value > 0.0) {
        (true, true) => "above",
        (true, false) => "below",
        (false, _) => "within noise of",
    };
    format!("{}: {} is {verdict} player 1's {}.", measure.label, measure.figure(), first.figure())
}

fn against_par(measure: &Measure, [above, below, level]: [&str; 3], what: &str) -> Option<String> {
    let par = measure.par?;
    let verdict = match (measure.estimate.excludes(par), measure.estimate.value > par) {
        (true, true) => above,
        (true, false) => below,
        (false, _) => level,
    };
    let (figure, range) = (measure.figure(), measure.range());
    Some(format!("{verdict}: {what} {figure} {range}, where par is {:.0}%.", 100.0 * par))
}

/// Whether any of these rivals takes more or less than an equal share of the wins.
fn standing_out(kind: &str, rivals: &[&Measure], tally: &Tally) -> Option<String> {
    let decided: f64 = rivals.iter().map(|measure| measure.estimate.value).sum();
    if rivals.len() < 2 {
        return None;
    } else if decided == 0.0 {
        return Some(format!("No {kind} wins a game."));
    }
    let par = 1.0 / rivals.len() as f64;
    let unusual = rivals.iter().filter_map(|measure| {
        let share = measure.estimate.value / decided;
        let (low, high) =
            game_table::wilson_interval(share, tally.repeats.distinct as f64 * decided.min(1.0));
        // Of two rivals, one's gain is the other's loss, and need not be told twice.
        let stands_out = low > par || (high < par && rivals.len() > 2);
        stands_out.then(|| {
            format!(
                "{} {:.0}% ({:.0}–{:.0})",
                measure.label,
                100.0 * share,
                100.0 * low,
                100.0 * high
            )
        })
    });
    let unusual: Vec<String> = unusual.collect();
    Some(if unusual.is_empty() {
        format!("No {kind} wins more or less often than noise explains.")
    } else {
        format!(
            "{} of the games that are won, where par is {:.0}%.",
            unusual.join(", "),
            100.0 * par
        )
    })
}
