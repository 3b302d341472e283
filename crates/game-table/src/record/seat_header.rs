//! The value of a seat's header: a player, or a person's name.

use crate::Player;
use crate::tidy::tidy;
use game_core::quote;
use game_search::Settings;

const LONGEST_NAME: usize = 100;
/// The words that a computer player begins with.
const COMPUTERS: [&str; 4] = ["bot", "mcts", "random", "ugi"];
/// What people write when they mean one.
const SYNONYMS: [&str; 4] = ["computer", "engine", "cpu", "ai"];

/// The player, and the name if it is a person who has one.
pub(super) fn read(text: &str) -> Result<(Player, Option<String>), String> {
    // An engine's command is kept as it is, and so is a name.
    let tidied = tidy(text);
    match Player::named(text).or_else(|_| Player::named(&tidied)) {
        Ok(player) => Ok((player, None)),
        Err(error) if is_meant_as_computer(&tidied) => Err(error.to_string()),
        Err(_) if text.chars().count() > LONGEST_NAME => {
            Err(format!("the name {} is over {LONGEST_NAME} characters long", quote(text)))
        }
        Err(_) => Ok((Player::Human, Some(text.to_owned()))),
    }
}

fn is_meant_as_computer(text: &str) -> bool {
    let lower = text.to_lowercase();
    let first_word = lower.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    // With a capital, `Ransom` and `Ai` are names.
    let is_capitalized = text.starts_with(char::is_uppercase) && text != text.to_uppercase();
    text.contains([':', '='])
        || COMPUTERS.contains(&first_word)
        || lower == SYNONYMS[0]
        || Settings::LEVELS.contains(&lower.as_str())
        || !is_capitalized
            && (SYNONYMS.contains(&lower.as_str())
                || COMPUTERS.iter().any(|computer| is_slip_for(first_word, computer)))
}

/// Too many names are one letter from `bot`, so a short word may only have its own letters jumbled.
fn is_slip_for(word: &str, meant: &str) -> bool {
    let same_letters = word.chars().all(|letter| meant.contains(letter))
        && meant.chars().all(|letter| word.contains(letter));
    strsim::osa_distance(word, meant) == 1 && (meant.len() > 3 || same_letters)
}
