use crate::moves::{is_space, space};
use crate::position::BOARD;
use crate::stack::{Stack, TALLEST};
use crate::{Focus, FocusOptions, Move, SEATS};
use game_core::{DrawCounter, Game, MoveError, PositionError, Seat, fields, number, quote};

pub(crate) const NAMES: [&str; 2] = ["r", "g"];

/// Each seat's pieces at the start.
const PIECES: u8 = 18;

pub(crate) fn write_position(game: &Focus) -> String {
    let board =
        BOARD.text(|space| game.stack(BOARD.index(space) as u8).pieces().map(|owner| NAMES[owner]));
    let [red, green] = game.reserves;
    format!("{board} {red} {green} {} {}", SEATS[game.mover].name, game.quiet)
}

pub(crate) fn read_position(text: &str, options: FocusOptions) -> Result<Focus, PositionError> {
    let [board, red, green, mover, quiet] =
        fields(text, "<board> <red's reserve> <green's reserve> <red|green> [moves]")?;
    let reserve = |text| number(text, 0..=PIECES, "a reserve");
    let mut counts = [reserve(red)?, reserve(green)?];
    let (mover, quiet) = (Focus::INFO.parse_seat(mover)?, DrawCounter::parse(quiet)?);
    let mut game = Focus::empty(counts, mover, quiet, options);
    let refuse = |cause| Err(PositionError::new(cause));
    for (space, owner) in BOARD.parse_text(board, &NAMES)?.into_iter().rev() {
        let index = BOARD.index(space) as u8;
        let (stack, shed) = game.stack(index).receive(Stack::single(Seat::new(owner)));
        counts[owner] += 1;
        if !is_space(index) {
            return refuse(format!("{space} is not on the board"));
        } else if shed != Stack::EMPTY {
            return refuse(format!("{space} holds more than {TALLEST} pieces"));
        } else if counts[owner] > PIECES {
            return refuse(format!("{} has more than {PIECES} pieces", SEATS[owner].name));
        }
        game.set_stack(index, stack);
    }
    let last = mover.other().index();
    if game.topped[last] == 0 {
        return refuse(format!("{} moved last, so must top a stack", SEATS[last].name));
    }
    Ok(game)
}

pub(crate) fn write_move(mv: Move) -> String {
    match mv.origin() {
        Some(from) => format!("{}-{}", space(from), space(mv.to)),
        None => format!("+{}", space(mv.to)),
    }
}

pub(crate) fn read_move(text: &str) -> Result<Move, MoveError> {
    let read = |name| {
        let space = BOARD.parse_space(name)?;
        let corner =
            || MoveError::illegal(format!("{space} is not on the board, which has no corners"));
        Some(BOARD.index(space) as u8).filter(|&index| is_space(index)).ok_or_else(corner)
    };
    if let Some(name) = text.strip_prefix('+') {
        return read(name).map(|to| Move { from: to, to });
    }
    let (from, to) = text.split_once('-').ok_or_else(|| {
        MoveError::unreadable(format!("{} is not a move such as c4-c6 or +c4", quote(text)))
    })?;
    let mv = Move { from: read(from)?, to: read(to)? };
    mv.origin().map(|_| mv).ok_or_else(|| MoveError::illegal("pieces must move at least one space"))
}
