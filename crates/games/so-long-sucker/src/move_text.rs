use crate::chips::COLOURS;
use crate::rules::Step;
use crate::view::{letter, name};
use game_core::{MoveError, Seat, quote};

pub(crate) fn write(step: Step) -> String {
    match step {
        Step::Start(seat) => format!("{}-starts", letter(seat)),
        Step::Play { chip, pile: None } => format!("{}-on-new", letter(chip)),
        Step::Play { chip, pile: Some(index) } => {
            format!("{}-on-{}", letter(chip), u16::from(index) + 1)
        }
        Step::PassTo(seat) => format!("to-{}", letter(seat)),
        Step::KillCaptured(chip) => format!("kill-{}", letter(chip)),
        Step::Give { by, chip, to } => {
            format!("{}-gives-{}-to-{}", letter(by), letter(chip), letter(to))
        }
        Step::KillPrisoner { by, chip } => format!("{}-kills-{}", letter(by), letter(chip)),
        Step::Refuse(by) => format!("{}-refuses", letter(by)),
    }
}

pub(crate) fn read(text: &str) -> Result<Step, MoveError> {
    read_words(&text.to_ascii_lowercase().splitn(6, '-').collect::<Vec<_>>()).ok_or_else(|| {
        let examples = "r-on-new, r-on-2, to-g, kill-r, y-gives-b-to-g, y-kills-b and y-refuses";
        MoveError::unreadable(format!("{} is not a move; moves look like {examples}", quote(text)))
    })
}

fn read_words(words: &[&str]) -> Option<Step> {
    Some(match *words {
        [seat, "starts"] => Step::Start(colour(seat)?),
        [chip, "on", "new"] => Step::Play { chip: colour(chip)?, pile: None },
        [chip, "on", pile] => {
            Step::Play { chip: colour(chip)?, pile: Some(pile.parse::<u8>().ok()?.checked_sub(1)?) }
        }
        ["to", seat] => Step::PassTo(colour(seat)?),
        ["kill", chip] => Step::KillCaptured(colour(chip)?),
        [by, "gives", chip, "to", to] => {
            Step::Give { by: colour(by)?, chip: colour(chip)?, to: colour(to)? }
        }
        [by, "kills", chip] => Step::KillPrisoner { by: colour(by)?, chip: colour(chip)? },
        [by, "refuses"] => Step::Refuse(colour(by)?),
        _ => return None,
    })
}

/// A colour's letter, or its whole name.
fn colour(word: &str) -> Option<Seat> {
    COLOURS.iter().find(|&seat| word == letter(seat) || word == name(seat))
}
