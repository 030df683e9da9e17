//! The marks that keep a word from being dealt.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Not until its pack is used up.
    Dealt,
    /// Never again.
    Hidden,
}

/// `scope` is a language's code for built-in words, else a list's id. The words are the shelf's keys.
pub(in crate::store) fn shelf_name(mark: Mark, scope: &str) -> String {
    match mark {
        Mark::Dealt => format!("dealt/{scope}"),
        Mark::Hidden => format!("hidden/{scope}"),
    }
}
