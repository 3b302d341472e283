use game_core::{Billing, Color, Difficulty, Genre, Info, Look, SeatInfo};

pub(crate) const SEATS: &[SeatInfo] =
    &[SeatInfo::new("blue", Color::Blue), SeatInfo::new("red", Color::Red)];

pub(crate) const INFO: Info = Info::new("joust", "Joust", SEATS)
    .inventors("Sid Sackson")
    .source("Sackson's diary")
    .date("6 November 1968")
    .link("https://sacksonportal.museumofplay.org/s/sackson-portal/item/7372")
    .genres(&[Genre::Paper, Genre::Board])
    .takes(10, Difficulty::Easy)
    .look(Look::PENCIL)
    .summary("Leap like a knight and count from 1 to 5, but never beside an equal number.")
    .primer(
        "Make a knight's move from your latest number, and write your next one there.\n\
         After 5 comes 1. No number may touch an equal one, of either seat.\n\
         The last to write a number wins.",
    )
    .billing(Billing::FirstGame)
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));
