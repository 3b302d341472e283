use game_core::{Color, Difficulty, Genre, Info, Look, SeatInfo};

pub(crate) const SEATS: &[SeatInfo] =
    &[SeatInfo::new("blue", Color::Blue), SeatInfo::new("red", Color::Red)];

pub(crate) const INFO: Info = Info::new("arrows", "Arrows", SEATS)
    .inventors("Sid Sackson")
    .source("Sackson's diary")
    .date("18 January 1968")
    .link("https://sacksonportal.museumofplay.org/s/sackson-portal/item/6781")
    .genres(&[Genre::Paper])
    .takes(5, Difficulty::Easy)
    .look(Look::PENCIL)
    .summary("Draw arrows between five circles, and have more of yours enter each one.")
    .primer(
        "Take the pair at either end of the row, and draw your arrow between its two\n\
         circles, either way. Each circle is a point for whoever has more arrows\n\
         entering it. On a tie, the longer chain of arrows wins.",
    )
    .observes_all()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));
