use crate::custom::{Fault, Seated};
use crate::{Action, CustomPlayer, Event, Player, Table, plain_text};
use game_core::{Rng, Seat, Seats, Turn, quote};
use game_registry::AnyGame;
use game_search::{Bot, Choice, Intent, Settings, Shortfall, Stop};
use std::collections::{BTreeMap, HashMap};
use std::time::Duration;
use thiserror::Error;

/// Why an engine, a program or a bot with a model file could not be made ready to play. The message has the
/// player and the cause, in one line that is free of control characters.
#[derive(Debug, Error)]
#[error("{}: {}", quote(player), plain_text(cause))]
pub struct EngineError {
    player: String,
    cause: String,
}

/// Acts for chance and for every seat that no person has.
///
/// It holds only what is costly to make again, which is engines, custom players and models. What a bot decides
/// comes from the table alone, with randomness from the seed, the ply and the seat. So a table can
/// be undone, or saved and resumed, and go on as it would have.
pub struct Computers {
    restrict: fn(Settings) -> Settings,
    engine_time: Duration,
    customs: BTreeMap<Seat, Seated>,
    pinned: HashMap<Seat, (Sitting, Settings)>,
    shortfalls: BTreeMap<Seat, Shortfall>,
}

/// A bot's settings, the table's seed, and the index of the event that seated it, if one did.
type Sitting = (Settings, u64, Option<usize>);

impl Default for Computers {
    fn default() -> Self {
        Self::new()
    }
}

impl Computers {
    /// Computers that think as their settings say.
    pub fn new() -> Self {
        Self::restricted(|settings| settings)
    }

    /// Computers whose settings first go through `restrict`, to cap their threads, time or memory.
    pub fn restricted(restrict: fn(Settings) -> Settings) -> Self {
        Self {
            restrict,
            engine_time: Duration::from_secs(1),
            customs: BTreeMap::new(),
            pinned: HashMap::new(),
            shortfalls: BTreeMap::new(),
        }
    }

    /// Sets the time that an engine or a program is given to start, and for each move: one second by default, and at most a day.
    #[must_use]
    pub fn with_engine_time(self, time: Duration) -> Self {
        Self { engine_time: time.min(Duration::from_secs(24 * 60 * 60)), ..self }
    }

    /// The time that an engine or a program is given.
    pub fn engine_time(&self) -> Duration {
        self.engine_time
    }

    /// For each seat whose bot the clock has cut off far short of its nodes, the latest such search.
    pub fn shortfalls(&self) -> &BTreeMap<Seat, Shortfall> {
        &self.shortfalls
    }

    /// Starts the table's engines and programs and waits until they are ready, and reads its bots' model files.
    /// Call it before anything is saved or counted: one that first fails in [`Computers::next`] forfeits the game.
    ///
    /// [Untrusted engines](Table::untrusted_engines) are not started, nor any once the game has ended.
    ///
    /// # Errors
    /// If one cannot be started, exits, or does not answer in time or before `stop` is raised; or if
    /// a model file does not suit the game.
    pub fn start_engines(&mut self, table: &Table, stop: &Stop) -> Result<(), EngineError> {
        let seats = Seats::first_n(table.players().len()) - table.untrusted_engines();
        for seat in seats.iter().filter(|_| table.outcome().is_none()) {
            let player = &table.players()[seat];
            let ready = match player {
                Player::Computer(settings) => {
                    let bot = Bot::new(self.settings_of(table, seat, settings));
                    check_model(&bot, table.game())
                }
                Player::Custom(player) => self
                    .take_custom(table, seat, player, stop)
                    .map(|seated| drop(self.customs.insert(seat, seated))),
                Player::Human => Ok(()),
            };
            ready.map_err(|Fault(cause)| EngineError { player: player.to_string(), cause })?;
        }
        Ok(())
    }

    /// Whether [`Computers::next`] could do anything. If not, there is no need to start a thread for it.
    pub fn may_act(table: &Table) -> bool {
        table.waiting_for() == Some(Turn::Chance) || !seats_to_ask(table).is_empty()
    }

    /// What chance or one computer does next, to be given to [`Table::act_all`]. It is nothing when
    /// the game has ended or only people can carry it on.
    ///
    /// This blocks while a computer thinks. Raising `stop` makes it return at once, with a hasty
    /// answer or none.
    pub fn next(&mut self, table: &Table, stop: &Stop) -> Vec<Action> {
        if table.waiting_for() == Some(Turn::Chance) {
            let mut rng = Rng::derive(table.seed(), &[table.ply() as u64]);
            return table.game().random_next(&mut rng).map(Action::Move).into_iter().collect();
        }
        let mut decisions = seats_to_ask(table).into_iter().map(|seat| self.ask(table, seat, stop));
        decisions.find(|actions| !actions.is_empty()).unwrap_or_default()
    }

