//! What a teacher does to the class: adds pupils, groups them, sets them work and puts them away.

use std::collections::HashSet;

use super::{Asking, ClassCommand, MAX_CLASS, paper};
use crate::play::dealer::Dealer;
use crate::play::problem::{same_name, tidy_name};
use crate::play::world::World;
use crate::play::{MatchPlan, Notice, Problem, Profiles, Result};
use crate::store::{Fact, Profile, Work, Year};

pub(in crate::play) fn manage(command: ClassCommand, dealer: &mut Dealer) -> Result<()> {
    let Dealer {
        world,
        profiles,
        library,
        ..
    } = dealer;
    let door = &mut profiles.class.door;
    match command {
        ClassCommand::Add { names, pin } => add_class(&names, pin, profiles, world)?,
        ClassCommand::SetWork(work, pupils) => {
            let name = library
                .list(&work.list)
                .ok_or(Problem::ListGone)?
                .name
                .clone();
            set_work(&work, &pupils, profiles, world);
            world.confirm(Notice::WorkSet(name, pupils.len()));
        }
        ClassCommand::Group {
            edited,
            name,
            pupils,
        } => regroup(edited, &name, &pupils, profiles, world)?,
        ClassCommand::MarkPaper(mark) => paper::enter(&mark, dealer)?,
        ClassCommand::Teacher(id) => world.store.set_app_value("teacher", id),
        ClassCommand::Ask(asking) => world.store.set_app_value("asking", asking),
        ClassCommand::SetPin(None) => door.set_pin(None, world)?,
        ClassCommand::SetPin(Some(digits)) => {
            door.set_pin(Some(&digits), world)?;
            become_teacher(profiles, world);
        }
        ClassCommand::Unlock(typed) => door.unlock(&typed, world)?,
        ClassCommand::Lock => {
            door.lock();
            door.signed_in
                .take_if(|id| profiles.class.teacher == Some(*id));
        }
        ClassCommand::UseSecrets(on) => world.store.set_app_value("secrets", on),
        ClassCommand::NewSecret(id) => door.change_secret(id, world),
        ClassCommand::SignIn(id, _) if profiles.class.teacher == Some(id) => {
            return Err(Problem::TeacherOnly);
        }
        ClassCommand::SignIn(id, picture) => {
            profiles.class.door.check_secret(id, picture, world)?;
            profiles.switch_to(id, world)?;
        }
        ClassCommand::SignOut => {
            door.lock();
            door.signed_in = None;
        }
        ClassCommand::NewYear(earlier) => new_year(earlier, profiles, world),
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

fn set_work(work: &Work, pupils: &[i64], profiles: &mut Profiles, world: &mut World) {
    become_teacher(profiles, world);
    for &Profile { id, .. } in profiles.all() {
        let has_it = profiles.class.work(id) == Some(work);
        match (has_it, pupils.contains(&id)) {
            (false, true) => world.store.set_work(id, Some(work.clone())),
            (true, false) => world.store.set_work(id, None),
            _ => {}
        }
    }
}

/// A pupil is in one group at most.
fn regroup(
    edited: Option<String>,
    name: &str,
    pupils: &[i64],
    profiles: &Profiles,
    world: &mut World,
) -> Result<()> {
    let name = tidy_name(name)?;
    let is_another = |other: &str| same_name(other, &name) && Some(other) != edited.as_deref();
    if profiles.class.groups().into_iter().any(is_another) {
        return Err(Problem::NameTaken(name));
    }
    for &Profile { id, .. } in profiles.all() {
        if pupils.contains(&id) {
            world.store.set_fact(Fact::Group, id, name.clone());
        } else if edited.is_some() && profiles.class.group(id) == edited.as_deref() {
            world.store.forget_fact(Fact::Group, id);
        }
    }
    Ok(())
}

fn new_year(earlier: Option<Year>, profiles: &mut Profiles, world: &mut World) {
    become_teacher(profiles, world);
    profiles.class.keep_faces(world);
    let year = Year::ending(world.now().date());
    for pupil in profiles.pupils() {
        world.store.set_fact(Fact::Year, pupil.id, year);
    }
    for pupil in earlier
        .and_then(|it| profiles.class.years.get(&it))
        .into_iter()
        .flatten()
    {
        world.store.forget_fact(Fact::Year, pupil.id);
    }
    // The last match's teams name the pupils.
    world.store.set_app_value("teams", None::<MatchPlan>);
}

fn add_class(
    names: &[String],
    pin: Option<String>,
    profiles: &mut Profiles,
    world: &mut World,
) -> Result<()> {
    let new = newcomers(names, profiles)?;
    if !profiles.in_terminal && !profiles.class.door.has_pin() {
        profiles
            .class
            .door
            .set_pin(Some(&pin.unwrap_or_default()), world)?;
        world.store.set_app_value("asking", Asking::AfterEachSet);
        world.store.set_app_value("secrets", true);
    }
    become_teacher(profiles, world);
    let count = new.len();
    enrol(new, profiles, world);
    world.confirm(Notice::PupilsAdded(count));
    Ok(())
}

/// Each gets a picture, and any work that the whole class has.
pub(super) fn enrol(new: Vec<Profile>, profiles: &mut Profiles, world: &mut World) {
    let shared = everyones_work(profiles);
    world.store.add_profiles(new.clone());
    for pupil in &new {
        world.store.set_work(pupil.id, shared.clone());
    }
    profiles.class.give_faces(&[profiles.all(), &new].concat());
    profiles.class.keep_faces(world);
}

/// A profile for each name that has none.
pub(super) fn newcomers(names: &[String], profiles: &Profiles) -> Result<Vec<Profile>> {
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

fn everyones_work(profiles: &Profiles) -> Option<Work> {
    let mut given = profiles.pupils().map(|pupil| profiles.class.work(pupil.id));
    let first = given.next()??;
    let is_shared = given.all(|work| work == Some(first));
    is_shared.then(|| first.clone())
}
