//! Writing to the terminal. Colour follows the terminal and `NO_COLOR`, and a closed pipe is an
//! error to pass up, not a panic.

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use game_core::{Color, Ink, SeatInfo, View};
use game_session::{StoryKind, StoryLine};
use game_table::plain_text;
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();

/// Writes a line to standard output.
pub(crate) fn print(line: impl Display) -> Result<()> {
    prompt(format_args!("{line}\n"))
}

/// Writes to standard output, with no line end.
pub(crate) fn prompt(text: impl Display) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.to_string().as_bytes())?;
    Ok(stdout.flush()?)
}

pub(crate) fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(serde_json::to_string(value)?)
}

/// Writes a line to standard error. It may quote a user's text, so it is cleaned first.
pub(crate) fn note(message: impl Display) {
    // With standard error gone, there is nowhere left to report to.
    let _ = writeln!(io::stderr(), "{}", plain_text(&message.to_string()));
}

pub(crate) fn warn(message: impl Display) {
    note(format_args!("warning: {message}"));
}

pub(crate) fn complain(message: impl Display) {
    note(format_args!("error: {message}"));
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A bar on standard error that counts games. It is hidden when that is not a terminal.
pub(crate) fn progress_bar(games: u64) -> ProgressBar {
    counting_bar(games, "games")
}

/// The same for other `things`.
pub(crate) fn counting_bar(count: u64, things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:32} {pos}/{len} {prefix}, {eta} left  {msg}");
    ProgressBar::new(count)
        .with_prefix(things)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

pub(crate) fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// White and black would each vanish on some background, so they get colours that show on both.
pub(crate) fn seat_style(seat: &SeatInfo) -> Style {
    let color: anstyle::Color = match seat.color {
        Color::Black => AnsiColor::Cyan.into(),
        Color::Red => AnsiColor::Red.into(),
        Color::Green => AnsiColor::Green.into(),
        Color::Blue => anstyle::Ansi256Color(33).into(),
        Color::Yellow => AnsiColor::Yellow.into(),
        Color::Orange => anstyle::Ansi256Color(208).into(),
        Color::Purple => AnsiColor::Magenta.into(),
        _ => return BOLD,
    };
    BOLD.fg_color(Some(color))
}

/// The view in colour, with its status line.
pub(crate) fn drawing(view: &View) -> String {
    let board = view.draw(&|text, ink| match ink {
        Ink::Owned(Some(seat)) => {
            styled(view.seats.get(seat.index()).map_or(BOLD, seat_style), text)
        }
        Ink::Printed(Color::Red) => styled(BOLD.fg_color(Some(AnsiColor::Red.into())), text),
        Ink::Faint => styled(FAINT, text),
        _ => text.to_owned(),
    });
    board + &styled(BOLD, &view.status)
}

pub(crate) fn print_view(view: &View) -> Result<()> {
    print(format_args!("\n{}", drawing(view)))
}

/// A line of a table's story, in colour.
pub(crate) fn story_line(line: &StoryLine, seats: &[SeatInfo]) -> String {
    let own = line.seat.and_then(|seat| seats.get(seat.index())).map_or(Style::new(), seat_style);
    let words = match line.kind {
        StoryKind::Betrayal => styled(BOLD.invert(), &line.named),
        StoryKind::Talk => styled(Style::new().italic(), &line.named),
        _ => line.named.clone(),
    };
    format!("{} {words}", styled(own, "•"))
}

/// Says where a game is kept, on leaving it.
pub(crate) fn print_whereabouts(path: &Path, is_over: bool) -> Result<()> {
    let path = plain_text(&path.to_string_lossy());
    if is_over {
        print(format_args!("See where it turned with `sackson review`.\nThe record is in {path}"))
    } else {
        print(format_args!("Saved in {path}\nGo on with `sackson resume`."))
    }
}

/// Breaks a paragraph into lines that fit 80 columns, with `indent` before all but the first.
pub(crate) fn wrap(text: &str, indent: &str) -> String {
    let options = textwrap::Options::new(79).subsequent_indent(indent).break_words(false);
    textwrap::fill(
        text,
        options
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .word_separator(textwrap::WordSeparator::AsciiSpace),
    )
}

/// Says what a journal holds: so many games that are `done`, and so many that are `outdated`.
pub(crate) fn note_resuming(done: u64, total: u64, outdated: u64) {
    if done > 0 {
        note(format_args!("Resuming: {done} of {total} games are played."));
    }
    if outdated > 0 {
        note(format_args!(
            "An earlier run's {outdated} games do not count, since sackson, a model or a player's \
             program has changed. They are kept until this run ends: put the old one back to resume them."
        ));
    }
}
