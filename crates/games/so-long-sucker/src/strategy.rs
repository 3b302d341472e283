//! What the computer players are told of good play.

use crate::chips::Pile;
use crate::endgame;
use crate::rules::{Move, Phase, Sequel, SoLongSucker, Step};
use game_core::{Actor, Hints, Rng, Seat, Seats};

pub(crate) struct Strategy;

impl Hints<SoLongSucker> for Strategy {
    /// One move can defeat several seats by rebounds, but only those that have no chips.
    fn winning_move(
        &self,
        game: &SoLongSucker,
        seat: Seat,
        scratch: &mut Vec<Move>,
    ) -> Option<Move> {
        if game.alive.without(seat).iter().any(|rival| !game.hand(rival).is_empty()) {
            return None;
        }
        scratch.clear();
        game.list_moves(Actor::Seat(seat), scratch);
        scratch.iter().copied().find(|mv| game.after(mv.0).alive == seat.into())
    }

    /// Leaves out plays on a pile that equals an earlier one, and nearly all prisoner moves.
    ///
    /// A prisoner in hand can always be killed or given later, so it is given only when that matters now:
    /// as a rescue, or out of turn to an empty hand or to its own colour. None of those gifts can be
    /// handed straight back, so bots never pass a chip around. The last two seats give nothing.
    fn candidates(&self, game: &SoLongSucker, seat: Seat, moves: &mut Vec<Move>) {
        let first = moves.len();
        match game.phase {
            Phase::Play(mover) if mover == seat => {
                let piles = (0..).zip(game.piles.iter());
                let distinct = piles.filter(|&(index, pile)| {
                    !game.piles.iter().take(index.into()).any(|other| other == pile)
                });
                for pile in distinct.map(|(index, _)| Some(index)).chain([None]) {
                    moves.extend(
                        game.hand(seat)
                            .colours()
                            .iter()
                            .map(|chip| Move(Step::Play { chip, pile })),
                    );
                }
            }
            _ => game.list_turn_moves(seat, moves),
        }
        let awaited = moves.len() > first;
        if game.alive.len() == 2 {
            return;
        }
        for chip in game.prisoners(seat).iter() {
            let deserves = |&to: &Seat| match game.phase {
                Phase::Rescue(needy, _) => awaited && to == needy,
                _ => {
                    !awaited
                        && game.hand(seat).total() > 1
                        && (to == chip || game.hand(to).is_empty())
                }
            };
            moves.extend(
                game.alive
                    .without(seat)
                    .iter()
                    .filter(deserves)
                    .map(|to| Move(Step::Give { by: seat, chip, to })),
            );
        }
    }

    #[inline]
    fn plausible_move(
        &self,
        game: &SoLongSucker,
        seat: Seat,
        rng: &mut Rng,
        _: &mut Vec<Move>,
    ) -> Option<Move> {
        plausible_step(game, seat, rng).map(Move)
    }

    #[inline]
    fn proven_winner(&self, game: &SoLongSucker) -> Option<Seat> {
        endgame::two_colour_winner(game)
    }

    fn solved_move(&self, game: &SoLongSucker, seat: Seat) -> Option<Move> {
        endgame::solved_move(game, seat)
    }
}

/// A selfish step that looks one move ahead, with some noise.
fn plausible_step(game: &SoLongSucker, seat: Seat, rng: &mut Rng) -> Option<Step> {
    match game.phase {
        Phase::Play(_) => {
            let threats = Threats::of(game);
            let piles = (0..)
                .zip(game.piles.iter())
                .map(|(index, pile)| (Some(index), pile))
                .chain([(None, Pile::default())]);
            let plays = piles.flat_map(|(index, pile)| {
                game.hand(seat).colours().iter().map(move |chip| (index, pile, chip))
            });
            let worth =
                |&(_, pile, chip): &(_, Pile, Seat)| play_worth(game, seat, &threats, pile, chip);
            best_with_noise(plays, worth, rng).map(|(pile, _, chip)| Step::Play { chip, pile })
        }
        Phase::Next(_, index) => {
            let threats = Threats::of(game);
            let seats = game.next_seats(game.piles.get(index)).iter();
            best_with_noise(seats, |&next| pass_worth(game, seat, &threats, next), rng)
                .map(Step::PassTo)
        }
        Phase::Capture(_, index) => {
            let worth = |&chip: &Seat| if chip == seat { -NOISE } else { 0 };
            best_with_noise(game.piles.get(index).colours().iter(), worth, rng)
                .map(Step::KillCaptured)
        }
        Phase::Rescue(..) => Some(Step::Refuse(seat)),
        Phase::Start | Phase::Over => None,
    }
}

/// Worths are in tenths of a chip, and two that differ by less than this can come out either way.
const NOISE: i32 = 8;

fn best_with_noise<T>(
    choices: impl Iterator<Item = T>,
    worth: impl Fn(&T) -> i32,
    rng: &mut Rng,
) -> Option<T> {
    choices.max_by_key(|choice| worth(choice) * 256 + rng.below(NOISE as usize * 256) as i32)
}

/// For each seat, the height of the tallest pile that it could capture with a chip from its hand.
struct Threats([i32; 4]);

impl Threats {
    fn of(game: &SoLongSucker) -> Self {
        let mut tallest = [0; 4];
        for pile in game.piles.iter() {
            if let Some(top) = pile.top().filter(|&top| game.hand(top).count(top) > 0) {
                tallest[top.index()] = tallest[top.index()].max(pile.height() as i32);
            }
        }
        Self(tallest)
    }

    fn by(&self, seat: Seat) -> i32 {
        self.0[seat]
    }
}

fn play_worth(game: &SoLongSucker, seat: Seat, threats: &Threats, below: Pile, chip: Seat) -> i32 {
    let height = below.height() as i32;
    let best_pass = |seats: Seats| {
        seats.iter().map(|next| pass_worth(game, seat, threats, next)).max().unwrap_or(0)
    };
    match game.sequel(below.with(chip)) {
        Sequel::Capture(captor) if captor == seat => 10 * height + 10,
        Sequel::Capture(_) => -10 * height - 10,
        Sequel::PileKilled => -10,
        // Only a seat's own chips capture, so prisoners are spent first.
        Sequel::Pass(seats) => {
            let covers_own = if below.top() == Some(seat) { -5 * height } else { 0 };
            let on_top = if chip == seat { 3 * height - 8 } else { 0 };
            best_pass(seats) + covers_own + on_top
        }
    }
}

/// Having the move costs a chip unless it brings a capture, and is fatal without chips.
fn pass_worth(game: &SoLongSucker, seat: Seat, threats: &Threats, next: Seat) -> i32 {
    let chips = i32::from(game.hand(next).total());
    if next == seat {
        if threats.by(seat) > 0 { 8 * threats.by(seat) } else { -15 }
    } else if chips == 0 {
        // The move rebounds, which only a seat with chips to spare can afford.
        if game.alive.len() == 2 || game.hand(seat).total() > 1 { 12 } else { -30 }
    } else {
        -6 * threats.by(next)
    }
}
