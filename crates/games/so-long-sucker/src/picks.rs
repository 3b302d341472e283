use crate::SoLongSuckerOptions;
use crate::rules::{Phase, SoLongSucker, Step};
use crate::view::{NEW_PILE, hand_place, name, pile_place};
use game_core::{Pick, Seat, Seats, Vocabulary};

pub(crate) fn vocabulary(options: SoLongSuckerOptions) -> Vocabulary {
    let names = || Seats::first_n(options.players.into()).iter().map(name);
    Vocabulary::new(names())
        .and(names().map(|name| format!("to-{name}")))
        .and(names().map(|name| format!("kill-{name}")))
        .and(["kill", "refuse", NEW_PILE])
        // Every chip but the one that is played may be a pile of its own.
        .and(1..options.players * options.chips)
        .with_fixed_picks()
}

pub(crate) fn picks(game: &SoLongSucker, step: Step) -> Vec<Pick> {
    let seat_pick =
        |id: String, label: String, seat| Pick::button(id, label).at(hand_place(seat, seat));
    match step {
        Step::Start(seat) => vec![Pick::button(name(seat), format!("{} starts", name(seat)))],
        Step::Play { chip, pile } => {
            let target = match pile {
                Some(index) => {
                    Pick::button(index + 1, format!("On pile {}", index + 1)).at(pile_place(index))
                }
                None => Pick::place(NEW_PILE).labelled("Start a new pile"),
            };
            let chip = game.mover().map(|seat| chip_pick(seat, chip, "Which chip?"));
            chip.into_iter().chain([target.answering("Where does it go?")]).collect()
        }
        Step::PassTo(seat) => {
            let label = if game.mover() == Some(seat) {
                "Keep the move".to_owned()
            } else {
                format!("Move to {}", name(seat))
            };
            vec![seat_pick(format!("to-{}", name(seat)), label, seat).answering("Who moves next?")]
        }
        Step::KillCaptured(chip) => {
            let pick =
                Pick::button(format!("kill-{}", name(chip)), format!("Kill a {} chip", name(chip)));
            vec![pick.answering("Which chip of the captured pile is killed?")]
        }
        Step::Give { by, chip, to } => {
            let label = match game.phase {
                Phase::Rescue(needy, _) if needy == to => format!("Rescue {}", name(to)),
                _ => format!("Give it to {}", name(to)),
            };
            vec![
                chip_pick(by, chip, "Which prisoner?"),
                seat_pick(name(to).to_owned(), label, to).answering("Who gets it?"),
            ]
        }
        Step::KillPrisoner { by, chip } => {
            vec![chip_pick(by, chip, "Which prisoner?"), Pick::button("kill", "Kill it")]
        }
        Step::Refuse(_) => {
            let needy = game.mover().map_or("", name);
            vec![
                Pick::button("refuse", "Refuse")
                    .answering(format!("Rescue {needy} with a prisoner, or refuse?")),
            ]
        }
    }
}

fn chip_pick(holder: Seat, chip: Seat, question: &str) -> Pick {
    let label = format!("A {} {}", name(chip), if chip == holder { "chip" } else { "prisoner" });
    Pick::button(name(chip), label).at(hand_place(holder, chip)).answering(question)
}
