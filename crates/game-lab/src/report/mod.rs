//! What a study found, as data. The submodules put it into words, tables and plots.

mod comparison;
mod findings;
mod html;
mod measures;
mod plots;
mod text;

use crate::Study;
use crate::tally::Tally;
use comparison::Comparison;
use findings::Findings;
use game_registry::AnyGame;
use game_table::OutputKind;
use game_table::evidence::Judge;
use measures::Measure;
use serde::Serialize;
use std::collections::BTreeMap;

const COLUMNS: [&str; 7] = ["reading", "measure", "value", "low", "high", "games", "duplicates"];

/// What a [`Study`] found. It displays as a short table, and serializes as all the data.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    game: &'static str,
    title: &'static str,
    /// As text, because JavaScript would round it.
    seed: String,
    position: Option<String>,
    players: Vec<String>,
    stronger_player: Option<String>,
    #[serde(skip)]
    skill_was_wanted: bool,
    opening: usize,
    readings: Vec<Reading>,
    comparisons: Vec<Comparison>,
    /// How many differences were told from noise, and so allowed for.
    corrected_for: usize,
}

/// The figures under one set of options.
#[derive(Clone, Debug, Serialize)]
struct Reading {
    name: String,
    options: BTreeMap<&'static str, String>,
    seats: usize,
    games: u64,
    duplicates: u64,
    skill_games: u64,
    skill_duplicates: u64,
    median_length: usize,
    /// The games of each length.
    lengths: BTreeMap<usize, u64>,
    measures: Vec<Measure>,
    findings: Vec<String>,
    examples: Vec<Example>,
    #[serde(skip)]
    fingerprint: u64,
}

#[derive(Clone, Debug, Serialize)]
struct Example {
    kind: &'static str,
    moves: usize,
    record: String,
}

impl Reading {
    fn new(study: &Study, game: &AnyGame, tally: &Tally, all: &[Tally], judge: &Judge) -> Self {
        let examples = tally.examples().into_iter().filter_map(|(kind, sample)| {
            Some(Example { kind, moves: sample?.moves, record: sample?.record.clone()? })
        });
        let measures = measures::measure(game, tally, all);
        Self {
            name: study.name_of(game),
            options: game.options().into_iter().collect(),
            seats: game.seats().len(),
            games: tally.never.games(),
            duplicates: tally.never.duplicates(),
            skill_games: tally.skill.score.games(),
            skill_duplicates: tally.skill.score.duplicates(),
            median_length: tally.median_length(),
            lengths: tally.lengths.clone(),
            findings: Findings { study, tally, measures: &measures, judge }.all(),
            measures,
            examples: examples.collect(),
            fingerprint: tally.fingerprint,
        }
    }

    fn measure(&self, key: &str) -> Option<&Measure> {
        self.measures.iter().find(|measure| measure.key == key)
    }
}

