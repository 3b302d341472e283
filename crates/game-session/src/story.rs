//! What has happened, in words, for one viewer.

use crate::notes::Remark;
use crate::session::Session;
use game_core::{Actor, Seat, Seats, Viewer, capitalize};
use game_table::{Action, Event, Line, LineKind, Player};
use serde::Serialize;

/// The lines that a reader has not had yet.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Story {
    /// Whether they are the whole story, and replace those that the reader has.
    pub whole: bool,
    /// The lines, oldest first.
    pub lines: Vec<StoryLine>,
}

/// One line of a [`Story`]. Its words are plain text, free of control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StoryLine {
    /// What it tells of.
    pub kind: StoryKind,
    /// Whose doing it is, unless it is chance's.
    pub seat: Option<Seat>,
    /// The other seat that it concerns: whom an offer is made to, whose offer or request is
    /// answered, or who was promised something.
    pub to: Option<Seat>,
    /// Whole sentences, which name the seat.
    pub words: String,
    /// The same, with the names that people had at the time.
    pub named: String,
    /// A single move's notation, with what the viewer may not know blanked out.
    #[serde(rename = "move")]
    pub move_text: Option<String>,
    /// The number of moves made once it had happened.
    pub moves: usize,
}

/// What a [`StoryLine`] tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StoryKind {
    /// A move, or a run of chance.
    Move,
    /// Table talk.
    Talk,
    /// An offer, an answer, or a promise given or kept.
    Deal,
    /// A broken promise.
    Betrayal,
    /// A resignation, a forfeit or a change of player.
    Seating,
    /// An undo or a redo, a request for one that was refused, or a hint among people.
    Table,
    /// A comment in the record. It is told only at one screen, since it could give a secret away.
    Comment,
}

/// How much of the story a reader has had. The default is none.
#[derive(Clone, Debug, Default)]
pub struct Bookmark(Option<Progress>);

#[derive(Clone, Copy, Debug)]
struct Progress {
    viewer: Viewer,
    rewrites: u64,
    events: usize,
    remarks: usize,
    /// The seats that people played at that point.
    people: Seats,
}

impl Session {
    /// The lines after the `bookmark`, which then moves to the end. After an undo, or for another
    /// [viewer](Self::viewer), they are the whole story.
    pub fn story(&self, viewer: Viewer, bookmark: &mut Bookmark) -> Story {
        let (events, rewrites) = (self.table.events(), self.revision.rewrites);
        let known = bookmark.0.filter(|progress| {
            (progress.viewer, progress.rewrites) == (viewer, rewrites)
                && progress.events <= events.len()
        });
        let start = Progress { viewer, rewrites, events: 0, remarks: 0, people: self.first_people };
        let mut progress = known.unwrap_or(start);

        let (all_remarks, dropped) = (&self.notes.remarks, self.notes.remarks_dropped);
        let mut remarks =
            all_remarks.iter().skip(progress.remarks.saturating_sub(dropped)).peekable();
        let mut lines = Vec::new();
        while let Some(event) = events.get(progress.events) {
            while let Some(remark) = remarks.next_if(|remark| remark.after <= progress.events) {
                lines.push(remark_line(remark, event.ply()));
            }
            let run = events[progress.events..].iter().take_while(|it| it.actor() == Actor::Chance);
            match &events[progress.events..][..run.count().max(1)] {
                [_] => {
                    lines.extend(self.lines_of(event, &progress));
                    progress.people = self.people_after(event, progress.people);
                    progress.events += 1;
                }
                run => {
                    lines.extend(self.lines_of_run(run, &progress));
                    progress.events += run.len();
                }
            }
        }
        lines.extend(remarks.map(|remark| remark_line(remark, self.table.ply())));
        bookmark.0 = Some(Progress { remarks: dropped + all_remarks.len(), ..progress });
        Story { whole: known.is_none(), lines }
    }

    /// One line for all of chance's moves, and then whatever else they brought about.
    fn lines_of_run(&self, run: &[Event], progress: &Progress) -> Vec<StoryLine> {
        let moves = run[0].ply() + run.len();
        let all =
            StoryLine::plain(StoryKind::Move, &Event::words_of_run(run, progress.viewer), moves);
        let others = run.iter().flat_map(|event| self.lines_of(event, progress));
        let others = others.filter(|line| line.kind != StoryKind::Move);
        [all].into_iter().chain(others.map(|line| StoryLine { moves, ..line })).collect()
    }

