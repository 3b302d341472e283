//! Play by lines: one move or command on each, with the board drawn as text.

mod commands;
mod console;
mod deals;
mod guide;
mod session;

use crate::output::{self, BOLD, styled};
use anyhow::Result;
use console::Console;
use game_core::{Actor, Seat};
use game_search::Stop;
use game_table::{Action, Autosave, Computers, Table};
use session::Session;

/// What to do after a person's line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    /// Ask again.
    Stay,
    /// The table has changed.
    Changed,
    /// The person lets the computers go on.
    Pass,
    Quit,
}

/// Plays until the game ends, a person quits or the input does.
pub(crate) fn play(table: Table, autosave: Autosave) -> Result<()> {
    let mut session = Session::new(table, autosave, Console::standard());
    let mut computers = Computers::new();
    print_opening(&session.table)?;
    loop {
        session.save_and_tell()?;
        if session.table.outcome().is_some() {
            session.draw()?;
            break;
        }
        let planned = computers.next(&session.table, &Stop::new());
        let flow = match person_to_ask(&mut session, &planned) {
            Some(seat) => commands::converse(&mut session, seat, !planned.is_empty())?,
            None if planned.is_empty() => Flow::Quit,
            None => Flow::Pass,
        };
        match flow {
            Flow::Pass => session.table.act_all(planned)?,
            Flow::Quit => break,
            Flow::Stay | Flow::Changed => {}
        }
    }
    session.leave()
}

/// The person who gets a say before the computers do what they have `planned`.
///
/// That is anyone who has a new offer to answer, or is awaited. Someone who could act out of turn is
/// asked once in each computer's turn, and not before each of its steps.
fn person_to_ask(session: &mut Session, planned: &[Action]) -> Option<Seat> {
    let table = &session.table;
    let offered = table.events().last().and_then(|event| match event.action() {
        Action::Offer(offer) if table.people().contains(offer.to) => Some(offer.to),
        _ => None,
    });
    let moves_a_seat = |action: &Action| matches!(action, Action::Move(mv) if table.game().actor(mv) != Ok(Actor::Chance));
    if offered.is_some() || !planned.is_empty() && !planned.iter().any(moves_a_seat) {
        return offered;
    }
    if let Some(seat) = (table.people() & table.awaited()).first() {
        (session.paused_for, session.waits_for_turn) = (None, false);
        return Some(seat);
    }
    let seat = (table.people() & table.active_seats()).first()?;
    let is_new_turn = session.paused_for != Some(table.awaited());
    (is_new_turn && !session.waits_for_turn).then_some(seat)
}

fn print_opening(table: &Table) -> Result<()> {
    let info = table.game().info();
    let seating = table.game().seats().iter().zip(table.players());
    let seating: Vec<String> = seating
        .map(|(seat, player)| format!("{}: {player}", styled(output::seat_style(seat), seat.name)))
        .collect();
    output::print(format_args!("{} ({})", styled(BOLD, info.title), seating.join(", ")))?;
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