    /// Lets chance and the computers act until the game ends, only people can carry it on, the table
    /// has `ply_limit` moves, or `stop` is raised.
    pub fn play_on(&mut self, table: &mut Table, ply_limit: usize, stop: &Stop) {
        while table.ply() < ply_limit {
            let actions = self.next(table, stop);
            if actions.is_empty() || stop.is_raised() || table.act_all(actions).is_err() {
                break;
            }
        }
        self.finish(table);
    }

    /// If the game has ended, shows its custom players the end, and lets them go.
    pub fn finish(&mut self, table: &Table) {
        if table.outcome().is_some() {
            let mut leaving = std::mem::take(&mut self.customs);
            leaving.values_mut().for_each(|seated| seated.driver.finish(table));
        }
    }

    fn ask(&mut self, table: &Table, seat: Seat, stop: &Stop) -> Vec<Action> {
        let settings = match &table.players()[seat.index()] {
            Player::Custom(player) if player.starter().is_some() => {
                return self.ask_custom(table, seat, player, stop);
            }
            Player::Computer(settings) => self.settings_of(table, seat, settings),
            _ => (self.restrict)(Settings::default()),
        };
        let (game, mut rng) = table.position_to_decide(seat);
        let bot = Bot::new(settings);
        if let Err(Fault(cause)) = check_model(&bot, &game) {
            return vec![Action::Forfeit(seat, cause)];
        }
        let intents = bot.decide(&game, table.ledger(), seat, &mut rng, stop);
        self.shortfalls.extend(bot.shortfall().map(|shortfall| (seat, shortfall)));
        intents.into_iter().map(|intent| action_of(seat, intent)).collect()
    }

    /// A model file is read when its bot sits down, so that one which is moved or trained further in
    /// mid-game neither forfeits nor changes the player.
    fn settings_of(&mut self, table: &Table, seat: Seat, given: &Settings) -> Settings {
        let settings = (self.restrict)(given.clone());
        if settings.model_file().is_none() {
            return settings;
        }
        let seats_it =
            |event: &Event| matches!(event.action(), Action::Replace(it, _) if *it == seat);
        let sitting = (settings.clone(), table.seed(), table.events().iter().rposition(seats_it));
        if self.pinned.get(&seat).is_none_or(|(known, _)| *known != sitting) {
            let Ok(pinned) = settings.clone().with_model_pinned() else { return settings };
            self.pinned.insert(seat, (sitting, pinned));
        }
        self.pinned[&seat].1.clone()
    }

    fn ask_custom(
        &mut self,
        table: &Table,
        seat: Seat,
        player: &CustomPlayer,
        stop: &Stop,
    ) -> Vec<Action> {
        let decided = self.take_custom(table, seat, player, stop).and_then(|mut seated| {
            let decided = seated.driver.decide(table, self.engine_time, stop);
            // It may remember things, so it outlasts an interruption.
            if decided.is_ok() || stop.is_raised() {
                self.customs.insert(seat, seated);
            }
            decided
        });
        match decided {
            Ok(actions) => actions,
            Err(_) if stop.is_raised() => Vec::new(),
            Err(Fault(cause)) => vec![Action::Forfeit(seat, cause)],
        }
    }

    /// The seat's custom player as it is in this game, or else newly started.
    fn take_custom(
        &mut self,
        table: &Table,
        seat: Seat,
        player: &CustomPlayer,
        stop: &Stop,
    ) -> Result<Seated, Fault> {
        let running = self.customs.remove(&seat).filter(|seated| seated.serves(player, table));
        running.map_or_else(|| Seated::start(player, (table, seat), self.engine_time, stop), Ok)
    }
}

fn check_model(bot: &Bot, game: &AnyGame) -> Result<(), Fault> {
    bot.check_model(game).map_err(|cause| Fault(format!("the model cannot be used: {cause}")))
}

/// The computers that could act, in the order in which they get the chance: those with an offer to
/// answer, those that act out of turn, and last those awaited, whose move would end the others' chance.
fn seats_to_ask(table: &Table) -> Vec<Seat> {
    if table.outcome().is_some() {
        return Vec::new();
    }
    let computers = Seats::first_n(table.players().len()) - table.people();
    let asked: Seats = table.pending_offers().map(|offer| offer.to).collect();
    let able = if table.game().has_deals() { computers } else { table.active_seats() };
    let groups = [asked, able - table.awaited() - asked, table.awaited() - asked];
    groups.into_iter().flat_map(|group| (group & computers).iter()).collect()
}

fn action_of(seat: Seat, intent: Intent) -> Action {
    match intent {
        Intent::Move(mv) => Action::Move(mv),
        Intent::Say(words) => Action::Say(seat, words),
        Intent::Offer(offer) => Action::Offer(offer),
        Intent::Accept(offer) => Action::Accept(offer),
        Intent::Decline(offer) => Action::Decline(offer),
    }
}

/// The move that `bot` would make for `seat`, from what that seat can see. `None` unless the table
/// waits for it.
pub fn hint(table: &Table, seat: Seat, stop: &Stop) -> Option<Choice> {
    table.waiting_for()?;
    let (game, mut rng) = table.position_to_decide(seat);
    Bot::new(Settings::default()).choose(&game, seat, &mut rng, stop)
}
