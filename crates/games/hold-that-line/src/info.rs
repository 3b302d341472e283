use game_core::{Billing, Color, Difficulty, Genre, Info, Look, SeatInfo};

pub(crate) const SEATS: &[SeatInfo] =
    &[SeatInfo::new("blue", Color::Blue), SeatInfo::new("red", Color::Red)];

pub(crate) const INFO: Info = Info::new("hold-that-line", "Hold That Line", SEATS)
    .inventors("Sid Sackson")
    .source("A Gamut of Games")
    .date("1969")
    .link("https://en.wikipedia.org/wiki/A_Gamut_of_Games")
    .genres(&[Genre::Paper])
    .takes(3, Difficulty::Easy)
    .look(Look::PENCIL)
    .summary("Lengthen one path over sixteen dots, and leave its last line to your rival.")
    .primer(
        "Draw a straight line, of any length, from either end of the path: along a row,\n\
         a column or a diagonal. The path may not touch or cross itself.\n\
         Whoever draws the last line loses.",
    )
    .billing(Billing::FirstGame)
    .observes_all()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));
