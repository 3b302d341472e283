use super::{OptionChoice, OptionKind};

/// A type that an option can have: `bool` (`no` or `yes`), `u8`, `u32`, or an enum made by
/// [`choices!`](crate::choices).
pub trait OptionValue: Copy {
    /// The values that the type has.
    fn kind() -> OptionKind;

    /// The value with this index among the choices, or this number. It is always within
    /// [`OptionValue::kind`].
    fn from_code(code: u32) -> Self;

    /// The value as text.
    fn text(self) -> String;
}

impl OptionValue for bool {
    fn kind() -> OptionKind {
        OptionKind::Choice(vec![OptionChoice::declare("no", ""), OptionChoice::declare("yes", "")])
    }

    fn from_code(code: u32) -> Self {
        code == 1
    }

    fn text(self) -> String {
        if self { "yes" } else { "no" }.to_owned()
    }
}

macro_rules! number_option {
    ($($number:ty),*) => {$(
        impl OptionValue for $number {
            fn kind() -> OptionKind {
                OptionKind::Number(0..=Self::MAX.into())
            }

            fn from_code(code: u32) -> Self {
                Self::try_from(code).unwrap_or(Self::MAX)
            }

            fn text(self) -> String {
                self.to_string()
            }
        }
    )*};
}

number_option!(u8, u32);
