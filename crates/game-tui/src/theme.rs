//! Colours. The board brings its own background, and text uses mid-tones, so one palette suits
//! light and dark terminals. Without colour, [`Canvas`](crate::canvas::Canvas) drops them all.

use game_core::Color as SeatColor;
use ratatui::style::{Color, Style};

pub(crate) const INK: Color = Color::Indexed(16);
pub(crate) const PAPER: Color = Color::Indexed(231);
pub(crate) const CREAM: Color = Color::Indexed(230);
pub(crate) const SHADOW: Color = Color::Indexed(236);
pub(crate) const PENCIL: Color = Color::Indexed(242);
pub(crate) const BEAN: Color = Color::Indexed(52);
pub(crate) const CARD_BACK: Color = Color::Indexed(24);
/// The light and the dark spaces.
pub(crate) const WOOD: [Color; 2] = [Color::Indexed(180), Color::Indexed(137)];
/// The same on a table with no board.
pub(crate) const FELT: [Color; 2] = [Color::Indexed(23); 2];
/// The same on a sheet of paper.
pub(crate) const SHEET: [Color; 2] = [CREAM, Color::Indexed(187)];
pub(crate) const RINGED: Color = Color::Indexed(228);
pub(crate) const CURSOR: Color = Color::Indexed(74);
const ACCENT: Color = Color::Indexed(31);
const GREY: Color = Color::Indexed(244);
const ALARM: Color = Color::Indexed(166);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Theme {
    pub(crate) color: bool,
}

impl Theme {
    /// Colour, unless `NO_COLOR` is set or the terminal is of a kind that lacks 256 of them.
    pub(crate) fn from_environment() -> Self {
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let term = std::env::var("TERM").unwrap_or_default();
        Self { color: !refused && term != "linux" && !term.starts_with("vt") }
    }

    pub(crate) fn plain(self) -> Style {
        Style::new()
    }

    pub(crate) fn strong(self) -> Style {
        Style::new().bold()
    }

    pub(crate) fn faint(self) -> Style {
        Style::new().fg(GREY)
    }

    pub(crate) fn accent(self) -> Style {
        Style::new().fg(ACCENT).bold()
    }

    pub(crate) fn alarm(self) -> Style {
        Style::new().fg(ALARM).bold()
    }

    /// The row or button under the cursor.
    pub(crate) fn selected(self) -> Style {
        if self.color { Style::new().fg(INK).bg(CURSOR) } else { Style::new().reversed() }.bold()
    }

    /// Text on the seat's own colour.
    pub(crate) fn badge(self, seat: SeatColor) -> Style {
        let light = matches!(seat, SeatColor::White | SeatColor::Yellow | SeatColor::Orange);
        Style::new().bg(fill(seat)).fg(if light { INK } else { PAPER }).bold()
    }

    /// Text in the seat's colour, on the terminal's background.
    pub(crate) fn voice(self, seat: SeatColor) -> Style {
        let shade = match seat {
            SeatColor::Red => 167,
            SeatColor::Green => 64,
            SeatColor::Blue => 32,
            SeatColor::Yellow => 136,
            SeatColor::Orange => 166,
            SeatColor::Purple => 134,
            _ => return self.strong(),
        };
        self.strong().fg(Color::Indexed(shade))
    }
}

/// The colour of a seat's tokens.
pub(crate) fn fill(seat: SeatColor) -> Color {
    Color::Indexed(match seat {
        SeatColor::White => 231,
        SeatColor::Black => 16,
        SeatColor::Red => 124,
        SeatColor::Green => 22,
        SeatColor::Blue => 25,
        SeatColor::Yellow => 220,
        SeatColor::Orange => 208,
        SeatColor::Purple => 91,
        _ => 240,
    })
}

/// The light and the dark shade of a place that is a seat's.
pub(crate) fn tint(seat: SeatColor) -> [Color; 2] {
    match seat {
        SeatColor::Red => [217, 174],
        SeatColor::Green => [157, 151],
        SeatColor::Blue => [153, 111],
        SeatColor::Yellow => [229, 186],
        SeatColor::Orange => [216, 215],
        SeatColor::Purple => [183, 140],
        SeatColor::White => [255, 253],
        _ => [250, 247],
    }
    .map(Color::Indexed)
}
