use game_core::{Color, Difficulty, Genre, Info, SeatInfo};

pub(crate) const SEATS: &[SeatInfo] =
    &[SeatInfo::new("south", Color::Orange), SeatInfo::new("north", Color::Blue)];

pub(crate) const INFO: Info = Info::new("suit-yourself", "Suit Yourself", SEATS)
    .inventors("Sid Sackson")
    .source("Sackson's diary")
    .date("23 December 1967")
    .link("https://sacksonportal.museumofplay.org/scripto/5/4969/4989/revision/2768/3696")
    .genres(&[Genre::Cards])
    .takes(5, Difficulty::Easy)
    .summary("Take the cards of one suit from the ends of five open columns, and get the most.")
    .primer(
        "Choose a suit, and take its cards from the open ends of the columns. At first\n\
         a limit grows by one each turn, and it ends once someone falls short of it.\n\
         The most cards win, and north wins a tie.",
    )
    .observes_all()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"))
    .puzzles(include_str!("../puzzles.json"));
