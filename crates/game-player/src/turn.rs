use game_core::{Rng, Seat};
use game_registry::AnyGame;
use game_search::Stop;
use game_session::{Bookmark, Code, Refusal, Reply, Request, Session, State, Story};
use game_table::{Action, Event, Table};
use std::time::Duration;

/// Whom the session takes the player for.
const PERSON: &str = "player";
/// Players answer each other's talk, so endless talk would stall a game.
const TALK_PER_MOVE: usize = 8;

/// What a player knows when it is asked for a decision, and what it can do before it decides.
/// It gives away nothing that the game hides from the seat.
#[derive(Clone)]
pub struct Turn {
    /// A copy of the table. What is done to it is then done to the real one.
    pub(crate) session: Session,
    first_event: usize,
    seat: Seat,
    state: State,
    story: Story,
    pub(crate) seed: u32,
    pub(crate) seat_seed: u32,
    refusal: Option<Refusal>,
    stop: Stop,
}

/// Whether the request ends a turn.
pub(crate) fn is_decision(request: &Request) -> bool {
    use Request::{Answer, GoOn, Move, Offer, Resign};
    matches!(request, Move { .. } | Offer { .. } | Answer { .. } | Resign | GoOn { .. })
}

impl Turn {
    pub(crate) fn new(
        table: &Table,
        seat: Seat,
        seed: u32,
        bookmark: &mut Bookmark,
        stop: &Stop,
    ) -> Self {
        let (session, first_event) = (Session::for_seat(table, seat, PERSON), table.events().len());
        let (mut state, player) =
            (session.state_for_program(PERSON), &table.players()[seat.index()]);
        let own = &mut state.seats[seat.index()];
        (own.player, own.label) = (player.to_string(), player.in_words());
        Self {
            story: session.story(seat.into(), bookmark),
            seed: Rng::derive(seed.into(), &[first_event as u64]).next_u64() as u32,
            seat_seed: seed,
            session,
            first_event,
            seat,
            state,
            refusal: None,
            stop: stop.clone(),
        }
    }

    /// The player's seat.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Whether the game waits for the seat's move.
    pub fn is_awaited(&self) -> bool {
        self.state.seats[self.seat.index()].awaited
    }

    /// The seat's view, the deals and, at the end, the outcome.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The game's rules page in Markdown, and then the options that it is played with.
    pub fn rules(&self) -> String {
        let game = self.session.table().game();
        let options: Vec<String> =
            game.options().iter().map(|(name, value)| format!("`{name}={value}`")).collect();
        let options = if options.is_empty() {
            String::new()
        } else {
            format!("\nThis game has {}.\n", game_core::and_list(options))
        };
        game.info().rules.to_owned() + &options
    }

    /// The seat's view as plain text, as line mode draws it.
    pub fn view_text(&self) -> String {
        self.state.view.to_string()
    }

    /// What has happened since the player was last asked.
    pub fn story(&self) -> &Story {
        &self.story
    }

    /// The seat's legal moves, in or out of turn.
    pub fn legal_moves(&self) -> Vec<String> {
        self.legal_moves_up_to(usize::MAX).unwrap_or_default()
    }

    /// A position to search in: all that the seat cannot see is a random guess that fits what it can.
    pub fn guess(&self, rng: &mut Rng) -> AnyGame {
        let mut game = self.session.table().game().clone();
        game.resample(self.seat.into(), rng);
        game
    }

    /// A seed for this decision. A player that takes all its randomness from it repeats its games.
    pub fn seed(&self) -> u64 {
        self.seed.into()
    }

    /// The seed of this seat in this game, which is the same in all its turns.
    pub fn seat_seed(&self) -> u64 {
        self.seat_seed.into()
    }

    /// Why the last decision was refused, if the player is being asked again.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    /// It is raised when the decision is no longer wanted.
    pub fn stop(&self) -> &Stop {
        &self.stop
    }

    /// Says something to everyone. They hear it with the decision.
    ///
    /// # Errors
    /// If it is empty or too long, or the seat has talked 8 times since the last move.
    pub fn say(&mut self, text: impl Into<String>) -> Result<(), Refusal> {
        self.ask(Request::Say { text: text.into() }).map(drop)
    }

    /// Answers a [`Request::Menu`], `Pick`, `Preview`, `Position`, `Say` or `Ping`.
    ///
    /// # Errors
    /// If it is any other request, or cannot be done.
    pub fn ask(&mut self, request: Request) -> Result<Reply, Refusal> {
        use Request::{Menu, Pick, Ping, Position, Preview, Say};
        match request {
            Menu { .. } | Pick { .. } | Preview { .. } | Position { .. } | Ping => {}
            Say { .. } => Code::TooFast.unless(
                self.talk_in_this_move() < TALK_PER_MOVE,
                "wait for the next move before you say more",
            )?,
            _ if is_decision(&request) => {
                return Err(Code::BadRequest.because("that is a decision, and not a question"));
            }
            _ => return Err(Code::Forbidden.because("that request is only for people")),
        }
        self.session.handle(PERSON, request, Duration::ZERO)
    }

    pub(crate) fn legal_moves_up_to(&self, most: usize) -> Option<Vec<String>> {
        let (table, game) = (self.session.table(), self.session.table().game());
        let moves = table.waiting_for().map(|_| game.legal_moves_of(self.seat)).unwrap_or_default();
        (moves.len() <= most).then(|| moves.iter().flat_map(|mv| game.move_text(mv)).collect())
    }

    /// Takes the decision, and gives all that was done in this turn.
    pub(crate) fn conclude(&mut self, decision: Request) -> Result<Vec<Action>, Refusal> {
        Code::BadRequest.unless(
            is_decision(&decision),
            "a decision is a move, an offer, an answer, resign or go-on",
        )?;
        if let Request::GoOn { .. } = decision {
            let may_go_on = !self.is_awaited() || !self.done().is_empty();
            Code::Illegal.unless(may_go_on, "the game waits for your move")?;
        } else {
            self.session.handle(PERSON, decision, Duration::ZERO)?;
        }
        Ok(self.done().iter().map(|event| event.action().clone()).collect())
    }

    pub(crate) fn ask_again(&mut self, refusal: Refusal) {
        self.refusal = Some(refusal);
        (self.story.whole, self.story.lines) = (false, Vec::new());
        self.seed = Rng::new(self.seed.into()).next_u64() as u32;
    }

    fn done(&self) -> &[Event] {
        &self.session.table().events()[self.first_event..]
    }

    fn talk_in_this_move(&self) -> usize {
        let latest = self.session.table().events().iter().rev();
        latest
            .take_while(|event| event.as_move().is_none())
            .filter(|event| matches!(event.action(), Action::Say(seat, _) if *seat == self.seat))
            .count()
    }
}
