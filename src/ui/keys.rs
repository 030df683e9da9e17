//! The physical keyboard: guesses, shortcuts, pasting, and files dropped on the window.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers, Popup};

use super::action::Action;
use super::app::App;
use super::dialogs::Dialog;
use super::screens::{Tab, editor, round};
use super::speech;
use super::widgets::set_rings_visible;
use crate::play::{Command, Input, Look, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Help,
    Repeat,
    Clue,
    Hint,
    GiveUp,
    TakeBack,
    Pause,
    Copy,
    Larger,
    Smaller,
    FullScreen,
}

const TAB_KEYS: [Key; Tab::ALL.len()] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];

impl Shortcut {
    pub const ALL: [Self; 11] = [
        Self::Help,
        Self::Repeat,
        Self::Clue,
        Self::Hint,
        Self::GiveUp,
        Self::TakeBack,
        Self::Pause,
        Self::Copy,
        Self::Larger,
        Self::Smaller,
        Self::FullScreen,
    ];

    /// None is a bare letter, since every letter is a guess.
    fn keys(self) -> KeyboardShortcut {
        let (modifiers, key) = match self {
            Self::Help => (Modifiers::NONE, Key::F1),
            Self::Repeat => (Modifiers::NONE, Key::F2),
            Self::Clue => (Modifiers::NONE, Key::F3),
            Self::Hint => (Modifiers::NONE, Key::F4),
            Self::GiveUp => (Modifiers::COMMAND, Key::G),
            Self::TakeBack => (Modifiers::COMMAND, Key::Z),
            Self::Pause => (Modifiers::COMMAND, Key::P),
            Self::Copy => (Modifiers::COMMAND, Key::C),
            Self::Larger => (Modifiers::COMMAND, Key::Plus),
            Self::Smaller => (Modifiers::COMMAND, Key::Minus),
            Self::FullScreen => (Modifiers::NONE, Key::F11),
        };
        KeyboardShortcut::new(modifiers, key)
    }

    pub fn written(self) -> String {
        let KeyboardShortcut { modifiers, logical_key } = self.keys();
        if modifiers.any() { with_command(logical_key.symbol_or_name()) } else { logical_key.name().into() }
    }

    pub fn label(self) -> String {
        match self {
            Self::Help => t!("help"),
            Self::Repeat => t!("key-repeat"),
            Self::Clue => t!("show-clue"),
            Self::Hint => t!("hint"),
            Self::GiveUp => t!("give-up"),
            Self::TakeBack => t!("take-back"),
            Self::Pause => t!("pause"),
            Self::Copy => t!("copy"),
            Self::Larger => t!("key-larger"),
            Self::Smaller => t!("key-smaller"),
            Self::FullScreen => t!("full-screen"),
        }
    }

    /// `round` is `None` unless a round has the keyboard.
    fn action(self, ctx: &Context, look: &Look, round: Option<&View>) -> Option<Action> {
        let resized = |text_size: Option<&u16>| {
            text_size.map(|&text_size| Command::SetLook(Look { text_size, ..look.clone() }).into())
        };
        match self {
            Self::Help => Some(Action::Open(Dialog::Help)),
            Self::Repeat => Some(Action::Repeat),
            Self::Clue => round.map(|_| Command::ShowClue.into()),
            Self::Hint => round.map(|_| Command::Hint.into()),
            Self::GiveUp => round.map(|_| Command::GiveUp.into()),
            Self::TakeBack => round.map(|_| Command::TakeBack.into()),
            Self::Pause => round?.timer.map(|(_, paused)| Command::Pause(!paused).into()),
            Self::Copy => speech::to_copy(round?).map(Action::Copy),
            Self::Larger => resized(Look::TEXT_SIZES.iter().find(|&&size| size > look.text_size)),
            Self::Smaller => resized(Look::TEXT_SIZES.iter().rfind(|&&size| size < look.text_size)),
            Self::FullScreen => Some(Action::FullScreen(!is_full_screen(ctx))),
        }
    }
}

/// "Ctrl+G", in the way that this system and language write it.
pub fn with_command(key: &str) -> String {
    format!("{}+{key}", if cfg!(target_os = "macos") { "Cmd".into() } else { t!("key-control") })
}

pub fn is_full_screen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

