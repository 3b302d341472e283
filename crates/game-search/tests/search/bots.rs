use crate::toys::{Dice, Guess, Haystack, Maze, minimax, value_of};
use game_core::{Game, GameExt, Rng, Seat};
use game_registry::AnyGame;
use game_search::{Bot, Choice, Stop};

pub(crate) fn choose<G: Game>(player: &str, game: &G, seat: Seat, seed: u64) -> Choice<G::Move> {
    choice_of(&Bot::new(player.parse().unwrap()), game, seat, seed)
}

pub(crate) fn choice_of<G: Game>(bot: &Bot, game: &G, seat: Seat, seed: u64) -> Choice<G::Move> {
    let choice = bot.choose(&any(game), seat, &mut Rng::new(seed), &Stop::new()).unwrap();
    Choice { mv: choice.mv.downcast::<G>().unwrap(), value: choice.value, nodes: choice.nodes }
}

pub(crate) fn any<G: Game>(game: &G) -> AnyGame {
    AnyGame::new(game.clone())
}

pub(crate) fn mover<G: Game>(game: &G) -> Seat {
    game.turn().first().seat().unwrap()
}

#[test]
fn guided_mcts_proves_what_minimax_finds() {
    for player in ["bot:nodes=200000", "bot:nodes=400000,threads=2"] {
        for seed in 0..60 {
            let game = Maze::<false>::new(seed);
            let (seat, choice) = (mover(&game), choose(player, &game, mover(&game), seed));
            let result = minimax(&game, seat).signum();
            assert_eq!(value_of(&game, choice.mv, seat).signum(), result, "seed {seed}");
            let error = choice.value.unwrap() - (result + 1) as f32 / 2.0;
            assert!(error.abs() < 0.1, "seed {seed}: {choice:?}");
        }
    }
}

#[test]
fn plain_mcts_converges_on_minimax() {
    for seed in 0..40 {
        let game = Maze::<false> { seed, depth: 1, room: 0 };
        let (seat, choice) = (mover(&game), choose("mcts:nodes=30000", &game, mover(&game), seed));
        let result = minimax(&game, seat).signum();
        assert_eq!(value_of(&game, choice.mv, seat).signum(), result, "seed {seed}");
    }
}

#[test]
fn chance_is_weighed_for_any_awaited_seat() {
    for player in ["bot:nodes=3000", "mcts:nodes=3000"] {
        let choice = choose(player, &Dice::default(), Seat::new(2), 1);
        assert_eq!(choice.mv, 1);
        assert!((choice.value.unwrap() - 0.75).abs() < 0.05, "{choice:?}");
    }
}

#[test]
fn a_seat_that_is_not_awaited_gets_no_move() {
    let bot = Bot::new("bot".parse().unwrap());
    assert!(
        bot.choose(&any(&Dice::default()), Seat::FIRST, &mut Rng::new(1), &Stop::new()).is_none()
    );
}

#[test]
fn a_hidden_card_does_not_change_the_choice() {
    for player in ["bot:easy", "bot", "mcts", "random"] {
        let choices = [0, 1, 2, 3].map(|card| {
            let choice = choose(player, &Guess { card, guess: None }, Seat::FIRST, 5);
            (choice.mv, choice.value)
        });
        assert_eq!(choices, [choices[0]; 4], "{player}");
    }
    assert_eq!(choose("bot", &Guess::default(), Seat::FIRST, 5).mv, 4);
}

#[test]
fn the_weakest_bots_take_a_win_and_avoid_a_loss_among_thousands_of_moves() {
    for player in ["bot:nodes=1", "bot:easy"] {
        let mut game = Haystack::default();
        assert_eq!(choose(player, &game, Seat::FIRST, 1).mv, 1234);
        game.play(0).unwrap();
        let choice = choose(player, &game, Seat::SECOND, 1);
        assert_eq!((choice.mv, choice.value), (7, Some(1.0)));
    }
}

#[test]
fn a_search_limited_by_nodes_runs_on_one_thread_and_follows_its_seed() {
    fn choices<const EVALUATED: bool>(player: &str, seed: u64) -> Vec<(u32, Option<f32>, u64)> {
        let games = (0..20).map(Maze::<EVALUATED>::new);
        let choices = games.map(|game| choose(player, &game, mover(&game), seed));
        choices.map(|choice| (choice.mv, choice.value, choice.nodes)).collect()
    }
    for choices in [choices::<false>, choices::<true>] {
        for player in ["bot:easy", "bot:medium", "bot:nodes=100", "mcts:nodes=100"] {
            let alone = choices(&format!("{player},threads=1"), 1);
            assert_eq!(choices(player, 1), alone, "{player}");
            assert_ne!(choices(player, 2), alone, "{player}");
        }
    }
}

#[test]
fn a_raised_flag_ends_a_search_of_a_day() {
    let stop = Stop::new();
    stop.raise();
    for player in ["bot:time=1day", "mcts:time=1day"] {
        let game = any(&Haystack::default());
        let bot = Bot::new(player.parse().unwrap());
        let choice = bot.choose(&game, Seat::FIRST, &mut Rng::new(1), &stop).unwrap();
        assert!(game.check(&choice.mv).is_ok());
    }
}

#[test]
fn a_full_tree_goes_on_simulating() {
    let choice = choose("mcts:nodes=2500,memory=1", &Haystack::default(), Seat::FIRST, 1);
    assert_eq!(choice.nodes, 2500);
}

#[test]
fn alpha_beta_finds_the_quickest_win_and_the_slowest_loss() {
    for player in ["bot:nodes=1000000", "bot:nodes=2000000,threads=2"] {
        for seed in 0..150 {
            let game = Maze::<true>::new(seed);
            let (seat, choice) = (mover(&game), choose(player, &game, mover(&game), seed));
            let value = minimax(&game, seat);
            assert_eq!(value_of(&game, choice.mv, seat), value, "seed {seed}");
            let error = choice.value.unwrap() - (value.signum() + 1) as f32 / 2.0;
            assert!(error.abs() < 0.001, "seed {seed}: {choice:?}");
        }
    }
}

#[test]
fn alpha_beta_keeps_to_its_nodes_and_its_depth() {
    for game in (0..50).map(Maze::<true>::new) {
        assert!(choose("bot:nodes=40", &game, mover(&game), 1).nodes <= 41);
        assert!(choose("bot:depth=1", &game, mover(&game), 1).nodes <= game.perft(1));
    }
}
