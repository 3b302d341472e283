//! Merlin's Solitaire, by Arthur Amberstone: gather the whole High Deck in one pile. `RULES.md` has
//! the rules.

mod notation;
mod rules;

pub use rules::{MerlinsSolitaire, MerlinsSolitaireOptions, Move};

use game_core::cards::{Card, Figure, HighCard};
use game_core::*;
use rules::{BOARD, MOST_FACE_UP};

game_registry::register_game!(MerlinsSolitaire, "merlins-solitaire");

const SEATS: &[SeatInfo] = &[SeatInfo::new("player", Color::Purple)];

impl MerlinsSolitaire {
    /// "the Father of suns", for a pile that is face up.
    fn top_in_words(&self, space: Space) -> String {
        self.top(space).map(Card::words).unwrap_or_default()
    }

    fn tokens(&self, space: Space) -> impl Iterator<Item = Token> {
        self.pile(space).into_iter().map(move |card| card.token_if(self.face_up.contains(space)))
    }
}

impl Game for MerlinsSolitaire {
    type Move = Move;
    type Options = MerlinsSolitaireOptions;
    const INFO: Info = Info::new("merlins-solitaire", "Merlin's Solitaire", SEATS)
        .inventors("Arthur Amberstone")
        .source("Sackson's diary")
        .date("6 April 1966")
        .link("https://sacksonportal.museumofplay.org/scripto/4/3603/3623")
        .genres(&[Genre::Cards, Genre::Solitaire])
        .takes(10, Difficulty::Moderate)
        .look(Look::on(Surface::Navy))
        .summary("Turn up the High Deck card by card, and join it all into one pile.")
        .primer(
            "Join all 32 cards in one pile. Turn a card beside a face-up one (8 at most).\n\
             Join two piles in a row or column if their tops are alike, are next in K P F L\n\
             or in V S C M, or correspond: K and V, P and S, F and C, L and M.",
        )
        .rules(include_str!("../RULES.md"))
        .observes_all()
        .model(include_bytes!("../bot.model"))
        .model_suits(&["wrap"])
        .lessons(include_str!("../lessons.txt"))
        .hidden_information();

    fn start(options: MerlinsSolitaireOptions) -> Self {
        Self::new(options)
    }

