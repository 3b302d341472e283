//! What a person can type.

use super::screen::Screen;
use super::{deals, guide};
use crate::commands::rules::print_rules;
use crate::output::{self, BOLD, styled};
use anyhow::Result;
use game_core::{MoveError, Seat, capitalize, quote};
use game_search::Stop;
use game_session::{ProposedMove, Reply, Request, State};
use game_table::{Autosave, Overwrite, Picker, SaveError, plain_text, typed_path};

const HELP: &str = "\
To move, type one of the choices shown and follow the questions, or type a
whole move. Several choices can go on one line.
  back, cancel    take back one choice, or all of them
  moves [PREFIX]  list your moves, or those that begin so
  hint            ask the computer what it would do
  threats         ask what the other side threatens
  undo, redo      take back your last move and its answers, or do them again
  board [N]       draw the position again, or the one after N moves
  rules           show the rules
  say WORDS       talk to the table
  warnings on|off be warned of a move that lets a rival win at once, or not
  autopass on|off have a pass made for you when it is your only move, or not
  save [FILE]     copy the whole record to FILE; the game is always saved anyway
  share FILE      write a record to send, with only what a spectator may see
  resign          give up
  quit            leave; `sackson resume` goes on from here";

const HELP_WITH_DEALS: &str = "
  offer [SEAT]    choose a deal to offer
  accept, decline answer an offer; add a seat's name if there are several
  deals           list the promises, and what became of them
  wait            do not stop between the computers' turns until you are needed
  as SEAT         act for another person at this keyboard";

/// What to do after a person's line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    /// Ask again.
    Stay,
    /// The session has what it waited for.
    Done,
    Quit,
}

/// One person's time at the prompt, from when they are asked until the table changes.
struct Conversation<'s> {
    screen: &'s mut Screen,
    state: State,
    picker: Picker,
    /// The computers have something to do, so the person need not act.
    may_pass: bool,
}

/// Shows `seat` the position, and takes lines until one of them has an effect.
pub(super) fn converse(screen: &mut Screen, seat: Seat, may_pass: bool) -> Result<Flow> {
    let (state, picker) = (screen.state(), Picker::new(screen.table().game(), seat));
    let mut conversation = Conversation { screen, state, picker, may_pass };
    let mut flow = conversation.act_as(seat)?;
    while flow == Flow::Stay {
        flow = match conversation.screen.console.ask(&conversation.prompt())? {
            Some(_) if conversation.screen.is_overdue() => Flow::Done,
            Some(line) => conversation.obey(&line)?,
            None => Flow::Quit,
        };
    }
    Ok(flow)
}

