//! Walking through a game, and adding variations and notes to it.

use super::practice::Practice;
use super::request::{CoachRequest, StepTarget};
use super::tree::{Tree, reseated};
use crate::judge::{BestLine, Judged, MoveVerdict, ReviewedMove, Reviewer};
use crate::refusal::{Code, Refusal, bad_request};
use game_core::{Seat, Seats, Turn, Viewer};
use game_search::Stop;
use game_table::{Action, Computers, Player, Table, plain_text};
use std::cmp::Ordering;

const LONGEST_NOTE: usize = 1000;
/// The most moves of a line that is followed, and of a run of chance.
const LONGEST_LINE: usize = 1000;

#[derive(Clone, Debug)]
pub(super) struct Reviewing {
    pub(super) tree: Tree,
    pub(super) node: usize,
    /// The position at that node.
    pub(super) table: Table,
    pub(super) reviewer: Reviewer,
    pub(super) lines: Option<Vec<BestLine>>,
    /// The line that is being shown, while the board is on it.
    pub(super) shown: Option<ShownLine>,
    pub(super) practice: Option<Practice>,
    pub(super) mover: Option<Seat>,
    pub(super) viewer: Viewer,
    /// The seats whose mistakes matter most to the person.
    own: Seats,
    /// Until the person does something, the board goes to where the game turned against them.
    is_untouched: bool,
    /// Counts the changes to the record.
    pub(super) edits: u64,
}

#[derive(Clone, Debug)]
pub(super) struct ShownLine {
    /// It may run along the game before it leaves that.
    nodes: Vec<usize>,
    /// Where the person was when they asked for it.
    origin: usize,
    /// Whether it shows how a move loses.
    pub(super) is_punishment: bool,
}

impl Reviewing {
    pub(super) fn new(game: Table, seat: Option<Seat>) -> Result<Self, Refusal> {
        let people = game.rematch(0).people();
        let all = Seats::first_n(game.players().len());
        let seat = seat
            .filter(|&seat| all.contains(seat))
            .or(people.first().filter(|_| people.len() == 1));
        let (reviewer, tree) = (Reviewer::new(&game), Tree::new(game)?);
        let mut reviewing = Self {
            node: tree.end(),
            table: tree.table_at(tree.end())?,
            tree,
            lines: None,
            shown: None,
            practice: None,
            mover: None,
            viewer: seat.map_or(Viewer::Spectator, Viewer::Seat),
            own: seat.map_or(all, Seats::from),
            is_untouched: true,
            edits: 0,
            reviewer,
        };
        // A position without a game is there to be moved in.
        if reviewing.reviewer.left() == 0 {
            reviewing.extend(reviewing.node, &[])?;
            reviewing.tree.keep();
            reviewing.go(reviewing.node)?;
            reviewing.mover = reviewing.table.awaited().first();
        }
        Ok(reviewing)
    }

    /// Returns the new game, if that was asked for.
    pub(super) fn handle(&mut self, request: CoachRequest) -> Result<Option<Table>, Refusal> {
        self.is_untouched = false;
        let practice = self.practice.take();
        match request {
            CoachRequest::Play { text } => match practice {
                Some(practice) => self.try_out(practice, &text)?,
                None => self.play(text)?,
            },
            CoachRequest::Practise { node } => self.practise(self.known(node)?)?,
            CoachRequest::Go { node } => self.look_at(self.known(node)?)?,
            CoachRequest::Step { to } => self.look_at(self.neighbour(to))?,
            CoachRequest::MoveFor { seat } => {
                self.mover = seat.map(|seat| self.seat(seat)).transpose()?;
                let can_move = self.mover.is_none_or(|it| self.table.active_seats().contains(it));
                Code::Illegal.unless(can_move, "that seat has no move here")?;
            }
            CoachRequest::Follow { node, moves } => self.follow(self.known(node)?, &moves)?,
            CoachRequest::Note { text } => self.set_note(plain_text(&text))?,
            CoachRequest::Delete => self.delete()?,
            CoachRequest::ViewAs { seat } => {
                self.viewer =
                    seat.map_or(Ok(Viewer::Spectator), |it| self.seat(it).map(Viewer::Seat))?;
            }
            CoachRequest::PlayOn { node, seat } => {
                return self.play_on(self.known(node)?, seat).map(Some);
            }
            _ => return Err(bad_request("that is for lessons and puzzles")),
        }
        Ok(None)
    }

