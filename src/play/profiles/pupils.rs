//! What a teacher does to the profiles: adds pupils, sets them work and locks the rest.

use super::Profiles;
use crate::play::problem::tidy_name;
use crate::play::world::World;
use crate::play::{ClassCommand, Library, MAX_CLASS};
use crate::play::{Notice, Problem, Result};
use crate::store::{Profile, Work};

impl Profiles {
    pub(in crate::play) fn manage(
        &mut self,
        command: ClassCommand,
        world: &mut World,
        library: &Library,
    ) -> Result<()> {
        let teaches = matches!(
            command,
            ClassCommand::Add(_) | ClassCommand::SetWork { .. } | ClassCommand::SetPin(Some(_))
        );
        // A command in the terminal is given by nobody in particular.
        if teaches && self.class.teacher.is_none() && self.is_playing {
            world.store.set_app_value("teacher", self.current.id)?;
            self.refresh(world)?;
        }
        match command {
            ClassCommand::Add(names) => self.add_pupils(&names, world)?,
            ClassCommand::SetWork {
                list,
                rules,
                pupils,
            } => {
                let name = library
                    .list(&list)
                    .ok_or_else(|| Problem::UnknownPack(list.clone()))?
                    .name
                    .clone();
                let work = Work {
                    list,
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
                world
                    .store
                    .set_work(self.all.iter().filter_map(change).collect())?;
                world.tell(Notice::WorkSet(name, pupils.len()));
            }
            ClassCommand::Teacher(id) => world.store.set_app_value("teacher", id)?,
            ClassCommand::Ask(asking) => world.store.set_app_value("asking", asking)?,
            ClassCommand::SetPin(digits) => self.class.set_pin(digits.as_deref(), world)?,
            ClassCommand::Unlock(typed) => self.class.unlock(&typed)?,
            ClassCommand::Lock => self.class.lock(),
        }
        self.refresh(world)
    }

    fn add_pupils(&mut self, names: &[String], world: &mut World) -> Result<()> {
        if names.len() > MAX_CLASS {
            return Err(Problem::TooManyProfiles);
        }
        let (mut new, mut seen, mut taken) = (
            Vec::new(),
            std::collections::HashSet::new(),
            self.taken.clone(),
        );
        for name in names {
            let name = tidy_name(name)?;
            if !seen.insert(name.to_lowercase()) {
                return Err(Problem::NameTwice(name));
            } else if self.named(&name).is_none() {
                taken.push(new.push_mut(Profile::new(name, &taken)).id);
            }
        }
        if self.all.len() + new.len() > MAX_CLASS {
            return Err(Problem::TooManyProfiles);
        }
        // A newcomer gets the work that the whole class has.
        let given: Vec<Option<&Work>> = self
            .pupils()
            .map(|pupil| self.class.work(pupil.id))
            .collect();
        let shared = given
            .first()
            .copied()
            .flatten()
            .filter(|first| {
                given
                    .iter()
                    .all(|work| work.is_some_and(|work| work.list == first.list))
            })
            .cloned();
        self.class.keep_faces(world)?;
        world.store.add_profiles(new.clone())?;
        world
            .store
            .set_work(new.iter().map(|pupil| (pupil.id, shared.clone())).collect())?;
        world.tell(Notice::PupilsAdded(new.len()));
        self.refresh(world)?;
        self.class.keep_faces(world)
    }
}
