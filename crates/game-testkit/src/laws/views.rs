use super::layout::{is_seated, layout};
use super::{Case, is_id, is_line};
use crate::failure::{LawResult, ensure};
use game_core::{Shape, Token, Transfer, View};
use std::collections::{BTreeMap, HashMap};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(super) fn view(case: &mut Case) -> LawResult {
    for view in case.game.viewers().map(|viewer| case.game.view(viewer)) {
        ensure!(view.seats == case.game.seat_infos(), "a view must list the seats in play");
        ensure!(is_line(&view.status), "the status must be one line of words");
        layout(&view)?;
        tokens(&view)?;
    }
    Ok(())
}

fn tokens(view: &View) -> LawResult {
    let mut by_label: HashMap<&str, &Token> = HashMap::new();
    for token in view.places().flat_map(|place| &place.tokens) {
        let (label, length) = (token.label.as_str(), token.label.chars().count());
        ensure!(
            is_id(label) && length <= 2 && label.width() == length,
            "the label {label:?} must be one or two characters, each one column wide"
        );
        ensure!(
            token.emblem.is_none_or(|sign| sign.width() == Some(1)),
            "{label}'s emblem is too wide"
        );
        ensure!(
            token.rank.as_ref().is_none_or(|rank| is_id(rank) && rank.width() <= 2),
            "{label}'s rank must be one or two characters"
        );
        ensure!(
            token.shape != Shape::Die || label.parse::<u8>().is_ok(),
            "the die {label} must be labelled with its number"
        );
        ensure!(is_seated(token.owner, view), "the owner of {label} is not in play");
        let first = by_label.entry(label).or_insert(token);
        ensure!(*first == token, "two kinds of token have the label {label}");
    }
    Ok(())
}

pub(super) fn description(case: &mut Case) -> LawResult {
    let game = case.game;
    let viewers: Vec<_> = game.viewers().map(|viewer| (viewer, game.view(viewer))).collect();
    for mv in &case.sample {
        let (viewer, before) = &viewers[case.rng.below(viewers.len())];
        let (description, text) = (game.describe(mv, *viewer), game.move_text(mv));
        ensure!(is_line(&description.words), "`{text}` needs one line of words");
        let mut more_words = description.summary.iter().cloned().chain(game.reveals(mv, *viewer));
        ensure!(
            more_words.all(|words| is_line(&words)),
            "`{text}` has a summary or `reveals` words that are not one line"
        );
        // Transfers are optional, but a move that has any has them all.
        if !description.transfers.is_empty() {
            transfers(
                &description.transfers,
                [before, &game.after(mv).view(*viewer)],
                game.has_secrets(),
            )
            .map_err(|cause| format!("in `{text}`, {cause}"))?;
        }
    }
    Ok(())
}

fn transfers(transfers: &[Transfer], [before, after]: [&View; 2], has_secrets: bool) -> LawResult {
    // Places that come and go may be numbered afresh, so then only the totals can be compared.
    let by_place = before.places().map(|place| &place.id).eq(after.places().map(|place| &place.id));
    let mut surplus: BTreeMap<(&str, &str), i32> = BTreeMap::new();
    let mut count = |place, token, change| {
        let place = if by_place { place } else { "the view" };
        // A hidden card may be turned up where it lies.
        let label = if has_secrets { "token" } else { token };
        *surplus.entry((place, label)).or_default() += change;
    };
    for (view, change) in [(before, 1), (after, -1)] {
        for place in view.places() {
            place.tokens.iter().for_each(|token| count(&place.id, &token.label, change));
        }
    }
    for Transfer { token, from, to, .. } in transfers {
        for (id, view, change) in [(from, before, -1), (to, after, 1)] {
            let Some(id) = id else { continue };
            ensure!(
                view.place(id).is_some(),
                "{} passes through {id}, which is no place",
                token.label
            );
            count(id, &token.label, change);
        }
    }
    match surplus.into_iter().find(|&(_, surplus)| surplus != 0) {
        Some(((place, label), by)) => {
            Err(format!("the transfers are off by {by} {label} on {place}"))
        }
        None => Ok(()),
    }
}
