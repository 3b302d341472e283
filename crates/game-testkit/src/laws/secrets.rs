use super::{Case, after, viewers};
use crate::failure::{Verdict, ensure};
use game_core::{Description, Game, GameExt, Pick, Rng, Turn, Viewer};

fn resampled<G: Game>(game: &G, viewer: Viewer, rng: &mut Rng) -> G {
    let mut guess = game.clone();
    guess.resample(viewer, rng);
    guess
}

fn seen<G: Game>(game: &G, mv: G::Move, viewer: Viewer) -> (String, Description) {
    (game.move_text_for(mv, viewer), game.describe(mv, viewer))
}

/// The moves and first picks that the viewer is offered.
fn offered<G: Game>(game: &G, viewer: Viewer) -> Option<(Vec<String>, Vec<Pick>)> {
    let seat = game.active_seats().iter().find(|&seat| viewer == seat.into())?;
    let texts = game.legal_moves_of(seat).into_iter().map(|mv| game.move_text(mv)).collect();
    Some((texts, game.menu(seat, &[]).items.into_iter().map(|item| item.pick).collect()))
}

pub(super) fn secrets<G: Game>(case: &mut Case<G>) -> Verdict {
    let game = case.game;
    for viewer in viewers(game) {
        let guess = resampled(game, viewer, case.rng);
        let text = guess.position_text();
        if text != game.position_text() {
            ensure!(
                G::INFO.hidden_information,
                "`resample` changes a game that declares no secrets"
            );
            case.memory.resampled = true;
            guess_fits(case, &guess, viewer)
                .map_err(|cause| format!("for {viewer:?}, `{text}` {cause}"))?;
        }
        if G::INFO.hidden_information && game.waiting_for() == Some(Turn::Chance) {
            chance_keeps_secrets(case, viewer)?;
        }
    }
    Ok(())
}

fn guess_fits<G: Game>(case: &mut Case<G>, guess: &G, viewer: Viewer) -> Verdict {
    let game = case.game;
    ensure!(G::parse_position(&guess.position_text(), case.options).is_ok(), "is impossible");
    ensure!(guess.view(viewer) == game.view(viewer), "has another view");
    ensure!(guess.waiting_for() == game.waiting_for(), "waits for someone else");
    ensure!(offered(guess, viewer) == offered(game, viewer), "offers other moves or picks");
    for &mv in case.sample.iter().filter(|&&mv| guess.check_move(mv).is_ok()) {
        ensure!(seen(guess, mv, viewer) == seen(game, mv, viewer), "shows {mv:?} differently");
    }
    let seed = case.rng.next_u64();
    let [one, other] =
        [game, guess].map(|from| resampled(from, viewer, &mut Rng::new(seed)).position_text());
    ensure!(one == other, "is resampled differently, so `resample` looks at what is hidden");
    Ok(())
}

/// Two moves of chance must look alike to a viewer who cannot tell their results apart.
fn chance_keeps_secrets<G: Game>(case: &mut Case<G>, viewer: Viewer) -> Verdict {
    let (game, seed) = (case.game, case.rng.next_u64());
    let guess = |mv| resampled(&after(game, mv), viewer, &mut Rng::new(seed)).position_text();
    let moves: Vec<_> =
        case.sample.iter().map(|&mv| (mv, after(game, mv).position_text(), guess(mv))).collect();
    for (index, (one, result, guess)) in moves.iter().enumerate() {
        let twins = moves[..index].iter().filter(|other| other.1 != *result && other.2 == *guess);
        for (other, ..) in twins {
            let alike = seen(game, *one, viewer) == seen(game, *other, viewer);
            ensure!(
                alike,
                "{viewer:?} can tell {one:?} from {other:?}, which differ only in secrets"
            );
        }
    }
    Ok(())
}
