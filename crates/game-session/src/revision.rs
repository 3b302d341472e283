use std::ops::Range;

/// A moment in a session's life. It differs from an earlier one whenever anyone's state may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    pub(crate) events: usize,
    /// How often events were taken back or put in, rather than added at the end.
    pub(crate) rewrites: u64,
    /// How often a move took over notes that stood earlier in the record.
    pub(crate) notes_moved: u64,
    pub(crate) notes: u64,
    /// Changes that people see but that are not stored, such as who is connected.
    pub(crate) passing: u64,
}

/// What must be stored before anyone is told of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsaved {
    /// The table's record has changed otherwise than at its end, and must be written anew.
    pub whole_record: bool,
    /// Otherwise, the indices of the events to add to it.
    pub events: Range<usize>,
    /// The session's [notes](crate::Session::notes) have changed.
    pub notes: bool,
}

impl Revision {
    /// What has to be stored at this revision if all of an `earlier` one is, or `None` if nothing.
    pub fn unsaved_since(self, earlier: Self) -> Option<Unsaved> {
        let whole_record =
            (self.rewrites, self.notes_moved) != (earlier.rewrites, earlier.notes_moved);
        let events = if whole_record { 0..0 } else { earlier.events..self.events };
        let notes = self.notes != earlier.notes;
        (whole_record || notes || !events.is_empty()).then_some(Unsaved {
            whole_record,
            events,
            notes,
        })
    }
}
