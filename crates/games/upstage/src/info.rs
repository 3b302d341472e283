use game_core::{Color, Difficulty, Genre, Info, Look, Make, SeatInfo, Surface};

pub(crate) const SEATS: &[SeatInfo] =
    &[SeatInfo::new("south", Color::Orange), SeatInfo::new("north", Color::Blue)];

pub(crate) const INFO: Info = Info::new("upstage", "Upstage", SEATS)
    .inventors("Claude Soucie")
    .source("Sackson's diary")
    .date("20 August 1971")
    .link("https://sacksonportal.museumofplay.org/s/sackson-portal/item/9747")
    .genres(&[Genre::Board])
    .takes(5, Difficulty::Easy)
    .look(Look::on(Surface::Wood).discs(Make::Pawn))
    .summary("Place men that share no line with any other, until your rival has no room.")
    .primer(
        "Put a man in your half, where it shares no row, column or diagonal with any\n\
         other man. If you cannot, you lose the round, and the board is cleared.\n\
         Win three rounds in a row.",
    )
    .observes_all()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));
