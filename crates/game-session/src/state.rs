//! A table as one person may see it. Everything here comes from views and descriptions that the
//! game made for that viewer; position text, seed and record never enter.

use crate::clock::ClockState;
use crate::deals::DealsState;
use crate::judge::ThreatSearch;
use crate::picking::Menu;
use crate::preferences::Preferences;
use crate::rematch::RematchOffer;
use crate::session::Session;
use crate::take_back::TakeBack;
use game_core::{Description, OptionKind, OptionSpec, Seat, Seats, View, Viewer};
use game_table::Picker;
use serde::Serialize;
use std::collections::BTreeMap;

/// All that a frontend shows one person, apart from the [story](Session::story).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct State {
    /// The game's name.
    pub game: &'static str,
    /// The options that differ from the defaults.
    pub options: BTreeMap<&'static str, String>,
    /// The same, explained.
    pub options_in_force: Vec<OptionInForce>,
    /// What requests name this position by. It is the number of moves until one is taken back, and
    /// never repeats.
    pub ply: usize,
    /// The number of moves on the table, chance's included.
    pub moves: usize,
    /// Whether play has begun or ended.
    pub phase: Phase,
    /// The seats in play.
    pub seats: Vec<SeatState>,
    /// The person's own part.
    pub you: You,
    /// At one screen: the seat whose person must now be left alone with it, and then send
    /// [`Request::Reveal`](crate::Request::Reveal). Until then the view is a spectator's.
    pub hand_over: Option<Seat>,
    /// Whether the person can have a hint.
    pub can_hint: bool,
    /// Whether they can ask what the other side threatens.
    pub can_see_threats: bool,
    /// Their preferences, as they are in force.
    pub preferences: Preferences,
    /// The number of connections with no seat, the host's aside.
    pub spectators: usize,
    /// What the person sees.
    pub view: View,
    /// What they saw of a seat's last move, and of all that chance did after it.
    pub last_move: Option<Description>,
    /// The first picks of their move, if they have one. Unless they are awaited, it is out of turn.
    pub menu: Option<Menu>,
    /// `None` in a game without deals.
    pub deals: Option<DealsState>,
    /// Undo and redo.
    pub take_back: TakeBack,
    /// How the game ended.
    pub outcome: Option<Ending>,
    /// Whether there is a [public record](Session::public_record).
    pub record: bool,
    /// Whether there is a [record to review](Session::record_to_review).
    pub can_review: bool,
    /// Whether the table began as a record that someone sent.
    pub uploaded: bool,
    /// The id of the next table, once it is [announced](Session::announce_rematch).
    pub rematch: Option<String>,
    /// The offer of that rematch, until all have accepted it.
    pub rematch_offer: Option<RematchOffer>,
    /// The clock, if the table has one. [`ClockState::at`] gives the time that is left now.
    pub clock: Option<ClockState>,
    /// Whether the other player is elsewhere, and the moves go to and fro as links.
    pub by_link: bool,
    /// After a person has beaten a bot, the level that [`Request::NextLevel`](crate::Request::NextLevel) brings.
    pub next_level: Option<u8>,
}

/// Whether play has begun or ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    /// A seat is open, or someone has yet to come to a rematch.
    Waiting,
    /// The game is under way.
    Playing,
    /// It has ended.
    Over,
}

/// A seat and who has it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SeatState {
    /// Its player, as the launcher writes one. Until the end, only whoever seated a bot gets its temper.
    pub player: String,
    /// Its player in plain words: "Ada", "a medium bot" or "an open seat".
    pub label: String,
    /// The name of its person, who keeps the seat while a bot plays it.
    pub person: Option<String>,
    /// Whether that person is connected.
    pub present: bool,
    /// Whether the game waits for it.
    pub awaited: bool,
    /// Whether it is out of a game that others play on.
    pub out: bool,
    /// Whether the reader may hand it over, now or once its person has been away long enough.
    pub can_assign: bool,
}

/// The reader's own part in a [`State`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct You {
    /// Their seat, or at one screen the seat that has the keyboard.
    pub seat: Option<Seat>,
    /// Whether they made the table.
    pub host: bool,
}

/// How a game ended.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Ending {
    /// Nobody in a draw, or in a solitaire that is lost.
    pub winners: Vec<Seat>,
    /// The reason's code.
    pub reason: &'static str,
    /// A sentence.
    pub words: String,
    /// The same with people's names.
    pub named: String,
    /// Whether an undo went back past something that had come to light. Both sentences say so.
    pub with_take_backs: bool,
    /// Each seat's points, in a game that has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub points: Option<Vec<i32>>,
}

