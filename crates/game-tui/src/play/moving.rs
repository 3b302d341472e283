//! Making a move with the mouse and the arrow keys.

use super::Play;
use super::draft::Draft;
use crate::command::Command;
use crate::input::{Hits, Input, Target};
use crate::screen::Flow;
use crossterm::event::KeyCode::{BackTab, Backspace, Char, Down, Enter, Esc, Left, Right, Tab, Up};

impl Play {
    /// Where the arrow keys stop: the lit places, then the buttons.
    fn targets(&self) -> Vec<Target> {
        let lit = self.shown_draft().map(|draft| draft.lit(&self.state.view)).unwrap_or_default();
        let places = lit.into_iter().map(|id| Target::Place(id.to_owned()));
        places.chain(self.buttons().into_iter().map(|button| button.target)).collect()
    }

    /// Each move's dial starts at its lowest number.
    pub(super) fn dial(&self) -> usize {
        if self.dial.0 == self.state.ply { self.dial.1 } else { 0 }
    }

    fn look_at(&mut self, target: Option<Target>) {
        if let Some(Target::Place(_)) = target {
            self.anchor.clone_from(&target);
        }
        self.focus = target.or(self.focus.take());
    }

    /// Puts the cursor where Enter does the likeliest thing, and nothing that was not meant.
    pub(super) fn settle_focus(&mut self, hits: &Hits) {
        let targets = self.targets();
        let has = |target: &Target| targets.contains(target);

        // These come unasked, so an Enter that was meant for something else must not answer them.
        if self.state.hand_over.is_some()
            || (self.offer_to_answer().is_some() && !self.is_building())
        {
            self.focus = None;
            return;
        }
        let urgent = [Command::Consent(true), Command::Confirm, Command::GoOn];
        let urgent = urgent.map(Target::Command).into_iter().find(has);
        let focus =
            urgent.or(self.focus.take().filter(has)).or_else(|| self.likeliest(&targets, hits));
        self.focus = None;
        self.look_at(focus);
    }

    /// On a grid, the lit place nearest to where the cursor was. Elsewhere the first pick, because
    /// the question is that pick's.
    fn likeliest(&self, targets: &[Target], hits: &Hits) -> Option<Target> {
        let found = if self.state.view.grid.is_some() {
            let places = targets.iter().take_while(|target| matches!(target, Target::Place(_)));
            let places = &targets[..places.count()];
            self.anchor.as_ref().and_then(|anchor| hits.nearest(anchor, places, |_| true))
        } else {
            let first = self.draft.as_ref().and_then(|draft| draft.picks().next());
            targets.iter().find(|target| match target {
                Target::Place(id) => first.is_some_and(|pick| pick.place.as_ref() == Some(id)),
                Target::Pick(id) => first.is_some_and(|pick| pick.id == *id),
                _ => false,
            })
        };
        found.or(targets.first()).cloned()
    }

    pub(super) fn point(&mut self, input: Input, hits: &Hits) -> Flow {
        match input {
            Input::Key(key @ (Up | Down | Left | Right | Tab | BackTab)) => {
                self.look_at(hits.step(self.focus.as_ref(), key, &self.targets()).cloned());
            }
            Input::Shifted(key) => self.look_at(hits.step_among_places(&self.focus, key)),
            Input::Key(Enter | Char(' ')) => match self.focus.clone() {
                Some(target) => return self.activate(target, hits),
                None => self.look_at(self.targets().first().cloned()),
            },
            Input::Key(Esc | Backspace) => self.take_back(hits),
            Input::Hover(target @ Target::Place(_)) if self.preview().is_none() => {
                self.look_at(Some(target));
            }
            Input::Hover(target) if self.targets().contains(&target) => self.look_at(Some(target)),
            Input::Click(target) => return self.activate(target, hits),
            _ => {}
        }
        Flow::Stay
    }

    pub(super) fn take_back(&mut self, hits: &Hits) {
        (self.hint, self.threat) = (None, None);
        if self.earlier.take().is_none() && self.is_building() {
            let narrowed = self.draft.as_ref().and_then(Draft::narrowed_to).map(str::to_owned);
            let picking = self.draft.as_ref().and_then(Draft::picking);
            let mut picked = picking.map(|it| it.picked.clone()).unwrap_or_default();
            let undone = narrowed.map(Target::Place).or_else(|| {
                picked.pop().map(|pick| pick.place.map_or(Target::Pick(pick.id), Target::Place))
            });
            self.pick(picked.into_iter().map(|pick| pick.id).collect(), None, hits);
            self.look_at(undone);
        }
        self.settle_focus(hits);
    }

    fn activate(&mut self, target: Target, hits: &Hits) -> Flow {
        self.typing.text.clear();
        match target {
            Target::Command(command) => return self.obey(command, hits),
            Target::Place(place) => {
                self.look_at(Some(Target::Place(place.clone())));
                self.choose(None, Some(place), hits);
            }
            Target::Pick(id) => self.choose(Some(id), None, hits),
            // The arrow that leads to more buttons.
            Target::Row(index) => {
                self.look_at(self.buttons().into_iter().nth(index).map(|button| button.target));
            }
            Target::Turn(_, step) => {
                let count = self.shown_draft().map_or(0, |draft| draft.numbers().len());
                let turned = self.dial().saturating_add_signed(step).min(count.saturating_sub(1));
                self.dial = (self.state.ply, turned);
                self.look_at(Some(Target::Turn(0, step)));
            }
        }
        Flow::Stay
    }

    /// Adds a pick to the move, or clicks a place.
    pub(super) fn choose(&mut self, id: Option<String>, place: Option<String>, hits: &Hits) {
        if let Some(picks) = self.shown_draft().map(Draft::ids) {
            self.pick(picks.into_iter().chain(id).collect(), place, hits);
            self.settle_focus(hits);
        }
    }
}
