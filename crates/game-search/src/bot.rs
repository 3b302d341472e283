use crate::budget::{Budget, Shortfall, Unit};
use crate::level::Level;
use crate::mcts::{self, Appraisal, Payoff, SearchRequest, Style};
use crate::model::{Model, ModelError};
use crate::settings::Method;
use crate::solve::{Verdict, solve_within};
use crate::tactics::{self, Shortlist};
use crate::{Settings, Stop, alpha_beta};
use game_core::{Rng, Seat};
use game_registry::{AnyGame, AnyMove, MoveId, Slot, Workspace};
use std::sync::{Arc, OnceLock};

/// A move that is forced gets this many nodes, or fewer slow ones: enough for an opinion of the position.
const FORCED_MOVE_NODES: u64 = 500;

/// `hard` spends this share of its time on looking for a proof.
const PROOF_SHARE: f64 = 0.15;
const PROOF_BYTES: usize = 32 << 20;

/// A computer player of any game. It carries nothing from one choice to the next, so a choice that
/// is limited by nodes and made on one thread depends on nothing but its arguments.
#[derive(Clone, Debug)]
pub struct Bot {
    pub(crate) settings: Settings,
    /// For telling only. No choice depends on it.
    shortfall: OnceLock<Shortfall>,
}

/// A move that a [`Bot`] chose, and what it thinks of it.
#[derive(Clone, Debug)]
pub struct Choice<M = AnyMove> {
    /// The move.
    pub mv: M,
    /// The score that the seat expects, from 0 to 1, if the player has an opinion.
    pub value: Option<f32>,
    /// The positions searched, or the simulations run.
    pub nodes: u64,
}

/// Whether a choice must come with an opinion of the position, even where the move is forced.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opinion {
    Wanted,
    Needless,
}

impl Bot {
    /// A player with these settings.
    pub fn new(settings: Settings) -> Self {
        Self { settings, shortfall: OnceLock::new() }
    }

    /// Checks that the bot can play this game with the model that its settings name.
    ///
    /// # Errors
    /// If they name a file that cannot be read, is damaged, or is for another game or other options.
    pub fn check_model(&self, game: &AnyGame) -> Result<(), ModelError> {
        self.model(game).map(drop)
    }

    /// The settings that name this player truly: with `model=none` where the game's model does not
    /// suit the position's options.
    pub fn true_settings(&self, game: &AnyGame) -> Settings {
        let settings = self.settings.clone();
        let goes_without = settings.wants_shipped_model() && Model::is_shipped_in_vain(game);
        if goes_without { settings.without_model() } else { settings }
    }

    /// The first of its searches that the clock cut off far short of its nodes, if any. A bot that
    /// has one is weaker than its settings say, since the game is too slow for them.
    pub fn shortfall(&self) -> Option<Shortfall> {
        self.shortfall.get().copied()
    }

    pub(crate) fn model(&self, game: &AnyGame) -> Result<Option<Arc<Model>>, ModelError> {
        match &self.settings.model {
            Some(choice) => choice.load(game),
            None if self.settings.wants_shipped_model() => Ok(Model::shipped(game)),
            None => Ok(None),
        }
    }

    /// Chooses a move for `seat` from what that seat can see. `None` if the game does not wait for
    /// it, or the bot's model [cannot be used](Self::check_model).
    pub fn choose(&self, game: &AnyGame, seat: Seat, rng: &mut Rng, stop: &Stop) -> Option<Choice> {
        self.choose_with(game, seat, Opinion::Wanted, rng, stop)
    }

    pub(crate) fn choose_with(
        &self,
        game: &AnyGame,
        seat: Seat,
        opinion: Opinion,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<Choice> {
        let mut searcher =
            self.searcher(game, seat, stop).filter(|_| game.awaited().contains(seat))?;
        let Choice { mv, value, nodes } = searcher.choose(opinion, rng)?;
        Some(Choice { mv: searcher.workspace.any_move(mv), value, nodes })
    }

    /// `None` if the bot's model cannot be used.
    pub(crate) fn searcher<'a>(
        &'a self,
        game: &AnyGame,
        seat: Seat,
        stop: &'a Stop,
    ) -> Option<Searcher<'a>> {
        Some(Searcher {
            bot: self,
            model: self.model(game).ok()?,
            workspace: game.workspace(),
            seat,
            stop,
        })
    }
}

/// A bot that is thinking for one seat about one position, which is its workspace's root.
pub(crate) struct Searcher<'a> {
    bot: &'a Bot,
    model: Option<Arc<Model>>,
    pub(crate) workspace: Box<dyn Workspace>,
    seat: Seat,
    stop: &'a Stop,
}