/// An option that differs from its default.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct OptionInForce {
    /// Its name.
    pub name: &'static str,
    /// Its value.
    pub value: String,
    /// What that means, in sentences.
    pub words: String,
}

impl Session {
    /// What the person is shown. Anyone whom the session does not [know](Self::knows) is a spectator.
    pub fn state(&self, person: &str) -> State {
        self.state_of(person, self.viewer(person))
    }

    /// What `viewer` sees, with nothing to do: for a replay, in which any seat may be looked at.
    pub fn state_seen_by(&self, viewer: Viewer) -> State {
        self.state_of("", viewer)
    }

    fn state_of(&self, person: &str, viewer: Viewer) -> State {
        let (table, game) = (&self.table, self.table.game());
        let (player, view) = (self.playing_seat(person).ok(), table.view(viewer));
        let assignable = self.assignable_seats(person);
        let options: BTreeMap<_, _> = table.changed_options().into_iter().collect();
        State {
            game: game.info().name,
            options_in_force: explained(game.info().name, &options),
            options,
            ply: self.ply(),
            moves: table.ply(),
            phase: self.phase(),
            seats: self
                .all_seats()
                .iter()
                .map(|it| self.seat_state(person, it, &view, assignable))
                .collect(),
            you: You { seat: self.seat_of(person), host: person == self.notes.host },
            hand_over: self.hand_over().filter(|_| self.knows(person)),
            can_hint: player.is_some_and(|seat| table.awaited().contains(seat)),
            can_see_threats: player.is_some_and(|seat| ThreatSearch::new(game, seat).is_some()),
            preferences: self.preferences_of(person),
            spectators: self.spectators(),
            view,
            last_move: table.last_step(viewer),
            menu: player.and_then(|seat| Menu::of(&Picker::new(game, seat), None)),
            deals: game.has_deals().then(|| self.deals_for(person)),
            take_back: self.take_back_for(person),
            outcome: table.outcome().map(|outcome| Ending {
                winners: outcome.winners().iter().collect(),
                reason: outcome.reason().code,
                words: table.marked_result(outcome.sentence(game.info())),
                named: table.marked_result(self.named_outcome(outcome)),
                with_take_backs: table.is_played_with_take_backs(),
                points: outcome.points().map(<[i32]>::to_vec),
            }),
            record: self.offers_record(),
            can_review: self.offers_record() && !self.is_going_among_people(),
            uploaded: self.notes.uploaded,
            rematch: self.notes.rematch.clone(),
            rematch_offer: self.rematch_offer(),
            clock: self.clock_state(),
            by_link: self.notes.by_link,
            next_level: self.next_level().filter(|_| self.notes.rematch.is_none()),
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        match (self.is_over(), self.is_waiting()) {
            (true, _) => Phase::Over,
            (_, true) => Phase::Waiting,
            _ => Phase::Playing,
        }
    }

    fn seat_state(&self, reader: &str, seat: Seat, view: &View, assignable: Seats) -> SeatState {
        let (person, player) = (self.notes.person(seat), self.player_known_to(reader, seat));
        SeatState {
            player: player.to_string(),
            label: self.label(seat, &player),
            person: person.map(|person| person.name.clone()).filter(|name| !name.is_empty()),
            present: person.is_some_and(|person| self.is_present(&person.id)),
            awaited: !self.is_waiting() && self.table.awaited().contains(seat),
            out: view.out.contains(&seat),
            can_assign: assignable.contains(seat),
        }
    }
}

pub(crate) fn explained(
    game: &str,
    options: &BTreeMap<&'static str, String>,
) -> Vec<OptionInForce> {
    let kind = game_registry::find(game).ok().filter(|_| !options.is_empty());
    let in_force = |spec: OptionSpec| {
        let (name, value) = (spec.name, options.get(spec.name)?.clone());
        let meaning = match &spec.kind {
            OptionKind::Choice(choices) => choices.iter().find(|choice| choice.value == value),
            _ => None,
        };
        let about = spec.about.trim_end_matches('.');
        let words = match meaning {
            Some(choice) => format!("{about}: {value}. {}", choice.about).trim_end().to_owned(),
            None => format!("{about}: {value}, where {} is usual.", spec.default),
        };
        Some(OptionInForce { name, value, words })
    };
    kind.into_iter().flat_map(|kind| kind.options()).filter_map(in_force).collect()
}
