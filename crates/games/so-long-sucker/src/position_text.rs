use crate::SoLongSuckerOptions;
use crate::chips::{Hand, Pile, Trail};
use crate::rules::{Phase, SoLongSucker};
use crate::view::{letter, name};
use game_core::{Game, PositionError, Seat, Seats, fields, number, quote};

pub(crate) fn write(game: &SoLongSucker) -> String {
    let hand = |seat| {
        if game.alive.contains(seat) { letters(game.hand(seat).chips()) } else { "x".to_owned() }
    };
    let hands: Vec<String> = Seats::first_n(game.seat_count()).iter().map(hand).collect();
    let piles: Vec<String> = game.piles.iter().map(|pile| letters(pile.chips())).collect();
    let phase = match game.phase {
        Phase::Start => "start".to_owned(),
        Phase::Play(seat) => format!("{}:play", letter(seat)),
        Phase::Next(seat, pile) => format!("{}:next:{}", letter(seat), pile + 1),
        Phase::Capture(seat, pile) => format!("{}:capture:{}", letter(seat), pile + 1),
        Phase::Rescue(seat, refused) => {
            format!("{}:rescue:{}", letter(seat), letters(refused.iter()))
        }
        Phase::Over => "over".to_owned(),
    };
    format!(
        "{} {} {phase} {}",
        hands.join("/"),
        or_dash(piles.join(",")),
        letters(game.trail.iter())
    )
}

fn letters(colours: impl Iterator<Item = Seat>) -> String {
    or_dash(colours.map(letter).collect())
}

fn or_dash(text: String) -> String {
    if text.is_empty() { "-".to_owned() } else { text }
}

pub(crate) fn read(
    text: &str,
    options: SoLongSuckerOptions,
) -> Result<SoLongSucker, PositionError> {
    let [hands, piles, phase, trail] = fields(text, "<hands> <piles> <phase> <trail>")?;
    let mut reader = Reader { game: SoLongSucker::new(options), seen: Hand::default() };
    reader.read_hands(hands)?;
    reader.read_piles(piles)?;
    reader.read_phase(phase)?;
    reader.read_trail(trail)?;
    check_phase(&reader.game).map_err(PositionError::new)?;
    Ok(reader.game)
}

struct Reader {
    game: SoLongSucker,
    /// The chips read so far, counted as they come so that no hand or pile can overflow.
    seen: Hand,
}

impl Reader {
    fn colours(&self, text: &str) -> Result<Vec<Seat>, PositionError> {
        let seats = Seats::first_n(self.game.seat_count());
        let colour = |character: char| {
            seats.iter().find(|&seat| letter(seat).starts_with(character)).ok_or_else(|| {
                let (given, known) = (quote(&character.to_string()), letters(seats.iter()));
                PositionError::new(format!("{given} is not one of the colours in play, `{known}`"))
            })
        };
        match text {
            "" => Err(PositionError::new("something is missing; write `-` for what is empty")),
            "-" => Ok(Vec::new()),
            _ => text.chars().map(colour).collect(),
        }
    }

    fn chips(&mut self, text: &str) -> Result<Vec<Seat>, PositionError> {
        let (chips, most) = (self.colours(text)?, self.game.options.chips);
        for &chip in &chips {
            if self.seen.count(chip) == most {
                return Err(PositionError::new(format!(
                    "there are more than {most} {} chips",
                    name(chip)
                )));
            }
            self.seen.add(chip);
        }
        Ok(chips)
    }

    /// Living seats, each named once.
    fn seats(&self, text: &str) -> Result<Vec<Seat>, PositionError> {
        let seats = self.colours(text)?;
        let set: Seats = seats.iter().copied().collect();
        match (set - self.game.alive).first() {
            Some(defeated) => Err(PositionError::new(format!(
                "{} is defeated, and cannot be in {}",
                name(defeated),
                quote(text)
            ))),
            None if set.len() < seats.len() => {
                Err(PositionError::new(format!("{} names a seat twice", quote(text))))
            }
            None => Ok(seats),
        }
    }

    fn read_hands(&mut self, text: &str) -> Result<(), PositionError> {
        let (given, needed) = (text.split('/').count(), self.game.seat_count());
        if given != needed {
            return Err(PositionError::new(format!(
                "{needed} players need {needed} hands, not {given}"
            )));
        }
        for (index, hand) in text.split('/').enumerate() {
            self.game.hands[index] = Hand::default();
            if hand == "x" {
                self.game.alive = self.game.alive.without(Seat::new(index));
            } else {
                self.chips(hand)?.into_iter().for_each(|chip| self.game.hands[index].add(chip));
            }
        }
        Ok(())
    }

