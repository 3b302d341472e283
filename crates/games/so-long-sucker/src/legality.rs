//! Which rule a move breaks.

use crate::rules::{Phase, SoLongSucker, Step};
use crate::view::{name, names};
use game_core::Seat;

pub(crate) fn check(game: &SoLongSucker, step: Step) -> Result<(), String> {
    match (step, game.phase) {
        (Step::Start(seat), Phase::Start) => living(game, seat),
        (_, Phase::Start | Phase::Over) => Err(out_of_phase(game)),
        (Step::Give { by, chip, to }, _) => {
            holds_prisoner(game, by, chip)?;
            living(game, to)?;
            require(by != to, || "a prisoner can be given only to another seat".to_owned())
        }
        (Step::KillPrisoner { by, chip }, _) => holds_prisoner(game, by, chip),
        (Step::Play { chip, pile }, Phase::Play(seat)) => {
            holds(game, seat, chip)?;
            match pile.filter(|&index| index >= game.piles.count()) {
                Some(index) => Err(format!("there is no pile {}", u16::from(index) + 1)),
                None => Ok(()),
            }
        }
        (Step::PassTo(to), Phase::Next(_, index)) => {
            living(game, to)?;
            let allowed = game.next_seats(game.piles.get(index));
            require(allowed.contains(to), || {
                format!(
                    "{} has a chip in pile {}; the move can go only to {}",
                    name(to),
                    index + 1,
                    names(allowed)
                )
            })
        }
        (Step::KillCaptured(chip), Phase::Capture(_, index)) => {
            require(game.piles.get(index).colours().contains(chip), || {
                format!("pile {} holds no {} chip", index + 1, name(chip))
            })
        }
        (Step::Refuse(by), Phase::Rescue(_, refused)) => {
            require(!refused.contains(by), || format!("{} has refused already", name(by)))?;
            require(game.prisoner_holders().contains(by), || {
                format!("{} holds no prisoner, and only a seat that does can refuse", name(by))
            })
        }
        _ => Err(out_of_phase(game)),
    }
}

fn require(rule_is_kept: bool, rule: impl FnOnce() -> String) -> Result<(), String> {
    if rule_is_kept { Ok(()) } else { Err(rule()) }
}

fn living(game: &SoLongSucker, seat: Seat) -> Result<(), String> {
    require(game.alive.contains(seat), || format!("{} is not in the game", name(seat)))
}

fn holds(game: &SoLongSucker, seat: Seat, chip: Seat) -> Result<(), String> {
    living(game, seat)?;
    require(game.hand(seat).count(chip) > 0, || {
        format!("{} holds no {} chip", name(seat), name(chip))
    })
}

fn holds_prisoner(game: &SoLongSucker, seat: Seat, chip: Seat) -> Result<(), String> {
    require(chip != seat, || "a seat may never give or kill a chip of its own colour".to_owned())?;
    holds(game, seat, chip)
}

fn out_of_phase(game: &SoLongSucker) -> String {
    match game.phase {
        Phase::Start => "chance must first pick who starts".to_owned(),
        Phase::Play(seat) => format!("{} must play a chip now", name(seat)),
        Phase::Next(seat, _) => format!("{} must now say who moves next", name(seat)),
        Phase::Capture(seat, index) => {
            format!("{} must now kill a chip of pile {}", name(seat), index + 1)
        }
        Phase::Rescue(seat, _) => {
            format!("{} has no chips, and must first be rescued or refused", name(seat))
        }
        Phase::Over => "the game is over".to_owned(),
    }
}
