//! A profile and its settings as they are stored.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::store::ids::random_id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The owner of its own shelves.
    pub id: i64,
    pub name: String,
}

impl Profile {
    pub fn new(name: String) -> Self {
        Self {
            id: random_id(),
            name,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(in crate::store) struct Stored {
    pub name: String,
}

/// The name, with a number after it if another profile has it.
pub(in crate::store) fn free_name(name: &str, taken: &[String]) -> String {
    let is_taken = |name: &str| {
        let name = name.to_lowercase();
        taken.iter().any(|other| other.to_lowercase() == name)
    };
    let mut free = name.to_owned();
    let mut number = 1;
    while is_taken(&free) {
        number += 1;
        free = format!("{name} {number}");
    }
    free
}

/// The values in groups of settings, each under a name such as `look.theme`.
pub fn flatten(groups: Value) -> Vec<(String, Value)> {
    let fields = |value: Value| {
        if let Value::Object(fields) = value {
            fields
        } else {
            serde_json::Map::new()
        }
    };
    let group = |(group, values)| {
        fields(values)
            .into_iter()
            .map(move |(name, value)| (format!("{group}.{name}"), value))
    };
    fields(groups).into_iter().flat_map(group).collect()
}