impl Conversation<'_> {
    fn seat(&self) -> Seat {
        self.picker.seat()
    }

    fn act_as(&mut self, seat: Seat) -> Result<Flow> {
        if self.screen.ask(Request::ActAs { seat: seat.index() }).is_none() {
            return Ok(Flow::Stay);
        }
        if !self.screen.hand_over()? {
            return Ok(Flow::Quit);
        }
        (self.state, self.picker) =
            (self.screen.state(), Picker::new(self.screen.table().game(), seat));
        self.show().map(|()| Flow::Stay)
    }

    fn show(&self) -> Result<()> {
        output::print_view(&self.state.view)?;
        deals::print_reminders(&self.state, self.seat())?;
        let is_awaited = self.state.seats[self.seat().index()].awaited;
        if self.state.menu.is_some() {
            output::prompt(if is_awaited { "" } else { "You may act out of turn. " })?;
            guide::print_menu(&self.picker)?;
        }
        let (enter, wait) = (styled(BOLD, "Enter"), styled(BOLD, "wait"));
        match (self.may_pass, is_awaited) {
            (false, _) => Ok(()),
            (_, true) => output::print(format_args!("{enter} lets the others decide first.")),
            _ => {
                output::print(format_args!("{enter} goes on; {wait} goes on until you are needed."))
            }
        }
    }

    fn prompt(&self) -> String {
        let seat = &self.state.view.seats[self.seat().index()];
        let chosen: String =
            self.picker.chosen().iter().map(|pick| format!(" {}", pick.id)).collect();
        let clock = self.state.clock.clone().map(|clock| clock.at(self.screen.now()));
        let time =
            clock.and_then(|it| Some(format!(" [{}]", it.face(self.seat())?))).unwrap_or_default();
        format!("{}{time}{chosen}> ", styled(output::seat_style(seat), seat.name))
    }

    fn obey(&mut self, line: &str) -> Result<Flow> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        // A choice on offer outranks a command of the same name.
        if guide::is_choice(&self.picker, word) {
            return self.pick(line);
        }
        let (table, ply) = (self.screen.table(), self.state.ply);
        match word.to_ascii_lowercase().as_str() {
            "" | "wait" if self.may_pass && self.picker.chosen().is_empty() => {
                return Ok(self.act(Some(Request::GoOn { until_needed: !word.is_empty() })));
            }
            "" | "wait" => guide::print_menu(&self.picker)?,
            "help" | "?" => output::print(
                [HELP, if table.game().has_deals() { HELP_WITH_DEALS } else { "" }].concat(),
            )?,
            "moves" => guide::print_moves(table, self.seat(), rest)?,
            "rules" => print_rules(table.game().info())?,
            "board" | "show" if rest.is_empty() => self.show()?,
            "board" | "show" => self.show_earlier(rest)?,
            "deals" | "promises" => deals::print_ledger(&self.state)?,
            "hint" => self.hint()?,
            "threats" => {
                if let Some(Reply::Threats(search)) = self.screen.ask(Request::Threats { ply }) {
                    output::print(output::wrap(&search.run(&Stop::new()).words, "  "))?;
                }
            }
            "save" => self.save(rest)?,
            "share" => self.share(rest)?,
            "back" => self.take_back(1)?,
            "cancel" => self.take_back(usize::MAX)?,
            "as" => match table.seat(rest) {
                Ok(seat) => return self.act_as(seat),
                Err(refusal) => output::note(format_args!("Refused: {refusal}.")),
            },
            "undo" => return self.go_back_or_forth(Request::Undo { ply }),
            "redo" => return self.go_back_or_forth(Request::Redo { ply }),
            preference @ ("warnings" | "autopass") => return self.prefer(preference, rest),
            "quit" | "exit" | "q" => return Ok(Flow::Quit),
            "resign" => return Ok(self.act(Some(Request::Resign))),
            "say" => return Ok(self.act(Some(Request::Say { text: rest.to_owned() }))),
            "accept" | "yes" => return Ok(self.act(deals::answer_offer(&self.state, rest, true))),
            "decline" | "no" => return Ok(self.act(deals::answer_offer(&self.state, rest, false))),
            "offer" => {
                return deals::choose_offer(self.screen, &self.state, rest).map(|it| self.act(it));
            }
            _ => return self.typed_move(line),
        }
        Ok(Flow::Stay)
    }

    fn act(&mut self, request: Option<Request>) -> Flow {
        request.and_then(|request| self.screen.ask(request)).map_or(Flow::Stay, |_| Flow::Done)
    }

    fn pick(&mut self, line: &str) -> Result<Flow> {
        guide::follow(&mut self.picker, line)?;
        let Some(mv) = self.picker.completed() else { return Ok(Flow::Stay) };
        let text = self.screen.table().game().move_text(mv)?;
        match self.screen.ask(Request::Preview { ply: self.state.ply, text }) {
            Some(Reply::Preview(proposal)) => self.play(*proposal),
            _ => Ok(Flow::Stay),
        }
    }

    fn typed_move(&mut self, text: &str) -> Result<Flow> {
        let request = Request::Preview { ply: self.state.ply, text: text.to_owned() };
        let cause = match self.screen.handle(request) {
            Ok(Reply::Preview(proposal)) => return self.play(*proposal),
            Ok(_) => return Ok(Flow::Stay),
            Err(cause) => cause,
        };
        let is_place = self.state.view.places().any(|place| place.id.eq_ignore_ascii_case(text));
        match self.screen.table().read_move_for(self.seat().into(), text) {
            Err(MoveError::Unreadable(_)) if is_place || !self.picker.chosen().is_empty() => {
                return self.pick(text);
            }
            Err(MoveError::Unreadable(_)) => {
                output::note(format_args!("Refused: {cause}. Type `help` for help."));
            }
            _ => output::note(format_args!("Refused {}: {cause}.", quote(text))),
        }
        Ok(Flow::Stay)
    }

    /// Makes the move, unless the person thinks better of it after a warning.
    fn play(&mut self, proposal: ProposedMove) -> Result<Flow> {
        let warnings = &proposal.preview.warnings;
        warnings.iter().try_for_each(|warning| output::print(styled(BOLD, &warning.words)))?;
        if warnings.is_empty() || self.screen.console.confirm("Play it all the same")? {
            return Ok(self.act(Some(Request::typed_move(self.state.ply, proposal.text))));
        }
        self.take_back(usize::MAX).map(|()| Flow::Stay)
    }

    fn take_back(&mut self, picks: usize) -> Result<()> {
        for _ in 0..picks.min(self.picker.chosen().len()) {
            guide::step_back(&mut self.picker);
        }
        guide::print_menu(&self.picker)
    }

    fn show_earlier(&mut self, number: &str) -> Result<()> {
        let Ok(moves) = number.parse() else {
            return output::print(format_args!("Give a number from 0 to {}.", self.state.moves));
        };
        let Some(Reply::Position(position)) = self.screen.ask(Request::Position { moves }) else {
            return Ok(());
        };
        output::print_view(&position.view)?;
        let last = position.last_move.map(|it| it.words).unwrap_or_default();
        let words = format!("That was after move {moves} of {}. {last}", self.state.moves);
        output::print(output::wrap(words.trim_end(), ""))
    }

    fn hint(&mut self) -> Result<()> {
        match self.screen.handle(Request::Hint { ply: self.state.ply }) {
            Ok(Reply::Hint(search)) => {
                let ProposedMove { text, preview, .. } = search.run(&Stop::new())?;
                let words = format!("Try {}: {}", styled(BOLD, text), preview.description.words);
                output::print(output::wrap(&words, "  "))
            }
            Ok(_) => Ok(()),
            Err(cause) => output::print(capitalize(&format!("{cause}."))),
        }
    }

    fn go_back_or_forth(&mut self, request: Request) -> Result<Flow> {
        let is_undo = matches!(request, Request::Undo { .. });
        if self.screen.ask(request).is_none() {
            return Ok(Flow::Stay);
        }
        if let Some(request) = self.screen.state().take_back.request {
            let others = self
                .screen
                .table()
                .game()
                .info()
                .seat_names(request.waiting_for.into_iter().collect());
            let question = format!("{} {}: do you agree", request.words, capitalize(&others));
            let accept = self.screen.console.confirm(&question)?;
            self.screen.handle(Request::Consent { request: request.number, accept })?;
            if !accept {
                return Ok(Flow::Stay);
            }
        }
        if is_undo {
            self.screen.save_silently();
            let moves = self.state.moves - self.screen.table().ply();
            let is_marked = self.screen.table().is_played_with_take_backs();
            let mark = if is_marked { " The game counts as played with take-backs." } else { "" };
            output::print(format_args!(
                "Took back {moves} move{}.{mark}",
                if moves == 1 { "" } else { "s" }
            ))?;
        }
        Ok(Flow::Done)
    }

    fn prefer(&mut self, preference: &str, setting: &str) -> Result<Flow> {
        let on = match setting.to_ascii_lowercase().as_str() {
            "on" | "yes" | "" => true,
            "off" | "no" => false,
            _ => {
                return output::print(format_args!(
                    "Type `{preference} on` or `{preference} off`."
                ))
                .map(|()| Flow::Stay);
            }
        };
        let is_warnings = preference == "warnings";
        let (warn_of_wins, pass_by_itself) =
            (is_warnings.then_some(on), (!is_warnings).then_some(on));
        output::print(format_args!(
            "{} {}.",
            capitalize(preference),
            if on { "on" } else { "off" }
        ))?;
        Ok(self.act(Some(Request::Prefer { warn_of_wins, pass_by_itself })))
    }

    fn share(&self, file: &str) -> Result<()> {
        if file.is_empty() {
            return output::print("Name a file: `share FILE`.");
        }
        let path = typed_path(file);
        let write = || -> Result<()> {
            Ok(Autosave::write_to_send(&self.screen.session.public_record()?, &path)?)
        };
        match write() {
            Ok(()) => output::print(format_args!("The record to send is in {}", path.display()))?,
            Err(cause) => output::note(format_args!("Refused: {cause}.")),
        }
        Ok(())
    }

    fn save(&mut self, file: &str) -> Result<()> {
        let Screen { session, autosave, console, .. } = &mut *self.screen;
        let path = match autosave.path().filter(|_| !autosave.is_failing()) {
            _ if !file.is_empty() => typed_path(file),
            Some(own) => {
                return output::print(format_args!(
                    "Saved in {}",
                    plain_text(&own.to_string_lossy())
                ));
            }
            None => return output::print("The game is not saved. Name a file: `save FILE`."),
        };
        let mut saved = autosave.save_copy(session.table(), &path, Overwrite::Refuse);
        if let Err(exists @ SaveError::Exists(_)) = &saved {
            if !console.ask_yes_or_no(&format!("{exists}. Replace it"))? {
                return output::print("Left as it was.");
            }
            saved = autosave.save_copy(session.table(), &path, Overwrite::Replace);
        }
        match saved {
            Ok(()) => output::print(format_args!("Saved in {}", path.display()))?,
            Err(error) => output::note(capitalize(&error.to_string())),
        }
        Ok(())
    }
}
