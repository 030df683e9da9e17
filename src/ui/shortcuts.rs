//! The keyboard's shortcuts, each with its keys and its label.

use egui::{Context, Key, Modifiers};

use super::kit::menu::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Help,
    Repeat,
    Clue,
    Advice,
    Word,
    Letter,
    Hear,
    Mute,
    GiveUp,
    TakeBack,
    Pause,
    Copy,
    Larger,
    Smaller,
    FullScreen,
}

/// With Ctrl, each goes to its tab.
pub const TAB_KEYS: [Key; 7] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
];

/// None is a bare letter, since every letter is a guess.
const KEYS: &[(Shortcut, Modifiers, Key)] = &[
    (Shortcut::Help, Modifiers::NONE, Key::F1),
    (Shortcut::Repeat, Modifiers::NONE, Key::F2),
    (Shortcut::Clue, Modifiers::NONE, Key::F3),
    (Shortcut::Advice, Modifiers::NONE, Key::F4),
    (Shortcut::Word, Modifiers::NONE, Key::F5),
    (Shortcut::Letter, Modifiers::NONE, Key::F6),
    (Shortcut::Hear, Modifiers::NONE, Key::F7),
    (Shortcut::Mute, Modifiers::COMMAND, Key::M),
    (Shortcut::GiveUp, Modifiers::COMMAND, Key::G),
    (Shortcut::TakeBack, Modifiers::COMMAND, Key::Z),
    (Shortcut::Pause, Modifiers::COMMAND, Key::P),
    (Shortcut::Copy, Modifiers::COMMAND, Key::C),
    (Shortcut::Larger, Modifiers::COMMAND, Key::Plus),
    (Shortcut::Smaller, Modifiers::COMMAND, Key::Minus),
    (Shortcut::FullScreen, Modifiers::NONE, Key::F11),
];

impl Shortcut {
    pub fn all() -> impl Iterator<Item = Self> {
        KEYS.iter().map(|&(shortcut, ..)| shortcut)
    }

    /// The shortcut for the character that a key types, wherever the layout has put it.
    pub fn pressed(key: Key, modifiers: Modifiers) -> Option<Self> {
        // Plus is typed with Shift on many layouts, and its key alone is Equals.
        let key = if key == Key::Equals { Key::Plus } else { key };
        let found = KEYS.iter().find(|&&(_, held, own)| {
            own == key && !modifiers.alt && modifiers.matches_logically(held)
        });
        found.map(|&(shortcut, ..)| shortcut)
    }

    pub fn written(self) -> String {
        let keys = KEYS.iter().filter(|&&(shortcut, ..)| shortcut == self);
        keys.map(|&(_, held, key)| {
            if held.any() {
                with_command(key.symbol_or_name())
            } else {
                key.name().into()
            }
        })
        .collect()
    }

    /// As a line of a menu.
    pub fn item<T>(self, value: impl Into<T>) -> Item<T> {
        Item {
            keys: self.written(),
            ..Item::new(self.label(), value)
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Help => t!("help"),
            Self::Repeat => t!("key-repeat"),
            Self::Clue => t!("show-clue"),
            Self::Advice => t!("advice-name"),
            Self::Word => t!("guess-word"),
            Self::Letter => t!("show-letter"),
            Self::Hear => t!("hear-it"),
            Self::Mute => t!("key-mute"),
            Self::GiveUp => t!("give-up"),
            Self::TakeBack => t!("take-back"),
            Self::Pause => t!("pause"),
            Self::Copy => t!("share"),
            Self::Larger => t!("key-larger"),
            Self::Smaller => t!("key-smaller"),
            Self::FullScreen => t!("full-screen"),
        }
    }
}

/// "Ctrl+G", in the way that this system and language write it.
pub fn with_command(key: &str) -> String {
    format!(
        "{}+{key}",
        if cfg!(target_os = "macos") {
            "Cmd".into()
        } else {
            t!("key-control")
        }
    )
}

pub fn is_full_screen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_shortcuts_clash_and_none_is_a_guess() {
        for &(shortcut, held, key) in KEYS {
            assert_eq!(Shortcut::pressed(key, held), Some(shortcut));
            assert!(
                !TAB_KEYS.contains(&key) && (held.command || key.name().len() > 1),
                "{shortcut:?}"
            );
        }
    }
}
