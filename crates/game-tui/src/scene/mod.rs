//! The layout that playing and studying share: seats above, the board beside the story, and the
//! prompt and keys below.

mod prompt;
mod story;

pub(crate) use prompt::{Button, Footer, Prompt};

use crate::binding::Binding;
use crate::board::{Board, Marks};
use crate::canvas::{Canvas, take_bottom, take_left, take_top};
use crate::input::Target;
use crate::text::cells;
use game_core::{Seat, View, capitalize};
use game_session::{State, StoryLine};
use game_table::Table;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

const STORY_WIDTH: std::ops::RangeInclusive<u16> = 22..=60;
const ZONES_WIDTH: u16 = 90;

pub(crate) struct Scene<'s> {
    pub(crate) table: &'s Table,
    pub(crate) state: &'s State,
    pub(crate) story: &'s [StoryLine],
    pub(crate) view: &'s View,
    pub(crate) marks: Marks,
    /// What stands over the story in place of the view's status, such as "Preview".
    pub(crate) banner: Option<String>,
    /// What to call a seat that a person has.
    pub(crate) person: &'static str,
    pub(crate) prompt: Prompt,
    pub(crate) focus: Option<&'s Target>,
    pub(crate) keys: Vec<Binding>,
}

impl Scene<'_> {
    /// `scroll` is the number of the story's last lines that are scrolled out of sight.
    pub(crate) fn draw(self, canvas: &mut Canvas, scroll: &mut usize) {
        self.draw_beside(canvas, |canvas, area, scene| story::draw(canvas, area, scene, scroll));
    }

    /// With something else in the story's place.
    pub(crate) fn draw_beside(
        self,
        canvas: &mut Canvas,
        draw_side: impl FnOnce(&mut Canvas, Rect, &Self),
    ) {
        let mut area = canvas.area().inner(Margin::new(1, 0));
        let header = take_top(&mut area, 1);
        self.draw_header(canvas, header);
        canvas.key_bar(&mut area, &self.keys);

        // The prompt's height does not depend on what it says, so that the board stays put.
        let deals = self.table.game().has_deals();
        let least_prompt = if deals || self.view.grid.is_none() { 4 } else { 3 };
        let height = area.height.saturating_sub(least_prompt);
        let (board, size) = self.fit_board(canvas, Size { height, ..area.as_size() });
        let spare = height - size.height;
        take_top(&mut area, spare.min(1));
        let extra = spare.saturating_sub(1);
        let mut prompt = take_bottom(&mut area, least_prompt + extra.min(2));
        take_top(&mut prompt, u16::from(extra > 0));

        let unused = area.width.saturating_sub(size.width + 3 + STORY_WIDTH.end());
        take_left(&mut area, unused / 2);
        board.draw(canvas, take_left(&mut area, size.width), &self.marks);
        let gutter = if area.width > STORY_WIDTH.start() + 6 { 3 } else { 1 };
        take_left(&mut area, gutter);
        let side = take_left(&mut area, *STORY_WIDTH.end());
        draw_side(canvas, side, &self);
        self.prompt.draw(canvas, prompt, self.focus);
    }

    /// The board, and the room that it keeps. Zones keep all theirs, because they grow and shrink.
    fn fit_board(&self, canvas: &Canvas, body: Size) -> (Board<'_>, Size) {
        let fit = |room| (Board::fit(self.view, canvas.theme, room), room);
        let widest = body.width - STORY_WIDTH.start() - 1;
        if self.view.grid.is_some() {
            let (board, _) = fit(Size::new(widest, body.height));
            let Size { width, height } = board.size();
            (board, Size::new(width.min(widest), height.min(body.height)))
        } else {
            let height = body.height.saturating_sub(1);
            // Talk and promises need a wider story.
            let share =
                body.width / 2 + if self.table.game().has_deals() { 0 } else { body.width / 10 };
            let usual = fit(Size::new(share.min(ZONES_WIDTH), height));
            // A low board gives up its pictures sooner than wrap, so this asks a tall one.
            let wraps = fit(Size { height: u16::MAX, ..usual.1 }).0.is_cramped();
            let is_tight = wraps || usual.0.size().height > height;
            if is_tight { fit(Size::new(widest, height)) } else { usual }
        }
    }

    fn draw_header(&self, canvas: &mut Canvas, area: Rect) {
        let title = Span::styled(self.table.game().info().title, canvas.theme.accent());
        let room = area.width.saturating_sub(cells(title.width()) + 1);
        let mut seats = [2, 1, 0].map(|detail| self.seats(canvas, detail)).into_iter();
        let fitting = seats.find(|seats| cells(seats.width()) <= room);
        canvas.line(area, fitting.unwrap_or_default().right_aligned());
        canvas.line(area, title);
    }

    /// Each seat, with an arrow if it is awaited, up to `detail` words on its player, its points and its time.
    fn seats(&self, canvas: &Canvas, detail: usize) -> Line<'static> {
        let mut line = Line::default();
        for (index, info) in self.view.seats.iter().enumerate() {
            let seat = Seat::new(index);
            let arrow = if self.table.awaited().contains(seat) { " ▶" } else { "  " };
            line.push_span(Span::styled(arrow, canvas.theme.accent()));
            let name = format!(" {} ", capitalize(info.name));
            line.push_span(Span::styled(name, canvas.theme.badge(info.color)));
            let sitter = &self.state.seats[index];
            let player = match sitter.player.as_str() {
                "human" => sitter.person.as_deref().unwrap_or(self.person),
                _ if self.table.untrusted_engines().contains(seat) => "bot",
                player => player,
            };
            let words = player
                .split([':', ','])
                .filter(|word| *word == "model=none" || !word.is_empty() && !word.contains('='))
                .take(detail);
            line.extend(words.map(|word| Span::styled(format!(" {word}"), canvas.theme.faint())));
            let points = self.view.points.get(index).map(|points| format!(" {points}"));
            line.extend(points.map(|points| Span::styled(points, canvas.theme.strong())));
            let time = self.state.clock.as_ref().and_then(|clock| clock.face(seat));
            line.extend(time.map(|time| Span::styled(format!(" [{time}]"), canvas.theme.strong())));
        }
        line
    }
}
