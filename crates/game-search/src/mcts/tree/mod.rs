//! One thread's tree.

mod growth;
mod habits;
mod halving;
mod proofs;
mod selection;

use super::endings::Endings;
use super::mixing::Mixer;
use super::playout;
use super::points::PointScale;
use super::{Appraisal, Proof, SearchRequest, Style};
use crate::model::{Evaluator, Prospects, has_habits};
use crate::score::{Scores, scores};
use game_core::{Info, Outcome, Rng, Seat, Seats, Turn};
use game_registry::{MoveId, Slot, Workspace};
use std::collections::HashMap;
use std::ops::Range;

/// A guided search tries this many moves of a node at once, and more as its visits grow.
const FIRST_WIDTH: usize = 48;
/// The root is nobody's child, so its index can stand for none.
const ROOT: u32 = 0;
/// Where a simulation has its position.
const LEAF: Slot = Slot::ROOT.next();

/// A decision of one seat.
struct Node {
    mover: Seat,
    /// Whether its edges are all the candidates, so that it is proven once they all are.
    complete: bool,
    first_edge: u32,
    edge_count: u32,
    /// Its first so many edges have been visited.
    tried: u32,
    visits: u32,
}

impl Node {
    fn edges(&self, count: u32) -> Range<usize> {
        self.first_edge as usize..(self.first_edge + count) as usize
    }
}

struct Edge {
    mv: Option<MoveId>,
    visits: u32,
    /// The sum of the rewards of the seat that makes the move.
    total: f64,
    /// The reward that the model expects of the move, before any search.
    prior: f32,
    /// The logit of a rival's making the move, if the model has habits.
    habit: f32,
    child: u32,
    proof: Option<Proof>,
}

impl Edge {
    fn new(mv: Option<MoveId>) -> Self {
        Self { mv, visits: 0, total: 0.0, prior: 0.0, habit: 0.0, child: ROOT, proof: None }
    }

    /// The mean reward, in which the prior counts as so many visits unless there is a proof.
    fn mean(&self, prior_visits: f32) -> f32 {
        let weight = if self.proof.is_some() && self.visits > 0 { 0.0 } else { prior_visits };
        (self.total as f32 + weight * self.prior) / (self.visits as f32 + weight)
    }
}

pub(super) struct Tree<'a> {
    request: &'a SearchRequest<'a>,
    /// It holds the moves of all edges.
    workspace: Box<dyn Workspace>,
    info: &'static Info,
    seat_count: usize,
    has_secrets: bool,
    /// Whether wins and losses below the root's moves are carried up as proofs.
    proves: bool,
    /// Whether the model [knows the habits](has_habits) of rivals.
    knows_habits: bool,
    evaluator: Option<Evaluator<'a>>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// Where chance follows an edge, it has a child for each position that may come of it. With
    /// hidden information, each depth has a node for each thing that its seat may see. That does not
    /// go by the edge, since the seat may not know which move was made.
    branches: HashMap<(usize, u64), u32>,
    /// The strategies of the nodes whose moves are sealed.
    mixers: HashMap<u32, Mixer>,
    endings: Endings,
    /// Once playouts show that the game has points.
    points: Option<PointScale>,
    /// For each of the root's edges, the sum of its seat's scores.
    root_scores: Vec<f64>,
    bytes: usize,
    /// The nodes and edges of the present simulation.
    path: Vec<(u32, usize)>,
    solved: bool,
}

