use game_core::{Color, Difficulty, Genre, Info, Look, SeatInfo, Surface};

pub(crate) const SEATS: &[SeatInfo] = &[
    SeatInfo::new("red", Color::Red),
    SeatInfo::new("green", Color::Green),
    SeatInfo::new("blue", Color::Blue),
    SeatInfo::new("yellow", Color::Yellow),
];

pub(crate) const INFO: Info = Info::new("point", "Point", SEATS)
    .inventors("Sid Sackson")
    .source("Sackson's diary")
    .date("24 December 1969")
    .link("https://sacksonportal.museumofplay.org/s/sackson-portal/item/8301")
    .genres(&[Genre::Board])
    .takes(20, Difficulty::Easy)
    .look(Look::on(Surface::Slate))
    .summary("Take the tiles that your arrows point at, or turn a tile to aim it anew.")
    .primer(
        "Take a tile that an arrow of yours points at, with no tile between, or turn\n\
         one of yours clockwise. Tiles with 1, 2, 3 and 4 arrows are worth 4, 3, 2, 1.\n\
         Score those that you took, and your own that are left.",
    )
    .observes_all()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));
