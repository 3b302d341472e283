//! The keys of the study screen, and the dialogs that they open.

use super::Study;
use crate::binding::Binding;
use crate::command::Command;
use crate::dialog::Dialog;
use crate::screen::Flow;
use crossterm::event::KeyCode;
use game_core::{Seat, Seats, capitalize};
use game_session::{Coach, CoachRequest, ReviewState, StepTarget};
use game_table::{OutputKind, Overwrite};

const LONGEST_TEXT: usize = 1000;

/// What the answer to a dialog asks for.
pub(super) enum DialogAnswer {
    Ask(CoachRequest),
    Picture(String),
}

impl Study {
    /// While a move can be typed, letters are no commands.
    pub(super) fn keys(&self) -> Vec<Binding> {
        let is_moving = self.state.menu.is_some();
        let bind = if is_moving { Binding::control } else { Binding::letter };
        let review = self.coaching.review.as_ref();
        let looking = review.filter(|_| !is_moving);
        let hides = self.coach.session().table().game().info().hidden_information;
        let keys = [
            (looking.is_some(), Binding::key(KeyCode::Left, "back", Command::Previous)),
            (looking.is_some(), Binding::key(KeyCode::Right, "next", Command::Next)),
            (looking.is_some(), Binding::key(KeyCode::Home, "first", Command::First)),
            (looking.is_some(), Binding::key(KeyCode::End, "last", Command::Last)),
            (looking.is_some(), bind('n', "turning point", Command::TurningPoint)),
            (looking.is_some(), bind('m', "move", Command::Move)),
            (review.is_some() && is_moving, Binding::control('u', "back", Command::Previous)),
            (review.is_some() && is_moving, Binding::control('a', "seat", Command::Move)),
            (review.is_none() && is_moving, Binding::control('n', "hint", Command::Button(0))),
            (review.is_none(), bind('o', "list", Command::List)),
            (true, bind('e', "threats", Command::Threats)),
            (review.is_some(), bind('t', "note", Command::Note)),
            (review.is_some_and(|it| it.in_variation), bind('d', "delete", Command::Delete)),
            (review.is_some(), bind('p', "play on", Command::PlayOn)),
            (looking.is_some() && hides, bind('v', "view", Command::Viewer)),
            (true, bind('x', "export", Command::Export)),
            (looking.is_some() && self.has_puzzles(), bind('z', "puzzles", Command::Puzzles)),
            (true, bind('r', "rules", Command::Rules)),
            (true, bind('b', "games", Command::Games)),
            (true, bind('q', "quit", Command::Quit)),
        ];
        keys.into_iter().filter_map(|(is_there, key)| is_there.then_some(key)).collect()
    }

    pub(super) fn obey(&mut self, command: Command) -> Flow {
        let info = self.coach.session().table().game().info();
        let Ok(kind) = game_registry::find(info.name) else { return Flow::Lobby };
        match command {
            Command::Games => return Flow::Lobby,
            Command::Quit => return Flow::Quit,
            Command::Again => return Flow::Setup(kind),
            Command::Puzzles => return Flow::study(Coach::puzzles(kind), None, &mut self.dialog),
            Command::Rules => {
                self.dialog = Some(Dialog::rules_in_force(info, &self.state.options_in_force))
            }
            Command::Export => self.ask_file(),
            Command::List => self.list_exercises(),
            _ => {
                if let Some(request) = self.request_for(command) {
                    return self.ask(request);
                }
            }
        }
        Flow::Stay
    }

    /// The request that a command stands for. One that needs more opens a dialog instead.
    fn request_for(&mut self, command: Command) -> Option<CoachRequest> {
        let review = self.coaching.review.clone();
        let step = |to| CoachRequest::Step { to };
        Some(match command {
            Command::Button(index) => self.coaching.buttons.get(index)?.request.clone(),
            Command::Select(index) => CoachRequest::Select { index },
            Command::Go(node) => CoachRequest::Go { node },
            Command::Threats => CoachRequest::Threats,
            Command::First => step(StepTarget::First),
            Command::Previous => step(StepTarget::Previous),
            Command::Next => step(StepTarget::Next),
            Command::Last => step(StepTarget::Last),
            Command::TurningPoint => step(StepTarget::TurningPoint),
            Command::Delete => CoachRequest::Delete,
            Command::Line(index) => {
                let ReviewState { node, lines, .. } = review?;
                CoachRequest::Follow { node, moves: lines?.get(index)?.moves.clone() }
            }
            Command::Viewer => {
                let next = review?.viewer.map_or(0, |seat| seat.index() + 1);
                let seat = Some(next).filter(|&it| it < self.state.seats.len());
                let has_ended = self.coach.opened_game().is_some_and(|it| it.outcome().is_some());
                self.notice = Some(match seat {
                    Some(seat) => format!("What {} saw.", self.name(Seat::new(seat))),
                    None if has_ended => "Everything that any seat saw.".to_owned(),
                    None => "What a spectator saw.".to_owned(),
                });
                CoachRequest::ViewAs { seat }
            }
            Command::Move => return self.choose_mover(&review?.movers),
            Command::PlayOn => return self.ask_seat(review?.node),
            Command::Note => return self.ask_note(review?.note),
            _ => return None,
        })
    }

