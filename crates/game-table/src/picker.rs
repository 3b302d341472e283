use game_core::{Description, Menu, MenuItem, Pick, Seat, View};
use game_registry::{AnyGame, AnyMove};

/// A move that a person is building, pick by pick.
#[derive(Clone, Debug)]
pub struct Picker {
    game: AnyGame,
    seat: Seat,
    chosen: Vec<Pick>,
    menu: Menu<AnyMove>,
    completed: Option<AnyMove>,
}

/// What a move would do, shown before it is confirmed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preview {
    /// The move in words and as transfers.
    pub description: Description,
    /// The view after it. `None` in a game with hidden information, where it could reveal something.
    pub after: Option<View>,
}

impl Preview {
    /// What `seat` may know in advance of a move, if it is legal.
    pub fn of(game: &AnyGame, mv: &AnyMove, seat: Seat) -> Option<Self> {
        let description = game.describe(mv, seat.into()).ok()?;
        let mut after = game.clone();
        after.play(mv).ok()?;
        Some(Self {
            description,
            after: (!game.info().hidden_information).then(|| after.view(seat.into())),
        })
    }
}

impl Picker {
    /// Starts a move for `seat`. The menu is empty if it has none.
    pub fn new(game: &AnyGame, seat: Seat) -> Self {
        Self {
            game: game.clone(),
            seat,
            chosen: Vec::new(),
            menu: game.menu(seat, &[]),
            completed: None,
        }
    }

    /// Whose move is being built.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The picks so far.
    pub fn chosen(&self) -> &[Pick] {
        &self.chosen
    }

    /// What can be picked next: nothing once the move is complete.
    pub fn menu(&self) -> &Menu<AnyMove> {
        &self.menu
    }

    /// The move, once the picks make one.
    pub fn completed(&self) -> Option<&AnyMove> {
        self.completed.as_ref()
    }

    /// What the completed move would do.
    pub fn preview(&self) -> Option<Preview> {
        Preview::of(&self.game, self.completed()?, self.seat)
    }

    /// The picks that a typed word can mean: the one with that id, or else all at the place with
    /// that id. Letter case does not matter.
    pub fn matching(&self, word: &str) -> Vec<&Pick> {
        let picks = || self.menu.items.iter().map(|item| &item.pick);
        match picks().find(|pick| pick.id.eq_ignore_ascii_case(word)) {
            Some(pick) => vec![pick],
            None => picks()
                .filter(|pick| pick.place.as_ref().is_some_and(|id| id.eq_ignore_ascii_case(word)))
                .collect(),
        }
    }

    /// Makes the pick with this id. Returns whether the menu had it.
    pub fn pick(&mut self, id: &str) -> bool {
        let Some(MenuItem { pick, completes, .. }) =
            self.menu.items.iter().find(|item| item.pick.id == id).cloned()
        else {
            return false;
        };
        self.chosen.push(pick);
        self.completed = completes;
        self.refresh();
        true
    }

    /// Takes back the last pick. Returns whether there was one.
    pub fn back(&mut self) -> bool {
        self.completed = None;
        let taken_back = self.chosen.pop().is_some();
        self.refresh();
        taken_back
    }

    fn refresh(&mut self) {
        let ids: Vec<&str> = self.chosen.iter().map(|pick| pick.id.as_str()).collect();
        self.menu = if self.completed.is_some() {
            Menu::default()
        } else {
            self.game.menu(self.seat, &ids)
        };
    }
}
