//! What the table shows and asks at each moment.

use super::Play;
use super::draft::{Draft, Proposal};
use crate::board::{Marks, contents};
use crate::canvas::Canvas;
use crate::command::{Binding, Command};
use crate::input::Target;
use crate::scene::{Button, Footer, Prompt, Scene};
use game_core::{Seat, capitalize};

/// More than fill a line.
const COMPLETIONS_SHOWN: usize = 60;
const FIRST_STEPS: &str = "Click, use the arrows and Enter, or type. ? is help.";

impl Play {
    pub(super) fn show(&mut self, canvas: &mut Canvas) {
        let preview = self.proposal().map(|proposal| &proposal.preview);
        let view = preview.and_then(|preview| preview.after.as_ref()).unwrap_or(&self.view);
        let last_move = self.table().last_move(self.viewer());
        let described = preview.map(|preview| &preview.description).or(last_move.as_ref());
        let mut marks = described.map(|it| Marks::of_move(it, view)).unwrap_or_default();
        if let Some(draft) = self.draft.as_ref().filter(|_| preview.is_none()) {
            draft.mark(&mut marks, view);
        }
        if let Some(Target::Place(place)) = &self.focus {
            marks.cursor = Some(place.clone());
        }
        let banner = match preview {
            Some(_) => Some("Preview".to_owned()),
            None if self.session.is_unsaved() => Some(format!("Not saved! {}", view.status)),
            None => self.bots.paused.then(|| format!("Paused. {}", view.status)),
        };
        let scene = Scene {
            table: self.session.table(),
            viewer: self.viewer(),
            view,
            marks,
            banner,
            person: if self.table().people().len() == 1 { "you" } else { "human" },
            prompt: self.prompt(),
            focus: self.focus.as_ref(),
            keys: &self.keys_shown(canvas.area().width),
        };
        let mut scroll = self.scroll;
        scene.draw(canvas, &mut scroll);
        self.scroll = scroll;
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(canvas);
        }
    }

    /// Games of two seats keep to one row of keys. The help page has the rest.
    fn keys_shown(&self, columns: u16) -> Vec<Binding> {
        let mut keys = self.bindings();
        if self.view.seats.len() <= 2 && !self.table().game().has_deals() {
            keys.retain(|bound| match bound.command {
                Command::Talk | Command::Seat => false,
                Command::Games => columns >= 90,
                Command::Pause => columns >= 100,
                _ => true,
            });
        }
        keys
    }

    pub(super) fn proposal(&self) -> Option<&Proposal> {
        self.draft.as_ref()?.proposal.as_ref()
    }

    pub(super) fn is_building(&self) -> bool {
        self.draft.as_ref().is_some_and(Draft::is_begun)
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        if self.table().outcome().is_some() {
            return vec![
                Button::command("Replay it", Command::Replay),
                Button::command("Play again", Command::Again),
                Button::command("Other games", Command::Games),
                Button::command("Quit", Command::Quit),
            ];
        }
        if let Some(seat) = self.handing_over() {
            return vec![Button::command(
                format!("Show the view of {}", self.name(seat)),
                Command::Confirm,
            )];
        }
        let mut buttons = Vec::new();
        if self.proposal().is_some() {
            buttons.push(Button::command("Confirm (Enter)", Command::Confirm));
        } else if let Some(offer) = self.offer_to_answer().filter(|_| !self.is_building()) {
            buttons.push(Button::command("Accept", Command::Accept(offer)));
            buttons.push(Button::command("Decline", Command::Decline(offer)));
        } else if !self.is_building()
            && self.bots_go_next()
            && (self.draft.is_some() || self.bots.paused)
        {
            buttons.push(Button::command("Go on", Command::GoOn));
        }
        buttons.extend(self.draft.iter().flat_map(|draft| draft.buttons(&self.view)));
        if self.is_building() {
            buttons.push(Button::command("Back (Esc)", Command::Back));
        }
        buttons
    }

    fn bots_go_next(&self) -> bool {
        (self.table().awaited() & self.table().people()).is_empty()
    }

    fn name(&self, seat: Seat) -> &'static str {
        self.table().game().seat_name(seat)
    }

    fn prompt(&self) -> Prompt {
        let offer = self.offer_to_answer().filter(|_| !self.is_building());
        let aside = offer.map(|offer| {
            let (from, to) = (capitalize(self.name(offer.from)), self.name(offer.to));
            format!("{from} to {to}: “{}”", self.table().game().offer_words(offer))
        });
        let question = match &aside {
            Some(_) if !self.is_awaited() => {
                "The game waits for your answer: click it, or use Tab and Enter.".to_owned()
            }
            _ => self.question(),
        };
        let aside = aside.unwrap_or_default();
        Prompt { aside, question, buttons: self.buttons(), footer: self.footer() }
    }

    fn question(&self) -> String {
        let table = self.table();
        if table.outcome().is_some() {
            return self.view.status.clone();
        }
        if let Some(seat) = self.handing_over() {
            return format!(
                "Pass the keyboard to {}, who presses Enter twice. Others, look away.",
                self.name(seat)
            );
        }
        if let Some(hint) = &self.hint {
            return format!("Looking for a hint{}", hint.dots());
        }
        if let Some(Proposal { preview, is_hint, .. }) = self.proposal() {
            return format!(
                "{}{}",
                if *is_hint { "Hint: " } else { "" },
                preview.description.words
            );
        }
        let whom = match self.seat.filter(|_| table.people().len() > 1) {
            Some(seat) => format!("{}: ", capitalize(self.name(seat))),
            None => String::new(),
        };
        match &self.draft {
            Some(draft) if self.is_awaited() || draft.is_begun() => whom + draft.question(),
            Some(_) => format!("{whom}You may act out of turn. {}", self.waiting()),
            None => self.waiting(),
        }
    }

    fn waiting(&self) -> String {
        let awaited = self.table().game().info().seat_names(self.table().awaited());
        if self.bots.paused {
            "Paused; Ctrl-P goes on.".to_owned()
        } else if awaited.is_empty() {
            String::new()
        } else {
            format!("Waiting for {awaited}{}", self.bots.thinking().unwrap_or("."))
        }
    }

    fn footer(&self) -> Footer {
        if !self.typing.text.is_empty() {
            let completions = self.completions().into_iter().take(COMPLETIONS_SHOWN);
            let completions = completions.map(str::to_owned).collect();
            return Footer::Typing { typed: self.typing.text.clone(), completions };
        }
        if let Some(notice) = &self.notice {
            return Footer::Notice(notice.clone());
        }
        let people = self.table().people();
        let is_new = || {
            let mut actors = self.table().events().iter().filter_map(|event| event.actor().seat());
            !actors.any(|seat| people.contains(seat))
        };
        let remark = self.remark().unwrap_or_default();
        if self.is_awaited() && self.draft.is_some() && !self.is_building() && is_new() {
            return Footer::Remark(format!("{remark}  {FIRST_STEPS}").trim().to_owned());
        }
        Footer::Remark(remark)
    }

    /// What is under the cursor, and what picking it does.
    fn remark(&self) -> Option<String> {
        let Some(Target::Place(id)) = &self.focus else { return None };
        let after = self.proposal().and_then(|proposal| proposal.preview.after.as_ref());
        let place = after.unwrap_or(&self.view).place(id)?;
        let picks = self.draft.iter().flat_map(|draft| draft.picks_at(id));
        let labels = picks.filter(|pick| pick.label != *id).map(|pick| capitalize(&pick.label));
        let labels: Vec<String> = labels.collect();
        Some(match labels[..] {
            [] if place.tokens.len() < 2 => format!("▸ {id}"),
            [] => format!("▸ {id}: {}.", contents(place)),
            _ if place.tokens.len() > 1 && self.view.grid.is_some() => {
                format!("▸ {}. On {id}: {}.", labels.join(" / "), contents(place))
            }
            _ => format!("▸ {}.", labels.join(" / ")),
        })
    }
}
