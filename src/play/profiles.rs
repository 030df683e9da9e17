//! Who is playing, and with which settings.

use super::hidden::{Hidden, scope_of};
use super::problem::{same_name, tidy_name};
use super::settings::Settings;
use super::world::World;
use super::{
    Asking, Choice, Class, Look, MAX_CLASS, Mode, Notice, Problem, Result, Role, Setup, Source,
};
use crate::game::Alphabet;
use crate::store::{Dealt, Mark, Profile, is_list};
use crate::words;

#[derive(Clone)]
pub enum ProfileCommand {
    /// Adds a profile and switches to it.
    Add(String),
    /// The same for an early reader, with their picture.
    AddChild(String, &'static str),
    /// Gives a child the whole game.
    LeaveFirstWords,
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
    hidden: Hidden,
    given: Vec<String>,
    locales: Vec<String>,
    /// What to call the profile that a new data folder starts with, and its id once it is stored.
    first_name: String,
    pub(super) first: Option<i64>,
    /// Whoever has the terminal may do all that a teacher may.
    pub(super) in_terminal: bool,
}

impl Profiles {
    pub(super) fn open(world: &mut World, setup: Setup) -> Result<Self> {
        let mut profiles = Self {
            current: Profile::new(setup.first_profile.clone()),
            all: Vec::new(),
            settings: Settings::default(),
            class: Class::default(),
            hidden: Hidden::default(),
            given: Vec::new(),
            locales: setup.locales,
            first_name: setup.first_profile,
            first: None,
            in_terminal: setup.in_terminal,
        };
        profiles.refresh(world)?;
        let profile = match &setup.profile {
            Some(name) => profiles.named_or_new(name)?,
            None => profiles.last_used(world)?,
        };
        // Whoever has the command line needs no picture.
        profiles.class.door.signed_in = setup.profile.map(|_| profile.id);
        profiles.load(profile, world).map(|()| profiles)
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

    /// Whether the grid of names is to come back after this player's set.
    pub fn takes_turns(&self) -> bool {
        self.class.asking() == Asking::AfterEachSet
            && self.all.len() > 1
            && self.class.teacher != Some(self.current.id)
    }

    pub fn look(&self) -> &Look {
        &self.settings.look
    }

    /// What is to be played in a mode.
    pub fn choice(&self, mode: Mode) -> Choice {
        self.settings.choice_in(mode)
    }

    /// The interface's languages, the preferred one first.
    pub fn locales(&self) -> impl Iterator<Item = &String> {
        self.look().language.iter().chain(&self.locales)
    }

    /// Whether the player's English is spelled as in the United States.
    pub fn is_american(&self) -> bool {
        self.locales
            .iter()
            .find(|locale| locale.starts_with("en"))
            .is_some_and(|it| it.replace('_', "-").starts_with("en-US"))
    }

    /// The languages that the player's lists are likely to be in, the likeliest first. That of the built-in words
    /// leads only if the player has chosen it.
    pub fn own_languages(&self) -> Vec<Alphabet> {
        let unchosen = self
            .locales
            .iter()
            .find_map(|locale| words::language(locale))
            .unwrap_or_else(Alphabet::english);
        let chosen = Some(self.settings.choice.language()).filter(|chosen| *chosen != unchosen);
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

    pub fn hidden(&self) -> &Hidden {
        &self.hidden
    }

    pub(super) fn toggle_hidden(&mut self, dealt: Dealt<'_>, world: &mut World) {
        let (scope, word) = (scope_of(dealt), dealt.word.to_string());
        let is_hidden = self.hidden.toggle(scope.into(), word.clone());
        let on = is_hidden.then(|| word.clone());
        world
            .store
            .mark(&self.current, Mark::Hidden, scope, vec![word], on);
    }

    pub fn role(&self) -> Role {
        match self.class.teacher {
            _ if self.look().first_words && !self.in_terminal => Role::Child,
            None => Role::Player,
            Some(id) if id == self.current().id => Role::Teacher,
            Some(_) => Role::Pupil,
        }
    }

    /// Whether the player must give their secret picture before anything else, or the teacher the PIN. Where pupils
    /// take turns, whoever comes next must not find the teacher's profile open.
    pub fn is_signed_out(&self) -> bool {
        let (class, id) = (&self.class, self.current.id);
        if class.teacher != Some(id) {
            return self.must_sign_in(id);
        }
        let is_shared = self.all.len() > 1 && class.asking() > Asking::Never;
        is_shared && class.door.is_locked() && class.door.signed_in != Some(id)
    }

    /// Whether a list is the player's work, or has been.
    pub(super) fn was_given(&self, list: &str) -> bool {
        self.given.iter().any(|given| given == list)
    }

    pub fn must_sign_in(&self, id: i64) -> bool {
        self.class.has_secrets()
            && self.class.teacher != Some(id)
            && self.class.door.signed_in != Some(id)
    }

    /// Whether a name is only the one that a new data folder starts with.
    pub fn is_unnamed(&self, name: &str) -> bool {
        same_name(name, &self.first_name)
    }

    pub fn with_id(&self, id: i64) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.id == id)
    }

