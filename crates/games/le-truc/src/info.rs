use game_core::{Color, Difficulty, Genre, Info, SeatInfo};

const SEATS: &[SeatInfo] = &[
    SeatInfo::new("south", Color::Orange),
    SeatInfo::new("west", Color::Green),
    SeatInfo::new("north", Color::Blue),
    SeatInfo::new("east", Color::Red),
];

pub(crate) const INFO: Info = Info::new("le-truc", "Le Truc", SEATS)
    .inventors("unknown French players")
    .source("A Gamut of Games")
    .date("1969")
    .link("https://en.wikipedia.org/wiki/A_Gamut_of_Games")
    .genres(&[Genre::Cards, Genre::Bargaining])
    .takes(20, Difficulty::Moderate)
    .summary("Win two tricks of three, or raise the stakes until the other side folds.")
    .primer(
        "The cards rank 7 8 A K Q J 10 9, and suits do not matter. Two tricks win the\n\
         hand. Before you play a card you may raise its worth, and the other side must\n\
         accept or fold. Twelve points win a game, and two games win.",
    )
    .partners()
    .hidden_information()
    .observes_all()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"));

/// Two players sit opposite each other.
const TWO_SEATS: &[SeatInfo] = &[SEATS[0], SEATS[2]];
pub(crate) const INFO_FOR_TWO: Info = INFO.seats(TWO_SEATS);
