//! What is stored: each file reads and writes one kind of thing.

pub(super) mod bin;
pub(super) mod class;
pub(super) mod erase;
pub(super) mod ledger;
pub(super) mod lists;
pub(super) mod marks;
pub(super) mod profiles;
pub(super) mod record;
pub(super) mod rounds;
