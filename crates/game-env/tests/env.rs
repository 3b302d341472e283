//! The environments of all stock games, and of a game that has no vocabulary.

use game_core::{Rng, Seat, View};
use game_env::{Batch, Config, Env};
use game_registry::AnyGame;
use std::collections::{BTreeSet, HashMap};
use {kuhn_poker as _, sackson_catalog as _};

const CONFIG: Config = Config { max_moves: 300, view: false, board: false };

fn env_at(game: &str, position: Option<&str>) -> Env {
    let start = game_registry::find(game).unwrap().set_up::<&str>(&[], position).unwrap();
    Env::new(&start, CONFIG, Rng::new(1)).unwrap()
}

fn observation(env: &Env, seat: Seat) -> Vec<u8> {
    let mut row = vec![0; env.observation_size()];
    env.observe(seat, &mut row);
    row
}

fn random_action(env: &Env, rng: &mut Rng) -> i64 {
    rng.choose(&Vec::from_iter(env.legal_actions())).unwrap() as i64
}

fn legal_names(env: &Env) -> Vec<&str> {
    env.legal_actions().map(|action| &*env.action_names()[action]).collect()
}

/// Takes the named actions, each of which must be the named seat's.
fn act(env: &mut Env, actions: &[(&str, &str)]) {
    for &(seat, name) in actions {
        assert_eq!(env.game().seat_name(env.seat().unwrap()), seat, "before {name}");
        let number = env.action_names().iter().position(|it| it == name).unwrap();
        env.step(number as i64).unwrap();
    }
}

#[test]
fn random_actions_end_every_game_with_rows_of_one_size_and_fair_rewards() {
    let mut rng = Rng::new(2);
    for kind in game_registry::games() {
        let mut env = Env::new(&kind.start(), CONFIG, Rng::new(3)).unwrap();
        let (size, name) = (env.observation_size(), kind.info().name);
        assert!(env.action_names().len() < 4000, "{name}");
        while env.seat().is_some() {
            assert!(env.rewards().all(|reward| reward == 0.0), "{name}");
            env.step(random_action(&env, &mut rng)).unwrap();
            assert_eq!(env.observation_size(), size, "{name}");
        }
        let sum: f32 = env.rewards().sum();
        let expected = if env.game().seats().len() == 1 { 1.0 } else { 0.0 };
        assert!((sum.abs() - expected).abs() < 1e-5, "{name}: {sum}");
        assert_eq!(env.step(0).unwrap_err().to_string(), "the game is over: reset it");
    }
}

#[test]
fn an_observation_and_a_mask_depend_on_nothing_that_is_hidden() {
    let (mut rng, config) = (Rng::new(4), Config { view: true, board: true, ..CONFIG });
    let at = |game: &AnyGame| Env::new(game, config, Rng::new(0)).unwrap();
    for kind in game_registry::games().into_iter().filter(|it| it.info().hidden_information) {
        // With two seats, all that is hidden may follow from one's own hand.
        let start = kind.set_up(&[("players", "4")], None).unwrap_or_else(|_| kind.start());
        let (mut env, mut differed) = (at(&start), false);
        // A secret set-up takes many picks before there is anything to guess at.
        for step in 0..200 {
            if step >= 8 && differed {
                break;
            }
            if env.seat().is_none() {
                env = at(&start);
            }
            let seat = env.seat().unwrap();
            let mut twin = env.game().clone();
            twin.resample(seat.into(), &mut rng);
            differed |= twin.position_text() != env.game().position_text();
            let (one, other) = (at(env.game()), at(&twin));
            assert_eq!(observation(&one, seat), observation(&other, seat));
            assert_eq!(legal_names(&one), legal_names(&other));
            env.step(random_action(&env, &mut rng)).unwrap();
        }
        assert!(differed, "{}", kind.info().name);
    }
}

