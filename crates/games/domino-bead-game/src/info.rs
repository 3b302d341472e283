use game_core::{Color, Difficulty, Genre, Info, Look, SeatInfo, Surface};

pub(crate) const SEATS: &[SeatInfo] = &[
    SeatInfo::new("red", Color::Red),
    SeatInfo::new("green", Color::Green),
    SeatInfo::new("blue", Color::Blue),
    SeatInfo::new("yellow", Color::Yellow),
];

pub(crate) const INFO: Info = Info::new("domino-bead-game", "Domino Bead Game", SEATS)
    .inventors("Sid Sackson")
    .source("A Gamut of Games")
    .date("1969")
    .link("https://en.wikipedia.org/wiki/A_Gamut_of_Games")
    .genres(&[Genre::Board])
    .takes(30, Difficulty::Hard)
    .look(Look::on(Surface::Navy))
    .summary(
        "Lay dominoes so that every row and column repeats a cycle, and multiply their lengths.",
    )
    .primer(
        "Lay a domino so that it lengthens two or three runs of halves. Each run must\n\
         repeat a cycle of different numbers, like 333 or 12312. Score the product of\n\
         their lengths, twice for a double. Dominoes left in hand cost points.",
    )
    .hidden_information()
    .observes_all()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"));