    pub(super) fn carry_out(&mut self, answer: DialogAnswer) -> Flow {
        match answer {
            DialogAnswer::Ask(request) => return self.ask(request),
            DialogAnswer::Picture(file) => {
                self.notice = Some(self.save_picture(&file).unwrap_or_else(|it| it))
            }
        }
        Flow::Stay
    }

    fn name(&self, seat: Seat) -> &'static str {
        self.coach.session().table().game().seat_name(seat)
    }

    fn choose_mover(&mut self, movers: &[Seat]) -> Option<CoachRequest> {
        let request = |seat: Seat| CoachRequest::MoveFor { seat: Some(seat.index()) };
        match movers {
            [] => self.notice = Some("The game has ended here. Step back first.".to_owned()),
            [only] => return Some(request(*only)),
            _ => {
                let item = |&seat| (capitalize(self.name(seat)), DialogAnswer::Ask(request(seat)));
                self.dialog =
                    Some(Dialog::choice("Move for", "", movers.iter().map(item).collect()));
            }
        }
        None
    }

    fn ask_seat(&mut self, node: usize) -> Option<CoachRequest> {
        let (awaited, all) =
            (self.coach.session().table().awaited(), Seats::first_n(self.state.seats.len()));
        if awaited.is_empty() {
            return Some(CoachRequest::PlayOn { node, seat: None });
        }
        let answer = |seat| DialogAnswer::Ask(CoachRequest::PlayOn { node, seat });
        let item = |seat: Seat| (format!("Play {}", self.name(seat)), answer(Some(seat.index())));
        let mut items: Vec<_> = awaited.iter().chain((all - awaited).iter()).map(item).collect();
        if self.state.seats.iter().filter(|seat| seat.player == "human").count() > 1 {
            items.push(("Keep the same players".to_owned(), answer(None)));
        }
        let text = "The new game gets its own file. This record stays as it is.";
        self.dialog = Some(Dialog::choice("Play on", text, items));
        None
    }

    fn ask_note(&mut self, note: Option<String>) -> Option<CoachRequest> {
        let Some(note) = note else { return Some(CoachRequest::Note { text: String::new() }) };
        let answer = |text: String| {
            DialogAnswer::Ask(CoachRequest::Note {
                text: if text == "-" { String::new() } else { text },
            })
        };
        let text = "It is kept in the record, after this move. A lone - removes it.";
        self.dialog = Some(Dialog::entry("Note", text, (note, LONGEST_TEXT), answer));
        None
    }

    fn list_exercises(&mut self) {
        let items = self.coaching.exercises.iter().enumerate().map(|(index, it)| {
            let label = format!("{}. {}{}", index + 1, it.title, if it.solved { " ✓" } else { "" });
            (label, DialogAnswer::Ask(CoachRequest::Select { index }))
        });
        self.dialog = Some(Dialog::choice("Go to", "", items.collect()));
    }

    fn ask_file(&mut self) {
        let text = format!("The position as text:\n{}", self.coaching.position);
        let name = (format!("{}.svg", self.state.game), LONGEST_TEXT);
        self.dialog = Some(match self.draw_svg {
            Some(_) => Dialog::entry(
                "Export",
                text + "\n\nSave its picture as:",
                name,
                DialogAnswer::Picture,
            ),
            None => Dialog::message("Export", text),
        });
    }

    fn save_picture(&self, file: &str) -> Result<String, String> {
        let path = game_table::typed_path(file);
        OutputKind::PICTURE.check_name(&path).map_err(|error| format!("Not saved: {error}."))?;
        let svg = self.draw_svg.ok_or("")?(&self.state.view)?;
        match game_table::write_atomically(&path, svg.as_bytes(), Overwrite::Refuse) {
            Ok(()) => Ok(format!("Saved in {}.", path.display())),
            Err(_) if path.exists() => {
                Err(format!("Not saved: {} exists already.", path.display()))
            }
            Err(error) => Err(format!("Not saved: {error}.")),
        }
    }
}
