//! Who is playing, and with which settings.

mod pupils;

use super::Class;
use super::problem::tidy_name;
use super::settings::Settings;
use super::world::World;
use super::{Choice, Look, Notice, Problem, Result, Setup, Source};
use crate::game::Alphabet;
use crate::store::Profile;
use crate::words;

#[derive(Clone)]
pub enum ProfileCommand {
    /// Adds a profile and switches to it.
    Add(String),
    /// The same, for an early reader.
    AddChild(String),
    /// Sets the game up for an early reader, or undoes that.
    FirstWords(bool),
    Rename(i64, String),
    Switch(i64),
    Delete(i64),
    SetLook(Look),
    UnhideWords,
}

pub struct Profiles {
    current: Profile,
    /// The stored ones. One named on the command line joins them when it first plays.
    all: Vec<Profile>,
    /// As stored, with the system's language and the round options laid over them.
    settings: Settings,
    pub class: Class,
    hidden_words: usize,
    /// The ids in use, those of the profiles in the bin among them.
    taken: Vec<i64>,
    locales: Vec<String>,
    /// The profile that a new data folder starts with.
    first: Profile,
    /// Whether a round has been dealt in this sitting.
    is_playing: bool,
}

impl Profiles {
    pub(super) fn open(world: &mut World, setup: Setup) -> Result<Self> {
        let first = Profile::first(setup.first_profile);
        let current = first.clone();
        let settings = Settings::default();
        let locales = setup.locales;
        let mut profiles = Self {
            current,
            all: Vec::new(),
            settings,
            class: Class::default(),
            hidden_words: 0,
            taken: Vec::new(),
            locales,
            first,
            is_playing: false,
        };
        profiles.refresh(world)?;
        let profile = match setup.profile {
            Some(name) => profiles.named_or_new(tidy_name(&name)?),
            None => profiles.last_used(world)?,
        };
        profiles.load(profile, world)?;
        Ok(profiles)
    }

    pub fn current(&self) -> &Profile {
        &self.current
    }

    pub fn all(&self) -> &[Profile] {
        &self.all
    }

    /// Everyone but the teacher.
    pub fn pupils(&self) -> impl Iterator<Item = &Profile> {
        self.all
            .iter()
            .filter(|profile| Some(profile.id) != self.class.teacher)
    }

    /// Whether ordinary play comes in sets, as it does for a pupil whose turn is to end.
    pub(super) fn plays_in_sets(&self) -> bool {
        self.look().sets || self.takes_turns()
    }

    /// Whether the grid of names is to come back after this player's set.
    pub fn takes_turns(&self) -> bool {
        self.class.asking == super::Asking::AfterEachSet
            && self.all.len() > 1
            && self.class.teacher != Some(self.current.id)
    }

    pub fn look(&self) -> &Look {
        &self.settings.look
    }

    pub fn choice(&self) -> &Choice {
        &self.settings.choice
    }

    /// The interface's languages, the preferred one first.
    pub fn locales(&self) -> impl Iterator<Item = &String> {
        self.look().language.iter().chain(&self.locales)
    }

    /// The languages that the player's lists are likely to be in, the likeliest first. That of the built-in words
    /// leads only if the player has chosen it.
    pub fn own_languages(&self) -> Vec<Alphabet> {
        let unchosen = self
            .locales
            .iter()
            .find_map(|locale| words::language(locale))
            .unwrap_or_else(Alphabet::english);
        let chosen = Some(self.choice().language()).filter(|chosen| *chosen != unchosen);
        let system = self
            .locales
            .iter()
            .chain(&self.look().language)
            .filter_map(|locale| Alphabet::new(locale));
        chosen.into_iter().chain(system).collect()
    }

