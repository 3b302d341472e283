//! A game's notes and variations by the moves that lead to them, apart from how far it has got.

use crate::annotations::Annotations;
use crate::{ActionError, Comments, Event, Table};
use std::collections::HashMap;
use std::sync::Arc;

/// Every line of a game and its variations, from one start. Node 0 is that start, and a node comes
/// after its parent.
#[derive(Clone, Debug)]
pub struct MoveTree {
    /// By node, less one.
    moves: Vec<TreeMove>,
    by_text: HashMap<(usize, String), usize>,
}

/// The move that leads to a node of a [`MoveTree`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TreeMove {
    /// The node that it is made in.
    pub parent: usize,
    /// The move, without comments or variations.
    pub event: Event,
    /// The comments on it.
    pub comments: Comments,
    /// Whether someone put it in a variation. A move that was only played is forgotten when it is
    /// taken back, unless something written depends on it.
    is_variation: bool,
}

impl MoveTree {
    /// A tree that has only the start.
    pub fn empty() -> Self {
        Self { moves: Vec::new(), by_text: HashMap::new() }
    }

    /// The tree of a table. The game's own moves come first, so the node after each is its number.
    pub fn of(table: &Table) -> Self {
        let mut tree = Self::empty();
        for event in table.moves() {
            let node = tree.reach(event.ply(), event);
            tree.moves[node - 1].comments = event.all_comments().clone();
        }
        table.preamble.variations.iter().for_each(|line| tree.graft(0, line));
        for event in table.moves() {
            event.variations().iter().for_each(|line| tree.graft(event.ply(), line));
        }
        tree
    }

    /// The moves that lead to nodes 1, 2 and so on.
    pub fn moves(&self) -> &[TreeMove] {
        &self.moves
    }

    /// Adds a move of a variation, unless it is there, and its comments. Returns its node.
    pub fn add(&mut self, parent: usize, event: &Event, comments: &Comments) -> usize {
        let node = self.reach(parent, event);
        self.moves[node - 1].is_variation = true;
        self.moves[node - 1].comments.add_missing(comments);
        node
    }

    fn graft(&mut self, mut parent: usize, line: &[Event]) {
        for event in line {
            let node = self.add(parent, event, event.all_comments());
            event.variations().iter().for_each(|other| self.graft(parent, other));
            parent = node;
        }
    }

    fn child(&self, parent: usize, event: &Event) -> Option<usize> {
        self.by_text.get(&(parent, event.move_text()?.to_owned())).copied()
    }

    fn reach(&mut self, parent: usize, event: &Event) -> usize {
        self.child(parent, event).unwrap_or_else(|| {
            let comments = Comments::default();
            self.moves.push(TreeMove {
                parent,
                event: event.bare(),
                comments,
                is_variation: false,
            });
            let text = event.move_text().unwrap_or_default().to_owned();
            self.by_text.insert((parent, text), self.moves.len());
            self.moves.len()
        })
    }

    /// For each of `other`'s nodes, the one here that the same moves lead to.
    fn counterparts(&self, other: &Self) -> Vec<Option<usize>> {
        let mut found = vec![Some(0)];
        for step in &other.moves {
            found.push(found[step.parent].and_then(|parent| self.child(parent, &step.event)));
        }
        found
    }

    /// Does here what someone did to turn `original` into `edited`, both from this tree's start.
    /// Where a note was changed here too, both versions stay.
    pub fn merge(&mut self, original: &Self, edited: &Self) {
        let (here, kept) = (self.counterparts(original), edited.counterparts(original));
        for (index, was) in original.moves.iter().enumerate() {
            let Some(node) = here[index + 1] else { continue };
            let (own, now) = (&mut self.moves[node - 1], kept[index + 1]);
            own.is_variation &= now.is_some();
            if own.comments == was.comments {
                own.comments =
                    now.map(|it| edited.moves[it - 1].comments.clone()).unwrap_or_default();
            }
        }
        let (earlier, mut nodes) = (original.counterparts(edited), vec![0]);
        for (now, was) in edited.moves.iter().zip(&earlier[1..]) {
            let was = was.map(|node| &original.moves[node - 1]);
            let node = self.reach(nodes[now.parent], &now.event);
            let own = &mut self.moves[node - 1];
            own.is_variation |= was.is_none();
            if was.is_none_or(|was| was.comments != now.comments) {
                own.comments.add_missing(&now.comments);
            }
            nodes.push(node);
        }
    }

