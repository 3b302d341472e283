//! The loop that draws a screen and hands it input.

use crate::canvas::Canvas;
use crate::input::{Hits, Input};
use crate::lobby::{Lobby, Setup, own_games};
use crate::play::Play;
use crate::screen::{Flow, Screen};
use crate::study::Study;
use crate::terminal::Terminal;
use crate::theme::Theme;
use crate::{DrawSvg, Error};
use crossterm::event::{self, Event, MouseEventKind};
use game_table::Autosave;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Below this size only a request for more room is drawn.
const SMALLEST: Size = Size::new(60, 18);

pub(crate) fn run(
    mut flow: Flow,
    draw_svg: Option<DrawSvg>,
    engine_time: Duration,
) -> Result<Option<PathBuf>, Error> {
    let mut terminal = Terminal::open()?;
    let mut unfinished = None;
    loop {
        let mut screen: Box<dyn Screen> = match flow {
            Flow::Stay | Flow::Quit => return Ok(unfinished),
            Flow::Lobby => Box::new(Lobby::new(own_games)),
            Flow::Setup(kind) => Box::new(Setup::new(kind)),
            Flow::Play(table, autosave) => {
                Box::new(Play::at(*table, Some(autosave)).with_engine_time(engine_time))
            }
            Flow::Rematch(session) => {
                Box::new(Play::new(*session, Some(Autosave::new())).with_engine_time(engine_time))
            }
            Flow::Study(coach, file) => Box::new(Study::new(*coach, file, draw_svg)),
        };
        flow = show(&mut *screen, &mut terminal)?;
        unfinished = screen.close()?;
    }
}

fn show(screen: &mut dyn Screen, terminal: &mut Terminal) -> Result<Flow, Error> {
    let theme = Theme::from_environment();
    let mut hits = Hits::default();
    loop {
        let wait = Terminal::undisturbed(|| screen.tick(Instant::now(), &hits));
        terminal.draw(|frame| {
            let caret;
            (hits, caret) = paint(screen, frame.buffer_mut(), theme);
            caret.into_iter().for_each(|caret| frame.set_cursor_position(caret));
        })?;
        let Some(input) = next_event(wait)?.and_then(|event| Input::read(event, &hits)) else {
            continue;
        };
        screen.set_time(Instant::now());
        match input {
            Input::Control('c') => return Ok(Flow::Quit),
            Input::Control('l') => terminal.repaint()?,
            Input::Control('z') => terminal.suspend()?,
            input => match Terminal::undisturbed(|| screen.handle(input, &hits)) {
                Flow::Stay => {}
                flow => return Ok(flow),
            },
        }
    }
}

/// The next event, unless `wait` passes first. Of a run of mouse movements only the last counts.
fn next_event(wait: Option<Duration>) -> std::io::Result<Option<Event>> {
    if let Some(wait) = wait
        && !event::poll(wait)?
    {
        return Ok(None);
    }
    loop {
        let event = event::read()?;
        let moved = matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
        if !moved || !event::poll(Duration::ZERO)? {
            return Ok(Some(event));
        }
    }
}

/// Draws the screen, and returns what can be clicked and where the text caret is.
pub(crate) fn paint(
    screen: &mut dyn Screen,
    buffer: &mut Buffer,
    theme: Theme,
) -> (Hits, Option<Position>) {
    let mut canvas = Canvas::new(buffer, theme);
    let area = canvas.area();
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let Size { width, height } = SMALLEST;
        let request = format!("Make the window at least {width}×{height}, or leave with Ctrl-C.");
        canvas.lines(area, crate::text::wrap(&request, area.width, theme.plain()));
    } else {
        screen.draw(&mut canvas);
    }
    canvas.finish()
}
