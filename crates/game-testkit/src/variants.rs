use game_core::{OptionKind, OptionSpec};
use game_registry::GameKind;

/// Options to test a game under.
pub(crate) struct Variant {
    /// Those that differ from the defaults, in their order.
    pub(crate) settings: Vec<(&'static str, String)>,
    /// False at the extremes of a wide number, where a game may be meant to go on for ever.
    pub(crate) must_end: bool,
}

fn extremes(spec: &OptionSpec) -> Vec<String> {
    let OptionKind::Number(range) = &spec.kind else { return Vec::new() };
    [*range.start(), range.start() + 1, *range.end()].map(|value| value.to_string()).into()
}

/// The defaults, each other value on its own, and the last values of all short lists together.
pub(crate) fn variants(kind: &GameKind) -> Vec<Variant> {
    let mut variants = vec![Variant { settings: Vec::new(), must_end: true }];
    let mut together = Vec::new();
    for spec in kind.options() {
        let must_end = spec.all_values().is_some();
        let values = spec.all_values().unwrap_or_else(|| extremes(&spec));
        let last = values.last().filter(|&last| must_end && *last != spec.default);
        together.extend(last.map(|last| (spec.name, last.clone())));
        let others = values.into_iter().filter(|value| *value != spec.default);
        variants
            .extend(others.map(|value| Variant { settings: vec![(spec.name, value)], must_end }));
    }
    if together.len() > 1 {
        variants.push(Variant { settings: together, must_end: true });
    }
    variants
}
