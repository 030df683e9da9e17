//! The Settings screen: the look, the profiles and the stored data.

pub mod bin;
pub mod profiles;

use egui::Ui;

use super::choices;
use crate::game::RuleSet;
use crate::play::{Case, Look, Mode, ProfileCommand, Role, Scenery, SlotCommand, Theme};
use crate::store::Profile;
use crate::ui::action::{Action, Cx};
use crate::ui::forms::Ask;
use crate::ui::kit::button::{self, button};
use crate::ui::kit::layout::{card, labelled};
use crate::ui::kit::picker::pick;
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::text;
use crate::ui::shortcuts;
use crate::{i18n, words};

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    let role = cx.view.profiles.role();
    let class = |ui: &mut Ui, cx: &mut Cx<'_>| card(ui, |ui| super::class::settings(ui, cx));
    // A teacher comes here for the class.
    if role == Role::Teacher {
        class(ui, cx);
    }
    card(ui, |ui| look(ui, cx));
    card(ui, |ui| learning(ui, cx));
    if role != Role::Pupil {
        card(ui, |ui| players(ui, cx));
        let could_be_class = cx.view.profiles.all().len() > 1 || cx.view.profiles.class.has_pin();
        if role == Role::Player && could_be_class {
            class(ui, cx);
        }
        bin::show(ui, cx, |_| true);
        card(ui, |ui| data(ui, cx));
    }
    text::muted(ui, t!("credits", version = env!("CARGO_PKG_VERSION")));
}

#[track_caller]
fn choose<T: PartialEq>(ui: &mut Ui, name: String, value: &mut T, options: Vec<(T, String)>) {
    if let Some(picked) = labelled(ui, &name, |ui| segmented(ui, &name, value, options)) {
        *value = picked;
    }
}

fn switch() -> Vec<(bool, String)> {
    vec![(false, t!("off")), (true, t!("on"))]
}

/// First words, and each of its parts by itself.
fn learning(ui: &mut Ui, cx: &mut Cx<'_>) {
    let mut look = cx.view.profiles.look().clone();
    let choice = &cx.view.profiles.choice(Mode::Solo);
    text::heading(ui, t!("settings-learning"));
    let mut first_words = look.first_words;
    choose(ui, t!("first-words"), &mut first_words, switch());
    text::muted(ui, t!("first-words-about"));
    cx.send((first_words != look.first_words).then_some(ProfileCommand::FirstWords(first_words)));
    cx.send(
        labelled(ui, &t!("rules"), |ui| {
            choices::rules(ui, choice, &RuleSet::ALL)
        })
        .map(|choice| SlotCommand::Choose(Mode::Solo, choice)),
    );
    cx.send(
        labelled(ui, &t!("settings-words"), |ui| {
            choices::words(ui, cx.view.library, choice, true)
        })
        .map(|choice| SlotCommand::Choose(Mode::Solo, choice)),
    );
    choose(ui, t!("always-picture"), &mut look.always_picture, switch());
    choose(ui, t!("always-clue"), &mut look.always_clue, switch());
    choose(ui, t!("speak-words"), &mut look.speak, switch());
    choose(ui, t!("sets-of-five"), &mut look.sets, switch());
    choose(
        ui,
        t!("verdicts"),
        &mut look.no_verdicts,
        vec![(true, t!("off")), (false, t!("on"))],
    );
    let cases = vec![
        (Case::Upper, t!("case-upper")),
        (Case::Lower, t!("case-lower")),
        (Case::True, t!("case-true")),
    ];
    choose(ui, t!("letter-case"), &mut look.case, cases);
    let languages = choices::or_else(
        t!("meanings-follow"),
        choices::by_name(words::languages().cloned()),
    );
    let picked = labelled(ui, &t!("meanings-in"), |ui| {
        pick(ui, &t!("meanings-in"), &look.meanings.as_deref(), languages)
    });
    look.meanings = picked.map_or(look.meanings.clone(), |code| code.map(str::to_owned));
    cx.send((look != *cx.view.profiles.look()).then_some(ProfileCommand::SetLook(look)));
    let hidden = cx.view.profiles.hidden().count();
    if hidden > 0 {
        let unhide = (
            button(t!("unhide-words", n = hidden)),
            ProfileCommand::UnhideWords,
        );
        cx.send(button::wrapped(ui, vec![unhide]));
    }
}

