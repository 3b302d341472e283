//! A sound game of sealed bids and points that can be given one flaw at a time.
//!
//! Chance hides a prize under one of three shells, and the first seat swaps two of them in plain
//! sight. Then both seats bid 0, 1 or 2 in secret. Each scores its bid.

use crate::flaw::{FLAW, flaw};
use game_core::*;

const SEATS: &[SeatInfo] = &[SeatInfo::new("east", Color::Red), SeatInfo::new("west", Color::Blue)];

options! {
    pub(crate) struct Style {
        /// Whether the seats bid one after the other, with no shells before that.
        "in-turn" => in_turn: bool = false;
    }
}

#[derive(Clone, Hash)]
pub(crate) struct Auction {
    prize: Option<u8>,
    swapped: bool,
    bids: [Option<u8>; 2],
    options: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Hide(u8),
    /// Swaps this shell and the next.
    Swap(u8),
    Bid(Seat, u8),
}

game_registry::register_game!(Auction, "auction");

impl Auction {
    fn is_bidding(&self) -> bool {
        self.swapped || self.options.in_turn
    }

    fn points(&self) -> [i32; 2] {
        self.bids.map(|bid| bid.unwrap_or(0).into())
    }

    fn diagram(&self) -> Diagram {
        let shells = Diagram::default().point("a", 0, 0).point("b", 20, 0).line("a", "b");
        match FLAW.get() {
            "two points in one spot" => shells.point("c", 20, 0),
            "a line to nowhere" => shells.line("a", "c"),
            "a lopsided arc" => shells.arc("a", "b", (1, 1)),
            _ => shells.arc("a", "b", (10, 9)),
        }
    }

    fn sheet(&self) -> Zone {
        let token = match FLAW.get() {
            "a long rank" => Token::new("K", Shape::Card).with_rank("King"),
            "a die without a number" => Token::new("K", Shape::Die),
            _ => Token::new("6", Shape::Die),
        };
        let owner = Seat::new(if flaw("a place of no seat") { 2 } else { 1 });
        let grid = Board::new(2, 1).grid(|space| {
            let place = Place::new(space, [token.clone()]).owned_by(owner);
            (space.file() == 0 || !flaw("a sheet with a hole")).then_some(place)
        });
        Zone::of_grid("Sheet", grid)
    }
}

impl Game for Auction {
    type Move = Move;
    type Options = Style;
    const INFO: Info = Info::new("auction", "Auction", SEATS).hidden_information();

    fn start(options: Style) -> Self {
        Self { prize: None, swapped: false, bids: [None; 2], options }
    }

    fn options(&self) -> Style {
        self.options
    }

    fn turn(&self) -> Turn {
        let bidders = Seat::BOTH.into_iter().filter(|seat| self.bids[seat.index()].is_none());
        match (self.is_bidding(), self.prize) {
            (true, _) => {
                Turn::Seats(bidders.take(if self.options.in_turn { 1 } else { 2 }).collect())
            }
            (false, None) => Turn::Chance,
            (false, Some(_)) => Seat::FIRST.into(),
        }
    }

    fn actor(&self, mv: Move) -> Actor {
        if let Move::Bid(seat, _) = mv { seat.into() } else { self.turn().first() }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        moves.extend((0..3).map(|number| match actor {
            Actor::Chance => Move::Hide(number),
            Actor::Seat(seat) if self.is_bidding() => Move::Bid(seat, number),
            Actor::Seat(_) => Move::Swap(number),
        }));
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Hide(shell) => self.prize = Some(shell),
            Move::Swap(shell) => {
                // Of three shells, the swap mirrors the other two about the one that stays.
                self.prize = self.prize.map(|prize| (2 * (shell + 2) + 3 - prize) % 3);
                self.swapped = true;
            }
            Move::Bid(seat, amount) => self.bids[seat.index()] = Some(amount),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let (east, west) = self.bids[0].zip(self.bids[1])?;
        Some(match FLAW.get() {
            "a draw without points" if east == west => Outcome::draw(Reason::EQUAL_POINTS),
            "points for one seat of two" => Outcome::most_points(&self.points()[..1]),
            _ => Outcome::most_points(&self.points()),
        })
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        let hint = self.bids.map(|bid| bid.filter(|_| flaw("a bid in a refusal")));
        require!(self.legal_moves().contains(&mv), "no {hint:?}");
        Ok(())
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Hide(shell) => format!("hide-{shell}"),
            Move::Swap(shell) => format!("swap-{shell}"),
            Move::Bid(seat, amount) => format!("{}-{amount}", self.seat_name(seat)),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let kinds = |number| {
            [
                Move::Hide(number),
                Move::Swap(number),
                Move::Bid(Seat::FIRST, number),
                Move::Bid(Seat::SECOND, number),
            ]
        };
        let found =
            (0..3).flat_map(kinds).find(|&mv| self.move_text(mv).eq_ignore_ascii_case(text));
        found.ok_or(MoveError::unreadable("no move"))
    }

