use game_core::{Billing, Color, Difficulty, Genre, Info, Look, Make, SeatInfo, Surface};

const SEATS: &[SeatInfo] = &[
    SeatInfo::new("musketeers", Color::Blue).plural(),
    SeatInfo::new("guards", Color::Red).plural(),
];

pub(crate) const INFO: Info = Info::new("three-musketeers", "Three Musketeers", SEATS)
    .inventors("Haar Hoolim")
    .source("A Gamut of Games")
    .date("1969")
    .link("https://en.wikipedia.org/wiki/A_Gamut_of_Games")
    .genres(&[Genre::Board])
    .takes(10, Difficulty::Easy)
    .billing(Billing::FirstGame)
    .look(Look::on(Surface::Velvet).discs(Make::Shield).gems(Make::Hat))
    .summary("Three musketeers must keep capturing, while the guards lure them into a line.")
    .primer(
        "A musketeer must step onto a guard beside it; a guard steps to an empty space.\n\
         The guards win once all three musketeers share a row or a column.\n\
         The musketeers win if it is their turn and no guard is beside them.",
    )
    .rules(include_str!("../RULES.md"))
    .observes_all()
    .model(include_bytes!("../bot.model"))
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));
