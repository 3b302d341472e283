//! `Table`: a game with its players, history and deals.

use crate::arguments::{self, count, seconds, value_error, viewer};
use crate::game::{Game, draw_svg, move_error, outcome_dict};
use crate::long_call::Runner;
use crate::move_texts::move_texts;
use crate::players::player_list;
use crate::seating::{Runnable, Sources};
use crate::setup::Setup;
use game_core::{Offer, Seat, quote};
use game_registry::AnyGame;
use game_search::Stop;
use game_session::{Bookmark, Session};
use game_table::{Action, ActionError, Computers, Event, Overwrite, SaveError};
use pyo3::exceptions::PyFileExistsError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyDict, PyList, PyMapping};
use pythonize::pythonize;
use sackson::embedding::names_to_move;
use serde_json::{Value, json};
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

/// A game in progress: its players, its history, talk and deals. `sackson.load` opens a saved one.
///
/// `game` is a position, or a game's name. `players` is a list with one for each seat, or a dict by seat.
/// Of the seats that a dict leaves out, the first is `human` unless another is, and the rest are
/// `bot`. You may act for any seat. What is refused raises `ValueError`, and changes nothing.
#[pyclass(module = "sackson")]
pub(crate) struct Table {
    table: game_table::Table,
    computers: Mutex<Computers>,
    runner: Runner,
    sources: Sources,
}

