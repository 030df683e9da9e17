//! Who is playing.

use unicode_normalization::UnicodeNormalization;

use super::{Launch, Problem, Result, Session};
use crate::store::Profile;

/// The most characters in the name of a profile, a team or a list.
pub const MAX_NAME: usize = 60;

pub(super) fn tidy_name(name: &str) -> Result<String> {
    let name: String = name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    let sound = (1..=MAX_NAME).contains(&name.chars().count()) && !name.chars().any(char::is_control);
    if sound { Ok(name) } else { Err(Problem::BadName) }
}

impl Session {
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The stored profiles. One named on the command line joins them when it first plays.
    pub fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    pub(super) fn named(&self, name: &str) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.name.to_lowercase() == name.to_lowercase())
    }

    /// Reads everything afresh, for the profile with this name or else the one last switched to.
    pub(super) fn load(&mut self, name: Option<&str>) -> Result<()> {
        self.profiles = self.store.profiles()?;
        let first = Profile::first(self.first_profile.clone());
        self.profile = match name.map(tidy_name).transpose()? {
            Some(name) => match self.named(&name) {
                Some(profile) => profile.clone(),
                None if name.to_lowercase() == first.name.to_lowercase()
                    && self.profiles.iter().all(|p| p.id != first.id) =>
                {
                    first
                }
                None => Profile::new(name, &self.profiles),
            },
            None => {
                let switched: Option<i64> = self.store.app_value("profile")?.and_then(|id| id.parse().ok());
                let with_id = |id| self.profiles.iter().find(|profile| profile.id == id);
                let found = with_id(switched.unwrap_or(first.id)).or(switched.and(self.profiles.first()));
                found.cloned().unwrap_or(first)
            }
        };
        self.tables.clear();
        (self.desk, self.practice, self.tally, self.calendar, self.round_number) =
            (super::Desk::Play, None, None, None, 0);
        self.hidden_words = self.store.hidden_count(&self.profile)?;
        self.load_settings()?;
        self.load_lists()?;
        self.book.take().map_or(Ok(()), |book| self.open_book(book.summary.filter))
    }

    /// Stores the profile in use, if it is new.
    pub(super) fn keep_profile(&mut self) -> Result<()> {
        if !self.profiles.contains(&self.profile) {
            self.store.add_profile(self.profile.clone())?;
            self.profiles = self.store.profiles()?;
        }
        Ok(())
    }

    fn free_name(&mut self, name: &str, own: Option<i64>) -> Result<String> {
        let name = tidy_name(name)?;
        self.profiles = self.store.profiles()?;
        if self.named(&name).is_some_and(|other| Some(other.id) != own) {
            Err(Problem::NameTaken(name))
        } else {
            Ok(name)
        }
    }

    /// Adds a profile and switches to it. It keeps the look, so that a player who needs large text can go on.
    pub(super) fn add_profile(&mut self, name: &str) -> Result<()> {
        let (profile, look) = (Profile::new(self.free_name(name, None)?, &self.profiles), self.look().clone());
        self.store.add_profile(profile.clone())?;
        self.switch_profile(profile.id)?;
        self.set_look(look)
    }

    pub(super) fn rename_profile(&mut self, id: i64, name: &str) -> Result<()> {
        let name = self.free_name(name, Some(id))?;
        self.store.rename_profile(id, name.clone())?;
        if id == self.profile.id {
            self.profile.name = name;
        }
        self.profiles = self.store.profiles()?;
        Ok(())
    }

    pub(super) fn switch_profile(&mut self, id: i64) -> Result<()> {
        self.store.set_app_value("profile", id.to_string())?;
        self.load(None)?;
        self.start(Launch::default())
    }

    pub(super) fn delete_profile(&mut self, id: i64) -> Result<()> {
        let other = self.profiles.iter().find(|profile| profile.id != id).ok_or(Problem::LastProfile)?.id;
        self.switch_profile(if id == self.profile.id { other } else { self.profile.id })?;
        self.store.delete_profile(id)?;
        self.profiles = self.store.profiles()?;
        Ok(())
    }
}
