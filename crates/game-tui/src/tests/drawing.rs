use super::*;
use crate::lobby::{Lobby, Setup};
use crate::study::Study;
use game_core::Seat;
use ratatui::style::Color;

const SNAPSHOTS: [(&str, usize); 14] = [
    ("african-chess", 6),
    ("cups", 16),
    ("elections", 40),
    ("focus", 20),
    ("indian-chess", 8),
    ("kuhn-poker", 1),
    ("landgrab", 42),
    ("lines-of-action", 16),
    ("marry", 12),
    ("merlins-solitaire", 44),
    ("rows-and-columns", 12),
    ("so-long-sucker", 24),
    ("solitaire-dice", 25),
    ("three-musketeers", 10),
];

#[test]
fn each_game_looks_as_it_did() {
    for (game, plies) in SNAPSHOTS {
        let (mut table, mut rng) = (people(game), Rng::new(3));
        for _ in 0..plies {
            table.act(some_move(&table, &mut rng)).unwrap();
        }
        let mut tester = Tester::at(table);
        if tester.screen.table().people_keep_secrets() {
            tester.keys("\n\n");
        }
        let screens = [(80, 24, true), (80, 24, false), (124, 36, true)].map(|(x, y, color)| {
            tester.theme.color = color;
            tester.resize(x, y);
            format!("== {x}×{y}{} ==\n{}", if color { "" } else { ", no colour" }, tester.text())
        });
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(game, screens.concat());
        });
    }
}

#[test]
fn without_colour_there_is_none_and_every_token_is_a_letter() {
    let mut tester = Tester::at(people("african-chess"));
    tester.theme.color = false;
    tester.draw();
    assert!(tester.buffer.content.iter().all(|it| (it.fg, it.bg) == (Color::Reset, Color::Reset)));
    assert_eq!(['w', 'W', 'b', 'B'].map(|label| tester.marked(label).len()), [26, 1, 26, 1]);
}

#[test]
fn a_full_space_shows_all_four_pieces_and_is_underlined_when_lit() {
    let position = "B12/13/13/13/13/13/6(Wwwb)6/13/13/13/13/13/13 w";
    let mut tester = Tester::at(table("african-chess", "human human", position));
    tester.theme.color = false;
    tester.draw();
    assert_eq!(tester.place("g7"), "Wwwb\n");
    let corner = tester.hits.of(&Target::Place("g7".into())).unwrap().visible.as_position();
    assert!(tester.buffer[corner].modifier.contains(ratatui::style::Modifier::UNDERLINED));
}

#[test]
fn facing_cups_line_up_however_many_there_are() {
    for cups in 2..=10 {
        let options = [("cups".to_owned(), cups.to_string())];
        let start = game_registry::find("cups").unwrap().set_up(&options, None).unwrap();
        let view = start.view(game_core::Viewer::Spectator);
        let tester = Tester::at(Table::seating(start, [], 1).unwrap());
        let area = |id: &String| tester.hits.of(&Target::Place(id.clone())).unwrap().visible;
        let first = area(&view.zones[0].places[0].id);
        for (north, south) in view.zones[0].places.iter().zip(&view.zones[1].places) {
            assert_eq!(area(&north.id).x, area(&south.id).x, "\n{}", tester.text());
            assert_eq!(area(&north.id).y, first.y, "\n{}", tester.text());
        }
    }
}

#[test]
fn dozens_of_piles_and_very_tall_ones_can_be_played_on() {
    let options = [("chips", "15")];
    let many = format!("r/g/b/y {} r:play r", ["r,g,b,y"; 14].join(","));
    let tall = format!("r/g/b/y {} r:play r", "rgby".repeat(14));
    for (position, piles) in [(many, 56), (tall, 1)] {
        let kind = game_registry::find("so-long-sucker").unwrap();
        let start = kind.set_up(&options, Some(&position)).unwrap();
        let mut tester = Tester::at(Table::seating(start, [], 1).unwrap());
        tester.click_place("red-hand");
        assert_eq!(tester.marked('°').len(), piles + 1, "\n{}", tester.text());
        tester.click_place(&format!("pile-{piles}"));
        tester.keys("\n");
        assert_eq!(tester.moves(), [format!("r-on-{piles}")]);
    }
}

#[test]
fn a_board_too_tall_for_the_window_follows_the_cursor() {
    let mut tester = Tester::at(people("african-chess"));
    tester.resize(80, 18);
    assert!(tester.place("c3").contains('▸'));
    for _ in 0..12 {
        tester.send(Input::Shifted(KeyCode::Up));
    }
    assert!(tester.place("c13").contains('▸'));
    tester.send(Input::Shifted(KeyCode::Left));
    assert_eq!(tester.marked('▸'), ["b13"]);
    tester.resize(30, 8);
    tester.assert_shows("60×18");
}

#[test]
fn control_characters_are_never_drawn() {
    let nasty = "a\x1b[2Jb\x07c\u{9b}d\u{202e}e";
    let mut table = people("marry");
    table.act(Action::Say(Seat::FIRST, nasty.to_owned())).unwrap();
    let mut tester = Tester::at(table);
    tester.send(Input::Paste(nasty.to_owned()));
    let is_clean =
        |text: String| text.chars().all(|it| it == '\n' || !it.is_control() && it != '\u{202e}');
    assert!(is_clean(tester.text()));
    tester.send(Input::Control('s'));
    tester.send(Input::Paste(nasty.to_owned()));
    tester.assert_shows("a[2Jbcd");
    assert!(is_clean(tester.text()));
}

