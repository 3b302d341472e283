//! The table's commands, and the dialogs that they open.

use super::Play;
use super::draft::Draft;
use crate::binding::Binding;
use crate::command::Command;
use crate::dialog::Dialog;
use crate::input::{Hits, turned};
use crate::job::Job;
use crate::screen::Flow;
use game_core::{Seat, Seats, capitalize};
use game_session::{Coach, DealsState, Refusal, Reply, Request, SCREEN, Session};
use game_table::{Action, Autosave, Overwrite, SaveError};

const LONGEST_PATH: usize = 4096;

/// What the answer to a dialog asks for.
pub(super) enum DialogAnswer {
    Nothing,
    Act(Request),
    OfferTo(Seat),
    Save(String, Overwrite),
    Share(String),
    Leave(Command),
}

impl Play {
    fn next_game(&mut self, command: Command) -> Result<Session, Refusal> {
        if command == Command::NextLevel {
            self.session.handle(SCREEN, Request::NextLevel, self.now)?;
        }
        self.session.rematch(game_table::fresh_seed())
    }

    /// The commands that this table has, those that matter most first.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        if let Some(errand) = &self.errand {
            return errand.keys.clone();
        }
        let mut bindings = vec![
            Binding::letter('?', "help", Command::Help),
            Binding::control('n', "hint", Command::Hint),
            Binding::control('e', "threats", Command::Threats),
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
        bindings.extend([
            Binding::letter('<', "earlier", Command::Previous),
            Binding::letter('>', "later", Command::Next),
            Binding::control('w', "warnings", Command::Warnings),
            Binding::control('f', "autopass", Command::AutoPass),
            Binding::control('x', "share", Command::Share),
        ]);
        bindings
    }

    pub(super) fn obey(&mut self, command: Command, hits: &Hits) -> Flow {
        self.typing.text.clear();
        if let Some(errand) = &mut self.errand
            && !matches!(command, Command::Confirm | Command::Back)
        {
            errand.asked = Some(command);
            return Flow::Stay;
        }
        let ply = self.state.ply;
        match command {
            Command::Help => self.dialog = Some(Dialog::page("Help", include_str!("help.md"))),
            Command::Rules => {
                self.dialog = Some(Dialog::rules_in_force(
                    self.table().game().info(),
                    &self.state.options_in_force,
                ))
            }
            Command::Deals => {
                self.dialog =
                    self.state.deals.as_ref().map(|it| Dialog::page("Deals", deals_page(self, it)));
            }
            Command::Hint => {
                if let Some(Reply::Hint(search)) = self.ask(Request::Hint { ply }, hits) {
                    self.earlier = None;
                    self.hint = Some(Job::start(move |stop| search.run(stop)));
                }
            }
            Command::Threats => {
                if let Some(Reply::Threats(search)) = self.ask(Request::Threats { ply }, hits) {
                    self.earlier = None;
                    self.looking_for_threats = Some(Job::start(move |stop| search.run(stop)));
                }
            }
            Command::Undo => self.go_back_or_forth(Request::Undo { ply }, hits),
            Command::Redo => self.go_back_or_forth(Request::Redo { ply }, hits),
            Command::Consent(accept) => {
                if let Some(request) = self.state.take_back.request.as_ref().map(|it| it.number) {
                    self.go_back_or_forth(Request::Consent { request, accept }, hits);
                }
            }
            Command::Previous | Command::Next => self.step(command == Command::Previous, hits),
            Command::Warnings | Command::AutoPass => self.switch(command, hits),
            Command::Save => self.ask_file(),
            Command::Share => self.ask_file_to_send(),
            Command::Resign | Command::Talk | Command::Offer => self.speak(command),
            Command::Pause => self.paused = !self.paused,
            Command::GoOn => drop(self.ask(Request::GoOn { until_needed: false }, hits)),
            Command::Seat => self.change_seat(hits),
            Command::Back => self.take_back(hits),
            Command::Confirm => self.confirm(hits),
            Command::Accept(offer) => self.act(Request::Answer { offer, accept: true }, hits),
            Command::Decline(offer) => self.act(Request::Answer { offer, accept: false }, hits),
            _ if self.saver.is_failing() => {
                let items = vec![
                    ("Stay".to_owned(), DialogAnswer::Nothing),
                    ("Leave all the same".to_owned(), DialogAnswer::Leave(command)),
                ];
                let text = "The latest moves are not saved. Ctrl-S saves them elsewhere.";
                self.dialog = Some(Dialog::choice("Leave?", text, items));
            }
            _ => return self.leave(command),
        }
        Flow::Stay
    }

    pub(super) fn carry_out(&mut self, choice: DialogAnswer, hits: &Hits) -> Flow {
        match choice {
            DialogAnswer::Nothing => {}
            DialogAnswer::Act(request) => self.act(request, hits),
            DialogAnswer::OfferTo(to) => self.ask_terms(to),
            DialogAnswer::Save(file, overwrite) => self.save_copy(file, overwrite),
            DialogAnswer::Share(file) => self.share(&file),
            DialogAnswer::Leave(command) => return self.leave(command),
        }
        Flow::Stay
    }

    fn leave(&mut self, command: Command) -> Flow {
        match command {
            Command::Games => Flow::Lobby,
            Command::Review => {
                let file = self.saver.path().map(std::path::Path::to_owned);
                Flow::study(Coach::review(self.table().clone(), None), file, &mut self.dialog)
            }
            Command::Again | Command::NextLevel => match self.next_game(command) {
                Ok(next) => Flow::Rematch(Box::new(next)),
                Err(refusal) => {
                    self.refuse(refusal);
                    Flow::Stay
                }
            },
            _ => Flow::Quit,
        }
    }

    fn confirm(&mut self, hits: &Hits) {
        if self.state.hand_over.is_some() {
            self.ask(Request::Reveal, hits);
        } else if let Some(draft) = self.draft.take_if(|draft| draft.preview().is_some()) {
            let request = match draft {
                Draft::Picking(picking) => Request::picked_move(self.state.ply, picking.ids()),
                Draft::Typed(whole) | Draft::Hinted(whole) => {
                    Request::typed_move(self.state.ply, whole.text)
                }
            };
            self.act(request, hits);
        }
    }

    fn go_back_or_forth(&mut self, request: Request, hits: &Hits) {
        let (ply, moves) = (self.state.ply, self.state.moves);
        if self.is_building() {
            self.pick(Vec::new(), None, hits);
        }
        self.ask(request, hits);
        self.settle_focus(hits);
        // Or the bots would at once move on from where the person wanted to be.
        let went_back = self.state.ply != ply && self.state.moves <= moves;
        self.paused |= went_back && !self.is_awaited() && self.offer_to_answer().is_none();
    }

    fn switch(&mut self, preference: Command, hits: &Hits) {
        let now = self.state.preferences;
        let warn_of_wins = (preference == Command::Warnings).then_some(!now.warn_of_wins);
        let pass_by_itself = (preference == Command::AutoPass).then_some(!now.pass_by_itself);
        self.ask(Request::Prefer { warn_of_wins, pass_by_itself }, hits);
        let notice = match (warn_of_wins, pass_by_itself) {
            (Some(true), _) => "You are now warned of a move that lets a rival win at once.",
            (Some(false), _) => "You are no longer warned of a move that lets a rival win at once.",
            (_, Some(true)) => "A pass that is your only move is now made for you.",
            _ => "You now make every pass yourself.",
        };
        self.notice = Some(notice.to_owned());
    }

    fn change_seat(&mut self, hits: &Hits) {
        let people: Vec<Seat> = self.table().people().iter().collect();
        let index = people.iter().position(|&seat| Some(seat) == self.state.you.seat);
        if let Some(next) = people.get(index.map_or(0, |index| turned(index, 1, people.len()))) {
            self.ask(Request::ActAs { seat: next.index() }, hits);
        }
    }

    /// Opens the dialog for something that a seat says to the table.
    fn speak(&mut self, command: Command) {
        if command != Command::Talk && self.state.outcome.is_some() {
            return self.refuse("the game is over");
        }
        let Some(seat) = self.state.you.seat else {
            return self.refuse("no person has the keyboard now");
        };
        let name = capitalize(self.name(seat));
        self.dialog = Some(match command {
            Command::Talk => {
                let text = format!("{name}, what do you say to the table?");
                let say = |text| DialogAnswer::Act(Request::Say { text });
                Dialog::entry("Talk", text, (String::new(), Action::LONGEST_TALK), say)
            }
            Command::Resign => {
                let items = vec![
                    ("Play on".to_owned(), DialogAnswer::Nothing),
                    ("Resign".to_owned(), DialogAnswer::Act(Request::Resign)),
                ];
                Dialog::choice("Resign?", format!("{name}, do you give up this game?"), items)
            }
            _ => {
                let offers = self.state.deals.iter().flat_map(|deals| &deals.possible);
                let partners: Seats = offers.map(|offer| offer.to).collect();
                if partners.is_empty() {
                    return self.refuse("there is nothing that you can offer now");
                }
                let item = |to| (capitalize(self.name(to)), DialogAnswer::OfferTo(to));
                let text = format!("{name}, to whom? Nothing holds anyone to a deal.");
                Dialog::choice("Offer a deal", text, partners.iter().map(item).collect())
            }
        });
    }

    fn ask_terms(&mut self, to: Seat) {
        let offers = self.state.deals.iter().flat_map(|deals| &deals.possible);
        let items = offers.filter(|offer| offer.to == to).map(|offer| {
            let request = Request::Offer { to: to.index(), terms: offer.terms.clone() };
            (offer.words.clone(), DialogAnswer::Act(request))
        });
        let title = format!("Offer {} a deal", self.name(to));
        self.dialog = Some(Dialog::choice(&title, "", items.collect()));
    }

    fn ask_file(&mut self) {
        let kept = match self.saver.path().filter(|_| !self.saver.is_failing()) {
            Some(path) => format!("The game saves itself in {}.\n", path.display()),
            None => String::new(),
        };
        let name = format!("{}.txt", self.table().game().info().name);
        let answer = |file| DialogAnswer::Save(file, Overwrite::Refuse);
        let text = match self.state.outcome {
            Some(_) => kept + "Save a copy as:",
            None => kept + "A copy has every secret; Ctrl-X writes one to send. Save yours as:",
        };
        self.dialog = Some(Dialog::entry("Save", text, (name, LONGEST_PATH), answer));
    }

    fn ask_file_to_send(&mut self) {
        if let Err(refusal) = self.session.public_record() {
            return self.refuse(refusal);
        }
        let name = (format!("{}-to-send.txt", self.table().game().info().name), LONGEST_PATH);
        let text = "This record has only what a spectator may see. Write it to:";
        self.dialog = Some(Dialog::entry("Share", text, name, DialogAnswer::Share));
    }

    fn share(&mut self, file: &str) {
        let path = game_table::typed_path(file);
        let record = self.session.public_record().map_err(|refusal| refusal.to_string());
        match record.and_then(|it| Autosave::write_to_send(&it, &path).map_err(|it| it.to_string()))
        {
            Ok(()) => self.notice = Some(format!("The record to send is in {}.", path.display())),
            Err(refusal) => {
                self.dialog =
                    Some(Dialog::message("Not saved", capitalize(&format!("{refusal}."))));
            }
        }
    }

    fn save_copy(&mut self, file: String, overwrite: Overwrite) {
        let path = game_table::typed_path(&file);
        match self.saver.save_copy(self.session.table(), &path, overwrite) {
            Ok(()) => self.notice = Some(format!("Saved in {}.", path.display())),
            Err(exists @ SaveError::Exists(_)) => {
                let items = vec![
                    ("Keep it".to_owned(), DialogAnswer::Nothing),
                    ("Replace it".to_owned(), DialogAnswer::Save(file, Overwrite::Replace)),
                ];
                self.dialog = Some(Dialog::choice("Save", format!("{exists}."), items));
            }
            Err(error) => {
                self.dialog = Some(Dialog::message("Not saved", capitalize(&format!("{error}."))));
            }
        }
    }
}

fn deals_page(play: &Play, deals: &DealsState) -> String {
    let lines = deals.promises.iter().map(|promise| {
        let by = capitalize(play.name(promise.by));
        format!("- `{}` {by} promised {}.\n", promise.standing, promise.words)
    });
    match deals.promises[..] {
        [] => "Nobody has promised anything yet. `^O` offers a deal.".to_owned(),
        _ => lines.collect(),
    }
}
