use serde::Serialize;

/// One step in building a move: a place to click, or a button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ChosenPick"))]
#[non_exhaustive]
pub struct Pick {
    /// What a person types to choose it: no white space, and unique in its menu in any letter case.
    pub id: String,
    /// What it does, in a few words.
    pub label: String,
    /// The id of the place that lights up, or `None` for a button. Where several picks of a menu
    /// share a place, frontends let the person choose among their labels.
    pub place: Option<String>,
    /// The number that it stands for. Frontends show a menu's numbers as one dial.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub number: Option<i32>,
    /// The question that this pick answers. A menu asks its first pick's.
    #[serde(skip)]
    question: String,
}

impl Pick {
    /// A pick of the place with this id, which is also its own id and its label.
    pub fn place(id: impl ToString) -> Self {
        let id = id.to_string();
        Self::button(&id, &id).at(id)
    }

    /// A pick that belongs to no place.
    pub fn button(id: impl ToString, label: impl Into<String>) -> Self {
        let (id, label) = (id.to_string(), label.into());
        Self { id, label, place: None, number: None, question: String::new() }
    }

    /// One of a range of numbers, such as a bid. The number is its id.
    pub fn number(number: i32, label: impl Into<String>) -> Self {
        Self { number: Some(number), ..Self::button(number, label) }
    }

    /// Sets the place that lights up.
    #[must_use]
    pub fn at(self, place: impl ToString) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }

    /// Sets the label.
    #[must_use]
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Sets the question that this pick answers, such as "Which piece moves?"
    #[must_use]
    pub fn answering(self, question: impl Into<String>) -> Self {
        Self { question: question.into(), ..self }
    }
}

/// The picks that can come next. Each leads to at least one legal move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Menu<M> {
    /// What to ask the person.
    pub question: String,
    /// The possible answers.
    pub items: Vec<MenuItem<M>>,
    /// The rule to tell someone who chooses a place that is not among them, as a clause.
    pub rule: Option<String>,
}

/// A pick on offer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MenuItem<M> {
    /// The pick.
    pub pick: Pick,
    /// The move that it completes, or `None` if more picks follow.
    pub completes: Option<M>,
}

impl<M> Default for Menu<M> {
    fn default() -> Self {
        Self::new("Which move?")
    }
}

impl Menu<usize> {
    /// What follows the `chosen` picks on any of these ways. A pick that ends one has its index.
    #[inline(never)]
    pub(crate) fn along(ways: &mut dyn Iterator<Item = Vec<Pick>>, chosen: &[&str]) -> Self {
        let mut menu = Self::default();
        for (index, picks) in ways.enumerate() {
            let mut picks = picks.into_iter();
            if chosen.iter().all(|&id| picks.next().is_some_and(|pick| pick.id == id))
                && let Some(next) = picks.next()
            {
                menu.offer(next, (picks.len() == 0).then_some(index));
            }
        }
        menu
    }
}

impl<M: Copy> Menu<M> {
    /// The [menu](crate::Game::menu) of a game in which several ways of picking make one move, as
    /// when a line can be drawn from either end.
    pub fn of_ways(ways: impl IntoIterator<Item = (Vec<Pick>, M)>, chosen: &[&str]) -> Self {
        let (ways, moves): (Vec<_>, Vec<M>) = ways.into_iter().unzip();
        Menu::along(&mut ways.into_iter(), chosen).map(|index| moves[index])
    }
}

impl<M> Menu<M> {
    /// A menu that asks this question and has no picks yet.
    pub fn new(question: impl Into<String>) -> Self {
        Self { question: question.into(), items: Vec::new(), rule: None }
    }

    /// Offers a pick, unless one with its id is on offer already.
    pub fn offer(&mut self, pick: Pick, completes: Option<M>) {
        if self.items.is_empty() && !pick.question.is_empty() {
            self.question.clone_from(&pick.question);
        }
        if self.items.iter().all(|item| item.pick.id != pick.id) {
            self.items.push(MenuItem { pick, completes });
        }
    }

    /// The same menu with its moves converted.
    pub fn map<N>(self, mut convert: impl FnMut(M) -> N) -> Menu<N> {
        let item = |MenuItem { pick, completes }| MenuItem {
            pick,
            completes: Option::map(completes, &mut convert),
        };
        Menu {
            question: self.question,
            rule: self.rule,
            items: self.items.into_iter().map(item).collect(),
        }
    }
}