#[test]
fn the_rules_page_has_no_markup_and_scrolls_to_its_end() {
    let mut tester = Tester::at(people("marry"));
    tester.send(Input::Control('r'));
    let mut pages = 0;
    while !tester.text().contains("100%") {
        assert!(
            !["**", "`", "|--"].iter().any(|it| tester.text().contains(it)),
            "{}",
            tester.text()
        );
        tester.press(KeyCode::PageDown);
        pages += 1;
        assert!(pages < 50);
    }
    assert!(pages > 1);
    tester.keys("\x1b");
    tester.assert_shows("Which pile moves?");
}

/// Random input at random sizes. Saving is left out, because it would write files.
fn pester<S: Screen>(mut tester: Tester<S>, rng: &mut Rng, steps: usize) {
    use KeyCode::*;
    let keys = [Enter, Enter, Enter, Esc, Tab, Up, Down, Left, Right, PageUp, End, Backspace];
    for _ in 0..steps {
        let key = rng.choose(&keys).unwrap();
        let hit = tester.hits.0.get(rng.below(tester.hits.0.len())).map(|hit| hit.target.clone());
        let input = match (rng.below(12), hit.filter(|it| *it != Target::Command(Command::Save))) {
            (0, _) => {
                tester.theme.color = rng.below(2) == 0;
                let (columns, rows) = rng.choose(&[(0, 0), (59, 17), (59, 17), (100, 30)]).unwrap();
                tester.resize(columns + rng.below(40) as u16, rows + rng.below(20) as u16);
                continue;
            }
            (1, _) => Input::Control(rng.choose(b"uyrgpodta").unwrap().into()),
            (2, _) => Input::Key(Char(rng.choose(&['c', '3', 'p', 'é', '字', '?', ' ']).unwrap())),
            (3, _) => Input::Shifted(key),
            (4, Some(target)) => Input::Hover(target),
            (5..8, Some(target)) => Input::Click(target),
            _ => Input::Key(key),
        };
        tester.send(input);
        let screen = tester.buffer.area;
        let stray = tester
            .hits
            .0
            .iter()
            .find(|it| !it.visible.is_empty() && screen.union(it.visible) != screen);
        assert!(stray.is_none(), "{stray:?} is off the screen\n{}", tester.text());
    }
}

#[test]
fn no_input_and_no_size_breaks_a_screen() {
    let (mut rng, folder) = (Rng::new(5), tempfile::tempdir().unwrap());
    pester(Tester::new(Lobby::new(std::iter::empty)), &mut rng, 80);
    for kind in game_registry::games() {
        let mut table = people(kind.info().name);
        table.open_randomly(6, &mut rng);
        pester(Tester::new(Setup::new(kind)), &mut rng, 40);
        let coach = game_session::Coach::review(table.clone(), None).unwrap();
        let file = folder.path().join(kind.info().name);
        pester(Tester::new(Study::new(coach, Some(file), None)), &mut rng, 60);
        for coach in [game_session::Coach::lessons(kind), game_session::Coach::puzzles(kind)]
            .into_iter()
            .flatten()
        {
            pester(Tester::new(Study::new(coach, None, None)), &mut rng, 30);
        }
        pester(Tester::at(table), &mut rng, 150);
    }
}

#[test]
fn every_place_of_every_game_is_in_sight_at_80_by_24() {
    for kind in game_registry::games() {
        // These options add zones.
        let specs = kind.options();
        let readings = specs.iter().flat_map(|spec| {
            let values = spec.all_values().filter(|_| ["players", "hands"].contains(&spec.name));
            values.into_iter().flatten().map(|value| vec![(spec.name.to_owned(), value)])
        });
        for options in readings.chain([Vec::new()]) {
            let start = kind.set_up(&options, None).unwrap();
            let players = vec![game_table::Player::Human; start.seats().len()];
            let table = Table::seating(start, players, 1).unwrap();
            let mut tester = Tester::at(table);
            tester.settle();
            tester.keys(if tester.screen.table().people_keep_secrets() { "\n\n" } else { "" });
            assert!(!tester.text().contains("arrows show more"), "{options:?}\n{}", tester.text());
        }
    }
}

#[test]
fn a_board_too_wide_for_its_room_says_so_and_follows_the_cursor() {
    let view = people("african-chess").view(game_core::Viewer::Spectator);
    let (area, theme) = (Rect::new(0, 0, 20, 20), Theme { color: true });
    let mut buffer = Buffer::empty(area);
    let mut canvas = crate::canvas::Canvas::new(&mut buffer, theme);
    let mut marks = crate::board::Marks::default();
    marks.cursor = Some("m1".into());
    crate::board::Board::fit(&view, theme, area.as_size()).draw(&mut canvas, area, &marks);
    assert!(!canvas.hits.of(&Target::Place("m1".into())).unwrap().visible.is_empty());
    assert!(buffer.content.iter().any(|cell| cell.symbol() == "↔"));
}

#[test]
fn a_deal_is_one_line_at_once_and_hearts_are_red() {
    let mut tester = Tester::at(table("elections", "human random random random", ""));
    let start = tester.clock;
    tester.draw();
    assert_eq!((tester.moves().len(), tester.clock), (16, start));
    tester.assert_shows("16 The cards are");
    while !tester.text().contains('♥') {
        tester.keys("\n");
        tester.settle();
    }
    let heart = tester.buffer.content.iter().find(|cell| cell.symbol() == "♥").unwrap();
    assert_eq!(heart.fg, crate::theme::fill(game_core::Color::Red));
}
