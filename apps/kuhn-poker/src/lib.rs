//! Kuhn poker, as an example of chance and hidden information. `RULES.md` has the rules.

use game_core::*;

game_registry::register_game!(KuhnPoker, "kuhn-poker");

const SEATS: &[SeatInfo] =
    &[SeatInfo::new("south", Color::Orange), SeatInfo::new("north", Color::Blue)];

/// The cards, from the lowest. A card is its index here.
const CARDS: [(&str, &str); 3] = [("J", "jack"), ("Q", "queen"), ("K", "king")];
const DEALS: [[u8; 2]; 6] = [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]];

/// A position of Kuhn poker.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct KuhnPoker {
    /// Each seat's card, once they are dealt.
    cards: Option<[u8; 2]>,
    /// The seats act in turn, three times at most.
    betting: [Option<Move>; 3],
}

/// A move of Kuhn poker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance gives each seat a card.
    Deal([u8; 2]),
    /// Stake nothing more.
    Check,
    /// Stake a second chip.
    Bet,
    /// Match the bet.
    Call,
    /// Give up the pot.
    Fold,
}

impl KuhnPoker {
    fn actions(&self) -> impl Iterator<Item = Move> {
        self.betting.into_iter().flatten()
    }

    fn mover(&self) -> Seat {
        Seat::BOTH[self.actions().count() % 2]
    }

    fn stake(&self, seat: Seat) -> usize {
        let own = self.actions().skip(seat.index()).step_by(2);
        1 + own.filter(|action| matches!(action, Move::Bet | Move::Call)).count()
    }

    fn is_showdown(&self) -> bool {
        self.actions().last() == Some(Move::Call) || self.betting[..2] == [Some(Move::Check); 2]
    }

    fn sees(&self, viewer: Viewer, holder: Seat) -> bool {
        viewer == holder.into() || self.is_showdown()
    }

    fn card(&self, card: u8, holder: Seat, viewer: Viewer) -> Token {
        let face = Token::new(CARDS[usize::from(card)].0, Shape::Card);
        if self.sees(viewer, holder) { face } else { Token::card_back() }
    }

    fn place_id(&self, seat: Seat, place: &str) -> String {
        format!("{}-{place}", self.seat_name(seat))
    }
}

fn chip() -> Token {
    Token::new("$", Shape::Chip)
}

impl Game for KuhnPoker {
    type Move = Move;
    type Options = ();
    const INFO: Info = Info::new("kuhn-poker", "Kuhn poker", SEATS)
        .inventors("Harold Kuhn")
        .source("Contributions to the Theory of Games")
        .date("1950")
        .link("https://en.wikipedia.org/wiki/Kuhn_poker")
        .genres(&[Genre::Cards, Genre::Bargaining])
        .summary("Poker with three cards, one each, and a single bet.")
        .primer(
            "Each of you stakes a chip and gets one secret card: jack, queen or king.\n\
             Check or bet a chip; after a bet, call or fold. The higher card wins.",
        )
        .rules(include_str!("../RULES.md"))
        .hidden_information();

    fn start((): ()) -> Self {
        Self { cards: None, betting: [None; 3] }
    }

    fn options(&self) {}

    fn turn(&self) -> Turn {
        if self.cards.is_none() { Turn::Chance } else { self.mover().into() }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        match (actor, self.actions().last()) {
            (Actor::Chance, _) => moves.extend(DEALS.map(Move::Deal)),
            (_, Some(Move::Bet)) => moves.extend([Move::Call, Move::Fold]),
            _ => moves.extend([Move::Check, Move::Bet]),
        }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Deal(cards) => self.cards = Some(cards),
            action => self.betting[self.actions().count()] = Some(action),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let [south, north] = self.cards?;
        let (winner, reason) = if self.is_showdown() {
            (Seat::BOTH[usize::from(north > south)], Reason::new("showdown", "the higher card"))
        } else if self.actions().last() == Some(Move::Fold) {
            (self.mover(), Reason::new("fold", "the other player folded"))
        } else {
            return None;
        };
        let won = self.stake(winner.other()) as i32;
        let chips = Seat::BOTH.map(|seat| if seat == winner { won } else { -won });
        // The margin is the whole game: two chips lost score 0, and two won score 1.
        let scores = chips.map(|chips| 0.5 + chips as f32 / 4.0);
        Some(Outcome::win(winner, reason).with_scores(&scores).with_points(&chips))
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Deal(cards) => {
                format!("deal-{}", cards.map(|card| CARDS[usize::from(card)].0).concat())
            }
            Move::Check => "check".into(),
            Move::Bet => "bet".into(),
            Move::Call => "call".into(),
            Move::Fold => "fold".into(),
        }
    }

    fn move_text_for(&self, mv: Move, viewer: Viewer) -> String {
        let Move::Deal(cards) = mv else { return self.move_text(mv) };
        let seen = Seat::BOTH.map(|seat| self.card(cards[seat], seat, viewer).label);
        format!("deal-{}", seen.concat())
    }

    /// The game is so short that a position is written as its moves.
    fn position_text(&self) -> String {
        let moves = self.cards.map(Move::Deal).into_iter().chain(self.actions());
        moves.fold("start".into(), |text, mv| format!("{text} {}", self.move_text(mv)))
    }

    fn parse_position(text: &str, (): ()) -> Result<Self, PositionError> {
        let mut words = text.split_whitespace();
        if words.next() != Some("start") {
            return Err(PositionError::new("a position is `start` and the moves since"));
        }
        let mut game = Self::start(());
        let played = words.try_for_each(|word| game.play_text(word));
        played.map(|()| game).map_err(|error| PositionError::new(error.to_string()))
    }

    fn view(&self, viewer: Viewer) -> View {
        let zone = |seat: Seat| {
            let card = self.cards.map(|cards| self.card(cards[seat], seat, viewer));
            let card = Place::new(self.place_id(seat, "card"), card).labelled("card");
            let stake = Place::new(self.place_id(seat, "stake"), vec![chip(); self.stake(seat)]);
            let places = [card, stake.labelled("stake").arranged(Arrangement::Heap)];
            Zone::new(capitalize(self.seat_name(seat)), places).owned_by(seat)
        };
        View::of(self).zone(zone(Seat::SECOND)).zone(zone(Seat::FIRST))
    }

    fn describe(&self, mv: Move, viewer: Viewer) -> Description {
        let Move::Deal(cards) = mv else {
            let words = SEATS[self.mover()].does(&self.move_text(mv)) + ".";
            let staked = matches!(mv, Move::Bet | Move::Call).then(chip).into_iter();
            let stake = self.place_id(self.mover(), "stake");
            return staked.fold(Description::new(words), |words, chip| words.adding(chip, &stake));
        };
        let words = match viewer {
            Viewer::Seat(seat) => {
                let (_, card) = CARDS[usize::from(cards[seat])];
                format!("The cards are dealt, and {} gets the {card}.", self.seat_name(seat))
            }
            Viewer::Spectator => "The cards are dealt.".into(),
        };
        Seat::BOTH.into_iter().fold(Description::new(words), |words, seat| {
            words.adding(self.card(cards[seat], seat, viewer), self.place_id(seat, "card"))
        })
    }

    fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        let Some(cards) = self.cards else { return };
        let fits = |deal: &[u8; 2]| {
            Seat::BOTH.iter().all(|&seat| !self.sees(viewer, seat) || deal[seat] == cards[seat])
        };
        let possible: Vec<[u8; 2]> = DEALS.into_iter().filter(fits).collect();
        self.cards = rng.choose(&possible);
    }
}
