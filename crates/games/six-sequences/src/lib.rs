//! Six Sequences, by Sid Sackson: hide six runs of numbers, and deduce the other's. `RULES.md` has
//! the rules.

mod info;
mod layouts;
mod rules;
mod sheet;
mod strategy;
mod view;

pub use rules::{Move, SixSequences};

use game_core::*;
use info::SEATS;
use layouts::Layouts;
use sheet::{BOARD, RUNS, Sheet};

game_registry::register_game!(SixSequences, "six-sequences");
position_fields!(SixSequences: laid, asked, named, mover);

impl Game for SixSequences {
    type Move = Move;
    type Options = ();
    const INFO: Info = info::INFO;

    fn start((): ()) -> Self {
        Self {
            laid: Default::default(),
            asked: [SpaceSet::EMPTY; 2],
            named: None,
            mover: Seat::FIRST,
        }
    }

    fn options(&self) {}

    fn turn(&self) -> Turn {
        if self.layers().is_empty() { self.mover.into() } else { Turn::Seats(self.layers()) }
    }

    fn actor(&self, mv: Move) -> Actor {
        if let Move::Lay(seat, _) = mv { seat.into() } else { self.mover.into() }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        let Some(seat) = actor.seat() else { return };
        if self.layers().contains(seat) {
            moves.extend(
                Layouts::after(&self.laid[seat]).next_lines().map(|line| Move::Lay(seat, line)),
            );
        } else if let Some(named) = &self.named {
            moves.extend(
                Layouts::fitting(&self.told(seat.other())).lines(named.len()).map(Move::Name),
            );
        } else {
            moves.extend(
                (BOARD.all() - self.asked[seat]).iter().map(Move::Ask).chain([Move::Claim]),
            );
        }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Lay(seat, line) => self.laid[seat].push(line),
            Move::Ask(cell) => {
                self.asked[self.mover].insert(cell);
                self.mover = self.mover.other();
            }
            Move::Claim => self.named = Some(Vec::new()),
            Move::Name(line) => self.named.get_or_insert_default().push(line),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending()
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        self.check_rules(mv)
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Lay(seat, (low, high)) => format!("{}-{low}-{high}", SEATS[seat].name),
            Move::Ask(cell) => format!("ask-{cell}"),
            Move::Claim => "claim".into(),
            Move::Name((low, high)) => format!("run-{low}-{high}"),
        }
    }

    fn move_text_for(&self, mv: Move, viewer: Viewer) -> String {
        match mv {
            Move::Lay(seat, _) if viewer != seat.into() => format!("{}-?", SEATS[seat].name),
            _ => self.move_text(mv),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let text = text.to_ascii_lowercase();
        let (word, cells) = text.split_once('-').unwrap_or((&text, ""));
        match (word, Self::INFO.parse_seat(word)) {
            ("ask", _) => Ok(Move::Ask(BOARD.parse_space(cells)?)),
            ("run", _) => Ok(Move::Name(BOARD.parse_pair(cells)?)),
            (_, Ok(seat)) => Ok(Move::Lay(seat, BOARD.parse_pair(cells)?)),
            _ if text == "claim" => Ok(Move::Claim),
            _ => Err(MoveError::unreadable(
                "a move is written like blue-a1-e5, ask-c3, claim or run-a1-e5",
            )),
        }
    }

    fn position_text(&self) -> String {
        self.fields_text()
    }

    fn parse_position(text: &str, (): ()) -> Result<Self, PositionError> {
        let game = Self::from_fields(text, ())?;
        let [blue, red] = game.asked;
        require!(((blue | red) - BOARD.all()).is_empty(), "a question lies outside the grid");
        require!(
            blue.len() == red.len() + game.mover.index(),
            "the seats take turns to ask, from blue"
        );
        let lays =
            Seat::BOTH.map(|seat| game.laid[seat].iter().map(move |&line| Move::Lay(seat, line)));
        let mut replay = Self::start(());
        lays.into_iter().flatten().try_for_each(|mv| replay.play(mv))?;
        require!(game.layers().is_empty() || blue.is_empty(), "questions wait for all twelve runs");
        (replay.asked, replay.mover) = (game.asked, game.mover);
        if let Some(named) = &game.named {
            replay.play(Move::Claim)?;
            named.iter().try_for_each(|&line| replay.play(Move::Name(line)))?;
        }
        Ok(game)
    }

    fn view(&self, viewer: Viewer) -> View {
        view::view(self, viewer)
    }

    fn describe(&self, mv: Move, viewer: Viewer) -> Description {
        view::describe(self, mv, viewer)
    }

    fn reveals(&self, mv: Move, _: Viewer) -> Option<String> {
        view::answer(self, mv)
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        view::picks(self, mv)
    }

    fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        for seat in Seat::BOTH {
            if !self.shows(seat, viewer)
                && let Some(guess) = Layouts::fitting(&self.told(seat)).any(rng)
            {
                self.laid[seat] = guess[..self.laid[seat].len()].to_vec();
            }
        }
    }

    fn vocabulary((): ()) -> Option<Vocabulary> {
        Some(Vocabulary::new(BOARD.spaces()).and(["claim"]).with_fixed_picks())
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        for owner in seat.round(2) {
            let sheet = if owner == seat { self.sheet(seat) } else { self.told(owner) };
            BOARD
                .spaces()
                .for_each(|cell| seen.one_of(sheet.get(cell).map(usize::from), Sheet::VALUES));
            seen.spaces(self.asked[owner]);
            seen.one_of(self.laid[owner].len(), RUNS.len() + 1);
        }
        seen.one_of(self.named.as_ref().map(Vec::len), RUNS.len() + 1);
        seen.awaited(self, seat);
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
