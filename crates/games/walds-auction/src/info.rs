use game_core::{Color, Difficulty, Genre, Info, Look, SeatInfo, Surface};

pub(crate) const SEATS: &[SeatInfo] = &[
    SeatInfo::new("red", Color::Red),
    SeatInfo::new("green", Color::Green),
    SeatInfo::new("blue", Color::Blue),
    SeatInfo::new("yellow", Color::Yellow),
    SeatInfo::new("white", Color::White),
];

pub(crate) const INFO: Info = Info::new("walds-auction", "Wald's Auction", SEATS)
    .inventors("Wald Amberstone")
    .source("Sackson's diary")
    .date("6 December 1963")
    .link("https://sacksonportal.museumofplay.org/scripto/s/sackson-portal/3/6/5809/5829/revision/1135/1193")
    .genres(&[Genre::Bargaining])
    .takes(20, Difficulty::Moderate)
    .look(Look::on(Surface::Wood))
.summary("Bid for the right to move your counters, and then sell that right to the next.")
    .primer(
        "Bid a price per counter for the right to move. Pay whoever moved last, and be\n\
         paid by the next buyer. The first with all 24 across collects 1 for each\n\
         counter that the others have left, which ends the game. The most money wins.",
    )
    .observes_all()
    .rules(include_str!("../RULES.md"))
    .lessons(include_str!("../lessons.txt"));
