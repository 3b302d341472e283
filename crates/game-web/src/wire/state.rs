//! A table as one person may see it. Everything here comes from views, lines and descriptions that
//! the game made for that viewer; position text, seed and record never enter.

use super::deals::Deals;
use crate::room::Snapshot;
use crate::secret::Key;
use game_core::{Description, Pick, Seat, View, Viewer};
use game_table::{LineKind, Picker, Table};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub(crate) struct State<'a> {
    table: &'a str,
    game: &'static str,
    options: BTreeMap<&'static str, String>,
    ply: usize,
    phase: &'static str,
    seats: Vec<SeatState<'a>>,
    you: You,
    spectators: usize,
    view: View,
    last_move: Option<Description>,
    menu: Option<Menu>,
    story: Story<'a>,
    deals: Option<Deals>,
    outcome: Option<Outcome>,
    record: bool,
    uploaded: bool,
    rematch: Option<&'a str>,
}

#[derive(Serialize)]
struct SeatState<'a> {
    player: String,
    person: Option<&'a str>,
    present: bool,
    awaited: bool,
}

#[derive(Serialize)]
struct You {
    seat: Option<Seat>,
    host: bool,
}

#[derive(Serialize)]
struct Outcome {
    winners: Vec<Seat>,
    reason: &'static str,
    words: String,
}

#[derive(Serialize)]
struct Story<'a> {
    /// Whether these lines are the whole story, or follow those already sent.
    whole: bool,
    lines: Vec<StoryLine<'a>>,
}

#[derive(Serialize)]
struct StoryLine<'a> {
    kind: &'static str,
    seat: Option<Seat>,
    words: &'a str,
    #[serde(rename = "move")]
    move_text: Option<&'a str>,
}

/// How much of the story a connection has had, and as whom.
#[derive(Default)]
pub(crate) struct Told(Option<(Viewer, usize)>);

#[derive(Serialize)]
struct Menu {
    question: String,
    picks: Vec<MenuPick>,
}

#[derive(Serialize)]
struct MenuPick {
    #[serde(flatten)]
    pick: Pick,
    completes: bool,
}

/// A move in the making: the next picks, or the preview once it is complete.
#[derive(Serialize)]
pub(crate) struct Picking {
    menu: Option<Menu>,
    preview: Option<Preview>,
}

#[derive(Serialize)]
struct Preview {
    #[serde(flatten)]
    description: Description,
    after: Option<View>,
}

impl<'a> State<'a> {
    /// `key` is `None` for a spectator without a token.
    pub(crate) fn of(
        id: &'a str,
        snapshot: &'a Snapshot,
        key: Option<Key>,
        told: &mut Told,
    ) -> Self {
        let sitting = &*snapshot.sitting;
        let (table, game) = (&sitting.table, sitting.table.game());
        let viewer = key.map_or(Viewer::Spectator, |key| sitting.viewer(key));
        let player = key.and_then(|key| sitting.playing_seat(key).ok());
        Self {
            table: id,
            game: game.info().name,
            options: table.changed_options().into_iter().collect(),
            ply: table.ply(),
            phase: match (sitting.is_over(), sitting.is_waiting()) {
                (true, _) => "over",
                (_, true) => "waiting",
                _ => "playing",
            },
            seats: (0..game.seats().len())
                .map(|at| SeatState::of(snapshot, Seat::new(at)))
                .collect(),
            you: You {
                seat: key.and_then(|key| sitting.seat_of(key)),
                host: key == Some(sitting.host),
            },
            spectators: snapshot.spectators(),
            view: table.view(viewer),
            last_move: table.last_move(viewer),
            menu: player.and_then(|seat| Menu::of(&Picker::new(game, seat))),
            story: told.rest(table, viewer),
            deals: game.has_deals().then(|| Deals::of(table, player)),
            outcome: table.outcome().map(|outcome| Outcome {
                winners: outcome.winners().iter().collect(),
                reason: outcome.reason().code,
                words: outcome.sentence(game.info()),
            }),
            record: sitting.offers_record(),
            uploaded: sitting.uploaded,
            rematch: sitting.rematch.as_deref(),
        }
    }
}

impl<'a> SeatState<'a> {
    fn of(snapshot: &'a Snapshot, seat: Seat) -> Self {
        let sitting = &snapshot.sitting;
        let person = sitting.person(seat);
        Self {
            player: sitting.table.players()[seat.index()].to_string(),
            person: person.map(|person| person.name.as_str()),
            present: person.is_some_and(|person| snapshot.is_present(person.key)),
            awaited: !sitting.is_waiting() && sitting.table.awaited().contains(seat),
        }
    }
}

impl Told {
    /// The lines that `viewer` has not had yet, which then count as told.
    fn rest<'a>(&mut self, table: &'a Table, viewer: Viewer) -> Story<'a> {
        let earlier = self.0.replace((viewer, table.events().len()));
        let known = earlier.filter(|(was, _)| *was == viewer).map(|(_, count)| count);
        let lines = table.events().iter().skip(known.unwrap_or(0)).flat_map(|event| {
            event.lines(viewer).iter().map(move |line| StoryLine {
                kind: kind_name(line.kind),
                seat: line.seat,
                words: &line.words,
                move_text: event.move_text_for(viewer).filter(|_| line.kind == LineKind::Move),
            })
        });
        Story { whole: known.is_none(), lines: lines.collect() }
    }
}

fn kind_name(kind: LineKind) -> &'static str {
    match kind {
        LineKind::Move => "move",
        LineKind::Talk => "talk",
        LineKind::Deal => "deal",
        LineKind::Betrayal => "betrayal",
        LineKind::Seating => "seating",
        _ => "other",
    }
}

impl Menu {
    fn of(picker: &Picker) -> Option<Self> {
        let menu = picker.menu();
        let each = menu.items.iter();
        let picks = each
            .map(|item| MenuPick { pick: item.pick.clone(), completes: item.completes.is_some() });
        (!menu.items.is_empty())
            .then(|| Self { question: menu.question.clone(), picks: picks.collect() })
    }
}

impl Picking {
    pub(crate) fn of(picker: &Picker) -> Self {
        let preview = picker.preview();
        Self {
            menu: Menu::of(picker),
            preview: preview
                .map(|seen| Preview { description: seen.description, after: seen.after }),
        }
    }
}
