//! What a person can type.

use super::session::Session;
use super::{Flow, deals, guide};
use crate::commands::rules::print_rules;
use crate::output::{self, BOLD, styled};
use anyhow::Result;
use game_core::{MoveError, Seat, capitalize, quote};
use game_search::Stop;
use game_table::{Action, Event, Overwrite, Picker, SaveError, plain_text};
use std::path::Path;

const HELP: &str = "\
To move, type one of the choices shown and follow the questions, or type a
whole move. Several choices can go on one line.
  back, cancel    take back one choice, or all of them
  moves [PREFIX]  list your moves, or those that begin so
  hint            ask the computer what it would do
  undo            take back your last move, and all that followed it
  board           draw the position again
  rules           show the rules
  say WORDS       talk to the table
  save [FILE]     copy the record to FILE; the game is always saved anyway
  resign          give up
  quit            leave; `sackson resume` goes on from here";

const HELP_WITH_DEALS: &str = "
  offer [SEAT]    choose a deal to offer
  accept, decline answer an offer; add a seat's name if there are several
  deals           list the promises, and what became of them
  wait            do not stop between the computers' turns until you are needed
  as SEAT         act for another person at this keyboard";

/// One person's time at the prompt, from when they are asked until the table changes.
struct Conversation<'s> {
    session: &'s mut Session,
    seat: Seat,
    picker: Picker,
    /// The computers have something to do, so the person need not act.
    may_pass: bool,
}

/// Shows `seat` the position, and takes lines until one of them has an effect.
pub(super) fn converse(session: &mut Session, seat: Seat, may_pass: bool) -> Result<Flow> {
    if !session.hand_over(seat)? {
        return Ok(Flow::Quit);
    }
    let picker = Picker::new(session.table.game(), seat);
    let mut conversation = Conversation { session, seat, picker, may_pass };
    conversation.show()?;
    loop {
        let Some(line) = conversation.session.console.ask(&conversation.prompt())? else {
            return Ok(Flow::Quit);
        };
        match conversation.obey(&line)? {
            Flow::Stay => {}
            flow => return Ok(flow),
        }
    }
}

