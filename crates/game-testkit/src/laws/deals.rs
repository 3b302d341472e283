use super::{Case, is_line, is_name, repeated};
use crate::failure::{LawResult, ensure};
use crate::position::Position;
use game_core::{Offer, Promise, Standing};
use game_registry::Slot;

/// How far a promise is followed.
const MOVES_JUDGED: usize = 30;

pub(super) fn deals(case: &mut Case) -> LawResult {
    let game = case.game;
    if !game.has_deals() || game.outcome().is_some() {
        return Ok(());
    }
    let mut promises = Vec::new();
    for (from, to) in game.seats().flat_map(|from| game.seats().map(move |to| (from, to))) {
        let all = if from == to { Vec::new() } else { (case.subject.terms)(&game.0, from, to) };
        if let Some(terms) = repeated(&all) {
            return Err(format!("{terms:?} are listed twice"));
        }
        for terms in all {
            promises.extend(offer(game, Offer::new(from, to, terms))?);
        }
    }
    let mut workspace = game.workspace();
    for _ in 0..MOVES_JUDGED {
        let moves = workspace.legal_moves(Slot::ROOT, None).to_vec();
        let Some(id) = case.rng.choose(&moves) else { break };
        workspace.branch(Slot::ROOT, id);
        let (before, mv) = (workspace.position(Slot::ROOT), &workspace.any_move(id));
        let judge = |promise: &Promise| workspace.judge(Slot::ROOT, id, *promise);
        let by_another = |promise: &&Promise| before.actor(mv) != promise.by.into();
        if let Some(promise) =
            promises.iter().filter(by_another).find(|promise| judge(promise) == Standing::Broken)
        {
            let (text, position) = (before.move_text(mv), before.position_text());
            return Err(format!(
                "{promise:?} is broken by another's move, `{text}` in `{position}`"
            ));
        }
        promises.retain(|promise| judge(promise) == Standing::Open);
        workspace.apply(Slot::ROOT, id);
    }
    Ok(())
}

/// The offer's promises, if it is well formed.
fn offer(game: &Position, offer: Offer) -> Result<Vec<Promise>, String> {
    let Offer { from, to, terms, .. } = offer;
    ensure!(is_name(terms.kind), "a record cannot hold the terms `{}`", terms.kind);
    let is_third = |seat| seat != from && seat != to && game.seats().any(|other| other == seat);
    ensure!(terms.about.is_none_or(is_third), "{offer:?} is not about a third seat");
    ensure!(is_line(&game.0.offer_words(offer)), "{offer:?} needs one line of words");
    let promises = game.promises(offer);
    ensure!(!promises.is_empty(), "{offer:?} promises nothing");
    for &promise in &promises {
        let parties = [(from, to), (to, from)].contains(&(promise.by, promise.to));
        ensure!(parties, "{promise:?} is not between the parties to {offer:?}");
        ensure!(is_line(&game.0.promise_words(promise)), "{promise:?} needs one line of words");
    }
    Ok(promises)
}
