use crate::rules::{FIELD, Landgrab, LandgrabOptions, MOST_PLAYERS, Move};
use crate::sheet::{Bid, HOME, SHEET, Sheet};
use game_core::{
    Color, Direction, MoveError, PositionError, Seat, SeatInfo, SpaceSet, fields, list_text,
    parse_list, parts, require,
};

pub(crate) const SEATS: &[SeatInfo] = &[
    SeatInfo::new("red", Color::Red),
    SeatInfo::new("green", Color::Green),
    SeatInfo::new("blue", Color::Blue),
    SeatInfo::new("yellow", Color::Yellow),
];
pub(crate) const LETTERS: [&str; MOST_PLAYERS] = ["r", "g", "b", "y"];
pub(crate) const ARROWS: [(&str, Direction); 4] = [
    ("up", Direction::North),
    ("right", Direction::East),
    ("down", Direction::South),
    ("left", Direction::West),
];

/// `up`, or `to-b4`.
pub(crate) fn bid_text(bid: Bid) -> String {
    match bid {
        Bid::Arrow(way) => {
            ARROWS.iter().find(|arrow| arrow.1 == way).map_or(way.name(), |arrow| arrow.0).into()
        }
        Bid::Jump(space) => format!("to-{space}"),
    }
}

pub(crate) fn parse_move(text: &str) -> Result<Move, MoveError> {
    let unreadable =
        || MoveError::unreadable("a move is written like sell-c3, red-up or red-to-b4");
    let text = text.to_ascii_lowercase();
    let (first, rest) = text.split_once('-').ok_or_else(unreadable)?;
    if first == "sell" {
        return FIELD.parse_space(rest).map(Move::Sell);
    }
    let seat = SEATS.iter().position(|seat| seat.name == first).ok_or_else(unreadable)?;
    let bid = match rest.strip_prefix("to-") {
        Some(space) => Bid::Jump(SHEET.parse_space(space)?),
        None => Bid::Arrow(ARROWS.iter().find(|arrow| arrow.0 == rest).ok_or_else(unreadable)?.1),
    };
    Ok(Move::Bid(Seat::new(seat), bid))
}

pub(crate) fn position_text(game: &Landgrab) -> String {
    let field = FIELD.text(|plot| game.owner(plot).map(|owner| LETTERS[owner]));
    let sheet = |seat| {
        let sheet = game.sheet(seat);
        format!("{}:{}:{}", sheet.standing, list_text(sheet.used().iter()), list_text(sheet.sealed))
    };
    let sheets: Vec<String> = game.players().map(sheet).collect();
    format!("{field} {} {}", list_text(game.for_sale), sheets.join("/"))
}

pub(crate) fn parse_position(
    text: &str,
    options: LandgrabOptions,
) -> Result<Landgrab, PositionError> {
    let [field, for_sale, sheets] = fields(text, "<field> <plot for sale|-> <sheets>")?;
    let mut game = Landgrab::new(options);
    game.plots = FIELD.parse_sets(field, LETTERS)?;
    game.for_sale = (for_sale != "-").then(|| FIELD.parse_space(for_sale)).transpose()?;
    for (seat, text) in parts(sheets, '/', game.player_count(), "sheets")?.into_iter().enumerate() {
        game.sheets[seat] = parse_sheet(text, game.sales())?;
    }
    let bids = game.player_count() - game.yet_to_bid().len();
    require!(
        game.plots[game.player_count()..].iter().all(|plots| plots.is_empty()),
        "a seat that is not in play owns a plot"
    );
    require!(
        game.for_sale.is_none_or(|plot| game.unsold().contains(plot)),
        "the plot for sale has an owner"
    );
    require!(game.for_sale.is_some() || bids == 0, "there is a bid, but nothing is for sale");
    require!(bids < game.player_count(), "all have bid, so the sale would be over");
    Ok(game)
}

fn parse_sheet(text: &str, sales: usize) -> Result<Sheet, PositionError> {
    let parts = parts(text, ':', 3, "parts of a sheet")?;
    let used = SpaceSet::from_iter(parse_list(parts[1], |space| SHEET.parse_space(space))?);
    let sheet = Sheet {
        standing: SHEET.parse_space(parts[0])?,
        unused: Sheet::new().unused - used,
        sealed: (parts[2] != "-").then(|| SHEET.parse_space(parts[2])).transpose()?,
    };
    require!(!used.contains(HOME), "{HOME} has no number to use");
    require!(
        used.len() == sales,
        "{sales} plots are sold, but a sheet has {} boxes used",
        used.len()
    );
    let stands_well =
        if sales == 0 { sheet.standing == HOME } else { used.contains(sheet.standing) };
    require!(stands_well, "a seat stands on the box that it used last, or on {HOME} at the start");
    let can_be_bid = |sealed| sheet.bids().any(|(_, space)| space == sealed);
    require!(sheet.sealed.is_none_or(can_be_bid), "no legal bid leads to {}", parts[2]);
    Ok(sheet)
}
