//! Play by lines: one move or command on each, with the board drawn as text.

mod commands;
mod console;
mod deals;
mod exercises;
mod guide;
mod screen;

pub(crate) use exercises::exercise;

use crate::output::{self, BOLD, styled};
use anyhow::Result;
use commands::Flow;
use console::Console;
use game_search::Stop;
use game_session::Wake;
use game_table::{Autosave, Computers, Table};
use screen::Screen;

/// Plays until the game ends, a person quits or the input does.
pub(crate) fn play(table: Table, autosave: Autosave, mut computers: Computers) -> Result<()> {
    let mut screen = Screen::new(table, autosave, Console::standard());
    print_opening(&screen)?;
    loop {
        if screen.is_overdue() {
            screen.session.wake(screen.now())?;
        }
        screen.save_and_tell()?;
        let (seat, may_pass) = match screen.session.next_wake() {
            Wake::Think(thinking) => {
                screen.session.take_decision(thinking.run(&mut computers, &Stop::new()));
                continue;
            }
            Wake::At(time) => {
                screen.session.wake(time.max(screen.now()))?;
                continue;
            }
            Wake::Ask(seat) => (Some(seat), true),
            Wake::Never => (screen.state().you.seat, false),
        };
        match seat.filter(|_| screen.table().outcome().is_none()) {
            Some(seat) if commands::converse(&mut screen, seat, may_pass)? != Flow::Quit => {}
            Some(_) => break,
            None => {
                output::print_view(&screen.state().view)?;
                break;
            }
        }
    }
    computers.finish(screen.table());
    screen.leave()
}

fn print_opening(screen: &Screen) -> Result<()> {
    let table = screen.table();
    let info = table.game().info();
    let seating =
        table.game().seats().iter().zip(screen.state().seats.into_iter().map(|seat| seat.player));
    let seating: Vec<String> = seating
        .map(|(seat, player)| format!("{}: {player}", styled(output::seat_style(seat), seat.name)))
        .collect();
    output::print(format_args!("{} ({})", styled(BOLD, info.title), seating.join(", ")))?;
    for option in screen.state().options_in_force {
        output::print(output::wrap(
            &format!("{}={}: {}", option.name, option.value, option.words),
            "  ",
        ))?;
    }
    if !table.people().is_empty() && table.outcome().is_none() {
        for line in info.primer.lines() {
            output::print(line)?;
        }
        output::print("To move, type one of the choices shown, and you are led on step by step.")?;
        let deals = if table.game().has_deals() { "offer, say, " } else { "" };
        output::print(format_args!(
            "Or type a whole move, or: help, {deals}moves, hint, undo, rules, quit."
        ))?;
    }
    if table.events().is_empty() { Ok(()) } else { output::print("") }
}
