//! The physical keyboard: guesses, shortcuts and pasting.

use egui::{Context, Event, Key, Modifiers, Popup};

use super::action::Action;
use super::forms::{Dialog, Editor, Forms, Tab};
use super::shortcuts::{Shortcut, TAB_KEYS, is_full_screen};
use super::speech;
use super::widgets::{enter_is_free, set_rings_visible};
use super::word_entry::WordKey;
use crate::play::{self, Input, Look, ProfileCommand, RoundCommand, RoundView, View};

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
        let now = ctx.input(|input| input.time);
        let round = forms.round(view).filter(|_| !covered);
        match event {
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
                let typing_on = self.typed_at.is_some_and(|typed| now - typed < TYPING_ON);
                let too_soon =
                    key == Key::Enter && std::mem::take(&mut self.typed_to_the_end) && typing_on;
                let spelling = round.is_some_and(RoundView::is_spelling);
                let typing = spelling || forms.word.is_some();
                if too_soon {
                    // The key has cut a screen reader short.
                    return Some(vec![Action::Repeat]);
                }
                // A space is part of a spelling, and must not also press the button that has the focus.
                if (spelling && key == Key::Space && enter_is_free(ctx))
                    || (repeat
                        && matches!(key, Key::Enter | Key::Space)
                        && !ctx.text_edit_focused())
                {
                    return Some(Vec::new());
                }
                let action = match (key, round) {
                    (Key::Backspace, Some(_)) if typing => Some(Action::Word(WordKey::Erase)),
                    _ if repeat => None,
                    (Key::Escape, Some(_)) if forms.word.is_some() => {
                        Some(Action::Word(WordKey::Cancel))
                    }
                    (Key::Escape, Some(_)) => {
                        is_full_screen(ctx).then_some(Action::FullScreen(false))
                    }
                    (Key::Enter, Some(_)) if !enter_is_free(ctx) => None,
                    (Key::Enter, Some(_)) if typing => {
                        self.typed_at = Some(now);
                        Some(Action::Word(WordKey::Submit))
                    }
                    (Key::Enter, Some(round)) if round.awaits_computer() => {
                        Some(RoundCommand::Step.into())
                    }
                    (Key::Enter, Some(round)) if !round.shows_standings() => Action::next(round),
                    _ => match Shortcut::pressed(key, modifiers) {
                        Some(shortcut) => action(shortcut, ctx, view.profiles.look(), round),
                        None => tab(ctx, [key, place], modifiers).filter(|_| !covered),
                    },
                };
                action.map(|action| vec![action])
            }
            Event::Text(text) if !std::mem::take(&mut self.not_a_guess) && round.is_some() => {
                self.typed_at = Some(now);
                let spaces = round.is_some_and(RoundView::is_spelling) && enter_is_free(ctx);
                Some(
                    text.chars()
                        .filter(|c| spaces || !c.is_whitespace())
                        .map(Action::Letter)
                        .collect(),
                )
            }
            Event::Copy => {
                action(Shortcut::Copy, ctx, view.profiles.look(), round).map(|action| vec![action])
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
    round: Option<&RoundView>,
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
        Shortcut::Help => Some(Action::Open(Dialog::Help)),
        Shortcut::Repeat => Some(Action::Repeat),
        Shortcut::Clue => round.map(|_| RoundCommand::ShowClue.into()),
        Shortcut::Advice => round.map(|_| RoundCommand::Advice.into()),
        Shortcut::Word => round.map(|_| Action::Word(WordKey::Open)),
        Shortcut::Letter => round.map(|_| RoundCommand::ShowLetter.into()),
        Shortcut::Hear => round.map(|_| RoundCommand::Hear.into()),
        Shortcut::Mute => Some(
            ProfileCommand::SetLook(Look {
                muted: !look.muted,
                ..look.clone()
            })
            .into(),
        ),
        Shortcut::GiveUp => round
            .filter(|round| round.takes_guesses())
            .map(Action::give_up),
        Shortcut::TakeBack => round.map(|_| RoundCommand::TakeBack.into()),
        Shortcut::Pause => round?
            .timer
            .map(|(_, paused)| RoundCommand::Pause(!paused).into()),
        Shortcut::Copy => speech::to_copy(round?).map(Action::Copy),
        Shortcut::Larger => resized(Look::TEXT_SIZES.iter().find(|&&size| size > look.text_size)),
        Shortcut::Smaller => resized(
            Look::TEXT_SIZES
                .iter()
                .rfind(|&&size| size < look.text_size),
        ),
        Shortcut::FullScreen => Some(Action::FullScreen(!is_full_screen(ctx))),
    }
}
