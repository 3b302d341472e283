//! Finding a position in a note that is neither the game's start nor its end.

use super::note::Note;
use crate::Table;
use game_registry::GameKind;

/// Labels under which anything is taken for a position, even one that is mistyped.
const LABELS: [&str; 7] = [
    "position",
    "pos",
    "fen",
    "start-position",
    "starting-position",
    "initial-position",
    "startpos",
];
const USUAL: [&str; 6] = ["", "default", "standard", "start", "startpos", "usual"];

pub(super) fn is_in(note: &Note, kind: &GameKind, table: &Table) -> bool {
    let (start, end) = (table.start().position_text(), table.game().position_text());
    let options: Vec<(String, String)> =
        table.start().options().into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
    let read = |text: &str| kind.set_up(&options, Some(text)).ok().map(|game| game.position_text());
    let is_another = |position: String| position != start && position != end;

    if note.is_labelled(&LABELS) {
        return match read(&note.value) {
            Some(position) => position != start,
            None => {
                !USUAL.contains(&note.value.to_lowercase().as_str())
                    && (!note.is_saved || note.value.contains('/'))
            }
        };
    }
    // Under other labels, it may be one from the middle of the game.
    let may_be_start =
        note.label.is_empty() || note.is_labelled(&["board", "from", "setup", "start"]);
    if may_be_start && read(&note.value).is_some_and(|position| position != start) {
        return true;
    } else if note.is_saved {
        return false;
    }
    let fields: Vec<&str> = start.split(' ').collect();
    let words: Vec<&str> =
        note.value.split(' ').map(|word| word.trim_matches(['"', '\'', '`', '.'])).collect();
    // A position begins with a word that no prose has. What follows may be left out, or be prose.
    let may_begin = |word: &str| {
        word.contains(['/', ',']) && word.contains(char::is_numeric)
            || word.matches('/').count() > 1
    };
    (0..words.len())
        .filter(|&first| may_begin(words[first]) || words.len() == fields.len() && first == 0)
        .any(|first| {
            let given = &words[first..words.len().min(first + fields.len())];
            let fewest = if may_begin(words[first]) { 1 } else { given.len() };
            let longest = (fewest..=given.len())
                .rev()
                .find_map(|count| read(&[&given[..count], &fields[count..]].concat().join(" ")));
            longest.is_some_and(is_another)
        })
}
