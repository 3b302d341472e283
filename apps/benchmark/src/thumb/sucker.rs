//! Three ways to play So Long Sucker.

use super::glance::Glance;

const COLOURS: &str = "rgby";

/// A position, and a move in it. Colours are letters, and piles run from the bottom up.
struct Sight {
    own: char,
    hands: Vec<String>,
    piles: Vec<String>,
    act: Act,
}

enum Act {
    /// A chip, and the index of its pile unless that is new.
    Play(char, Option<usize>),
    Pass(char),
    Kill(char),
    Give(char),
    Refuse,
    Other,
}

impl Sight {
    fn of(it: &Glance) -> Self {
        let position = it.before.position_text();
        let mut fields = position.split(' ').map(|field| {
            field.split(['/', ',']).map(|part| part.replace(['-', 'x'], "")).collect()
        });
        let letter = |word: &str| word.chars().next().unwrap_or(' ');
        let act = match it.text.split('-').collect::<Vec<_>>()[..] {
            [chip, "on", pile] => {
                Act::Play(letter(chip), pile.parse::<usize>().ok().map(|number| number - 1))
            }
            ["to", colour] => Act::Pass(letter(colour)),
            ["kill", colour] => Act::Kill(letter(colour)),
            [_, "gives", _, "to", colour] => Act::Give(letter(colour)),
            [_, "refuses"] => Act::Refuse,
            _ => Act::Other,
        };
        let (hands, piles) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
        Self { own: letter(it.before.seat_name(it.seat)), hands, piles, act }
    }

    fn hand(&self, colour: char) -> &str {
        COLOURS.find(colour).and_then(|index| self.hands.get(index)).map_or("", String::as_str)
    }

    fn size(&self, colour: char) -> i32 {
        self.hand(colour).len() as i32
    }

    /// The size of the best pile that a colour would capture if it had the move.
    fn prize(&self, colour: char) -> i32 {
        let topped = self
            .piles
            .iter()
            .filter(|pile| pile.ends_with(colour) && self.hand(colour).contains(colour));
        topped.map(|pile| pile.len() as i32).max().unwrap_or(0)
    }

    fn height(&self, pile: Option<usize>) -> i32 {
        pile.map_or(0, |index| self.piles[index].len() as i32)
    }

    fn captures(&self, chip: char, pile: Option<usize>) -> bool {
        pile.is_some_and(|index| self.piles[index].ends_with(chip))
    }
}

/// It follows the hints of the rules page, and rescues nobody.
pub(super) fn by_the_hints(it: &Glance) -> i32 {
    let sight = Sight::of(it);
    match sight.act {
        Act::Play(chip, pile) if sight.captures(chip, pile) => {
            (100 + sight.height(pile)) * if chip == sight.own { 1 } else { -1 }
        }
        Act::Play(chip, _) => i32::from(chip != sight.own),
        Act::Pass(colour) if colour == sight.own => {
            if sight.prize(colour) > 0 {
                100
            } else {
                -100
            }
        }
        Act::Pass(colour) if sight.size(colour) == 0 && sight.size(sight.own) == 0 => -200,
        Act::Pass(colour) => -20 * sight.prize(colour) - sight.size(colour),
        Act::Kill(colour) => i32::from(colour != sight.own),
        Act::Refuse => 0,
        Act::Give(_) | Act::Other => -1000,
    }
}

/// It tops the tallest pile, and sends the move to whoever has the most chips.
pub(super) fn builder(it: &Glance) -> i32 {
    let sight = Sight::of(it);
    match sight.act {
        Act::Play(chip, pile) if chip == sight.own && !sight.captures(chip, pile) => {
            2 + sight.height(pile)
        }
        Act::Pass(colour) if colour != sight.own => sight.size(colour),
        _ => by_the_hints(it),
    }
}

/// It rescues anyone, puts nobody out, and starts new piles.
pub(super) fn helper(it: &Glance) -> i32 {
    let sight = Sight::of(it);
    match sight.act {
        Act::Give(colour)
            if sight.size(colour) == 0 && it.before.position_text().contains("rescue") =>
        {
            10
        }
        Act::Pass(colour) if colour != sight.own => -i32::from(sight.size(colour) == 0),
        Act::Play(_, None) => 2,
        _ => by_the_hints(it),
    }
}
