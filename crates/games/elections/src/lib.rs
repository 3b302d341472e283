//! Elections, by Sid Sackson: lay cards so that your suit carries the rows, columns and blocks.
//! `RULES.md` has the rules.

mod count;
mod notation;
mod observation;
mod poll;
mod rules;
mod view;

pub use rules::{Elections, ElectionsOptions, Move};

use game_core::*;
use rules::{DECK_SIZE, SEATS};

game_registry::register_game!(Elections, "elections");

impl Game for Elections {
    type Move = Move;
    type Options = ElectionsOptions;
    const INFO: Info = Info::new("elections", "Elections", SEATS)
        .inventors("Sid Sackson")
        .source("Sackson's diary")
        .date("21 July 1965")
        .link("https://sacksonportal.museumofplay.org/s/sackson-portal/item/2984")
        .genres(&[Genre::Cards])
        .takes(25, Difficulty::Moderate)
        .look(Look::on(Surface::Navy))
        .summary("Lay cards in a frame, so that your suit carries the most districts.")
        .primer(
            "You own one suit. Lay a card of any suit beside one that is down. In the end\n\
             the suit with the highest sum takes each row (3 points), column (2) and 2×2\n\
             block (1). Suits with equal sums drop out. The most points win.",
        )
        .rules(include_str!("../RULES.md"))
        .model(include_bytes!("../bot.model"))
        .model_suits(&["hands"])
        .lessons(include_str!("../lessons.txt"))
        .hidden_information();

    fn start(options: ElectionsOptions) -> Self {
        Self::new(options)
    }

    fn options(&self) -> ElectionsOptions {
        self.options
    }

    fn turn(&self) -> Turn {
        if self.is_drawing() { Turn::Chance } else { self.mover().into() }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        if actor == Actor::Chance {
            return moves.extend(self.drawable().map(Move::Draw));
        }
        for &card in self.playable() {
            moves.extend(self.frame.open_spaces().iter().map(|space| Move::Lay(card, space)));
        }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Draw(card) => self.give(card, self.drawer()),
            Move::Lay(card, space) => self.lay(card, space),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.laid() == DECK_SIZE).then(|| self.frame.final_count())
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        match mv {
            Move::Draw(card) => {
                require!(self.is_drawing(), "nobody is due a card");
                require!(self.drawable().any(|other| other == card), "{card} cannot be drawn now");
            }
            Move::Lay(card, space) => {
                require!(!self.is_drawing(), "a card must be drawn first");
                require!(
                    self.hand(self.mover()).contains(&card),
                    "{} do not hold {card}",
                    self.seat_name(self.mover())
                );
                require!(
                    self.playable().contains(&card),
                    "a row is laid in order, and {} is next",
                    list_text(self.playable())
                );
                require!(!self.frame.taken.contains(space), "there is a card on {space} already");
                require!(
                    self.frame.open_spaces().contains(space),
                    "{space} shares no edge with a card that is down"
                );
            }
        }
        Ok(())
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Draw(card) => format!("draw-{card}"),
            Move::Lay(card, space) => format!("{card}-{space}"),
        }
    }

    fn move_text_for(&self, mv: Move, viewer: Viewer) -> String {
        match mv {
            Move::Draw(_) if !self.sees(viewer, self.drawer()) => "draw-?".into(),
            _ => self.move_text(mv),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::parse_move(text)
    }

    fn position_text(&self) -> String {
        notation::position_text(self)
    }

    fn parse_position(text: &str, options: ElectionsOptions) -> Result<Self, PositionError> {
        notation::parse_position(text, options)
    }

    fn view(&self, viewer: Viewer) -> View {
        let view = View::of(self).grid(view::frame(&self.frame)).points(self.frame.points());
        view::hands(self, viewer).into_iter().fold(view, View::zone)
    }

    fn describe(&self, mv: Move, viewer: Viewer) -> Description {
        match mv {
            Move::Draw(card) => view::describe_draw(self, card, viewer),
            Move::Lay(card, space) => view::describe_lay(self, card, space, viewer),
        }
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        if let Move::Lay(card, space) = mv { view::picks(self, card, space) } else { Vec::new() }
    }

    fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        self.redeal(viewer, rng);
    }

    fn random_move(&self, _: Seat, rng: &mut Rng, _: &mut Vec<Move>) -> Option<Move> {
        let (card, spaces) = (rng.choose(self.playable())?, self.frame.open_spaces());
        Some(Move::Lay(card, spaces.iter().nth(rng.below(spaces.len()))?))
    }

    fn vocabulary(options: Self::Options) -> Option<Vocabulary> {
        Some(
            Vocabulary::new(count::BOARD.spaces())
                .and(Self::new(options).stock.iter())
                .with_fixed_picks(),
        )
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        observation::observe(self, seat, seen);
    }
}
