//! The physical keyboard: guesses, shortcuts and pasting.

use egui::{Context, Event, Key, Modifiers, Popup};

use crate::challenge::{Challenge, Unreadable};
use crate::play::{self, Act, Input, Look, Offer, ProfileCommand, Role, Scene, View};
use crate::ui::access::narration;
use crate::ui::action::Action;
use crate::ui::forms::{Editor, Forms, Tab, WordKey};
use crate::ui::kit::{enter_is_free, set_rings_visible};
use crate::ui::screens::{self, help::Help};
use crate::ui::shortcuts::{Shortcut, TAB_KEYS, is_full_screen};

/// For this many seconds after the key that ended a round, Enter is taken for the end of the typing.
const TYPING_ON: f64 = 1.5;

#[derive(Default)]
pub struct Keys {
    /// The physical key that is down. egui's own record of repeats goes by what a key types, and so
    /// misses the release of a key whose Shift came up first.
    held: Option<Key>,
    /// A held key repeats its text, and so does Alt with a letter. Only the key event before the text tells.
    not_a_guess: bool,
    /// When a guess was last typed.
    typed_at: Option<f64>,
    /// Whether typing ended the round, and no Enter has come since.
    typed_to_the_end: bool,
}

impl Keys {
    pub fn hear(&mut self, event: &play::Event, now: f64) {
        match event {
            play::Event::Won | play::Event::Lost => {
                self.typed_to_the_end = self.typed_at == Some(now)
            }
            play::Event::Dealt | play::Event::Moved(_) | play::Event::TakenBack(_) => {
                self.typed_to_the_end = false
            }
            _ => {}
        }
    }

    /// What an event asks for, or `None` to leave it to the widgets.
    pub fn take(
        &mut self,
        ctx: &Context,
        event: &Event,
        view: &View<'_>,
        forms: &Forms,
    ) -> Option<Vec<Action>> {
        let covered = forms.has_dialog(view) || Popup::is_any_open(ctx);
        let playing = Some(view).filter(|_| !covered && forms.scene(view).is_some());
        let is_spelling = playing.is_some_and(|view| view.offers(Offer::Spell));
        let is_child = view.profiles.role() == Role::Child;
        match event {
            // A child has no shortcuts.
            Event::Key {
                key, pressed: true, ..
            } if is_child && !matches!(key, Key::Enter | Key::Space | Key::Tab) => None,
            Event::Copy | Event::Paste(_) if is_child => None,
            Event::Text(_) if forms.book.is_some() && !covered => None,
            &Event::Key {
                key,
                physical_key,
                pressed: true,
                modifiers,
                ..
            } => {
                let place = physical_key.unwrap_or(key);
                let repeat = self.held.replace(place) == Some(place);
                self.not_a_guess = repeat || (modifiers.alt && !cfg!(target_os = "macos"));
                if modifiers.command || (key.symbol_or_name().len() > 1 && key != Key::Backspace) {
                    set_rings_visible(ctx, true);
                }
                if key == Key::Enter && self.is_typing_on(ctx) {
                    // The key has cut a screen reader short.
                    return Some(vec![Action::Repeat]);
                }
                // A space is part of a spelling, and must not also press the button that has the focus.
                let is_space = is_spelling && key == Key::Space && enter_is_free(ctx);
                if is_space
                    || (repeat
                        && matches!(key, Key::Enter | Key::Space)
                        && !ctx.text_edit_focused())
                {
                    return Some(Vec::new());
                }
                let action = match (key, playing) {
                    (Key::Backspace, Some(_)) if is_spelling || forms.word.is_some() => {
                        Some(Action::Word(WordKey::Erase))
                    }
                    _ if repeat => None,
                    (Key::Escape, None) if forms.who && !covered => Some(Action::Who(false)),
                    (Key::Escape, Some(_)) if forms.word.is_some() => {
                        Some(Action::Word(WordKey::Cancel))
                    }
                    (Key::Escape, Some(_)) => {
                        is_full_screen(ctx).then_some(Action::FullScreen(false))
                    }
                    (Key::Enter, Some(_)) if !enter_is_free(ctx) => None,
                    (Key::Enter, Some(_)) if is_spelling || forms.word.is_some() => {
                        Some(Action::Word(WordKey::Submit))
                    }
                    (Key::Enter, Some(view)) => {
                        screens::round::enter(view).filter(|_| forms.book.is_none())
                    }
                    _ if is_child => None,
                    _ => match Shortcut::pressed(key, modifiers) {
                        Some(shortcut) => action(shortcut, ctx, view.profiles.look(), playing),
                        None => tab(ctx, [key, place], modifiers).filter(|_| !covered),
                    },
                };
                action.map(|action| vec![action])
            }
            Event::Text(text) if !std::mem::take(&mut self.not_a_guess) && playing.is_some() => {
                // A whole word is ended by its own Enter.
                self.typed_at =
                    (!is_spelling && forms.word.is_none()).then(|| ctx.input(|input| input.time));
                let letters = text
                    .chars()
                    .filter(|c| !c.is_whitespace() || (is_spelling && enter_is_free(ctx)));
                Some(letters.map(Action::Letter).collect())
            }
            // An input method, and a dead key on macOS, give their text like this.
            Event::Ime(egui::ImeEvent::Commit(text)) if is_spelling => {
                Some(text.chars().map(Action::Letter).collect())
            }
            Event::Copy => action(Shortcut::Copy, ctx, view.profiles.look(), playing)
                .map(|action| vec![action]),
            Event::Paste(text)
                if let read @ (Ok(_) | Err(Unreadable::Damaged | Unreadable::Newer)) =
                    Challenge::read(text) =>
            {
                Some(vec![Action::Challenge(read.map(Box::new))])
            }
            Event::Paste(text) if forms.tab == Tab::Lists && !covered => {
                let opens = forms.editor.is_none() || text.len() > Editor::EDITABLE;
                opens.then(|| vec![Action::NewList(Input::Text(text.clone()))])
            }
            other => {
                self.watch(ctx, other);
                None
            }
        }
    }

