use super::{Case, is_id, is_line, repeated};
use crate::failure::{LawResult, ensure};
use crate::position::Position;
use game_core::{Menu, Rng, Seat, View};
use game_registry::AnyMove;
use std::collections::HashSet;

/// Up to this many moves, every path of picks is followed. Beyond it, only some are.
const MOST_MOVES: usize = 1_500;
const MOST_PICKS: usize = 64;

struct Menus<'m> {
    game: &'m Position,
    seat: Seat,
    view: View,
    legal: HashSet<AnyMove>,
}

pub(super) fn picks(case: &mut Case) -> LawResult {
    let game = case.game;
    for seat in game.active_seats().iter() {
        let legal = game.legal_moves_of(seat).into_iter().collect();
        let menus = Menus { game, seat, view: game.view(seat.into()), legal };
        menus.follow_one(case.rng)?;
        if case.thorough && menus.legal.len() <= MOST_MOVES {
            menus.follow_all()?;
        }
    }
    Ok(())
}

impl Menus<'_> {
    /// The menu after these picks, if it is well formed.
    fn after(&self, chosen: &[String]) -> Result<Menu<AnyMove>, String> {
        let ids: Vec<&str> = chosen.iter().map(String::as_str).collect();
        let menu = self.game.menu(self.seat, &ids);
        ensure!(chosen.len() < MOST_PICKS, "the picks {chosen:?} never make a move");
        ensure!(!menu.items.is_empty(), "the picks {chosen:?} are a dead end");
        ensure!(is_line(&menu.question), "the menu after {chosen:?} has no question");
        if let Some(id) = repeated(menu.items.iter().map(|item| item.pick.id.to_lowercase())) {
            return Err(format!("two picks after {chosen:?} have the id {id}"));
        }
        for item in &menu.items {
            let pick = &item.pick;
            ensure!(is_id(&pick.id) && is_line(&pick.label), "{pick:?} needs an id and a label");
            let placed = pick.place.as_ref().is_none_or(|id| self.view.place(id).is_some());
            ensure!(placed, "{pick:?} is at a place that the view lacks");
            let legal = item.completes.as_ref().is_none_or(|mv| self.legal.contains(mv));
            ensure!(legal, "the picks {chosen:?} and {} make an illegal move", pick.id);
        }
        Ok(menu)
    }

    fn follow_one(&self, rng: &mut Rng) -> LawResult {
        let mut chosen = Vec::new();
        loop {
            let mut items = self.after(&chosen)?.items;
            let item = items.swap_remove(rng.below(items.len()));
            if item.completes.is_some() {
                return Ok(());
            }
            chosen.push(item.pick.id);
        }
    }

    fn follow_all(&self) -> LawResult {
        let (mut reached, mut seen) = (HashSet::new(), HashSet::new());
        let mut paths = vec![Vec::new()];
        while let Some(chosen) = paths.pop() {
            let items = self.after(&chosen)?.items;
            let items: Vec<_> =
                items.into_iter().map(|item| (item.pick.id, item.completes)).collect();
            // Picks that may come in any order lead to one menu by very many paths.
            let mut unordered = chosen.clone();
            unordered.sort();
            if !seen.insert((chosen.first().cloned(), unordered, items.clone())) {
                continue;
            }
            for (id, completes) in items {
                match completes {
                    Some(mv) => reached.extend([mv]),
                    None => paths.push([&chosen[..], &[id]].concat()),
                }
            }
        }
        let missed = self.legal.difference(&reached).map(|mv| self.game.move_text(mv)).min();
        missed.map_or(Ok(()), |text| Err(format!("no picks make `{text}`")))
    }
}
