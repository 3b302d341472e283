//! Rules of thumb for the games with cards or bids.

use super::glance::Glance;

/// Bid up to 3, and move one counter at a time until finishing wins.
pub(super) fn walds_auction(it: &Glance) -> i32 {
    match it
        .text
        .split_once('-')
        .and_then(|(word, number)| Some((word, number.parse::<i32>().ok()?)))
    {
        Some(("bid", price)) => 4 - price - i32::from(price > 3),
        Some((_, count)) => -count,
        None => 0,
    }
}

/// From 0 for a nine to 7 for a seven.
fn strength(card: &str) -> Option<i32> {
    let rank = card.strip_suffix(['s', 'h', 'c', 'd'])?;
    (0..).zip(["9", "10", "J", "Q", "K", "A", "8", "7"]).find(|it| it.1 == rank).map(|it| it.0)
}

/// Play the best card. Raise on sevens and eights, accept on aces, and change a poor hand.
pub(super) fn le_truc(it: &Glance) -> i32 {
    let view = it.view(it.before);
    let mut hand: Vec<i32> = view.places().filter_map(|place| strength(&place.id)).collect();
    let tricks = view.places().filter(|place| place.id.starts_with("trick"));
    for trick in tricks {
        // A trick that is taken is as good as a seven, and our card on the table still counts.
        match &trick.tokens[..] {
            _ if trick.label == it.before.seat_name(it.seat) => hand.push(7),
            [card] if view.status.contains("fold") => hand.extend(strength(&card.name())),
            _ => {}
        }
    }
    hand.sort_unstable();
    let best_two: i32 = hand.iter().rev().take(2).sum();
    let is_asked_to_deal = view.status.contains("new deal");
    let is_wanted = match it.text.as_str() {
        "raise" => best_two >= 12,
        "redeal" => best_two < 8,
        "accept" if is_asked_to_deal => best_two < 8,
        "accept" => best_two >= 10,
        "remainder" => false,
        other => return strength(other).unwrap_or(0),
    };
    if is_wanted { 10 } else { -1 }
}

pub(super) fn always_raise(it: &Glance) -> i32 {
    if matches!(it.text.as_str(), "raise" | "accept") { 20 } else { le_truc(it) }
}

pub(super) fn always_fold(it: &Glance) -> i32 {
    if it.text == "fold" { 20 } else { le_truc(it) }
}
