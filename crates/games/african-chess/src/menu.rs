//! A move by picks: the origin, neighbours in any order, the direction, and the touchstone's space.
//!
//! Each menu is read off the legal moves that fit the picks so far, so none leads nowhere.

use crate::cell::{BOARD, Cell, Heading};
use crate::notation::read_gathering;
use crate::view::{capture_in_words, pieces_in_words};
use crate::{AfricanChess, Move};
use game_core::{Direction, Menu, Pick, Vocabulary, capitalize};

/// The button that ends the gathering.
const SOW: &str = "sow";
const STAY: &str = "stay";

pub(crate) fn vocabulary() -> Vocabulary {
    Vocabulary::new(BOARD.spaces())
        .and(BOARD.spaces().map(|space| format!("{space}t")))
        .and(Direction::ALL.map(Direction::code))
        .and([SOW, STAY])
}

pub(crate) fn menu(game: &AfricanChess, chosen: &[&str]) -> Menu<Move> {
    if chosen.is_empty() {
        return origins(game);
    }
    let spaces = chosen.iter().take_while(|id| **id != SOW && Heading::from_code(id).is_none());
    let Ok(group) = read_gathering(game, spaces.copied()) else { return Menu::default() };
    let mut moves = Vec::new();
    game.moves_from(game.mover, group.origin(), &mut moves);
    let touchstone = game.touchstone_bit(game.mover, group.origin());
    moves.retain(|mv| {
        mv.gathered() & group.gathered() == group.gathered()
            && (group.gathered() & touchstone == 0
                || mv.takes_touchstone() == group.takes_touchstone())
    });

    let (exact, larger): (Vec<Move>, Vec<Move>) =
        moves.into_iter().partition(|mv| mv.gathered() == group.gathered());
    let last = chosen[chosen.len() - 1];
    if let Some(heading) = Heading::from_code(last) {
        touchstone_spaces(&exact, heading)
    } else if last == SOW || (larger.is_empty() && !exact.contains(&group)) {
        directions(game, group, &exact)
    } else {
        gathering(game, group, &exact, &larger)
    }
}

fn origins(game: &AfricanChess) -> Menu<Move> {
    let mut menu = Menu::new("Where do you gather? Choose one of your spaces.");
    for origin in game.origins(game.mover).filter(|&cell| game.has_move_from(game.mover, cell)) {
        menu.offer(Pick::place(origin), None);
    }
    menu
}

fn gathering(game: &AfricanChess, group: Move, exact: &[Move], larger: &[Move]) -> Menu<Move> {
    let (origin, held) = (group.origin(), pieces_in_words(game.group_size(game.mover, group)));
    let can_sow = exact.iter().any(|mv| mv.heading().is_some());
    let can_stay = exact.contains(&group);
    let choices =
        [(!larger.is_empty(), "gather a neighbour"), (can_sow, "sow"), (can_stay, "stay")];
    let choices: Vec<&str> =
        choices.iter().filter(|(open, _)| *open).map(|(_, what)| *what).collect();
    let choices = capitalize(&choices.join(", or "));
    let mut menu = Menu::new(format!("You hold {held} at {origin}. {choices}."));
    menu.rule = can_sow.then(|| landing_rule(game.group_size(game.mover, group).into()));

    let touchstone = game.touchstone_bit(game.mover, origin);
    for heading in Heading::among(!group.gathered()) {
        let is_touchstone = |mv: &Move| mv.takes_touchstone() && heading.bit() == touchstone;
        for kind in [false, true] {
            if larger
                .iter()
                .any(|mv| mv.gathered() & heading.bit() != 0 && is_touchstone(mv) == kind)
            {
                menu.offer(neighbour(game, origin.step(heading, 1), kind), None);
            }
        }
    }
    if can_sow {
        menu.offer(Pick::button(SOW, format!("Sow {held}")), None);
    }
    if can_stay {
        menu.offer(Pick::button(STAY, format!("Stay on {origin}")), Some(group));
    }
    menu
}

fn landing_rule(size: usize) -> String {
    match size {
        1 => "one piece lands one space away".to_owned(),
        _ => format!(
            "{size} pieces land {size} spaces away in a straight line; choose where the last one lands"
        ),
    }
}

fn neighbour(game: &AfricanChess, source: Cell, is_touchstone: bool) -> Pick {
    let piece = if is_touchstone { "the touchstone" } else { "a piece" };
    let mark = if is_touchstone && !game.touchstone_is_alone(game.mover) { "t" } else { "" };
    Pick::button(format!("{source}{mark}"), format!("Gather {piece} from {source}")).at(source)
}

fn directions(game: &AfricanChess, group: Move, exact: &[Move]) -> Menu<Move> {
    let size = game.group_size(game.mover, group);
    let mut menu = Menu::new(format!("Which way do you sow {}?", pieces_in_words(size)));
    menu.rule = Some(landing_rule(size.into()));
    for direction in Direction::ALL {
        let mut moves =
            exact.iter().filter(|mv| mv.heading().map(Heading::direction) == Some(direction));
        let Some(&mv) = moves.next() else { continue };
        let Some(sowing) = game.sowing(game.mover, mv) else { continue };
        let cut = if sowing.length < size { ", cut short" } else { "" };
        let (way, capture) = (capitalize(direction.name()), capture_in_words(game, sowing));
        let pick =
            Pick::button(direction.code(), format!("{way} to {}{cut}{capture}", sowing.last));
        menu.offer(pick.at(sowing.last), moves.next().is_none().then_some(mv));
    }
    menu
}

fn touchstone_spaces(exact: &[Move], heading: Heading) -> Menu<Move> {
    let mut menu = Menu::new("Which space gets your touchstone?");
    for &mv in exact.iter().filter(|mv| mv.heading() == Some(heading)) {
        let cell = mv.origin().step(heading, mv.touchstone_distance());
        menu.offer(Pick::place(cell).labelled(format!("Touchstone on {cell}")), Some(mv));
    }
    menu
}
