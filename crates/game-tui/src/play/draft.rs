//! The move that a person is making: by picks, or whole when it is typed or hinted.

use crate::board::{Mark, Marks};
use crate::input::Target;
use crate::scene::Button;
use game_core::{Pick, Seat, View, capitalize};
use game_registry::{AnyGame, AnyMove};
use game_table::{Picker, Preview};

pub(super) struct Draft {
    picker: Picker,
    /// A place that was chosen and has several picks, among which the person now chooses.
    crowded: Option<String>,
    pub(super) proposal: Option<Proposal>,
}

/// A whole move that waits to be confirmed.
pub(super) struct Proposal {
    pub(super) mv: AnyMove,
    pub(super) preview: Preview,
    pub(super) is_hint: bool,
}

impl Draft {
    pub(super) fn new(game: &AnyGame, seat: Seat) -> Self {
        Self { picker: Picker::new(game, seat), crowded: None, proposal: None }
    }

    pub(super) fn is_begun(&self) -> bool {
        !self.picker.chosen().is_empty() || self.crowded.is_some() || self.proposal.is_some()
    }

    pub(super) fn question(&self) -> &str {
        if self.crowded.is_some() { "Which of these?" } else { &self.picker.menu().question }
    }

    /// What can be picked now.
    pub(super) fn picks(&self) -> impl Iterator<Item = &Pick> {
        let picks = self.picker.menu().items.iter().map(|item| &item.pick);
        picks.filter(|pick| {
            self.proposal.is_none() && (self.crowded.is_none() || pick.place == self.crowded)
        })
    }

    pub(super) fn picks_at<'d>(&'d self, place: &'d str) -> impl Iterator<Item = &'d Pick> {
        self.picks().filter(move |pick| pick.place.as_deref() == Some(place))
    }

    /// The places that light up, in the view's order.
    pub(super) fn lit<'v>(&self, view: &'v View) -> Vec<&'v str> {
        let ids = view.places().map(|place| place.id.as_str());
        ids.filter(|id| self.crowded.is_none() && self.picks_at(id).next().is_some()).collect()
    }

    /// The picks that no lit place stands for.
    pub(super) fn buttons(&self, view: &View) -> Vec<Button> {
        let lit = self.lit(view);
        let unlit = |pick: &&Pick| pick.place.as_deref().is_none_or(|place| !lit.contains(&place));
        let button = |pick: &Pick| Button {
            label: capitalize(&pick.label),
            target: Target::Pick(pick.id.clone()),
        };
        self.picks().filter(unlit).map(button).collect()
    }

    pub(super) fn mark(&self, marks: &mut Marks, view: &View) {
        let chosen = self.picker.chosen().iter().filter_map(|pick| pick.place.as_deref());
        chosen.chain(self.crowded.as_deref()).for_each(|place| marks.add(place, Mark::Chosen));
        self.lit(view).into_iter().for_each(|place| marks.add(place, Mark::Legal));
    }

    /// The place of the latest pick.
    pub(super) fn last_place(&self) -> Option<&str> {
        self.crowded.as_deref().or_else(|| self.picker.chosen().last()?.place.as_deref())
    }

    pub(super) fn pick(&mut self, id: &str) {
        if self.proposal.is_none() && self.picker.pick(id) {
            self.crowded = None;
            let completed = self.picker.completed().cloned().zip(self.picker.preview());
            self.proposal = completed.map(|(mv, preview)| Proposal { mv, preview, is_hint: false });
        }
    }

    /// Makes the pick at a place, or asks which if it has several. Returns whether it had any.
    pub(super) fn pick_place(&mut self, place: &str) -> bool {
        let ids: Vec<String> = self.picks_at(place).map(|pick| pick.id.clone()).collect();
        match &ids[..] {
            [] => return false,
            [id] => self.pick(id),
            _ => self.crowded = Some(place.to_owned()),
        }
        true
    }

    /// Makes the pick that a typed word names. Returns whether it named any.
    pub(super) fn pick_word(&mut self, word: &str) -> bool {
        let matching = self.picker.matching(word);
        match matching[..] {
            _ if self.proposal.is_some() => return false,
            [] => return false,
            [pick] => self.pick(&pick.id.clone()),
            [pick, ..] => self.crowded = pick.place.clone(),
        }
        true
    }

    pub(super) fn propose(&mut self, game: &AnyGame, mv: AnyMove, is_hint: bool) {
        *self = Self::new(game, self.picker.seat());
        let preview = Preview::of(game, &mv, self.picker.seat());
        self.proposal = preview.map(|preview| Proposal { mv, preview, is_hint });
    }

    /// Takes back one step, and returns where it was made.
    pub(super) fn back(&mut self) -> Option<Target> {
        self.proposal = None;
        if let Some(place) = self.crowded.take() {
            return Some(Target::Place(place));
        }
        let Pick { id, place, .. } = self.picker.chosen().last()?.clone();
        self.picker.back();
        Some(place.map_or(Target::Pick(id), Target::Place))
    }
}
