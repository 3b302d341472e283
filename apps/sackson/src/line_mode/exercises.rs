//! Lessons and puzzles by lines.

use super::console::Console;
use super::guide;
use crate::output::{self, BOLD, styled};
use anyhow::Result;
use game_search::Stop;
use game_session::{Coach, CoachRequest, Coaching};
use game_table::Picker;

/// Goes on until the last is solved, the person quits or the input ends.
pub(crate) fn exercise(mut coach: Coach) -> Result<()> {
    let mut console = Console::standard();
    loop {
        while let Some(work) = coach.next_work() {
            coach.take(work.run(&Stop::new()));
        }
        let (state, coaching) = (coach.state(), coach.coaching());
        output::print(format_args!("\n{}", styled(BOLD, &coaching.heading)))?;
        output::print_view(&state.view)?;
        output::print(output::wrap(&coaching.words, ""))?;
        let seat = state.you.seat.filter(|_| state.menu.is_some());
        let picker = seat.map(|seat| Picker::new(coach.session().table().game(), seat));
        if picker.is_none() && coaching.buttons.is_empty() {
            return output::print(format_args!(
                "That was the last. Now try `sackson play {}`.",
                state.game
            ));
        }
        if !converse(&mut coach, &coaching, picker, &mut console)? {
            return Ok(());
        }
    }
}

/// The word that presses a button.
fn word_for(label: &str) -> String {
    label.split(' ').next().unwrap_or_default().to_lowercase()
}

/// Takes lines until one has an effect. Returns whether the person goes on.
fn converse(
    coach: &mut Coach,
    coaching: &Coaching,
    mut picker: Option<Picker>,
    console: &mut Console,
) -> Result<bool> {
    picker.iter().try_for_each(guide::print_menu)?;
    let mut words: Vec<String> = coaching.buttons.iter().map(|it| word_for(&it.label)).collect();
    words.extend(coaching.can_see_threats.then(|| "threats".to_owned()));
    let back = if picker.is_some() { "a move, back, " } else { "" };
    output::print(format_args!("Type {back}{} or quit.", words.join(", ")))?;
    while let Some(line) = console.ask("> ")? {
        let word = line.split(' ').next().unwrap_or_default().to_lowercase();
        let is_default = word.is_empty() && picker.is_none();
        let button = coaching.buttons.iter().find(|it| is_default || word_for(&it.label) == word);
        let request = match (&mut picker, button, word.as_str()) {
            (Some(picker), ..) if guide::is_choice(picker, &word) => {
                guide::follow(picker, &line)?;
                let Some(mv) = picker.completed() else { continue };
                CoachRequest::Play { text: coach.session().table().game().move_text(mv)? }
            }
            (_, Some(button), _) => button.request.clone(),
            (.., "quit" | "exit" | "q") => break,
            (.., "threats") => CoachRequest::Threats,
            (Some(picker), _, "back" | "") => {
                guide::step_back(picker);
                guide::print_menu(picker)?;
                continue;
            }
            _ => CoachRequest::Play { text: line },
        };
        match coach.handle(request) {
            Ok(_) => return Ok(true),
            Err(refusal) => output::note(format_args!("Refused: {refusal}.")),
        }
    }
    Ok(false)
}