/// Acts on this frame's events in order, and removes those that no widget should see as well.
pub fn take_input(app: &mut App, ctx: &Context) {
    let (events, dropped) =
        ctx.input_mut(|input| (std::mem::take(&mut input.events), std::mem::take(&mut input.raw.dropped_files)));
    if let Some(file) = dropped.first() {
        app.act(ctx, Action::NewList(Input::File(file.path().into())));
    }
    // A held key repeats its text, and so does Alt with a letter. Only the key event before the text tells.
    let (mut not_a_guess, mut kept) = (false, Vec::new());
    for event in events {
        let covered = app.has_dialog() || Popup::is_any_open(ctx);
        let round = |app: &App| app.round().filter(|_| !covered);
        let actions: Vec<Action> = match &event {
            Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                let place = physical_key.unwrap_or(*key);
                let repeat = app.held.replace(place) == Some(place);
                not_a_guess = repeat || (modifiers.alt && !cfg!(target_os = "macos"));
                if repeat && matches!(key, Key::Enter | Key::Space) && !ctx.text_edit_focused() {
                    continue;
                }
                if modifiers.command || key.symbol_or_name().len() > 1 {
                    set_rings_visible(ctx, true);
                }
                let tab = TAB_KEYS.iter().position(|digit| Some(*digit) == *physical_key || digit == key);
                let tab =
                    tab.filter(|_| modifiers.command_only() && !covered).map(|index| Action::Show(Tab::ALL[index]));
                if tab.is_some() {
                    ctx.memory_mut(egui::Memory::stop_text_input);
                }
                tab.or_else(|| pressed(ctx, app.session.look(), round(app), *key, *modifiers))
                    .filter(|_| !repeat)
                    .into_iter()
                    .collect()
            }
            Event::Text(text) if !std::mem::take(&mut not_a_guess) && round(app).is_some() => {
                text.chars().filter(|c| !c.is_whitespace()).map(|typed| Command::Guess(typed).into()).collect()
            }
            Event::Copy => Shortcut::Copy.action(ctx, app.session.look(), round(app).as_ref()).into_iter().collect(),
            Event::Paste(text)
                if app.tab == Tab::Lists
                    && !covered
                    && (app.forms.editor.is_none() || text.len() > editor::EDITABLE) =>
            {
                vec![Action::NewList(Input::Text(text.clone()))]
            }
            Event::Key { key, physical_key, .. } => {
                app.held.take_if(|held| *held == physical_key.unwrap_or(*key));
                not_a_guess = false;
                Vec::new()
            }
            Event::PointerButton { .. } => {
                set_rings_visible(ctx, false);
                Vec::new()
            }
            Event::AccessKitActionRequest(request) if request.action == egui::accesskit::Action::Focus => {
                set_rings_visible(ctx, true);
                Vec::new()
            }
            Event::WindowFocused(_) => {
                app.held = None;
                Vec::new()
            }
            _ => Vec::new(),
        };
        if actions.is_empty() {
            kept.push(event);
        }
        actions.into_iter().for_each(|action| app.act(ctx, action));
    }
    ctx.input_mut(|input| input.events = kept);
}

fn pressed(ctx: &Context, look: &Look, round: Option<View>, key: Key, modifiers: Modifiers) -> Option<Action> {
    let focus = ctx.memory(|memory| memory.focused());
    match key {
        Key::Enter if focus.is_none_or(|id| id == round::next_id()) => {
            round.filter(|view| !round::shows_standings(view)).as_ref().and_then(Action::next)
        }
        Key::Escape => round.filter(|_| is_full_screen(ctx)).map(|_| Action::FullScreen(false)),
        _ => {
            // Plus is typed with Shift on many layouts, and its key alone is Equals.
            let key = if key == Key::Equals { Key::Plus } else { key };
            let matches = |shortcut: &Shortcut| {
                shortcut.keys().logical_key == key
                    && !modifiers.alt
                    && modifiers.matches_logically(shortcut.keys().modifiers)
            };
            Shortcut::ALL.into_iter().find(matches)?.action(ctx, look, round.as_ref())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_shortcuts_clash_and_none_is_a_guess() {
        for (index, shortcut) in Shortcut::ALL.into_iter().enumerate() {
            let keys = shortcut.keys();
            assert!(Shortcut::ALL[..index].iter().all(|other| other.keys() != keys), "{shortcut:?}");
            assert!(!TAB_KEYS.contains(&keys.logical_key), "{shortcut:?}");
            assert!(keys.modifiers.command || keys.logical_key.name().len() > 1, "{shortcut:?}");
        }
    }
}
