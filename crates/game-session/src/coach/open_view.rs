//! A position with the secrets of all its seats, for the review of a game that has ended.

use game_core::{Place, Seats, View, Viewer};
use game_table::Table;

/// The spectator's view, with each place as a seat sees it wherever that is more.
pub(super) fn open_view(table: &Table) -> View {
    let public = table.view(Viewer::Spectator);
    let mut open = public.clone();
    for seat in Seats::first_n(table.players().len()).iter() {
        let own = table.view(seat.into());
        let zones = open.zones.iter_mut().zip(&public.zones).zip(&own.zones);
        for ((zone, public), own) in zones.filter(|((_, public), own)| public.title == own.title) {
            if public.places.len() == own.places.len() {
                uncover(zone.places.iter_mut(), public.places.iter(), own.places.iter());
            } else {
                zone.clone_from(own);
            }
        }
        if let Some(((grid, public), own)) =
            open.grid.as_mut().zip(public.grid.as_ref()).zip(own.grid)
        {
            let spaces = grid.rows.iter_mut().flatten().flatten();
            uncover(
                spaces,
                public.rows.iter().flatten().flatten(),
                own.rows.iter().flatten().flatten(),
            );
        }
    }
    open
}

fn uncover<'p>(
    places: impl Iterator<Item = &'p mut Place>,
    public: impl Iterator<Item = &'p Place>,
    own: impl Iterator<Item = &'p Place>,
) {
    for (place, (_, own)) in places.zip(public.zip(own)).filter(|(_, (public, own))| public != own)
    {
        place.clone_from(own);
    }
}
