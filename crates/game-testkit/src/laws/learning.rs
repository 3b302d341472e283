//! What a model, or a learning agent, needs of a game.

use super::{Case, seats};
use crate::failure::{LawResult, ensure};
use game_core::{
    Game, GameExt, Ledger, NumberedMenus, Observation, Options, Rng, Seat, UnlistedWord,
};
use game_search::learning::Model;
use std::collections::HashSet;

const LARGEST_MODEL: usize = 300_000;

/// That it holds no secret is a part of the `secrets` law.
pub(super) fn observation<G: Game>(case: &mut Case<G>) -> LawResult {
    for seat in seats(case.game) {
        let size = Observation::of(case.game, seat).size();
        let (first, limit) = (*case.memory.feature_count.get_or_insert(size), Observation::LIMIT);
        ensure!(size <= limit, "`observe` lists {size} features, and the most is {limit}");
        ensure!(size == first, "`observe` listed {first} features, and now lists {size}");
    }
    Ok(())
}

pub(super) fn vocabulary<G: Game>(case: &mut Case<G>) -> LawResult {
    let (game, options) = (case.game, case.options);
    let declared = || G::vocabulary(options).map(|_| NumberedMenus::new(options));
    let Some(menus) = case.memory.menus.get_or_insert_with(declared) else { return Ok(()) };
    for seat in seats(game) {
        for offer in Ledger::default().possible_offers(game, seat) {
            let is_listed = menus.vocabulary().terms().contains(&offer.terms);
            ensure!(is_listed, "{}", UnlistedWord(offer.terms.text(&G::INFO)));
        }
    }
    game.active_seats().iter().try_for_each(|seat| follow_numbers(game, seat, menus, case.rng))
}

/// Along one random path of picks, the numbered menus must be the game's own.
fn follow_numbers<G: Game>(
    game: &G,
    seat: Seat,
    menus: &mut NumberedMenus<G>,
    rng: &mut Rng,
) -> LawResult {
    let (mut chosen, mut items) = (Vec::new(), Vec::new());
    loop {
        menus.list(game, seat, &chosen, &mut items).map_err(|unlisted| unlisted.to_string())?;
        let id = |pick: usize| menus.vocabulary().picks()[pick].as_str();
        let ids: Vec<&str> = chosen.iter().map(|&pick| id(pick)).collect();
        let menu = game.menu(seat, &ids);
        let own: HashSet<_> = menu.items.iter().map(|it| (&*it.pick.id, it.completes)).collect();
        ensure!(
            own == items.iter().map(|it| (id(it.pick), it.completes)).collect(),
            "the vocabulary says that picks are fixed, but the menu after {ids:?} has others"
        );
        match rng.choose(&items) {
            Some(item) if item.completes.is_none() => chosen.push(item.pick),
            _ => return Ok(()),
        }
    }
}

pub(crate) fn model<G: Game>() -> LawResult {
    let size = G::INFO.model.len();
    ensure!(size <= LARGEST_MODEL, "the model has {size} bytes, and the most is {LARGEST_MODEL}");
    if size == 0 {
        return Ok(());
    }
    let model =
        Model::read_shipped::<G>().map_err(|cause| format!("the model cannot be used: {cause}"))?;
    for listed in G::INFO.model_suits {
        let (name, value) = listed.split_once('=').map_or((*listed, None), |it| (it.0, Some(it.1)));
        let spec = G::Options::specs().into_iter().find(|spec| spec.name == name);
        let spec =
            spec.ok_or_else(|| format!("`model_suits` lists `{name}`, which is no option"))?;
        let values = value.map(|value| vec![value.to_owned()]).or_else(|| spec.all_values());
        for value in values.unwrap_or_default() {
            let mut options = G::Options::default();
            options.set(name, &value).map_err(|cause| format!("in `model_suits`, {cause}"))?;
            ensure!(
                model.has_shape_for(&G::start(options)),
                "`model_suits` lists `{listed}`, but `{name}={value}` has other features or seats"
            );
        }
    }
    Ok(())
}