    pub(super) fn apply(&mut self, command: ProfileCommand, world: &mut World) -> Result<()> {
        if matches!(
            command,
            ProfileCommand::Add(_)
                | ProfileCommand::AddChild(..)
                | ProfileCommand::Rename(..)
                | ProfileCommand::Delete(_)
        ) {
            self.class.keep_faces(world);
        }
        match command {
            ProfileCommand::Add(name) => self.add(&name, world)?,
            ProfileCommand::AddChild(name, face) => {
                self.add(&name, world)?;
                self.class.wear(self.current.id, face);
                self.class.keep_faces(world);
                self.change(self.settings.for_a_child(), world);
            }
            ProfileCommand::LeaveFirstWords => {
                self.change(self.settings.for_the_whole_game(), world)
            }
            ProfileCommand::Rename(id, name) => {
                let name = self.free_name(&name, Some(id))?;
                if let Some(profile) = self.with_id(id) {
                    world.store.rename_profile(profile, name);
                }
            }
            ProfileCommand::Switch(id) => self.switch_to(id, world)?,
            ProfileCommand::Delete(id) => {
                let other = self
                    .all
                    .iter()
                    .find(|profile| profile.id != id)
                    .ok_or(Problem::LastProfile)?;
                if id == self.current.id {
                    self.switch(other.clone(), world)?;
                }
                world.store.delete(id.to_string());
            }
            ProfileCommand::SetLook(look) => self.change(self.settings.with_look(look), world),
            ProfileCommand::UnhideWords => world.store.unhide_all(&self.current),
        }
        Ok(())
    }

    fn add(&mut self, name: &str, world: &mut World) -> Result<()> {
        self.has_room_for(1)?;
        let profile = Profile::new(self.free_name(name, None)?);
        // It keeps the look, so that a player who needs large text can go on.
        let look = Look {
            first_words: false,
            ..self.look().clone()
        };
        world.store.add_profiles(vec![profile.clone()]);
        self.switch(profile, world)?;
        self.change(self.settings.with_look(look), world);

        Ok(())
    }

    pub(super) fn refresh(&mut self, world: &mut World) -> Result<()> {
        self.all = world.store.profiles()?;
        self.first = world.store.app_value("first")?;
        let by_id = self.all.iter().find(|it| it.id == self.current.id);
        // Another window may have made a profile of the same name at the same moment.
        if let Some(stored) = by_id.or(self.named(&self.current.name)) {
            self.current = stored.clone();
        }
        self.hidden = Hidden::default();
        for (scope, word) in world.store.hidden(&self.current)? {
            self.hidden.toggle(scope, word);
        }
        self.given = world.store.given(&self.current)?;
        self.class.refresh(&self.all, world)?;
        // What to play is each window's own affair, but they all look alike.
        self.settings.look = Settings::read(world.store.settings(&self.current)?).0.look;
        Ok(())
    }

