//! The laws that every game keeps.

#[test]
fn keeps_the_laws() {
    game_testkit::check::<lines_of_action::LinesOfAction>();
}
