//! A model's games against itself, from which it learns.

mod rivals;

use crate::budget::{Budget, Unit};
use crate::model::{Evaluator, Model, Prospects, has_habits};
use crate::{Settings, Stop, alpha_beta};
use game_core::{Rng, Seat, Turn};
use game_registry::{AnyGame, Erased, Listing, MoveId, Slot, Workspace};
use rivals::Rivals;

pub use rivals::RivalChoice;

/// A game that is still going is cut off here, and judged by the model.
const LONGEST_GAME: usize = 1000;
/// The share of moves that are made at random, so that the model also learns what mistakes cost.
const EXPLORATION: f32 = 0.05;
/// The same for the learner's rivals, whose moves are drawn by lot as it is.
const RIVALS_EXPLORATION: f32 = 0.005;
/// Up to this many moves at the start are random too, so that games differ, unless chance sees to that.
const OPENING: usize = 6;
/// A move whose result depends on what is hidden is judged by the mean of this many guesses.
const GUESSES: usize = 6;
/// A seat that could act out of turn thinks of it at one move in so many.
const WAKES: usize = 6;
/// Where the game is played.
const GAME: Slot = Slot::ROOT;

/// How a game of self-play is played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Practice {
    /// The nodes of alpha-beta for each move, in a game that suits it. With 0, each seat looks one
    /// move ahead.
    pub nodes: u64,
    /// Whether a model that has habits meets real rivals, and not its own imitation of them.
    pub spars: bool,
}

/// One game of self-play.
pub struct Episode {
    /// Its decisions, in order.
    pub steps: Vec<EpisodeStep>,
    /// How it ended.
    pub end: Prospects,
    /// What real rivals chose in it.
    pub rival_choices: Vec<RivalChoice>,
}

/// One decision.
pub struct EpisodeStep {
    /// Who looks at the result: the seat that decided or, among rivals, the one that is learning.
    pub seat: Seat,
    /// The prospects after the move that seemed best.
    pub best: Prospects,
    /// Whether a random move was made instead.
    pub explored: bool,
    /// The features that it saw after the move. `None` if that ended the game.
    pub features: Option<Box<[u16]>>,
}

/// Plays one game from `start`. `None` if `stop` was raised.
pub fn self_play(
    start: &AnyGame,
    model: &Model,
    Practice { nodes, spars }: Practice,
    rng: &mut Rng,
    stop: &Stop,
) -> Option<Episode> {
    let (seat_count, workspace) = (start.seats().len(), start.workspace());
    let (evaluator, moves, options) = (Evaluator::new(model, seat_count), Vec::new(), Vec::new());
    let mut player = Player { workspace, model, evaluator, nodes, moves, options, stop };
    let mut rivals =
        has_habits(start.info(), seat_count).then(|| Rivals::new(seat_count, spars, rng));
    let opening =
        if start.waiting_for() == Some(Turn::Chance) { 0 } else { rng.below(OPENING + 1) };
    let (mut steps, mut looker) = (Vec::new(), Seat::FIRST);
    for _ in 0..LONGEST_GAME {
        let Some(turn) = player.game().waiting_for() else { break };
        if stop.is_raised() {
            return None;
        }
        player.workspace.forget(MoveId::FIRST);
        let Some((seat, may_wait)) = next_to_decide(player.game(), turn, rng) else {
            let mv = player.workspace.random_next(GAME, rng)?;
            player.workspace.apply(GAME, mv);
            continue;
        };
        looker = rivals.as_ref().map_or(seat, |rivals| rivals.learner);
        let (mut mv, own_view) = match rivals.as_mut().filter(|rivals| rivals.play(seat)) {
            Some(_) if may_wait => continue,
            Some(rivals) => (Some(rivals.decide(&mut player, seat, rng)?), None),
            None => player.decide(seat, may_wait, rng).map(|(mv, it)| (mv, Some(it)))?,
        };
        let best = own_view.filter(|_| seat == looker).unwrap_or_else(|| {
            player.evaluator.prospects_after(&mut *player.workspace, (GAME, mv), looker)
        });
        let exploration = if seat == looker { EXPLORATION } else { RIVALS_EXPLORATION };
        let explored = player.moves.len() + usize::from(may_wait) > 1
            && (steps.len() < opening || (rng.fraction() as f32) < exploration);
        if explored {
            mv = rng.choose(&player.moves);
        }
        if let Some(mv) = mv {
            player.workspace.apply(GAME, mv);
        }
        let features = player.game().waiting_for().map(|_| features(player.game(), looker));
        steps.push(EpisodeStep { seat: looker, best, explored, features });
    }
    let end = player.evaluator.prospects(&*player.workspace, GAME, looker);
    Some(Episode { steps, end, rival_choices: rivals.map(|it| it.choices).unwrap_or_default() })
}