    fn lines_of(&self, event: &Event, progress: &Progress) -> Vec<StoryLine> {
        let moves = event.ply() + usize::from(event.as_move().is_some());
        let told = |line: &Line| StoryLine {
            kind: match line.kind {
                LineKind::Move => StoryKind::Move,
                LineKind::Talk => StoryKind::Talk,
                LineKind::Deal => StoryKind::Deal,
                LineKind::Betrayal => StoryKind::Betrayal,
                LineKind::TakeBack => StoryKind::Table,
                _ => StoryKind::Seating,
            },
            seat: line.seat,
            to: line.to,
            words: line.words.clone(),
            named: self.with_names(event, line, progress).unwrap_or_else(|| line.words.clone()),
            move_text: (event
                .move_text_for(progress.viewer)
                .filter(|_| line.kind == LineKind::Move))
            .map(str::to_owned),
            moves,
        };
        let comments = |comments: &[String], moves| -> Vec<StoryLine> {
            let told = comments.iter().filter(|_| self.is_at_one_screen());
            told.map(|words| StoryLine::plain(StoryKind::Comment, words, moves)).collect()
        };
        let own = event.lines(progress.viewer).iter().map(told).collect();
        [
            comments(&event.all_comments().before, event.ply()),
            own,
            comments(event.comments(), moves),
        ]
        .concat()
    }

    /// The line with the name of the person who did it in place of their seat's.
    fn with_names(&self, event: &Event, line: &Line, progress: &Progress) -> Option<String> {
        let seat = line.seat?;
        let was_played = progress.people.contains(seat);
        let name = self.named_at(seat, progress.events);
        let seat_info = self.table.game().seats()[seat.index()];
        let renamed = |plain: String, named: String| Some(named + line.words.strip_prefix(&plain)?);
        match event.action() {
            Action::Replace(_, Player::Human)
                if self.notes.name_at(seat, progress.events).is_none() =>
            {
                Some(format!("The seat of {} is open.", seat_info.name))
            }
            Action::Replace(_, Player::Human) => Some(format!("{} takes the seat back.", name?)),
            Action::Undo { .. } => renamed(seat_info.does("take"), name? + " takes"),
            Action::Redo(..) => renamed(seat_info.does("play"), name? + " plays"),
            _ if !was_played => None,
            Action::Replace(_, player) => {
                let player = capitalize(&player.without_temper().in_words());
                Some(format!("{player} takes over from {}.", name?))
            }
            Action::Say(..) => renamed(capitalize(seat_info.name), name?),
            Action::Resign(_) => renamed(seat_info.does("resign"), name? + " resigns"),
            _ => {
                let lead = format!("{} ", capitalize(seat_info.name));
                let person = self.notes.name_at(seat, progress.events)?;
                let owned = format!("{person}'s {} ", seat_info.name);
                renamed(
                    lead,
                    name.map(|name| if seat_info.is_plural() { owned } else { name + " " })?,
                )
            }
        }
    }

    pub(crate) fn people_after(&self, event: &Event, people: Seats) -> Seats {
        match *event.action() {
            Action::Replace(seat, Player::Human) => people.with(seat),
            Action::Replace(seat, _) => people.without(seat),
            Action::Resign(seat) | Action::Forfeit(seat, _) if self.all_seats().len() > 2 => {
                people.without(seat)
            }
            _ => people,
        }
    }
}

impl StoryLine {
    fn plain(kind: StoryKind, words: &str, moves: usize) -> Self {
        let (words, named) = (words.to_owned(), words.to_owned());
        Self { kind, seat: None, to: None, words, named, move_text: None, moves }
    }
}

fn remark_line(remark: &Remark, moves: usize) -> StoryLine {
    let kind = if remark.about_seating { StoryKind::Seating } else { StoryKind::Table };
    let (seat, to) = (Some(Seat::new(remark.seat)), remark.to.map(Seat::new));
    StoryLine { seat, to, ..StoryLine::plain(kind, &remark.words, moves) }
}