fn look(ui: &mut Ui, cx: &mut Cx<'_>) {
    let mut look = cx.view.profiles.look().clone();
    text::heading(ui, t!("appearance"));
    let languages = choices::or_else(t!("follow-system"), choices::by_name(i18n::languages()));
    let picked = labelled(ui, &t!("interface-language"), |ui| {
        pick(
            ui,
            &t!("interface-language"),
            &look.language.as_deref(),
            languages,
        )
    });
    look.language = picked.map_or(look.language.clone(), |code| code.map(str::to_owned));
    let themes = vec![
        (Theme::System, t!("follow-system")),
        (Theme::Light, t!("theme-light")),
        (Theme::Dark, t!("theme-dark")),
    ];
    choose(ui, t!("theme"), &mut look.theme, themes);
    choose(ui, t!("high-contrast"), &mut look.high_contrast, switch());
    choose(
        ui,
        t!("text-size"),
        &mut look.text_size,
        Look::TEXT_SIZES
            .map(|size| (size, t!("percent", n = size)))
            .into(),
    );
    let pictures = vec![
        (Scenery::Balloons, t!("picture-balloons")),
        (Scenery::Gallows, t!("picture-gallows")),
        (Scenery::None, t!("picture-none")),
    ];
    choose(ui, t!("picture"), &mut look.picture, pictures);
    let alphabet = cx.view.profiles.choice(Mode::Solo).language();
    let usual: String = alphabet
        .usual_rows()
        .concat()
        .into_iter()
        .take(6)
        .map(|key| alphabet.label(key))
        .collect();
    choose(
        ui,
        t!("keyboard-order"),
        &mut look.alphabetical,
        vec![(false, usual), (true, t!("alphabetical"))],
    );
    choose(ui, t!("reduced-motion"), &mut look.reduced_motion, switch());
    choose(
        ui,
        t!("sound"),
        &mut look.muted,
        vec![(true, t!("off")), (false, t!("on"))],
    );
    choose(
        ui,
        t!("volume"),
        &mut look.volume,
        Look::VOLUMES
            .map(|volume| (volume, t!("percent", n = volume)))
            .into(),
    );
    let mut full = shortcuts::is_full_screen(ui);
    choose(ui, t!("full-screen"), &mut full, switch());
    cx.send((full != shortcuts::is_full_screen(ui)).then_some(Action::FullScreen(full)));
    cx.send((look != *cx.view.profiles.look()).then_some(ProfileCommand::SetLook(look)));
}

fn players(ui: &mut Ui, cx: &mut Cx<'_>) {
    let all = cx.view.profiles.all();
    let current @ Profile { id, .. } = cx.view.profiles.current();
    text::heading(ui, t!("profiles"));
    text::muted(ui, t!("profiles-about"));
    let options = all
        .iter()
        .map(|profile| (profile.id, profile.name.clone()))
        .collect();
    cx.send(
        labelled(ui, &t!("profile"), |ui| {
            pick(ui, &t!("profile"), id, options)
        })
        .map(ProfileCommand::Switch),
    );
    let buttons = vec![
        (
            button(t!("add-profile")),
            Action::open(profiles::AddProfile::default()),
        ),
        (
            button(t!("add-class")),
            Action::open(super::class::register::Register::default()),
        ),
        (
            button(t!("rename")),
            Action::open(profiles::RenameProfile(current.clone())),
        ),
        (
            button(t!("delete-profile")).enabled(all.len() > 1),
            profiles::delete(current),
        ),
    ];
    cx.send(button::wrapped(ui, buttons));
}

fn data(ui: &mut Ui, cx: &mut Cx<'_>) {
    text::heading(ui, t!("your-data"));
    if let Some(dir) = cx.view.data_dir {
        drop(text::muted(
            ui,
            t!("data-about", path = dir.display().to_string()),
        ))
    }
    let ask = |ask: Ask| (button(ask.title()), Action::Ask(ask));
    let buttons = [Ask::BackUp, Ask::Restore, Ask::Merge].map(ask);
    cx.send(button::wrapped(ui, buttons.into()));
}
