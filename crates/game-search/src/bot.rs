use crate::budget::{Budget, Unit};
use crate::mcts::{self, Appraisal, Payoff, SearchRequest, Style};
use crate::model::{Model, ModelError};
use crate::settings::{Level, Method};
use crate::tactics::{self, Shortlist};
use crate::{Settings, Stop, alpha_beta};
use game_core::{Game, GameExt, Rng, Seat};
use std::marker::PhantomData;
use std::sync::Arc;

/// A move that is forced gets this many nodes, enough for an opinion of the position.
const FORCED_MOVE_NODES: u64 = 500;

/// A computer player of one game. It carries nothing from one choice to the next, so a choice that
/// is limited by nodes and made on one thread depends on nothing but its arguments.
pub struct Bot<G: Game> {
    pub(crate) settings: Settings,
    /// It takes the place of the one that the settings choose.
    given_model: Option<Arc<Model>>,
    game: PhantomData<G>,
}

/// A move that a [`Bot`] chose, and what it thinks of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move.
    pub mv: M,
    /// The score that the seat expects, from 0 to 1, if the player has an opinion.
    pub value: Option<f32>,
    /// The positions searched, or the simulations run.
    pub nodes: u64,
}

impl<M> Choice<M> {
    /// The same choice with its move converted.
    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Choice<N> {
        Choice { mv: convert(self.mv), value: self.value, nodes: self.nodes }
    }
}

impl<G: Game> Bot<G> {
    /// A player with these settings.
    pub fn new(settings: Settings) -> Self {
        Self { settings, given_model: None, game: PhantomData }
    }

    /// A player with a model that is still being trained.
    #[doc(hidden)]
    pub fn with_model(settings: Settings, model: Arc<Model>) -> Self {
        Self { given_model: Some(model), ..Self::new(settings) }
    }

    /// Checks that the bot can play this game with the model that its settings name.
    ///
    /// # Errors
    /// If they name a file that cannot be read, is damaged, or is for another game or other options.
    pub fn check_model(&self, game: &G) -> Result<(), ModelError> {
        self.model(game).map(drop)
    }

    /// The settings that name this player truly: with `model=none` where the game's model does not
    /// suit the position's options.
    pub fn true_settings(&self, game: &G) -> Settings {
        let goes_without = self.given_model.is_none()
            && self.settings.wants_shipped_model()
            && Model::is_shipped_in_vain(game);
        if goes_without { self.settings.without_model() } else { self.settings }
    }

    pub(crate) fn model(&self, game: &G) -> Result<Option<Arc<Model>>, ModelError> {
        match self.settings.model {
            _ if self.given_model.is_some() => Ok(self.given_model.clone()),
            Some(choice) => choice.load(game),
            None if self.settings.wants_shipped_model() => Ok(Model::shipped(game)),
            None => Ok(None),
        }
    }

    /// Chooses a move for `seat` from what that seat can see. `None` if the game does not wait for
    /// it, or the bot's model [cannot be used](Self::check_model).
    pub fn choose(
        &mut self,
        game: &G,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<Choice<G::Move>> {
        game.waiting_for().filter(|turn| turn.seats().contains(seat))?;
        let model = self.model(game).ok()?;
        let (game, model) = (&as_seen_by(game, seat, rng), model.as_deref());
        if self.settings.method == Method::Random {
            let mv = game.random_move(seat, rng, &mut Vec::new())?;
            return Some(Choice { mv, value: None, nodes: 0 });
        }
        let budget = Budget::new(&self.settings, Unit::Simulation, stop);
        let deep_budget = Budget::new(&self.settings, Unit::Position, stop);
        let (moves, style) = if self.settings.method == Method::Mcts {
            (game.legal_moves_of(seat), Style::Plain)
        } else {
            match tactics::shortlist(game, seat, &budget, rng) {
                Shortlist::Win(mv) => return Some(winning_choice(game, seat, mv)),
                Shortlist::Moves(moves) => (self.considered_moves(moves), Style::Guided),
            }
        };
        let [budget, deep_budget] = [budget, deep_budget].map(|budget| match moves.len() {
            1 => budget.at_most(FORCED_MOVE_NODES),
            _ => budget,
        });
        if style == Style::Guided
            && let Some(choice) = alpha_beta::choose(game, seat, &moves, model, &deep_budget, rng)
        {
            return Some(choice);
        }
        let moves: Vec<_> = moves.into_iter().map(Some).collect();
        let request = SearchRequest { game, seat, moves: &moves, payoff: &|_| {}, style, model };
        let appraisals = mcts::search(&request, &budget, rng);
        let best = Appraisal::choose(&appraisals, seat, rng)?;
        let nodes = appraisals.iter().map(|appraisal| appraisal.visits).sum();
        Some(Choice { mv: best.mv?, value: Some(best.score), nodes })
    }

    /// The easy level overlooks most moves, as a beginner does. They come shuffled.
    fn considered_moves(&self, mut moves: Vec<G::Move>) -> Vec<G::Move> {
        if self.settings.level == Some(Level::Easy) {
            moves.truncate((moves.len() / 5).max(2));
        }
        moves
    }

    /// Runs the bot's MCTS for `seat`, which need not be awaited, in a game that is not over.
    /// Returns an appraisal of each of `moves`, in their order; [`Appraisal::best`] picks one.
    ///
    /// - `moves` are legal moves of the seat. `None` among them stands for doing nothing, after
    ///   which the first awaited seat moves; `&[None]` thus appraises the position itself.
    /// - `payoff` turns scores into rewards, and every seat in the tree plays for its reward.
    /// - `share` is the fraction of the bot's time and nodes to spend, from 0 to 1.
    ///
    /// It stops early once each move has been tried and one is a proven win.
    #[expect(clippy::too_many_arguments, reason = "a struct would only rename them")]
    pub(crate) fn appraise(
        &self,
        game: &G,
        seat: Seat,
        moves: &[Option<G::Move>],
        payoff: Payoff<'_>,
        share: f64,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Vec<Appraisal<G::Move>> {
        let budget = Budget::new(&self.settings, Unit::Simulation, stop).part(share);
        let game = &as_seen_by(game, seat, rng);
        let Ok(model) = self.model(game) else { return Vec::new() };
        let (style, model) = (Style::Guided, model.as_deref());
        mcts::search(&SearchRequest { game, seat, moves, payoff, style, model }, &budget, rng)
    }

    /// The moves that an awaited seat should choose among: a win in one alone; or else those that
    /// keep a proven win; or else those that do not lose in one; or else all candidates.
    pub(crate) fn shortlisted_moves(
        &self,
        game: &G,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Vec<G::Move> {
        let budget = Budget::new(&self.settings, Unit::Simulation, stop);
        match tactics::shortlist(&as_seen_by(game, seat, rng), seat, &budget, rng) {
            Shortlist::Win(mv) => vec![mv],
            Shortlist::Moves(moves) => moves,
        }
    }
}

/// Every search starts from this copy, so none can depend on what the seat cannot see.
fn as_seen_by<G: Game>(game: &G, seat: Seat, rng: &mut Rng) -> G {
    let mut seen = game.clone();
    seen.resample(seat.into(), rng);
    seen
}

fn winning_choice<G: Game>(game: &G, seat: Seat, mv: G::Move) -> Choice<G::Move> {
    let outcome = tactics::after(game, mv).outcome();
    Choice { mv, value: outcome.map(|outcome| outcome.score(seat, game.seat_count())), nodes: 1 }
}