impl Searcher<'_> {
    /// Every search starts from such a copy, so none can depend on what the seat cannot see.
    fn guess(&mut self, rng: &mut Rng) -> Slot {
        let at = self.workspace.copy(Slot::ROOT);
        self.workspace.resample(at, self.seat.into(), rng);
        at
    }

    fn budget(&self, unit: Unit) -> Budget {
        Budget::new(&self.bot.settings, unit, self.stop)
    }

    fn deliberate(&mut self, at: Slot, rng: &mut Rng) -> Option<MoveId> {
        self.bot
            .settings
            .is_schooled()
            .then(|| self.workspace.deliberate(at, self.seat, rng))
            .flatten()
    }

    fn note_spent(&self, budget: &Budget, nodes: u64) {
        if let Some(shortfall) = budget.shortfall(nodes) {
            self.bot.shortfall.get_or_init(|| shortfall);
        }
    }

    fn choose(&mut self, opinion: Opinion, rng: &mut Rng) -> Option<Choice<MoveId>> {
        let (at, seat) = (self.guess(rng), self.seat);
        let deliberate = self.deliberate(at, rng);
        let budgets = [Unit::Simulation, Unit::Position].map(|unit| self.budget(unit));
        let (workspace, model) = (&mut *self.workspace, self.model.as_deref());
        let unsearched = |mv| Choice { mv, value: None, nodes: 0 };
        let (mut moves, style) = match self.bot.settings.method {
            Method::Random => return workspace.random_move(at, seat, rng).map(unsearched),
            Method::Mcts => (workspace.legal_moves(at, Some(seat)).to_vec(), Style::Plain),
            Method::Bot => {
                match tactics::shortlist(workspace, (at, seat), deliberate, &budgets[0], rng) {
                    Shortlist::Win(mv) => {
                        let end = workspace.after(at, mv);
                        let value = end.outcome().map(|it| it.score(seat, end.seat_count()));
                        return Some(Choice { mv, value, nodes: 1 });
                    }
                    Shortlist::Moves(moves) => (moves, Style::Guided),
                }
            }
        };
        // They come shuffled.
        if let (Style::Guided, Some(level)) = (style, self.bot.settings.level) {
            moves.truncate(level.moves_seen(moves.len()));
        }
        if style == Style::Guided
            && self.bot.settings.level == Some(Level::HARD)
            && moves.len() > 1
            && let Some(win) = proven_win(workspace, (at, seat), &budgets[1].part(PROOF_SHARE))
        {
            return Some(win);
        }
        let cost = workspace.position(at).playout_cost().into();
        let [budget, deep_budget] = match moves[..] {
            [only] if opinion == Opinion::Needless => return Some(unsearched(only)),
            [_] => budgets.map(|budget| budget.at_most(FORCED_MOVE_NODES.div_ceil(cost))),
            _ => budgets,
        };
        if style == Style::Guided
            && let Some(choice) =
                alpha_beta::choose(workspace, (at, seat), &moves, model, &deep_budget, rng)
        {
            self.note_spent(&deep_budget, choice.nodes);
            return Some(choice);
        }
        let moves = &Vec::from_iter(moves.into_iter().map(Some));
        let request = SearchRequest { workspace, at, seat, moves, payoff: &|_| {}, style, model };
        let appraisals = mcts::search(&request, &budget, rng);
        let best =
            Appraisal::choose(&appraisals, workspace.position(at).info().side_of(seat), rng)?;
        let nodes = appraisals.iter().map(|appraisal| appraisal.visits).sum();
        self.note_spent(&budget, nodes);
        Some(Choice { mv: best.mv?, value: Some(best.score), nodes })
    }

    /// Runs the bot's MCTS for its seat, which need not be awaited, in a game that is not over.
    /// Returns an appraisal of each of `moves`, in their order; [`Appraisal::best`] picks one.
    ///
    /// - `moves` are legal moves of the seat. `None` among them stands for doing nothing, after
    ///   which the first awaited seat moves; `&[None]` thus appraises the position itself.
    /// - `payoff` turns scores into rewards, and every seat in the tree plays for its reward.
    /// - `share` is the fraction of the bot's time and nodes to spend, from 0 to 1.
    ///
    /// It stops early once each move has been tried and one is a proven win.
    pub(crate) fn appraise(
        &mut self,
        moves: &[Option<MoveId>],
        payoff: Payoff<'_>,
        share: f64,
        rng: &mut Rng,
    ) -> Vec<Appraisal> {
        let (budget, at) = (self.budget(Unit::Simulation).part(share), self.guess(rng));
        let (workspace, seat, model) = (&*self.workspace, self.seat, self.model.as_deref());
        let style = Style::Guided;
        let request = SearchRequest { workspace, at, seat, moves, payoff, style, model };
        let appraisals = mcts::search(&request, &budget, rng);
        self.note_spent(&budget, appraisals.iter().map(|appraisal| appraisal.visits).sum());
        appraisals
    }

    /// The moves that an awaited seat should choose among: see [`tactics::shortlist`].
    pub(crate) fn shortlist(&mut self, rng: &mut Rng) -> Vec<MoveId> {
        let (budget, at) = (self.budget(Unit::Simulation), self.guess(rng));
        let deliberate = self.deliberate(at, rng);
        match tactics::shortlist(&mut *self.workspace, (at, self.seat), deliberate, &budget, rng) {
            Shortlist::Win(mv) => vec![mv],
            Shortlist::Moves(moves) => moves,
        }
    }
}

/// The first move of a win that the solver proves.
fn proven_win(
    workspace: &mut dyn Workspace,
    (at, seat): (Slot, Seat),
    budget: &Budget,
) -> Option<Choice<MoveId>> {
    let game = workspace.position(at).to_game();
    if game.active_seats() != seat.into() || game.seats().len() == 1 {
        return None;
    }
    let budget = Budget { bytes: budget.bytes.min(PROOF_BYTES), threads: 1, ..budget.clone() };
    let solution = solve_within(&game, &budget).ok().filter(|it| it.verdict == Verdict::Win)?;
    let end =
        solution.line.iter().try_fold(game.clone(), |game, mv| game.after(mv).ok())?.outcome()?;
    // The main search sees a short win too, and may find a larger one.
    if solution.shortest && end.has_margin(game.seats().len()) {
        return None;
    }
    let value = Some(end.score(seat, game.seats().len()));
    Some(Choice { mv: workspace.add(solution.line.first()?), value, nodes: solution.nodes })
}
