//! Searches with a model, and model files. An untrained model is noise, which a search must see through.

use crate::bots::{any, choice_of, choose, mover};
use crate::toys::{Dice, END, Guess, Maze, SEATS, minimax, unused_parts, value_of};
use cups::Cups;
use game_core::*;
use game_search::learning::Model;
use game_search::{Bot, Choice, Settings, Stop};

fn untrained<G: Game>(game: &G) -> Model {
    Model::untrained(&any(game), &mut Rng::new(1)).unwrap()
}

fn choose_by_noise<G: Game>(player: &str, model: Model, game: &G, seat: Seat) -> Choice<G::Move> {
    let bot = Bot::new(player.parse::<Settings>().unwrap().with_model(model.into()));
    choice_of(&bot, game, seat, 5)
}

#[test]
fn alpha_beta_with_a_model_finds_what_minimax_does() {
    for seed in 0..30 {
        let game = Maze::<false>::new(seed);
        let (seat, model) = (mover(&game), untrained(&game));
        let choice = choose_by_noise("bot:depth=40", model, &game, seat);
        assert_eq!(
            value_of(&game, choice.mv, seat).signum(),
            minimax(&game, seat).signum(),
            "{seed}"
        );
    }
}

#[test]
fn the_tree_with_a_model_weighs_chance() {
    let game = Dice::default();
    let choice = choose_by_noise("bot:nodes=3000", untrained(&game), &game, Seat::new(2));
    assert_eq!(choice.mv, 1);
    assert!((choice.value.unwrap() - 0.75).abs() < 0.05, "{choice:?}");
}

/// A solitaire of two choices, each worth up to 3 points, and two throws worth up to 999.
#[derive(Clone, Debug, Default, Hash)]
struct Lottery(Vec<u32>);

impl Game for Lottery {
    unused_parts!();
    const INFO: Info = Info::new("lottery", "Lottery", SEATS.split_at(1).0);

    fn turn(&self) -> Turn {
        if self.0.len().is_multiple_of(2) { Seat::FIRST.into() } else { Turn::Chance }
    }
    fn moves(&self, actor: Actor, moves: &mut Vec<u32>) {
        moves.extend(if actor == Actor::Chance { 0..1000 } else { 0..4 });
    }
    fn apply(&mut self, mv: u32) {
        self.0.push(mv);
    }
    fn outcome(&self) -> Option<Outcome> {
        let points = self.0.iter().sum::<u32>() as i32;
        (self.0.len() == 4).then(|| Outcome::loss(END).with_points(&[points]))
    }
}

#[test]
fn a_small_gain_shows_through_great_luck_within_the_nodes_given() {
    let game = Lottery(vec![0, 0]);
    for seed in 0..10 {
        let bot = Bot::new(Settings::default().with_nodes(50).with_model(untrained(&game).into()));
        let choice = choice_of(&bot, &game, Seat::FIRST, seed);
        assert!(choice.mv == 3 && choice.nodes <= 50, "{choice:?}");
    }
}

#[test]
fn a_hidden_card_does_not_change_a_models_choice() {
    let model = untrained(&Guess { card: 0, guess: None });
    let choices = [0, 1, 2, 3].map(|card| {
        let choice =
            choose_by_noise("bot", model.clone(), &Guess { card, guess: None }, Seat::FIRST);
        (choice.mv, choice.value)
    });
    assert_eq!(choices, [choices[0]; 4]);
}

fn start_with<G: Game>(name: &str, value: &str) -> G {
    let mut options = G::Options::default();
    options.set(name, value).unwrap();
    G::start(options)
}

/// Whether the bot plays otherwise than it does with `model=none`, and what it is called.
fn use_and_name<G: Game>(player: &str, game: &G) -> (bool, String) {
    let value = |player: &str| choose(player, game, mover(game), 1).value;
    let name = Bot::new(player.parse().unwrap()).true_settings(&any(game)).to_string();
    (value(player) != value(&format!("{player},model=none")), name)
}

#[test]
fn a_bot_has_the_shipped_model_where_that_suits_and_is_otherwise_named_as_without() {
    let [four, five] = ["4", "5"].map(|cups| start_with::<Cups>("cups", cups));
    assert_eq!(use_and_name("bot:medium", &four), (true, "bot:medium".into()));
    assert_eq!(use_and_name("bot:medium", &five), (false, "bot:medium,model=none".into()));
    let marry = start_with::<marry::Marry>("draw-after", "61");
    assert_eq!(use_and_name("bot:medium", &marry), (true, "bot:medium".into()));
    for game in [four, five] {
        assert_eq!(use_and_name("bot:easy", &game), (false, "bot:easy".into()));
    }
}

#[test]
fn a_file_is_known_by_its_contents_and_a_pinned_one_outlasts_them() {
    let game = Cups::start(Default::default());
    let path = format!("{}/{}.model", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    let settings: Settings = format!("bot:depth=2,model={path}").parse().unwrap();
    let value = |settings: &Settings| {
        Bot::new(settings.clone())
            .choose(&any(&game), Seat::FIRST, &mut Rng::new(1), &Stop::new())?
            .value
    };
    std::fs::write(&path, untrained(&game).to_bytes()).unwrap();
    let (pinned, of_noise) = (settings.clone().with_model_pinned().unwrap(), value(&settings));

    std::fs::write(&path, Cups::INFO.model).unwrap();
    assert_eq!(value(&settings), value(&"bot:depth=2".parse().unwrap()));
    assert_ne!(value(&settings), of_noise);
    assert_ne!(settings.clone().with_model_pinned().unwrap().model_digest(), pinned.model_digest());

    std::fs::remove_file(&path).unwrap();
    assert!(Bot::new(settings).check_model(&any(&game)).is_err());
    assert_eq!(value(&pinned), of_noise);
}

#[test]
fn any_damage_to_a_file_is_refused() {
    let model = untrained(&Cups::start(Default::default()));
    let (bytes, mut rng) = (model.to_bytes(), Rng::new(1));
    assert_eq!(Model::from_bytes(&bytes), Ok(model));
    for at in (0..64).chain((0..200).map(|_| rng.below(bytes.len()))).chain([bytes.len() - 1]) {
        let mut changed = bytes.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(Model::from_bytes(&changed).is_err(), "a change at {at}");
        assert!(Model::from_bytes(&bytes[..at]).is_err(), "a cut at {at}");
    }
}

#[test]
fn a_files_name_keeps_its_case_and_is_not_opened_by_reading_settings() {
    let settings: Settings = "BOT:Hard, Model = No/Such File.model".parse().unwrap();
    assert_eq!(settings.to_string(), "bot:hard,model=No/Such File.model");
    assert_eq!(settings.to_string().parse(), Ok(settings));
    assert_eq!("bot:model=NONE".parse(), Ok(Settings::default().without_model()));
    for refused in ["bot:model=", "mcts:model=none", "bot:model=a\u{1b}b"] {
        assert!(refused.parse::<Settings>().is_err(), "{refused}");
    }
}
