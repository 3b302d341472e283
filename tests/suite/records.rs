//! Records: stored samples, the forms in which people save them, and damaged ones.

use game_core::{Rng, Seat, Standing};
use game_table::{Action, Event, Overwrite, Player, RecordError, SaveError, Table};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MARRY: &str = include_str!("../records/format-1/marry.txt");
const SUCKER: &str = include_str!("../records/format-1/so-long-sucker.txt");
const AFRICAN: &str = include_str!("../records/format-1/african-chess.txt");
const CLEAN: &str =
    "Game: marry\nFormat: 1\nOptions: jumps=any\nSeed: 1\n\n1. Kp/Vp Va/Ka\n2. Kp/Ps\n";

fn read(record: impl AsRef<[u8]>) -> Table {
    Table::from_record(&record)
        .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(record.as_ref())))
}

fn gist(table: &Table) -> (Vec<&str>, String, Vec<(&str, String)>) {
    (
        table.events().iter().filter_map(Event::move_text).collect(),
        table.game().position_text(),
        table.game().options(),
    )
}

#[test]
fn format_1_opens_whole_and_is_written_back_unchanged() {
    for sample in [MARRY, SUCKER, AFRICAN] {
        assert_eq!(read(sample).record(), sample);
    }
    let marry = read(MARRY);
    assert_eq!(
        marry.game().position_text(),
        "4PaSp/VpKa2SaPp/1Va4/6/(KpPs)Sf2KfVs/SsPf2VfKs minors 0"
    );
    let unmarked = "Game: cups\nFormat: 1\nOptions: cups=3\nSeed: 1\nSouth: human\nNorth: bot\n\n> south becomes bot\n";
    assert_eq!(read(unmarked).record(), unmarked, "its bots have no model, and keep their names");
    assert_eq!(marry.header("event"), Some("a wet Thursday"));

    let sucker = read(SUCKER);
    let players: Vec<String> = sucker.players().iter().map(ToString::to_string).collect();
    assert_eq!(players, ["bot", "bot:easy,temper=loyal", "bot", "human"]);
    let standings: Vec<Standing> =
        sucker.ledger().pledges().iter().map(|pledge| pledge.standing).collect();
    assert_eq!(
        standings,
        [
            Standing::Broken,
            Standing::Released,
            Standing::Open,
            Standing::Open,
            Standing::Kept,
            Standing::Open
        ]
    );
    assert_eq!(sucker.pending_offers().count(), 1);
}

#[test]
fn a_whole_game_of_each_kind_that_release_0_1_saved_opens_unchanged() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("records/release-0.1");
    let ends = std::fs::read_to_string(folder.join("ends.jsonl")).unwrap();
    assert_eq!(ends.lines().count(), 6);
    for line in ends.lines() {
        let end: serde_json::Value = serde_json::from_str(line).unwrap();
        let file = folder.join(end["game"].as_str().unwrap()).with_extension("txt");
        let record = std::fs::read_to_string(file).unwrap();
        let table = read(&record);
        assert_eq!(table.record(), record);
        assert_eq!(end["plies"], table.ply());
        assert_eq!(end["position"], table.game().position_text());
    }
}

#[test]
fn edited_forms_read_as_the_clean_one_does() {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()
    };
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace('\n', "  \n\n"),
        CLEAN.replace("\n\n", "\n"),
        CLEAN.trim_end().to_owned(),
        format!("Sid against Wald, 4 July\n\n{CLEAN}"),
        format!("Round 2: Sid against Wald\n{CLEAN}"),
        format!("1968. A good year\n{CLEAN}"),
        CLEAN.to_uppercase(),
        CLEAN.to_lowercase(),
        CLEAN.replace("Vp Va", "Vp, Va").replace("Ka\n", "Ka,"),
        CLEAN.replace(". ", "."),
        CLEAN.replace("1. ", "").replace("2. ", ""),
        CLEAN.replace("Va/Ka", "1... Va/Ka"),
        CLEAN.replace(": ", ":"),
        CLEAN.replace("jumps=any", "jumps = any   # the lively one"),
        format!("{CLEAN}Result: *\n"),
    ];
    let mut forms: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    forms.extend([
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"Caf\xe9\n", CLEAN.as_bytes()].concat(),
    ]);
    for form in forms {
        assert_eq!(gist(&read(&form)), gist(&read(CLEAN)), "{}", String::from_utf8_lossy(&form));
    }
}

#[test]
fn a_name_in_a_seats_header_is_a_person_and_is_written_back() {
    for name in ["Ada", "Bo", "bob", "Ransom", "Ai Weiwei", "Sid Sackson (USA)", "José", "李", "?"]
    {
        let mut table = read(format!("Game: marry\nMajors: random\nMinors: {name}\n"));
        assert_eq!(table.people(), Seat::SECOND.into());
        assert_eq!(read(table.record()).person_name(Seat::SECOND), Some(name));
        assert_eq!(table.person_name(Seat::FIRST), None);
        table.act(Action::Replace(Seat::SECOND, Player::default())).unwrap();
        assert_eq!(table.person_name(Seat::SECOND), None);
        assert_eq!(read(table.record()).rematch(1).person_name(Seat::SECOND), Some(name));
    }
}

#[test]
fn a_mistyped_computer_does_not_become_a_person() {
    let slips = "bot:hrad|bto:hard|bot hard|Bot-easy|ugi:'./engine|ugi|radnom|mtcs|bto|hard|Computer|nodes=5";
    for slip in slips.split('|') {
        let refusal = Table::from_record(format!("Game: marry\nMinors: {slip}")).expect_err(slip);
        assert!(refusal.to_string().starts_with("line 2: "), "{refusal}");
    }
}