#[test]
fn a_pick_shows_only_to_the_seat_that_made_it() {
    let (mut env, seats) = (env_at("elections", None), [0, 1].map(Seat::new));
    let before = seats.map(|seat| observation(&env, seat));
    env.step(random_action(&env, &mut Rng::new(5))).unwrap();
    assert_ne!(observation(&env, seats[0]), before[0]);
    assert_eq!(observation(&env, seats[1]), before[1]);
}

#[test]
fn offers_answers_and_moves_out_of_turn_are_actions() {
    let mut env = env_at("so-long-sucker", Some("rr/gb/bb/yy - r:play r"));
    act(&mut env, &[("green", ">wait")]);
    let before = observation(&env, Seat::new(3));
    act(&mut env, &[("blue", ">offer green chip-for-rescue")]);
    assert_eq!(legal_names(&env), [">accept", ">decline"]);
    let offered = observation(&env, Seat::new(3));
    // Green has waited, but the deal gives it another chance to act.
    act(&mut env, &[("green", ">accept")]);
    let agreed = observation(&env, Seat::new(3));
    assert!(before != offered && offered != agreed && agreed != before);
    act(&mut env, &[("green", "blue"), ("green", "blue"), ("yellow", ">wait")]);
    assert!(!legal_names(&env).contains(&">wait"));
    act(&mut env, &[("red", "red"), ("red", "new")]);
    assert_eq!(env.game().position_text(), "r/g/bbb/yy r r:next:1 r");
}

#[test]
fn a_refused_action_changes_no_game_of_a_batch() {
    let env = env_at("cups", None);
    let (mut batch, mut untouched) =
        (Batch::new(&env, 2, 0).unwrap(), Batch::new(&env, 2, 0).unwrap());
    for (actions, cause) in [
        (&[0, 1][..], "game 1: action 1 (`cup-1`) is not legal now: its place in the mask is 0"),
        (&[0, -1], "game 1: there is no action -1: they run from 0 to 9"),
        (&[0], "2 games need 2 actions, not 1"),
    ] {
        assert_eq!(batch.step(actions).err().unwrap().to_string(), cause);
    }
    let [one, other] = [&mut batch, &mut untouched].map(|it| it.step(&[0, 2]).unwrap());
    assert_eq!((one.observations, one.masks), (other.observations, other.masks));
}

#[test]
fn a_batch_plays_as_its_games_would_alone_and_begins_them_again() {
    let (mut alone, mut rng, mut ends) = (env_at("solitaire-dice", None), Rng::new(6), 0);
    let mut batch = Batch::new(&alone, 1, 0).unwrap();
    let mut steps = batch.reset(Some(7)).unwrap();
    alone.reset(Some(Rng::derive(7, &[0]))).unwrap();
    for _ in 0..200 {
        assert_eq!(steps.observations, observation(&alone, Seat::FIRST));
        let action = random_action(&alone, &mut rng);
        steps = batch.step(&[action]).unwrap();
        alone.step(action).unwrap();
        assert_eq!(steps.terminated, [u8::from(alone.seat().is_none())]);
        if let Some(outcome) = alone.game().outcome() {
            assert_eq!((&steps.points[..], steps.rewards[0]), (outcome.points().unwrap(), -1.0));
            alone.reset(None).unwrap();
            ends += 1;
        }
    }
    assert!(ends > 2);
}

#[test]
fn a_long_game_is_cut_off_without_reward() {
    let start = |name| game_registry::find(name).unwrap().start();
    let config = Config { max_moves: 1, ..CONFIG };
    let env = Env::new(&start("cups"), config, Rng::new(1)).unwrap();
    let steps = Batch::new(&env, 1, 0).unwrap().step(&[0]).unwrap();
    assert_eq!((steps.truncated, steps.terminated), (vec![1], vec![0]));
    assert_eq!(steps.rewards, [0.0, 0.0]);
    let refusal = Env::new(&start("elections"), config, Rng::new(1)).err().unwrap();
    assert!(refusal.to_string().contains("raise `max_moves`"));
}

