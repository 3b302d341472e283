//! A game with its variations and notes, as a tree that can be walked and edited.

use crate::refusal::{Code, Refusal};
use game_core::{Actor, Rng};
use game_table::{Action, Comments, Event, MoveNumber, MoveTree, Numbering, Player, Table};

/// How many moves a game and its variations can grow to. A game that is longer can gain as many.
pub(super) const MOST_MOVES: usize = 3000;

#[derive(Clone, Debug)]
pub(super) struct Tree {
    /// As it was opened.
    pub(super) game: Table,
    /// The same with a person in every seat, and without resignations and annotations.
    board: Table,
    /// The game's own positions come first, so such a node's index is its ply.
    nodes: Vec<Node>,
    /// The nodes from here on are only being looked at, and are no part of the record.
    kept: usize,
    most_nodes: usize,
}

#[derive(Clone, Debug, Default)]
struct Node {
    parent: usize,
    children: Vec<usize>,
    /// The move that leads here, which the root lacks.
    step: Option<(Event, MoveNumber)>,
    comments: Comments,
    /// Ready for the next move.
    numbering: Numbering,
    depth: usize,
}

/// The moves, talk and deals of a table, with other players.
pub(super) fn reseated(table: &Table, players: Vec<Player>) -> Result<Table, Refusal> {
    let mut reseated = Table::seating(table.start().clone(), players, table.seed())
        .map_err(|error| Code::Failed.because(error))?;
    let is_play = |event: &&Event| {
        !matches!(event.action(), Action::Replace(..) | Action::Resign(_) | Action::Forfeit(..))
    };
    reseated.act_all(table.events().iter().filter(is_play).map(|it| it.action().clone()))?;
    Ok(reseated)
}

impl Tree {
    pub(super) fn new(game: Table) -> Result<Self, Refusal> {
        let mut board = reseated(&game, vec![Player::Human; game.players().len()])?;
        // Or a variation would show the throws and cards that the game has yet to get.
        if game.outcome().is_none() && !game.events().is_empty() {
            board.reseed(Rng::new(game.seed()).next_u64());
        }
        let mut tree = Self {
            game: game.clone(),
            board,
            nodes: vec![Node::default()],
            kept: 0,
            most_nodes: 0,
        };
        let all = MoveTree::of(&game);
        let mut between = game.events().iter().filter(|it| it.as_move().is_none()).peekable();
        for (index, step) in all.moves().iter().enumerate() {
            while let Some(event) = between.next_if(|event| event.ply() == index) {
                tree.nodes[index].numbering.count(event);
            }
            let depth = if index < tree.end() { 0 } else { tree.depth_below(step.parent) };
            let node = tree.push(step.parent, &step.event, depth);
            tree.nodes[node].comments = step.comments.clone();
        }
        between.for_each(|event| _ = tree.nodes[game.ply()].numbering.count(event));
        tree.kept = tree.nodes.len();
        tree.most_nodes = MOST_MOVES + if tree.kept > MOST_MOVES { tree.kept } else { 0 };
        Ok(tree)
    }

    fn push(&mut self, parent: usize, event: &Event, depth: usize) -> usize {
        let (mut numbering, node) = (self.nodes[parent].numbering.clone(), self.nodes.len());
        let step = numbering.count(event).map(|number| (event.clone(), number));
        self.nodes.push(Node { parent, step, numbering, depth, ..Node::default() });
        self.nodes[parent].children.push(node);
        node
    }

    fn child_by(&self, parent: usize, event: &Event) -> Option<usize> {
        let is_same =
            |&child: &usize| self.step(child).is_some_and(|it| it.0.action() == event.action());
        self.nodes[parent].children.iter().copied().find(is_same)
    }

    /// Where nothing has happened yet, the first line that is played stands for the game.
    fn is_blank(&self) -> bool {
        self.game.events().is_empty()
    }

    fn depth_below(&self, parent: usize) -> usize {
        let goes_past_the_end = parent == self.end() && !self.is_blank();
        let node = &self.nodes[parent];
        node.depth + usize::from(goes_past_the_end || !node.children.is_empty())
    }

    /// The node after a move, which is added if it is new.
    pub(super) fn add(&mut self, parent: usize, event: &Event) -> Result<usize, Refusal> {
        if let Some(known) = self.child_by(parent, event) {
            return Ok(known);
        }
        let (depth, deepest) = (self.depth_below(parent), Table::DEEPEST_VARIATION);
        Code::TooLarge
            .unless(depth <= deepest, format_args!("variations can be nested {deepest} deep"))?;
        let has_room = self.nodes.len() < self.most_nodes;
        Code::TooLarge.unless(has_room, "this record has no room for more moves")?;
        Ok(self.push(parent, event, depth))
    }

    /// Makes all that was added part of the record. Returns whether there was any.
    pub(super) fn keep(&mut self) -> bool {
        std::mem::replace(&mut self.kept, self.nodes.len()) < self.nodes.len()
    }

