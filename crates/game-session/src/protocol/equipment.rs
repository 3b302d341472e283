//! What a game needs on a real table. No game lists that: it is read off the views of random games.

use game_core::{Make, Place, Rng, Seats, Shape, Token, Turn, View, Viewer, Zone};
use game_registry::AnyGame;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

const GAMES: u64 = 24;
const LONGEST_GAME: usize = 120;
/// The first moves show the deal, and the last what has been added. Between them a few are enough.
const LOOK_EVERY: usize = 8;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Piece {
    pub token: Token,
    /// The most that were in play at once.
    pub count: usize,
}

#[derive(Default)]
pub(super) struct Equipment {
    pieces: BTreeMap<String, Piece>,
    /// The places that hold what is taken in the hand, and so need no drawing.
    hands: BTreeSet<String>,
    /// Each place's amount, or `None` if play changes it.
    amounts: BTreeMap<String, Option<i32>>,
}

impl Equipment {
    pub(super) fn of(start: &AnyGame) -> Self {
        let mut equipment = Self::default();
        for seed in 0..GAMES {
            let (mut game, mut rng) = (start.clone(), Rng::new(seed));
            for ply in 0..LONGEST_GAME {
                let mut next =
                    || game.random_next(&mut rng).is_some_and(|mv| game.play(&mv).is_ok());
                let mut goes_on = ply == 0 || next();
                while goes_on && game.waiting_for() == Some(Turn::Chance) {
                    goes_on = game.random_next(&mut rng).is_some_and(|mv| game.play(&mv).is_ok());
                }
                if !goes_on || ply % LOOK_EVERY == 0 {
                    equipment.look_at(&game);
                }
                if !goes_on {
                    break;
                }
            }
        }
        equipment
    }

    fn look_at(&mut self, game: &AnyGame) {
        let mut view = game.view(Viewer::Spectator);
        for seat in
            Seats::first_n(game.seats().len()).iter().filter(|_| game.info().hidden_information)
        {
            let is_own = |zone: &Zone| zone.owner == Some(seat);
            view.zones.retain(|zone| !is_own(zone));
            view.zones.extend(game.view(seat.into()).zones.into_iter().filter(is_own));
        }
        let mut counts = BTreeMap::new();
        for place in view.places() {
            self.note(place);
            for token in place.tokens.iter().filter_map(|token| as_piece(&view, token)) {
                let name = format!(
                    "{:?}",
                    (token.shape, token.ink, token.emblem, token.owner, &token.label)
                );
                let count = counts.entry(name.clone()).and_modify(|it| *it += 1).or_insert(1);
                // A view may show a card twice, as in the last trick, but no deck has it twice.
                let count = if token.shape == Shape::Card { 1 } else { *count };
                let piece = self.pieces.entry(name).or_insert(Piece { token, count });
                piece.count = piece.count.max(count);
            }
        }
    }

    fn note(&mut self, place: &Place) {
        use Shape::{Card, CardBack, Chip, Die, Domino};
        if place.tokens.iter().any(|it| matches!(it.shape, Card | CardBack | Chip | Die | Domino)) {
            self.hands.insert(place.id.clone());
        }
        if place.amount.is_some() {
            let known = self.amounts.entry(place.id.clone()).or_insert(place.amount);
            *known = known.filter(|_| *known == place.amount);
        }
    }

    /// The view with nothing on it that play moves or changes.
    pub(super) fn blank(&self, mut view: View) -> View {
        let is_drawn = |place: &Place| !self.hands.contains(&place.id);
        let has = |shape| self.pieces.values().any(|piece| piece.token.shape == shape);
        let needs_no_sheet = has(Shape::Chip) || (has(Shape::Card) && view.grid.is_none());
        view.zones.retain(|zone| {
            !needs_no_sheet && !zone.places.is_empty() && zone.places.iter().all(is_drawn)
        });
        if let Some(grid) = &mut view.grid {
            grid.file_totals
                .iter_mut()
                .chain(&mut grid.rank_totals)
                .for_each(|it| *it = Default::default());
        }
        let spaces = view.grid.iter_mut().flat_map(|grid| grid.rows.iter_mut().flatten().flatten());
        for place in spaces.chain(view.zones.iter_mut().flat_map(|zone| &mut zone.places)) {
            place.tokens.clear();
            place.amount = place.amount.and(self.amounts.get(&place.id).copied().flatten());
            place.mark = None;
        }
        view
    }

    /// Good play may place more pieces than random play does, so those that come from a supply
    /// are doubled, up to one and a half times a seat's share of the board.
    pub(super) fn into_pieces(self, start: &View) -> Vec<Piece> {
        let is_supplied = |token: &Token| {
            token.shape == Shape::Disc && !start.places().any(|place| place.tokens.contains(token))
        };
        let mut pieces: Vec<Piece> = self.pieces.into_values().collect();
        let supplies = pieces.iter_mut().filter(|it| it.count > 1 && is_supplied(&it.token));
        let supplies: Vec<&mut usize> = supplies.map(|piece| &mut piece.count).collect();
        let most = supplies.iter().map(|count| **count).max().unwrap_or(0);
        let spaces = start.grid.iter().flat_map(|grid| grid.rows.iter().flatten().flatten());
        let share = 3 * spaces.count() / (2 * start.seats.len());
        supplies.into_iter().for_each(|count| *count = share.clamp(most, 2 * most));
        pieces
    }
}

/// The thing that a token stands for, however it lies and whoever has won it. `None` if it is
/// written, or is only a part or the back of something.
fn as_piece(view: &View, token: &Token) -> Option<Token> {
    match token.shape {
        _ if view.look.disc == Make::Writing && token.shape != Shape::Die => None,
        Shape::CardBack | Shape::DominoHalf => None,
        Shape::Domino if token.label.len() < 2 => None,
        Shape::Bean if *token == Token::stroke() => None,
        Shape::Die => Some(Token::new(6, Shape::Die)),
        Shape::Tile if token.directions.is_some() => {
            use game_core::Direction;
            let (letter, ink) = (token.label.chars().next()?, token.ink?);
            let turned = |by: usize| {
                let side = |direction| Direction::ORTHOGONAL.iter().position(|it| *it == direction);
                Token::arrow_tile(letter, ink, |direction| {
                    side(direction)
                        .is_some_and(|it| token.points(Direction::ORTHOGONAL[(it + by) % 4]))
                })
            };
            (0..4).map(turned).min_by(|one, other| one.label.cmp(&other.label))
        }
        _ => Some(token.clone()),
    }
}
