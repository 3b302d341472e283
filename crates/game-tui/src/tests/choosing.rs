use super::*;
use crate::lobby::{Lobby, Setup};

/// The first words of a text, which no wrapping splits.
fn opening(text: &str) -> String {
    text.replace('`', "").split(' ').take(3).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_picker_shows_each_game_with_its_inventors_and_sentence() {
    let mut tester = Tester::new(Lobby::new(std::iter::empty));
    for kind in game_registry::billed_games() {
        tester.assert_shows(&format!("▸ {}", kind.info().title));
        tester.assert_shows(&opening(kind.info().inventors));
        tester.assert_shows(&opening(kind.info().summary));
        let chosen = tester.press(KeyCode::Enter);
        assert!(matches!(chosen, Flow::Setup(it) if it.info().name == kind.info().name));
        tester.press(KeyCode::Down);
    }
}

#[test]
fn each_option_says_what_it_does_and_shows_its_note() {
    for kind in game_registry::games() {
        let mut tester = Tester::new(Setup::new(kind));
        for spec in kind.options().iter().rev() {
            tester.press(KeyCode::Up);
            tester.assert_shows(&format!("▸ {}", spec.name));
            tester.assert_shows(&opening(spec.about));
            if let Some(note) = spec.note {
                tester.assert_shows(&opening(note));
                tester.assert_shows(&note.rsplit(' ').next().unwrap().replace('`', ""));
            }
        }
    }
}

fn select(tester: &mut Tester<Setup>, name: &str) {
    let found = (0..20).any(|_| {
        tester.press(KeyCode::Down);
        tester.text().contains(&format!("▸ {name} "))
    });
    assert!(found, "{}", tester.text());
}

#[test]
fn seats_tempers_and_options_reach_the_table() {
    let mut tester = Tester::new(Setup::new(game_registry::find("so-long-sucker").unwrap()));
    select(&mut tester, "players");
    tester.press(KeyCode::Left);
    select(&mut tester, "chips");
    tester.keys("99");
    assert!(matches!(tester.press(KeyCode::Enter), Flow::Stay));
    tester.assert_shows("chips cannot be `99`");
    tester.keys("\x1b12");
    select(&mut tester, "Green");
    tester.press(KeyCode::Right);
    tester.assert_shows("bot level 6");
    tester.press(KeyCode::Right);
    tester.press(KeyCode::Right);
    tester.click(Target::Turn(3, -1));
    let Flow::Play(table, _) = tester.click(Target::Row(0)) else { panic!() };
    let players: Vec<String> = table.players().iter().map(ToString::to_string).collect();
    assert_eq!(players, ["human", "bot:hard,temper=loyal", "bot:medium,temper=shrewd"]);
    assert_eq!(table.changed_options(), [("chips", "12".into()), ("players", "3".into())]);
}

#[test]
fn the_picker_is_narrowed_by_players_and_kind_and_names_the_source() {
    let mut tester = Tester::new(Lobby::new(std::iter::empty));
    let listed = |tester: &Tester<Lobby>| {
        let list = tester.text_in(Rect::new(0, 0, 22, 23));
        let titles = game_registry::games().into_iter().map(|kind| kind.info().title);
        titles.filter(|title| list.contains(title)).collect::<Vec<_>>()
    };
    tester.keys("p");
    assert_eq!(listed(&tester), ["High Deck Puzzle", "Merlin's Solitaire", "Solitaire Dice"]);
    tester.assert_shows("For 1 player, by Arthur and Wald Amberstone");
    tester.assert_shows("10 July 1969");
    tester.keys("ppp");
    assert_eq!(listed(&tester).len(), 8);
    while !tester.text().contains("cards ▾") {
        tester.click_command(Command::Genre);
    }
    assert_eq!(listed(&tester), ["Elections", "Le Truc"]);
}

#[test]
fn the_picker_is_searched_and_sorted_by_date() {
    let mut tester = Tester::new(Lobby::new(std::iter::empty));
    tester.assert_shows("▸ African Chess");
    tester.keys("/soucie\n");
    tester.assert_shows("▸ Lines of Action");
    tester.assert_shows("Upstage");
    assert!(!tester.text().contains("Marry"));
    tester.keys("/no such game\n");
    tester.assert_shows("No game fits");
    tester.keys("/\n");
    while !tester.text().contains("Oldest first") {
        tester.keys("o");
    }
    let text = tester.text();
    assert!(text.find("Wald's Auction").unwrap() < text.find("Go Connection").unwrap());
}
