//! The Settings screen: the look, the profiles and the stored data.

pub mod bin;
pub mod profiles;

use egui::Ui;

use super::choices;
use super::class::register::Register;
use crate::play::{Case, Look, Mode, ProfileCommand, Role, Scenery, Theme};
use crate::store::Profile;
use crate::ui::action::{Action, Cx};
use crate::ui::forms::{Ask, Group};
use crate::ui::kit::button::{self, button};
use crate::ui::kit::layout::card;
use crate::ui::kit::picker;
use crate::ui::kit::segmented::{self, off_on, segmented};
use crate::ui::kit::{Style, text};
use crate::ui::shortcuts;
use crate::{i18n, words};

/// One group at a time.
pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, group: &mut Option<Group>) {
    let profiles = cx.view.profiles;
    let mut groups = vec![
        (Group::Appearance, t!("appearance")),
        (Group::Sound, t!("sound")),
        (Group::Words, t!("words")),
    ];
    if profiles.role() != Role::Pupil {
        groups.push((Group::Profiles, t!("profiles")));
        groups.push((Group::Data, t!("your-data")));
    }
    let shown = group
        .filter(|group| groups.iter().any(|(it, _)| it == group))
        .unwrap_or(Group::Appearance);
    if let Some(picked) = segmented(ui, &t!("tab-settings"), &shown, groups) {
        *group = Some(picked);
        ui.request_repaint();
    }
    let mut look = profiles.look().clone();
    ui.push_id(shown as u8, |ui| {
        card(ui, |ui| match shown {
            Group::Appearance => appearance(ui, cx, &mut look),
            Group::Sound => sound(ui, &mut look),
            Group::Words => learning(ui, cx, &mut look),
            Group::Profiles => players(ui, cx),
            Group::Data => data(ui, cx),
        })
    });
    if look != *profiles.look() {
        cx.act(ProfileCommand::SetLook(look));
    }
    match shown {
        Group::Profiles => bin::show(ui, cx, |binned| !binned.is_list()),
        Group::Data => bin::show(ui, cx, |_| true),
        _ => {}
    }
    if matches!(shown, Group::Appearance | Group::Data) {
        Style::Small
            .of(t!("credits", version = env!("CARGO_PKG_VERSION")))
            .show(ui);
    }
}

#[track_caller]
fn choose<T: PartialEq>(ui: &mut Ui, name: String, value: &mut T, options: Vec<(T, String)>) {
    if let Some(picked) = segmented::row(ui, &name, value, options) {
        *value = picked;
    }
}

/// With the first option standing for no language at all.
#[track_caller]
fn choose_language(
    ui: &mut Ui,
    name: String,
    value: &mut Option<String>,
    options: Vec<(Option<&'static str>, String)>,
) {
    let current = options
        .iter()
        .map(|(code, _)| *code)
        .find(|code| *code == value.as_deref())
        .flatten();
    if let Some(picked) = picker::row(ui, &name, &current, options) {
        *value = picked.map(str::to_owned);
    }
}

fn appearance(ui: &mut Ui, cx: &mut Cx<'_>, look: &mut Look) {
    let languages = choices::or_else(t!("follow-system"), choices::by_name(i18n::languages()));
    choose_language(ui, t!("interface-language"), &mut look.language, languages);
    let themes = vec![
        (Theme::System, t!("follow-system")),
        (Theme::Light, t!("theme-light")),
        (Theme::Dark, t!("theme-dark")),
    ];
    choose(ui, t!("theme"), &mut look.theme, themes);
    choose(ui, t!("high-contrast"), &mut look.high_contrast, off_on());
    let sizes = Look::TEXT_SIZES.map(|size| (size, t!("percent", n = size)));
    choose(ui, t!("text-size"), &mut look.text_size, sizes.into());
    let sceneries = vec![
        (Scenery::Balloons, t!("picture-balloons")),
        (Scenery::Gallows, t!("picture-gallows")),
        (Scenery::None, t!("picture-none")),
    ];
    choose(ui, t!("scenery"), &mut look.picture, sceneries);
    let cases = vec![
        (Case::Upper, t!("case-upper")),
        (Case::Lower, t!("case-lower")),
        (Case::True, t!("case-true")),
    ];
    choose(ui, t!("letter-case"), &mut look.case, cases);
    let alphabet = cx.view.profiles.choice(Mode::Solo).language();
    let usual = alphabet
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
    choose(ui, t!("reduced-motion"), &mut look.reduced_motion, off_on());
    let mut full = shortcuts::is_full_screen(ui);
    choose(ui, t!("full-screen"), &mut full, off_on());
    if full != shortcuts::is_full_screen(ui) {
        cx.act(Action::FullScreen(full));
    }
}

/// Off keeps the volume, for the key that turns the sound on again.
fn sound(ui: &mut Ui, look: &mut Look) {
    let mut volume = if look.muted { None } else { Some(look.volume) };
    let volumes = Look::VOLUMES.map(|volume| (volume, t!("percent", n = volume)));
    choose(
        ui,
        t!("volume"),
        &mut volume,
        choices::or_else(t!("off"), volumes.into()),
    );
    look.muted = volume.is_none();
    look.volume = volume.unwrap_or(look.volume);
    choose(ui, t!("speak-words"), &mut look.speak, off_on());
}

fn learning(ui: &mut Ui, cx: &mut Cx<'_>, look: &mut Look) {
    choose(ui, t!("always-picture"), &mut look.always_picture, off_on());
    choose(ui, t!("always-clue"), &mut look.always_clue, off_on());
    let languages = choices::or_else(
        t!("meanings-follow"),
        choices::by_name(words::languages().cloned()),
    );
    choose_language(ui, t!("meanings-in"), &mut look.meanings, languages);
    let hidden = cx.view.profiles.hidden().count();
    if hidden > 0 {
        let unhide = (
            button(t!("unhide-words", n = hidden)),
            ProfileCommand::UnhideWords,
        );
        cx.send(button::wrapped(ui, vec![unhide]));
    }
}

fn players(ui: &mut Ui, cx: &mut Cx<'_>) {
    let all = cx.view.profiles.all();
    let current @ Profile { id, .. } = cx.view.profiles.current();
    text::muted(ui, t!("profiles-about"));
    let options = all
        .iter()
        .map(|profile| (profile.id, profile.name.clone()))
        .collect();
    cx.send(picker::row(ui, &t!("profile"), id, options).map(ProfileCommand::Switch));
    let mut buttons = vec![
        (
            button(t!("add-profile")),
            Action::open(profiles::AddProfile::default()),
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
    if !cx.view.profiles.teaches() {
        buttons.push((button(t!("add-class")), Action::open(Register::default())));
    }
    cx.send(button::wrapped(ui, buttons));
}

fn data(ui: &mut Ui, cx: &mut Cx<'_>) {
    if let Some(dir) = cx.view.data_dir {
        text::muted(ui, t!("data-about", path = dir.display().to_string()));
    }
    let ask = |ask: Ask| (button(ask.title()), Action::Ask(ask));
    let buttons = [Ask::BackUp, Ask::Restore, Ask::Merge].map(ask);
    cx.send(button::wrapped(ui, buttons.into()));
}
