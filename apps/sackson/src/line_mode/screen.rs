use super::console::Console;
use crate::output;
use anyhow::Result;
use game_core::{Viewer, capitalize};
use game_session::{
    Bookmark, Pace, Refusal, Reply, Request, Revision, SCREEN, Session, State, StoryKind,
};
use game_table::{Autosave, Table};
use std::time::{Duration, Instant};

/// How many lines are told again when a game is resumed or the screen is wiped.
const RECAP: usize = 8;

/// A session, its file, and what the people at the keyboard have been shown of it.
pub(super) struct Screen {
    pub(super) session: Session,
    started: Instant,
    pub(super) console: Console,
    pub(super) autosave: Autosave,
    saved: Option<Revision>,
    /// Whom the story is told to. It stays on the screen, so among people that is a spectator.
    reader: Viewer,
    bookmark: Bookmark,
    shows_secrets: bool,
}

impl Screen {
    pub(super) fn new(table: Table, autosave: Autosave, console: Console) -> Self {
        Self {
            reader: table.screen_viewer(),
            session: Session::at_one_screen(table, Pace::Prompted).with_clock_of_record(),
            started: Instant::now(),
            console,
            autosave,
            saved: None,
            bookmark: Bookmark::default(),
            shows_secrets: false,
        }
    }

    pub(super) fn table(&self) -> &Table {
        self.session.table()
    }

    pub(super) fn state(&self) -> State {
        self.session.state(SCREEN)
    }

    pub(super) fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub(super) fn is_overdue(&self) -> bool {
        self.session.deadline().is_some_and(|deadline| deadline <= self.now())
    }

    pub(super) fn handle(&mut self, request: Request) -> Result<Reply, Refusal> {
        self.session.handle(SCREEN, request, self.now())
    }

    /// As [`Screen::handle`], but a refusal is told to the person.
    pub(super) fn ask(&mut self, request: Request) -> Option<Reply> {
        self.handle(request).map_err(|cause| output::note(format_args!("Refused: {cause}."))).ok()
    }

    /// Saves before it tells, so that a move that has been seen is never lost.
    pub(super) fn save_and_tell(&mut self) -> Result<()> {
        self.save();
        self.tell()
    }

    /// After an undo, all that is left of the story has been told.
    pub(super) fn save_silently(&mut self) {
        self.save();
        self.session.story(self.reader, &mut self.bookmark);
    }

    fn save(&mut self) {
        let now = self.session.revision();
        if self.saved.replace(now).is_none_or(|earlier| now.unsaved_since(earlier).is_some())
            && let Some(notice) = self.autosave.save(self.session.table())
        {
            let advice =
                if self.autosave.is_failing() { "; `save FILE` saves elsewhere" } else { "" };
            output::note(format_args!("warning: {notice}{advice}"));
        }
    }

    fn tell(&mut self) -> Result<()> {
        let mut story = self.session.story(self.reader, &mut self.bookmark);
        story.lines.retain(|line| line.kind != StoryKind::Comment);
        let first = if story.whole { story.lines.len().saturating_sub(RECAP) } else { 0 };
        story.lines[first..].iter().try_for_each(|line| {
            let notation = line
                .move_text
                .as_ref()
                .map(|text| output::styled(output::FAINT, format!(" ({text})")));
            let words = output::story_line(line, self.table().game().seats());
            output::print(output::wrap(&(words + &notation.unwrap_or_default()), "  "))
        })
    }

    /// Where people keep secrets from each other, wipes the screen and waits until the next is
    /// alone with it. Returns whether the input goes on.
    pub(super) fn hand_over(&mut self) -> Result<bool> {
        let Some(seat) = self.state().hand_over else { return Ok(true) };
        if std::mem::replace(&mut self.shows_secrets, true) {
            Console::clear()?;
            self.bookmark = Bookmark::default();
            self.tell()?;
        }
        let name = capitalize(self.table().game().seat_name(seat));
        let line =
            self.console.ask(&format!("{name}: press Enter when nobody else is looking. "))?;
        self.handle(Request::Reveal)?;
        Ok(line.map(|line| (!line.is_empty()).then(|| self.console.put_back(line))).is_some())
    }

    /// Says where the game is kept. It is an error to leave with moves that could not be saved.
    pub(super) fn leave(mut self) -> Result<()> {
        self.session.read_clock(self.now());
        self.save();
        self.autosave.finish(self.session.table())?;
        let is_over = self.table().outcome().is_some();
        self.autosave.path().map_or(Ok(()), |path| output::print_whereabouts(path, is_over))
    }
}
