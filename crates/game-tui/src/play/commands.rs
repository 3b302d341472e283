//! The table's commands, and the dialogs that they open.

use super::Play;
use crate::app::Flow;
use crate::command::{Binding, Command};
use crate::dialog::Dialog;
use crate::input::{Hits, turned};
use crate::job::Job;
use game_core::{Seat, Seats, capitalize};
use game_table::{Action, Autosave, Overwrite, SaveError, Table};
use std::path::Path;

const LONGEST_PATH: usize = 4096;

/// What the answer to a dialog asks for.
pub(super) enum Request {
    Nothing,
    Act(Action),
    Say(String),
    OfferTo(Seat),
    Save(String, Overwrite),
    Leave(Command),
}

impl Play {
    /// The commands that this table has, those that matter most first.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![
            Binding::letter('?', "help", Command::Help),
            Binding::control('n', "hint", Command::Hint),
            Binding::control('u', "undo", Command::Undo),
            Binding::control('y', "redo", Command::Redo),
            Binding::control('r', "rules", Command::Rules),
            Binding::control('s', "save", Command::Save),
            Binding::control('g', "resign", Command::Resign),
            Binding::control('q', "quit", Command::Quit),
            Binding::control('b', "games", Command::Games),
            Binding::control('p', "pause", Command::Pause),
        ];
        if self.table().game().has_deals() {
            bindings.push(Binding::control('o', "offer", Command::Offer));
            bindings.push(Binding::control('d', "deals", Command::Deals));
        }
        bindings.push(Binding::control('t', "talk", Command::Talk));
        if self.table().people().len() > 1 {
            bindings.push(Binding::control('a', "seat", Command::Seat));
        }
        bindings
    }

    pub(super) fn obey(&mut self, command: Command, hits: &Hits) -> Flow {
        self.typing.text.clear();
        match command {
            Command::Help => self.dialog = Some(Dialog::page("Help", include_str!("help.md"))),
            Command::Rules => self.dialog = Some(Dialog::rules(self.table().game().info())),
            Command::Deals => self.dialog = Some(Dialog::page("Deals", deals_page(self.table()))),
            Command::Hint => self.ask_hint(),
            Command::Undo => self.undo(hits),
            Command::Redo => self.redo(hits),
            Command::Save => self.ask_file(),
            Command::Resign | Command::Talk | Command::Offer => self.speak(command),
            Command::Pause => self.bots.paused = !self.bots.paused,
            Command::GoOn => self.bots.hurry(),
            Command::Seat => self.change_seat(hits),
            Command::Back => self.take_back(hits),
            Command::Confirm => self.confirm(hits),
            Command::Accept(offer) => self.act(Action::Accept(offer), hits),
            Command::Decline(offer) => self.act(Action::Decline(offer), hits),
            _ if self.session.is_unsaved() => {
                let items = vec![
                    ("Stay".to_owned(), Request::Nothing),
                    ("Leave all the same".to_owned(), Request::Leave(command)),
                ];
                let text = "The latest moves are not saved. Ctrl-S saves them elsewhere.";
                self.dialog = Some(Dialog::choice("Leave?", text, items));
            }
            _ => return self.leave(command),
        }
        Flow::Stay
    }

    pub(super) fn grant(&mut self, request: Request, hits: &Hits) -> Flow {
        match (request, self.seat) {
            (Request::Act(action), _) => self.act(action, hits),
            (Request::Say(words), Some(seat)) => self.act(Action::Say(seat, words), hits),
            (Request::OfferTo(to), Some(seat)) => self.ask_terms(seat, to),
            (Request::Save(file, overwrite), _) => self.save_copy(file, overwrite),
            (Request::Leave(command), _) => return self.leave(command),
            _ => {}
        }
        Flow::Stay
    }

    fn leave(&mut self, command: Command) -> Flow {
        match command {
            Command::Games => Flow::Lobby,
            Command::Replay => Flow::Replay(Box::new(self.table().clone())),
            Command::Again => Flow::Play(
                Box::new(self.table().rematch(game_table::fresh_seed())),
                Autosave::new(),
            ),
            _ => Flow::Quit,
        }
    }

    fn confirm(&mut self, hits: &Hits) {
        if let Some(seat) = self.handing_over() {
            self.revealed = Some(seat);
            self.sit(Some(seat), hits);
        } else if let Some(proposal) = self.draft.as_mut().and_then(|draft| draft.proposal.take()) {
            self.act(Action::Move(proposal.mv), hits);
        }
    }

    fn ask_hint(&mut self) {
        let Some(seat) = self.seat.filter(|_| self.is_awaited() && self.draft.is_some()) else {
            return self.refuse("there is a hint only when the game waits for you");
        };
        let table = self.table().clone();
        self.hint = Some(Job::start(move |stop| Some(game_table::hint(&table, seat, stop)?.mv)));
    }

    fn undo(&mut self, hits: &Hits) {
        if !self.session.undo() {
            return self.refuse("there is nothing to undo");
        }
        self.changed(hits);
        // Or the bots would at once move on from where the person wanted to be.
        self.bots.paused |= !self.is_awaited() && self.offer_to_answer().is_none();
    }

    fn redo(&mut self, hits: &Hits) {
        match self.session.redo() {
            Ok(false) => return self.refuse("there is nothing to redo"),
            Ok(true) => {}
            Err(error) => self.refuse(error),
        }
        self.changed(hits);
    }

    fn change_seat(&mut self, hits: &Hits) {
        let people: Vec<Seat> = self.table().people().iter().collect();
        let index = people.iter().position(|&seat| Some(seat) == self.seat);
        let next = index.map_or(0, |index| turned(index, 1, people.len()));
        self.sit(people.get(next).copied(), hits);
    }

    /// Opens the dialog for something that a seat says to the table.
    fn speak(&mut self, command: Command) {
        let table = self.session.table();
        if command != Command::Talk && table.outcome().is_some() {
            return self.refuse("the game is over");
        }
        let Some(seat) = self.seat else { return self.refuse("no person has the keyboard now") };
        let name = capitalize(table.game().seat_name(seat));
        self.dialog = Some(match command {
            Command::Talk => {
                let text = format!("{name}, what do you say to the table?");
                Dialog::entry("Talk", text, (String::new(), Action::LONGEST_TALK), Request::Say)
            }
            Command::Resign => {
                let items = vec![
                    ("Play on".to_owned(), Request::Nothing),
                    ("Resign".to_owned(), Request::Act(Action::Resign(seat))),
                ];
                Dialog::choice("Resign?", format!("{name}, do you give up this game?"), items)
            }
            _ => {
                let partners: Seats = table.possible_offers(seat).iter().map(|it| it.to).collect();
                if partners.is_empty() {
                    return self.refuse("there is nothing that you can offer now");
                }
                let item = |to| (capitalize(table.game().seat_name(to)), Request::OfferTo(to));
                let text = format!("{name}, to whom? Nothing holds anyone to a deal.");
                Dialog::choice("Offer a deal", text, partners.iter().map(item).collect())
            }
        });
    }

    fn ask_terms(&mut self, from: Seat, to: Seat) {
        let game = self.table().game();
        let offers = self.table().possible_offers(from).into_iter().filter(|offer| offer.to == to);
        let item = |offer| (game.offer_words(offer), Request::Act(Action::Offer(offer)));
        let title = format!("Offer {} a deal", game.seat_name(to));
        self.dialog = Some(Dialog::choice(&title, "", offers.map(item).collect()));
    }

    fn ask_file(&mut self) {
        let kept = match self.session.path().filter(|_| !self.session.is_unsaved()) {
            Some(path) => format!("The game saves itself in {}.\n", path.display()),
            None => String::new(),
        };
        let name = format!("{}.txt", self.table().game().info().name);
        let answer = |file| Request::Save(file, Overwrite::Refuse);
        let text = kept + "Save a copy as:";
        self.dialog = Some(Dialog::entry("Save", text, (name, LONGEST_PATH), answer));
    }

    fn save_copy(&mut self, file: String, overwrite: Overwrite) {
        let home = file.trim().strip_prefix("~/").zip(std::env::home_dir());
        let path = home.map_or(Path::new(file.trim()).to_owned(), |(rest, home)| home.join(rest));
        match self.session.save_copy(&path, overwrite) {
            Ok(()) => self.notice = Some(format!("Saved in {}.", path.display())),
            Err(exists @ SaveError::Exists(_)) => {
                let items = vec![
                    ("Keep it".to_owned(), Request::Nothing),
                    ("Replace it".to_owned(), Request::Save(file, Overwrite::Replace)),
                ];
                self.dialog = Some(Dialog::choice("Save", format!("{exists}."), items));
            }
            Err(error) => {
                self.dialog = Some(Dialog::message("Not saved", capitalize(&format!("{error}."))));
            }
        }
    }
}

/// Every promise and what became of it, newest first.
fn deals_page(table: &Table) -> String {
    let game = table.game();
    let lines = table.ledger().pledges().iter().rev().map(|pledge| {
        let (promise, standing) = (pledge.promise, pledge.standing.name());
        let by = capitalize(game.seat_name(promise.by));
        format!("- `{standing}` {by} promised {}.\n", game.promise_words(promise))
    });
    match table.ledger().pledges() {
        [] => "Nobody has promised anything yet. `^O` offers a deal.".to_owned(),
        _ => lines.collect(),
    }
}
