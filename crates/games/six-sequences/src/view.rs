use crate::SEATS;
use crate::rules::{Move, SixSequences};
use crate::sheet::{BOARD, EMPTY, Line, RUNS, cells, run_name};
use game_core::*;

fn id(owner: Seat, cell: Space) -> String {
    format!("{}-{cell}", SEATS[owner].name)
}

fn token(number: u8) -> Token {
    Token::new(number, Shape::Tile)
}

/// An empty cell that was asked about is crossed. In a grid that is seen whole, such a number is ringed.
fn grid(game: &SixSequences, owner: Seat, viewer: Viewer) -> Zone {
    let is_whole = game.shows(owner, viewer);
    let sheet = if is_whole { game.sheet(owner) } else { game.told(owner) };
    let grid = BOARD.grid(|cell| {
        let number = Some(sheet.answer(cell)).filter(|&number| number != EMPTY);
        let mark =
            if number.is_some() { is_whole.then_some(Mark::Circled) } else { Some(Mark::Crossed) };
        let place = Place::new(id(owner, cell), number.map(token)).labelled(cell.to_string());
        place.marked(mark.filter(|_| game.asked[owner.other()].contains(cell)))
    });
    Zone::of_grid(format!("{}'s grid", capitalize(SEATS[owner].name)), grid).owned_by(owner)
}

pub(crate) fn view(game: &SixSequences, viewer: Viewer) -> View {
    let view = Seat::BOTH
        .into_iter()
        .fold(View::of(game), |view, owner| view.zone(grid(game, owner, viewer)));
    view.status_in_play(game, || {
        let mover = capitalize(SEATS[game.mover].name);
        let lays = |seat: Seat| {
            format!("{} {}.", SEATS[seat].does("hide"), run_name(game.laid[seat].len()))
        };
        match &game.named {
            Some(named) => {
                format!("{mover} has claimed, and must place {}.", run_name(named.len()))
            }
            None if game.layers().is_empty() => format!("{mover} to ask or claim."),
            None => game.layers().iter().map(lays).collect::<Vec<_>>().join(" "),
        }
    })
}

fn next_named(game: &SixSequences) -> usize {
    game.named.as_ref().map_or(0, Vec::len)
}

pub(crate) fn describe(game: &SixSequences, mv: Move, viewer: Viewer) -> Description {
    let mover = SEATS[game.mover];
    Description::new(match mv {
        Move::Lay(seat, line @ (low, high)) => {
            let (run, sheet) = (game.laid[seat].len(), game.sheet(seat));
            let lead = format!("{} {}", SEATS[seat].does("hide"), run_name(run));
            if viewer != seat.into() {
                return Description::new(lead + ".");
            }
            let new = cells(run, line).filter(|&(cell, _)| sheet.get(cell).is_none());
            let words = Description::new(format!("{lead} from {low} to {high}."));
            return new
                .fold(words, |all, (cell, number)| all.adding(token(number), id(seat, cell)));
        }
        Move::Ask(cell) => format!("{} about {cell}.", mover.does("ask")),
        Move::Claim => format!("{} to know all six runs.", mover.does("claim")),
        Move::Name((low, high)) => {
            format!("{} {} from {low} to {high}.", mover.does("place"), run_name(next_named(game)))
        }
    })
}

pub(crate) fn answer(game: &SixSequences, mv: Move) -> Option<String> {
    let sheet = game.sheet(game.mover.other());
    match mv {
        Move::Ask(cell) => Some(
            sheet.get(cell).map_or("It is empty.".into(), |number| format!("It holds {number}.")),
        ),
        Move::Name(line) if sheet.holds(next_named(game), line) => Some("That is right.".into()),
        Move::Name(_) => Some("That is wrong.".into()),
        Move::Lay(..) | Move::Claim => None,
    }
}

pub(crate) fn picks(game: &SixSequences, mv: Move) -> Vec<Pick> {
    let (other, ask) = (game.mover.other(), "Which cell do you ask about?");
    let pick = |owner, cell: Space| Pick::place(cell).at(id(owner, cell));
    let ends = |owner, run: usize, (low, high): Line| {
        let numbers = [RUNS[run][0], RUNS[run][RUNS[run].len() - 1]];
        let question = |number| format!("Where is the {number} of {}?", run_name(run));
        [low, high]
            .into_iter()
            .zip(numbers)
            .map(|(cell, number)| pick(owner, cell).answering(question(number)))
            .collect()
    };
    match mv {
        Move::Lay(seat, line) => ends(seat, game.laid[seat].len(), line),
        Move::Name(line) => ends(other, next_named(game), line),
        Move::Ask(cell) => vec![pick(other, cell).answering(ask)],
        Move::Claim => {
            vec![Pick::button("claim", "Claim all six").answering("Nothing is left to ask.")]
        }
    }
}
