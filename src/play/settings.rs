//! A profile's settings: what to play, and how it looks. Each is stored by itself, and only when it is changed.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Mode;
use crate::game::{Alphabet, RuleSet, Rules};
use crate::words::{self, Length, Level};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    /// That of ordinary play.
    pub choice: Choice,
    own: OwnChoices,
    pub look: Look,
}

/// Each follows that of ordinary play until the player chooses something there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct OwnChoices {
    daily: Option<Choice>,
    evil: Option<Choice>,
    voyage: Option<Choice>,
    learn: Option<Choice>,
}

impl Settings {
    pub fn choice_in(&self, mode: Mode) -> Choice {
        let own = match mode {
            // Everyone plays it under the same rules.
            _ if mode.is_daily() => {
                let usual = || Choice {
                    lang: self.choice.lang.clone(),
                    ..Choice::default()
                };
                return self.own.daily.clone().unwrap_or_else(usual);
            }
            Mode::Evil => &self.own.evil,
            Mode::Voyage => &self.own.voyage,
            Mode::Learn => &self.own.learn,
            _ => &None,
        };
        own.as_ref().unwrap_or(&self.choice).clone()
    }

    pub fn choose_in(&mut self, mode: Mode, choice: Choice) {
        match mode {
            _ if mode.is_daily() => self.own.daily = Some(choice),
            Mode::Evil => self.own.evil = Some(choice),
            Mode::Voyage => self.own.voyage = Some(choice),
            Mode::Learn => self.own.learn = Some(choice),
            _ => self.choice = choice,
        }
    }

    pub fn with_look(&self, look: Look) -> Self {
        Self {
            look,
            ..self.clone()
        }
    }

    /// Each setting under a name such as `look.theme`.
    fn values(&self) -> Vec<(String, Value)> {
        crate::store::flatten(serde_json::json!(self))
    }

    pub fn for_a_child(&self) -> Self {
        let mut settings = self.for_the_whole_game();
        settings.look.first_words = true;
        settings.look.case = Case::Lower;
        settings
    }

    /// As a child goes on to it: in the same language, with the usual rules and letters.
    pub fn for_the_whole_game(&self) -> Self {
        let Look {
            first_words,
            case,
            picture,
            muted,
            alphabetical,
            always_picture,
            speak,
            ..
        } = Look::default();
        let look = Look {
            first_words,
            case,
            picture,
            muted,
            alphabetical,
            always_picture,
            speak,
            ..self.look.clone()
        };
        let choice = Choice {
            lang: self.choice.lang.clone(),
            ..Choice::default()
        };
        Self {
            choice,
            look,
            own: self.own.clone(),
        }
    }

    /// The settings that differ from those `before`.
    pub fn changes_from(&self, before: &Self) -> Vec<(String, Value)> {
        let before = before.values();
        self.values()
            .into_iter()
            .filter(|value| !before.contains(value))
            .collect()
    }

    /// The defaults with these values laid over them, and whether every one could be read.
    pub fn read(values: Vec<(String, Value)>) -> (Self, bool) {
        let mut settings = Self::default();
        let mut whole = true;
        for (name, value) in values {
            let mut json = serde_json::json!(settings);
            let Some(place) = json.pointer_mut(&format!("/{}", name.replace('.', "/"))) else {
                continue;
            };
            *place = value;
            match serde_json::from_value(json) {
                Ok(read) => settings = read,
                Err(_) => whole = false,
            }
        }
        (settings, whole)
    }
}

/// What the next round is to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    #[serde(rename = "rules")]
    pub set: RuleSet,
    /// Kept while another rule set is chosen.
    pub lives: u32,
    /// The words' language; `None` follows the system.
    pub lang: Option<String>,
    pub source: Source,
    pub level: Level,
    pub length: Length,
    /// That of the Voyage, from 0. `None` is the highest that is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<u8>,
}

impl Default for Choice {
    fn default() -> Self {
        Self {
            set: RuleSet::Countdown,
            lives: Rules::LIVES.fixed,
            lang: None,
            source: Source::All,
            level: Level::Any,
            length: Length::Any,
            height: None,
        }
    }
}

impl Choice {
    /// Someone who has only chosen a foreign language starts Learn with its beginner's words.
    pub fn starts_with_basics(&self, own_language: &str) -> bool {
        let lang = self.language().code();
        (&self.source, self.level, self.length) == (&Source::All, Level::Any, Length::Any)
            && lang != own_language
            && words::courses::basics(lang, false).is_some()
    }

    pub fn rules(&self) -> Rules {
        self.rules_of(self.set)
    }

    /// The rules that choosing this set would give.
    pub fn rules_of(&self, set: RuleSet) -> Rules {
        match set {
            RuleSet::Lives => Rules::with_lives(self.lives).unwrap_or(set.usual()),
            _ => set.usual(),
        }
    }

    pub fn with_rules(&self, rules: Rules) -> Self {
        Self {
            set: rules.set,
            lives: rules.lives().unwrap_or(self.lives),
            ..self.clone()
        }
    }

    /// The language that built-in words are dealt in.
    pub fn language(&self) -> Alphabet {
        self.lang
            .as_deref()
            .and_then(words::language)
            .unwrap_or_else(Alphabet::english)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// Every built-in category of the language. Format 1 kept evil mode here too.
    #[serde(alias = "evil")]
    All,
    /// Those of its words that have a picture.
    Pictures,
    Pack(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub theme: Theme,
    pub high_contrast: bool,
    pub picture: Scenery,
    pub alphabetical: bool,
    pub reduced_motion: bool,
    pub muted: bool,
    /// In per cent.
    pub volume: u8,
    /// In per cent.
    pub text_size: u16,
    /// The interface's language; `None` follows the system.
    pub language: Option<String>,
    /// The language that words are explained in; `None` follows the interface.
    pub meanings: Option<String>,
    pub case: Case,
    pub always_clue: bool,
    pub always_picture: bool,
    /// Whether the word can be heard during a round, and is spoken at its end.
    pub speak: bool,
    /// Whether the player is a child, who has First words alone.
    pub first_words: bool,
}

/// How tiles and keys write their letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Case {
    Upper,
    Lower,
    /// As the word is spelled: February.
    True,
}

impl Case {
    pub fn write(self, text: &str, alphabet: &Alphabet) -> String {
        match self {
            Self::Upper => alphabet.upper(text),
            Self::Lower => alphabet.small(text),
            Self::True => text.into(),
        }
    }
}

impl Look {
    pub const VOLUMES: [u8; 4] = [25, 50, 75, 100];
    pub const TEXT_SIZES: [u16; 5] = [100, 125, 150, 175, 200];
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            high_contrast: false,
            picture: Scenery::Balloons,
            alphabetical: false,
            reduced_motion: false,
            muted: false,
            volume: Self::VOLUMES[2],
            text_size: Self::TEXT_SIZES[0],
            language: None,
            meanings: None,
            case: Case::Upper,
            always_clue: false,
            always_picture: false,
            speak: false,
            first_words: false,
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
pub enum Scenery {
    Balloons,
    Gallows,
    None,
}
