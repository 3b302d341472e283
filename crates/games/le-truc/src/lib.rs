//! Le Truc, an old French game of tricks and bluff from *A Gamut of Games*. `RULES.md` has the rules.

mod info;
mod rules;
mod strategy;
mod tricks;
mod view;

pub use rules::{LeTruc, LeTrucOptions, Move, Players, Raises};

use game_core::cards::{Card, CardSet, PlayingCard};
use game_core::*;
use rules::{GAME, Phase, WORDS};
use tricks::{Cards, deck, side, strength};

game_registry::register_game!(LeTruc, "le-truc");
position_fields!(LeTruc: hands, aside, played, last_trick, dealer, phase, worth, scores, games);

impl Game for LeTruc {
    type Move = Move;
    type Options = LeTrucOptions;
    const INFO: Info = info::INFO;

    fn start(options: LeTrucOptions) -> Self {
        Self {
            hands: [Cards::EMPTY; 4],
            aside: [Cards::EMPTY; 4],
            played: Vec::new(),
            last_trick: Vec::new(),
            dealer: Seat::new(if options.players == Players::Two { 1 } else { 3 }),
            phase: Phase::Dealing,
            worth: 1,
            scores: [0; 2],
            games: [0; 2],
            options,
        }
    }

    fn options(&self) -> LeTrucOptions {
        self.options
    }

