//! What the new-game screen needs.

use super::rules_page::{figures, to_html};
use crate::{Code, Puzzle, Refusal, RulesBoard};
use game_core::{Billing, Difficulty, Genre, Lesson, OptionKind, OptionSpec, View, Viewer};
use game_registry::{AnyGame, GameKind};
use game_search::Settings;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameSummary {
    name: &'static str,
    title: &'static str,
    inventors: &'static str,
    summary: &'static str,
    hidden_information: bool,
    deals: bool,
    players: Vec<usize>,
    genres: &'static [Genre],
    /// About how long a game takes, or 0.
    minutes: u16,
    difficulty: Option<Difficulty>,
    /// Both in words, or nothing.
    demands: String,
    /// The heading under which it leads the list, if it does.
    billing: Option<&'static str>,
    /// Whether it is a good first game.
    is_for_newcomers: bool,
    source: Source,
    lessons: usize,
    puzzles: usize,
    /// The start as a spectator sees it, with its seats.
    view: View,
    /// The same for a picture: after a sample deal, and with something on the board.
    dealt: View,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Source {
    name: &'static str,
    date: &'static str,
    /// The date as a number to sort by.
    date_number: Option<u32>,
    link: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameDetails {
    #[serde(flatten)]
    summary: GameSummary,
    primer: &'static str,
    rules: &'static str,
    rules_html: String,
    /// For each `board` block of the rules, in order.
    figures: Vec<Option<RulesBoard>>,
    options: Vec<GameOption>,
    levels: &'static [&'static str],
    all_levels: Vec<String>,
    tempers: &'static [&'static str],
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct GameOption {
    name: &'static str,
    about: &'static str,
    default: String,
    note: Option<&'static str>,
    choices: Option<Vec<Choice>>,
    range: Option<[u32; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Choice {
    value: &'static str,
    about: &'static str,
}

impl GameSummary {
    pub fn all() -> Vec<Self> {
        game_registry::billed_games().iter().map(|kind| Self::of(kind, &kind.start())).collect()
    }

    fn of(kind: &GameKind, game: &AnyGame) -> Self {
        let info = game.info();
        Self {
            name: info.name,
            title: info.title,
            inventors: info.inventors,
            summary: info.summary,
            hidden_information: info.hidden_information,
            deals: game.has_deals(),
            players: kind.seat_counts(),
            genres: info.genres,
            minutes: info.minutes,
            difficulty: info.difficulty,
            demands: info.demands(),
            billing: info.billing.map(Billing::title),
            is_for_newcomers: info.billing == Some(Billing::FirstGame),
            source: Source {
                name: info.source,
                date: info.date,
                date_number: info.date_number(),
                link: info.link,
            },
            lessons: Lesson::parse_all(info.lessons).map_or(0, |lessons| lessons.len()),
            puzzles: Puzzle::of_game(kind).len(),
            view: game.view(Viewer::Spectator),
            dealt: game_table::dealt(game).view(Viewer::Spectator),
        }
    }
}

/// The game that a visitor asks for, at its start.
pub fn find_start(
    name: &str,
    options: &[(String, String)],
) -> Result<(&'static GameKind, AnyGame), Refusal> {
    let kind = game_registry::find(name).map_err(|error| Code::NotFound.because(error))?;
    Ok((kind, kind.set_up(options, None).map_err(|error| Code::BadRequest.because(error))?))
}

impl GameDetails {
    pub fn find(name: &str, options: &[(String, String)]) -> Result<Self, Refusal> {
        let (kind, start) = &find_start(name, options)?;
        Ok(Self {
            summary: GameSummary::of(kind, start),
            primer: kind.info().primer,
            rules: kind.info().rules,
            rules_html: to_html(kind.info().rules),
            figures: figures(kind, kind.info().rules),
            options: kind.options().into_iter().map(GameOption::of).collect(),
            levels: Settings::LEVELS,
            all_levels: Settings::all_levels(),
            tempers: if start.has_deals() { Settings::TEMPERS } else { &[] },
        })
    }
}

impl GameOption {
    fn of(spec: OptionSpec) -> Self {
        let (choices, range) = match spec.kind {
            OptionKind::Choice(choices) => {
                let each = choices.iter().map(|one| Choice { value: one.value, about: one.about });
                (Some(each.collect()), None)
            }
            OptionKind::Number(range) => (None, Some([*range.start(), *range.end()])),
            _ => (None, None),
        };
        Self {
            name: spec.name,
            about: spec.about,
            default: spec.default,
            note: spec.note,
            choices,
            range,
        }
    }
}
