//! A game in progress: seating, undo, resigning, picks and computers.

use game_core::{Seat, Seats};
use game_search::Stop;
use game_table::{Action, ActionError, Computers, Contest, Picker, Player, Table};

fn table(game: &str, players: &[&str], seed: u64) -> Table {
    let players = players.iter().map(|player| player.parse().unwrap());
    Table::seating(game_registry::find(game).unwrap().start(), players, seed).unwrap()
}

fn play(table: &mut Table, text: &str) {
    table.act(Action::Move(table.read_move(text).unwrap())).unwrap();
}

fn play_on(table: &mut Table, ply_limit: usize) {
    Computers::new().play_on(table, ply_limit, &Stop::new());
}

#[test]
fn the_first_free_seat_is_a_persons_unless_one_was_named() {
    let seating = |named: &[(&str, Player)]| {
        let table =
            Table::new(game_registry::find("so-long-sucker").unwrap().start(), named, 0).unwrap();
        table.players().iter().map(Player::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(seating(&[]), "human bot bot bot");
    assert_eq!(seating(&[("RED", "random".parse().unwrap())]), "random human bot bot");
    assert_eq!(seating(&[("blue", Player::Human)]), "bot bot human bot");
}

#[test]
fn a_game_goes_on_after_a_break_at_any_event_as_it_would_have() {
    let bots = [
        "bot:nodes=20,temper=treacherous",
        "bot:nodes=20",
        "bot:nodes=20,temper=loyal",
        "mcts:nodes=20",
    ];
    for (game, seats) in [("so-long-sucker", 4), ("marry", 2)] {
        let mut unbroken = table(game, &bots[..seats], 9);
        play_on(&mut unbroken, usize::MAX);
        let mut broken = table(game, &bots[..seats], 9);
        while broken.outcome().is_none() {
            broken.act_all(Computers::new().next(&broken, &Stop::new())).unwrap();
            broken = Table::from_record(broken.record()).unwrap();
        }
        assert_eq!(broken.record(), unbroken.record());
    }
}

#[test]
fn undo_takes_back_deals_and_the_bots_talk_and_redo_restores_them() {
    let mut table = table("so-long-sucker", &["human"; 4], 0);
    play(&mut table, "r-starts");
    table.act_all([1, 2].map(|seat| Action::Replace(Seat::new(seat), Player::default()))).unwrap();
    let before = table.record();
    play(&mut table, "r-on-new");
    let offer = table
        .possible_offers(Seat::new(1))
        .into_iter()
        .find(|offer| offer.to == Seat::new(2))
        .unwrap();
    table
        .act_all([
            Action::Say(Seat::new(1), "Psst".into()),
            Action::Offer(offer),
            Action::Accept(offer),
        ])
        .unwrap();

    let taken_back = table.undo();
    let told = "> red undoes a move with hindsight\n";
    assert_eq!(
        (table.record(), table.ledger().pledges().len()),
        (before.replace("Format: 1", "Format: 3") + told, 0)
    );
    table.redo(&taken_back).unwrap();
    assert_eq!(table.ledger().open().count(), 2);
}

#[test]
fn undo_keeps_what_people_said() {
    let mut table =
        Table::from_record("Game: cups\nSouth: human\nNorth: human\nstock-1\n> north says Nice.")
            .unwrap();
    assert_eq!(table.undo().len(), 1);
    assert!(table.record().ends_with("\n\n> north says Nice.\n> south undoes a move\n"));
    assert!(table.undo().is_empty());
}

#[test]
fn a_sealed_bid_can_be_taken_back_unmarked_until_it_is_opened() {
    let start = game_registry::find("landgrab").unwrap().start();
    let seats = start.seats().len();
    let mut table =
        Table::seating(game_table::dealt(&start), vec![Player::Human; seats], 1).unwrap();
    while table.awaited().len() < seats {
        table.act(Action::Move(table.game().legal_moves().remove(0))).unwrap();
    }
    for bids in 1..=seats {
        table.act(Action::Move(table.game().legal_moves().remove(0))).unwrap();
        let mut undone = table.clone();
        undone.undo();
        assert_eq!(undone.is_played_with_take_backs(), bids == seats);
    }
}

#[test]
fn more_players_than_seats_are_refused() {
    let seated =
        Table::seating(game_registry::find("cups").unwrap().start(), vec![Player::Human; 3], 1);
    assert_eq!(seated.unwrap_err(), game_table::PlayerError::TooMany(2));
}

#[test]
fn resigning_ends_a_game_of_two_and_hands_over_a_seat_of_four() {
    let mut two = table("marry", &[], 0);
    two.act(Action::Resign(Seat::FIRST)).unwrap();
    assert_eq!(two.view(Seat::FIRST.into()).status, "Minors win: the other side resigned.");
    assert_eq!(two.awaited(), Seats::NONE);
    assert!(two.read_move("Kp/Vp").is_err());

    let mut four = table("so-long-sucker", &[], 0);
    four.act(Action::Resign(Seat::FIRST)).unwrap();
    assert!(four.outcome().is_none() && four.people().is_empty());
}

#[test]
fn a_rematch_has_the_first_players_and_trusts_no_engine_from_a_file() {
    let played =
        Table::from_record("Game: marry\nMinors: ugi:./engine\nKp/Vp\n> majors becomes random")
            .unwrap();
    let again = played.rematch(5);
    assert_eq!((again.ply(), again.seed(), again.people()), (0, 5, Seat::FIRST.into()));
    assert_eq!(again.untrusted_engines(), Seat::SECOND.into());
}

#[test]
fn a_random_opening_never_hangs_a_touchstone() {
    for seed in 0..40 {
        let mut table = table("african-chess", &[], 0);
        table.open_randomly(3, &mut game_core::Rng::new(seed));
        assert!(table.ply() == 3 && !table.game().can_be_won_at_once(), "{}", table.record());
    }
    let mut hung = table("african-chess", &[], 0);
    play(&mut hung, "g3+f3+g2t:n@2");
    assert!(hung.game().can_be_won_at_once());
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut table = table("marry", &[], 0);
    assert_eq!(table.act(Action::Resign(Seat::new(2))), Err(ActionError::NoSuchSeat));
    assert_eq!(table.act(Action::Say(Seat::FIRST, " \n".into())), Err(ActionError::TalkLength));
    assert_eq!(table.act(Action::Say(Seat::FIRST, "x".repeat(501))), Err(ActionError::TalkLength));
    assert!(table.events().is_empty());
}

#[test]
fn picks_build_a_move_and_can_be_taken_back() {
    let table = table("african-chess", &[], 0);
    let mut picker = Picker::new(table.game(), Seat::FIRST);
    assert!(!picker.pick("a1"));
    assert!(["g3", "h3", "f3", "sow", "e"].iter().all(|id| picker.pick(id)));
    assert!(picker.back() && picker.completed().is_none() && picker.pick("n"));
    assert_eq!(table.game().move_text(picker.completed().unwrap()).unwrap(), "g3+f3+h3:n");
    assert_eq!(picker.preview().unwrap().after.unwrap().place("g6").unwrap().tokens.len(), 1);
}

#[test]
fn a_contest_gives_the_same_standings_on_any_number_of_cores() {
    let players = ["bot:nodes=300", "random"].map(|player| player.parse().unwrap());
    let mut contest =
        Contest::new(game_registry::find("cups").unwrap().start(), players.to_vec()).unwrap();
    (contest.games, contest.opening) = (10, 2);
    let [alone, parallel] = [1, 3].map(|jobs| {
        contest.jobs = jobs;
        contest.run(|_, _, _| {})
    });
    assert_eq!(alone, parallel);
    assert!(alone.wins[0] >= 9 && alone.games == 10, "{alone:?}");
}

#[test]
fn a_bots_sealed_bid_does_not_depend_on_whether_the_others_have_bid() {
    for seed in 0..2 {
        let bid_after = |moves: &str| {
            let game = game_registry::find("landgrab").unwrap().start();
            let mut table = Table::seating(game, [const { Player::Human }; 3], seed).unwrap();
            for text in moves.split(' ') {
                table.act(Action::Move(table.read_move(text).unwrap())).unwrap();
            }
            let hint = game_table::hint(&table, Seat::new(2), &Stop::new()).unwrap();
            (table.game().move_text(&hint.mv).unwrap(), hint.value)
        };
        assert_eq!(bid_after("sell-c3"), bid_after("sell-c3 green-up red-left"));
    }
}

#[test]
fn every_games_picture_has_something_on_it_and_is_of_a_game_that_goes_on() {
    for kind in game_registry::games() {
        let game = game_table::dealt(&kind.start());
        let view = game.view(game_core::Viewer::Spectator);
        let spaces = view.grid.iter().flat_map(|grid| grid.rows.iter().flatten().flatten());
        let places: Vec<_> =
            if view.grid.is_some() { spaces.collect() } else { view.places().collect() };
        let has_tokens = places.iter().any(|place| !place.tokens.is_empty());
        assert!(has_tokens || !view.strokes.is_empty(), "{game:?}");
        assert!(game.outcome().is_none(), "{game:?}");
    }
}
