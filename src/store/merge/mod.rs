//! Joining two records. This one merge serves a copied folder, a backup in the folder, and a file that is named.
//!
//! Each item has the stamp of the change that wrote it, and each record knows which changes it has taken in. So an
//! item that one side lacks is either news to that side, or something that it has removed.

mod identity;
mod rivals;

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::Result;
use super::contents::{Address, Contents, Held};
use super::shelves::{
    APP, BIN, ENTRIES, ERASED, EVERYONE, FINISHED, LISTS, OPEN, PROFILES, SECRETS, SETTINGS, YEARS,
    is_precious,
};
use super::{erase::erase, shapes::bin};
pub(super) use rivals::shuffled_in;

/// The values that make a record a class's.
const CLASS: [&str; 4] = ["teacher", "pin", "asking", "secrets"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// Another state of this same record. What was changed or deleted there is changed or deleted here.
    Copy,
    /// A file that the player has named. It only adds.
    File,
}

/// What a merge has brought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    pub rounds: usize,
    /// The ids of the profiles that they are of.
    pub players: Vec<i64>,
    /// Those that are new, and those that were edited on the other side.
    pub lists: usize,
    pub profiles: usize,
    /// The lists that were edited on both sides, by the name that the other version now has.
    pub kept_twice: Vec<String>,
    /// Whether one side had a round, a list or a profile that the result has not, as after a restore.
    pub(super) left_out: bool,
}

impl Gains {
    pub fn is_empty(&self) -> bool {
        self.rounds + self.lists + self.profiles == 0
    }

    pub fn add(&mut self, more: Self) {
        self.rounds += more.rounds;
        self.lists += more.lists;
        self.profiles += more.profiles;
        self.kept_twice.extend(more.kept_twice);
    }
}

struct Merge<'a> {
    ours: &'a mut Contents,
    theirs: Contents,
    origin: Origin,
    gains: &'a mut Gains,
    /// The profiles and lists that only they have.
    new_things: BTreeSet<String>,
    had_class: bool,
    /// The rounds to add to each profile's history, in the order in which they ended over there.
    new_rounds: BTreeMap<i64, Vec<(Address, Held)>>,
}

/// Takes `theirs` into `ours`, which must have been signed after it.
pub(super) fn merge(
    ours: &mut Contents,
    mut theirs: Contents,
    origin: Origin,
    today: Date,
    gains: &mut Gains,
) -> Result<()> {
    identity::match_up(ours, &mut theirs)?;
    let mut new_things = &theirs.keys(PROFILES) | &theirs.keys(LISTS);
    new_things.retain(|id| !ours.has_thing(id));
    let mut merge = Merge {
        had_class: CLASS.iter().any(|key| is_set(ours, key)),
        ours,
        theirs,
        origin,
        gains,
        new_things,
        new_rounds: BTreeMap::new(),
    };
    merge.agree_on_the_erased(today)?;
    let profiles = merge.profiles_of_both();
    if origin == Origin::Copy {
        merge.remove_what_they_removed();
    }
    merge.take_their_items()?;
    merge.put_rounds_in_order()?;
    merge.give_rounds_their_profiles(profiles);
    if origin == Origin::Copy {
        merge.ours.see(&merge.theirs);
    }
    tidy(ours)
}

fn is_set(contents: &Contents, key: &str) -> bool {
    let held = contents.items.get(&Address::shared(APP, key));
    held.is_some_and(|held| held.value != "null")
}

