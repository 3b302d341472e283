//! Players in Rust, at every game.

use game_core::{Rng, Seat};
use game_player::{Agent, AgentError, Turn, agent};
use game_search::Stop;
use game_session::{Code, Request, StoryKind};
use game_table::{Action, Computers, Contest, Player, PlayerError, Table};
use std::sync::{Arc, Mutex};

/// An agent that is a function.
struct With<F>(F, bool);

impl<F: FnMut(&mut Turn) -> Request + Send + 'static> Agent for With<F> {
    fn decide(&mut self, turn: &mut Turn) -> Result<Request, AgentError> {
        Ok((self.0)(turn))
    }

    fn acts_out_of_turn(&self) -> bool {
        self.1
    }
}

fn player(
    out_of_turn: bool,
    decide: impl FnMut(&mut Turn) -> Request + Clone + Send + Sync + 'static,
) -> Player {
    agent("test", move || With(decide.clone(), out_of_turn))
}

fn at_random(turn: &mut Turn) -> Request {
    if !turn.is_awaited() {
        return Request::GoOn { until_needed: false };
    }
    let moves = turn.legal_moves();
    Request::typed_move(turn.state().ply, &moves[Rng::new(turn.seed()).below(moves.len())])
}

fn table(game: &str, players: impl IntoIterator<Item = Player>) -> Table {
    Table::seating(game_registry::find(game).unwrap().start(), players, 1).unwrap()
}

fn played(mut table: Table) -> Table {
    Computers::new().play_on(&mut table, 10_000, &Stop::new());
    assert!(
        table.outcome().is_some() && !table.record().contains("forfeits"),
        "{}",
        table.record()
    );
    table
}

#[test]
fn agents_play_every_game_and_their_record_reads_back() {
    for kind in game_registry::games() {
        let table = played(table(
            kind.info().name,
            vec![player(true, at_random); kind.start().seats().len()],
        ));
        let read = Table::from_record(table.record()).unwrap();
        assert_eq!(read.record(), table.record());
        assert_eq!(read.untrusted_engines().len(), table.players().len());
    }
}

#[test]
fn a_turn_is_the_same_whatever_is_hidden_from_it() {
    let mut twins_that_differ = 0;
    for kind in game_registry::games().into_iter().filter(|it| it.info().hidden_information) {
        let (mut game, mut rng) = (kind.start(), Rng::new(1));
        while let Some(mv) = game.random_next(&mut rng) {
            for seat in game.awaited().iter() {
                let mut twin = game.clone();
                twin.resample(seat.into(), &mut rng);
                twins_that_differ += usize::from(twin.position_text() != game.position_text());
                assert_eq!(all_that_is_told(&game, seat), all_that_is_told(&twin, seat));
            }
            game.play(&mv).unwrap();
        }
    }
    assert!(twins_that_differ > 20);
}

fn all_that_is_told(game: &game_registry::AnyGame, seat: Seat) -> String {
    let told = Arc::new(Mutex::new(String::new()));
    let log = Arc::clone(&told);
    let mut players = vec![Player::Human; game.seats().len()];
    players[seat.index()] = player(false, move |turn| {
        let preview = Request::Preview { ply: 0, text: turn.legal_moves()[0].clone() };
        let preview = turn.ask(preview).unwrap();
        let (moves, guess) = (turn.legal_moves(), turn.guess(&mut Rng::new(1)));
        *log.lock().unwrap() = format!("{:?} {moves:?} {guess:?} {preview:?}", turn.state());
        at_random(turn)
    });
    let table = Table::seating(game.clone(), players, 1).unwrap();
    assert!(matches!(Computers::new().next(&table, &Stop::new())[..], [Action::Move(_)]));
    told.lock().unwrap().clone()
}

#[test]
fn endless_talk_and_offers_cannot_stall_a_game() {
    let chatterer = player(true, |turn| {
        let offer = turn.state().deals.as_ref().and_then(|deals| deals.possible.first().cloned());
        match (turn.say("Well?"), offer) {
            (Ok(()), _) => Request::GoOn { until_needed: false },
            (_, Some(offer)) => Request::Offer { to: offer.to.index(), terms: offer.terms },
            _ => at_random(turn),
        }
    });
    let mut table = table("so-long-sucker", vec![chatterer; 4]);
    Computers::new().play_on(&mut table, 6, &Stop::new());
    let record = table.record();
    assert_eq!(table.ply(), 6);
    assert!(
        record.contains(" says ") && record.contains(" offers ") && !record.contains("forfeits")
    );
}

#[test]
fn an_agent_gets_no_help_and_cannot_pass_its_turn() {
    let idler = player(false, |turn| {
        let assign = Request::Assign { seat: 1, player: "random".to_owned() };
        for request in [Request::Hint { ply: 0 }, Request::Undo { ply: 0 }, assign] {
            assert_eq!(turn.ask(request).unwrap_err().code, Code::Forbidden);
        }
        Request::GoOn { until_needed: false }
    });
    let actions = Computers::new().next(&table("marry", [idler]), &Stop::new());
    assert!(
        matches!(&actions[..], [Action::Forfeit(_, cause)] if cause.contains("waits for your move"))
    );
}

#[test]
fn the_story_comes_in_parts_and_afresh_after_an_undo() {
    let stories = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&stories);
    let listener = player(false, move |turn| {
        let moves = turn.story().lines.iter().filter(|line| line.kind == StoryKind::Move);
        log.lock().unwrap().push((turn.story().whole, moves.count()));
        at_random(turn)
    });
    let (mut table, mut computers) =
        (table("lines-of-action", [Player::Human, listener]), Computers::new());
    let mut exchange = |table: &mut Table| {
        table.act(Action::Move(table.game().legal_moves().remove(0))).unwrap();
        computers.play_on(table, 100, &Stop::new());
    };
    exchange(&mut table);
    exchange(&mut table);
    table.undo();
    exchange(&mut table);
    assert_eq!(*stories.lock().unwrap(), [(true, 1), (false, 2), (true, 3)]);
}

#[test]
fn parsed_text_is_no_player_for_a_contest() {
    let players = vec!["program:./mine".parse().unwrap(), Player::default()];
    let refused = Contest::new(game_registry::find("cups").unwrap().start(), players);
    assert!(matches!(refused, Err(PlayerError::OnlyNamed(_))));
    // Without a colon these are people, as they were before there were such players.
    let table = Table::from_record("Game: cups\nSouth: Agent\nNorth: Program\n").unwrap();
    assert_eq!(table.people().len(), 2);
}