    fn options(&self) -> MerlinsSolitaireOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        if self.is_dealing() { Turn::Chance } else { Seat::FIRST.into() }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        match actor {
            Actor::Chance => moves.extend(self.undealt.iter().map(Move::Deal)),
            Actor::Seat(_) => {
                moves.extend(self.turnable().iter().map(Move::Turn).chain(self.joins()))
            }
        }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Deal(card) => self.deal(card),
            Move::Turn(space) => self.turn_up(space),
            Move::Join(from, to) => self.join(from, to),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.is_dealing() || !self.turnable().is_empty() || self.joins().next().is_some() {
            return None;
        }
        let outcome = if self.joins_made() == HighCard::COUNT - 1 {
            Outcome::win(Seat::FIRST, Reason::new("one-pile", "all the cards are in one pile"))
        } else {
            Outcome::loss(Reason::new("no-move", "no card can be turned, and no pile moved"))
        };
        Some(outcome.with_points(&[self.joins_made() as i32]))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        match mv {
            Move::Deal(card) => {
                require!(self.is_dealing(), "the deal is over");
                require!(self.undealt.contains(card), "{card} has been dealt already");
            }
            _ if self.is_dealing() => {
                return Err(MoveError::illegal("the cards are still being dealt"));
            }
            Move::Turn(space) => {
                require!(self.face_down.contains(space), "there is no face-down card on {space}");
                require!(
                    self.face_up.len() < MOST_FACE_UP,
                    "eight piles are face up, so join two of them first"
                );
                require!(
                    self.turnable().contains(space),
                    "{space} shares no edge with a face-up pile"
                );
            }
            Move::Join(from, to) => {
                for space in [from, to] {
                    require!(self.face_up.contains(space), "there is no face-up pile on {space}");
                }
                require!(from != to, "a pile cannot go on itself");
                require!(
                    SpaceSet::cross(from).contains(to),
                    "{from} and {to} share no row or column"
                );
                require!(
                    self.tops_match(from, to),
                    "{} and {} are not alike, not neighbours in rank, and do not correspond",
                    self.top_in_words(from),
                    self.top_in_words(to)
                );
            }
        }
        Ok(())
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Deal(card) => format!("deal-{card}"),
            Move::Turn(space) => format!("turn-{space}"),
            Move::Join(from, to) => format!("{from}-{to}"),
        }
    }

    fn move_text_for(&self, mv: Move, _: Viewer) -> String {
        if let Move::Deal(_) = mv { "deal-?".into() } else { self.move_text(mv) }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::parse_move(text)
    }

    fn position_text(&self) -> String {
        notation::position_text(self)
    }

    fn parse_position(text: &str, options: MerlinsSolitaireOptions) -> Result<Self, PositionError> {
        notation::parse_position(text, options)
    }

    fn view(&self, _: Viewer) -> View {
        let grid = BOARD.grid(|space| Place::new(space, self.tokens(space)));
        let view = View::of(self).grid(grid).points([self.joins_made() as i32]);
        match self.waiting_for() {
            None => view,
            Some(Turn::Chance) => view.status("The cards are being dealt."),
            Some(_) => view.status(format!(
                "Piles face up: {} of at most {MOST_FACE_UP}.",
                self.face_up.len()
            )),
        }
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        match mv {
            Move::Deal(_) => {
                let words = Description::new("A card is dealt face down.")
                    .part_of("The cards are dealt, and the corners turned up.");
                self.next_to_deal()
                    .into_iter()
                    .fold(words, |words, space| words.adding(Token::card_back(), space))
            }
            Move::Turn(space) => Description::new(format!("Player turns the card on {space}.")),
            Move::Join(from, to) => {
                let (moved, covered) = (self.top_in_words(from), self.top_in_words(to));
                let words = Description::new(format!(
                    "Player puts {moved} from {from} on {covered} on {to}."
                ));
                self.tokens(from).fold(words, |words, card| words.moving(card, from, to))
            }
        }
    }

    fn reveals(&self, mv: Move, _: Viewer) -> Option<String> {
        let Move::Turn(space) = mv else { return None };
        Some(format!("It is {}.", self.top_in_words(space)))
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        let first = |space, label| {
            Pick::place(space).labelled(label).answering("Which card do you turn or move?")
        };
        match mv {
            Move::Deal(_) => Vec::new(),
            Move::Turn(space) => vec![first(space, format!("Turn {space}"))],
            Move::Join(from, to) => vec![
                first(from, format!("Move {}", self.top_in_words(from))),
                Pick::place(to)
                    .labelled(format!("On {}", self.top_in_words(to)))
                    .answering("On which pile does it go?"),
            ],
        }
    }

    fn resample(&mut self, _: Viewer, rng: &mut Rng) {
        self.redeal(rng);
    }

    fn vocabulary(_: Self::Options) -> Option<Vocabulary> {
        Some(Vocabulary::new(BOARD.spaces()).with_fixed_picks())
    }

    #[inline(always)]
    fn observe(&self, _: Seat, seen: &mut Observation) {
        seen.spaces(self.face_up);
        seen.spaces(self.face_down);
        let shown =
            || self.face_up.iter().filter_map(|space| Some((space, self.top(space)?.figure())));
        let faces =
            shown().map(|(space, figure)| Figure::ALL.len() * BOARD.index(space) + figure as usize);
        seen.any_of(faces, Figure::ALL.len() * BOARD.area());
        // Which cards are face down is known, though not which lies where.
        let (mut up, mut down) = ([0; Figure::ALL.len()], [0; Figure::ALL.len()]);
        shown().for_each(|(_, figure)| up[figure as usize] += 1);
        let hidden = self.face_down.iter().filter_map(|space| self.top(space));
        hidden.chain(self.undealt.iter()).for_each(|card| down[card.figure() as usize] += 1);
        up.into_iter().chain(down).for_each(|count: i32| seen.amount(count, 0..=4));
        let (mut joins, mut joinable) = (0, SpaceSet::EMPTY);
        for mv in self.joins() {
            if let Move::Join(from, _) = mv {
                joins += 1;
                joinable.insert(from);
            }
        }
        let left = self.face_up | self.face_down;
        let cut_off = left.iter().filter(|&space| (SpaceSet::cross(space) & left).len() == 1);
        seen.spaces(joinable);
        seen.amount(joins / 2, 0..=8);
        seen.amount(cut_off.count() as i32, 0..=2);
        seen.amount(self.face_up.len() as i32, 0..=MOST_FACE_UP as i32);
        seen.amount(self.face_down.len() as i32, 0..=28);
        seen.amount(self.turnable().len() as i32, 0..=8);
        let groups = self.face_down.groups();
        seen.amount(
            groups.filter(|it| (it.neighbours() & self.face_up).is_empty()).count() as i32,
            0..=2,
        );
    }
}
