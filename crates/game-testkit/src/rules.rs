//! Helpers for a game's own tests of its rules. They panic where a test's input is wrong.

use crate::games::LONGEST_GAME;
use game_core::{Game, GameExt, Options, Rng, Seat};

#[track_caller]
fn options_of<G: Game>(settings: &str) -> G::Options {
    let mut options = G::Options::default();
    for setting in settings.split_whitespace() {
        let (name, value) = setting.split_once('=').expect("an option is written NAME=VALUE");
        options.set(name, value).expect("the game takes the option");
    }
    options
}

/// The position after some moves from the start. Both they and the options, such as `size=5`,
/// have spaces between them.
#[track_caller]
pub fn after<G: Game>(options: &str, moves: &str) -> G {
    let mut game = G::start(options_of::<G>(options));
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap_or_else(|rule| panic!("{text} is refused: {rule}"));
    }
    game
}

/// The position with this text.
#[track_caller]
pub fn at<G: Game>(options: &str, position: &str) -> G {
    G::parse_position(position, options_of::<G>(options)).expect("the position is possible")
}

/// Why a move is refused.
#[track_caller]
pub fn refusal<G: Game>(game: &G, text: &str) -> String {
    game.read_move(text).expect_err("the move is refused").to_string()
}

/// Every position of one random game, from `start` to the end. A game that does not end is cut off
/// after 20,000 moves.
pub fn random_game<G: Game>(start: G, seed: u64) -> Vec<G> {
    let (mut rng, mut scratch) = (Rng::derive(seed, &[]), Vec::new());
    let next = |game: &G| Some(game.after(game.random_next(&mut rng, &mut scratch)?));
    std::iter::successors(Some(start), next).take(LONGEST_GAME + 1).collect()
}

/// The mean number of moves in so many seeded random games, chance's included.
pub fn mean_length<G: Game>(start: &G, games: u64) -> f64 {
    let moves: usize = (0..games).map(|seed| random_game(start.clone(), seed).len() - 1).sum();
    moves as f64 / games as f64
}

/// The texts of the moves with which a seat forces a win, by brute force, so only for a small tree.
pub fn winning_moves<G: Game>(game: &G, seat: Seat) -> Vec<String> {
    let wins = game.legal_moves_of(seat).into_iter().filter(|&mv| is_won(&game.after(mv), seat));
    wins.map(|mv| game.move_text(mv)).collect()
}

fn is_won<G: Game>(game: &G, seat: Seat) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winners().contains(seat);
    }
    let mut results = game.legal_moves().into_iter().map(|mv| is_won(&game.after(mv), seat));
    if game.turn() == seat.into() { results.any(|won| won) } else { results.all(|won| won) }
}
