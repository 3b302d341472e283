//! Puzzles, and finding them in games between bots.

use crate::judge::{Effort, Forced, texts};
use crate::refusal::{Code, Refusal};
use game_core::{Rng, Seats};
use game_registry::{AnyGame, GameKind};
use game_search::{Stop, Verdict};
use game_table::{Computers, Player, Table};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const LONGEST_GAME: usize = 400;
const LONGEST_WIN: u32 = 7;
/// For proving a position's win, and that no other move is as quick.
const PROOF: Effort = Effort(20);
/// For finding how each other move ends, in two cheap rounds.
const SIFTING: [Effort; 2] = [Effort(2), Effort(30)];
/// For those that are still open: for all together, and at most for each.
const STRIVING: Effort = Effort(30_000);
const STRIVING_EACH: Effort = Effort(5000);
/// With fewer moves to choose from, a guess would do, and with more they could not all be refuted.
const FEWEST_MOVES: u64 = 3;
const MOST_MOVES: u64 = 700;
/// After so many games without a puzzle, one more of each length is let in, and each may have
/// about twice as many moves of which it is not proved how they end.
const PATIENCE: usize = 25;
const MOST_GAMES_IN_VAIN: usize = 3000;
/// Players who make the mistakes that leave forced wins, and a game of each pairing in turn.
const PAIRINGS: [[&str; 2]; 4] = [
    ["bot:easy", "bot:easy"],
    ["bot:nodes=100", "random"],
    ["random", "random"],
    ["random", "bot:nodes=200"],
];

/// A position in which the seat to move can force a win in so many moves. It is proved that just
/// one move begins such a win, and in some seconds the solver finds that no other wins at all.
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
            let most_open = (1 << slack.min(16)) - 1;
            // One for each game, since two would share their ending.
            match found.into_iter().find(|(found, game)| found.stands_alone(game, most_open, stop))
            {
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

    /// Whether each other first move is proved not to win, but for `most_open` that resist a hard
    /// search. Those are few, since they are slow and a better solver might find that they win.
    fn stands_alone(&self, game: &AnyGame, most_open: usize, stop: &Stop) -> bool {
        let others = game.legal_moves().into_iter().filter_map(|mv| {
            game.after(&mv).ok().filter(|_| game.move_text(&mv).ok().as_ref() != self.line.first())
        });
        let mut open: Vec<AnyGame> = others.collect();
        for round in 0..=SIFTING.len() {
            let hard = STRIVING.split(open.len()).min(STRIVING_EACH);
            let effort = SIFTING.get(round).copied().unwrap_or(hard);
            for next in std::mem::take(&mut open) {
                match Forced::find(&next, effort, stop) {
                    Some(proof) if !(proof.winners & game.awaited()).is_empty() => return false,
                    Some(_) => {}
                    None if round > 0 && open.len() == most_open => return false,
                    None => open.push(next),
                }
            }
        }
        !stop.is_raised()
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
            let limits = PROOF.solver().with_depth(LONGEST_WIN);
            if moves > MOST_MOVES
                || !game_search::solve(game, &limits, stop)
                    .is_ok_and(|it| it.verdict == Verdict::Win)
            {
                break;
            }
            let win = (moves >= FEWEST_MOVES)
                .then(|| game_search::sole_win(game, &limits, stop))
                .flatten();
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
