//! What a person sees and picks.

use crate::rules::{Counts, DECK, Move, SuitYourself, sum};
use crate::{SEATS, letter};
use game_core::cards::Card;
use game_core::*;

pub(crate) const DONE: &str = "done";

/// The cards of a column are numbered from the first that was dealt.
pub(crate) fn place_id(column: usize, index: usize) -> String {
    format!("{}{}", letter(column), index + 1)
}

pub(crate) fn view(game: &SuitYourself) -> View {
    let (columns, rows) = (0..game.width(), 0..DECK.div_ceil(game.width()));
    let place = |column, row| {
        Some(Place::new(place_id(column, row), game.column(column).nth(row).map(Card::token)))
    };
    let places = rows
        .clone()
        .map(|row| columns.clone().map(|column| place(column, row)).collect())
        .collect();
    let (files, ranks) =
        (columns.map(|it| letter(it).to_string()), rows.map(|row| (row + 1).to_string()));
    let grid = Grid::new(files.collect(), ranks.collect(), places).ruled(Pattern::Cascade);
    View::of(game).grid(grid).points(game.taken.map(i32::from)).status_in_play(game, || match game
        .limit
    {
        _ if game.is_dealing() => "The cards are being dealt.".to_owned(),
        Some(limit) => format!("{} at most {limit}.", SEATS[game.mover].does("take")),
        None => format!("{} a suit, with no limit.", SEATS[game.mover].does("take")),
    })
}

pub(crate) fn describe(game: &SuitYourself, mv: Move) -> Description {
    let counts = match mv {
        Move::Take(counts) => counts,
        Move::Deal(card) => {
            let words = format!("Column {} gets {}.", letter(game.next_column()), card.words());
            return Description::new(words).part_of("The cards are dealt into their columns.");
        }
    };
    let (count, suit) = (sum(counts), game.suit_of(counts).map_or("", |suit| suit.name()));
    let suit = if count == 1 { suit.trim_end_matches('s') } else { suit };
    let columns = and_list((0..game.width()).filter(|&it| counts[it] > 0).map(letter));
    let ending =
        if game.limit.is_some_and(|limit| count < limit) { " That ends the limit." } else { "" };
    Description::new(format!(
        "{} {count} {suit} from {columns}.{ending}",
        SEATS[game.mover].does("take")
    ))
}

/// Cards are picked one by one, in any order, for as long as there is a choice.
pub(crate) fn menu(game: &SuitYourself, chosen: &[&str]) -> Menu<Move> {
    let picked: Counts = std::array::from_fn(|it| {
        chosen.iter().filter(|id| id.starts_with(letter(it))).count() as u8
    });
    let moves = game.legal_moves();
    let holds = |mv: &&Move, least: Counts| matches!(mv, Move::Take(counts) if counts.iter().zip(least).all(|(&it, least)| it >= least));
    let mut menu = Menu::new(if chosen.is_empty() {
        "Which card do you begin with?"
    } else {
        "Which card next?"
    });
    for column in 0..game.width() {
        let mut more = picked;
        more[column] += 1;
        let mut possible = moves.iter().filter(|mv| holds(mv, more));
        if let Some(&first) = possible.next() {
            let id = place_id(column, (game.heights[column] - more[column]).into());
            menu.offer(Pick::place(id), possible.next().is_none().then_some(first));
        }
    }
    if moves.contains(&Move::Take(picked)) {
        menu.offer(Pick::button(DONE, "Take only these"), Some(Move::Take(picked)));
    }
    menu
}
