use crate::chips::Pile;
use crate::rules::{Phase, Sequel, SoLongSucker, Step};
use crate::view::{hand_place, name, pile_place, title, token};
use game_core::{Description, Seat};

pub(crate) fn describe(game: &SoLongSucker, step: Step) -> Description {
    let mut description = match (step, game.phase) {
        (Step::Play { chip, pile }, Phase::Play(seat)) => describe_play(game, seat, chip, pile),
        (Step::KillCaptured(killed), Phase::Capture(seat, index)) => {
            let words = format!(
                "{} kills a {} chip and takes the rest of pile {}.",
                title(seat),
                name(killed),
                index + 1
            );
            clear_pile(Description::new(words), game.piles.get(index), index, Some((seat, killed)))
        }
        (Step::Give { by, chip, to }, phase) => {
            let words = match phase {
                Phase::Rescue(needy, _) if needy == to => {
                    format!("{} rescues {} with", title(by), name(to))
                }
                _ => format!("{} gives {}", title(by), name(to)),
            };
            Description::new(format!("{words} a {} chip.", name(chip))).moving(
                token(chip),
                hand_place(by, chip),
                hand_place(to, chip),
            )
        }
        (Step::KillPrisoner { by, chip }, _) => {
            Description::new(format!("{} kills a {} prisoner.", title(by), name(chip)))
                .removing(token(chip), hand_place(by, chip))
        }
        (Step::Refuse(by), Phase::Rescue(needy, _)) => {
            Description::new(format!("{} refuses to rescue {}.", title(by), name(needy)))
        }
        (Step::PassTo(to), Phase::Next(seat, _)) if to == seat => {
            Description::new(format!("{} keeps the move.", title(seat)))
        }
        (Step::PassTo(to), Phase::Next(seat, _)) => {
            Description::new(format!("{} gives the move to {}.", title(seat), name(to)))
        }
        (Step::Start(seat), _) => Description::new(format!("{} has the first move.", title(seat))),
        _ => Description::new(""),
    };
    description.words += &aftermath(game, step);
    description
}

fn describe_play(game: &SoLongSucker, seat: Seat, chip: Seat, pile: Option<u8>) -> Description {
    let (index, below) = (pile.unwrap_or(game.piles.count()), game.pile(pile));
    let played = match pile {
        Some(_) => format!("{} plays a {} chip on pile {}.", title(seat), name(chip), index + 1),
        None => format!("{} starts pile {} with a {} chip.", title(seat), index + 1, name(chip)),
    };
    let told = |sequel: String| Description::new(format!("{played}{sequel}"));
    let from = hand_place(seat, chip);
    let sequel = match game.sequel(below.with(chip)) {
        Sequel::PileKilled => {
            let description =
                told(format!(" {} is defeated, so the whole pile is killed.", title(chip)));
            return clear_pile(description.removing(token(chip), from), below, index, None);
        }
        Sequel::Capture(captor) if below.colours().len() == 1 => {
            let description = told(format!(
                " {} captures it, and one {} chip is killed.",
                title(captor),
                name(chip)
            ));
            let taken = |description: Description, chip| {
                description.moving(token(chip), pile_place(index), hand_place(captor, chip))
            };
            return below.chips().fold(description.removing(token(chip), from), taken);
        }
        Sequel::Capture(captor) => format!(" {} captures it.", title(captor)),
        Sequel::Pass(seats) => match seats.first().filter(|_| seats.len() == 1) {
            Some(next) if next == seat => format!(" {} moves again.", title(seat)),
            Some(next) => format!(" The move goes to {}.", name(next)),
            None => String::new(),
        },
    };
    told(sequel).moving(token(chip), from, pile_place(index))
}

/// Adds the pile's chips going to a captor, who kills one of the given colour, or else all being killed.
fn clear_pile(
    mut description: Description,
    pile: Pile,
    index: u8,
    capture: Option<(Seat, Seat)>,
) -> Description {
    let mut to_kill = capture.map(|(_, killed)| killed);
    for chip in pile.chips().rev() {
        description = match capture.filter(|_| to_kill.take_if(|killed| *killed == chip).is_none())
        {
            Some((captor, _)) => {
                description.moving(token(chip), pile_place(index), hand_place(captor, chip))
            }
            None => description.removing(token(chip), pile_place(index)),
        };
    }
    description
}

/// The defeats, rebounds and need of rescue that a step brings about.
fn aftermath(game: &SoLongSucker, step: Step) -> String {
    let mut after = game.clone();
    after.begin_step(step);
    let mut words = String::new();
    while let Some(seat) = after.unrescued() {
        after.defeat(seat);
        words += &format!(" {} has no chips and is defeated.", title(seat));
        words.extend(
            after.mover().map(|rebound| format!(" The move rebounds to {}.", name(rebound))),
        );
    }
    if let Phase::Rescue(needy, _) = after.phase
        && !matches!(game.phase, Phase::Rescue(earlier, _) if earlier == needy)
    {
        words += &format!(" {} has no chips and needs a rescue.", title(needy));
    }
    words
}
