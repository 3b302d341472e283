//! Where a game turned against a seat for good, which in a slow slide no single move shows.

use super::verdict::{MoveVerdict, ReviewedMove};

/// Parts of a seat's fair share of the chances: with this much it is still in the game, and with
/// less than this at the end it has lost it.
const IN_THE_GAME: f32 = 0.8;
const OUT_OF_IT: f32 = 0.3;

/// Marks the costliest move that the seat made since it was last in the game, if its moves from
/// there on cost as much as a mistake. Bad luck, or a rival's good play, marks nothing.
pub(super) fn mark_turn(moves: &mut [ReviewedMove], first: &[f32], (index, name): (usize, &str)) {
    let chance = |chances: &[f32]| chances.get(index).copied().unwrap_or(0.0);
    let chances: Vec<f32> =
        [first].into_iter().chain(moves.iter().map(|it| &it.chances[..])).map(chance).collect();
    let own: Vec<usize> = (0..moves.len()).filter(|&ply| moves[ply].seat == name).collect();
    let par = 1.0 / first.len().max(2) as f32;
    let fair = own.iter().map(|&ply| chances[ply]).fold(0.0, f32::max).min(par);
    let Some(from) = own.iter().rposition(|&ply| chances[ply] >= IN_THE_GAME * fair) else {
        return;
    };
    let slide = &own[from..];
    let cost: f32 = slide.iter().map(|&ply| moves[ply].cost).sum();
    let is_lost = chances[moves.len()] < OUT_OF_IT * fair;
    if !is_lost || MoveVerdict::of_cost(cost) < Some(MoveVerdict::Mistake) {
        return;
    }
    let improvable = slide.iter().rev().filter(|&&ply| moves[ply].better.is_some());
    let Some(&ply) = improvable.max_by(|&&a, &&b| moves[a].cost.total_cmp(&moves[b].cost)) else {
        return;
    };
    let turn = &mut moves[ply];
    turn.turned = true;
    if turn.verdict.is_none() {
        (turn.verdict, turn.unjudged) = (Some(MoveVerdict::Doubtful), false);
        let [from, to] = [slide[0], chances.len() - 1].map(|ply| 100.0 * chances[ply]);
        turn.words = format!(
            "The chances of {name} slide from {from:.0}% to {to:.0}% by small steps, and this is \
             the costliest of them."
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_core::Description;

    /// A game of one seat's moves, each with its cost and the chances after it.
    fn turn_of(steps: &[(f32, f32)]) -> Option<(usize, Option<MoveVerdict>)> {
        let reviewed = |&(cost, chance): &(f32, f32)| ReviewedMove {
            seat: "north",
            cost,
            chances: vec![chance, 1.0 - chance],
            verdict: MoveVerdict::of_cost(cost),
            better: Some(Description::new("Another move.")),
            ..ReviewedMove::default()
        };
        let mut moves: Vec<ReviewedMove> = steps.iter().map(reviewed).collect();
        mark_turn(&mut moves, &[0.5, 0.5], (0, "north"));
        moves.iter().position(|it| it.turned).map(|ply| (ply, moves[ply].verdict))
    }

    #[test]
    fn a_slow_slide_turns_at_its_costliest_move() {
        let slide = [0.05, 0.04, 0.08, 0.09, 0.07, 0.07, 0.06, 0.04];
        let mut left = 0.5;
        let steps = slide.map(|cost| {
            left -= cost;
            (cost, f32::max(left, 0.0))
        });
        assert_eq!(turn_of(&steps), Some((3, Some(MoveVerdict::Doubtful))));
    }

    #[test]
    fn a_blunder_that_was_made_good_is_not_where_the_game_turned() {
        let steps = [(0.4, 0.1), (0.0, 0.5), (0.2, 0.3), (0.15, 0.15), (0.15, 0.0)];
        assert_eq!(turn_of(&steps), Some((2, Some(MoveVerdict::Mistake))));
    }

    #[test]
    fn bad_luck_and_a_game_that_is_still_open_have_no_turn() {
        assert_eq!(turn_of(&[(0.01, 0.3), (0.02, 0.1), (0.0, 0.0)]), None);
        assert_eq!(turn_of(&[(0.25, 0.25)]), None);
    }
}
