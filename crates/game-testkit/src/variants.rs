use game_core::{OptionKind, OptionSpec, Options};

/// Options to test a game under.
pub(crate) struct Variant<O> {
    pub(crate) options: O,
    /// False at the extremes of a wide number, where a game may be meant to go on for ever.
    pub(crate) must_end: bool,
}

fn extremes(spec: &OptionSpec) -> Vec<String> {
    let OptionKind::Number(range) = &spec.kind else { return Vec::new() };
    [*range.start(), range.start() + 1, *range.end()].map(|value| value.to_string()).into()
}

/// The defaults, each other value on its own, and the last values of all short lists together.
pub(crate) fn variants<O: Options>() -> Result<Vec<Variant<O>>, String> {
    let mut variants = vec![Variant { options: O::default(), must_end: true }];
    let mut together = O::default();
    for spec in O::specs() {
        let must_end = spec.all_values().is_some();
        for value in spec.all_values().unwrap_or_else(|| extremes(&spec)) {
            let mut options = O::default();
            options.set(spec.name, &value).map_err(|error| error.to_string())?;
            if value != spec.default {
                variants.push(Variant { options, must_end });
            }
            if must_end {
                together.set(spec.name, &value).map_err(|error| error.to_string())?;
            }
        }
    }
    if variants.iter().all(|variant| variant.options != together) {
        variants.push(Variant { options: together, must_end: true });
    }
    Ok(variants)
}