    pub(super) fn is_kept(&self, node: usize) -> bool {
        node < self.kept
    }

    /// Drops what was added since the last [`Tree::keep`].
    pub(super) fn forget(&mut self) {
        while self.nodes.len() > self.kept {
            self.detach(self.nodes.len() - 1);
            self.nodes.pop();
        }
    }

    pub(super) fn detach(&mut self, node: usize) {
        let parent = self.parent(node);
        self.nodes[parent].children.retain(|&child| child != node);
    }

    pub(super) fn contains(&self, node: usize) -> bool {
        let is_attached = |node: usize| self.nodes[self.parent(node)].children.contains(&node);
        node < self.nodes.len() && self.off_the_game(node).all(is_attached)
    }

    /// The last of the game's own nodes.
    pub(super) fn end(&self) -> usize {
        self.game.ply()
    }

    pub(super) fn parent(&self, node: usize) -> usize {
        self.nodes[node].parent
    }

    pub(super) fn next(&self, node: usize) -> Option<usize> {
        self.nodes[node].children.first().copied()
    }

    pub(super) fn step(&self, node: usize) -> Option<&(Event, MoveNumber)> {
        self.nodes[node].step.as_ref()
    }

    pub(super) fn depth(&self, node: usize) -> usize {
        self.nodes[node].depth
    }

    pub(super) fn note(&self, node: usize) -> String {
        let comments = &self.nodes[node].comments;
        [&comments.before[..], &comments.after].concat().join(" ")
    }

    pub(super) fn set_note(&mut self, node: usize, note: String) {
        let (comments, note) =
            (&mut self.nodes[node].comments, Some(note).filter(|it| !it.is_empty()));
        let leads_in = comments.after.is_empty() && !comments.before.is_empty();
        (comments.before, comments.after) = if leads_in {
            (Vec::from_iter(note), Vec::new())
        } else {
            (Vec::new(), Vec::from_iter(note))
        };
    }

    fn is_by_chance(&self, node: usize) -> bool {
        self.step(node).is_some_and(|(event, _)| event.actor() == Actor::Chance)
    }

    /// The node at the end of the run of chance that follows this one.
    pub(super) fn settled(&self, mut node: usize) -> usize {
        while let Some(next) = self.next(node).filter(|&next| self.is_by_chance(next)) {
            node = next;
        }
        node
    }

    /// The node of the last move that a seat made, or the root.
    pub(super) fn chosen(&self, mut node: usize) -> usize {
        while self.is_by_chance(node) {
            node = self.parent(node);
        }
        node
    }

    /// The node and those before it, as far back as they are not the game's own.
    fn off_the_game(&self, node: usize) -> impl Iterator<Item = usize> {
        let path = std::iter::successors(Some(node), |&node| Some(self.parent(node)));
        path.take_while(|&node| node > self.end())
    }

    /// The last of the game's own nodes on the way to this one.
    pub(super) fn fork(&self, node: usize) -> usize {
        self.off_the_game(node).last().map_or(node, |first| self.parent(first))
    }

    /// The table at a node, with a person in every seat.
    pub(super) fn table_at(&self, node: usize) -> Result<Table, Refusal> {
        let mut table = self.board.clone();
        table.rewind_to_ply(self.fork(node));
        let path: Vec<_> = self.off_the_game(node).filter_map(|node| self.step(node)).collect();
        table.act_all(path.into_iter().rev().map(|(event, _)| event.action().clone()))?;
        Ok(table)
    }

    /// Every node but the root, each variation after the move that it replaces.
    pub(super) fn in_reading_order(&self) -> Vec<usize> {
        let mut order = Vec::new();
        self.list_after(0, &mut order);
        order
    }

    fn list_after(&self, mut node: usize, order: &mut Vec<usize>) {
        while let Some((&first, others)) = self.nodes[node].children.split_first() {
            order.push(first);
            for &other in others {
                order.push(other);
                self.list_after(other, order);
            }
            node = first;
        }
    }

    fn kept_children(&self, node: usize) -> impl Iterator<Item = usize> {
        self.nodes[node].children.iter().copied().filter(|&child| self.is_kept(child))
    }

    /// The game with the variations and notes as they are now.
    pub(super) fn annotated_game(&self) -> Result<Table, Refusal> {
        let (mut all, mut pending) = (MoveTree::empty(), vec![(0, 0)]);
        while let Some((parent, its_copy)) = pending.pop() {
            for node in self.kept_children(parent) {
                let copy = |it: &(Event, _)| all.add(its_copy, &it.0, &self.nodes[node].comments);
                pending.extend(self.step(node).map(copy).map(|copy| (node, copy)));
            }
        }
        let mut table = self.game.clone();
        if self.is_blank() {
            table = MoveTree::empty().onto(&table)?;
            let next = |&node: &usize| self.kept_children(node).next();
            let line = std::iter::successors(next(&0), next).filter_map(|node| self.step(node));
            table.act_all(line.map(|(event, _)| event.action().clone()))?;
        }
        Ok(all.onto(&table)?)
    }
}
