//! The Domino Bead Game, by Sid Sackson: dominoes whose rows and columns repeat cycles. `RULES.md`
//! has the rules.

mod domino;
mod info;
mod layout;
mod rules;
mod strategy;
mod view;

pub use domino::{Domino, Lay};
pub use rules::{DominoBeadGame, DominoBeadOptions, Move};

use game_core::*;
use info::SEATS;
use layout::Layout;

game_registry::register_game!(DominoBeadGame, "domino-bead-game");
position_fields!(DominoBeadGame: layout, hands, scores, shown, passes, mover);

impl Game for DominoBeadGame {
    type Move = Move;
    type Options = DominoBeadOptions;
    const INFO: Info = info::INFO;

    fn start(options: DominoBeadOptions) -> Self {
        let (layout, hands) = (Layout::default(), Default::default());
        Self {
            layout,
            hands,
            scores: [0; 4],
            shown: Seats::NONE,
            passes: 0,
            mover: Seat::FIRST,
            options,
        }
    }

    fn options(&self) -> DominoBeadOptions {
        self.options
    }

    fn seat_count(&self) -> usize {
        self.options.players.into()
    }

    fn turn(&self) -> Turn {
        if self.is_dealt() { self.mover.into() } else { Turn::Chance }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        let before = moves.len();
        match actor {
            Actor::Chance => self.draws(moves),
            Actor::Seat(_) => self.each_lay(|lay, _| moves.push(Move::Lay(lay))),
        }
        moves.extend((moves.len() == before).then_some(Move::Pass));
    }

    fn weight(&self, mv: Move) -> u32 {
        match mv {
            Move::Start(domino) if domino.is_double() => 2 * self.undealt(domino),
            Move::Start(domino) | Move::Deal(domino) => self.undealt(domino),
            Move::Lay(_) | Move::Pass => 1,
        }
    }

    fn apply(&mut self, mv: Move) {
        self.make(mv);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome::most_points(&self.final_scores()))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        match mv {
            Move::Lay(lay) if self.is_dealt() => {
                require!(
                    self.hands[self.mover].contains(&lay.domino.sorted()),
                    "you do not hold {}",
                    lay.domino.sorted()
                );
                self.layout.check(lay, self.shortest_run())
            }
            _ if self.legal_moves().contains(&mv) => Ok(()),
            Move::Pass if self.is_dealt() => {
                Err(MoveError::illegal("you may pass only when you can lay no domino"))
            }
            _ if self.is_dealt() => Err(MoveError::illegal("the dominoes have been dealt")),
            _ => Err(MoveError::illegal("chance cannot give that here")),
        }
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Start(domino) => format!("start-{domino}"),
            Move::Deal(domino) => format!("deal-{domino}"),
            Move::Lay(lay) => lay.to_string(),
            Move::Pass => "pass".into(),
        }
    }

    fn move_text_for(&self, mv: Move, viewer: Viewer) -> String {
        match mv {
            Move::Deal(_) if viewer != self.receiver().into() => "deal-?".into(),
            _ => self.move_text(mv),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let text = text.to_ascii_lowercase();
        match text.split_once('-') {
            Some(("start", domino)) => Domino::parse(domino).map(Move::Start),
            Some(("deal", domino)) => Domino::parse(domino).map(Move::Deal),
            _ if text == "pass" => Ok(Move::Pass),
            _ => Lay::parse(&text).map(Move::Lay),
        }
    }

    fn position_text(&self) -> String {
        self.fields_text()
    }

    fn parse_position(text: &str, options: DominoBeadOptions) -> Result<Self, PositionError> {
        let mut game = Self::from_fields(text, options)?;
        game.hands.iter_mut().for_each(|hand| hand.sort());
        let (count, players) = (game.seat_count(), game.players());
        require!(
            game.hands.iter().flatten().all(|it| it.sorted() == *it),
            "in a hand the lower number comes first"
        );
        require!(
            Domino::all().all(|domino| game.copies_out(domino) <= 2),
            "there are only two of each domino"
        );
        require!((game.shown.with(game.mover) - players).is_empty(), "a seat is not in play");
        require!(
            game.scores.iter().all(|score| (0..=1_000_000).contains(score)),
            "a score is out of range"
        );
        require!(
            game.hands[count..].iter().all(Vec::is_empty)
                && game.scores[count..].iter().all(|&it| it == 0),
            "a seat is not in play"
        );
        require!(game.passes <= game.options.players, "there are too many passes");
        if game.layout.len() <= 2 && !game.is_dealt() {
            let is_even = |seat: Seat| {
                game.hands[seat].len() == (game.held() + count - 1 - seat.index()) / count
            };
            require!(
                players.iter().all(is_even) && (game.held() == 0 || game.layout.len() == 2),
                "the deal goes round from red, after the first two"
            );
            require!(
                game.mover == Seat::FIRST && game.passes == 0 && game.shown.is_empty(),
                "nobody moves before the deal"
            );
        }
        require!(
            game.hands.iter().all(|hand| hand.len() <= game.hand_size()),
            "a hand has at most {}",
            game.hand_size()
        );
        Ok(game)
    }

    fn view(&self, viewer: Viewer) -> View {
        view::view(self, viewer)
    }

    fn describe(&self, mv: Move, viewer: Viewer) -> Description {
        view::describe(self, mv, viewer)
    }

    fn reveals(&self, mv: Move, _: Viewer) -> Option<String> {
        let hand = &self.hands[self.mover];
        (mv == Move::Pass && !self.shown.contains(self.mover) && !hand.is_empty())
            .then(|| format!("That shows its hand: {}.", and_list(hand)))
    }

    fn menu(&self, _: Seat, chosen: &[&str]) -> Menu<Move> {
        view::menu(self, chosen)
    }

    fn resample(&mut self, viewer: Viewer, rng: &mut Rng) {
        let hidden: Vec<Seat> =
            self.players().iter().filter(|&seat| !self.shows(seat, viewer)).collect();
        let sizes: Vec<usize> =
            hidden.iter().map(|&seat| std::mem::take(&mut self.hands[seat]).len()).collect();
        let mut unseen: Vec<Domino> = Domino::all()
            .flat_map(|it| std::iter::repeat_n(it, self.undealt(it) as usize))
            .collect();
        rng.shuffle(&mut unseen);
        for (seat, size) in hidden.into_iter().zip(sizes) {
            self.hands[seat] = unseen.split_off(unseen.len() - size);
            self.hands[seat].sort();
        }
    }

    fn vocabulary(_: DominoBeadOptions) -> Option<Vocabulary> {
        let lines = Layout::reach(Domino::COUNT);
        let spots = lines.clone().flat_map(|y| lines.clone().map(move |x| Spot::new(x, y)));
        Some(Vocabulary::new(Domino::all()).and(["pass"]).and(spots))
    }

    fn observe(&self, seat: Seat, seen: &mut Observation) {
        self.layout.observe(seen);
        for owner in seat.round(self.seat_count()) {
            let hand = if self.shows(owner, seat.into()) { &self.hands[owner][..] } else { &[] };
            Domino::all().for_each(|domino| {
                seen.amount(hand.iter().filter(|&&it| it == domino).count() as i32, 0..=2)
            });
            seen.amount(self.hands[owner].len() as i32, 0..=14);
            seen.amount(self.scores[owner] / 20, 0..=63);
            seen.flag(self.shown.contains(owner));
        }
        seen.amount(self.passes, 0..=4);
        seen.awaited(self, seat);
    }

    fn hints() -> impl Hints<Self> {
        strategy::Strategy
    }
}
