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

/// What is in front of the player, as far as the keys care.
struct Front<'a> {
    view: &'a View<'a>,
    forms: &'a Forms,
    /// Whether a dialog or a menu is open.
    covered: bool,
    /// `None` unless a round has the keyboard.
    round: Option<&'a View<'a>>,
    is_spelling: bool,
    is_child: bool,
}

impl<'a> Front<'a> {
    fn new(ctx: &Context, view: &'a View<'a>, forms: &'a Forms) -> Self {
        let covered = forms.has_dialog(view) || Popup::is_any_open(ctx);
        let is_playing = !covered && forms.scene(view).is_some();
        Self {
            view,
            forms,
            covered,
            round: is_playing.then_some(view),
            is_spelling: is_playing && view.offers(Offer::Spell),
            is_child: view.profiles.role() == Role::Child,
        }
    }

    fn takes_a_word(&self) -> bool {
        self.is_spelling || (self.round.is_some() && self.forms.word.is_some())
    }

    /// What a key does that has just gone down. `place` is where it is on the keyboard.
    fn key(&self, ctx: &Context, [key, place]: [Key; 2], modifiers: Modifiers) -> Option<Action> {
        let forms = self.forms;
        match (key, self.round) {
            (Key::Escape, None) if forms.who && !self.covered => Some(Action::Who(false)),
            (Key::Escape, Some(_)) if forms.word.is_some() => Some(Action::Word(WordKey::Cancel)),
            (Key::Escape, Some(_)) => is_full_screen(ctx).then_some(Action::FullScreen(false)),
            (Key::Enter, Some(_)) if !enter_is_free(ctx) => None,
            (Key::Enter, Some(_)) if self.takes_a_word() => Some(Action::Word(WordKey::Submit)),
            (Key::Enter, Some(_)) if forms.book.is_some() => None,
            (Key::Enter, Some(view)) => screens::round::enter(view),
            _ if self.is_child => None,
            _ => match Shortcut::pressed(key, modifiers) {
                Some(shortcut) => self.shortcut(ctx, shortcut),
                None => tab(ctx, [key, place], modifiers).filter(|_| !self.covered),
            },
        }
    }

    fn shortcut(&self, ctx: &Context, shortcut: Shortcut) -> Option<Action> {
        let (look, round) = (self.view.profiles.look(), self.round);
        let changed = |look| Some(ProfileCommand::SetLook(look).into());
        let resized = |text_size| {
            changed(Look {
                text_size,
                ..look.clone()
            })
        };
        let mut sizes = Look::TEXT_SIZES.into_iter();
        match shortcut {
            Shortcut::Help => Some(Action::open(Help)),
            Shortcut::Repeat => Some(Action::Repeat),
            Shortcut::Clue => round.map(|_| Act::ShowClue.into()),
            Shortcut::Advice => round.map(|_| Act::Advice.into()),
            Shortcut::Word => round.map(|_| Action::Word(WordKey::Open)),
            Shortcut::Letter => round.map(|_| Act::ShowLetter.into()),
            Shortcut::Hear => round.map(|_| Act::Hear.into()),
            Shortcut::Mute => changed(Look {
                muted: !look.muted,
                ..look.clone()
            }),
            Shortcut::GiveUp => round
                .filter(|view| view.offers(Offer::GiveUp))
                .map(screens::round::give_up),
            Shortcut::TakeBack => round.map(|_| Act::TakeBack.into()),
            Shortcut::Pause => match &round?.scene {
                Scene::Guessing(it) => Some(Act::Pause(!it.timer()?.paused).into()),
                _ => None,
            },
            Shortcut::Copy => narration::to_copy(&round?.scene).map(Action::Copy),
            Shortcut::Larger => resized(sizes.find(|&size| size > look.text_size)?),
            Shortcut::Smaller => resized(sizes.rfind(|&size| size < look.text_size)?),
            Shortcut::FullScreen => Some(Action::FullScreen(!is_full_screen(ctx))),
        }
    }

    fn paste(&self, text: &str) -> Option<Action> {
        let opens_editor = self.forms.tab == Tab::Lists
            && !self.covered
            && (self.forms.editor.is_none() || text.len() > Editor::EDITABLE);
        match Challenge::read(text) {
            read @ (Ok(_) | Err(Unreadable::Damaged | Unreadable::Newer)) => {
                Some(Action::Challenge(read.map(Box::new)))
            }
            _ if opens_editor => Some(Action::NewList(Input::Text(text.into()))),
            _ => None,
        }
    }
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
        let front = Front::new(ctx, view, forms);
        match event {
            // A child has no shortcuts.
            Event::Key {
                key, pressed: true, ..
            } if front.is_child && !matches!(key, Key::Enter | Key::Space | Key::Tab) => None,
            Event::Copy | Event::Paste(_) if front.is_child => None,
            Event::Text(_) if forms.book.is_some() && !front.covered => None,
            &Event::Key {
                key,
                physical_key,
                pressed: true,
                modifiers,
                ..
            } => self.press(ctx, &front, [key, physical_key.unwrap_or(key)], modifiers),
            Event::Text(text)
                if !std::mem::take(&mut self.not_a_guess) && front.round.is_some() =>
            {
                // A whole word is ended by its own Enter.
                self.typed_at = (!front.takes_a_word()).then(|| ctx.input(|input| input.time));
                let takes_spaces = front.is_spelling && enter_is_free(ctx);
                let letters = text.chars().filter(|c| takes_spaces || !c.is_whitespace());
                let letters: Vec<_> = letters.map(Action::Letter).collect();
                // The Enter that ends the word must not press whatever button had the focus.
                if front.takes_a_word() && !letters.is_empty() && !enter_is_free(ctx) {
                    ctx.memory_mut(egui::Memory::stop_text_input);
                }
                Some(letters)
            }
            // An input method, and a dead key on macOS, give their text like this.
            Event::Ime(egui::ImeEvent::Commit(text)) if front.is_spelling => {
                Some(text.chars().map(Action::Letter).collect())
            }
            Event::Copy => Some(vec![front.shortcut(ctx, Shortcut::Copy)?]),
            Event::Paste(text) => Some(vec![front.paste(text)?]),
            other => {
                self.watch(ctx, other);
                None
            }
        }
    }

    fn press(
        &mut self,
        ctx: &Context,
        front: &Front<'_>,
        [key, place]: [Key; 2],
        modifiers: Modifiers,
    ) -> Option<Vec<Action>> {
        let repeat = self.held.replace(place) == Some(place);
        self.not_a_guess = repeat || (modifiers.alt && !cfg!(target_os = "macos"));
        if modifiers.command || (key.symbol_or_name().len() > 1 && key != Key::Backspace) {
            set_rings_visible(ctx, true);
        }
        match key {
            // The key has cut a screen reader short.
            Key::Enter if self.is_typing_on(ctx) => Some(vec![Action::Repeat]),
            // A space is part of a spelling, and must not also press the button that has the focus.
            Key::Space if front.is_spelling && enter_is_free(ctx) => Some(Vec::new()),
            Key::Enter | Key::Space if repeat && !ctx.text_edit_focused() => Some(Vec::new()),
            Key::Backspace if front.takes_a_word() => Some(vec![Action::Word(WordKey::Erase)]),
            _ if repeat => None,
            _ => Some(vec![front.key(ctx, [key, place], modifiers)?]),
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
    if !modifiers.command || modifiers.alt {
        return None;
    }
    let index = TAB_KEYS.iter().position(|digit| keys.contains(digit))?;
    ctx.memory_mut(egui::Memory::stop_text_input);
    Some(Action::Show(Tab::ALL[index]))
}