#[test]
fn a_batch_gives_what_was_seen_where_a_game_was_cut_off() {
    let start = game_registry::find("cups").unwrap().start();
    let env = |max_moves| Env::new(&start, Config { max_moves, ..CONFIG }, Rng::new(1)).unwrap();
    let [mut cut, mut whole] = [1, 2].map(|most| Batch::new(&env(most), 2, 0).unwrap());
    let [cut, whole] = [&mut cut, &mut whole].map(|batch| batch.step(&[0, 2]).unwrap());
    assert_eq!((cut.final_seats, cut.final_observations), (whole.seats, whole.observations));
    assert!(whole.final_observations.is_empty());
}

#[test]
fn by_default_random_games_end_by_the_rules() {
    let mut rng = Rng::new(7);
    for kind in game_registry::games() {
        let start = kind.start();
        let mut env = Env::new(&start, Config::usual(&start), Rng::new(8)).unwrap();
        for _ in 0..12 {
            while env.seat().is_some() {
                env.step(random_action(&env, &mut rng)).unwrap();
            }
            assert!(env.game().outcome().is_some(), "{}", kind.info().name);
            env.reset(None).unwrap();
        }
    }
}

/// Whether two positions were met that give one observation, but other picks, or other tokens
/// in a game that does not vouch for its features. Positions that are one action
/// apart are the most alike, so those are all compared.
fn confuses(start: &AnyGame, config: Config) -> bool {
    let (mut env, mut rng) = (Env::new(start, config, Rng::new(9)).unwrap(), Rng::new(10));
    let mut met = HashMap::new();
    let mut is_confusing = |env: &Env| {
        let Some(seat) = env.seat() else { return false };
        let is_pick = |&action: &usize| !env.action_names()[action].starts_with('>');
        let picks: BTreeSet<usize> = env.legal_actions().filter(is_pick).collect();
        let view = (!start.info().observes_all).then(|| env.game().view(seat.into()));
        let places = view.iter().flat_map(View::places);
        let facts =
            (picks, Vec::from_iter(places.map(|it| (it.tokens.last().cloned(), it.tokens.len()))));
        let earlier = met.entry(observation(env, seat)).or_insert_with(|| facts.clone());
        *earlier != facts
    };
    for _ in 0..150 {
        for action in env.legal_actions() {
            let mut next = env.clone();
            next.step(action as i64).unwrap();
            if is_confusing(&next) {
                return true;
            }
        }
        env.step(random_action(&env, &mut rng)).unwrap();
        if env.seat().is_none() {
            env.reset(None).unwrap();
        }
    }
    false
}

#[test]
fn by_default_the_observation_tells_positions_apart() {
    let mut need_the_view = 0;
    for start in game_registry::games().into_iter().map(|kind| kind.start()) {
        let usual = Config::usual(&start);
        assert!(!confuses(&start, usual), "{}", start.info().name);
        need_the_view +=
            usize::from(confuses(&start, Config { view: false, board: false, ..usual }));
    }
    assert!(need_the_view >= 3);
}

#[test]
fn a_replay_goes_on_as_its_original_does_into_later_games() {
    let mut rng = Rng::new(11);
    for kind in game_registry::games() {
        let (config, start) = (Config { max_moves: 70, ..CONFIG }, kind.start());
        let [mut env, mut twin] =
            [12, 13].map(|it| Env::new(&start, config, Rng::new(it)).unwrap());
        for step in 0..400 {
            if step == 150 {
                twin.replay(env.past()).unwrap();
            }
            let action = random_action(&env, &mut rng);
            for env in [&mut env, &mut twin].into_iter().take(if step < 150 { 1 } else { 2 }) {
                env.step(action).unwrap();
                if env.seat().is_none() {
                    env.reset(None).unwrap();
                }
            }
            let seen = |env: &Env| (env.game().position_text(), observation(env, Seat::FIRST));
            assert!(step < 150 || seen(&env) == seen(&twin), "{}", kind.info().name);
        }
    }
}
