//! Reads format 2, whose items had no stamps, whose ids came from names, and whose bin moved things out of place.
//!
//! The new ids follow from what is stored, so two copies of a record that are converted apart still agree on them.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, Row};
use serde_json::{Value, json};

use super::{Old, OldItem, rounds};
use crate::store::contents::{Address, Contents, Held};
use crate::store::ids::{daily_uid, list_id, stable_id};
use crate::store::items::{Head, Stamp, checksum, parse};
use crate::store::shapes::lists::{Line, first_words};
use crate::store::shapes::rounds::topic;
use crate::store::shelves::{
    APP, BIN, ENTRIES, EVERYONE, FACES, FINISHED, GIVEN, LISTS, OPEN, PROFILES, SETTINGS, WORK,
};
use crate::store::{Error, Result, merge};

/// Every new data folder gave its first profile this id.
const FIRST: i64 = 1;
const LIST_PREFIX: &str = "list-";

/// The revision and the total.
fn head(db: &Connection) -> Result<(i64, i64)> {
    let (revision, total, sum): (_, _, i64) =
        db.query_row("SELECT revision, total, sum FROM head", [], |row| {
            row.try_into()
        })?;
    if checksum(&[2, revision, total], &[]) == sum {
        Ok((revision, total))
    } else {
        Err(Error::Damaged)
    }
}

fn stamp_of(revision: i64, total: i64) -> Stamp {
    let writer = stable_id(format!("{revision} {total}"));
    Stamp { writer, revision }
}

/// The stamp that all of a database's items get.
pub(in crate::store) fn stamp(db: &Connection) -> Result<Stamp> {
    head(db).map(|(revision, total)| stamp_of(revision, total))
}

fn checked(row: &Row<'_>) -> Result<(Address, OldItem, i64)> {
    let (revision, born, owner, shelf, key, value, sum): (_, _, _, String, String, String, i64) =
        row.try_into()?;
    if checksum(&[revision, born, owner], &[&shelf, &key, &value]) != sum {
        return Err(Error::Damaged);
    }
    let item = OldItem {
        revision,
        born,
        value,
    };
    Ok((Address { owner, shelf, key }, item, sum))
}

fn scan(
    db: &Connection,
    order: &str,
    mut visit: impl FnMut(Result<(Address, OldItem, i64)>) -> Result<()>,
) -> Result<()> {
    let columns = "revision, born, owner, shelf, key, value, sum";
    db.prepare(&format!("SELECT {columns} FROM item ORDER BY {order}"))?
        .query_and_then([], |row| visit(checked(row)))?
        .collect()
}

/// Everything in a sound database.
pub(in crate::store) fn read(db: &Connection) -> Result<Old> {
    let mut old = Old::default();
    scan(db, "revision", |row| {
        let (address, item, sum) = row?;
        old.items.insert(address, item);
        old.total += sum;
        Ok(())
    })?;
    let (revision, total) = head(db)?;
    if total == old.total {
        Ok(Old { revision, ..old })
    } else {
        Err(Error::Damaged)
    }
}

/// Takes each item that can still be read from either end of a damaged database, if it is of format 2.
pub(in crate::store) fn salvage(db: &Connection, old: &mut Old) {
    let mut take = |row: Result<(Address, OldItem, i64)>| {
        if let Ok((address, item, sum)) = row {
            old.revision = old.revision.max(item.revision);
            old.total += sum;
            let kept = old.items.entry(address).or_default();
            *kept = item.max(std::mem::take(kept));
        }
        Ok(())
    };
    for order in ["revision", "revision DESC"] {
        if scan(db, order, &mut take).is_ok() {
            break;
        }
    }
}

/// The record in today's format.
pub(in crate::store) fn convert(old: &Old) -> Result<Contents> {
    let last = stamp_of(old.revision, old.total);
    let mut converter = Converter {
        old,
        first: first_profile(old)?,
        lists: lists_by_handle(old)?,
        runs: HashMap::new(),
        items: BTreeMap::new(),
    };
    let mut in_order: Vec<_> = old.items.iter().collect();
    in_order.sort_by_key(|(_, item)| item.born);
    for (address, item) in in_order {
        converter.convert(address, item)?;
    }
    let stamped = |(address, held)| {
        (
            address,
            Held {
                stamp: last,
                ..held
            },
        )
    };
    let head = Head {
        revision: old.revision,
        last,
        total: 0,
    };
    let mut contents = Contents::of(converter.items.into_iter().map(stamped), head)?;
    merge::tidy(&mut contents).map(|()| contents)
}

/// The first profiles of two folders are two people, so each gets an id from its first round, or else its name.
fn first_profile(old: &Old) -> Result<i64> {
    let is_round = |(at, _): &(&Address, &OldItem)| at.owner == FIRST && at.shelf == FINISHED;
    let first_round = old.items.iter().filter(is_round);
    let profile = old.items.get(&Address::shared(PROFILES, "1"));
    let mark = match (first_round.min_by_key(|(_, item)| item.born), profile) {
        (Some((_, round)), _) => parse::<Value>(&round.value)?["at"].take(),
        (None, Some(profile)) => parse::<Value>(&profile.value)?["name"].take(),
        (None, None) => Value::Null,
    };
    Ok(stable_id(format!("first {mark}")))
}

