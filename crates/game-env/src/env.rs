//! One game, step by step.

use crate::actions::{Action, ActionSpace};
use crate::turns::{AskedFor, Round};
use crate::{StepError, board};
use game_core::{Ledger, Rng, Seat, Viewer};
use game_registry::{AnyGame, NumberedMenus};
use std::sync::Arc;

/// What an environment adds to a game's own options.
#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// A game is cut off after this many moves, those of chance included.
    pub max_moves: usize,
    /// Whether observations also hold the features of the seat's view.
    pub view: bool,
    /// Whether they also hold features for each space of the board.
    pub board: bool,
}

impl Config {
    /// View and board are added unless the game's own features are all that a seat needs. The limit is far
    /// above any game that its rules end, and is there for options that take those rules away.
    pub fn usual(game: &AnyGame) -> Self {
        let needs_more = !game.info().observes_all;
        Self { max_moves: 100_000, view: needs_more, board: needs_more }
    }
}

/// How the present game came about, from which it can be [replayed](Env::replay).
#[derive(Clone, Default)]
pub struct Past {
    /// The state of the random numbers when it began.
    pub seed: u64,
    /// The actions since.
    pub actions: Vec<u32>,
}

/// A game in which chance moves by itself, and one seat at a time takes a numbered action.
#[derive(Clone)]
pub struct Env {
    pub(crate) space: Arc<ActionSpace>,
    pub(crate) config: Config,
    /// How many spaces the board has.
    pub(crate) spaces: usize,
    pub(crate) game: AnyGame,
    pub(crate) ledger: Ledger,
    /// The picks of the move that is being built.
    pub(crate) chosen: Vec<usize>,
    round: Round,
    turn: Option<AskedFor>,
    /// The seat that would act next in a game that was cut off.
    interrupted: Option<Seat>,
    menus: NumberedMenus,
    /// The legal actions that are picks, and the others.
    picks: Vec<usize>,
    others: Vec<(usize, Action)>,
    rng: Rng,
    past: Past,
}

impl Env {
    /// An environment whose games begin at `start`, with the first of them begun.
    pub fn new(start: &AnyGame, config: Config, rng: Rng) -> Result<Self, StepError> {
        let menus = NumberedMenus::new(start);
        let mut env = Self {
            space: Arc::new(ActionSpace::new(start, menus.vocabulary().clone())),
            config,
            spaces: board::spaces(&start.view(Viewer::Spectator)).count(),
            game: start.clone(),
            ledger: Ledger::default(),
            chosen: Vec::new(),
            round: Round::default(),
            turn: None,
            interrupted: None,
            menus,
            picks: Vec::new(),
            others: Vec::new(),
            rng,
            past: Past::default(),
        };
        env.reset(None).map(|()| env)
    }

    /// Begins a new game. Chance goes on with its random numbers, unless it is given others.
    pub fn reset(&mut self, rng: Option<Rng>) -> Result<(), StepError> {
        if let Some(rng) = rng {
            self.rng = rng;
        }
        self.past.seed = self.rng.state();
        self.past.actions.clear();
        self.game = self.space.start().clone();
        (self.ledger, self.round) = Default::default();
        self.next_turn()?;
        self.turn.map(drop).ok_or(StepError::NoTurn)
    }

    /// Goes to where the environment with this past is.
    pub fn replay(&mut self, past: &Past) -> Result<(), StepError> {
        self.reset(Some(Rng::new(past.seed)))?;
        past.actions.iter().try_for_each(|&action| self.step(action.into()))
    }

    /// How the present game came about.
    pub fn past(&self) -> &Past {
        &self.past
    }

    /// Where its games begin.
    pub fn start(&self) -> &AnyGame {
        self.space.start()
    }

    /// What it adds to the game's options.
    pub fn config(&self) -> Config {
        self.config
    }

    /// The position, hidden parts included.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// Each action's name, in the order of their numbers.
    pub fn action_names(&self) -> &[String] {
        &self.space.names
    }

    /// The seat to act. `None` once the game has ended or been cut off.
    pub fn seat(&self) -> Option<Seat> {
        self.turn.map(AskedFor::seat)
    }

