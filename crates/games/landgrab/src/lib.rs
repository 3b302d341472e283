//! Landgrab, by Sid Sackson: bid in secret for plots, by walking over a sheet of numbers.
//! `RULES.md` has the rules.

mod notation;
mod observation;
mod rules;
mod sheet;
mod view;

pub use rules::{Landgrab, LandgrabOptions, Move};
pub use sheet::Bid;

use game_core::*;
use notation::{SEATS, bid_text};

game_registry::register_game!(Landgrab, "landgrab");

impl Game for Landgrab {
    type Move = Move;
    type Options = LandgrabOptions;
    const INFO: Info = Info::new("landgrab", "Landgrab", SEATS)
        .inventors("Sid Sackson")
        .source("Sackson's diary")
        .date("7 July 1973")
        .link("https://sacksonportal.museumofplay.org/scripto/13/11351/11371")
        .genres(&[Genre::Bargaining, Genre::Paper])
        .takes(25, Difficulty::Moderate)
        .look(Look::on(Surface::Meadow).discs(Make::House))
        .summary("Bid in secret for plots of land, and join them into wide estates.")
        .primer(
            "Take turns to put a plot up for sale. All bid in secret, by stepping to the\n\
             nearest unused number up, down, left or right on their own sheet. After 30\n\
             sales, each group of your plots scores its width times its height.",
        )
        .rules(include_str!("../RULES.md"))
        .model(include_bytes!("../bot.model"))
        .lessons(include_str!("../lessons.txt"))
        .hidden_information();

    fn start(options: LandgrabOptions) -> Self {
        Self::new(options)
    }

    fn options(&self) -> LandgrabOptions {
        self.options
    }

    fn seat_count(&self) -> usize {
        self.player_count()
    }

    fn turn(&self) -> Turn {
        if self.for_sale.is_some() { Turn::Seats(self.yet_to_bid()) } else { self.seller().into() }
    }

    fn actor(&self, mv: Move) -> Actor {
        match mv {
            Move::Sell(_) => self.seller().into(),
            Move::Bid(seat, _) => seat.into(),
        }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        match actor.seat().filter(|_| self.for_sale.is_some()) {
            Some(seat) => {
                moves.extend(self.sheet(seat).bids().map(|(bid, _)| Move::Bid(seat, bid)))
            }
            None => moves.extend(self.unsold().iter().map(Move::Sell)),
        }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Sell(plot) => self.for_sale = Some(plot),
            Move::Bid(seat, bid) => self.seal(seat, bid),
        }
        if self.yet_to_bid().is_empty() {
            self.close_sale();
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.unsold().is_empty().then(|| Outcome::most_points(&self.points()))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        match mv {
            Move::Sell(plot) => {
                require!(self.for_sale.is_none(), "the bids for this plot come first");
                require!(self.unsold().contains(plot), "{plot} is not an unsold plot");
            }
            Move::Bid(seat, bid) => {
                let name = self.seat_name(seat);
                require!(seat.index() < self.player_count(), "{name} is not playing");
                require!(self.for_sale.is_some(), "nothing is for sale yet");
                require!(self.yet_to_bid().contains(seat), "{name} has bid already");
                let sheet = self.sheet(seat);
                let rule = match bid {
                    Bid::Arrow(_) => "no unused number lies that way",
                    Bid::Jump(_) if sheet.has_arrow() => {
                        "you may jump only when no arrow leads to an unused number"
                    }
                    Bid::Jump(_) => "that box has no unused number",
                };
                require!(sheet.target(bid).is_some(), "{rule}");
            }
        }
        Ok(())
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Sell(plot) => format!("sell-{plot}"),
            Move::Bid(seat, bid) => format!("{}-{}", self.seat_name(seat), bid_text(bid)),
        }
    }

    fn move_text_for(&self, mv: Move, viewer: Viewer) -> String {
        match mv {
            Move::Bid(seat, _) if viewer != seat.into() => format!("{}-?", self.seat_name(seat)),
            _ => self.move_text(mv),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::parse_move(text)
    }

    fn position_text(&self) -> String {
        notation::position_text(self)
    }

    fn parse_position(text: &str, options: LandgrabOptions) -> Result<Self, PositionError> {
        notation::parse_position(text, options)
    }

    fn view(&self, viewer: Viewer) -> View {
        let view = View::of(self).grid(view::field(self)).points(self.points());
        let view =
            self.players().map(|seat| view::sheet(self, seat, viewer)).fold(view, View::zone);
        let awaited = capitalize(&Self::INFO.seat_names(self.turn().seats()));
        match self.for_sale {
            Some(plot) => view.status(format!("{awaited} to bid for {plot}.")),
            None if self.outcome().is_none() => {
                view.status(format!("{awaited} to put a plot up for sale."))
            }
            None => view,
        }
    }

    fn describe(&self, mv: Move, viewer: Viewer) -> Description {
        view::describe(self, mv, viewer)
    }

    fn reveals(&self, mv: Move, _: Viewer) -> Option<String> {
        let (Move::Bid(seat, bid), Some(plot)) = (mv, self.for_sale) else { return None };
        let mut sale = self.clone();
        sale.seal(seat, bid);
        sale.yet_to_bid().is_empty().then(|| view::sale_in_words(&sale, plot))
    }

    fn picks(&self, mv: Move) -> Vec<Pick> {
        vec![view::pick(self, mv)]
    }

    fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        for seat in self.players().filter(|&seat| viewer != seat.into()) {
            let sheet = &mut self.sheets[seat];
            if sheet.sealed.is_some() {
                let mut boxes = sheet.bids().map(|(_, space)| space);
                sheet.sealed = boxes.nth(rng.below(sheet.bids().count()));
            }
        }
    }

    fn vocabulary(_: Self::Options) -> Option<Vocabulary> {
        let arrows = notation::ARROWS.map(|(_, way)| sheet::Bid::Arrow(way));
        let bids = arrows.into_iter().chain(sheet::SHEET.spaces().map(sheet::Bid::Jump));
        Some(Vocabulary::new(rules::FIELD.spaces()).and(bids.map(bid_text)).with_fixed_picks())
    }

    #[inline(always)]
    fn observe(&self, seat: Seat, seen: &mut Observation) {
        observation::observe(self, seat, seen);
    }
}