#[test]
fn the_seed_can_be_withheld_and_replaced() {
    let mut table = read(MARRY);
    assert_eq!(table.record_without_seed(), MARRY.replace("Seed: 7\n", ""));
    table.reseed(8);
    assert_eq!(table.record(), MARRY.replace("Seed: 7", "Seed: 8"));
}

#[test]
fn a_first_move_with_a_colon_is_not_taken_for_a_header() {
    assert_eq!(read("Game: African Chess\nc3:n\nC11:S").ply(), 2);
    assert!(Table::from_record("Game: african-chess\nc3: n").is_err());
}

#[test]
fn a_damaged_record_is_refused_with_its_line_and_cause() {
    for (record, message) in [
        (CLEAN.replace("Kp/Ps", "Kp/Zz"), "line 7: `Kp/Zz`: "),
        (
            CLEAN.replace("Format: 1", "Format: 4").replace("marry", "loki"),
            "format 4, which needs a newer sackson",
        ),
        (CLEAN.replace("marry", "mary"), "line 1: there is no game `mary`; did you mean marry?"),
        (CLEAN.replace("any", "far"), "line 3: jumps cannot be `far`"),
        (CLEAN.replace("Seed: 1", "Seed: x"), "line 4: the seed must be a whole number"),
        (CLEAN.replace("Seed: 1", "Position: 6/6 majors"), "line 4: impossible position"),
        (CLEAN.replace("Seed: 1", "Majors: bot:hrad"), "line 4: level cannot be `hrad`"),
        (
            CLEAN.replace("Seed: 1", "Result: minors"),
            "line 4: the result is given as `minors`, but the moves give an unfinished game",
        ),
        (CLEAN.repeat(2), "line 8: `Game:` was already given on line 1"),
        (format!("1. Kp/Vp\n{CLEAN}"), "line 1: the moves must come after the headers"),
        (
            format!("{CLEAN}> majors accepts minors"),
            "line 8: `> majors accepts minors`: that offer is not on the table",
        ),
        (format!("{CLEAN}> majors resigns\nVp/Ka"), "line 9: `Vp/Ka`: the game is over"),
        ("1. Kp/Vp".to_owned(), "it has no line such as `Game: marry`"),
    ] {
        let refusal = Table::from_record(&record).unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
    assert_eq!(
        Table::from_record(vec![b' '; Table::LARGEST_RECORD + 1]).unwrap_err(),
        RecordError::TooLarge
    );
}

#[test]
fn every_game_round_trips_in_mid_play() {
    for kind in game_registry::games() {
        let mut table = Table::seating(kind.start(), [], 3).unwrap();
        table.open_randomly(30, &mut Rng::new(4));
        assert!(table.ply() > 5);
        let again = read(table.record());
        assert_eq!((gist(&again), again.record()), (gist(&table), table.record()));
    }
}

#[test]
fn a_record_of_100_000_moves_replays() {
    let record = format!(
        "Game: african-chess\nOptions: draw-after=0\n{}",
        "c3:n c11:s c4:s c10:n\n".repeat(25_000)
    );
    assert_eq!(read(record).ply(), 100_000);
}

#[test]
fn a_save_replaces_a_file_only_when_told_to() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    std::fs::write(&path, "precious").unwrap();
    assert!(matches!(
        game_table::save(&read(CLEAN), &path, Overwrite::Refuse),
        Err(SaveError::Exists(_))
    ));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");

    game_table::save(&read(CLEAN), &path, Overwrite::Replace).unwrap();
    assert_eq!(game_table::load(&path).unwrap().ply(), 3);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_record_is_refused_or_survives_a_save(
        sample in prop::sample::select(vec![MARRY, SUCKER, AFRICAN]),
        at in any::<prop::sample::Index>(),
        cut in 0..6usize,
        insert in "[ \n:#>=.,a-z0-9é\u{1b}]{0,4}",
    ) {
        let start = at.index(sample.len());
        let mangled = [&sample[..start], &insert, &sample[(start + cut).min(sample.len())..]].concat();
        if let Ok(table) = Table::from_record(&mangled) {
            let again = read(table.record());
            prop_assert_eq!(gist(&again), gist(&table));
            prop_assert_eq!(again.events().len(), table.events().len());
            prop_assert_eq!(again.players(), table.players());
        }
    }

    #[test]
    fn talk_stays_one_line_of_talk(words in "(\\PC|[\n\r\t\u{1b}\u{9b}\u{2028}\u{202e}#>]|Game: cups){1,20}") {
        let mut table = read(CLEAN);
        if table.act(Action::Say(Seat::FIRST, words)).is_ok() {
            let record = table.record();
            let has_control = record.contains(|letter: char| letter.is_control() && letter != '\n');
            prop_assert!(!has_control);
            let again = read(record);
            prop_assert_eq!(again.events().len(), 4);
            prop_assert_eq!(again.events()[3].action(), table.events()[3].action());
        }
    }

    #[test]
    fn a_player_reads_back_as_it_is_written(text in "(bot|mcts|random|ugi|human)(:(easy|time=[0-9]{1,4}(us|ms|s)|nodes=[0-9]{1,3}|temper=loyal|\\PC{0,3}|,){0,4})?") {
        if let Ok(player) = text.parse::<game_table::Player>() {
            prop_assert_eq!(player.to_string().parse(), Ok(player));
        }
    }
}
