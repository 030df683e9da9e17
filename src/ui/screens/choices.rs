//! Choosing what to play: the dialog behind the chip, and its pickers, which other screens share.

use egui::Ui;

use crate::game::{Alphabet, RuleSet, Rules};
use crate::i18n::{self, dotted, learning, rounds};
use crate::play::{Choice, Lesson, Mode, SlotCommand, Source, Start, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::Pressed;
use crate::ui::kit::button::button;
use crate::ui::kit::layout::{self, labelled};
use crate::ui::kit::picker::{self, pick, picker};
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::text;
use crate::words::{self, Length, Level, courses};

pub struct WhatToPlay;

impl WhatToPlay {
    pub fn is_offered(view: &View<'_>) -> bool {
        match view.started {
            _ if view.work.as_ref().is_some_and(|work| work.here) => false,
            Some(
                Start::Work
                | Start::Test(_)
                | Start::Daily(Some(_))
                | Start::Match(..)
                | Start::Challenge(_)
                | Start::Rematch(..),
            )
            | None => false,
            Some(_) => true,
        }
    }
}

impl Dialog for WhatToPlay {
    fn title(&self, _: &View<'_>) -> String {
        t!("what-to-play")
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if let Some(start) = cx.view.started {
            layout::card(ui, |ui| pickers(ui, cx, start));
        }
        if ui.add(button(t!("done")).primary()).pressed() {
            cx.act(Action::CloseDialog);
        }
    }
}

fn pickers(ui: &mut Ui, cx: &mut Cx<'_>, start: &Start) {
    let view = cx.view;
    let is_learning = matches!(start, Start::Learn(_));
    let mode = if is_learning {
        Mode::Learn
    } else {
        start.mode()
    };
    let choice = &view.profiles.choice(mode);
    let mut chosen = None;
    if matches!(
        start,
        Start::Words | Start::Missing(_) | Start::Chosen(..) | Start::Evil
    ) {
        chosen = labelled(ui, &t!("rules"), |ui| rules(ui, choice, &RuleSet::ALL));
        text::announce(&layout::labelled_lines(ui, "", |ui| {
            text::muted(ui, rounds::rules_about(choice.set))
        }));
    }
    chosen = chosen.or(match start {
        Start::Words => labelled(ui, &t!("words"), |ui| words(ui, view, choice)),
        Start::Learn(_) => labelled(ui, &t!("words"), |ui| {
            with_courses(ui, view, choice, || offered_courses(view, choice))
        }),
        Start::Missing(_) | Start::Chosen(..) => None,
        _ => labelled(ui, &t!("words-language"), |ui| language(ui, choice)),
    });
    if is_learning && choice.starts_with_basics(view.profiles.meanings()) {
        labelled(ui, "", |ui| text::muted(ui, t!("learn-basics-first")));
    }
    if *start == Start::Voyage {
        chosen = chosen.or(height(ui, view, choice));
    }
    let scope = match &choice.source {
        Source::Pack(id) if view.library.list(id).is_some() => id,
        _ => choice.language().code(),
    };
    if is_learning && let Some(learned) = view.studies.progress(scope) {
        labelled(ui, "", |ui| text::muted(ui, learning::progress(learned)));
    }
    if let Some(choice) = chosen {
        cx.act(SlotCommand::Choose(mode, choice));
        if is_learning && start.mode() != Mode::Learn {
            cx.act(Start::Learn(Lesson::Chosen));
        }
    }
}

fn offered_courses(view: &View<'_>, choice: &Choice) -> Vec<String> {
    let lang = choice.language().code();
    // A beginner's words have no cue in one's own language.
    let is_own = lang == view.profiles.meanings();
    courses::all(lang, view.profiles.is_american())
        .filter(|pack| !(is_own && courses::is_basics(&pack.id)))
        .map(|pack| pack.id.clone())
        .collect()
}

/// The heights that are open. Choosing the highest follows the player up to the next.
fn height(ui: &mut Ui, view: &View<'_>, choice: &Choice) -> Option<Choice> {
    let flights = &view.totals?.flights;
    let bests = flights.bests(choice.language().code());
    let now = choice.height.unwrap_or(u8::MAX).min(flights.highest);
    let label = |height: u8| {
        let best = Some(bests[usize::from(height)]).filter(|&best| best > 0);
        dotted(
            [i18n::flights::height(height)]
                .into_iter()
                .chain(best.map(|n| t!("flight-best", n = n))),
        )
    };
    let options = (0..=flights.highest)
        .map(|height| (height, label(height)))
        .collect();
    let picked = picker::row(ui, &t!("height"), &now, options);
    layout::labelled_lines(ui, "", |ui| text::muted(ui, t!("height-about")));
    picked.map(|height| Choice {
        height: Some(height).filter(|&height| height < flights.highest),
        ..choice.clone()
    })
}

/// One of these rule sets, then the number of lives if it has any. Like the other pickers, it gives the changed choice.
pub fn rules(ui: &mut Ui, choice: &Choice, sets: &[RuleSet]) -> Option<Choice> {
    let options = sets
        .iter()
        .map(|&set| (set, rounds::rule_set(set)))
        .collect();
    let set = segmented(ui, &t!("rules"), &choice.set, options).map(|set| Choice {
        set,
        ..choice.clone()
    });
    if choice.set != RuleSet::Lives {
        return set;
    }
    let counts = (1..=Rules::MOST_LIVES)
        .map(|lives| (lives, t!("rules-n-lives", n = lives)))
        .collect();
    pick(ui, &t!("lives"), &choice.lives, counts)
        .map(|lives| Choice {
            lives,
            ..choice.clone()
        })
        .or(set)
}

/// The category or list, then the level, the length and the language where they apply.
pub fn words(ui: &mut Ui, view: &View<'_>, choice: &Choice) -> Option<Choice> {
    with_courses(ui, view, choice, Vec::new)
}

/// The same, with the ids of courses to offer after the categories.
fn with_courses(
    ui: &mut Ui,
    view: &View<'_>,
    choice: &Choice,
    courses: impl Fn() -> Vec<String>,
) -> Option<Choice> {
    let label = |source: &Source| match source {
        Source::All => t!("all-categories"),
        Source::Pictures => t!("picture-words"),
        Source::Pack(id) if let Some(pack) = words::pack(id) => i18n::category(&pack.category()),
        Source::Pack(id) => view.library.pack_name(id).unwrap_or(id).into(),
    };
    let options = || {
        let lists = view.own_lists().map(|list| &list.id);
        let packs = in_order(choice.language().code())
            .into_iter()
            .map(|pack| &pack.id);
        let sources = [Source::All, Source::Pictures].into_iter().chain(
            lists
                .chain(packs)
                .cloned()
                .chain(courses())
                .map(Source::Pack),
        );
        sources
            .map(|source| (source.clone(), label(&source)))
            .collect()
    };
    let source = picker(
        ui,
        &t!("category"),
        (&choice.source, &label(&choice.source)),
        options,
    );
    let source = source.map(|source| Choice {
        source,
        ..choice.clone()
    });
    if matches!(&choice.source, Source::Pack(id) if view.library.list(id).is_some()) {
        return source;
    }
    if matches!(&choice.source, Source::Pack(id) if courses::is_course(id)) {
        return language(ui, choice).or(source);
    }
    let level = level(ui, choice);
    let length = length(ui, choice);
    language(ui, choice).or(length).or(level).or(source)
}

/// A language's categories, by their names in the interface's.
pub fn in_order(lang: &str) -> Vec<&'static words::Pack> {
    let mut packs: Vec<_> = words::builtin(lang).iter().map(|pack| &**pack).collect();
    packs.sort_by_cached_key(|pack| Alphabet::english().keys_of(&i18n::category(&pack.category())));
    packs
}

