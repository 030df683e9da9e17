//! What a teacher does to the profiles: adds pupils, sets them work and locks the rest.

use std::collections::HashSet;

use super::Profiles;
use crate::game::Rules;
use crate::play::pin::Pin;
use crate::play::problem::tidy_name;
use crate::play::world::World;
use crate::play::{Asking, ClassCommand, Library, MAX_CLASS, Notice, Problem, Result};
use crate::store::{ListInfo, Profile, Work};

impl Profiles {
    pub(in crate::play) fn manage(
        &mut self,
        command: ClassCommand,
        world: &mut World,
        library: &Library,
    ) -> Result<()> {
        match command {
            ClassCommand::Add { names, pin } => self.add_class(&names, pin, world)?,
            ClassCommand::SetWork {
                list,
                rules,
                pupils,
            } => {
                let list = library.list(&list).ok_or(Problem::ListGone)?;
                self.set_work(list, rules, &pupils, world)?;
            }
            ClassCommand::Teacher(id) => world.store.set_app_value("teacher", id)?,
            ClassCommand::Ask(asking) => world.store.set_app_value("asking", asking)?,
            ClassCommand::SetPin(None) => self.class.set_pin(None, world)?,
            ClassCommand::SetPin(Some(digits)) => {
                self.class.set_pin(Some(Pin::choose(&digits)?), world)?;
                self.become_teacher(world)?;
            }
            ClassCommand::Unlock(typed) => self.class.unlock(&typed, world)?,
            ClassCommand::Lock => self.class.lock(),
        }
        self.refresh(world)
    }

    /// Unless there is one. A command in the terminal is given by nobody in particular.
    fn become_teacher(&mut self, world: &mut World) -> Result<()> {
        if self.class.teacher.is_none() && !self.in_terminal {
            world.store.set_app_value("teacher", self.current.id)?;
            self.refresh(world)?;
        }
        Ok(())
    }

    fn set_work(
        &mut self,
        list: &ListInfo,
        rules: Option<Rules>,
        pupils: &[i64],
        world: &mut World,
    ) -> Result<()> {
        self.become_teacher(world)?;
        let work = Work {
            list: list.id.clone(),
            rules: rules.map(|rules| (rules.set, rules.lives().unwrap_or_default())),
            since: world.store.revision()?,
        };
        let change = |Profile { id, .. }: &Profile| match (
            self.class.work(*id).filter(|old| old.list == work.list),
            pupils.contains(id),
        ) {
            // Whoever has it already keeps their progress.
            (Some(old), true) if old.rules == work.rules => None,
            (_, true) => Some((*id, Some(work.clone()))),
            (old, false) => old.map(|_| (*id, None)),
        };
        let changes = self.all.iter().filter_map(change).collect();
        world.store.set_work(changes)?;
        world.confirm(Notice::WorkSet(list.name.clone(), pupils.len()));
        Ok(())
    }

    fn add_class(
        &mut self,
        names: &[String],
        pin: Option<String>,
        world: &mut World,
    ) -> Result<()> {
        let new = self.newcomers(names)?;
        if !self.in_terminal {
            if !self.class.has_pin() {
                let pin = Pin::choose(&pin.unwrap_or_default())?;
                self.class.set_pin(Some(pin), world)?;
                world.store.set_app_value("asking", Asking::AfterEachSet)?;
            }
            self.become_teacher(world)?;
        }
        let shared = self.everyones_work();
        self.class.keep_faces(world)?;
        world.store.add_profiles(new.clone())?;
        let work = new.iter().map(|pupil| (pupil.id, shared.clone()));
        world.store.set_work(work.collect())?;
        self.refresh(world)?;
        self.class.keep_faces(world)?;
        world.confirm(Notice::PupilsAdded(new.len()));
        Ok(())
    }

    /// A profile for each name that has none.
    fn newcomers(&self, names: &[String]) -> Result<Vec<Profile>> {
        if names.len() > MAX_CLASS {
            return Err(Problem::TooManyProfiles);
        }
        let mut seen = HashSet::new();
        let mut new = Vec::new();
        for name in names {
            let name = tidy_name(name)?;
            if !seen.insert(name.to_lowercase()) {
                return Err(Problem::NameTwice(name));
            } else if self.named(&name).is_none() {
                new.push(Profile::new(name));
            }
        }
        self.has_room_for(new.len()).map(|()| new)
    }

    /// The work that the whole class has, which a newcomer gets too.
    fn everyones_work(&self) -> Option<Work> {
        let mut given = self.pupils().map(|pupil| self.class.work(pupil.id));
        let first = given.next()??;
        let is_shared = given.all(|work| work.is_some_and(|work| work.list == first.list));
        is_shared.then(|| first.clone())
    }
}
