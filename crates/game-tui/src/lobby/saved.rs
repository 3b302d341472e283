//! The saved games that the picker lists.

use crate::canvas::Canvas;
use crate::text::{Lines, wrap};
use game_core::{Viewer, capitalize};
use game_table::{SaveError, SavedGame, Table};
use ratatui::text::{Line, Span};
use std::time::SystemTime;

/// Of each kind. Older games can still be opened by their files' names.
const MOST_LISTED: usize = 30;

pub(crate) type Saved = Result<SavedGame, SaveError>;

/// The unfinished games, and then the finished ones.
pub(crate) fn own_games() -> impl Iterator<Item = Saved> {
    let finished = game_table::saved_games().filter(is_finished).take(MOST_LISTED);
    game_table::unfinished_games().take(MOST_LISTED).chain(finished)
}

pub(super) fn is_finished(saved: &Saved) -> bool {
    saved.as_ref().is_ok_and(|game| game.table.outcome().is_some())
}

pub(super) fn row(canvas: &Canvas, saved: &Saved) -> Line<'static> {
    let Ok(game) = saved else { return Line::styled("A damaged file", canvas.theme.faint()) };
    let result = own_result(&game.table).map(|result| format!("{result} ")).unwrap_or_default();
    Line::from_iter([
        Span::styled(result, canvas.theme.strong()),
        Span::raw(game.table.game().info().title),
        Span::styled(format!(" {}", age(game.saved)), canvas.theme.faint()),
    ])
}

/// Who played, how it stands or ended, and when.
pub(super) fn details(
    canvas: &Canvas,
    SavedGame { table, path, saved, .. }: &SavedGame,
    room: u16,
) -> Lines {
    let first = table.rematch(0);
    let sitter = |(index, player): (usize, &game_table::Player)| {
        let seat = game_core::Seat::new(index);
        let is_you = first.people() == seat.into();
        let who = first.person_name(seat).or(is_you.then_some("you")).map(str::to_owned);
        let known =
            if table.outcome().is_some() { player.clone() } else { player.without_temper() };
        format!(
            "{}: {}.",
            capitalize(table.game().seat_name(seat)),
            who.unwrap_or(known.in_words())
        )
    };
    let players: Vec<String> = first.players().iter().enumerate().map(sitter).collect();
    let status = table.view(Viewer::Spectator).status;
    let state = match table.outcome() {
        Some(_) => format!("{status} Enter opens the review."),
        None => format!("After move {}. {status}", table.ply()),
    };
    let date = humantime::format_rfc3339_seconds((*saved).max(SystemTime::UNIX_EPOCH)).to_string();
    let date = date.split('T').next().unwrap_or_default();
    let mut lines = vec![canvas.heading(&format!("{}, {date}", table.game().info().title), room)];
    lines.extend(wrap(&format!("{}\n{state}", players.join(" ")), room, canvas.theme.plain()));
    lines.extend(wrap(&path.to_string_lossy(), room, canvas.theme.faint()));
    lines
}

/// How it ended for its only person.
fn own_result(table: &Table) -> Option<&'static str> {
    let (outcome, people) = (table.outcome()?, table.rematch(0).people());
    Some(match people.first().filter(|_| people.len() == 1)? {
        seat if outcome.winners().contains(seat) => "Won",
        _ if outcome.is_draw(table.players().len()) => "Drew",
        _ => "Lost",
    })
}

fn age(saved: SystemTime) -> String {
    match saved.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "now".to_owned(),
        minutes @ ..60 => format!("{minutes}m"),
        minutes @ ..1440 => format!("{}h", minutes / 60),
        minutes => format!("{}d", minutes / 1440),
    }
}
