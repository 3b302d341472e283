//! Clocks, and the time that someone who is away gets without one.

use super::*;
use game_session::TimeControl;
use proptest::prelude::*;

fn timed(game: &str, players: &[&str], clock: &str) -> Party {
    let form = json!({"game": game, "players": players, "clock": clock});
    let session = Session::set_up(serde_json::from_value(form).unwrap(), "Ada", 1).unwrap();
    let mut party = Party { session, now: Duration::from_secs(1000) };
    for seat in (0..players.len()).filter(|&seat| players[seat] == "human") {
        party.session.connect(PEOPLE[seat]).unwrap();
        party.waits(7);
        party.does(PEOPLE[seat], json!({"type": "sit", "seat": seat, "name": PEOPLE[seat]}));
    }
    party
}

impl Party {
    fn waits(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
    }

    fn seconds_left(&self) -> Vec<Option<u64>> {
        let clock = self.state("Ada").clock.unwrap().at(self.now);
        clock.left_ms.iter().map(|left| left.map(|it| it / 1000)).collect()
    }

    fn reopen(&mut self) {
        let now = self.now;
        self.restart();
        self.now = now;
        self.session.open_at(now);
    }
}

#[test]
fn only_the_awaited_lose_time_and_a_move_earns_the_increment() {
    let mut party = timed("cups", &["human", "human"], "1+5");
    party.waits(20);
    assert_eq!(party.seconds_left(), [Some(40), Some(60)]);
    party.plays("Ada", "stock-1");
    party.waits(10);
    party.does("Bo", json!({"type": "say", "text": "Hm."}));
    party.reopen();
    party.waits(3);
    assert_eq!(party.seconds_left(), [Some(45), Some(47)]);
}

#[test]
fn days_are_for_each_move() {
    let mut party = timed("cups", &["human", "bot:easy"], "3d");
    party.waits(200_000);
    party.plays("Ada", "stock-1");
    assert_eq!(party.seconds_left(), [Some(259_200), None]);
}

#[test]
fn running_out_loses_and_neither_a_late_move_nor_an_undo_mends_it() {
    let mut party = timed("cups", &["human", "human"], "1+0");
    party.plays("Ada", "stock-1");
    party.waits(60);
    assert_eq!(party.refusal("Bo", json!({"type": "move", "text": "stock-1"})), Code::Stale);
    assert_eq!(party.step(), Some(Duration::ZERO));
    assert_eq!(
        party.state("Ada").outcome.unwrap().named,
        "Ada (south) wins: the other side ran out of time."
    );
    assert_eq!(party.refusal("Bo", json!({"type": "undo"})), Code::Illegal);
    party.reopen();
    assert_eq!(party.state("Ada").outcome.unwrap().reason, "out-of-time");
}

#[test]
fn among_more_seats_a_bot_takes_over_for_good() {
    let mut party = timed("landgrab", &["human"; 3], "1+0");
    assert_eq!(party.step(), Some(Duration::from_secs(60)));
    let state = party.state("Bo");
    assert!(state.outcome.is_none() && state.seats[0].player.starts_with("bot"));
    assert_eq!(party.refusal("Ada", json!({"type": "sit", "seat": 0})), Code::Illegal);
}

#[test]
fn someone_on_the_clock_keeps_the_seat_however_long_they_are_away() {
    let mut party = timed("cups", &["human", "human"], "3d");
    party.abandons("Ada");
    party.waits(100_000);
    let takes = json!({"type": "assign", "seat": 0, "player": "bot"});
    assert_eq!(party.refusal("Bo", takes), Code::Forbidden);
}

#[test]
fn without_a_clock_an_absence_may_last_twice_the_slowest_move() {
    let mut party = Party::of_people("cups", "");
    party.plays("Ada", "stock-1");
    party.waits(10 * 3600);
    party.plays("Bo", "stock-1");
    party.session.disconnect("Ada", party.now);
    party.waits(15 * 3600);
    party.reopen();
    let takes = json!({"type": "assign", "seat": 0, "player": "bot"});
    assert_eq!(
        party.ask("Bo", takes.clone()).unwrap_err().message,
        "Ada has another 5 hours to come back"
    );
    party.waits(5 * 3600);
    party.does("Bo", takes);
}

#[test]
fn at_one_screen_the_record_carries_the_clock_of_any_game() {
    for kind in game_registry::games() {
        let mut table = Table::seating(kind.start(), [], 1).unwrap();
        "10+5".parse::<TimeControl>().unwrap().set_on(&mut table);
        let open = |table| Session::at_one_screen(table, Pace::Prompted).with_clock_of_record();
        let mut party = Party { session: open(table), now: Duration::ZERO };
        if party.session.deadline().is_some() {
            party.session.read_clock(Duration::from_secs(100));
        }
        let left = party.state(SCREEN).clock.unwrap().left_ms;
        assert!(party.session.deadline().is_none() || left[0] == Some(500_000));
        party.session = open(Table::from_record(party.session.table().record()).unwrap());
        assert_eq!(party.state(SCREEN).clock.unwrap().left_ms, left, "{}", kind.info().name);
    }
}

proptest! {
    #[test]
    fn a_time_control_is_refused_or_reads_back(text in "[0-9]{0,4}[+dD ]?[0-9]{0,21}|\\PC{0,6}") {
        if let Ok(control) = text.parse::<TimeControl>() {
            prop_assert_eq!(control.to_string().parse(), Ok(control));
        }
    }
}
