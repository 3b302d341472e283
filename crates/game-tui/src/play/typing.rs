//! Typing picks, whole moves and commands, with completion.

use super::Play;
use crate::app::Flow;
use crate::command::Command;
use crate::input::{Hits, Input, Target};
use crate::text::append;
use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc, Tab};
use game_core::{Actor, quote};
use std::cell::OnceCell;

const LONGEST_WORD: usize = 200;

#[derive(Default)]
pub(super) struct Typing {
    pub(super) text: String,
    /// The texts of the seat's legal moves, shortest first. They can be tens of thousands.
    moves: OnceCell<Vec<String>>,
}

impl Typing {
    pub(super) fn forget_moves(&mut self) {
        self.moves.take();
    }
}

fn begins_with(word: &str, start: &str) -> bool {
    word.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
}

impl Play {
    pub(super) fn takes_as_text(&self, input: &Input) -> bool {
        match input {
            Input::Key(Char(' ') | Backspace | Enter | Esc | Tab) => !self.typing.text.is_empty(),
            Input::Key(Char(_)) | Input::Paste(_) => true,
            _ => false,
        }
    }

    pub(super) fn type_in(&mut self, input: &Input, hits: &Hits) -> Flow {
        match input {
            Input::Key(Enter | Char(' ')) => {
                let word = self.sole_completion().unwrap_or_else(|| self.typing.text.clone());
                self.typing.text.clear();
                return self.enter(word.trim(), hits);
            }
            Input::Key(Char(letter)) => {
                append(&mut self.typing.text, &letter.to_string(), LONGEST_WORD);
            }
            Input::Paste(text) => append(&mut self.typing.text, text, LONGEST_WORD),
            Input::Key(Backspace) => drop(self.typing.text.pop()),
            Input::Key(Esc) => self.typing.text.clear(),
            _ => self.complete(),
        }
        Flow::Stay
    }

    /// The picks and commands that begin as the text does, or else the moves that do.
    pub(super) fn completions(&self) -> Vec<&str> {
        let fits = |word: &&str| begins_with(word, &self.typing.text);
        let picks = self.draft.iter().flat_map(|draft| draft.picks()).map(|pick| pick.id.as_str());
        let commands = self.command_words().into_iter().map(|(word, _)| word);
        let words: Vec<&str> = picks.chain(commands).filter(fits).collect();
        if words.is_empty() {
            self.move_texts().iter().map(String::as_str).filter(fits).collect()
        } else {
            words
        }
    }

    fn command_words(&self) -> Vec<(&'static str, Command)> {
        let answers =
            |offer| [("accept", Command::Accept(offer)), ("decline", Command::Decline(offer))];
        let bound = self.bindings().into_iter().map(|bound| (bound.word, bound.command));
        self.offer_to_answer().into_iter().flat_map(answers).chain(bound).collect()
    }

    fn move_texts(&self) -> &[String] {
        self.typing.moves.get_or_init(|| {
            let game = self.table().game();
            let seat = self.seat.filter(|_| self.draft.is_some());
            let moves = seat.map(|seat| game.legal_moves_of(seat)).unwrap_or_default();
            let text = |mv| game.move_text_for(mv, self.viewer()).ok();
            let mut texts: Vec<String> = moves.iter().filter_map(text).collect();
            texts.sort_by_key(String::len);
            texts
        })
    }

    /// The one word that the text can become, unless it names a place as it is.
    fn sole_completion(&self) -> Option<String> {
        match self.completions()[..] {
            [word] if self.place_named(&self.typing.text).is_none() => Some(word.to_owned()),
            _ => None,
        }
    }

    fn place_named(&self, word: &str) -> Option<String> {
        let place = self.view.places().find(|place| place.id.eq_ignore_ascii_case(word));
        place.map(|place| place.id.clone())
    }

    /// Types all that the completions have in common, or the first if that adds nothing.
    fn complete(&mut self) {
        let completions = self.completions();
        let Some(first) = completions.first() else { return };
        let starts =
            first.char_indices().map(|(index, letter)| &first[..index + letter.len_utf8()]);
        let shared = starts.rev().find(|start| completions.iter().all(|it| begins_with(it, start)));
        let longer = shared.filter(|shared| shared.len() > self.typing.text.len());
        self.typing.text = longer.unwrap_or(first).to_owned();
    }

    fn enter(&mut self, word: &str, hits: &Hits) -> Flow {
        let place = self.place_named(word).map(Target::Place);
        if self.draft.as_mut().is_some_and(|draft| draft.pick_word(word)) {
            self.anchor = place.or(self.anchor.take());
            self.focus = None;
            self.settle_focus(hits);
        } else if let Some((_, command)) =
            self.command_words().into_iter().find(|(own, _)| own.eq_ignore_ascii_case(word))
        {
            return self.obey(command, hits);
        } else if let Err(cause) = self.propose_move(word, hits) {
            match place {
                Some(_) if self.draft.is_some() => {
                    self.refuse(format!("you cannot pick {} now", quote(word)))
                }
                _ => self.refuse(cause),
            }
        }
        Flow::Stay
    }

    fn propose_move(&mut self, text: &str, hits: &Hits) -> Result<(), String> {
        let table = self.session.table();
        if self.draft.is_none() && table.outcome().is_none() {
            return Err("it is not your move".to_owned());
        }
        let own = self.seat.filter(|_| table.people_keep_secrets());
        let seats = own.map_or(table.people(), Into::into);
        let mv = table.read_move_for(seats, text).map_err(|error| error.to_string())?;
        let mover = table.game().actor(&mv).ok().and_then(Actor::seat);
        if mover != self.seat {
            self.sit(mover, hits);
        }
        if let Some(draft) = &mut self.draft {
            draft.propose(self.session.table().game(), mv, false);
        }
        self.settle_focus(hits);
        Ok(())
    }
}
