//! What the table shows and asks at each moment.

use super::Play;
use super::draft::Draft;
use crate::binding::Binding;
use crate::board::{Marks, contents};
use crate::canvas::Canvas;
use crate::command::Command;
use crate::input::Target;
use crate::scene::{Button, Footer, Prompt, Scene};
use game_core::{Description, Seat, View, capitalize};
use game_session::Preview;

/// More than fill a line.
const COMPLETIONS_SHOWN: usize = 60;
const HOW_TO_PICK: &str = "Click, use the arrows and Enter, or type.";

impl Play {
    pub(super) fn show(&mut self, canvas: &mut Canvas) {
        let mut scroll = self.scroll;
        self.scene(canvas.area().width).draw(canvas, &mut scroll);
        self.scroll = scroll;
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(canvas);
        }
    }

    pub(crate) fn scene(&self, columns: u16) -> Scene<'_> {
        let (preview, view) = (self.preview(), self.shown_view());
        let last_move = self.earlier.as_ref().map_or(&self.state.last_move, |it| &it.last_move);
        let described = preview.map(|preview| &preview.description).or(last_move.as_ref());
        let mut marks = described.map(|it| Marks::of_move(it, view)).unwrap_or_default();
        if let Some(draft) = self.shown_draft().filter(|_| preview.is_none()) {
            draft.mark(&mut marks, view);
        }
        if let Some(threat) = self.shown_threat() {
            marks.advise(&[], &threat.transfers);
        }
        if let Some(Target::Place(place)) = &self.focus {
            marks.cursor = Some(place.clone());
        }
        let banner = match preview {
            Some(_) => Some("Preview".to_owned()),
            None if self.earlier.is_some() => Some("An earlier position".to_owned()),
            None if self.saver.is_failing() => Some(format!("Not saved! {}", view.status)),
            None => self.paused.then(|| format!("Paused. {}", view.status)),
        };
        let moves = self.earlier.as_ref().map_or(usize::MAX, |position| position.moves);
        Scene {
            table: self.session.table(),
            state: &self.state,
            story: &self.story[..self.story.partition_point(|line| line.moves <= moves)],
            view,
            marks,
            banner,
            person: if self.table().people().len() == 1 { "you" } else { "human" },
            prompt: self.prompt(),
            focus: self.focus.as_ref(),
            keys: self.keys_shown(columns),
        }
    }

    /// Games of two seats keep to one row of keys. The help page has the rest.
    fn keys_shown(&self, columns: u16) -> Vec<Binding> {
        let has_two_rows = self.state.seats.len() > 2 || self.state.deals.is_some();
        let mut keys = self.bindings();
        keys.retain(|bound| match bound.command {
            Command::Warnings | Command::AutoPass | Command::Share => false,
            Command::Previous | Command::Next => columns >= 142,
            Command::Threats if !self.offers_threats() => false,
            _ if has_two_rows => true,
            Command::Talk | Command::Seat => false,
            Command::Save => columns >= 90 || !self.offers_threats(),
            Command::Games => columns >= 100,
            Command::Pause => columns >= 110,
            _ => true,
        });
        keys
    }

    fn offers_threats(&self) -> bool {
        self.state.seats.len() > 1 && !self.table().game().info().hidden_information
    }

    /// The move in the making, unless something else has the board or the prompt.
    pub(super) fn shown_draft(&self) -> Option<&Draft> {
        self.draft
            .as_ref()
            .filter(|_| self.earlier.is_none() && self.state.take_back.request.is_none())
    }

    pub(crate) fn preview(&self) -> Option<&Preview> {
        self.shown_draft()?.preview()
    }

    fn shown_threat(&self) -> Option<&Description> {
        self.threat.as_ref().filter(|_| self.earlier.is_none() && !self.is_building())
    }

    fn shown_view(&self) -> &View {
        let after = self.preview().and_then(|preview| preview.after.as_ref());
        after.or(self.earlier.as_ref().map(|position| &position.view)).unwrap_or(&self.state.view)
    }

    pub(super) fn is_building(&self) -> bool {
        self.draft.as_ref().is_some_and(Draft::is_begun)
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        if self.earlier.is_some() {
            return vec![
                Button::command("Earlier (<)", Command::Previous),
                Button::command("Later (>)", Command::Next),
                Button::command("Back to the game (Esc)", Command::Back),
            ];
        }
        if self.state.take_back.request.is_some() {
            return vec![
                Button::command("Agree", Command::Consent(true)),
                Button::command("Refuse", Command::Consent(false)),
            ];
        }
        if self.table().outcome().is_some() {
            let next = self
                .state
                .next_level
                .map(|level| (format!("Try level {level}"), Command::NextLevel));
            let again = [("Review it", Command::Review), ("Play again", Command::Again)]
                .map(|it| (it.0.to_owned(), it.1));
            let leave = [("Other games", Command::Games), ("Quit", Command::Quit)]
                .map(|it| (it.0.to_owned(), it.1));
            return again
                .into_iter()
                .chain(next)
                .chain(leave)
                .map(|(label, command)| Button::command(&label, command))
                .collect();
        }
        if let Some(seat) = self.state.hand_over {
            return vec![Button::command(
                format!("Show the view of {}", self.name(seat)),
                Command::Confirm,
            )];
        }
        let mut buttons = Vec::new();
        if self.preview().is_some() {
            buttons.push(Button::command("Confirm (Enter)", Command::Confirm));
        } else if let Some(offer) = self.offer_to_answer().filter(|_| !self.is_building()) {
            buttons.push(Button::command("Accept", Command::Accept(offer.offer)));
            buttons.push(Button::command("Decline", Command::Decline(offer.offer)));
        } else if !self.is_building()
            && self.bots_go_next()
            && (self.draft.is_some() || self.paused)
        {
            buttons.push(Button::command("Go on", Command::GoOn));
        }
        buttons.extend(
            self.draft.iter().flat_map(|draft| draft.buttons(&self.state.view, self.dial())),
        );
        if self.is_building() {
            buttons.push(Button::command("Back (Esc)", Command::Back));
        } else {
            buttons.extend(self.errand.iter().flat_map(|errand| errand.buttons.clone()));
        }
        buttons
    }

    fn bots_go_next(&self) -> bool {
        (self.table().awaited() & self.table().people()).is_empty()
    }

    pub(super) fn name(&self, seat: Seat) -> &'static str {
        self.table().game().seat_name(seat)
    }

    fn prompt(&self) -> Prompt {
        let offer = self.offer_to_answer().filter(|_| !self.is_building()).map(|it| &it.terms);
        let (aside, question) = match (&self.earlier, &self.state.take_back.request, offer) {
            (Some(position), ..) => {
                (String::new(), format!("After move {} of {}.", position.moves, self.state.moves))
            }
            (_, Some(request), _) => {
                let others = self
                    .table()
                    .game()
                    .info()
                    .seat_names(request.waiting_for.iter().copied().collect());
                (request.words.clone(), format!("{}: do you agree?", capitalize(&others)))
            }
            (.., Some(offer)) => {
                let (from, to) = (capitalize(self.name(offer.from)), self.name(offer.to));
                let question = match self.is_awaited() {
                    true => self.question(),
                    false => {
                        "The game waits for your answer: click it, or use Tab and Enter.".to_owned()
                    }
                };
                (format!("{from} to {to}: “{}”", offer.words), question)
            }
            _ => {
                let warnings = self.preview().into_iter().flat_map(|preview| &preview.warnings);
                let words =
                    warnings.map(|it| &it.words).chain(self.shown_threat().map(|it| &it.words));
                (words.map(String::as_str).collect::<Vec<_>>().join(" "), self.question())
            }
        };
        Prompt { aside, question, buttons: self.buttons(), footer: self.footer() }
    }

    fn question(&self) -> String {
        let table = self.table();
        if table.outcome().is_some() {
            return self.state.view.status.clone();
        }
        if let Some(seat) = self.state.hand_over {
            return format!(
                "Pass the keyboard to {}, who presses Enter twice. Others, look away.",
                self.name(seat)
            );
        }
        if let Some(hint) = &self.hint {
            return format!("Looking for a hint{}", hint.dots());
        }
        if let Some(search) = &self.looking_for_threats {
            return format!("Looking for threats{}", search.dots());
        }
        if let Some(preview) = self.preview() {
            let lead = if matches!(self.draft, Some(Draft::Hinted(_))) { "Hint: " } else { "" };
            return format!("{lead}{}", preview.description.words);
        }
        let whom = match self.state.you.seat.filter(|_| table.people().len() > 1) {
            Some(seat) => format!("{}: ", capitalize(self.name(seat))),
            None => String::new(),
        };
        match &self.draft {
            Some(draft) if self.is_awaited() || draft.is_begun() => whom + draft.question(),
            Some(_) => format!("{whom}You may act out of turn. {}", self.waiting()),
            None if self.state.you.seat.is_some_and(|seat| self.state.seats[seat.index()].out) => {
                format!("{whom}You are out of the game. {}", self.waiting())
            }
            None => self.waiting(),
        }
    }

    fn waiting(&self) -> String {
        let awaited = self.table().game().info().seat_names(self.table().awaited());
        if self.paused {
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
        if self.errand.is_some() && !self.is_building() {
            return Footer::Remark(format!("{remark}  {HOW_TO_PICK}").trim().to_owned());
        }
        if self.is_awaited() && self.draft.is_some() && !self.is_building() && is_new() {
            return Footer::Remark(format!("{remark}  {HOW_TO_PICK} ? is help.").trim().to_owned());
        }
        Footer::Remark(remark)
    }

    /// What is under the cursor, and what picking it does.
    fn remark(&self) -> Option<String> {
        let Some(Target::Place(id)) = &self.focus else { return None };
        let place = self.shown_view().place(id)?;
        let picks = self.shown_draft().into_iter().flat_map(|draft| draft.picks_at(id));
        let labels = picks.filter(|pick| pick.label != *id).map(|pick| capitalize(&pick.label));
        let labels: Vec<String> = labels.collect();
        Some(match labels[..] {
            [] if place.tokens.len() < 2 => format!("▸ {id}"),
            [] => format!("▸ {id}: {}.", contents(place)),
            _ if place.tokens.len() > 1 && self.state.view.grid.is_some() => {
                format!("▸ {}. On {id}: {}.", labels.join(" / "), contents(place))
            }
            _ => format!("▸ {}.", labels.join(" / ")),
        })
    }
}