    /// Takes in a judged move. Returns whether the board has gone to another position.
    pub(super) fn take(&mut self, judged: Judged) -> bool {
        self.reviewer.take(judged);
        if !self.is_untouched || self.reviewer.left() > 0 {
            return false;
        }
        let is_own = |&node: &usize| self.seat_of(node).is_some_and(|it| self.own.contains(it));
        let gravity = |node| self.reviewed(node).map(|it| (it.turned, it.verdict, it.cost));
        let worst = self.turning_points().filter(is_own).max_by(|&one, &other| {
            gravity(one).partial_cmp(&gravity(other)).unwrap_or(Ordering::Equal)
        });
        worst.is_some_and(|node| self.go(node).is_ok())
    }

    pub(super) fn seat_of(&self, node: usize) -> Option<Seat> {
        self.tree.step(node)?.0.actor().seat()
    }

    /// What the review says of the move that leads to one of the game's own nodes.
    pub(super) fn reviewed(&self, node: usize) -> Option<&ReviewedMove> {
        self.reviewer.moves.get(node.checked_sub(1)?)
    }

    /// The mistakes and blunders, or in a game without any the doubtful moves; and where it turned.
    pub(super) fn turning_points(&self) -> impl Iterator<Item = usize> {
        let worst = self.reviewer.moves.iter().filter_map(|it| it.verdict).max();
        let least = Some(worst.unwrap_or(MoveVerdict::Mistake).min(MoveVerdict::Mistake));
        (1..)
            .zip(&self.reviewer.moves)
            .filter_map(move |(node, it)| (it.turned || it.verdict >= least).then_some(node))
    }

    fn known(&self, node: usize) -> Result<usize, Refusal> {
        Code::Stale.unless(self.tree.contains(node), "that position is gone").map(|()| node)
    }

    fn seat(&self, index: usize) -> Result<Seat, Refusal> {
        let is_in_play = index < self.table.players().len();
        Code::BadRequest.unless(is_in_play, "this game has no such seat").map(|()| Seat::new(index))
    }

    fn neighbour(&self, step: StepTarget) -> usize {
        let (tree, node) = (&self.tree, self.node);
        match step {
            StepTarget::First => 0,
            StepTarget::Previous => tree.parent(tree.chosen(node)),
            StepTarget::Next => self.next().unwrap_or(node),
            StepTarget::Last if node < tree.end() => tree.end(),
            StepTarget::Last => {
                std::iter::successors(Some(node), |&it| tree.next(it)).last().unwrap_or(node)
            }
            StepTarget::TurningPoint => {
                let later = self.turning_points().find(|&point| point > tree.fork(node));
                later.or(self.turning_points().next()).unwrap_or(node)
            }
            StepTarget::Game => match &self.shown {
                Some(line) => line.origin,
                None => (tree.fork(node) + usize::from(node > tree.end())).min(tree.end()),
            },
        }
    }

    /// The next node of the line that is being shown, or else of the present one.
    pub(super) fn next(&self) -> Option<usize> {
        match &self.shown {
            Some(line) => line.nodes.iter().copied().skip_while(|&it| it != self.node).nth(1),
            None => self.tree.next(self.node),
        }
    }

    fn look_at(&mut self, node: usize) -> Result<(), Refusal> {
        self.mover = None;
        self.go(node)
    }