    fn info(&self) -> &'static Info {
        if self.options.players == Players::Two { &info::INFO_FOR_TWO } else { &info::INFO }
    }

    fn turn(&self) -> Turn {
        if self.phase == Phase::Dealing { Turn::Chance } else { self.speaker().into() }
    }

    fn moves(&self, _: Actor, moves: &mut Vec<Move>) {
        match self.phase {
            Phase::Dealing => moves.extend(self.stock().iter().map(Move::Deal)),
            Phase::Dealt => moves.extend([Move::Keep, Move::Redeal]),
            Phase::Redeal => moves.extend([Move::Accept, Move::Refuse]),
            Phase::Raise | Phase::Remainder => moves.extend([Move::Accept, Move::Fold]),
            Phase::Playing | Phase::Accepted => {
                moves.extend(self.hands[self.player()].iter().map(Move::Play));
                moves.extend(
                    [Move::Raise, Move::Remainder].into_iter().filter(|_| self.may_offer()),
                );
            }
        }
    }

    fn apply(&mut self, mv: Move) {
        self.make(mv);
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.games.iter().position(|&games| games == 2)?;
        let points: Vec<i32> = self.everyone().map(|seat| self.games[side(seat)].into()).collect();
        let reason = Reason::new("two-games", "two games are won");
        Some(Outcome::win(self.info().side_of(Seat::new(winner)), reason).with_points(&points))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        if self.legal_moves().contains(&mv) {
            return Ok(());
        }
        Err(MoveError::illegal(match (self.phase, mv) {
            (Phase::Dealing, _) => "a card of the stock must be dealt",
            (Phase::Dealt, _) => "first say `keep` or `redeal`",
            (Phase::Redeal, _) => "answer the request for a new deal with `accept` or `refuse`",
            (Phase::Raise | Phase::Remainder, _) => "answer the offer with `accept` or `fold`",
            (_, Move::Play(_)) => "you do not hold that card",
            (Phase::Accepted, _) => "your offer was accepted, so you must play a card",
            (_, Move::Raise | Move::Remainder) => "this hand is already worth the game to you",
            _ => "nothing has been offered, so play a card",
        }))
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Deal(card) => format!("deal-{card}"),
            Move::Play(card) => card.to_string(),
            _ => WORDS.iter().filter(|word| word.1 == mv).map(|word| word.0).collect(),
        }
    }

    fn move_text_for(&self, mv: Move, viewer: Viewer) -> String {
        match mv {
            Move::Deal(_) if viewer != self.receiver().into() => "deal-?".into(),
            _ => self.move_text(mv),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let text = text.to_ascii_lowercase();
        if let Some(card) = text.strip_prefix("deal-") {
            return PlayingCard::parse(card).map(Move::Deal);
        }
        let word = WORDS.iter().find(|word| word.0 == text).map(|word| word.1);
        word.or(PlayingCard::parse(&text).ok().map(Move::Play)).ok_or_else(|| {
            MoveError::unreadable(format!(
                "a move is a card such as 7s, or one of {}",
                and_list(WORDS.map(|word| word.0))
            ))
        })
    }

    fn position_text(&self) -> String {
        self.fields_text()
    }

    fn parse_position(text: &str, options: LeTrucOptions) -> Result<Self, PositionError> {
        let game = Self::from_fields(text, options)?;
        let (count, piles) = (game.seat_count(), game.hands.iter().chain(&game.aside));
        let out = CardSet::distinct(
            piles.flat_map(|pile| pile.iter()).chain(game.played.iter().copied()),
        )?;
        require!(
            ((out | CardSet::distinct(game.last_trick.iter().copied())?) - deck()).is_empty(),
            "no card is below 7"
        );
        require!(
            game.last_trick.len() <= count && game.played.len() < 3 * count,
            "too many cards are played"
        );
        require!(game.winner_of_hand().is_none(), "the hand is already decided");
        require!(game.played.is_empty() || game.phase >= Phase::Playing, "play has not begun");
        require!(
            !game.is_redealt() || !matches!(game.phase, Phase::Dealt | Phase::Redeal),
            "there is only one new deal"
        );
        for seat in Seats::first_n(4).iter() {
            let has = game.hands[seat].len()
                + game.players_of_cards().filter(|&player| player == seat).count();
            let due = match game.everyone().position(|it| game.after_dealer(it.index()) == seat) {
                Some(place) if game.phase == Phase::Dealing => {
                    (game.held() + count - 1 - place) / count
                }
                place => place.map_or(0, |_| 3),
            };
            let aside = if game.is_redealt() && seat.index() < count { 3 } else { 0 };
            require!(
                has == due && game.aside[seat].len() == aside,
                "a seat has the wrong number of cards"
            );
        }
        require!(game.phase != Phase::Dealing || game.held() < 3 * count, "the deal is complete");
        require!((1..=2 * GAME).contains(&game.worth), "a hand cannot be worth {}", game.worth);
        require!(game.scores.iter().all(|&score| score < GAME), "a score is below {GAME}");
        require!(
            game.games.iter().all(|&games| games <= 2) && game.games != [2, 2],
            "two games end the match"
        );
        require!(
            !matches!(game.phase, Phase::Raise | Phase::Remainder) || !game.is_worth_the_game(),
            "that offer cannot be made"
        );
        Ok(game)
    }

    fn view(&self, viewer: Viewer) -> View {
        view::view(self, viewer)
    }

    fn describe(&self, mv: Move, viewer: Viewer) -> Description {
        view::describe(self, mv, viewer)
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        vec![view::pick(self, mv)]
    }

    fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        let hidden = || Seats::first_n(4).iter().filter(|&seat| viewer != seat.into());
        let mut unseen =
            hidden().fold(self.stock(), |all, seat| all | self.hands[seat] | self.aside[seat]);
        for seat in hidden() {
            for pile in [&mut self.hands[seat], &mut self.aside[seat]] {
                *pile = (0..pile.len()).filter_map(|_| unseen.draw(rng)).collect();
            }
        }
    }

    fn vocabulary(_: LeTrucOptions) -> Option<Vocabulary> {
        Some(Vocabulary::new(deck().iter()).and(WORDS.map(|word| word.0)).with_fixed_picks())
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        for pile in [self.hands[seat], self.aside[seat]] {
            seen.any_of(pile.iter().map(Card::index), PlayingCard::COUNT);
        }
        for index in 0..3 * self.seat_count() {
            seen.one_of(self.played.get(index).map(|&card| strength(card)), 8);
        }
        for side in [side(seat), 1 - side(seat)] {
            seen.amount(self.scores[side], 0..=11);
            seen.amount(self.games[side], 0..=2);
        }
        seen.one_of(seat.round(self.seat_count()).position(|it| it == self.dealer), 4);
        seen.one_of(self.phase as usize, Phase::ALL.len());
        seen.amount(self.worth, 1..=16);
        seen.awaited(self, seat);
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