/// A function that gives a table, its argument, and then the table's state.
type Reduced<'py> = (Bound<'py, PyAny>, (String,), (f64, Runnable<'py>));

/// Opens a record. Raises `OSError` if the file cannot be read, and `ValueError` if it is no record.
#[pyfunction]
#[pyo3(signature = (path, *, engine_time=1.0))]
pub(crate) fn load(py: Python<'_>, path: PathBuf, engine_time: f64) -> PyResult<Table> {
    Table::of(py.detach(|| game_table::load(&path)).map_err(file_error)?, engine_time)
}

#[pymethods]
impl Table {
    #[new]
    #[pyo3(signature = (game, players=None, *, seed=None, engine_time=1.0))]
    fn new(
        game: &Bound<'_, PyAny>,
        players: Option<&Bound<'_, PyAny>>,
        seed: Option<i128>,
        engine_time: f64,
    ) -> PyResult<Self> {
        let (py, runner) = (game.py(), Runner::new());
        let game = match game.extract::<&str>() {
            Ok(name) => Setup::read(name, None, None)?.game,
            Err(_) => game.cast::<Game>()?.borrow().0.clone(),
        };
        let (mut named, mut sources) = (Vec::new(), Sources::default());
        for (seat, player) in players.map(|it| by_seat(&game, it)).transpose()?.unwrap_or_default()
        {
            named.push((game.seat_name(seat), sources.read(&player, &runner.caller())?));
        }
        let table =
            game_table::Table::new(game, &named, arguments::seed(seed)?).map_err(value_error)?;
        let mut computers = computers(engine_time)?;
        runner.run(py, |stop| computers.start_engines(&table, stop))?.map_err(value_error)?;
        Ok(Self { table, computers: Mutex::new(computers), runner, sources })
    }

    /// Reads a record, and checks every move. The programs and agents that it names are not started.
    #[staticmethod]
    #[pyo3(signature = (record, /, *, engine_time=1.0))]
    fn from_record(record: &Bound<'_, PyAny>, engine_time: f64) -> PyResult<Self> {
        let bytes = match record.cast::<PyBytes>() {
            Ok(bytes) => bytes.as_bytes(),
            Err(_) => record.extract::<&str>()?.as_bytes(),
        };
        let table = record.py().detach(|| game_table::Table::from_record(bytes));
        Self::of(table.map_err(value_error)?, engine_time)
    }

    /// A copy of the position now.
    #[getter]
    fn game(&self) -> Game {
        Game(self.table.game().clone())
    }

    /// Each seat's player, as the launcher writes it.
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let seats = self.table.game().seats().iter().zip(self.table.players());
        seats.map(|(seat, player)| (seat.name, player.to_string())).into_py_dict(py)
    }

    /// What chance and the computers derive their randomness from.
    #[getter]
    fn seed(&self) -> u64 {
        self.table.seed()
    }

    /// The moves so far, chance's included.
    #[getter]
    fn moves(&self) -> Vec<&str> {
        self.table.events().iter().filter_map(Event::move_text).collect()
    }

    /// The seats that the table waits for, or `["chance"]`, or none at the end.
    #[getter]
    fn to_move(&self) -> Vec<&'static str> {
        names_to_move(self.table.game(), self.table.waiting_for())
    }

    /// How the game ended, by its rules or a resignation, or `None` while it goes on.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        outcome_dict(py, self.table.game(), self.table.outcome())
    }

    /// Whether an undo went back past a throw, a turned card or an answer.
    #[getter]
    fn with_take_backs(&self) -> bool {
        self.table.is_played_with_take_backs()
    }

    /// The offers that wait for an answer, oldest first.
    #[getter]
    fn offers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.offer_list(py, self.table.pending_offers())
    }

    /// Every promise that was given, oldest first, and what became of it.
    #[getter]
    fn promises<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let game = self.table.game();
        let listed = self.table.ledger().pledges().iter().map(|pledge| {
            json!({
                "by": game.seat_name(pledge.promise.by),
                "to": game.seat_name(pledge.promise.to),
                "words": game.promise_words(pledge.promise),
                "standing": pledge.standing.name(),
            })
        });
        Ok(pythonize(py, &listed.collect::<Value>())?)
    }

    /// The legal moves of `seat`. Without one: everyone's, chance's and those out of turn too.
    #[pyo3(signature = (seat=None))]
    fn legal_moves<'py>(
        &self,
        py: Python<'py>,
        seat: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let seat = seat.map(|seat| self.seat(seat)).transpose()?;
        match self.table.outcome() {
            None => move_texts(py, self.table.game(), seat),
            Some(_) => Ok(PyList::empty(py)),
        }
    }

    /// The offers that `seat` can make now.
    fn possible_offers<'py>(&self, seat: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.offer_list(seat.py(), self.table.possible_offers(self.seat(seat)?).into_iter())
    }

    /// What `seat`, or else a spectator, sees: a view as the web interface has it.
    #[pyo3(signature = (seat=None))]
    fn view<'py>(
        &self,
        py: Python<'py>,
        seat: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &self.table.view(viewer(self.table.game(), seat)?))?)
    }

    /// What has happened, in sentences, as `seat` or else a spectator was told it.
    #[pyo3(signature = (seat=None))]
    fn story(&self, seat: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<String>> {
        // A hosted session keeps back the record's comments, which could give a secret away.
        let session = Session::hosted(self.table.clone(), "");
        let story = session.story(viewer(self.table.game(), seat)?, &mut Bookmark::default());
        Ok(story.lines.into_iter().map(|line| line.words).collect())
    }

    /// Makes a move, of any seat or of chance.
    #[pyo3(signature = (text, /))]
    fn play(&mut self, py: Python<'_>, text: &str) -> PyResult<()> {
        let mv = self.table.read_move(text).map_err(|error| move_error(text, error))?;
        self.act(py, Action::Move(mv))
    }

    /// Lets chance and the computers act, until the game ends, only people can carry it on, a
    /// person is made an offer, or so many `moves` have been made.
    #[pyo3(signature = (moves=10000))]
    fn advance(&mut self, py: Python<'_>, moves: i128) -> PyResult<()> {
        let limit = self.table.ply() + count("moves", moves, 0..=u32::MAX.into())? as usize;
        if let Some(seat) =
            self.table.untrusted_engines().first().filter(|_| self.table.outcome().is_none())
        {
            let (name, player) =
                (self.table.game().seat_name(seat), &self.table.players()[seat.index()]);
            return Err(value_error(format_args!(
                "the record seats {} as {name}, and a record starts no programs or agents; seat a player with assign()",
                quote(&player.to_string())
            )));
        }
        let (table, computers) =
            (&mut self.table, self.computers.get_mut().unwrap_or_else(PoisonError::into_inner));
        self.runner.run(py, |stop| advance(table, computers, limit, stop))?.map_err(value_error)
    }

    /// Says something to everyone.
    fn say(&mut self, seat: &Bound<'_, PyAny>, text: String) -> PyResult<()> {
        self.act(seat.py(), Action::Say(self.seat(seat)?, text))
    }

    /// Makes one of the `possible_offers`.
    fn offer(
        &mut self,
        seat: &Bound<'_, PyAny>,
        to: &Bound<'_, PyAny>,
        terms: &str,
    ) -> PyResult<()> {
        let (info, to) = (self.table.game().info(), self.seat(to)?);
        let mut possible = self.table.possible_offers(self.seat(seat)?).into_iter();
        let offer = possible.find(|offer| offer.to == to && offer.terms.text(info) == terms);
        self.act(
            seat.py(),
            Action::Offer(offer.ok_or_else(|| value_error(ActionError::ImpossibleOffer))?),
        )
    }

    /// Accepts, for `seat`, the offer that was made to it `by` another.
    fn accept(&mut self, seat: &Bound<'_, PyAny>, by: &Bound<'_, PyAny>) -> PyResult<()> {
        self.act(seat.py(), Action::Accept(self.pending(seat, by)?))
    }

    /// Declines, for `seat`, the offer that was made to it `by` another.
    fn decline(&mut self, seat: &Bound<'_, PyAny>, by: &Bound<'_, PyAny>) -> PyResult<()> {
        self.act(seat.py(), Action::Decline(self.pending(seat, by)?))
    }

    /// Gives up. With more than two seats, a bot takes the seat.
    fn resign(&mut self, seat: &Bound<'_, PyAny>) -> PyResult<()> {
        self.act(seat.py(), Action::Resign(self.seat(seat)?))
    }

    /// Gives a seat to another player, once that is seen to start.
    fn assign(&mut self, seat: &Bound<'_, PyAny>, player: &Bound<'_, PyAny>) -> PyResult<()> {
        let player = self.sources.read(player, &self.runner.caller())?;
        let mut table = self.table.clone();
        table.act(Action::Replace(self.seat(seat)?, player)).map_err(value_error)?;
        let computers = self.computers.get_mut().unwrap_or_else(PoisonError::into_inner);
        self.runner
            .run(seat.py(), |stop| computers.start_engines(&table, stop))?
            .map_err(value_error)?;
        self.table = table;
        Ok(())
    }

    /// Takes back the last move, offer, answer or resignation of a `human`, and all that followed,
    /// but for people's talk. Returns whether there was one.
    fn undo(&mut self) -> bool {
        !self.table.undo().is_empty()
    }

    /// The record, which holds everything: hidden cards and the seed too.
    fn record(&self) -> String {
        self.table.record()
    }

    /// Writes the record to a file, whole or not at all. Without `overwrite`, one that exists raises
    /// `FileExistsError`.
    #[pyo3(signature = (path, *, overwrite=false))]
    fn save(&self, path: PathBuf, overwrite: bool) -> PyResult<()> {
        let overwrite = if overwrite { Overwrite::Replace } else { Overwrite::Refuse };
        game_table::save(&self.table, &path, overwrite).map_err(file_error)
    }

    /// A copy or a pickle has the record, `engine_time` and the players. Its programs are started anew.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let time = self.computers.lock().unwrap_or_else(PoisonError::into_inner).engine_time();
        let state = (time.as_secs_f64(), self.sources.runnable(py, &self.table)?);
        Ok((py.get_type::<Self>().getattr("from_record")?, (self.record(),), state))
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: (f64, Runnable<'_>)) -> PyResult<()> {
        self.computers = Mutex::new(computers(state.0)?);
        self.sources.supply(&self.table, &state.1, &self.runner.caller())
    }

    fn __str__(&self) -> String {
        self.table.view(self.table.screen_viewer()).to_string()
    }

    fn __repr__(&self) -> String {
        format!(
            "<sackson.Table {} after {} moves>",
            self.table.game().info().name,
            self.table.ply()
        )
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        draw_svg(py, &self.table.view(self.table.screen_viewer()))
    }
}

