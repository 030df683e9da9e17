//! Which profiles and lists are the same on both sides, though each side made its own.

use std::collections::{BTreeMap, HashMap};

use crate::store::Result;
use crate::store::contents::{Address, Contents};
use crate::store::ids::lists_in;
use crate::store::items;
use crate::store::shapes::{lists, profiles};
use crate::store::shelves::{ALIASES, BIN, ENTRIES, ERASED, EVERYONE, LISTS, PROFILES, YEARS};

/// Gives their things our ids, where they are things that we have too.
pub(super) fn match_up(ours: &mut Contents, theirs: &mut Contents) -> Result<()> {
    let is_own = |side: &Contents, id: &str| side.has_thing(id) || side.has(ERASED, id);
    let their_aliases = theirs.all::<String>(ALIASES)?;
    let backwards = their_aliases
        .into_iter()
        .map(|(ours, theirs)| (theirs, ours));
    let known = ours.all(ALIASES)?.into_iter().chain(backwards);
    let our_looks: HashMap<_, _> = looks(ours)?.into_iter().map(|(id, it)| (it, id)).collect();
    let alike = looks(theirs)?
        .into_iter()
        .filter_map(|(id, look)| Some((id, our_looks.get(&look)?.clone())));

    let mut ids: BTreeMap<String, String> = BTreeMap::new();
    for (their_id, our_id) in known.chain(alike) {
        let only_theirs = is_own(theirs, &their_id) && !ours.has_thing(&their_id);
        let only_ours = ours.has_thing(&our_id) && !theirs.has_thing(&our_id);
        let is_erased = ours.has(ERASED, &their_id) || theirs.has(ERASED, &our_id);
        if only_theirs && only_ours && !is_erased && !ids.values().any(|id| *id == our_id) {
            ids.entry(their_id).or_insert(our_id);
        }
    }
    for (their_id, our_id) in &ids {
        ours.put(Address::shared(ALIASES, their_id), our_id)?;
    }
    rename(theirs, &ids)
}

/// What a profile or a list is known by where its id is not: its name, and a list's edition.
type Looks = (String, Option<u32>);

/// By id, of those that are neither in the bin nor put away.
fn looks(contents: &Contents) -> Result<Vec<(String, Looks)>> {
    let profiles = contents.all::<profiles::Stored>(PROFILES)?.into_iter();
    let lists = contents.all::<lists::Stored>(LISTS)?.into_iter();
    Ok(profiles
        .map(|(id, it)| (id, (it.name.to_lowercase(), None)))
        .chain(lists.map(|(id, it)| (id, (it.name, Some(it.edition)))))
        .filter(|(id, _)| !contents.has(BIN, id) && !contents.has(YEARS, id))
        .collect())
}

fn rename(contents: &mut Contents, ids: &BTreeMap<String, String>) -> Result<()> {
    let whole = |text: &str| ids.get(text).cloned().unwrap_or_else(|| text.into());
    let within = |text: &str| {
        let renamed = lists_in(text).filter_map(|list| ids.get_key_value(list));
        renamed.fold(whole(text), |text, (old, new)| text.replace(old, new))
    };
    for (address, mut held) in std::mem::take(&mut contents.items) {
        let owner = items::parse(&whole(&address.owner.to_string()))?;
        let address = Address::new(owner, &within(&address.shelf), &whole(&address.key));
        if address.shelf == ALIASES {
            let id = whole(&held.parse::<String>()?);
            if id == address.key {
                continue;
            }
            held.value = serde_json::to_string(&id)?;
        } else if address.shelf != ENTRIES {
            held.value = within(&held.value);
        }
        contents.items.insert(address, held);
    }
    Ok(())
}

/// Of two profiles with one name, or two lists with one handle, the later gets a number.
pub(super) fn tell_apart(contents: &mut Contents) -> Result<()> {
    let gone = &contents.keys(BIN) | &contents.keys(YEARS);
    let mut names = Vec::new();
    for (id, profiles::Stored { name }) in contents.all(PROFILES)? {
        if !gone.contains(&id) {
            let name = profiles::free_name(&name, &names);
            names.push(name.clone());
            contents.amend(
                &Address::new(EVERYONE, PROFILES, &id),
                &profiles::Stored { name },
            )?;
        }
    }
    let mut earlier = Vec::new();
    for (id, list) in contents.all::<lists::Stored>(LISTS)? {
        if !gone.contains(&id) {
            let list = list.beside(&earlier);
            contents.amend(&Address::shared(LISTS, &id), &list)?;
            earlier.push(list);
        }
    }
    Ok(())
}
