//! The game under test. The laws see it without its type, so that they are compiled once.

use game_core::{Game, GameExt, Hints, MoveError, Rng, Seat, SeatInfo, Seats, Terms, Turn, Viewer};
use game_registry::{AnyGame, AnyMove, Erased, GameKind, MoveId, MoveIds, Slot, Workspace};
use std::ops::Deref;

/// A game, and the few things that only its type can tell.
#[derive(Clone, Copy)]
pub(crate) struct Subject {
    pub(crate) kind: &'static GameKind,
    /// Whether `moves` leaves what its buffer holds, and then lists the same moves as before.
    pub(crate) appends: fn(&AnyGame) -> bool,
    /// The names and weights of the evaluation's features.
    pub(crate) features: fn(&AnyGame, Seat) -> Vec<(&'static str, i32)>,
    pub(crate) terms: fn(&AnyGame, Seat, Seat) -> Vec<Terms>,
}

impl Subject {
    pub(crate) fn of<G: Game>() -> Self {
        fn typed<G: Game>(game: &AnyGame) -> &G {
            game.downcast().expect("the laws are given positions of one game")
        }
        Self {
            kind: const { &GameKind::of::<G>() },
            appends: |game| {
                let listed = typed::<G>(game).legal_moves();
                let mut again = Vec::from_iter(listed.first().copied());
                typed::<G>(game).append_legal_moves(&mut again);
                again.get(listed.len().min(1)..) == Some(&listed)
            },
            features: |game, seat| {
                let mut features = Vec::new();
                G::hints()
                    .features(typed(game), seat, |name, weight, _| features.push((name, weight)));
                features
            },
            terms: |game, from, to| {
                G::deals().map_or(Vec::new(), |it| it.terms(typed(game), from, to))
            },
        }
    }
}

/// A position whose methods are the game's own, with none of the checks that could hide a fault.
#[derive(Clone)]
pub(crate) struct Position(pub(crate) AnyGame);

impl Deref for Position {
    type Target = dyn Erased;

    fn deref(&self) -> &Self::Target {
        self.0.erased()
    }
}

impl Position {
    pub(crate) fn after(&self, mv: &AnyMove) -> Self {
        let mut next = self.clone();
        next.0.erased_mut().apply(mv);
        next
    }

    pub(crate) fn resampled(&self, viewer: Viewer, seed: u64) -> Self {
        let mut guess = self.clone();
        guess.0.resample(viewer, &mut Rng::new(seed));
        guess
    }

    /// Another position under the same options.
    pub(crate) fn parsed(&self, text: &str) -> Result<Self, String> {
        self.parse_position(text).map(Self).map_err(|error| error.to_string())
    }

    pub(crate) fn has_secrets(&self) -> bool {
        self.info().hidden_information
    }

    pub(crate) fn is_up_to_chance(&self) -> bool {
        self.waiting_for() == Some(Turn::Chance)
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seats::first_n(self.seat_count()).iter()
    }

    pub(crate) fn seat_infos(&self) -> &'static [SeatInfo] {
        self.0.seats()
    }

    pub(crate) fn viewers(&self) -> impl Iterator<Item = Viewer> + use<> {
        self.seats().map(Viewer::Seat).chain([Viewer::Spectator])
    }

    pub(crate) fn legal_moves(&self) -> Vec<AnyMove> {
        self.0.legal_moves()
    }

    pub(crate) fn legal_moves_of(&self, seat: Seat) -> Vec<AnyMove> {
        self.0.legal_moves_of(seat)
    }

    pub(crate) fn check_move(&self, mv: &AnyMove) -> Result<(), MoveError> {
        self.0.check(mv)
    }

    pub(crate) fn read_move(&self, text: &str) -> Result<AnyMove, MoveError> {
        self.0.read_move(text)
    }

    /// The move that a hint gives.
    pub(crate) fn hinted(
        &self,
        ask: impl FnOnce(&mut dyn Workspace, Slot) -> Option<MoveId>,
    ) -> Option<AnyMove> {
        let mut workspace = self.workspace();
        // This leaves moves in the buffer that hints are lent, which they must not mind.
        workspace.legal_moves(Slot::ROOT, None);
        ask(&mut *workspace, Slot::ROOT).map(|mv| workspace.any_move(mv))
    }

    /// The moves of a listing.
    pub(crate) fn listed(
        &self,
        list: impl FnOnce(&mut dyn Workspace, Slot) -> MoveIds,
    ) -> Vec<AnyMove> {
        let mut workspace = self.workspace();
        list(&mut *workspace, Slot::ROOT).iter().map(|mv| workspace.any_move(mv)).collect()
    }
}
