//! A sound game that can be given one flaw at a time.
//!
//! Chance hides a coin, and two seats count up by 1, 2 or 3. Whoever reaches the goal wins.

use crate::flaw::{FLAW, flaw};
use game_core::*;

const SEATS: &[SeatInfo] = &[SeatInfo::new("odd", Color::Red), SeatInfo::new("even", Color::Blue)];
/// Moves from here up are chance's, and show the coin.
const TOSS: u8 = 100;

options! {
    pub(crate) struct Goal {
        /// The number to reach.
        "goal" => goal: u8 = 30, range 29..=31;
    }
}

#[derive(Clone, Hash)]
pub(crate) struct Count {
    coin: Option<u8>,
    total: u8,
    mover: Seat,
    options: Goal,
}

game_registry::register_game!(Count, "count");

fn bean() -> Token {
    Token::new("o", Shape::Bean)
}

impl Count {
    fn left(&self) -> u8 {
        self.options.goal - self.total
    }
}

impl Game for Count {
    type Move = u8;
    type Options = Goal;
    const INFO: Info = Info::new("count", "Count", SEATS).hidden_information();

    fn start(options: Goal) -> Self {
        assert!(!flaw("a start that panics") || options.goal != 31, "no such goal");
        Self { coin: None, total: 0, mover: Seat::FIRST, options }
    }

    fn options(&self) -> Goal {
        if flaw("forgotten options") { Goal::default() } else { self.options }
    }

    fn turn(&self) -> Turn {
        if self.coin.is_none() { Turn::Chance } else { self.mover.into() }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<u8>) {
        if actor == Actor::Chance {
            moves.extend([TOSS, TOSS + 1]);
        } else if !(flaw("no move") && self.total == 20) {
            moves.extend(1..=self.left().min(3));
            moves.extend(flaw("a move listed twice").then_some(1));
        }
    }

    fn apply(&mut self, mv: u8) {
        if mv >= TOSS {
            self.coin = Some(mv - TOSS);
        } else {
            self.total = (self.total + mv) % if flaw("no end") { 20 } else { 100 };
            self.mover = self.mover.other();
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let reason = Reason::new("goal", "the goal was reached");
        (self.left() == 0).then(|| Outcome::win(self.mover.other(), reason))
    }

    fn check(&self, mv: u8) -> Result<(), MoveError> {
        let listed = self.legal_moves().contains(&mv) && !(flaw("a strict check") && mv == 3);
        if listed || (flaw("a lax check") && mv >= TOSS) {
            Ok(())
        } else {
            Err(MoveError::illegal("no"))
        }
    }

    fn move_text(&self, mv: u8) -> String {
        match FLAW.get() {
            "a comma in a move" => format!("add,{mv}"),
            "moves that differ by case" if mv == 2 => "ADD-1".into(),
            _ => format!("add-{mv}"),
        }
    }

    fn move_text_for(&self, mv: u8, _: Viewer) -> String {
        if mv >= TOSS && !flaw("a telling toss") { "toss".into() } else { self.move_text(mv) }
    }

    fn position_text(&self) -> String {
        format!("{} {} {}", self.coin.unwrap_or(2), self.total, self.mover.index())
    }

    fn parse_position(text: &str, options: Goal) -> Result<Self, PositionError> {
        let [coin, total, mover] = fields(text, "<coin> <total> <mover>")?;
        assert!(!flaw("a parser that panics") || total.parse::<u8>().is_ok(), "not a number");
        Ok(Self {
            coin: Some(number(coin, 0..=2, "the coin")?).filter(|&coin| coin < 2),
            total: number(total, 0..=options.goal, "the total")?,
            mover: Seat::new(if flaw("a lost mover") {
                0
            } else {
                number(mover, 0..=1, "the mover")?
            }),
            options,
        })
    }

    fn view(&self, _: Viewer) -> View {
        let mut places = vec![Place::new("heap", vec![bean(); self.total.into()])];
        match FLAW.get() {
            "two places with one id" => places.push(Place::new("heap", [])),
            "tokens told by colour" => {
                places.push(Place::new("own", [bean().owned_by(Seat::FIRST)]))
            }
            "a coin in view" => places[0].label = format!("{:?}", self.coin),
            _ => {}
        }
        View::of(self).zone(Zone::new("Table", places))
    }

    fn describe(&self, mv: u8, viewer: Viewer) -> Description {
        let beans = if mv >= TOSS || flaw("no end") {
            0
        } else {
            mv - u8::from(flaw("a missing transfer"))
        };
        let words = Description::new(self.move_text_for(mv, viewer));
        (0..beans).fold(words, |words, _| words.adding(bean(), "heap"))
    }

    fn menu(&self, seat: Seat, chosen: &[&str]) -> Menu<u8> {
        let mut menu = Menu::default();
        for mv in self.legal_moves_of(seat).into_iter().filter(|_| chosen.is_empty()) {
            match FLAW.get() {
                "a move without picks" if mv == 3 => {}
                "a dead end" if mv == 3 => menu.offer(Pick::button(mv, "Add"), None),
                "picks that break a rule" => menu.offer(Pick::button(mv, "Add"), Some(mv + 1)),
                _ => menu.offer(Pick::button(mv, "Add"), Some(mv)),
            }
        }
        menu
    }

    fn resample(&mut self, _: Viewer, rng: &mut Rng) {
        self.coin = self.coin.map(|coin| match FLAW.get() {
            "no resampling" => coin,
            "a guess that peeks" => 1 - coin,
            _ => rng.below(2) as u8,
        });
    }

    fn observe(&self, _: Seat, seen: &mut Observation) {
        seen.flag(flaw("a coin among the features") && self.coin == Some(1));
        seen.one_of(0, if flaw("too many features") { Observation::LIMIT } else { 1 });
        if flaw("an input that comes and goes") && self.coin.is_some() {
            seen.flag(true);
        }
    }

    fn vocabulary(_: Self::Options) -> Option<game_core::Vocabulary> {
        let most = if flaw("a pick without a number") { 2 } else { 3 };
        let picks = game_core::Vocabulary::new(1..=most);
        match FLAW.get() {
            "terms without a number" => Some(picks),
            "a pick without a number" => Some(picks.with_terms([Terms::new("no-three")])),
            "picks that are not fixed" => {
                let texts = (1..=3).map(|mv| Self::start(Default::default()).move_text(mv));
                Some(picks.and(texts).with_terms([Terms::new("no-three")]).with_fixed_picks())
            }
            _ => None,
        }
    }

    fn deals() -> Option<&'static dyn Deals<Self>> {
        Some(&Modesty)
    }

