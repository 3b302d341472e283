//! Puzzles, and finding them in games between bots.

use crate::judge::texts;
use crate::refusal::{Code, Refusal};
use game_core::{Rng, Seats};
use game_registry::{AnyGame, GameKind};
use game_search::{Settings, Stop, Verdict};
use game_table::{Computers, Player, Table};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const LONGEST_GAME: usize = 400;
const LONGEST_WIN: u32 = 7;
/// The solver's nodes for one position: at most these, and fewer where moves are many and so slow.
const NODES: u64 = 40_000;
const MOVES_LISTED: u64 = 2_000_000;
/// The same for the second search of each other move, whose cost grows as the square of the moves.
const SECOND_NODES: u64 = 1_000_000;
const SECOND_SEARCH: u64 = 40_000_000;
/// With fewer moves to choose from, a guess would do, and with more they could not all be refuted.
const FEWEST_MOVES: u64 = 3;
const MOST_MOVES: u64 = 700;
/// After so many games without a puzzle, one more of each length is let in.
const PATIENCE: usize = 25;
const MOST_GAMES_IN_VAIN: usize = 3000;
/// Players who make the mistakes that leave forced wins, and a game of each pairing in turn.
const PAIRINGS: [[&str; 2]; 4] = [
    ["bot:easy", "bot:easy"],
    ["bot:nodes=100", "random"],
    ["random", "random"],
    ["random", "bot:nodes=200"],
];

/// A position with a forced win for the seat to move, which just one move begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The options that differ from the defaults.
    pub options: BTreeMap<String, String>,
    /// The position's text.
    pub position: String,
    /// The length of the win, against the longest defence.
    pub plies: u32,
    /// That many moves.
    pub line: Vec<String>,
}

impl Puzzle {
    /// Those that a game ships.
    pub fn of_game(kind: &GameKind) -> Vec<Self> {
        // The testkit's law has read them, and a game without any has no text.
        serde_json::from_str(kind.info().puzzles).unwrap_or_default()
    }

    /// Lets bots play from `start` until it has `count` puzzles, and gives them shortest first.
    /// Their lengths are as mixed as the game allows. There are fewer if 3,000 games in a row bring
    /// none, or `stop` is raised. `progress` is told how many there are so far.
    ///
    /// # Errors
    /// If the game hides something or has one seat, so that no win can be proved against a rival.
    pub fn mine(
        start: &AnyGame,
        (count, seed): (usize, u64),
        stop: &Stop,
        mut progress: impl FnMut(usize),
    ) -> Result<Vec<Self>, Refusal> {
        Code::Illegal.unless(
            start.seats().len() > 1 && !start.info().hidden_information,
            "puzzles need a game of two seats or more that hides nothing",
        )?;
        let (mut puzzles, mut in_vain, mut slack) = (Vec::<Self>::new(), 0, 0);
        for number in 0.. {
            if puzzles.len() >= count || in_vain == MOST_GAMES_IN_VAIN || stop.is_raised() {
                break;
            }
            let table = self_play(start, number, seed, stop)?;
            let as_long = |plies: u32| {
                puzzles.iter().filter(|it| it.plies.div_ceil(2) == plies.div_ceil(2)).count()
            };
            let mut found = Self::in_game(&table, stop);
            found.retain(|(found, _)| {
                as_long(found.plies) < count.div_ceil(4) + slack
                    && puzzles.iter().all(|known| known.position != found.position)
            });
            found.sort_by_key(|(found, _)| (as_long(found.plies), u32::MAX - found.plies));
            // One for each game, since two would share their ending.
            match found.into_iter().find(|(found, game)| !found.has_slower_win(game, stop)) {
                Some((puzzle, _)) => {
                    puzzles.push(puzzle);
                    in_vain = 0;
                    progress(puzzles.len());
                }
                None => {
                    in_vain += 1;
                    slack += usize::from(in_vain % PATIENCE == 0);
                }
            }
        }
        puzzles.sort_by_key(|puzzle| puzzle.plies);
        Ok(puzzles)
    }

    /// Gives each of the other first moves a longer search, with no limit of depth.
    fn has_slower_win(&self, game: &AnyGame, stop: &Stop) -> bool {
        let (solver, moves) = (game.awaited(), game.legal_moves());
        let nodes = (SECOND_SEARCH / moves.len().pow(2) as u64).min(SECOND_NODES);
        let others =
            moves.iter().filter(|mv| game.move_text(mv).ok().as_ref() != self.line.first());
        let mut solutions = others.filter_map(|mv| {
            let mut after = game.clone();
            after.play(mv).ok()?;
            after.solve(&Settings::default().with_nodes(nodes), stop).ok()
        });
        solutions.any(|it| {
            it.verdict == if solver.contains(it.seat) { Verdict::Win } else { Verdict::Loss }
        })
    }

    /// Goes back through the winner's positions for as long as the win can be proved.
    fn in_game(table: &Table, stop: &Stop) -> Vec<(Self, AnyGame)> {
        let winners = table.outcome().map_or(Seats::NONE, |outcome| outcome.winners());
        let mut game = table.start().clone();
        let moves = table.events().iter().filter_map(|event| event.as_move());
        let positions: Vec<AnyGame> =
            moves.map_while(|mv| Some(game.clone()).filter(|_| game.play(mv).is_ok())).collect();
        let options = table.changed_options().into_iter().map(|(name, it)| (name.to_owned(), it));
        let (options, mut found): (BTreeMap<_, _>, _) = (options.collect(), Vec::new());
        for game in positions.iter().rev().filter(|game| !(game.awaited() & winners).is_empty()) {
            let moves = game.legal_moves().len() as u64;
            let limits = Settings::default().with_nodes(NODES.min(MOVES_LISTED / moves));
            let limits = limits.with_depth(LONGEST_WIN);
            if moves > MOST_MOVES
                || !game.solve(&limits, stop).is_ok_and(|it| it.verdict == Verdict::Win)
            {
                break;
            }
            let win = (moves >= FEWEST_MOVES).then(|| game.sole_win(&limits, stop)).flatten();
            let puzzle = win.map(|win| Self {
                options: options.clone(),
                position: game.position_text(),
                plies: win.line.len() as u32,
                line: texts(game, &win.line),
            });
            found.extend(puzzle.map(|puzzle| (puzzle, game.clone())));
        }
        found
    }
}

fn self_play(start: &AnyGame, number: usize, seed: u64, stop: &Stop) -> Result<Table, Refusal> {
    let pairing = PAIRINGS[number % PAIRINGS.len()];
    let player =
        |seat: game_core::Seat| pairing[seat.index() % 2].parse::<Player>().unwrap_or_default();
    let mut rng = Rng::derive(seed, &[number as u64]);
    let players = Seats::first_n(start.seats().len()).iter().map(player);
    let mut table = Table::seating(start.clone(), players, rng.next_u64())
        .map_err(|error| Code::Failed.because(error))?;
    Computers::restricted(|settings| settings.with_threads(1)).play_on(
        &mut table,
        LONGEST_GAME,
        stop,
    );
    Ok(table)
}
