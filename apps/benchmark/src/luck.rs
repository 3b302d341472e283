//! The luck in a game of solitaire, as a control variate: it is 0 on average, however wrong the
//! model that values it, so taking it off the points keeps their mean and loses most of their spread.

use anyhow::Result;
use game_core::Turn;
use game_registry::AnyGame;
use game_search::learning::Model;
use game_table::{Event, Table};

/// How many points the moves of chance brought, beyond what could be expected of each.
pub(crate) fn of(table: &Table, model: &Model) -> Result<f64> {
    let mut judge = model.points_judge();
    let mut worth = |game: &AnyGame| f64::from(best_reply(game, &mut judge));
    let (mut game, mut luck) = (table.start().clone(), 0.0);
    for mv in table.events().iter().filter_map(Event::as_move) {
        let is_chance = game.waiting_for() == Some(Turn::Chance);
        let expected = is_chance.then(|| expected(&game, &mut worth));
        game.play(mv)?;
        luck += expected.map_or(0.0, |expected| worth(&game) - expected);
    }
    Ok(luck)
}

/// The mean worth of what chance may do next.
fn expected(game: &AnyGame, worth: &mut impl FnMut(&AnyGame) -> f64) -> f64 {
    let (mut sum, mut weights) = (0.0, 0.0);
    for (weight, next) in successors(game) {
        sum += weight * worth(&next);
        weights += weight;
    }
    sum / weights
}

fn best_reply(game: &AnyGame, judge: &mut impl FnMut(&AnyGame) -> f32) -> f32 {
    if game.awaited().is_empty() {
        return judge(game);
    }
    successors(game).map(|(_, next)| judge(&next)).fold(f32::MIN, f32::max)
}

/// The position after each legal move, and that move's weight.
fn successors(game: &AnyGame) -> impl Iterator<Item = (f64, AnyGame)> {
    game.legal_moves().into_iter().map(|mv| {
        let mut next = game.clone();
        next.erased_mut().apply(&mv);
        (f64::from(game.erased().weight(&mv)), next)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_table::{Action, Player};

    #[test]
    fn the_luck_of_all_throws_adds_up_to_nothing() {
        let start = game_registry::find("solitaire-dice").unwrap().start();
        let model = Model::read_shipped(start.kind()).unwrap();
        let (mut sum, mut largest) = (0.0, 0.0f64);
        for throw in start.legal_moves() {
            let mut table = Table::seating(start.clone(), [Player::Human], 1).unwrap();
            table.act(Action::Move(throw.clone())).unwrap();
            let luck = of(&table, &model).unwrap();
            sum += f64::from(start.weight(&throw).unwrap()) * luck;
            largest = largest.max(luck);
        }
        assert!(sum.abs() < 1e-3 && largest > 10.0, "{sum} {largest}");
    }
}