    /// Whether this is the first Enter after the letter that ended a round, and soon after it.
    fn is_typing_on(&mut self, ctx: &Context) -> bool {
        let now = ctx.input(|input| input.time);
        std::mem::take(&mut self.typed_to_the_end)
            && self.typed_at.is_some_and(|typed| now - typed < TYPING_ON)
    }

    fn watch(&mut self, ctx: &Context, event: &Event) {
        match event {
            Event::Key {
                key, physical_key, ..
            } => {
                self.held
                    .take_if(|held| *held == physical_key.unwrap_or(*key));
                self.not_a_guess = false;
            }
            Event::PointerButton { .. } => set_rings_visible(ctx, false),
            Event::AccessKitActionRequest(request)
                if request.action == egui::accesskit::Action::Focus =>
            {
                set_rings_visible(ctx, true);
            }
            Event::WindowFocused(_) => self.held = None,
            _ => {}
        }
    }
}

/// Some layouts type digits only with Shift, so the key's place counts as well as its character.
fn tab(ctx: &Context, keys: [Key; 2], modifiers: Modifiers) -> Option<Action> {
    let index = TAB_KEYS
        .iter()
        .position(|digit| keys.contains(digit) && modifiers.command && !modifiers.alt)?;
    ctx.memory_mut(egui::Memory::stop_text_input);
    Some(Action::Show(Tab::ALL[index]))
}

/// `round` is `None` unless a round has the keyboard.
fn action(
    shortcut: Shortcut,
    ctx: &Context,
    look: &Look,
    round: Option<&View<'_>>,
) -> Option<Action> {
    let resized = |text_size: Option<&u16>| {
        text_size.map(|&text_size| {
            ProfileCommand::SetLook(Look {
                text_size,
                ..look.clone()
            })
            .into()
        })
    };
    match shortcut {
        Shortcut::Help => Some(Action::open(Help)),
        Shortcut::Repeat => Some(Action::Repeat),
        Shortcut::Clue => round.map(|_| Act::ShowClue.into()),
        Shortcut::Advice => round.map(|_| Act::Advice.into()),
        Shortcut::Word => round.map(|_| Action::Word(WordKey::Open)),
        Shortcut::Letter => round.map(|_| Act::ShowLetter.into()),
        Shortcut::Hear => round.map(|_| Act::Hear.into()),
        Shortcut::Mute => Some(
            ProfileCommand::SetLook(Look {
                muted: !look.muted,
                ..look.clone()
            })
            .into(),
        ),
        Shortcut::GiveUp => round
            .filter(|view| view.offers(Offer::GiveUp))
            .map(screens::round::give_up),
        Shortcut::TakeBack => round.map(|_| Act::TakeBack.into()),
        Shortcut::Pause => match &round?.scene {
            Scene::Guessing(it) => Some(Act::Pause(!it.timer()?.paused).into()),
            _ => None,
        },
        Shortcut::Copy => narration::to_copy(&round?.scene).map(Action::Copy),
        Shortcut::Larger => resized(Look::TEXT_SIZES.iter().find(|&&size| size > look.text_size)),
        Shortcut::Smaller => resized(
            Look::TEXT_SIZES
                .iter()
                .rfind(|&&size| size < look.text_size),
        ),
        Shortcut::FullScreen => Some(Action::FullScreen(!is_full_screen(ctx))),
    }
}
