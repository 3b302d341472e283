//! Figures and targets as Markdown.

pub(crate) const HEADER: &str = "| row | measured | target | met | from |\n|---|---|---|---|---|";

/// A measurement, and what it was worked out from.
#[derive(Clone)]
pub(crate) struct Figure {
    pub(crate) value: f64,
    /// The ends of its 95% interval.
    pub(crate) at_least: f64,
    pub(crate) at_most: f64,
    pub(crate) detail: String,
}

impl Figure {
    /// A figure that has no interval.
    pub(crate) fn exact(value: f64, detail: String) -> Self {
        Self { value, at_least: value, at_most: value, detail }
    }
}

/// The least that a ratio, a share or a count should be, or the most that a time or a size should.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    Ratio(f64),
    /// The most that a ratio should be.
    AtMost(f64),
    Share(f64),
    Count(f64),
    Seconds(f64),
    Megabytes(f64),
    /// A score that is not clearly below a half.
    NoWorse,
    /// A score that is clearly above this.
    Above(f64),
    /// A score that leaves the rival a tenth or more.
    Beatable,
    /// A score that is not clearly below that of plain `mcts`, which the figure has worked out.
    Floor,
    /// The most that one score should lie above another.
    Gain(f64),
    /// A count of faults.
    None,
}

impl Target {
    pub(crate) fn is_met(self, figure: &Figure) -> bool {
        match self {
            Self::Ratio(least) | Self::Share(least) | Self::Count(least) => figure.value >= least,
            Self::Above(par) => figure.at_least > par,
            Self::Floor => figure.at_least >= 0.0,
            Self::None => figure.value == 0.0,
            Self::Beatable => figure.value <= 0.9,
            Self::NoWorse => figure.at_most >= 0.5,
            Self::AtMost(most) | Self::Gain(most) | Self::Seconds(most) | Self::Megabytes(most) => {
                figure.value <= most
            }
        }
    }
}

pub(crate) fn line(name: &str, target: Target, figure: &Figure) -> String {
    let (measured, wanted) = match target {
        Target::Ratio(least) if least >= 10.0 => {
            (format!("{:.0}×", figure.value), format!("{least}×"))
        }
        Target::Ratio(least) => (format!("{:.2}×", figure.value), format!("{least}×")),
        Target::AtMost(most) => (format!("{:.2}×", figure.value), format!("at most {most}×")),
        Target::Share(least) => {
            (format!("{:.1}%", 100.0 * figure.value), format!("{:.0}%", 100.0 * least))
        }
        Target::Count(least) => (format!("{:.0}", figure.value), least.to_string()),
        Target::NoWorse => (format!("{:.1}%", 100.0 * figure.value), "not below 50%".to_owned()),
        Target::Above(par) => {
            (format!("{:.1}%", 100.0 * figure.value), format!("clearly over {:.0}%", 100.0 * par))
        }
        Target::Beatable => (format!("{:.1}%", 100.0 * figure.value), "at most 90%".to_owned()),
        Target::Floor => (format!("{:.0}%", 100.0 * figure.value), "the floor".to_owned()),
        Target::Gain(most) => {
            (format!("{:+.1} points", 100.0 * figure.value), format!("at most {:.1}", 100.0 * most))
        }
        Target::None => (format!("{:.0}", figure.value), "0".to_owned()),
        Target::Seconds(most) => (format!("{:.2} s", figure.value), format!("{most} s")),
        Target::Megabytes(most) => (format!("{:.2} MB", figure.value), format!("{most} MB")),
    };
    let met = if target.is_met(figure) { "yes" } else { "**no**" };
    format!("| `{name}` | {measured} | {wanted} | {met} | {} |", figure.detail)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_is_marked() {
        let figure = Figure::exact(0.895, "games".to_owned());
        assert_eq!(
            line("a", Target::Share(0.9), &figure),
            "| `a` | 89.5% | 90% | **no** | games |"
        );
        assert_eq!(line("a", Target::Ratio(0.7), &figure), "| `a` | 0.90× | 0.7× | yes | games |");
    }
}