impl<'a> Tree<'a> {
    /// A tree with these root moves, which stops growing before it takes `bytes` of memory.
    pub(super) fn new(
        request: &'a SearchRequest<'a>,
        moves: impl Iterator<Item = Option<MoveId>>,
        bytes: usize,
    ) -> Self {
        let mut workspace = request.workspace.fork(request.at);
        let game = workspace.position(Slot::ROOT);
        let (info, seat_count) = (game.info(), game.seat_count());
        // Where seats bargain, play that is taken for perfect misjudges whom a loser will favour.
        let bargains = game.has_deals() && seat_count > 2 && request.model.is_none();
        let mut endings = Endings::new(info.side_size());
        let mut edges: Vec<_> = moves.map(Edge::new).collect();
        if request.style == Style::Guided && !info.hidden_information {
            for edge in &mut edges {
                let status = edge.mv.map(|mv| workspace.branch(Slot::ROOT, mv));
                edge.proof = status.and_then(|it| endings.prove(workspace.position(LEAF), it));
            }
        }
        let mut tree = Self {
            request,
            workspace,
            info,
            seat_count,
            has_secrets: info.hidden_information,
            proves: request.style == Style::Guided && !bargains,
            knows_habits: request.model.is_some() && has_habits(info, seat_count),
            evaluator: request.model.map(|model| Evaluator::new(model, seat_count)),
            nodes: Vec::new(),
            mixers: HashMap::new(),
            endings,
            points: None,
            root_scores: vec![0.0; edges.len()],
            edges,
            branches: HashMap::new(),
            bytes: bytes.min(u32::MAX as usize),
            path: Vec::new(),
            solved: false,
        };
        tree.add_node(request.seat, 0, true);
        tree.set_priors(ROOT, Slot::ROOT);
        tree.mix_if_sealed(ROOT, Slot::ROOT, false);
        tree
    }

    /// Whether more simulations would change nothing.
    pub(super) fn is_finished(&self) -> bool {
        let root = &self.nodes[ROOT as usize];
        let all_tried = root.tried >= root.edge_count.min(FIRST_WIDTH as u32);
        (self.solved && all_tried) || root.visits > u32::MAX - FIRST_WIDTH as u32
    }

    /// The root's moves, in the order in which they were given.
    pub(super) fn appraisals(&self) -> Vec<Appraisal> {
        let root = &self.nodes[ROOT as usize];
        let (seat, seat_count) = (root.mover, self.seat_count);
        let appraise = |(index, edge): (usize, &Edge)| {
            let mean = |total: f64| (total / f64::from(edge.visits.max(1))) as f32;
            let (reward, score) = match edge.proof {
                Some(proof) => (
                    self.proven_rewards(proof)[seat.index()],
                    self.endings.outcome(proof).score(seat, seat_count),
                ),
                None if edge.visits == 0 => (edge.prior, 0.0),
                None => (mean(edge.total), mean(self.root_scores[index])),
            };
            let weight = self.mixers.get(&ROOT).map_or(0.0, |mixer| mixer.weight(index));
            Appraisal {
                mv: edge.mv,
                visits: edge.visits.into(),
                reward,
                score,
                weight,
                proof: edge.proof,
            }
        };
        self.edges[root.edges(root.edge_count)].iter().enumerate().map(appraise).collect()
    }

    /// Walks down to a leaf, judges it, and credits each move on the way. It begins with the `first`
    /// of the root's edges, if one is given.
    pub(super) fn simulate(&mut self, first: Option<usize>, rng: &mut Rng) {
        let request = self.request;
        self.guess_root(rng);
        self.path.clear();
        let proof = self.descend(first, rng);
        let proven = proof.map(|proof| self.endings.outcome(proof));
        let (scores, mut rewards) = match &mut self.evaluator {
            Some(evaluator) => {
                let moved = self.nodes[self.path[self.path.len() - 1].0 as usize].mover;
                let looker = if self.knows_habits { request.seat } else { moved };
                let prospects = match proven {
                    Some(outcome) => evaluator.of_outcome(outcome),
                    None => evaluator.prospects(&*self.workspace, LEAF, looker),
                };
                (prospects.scores, expected_rewards(request, self.seat_count, &prospects))
            }
            None => self.play_out(proven, rng),
        };
        proof.into_iter().for_each(|proof| self.spread(proof));
        self.root_scores[self.path[0].1] += f64::from(scores[request.seat.index()]);
        // Alone, a seat will make the best move that it knows, and not those that the search tries.
        let takes_best = self.seat_count == 1 && !self.has_secrets && self.evaluator.is_some();
        for &(index, edge) in self.path.iter().rev() {
            let (node, edge) = (&mut self.nodes[index as usize], &mut self.edges[edge]);
            let reward = rewards[node.mover.index()];
            node.visits += 1;
            edge.visits += 1;
            edge.total += f64::from(reward);
            if self.has_secrets
                && let Some(mixer) = self.mixers.get_mut(&index)
            {
                mixer.learn(reward);
            }
            if takes_best {
                let means = self.edges[node.edges(node.edge_count)].iter().map(|it| it.mean(1.0));
                rewards[0] = means.fold(f32::MIN, f32::max);
            }
        }
    }

