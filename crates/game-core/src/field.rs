//! A position's text, made from its fields.

use crate::cards::{Card, CardSet, HighCard, PlayingCard};
use crate::dice::Throw;
use crate::{
    Board, DrawCounter, Info, Plane, PositionError, Repetitions, Seat, Seats, Space, SpaceSet,
    Spot, number, parts, quote, require,
};

/// What stands between the parts of a list, from the innermost list outward.
const SEPARATORS: [char; 6] = [',', '/', ';', '|', '&', '~'];
/// Stands for an empty list.
const NONE: &str = "-";
/// Stands for no value. It differs from an empty list, so that there can be none of those.
const ABSENT: &str = "_";

/// A part of a position that writes itself as one word, and reads itself back.
/// [`position_fields!`](crate::position_fields) makes a position's text from such parts.
///
/// Lists nest: `[Vec<u8>; 2]` is written `1,2/-`. The forms are stored, so they never change.
pub trait Field: Sized {
    /// How many lists deep it is, which decides what separates several of it. One whose text has
    /// commas is 1.
    const DEPTH: usize = 0;

    /// Its text, which is not empty and has no white space.
    fn write(&self, info: &Info) -> String;

    /// Reads that text.
    ///
    /// # Errors
    /// If it is malformed.
    fn read(text: &str, info: &Info) -> Result<Self, PositionError>;
}

/// Gives a game `fields_text` and `from_fields`, which write and read the fields that it names, each
/// as a [`Field`]. The others stay as at the start. Only the checks are left to write.
///
/// ```ignore
/// position_fields!(Tricks: piles, leader);
///
/// fn position_text(&self) -> String {
///     self.fields_text()
/// }
///
/// fn parse_position(text: &str, options: Options) -> Result<Self, PositionError> {
///     let game = Self::from_fields(text, options)?;
///     require!(game.hand_size() <= 7, "a hand has at most seven cards");
///     Ok(game)
/// }
/// ```
#[macro_export]
macro_rules! position_fields {
    ($game:ty: $($field:ident),+ $(,)?) => {
        impl $game {
            fn fields_text(&self) -> ::std::string::String {
                [$($crate::Field::write(&self.$field, $crate::Game::info(self))),+].join(" ")
            }

            fn from_fields(
                text: &str,
                options: <Self as $crate::Game>::Options,
            ) -> ::std::result::Result<Self, $crate::PositionError> {
                let form = ::std::concat!($("<", ::std::stringify!($field), "> "),+);
                let [$($field),+] = $crate::fields(text, form.trim_end())?;
                let mut game = <Self as $crate::Game>::start(options);
                $(
                    let read = $crate::Field::read($field, $crate::Game::info(&game));
                    game.$field = read.map_err(|cause| cause.in_field(::std::stringify!($field)))?;
                )+
                ::std::result::Result::Ok(game)
            }
        }
    };
}

/// Implements [`Field`] for types that display as their text.
macro_rules! displayed {
    ($($kind:ty => $read:expr;)+) => {$(
        impl Field for $kind {
            fn write(&self, _: &Info) -> String {
                self.to_string()
            }

            fn read(text: &str, _: &Info) -> Result<Self, PositionError> {
                $read(text).map_err(Into::into)
            }
        }
    )+};
}

displayed! {
    u8 => |text| number(text, 0..=u8::MAX, "it");
    u16 => |text| number(text, 0..=u16::MAX, "it");
    u32 => |text| number(text, 0..=u32::MAX, "it");
    i8 => |text| number(text, i8::MIN..=i8::MAX, "it");
    i16 => |text| number(text, i16::MIN..=i16::MAX, "it");
    i32 => |text| number(text, i32::MIN..=i32::MAX, "it");
    DrawCounter => DrawCounter::parse;
    Space => |text| Board::new(26, 26).parse_space(text);
    Spot => Spot::parse;
    PlayingCard => PlayingCard::parse;
    HighCard => HighCard::parse;
}

impl<const N: usize> Field for Throw<N> {
    fn write(&self, _: &Info) -> String {
        self.to_string()
    }

    fn read(text: &str, _: &Info) -> Result<Self, PositionError> {
        Ok(Self::parse(text)?)
    }
}

impl Field for bool {
    fn write(&self, _: &Info) -> String {
        if *self { "yes" } else { "no" }.into()
    }

    fn read(text: &str, _: &Info) -> Result<Self, PositionError> {
        require!(matches!(text, "yes" | "no"), "it must be yes or no, not {}", quote(text));
        Ok(text == "yes")
    }
}

impl Field for Seat {
    fn write(&self, info: &Info) -> String {
        info.seat_names((*self).into())
    }

    fn read(text: &str, info: &Info) -> Result<Self, PositionError> {
        info.parse_seat(text)
    }
}

