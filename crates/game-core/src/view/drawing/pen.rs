use crate::{Arrangement, Color, Mark, Place, Seat, SeatInfo, Seats, Shape, Token, Total};
use std::ops::{Add, AddAssign};

pub(super) const LINE_WIDTH: usize = 78;

/// What a piece of a drawn view is, so that a frontend can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// A token or a title, and whose it is.
    Owned(Option<Seat>),
    /// Coordinates, captions and empty spaces.
    Faint,
    /// A token that has [ink of its own](Token::ink).
    Printed(Color),
}

/// Text with its width on screen, which painting hides.
#[derive(Clone, Default)]
pub(super) struct Painted {
    pub(super) text: String,
    pub(super) width: usize,
}

impl Painted {
    pub(super) fn gap(width: usize) -> Self {
        Self { text: " ".repeat(width), width }
    }

    pub(super) fn padded(self, width: usize) -> Self {
        let gap = Self::gap(width.saturating_sub(self.width));
        self + gap
    }
}

impl AddAssign for Painted {
    fn add_assign(&mut self, other: Self) {
        self.text += &other.text;
        self.width += other.width;
    }
}

impl Add for Painted {
    type Output = Self;
    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

/// Writes the small parts of one view.
#[derive(Clone, Copy)]
pub(super) struct Pen<'p> {
    pub(super) paint: &'p dyn Fn(&str, Ink) -> String,
    pub(super) seats: &'p [SeatInfo],
}

impl Pen<'_> {
    pub(super) fn write(self, text: &str, ink: Ink) -> Painted {
        Painted { text: (self.paint)(text, ink), width: text.chars().count() }
    }

    pub(super) fn faint(self, text: &str) -> Painted {
        self.write(text, Ink::Faint)
    }

    fn token(self, token: &Token) -> Painted {
        let text =
            if token.shape == Shape::Die { format!("[{}]", token.label) } else { token.name() };
        self.write(&text, ink_of(token))
    }

    /// A number, after the initial of the seat that it belongs to.
    fn amount(self, amount: i32, owner: Option<Seat>) -> Painted {
        let seat = owner.and_then(|seat| self.seats.get(seat.index()));
        let initial = seat.map(|seat| format!("{:.1}:", seat.name)).unwrap_or_default();
        self.write(&format!("{initial}{amount}"), Ink::Owned(owner))
    }

    pub(super) fn total(self, total: Total) -> Painted {
        if total == Total::default() {
            Painted::default()
        } else {
            self.amount(total.amount, total.owner)
        }
    }

    /// A place's tokens, in about `room` columns if they are a stack.
    pub(super) fn tokens(self, place: &Place, room: usize) -> Painted {
        let count = place.tokens.len();
        let full_width: usize = place.tokens.iter().map(|token| token.name().chars().count()).sum();
        match (place.tokens.last(), place.arrangement) {
            (top, Arrangement::Heap) => {
                self.write(&count.to_string(), top.map_or(Ink::Faint, ink_of))
            }
            (None, _) => self.faint("."),
            (_, Arrangement::Tally) => {
                let strokes = "||||| ".repeat(count / 5) + &"|".repeat(count % 5);
                self.write(strokes.trim_end(), Ink::Owned(place.owner))
            }
            (Some(top), Arrangement::Stack) if full_width > room => {
                self.write(&format!("{}×{count}", top.name()), ink_of(top))
            }
            (_, arrangement) => {
                let gap = usize::from(arrangement == Arrangement::Spread && full_width > count);
                let tokens = place.tokens.iter().map(|token| self.token(token));
                tokens.reduce(|row, token| row + Painted::gap(gap) + token).unwrap_or_default()
            }
        }
    }

    /// All that is on a place: its tokens, its amount and its mark.
    pub(super) fn contents(self, place: &Place, room: usize) -> Painted {
        let contents = match (place.tokens.is_empty(), place.mark, place.amount) {
            (true, Some(Mark::Crossed), _) => self.faint("x"),
            (true, _, Some(amount)) => self.amount(amount, place.owner),
            (false, _, Some(amount)) => {
                self.tokens(place, room) + self.faint(&format!("={amount}"))
            }
            (true, _, None) if place.arrangement == Arrangement::Stack && place.owner.is_some() => {
                let seat = place.owner.and_then(|seat| self.seats.get(seat.index()));
                self.write(
                    &format!("{:.1}", seat.map_or(".", |it| it.name)),
                    Ink::Owned(place.owner),
                )
            }
            (_, _, None) => self.tokens(place, room),
        };
        match place.mark {
            Some(Mark::Circled) => self.faint("(") + contents + self.faint(")"),
            Some(Mark::Crowned) => contents + self.faint("*"),
            _ => contents,
        }
    }

    /// A place after its caption, if it has one.
    pub(super) fn captioned(self, place: &Place) -> Painted {
        let contents = self.contents(place, usize::MAX);
        if place.label.is_empty() {
            contents
        } else {
            self.faint(&format!("{}:", place.label)) + contents
        }
    }

    /// The line of the running score, if there is one.
    pub(super) fn points(self, points: &[i32]) -> Option<Painted> {
        let seats = Seats::first_n(self.seats.len()).iter().zip(self.seats);
        let scores = seats.zip(points).map(|((seat, info), points)| {
            let name = if self.seats.len() > 1 { format!("{} ", info.name) } else { String::new() };
            Painted::gap(2) + self.write(&format!("{name}{points}"), Ink::Owned(Some(seat)))
        });
        scores.reduce(Add::add).map(|scores| self.write("Points", Ink::Owned(None)) + scores)
    }
}

fn ink_of(token: &Token) -> Ink {
    token
        .ink
        .filter(|_| token.shape != Shape::Tile || token.owner.is_none())
        .map_or(Ink::Owned(token.owner), Ink::Printed)
}
