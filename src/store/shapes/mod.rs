//! The shape of each kind of thing that is stored, which reading, merging and upgrading all go by.

pub(super) mod bin;
pub(super) mod lists;
pub(super) mod marks;
pub(super) mod profiles;
pub(super) mod record;
pub(super) mod rounds;
