//! Nobody learns a card that is not theirs: no person, and no bot.

use game_core::{Rng, Seat, Viewer};
use game_registry::{AnyGame, find};
use game_search::Bot;
use kuhn_poker::KuhnPoker;

fn at(moves: &str) -> AnyGame {
    find("kuhn-poker").unwrap().set_up::<&str>(&[], Some(&format!("start {moves}"))).unwrap()
}

fn cards_seen(game: &AnyGame, viewer: Viewer) -> String {
    let view = game.view(viewer);
    ["south-card", "north-card"].map(|id| view.place(id).unwrap().tokens[0].label.clone()).concat()
}

#[test]
fn keeps_the_laws() {
    game_testkit::check::<KuhnPoker>();
}

#[test]
fn a_card_is_shown_only_to_its_holder_until_a_showdown() {
    let viewers = [Seat::FIRST.into(), Seat::SECOND.into(), Viewer::Spectator];
    for (moves, seen) in [
        ("deal-KJ", ["K?", "?J", "??"]),
        ("deal-KJ bet fold", ["K?", "?J", "??"]),
        ("deal-KJ bet call", ["KJ", "KJ", "KJ"]),
    ] {
        assert_eq!(viewers.map(|viewer| cards_seen(&at(moves), viewer)), seen, "{moves}");
    }
}

#[test]
fn the_score_follows_the_chips() {
    for (moves, south) in
        [("KJ check check", 0.75), ("KJ check bet fold", 0.25), ("JQ bet call", 0.0)]
    {
        let score = at(&format!("deal-{moves}")).outcome().unwrap().score(Seat::FIRST, 2);
        assert!((score - south).abs() < 0.01, "{moves}: {score}");
    }
}

/// Every decision of the game, with both cards that the other seat could hold.
#[test]
fn the_bots_choice_does_not_depend_on_the_unseen_card() {
    for betting in ["", "check", "bet", "check bet"] {
        let seat = Seat::new(betting.split_whitespace().count() % 2);
        for (own, others) in [('J', ['Q', 'K']), ('Q', ['J', 'K']), ('K', ['J', 'Q'])] {
            for (player, seed) in ["bot:easy", "bot:nodes=300", "mcts:nodes=300"]
                .into_iter()
                .flat_map(|player| (0..5).map(move |seed| (player, seed)))
            {
                let [one, other] = others.map(|unseen| {
                    let (south, north) =
                        if seat == Seat::FIRST { (own, unseen) } else { (unseen, own) };
                    let game = at(&format!("deal-{south}{north} {betting}"));
                    let bot = Bot::new(player.parse().unwrap());
                    let choice =
                        bot.choose(&game, seat, &mut Rng::new(seed), &Default::default()).unwrap();
                    (choice.mv, choice.value, choice.nodes)
                });
                assert_eq!(one, other, "{player} with {own} after `{betting}`");
            }
        }
    }
}

#[test]
fn the_bot_does_use_its_own_card() {
    for (deal, answer) in [("QK", "call"), ("QJ", "fold")] {
        let game = at(&format!("deal-{deal} bet"));
        let bot = Bot::new("bot:nodes=2000".parse().unwrap());
        let choice =
            bot.choose(&game, Seat::SECOND, &mut Rng::new(1), &Default::default()).unwrap();
        assert_eq!(game.move_text(&choice.mv).unwrap(), answer);
    }
}
