//! The laws that every game keeps.

#[test]
fn keeps_the_laws() {
    game_testkit::check::<so_long_sucker::SoLongSucker>();
}