fn length(ui: &mut Ui, choice: &Choice) -> Option<Choice> {
    let label = |length: Length| match (length, length.letters().into_inner()) {
        (Length::Any, _) => t!("length-any"),
        (Length::Short, (_, most)) => t!("length-short", most = most),
        (Length::Medium, (least, most)) => t!("length-medium", least = least, most = most),
        (Length::Long, (least, _)) => t!("length-long", least = least),
    };
    let options = Length::ALL.map(|length| (length, label(length)));
    Some(Choice {
        length: pick(ui, &t!("length"), &choice.length, options.into())?,
        ..choice.clone()
    })
}

fn level(ui: &mut Ui, choice: &Choice) -> Option<Choice> {
    let label = |level| match level {
        Level::Any => t!("level-any"),
        Level::Easy => t!("level-easy"),
        Level::Medium => t!("level-medium"),
        Level::Hard => t!("level-hard"),
    };
    let options = Level::ALL.map(|level| (level, label(level)));
    Some(Choice {
        level: pick(ui, &t!("level"), &choice.level, options.into())?,
        ..choice.clone()
    })
}

pub fn language(ui: &mut Ui, choice: &Choice) -> Option<Choice> {
    let code = pick(
        ui,
        &t!("words-language"),
        &choice.language().code(),
        by_name(words::languages().cloned()),
    )?;
    let builtin = matches!(&choice.source, Source::Pack(id) if words::pack(id).is_some());
    let source = if builtin {
        Source::All
    } else {
        choice.source.clone()
    };
    Some(Choice {
        lang: Some(code.into()),
        source,
        ..choice.clone()
    })
}

pub fn by_name(alphabets: impl Iterator<Item = Alphabet>) -> Vec<(&'static str, String)> {
    alphabets
        .map(|alphabet| (alphabet.code(), alphabet.name().into()))
        .collect()
}

/// Options with one more in front that stands for none of them.
pub fn or_else<T>(none: String, options: Vec<(T, String)>) -> Vec<(Option<T>, String)> {
    let some = options.into_iter().map(|(it, label)| (Some(it), label));
    [(None, none)].into_iter().chain(some).collect()
}

/// A typed word needs no pack, so it may have any alphabet.
pub fn secret_alphabet(choice: &Choice) -> Alphabet {
    let chosen = choice.lang.as_deref().and_then(Alphabet::new);
    chosen.unwrap_or_else(Alphabet::english)
}

pub fn secret_language(ui: &mut Ui, choice: &mut Choice) {
    let current = secret_alphabet(choice).code();
    let options = by_name(Alphabet::all());
    let picked = picker::row(ui, &t!("words-language"), &current, options);
    choice.lang = Some(picked.unwrap_or(current).into());
}
