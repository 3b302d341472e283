use crate::annotations::Annotations;
use crate::{Action, Comments};
use game_core::{Actor, Description, Pledge, Seat, Standing, Viewer, capitalize};
use game_registry::{AnyGame, AnyMove};
use std::sync::Arc;

const HINDSIGHT: &str =
    " Something had come to light, so the game counts as played with take-backs.";

/// An [`Action`] that was done at a table, with its wording. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Event(Arc<Details>);

#[derive(Clone, Debug)]
struct Details {
    action: Action,
    actor: Actor,
    ply: usize,
    /// The move as the record has it, which may reveal what is hidden.
    notation: Option<String>,
    /// The spectator's account, then each seat's if the game hides something.
    accounts: Vec<Account>,
    annotations: Annotations,
}

#[derive(Clone, Debug)]
struct Account {
    notation: Option<String>,
    /// The sentence that tells a move of chance together with its like.
    summary: Option<String>,
    lines: Vec<Line>,
}

/// One line of a table's story. Its words are free of control characters, but are not HTML.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// What it tells of.
    pub kind: LineKind,
    /// Whose doing it is, unless it is chance's.
    pub seat: Option<Seat>,
    /// The other party to a deal: whom an offer is made to, whose offer is answered, or who was
    /// promised something.
    pub to: Option<Seat>,
    /// Whole sentences, which name the seat.
    pub words: String,
}

/// What a [`Line`] tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineKind {
    /// A move.
    Move,
    /// Table talk.
    Talk,
    /// An offer, an answer, or a promise given or kept.
    Deal,
    /// A broken promise.
    Betrayal,
    /// A resignation, a forfeit or a change of player.
    Seating,
    /// An undo or a redo.
    TakeBack,
}

impl Event {
    /// Words an action that was done in `before`, and that made or settled `pledges`.
    pub(crate) fn new(
        before: &AnyGame,
        ply: usize,
        actor: Actor,
        action: Action,
        pledges: &[Pledge],
    ) -> Self {
        let private_accounts =
            if before.info().hidden_information { before.seats().len() } else { 0 };
        let viewers = [Viewer::Spectator]
            .into_iter()
            .chain((0..private_accounts).map(|seat| Seat::new(seat).into()));
        let mv = if let Action::Move(mv) = &action { Some(mv) } else { None };
        let account = |viewer| {
            // The move has been checked, and its transfers, which may be slow to derive, are not needed.
            let seen =
                mv.map(|mv| revealing(before, mv, viewer, before.erased().describe(mv, viewer)));
            let summary = seen.as_ref().and_then(|seen| seen.summary.clone());
            let (kind, words) = tell(before, &action, seen);
            let mut lines =
                vec![Line { kind, seat: actor.seat(), to: other_party(&action), words }];
            lines.extend(pledges.iter().filter_map(|pledge| tell_pledge(before, pledge)));
            let notation = mv.and_then(|mv| before.move_text_for(mv, viewer).ok());
            Account { notation, summary, lines }
        };
        let accounts = viewers.map(account).collect();
        let notation = mv.and_then(|mv| before.move_text(mv).ok());
        let annotations = Annotations::default();
        Self(Arc::new(Details { action, actor, ply, notation, accounts, annotations }))
    }

    /// What was done.
    pub fn action(&self) -> &Action {
        &self.0.action
    }

    /// The move, if this is one.
    pub fn as_move(&self) -> Option<&AnyMove> {
        if let Action::Move(mv) = self.action() { Some(mv) } else { None }
    }

    /// Who did it.
    pub fn actor(&self) -> Actor {
        self.0.actor
    }

    /// The number of moves made before it.
    pub fn ply(&self) -> usize {
        self.0.ply
    }

    /// If this is a move, its text as the record has it, hidden parts included.
    pub fn move_text(&self) -> Option<&str> {
        self.0.notation.as_deref()
    }

    /// If this is a move, its text with what `viewer` may not know blanked out.
    pub fn move_text_for(&self, viewer: Viewer) -> Option<&str> {
        self.account(viewer).notation.as_deref()
    }

    /// What `viewer` is told: a line for the action, then one for each promise made, kept or broken.
    pub fn lines(&self, viewer: Viewer) -> &[Line] {
        &self.account(viewer).lines
    }

    /// Chance's moves in a row, in the few words in which `viewer` is told of them as one step.
    pub fn words_of_run(run: &[Self], viewer: Viewer) -> String {
        let described = |event: &Self| {
            let Account { lines, summary, .. } = event.account(viewer);
            summary.iter().fold(Description::new(&lines[0].words), Description::part_of)
        };
        Description::of_run(&run.iter().map(described).collect::<Vec<_>>()).words
    }

    /// The comments that follow it in the record that it was read from.
    pub fn comments(&self) -> &[String] {
        &self.all_comments().after
    }