    fn read_piles(&mut self, text: &str) -> Result<(), PositionError> {
        for pile in text.split(',').filter(|_| text != "-") {
            let pile = self.chips(pile)?.into_iter().fold(Pile::default(), Pile::with);
            if pile.height() == 0 {
                return Err(PositionError::new("a pile cannot be empty"));
            }
            self.game.piles.set(self.game.piles.count(), pile);
        }
        Ok(())
    }

    fn read_phase(&mut self, text: &str) -> Result<(), PositionError> {
        let unknown = || {
            let forms = "start, r:play, r:next:2, r:capture:2, r:rescue:gy or over";
            PositionError::new(format!("{} is not a phase such as {forms}", quote(text)))
        };
        let seat = |text| match self.seats(text)?[..] {
            [seat] => Ok(seat),
            _ => Err(unknown()),
        };
        let pile = |text| {
            number(text, 1..=self.game.piles.count(), "the phase's pile").map(|pile| pile - 1)
        };
        self.game.phase = match text.splitn(4, ':').collect::<Vec<_>>()[..] {
            ["start"] => Phase::Start,
            ["over"] => Phase::Over,
            [mover, "play"] => Phase::Play(seat(mover)?),
            [mover, "next", index] => Phase::Next(seat(mover)?, pile(index)?),
            [mover, "capture", index] => Phase::Capture(seat(mover)?, pile(index)?),
            [mover, "rescue", refused] => {
                Phase::Rescue(seat(mover)?, self.seats(refused)?.into_iter().collect())
            }
            _ => return Err(unknown()),
        };
        Ok(())
    }

    fn read_trail(&mut self, text: &str) -> Result<(), PositionError> {
        self.game.trail = Trail::default();
        self.seats(text)?.into_iter().for_each(|seat| self.game.trail.push(seat));
        match self.game.phase {
            Phase::Start | Phase::Over if self.game.mover().is_some() => {
                Err(PositionError::new("the trail must be `-` at the start and at the end"))
            }
            Phase::Play(seat)
            | Phase::Next(seat, _)
            | Phase::Capture(seat, _)
            | Phase::Rescue(seat, _)
                if self.game.mover() != Some(seat) =>
            {
                Err(PositionError::new(format!(
                    "{} has the move, so the trail must end with it",
                    name(seat)
                )))
            }
            _ => Ok(()),
        }
    }
}

/// Whether the phase fits the hands and the piles.
fn check_phase(game: &SoLongSucker) -> Result<(), String> {
    let captured = if let Phase::Capture(_, index) = game.phase { Some(index) } else { None };
    if let Some((index, _)) = (0..)
        .zip(game.piles.iter())
        .find(|&(index, pile)| pile.pair().is_some() && Some(index) != captured)
    {
        return Err(format!(
            "pile {} has two chips of one colour on top, but is not being captured",
            index + 1
        ));
    }
    Err(match game.phase {
        Phase::Over if game.alive.len() != 1 => {
            "a game that is over has exactly one living seat".to_owned()
        }
        Phase::Over => return Ok(()),
        _ if game.alive.len() < 2 => "a game that goes on has at least two living seats".to_owned(),
        Phase::Play(seat) if game.hand(seat).is_empty() => {
            format!("{} cannot play without a chip", name(seat))
        }
        Phase::Next(_, index) if game.next_seats(game.piles.get(index)).len() < 2 => {
            format!("pile {} leaves no choice of the next seat", index + 1)
        }
        Phase::Capture(seat, index) if game.piles.get(index).pair() != Some(seat) => {
            format!("pile {} does not have two {} chips on top", index + 1, name(seat))
        }
        Phase::Capture(_, index) if game.piles.get(index).colours().len() < 2 => {
            format!("pile {} leaves no choice of the chip to kill", index + 1)
        }
        Phase::Rescue(seat, _) if !game.hand(seat).is_empty() => {
            format!("{} has chips, and needs no rescue", name(seat))
        }
        Phase::Rescue(seat, refused) if refused.contains(seat) => {
            format!("{} cannot refuse itself", name(seat))
        }
        Phase::Rescue(seat, _) if game.unrescued().is_some() => {
            format!("nobody is left who could rescue {}", name(seat))
        }
        _ => return Ok(()),
    })
}
