use game_core::{Color, Difficulty, Genre, Info, Look, SeatInfo};

pub(crate) const SEATS: &[SeatInfo] =
    &[SeatInfo::new("blue", Color::Blue), SeatInfo::new("red", Color::Red)];

pub(crate) const INFO: Info = Info::new("six-sequences", "Six Sequences", SEATS)
    .inventors("Sid Sackson")
    .source("Sackson's diary")
    .date("11 April 1968")
    .link("https://sacksonportal.museumofplay.org/scripto/s/sackson-portal/10/7/6945/6965/revision/4807")
    .genres(&[Genre::Paper])
    .takes(20, Difficulty::Moderate)
    .look(Look::PENCIL)
.summary("Hide six runs of numbers in your grid, and work out where the other's are.")
    .primer(
        "Hide 12345, 23456, 34567, 45678, 1357 and 2468 in straight lines, which may\n\
         share equal numbers. Then take turns to ask about one cell of the other grid.\n\
         When you are sure, claim, and place all six runs. One wrong place loses.",
    )
    .hidden_information()
    .observes_all()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"));
