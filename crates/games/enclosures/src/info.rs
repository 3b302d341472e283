use game_core::{Color, Difficulty, Genre, Info, Look, SeatInfo};

pub(crate) const SEATS: &[SeatInfo] =
    &[SeatInfo::new("green", Color::Green), SeatInfo::new("red", Color::Red)];

pub(crate) const INFO: Info = Info::new("enclosures", "Enclosures", SEATS)
    .inventors("Sid Sackson")
    .source("Sackson's diary")
    .date("30 June 1966")
    .link("https://sacksonportal.museumofplay.org/scripto/4/3788/3808")
    .genres(&[Genre::Paper])
    .takes(15, Difficulty::Moderate)
    .look(Look::PENCIL)
    .summary("Wind your path through your rival's, and own the most sides of each area.")
    .primer(
        "Draw a line of 1 to 5 steps from an open end of your path. An end that touches\n\
         a line is closed. Each enclosed area is a point for whoever drew more of its\n\
         sides. The game is over when no end is open, and the most points win.",
    )
    .observes_all()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));
