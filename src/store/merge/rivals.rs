//! What both sides have changed: a list that each has edited, a round that each has finished, and the history's order.

use jiff::Timestamp;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::Merge;
use crate::store::Result;
use crate::store::contents::{Address, Held};
use crate::store::ids::{self, stable_id};
use crate::store::shapes::lists;
use crate::store::shapes::rounds::Finished;
use crate::store::shelves::{ERASED, FINISHED, LISTS};

fn ended(round: &Held) -> Result<Timestamp> {
    Ok(round.parse::<Finished<IgnoredAny>>()?.at)
}

impl Merge<'_> {
    /// The later version of a list holds. If neither was edited from the other, both are kept.
    pub(super) fn rival_lists(&mut self, address: Address, held: Held) -> Result<()> {
        let mine: lists::Stored = self.ours.items[&address].parse()?;
        let theirs: lists::Stored = held.parse()?;
        let is_later = |one: &lists::Stored, other: &lists::Stored| {
            one.earlier.contains(&other.edition) && one.earlier.len() > other.earlier.len()
        };
        if mine.edition == theirs.edition || is_later(&mine, &theirs) {
            return Ok(());
        }
        if is_later(&theirs, &mine) {
            self.take(address, held);
            return Ok(());
        }
        let twin = ids::twin(&address.key, theirs.edition);
        if self.ours.has(LISTS, &twin) || self.ours.has(ERASED, &twin) {
            return Ok(());
        }
        let all = self.ours.all::<lists::Stored>(LISTS)?;
        let others: Vec<_> = all.into_iter().map(|(_, list)| list).collect();
        let rival = theirs.rival_of(&others);
        let stamp = self.ours.last;
        self.take_entries(&address.key, &twin, &Held { stamp, ..held });
        self.ours.put(Address::shared(LISTS, &twin), &rival)?;
        self.gains.kept_twice.push(rival.name);
        Ok(())
    }

    /// A round that was open when the folder was copied may have been finished on both sides. The earlier ending
    /// keeps the uid, and the later gets one that follows from it. A daily word counts once.
    pub(super) fn rival_rounds(&mut self, address: Address, theirs: Held) -> Result<()> {
        let mine = self.ours.items[&address].clone();
        let play = |round: &Held| {
            let Finished { record, at, .. } = round.parse::<Finished<Value>>()?;
            Ok::<_, crate::store::Error>((at, record["play"].to_string()))
        };
        let (my_play, their_play) = (play(&mine)?, play(&theirs)?);
        if my_play == their_play {
            return Ok(());
        }
        let (later, (at, _)) = if their_play < my_play {
            self.take(address.clone(), theirs);
            (mine, my_play)
        } else {
            (theirs, their_play)
        };
        let mut round: Value = later.parse()?;
        let about = &mut round["record"]["about"];
        let uid = stable_id(format!("{} {at}", address.key));
        let twin = Address::new(address.owner, FINISHED, &uid.to_string());
        if !about["day"].is_null() {
            self.gains.left_out = true;
        } else if !self.ours.items.contains_key(&twin) && !self.theirs.items.contains_key(&twin) {
            about["uid"] = uid.into();
            let held = Held {
                stamp: self.ours.last,
                value: round.to_string(),
                ..later
            };
            self.take(twin, held);
        }
        Ok(())
    }

    pub(super) fn put_rounds_in_order(&mut self) -> Result<()> {
        for (owner, new) in std::mem::take(&mut self.new_rounds) {
            self.gains.rounds += new.len();
            self.gains.players.push(owner);
            let mut mine = Vec::new();
            for (address, held) in self.ours.shelf(owner, FINISHED) {
                mine.push((held.born, ended(held)?, address.clone()));
            }
            mine.sort();
            let new = new.into_iter().map(|round| Ok((ended(&round.1)?, round)));
            let tail = shuffled_in(new.collect::<Result<_>>()?, |at| {
                let later = mine.pop_if(|(_, mine, _)| *mine > at);
                Ok(later.and_then(|(.., address)| self.ours.items.remove_entry(&address)))
            })?;
            for (address, held) in tail {
                self.ours.insert(address, held);
            }
        }
        Ok(())
    }
}

/// The end of a history once new rounds have joined it. Each side's rounds keep their order, and the times at which
/// they ended say how the two are shuffled together. `take_later` takes the history's last round off it, if that
/// ended after the given time.
pub(in crate::store) fn shuffled_in<T>(
    new: Vec<(Timestamp, T)>,
    mut take_later: impl FnMut(Timestamp) -> Result<Option<T>>,
) -> Result<Vec<T>> {
    // From the end, so that a round played by a clock that was far ahead holds nothing back.
    let mut tail = Vec::new();
    for (at, round) in new.into_iter().rev() {
        while let Some(later) = take_later(at)? {
            tail.push(later);
        }
        tail.push(round);
    }
    tail.reverse();
    Ok(tail)
}
