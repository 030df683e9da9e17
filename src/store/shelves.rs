//! The names of the shelves. `docs/data.md` says what is on each.

/// The owner of the shelves that all profiles share.
pub(super) const EVERYONE: i64 = 0;

// Everyone's, by a profile's or a list's id.
pub(super) const PROFILES: &str = "profile";
pub(super) const FACES: &str = "face";
pub(super) const WORK: &str = "work";
pub(super) const GROUPS: &str = "group";
/// A pupil's secret picture where the teacher has changed it, and their wrong tries at it.
pub(super) const SECRETS: &str = "secret";
pub(super) const WRONG_SECRETS: &str = "wrong secrets";
/// The day on which a pupil last had a turn.
pub(super) const TURNS: &str = "turn";
/// The class that a pupil has been put away with.
pub(super) const YEARS: &str = "year";
pub(super) const LISTS: &str = "list";
/// A list's words are apart from it, so that listing it is quick.
pub(super) const ENTRIES: &str = "entries";
pub(super) const BIN: &str = "bin";
/// Only the id is left, so that no merge brings the thing back and nothing gets its id again.
pub(super) const ERASED: &str = "erased";
/// The id that this record has for what another copy knows by the key.
pub(super) const ALIASES: &str = "alias";

// Everyone's, by other keys.
pub(super) const APP: &str = "app";
/// By writer: how far its changes have been taken in.
pub(super) const SEEN: &str = "seen";

// A profile's own.
/// By uid, in the order in which they ended, which a change of the clock cannot upset.
pub(super) const FINISHED: &str = "round";
/// By the id of their lock, in the order in which they were last saved.
pub(super) const OPEN: &str = "open";
pub(super) const MATCHES: &str = "match";
/// The lists that have been its work, now or earlier.
pub(super) const GIVEN: &str = "given";
/// Each setting is an item of its own, so that a window that changes one cannot undo another window's change.
pub(super) const SETTINGS: &str = "setting";

/// Whether a shelf holds what a player has made or earned, and not just where they were.
pub(super) fn is_precious(shelf: &str) -> bool {
    [PROFILES, LISTS, FINISHED, MATCHES].contains(&shelf)
}
