//! The lines of a record that are not moves: `> red offers green alliance:blue`.

use crate::{Action, Table};
use game_core::{Offer, quote};
use game_registry::AnyGame;
use std::error::Error;

/// What such a line begins with.
pub(super) const MARK: char = '>';

/// The line for an action, after its mark. `None` for a move.
pub(super) fn write(game: &AnyGame, action: &Action) -> Option<String> {
    let name = |seat| game.seat_name(seat);
    Some(match action {
        Action::Move(_) => return None,
        Action::Say(seat, words) => format!("{} says {words}", name(*seat)),
        Action::Offer(offer) => format!(
            "{} offers {} {}",
            name(offer.from),
            name(offer.to),
            offer.terms.text(game.info())
        ),
        Action::Accept(offer) => format!("{} accepts {}", name(offer.to), name(offer.from)),
        Action::Decline(offer) => format!("{} declines {}", name(offer.to), name(offer.from)),
        Action::Resign(seat) => format!("{} resigns", name(*seat)),
        Action::Forfeit(seat, cause) => format!("{} forfeits {cause}", name(*seat)),
        Action::Replace(seat, player) => format!("{} becomes {player}", name(*seat)),
    })
}

/// Reads what [`write()`] gives.
pub(super) fn read(table: &Table, line: &str) -> Result<Action, Box<dyn Error>> {
    let (seat, rest) = first_word(line);
    let (verb, rest) = first_word(rest);
    let seat = table.seat(seat)?;
    // Talk runs to the end of its line, `#` and all.
    let (other, terms) = first_word(rest.split('#').next().unwrap_or_default().trim());
    let pending = || -> Result<Offer, Box<dyn Error>> {
        let from = table.seat(other)?;
        let offer = table.pending_offers().find(|offer| (offer.from, offer.to) == (from, seat));
        Ok(offer.ok_or(crate::ActionError::NoSuchOffer)?)
    };
    Ok(match verb.to_ascii_lowercase().trim_end_matches([':', 's']) {
        "say" => Action::Say(seat, rest.to_owned()),
        "offer" => {
            let to = table.seat(other)?;
            let is_meant = |offer: &Offer| {
                offer.to == to && offer.terms.text(table.game().info()).eq_ignore_ascii_case(terms)
            };
            Action::Offer(
                table
                    .possible_offers(seat)
                    .into_iter()
                    .find(is_meant)
                    .ok_or(crate::ActionError::ImpossibleOffer)?,
            )
        }
        "accept" => Action::Accept(pending()?),
        "decline" => Action::Decline(pending()?),
        "resign" => Action::Resign(seat),
        "forfeit" => Action::Forfeit(seat, rest.to_owned()),
        "become" => Action::Replace(seat, rest.parse()?),
        _ => {
            let verbs = "says, offers, accepts, declines, resigns, forfeits or becomes";
            return Err(format!("{} must be {verbs}", quote(verb)).into());
        }
    })
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}