    /// Goes on as the same player, if the record still has them now that it has been replaced or cut down.
    pub(super) fn find_again(&mut self, world: &mut World) -> Result<()> {
        self.refresh(world)?;
        let profile = if self.all.contains(&self.current) {
            self.current.clone()
        } else {
            self.class.door.lock();
            self.last_used(world)?
        };
        self.load(profile, world)
    }

    pub(super) fn has_room_for(&self, more: usize) -> Result<()> {
        if more > 0 && self.all.len() + more > MAX_CLASS {
            Err(Problem::TooManyProfiles)
        } else {
            Ok(())
        }
    }

    /// Stores the profile in use, if it is new.
    pub(super) fn keep(&mut self, world: &mut World) -> Result<()> {
        if self.all.contains(&self.current) {
            return Ok(());
        }
        self.has_room_for(1)?;
        if self.all.len() > 1 {
            self.class.keep_faces(world);
        }
        world.store.add_profiles(vec![self.current.clone()]);
        self.refresh(world)?;
        if self.first.is_none() && self.is_unnamed(&self.current.name) {
            world.store.set_app_value("first", self.current.id);
            self.first = Some(self.current.id);
        }
        Ok(())
    }

    /// Holds for this sitting alone.
    pub(super) fn choose_for_now(&mut self, mode: Mode, choice: Choice) {
        self.settings.choose_in(mode, choice);
    }

    pub(super) fn choose(&mut self, mode: Mode, mut choice: Choice, world: &mut World) {
        choice.lang = choice.lang.or(self.choice(mode).lang);
        let mut settings = self.settings.clone();
        settings.choose_in(mode, choice);
        // A category is stored with its language, even one that came from the command line.
        let source = &settings.choice.source;
        if matches!(source, Source::Pack(id) if !is_list(id))
            && *source != self.settings.choice.source
        {
            self.settings.choice.lang = None;
        }
        self.change(settings, world);
    }

    /// A choice of a list that is gone falls back on all categories.
    pub(super) fn forget_lists(&mut self, is_gone: impl Fn(&str) -> bool) {
        for mode in [Mode::Solo, Mode::Learn] {
            let choice = self.choice(mode);
            if matches!(&choice.source, Source::Pack(id) if is_list(id) && is_gone(id)) {
                self.choose_for_now(
                    mode,
                    Choice {
                        source: Source::All,
                        ..choice
                    },
                );
            }
        }
    }

    fn change(&mut self, settings: Settings, world: &mut World) {
        world
            .store
            .change_settings(&self.current, settings.changes_from(&self.settings));
        self.settings = settings;
    }

    pub fn named(&self, name: &str) -> Option<&Profile> {
        self.all
            .iter()
            .find(|profile| same_name(&profile.name, name))
    }

    fn named_or_new(&self, name: &str) -> Result<Profile> {
        match self.named(name) {
            Some(profile) => Ok(profile.clone()),
            None => tidy_name(name).map(Profile::new),
        }
    }

    fn last_used(&self, world: &mut World) -> Result<Profile> {
        let wanted = world.store.app_value("profile")?.or(self.first);
        let found = self.all.iter().find(|profile| Some(profile.id) == wanted);
        let no_newcomer = wanted.is_some() || self.has_room_for(1).is_err();
        match (found, self.all.first()) {
            (Some(found), _) => Ok(found.clone()),
            (None, Some(first)) if no_newcomer => Ok(first.clone()),
            _ => self.named_or_new(&self.first_name),
        }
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

    pub(super) fn switch_to(&mut self, id: i64, world: &mut World) -> Result<()> {
        match self.with_id(id) {
            Some(profile) if id != self.current.id || self.is_signed_out() => {
                self.switch(profile.clone(), world)
            }
            _ => Ok(()),
        }
    }

    fn switch(&mut self, profile: Profile, world: &mut World) -> Result<()> {
        if self.class.teacher != Some(profile.id) {
            self.class.door.lock();
        }
        self.class.door.signed_in = Some(profile.id);
        world.store.set_app_value("profile", profile.id);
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
        Ok(())
    }
}