/// The lists that have had each handle, the earliest first: the revision at which each was deleted, and its new id.
fn lists_by_handle(old: &Old) -> Result<HashMap<String, Vec<(i64, String)>>> {
    let mut all: HashMap<String, Vec<(i64, String)>> = HashMap::new();
    let mut add = |handle: &str, list: &Value, deleted: i64| {
        let namesakes = all.entry(handle.into()).or_default();
        let mut member = list["edition"].as_u64().unwrap_or(0) as u32;
        let id = |member| list_id(stable_id(handle), member);
        while namesakes.iter().any(|(_, other)| *other == id(member)) {
            member = member.wrapping_add(1);
        }
        namesakes.push((deleted, id(member)));
        namesakes.sort();
    };
    for shelf in [LISTS, BIN] {
        for (address, item) in old.items.iter().filter(|(at, _)| at.shelf == shelf) {
            let value: Value = parse(&item.value)?;
            let binned = &value["thing"]["list"];
            match binned[0].as_str() {
                Some(handle) => add(handle, &binned[1], item.born),
                None if shelf == LISTS => add(&address.key, &value, i64::MAX),
                None => {}
            }
        }
    }
    Ok(all)
}

struct Converter<'a> {
    old: &'a Old,
    first: i64,
    lists: HashMap<String, Vec<(i64, String)>>,
    /// The latest run of each player in each mode and list: its id, its last number and that round's uid.
    runs: HashMap<String, (i64, u64, Value)>,
    items: BTreeMap<Address, Held>,
}