    fn random_move(&self, seat: Seat, rng: &mut Rng, _: &mut Vec<u8>) -> Option<u8> {
        let biased = flaw("a biased random move") && rng.below(4) == 0;
        if biased { Some(1) } else { rng.choose(&self.legal_moves_of(seat)) }
    }

    fn hash_key(&self) -> u64 {
        let mover = if flaw("a hash without the mover") { 0 } else { self.mover.index() as u64 };
        Rng::derive(1968, &[mover, self.coin.unwrap_or(2).into(), self.total.into()]).next_u64()
    }

    fn hints() -> impl Hints<Self> {
        CountHints
    }
}

struct CountHints;

impl Hints<Count> for CountHints {
    fn playout(&self, game: &mut Count, limit: u32, rng: &mut Rng, scratch: &mut Vec<u8>) -> u32 {
        let limit = if flaw("a short playout") { limit.min(3) } else { limit };
        (0..limit).map_while(|_| game.random_next(rng, scratch).map(|mv| game.apply(mv))).count()
            as u32
    }

    fn winning_move(&self, game: &Count, _: Seat, _: &mut Vec<u8>) -> Option<u8> {
        Some(game.left()).filter(|&left| left <= if flaw("a missed win") { 2 } else { 3 })
    }

    fn candidates(&self, _: &Count, _: Seat, moves: &mut Vec<u8>) {
        moves.push(if flaw("an illegal candidate") { 3 } else { 1 });
    }

    fn features(&self, game: &Count, _: Seat, mut note: impl FnMut(&'static str, i32, i32)) {
        if !(flaw("a feature that comes and goes") && game.total > 10) {
            note("total", 10, game.total.into());
        }
    }

    fn proven_winner(&self, game: &Count) -> Option<Seat> {
        let lost = game.left().is_multiple_of(if flaw("a false proof") { 5 } else { 4 });
        (!flaw("no end")).then_some(if lost { game.mover.other() } else { game.mover })
    }
}

/// A promise never to add 3.
struct Modesty;

impl Deals<Count> for Modesty {
    fn terms(&self, _: &Count, _: Seat, _: Seat) -> Vec<Terms> {
        vec![Terms::new(if flaw("terms with a space") { "no three" } else { "no-three" })]
    }

    fn promises(&self, offer: Offer) -> Vec<Promise> {
        vec![Promise::new(offer.from, offer.to, offer.terms)]
    }

    fn offer_words(&self, _: Offer) -> String {
        "I will not add 3.".into()
    }

    fn promise_words(&self, _: Promise) -> String {
        "not to add 3".into()
    }

    fn judge(&self, before: &Count, mv: u8, _: &Count, promise: Promise) -> Standing {
        let blamed = before.mover == promise.by || flaw("blame for another's move");
        if mv == 3 && blamed { Standing::Broken } else { Standing::Open }
    }
}
