//! Pictures and reports take the place of nothing but their own kind.

use crate::{Home, assert_has};

const LAB: &str = "lab cups --player random --games 2";

fn writers() -> [(String, &'static str); 4] {
    [
        ("show cups --svg".into(), "svg"),
        ("print cups --out".into(), "html"),
        (format!("{LAB} --csv"), "csv"),
        (format!("{LAB} --out"), "html"),
    ]
}

#[test]
fn a_file_of_another_kind_is_replaced_only_by_force() {
    let home = Home::new();
    for (command, ending) in writers() {
        for (name, mine) in [
            ("r.txt".to_owned(), "Game: cups\n\n1. stock-1\n"),
            (format!("mine.{ending}"), r#"<svg xmlns="http://www.w3.org/2000/svg" width="9"/>"#),
        ] {
            std::fs::write(home.path(&name), mine).unwrap();
            let run = home.run(&format!("{command} {name}"), "");
            assert_eq!((run.status, home.read(&name).as_str()), (1, mine), "{command} {name}");
            assert_has(&run.err, "--force replaces it");
            home.out(&format!("{command} {name} --force"), "");
            assert_ne!(home.read(&name), mine);
        }
    }
}

#[test]
fn a_named_file_of_the_same_kind_is_replaced() {
    for (command, ending) in writers() {
        let home = Home::new();
        home.out(&format!("{command} a.{ending}"), "");
        let first = home.read(&format!("a.{ending}"));
        home.out(&format!("{command} a.{ending} --set cups=2"), "");
        assert_ne!(home.read(&format!("a.{ending}")), first);
    }
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    let home = Home::new();
    for (command, ending) in writers() {
        assert_has(
            &home.run(&format!("{command} x.PDF"), "").err,
            &format!("end its name in .{ending}"),
        );
        assert!(!home.path("x.PDF").exists());
    }
}

#[test]
fn a_page_that_nobody_named_takes_the_next_free_name() {
    let home = Home::new();
    std::fs::write(home.path("cups-lab.html"), "mine").unwrap();
    for (seed, page) in [(1, "cups-lab-2.html"), (2, "cups-lab-3.html"), (1, "cups-lab-2.html")] {
        assert_has(&home.run(&format!("{LAB} --seed {seed}"), "").err, page);
        assert_has(&home.read(page), &format!("seed {seed}."));
    }
    assert_eq!(home.read("cups-lab.html"), "mine");
}
