//! Point, by Sid Sackson: take the tiles that your arrows point at. `RULES.md` has the rules.

mod info;
mod rules;
mod strategy;
mod tile;

pub use rules::{Move, Point, PointOptions};
pub use tile::Tile;

use game_core::*;
use info::SEATS;
use rules::{BOARD, MOST_TURNS};

game_registry::register_game!(Point, "point");

impl Point {
    fn token(&self, tile: Tile) -> Token {
        let letter = tile.color_name().chars().next().unwrap_or_default();
        let token =
            Token::arrow_tile(letter, SEATS[usize::from(tile.color)].color, |way| tile.points(way));
        self.owner(tile.color).into_iter().fold(token, Token::owned_by)
    }

    fn all_points(&self) -> Vec<i32> {
        self.players().iter().map(|seat| self.points(seat)).collect()
    }
}

fn lay_text(tile: Tile) -> String {
    format!("lay-{}-{}", tile.color_name(), tile.arrows_text())
}

impl Game for Point {
    type Move = Move;
    type Options = PointOptions;
    const INFO: Info = info::INFO;

    fn start(options: PointOptions) -> Self {
        let (colors, arrows, taken) = Default::default();
        Self { colors, arrows, taken, mover: Seat::FIRST, turns_in_a_row: 0, options }
    }

    fn options(&self) -> PointOptions {
        self.options
    }

    fn seat_count(&self) -> usize {
        self.options.players.into()
    }

    fn turn(&self) -> Turn {
        if self.is_laying() { Turn::Chance } else { self.mover.into() }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        match actor {
            Actor::Chance => {
                moves.extend(Tile::all().filter(|&tile| self.left_like(tile) > 0).map(Move::Lay))
            }
            Actor::Seat(seat) => {
                moves.extend(self.targets(seat).iter().map(Move::Take));
                moves.extend(self.own(seat).iter().map(Move::Turn));
            }
        }
    }

    fn weight(&self, mv: Move) -> u32 {
        let Move::Lay(tile) = mv else { return 1 };
        (self.left_like(tile) * tile.turnings().filter(|&it| it == tile).count()) as u32
    }

    fn apply(&mut self, mv: Move) {
        self.make(mv);
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.turns_in_a_row == MOST_TURNS || !self.is_laying() && self.is_all_taken();
        is_over.then(|| Outcome::most_points(&self.all_points()))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        require!(
            matches!(mv, Move::Lay(_)) == self.is_laying(),
            "all 64 tiles are laid before play begins"
        );
        let own = self.own(self.mover);
        let (holds, rule) = match mv {
            Move::Lay(tile) => (self.left_like(tile) > 0, "no such tile is left".to_owned()),
            Move::Take(space) | Move::Turn(space) if self.tile(space).is_none() => {
                (false, format!("there is no tile on {space}"))
            }
            Move::Take(space) if own.contains(space) => {
                (false, format!("the tile on {space} is your own"))
            }
            Move::Take(space) => (
                self.targets(self.mover).contains(space),
                format!("no arrow of yours points at {space} with no tile between"),
            ),
            Move::Turn(space) => (own.contains(space), format!("the tile on {space} is not yours")),
        };
        if holds { Ok(()) } else { Err(MoveError::illegal(rule)) }
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Lay(tile) => lay_text(tile),
            Move::Take(space) => format!("take-{space}"),
            Move::Turn(space) => format!("turn-{space}"),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let text = text.to_ascii_lowercase();
        match text.split_once('-') {
            Some(("take", space)) => BOARD.parse_space(space).map(Move::Take),
            Some(("turn", space)) => BOARD.parse_space(space).map(Move::Turn),
            _ => Tile::all()
                .find(|&tile| lay_text(tile) == text)
                .map(Move::Lay)
                .ok_or(MoveError::unreadable("a move is written like take-c4 or turn-c4")),
        }
    }

