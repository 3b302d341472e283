//! What is pointed out on the board. Each mark has a sign as well as a colour.

use crate::canvas::Canvas;
use crate::input::Target;
use crate::theme::{CURSOR, INK};
use game_core::{Description, Transfer, View};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use std::collections::HashMap;

/// Of two marks on one place, the later in this list wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Left,
    Arrived,
    Captured,
    Chosen,
    Legal,
    /// Where the tokens of a threat and of a better move come from, and where they go.
    ThreatFrom,
    BetterFrom,
    ThreatTo,
    BetterTo,
}

impl Mark {
    fn sign(self) -> char {
        match self {
            Self::Left => '-',
            Self::Arrived => '+',
            Self::Captured => '×',
            Self::Chosen => '✓',
            Self::Legal => '°',
            Self::ThreatFrom => '•',
            Self::BetterFrom => '◇',
            Self::ThreatTo => '!',
            Self::BetterTo => '◆',
        }
    }

    /// On a light space and on a dark one.
    fn shades(self) -> [Color; 2] {
        match self {
            Self::Left => [179, 136],
            Self::Arrived | Self::Chosen => [178, 178],
            Self::Captured => [167, 167],
            Self::Legal => [108, 65],
            Self::ThreatFrom => [217, 217],
            Self::BetterFrom => [122, 122],
            Self::ThreatTo => [203, 203],
            Self::BetterTo => [43, 43],
        }
        .map(Color::Indexed)
    }
}

/// The background of a place that is not marked.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    /// The light one and the dark one.
    pub(super) shades: [Color; 2],
    pub(super) dark: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Marks {
    /// Sorted, so a place that the last move touched can keep that sign while it is lit.
    places: HashMap<String, Vec<Mark>>,
    pub(crate) cursor: Option<String>,
}

impl Marks {
    pub(crate) const ADVICE_KEY: &str =
        "The better move goes from ◇ to ◆, and a danger from • to !";

    /// Marks moves that have not been made.
    pub(crate) fn advise(&mut self, better: &[Transfer], danger: &[Transfer]) {
        for (transfers, [from, to]) in [
            (better, [Mark::BetterFrom, Mark::BetterTo]),
            (danger, [Mark::ThreatFrom, Mark::ThreatTo]),
        ] {
            for transfer in transfers {
                // A token that is captured is where the move strikes.
                let origin = if transfer.to.is_some() { from } else { to };
                transfer.from.iter().for_each(|place| self.add(place, origin));
                transfer.to.iter().for_each(|place| self.add(place, to));
            }
        }
    }

    /// Marks what a move did, in the view after it.
    pub(crate) fn of_move(description: &Description, view: &View) -> Self {
        // Places in a common zone may close up when one goes, so an old id can mean another place.
        let common = view.zones.iter().filter(|zone| zone.owner.is_none());
        let shifting: Vec<&str> = common.flat_map(|zone| &zone.places).map(|at| &*at.id).collect();
        let mut marks = Self::default();
        for transfer in &description.transfers {
            if let Some(from) = transfer.from.as_deref().filter(|from| !shifting.contains(from)) {
                marks.add(from, if transfer.to.is_some() { Mark::Left } else { Mark::Captured });
            }
            if let Some(to) = &transfer.to {
                marks.add(to, Mark::Arrived);
            }
        }
        // To point at a whole deal is to point at nothing.
        let mut spaces = view.grid.iter().flat_map(|grid| grid.rows.iter().flatten().flatten());
        if view.grid.is_some() && spaces.all(|space| marks.has(&space.id)) {
            return Self::default();
        }
        marks
    }

    pub(crate) fn add(&mut self, place: &str, mark: Mark) {
        let marks = self.places.entry(place.to_owned()).or_default();
        marks.push(mark);
        marks.sort();
    }

    /// Whether the place gets any sign.
    pub(super) fn has(&self, place: &str) -> bool {
        self.places.contains_key(place) || self.cursor.as_deref() == Some(place)
    }

    fn on(&self, place: &str) -> &[Mark] {
        self.places.get(place).map_or(&[], Vec::as_slice)
    }

    /// As [`Marks::paint`], but what is drawn there already stays as it is unless the place is marked.
    pub(super) fn paint_over(
        &self,
        canvas: &mut Canvas,
        (place, area): (&str, Rect),
        ground: Ground,
        contents: impl FnOnce(&mut Canvas),
    ) {
        if self.has(place) {
            return self.paint(canvas, (place, area), ground, contents);
        }
        contents(canvas);
        canvas.hits.add(area, Target::Place(place.to_owned()));
    }

    /// Paints a place's background, lets `contents` draw on it, and adds the signs.
    pub(super) fn paint(
        &self,
        canvas: &mut Canvas,
        (place, area): (&str, Rect),
        ground: Ground,
        contents: impl FnOnce(&mut Canvas),
    ) {
        let (marks, is_cursor) = (self.on(place), self.cursor.as_deref() == Some(place));
        let shade =
            marks.last().map_or(ground.shades, |mark| mark.shades())[usize::from(ground.dark)];
        canvas.fill(area, Style::new().fg(INK).bg(if is_cursor { CURSOR } else { shade }));
        contents(canvas);

        let [before, after] = sign_spots(canvas, area);
        if let Some(mark) = marks.last()
            && !sign(canvas, after, mark.sign())
        {
            let lit = *mark == Mark::Legal;
            canvas.fill(area, if lit { Style::new().underlined() } else { Style::new().italic() });
        }
        let is_signed = is_cursor && sign(canvas, before, '▸');
        let shows_shade = |at| canvas.buffer.cell(at).is_some_and(|cell| cell.bg == CURSOR);
        let stands_out = canvas.theme.color && (is_signed || area.positions().any(shows_shade));
        if is_cursor && !stands_out {
            canvas.fill(area, Style::new().reversed());
        }
        if let [.., under, Mark::Legal] = marks {
            sign(canvas, before, under.sign());
        }
        canvas.hits.add(area, Target::Place(place.to_owned()));
    }
}

/// The top corners of a place. Without colour its edges cannot be seen, so signs touch its contents.
fn sign_spots(canvas: &Canvas, area: Rect) -> [(u16, u16); 2] {
    let (left, right) = (area.x, area.right().saturating_sub(1));
    let is_inked = |at: &Position| canvas.buffer.cell(*at).is_some_and(|it| it.symbol() != " ");
    let mut inked = area.positions().filter(is_inked);
    match inked.next().filter(|_| !canvas.theme.color) {
        Some(first) => {
            let last = inked.take_while(|at| at.y == first.y).last().unwrap_or(first);
            [(first.x.saturating_sub(1).max(left), first.y), ((last.x + 1).min(right), first.y)]
        }
        None => [(left, area.y), (right, area.y)],
    }
}

/// Puts a sign in a cell, unless a token is there.
fn sign(canvas: &mut Canvas, at: (u16, u16), sign: char) -> bool {
    let free = canvas.buffer.cell_mut(at).filter(|cell| cell.symbol() == " ");
    free.map(|cell| cell.set_char(sign)).is_some()
}