fn features(game: &dyn Erased, seat: Seat) -> Box<[u16]> {
    game.observation(seat).active().map(|it| it as u16).collect()
}

/// A seat, and whether it acts out of turn. `None` for chance.
fn next_to_decide(game: &dyn Erased, turn: Turn, rng: &mut Rng) -> Option<(Seat, bool)> {
    if let Some(seat) = game.out_of_turn().iter().find(|_| rng.below(WAKES) == 0) {
        return Some((seat, true));
    }
    let awaited = turn.seats();
    awaited.iter().nth(rng.below(awaited.len())).map(|seat| (seat, false))
}

struct Player<'a> {
    workspace: Box<dyn Workspace>,
    model: &'a Model,
    evaluator: Evaluator<'a>,
    nodes: u64,
    /// The candidates of the last decision.
    moves: Vec<MoveId>,
    /// Those moves, and waiting if that is allowed, with what each would bring.
    options: Vec<(Option<MoveId>, Prospects)>,
    stop: &'a Stop,
}

impl Player<'_> {
    fn game(&self) -> &dyn Erased {
        self.workspace.position(GAME)
    }

    fn list_moves(&mut self, seat: Seat, may_wait: bool, rng: &mut Rng) {
        let listed = match may_wait {
            true => self.workspace.list(GAME, Listing::Candidates(seat)),
            false => self.workspace.choices(GAME, seat, rng),
        };
        self.moves.clear();
        self.moves.extend(listed.iter());
    }

    /// The best move, or `None` for waiting, and the prospects after it.
    fn decide(
        &mut self,
        seat: Seat,
        may_wait: bool,
        rng: &mut Rng,
    ) -> Option<(Option<MoveId>, Prospects)> {
        self.list_moves(seat, may_wait, rng);
        if self.nodes > 0
            && !may_wait
            && let Some((mv, prospects)) = self.search(seat, rng)
        {
            return Some((Some(mv), prospects));
        }
        self.options.clear();
        let options =
            may_wait.then_some(None).into_iter().chain(self.moves.iter().copied().map(Some));
        self.options.extend(options.map(|mv| (mv, Prospects::default())));
        self.look_ahead(seat, rng);
        let seat_count = self.game().seat_count();
        let reward = |prospects: &Prospects| prospects.reward(seat, seat_count);
        self.options
            .iter()
            .max_by(|one, other| reward(&one.1).total_cmp(&reward(&other.1)))
            .copied()
    }

    /// Judges each option by the position after it. With secrets that is a mean over guesses, since
    /// the true position would let the seat peek at the card that it turns.
    fn look_ahead(&mut self, seat: Seat, rng: &mut Rng) {
        let (has_secrets, seats) =
            (self.game().info().hidden_information, self.game().seat_count());
        let reward = |prospects: &Prospects| prospects.reward(seat, seats);
        let guess = self.workspace.copy(GAME);
        for count in 1..=GUESSES {
            self.workspace.resample(guess, seat.into(), rng);
            let mut varies = has_secrets && count == 1;
            for (mv, mean) in &mut self.options {
                let prospects =
                    self.evaluator.prospects_after(&mut *self.workspace, (guess, *mv), seat);
                if count == 1 {
                    *mean = prospects;
                } else if prospects != *mean {
                    mean.approach(&prospects, 1.0 / count as f32);
                    varies = true;
                }
            }
            if !varies {
                break;
            }
            // Successive halving: further guesses go to the moves that may still be best.
            self.options.sort_by(|one, other| reward(&other.1).total_cmp(&reward(&one.1)));
            self.options.truncate((self.options.len() / 2).max(4));
        }
    }

    /// `None` if alpha-beta does not suit the game.
    fn search(&mut self, seat: Seat, rng: &mut Rng) -> Option<(MoveId, Prospects)> {
        let (settings, model) = (Settings::default().with_nodes(self.nodes), Some(self.model));
        let (budget, workspace) =
            (Budget::new(&settings, Unit::Position, self.stop), &mut *self.workspace);
        let choice = alpha_beta::choose(workspace, (GAME, seat), &self.moves, model, &budget, rng)?;
        let mut prospects =
            self.evaluator.prospects_after(workspace, (GAME, Some(choice.mv)), seat);
        prospects.scores[seat.index()] = choice.value?;
        prospects.scores[seat.other().index()] = 1.0 - choice.value?;
        Some((choice.mv, prospects))
    }
}