impl Report {
    /// The file that [`Report::html`] goes in.
    pub const PAGE: OutputKind = OutputKind {
        name: "a lab report",
        endings: &["html", "htm"],
        is_own: |head| head.contains(r#"<meta name="generator" content="sackson lab">"#),
    };

    /// The file that [`Report::csv`] goes in.
    pub const TABLE: OutputKind = OutputKind {
        name: "a table of the lab's figures",
        endings: &["csv"],
        is_own: |head| head.lines().next() == Some(&COLUMNS.join(",")),
    };

    pub(crate) fn new(study: &Study, games: &[AnyGame], tallies: &[Tally]) -> Self {
        Judge::over(|judge| Self::judged(study, games, tallies, judge))
    }

    fn judged(study: &Study, games: &[AnyGame], tallies: &[Tally], judge: &Judge) -> Self {
        let reading = |(game, tally)| Reading::new(study, game, tally, tallies, judge);
        let readings: Vec<Reading> = games.iter().zip(tallies).map(reading).collect();
        let info = games[0].info();
        Self {
            game: info.name,
            title: info.title,
            seed: study.seed.to_string(),
            position: study.position.clone(),
            players: study.players.iter().map(ToString::to_string).collect(),
            stronger_player: study.stronger_player().map(|player| player.to_string()),
            skill_was_wanted: study.skill_games > 0,
            opening: study.opening,
            comparisons: comparison::compare(study, &readings, judge),
            corrected_for: judge.comparisons(),
            readings,
        }
    }

    /// One page that needs no other file: findings, the readings side by side, plots and games.
    pub fn html(&self) -> String {
        html::Page(self).to_string()
    }

    /// A row for each reading and measure: `reading,measure,value,low,high,games,duplicates`.
    pub fn csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        // Writing to memory cannot fail.
        let _ = writer.write_record(COLUMNS);
        for reading in &self.readings {
            for Measure { key, estimate, games, duplicates, .. } in &reading.measures {
                let (low, high) = estimate.interval.unzip();
                let _ = writer.serialize((
                    &reading.name,
                    key,
                    estimate.value,
                    low,
                    high,
                    games,
                    duplicates,
                ));
            }
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }

    /// Each reading's equal share of the wins, if they differ in their numbers of seats.
    fn pars(&self) -> Option<Vec<String>> {
        let par = |reading: &Reading| {
            let first = reading.measures.first()?;
            Some(format!("{}%", first.number(first.par?)))
        };
        let differ = self.readings.iter().any(|reading| reading.seats != self.readings[0].seats);
        differ.then(|| self.readings.iter().map(|it| par(it).unwrap_or("-".into())).collect())
    }

    /// Each measure that any reading has, in the order of the table.
    fn rows(&self) -> Vec<&Measure> {
        let mut rows: Vec<&Measure> = Vec::new();
        for reading in &self.readings {
            let mut next = 0;
            for measure in &reading.measures {
                next =
                    1 + rows.iter().position(|row| row.key == measure.key).unwrap_or_else(|| {
                        rows.insert(next, measure);
                        next
                    });
            }
        }
        rows
    }

    /// How far the figures and the findings can be trusted.
    fn caveat(&self) -> String {
        let correction = match self.corrected_for {
            0 | 1 => String::new(),
            many => format!(" The findings allow for their {many} comparisons together."),
        };
        format!(
            "Brackets hold 95% intervals.{correction} At most one report in twenty takes noise for a difference."
        )
    }

    /// What was played, in a few sentences.
    fn method(&self) -> String {
        let first = &self.readings[0];
        let each = if self.readings.len() > 1 { " for each reading" } else { "" };
        let who = match &self.players[..] {
            [only] => format!("by {only}"),
            several => {
                let numbered: Vec<_> =
                    (1..).zip(several).map(|(n, player)| format!("({n}) {player}")).collect();
                match first.seats {
                    1 => format!("shared among players {} on the same deals", numbered.join(", ")),
                    _ => format!("with the seats rotating among players {}", numbered.join(", ")),
                }
            }
        };
        let from = self.position.as_ref().map_or("the start", |_| "the given position");
        let opening = match self.opening {
            0 => format!("from {from}"),
            moves => {
                let moves = text::count(moves as u64, "random move");
                match first.seats {
                    1 => format!("after {moves} from {from}"),
                    _ => format!(
                        "after at least {moves} from {from}, with each seat in turn the first to think"
                    ),
                }
            }
        };
        let skill = match &self.stronger_player {
            Some(stronger) => {
                format!("Skill: {} more, with {stronger} in one seat.", first.skill_games)
            }
            None if self.skill_was_wanted => {
                "To measure skill, give the first player nodes= or time=.".into()
            }
            None => "Skill is not measured.".into(),
        };
        format!(
            "{}{each}, {who}, {opening}; seed {}. {skill}",
            text::count(first.games, "game"),
            self.seed
        )
    }
}
