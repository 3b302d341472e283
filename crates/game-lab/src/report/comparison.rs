//! One reading against another.

use super::Reading;
use super::measures::Measure;
use crate::Study;
use game_table::evidence::{Contrast, Difference, Judge};
use serde::Serialize;

/// One value of an option against another.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Comparison {
    pub(super) option: &'static str,
    pub(super) value: String,
    pub(super) against: String,
    /// The names of the two readings, in that order.
    pub(super) readings: [String; 2],
    pub(super) differences: Vec<Change>,
    pub(super) findings: Vec<String>,
}

/// A measure under the value, less the same under what it is compared with. Where the two have
/// different numbers of seats, a share is first measured from its par.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Change {
    pub(super) key: String,
    #[serde(flatten)]
    pub(super) difference: Difference,
}

impl Comparison {
    fn new(option: &'static str, reading: &Reading, against: &Reading, judge: &Judge) -> Self {
        let (mut differences, mut changes, mut noise) = (Vec::new(), Vec::new(), Vec::new());
        for new in &reading.measures {
            let Some(old) = against.measure(&new.key) else { continue };
            let above_par =
                new.above_par().zip(old.above_par()).filter(|_| reading.seats != against.seats);
            let is_against_par = above_par.is_some();
            let contrast = match above_par {
                Some((new, old)) => new.minus(old),
                None => Contrast::between(&new.series, &old.series),
            };
            let difference = judge.weigh(&contrast, new.is_share);
            let label = new.label.to_lowercase().replace("ends:", "endings by");
            differences.push(Change { key: new.key.clone(), difference });
            if difference.beyond_noise {
                let way = if difference.value > 0.0 { "up" } else { "down" };
                let [from, to] = [old, new].map(|measure| figure(measure, is_against_par));
                let against_par = if is_against_par { " against par" } else { "" };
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

fn figure(measure: &Measure, with_par: bool) -> String {
    match measure.par.filter(|_| with_par) {
        Some(par) => format!("{} (par {}%)", measure.figure(), measure.number(par)),
        None => measure.figure(),
    }
}

pub(super) fn compare(study: &Study, readings: &[Reading], judge: &Judge) -> Vec<Comparison> {
    let mut comparisons = Vec::new();
    for variation in &study.variations {
        let names = variation.games.iter().map(|game| study.name_of(game));
        let mut varied =
            names.filter_map(|name| readings.iter().find(|reading| reading.name == name));
        if let Some(first) = varied.next() {
            let option = variation.option.name;
            comparisons.extend(varied.map(|other| Comparison::new(option, other, first, judge)));
        }
    }
    comparisons
}
