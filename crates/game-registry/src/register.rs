/// Enters a game in the registry, and gives it `Serialize` and `Deserialize`.
///
/// Write `register_game!(Marry, "marry");` once, in the game's crate. The name must be the one in
/// the game's `INFO`, which the compiler checks. Stored games carry it, so it never changes.
#[macro_export]
macro_rules! register_game {
    ($game:ty, $name:literal) => {
        const _: () = {
            use $crate::__private::{Registered, game_core, inventory, serde, typetag};

            ::std::assert!(
                $crate::__private::same_name(<$game as game_core::Game>::INFO.name, $name),
                "register_game! needs the name that is in the game's INFO",
            );

            impl serde::Serialize for $game {
                fn serialize<S: serde::Serializer>(
                    &self,
                    serializer: S,
                ) -> ::std::result::Result<S::Ok, S::Error> {
                    $crate::__private::serialize(self, serializer)
                }
            }

            impl<'de> serde::Deserialize<'de> for $game {
                fn deserialize<D: serde::Deserializer<'de>>(
                    deserializer: D,
                ) -> ::std::result::Result<Self, D::Error> {
                    $crate::__private::deserialize(deserializer)
                }
            }

            inventory::submit! { $crate::GameKind::of::<$game>() }

            struct Tag;

            impl<'de> serde::Deserialize<'de> for Tag {
                fn deserialize<D: serde::Deserializer<'de>>(
                    _: D,
                ) -> ::std::result::Result<Self, D::Error> {
                    ::std::result::Result::Ok(Self)
                }
            }

            #[typetag::deserialize(name = $name)]
            impl Registered for Tag {
                fn kind(&self) -> &'static $crate::GameKind {
                    const { &$crate::GameKind::of::<$game>() }
                }
            }
        };
    };
}

/// `==`, which is not yet allowed on strings in a constant.
pub const fn same_name(left: &str, right: &str) -> bool {
    let (left, right) = (left.as_bytes(), right.as_bytes());
    let mut index = 0;
    while index < left.len() && index < right.len() && left[index] == right[index] {
        index += 1;
    }
    index == left.len() && index == right.len()
}