impl Table {
    fn of(table: game_table::Table, engine_time: f64) -> PyResult<Self> {
        let computers = Mutex::new(computers(engine_time)?);
        Ok(Self { table, computers, runner: Runner::new(), sources: Sources::default() })
    }

    pub(crate) fn from_own_record(record: &str) -> PyResult<Self> {
        Self::of(game_table::Table::from_stored_record(record).map_err(value_error)?, 1.0)
    }

    fn seat(&self, given: &Bound<'_, PyAny>) -> PyResult<Seat> {
        arguments::seat(self.table.game(), given)
    }

    fn act(&mut self, py: Python<'_>, action: Action) -> PyResult<()> {
        self.table.act(action).map_err(value_error)?;
        if self.table.outcome().is_none() {
            return Ok(());
        }
        let computers = self.computers.get_mut().unwrap_or_else(PoisonError::into_inner);
        self.runner.run(py, |_| computers.finish(&self.table))
    }

    fn pending(&self, to: &Bound<'_, PyAny>, from: &Bound<'_, PyAny>) -> PyResult<Offer> {
        let seats = (self.seat(from)?, self.seat(to)?);
        let offer = self.table.pending_offers().find(|offer| (offer.from, offer.to) == seats);
        offer.ok_or_else(|| value_error(ActionError::NoSuchOffer))
    }

