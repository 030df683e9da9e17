//! Erasing a list or a profile from a record, with every reference to it.

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;

use super::shapes::profiles;
use crate::store::Result;
use crate::store::contents::{Address, Contents, Held};
use crate::store::ids::lists_in;
use crate::store::shelves::{APP, ENTRIES, ERASED, FINISHED, MATCHES, OPEN, PROFILES};

/// What a seat in a match is called once its player has been erased.
const NAMELESS: &str = "?";

/// Takes out the lists and profiles with these ids.
pub(in crate::store) fn erase(contents: &mut Contents, ids: &BTreeSet<String>) -> Result<()> {
    if ids.is_empty() {
        return Ok(());
    }
    let mut names = Names::default();
    for (id, profiles::Stored { name }) in contents.all(PROFILES)? {
        if ids.contains(&id) {
            names.gone.insert(name.to_lowercase());
        } else {
            names.left.insert(name.to_lowercase());
        }
    }
    contents
        .items
        .retain(|address, held| !goes_with(ids, address, held));
    for (address, held) in &mut contents.items {
        let shelf = address.shelf.as_str();
        if shelf == FINISHED && mentions(ids, &held.value) {
            held.value = without_list(held.parse()?).to_string();
        } else if [APP, OPEN, MATCHES].contains(&shelf) && !names.gone.is_empty() {
            let mut value = held.parse()?;
            names.take_out_of(&mut value);
            held.value = value.to_string();
        }
    }
    Ok(())
}

fn mentions(ids: &BTreeSet<String>, text: &str) -> bool {
    lists_in(text).any(|list| ids.contains(list))
}

/// Whether an item is part of one of these things, or has no use without it. A finished round outlives its list.
fn goes_with(ids: &BTreeSet<String>, address: &Address, held: &Held) -> bool {
    let shelf = address.shelf.as_str();
    let refers = || {
        mentions(ids, shelf)
            || ids.contains(&address.key)
            || ids.contains(held.value.trim_matches('"'))
            || mentions(ids, &held.value)
    };
    shelf != ERASED
        && (ids.contains(&address.thing()) || (![FINISHED, ENTRIES].contains(&shelf) && refers()))
}

/// A round with only what its player did: its word, but nothing else of the list that it was from.
fn without_list(mut round: Value) -> Value {
    if let Some(Value::Object(about)) = round.pointer_mut("/record/about") {
        about.retain(|field, _| !["clue", "category", "also"].contains(&field.as_str()));
    }
    round
}

/// The profiles' names, in lower case.
#[derive(Default)]
struct Names {
    gone: HashSet<String>,
    left: HashSet<String>,
}

impl Names {
    /// Goes through a match, or the plan for one.
    fn take_out_of(&self, value: &mut Value) {
        let Value::Object(fields) = value else { return };
        for (field, value) in fields {
            match (field.as_str(), value) {
                ("members", Value::Array(teams)) => {
                    // Only those who are left stay, since a pupil may be there under an earlier name.
                    for team in teams.iter_mut().filter_map(Value::as_array_mut) {
                        team.retain(|name| is_among(name, &self.left));
                    }
                }
                ("names" | "scores", seats) => self.blank(seats),
                (_, value) => self.take_out_of(value),
            }
        }
    }

    fn blank(&self, seats: &mut Value) {
        match seats {
            Value::Array(all) => all.iter_mut().for_each(|seat| self.blank(seat)),
            name if is_among(name, &self.gone) && !is_among(name, &self.left) => {
                *name = NAMELESS.into();
            }
            _ => {}
        }
    }
}

fn is_among(name: &Value, names: &HashSet<String>) -> bool {
    name.as_str()
        .is_some_and(|name| names.contains(&name.to_lowercase()))
}