    /// The language that words are explained in.
    pub fn meanings(&self) -> &'static str {
        let known = self
            .look()
            .meanings
            .iter()
            .chain(self.locales())
            .find_map(|locale| words::language(locale));
        known.map_or("en", |alphabet| alphabet.code())
    }

    pub fn hidden_words(&self) -> usize {
        self.hidden_words
    }

    /// Gives true if another profile is playing now.
    pub(super) fn apply(&mut self, command: ProfileCommand, world: &mut World) -> Result<bool> {
        let before = self.current.id;
        if matches!(
            command,
            ProfileCommand::Add(_)
                | ProfileCommand::AddChild(_)
                | ProfileCommand::Rename(..)
                | ProfileCommand::Delete(_)
        ) {
            self.class.keep_faces(world)?;
        }
        match command {
            ProfileCommand::Add(name) => self.add(&name, false, world)?,
            ProfileCommand::AddChild(name) => self.add(&name, true, world)?,
            ProfileCommand::FirstWords(on) => {
                self.change(self.settings.with_first_words(on), world)?
            }
            ProfileCommand::Rename(id, name) => {
                let name = self.free_name(&name, Some(id))?;
                world.store.rename_profile(id, name)?;
            }
            ProfileCommand::Switch(id) => {
                if let Some(profile) = self
                    .all
                    .iter()
                    .find(|profile| profile.id == id && id != before)
                {
                    self.switch(profile.clone(), world)?;
                }
            }
            ProfileCommand::Delete(id) => {
                let other = self
                    .all
                    .iter()
                    .find(|profile| profile.id != id)
                    .ok_or(Problem::LastProfile)?;
                if id == self.current.id {
                    self.switch(other.clone(), world)?;
                }
                world.store.delete_profile(id)?;
            }
            ProfileCommand::SetLook(look) => self.change(
                Settings {
                    look,
                    ..self.settings.clone()
                },
                world,
            )?,
            ProfileCommand::UnhideWords => world.store.unhide_all(&self.current)?,
        }
        self.refresh(world)?;
        Ok(self.current.id != before)
    }

    fn add(&mut self, name: &str, child: bool, world: &mut World) -> Result<()> {
        // It keeps the look, so that a player who needs large text can go on.
        let profile = Profile::new(self.free_name(name, None)?, &self.taken);
        let look = self.look().clone();
        world.store.add_profiles(vec![profile.clone()])?;
        self.switch(profile, world)?;
        let kept = Settings {
            look,
            ..self.settings.clone()
        };
        self.change(
            if child || kept.look.first_words {
                kept.with_first_words(child)
            } else {
                kept
            },
            world,
        )
    }

    pub(super) fn refresh(&mut self, world: &mut World) -> Result<()> {
        self.all = world.store.profiles()?;
        let binned = world
            .store
            .bin()?
            .into_iter()
            .filter_map(|binned| binned.profile);
        self.taken = self
            .all
            .iter()
            .map(|profile| profile.id)
            .chain(binned)
            .collect();
        self.current = self
            .all
            .iter()
            .find(|profile| profile.id == self.current.id)
            .unwrap_or(&self.current)
            .clone();
        self.hidden_words = world.store.hidden(&self.current)?.len();
        self.class.refresh(&self.all, world)?;
        // What to play is each window's own affair, but they all look alike.
        self.settings.look = Settings::read(world.store.settings(&self.current)?).0.look;
        Ok(())
    }

    /// Goes on as the player of the same name, if the backup has one.
    pub(super) fn after_restore(&mut self, world: &mut World) -> Result<()> {
        self.all = world.store.profiles()?;
        let profile = self
            .named(&self.current.name)
            .cloned()
            .map_or_else(|| self.last_used(world), Ok)?;
        self.load(profile, world)
    }

    /// Stores the profile in use, if it is new.
    pub(super) fn keep(&mut self, world: &mut World) -> Result<()> {
        self.is_playing = true;
        if !self.all.contains(&self.current) {
            if self.all.len() > 1 {
                self.class.keep_faces(world)?;
            }
            world.store.add_profiles(vec![self.current.clone()])?;
            self.refresh(world)?;
        }
        Ok(())
    }

    /// Holds for this sitting alone.
    pub(super) fn choose_for_now(&mut self, choice: Choice) {
        self.settings.choice = choice;
    }

    pub(super) fn choose(&mut self, choice: Choice, world: &mut World) -> Result<()> {
        // A category is stored with its language, even one that came from the command line.
        let category = matches!(&choice.source, Source::Pack(id) if words::pack(id).is_some());
        if category && choice.source != self.choice().source {
            self.settings.choice.lang = None;
        }
        self.change(
            Settings {
                choice,
                ..self.settings.clone()
            },
            world,
        )
    }

    pub(super) fn choose_source(&mut self, source: Source, world: &mut World) -> Result<()> {
        let choice = Choice {
            source,
            ..self.choice().clone()
        };
        self.choose(choice, world)
    }

    fn change(&mut self, settings: Settings, world: &mut World) -> Result<()> {
        let changes = settings.changes_from(&self.settings);
        self.settings = settings;
        Ok(world.store.change_settings(self.current.clone(), changes)?)
    }

    fn named(&self, name: &str) -> Option<&Profile> {
        self.all
            .iter()
            .find(|profile| profile.name.to_lowercase() == name.to_lowercase())
    }

    fn named_or_new(&self, name: String) -> Profile {
        let first_is_free = !self.taken.contains(&self.first.id);
        match self.named(&name) {
            Some(profile) => profile.clone(),
            None if first_is_free && name.to_lowercase() == self.first.name.to_lowercase() => {
                self.first.clone()
            }
            None => Profile::new(name, &self.taken),
        }
    }

    fn last_used(&self, world: &mut World) -> Result<Profile> {
        let switched: Option<i64> = world.store.app_value("profile")?;
        let found = self
            .all
            .iter()
            .find(|profile| profile.id == switched.unwrap_or(self.first.id));
        let gone = switched.is_some() || self.taken.contains(&self.first.id);
        Ok(found
            .or(self.all.first().filter(|_| gone))
            .unwrap_or(&self.first)
            .clone())
    }

    fn free_name(&self, name: &str, own: Option<i64>) -> Result<String> {
        let name = tidy_name(name)?;
        let taken = self.named(&name).is_some_and(|other| Some(other.id) != own);
        if taken {
            Err(Problem::NameTaken(name))
        } else {
            Ok(name)
        }
    }

    fn switch(&mut self, profile: Profile, world: &mut World) -> Result<()> {
        if self.class.teacher != Some(profile.id) {
            self.class.lock();
        }
        world.store.set_app_value("profile", profile.id)?;
        self.load(profile, world)
    }

    fn load(&mut self, profile: Profile, world: &mut World) -> Result<()> {
        let (mut settings, whole) = Settings::read(world.store.settings(&profile)?);
        if !whole {
            world.tell(Notice::SettingsReset);
        }
        let stocked = settings
            .choice
            .lang
            .iter()
            .chain(&self.locales)
            .find_map(|locale| words::language(locale));
        settings.choice.lang = Some(stocked.map_or("en", |alphabet| alphabet.code()).into());
        self.current = profile;
        self.settings = settings;
        self.refresh(world)
    }
}
