//! A profile's settings: what to play, and how it looks.

use serde::{Deserialize, Serialize};

use super::{Notice, Result, Session};
use crate::game::{Alphabet, Rules};
use crate::words::{self, Level};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    pub choice: Choice,
    pub look: Look,
}

/// What the next round is to be.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    #[serde(with = "rules_by_id")]
    pub rules: Rules,
    /// The words' language; `None` follows the system.
    pub lang: Option<String>,
    pub source: Source,
    pub level: Level,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// Every built-in category of the language.
    #[default]
    All,
    Pack(String),
    Evil,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub theme: Theme,
    pub high_contrast: bool,
    pub picture: Picture,
    pub alphabetical: bool,
    pub reduced_motion: bool,
    /// In per cent.
    pub text_size: u16,
    /// The interface's language; `None` follows the system.
    pub language: Option<String>,
}

impl Look {
    pub const TEXT_SIZES: [u16; 5] = [100, 125, 150, 175, 200];
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            high_contrast: false,
            picture: Picture::Balloons,
            alphabetical: false,
            reduced_motion: false,
            text_size: Self::TEXT_SIZES[0],
            language: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    Balloons,
    Gallows,
    None,
}

mod rules_by_id {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::game::Rules;

    pub fn serialize<S: Serializer>(rules: &Rules, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(rules.id())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Rules, D::Error> {
        Rules::from_id(&String::deserialize(from)?).ok_or_else(|| Error::custom("unknown rules"))
    }
}

impl Session {
    pub fn look(&self) -> &Look {
        &self.settings.look
    }

    pub fn choice(&self) -> &Choice {
        &self.choice
    }

    /// The language that built-in words are dealt in: the chosen one, else the system's, else English.
    pub fn language(&self, choice: &Choice) -> Alphabet {
        let stocked =
            |code: &str| Alphabet::new(code).filter(|alphabet| words::languages().any(|other| other == alphabet));
        choice.lang.as_deref().and_then(stocked).or_else(|| stocked(&self.locale)).unwrap_or_else(Alphabet::english)
    }

    pub(super) fn set_look(&mut self, look: Look) -> Result<()> {
        self.settings.look = look;
        self.save_settings()
    }

    pub(super) fn set_choice(&mut self, choice: Choice) -> Result<()> {
        self.settings.choice = choice.clone();
        self.choice = choice;
        self.save_settings()
    }

    fn save_settings(&mut self) -> Result<()> {
        let json = serde_json::to_string(&self.settings).map_err(crate::store::Error::from)?;
        Ok(self.store.set_settings(self.profile.clone(), json)?)
    }

    pub(super) fn load_settings(&mut self) -> Result<()> {
        let stored = self.store.settings(&self.profile)?.map(|json| serde_json::from_str(&json));
        if matches!(stored, Some(Err(_))) {
            self.notice = Some(Notice::SettingsReset);
        }
        self.settings = stored.and_then(std::result::Result::ok).unwrap_or_default();
        self.choice = self.settings.choice.clone();
        Ok(())
    }

    /// The window's last size, which belongs to the computer and not to a profile.
    pub fn window_size(&mut self) -> Option<[f32; 2]> {
        serde_json::from_str(&self.store.app_value("window").ok()??).ok()
    }

    pub fn set_window_size(&mut self, [width, height]: [f32; 2]) -> Result<()> {
        Ok(self.store.set_app_value("window", format!("[{width:.0},{height:.0}]"))?)
    }
}