impl Field for Seats {
    const DEPTH: usize = 1;

    fn write(&self, info: &Info) -> String {
        self.iter().collect::<Vec<_>>().write(info)
    }

    fn read(text: &str, info: &Info) -> Result<Self, PositionError> {
        Ok(Vec::<Seat>::read(text, info)?.into_iter().collect())
    }
}

impl<T: Field> Field for Option<T> {
    const DEPTH: usize = T::DEPTH;

    fn write(&self, info: &Info) -> String {
        self.as_ref().map_or(ABSENT.into(), |value| value.write(info))
    }

    fn read(text: &str, info: &Info) -> Result<Self, PositionError> {
        (text != ABSENT).then(|| T::read(text, info)).transpose()
    }
}

fn join<'t, T: Field + 't>(items: impl IntoIterator<Item = &'t T>, info: &Info) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.write(info)).collect();
    texts.join(&SEPARATORS[T::DEPTH].to_string())
}

impl<T: Field> Field for Vec<T> {
    const DEPTH: usize = T::DEPTH + 1;

    /// A list of one empty list ends in its separator, or it would read as an empty list.
    fn write(&self, info: &Info) -> String {
        match join(self, info) {
            text if text == NONE => format!("{text}{}", SEPARATORS[T::DEPTH]),
            text if text.is_empty() => NONE.into(),
            text => text,
        }
    }

    fn read(text: &str, info: &Info) -> Result<Self, PositionError> {
        let items = text.split_terminator(SEPARATORS[T::DEPTH]).filter(|_| text != NONE);
        items.map(|item| T::read(item, info)).collect()
    }
}

impl<T: Field, const N: usize> Field for [T; N] {
    const DEPTH: usize = T::DEPTH + 1;

    fn write(&self, info: &Info) -> String {
        join(self, info)
    }

    fn read(text: &str, info: &Info) -> Result<Self, PositionError> {
        let items = parts(text, SEPARATORS[T::DEPTH], N, "parts")?;
        let items = items.into_iter().map(|item| T::read(item, info));
        let items: Vec<T> = items.collect::<Result<_, _>>()?;
        items.try_into().map_err(|_| PositionError::new(format!("there must be {N} parts")))
    }
}

/// Written with a colon between the two, so the first must have none.
impl<A: Field, B: Field> Field for (A, B) {
    const DEPTH: usize = if A::DEPTH > B::DEPTH { A::DEPTH } else { B::DEPTH };

    fn write(&self, info: &Info) -> String {
        format!("{}:{}", self.0.write(info), self.1.write(info))
    }

    fn read(text: &str, info: &Info) -> Result<Self, PositionError> {
        let lacking = || PositionError::new(format!("{} needs a colon", quote(text)));
        let (first, second) = text.split_once(':').ok_or_else(lacking)?;
        Ok((A::read(first, info)?, B::read(second, info)?))
    }
}

impl<C: Card> Field for CardSet<C> {
    const DEPTH: usize = 1;

    fn write(&self, _: &Info) -> String {
        self.to_string()
    }

    fn read(text: &str, _: &Info) -> Result<Self, PositionError> {
        Ok(Self::parse(text)?)
    }
}

/// It takes any space up to `h8`, so check it against a smaller board.
impl Field for SpaceSet {
    const DEPTH: usize = 1;

    fn write(&self, info: &Info) -> String {
        self.iter().collect::<Vec<_>>().write(info)
    }

    fn read(text: &str, info: &Info) -> Result<Self, PositionError> {
        let spaces = Vec::<Space>::read(text, info)?;
        let set: Self = spaces.iter().copied().collect();
        require!(set.len() == spaces.len(), "each space comes once, and none lies beyond h8");
        Ok(set)
    }
}

impl<T: Field + Clone> Field for Plane<T> {
    const DEPTH: usize = T::DEPTH + 1;

    fn write(&self, info: &Info) -> String {
        self.iter().map(|(spot, item)| (spot, item.clone())).collect::<Vec<_>>().write(info)
    }

    fn read(text: &str, info: &Info) -> Result<Self, PositionError> {
        let mut items = Vec::<(Spot, T)>::read(text, info)?;
        items.sort_by_key(|item| item.0);
        require!(items.is_sorted_by(|one, next| one.0 < next.0), "each space comes once");
        Ok(items.into_iter().collect())
    }
}

impl<T: Field> Field for Repetitions<T> {
    const DEPTH: usize = T::DEPTH + 1;

    fn write(&self, info: &Info) -> String {
        self.0.write(info)
    }

    fn read(text: &str, info: &Info) -> Result<Self, PositionError> {
        let layouts = Vec::read(text, info)?;
        require!(!layouts.is_empty(), "it must end with the layout that stands");
        Ok(Self(layouts))
    }
}