    /// The scores and rewards at the end of a playout, which a proven outcome makes needless.
    fn play_out(&mut self, proven: Option<Outcome>, rng: &mut Rng) -> (Scores, Scores) {
        let style = self.request.style;
        let outcome = proven.or_else(|| playout::finish(&mut *self.workspace, LEAF, style, rng));
        let scores = match outcome {
            Some(outcome) => scores(outcome, self.seat_count),
            None => playout::estimate(self.workspace.position(LEAF)),
        };
        if let Some(first) = outcome.filter(|it| it.points().is_some() && self.points.is_none()) {
            self.points = Some(PointScale::sample(first, || {
                self.guess_root(rng);
                playout::finish(&mut *self.workspace, LEAF, style, rng)
            }));
        }
        let rewards = self.rewards(scores, outcome.as_ref().and_then(Outcome::points));
        self.points.iter_mut().for_each(|scale| scale.note(&rewards));
        (scores, rewards)
    }

    /// Fills the path. Returns the proof of its last edge, or else leaves its position at the leaf.
    fn descend(&mut self, mut first: Option<usize>, rng: &mut Rng) -> Option<Proof> {
        let mut node = ROOT;
        loop {
            let mixer = if self.has_secrets { self.mixers.get_mut(&node) } else { None };
            // Those who are awaited beside a sealed move answer it blind, sealed or not.
            let (index, blind) = match mixer.map(|mixer| mixer.choose(rng)) {
                Some(choice) => (
                    self.nodes[node as usize].first_edge as usize + choice,
                    self.workspace.position(LEAF).awaited(),
                ),
                None => (first.take().unwrap_or_else(|| self.select(node)), Seats::NONE),
            };
            self.path.push((node, index));
            let Edge { mv, visits, proof, .. } = self.edges[index];
            if proof.is_some() {
                return proof;
            }
            let status = match mv {
                Some(mv) => self.workspace.apply(LEAF, mv),
                None => self.workspace.status(LEAF),
            };
            let certain = !self.has_secrets && status.turn != Some(Turn::Chance);
            if visits == 0 {
                let leaf = (certain && self.proves).then(|| self.workspace.position(LEAF));
                return leaf.and_then(|leaf| self.endings.prove(leaf, status));
            }
            let turn = playout::roll(&mut *self.workspace, (LEAF, status.turn), rng);
            let known_nodes = self.nodes.len();
            node = self.child(index, certain, turn?.first().seat()?, rng)?;
            if self.nodes.len() > known_nodes {
                self.set_blind_priors(node, rng);
                self.mix_if_sealed(node, LEAF, blind.contains(self.nodes[node as usize].mover));
            }
        }
    }

    fn proven_rewards(&self, proof: Proof) -> Scores {
        let (outcome, seat_count) = (self.endings.outcome(proof), self.seat_count);
        match &self.evaluator {
            Some(model) => expected_rewards(self.request, seat_count, &model.of_outcome(outcome)),
            None => self.rewards(scores(outcome, seat_count), outcome.points()),
        }
    }

    fn rewards(&self, scores: Scores, points: Option<&[i32]>) -> Scores {
        let mut scores = self.points.as_ref().map_or(scores, |scale| scale.blend(scores, points));
        (self.request.payoff)(&mut scores[..self.seat_count]);
        scores
    }

    /// Puts the root's position at the leaf, with a fresh guess at all that its seat cannot see.
    fn guess_root(&mut self, rng: &mut Rng) {
        self.workspace.copy(Slot::ROOT);
        if self.has_secrets {
            self.workspace.resample(LEAF, self.request.seat.into(), rng);
        }
    }
}

fn expected_rewards(request: &SearchRequest<'_>, seats: usize, prospects: &Prospects) -> Scores {
    let mut rewards = prospects.rewards(seats);
    (request.payoff)(&mut rewards[..seats]);
    rewards
}
