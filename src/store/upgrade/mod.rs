//! The formats of earlier releases. Format 1 is read as the items of format 2, and those are then converted.

mod rounds;
pub(super) mod version_1;
pub(super) mod version_2;

use std::collections::BTreeMap;

use serde::Serialize;

use super::Result;
use super::contents::Address;

/// An item of format 2.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct OldItem {
    revision: i64,
    born: i64,
    value: String,
}

/// A record as format 2 had it.
#[derive(Default)]
pub(super) struct Old {
    items: BTreeMap<Address, OldItem>,
    revision: i64,
    /// The total of its checksums, which with the revision tells it from every other record.
    total: i64,
}

impl Old {
    /// An item that is replaced keeps its place in the order.
    fn put(&mut self, address: Address, value: &impl Serialize) -> Result<()> {
        self.revision += 1;
        let value = serde_json::to_string(value)?;
        self.total += super::items::checksum(&[address.owner], &[&address.key, &value]);
        let item = self.items.entry(address).or_insert_with(|| OldItem {
            born: self.revision,
            ..OldItem::default()
        });
        item.revision = self.revision;
        item.value = value;
        Ok(())
    }
}
