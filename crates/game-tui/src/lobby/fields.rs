//! What can be set before a game starts: each seat's player, and each option.

use crate::input::turned;
use game_core::{OptionKind, OptionSpec, SeatInfo, capitalize};
use game_search::Settings;
use game_table::{Player, PlayerError};

const HUMAN: &str = "human";

/// One row of the new-game screen.
pub(super) struct Field {
    pub(super) name: String,
    pub(super) value: String,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    /// Who has the seat with this index.
    Player(usize),
    /// How faithful its bot is.
    Temper(usize),
    Option(OptionSpec),
}

impl Field {
    /// A person in the first seat, and bots of the middle level and temper in the others.
    pub(super) fn of_seat(index: usize, seat: &SeatInfo) -> [Self; 2] {
        let middle = |words: &[&str]| words[words.len() / 2].to_owned();
        let player = if index == 0 { HUMAN.to_owned() } else { bot(&middle(Settings::LEVELS)) };
        let temper = middle(Settings::TEMPERS);
        [
            Self { name: capitalize(seat.name), value: player, kind: Kind::Player(index) },
            Self { name: "  temper".to_owned(), value: temper, kind: Kind::Temper(index) },
        ]
    }

    pub(super) fn of_option(spec: OptionSpec) -> Self {
        Self { name: spec.name.to_owned(), value: spec.default.clone(), kind: Kind::Option(spec) }
    }

    pub(super) fn is_human(&self) -> bool {
        matches!(self.kind, Kind::Player(_)) && self.value == HUMAN
    }

    pub(super) fn player(&self, temper: Option<&Self>) -> Result<Player, PlayerError> {
        let temper = temper.map(|temper| format!(",temper={}", temper.value));
        (self.value.replacen(' ', ":", 1).replace(' ', "=") + &temper.unwrap_or_default()).parse()
    }

    fn values(&self) -> Option<Vec<String>> {
        match &self.kind {
            Kind::Player(_) => {
                let bots = Settings::all_levels().into_iter().map(|level| bot(&level));
                Some([HUMAN.to_owned()].into_iter().chain(bots).collect())
            }
            Kind::Temper(_) => Some(Settings::TEMPERS.iter().map(|&it| it.to_owned()).collect()),
            Kind::Option(spec) => spec.all_values(),
        }
    }

    pub(super) fn turn(&mut self, step: isize) {
        if let Some(values) = self.values() {
            let index = values.iter().position(|value| *value == self.value).unwrap_or(0);
            self.value.clone_from(&values[turned(index, step, values.len())]);
        } else if let Kind::Option(OptionSpec { kind: OptionKind::Number(range), .. }) = &self.kind
        {
            let number = self.value.parse::<i64>().unwrap_or(0) + 10 * step as i64;
            self.value = number.clamp((*range.start()).into(), (*range.end()).into()).to_string();
        }
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Option(OptionSpec { kind: OptionKind::Number(_), .. }))
    }

    /// What it does, in paragraphs.
    pub(super) fn about(&self) -> Vec<String> {
        match &self.kind {
            Kind::Player(_) => vec![format!(
                "Who plays {}: a human at this keyboard, or a bot. A beginner can beat the {} one.",
                self.name.to_lowercase(),
                Settings::LEVELS[0]
            )],
            Kind::Temper(_) => vec![format!(
                "How readily this bot breaks its word. From most faithful to least: {}.",
                Settings::TEMPERS.join(", ")
            )],
            Kind::Option(spec) => {
                let mut about = vec![spec.about.to_owned()];
                if let OptionKind::Choice(choices) = &spec.kind {
                    let explained = choices.iter().filter(|choice| !choice.about.is_empty());
                    about.extend(explained.map(|it| format!("`{}` {}", it.value, it.about)));
                } else {
                    about.push(format!("Type {}, or use the arrows.", spec.allowed()));
                }
                about
            }
        }
    }
}

fn bot(level: &str) -> String {
    format!("bot {}", level.replace('=', " "))
}
