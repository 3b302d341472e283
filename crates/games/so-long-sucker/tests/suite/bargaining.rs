use crate::{GREEN, RED, position};
use game_core::{Game, Offer, Seat, Standing};
use game_registry::AnyGame;
use game_search::Stop;
use game_table::{Action, Computers, Contest, LineKind, Player, Table};
use so_long_sucker::SoLongSucker;

/// A table at which only green is a computer.
fn table(start: &str, green: &str, seed: u64) -> Table {
    let players =
        ["human", green, "human", "human"].map(|player| player.parse::<Player>().unwrap());
    Table::seating(AnyGame::new(position(start)), players, seed).unwrap()
}

fn offer(table: &mut Table, from: Seat, to: Seat, terms: &str) -> Offer {
    let is_meant = |offer: &Offer| offer.to == to && offer.terms.text(&SoLongSucker::INFO) == terms;
    let offer = table.possible_offers(from).into_iter().find(is_meant).unwrap();
    table.act(Action::Offer(offer)).unwrap();
    offer
}

fn strike(table: &mut Table, terms: &str) {
    let offer = offer(table, RED, GREEN, terms);
    table.act(Action::Accept(offer)).unwrap();
}

fn play(table: &mut Table, text: &str) {
    table.act(Action::Move(table.read_move(text).unwrap())).unwrap();
}

fn let_bots_act(table: &mut Table) {
    Computers::new().play_on(table, 1000, &Stop::new());
}

fn greens_promise(table: &Table) -> Standing {
    table.ledger().pledges().iter().find(|pledge| pledge.promise.by == GREEN).unwrap().standing
}

#[test]
fn a_loyal_bot_gives_the_chip_it_promised_out_of_turn() {
    let mut table = table("r/ggy/bb/yy - b:play b", "bot:temper=loyal,nodes=100", 1);
    strike(&mut table, "chip-for-rescue");
    let_bots_act(&mut table);
    assert_eq!(greens_promise(&table), Standing::Kept);
    assert_eq!(table.game().position_text(), "ry/gg/bb/yy - b:play b");
}

#[test]
fn where_refusing_wins_only_the_loyal_bot_rescues() {
    // Red is out if green refuses, and green then beats blue by force. A rescue leaves it open.
    for (temper, expected) in [("loyal", Standing::Kept), ("treacherous", Standing::Broken)] {
        let mut table =
            table("-/ggb/b/x rgrb r:rescue:- gr", &format!("bot:temper={temper},nodes=400"), 2);
        strike(&mut table, "rescue-pact");
        let_bots_act(&mut table);
        assert_eq!(greens_promise(&table), expected, "{temper}");
    }
}

#[test]
fn a_bot_protests_once_and_remembers_who_betrayed_it() {
    for seed in 0..5 {
        let mut table = table("rrrb/ggggg/bbb/yyy - r:play r", "bot:temper=loyal,nodes=100", seed);
        strike(&mut table, "alliance:blue");
        play(&mut table, "r-gives-b-to-b");
        assert_eq!(table.events().last().unwrap().lines(GREEN.into())[1].kind, LineKind::Betrayal);
        let_bots_act(&mut table);
        assert_eq!(
            table
                .events()
                .iter()
                .filter(|event| matches!(event.action(), Action::Say(GREEN, _)))
                .count(),
            1
        );

        // The memory is in the record alone.
        let mut resumed = Table::from_record(table.record()).unwrap();
        let again = offer(&mut resumed, RED, GREEN, "alliance:yellow");
        let_bots_act(&mut resumed);
        assert!(resumed.events().iter().any(|event| *event.action() == Action::Decline(again)));
    }
}

#[test]
fn the_annotated_game_replays_as_it_is_told() {
    let record =
        SoLongSucker::INFO.rules.split("```").find(|block| block.contains("Game: ")).unwrap();
    let table = Table::from_record(record).unwrap();
    let broken =
        table.ledger().pledges().iter().filter(|pledge| pledge.standing == Standing::Broken);
    assert_eq!(
        broken.map(|pledge| (pledge.promise.by, pledge.promise.to)).collect::<Vec<_>>(),
        [(GREEN, RED)]
    );
    assert_eq!(table.outcome().unwrap().winners(), GREEN.into());
}

#[test]
fn bots_bargain_without_flooding_and_their_games_end() {
    let players =
        ["loyal", "shrewd", "treacherous"].map(|temper| format!("bot:nodes=20,temper={temper}"));
    let players = players
        .iter()
        .map(String::as_str)
        .chain(["bot:nodes=20,deals=no"])
        .map(|player| player.parse().unwrap());
    let mut contest =
        Contest::new(AnyGame::new(SoLongSucker::start(Default::default())), players.collect())
            .unwrap();
    contest.games = 24;
    let (mut given, mut broken) = ([0; 4], [0; 4]);
    let standings = contest.run(|number, table, _| {
        assert!(
            table.events().len() - table.ply() < table.ply(),
            "more talk than play:\n{}",
            table.record()
        );
        for pledge in table.ledger().pledges() {
            given[contest.player_at(number, pledge.promise.by)] += 1;
            broken[contest.player_at(number, pledge.promise.by)] +=
                usize::from(pledge.standing == Standing::Broken);
        }
    });
    assert_eq!((standings.games, standings.unfinished), (24, 0));
    assert!(given[..3].iter().all(|&count| count > 10) && given[3] == 0, "{given:?}");
    assert!(broken[0] < broken[1] && broken[1] < broken[2], "{broken:?}");
}

#[test]
fn every_refusal_comes_with_a_reason_and_some_with_another_offer() {
    let (mut refusals, mut counter_offers) = (0, 0);
    for seed in 0..6 {
        for terms in ["chip-for-pass", "chip-for-rescue", "pass-pact"] {
            let mut table = table("rrr/gggy/bbbb/yyy br,ry r:play r", "bot:nodes=300", seed);
            let made = offer(&mut table, RED, GREEN, terms);
            match &Computers::new().next(&table, &Stop::new())[..] {
                [.., Action::Accept(_)] => {}
                [Action::Say(GREEN, _), Action::Decline(declined), other @ ..] => {
                    assert_eq!(*declined, made);
                    assert!(matches!(
                        other,
                        [] | [Action::Offer(Offer { from: GREEN, to: RED, .. })]
                    ));
                    (refusals, counter_offers) = (refusals + 1, counter_offers + other.len());
                }
                answer => panic!("{answer:?}"),
            }
        }
    }
    assert!(refusals > 0 && counter_offers > 0, "{refusals} {counter_offers}");
}
