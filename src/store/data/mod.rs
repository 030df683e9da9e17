//! The store's methods: each file reads and writes one kind of thing.

pub(super) mod bin;
pub(super) mod class;
pub(super) mod ledger;
pub(super) mod lists;
pub(super) mod lock;
pub(super) mod marks;
pub(super) mod profiles;
pub(super) mod rounds;
pub(super) mod tries;
