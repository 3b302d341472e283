//! How much a bot may think, whatever a form or a record says.

use game_search::Settings;
use std::time::Duration;

const TIME: Duration = Duration::from_secs(2);
const NODES: u64 = 20_000_000;
const MEMORY_MIB: usize = 32;

pub fn restrict(settings: Settings) -> Settings {
    let (time, nodes) = (settings.time(), settings.nodes());
    let mut capped = settings.with_threads(1).with_memory(MEMORY_MIB);
    // An uploaded record can name any path, and none is opened for a visitor.
    if capped.model_file().is_some() {
        capped = capped.without_model();
    }
    // A level brings limits of its own, and giving plain `bot` a time would make it stronger.
    if time.is_some() || nodes.is_some() || capped.depth().is_some() {
        capped = capped.with_time(time.map_or(TIME, |time| time.min(TIME)));
    }
    match nodes {
        Some(nodes) => capped.with_nodes(nodes.min(NODES)),
        None => capped,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_model_file_is_opened() {
        assert_eq!(restrict("bot:model=mine.model".parse().unwrap()).model_file(), None);
    }

    #[test]
    fn bots_are_capped_but_not_strengthened() {
        let capped = |text: &str| restrict(text.parse().unwrap()).to_string();
        assert_eq!(capped("bot:depth=30"), "bot:time=2s,depth=30,threads=1,memory=32");
        assert_eq!(capped("mcts:depth=1000"), "mcts:time=2s,depth=1000,threads=1,memory=32");
        assert_eq!(capped("bot"), "bot:threads=1,memory=32");
        assert_eq!(
            capped("bot:time=1h,threads=200,memory=9000"),
            "bot:time=2s,threads=1,memory=32"
        );
        assert_eq!(
            capped("mcts:nodes=99999999999"),
            "mcts:time=2s,nodes=20000000,threads=1,memory=32"
        );
    }
}
