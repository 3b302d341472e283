//! Offers and promises.

use super::session::Session;
use crate::output::{self, BOLD, styled};
use anyhow::Result;
use game_core::{Offer, Seat, Seats, Standing, capitalize, quote};
use game_table::{Action, Table};

/// Lets the person choose an offer: `offer`, `offer SEAT` or `offer SEAT NUMBER`.
pub(super) fn choose_offer(
    session: &mut Session,
    from: Seat,
    request: &str,
) -> Result<Option<Action>> {
    let mut offers = session.table.possible_offers(from);
    let parties: Seats = offers.iter().map(|offer| offer.to).collect();
    if parties.is_empty() {
        output::note(if session.table.game().has_deals() {
            "No offer makes sense now."
        } else {
            "This game has no deals."
        });
        return Ok(None);
    }
    let mut given = request.split_whitespace().map(str::to_owned);
    let names = session.table.game().info().seat_names(parties).replace(" and ", " or ");
    let Some(name) = answer(session, given.next(), &format!("To whom: {names}? "))? else {
        return Ok(None);
    };
    let game = session.table.game().clone();
    let Some(to) = by_beginning(&session.table, parties, &name) else {
        output::note(format_args!("You can make an offer to {names}, not to {}.", quote(&name)));
        return Ok(None);
    };
    offers.retain(|offer| offer.to == to);

    let choice = given.next();
    for (number, offer) in (1..).zip(&offers).filter(|_| choice.is_none()) {
        let line = format!("  {}  “{}”", styled(BOLD, number), game.offer_words(*offer));
        output::print(output::wrap(&line, "      "))?;
    }
    let Some(choice) = answer(session, choice, "Which number (Enter for none)? ")? else {
        return Ok(None);
    };
    let by_number =
        choice.parse::<usize>().ok().and_then(|number| offers.get(number.checked_sub(1)?));
    let chosen = by_number.or_else(|| {
        offers.iter().find(|offer| offer.terms.text(game.info()).eq_ignore_ascii_case(&choice))
    });
    if chosen.is_none() {
        output::note(format_args!(
            "There is no offer {}; they run from 1 to {}.",
            quote(&choice),
            offers.len()
        ));
    }
    Ok(chosen.copied().map(Action::Offer))
}

/// What was given on the command's line, or else the answer to a question, unless that is empty.
fn answer(session: &mut Session, given: Option<String>, question: &str) -> Result<Option<String>> {
    match given {
        Some(given) => Ok(Some(given)),
        None => Ok(session.console.ask(question)?.filter(|line| !line.is_empty())),
    }
}

fn by_beginning(table: &Table, seats: Seats, text: &str) -> Option<Seat> {
    seats.iter().find(|&seat| table.game().seat_name(seat).starts_with(&text.to_ascii_lowercase()))
}

/// The newest offer to `seat`, or the one from the seat that `request` names.
pub(super) fn offer_to_answer(table: &Table, seat: Seat, request: &str) -> Option<Offer> {
    let is_meant = |offer: &Offer| {
        offer.to == seat && by_beginning(table, offer.from.into(), request).is_some()
    };
    let offer = table.pending_offers().filter(is_meant).last();
    if offer.is_none() {
        output::note("No such offer is waiting for your answer.");
    }
    offer
}

/// Reminds a person of the offers that wait for them, and of the promises that concern them.
pub(super) fn print_reminders(table: &Table, seat: Seat) -> Result<()> {
    let game = table.game();
    for promise in table.ledger().open().filter(|promise| promise.by == seat || promise.to == seat)
    {
        let who = if promise.by == seat {
            "You".to_owned()
        } else {
            capitalize(game.seat_name(promise.by))
        };
        output::print(output::styled(
            output::FAINT,
            format!("{who} promised {}.", game.promise_words(promise)),
        ))?;
    }
    for offer in table.pending_offers().filter(|offer| offer.to == seat) {
        let (accept, decline) = (styled(BOLD, "accept"), styled(BOLD, "decline"));
        let line = format!(
            "From {}: “{}” Type {accept} or {decline}.",
            game.seat_name(offer.from),
            game.offer_words(offer)
        );
        output::print(output::wrap(&line, "  "))?;
    }
    Ok(())
}

/// Every promise of the game, and every offer that is still open.
pub(super) fn print_ledger(table: &Table) -> Result<()> {
    let game = table.game();
    if table.ledger().pledges().is_empty() {
        output::print("Nothing has been promised.")?;
    }
    for pledge in table.ledger().pledges() {
        let style = if pledge.standing == Standing::Open { BOLD } else { output::FAINT };
        let (by, words) =
            (capitalize(game.seat_name(pledge.promise.by)), game.promise_words(pledge.promise));
        output::print(format_args!(
            "{}  {by} promised {words}.",
            styled(style, format!("{:8}", pledge.standing.name()))
        ))?;
    }
    table.pending_offers().try_for_each(|offer| {
        let (from, to) = (capitalize(game.seat_name(offer.from)), game.seat_name(offer.to));
        output::print(output::wrap(
            &format!("offered   {from} to {to}: “{}”", game.offer_words(offer)),
            "          ",
        ))
    })
}