impl Conversation<'_> {
    fn show(&self) -> Result<()> {
        let table = &self.session.table;
        self.session.draw_for(self.seat.into())?;
        deals::print_reminders(table, self.seat)?;
        let (enter, wait) = (styled(BOLD, "Enter"), styled(BOLD, "wait"));
        if table.awaited().contains(self.seat) {
            guide::print_menu(&self.picker)?;
            return if self.may_pass {
                output::print(format_args!("{enter} lets the others decide first."))
            } else {
                Ok(())
            };
        }
        if !self.picker.menu().items.is_empty() {
            output::prompt("You may act out of turn. ")?;
            guide::print_menu(&self.picker)?;
        }
        if self.may_pass {
            output::print(format_args!("{enter} goes on; {wait} goes on until you are needed."))
        } else {
            Ok(())
        }
    }

    fn prompt(&self) -> String {
        let seat = &self.session.table.game().seats()[self.seat.index()];
        let chosen: String =
            self.picker.chosen().iter().map(|pick| format!(" {}", pick.id)).collect();
        format!("{}{chosen}> ", styled(output::seat_style(seat), seat.name))
    }

    fn obey(&mut self, line: &str) -> Result<Flow> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        // A choice on offer outranks a command of the same name.
        if guide::is_choice(&self.picker, word) {
            return self.pick(line);
        }
        let (table, seat) = (&self.session.table, self.seat);
        match word.to_ascii_lowercase().as_str() {
            "" | "wait" if self.may_pass && self.picker.chosen().is_empty() => {
                return Ok(self.pass(!word.is_empty()));
            }
            "" | "wait" => guide::print_menu(&self.picker)?,
            "help" | "?" => output::print(
                [HELP, if table.game().has_deals() { HELP_WITH_DEALS } else { "" }].concat(),
            )?,
            "moves" => guide::print_moves(table, seat, rest)?,
            "rules" => print_rules(table.game().info())?,
            "board" | "show" => self.show()?,
            "deals" | "promises" => deals::print_ledger(table)?,
            "hint" => self.hint()?,
            "save" => self.save(rest)?,
            "back" => self.take_back(1)?,
            "cancel" => self.take_back(usize::MAX)?,
            "as" => self.change_seat(rest)?,
            "undo" => return self.undo(),
            "quit" | "exit" | "q" => return Ok(Flow::Quit),
            "resign" => return Ok(self.act(Some(Action::Resign(seat)))),
            "say" => return Ok(self.act(Some(Action::Say(seat, rest.to_owned())))),
            "accept" | "yes" => {
                return Ok(self.act(deals::offer_to_answer(table, seat, rest).map(Action::Accept)));
            }
            "decline" | "no" => {
                return Ok(self.act(deals::offer_to_answer(table, seat, rest).map(Action::Decline)));
            }
            "offer" => {
                return deals::choose_offer(self.session, seat, rest).map(|offer| self.act(offer));
            }
            _ => return self.typed_move(line),
        }
        Ok(Flow::Stay)
    }

    fn act(&mut self, action: Option<Action>) -> Flow {
        match action.map(|action| self.session.table.act(action)) {
            Some(Ok(())) => return Flow::Changed,
            Some(Err(refusal)) => output::note(format_args!("Refused: {refusal}.")),
            None => {}
        }
        Flow::Stay
    }

    fn pass(&mut self, until_needed: bool) -> Flow {
        self.session.paused_for = Some(self.session.table.awaited());
        self.session.waits_for_turn |= until_needed;
        Flow::Pass
    }

    fn pick(&mut self, line: &str) -> Result<Flow> {
        guide::follow(&mut self.picker, line)?;
        Ok(self.act(self.picker.completed().cloned().map(Action::Move)))
    }

    fn typed_move(&mut self, text: &str) -> Result<Flow> {
        let table = &self.session.table;
        let is_place =
            table.view(self.seat.into()).places().any(|place| place.id.eq_ignore_ascii_case(text));
        // People at one keyboard may type each other's moves, unless they keep secrets.
        let seats = if table.people_keep_secrets() { self.seat.into() } else { table.people() };
        match table.read_move_for(seats, text) {
            Ok(mv) => return Ok(self.act(Some(Action::Move(mv)))),
            Err(MoveError::Unreadable(_)) if is_place || !self.picker.chosen().is_empty() => {
                return self.pick(text);
            }
            Err(MoveError::Unreadable(cause)) => {
                output::note(format_args!("Refused: {cause}. Type `help` for help."))
            }
            Err(rule) => output::note(format_args!("Refused {}: {rule}.", quote(text))),
        }
        Ok(Flow::Stay)
    }

    fn take_back(&mut self, picks: usize) -> Result<()> {
        for _ in 0..picks.min(self.picker.chosen().len()) {
            guide::step_back(&mut self.picker);
        }
        guide::print_menu(&self.picker)
    }

    fn change_seat(&mut self, name: &str) -> Result<()> {
        let table = &self.session.table;
        match table.seat(name) {
            Ok(seat) if table.people().contains(seat) => {
                (self.seat, self.picker) = (seat, Picker::new(table.game(), seat));
                return if self.session.hand_over(seat)? { self.show() } else { Ok(()) };
            }
            Ok(_) => output::note("Refused: a computer has that seat."),
            Err(refusal) => output::note(format_args!("Refused: {refusal}.")),
        }
        Ok(())
    }

    fn hint(&self) -> Result<()> {
        let game = self.session.table.game();
        let Some(choice) = game_table::hint(&self.session.table, self.seat, &Stop::new()) else {
            return output::print("It is not your turn, so there is nothing that you must do.");
        };
        let (text, words) =
            (game.move_text(&choice.mv)?, game.describe(&choice.mv, self.seat.into())?.words);
        output::print(output::wrap(&format!("Try {}: {words}", styled(BOLD, text)), "  "))
    }

    fn undo(&mut self) -> Result<Flow> {
        let taken_back = self.session.table.undo();
        if taken_back.is_empty() {
            output::note("There is nothing of yours to take back.");
            return Ok(Flow::Stay);
        }
        (self.session.paused_for, self.session.waits_for_turn) = (None, false);
        let moves = taken_back.iter().filter_map(Event::as_move).count();
        output::print(format_args!(
            "Took back {moves} move{}.",
            if moves == 1 { "" } else { "s" }
        ))?;
        Ok(Flow::Changed)
    }

    fn save(&mut self, file: &str) -> Result<()> {
        let Session { table, autosave, console, .. } = &mut *self.session;
        let path = match autosave.path().filter(|_| !autosave.is_failing()) {
            _ if !file.is_empty() => Path::new(file.trim_matches(['"', '\''])),
            Some(own) => {
                return output::print(format_args!(
                    "Saved in {}",
                    plain_text(&own.to_string_lossy())
                ));
            }
            None => return output::print("The game is not saved. Name a file: `save FILE`."),
        };
        let mut saved = autosave.save_copy(table, path, Overwrite::Refuse);
        if let Err(exists @ SaveError::Exists(_)) = &saved {
            let answer = console.ask(&format!("{exists}. Replace it (yes/no)? "))?;
            if !answer.is_some_and(|answer| ["y", "yes"].contains(&answer.to_lowercase().as_str()))
            {
                return output::print("Left as it was.");
            }
            saved = autosave.save_copy(table, path, Overwrite::Replace);
        }
        match saved {
            Ok(()) => output::print(format_args!("Saved in {}", path.display()))?,
            Err(error) => output::note(capitalize(&error.to_string())),
        }
        Ok(())
    }
}
