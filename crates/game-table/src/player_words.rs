use crate::Player;
use game_registry::GameKind;
use game_search::Settings;

/// How many can play a game, under any of its options: "1 player", "2 players", "2 to 4 players".
pub fn players_in_words(kind: &GameKind) -> String {
    match kind.seat_counts()[..] {
        [1] => "1 player".to_owned(),
        [count] => format!("{count} players"),
        [fewest, .., most] => format!("{fewest} to {most} players"),
        [] => String::new(),
    }
}

impl Player {
    /// The player for people who do not know the launcher's notation: "a person", "a hard bot".
    pub fn in_words(&self) -> String {
        let settings = match self {
            Self::Human => return "a person".to_owned(),
            Self::Custom(_) => return "another program".to_owned(),
            Self::Computer(settings) => settings.to_string(),
        };
        let mut parts = settings.split([':', ',', '=']);
        let noun = match parts.next() {
            Some("random") => "random player",
            Some("mcts") => "tree-search bot",
            _ => "bot",
        };
        let named =
            parts.filter(|it| Settings::LEVELS.contains(it) || Settings::TEMPERS.contains(it));
        let numbered = settings.split([':', ',']).filter(|it| it.starts_with("level="));
        let traits = numbered.chain(named).map(|it| it.replace('=', " "));
        let words = format!("{} {noun}", traits.collect::<Vec<_>>().join(", "));
        let article = if words.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        let has_no_model = settings.split([':', ',']).any(|setting| setting == "model=none");
        let lack = if has_no_model { " without a model" } else { "" };
        format!("{article} {}{lack}", words.trim_start())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_notation_is_left_in_the_words() {
        for (text, words) in [
            ("bot", "a bot"),
            ("bot:easy", "an easy bot"),
            ("bot:level=1", "an easy bot"),
            ("bot:level=3", "a level 3 bot"),
            ("bot:hard,time=2s,temper=loyal", "a hard, loyal bot"),
            ("mcts:nodes=100", "a tree-search bot"),
            ("bot:easy,model=none", "an easy bot without a model"),
            ("random", "a random player"),
            ("ugi:./engine", "another program"),
        ] {
            assert_eq!(text.parse::<Player>().unwrap().in_words(), words);
        }
    }
}
