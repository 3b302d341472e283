use crate::player::find_seat;
use crate::record::Preamble;
use crate::situation::Situation;
use crate::{Action, ActionError, Event, Player, PlayerError, plain_text, tidy};
use game_core::{
    Actor, Description, Ledger, MoveError, Offer, Outcome, Reason, Rng, Seat, Seats, Turn, View,
    Viewer,
};
use game_registry::{AnyGame, AnyMove};
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

/// A game in progress: a start, its players, and everything that has been done since.
///
/// A clone shares the events, so it is cheap enough to hand to a thinking thread at every move.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) start: Situation,
    pub(crate) now: Situation,
    pub(crate) seed: u64,
    pub(crate) events: Vec<Event>,
    pub(crate) preamble: Arc<Preamble>,
    /// The names of the people who sat down at the start, where a record gave them.
    pub(crate) person_names: Vec<(Seat, String)>,
}

/// A seed that cannot be guessed.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(std::time::SystemTime::now()))
}

impl Table {
    /// A table with the `named` players in the seats of those names. The other seats get a `bot`,
    /// except that the first of them gets a person if no named seat did.
    ///
    /// # Errors
    /// If a seat is unknown, or a player cannot play this game.
    pub fn new<S: AsRef<str>>(
        game: AnyGame,
        named: &[(S, Player)],
        seed: u64,
    ) -> Result<Self, PlayerError> {
        let mut chosen = vec![None; game.seats().len()];
        for (name, player) in named {
            player.check_fit(&game)?;
            chosen[find_seat(&game, name.as_ref())?.index()] = Some(player.clone());
        }
        let mut person = (!chosen.contains(&Some(Player::Human))).then_some(Player::Human);
        let players =
            chosen.into_iter().map(|player| player.or_else(|| person.take()).unwrap_or_default());
        let players = players.map(|player| player.as_in(&game)).collect();
        let start = Situation::new(game, players);
        Ok(Self {
            now: start.clone(),
            start,
            seed,
            events: Vec::new(),
            preamble: Arc::default(),
            person_names: Vec::new(),
        })
    }

    /// A table with these players in seat order. Seats beyond them are filled as by [`Table::new`].
    ///
    /// # Errors
    /// If there are more players than seats, or one cannot play this game.
    pub fn seating(
        game: AnyGame,
        players: impl IntoIterator<Item = Player>,
        seed: u64,
    ) -> Result<Self, PlayerError> {
        let mut players = players.into_iter();
        let named: Vec<(&str, Player)> =
            game.seats().iter().map(|seat| seat.name).zip(&mut players).collect();
        if players.next().is_some() {
            return Err(PlayerError::TooMany(named.len()));
        }
        Self::new(game, &named, seed)
    }

    /// The position now. It does not know of a resignation: ask the table for the outcome.
    pub fn game(&self) -> &AnyGame {
        &self.now.game
    }

    /// The position that the table started from.
    pub fn start(&self) -> &AnyGame {
        &self.start.game
    }

    /// The options whose values are not the defaults.
    pub fn changed_options(&self) -> Vec<(&'static str, String)> {
        let defaults =
            game_registry::find(self.start().info().name).map(|kind| kind.start().options());
        let defaults = defaults.unwrap_or_default();
        self.start().options().into_iter().filter(|option| !defaults.contains(option)).collect()
    }