    fn position_text(&self) -> String {
        let (board, taken) = (
            BOARD.text(|space| self.tile(space).map(Tile::text)),
            &self.taken[..self.seat_count()],
        );
        format!(
            "{board} {} {} {}",
            list_text(taken),
            self.seat_name(self.mover),
            self.turns_in_a_row
        )
    }

    fn parse_position(text: &str, options: PointOptions) -> Result<Self, PositionError> {
        let [board, taken, mover, turns] =
            fields(text, "<board> <points taken> <seat to move> <turns in a row>")?;
        // Backward, so that `rne` is tried before `rn`.
        let tiles: Vec<Tile> = Tile::all().rev().collect();
        let names: Vec<String> = tiles.iter().map(|tile| tile.text()).collect();
        let mut game = Self { mover: Self::INFO.parse_seat(mover)?, ..Self::start(options) };
        for (space, index) in
            BOARD.parse_singles(board, &Vec::from_iter(names.iter().map(String::as_str)))?
        {
            require!(
                game.left_like(tiles[index]) > 0,
                "the set has too few tiles like that on {space}"
            );
            game.set(space, Some(tiles[index]));
        }
        for (seat, points) in
            parts(taken, ',', game.seat_count(), "points")?.into_iter().enumerate()
        {
            game.taken[seat] = number(points, 0..=192, "the points")?;
        }
        game.turns_in_a_row = number(turns, 0..=MOST_TURNS, "the turns")?;
        let (taken, whole) = (
            game.taken.map(i32::from).iter().sum::<i32>(),
            if options.four_arrows { 160 } else { 192 },
        );
        require!(taken + game.worth(game.tiles()) <= whole, "all the tiles are worth only {whole}");
        require!(game.players().contains(game.mover), "that seat is not in play");
        if game.is_laying() {
            let is_in_order =
                game.tiles() == BOARD.reading_order().take(game.tiles().len()).collect();
            require!(
                is_in_order && (game.mover, game.turns_in_a_row) == (Seat::FIRST, 0),
                "the tiles are laid in reading order, before any move"
            );
        } else {
            require!(!game.own(game.mover).is_empty(), "a seat with no tile is skipped");
        }
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        let grid =
            BOARD.grid(|space| Place::new(space, self.tile(space).map(|tile| self.token(tile))));
        let view = View::of(self).grid(grid.ruled(Pattern::Plain)).points(self.all_points());
        if self.options.players > 2 || self.is_laying() {
            return view;
        }
        let [first, second] = [0, 2].map(|by| SEATS[self.mover.index() + by].name);
        view.status_in_play(self, || {
            format!("{} to move, with the {first} and {second} tiles.", capitalize(first))
        })
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        let seat = SEATS[self.mover];
        match mv {
            Move::Lay(tile) => Description::new(format!(
                "A {} tile is laid on {}.",
                tile.color_name(),
                self.next_space()
            ))
            .part_of("The tiles are laid."),
            Move::Take(space) => Description::new(format!(
                "{} the tile on {space}, for {}.",
                seat.does("take"),
                self.worth(space.into())
            )),
            Move::Turn(space) => {
                let words = Description::new(format!("{} the tile on {space}.", seat.does("turn")));
                self.tile(space).into_iter().fold(words, |it, tile| {
                    it.changing(self.token(tile), self.token(tile.turned()), space)
                })
            }
        }
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        let (Move::Take(space) | Move::Turn(space)) = mv else { return Vec::new() };
        vec![Pick::place(space).answering("Which tile do you take, or which of yours do you turn?")]
    }

    fn vocabulary(_: PointOptions) -> Option<Vocabulary> {
        Some(Vocabulary::new(BOARD.spaces()).with_fixed_picks())
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        self.arrows.into_iter().for_each(|set| seen.spaces(set));
        for other in seat.round(self.seat_count()) {
            seen.spaces(self.own(other));
            seen.amount(self.points(other) - self.points(seat), -32..=32);
        }
        seen.amount(self.turns_in_a_row, 0..=MOST_TURNS.into());
        seen.awaited(self, seat);
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
