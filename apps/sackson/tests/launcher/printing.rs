//! Sets to print.

use crate::{Home, assert_has};

#[test]
fn every_games_set_is_one_file_with_its_rules_and_source() {
    let home = Home::new();
    for kind in game_registry::games() {
        let info = kind.info();
        home.out(&format!("print {} --out set.html", info.name), "");
        let set = home.read("set.html").replace("&#38;", "&");
        assert!(set.contains(info.link) && set.contains("Our rulings"), "{}", info.name);
        assert!(set.matches(r#"<section class="page">"#).count() > 1, "{}", info.name);
        for foreign in
            ["<script", "<link", " src=", " href=", "@import", "<h2>Notation", "language-board"]
        {
            assert!(!set.contains(foreign), "{} has {foreign}", info.name);
        }
    }
}

#[test]
fn a_set_follows_the_options_and_says_so() {
    let home = Home::new();
    assert_has(&home.run("print so-long-sucker --set chips=3", "").err, "so-long-sucker.html");
    let set = home.read("so-long-sucker.html");
    assert_eq!(set.matches(r#"class="cut-out""#).count(), 12);
    assert_has(&set, "This set differs from the rules below");
    assert_has(&home.run("print cups --out cups.pdf", "").err, "end its name in .html");
}