    fn offer_list<'py>(
        &self,
        py: Python<'py>,
        offers: impl Iterator<Item = Offer>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let game = self.table.game();
        let listed = offers.map(|offer| {
            json!({
                "by": game.seat_name(offer.from),
                "to": game.seat_name(offer.to),
                "terms": offer.terms.text(game.info()),
                "words": game.offer_words(offer),
            })
        });
        Ok(pythonize(py, &listed.collect::<Value>())?)
    }
}

fn computers(engine_time: f64) -> PyResult<Computers> {
    Ok(Computers::new().with_engine_time(seconds("engine_time", engine_time)?))
}

fn advance(
    table: &mut game_table::Table,
    computers: &mut Computers,
    ply_limit: usize,
    stop: &Stop,
) -> Result<(), ActionError> {
    while table.ply() < ply_limit {
        let (actions, people) = (computers.next(table, stop), table.people());
        if actions.is_empty() || stop.is_raised() {
            break;
        }
        let asks_person = actions
            .iter()
            .any(|it| matches!(it, Action::Offer(offer) if people.contains(offer.to)));
        table.act_all(actions)?;
        if asks_person {
            break;
        }
    }
    computers.finish(table);
    Ok(())
}

fn by_seat<'py>(
    game: &AnyGame,
    players: &Bound<'py, PyAny>,
) -> PyResult<Vec<(Seat, Bound<'py, PyAny>)>> {
    if let Ok(mapping) = players.cast::<PyMapping>() {
        let items: Vec<(Bound<'py, PyAny>, _)> = mapping.items()?.extract()?;
        return items
            .into_iter()
            .map(|(seat, it)| Ok((arguments::seat(game, &seat)?, it)))
            .collect();
    }
    let list = player_list(players)?;
    match game.seats().len() {
        seats if seats == list.len() => Ok((0..seats).map(Seat::new).zip(list).collect()),
        seats => {
            Err(value_error(format_args!("this game needs {seats} players, one for each seat")))
        }
    }
}

fn file_error(error: SaveError) -> PyErr {
    match &error {
        SaveError::Read(_, cause) | SaveError::Write(_, cause) => {
            io::Error::new(cause.kind(), error.to_string()).into()
        }
        SaveError::Exists(_) => PyFileExistsError::new_err(error.to_string()),
        _ => value_error(error),
    }
}