    /// The table, which has this tree's start, with these notes and variations in place of its own.
    ///
    /// # Errors
    /// If they would be nested too deep for a record.
    pub fn onto(&self, table: &Table) -> Result<Table, ActionError> {
        let (writer, mut table) = (Writer::new(self), table.clone());
        let (mut node, last_ply) = (Some(0), table.ply());
        for event in table.events.iter_mut().filter(|event| event.as_move().is_some()) {
            let parent = node;
            node = parent.and_then(|parent| self.child(parent, event));
            let mut variations = parent.map_or(Ok(Vec::new()), |it| writer.lines(it, node, 1))?;
            // As in chess, a line that goes past the end repeats the last move.
            if let Some(end) = node.filter(|_| event.ply() + 1 == last_ply) {
                let ahead = writer.line_after(end, 1)?;
                variations
                    .extend((!ahead.is_empty()).then(|| [vec![event.bare()], ahead].concat()));
            }
            let comments = node.map(|it| self.moves[it - 1].comments.clone()).unwrap_or_default();
            *event = event.annotated(Annotations { comments, variations });
        }
        Arc::make_mut(&mut table.preamble).variations =
            if last_ply == 0 { writer.lines(0, None, 1)? } else { Vec::new() };
        Ok(table)
    }
}

/// Turns the branches that are worth keeping into lines of events.
struct Writer<'t> {
    tree: &'t MoveTree,
    children: Vec<Vec<usize>>,
}

impl<'t> Writer<'t> {
    fn new(tree: &'t MoveTree) -> Self {
        let mut children = vec![Vec::new(); tree.moves.len() + 1];
        for (index, step) in tree.moves.iter().enumerate().rev() {
            if step.is_variation || !step.comments.is_empty() || !children[index + 1].is_empty() {
                children[step.parent].push(index + 1);
            }
        }
        children.iter_mut().for_each(|nodes| nodes.reverse());
        Self { tree, children }
    }

    fn event(&self, node: usize, variations: Vec<Vec<Event>>) -> Event {
        let step = &self.tree.moves[node - 1];
        step.event.annotated(Annotations { comments: step.comments.clone(), variations })
    }

    /// The variations, `depth` deep, that begin with each move from `parent` but the one `beside`.
    fn lines(
        &self,
        parent: usize,
        beside: Option<usize>,
        depth: usize,
    ) -> Result<Vec<Vec<Event>>, ActionError> {
        let line = |&first: &usize| {
            if depth > Table::DEEPEST_VARIATION {
                return Err(ActionError::NestedTooDeep);
            }
            Ok([vec![self.event(first, Vec::new())], self.line_after(first, depth)?].concat())
        };
        self.children[parent].iter().filter(|&&child| Some(child) != beside).map(line).collect()
    }

    fn line_after(&self, mut node: usize, depth: usize) -> Result<Vec<Event>, ActionError> {
        let mut line = Vec::new();
        while let Some(&next) = self.children[node].first() {
            line.push(self.event(next, self.lines(node, Some(next), depth + 1)?));
            node = next;
        }
        Ok(line)
    }
}

impl Table {
    /// Whether both have the same game, options and start, so that one's notes can go onto the other.
    pub fn starts_as(&self, other: &Self) -> bool {
        let start = |table: &Self| {
            let game = table.start();
            (game.info().name, game.options(), game.position_text())
        };
        start(self) == start(other)
    }

    pub(crate) fn moves(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.events.iter().filter(|event| event.as_move().is_some())
    }

    /// Whether a variation goes on from the present position. The next move then rewrites the
    /// record, since it takes over the notes that wait for it.
    pub fn has_lines_ahead(&self) -> bool {
        let Some(last) = self.moves().next_back() else {
            return !self.preamble.variations.is_empty();
        };
        let repeats =
            |line: &Vec<Event>| line.first().is_some_and(|it| it.action() == last.action());
        last.variations().iter().any(repeats)
    }

    /// Gives the move that was just made what was written for it, and makes the other lines that
    /// were ahead its variations.
    pub(crate) fn follow_lines_ahead(&mut self) {
        match MoveTree::of(self).onto(self) {
            Ok(table) => *self = table,
            // They then stay as they were written.
            Err(_) => self.attach_opening_variations(),
        }
    }

    /// Makes the variations that stand before any move those of the move that was just made.
    pub(crate) fn attach_opening_variations(&mut self) {
        if let Some(first) = self.events.last_mut().filter(|_| !self.preamble.variations.is_empty())
        {
            first
                .annotations_mut()
                .variations
                .append(&mut Arc::make_mut(&mut self.preamble).variations);
        }
    }
}