    /// The text of the starting position, unless it is the game's usual one.
    pub(crate) fn unusual_start(&self) -> Option<String> {
        let options: Vec<_> = self
            .start()
            .options()
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value))
            .collect();
        let usual = game_registry::find(self.start().info().name)
            .and_then(|kind| kind.set_up(&options, None));
        Some(self.start().position_text())
            .filter(|text| !usual.is_ok_and(|usual| usual.position_text() == *text))
    }

    /// What chance and the computers derive their randomness from. It gives away hidden cards.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Changes the seed, so that whoever knew the old one cannot foresee chance. What has happened stays.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// The name that the record gave the person in this seat, as in `Black: Ada`. It is one line
    /// of at most 100 characters. `None` while a computer has the seat.
    pub fn person_name(&self, seat: Seat) -> Option<&str> {
        self.first_person_name(seat).filter(|_| self.people().contains(seat))
    }

    pub(crate) fn first_person_name(&self, seat: Seat) -> Option<&str> {
        self.person_names.iter().find(|(named, _)| *named == seat).map(|(_, name)| name.as_str())
    }

    /// Who sits in each seat now.
    pub fn players(&self) -> &[Player] {
        &self.now.players
    }

    /// The seats in which people sit.
    pub fn people(&self) -> Seats {
        Seats::first_n(self.players().len())
            .iter()
            .filter(|seat| self.players()[seat.index()] == Player::Human)
            .collect()
    }

    /// The seat in play that has this name, in any letter case.
    ///
    /// # Errors
    /// If there is none.
    pub fn seat(&self, name: &str) -> Result<Seat, PlayerError> {
        find_seat(self.game(), name)
    }

    /// Everything that has been done, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The number of moves made, chance's included.
    pub fn ply(&self) -> usize {
        self.now.ledger.ply()
    }

    /// The offers and promises.
    pub fn ledger(&self) -> &Ledger {
        &self.now.ledger
    }

    /// How the game ended, by its rules or by a resignation.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.outcome()
    }

    /// What `seat` gets, from 0 to 1. A game that has not ended counts as drawn, or in a solitaire
    /// as lost.
    pub fn score(&self, seat: Seat) -> f32 {
        let stopped = Outcome::draw(Reason::new("unfinished", "the game was stopped"));
        self.outcome().unwrap_or(stopped).score(seat, self.players().len())
    }

    /// Whom the table waits for, or `None` when the game has ended.
    pub fn waiting_for(&self) -> Option<Turn> {
        self.game().waiting_for().filter(|_| self.outcome().is_none())
    }

    /// The seats that the table waits for.
    pub fn awaited(&self) -> Seats {
        self.waiting_for().map_or(Seats::NONE, Turn::seats)
    }

    /// The seats that have legal moves, awaited or not.
    pub fn active_seats(&self) -> Seats {
        self.waiting_for().map_or(Seats::NONE, |_| self.game().active_seats())
    }

    /// The offers that wait for an answer.
    pub fn pending_offers(&self) -> impl Iterator<Item = Offer> {
        self.ledger().pending().filter(|_| self.outcome().is_none())
    }

    /// The offers that `from` can make now.
    pub fn possible_offers(&self, from: Seat) -> Vec<Offer> {
        self.waiting_for()
            .map(|_| self.game().possible_offers(self.ledger(), from))
            .unwrap_or_default()
    }

    /// What `viewer` sees.
    pub fn view(&self, viewer: Viewer) -> View {
        let view = self.game().view(viewer);
        let Some(outcome) = self.outcome() else { return view };
        let status = match self.game().outcome() {
            Some(_) => view.status.clone(),
            None => outcome.sentence(self.game().info()),
        };
        view.status(self.marked_result(status))
    }

    /// A sentence about the result, and then whether it was [played with take-backs](Self::is_played_with_take_backs).
    pub fn marked_result(&self, sentence: String) -> String {
        if self.is_played_with_take_backs() {
            sentence + " Played with take-backs."
        } else {
            sentence
        }
    }

    /// Whether people who share a screen must be kept from seeing each other's views.
    pub fn people_keep_secrets(&self) -> bool {
        self.game().info().hidden_information && self.people().len() > 1
    }

    /// Whom to show the game for on a screen that all its people share: the only person, or else a spectator.
    pub fn screen_viewer(&self) -> Viewer {
        common_viewer(self.people())
    }

    /// What `viewer` saw of the last move.
    pub fn last_move(&self, viewer: Viewer) -> Option<Description> {
        self.now.last_group.as_ref()?.moves_seen_by(viewer).last()
    }

    /// What `viewer` saw of a seat's last move and of all that chance did after it, as one move.
    pub fn last_step(&self, viewer: Viewer) -> Option<Description> {
        self.now.last_group.as_ref()?.seen_by(viewer)
    }

    /// Reads a legal move, of any seat. If the game cannot read the exact text, it is tried without
    /// invisible characters and a final `!` or `?`, and with ASCII for signs such as `–` and `×`.
    ///
    /// # Errors
    /// If the game has ended, or the text is not a legal move.
    pub fn read_move(&self, text: &str) -> Result<AnyMove, MoveError> {
        self.waiting_for().ok_or(MoveError::GameOver)?;
        tidy::read_move(self.game(), text).map(|(mv, _)| mv)
    }

    /// Reads a move that was typed by someone who may move for `seats`.
    ///
    /// # Errors
    /// As [`Table::read_move`], and if the move is another's. The cause reveals nothing that they cannot see.
    pub fn read_move_for(&self, seats: Seats, text: &str) -> Result<AnyMove, MoveError> {
        self.waiting_for().ok_or(MoveError::GameOver)?;
        let mut seen = self.game().clone();
        seen.resample(common_viewer(seats), &mut Rng::new(0));
        let owner = match seen.actor(&tidy::read_move(&seen, text)?.0)? {
            Actor::Seat(seat) if seats.contains(seat) => return self.read_move(text),
            Actor::Seat(seat) => seen.seat_name(seat),
            Actor::Chance => "chance",
        };
        Err(MoveError::illegal(format!("that move is for {owner} to make")))
    }

    /// Does an action and adds it to the events. Once the game has ended, only talk is possible.
    ///
    /// Any seat's action is taken, so a frontend checks first that a person may act for that seat.
    ///
    /// # Errors
    /// If it cannot be done. The table is then unchanged.
    pub fn act(&mut self, action: Action) -> Result<(), ActionError> {
        let meets_notes = matches!(action, Action::Move(_)) && self.has_lines_ahead();
        self.add_event(match action {
            Action::Replace(seat, player) => Action::Replace(seat, player.as_in(self.game())),
            other => other,
        })?;
        if meets_notes {
            self.follow_lines_ahead();
        }
        Ok(())
    }

    /// As [`Table::act`], but variations and the names of players stay as a record has them.
    pub(crate) fn add_event(&mut self, action: Action) -> Result<(), ActionError> {
        let action = match action {
            Action::Say(seat, words) => Action::Say(seat, plain_text(&words)),
            Action::Forfeit(seat, cause) => Action::Forfeit(seat, plain_text(&cause)),
            other => other,
        };
        let actor = self.now.check(&action)?;
        let (before, ply) = (self.game().clone(), self.ply());
        let pledges = self.now.apply(&action);
        self.events.push(Event::new(&before, ply, actor, action, &pledges));
        Ok(())
    }

    /// Does actions in order, such as those from [`Computers::next`](crate::Computers::next).
    ///
    /// # Errors
    /// At the first that is refused. Those before it stay done.
    pub fn act_all(
        &mut self,
        actions: impl IntoIterator<Item = Action>,
    ) -> Result<(), ActionError> {
        actions.into_iter().try_for_each(|action| self.act(action))
    }

    /// Makes up to `plies` random moves, so that games between the same players differ. None of them
    /// ends the game, or lets the next move win it.
    pub fn open_randomly(&mut self, plies: usize, rng: &mut Rng) {
        const TRIES: usize = 50;
        for _ in 0..plies {
            let keeps_it_open = |mv: &AnyMove| {
                let after = self.game().after(mv);
                after.is_ok_and(|it| it.outcome().is_none() && !it.can_be_won_at_once())
            };
            let found = (0..TRIES).filter_map(|_| self.game().random_next(rng)).find(keeps_it_open);
            if found.is_none_or(|mv| self.act(Action::Move(mv)).is_err()) {
                return;
            }
        }
    }

    /// The seats of engines and custom players that only a record names. A file could name any
    /// command, so those are never run: a bot plays the seat until an [`Action::Replace`] seats one again.
    pub fn untrusted_engines(&self) -> Seats {
        let is_untrusted = |seat: &Seat| self.players()[*seat].check_can_run().is_err();
        Seats::first_n(self.players().len()).iter().filter(is_untrusted).collect()
    }

    /// A copy in which a person has this seat, with no event to tell of it.
    #[doc(hidden)]
    #[must_use]
    pub fn with_person_in(&self, seat: Seat) -> Self {
        let mut table = self.clone();
        table.now.players[seat.index()] = Player::Human;
        table
    }
}

fn common_viewer(seats: Seats) -> Viewer {
    seats.first().filter(|_| seats.len() == 1).map_or(Viewer::Spectator, Viewer::Seat)
}
