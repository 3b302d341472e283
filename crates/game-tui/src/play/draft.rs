//! How the move that a person is making is shown: which places are lit, and which picks are buttons.

use crate::board::{Mark, Marks};
use crate::input::Target;
use crate::scene::Button;
use game_core::{Pick, View, capitalize};
use game_session::{Picking, Preview, ProposedMove};

pub(super) enum Draft {
    Picking(Box<Picking>),
    Typed(Box<ProposedMove>),
    Hinted(Box<ProposedMove>),
}

impl Draft {
    pub(super) fn picking(&self) -> Option<&Picking> {
        if let Self::Picking(picking) = self { Some(picking) } else { None }
    }

    /// The ids of the picks so far.
    pub(super) fn ids(&self) -> Vec<String> {
        self.picking().map(Picking::ids).unwrap_or_default()
    }

    pub(super) fn is_begun(&self) -> bool {
        self.picking().is_none_or(|picking| picking.narrowed || !picking.picked.is_empty())
    }

    /// What the move would do, once it is whole.
    pub(super) fn preview(&self) -> Option<&Preview> {
        match self {
            Self::Picking(picking) => picking.preview.as_ref(),
            Self::Typed(proposal) | Self::Hinted(proposal) => Some(&proposal.preview),
        }
    }

    pub(super) fn question(&self) -> &str {
        self.picking().and_then(|it| it.menu.as_ref()).map_or("", |menu| &menu.question)
    }

    /// What can be picked now.
    pub(super) fn picks(&self) -> impl Iterator<Item = &Pick> {
        let menu = self.picking().and_then(|picking| picking.menu.as_ref());
        menu.into_iter().flat_map(|menu| &menu.picks).map(|item| &item.pick)
    }

    pub(super) fn picks_at<'d>(&'d self, place: &'d str) -> impl Iterator<Item = &'d Pick> {
        self.picks().filter(move |pick| pick.place.as_deref() == Some(place))
    }

    /// A place that was chosen and has several picks, among which the person now chooses.
    pub(super) fn narrowed_to(&self) -> Option<&str> {
        self.picking().filter(|picking| picking.narrowed)?;
        self.picks().next()?.place.as_deref()
    }

    /// The places that light up, in the view's order.
    pub(super) fn lit<'v>(&self, view: &'v View) -> Vec<&'v str> {
        let ids = view.places().map(|place| place.id.as_str());
        ids.filter(|id| self.narrowed_to().is_none() && self.picks_at(id).next().is_some())
            .collect()
    }

    /// The picks that stand for numbers, which are shown as one dial.
    pub(super) fn numbers(&self) -> Vec<&Pick> {
        self.picks().filter(|pick| pick.number.is_some()).collect()
    }

    /// The picks that no lit place stands for. Of the numbers it has the one with the index `dial`.
    pub(super) fn buttons(&self, view: &View, dial: usize) -> Vec<Button> {
        let (lit, numbers) = (self.lit(view), self.numbers());
        let unlit = |pick: &&Pick| pick.place.as_deref().is_none_or(|place| !lit.contains(&place));
        let button = |pick: &Pick| Button {
            label: capitalize(&pick.label),
            target: Target::Pick(pick.id.clone()),
        };
        let turn = |step: isize| {
            let is_of_use = numbers.len() > step.unsigned_abs();
            is_of_use.then(|| Button { label: format!("{step:+}"), target: Target::Turn(0, step) })
        };
        let shown = numbers.get(dial).or(numbers.last()).map(|pick| button(pick));
        let dial = [shown, turn(1), turn(-1), turn(5), turn(-5)].into_iter().flatten();
        dial.chain(self.picks().filter(|pick| pick.number.is_none()).filter(unlit).map(button))
            .collect()
    }

    pub(super) fn mark(&self, marks: &mut Marks, view: &View) {
        let picked = self.picking().into_iter().flat_map(|picking| &picking.picked);
        let chosen = picked.filter_map(|pick| pick.place.as_deref()).chain(self.narrowed_to());
        chosen.for_each(|place| marks.add(place, Mark::Chosen));
        self.lit(view).into_iter().for_each(|place| marks.add(place, Mark::Legal));
    }
}
