/// Declares a game's options as a struct that implements [`Options`](crate::Options).
///
/// Each field has one sentence as its doc comment, a name, a type and a default. A number may
/// have a `range`, and any option a `note` for the new-game screens. The fields are visible only in
/// the game's crate, so that adding an option breaks nobody.
///
/// ```
/// use game_core::{Options, choices, options};
///
/// choices! {
///     /// Which way a piece may jump.
///     enum Jumps {
///         /// Along ranks and files.
///         Orthogonal = "orthogonal",
///         /// Diagonally too.
///         Any = "any",
///     }
/// }
///
/// options! {
///     /// The readings of the rules.
///     struct Readings {
///         /// Which way a piece may jump.
///         "jumps" => jumps: Jumps = Jumps::Orthogonal, note "`any` gives the livelier game.";
///         /// Cups in each row.
///         "cups" => cups: u8 = 4, range 1..=10;
///     }
/// }
///
/// let mut readings = Readings::default();
/// readings.set("jumps", "any")?;
/// assert_eq!((readings.jumps, readings.cups), (Jumps::Any, 4));
/// let refusal = readings.set("cups", "11").unwrap_err();
/// assert_eq!(refusal.to_string(), "cups cannot be `11`; it takes a number from 1 to 10");
/// # Ok::<(), game_core::OptionError>(())
/// ```
#[macro_export]
macro_rules! options {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $options:ident {$(
            $(#[doc = $about:literal])+
            $name:literal => $field:ident: $kind:ty = $default:expr $(, $detail:ident $setting:expr)*;
        )+}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $visibility struct $options {$(
            $(#[doc = $about])+
            pub(crate) $field: $kind,
        )+}

        impl ::std::default::Default for $options {
            fn default() -> Self {
                Self { $($field: $default),+ }
            }
        }

        impl $crate::Options for $options {
            fn specs() -> ::std::vec::Vec<$crate::OptionSpec> {
                ::std::vec![$(
                    $crate::OptionSpec::declare::<$kind>($name, ::std::concat!($($about),+), $default)
                        $(.$detail($setting))*
                ),+]
            }

            fn values(&self) -> ::std::vec::Vec<(&'static str, ::std::string::String)> {
                ::std::vec![$(($name, $crate::OptionValue::text(self.$field))),+]
            }

            fn set(&mut self, name: &str, value: &str) -> ::std::result::Result<(), $crate::OptionError> {
                let (name, code) = $crate::OptionSpec::check_among(&Self::specs(), name, value)?;
                $(if name == $name {
                    self.$field = $crate::OptionValue::from_code(code);
                })+
                ::std::result::Result::Ok(())
            }
        }
    };
}

/// Declares an enum for use in [`options!`]. Each variant has a word, and a doc comment that says
/// what it means.
#[macro_export]
macro_rules! choices {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $choices:ident {
            $($(#[doc = $about:literal])+ $variant:ident = $word:literal),+ $(,)?
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $visibility enum $choices {
            $($(#[doc = $about])+ $variant),+
        }

        impl $crate::OptionValue for $choices {
            fn kind() -> $crate::OptionKind {
                $crate::OptionKind::Choice(::std::vec![
                    $($crate::OptionChoice::declare($word, ::std::concat!($($about),+))),+
                ])
            }

            fn from_code(code: u32) -> Self {
                [$(Self::$variant),+][code as usize]
            }

            fn text(self) -> ::std::string::String {
                match self { $(Self::$variant => $word),+ }.into()
            }
        }
    };
}