    /// The same, with those that lead up to it.
    pub fn all_comments(&self) -> &Comments {
        &self.0.annotations.comments
    }

    /// Other lines of play that could have come in place of this move. Each is a list of moves.
    pub fn variations(&self) -> &[Vec<Self>] {
        &self.0.annotations.variations
    }

    pub(crate) fn is_annotated(&self) -> bool {
        !(self.all_comments().is_empty() && self.variations().is_empty())
    }

    /// Each variation must begin in the position that the event was done in.
    pub(crate) fn annotated(&self, annotations: Annotations) -> Self {
        let mut event = self.clone();
        if self.is_annotated()
            || !(annotations.comments.is_empty() && annotations.variations.is_empty())
        {
            *event.annotations_mut() = annotations;
        }
        event
    }

    pub(crate) fn bare(&self) -> Self {
        self.annotated(Annotations::default())
    }

    pub(crate) fn annotations_mut(&mut self) -> &mut Annotations {
        &mut Arc::make_mut(&mut self.0).annotations
    }

    fn account(&self, viewer: Viewer) -> &Account {
        let own = if let Viewer::Seat(seat) = viewer {
            self.0.accounts.get(seat.index() + 1)
        } else {
            None
        };
        own.unwrap_or(&self.0.accounts[0])
    }
}

/// What `viewer` knows of a move once it is made: its description, and what it brought to light.
pub(crate) fn witnessed(before: &AnyGame, mv: &AnyMove, viewer: Viewer) -> Option<Description> {
    Some(revealing(before, mv, viewer, before.describe(mv, viewer).ok()?))
}

fn revealing(before: &AnyGame, mv: &AnyMove, viewer: Viewer, mut seen: Description) -> Description {
    if let Ok(Some(revealed)) = before.reveals(mv, viewer) {
        seen.words = format!("{} {revealed}", seen.words);
    }
    seen
}

fn tell(game: &AnyGame, action: &Action, seen: Option<Description>) -> (LineKind, String) {
    let does = |seat: Seat, verb| game.seats()[seat.index()].does(verb);
    let name = |seat| game.seat_name(seat);
    let succession = if game.seats().len() > 2 { " A bot takes the seat." } else { "" };
    match action {
        Action::Move(_) => (LineKind::Move, seen.map(|seen| seen.words).unwrap_or_default()),
        Action::Say(seat, words) => {
            (LineKind::Talk, format!("{}: “{words}”", capitalize(name(*seat))))
        }
        Action::Offer(offer) => {
            let words = game.offer_words(*offer);
            (
                LineKind::Deal,
                format!("{} {} a deal: “{words}”", does(offer.from, "offer"), name(offer.to)),
            )
        }
        Action::Accept(offer) => (
            LineKind::Deal,
            format!("{} the offer from {}.", does(offer.to, "accept"), name(offer.from)),
        ),
        Action::Decline(offer) => (
            LineKind::Deal,
            format!("{} the offer from {}.", does(offer.to, "decline"), name(offer.from)),
        ),
        Action::Resign(seat) => {
            (LineKind::Seating, format!("{}.{succession}", does(*seat, "resign")))
        }
        Action::Forfeit(seat, cause) => {
            (LineKind::Seating, format!("{}: {cause}.{succession}", does(*seat, "forfeit")))
        }
        Action::Replace(seat, player) => (
            LineKind::Seating,
            format!("The seat of {} goes to {}.", name(*seat), player.without_temper().in_words()),
        ),
        Action::Undo { seat, extent, hindsight } => {
            let mark = if *hindsight { HINDSIGHT } else { "" };
            (LineKind::TakeBack, format!("{} back {extent}.{mark}", does(*seat, "take")))
        }
        Action::Redo(seat, extent) => {
            (LineKind::TakeBack, format!("{} {extent} again.", does(*seat, "play")))
        }
    }
}

fn other_party(action: &Action) -> Option<Seat> {
    match action {
        Action::Offer(offer) => Some(offer.to),
        Action::Accept(offer) | Action::Decline(offer) => Some(offer.from),
        _ => None,
    }
}

/// A release is not announced: it follows from a defeat or a betrayal, and there can be many at once.
fn tell_pledge(game: &AnyGame, pledge: &Pledge) -> Option<Line> {
    let promise = pledge.promise;
    let does = |verb| game.seats()[promise.by.index()].does(verb);
    let what = game.promise_words(promise);
    let (kind, words) = match pledge.standing {
        Standing::Open => (LineKind::Deal, format!("{} {what}.", does("promise"))),
        Standing::Kept => (LineKind::Deal, format!("{} the promise {what}.", does("keep"))),
        Standing::Broken => {
            (LineKind::Betrayal, format!("Betrayal! {} the promise {what}.", does("break")))
        }
        _ => return None,
    };
    Some(Line { kind, seat: Some(promise.by), to: Some(promise.to), words })
}
