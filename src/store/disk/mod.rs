//! The files in the data folder: the two copies, the backups, and bringing them together when they differ.

pub(super) mod backup;
pub(super) mod copies;
pub(super) mod database;
pub(super) mod files;
pub(super) mod folder;
pub(super) mod rebuild;
pub(super) mod restore;
pub(super) mod scrub;
pub(super) mod settle;
