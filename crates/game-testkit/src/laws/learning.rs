//! What a model, or a learning agent, needs of a game.

use super::Case;
use crate::failure::{LawResult, ensure};
use crate::position::Position;
use game_core::{Ledger, Observation, Rng, Seat};
use game_registry::{GameKind, NumberedMenus, UnlistedWord};
use game_search::learning::Model;
use std::collections::HashSet;

const LARGEST_MODEL: usize = 300_000;

/// That it holds no secret is a part of the `secrets` law.
pub(super) fn observation(case: &mut Case) -> LawResult {
    for seat in case.game.seats() {
        let size = case.game.observation(seat).size();
        let (first, limit) = (*case.memory.feature_count.get_or_insert(size), Observation::LIMIT);
        ensure!(size <= limit, "`observe` lists {size} features, and the most is {limit}");
        ensure!(size == first, "`observe` listed {first} features, and now lists {size}");
    }
    Ok(())
}

pub(super) fn vocabulary(case: &mut Case) -> LawResult {
    let game = case.game;
    let declared = || game.vocabulary().map(|_| NumberedMenus::new(&game.0));
    let Some(menus) = case.memory.menus.get_or_insert_with(declared) else { return Ok(()) };
    for seat in game.seats() {
        for offer in game.possible_offers(&Ledger::default(), seat) {
            let is_listed = menus.vocabulary().terms().contains(&offer.terms);
            ensure!(is_listed, "{}", UnlistedWord(offer.terms.text(game.info())));
        }
    }
    game.active_seats().iter().try_for_each(|seat| follow_numbers(game, seat, menus, case.rng))
}

/// Along one random path of picks, the numbered menus must be the game's own.
fn follow_numbers(
    game: &Position,
    seat: Seat,
    menus: &mut NumberedMenus,
    rng: &mut Rng,
) -> LawResult {
    let mut chosen = Vec::new();
    loop {
        let mut picks = Vec::new();
        menus.list(&game.0, seat, &chosen, &mut picks).map_err(|unlisted| unlisted.to_string())?;
        let id = |pick: usize| menus.vocabulary().picks()[pick].clone();
        let ids: Vec<String> = chosen.iter().map(|&pick| id(pick)).collect();
        let menu = game.menu(seat, &Vec::from_iter(ids.iter().map(String::as_str)));
        let own: HashSet<_> = menu.items.into_iter().map(|it| (it.pick.id, it.completes)).collect();
        ensure!(
            own == picks.iter().map(|&pick| (id(pick), menus.completed_by(pick))).collect(),
            "the vocabulary says that picks are fixed, but the menu after {ids:?} has others"
        );
        match rng.choose(&picks) {
            Some(pick) if menus.completed_by(pick).is_none() => chosen.push(pick),
            _ => return Ok(()),
        }
    }
}

pub(crate) fn model(kind: &GameKind) -> LawResult {
    let size = kind.info().model.len();
    ensure!(size <= LARGEST_MODEL, "the model has {size} bytes, and the most is {LARGEST_MODEL}");
    if size == 0 {
        return Ok(());
    }
    let model =
        Model::read_shipped(kind).map_err(|cause| format!("the model cannot be used: {cause}"))?;
    for listed in kind.info().model_suits {
        let (name, value) = listed.split_once('=').map_or((*listed, None), |it| (it.0, Some(it.1)));
        let spec = kind.options().into_iter().find(|spec| spec.name == name);
        let spec =
            spec.ok_or_else(|| format!("`model_suits` lists `{name}`, which is no option"))?;
        let values = value.map(|value| vec![value.to_owned()]).or_else(|| spec.all_values());
        for value in values.unwrap_or_default() {
            let start = kind.set_up(&[(name, value.as_str())], None);
            ensure!(
                model.has_shape_for(&start.map_err(|cause| format!("in `model_suits`, {cause}"))?),
                "`model_suits` lists `{listed}`, but `{name}={value}` has other features or seats"
            );
        }
    }
    Ok(())
}
