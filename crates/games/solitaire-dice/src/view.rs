use crate::sheet::{Dice, Entry, FACES, LAST_TALLY, MOST_REJECTS, SUMS, Sheet, worth};
use game_core::{Arrangement, Description, Menu, Pick, Place, Token, Vocabulary, Zone};

const DICE: &str = "dice";

fn sum_id(sum: u8) -> String {
    format!("sum-{sum}")
}

fn second_id(sum: u8) -> String {
    format!("and-{sum}")
}

pub(crate) fn vocabulary() -> Vocabulary {
    Vocabulary::new(SUMS.map(sum_id)).and(SUMS.map(second_id))
}

fn reject_id(face: u8) -> String {
    format!("reject-{face}")
}

pub(crate) fn zones(sheet: &Sheet, dice: Option<Dice>) -> [Zone; 3] {
    let dice = Place::new(DICE, dice.into_iter().flat_map(Dice::tokens))
        .labelled("")
        .arranged(Arrangement::Spread);
    let sums = SUMS.map(|sum| {
        let tallies = sheet.sums[usize::from(sum)];
        Place::tally(sum_id(sum), tallies.into())
            .labelled(format!("{sum} (×{})", worth(sum)))
            .with_amount((tallies > 0).then(|| sheet.points_of(sum)))
    });
    let rejects = FACES.filter(|&face| sheet.may_reject(face)).map(|face| {
        Place::tally(reject_id(face), sheet.rejects[usize::from(face)].into())
            .labelled(face.to_string())
    });
    let limits = format!("Rejects: {MOST_REJECTS} faces, up to {LAST_TALLY}");
    [Zone::new("Dice", [dice]), Zone::new("Sums", sums), Zone::new(limits, rejects)]
}

pub(crate) fn describe_roll(dice: Dice) -> Description {
    let [a, b, c, d, e] = dice.faces();
    let words = Description::new(format!("The dice show {a}, {b}, {c}, {d} and {e}."));
    dice.tokens().into_iter().fold(words, |words, die| words.adding(die, DICE))
}

fn entry_words(Entry { sums: [low, high], reject }: Entry) -> String {
    let sums = if low == high { format!("{low} twice") } else { format!("{low} and {high}") };
    match reject {
        Some(face) => format!("{sums}, rejecting a {face}"),
        None => format!("{sums}, with no reject"),
    }
}

pub(crate) fn describe_entry(entry: Entry, dice: Option<Dice>) -> Description {
    let words = Description::new(format!("Player tallies {}.", entry_words(entry)));
    let cleared =
        dice.into_iter().flat_map(Dice::tokens).fold(words, |words, die| words.removing(die, DICE));
    let lines = entry.sums.map(sum_id).into_iter().chain(entry.reject.map(reject_id));
    lines.fold(cleared, |words, line| words.adding(Token::stroke(), line))
}

/// The two sums are picked in either order, and they settle the reject. The second pick has an id
/// of its own, since it may be the same sum again.
pub(crate) fn menu(entries: &[Entry], chosen: &[&str]) -> Menu<Entry> {
    let orders = |&entry: &Entry| {
        let [low, high] = entry.sums;
        [(low, high, entry), (high, low, entry)]
    };
    let mut orders: Vec<_> = entries.iter().flat_map(orders).collect();
    orders.sort_by_key(|&(first, second, _)| (first, second));

    let mut menu = Menu::new(if chosen.is_empty() {
        "Which sum does one pair make?"
    } else {
        "And the other pair?"
    });
    for (first, second, entry) in orders {
        match chosen {
            [] => menu.offer(
                Pick::place(sum_id(first)).labelled(format!("A pair that makes {first}")),
                None,
            ),
            [id] if *id == sum_id(first) => {
                let pick = Pick::button(second_id(second), format!("Tally {}", entry_words(entry)));
                menu.offer(pick.at(sum_id(second)), Some(entry));
            }
            _ => {}
        }
    }
    menu
}
