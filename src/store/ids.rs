//! Ids, which say nothing of a name and are never used twice.

use jiff::civil::Date;

/// No built-in pack's id has a colon, nor has a list's name on the command line.
const LIST_PREFIX: &str = "list:";
/// The prefix and 16 hexadecimal digits, which the versions of one list share.
const FAMILY_LENGTH: usize = LIST_PREFIX.len() + 16;
const LIST_ID_LENGTH: usize = FAMILY_LENGTH + 8;

/// A number that is the same in every copy and every release for the same text (FNV-1a).
pub fn stable_id(text: impl AsRef<[u8]>) -> i64 {
    let hash = text
        .as_ref()
        .iter()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    (hash >> 2) as i64
}

/// For a profile or a writer. It is too large to be taken for any other number that is stored.
pub(super) fn random_id() -> i64 {
    rand::random_range(1 << 60..1 << 62)
}

/// Every copy arrives at the same uid, so a day can be neither played twice at once nor counted twice.
pub fn daily_uid(lang: &str, day: Date) -> i64 {
    stable_id(format!("daily {lang} {day}"))
}

pub(super) fn list_id(family: i64, member: u32) -> String {
    format!("{LIST_PREFIX}{family:016x}{member:08x}")
}

pub(super) fn new_list_id() -> String {
    list_id(random_id(), rand::random())
}

/// Whether a pack's id is that of a player's list, even one that is gone.
pub fn is_list(id: &str) -> bool {
    id.starts_with(LIST_PREFIX)
}

pub(super) fn family(list: &str) -> &str {
    list.get(..FAMILY_LENGTH).unwrap_or(list)
}

/// The id that one version of a list gets when it is kept beside another.
pub(super) fn twin(list: &str, edition: u32) -> String {
    format!("{}{edition:08x}", family(list))
}

/// The lists that a stored text refers to.
pub(super) fn lists_in(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(LIST_PREFIX)
        .filter_map(|(at, _)| text.get(at..at + LIST_ID_LENGTH))
}