    /// That seat, or the one that would act if the game had not been cut off.
    pub(crate) fn seat_due(&self) -> Option<Seat> {
        self.seat().or(self.interrupted)
    }

    /// The numbers of its legal actions. One may come more than once.
    pub fn legal_actions(&self) -> impl Iterator<Item = usize> {
        self.picks.iter().copied().chain(self.others.iter().map(|&(number, _)| number))
    }

    /// Each seat's reward, which is 0 until the game has ended. A sole winner gets 1, and the
    /// rewards add up to 0. Alone, a win is 1 and a loss is -1.
    pub fn rewards(&self) -> impl Iterator<Item = f32> {
        let (outcome, count) = (self.game.outcome(), self.game.seats().len());
        let sides = self.game.side_count().max(2) as f32;
        Seat::FIRST.round(count).map(move |seat| {
            outcome.map_or(0.0, |it| (sides * it.score(seat, count) - 1.0) / (sides - 1.0))
        })
    }

    /// Takes an action for the seat to act. One that is not legal changes nothing.
    pub fn step(&mut self, number: i64) -> Result<(), StepError> {
        let (turn, number) = self.check(number)?;
        self.past.actions.push(number as u32);
        if let Some(&(_, action)) = self.others.iter().find(|other| other.0 == number) {
            self.act(turn, action);
        } else if let Some(mv) = self.menus.completed_by(number) {
            self.game.play_noting(&mv, &mut self.ledger)?;
            self.round.end(turn);
        } else {
            self.chosen.push(number);
            return self.list_actions(turn);
        }
        self.next_turn()
    }

    fn act(&mut self, turn: AskedFor, action: Action) {
        match action {
            Action::Wait => self.round.end(turn),
            Action::Offer(offer) => {
                self.ledger.propose(offer);
                self.round.note_offer(offer);
            }
            Action::Accept(offer) => {
                self.game.accept(&mut self.ledger, offer.from, offer.to);
                self.round.note_deal(offer);
            }
            Action::Decline(offer) => drop(self.ledger.decline(offer.from, offer.to)),
        }
    }

    pub(crate) fn check(&self, action: i64) -> Result<(AskedFor, usize), StepError> {
        let (turn, names) = (self.turn.ok_or(StepError::Over)?, self.action_names());
        let number = usize::try_from(action).ok().filter(|&number| number < names.len());
        let number = number.ok_or(StepError::Unknown { action, last: names.len() - 1 })?;
        if self.picks.contains(&number) || self.others.iter().any(|other| other.0 == number) {
            Ok((turn, number))
        } else {
            Err(StepError::Masked(number, names[number].clone()))
        }
    }

    fn next_turn(&mut self) -> Result<(), StepError> {
        (self.turn, self.interrupted) = (None, None);
        self.chosen.clear();
        self.picks.clear();
        self.others.clear();
        while self.ledger.ply() < self.config.max_moves {
            self.turn = self.round.next(&self.game, &self.ledger);
            if let Some(turn) = self.turn {
                return self.list_actions(turn);
            }
            let Some(mv) = self.game.random_next(&mut self.rng) else { break };
            self.game.play_noting(&mv, &mut self.ledger)?;
        }
        self.interrupted = self.round.next(&self.game, &self.ledger).map(AskedFor::seat);
        Ok(())
    }

    fn list_actions(&mut self, turn: AskedFor) -> Result<(), StepError> {
        let Self { space, game, ledger, chosen, round, menus, picks, others, .. } = self;
        picks.clear();
        others.clear();
        if let AskedFor::Answer(offer) = turn {
            others.extend(space.answers(offer));
            return Ok(());
        }
        if matches!(turn, AskedFor::Awaited(_)) || game.active_seats().contains(turn.seat()) {
            menus.list(game, turn.seat(), chosen, picks)?;
        }
        if chosen.is_empty() {
            others.extend(matches!(turn, AskedFor::Aside(_)).then(|| space.wait()));
            for offer in round.offers(game, ledger, turn.seat()) {
                others.push(space.offer(offer)?);
            }
        }
        Ok(())
    }
}