impl Merge<'_> {
    /// What is erased on one side is erased on both. If the other side has gone on using it, it goes in the bin.
    fn agree_on_the_erased(&mut self, today: Date) -> Result<()> {
        for id in &self.ours.keys(ERASED) | &self.theirs.keys(ERASED) {
            let mark = Address::shared(ERASED, &id);
            let (eraser, keeper) = match (self.ours.has_thing(&id), self.theirs.has_thing(&id)) {
                (true, _) => (&self.theirs, &*self.ours),
                (_, true) => (&*self.ours, &self.theirs),
                _ => continue,
            };
            let own = || keeper.items.iter().filter(|(at, _)| at.thing() == id);
            let restored = eraser
                .items
                .get(&mark)
                .is_none_or(|mark| keeper.has_seen(mark.stamp));
            let used = own().any(|(at, it)| is_precious(&at.shelf) && !eraser.has_seen(it.stamp));
            if self.origin == Origin::File || !(restored || used) {
                continue;
            }
            if !restored {
                let own: Vec<_> = own().map(|(at, it)| (at.clone(), it.clone())).collect();
                for (address, held) in own {
                    let stamp = self.ours.last;
                    self.theirs.items.remove(&address);
                    self.ours.items.insert(address, Held { stamp, ..held });
                }
                let binned = bin::Stored::new(&id, today);
                self.ours.put(Address::shared(BIN, &id), &binned)?;
            }
            self.ours.items.remove(&mark);
            self.theirs.items.remove(&mark);
        }
        if self.origin == Origin::File {
            self.theirs.items.retain(|at, _| at.shelf != ERASED);
        }
        let erased = &self.ours.keys(ERASED) | &self.theirs.keys(ERASED);
        erase(self.ours, &erased)?;
        erase(&mut self.theirs, &erased)
    }

    fn profiles_of_both(&self) -> BTreeMap<Address, Held> {
        let both = [&self.theirs, &*self.ours].map(|side| side.shelf(EVERYONE, PROFILES));
        let both = both.into_iter().flatten();
        both.map(|(at, it)| (at.clone(), it.clone())).collect()
    }

    fn remove_what_they_removed(&mut self) {
        self.ours.items.retain(|address, held| {
            let removed = address.shelf != ENTRIES
                && self.theirs.has_seen(held.stamp)
                && !self.theirs.items.contains_key(address);
            self.gains.left_out |= removed && is_precious(&address.shelf);
            !removed
        });
    }

    fn take_their_items(&mut self) -> Result<()> {
        // A list's words go where the list goes.
        let mut items: Vec<_> = self.theirs.items.clone().into_iter().collect();
        items.retain(|(address, _)| address.shelf != ENTRIES);
        items.sort_by_key(|(_, held)| held.born);
        for (address, held) in items {
            let is_news = !self.ours.has_seen(held.stamp);
            match self.ours.items.get(&address) {
                None if self.wants(&address, is_news) => self.take(address, held),
                None => self.gains.left_out |= is_precious(&address.shelf),
                Some(_) if !is_news => {}
                Some(mine) if self.origin == Origin::Copy && self.theirs.has_seen(mine.stamp) => {
                    self.take(address, held);
                }
                Some(_) if address.shelf == LISTS => self.rival_lists(address, held)?,
                Some(_) if address.shelf == FINISHED => self.rival_rounds(address, held)?,
                // Of two settings or the like, this side's holds.
                Some(_) => {}
            }
        }
        Ok(())
    }

    /// Whether to take an item that this side lacks.
    fn wants(&self, address: &Address, is_news: bool) -> bool {
        if self.origin == Origin::Copy {
            return is_news;
        }
        match address.shelf.as_str() {
            _ if self.new_things.contains(&address.thing()) => true,
            shelf if is_precious(shelf) => true,
            APP if CLASS.contains(&address.key.as_str()) => is_news && !self.had_class,
            APP => address.key == "first",
            BIN | OPEN | SECRETS | SETTINGS | YEARS => false,
            _ => is_news,
        }
    }

    fn take(&mut self, address: Address, mut held: Held) {
        if self.origin == Origin::File {
            held.stamp = self.ours.last;
        }
        let mine = self.ours.items.get(&address);
        match address.shelf.as_str() {
            FINISHED if mine.is_none() => {
                let rounds = self.new_rounds.entry(address.owner).or_default();
                return rounds.push((address, held));
            }
            PROFILES => self.gains.profiles += usize::from(mine.is_none()),
            LISTS => self.take_entries(&address.key, &address.key, &held),
            _ => {}
        }
        self.ours.insert(address, held);
    }

    fn take_entries(&mut self, from: &str, to: &str, list: &Held) {
        let Some(entries) = self.theirs.items.get(&Address::shared(ENTRIES, from)) else {
            return;
        };
        let address = Address::shared(ENTRIES, to);
        let mine = self.ours.items.get(&address);
        self.gains.lists += usize::from(mine.is_none_or(|mine| mine.value != entries.value));
        let stamp = list.stamp;
        let entries = entries.clone();
        self.ours.insert(address, Held { stamp, ..entries });
    }

    /// A profile that a restore on one side has dropped stays if the other side has played on as it.
    fn give_rounds_their_profiles(&mut self, profiles: BTreeMap<Address, Held>) {
        let rounds = self.ours.items.keys().filter(|at| at.shelf == FINISHED);
        let players: BTreeSet<String> = rounds.map(Address::thing).collect();
        for (address, held) in profiles {
            if players.contains(&address.key) && !self.ours.items.contains_key(&address) {
                let stamp = self.ours.last;
                self.ours.insert(address, Held { stamp, ..held });
            }
        }
    }
}

/// Removes the items that have lost what they belong to, and tells things of one name apart.
pub(super) fn tidy(contents: &mut Contents) -> Result<()> {
    let with_words = &contents.keys(LISTS) & &contents.keys(ENTRIES);
    let things = &contents.keys(PROFILES) | &with_words;
    let mut finished = Vec::new();
    for (address, held) in &contents.items {
        let round = Address::new(address.owner, FINISHED, &address.key);
        if address.shelf == OPEN
            && contents.items.contains_key(&round)
            && held.parse::<serde_json::Value>()?["state"].is_null()
        {
            finished.push(address.clone());
        }
    }
    contents.items.retain(|address, _| {
        let is_part =
            address.owner != EVERYONE || [LISTS, ENTRIES, BIN].contains(&address.shelf.as_str());
        let is_orphan = is_part && address.shelf != FINISHED && !things.contains(&address.thing());
        !is_orphan && !finished.contains(address)
    });
    identity::tell_apart(contents)
}
