//! A move in the making, and what a click on a place does to it.

use crate::preview::Preview;
use crate::refusal::{Code, Refusal};
use game_core::{Pick, quote};
use game_registry::AnyGame;
use game_table::Picker;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// A click presses at most this many buttons on its way to the place.
const BUTTONS_AHEAD: usize = 2;

/// A move in the making: the next picks, or the preview once it is complete.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Picking {
    /// The picks so far. Their ids go into the next request.
    pub picked: Vec<Pick>,
    /// What can be picked next, unless the move is complete.
    pub menu: Option<Menu>,
    /// Whether the place that was clicked has several picks, and the menu holds only those.
    pub narrowed: bool,
    /// What the complete move would do.
    pub preview: Option<Preview>,
}

/// A question and its answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Menu {
    /// What to ask.
    pub question: String,
    /// At least one answer, each of which leads to a legal move.
    pub picks: Vec<MenuPick>,
    /// The places that no pick has, but which a click takes by pressing the buttons that lead there.
    pub beyond: Vec<String>,
}

/// A pick on offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MenuPick {
    /// The pick.
    #[serde(flatten)]
    pub pick: Pick,
    /// Whether it is the last of a move.
    pub completes: bool,
}

impl Picking {
    /// The ids of the picks so far.
    pub fn ids(&self) -> Vec<String> {
        self.picked.iter().map(|pick| pick.id.clone()).collect()
    }
}

impl Menu {
    /// The picker's menu, or only its picks at one `place`.
    pub(crate) fn of(picker: &Picker, place: Option<&str>) -> Option<Self> {
        let menu = picker.menu();
        let items = menu.items.iter().filter(|it| place.is_none() || is_at(&it.pick, place));
        let picks: Vec<MenuPick> = items
            .map(|item| MenuPick { pick: item.pick.clone(), completes: item.completes.is_some() })
            .collect();
        let question = if place.is_some() { "Which of these?" } else { &menu.question };
        let beyond = if place.is_some() { Vec::new() } else { places_beyond(picker) };
        (!picks.is_empty()).then(|| Self { question: question.to_owned(), picks, beyond })
    }
}

/// What a click came to.
pub(crate) enum Click {
    Done(Picker),
    /// The picker's menu has several picks at the place, and the person must choose.
    Narrowed(Picker),
}

/// Does the first of these that is possible: pick the place; let go of it; have it in place of the
/// last pick; press the buttons that lead to it.
pub(crate) fn click(game: &AnyGame, picker: Picker, place: &str) -> Result<Click, Refusal> {
    if offers(&picker, place) {
        return Ok(pick_at(picker, place));
    }
    if let Some(index) = picker.chosen().iter().rposition(|pick| is_at(pick, Some(place))) {
        return Ok(Click::Done(without(picker, index)));
    }
    if let Some(earlier) = changed_mind(&picker, place) {
        return Ok(pick_at(earlier, place));
    }
    let mut ways = ways_by_buttons(&picker, place);
    match ways.pop() {
        Some(only) if ways.is_empty() => Ok(pick_at(only, place)),
        Some(_) => Err(Code::Illegal.because("several moves go there, so choose a button first")),
        None => Err(Code::Illegal.because(why_not(game, &picker, place))),
    }
}

fn is_at(pick: &Pick, place: Option<&str>) -> bool {
    pick.place.as_deref() == place
}

fn offers(picker: &Picker, place: &str) -> bool {
    picker.menu().items.iter().any(|item| is_at(&item.pick, Some(place)))
}

fn pick_at(mut picker: Picker, place: &str) -> Click {
    let there = picker.menu().items.iter().filter(|item| is_at(&item.pick, Some(place)));
    match &there.map(|item| item.pick.id.clone()).collect::<Vec<_>>()[..] {
        [only] => {
            picker.pick(only);
            Click::Done(picker)
        }
        _ => Click::Narrowed(picker),
    }
}

/// Lets go of one pick, and keeps those after it that are on offer without it. The first says what
/// the move is about, so the others go with it.
fn without(mut picker: Picker, index: usize) -> Picker {
    let later = picker.chosen()[index + 1..].to_vec();
    while picker.chosen().len() > index {
        picker.back();
    }
    for pick in later.iter().filter(|_| index > 0) {
        picker.pick(&pick.id);
    }
    picker
}

/// An earlier menu that has the place, if going back to it loses no more than one chosen place
/// besides that which completed the move. A stray click must not undo a long gathering.
fn changed_mind(picker: &Picker, place: &str) -> Option<Picker> {
    let (mut earlier, mut lost) = (picker.clone(), 0);
    loop {
        let last = earlier.chosen().last()?;
        lost += usize::from(last.place.is_some() && earlier.completed().is_none());
        if lost > 1 {
            return None;
        }
        earlier.back();
        if offers(&earlier, place) {
            return Some(earlier);
        }
    }
}

/// The pickers that offer the place after the fewest buttons.
fn ways_by_buttons(picker: &Picker, place: &str) -> Vec<Picker> {
    let mut ways = vec![picker.clone()];
    for _ in 0..BUTTONS_AHEAD {
        ways = ways.iter().flat_map(after_each_button).collect();
        if ways.iter().any(|way| offers(way, place)) {
            break;
        }
    }
    ways.retain(|way| offers(way, place));
    ways
}

/// The places that exactly one button leads to.
fn places_beyond(picker: &Picker) -> Vec<String> {
    let mut ways = BTreeMap::<String, usize>::new();
    for next in after_each_button(picker) {
        let places = next.menu().items.iter().filter_map(|item| item.pick.place.clone());
        places
            .collect::<BTreeSet<_>>()
            .into_iter()
            .for_each(|it| *ways.entry(it).or_default() += 1);
    }
    ways.into_iter()
        .filter(|(place, ways)| *ways == 1 && !offers(picker, place))
        .map(|it| it.0)
        .collect()
}

fn after_each_button(picker: &Picker) -> impl Iterator<Item = Picker> {
    let items = picker.menu().items.iter();
    items.filter(|item| item.pick.place.is_none() && item.completes.is_none()).map(|item| {
        let mut next = picker.clone();
        next.pick(&item.pick.id);
        next
    })
}

fn why_not(game: &AnyGame, picker: &Picker, place: &str) -> String {
    let view = game.view(picker.seat().into());
    if view.place(place).is_none() {
        return format!("there is no place {}", quote(place));
    }
    if picker.chosen().is_empty() {
        "no move of yours begins there; the places where one does are marked"
    } else if offers(&Picker::new(game, picker.seat()), place) {
        "that would begin another move, so finish this one or take it back first"
    } else if picker.completed().is_some() {
        "this move is complete, so confirm it or take it back"
    } else {
        picker
            .menu()
            .rule
            .as_deref()
            .unwrap_or("this move cannot go there; the places where it can are marked")
    }
    .to_owned()
}
