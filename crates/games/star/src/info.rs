use game_core::{Color, Difficulty, Genre, Info, Look, Make, SeatInfo, Surface};

pub(crate) const SEATS: &[SeatInfo] = &[
    SeatInfo::new("blue", Color::Blue),
    SeatInfo::new("red", Color::Red),
    SeatInfo::new("green", Color::Green),
    SeatInfo::new("orange", Color::Orange),
];

pub(crate) const INFO: Info = Info::new("star", "Star", SEATS)
    .inventors("Phil, whose surname Sackson does not give")
    .source("Sackson's diary")
    .date("21 October 1964")
    .link("https://sacksonportal.museumofplay.org/s/sackson-portal/item/2312")
    .genres(&[Genre::Board])
    .takes(20, Difficulty::Hard)
    .look(Look::on(Surface::Slate).discs(Make::Stone))
    .summary("With your partner, fill the four corners around an enemy piece or chain.")
    .primer(
        "Place or step a piece, never diagonal to your own nor beside your partner's.\n\
         With your partner, fill the four spaces diagonally beyond the ends of an enemy\n\
         piece or chain, and you win. A corner off the board counts as filled.",
    )
    .partners()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));