    pub(super) fn go(&mut self, node: usize) -> Result<(), Refusal> {
        self.shown.take_if(|line| !line.nodes.contains(&node));
        if self.shown.is_none() && self.tree.is_kept(node) {
            self.tree.forget();
        }
        let node = self.tree.settled(node);
        (self.table, self.node, self.lines) = (self.tree.table_at(node)?, node, None);
        Ok(())
    }

    /// Adds moves after a node, and lets chance act after them. Returns their nodes.
    pub(super) fn extend(&mut self, from: usize, moves: &[String]) -> Result<Vec<usize>, Refusal> {
        let (mut table, mut path) = (self.tree.table_at(from)?, vec![from]);
        let mut texts = moves.iter();
        while path.len() <= LONGEST_LINE {
            let last = path[path.len() - 1];
            let action = match texts.next() {
                Some(text) => Some(Action::Move(table.read_move(text)?)),
                // A run of chance that is known stays as it was.
                None if table.waiting_for() == Some(Turn::Chance)
                    && self.tree.next(last).is_none() =>
                {
                    Computers::new().next(&table, &Stop::new()).pop()
                }
                None => None,
            };
            let Some(action) = action else { break };
            table.act(action)?;
            path.push(self.tree.add(last, &table.events()[table.events().len() - 1])?);
        }
        Ok(path.split_off(1))
    }

    fn play(&mut self, text: String) -> Result<(), Refusal> {
        let node = self.extend(self.node, &[text])?[0];
        self.shown = None;
        self.edits += u64::from(self.tree.keep());
        self.go(node)?;
        self.mover = self.table.awaited().first();
        Ok(())
    }

    fn follow(&mut self, from: usize, moves: &[String]) -> Result<(), Refusal> {
        let origin = self.shown.take().map_or(self.node, |line| line.origin);
        let origin = if self.tree.is_kept(origin) { origin } else { self.tree.fork(origin) };
        if self.tree.is_kept(from) {
            self.tree.forget();
        }
        let nodes = self.extend(from, moves)?;
        let first = *nodes.first().ok_or_else(|| bad_request("a line needs a move"))?;
        let is_punishment =
            self.reviewed(from).is_some_and(|it| it.punishment.is_some()) && from == origin;
        self.shown = Some(ShownLine { nodes, origin, is_punishment });
        self.look_at(first)
    }

    fn set_note(&mut self, note: String) -> Result<(), Refusal> {
        let (node, fits) = (self.tree.chosen(self.node), note.chars().count() <= LONGEST_NOTE);
        Code::Illegal.unless(node > 0, "a note goes with a move, so step to one first")?;
        Code::TooLarge
            .unless(fits, format_args!("a note has at most {LONGEST_NOTE} characters"))?;
        if note != self.tree.note(node) {
            if !self.tree.is_kept(node) {
                self.tree.keep();
            }
            self.tree.set_note(node, note);
            self.edits += 1;
        }
        Ok(())
    }

    fn delete(&mut self) -> Result<(), Refusal> {
        let node = self.tree.chosen(self.node);
        Code::Illegal.unless(node > self.tree.end(), "only a variation can be deleted")?;
        self.edits += u64::from(self.tree.is_kept(node));
        self.tree.detach(node);
        self.shown = None;
        self.look_at(self.tree.parent(node))
    }

    fn play_on(&self, node: usize, seat: Option<usize>) -> Result<Table, Refusal> {
        let (table, seat) = (self.tree.table_at(node)?, seat.map(|it| self.seat(it)).transpose()?);
        Code::Illegal
            .unless(table.outcome().is_none(), "the game has ended here; step back first")?;
        let first_players = self.tree.game.rematch(0);
        let player = |(index, player): (usize, &Player)| match player {
            _ if Some(Seat::new(index)) == seat => Player::Human,
            Player::Human if seat.is_none() => Player::Human,
            Player::Computer(_) => player.clone(),
            _ => Player::default(),
        };
        reseated(&table, first_players.players().iter().enumerate().map(player).collect())
    }
}
