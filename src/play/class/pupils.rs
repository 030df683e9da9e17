//! What a teacher does to the profiles: adds pupils, sets them work and locks the rest.

use std::collections::HashSet;

use super::pin::Pin;
use super::{Asking, ClassCommand, MAX_CLASS};
use crate::game::Rules;
use crate::play::problem::tidy_name;
use crate::play::world::World;
use crate::play::{Library, Notice, Problem, Profiles, Result};
use crate::store::{ListInfo, Profile, Work};

pub(in crate::play) fn manage(
    command: ClassCommand,
    profiles: &mut Profiles,
    world: &mut World,
    library: &Library,
) -> Result<()> {
    match command {
        ClassCommand::Add { names, pin } => add_class(&names, pin, profiles, world)?,
        ClassCommand::SetWork {
            list,
            rules,
            pupils,
        } => {
            let list = library.list(&list).ok_or(Problem::ListGone)?;
            set_work(list, rules, &pupils, profiles, world)?;
        }
        ClassCommand::Teacher(id) => world.store.set_app_value("teacher", id),
        ClassCommand::Ask(asking) => world.store.set_app_value("asking", asking),
        ClassCommand::SetPin(None) => profiles.class.set_pin(None, world),
        ClassCommand::SetPin(Some(digits)) => {
            profiles.class.set_pin(Some(Pin::choose(&digits)?), world);
            become_teacher(profiles, world);
        }
        ClassCommand::Unlock(typed) => profiles.class.unlock(&typed, world)?,
        ClassCommand::Lock => profiles.class.lock(),
    }
    Ok(())
}

/// Unless there is one. A command in the terminal is given by nobody in particular.
fn become_teacher(profiles: &mut Profiles, world: &mut World) {
    if profiles.class.teacher.is_none() && !profiles.in_terminal {
        profiles.class.teacher = Some(profiles.current().id);
        world.store.set_app_value("teacher", profiles.class.teacher);
    }
}

fn set_work(
    list: &ListInfo,
    rules: Option<Rules>,
    pupils: &[i64],
    profiles: &mut Profiles,
    world: &mut World,
) -> Result<()> {
    let work = Work {
        list: list.id.clone(),
        rules: rules.map(|rules| (rules.set, rules.lives().unwrap_or_default())),
        since: world.store.revision()?,
    };
    become_teacher(profiles, world);
    let change = |&Profile { id, .. }: &Profile| {
        let before = profiles.class.work(id).filter(|old| old.list == work.list);
        match (before, pupils.contains(&id)) {
            // Whoever has it already keeps their progress.
            (Some(old), true) if old.rules == work.rules => None,
            (_, true) => Some((id, Some(work.clone()))),
            (old, false) => old.map(|_| (id, None)),
        }
    };
    world
        .store
        .set_work(profiles.all().iter().filter_map(change).collect());
    world.confirm(Notice::WorkSet(list.name.clone(), pupils.len()));
    Ok(())
}

fn add_class(
    names: &[String],
    pin: Option<String>,
    profiles: &mut Profiles,
    world: &mut World,
) -> Result<()> {
    let new = newcomers(names, profiles)?;
    if !profiles.in_terminal && !profiles.class.has_pin() {
        profiles
            .class
            .set_pin(Some(Pin::choose(&pin.unwrap_or_default())?), world);
        world.store.set_app_value("asking", Asking::AfterEachSet);
    }
    become_teacher(profiles, world);
    let shared = everyones_work(profiles);
    world.store.add_profiles(new.clone());
    world
        .store
        .set_work(new.iter().map(|pupil| (pupil.id, shared.clone())).collect());
    profiles.class.give_faces(&[profiles.all(), &new].concat());
    profiles.class.keep_faces(world);
    world.confirm(Notice::PupilsAdded(new.len()));
    Ok(())
}

/// A profile for each name that has none.
fn newcomers(names: &[String], profiles: &Profiles) -> Result<Vec<Profile>> {
    if names.len() > MAX_CLASS {
        return Err(Problem::TooManyProfiles);
    }
    let (mut seen, mut new) = (HashSet::new(), Vec::new());
    for name in names {
        let name = tidy_name(name)?;
        if !seen.insert(name.to_lowercase()) {
            return Err(Problem::NameTwice(name));
        } else if profiles.named(&name).is_none() {
            new.push(Profile::new(name));
        }
    }
    profiles.has_room_for(new.len()).map(|()| new)
}

/// The work that the whole class has, which a newcomer gets too.
fn everyones_work(profiles: &Profiles) -> Option<Work> {
    let mut given = profiles.pupils().map(|pupil| profiles.class.work(pupil.id));
    let first = given.next()??;
    let is_shared = given.all(|work| work.is_some_and(|work| work.list == first.list));
    is_shared.then(|| first.clone())
}
