use game_core::{Billing, Color, Difficulty, Genre, Info, Look, Make, SeatInfo, Surface};

pub(crate) const SEATS: &[SeatInfo] =
    &[SeatInfo::new("black", Color::Black), SeatInfo::new("white", Color::White)];

pub(crate) const INFO: Info = Info::new("issys-checkers", "Issy's Checkers", SEATS)
    .inventors("an inventor whom Sackson does not name")
    .source("Sackson's diary")
    .date("9 November 1973")
    .link("https://sacksonportal.museumofplay.org/scripto/s/sackson-portal/10/13/11595/11615")
    .genres(&[Genre::Board])
    .takes(10, Difficulty::Easy)
    .look(Look::on(Surface::Lacquer).discs(Make::Checker))
    .summary("Checkers with stacks: carry off what you jump, and race to the far row.")
    .primer(
        "Step diagonally forward, and jump when you can. A jump puts the top enemy\n\
         piece under your stack. A stack with two of your colour on top is a king,\n\
         and also goes backward. The first to reach the far row wins.",
    )
    .billing(Billing::FirstGame)
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));
