//! The lines of a record that are not moves: `> red offers green alliance:blue`.

use crate::tidy::tidy;
use crate::{Action, Extent, Table};
use game_core::{Offer, quote};
use game_registry::AnyGame;
use std::error::Error;

/// What such a line begins with.
pub(super) const MARK: char = '>';
const HINDSIGHT: &str = " with hindsight";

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
        Action::Undo { seat, extent, hindsight } => {
            format!("{} undoes {extent}{}", name(*seat), if *hindsight { HINDSIGHT } else { "" })
        }
        Action::Redo(seat, extent) => format!("{} redoes {extent}", name(*seat)),
    })
}

/// Reads what [`write()`] gives.
pub(super) fn read(table: &Table, line: &str) -> Result<Action, Box<dyn Error>> {
    let (seat, rest) = first_word(line);
    let (verb, rest) = first_word(rest);
    let seat = table.seat(&tidy(seat)).map_err(|error| {
        format!(
            "{error}. If this is quoted mail, remove the `>` that the mail put before each line"
        )
    })?;
    // Talk runs to the end of its line, `#` and all.
    let arguments = tidy(rest.split('#').next().unwrap_or_default());
    let (other, terms) = first_word(arguments.trim());
    let without_moves = |words: &str, action: Action| match words
        .split([' ', ','])
        .find(|word| table.read_move(word).is_ok())
    {
        Some(mv) => Err(format!("the move {} needs a line of its own", quote(mv))),
        None => Ok(action),
    };
    let pending = || -> Result<Offer, Box<dyn Error>> {
        let from = table.seat(other)?;
        let offer = table.pending_offers().find(|offer| (offer.from, offer.to) == (from, seat));
        Ok(offer.ok_or(crate::ActionError::NoSuchOffer)?)
    };
    let undone = arguments.trim().trim_end_matches('.').to_lowercase();
    let extent = |text: &str| {
        Extent::read(text).ok_or_else(|| {
            format!("{} must say how much, as `a move`, `2 moves` and `an offer` do", quote(text))
        })
    };
    Ok(match verb_stem(verb).as_str() {
        "say" => Action::Say(seat, rest.to_owned()),
        "offer" => {
            let to = table.seat(other)?;
            let is_meant = |offer: &Offer| {
                offer.to == to
                    && tidy(&offer.terms.text(table.game().info())).eq_ignore_ascii_case(terms)
            };
            Action::Offer(
                table
                    .possible_offers(seat)
                    .into_iter()
                    .find(is_meant)
                    .ok_or(crate::ActionError::ImpossibleOffer)?,
            )
        }
        "accept" => without_moves(terms, Action::Accept(pending()?))?,
        "decline" => without_moves(terms, Action::Decline(pending()?))?,
        "resign" => without_moves(&arguments, Action::Resign(seat))?,
        "forfeit" => Action::Forfeit(seat, rest.to_owned()),
        "become" => Action::Replace(seat, crate::Player::named(rest)?),
        "undoe" => {
            let (hindsight, text) =
                (undone.ends_with(HINDSIGHT), undone.trim_end_matches(HINDSIGHT));
            Action::Undo { seat, extent: extent(text)?, hindsight }
        }
        "redoe" => Action::Redo(seat, extent(&undone)?),
        _ => {
            let verbs =
                "says, offers, accepts, declines, resigns, forfeits, becomes, undoes or redoes";
            return Err(format!("{} must be {verbs}", quote(verb)).into());
        }
    })
}

/// Whether a line that stands elsewhere is one of these all the same.
pub(super) fn is_one(table: &Table, line: &str) -> bool {
    let Some(event) = line.strip_prefix(MARK) else { return false };
    let (seat, rest) = first_word(event.trim());
    let verbs =
        ["say", "offer", "accept", "decline", "resign", "forfeit", "become", "undoe", "redoe"];
    table.seat(seat).is_ok() && verbs.contains(&verb_stem(first_word(rest).0).as_str())
}

fn verb_stem(verb: &str) -> String {
    tidy(verb).to_ascii_lowercase().trim_end_matches([':', '.', 's']).to_owned()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}