    fn move_text_for(&self, mv: Move, viewer: Viewer) -> String {
        let leaks = flaw(if self.options.in_turn {
            "a bid in turn in its text"
        } else {
            "a bid in its text"
        });
        match mv {
            Move::Hide(_) => "hide-?".into(),
            Move::Bid(seat, _) if viewer != seat.into() && !leaks => {
                format!("{}-?", self.seat_name(seat))
            }
            _ => self.move_text(mv),
        }
    }

    fn describe(&self, mv: Move, viewer: Viewer) -> Description {
        match (mv, FLAW.get()) {
            (Move::Bid(..), "a bid in its words" | "a bid in its words and the guess") => {
                Description::new(self.move_text(mv))
            }
            (_, "an empty summary") => Description::new("Something happens.").part_of(""),
            _ => Description::new(self.move_text_for(mv, viewer)),
        }
    }

    fn reveals(&self, mv: Move, _: Viewer) -> Option<String> {
        let is_last = matches!(mv, Move::Bid(..)) && self.bids != [None; 2];
        let prize = self.prize.filter(|_| flaw("a prize that is told and stays hidden"));
        is_last.then(|| format!("The other bid was {:?}. {prize:?}", self.bids))
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        let hint = self.bids.map(|bid| bid.filter(|_| flaw("a bid in a later menu")));
        vec![Pick::button("go", "Go"), Pick::button(self.move_text(mv), format!("Do {hint:?}"))]
    }

    fn position_text(&self) -> String {
        let [prize, east, west] = [self.prize, self.bids[0], self.bids[1]].map(list_text);
        format!("{prize} {} {east} {west}", u8::from(self.swapped))
    }

    fn parse_position(text: &str, options: Style) -> Result<Self, PositionError> {
        let [prize, swapped, east, west] = fields(text, "<prize> <swapped> <bid> <bid>")?;
        let read = |field| (field != "-").then(|| number(field, 0..=2, "it")).transpose();
        let game = Self {
            prize: read(prize)?,
            swapped: swapped == "1",
            bids: [read(east)?, read(west)?],
            options,
        };
        require!(game.is_bidding() || game.bids == [None; 2], "the bids come last");
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        let mut view = View::of(self)
            .diagram(self.diagram(), |point| Place::new(&point.id, []))
            .zone(self.sheet());
        if flaw("too few totals") {
            view.grid = view.grid.map(|grid| grid.with_totals([Total::default()], []));
        }
        match FLAW.get() {
            "a bid in view" => view.points(self.points()),
            "a score that ends wrong" => view.points([7, 7]),
            "a draw without points" | "points for one seat of two" => view,
            _ if self.outcome().is_some() => view.points(self.points()),
            _ => view,
        }
    }

    fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        self.prize = self.prize.map(|_| rng.below(3) as u8);
        if self.outcome().is_some()
            || flaw("a bid in the guess")
            || flaw("a bid in its words and the guess")
        {
            return;
        }
        for seat in Seat::BOTH.into_iter().filter(|&seat| viewer != seat.into()) {
            self.bids[seat.index()] = self.bids[seat.index()].map(|_| rng.below(3) as u8);
        }
    }
}