impl Converter<'_> {
    fn profile(&self, id: i64) -> i64 {
        if id == FIRST { self.first } else { id }
    }

    fn profile_key(&self, key: &str) -> Result<String> {
        Ok(self.profile(parse(key)?).to_string())
    }

    /// The pack that an id meant at a revision.
    fn pack(&self, id: &str, revision: i64) -> String {
        if !id.starts_with(LIST_PREFIX) {
            return id.into();
        }
        let namesakes = self.lists.get(id).map_or(&[][..], Vec::as_slice);
        let meant = namesakes.iter().find(|(deleted, _)| *deleted >= revision);
        let meant = meant.or(namesakes.last());
        meant.map_or_else(|| list_id(stable_id(id), 0), |(_, id)| id.clone())
    }

    fn rename_packs(&self, value: &mut Value, revision: i64) {
        match value {
            Value::Array(all) => all
                .iter_mut()
                .for_each(|value| self.rename_packs(value, revision)),
            Value::Object(fields) => {
                for (field, value) in fields {
                    let value = match (field.as_str(), value) {
                        ("edited", Value::Array(edition)) => edition.first_mut(),
                        ("pack" | "list", value) => Some(value),
                        (_, value) => {
                            self.rename_packs(value, revision);
                            None
                        }
                    };
                    if let Some(Value::String(id)) = value {
                        *id = self.pack(id, revision);
                    }
                }
            }
            _ => {}
        }
    }

    fn add(&mut self, address: Address, item: &OldItem, value: &Value) {
        let answer = value["record"]["answer"].as_str();
        let held = Held {
            born: item.born,
            topic: answer.filter(|_| address.shelf == FINISHED).map(topic),
            value: value.to_string(),
            ..Held::default()
        };
        self.items.insert(address, held);
    }

    fn convert(&mut self, address: &Address, item: &OldItem) -> Result<()> {
        let Address { shelf, key, .. } = address;
        let owner = self.profile(address.owner);
        let mut value: Value = parse(&item.value)?;
        match (shelf.as_str(), shelf.split_once('/')) {
            (PROFILES, _) => self.add_profile(key, item, &value)?,
            (LISTS, _) => self.add_list(key, key, item, value, i64::MAX),
            (ENTRIES, _) => {}
            (BIN, _) => self.add_binned(key, item, value)?,
            (APP, _) => self.add_app_value(key, item, value)?,
            (WORK, _) => {
                self.rename_packs(&mut value, item.revision);
                let pupil = self.profile(parse(key)?);
                let list = value["list"].as_str().unwrap_or_default();
                self.add(Address::new(pupil, GIVEN, list), item, &Value::Null);
                self.add(Address::shared(WORK, &pupil.to_string()), item, &value);
            }
            (FINISHED | OPEN, _) => self.add_round(address, item, value)?,
            // How far a list has been played is now known from its rounds.
            (_, Some(("dealt", scope))) if scope.starts_with(LIST_PREFIX) => {}
            (_, Some((mark, scope))) => {
                let shelf = format!("{mark}/{}", self.pack(scope, item.revision));
                self.add(Address::new(owner, &shelf, key), item, &value);
            }
            _ => {
                if shelf == SETTINGS {
                    self.rename_packs(&mut value, item.revision);
                }
                self.add(Address::new(owner, shelf, key), item, &value);
            }
        }
        Ok(())
    }

    fn add_profile(&mut self, key: &str, item: &OldItem, profile: &Value) -> Result<()> {
        let address = Address::shared(PROFILES, &self.profile_key(key)?);
        self.add(address, item, &json!({ "name": profile["name"] }));
        if parse::<i64>(key)? == FIRST {
            self.add(Address::shared(APP, "first"), item, &self.first.into());
        }
        Ok(())
    }

    /// `key` is what its entries were stored under.
    fn add_list(&mut self, handle: &str, key: &str, item: &OldItem, mut list: Value, at: i64) {
        let id = self.pack(handle, at);
        list["handle"] = handle.into();
        let entries = self.old.items.get(&Address::shared(ENTRIES, key));
        let lines = entries.and_then(|entries| parse::<Vec<Line<String>>>(&entries.value).ok());
        list["first"] = first_words(&lines.unwrap_or_default()).into();
        self.add(Address::shared(LISTS, &id), item, &list);
        if let Some(entries) = entries {
            let held = Held {
                born: entries.born,
                value: entries.value.clone(),
                ..Held::default()
            };
            self.items.insert(Address::shared(ENTRIES, &id), held);
        }
    }

    fn add_binned(&mut self, key: &str, item: &OldItem, binned: Value) -> Result<()> {
        let (list, profile) = (&binned["thing"]["list"], &binned["thing"]["profile"]);
        let id = if let Some(handle) = list[0].as_str() {
            self.add_list(handle, key, item, list[1].clone(), item.born);
            self.pack(handle, item.born)
        } else {
            let id = profile["id"].to_string();
            // Another window went on playing as it.
            if self.old.items.contains_key(&Address::shared(PROFILES, &id)) {
                return Ok(());
            }
            self.add_profile(&id, item, profile)?;
            self.profile_key(&id)?
        };
        let binned =
            json!({ "ticket": key, "deleted": binned["deleted"], "expired": binned["expired"] });
        self.add(Address::shared(BIN, &id), item, &binned);
        Ok(())
    }

    fn add_app_value(&mut self, key: &str, item: &OldItem, mut value: Value) -> Result<()> {
        match (key, &value) {
            ("faces", Value::Object(faces)) => {
                for (id, face) in faces {
                    let is_there = |(at, it): (&Address, &OldItem)| {
                        (at.shelf == PROFILES && at.key == *id)
                            || (at.shelf == BIN && it.value.contains(&format!("\"id\":{id},")))
                    };
                    let shared = self.old.items.iter();
                    if shared
                        .take_while(|(at, _)| at.owner == EVERYONE)
                        .any(is_there)
                    {
                        self.add(Address::shared(FACES, &self.profile_key(id)?), item, face);
                    }
                }
                return Ok(());
            }
            ("teacher" | "profile", id) if *id == FIRST => value = self.first.into(),
            _ => self.rename_packs(&mut value, item.revision),
        }
        self.add(Address::shared(APP, key), item, &value);
        Ok(())
    }

    /// The id of the run that a round was in. It was told by its number alone, and set work by the revision.
    fn run_of(&mut self, owner: i64, item: &OldItem, about: &Value) -> Result<i64> {
        let Some(number) = about["place"][0].as_u64() else {
            return Ok(0);
        };
        if let Some(work) = self
            .old
            .items
            .get(&Address::shared(WORK, &owner.to_string()))
        {
            let work: Value = parse(&work.value)?;
            let since = work["since"].as_i64().filter(|&since| since < item.born);
            if let Some(since) =
                since.filter(|_| about["mode"] == "work" && about["pack"] == work["list"])
            {
                return Ok(since);
            }
        }
        let list = about["pack"]
            .as_str()
            .filter(|id| id.starts_with(LIST_PREFIX) && about["mode"] == "solo");
        let key = format!("{owner} {} {list:?}", about["mode"]);
        let id = match self.runs.get(&key) {
            Some((id, last, uid)) if number > *last || *uid == about["uid"] => *id,
            _ => -item.born,
        };
        self.runs.insert(key, (id, number, about["uid"].clone()));
        Ok(id)
    }

    fn add_round(&mut self, address: &Address, item: &OldItem, mut round: Value) -> Result<()> {
        let mut address = address.clone();
        let mut record = round["record"].take();
        let run = self.run_of(address.owner, item, &record["about"])?;
        // A daily word's uid held its profile's id.
        if let Some((lang, day)) = record["lang"].as_str().zip(record["about"]["day"].as_str()) {
            let uid = daily_uid(lang, day.parse().map_err(|_| Error::Damaged)?);
            record["about"]["uid"] = uid.into();
            address.key = uid.to_string();
        }
        if let Some(state) = round.get_mut("state") {
            rounds::reshape_state(state, &record);
        }
        rounds::reshape(&mut record, run);
        round["record"] = record;
        self.rename_packs(&mut round, item.born);
        address.owner = self.profile(address.owner);
        self.add(address, item, &round);
        Ok(())
    }
}
