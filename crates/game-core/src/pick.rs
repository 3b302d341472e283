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
        Self { id: id.to_string(), label: label.into(), place: None, question: String::new() }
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

impl<M> Menu<M> {
    /// A menu that asks this question and has no picks yet.
    pub fn new(question: impl Into<String>) -> Self {
        Self { question: question.into(), items: Vec::new() }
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
        Menu { question: self.question, items: self.items.into_iter().map(item).collect() }
    }
}
