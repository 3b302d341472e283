//! The proof-number search, against brute force.

use crate::bots::any;
use crate::toys::{END, Maze, SEATS, minimax, unused_parts};
use game_core::*;
use game_registry::AnyGame;
use game_search::{Settings, Solution, Stop, Verdict, solve_by_proof_numbers};
use std::collections::HashMap;

fn proved(game: &AnyGame, nodes: u64) -> Solution {
    solve_by_proof_numbers(game, &Settings::default().with_nodes(nodes), &Stop::new()).unwrap()
}

fn verdict_of(value: i32) -> Verdict {
    [Verdict::Loss, Verdict::Draw, Verdict::Win][(value.signum() + 1) as usize]
}

/// The line is legal, is no longer than was said, and ends as the verdict has it.
fn assert_line_holds(game: &AnyGame, solution: &Solution) {
    let end = solution.line.iter().fold(game.clone(), |game, mv| game.after(mv).unwrap());
    let winners = end.outcome().unwrap_or_else(|| panic!("{game:?}: {solution:?}")).winners();
    let value = if winners.contains(solution.seat) { 1 } else { -(winners.len() as i32) };
    assert_eq!(verdict_of(value), solution.verdict, "{game:?}");
    assert!(solution.plies.is_none_or(|plies| solution.line.len() as u32 <= plies), "{game:?}");
}

/// Both seats walk one token along a corridor, in which they can go back. Whoever brings it to room 0
/// wins, and after `limit` moves it is a draw, unless that is 0.
#[derive(Clone, Debug, Default, Hash, PartialEq, Eq)]
struct Corridor {
    seed: u64,
    room: u32,
    second_moves: bool,
    moves: DrawCounter,
    limit: u32,
}

impl Game for Corridor {
    unused_parts!();
    const INFO: Info = Info::new("corridor", "Corridor", SEATS.split_at(2).0);

    fn turn(&self) -> Turn {
        Seat::new(self.second_moves.into()).into()
    }

    fn moves(&self, _: Actor, moves: &mut Vec<u32>) {
        let doors = Rng::derive(self.seed, &[self.room.into()]).below(12);
        let others = [self.room.saturating_sub(3), self.room + 1, self.room.saturating_sub(2)];
        moves.push(self.room - 1);
        moves.extend(others.get(doors).filter(|&&room| room != self.room - 1));
    }

    fn apply(&mut self, room: u32) {
        (self.room, self.second_moves) = (room, !self.second_moves);
        self.moves.record(self.limit == 0);
    }

    fn outcome(&self) -> Option<Outcome> {
        let win =
            (self.room == 0).then(|| Outcome::win(Seat::new((!self.second_moves).into()), END));
        win.or(self.moves.has_reached(self.limit).then(|| Outcome::draw(END)))
    }

    fn hints() -> impl Hints<Self> {
        FarCountsAlike
    }
}

struct FarCountsAlike;

impl Hints<Corridor> for FarCountsAlike {
    fn search_key(&self, game: &Corridor, plies: u32) -> u64 {
        hash_of(&(game.room, game.second_moves, game.moves.count_if_near(game.limit, plies)))
    }
}

/// 1 if the first seat wins, and -1 if the second does.
fn brute_force(game: &Corridor, known: &mut HashMap<Corridor, i32>) -> i32 {
    if let Some(outcome) = game.outcome() {
        return outcome.winners().first().map_or(0, |seat| 1 - 2 * seat.index() as i32);
    }
    if !known.contains_key(game) {
        let values: Vec<i32> =
            game.legal_moves().iter().map(|&mv| brute_force(&game.after(mv), known)).collect();
        known.insert(
            game.clone(),
            *if game.second_moves { values.iter().min() } else { values.iter().max() }.unwrap(),
        );
    }
    known[game]
}

#[test]
fn results_are_those_of_minimax() {
    for seed in 0..150 {
        let game = Maze::<false>::new(seed);
        let solution = proved(&any(&game), 1_000_000);
        let value = minimax(&game, solution.seat);
        assert_eq!(solution.verdict, verdict_of(value), "{seed}");
        assert!(solution.plies.is_none_or(|plies| plies >= 1000 - value.unsigned_abs()), "{seed}");
        assert_line_holds(&any(&game), &solution);
    }
}

#[test]
fn proofs_are_sound_under_repetition_and_draw_counters() {
    let mut verdicts = Vec::new();
    // The longer walks outrun both the counter and the horizon within which counts are merged.
    for (seed, room) in (0..60).flat_map(|seed| [10, 55, 75, 90].map(|room| (seed, room))) {
        for limit in [0, 30, 60, 70] {
            let game = Corridor { seed, room, limit, ..Corridor::default() };
            // Whoever can win does so before a position must have come twice.
            let bounded = Corridor { limit: if limit == 0 { 300 } else { limit }, ..game.clone() };
            let (solution, truth) =
                (proved(&any(&game), 300_000), brute_force(&bounded, &mut HashMap::new()));
            if solution.verdict != Verdict::Unknown {
                assert_eq!(solution.verdict, verdict_of(truth), "{game:?}");
                assert_line_holds(&any(&game), &solution);
            }
            verdicts.push((solution.verdict, solution.plies.is_some_and(|plies| plies > 48)));
        }
    }
    for kind in
        [(Verdict::Win, false), (Verdict::Win, true), (Verdict::Loss, true), (Verdict::Draw, false)]
    {
        assert!(verdicts.contains(&kind), "{kind:?}");
    }
}
