use super::{is_id, is_line, is_name, repeated};
use crate::failure::{LawResult, ensure};
use game_core::Seat;
use game_registry::GameKind;

pub(crate) fn info(kind: &GameKind) -> LawResult {
    let info = kind.info();
    ensure!(is_name(info.name), "the name `{}` must be lower case, with hyphens", info.name);
    ensure!(is_line(info.title), "the title must be one line");
    let is_address = is_id(info.link)
        && ["https://", "http://"].iter().any(|scheme| info.link.starts_with(scheme));
    ensure!(info.link.is_empty() || is_address, "the link must be a web address");
    ensure!((1..=Seat::LIMIT).contains(&info.seats.len()), "a game has 1 to 16 seats");
    for name in info.seats.iter().map(|seat| seat.name) {
        ensure!(is_name(name) && name != "chance", "a seat cannot be called `{name}`");
    }
    ensure!(repeated(info.seats.iter().map(|seat| seat.name)).is_none(), "two seats share a name");
    ensure!(
        info.primer.lines().count() <= 3
            && info.primer.lines().all(|line| line.chars().count() <= 78),
        "the primer must fit in three lines of 78 characters"
    );

    let specs = kind.options();
    ensure!(repeated(specs.iter().map(|spec| spec.name)).is_none(), "two options share a name");
    for spec in specs {
        ensure!(is_name(spec.name), "an option cannot be called `{}`", spec.name);
        kind.set_up(&[(spec.name, &spec.default)], None).map_err(|error| error.to_string())?;
    }
    Ok(())
}
