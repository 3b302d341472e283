//! Rules of thumb for the games with pencil and paper.

use super::glance::{Glance, cells, top_owner};
use game_core::{Mark, Space};
use game_registry::Slot;

/// Close what is ours, leave nothing for the other to close, and keep our ends open.
pub(super) fn enclosures(it: &Glance) -> i32 {
    it.after_reply(|game| it.lead_in(game) + 2 * it.stacks(game))
}

/// Leave the other nothing but last lines.
pub(super) fn hold_that_line(it: &Glance) -> i32 {
    it.after_reply(|game| i32::from(game.outcome().is_some()))
}

/// Keep the most moves for next time.
pub(super) fn joust(it: &Glance) -> i32 {
    it.after_reply(|game| game.legal_moves().len() as i32)
}

/// Leave the other the fewest squares.
pub(super) fn upstage(it: &Glance) -> i32 {
    let is_cleared = cells(&it.view(&it.after)).all(|(_, place)| place.tokens.is_empty());
    if is_cleared { 0 } else { -it.choices() }
}

/// Sell land beside our own, and bid high only for such land.
pub(super) fn landgrab(it: &Glance) -> i32 {
    let view = it.view(if it.text.starts_with("sell") { &it.after } else { it.before });
    let plot =
        cells(&view).find(|(_, place)| place.mark == Some(Mark::Circled)).map(|(cell, _)| cell);
    let own = cells(&view).filter(|(_, place)| top_owner(place).or(place.owner) == Some(it.seat));
    let is_wanted = plot.is_some_and(|(x, y)| {
        own.into_iter().any(|(cell, _)| (cell.0 - x).abs() + (cell.1 - y).abs() == 1)
    });
    let words = it.before.describe(&it.mv, it.seat.into()).map_or(String::new(), |told| told.words);
    let amount: Option<i32> = words.split([' ', ',', '.']).find_map(|word| word.parse().ok());
    amount.unwrap_or(1) * if is_wanted { 1 } else { -1 }
}

/// Ask beside the numbers that are known. It hides, claims and places as the game's policy does,
/// and so is never wrong.
pub(super) fn six_sequences(it: &Glance) -> i32 {
    let mut workspace = it.before.workspace();
    let usual =
        workspace.policy(Slot::ROOT, it.seat, &mut it.rng()).map(|mv| workspace.any_move(mv));
    let usual = usual.and_then(|mv| it.before.move_text(&mv).ok()).unwrap_or_default();
    let board = game_core::Board::new(6, 6);
    let Some(cell) = it.text.strip_prefix("ask-").filter(|_| usual.starts_with("ask-")) else {
        return if it.text == usual { 1 } else { -1 };
    };
    let (view, cell) = (it.view(it.before), board.parse_space(cell).unwrap_or(Space::new(0, 0)));
    let known = board
        .reading_order()
        .zip(&view.zones[it.seat.other().index()].places)
        .filter(|(_, place)| !place.tokens.is_empty());
    i32::from(known.into_iter().any(|(other, _)| {
        other.file().abs_diff(cell.file()).max(other.rank().abs_diff(cell.rank())) == 1
    }))
}
