use game_core::{Color, Difficulty, Genre, Info, Look, Make, SeatInfo, Surface};

pub(crate) const SEATS: &[SeatInfo] =
    &[SeatInfo::new("black", Color::Black), SeatInfo::new("white", Color::White)];

pub(crate) const INFO: Info = Info::new("go-connection", "Go Connection", SEATS)
    .inventors("Arthur and Wald Amberstone")
    .source("Sackson's diary")
    .date("17 January 1964")
    .link("https://sacksonportal.museumofplay.org/scripto/3/1754/1774")
    .genres(&[Genre::Board])
    .takes(20, Difficulty::Moderate)
    .look(Look::on(Surface::Bamboo).discs(Make::Stone))
    .summary("Place and capture stones as in Go, and join your two sides of the board.")
    .primer(
        "Put a stone on an empty square. An enemy group that then touches no empty\n\
         square is captured. Only shared edges join stones. Black wins with a group\n\
         from top to bottom, and white with one from left to right.",
    )
    .observes_all()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));
