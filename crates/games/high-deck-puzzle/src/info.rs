use game_core::{Color, Difficulty, Genre, Info, Look, SeatInfo, Surface};

pub(crate) const SEATS: &[SeatInfo] = &[SeatInfo::new("player", Color::Blue)];

pub(crate) const INFO: Info = Info::new("high-deck-puzzle", "High Deck Puzzle", SEATS)
    .inventors("Arthur and Wald Amberstone")
    .source("Sackson's diary")
    .date("10 July 1969")
    .link("https://sacksonportal.museumofplay.org/scripto/9/7974/7994/revision/6041")
    .genres(&[Genre::Cards, Genre::Solitaire])
    .takes(5, Difficulty::Moderate)
    .look(Look::on(Surface::Velvet))
    .summary("Gather twelve open cards into the corners, and then sweep those up with one.")
    .primer(
        "Put a pile on another whose top card matches, if their rectangle holds no\n\
         other pile. Corner piles stay. When only they are left, one that matches the\n\
         other three sweeps them up. Cards match by equal, next or corresponding rank.",
    )
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"));
