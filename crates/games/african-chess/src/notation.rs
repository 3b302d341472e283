use crate::cell::{BOARD, Cell, Heading};
use crate::position::FULL;
use crate::{AfricanChess, AfricanChessOptions, Move, SEATS};
use game_core::{DrawCounter, MoveError, PositionError, Seat, fields, quote};

/// Each side's pieces at the start, its touchstone included.
pub(crate) const ARMY: u8 = 27;

const NAMES: [&str; 4] = ["W", "w", "B", "b"];

/// A touchstone or a plain piece.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub(crate) owner: Seat,
    pub(crate) is_touchstone: bool,
}

impl Piece {
    pub(crate) fn name(self) -> &'static str {
        NAMES[self.owner.index() * 2 + usize::from(!self.is_touchstone)]
    }
}

impl AfricanChess {
    /// The seat's pieces on a cell, touchstone first.
    pub(crate) fn pieces_on(&self, owner: Seat, cell: Cell) -> impl Iterator<Item = Piece> + use<> {
        let has_touchstone = self.touchstone(owner) == Some(cell);
        (0..self.count(owner, cell))
            .map(move |index| Piece { owner, is_touchstone: has_touchstone && index == 0 })
    }

    /// Both seats' pieces on a cell, in the order of the notation.
    pub(crate) fn all_on(&self, cell: Cell) -> impl Iterator<Item = Piece> + use<> {
        self.pieces_on(Seat::FIRST, cell).chain(self.pieces_on(Seat::SECOND, cell))
    }

    fn set_down(
        &mut self,
        Piece { owner, is_touchstone }: Piece,
        cell: Cell,
    ) -> Result<(), String> {
        let (side, name) = (owner.index(), SEATS[owner].name);
        if self.total(cell) == FULL {
            return Err(format!("{cell} holds more than {FULL} pieces"));
        }
        if is_touchstone && self.touchstones[side].replace(cell).is_some() {
            return Err(format!("{name} has more than one touchstone"));
        }
        self.add(owner, cell, 1);
        self.pieces[side] += 1;
        if self.pieces[side] - u8::from(self.touchstones[side].is_some()) >= ARMY {
            return Err(format!("{name} has more than {} plain pieces", ARMY - 1));
        }
        Ok(())
    }
}

pub(crate) fn write_position(game: &AfricanChess) -> String {
    let board = BOARD.text(|space| game.all_on(Cell::at(space)).map(Piece::name));
    format!("{board} {} {}", ["w", "b"][game.mover], game.quiet)
}

pub(crate) fn read_position(
    text: &str,
    options: AfricanChessOptions,
) -> Result<AfricanChess, PositionError> {
    let [board, mover, quiet] = fields(text, "<board> <w|b> [moves]")?;
    let mover = match mover {
        "w" | "W" => Seat::FIRST,
        "b" | "B" => Seat::SECOND,
        _ => return Err(PositionError::new(format!("w or b moves next, not {}", quote(mover)))),
    };
    let mut game = AfricanChess::empty(mover, DrawCounter::parse(quiet)?, options);
    for (space, name) in BOARD.parse_text(board, &NAMES)? {
        let piece = Piece { owner: Seat::new(name / 2), is_touchstone: name % 2 == 0 };
        game.set_down(piece, Cell::at(space)).map_err(PositionError::new)?;
    }
    if game.touchstone(mover.other()).is_none() {
        let name = SEATS[mover.other()].name;
        return Err(PositionError::new(format!("{name} has no touchstone, yet moved last")));
    }
    Ok(game)
}

pub(crate) fn write_move(game: &AfricanChess, mv: Move) -> String {
    let touchstone = game.touchstone(game.mover).filter(|_| mv.takes_touchstone());
    let mut text = mv.origin().to_string();
    for source in mv.sources() {
        text += &format!("+{source}{}", if touchstone == Some(source) { "t" } else { "" });
    }
    text.push(':');
    text += mv.heading().map_or("stay", |heading| heading.direction().code());
    if mv.touchstone_distance() > 0 {
        text += &format!("@{}", mv.touchstone_distance());
    }
    text
}

pub(crate) fn read_move(game: &AfricanChess, text: &str) -> Result<Move, MoveError> {
    let lower = text.to_ascii_lowercase();
    let (gathering, ending) = lower.split_once(':').ok_or_else(|| {
        MoveError::unreadable(format!("{} is not a move such as c3:n or g3+f3+h3:n", quote(text)))
    })?;
    let group = read_gathering(game, gathering.split('+'))?;
    let (way, distance) = ending.split_once('@').map_or((ending, None), |(way, n)| (way, Some(n)));
    let mv = match Heading::from_code(way) {
        Some(heading) => group.sown(heading),
        None if way == "stay" => group,
        None => {
            let ways = "n, ne, e, se, s, sw, w, nw or stay";
            return Err(MoveError::unreadable(format!("{} is not one of {ways}", quote(way))));
        }
    };
    let Some(distance) = distance else {
        let no_choice = game.judge_gathering(game.mover, mv).is_ok()
            && game.group_has_touchstone(game.mover, mv)
            && game.sowing(game.mover, mv).is_some_and(|sowing| sowing.length == 1);
        return Ok(mv.dropping_touchstone(no_choice.into()));
    };
    let steps = distance.parse().ok().filter(|&steps| steps > 0).ok_or_else(|| {
        MoveError::unreadable(format!("@ takes a distance from 1 to 12, not {}", quote(distance)))
    })?;
    Ok(mv.dropping_touchstone(steps))
}

/// Reads an origin and the spaces gathered from, in lower case, as a move that stays.
pub(crate) fn read_gathering<'t>(
    game: &AfricanChess,
    mut names: impl Iterator<Item = &'t str>,
) -> Result<Move, MoveError> {
    let origin = Cell::at(BOARD.parse_space(names.next().unwrap_or_default())?);
    let (mut gathered, mut takes_touchstone) = (0, false);
    for name in names {
        let marked = name.strip_suffix('t');
        let source = Cell::at(BOARD.parse_space(marked.unwrap_or(name))?);
        let heading = origin.heading_to(source).ok_or_else(|| {
            MoveError::illegal(format!("{source} does not adjoin the origin, {origin}"))
        })?;
        if gathered & heading.bit() != 0 {
            return Err(MoveError::illegal(format!(
                "only one piece may be gathered from {source}"
            )));
        }
        gathered |= heading.bit();
        if game.touchstone(game.mover) == Some(source) {
            takes_touchstone = marked.is_some() || game.touchstone_is_alone(game.mover);
        } else if marked.is_some() {
            return Err(MoveError::illegal(format!("your touchstone is not on {source}")));
        }
    }
    Ok(Move::gathering(origin, gathered, takes_touchstone))
}
