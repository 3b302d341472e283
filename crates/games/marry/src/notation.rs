use crate::card::{Card, NAMES};
use crate::grid::{BOARD, cell, cells, space};
use crate::{Marry, MarryOptions, Move, SEATS};
use game_core::{DrawCounter, Game, MoveError, PositionError, fields, quote};

impl Marry {
    pub(crate) fn write(&self) -> String {
        let board = BOARD.text(|space| self.pile(cell(space)));
        format!("{board} {} {}", SEATS[self.mover].name, self.quiet)
    }

    pub(crate) fn read(text: &str, options: MarryOptions) -> Result<Self, PositionError> {
        let [board, mover, quiet] = fields(text, "<board> <majors|minors> [moves]")?;
        let mover = Self::INFO.parse_seat(mover)?;
        let mut game = Self::empty(mover, DrawCounter::parse(quiet)?, options);
        let mut laid = [false; NAMES.len()];
        for (space, number) in BOARD.parse_text(board, &NAMES)?.into_iter().rev() {
            let card = Card::new(number);
            if std::mem::replace(&mut laid[number], true) {
                return Err(PositionError::new(format!("{card} is on the grid twice")));
            }
            if game.pile(cell(space)).any(|other| other.owner() != card.owner()) {
                return Err(PositionError::new(format!("{space} holds both majors and minors")));
            }
            game.lay(card, cell(space));
        }
        if let Some(missing) = laid.iter().position(|laid| !laid) {
            return Err(PositionError::new(format!("{} is missing", NAMES[missing])));
        }
        if game.is_married(mover) {
            let side = SEATS[mover].name;
            return Err(PositionError::new(format!("the {side} have won, so cannot be to move")));
        }
        Ok(game)
    }

    pub(crate) fn write_move(&self, mv: Move) -> String {
        format!("{}/{}", self.top(mv.from), self.top(self.jumped(mv).unwrap_or(mv.to)))
    }

    pub(crate) fn read_move_text(&self, text: &str) -> Result<Move, MoveError> {
        if let Some((from, to)) = text.split_once('-') {
            let (from, to) = (BOARD.parse_space(from)?, BOARD.parse_space(to)?);
            return Ok(Move { from: cell(from), to: cell(to) });
        }
        let (moving, target) = text.split_once('/').ok_or_else(|| {
            MoveError::unreadable(format!("{} is not a move such as Kp/Vp or a6-a4", quote(text)))
        })?;
        let (from, target) = (self.find_top(moving)?, self.find_top(target)?);
        let (jumper, jumped) = (self.top(from), self.top(target));
        if jumper.owner() != self.mover {
            let side = SEATS[self.mover].name;
            return Err(MoveError::illegal(format!("{jumper} is not a card of the {side}")));
        }
        if jumped.owner() == self.mover {
            let combining = Move { from, to: target };
            return match self.jumped(combining).map(|over| self.top(over)) {
                Some(over) if self.broken_rule(combining).is_none() => Err(MoveError::illegal(
                    format!("{over} is in the way; to jump it, write {jumper}/{over}"),
                )),
                _ => Ok(combining),
            };
        }
        let refusal = |why| MoveError::illegal(format!("{jumper} cannot jump {jumped}; {why}"));
        let Some((direction, 1)) = space(from).line_to(space(target)) else {
            return Err(refusal("they are not adjacent"));
        };
        let beyond = BOARD.step(space(from), direction, 2);
        Ok(Move { from, to: cell(beyond.ok_or_else(|| refusal("it would land off the grid"))?) })
    }

    /// The cell whose top card has this name.
    fn find_top(&self, name: &str) -> Result<u8, MoveError> {
        let number = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name));
        let card = Card::new(number.ok_or_else(|| {
            let advice = "a card is K, P, V or S and then p, a, s or f";
            MoveError::unreadable(format!("{} is not a card; {advice}", quote(name)))
        })?);
        cells(self.occupied()).find(|&cell| self.top(cell) == card).ok_or_else(|| {
            MoveError::illegal(format!("{card} is covered; a pile goes by its top card"))
        })
    }
}
