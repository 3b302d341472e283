//! The session, driven by requests and a clock that only the tests move.

mod bargaining;
mod by_link;
mod clocks;
mod exercises;
mod moving;
mod notes;
mod one_screen;
mod pace;
mod picking;
mod printing;
mod properties;
mod rematches;
mod reviewing;
mod seating;
mod secrets;
mod take_backs;

use game_search::Stop;
use game_session::{
    Bookmark, Coach, Code, Pace, Picking, Reply, Request, SCREEN, Session, State, Wake,
};
use game_table::{Computers, Table};
use serde_json::{Value, json};
use std::time::Duration;
use {kuhn_poker as _, sackson_catalog as _};

const PEOPLE: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];
/// Red is to play, and red, green and blue each hold a prisoner.
const PRISONERS: &str = "rrrb/gggy/rbbb/yyy - r:play r";

/// Does all the work that a coach has.
fn finish(coach: &mut Coach) {
    while let Some(work) = coach.next_work() {
        coach.take(work.run(&Stop::new()));
    }
}

#[track_caller]
fn tell(coach: &mut Coach, request: Value) -> Option<Table> {
    coach.handle(serde_json::from_value(request).unwrap()).unwrap()
}

#[track_caller]
fn play(coach: &mut Coach, text: &str) {
    tell(coach, json!({"type": "play", "text": text}));
}

struct Party {
    session: Session,
    now: Duration,
}

/// `players` are in seat order, and `position` may be empty.
fn table(game: &str, players: &str, position: &str) -> Table {
    let position = Some(position).filter(|text| !text.is_empty());
    let start = game_registry::find(game).unwrap().set_up::<&str>(&[], position).unwrap();
    Table::seating(start, players.split(' ').map(|player| player.parse().unwrap()), 1).unwrap()
}

impl Party {
    /// Each person's seat is taken by the one of [`PEOPLE`] with its index. Ada is the host.
    fn hosted(table: Table) -> Self {
        let seats = table.people();
        let mut party = Self { session: Session::hosted(table, "Ada"), now: Duration::ZERO };
        for seat in seats.iter().map(|seat| seat.index()) {
            party.session.connect(PEOPLE[seat]).unwrap();
            party.does(PEOPLE[seat], json!({"type": "sit", "seat": seat, "name": PEOPLE[seat]}));
        }
        party
    }

    fn of_people(game: &str, position: &str) -> Self {
        let seats = game_registry::find(game).unwrap().start().seats().len();
        Self::hosted(table(game, &vec!["human"; seats].join(" "), position))
    }

    fn at_one_screen(table: Table, pace: Pace) -> Self {
        Self { session: Session::at_one_screen(table, pace), now: Duration::ZERO }
    }

    fn state(&self, person: &str) -> State {
        self.session.state(person)
    }

    /// A request gets the present ply unless it has one.
    fn ask(&mut self, person: &str, mut request: Value) -> Result<Reply, game_session::Refusal> {
        if request["ply"].is_null() {
            request["ply"] = self.state(person).ply.into();
        }
        self.session.handle(person, serde_json::from_value::<Request>(request).unwrap(), self.now)
    }

    #[track_caller]
    fn does(&mut self, person: &str, request: Value) {
        self.ask(person, request).unwrap();
    }

    #[track_caller]
    fn refusal(&mut self, person: &str, request: Value) -> Code {
        self.ask(person, request).unwrap_err().code
    }

    #[track_caller]
    fn plays(&mut self, person: &str, text: &str) {
        self.does(person, json!({"type": "move", "text": text}));
    }

    #[track_caller]
    fn picking(&mut self, person: &str, request: Value) -> Picking {
        let Ok(Reply::Menu(picking)) = self.ask(person, request) else { panic!("no menu") };
        *picking
    }

    /// The person leaves, and stays away long enough to lose their seat.
    fn abandons(&mut self, person: &str) {
        self.session.disconnect(person, self.now);
        self.now += Duration::from_secs(120);
    }

    /// Keeps only what is stored, as a restart does. Nobody is connected then.
    fn restart(&mut self) {
        let table = Table::from_stored_record(&self.session.table().record()).unwrap();
        self.session = Session::restore(table, &self.session.notes()).unwrap();
        self.now = Duration::ZERO;
    }

    fn moves(&self) -> Vec<&str> {
        self.session.table().events().iter().filter_map(|event| event.move_text()).collect()
    }

    fn story(&self, person: &str) -> Vec<String> {
        let story = self.session.story(self.session.viewer(person), &mut Bookmark::default());
        story.lines.into_iter().map(|line| line.named).collect()
    }

    /// Lets the computers think, and gives what the session wants after that.
    fn think(&mut self) -> Wake {
        if let Wake::Think(thinking) = self.session.next_wake() {
            self.session.take_decision(thinking.run(&mut Computers::new(), &Stop::new()));
        }
        self.session.next_wake()
    }

    /// Lets time pass until the computers have done one thing. Gives how long that took.
    fn step(&mut self) -> Option<Duration> {
        let Wake::At(time) = self.think() else { return None };
        let waited = time.saturating_sub(self.now);
        self.now += waited;
        self.session.wake(self.now).unwrap();
        Some(waited)
    }

    fn settle(&mut self) {
        while self.step().is_some() {}
    }
}
