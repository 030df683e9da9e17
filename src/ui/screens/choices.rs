//! The pickers for what to play, which several screens share. Each gives the changed choice.

use egui::Ui;

use crate::game::{Alphabet, RuleSet};
use crate::i18n::rounds;
use crate::play::{Choice, Session, Source};
use crate::ui::widgets::picker::{pick, picker};
use crate::ui::widgets::segmented::segmented;
use crate::words::{self, Level};

pub fn rules(ui: &mut Ui, choice: &Choice) -> Option<Choice> {
    let options = RuleSet::ALL.map(RuleSet::usual).map(|rules| (rules, rounds::rules(rules))).into();
    segmented(ui, &t!("rules"), &choice.rules, options).map(|rules| Choice { rules, ..choice.clone() })
}

/// The category or list, then the difficulty and the language where they apply.
pub fn words(ui: &mut Ui, session: &Session, choice: &Choice, solo: bool) -> Option<Choice> {
    let label = |source: &Source| match source {
        Source::All => t!("all-categories"),
        Source::Evil => t!("mode-evil"),
        Source::Pack(id) => session.pack_name(id).unwrap_or(id).into(),
    };
    let options = || {
        let lists = session.library().lists.iter().map(|list| &list.id);
        let packs = words::builtin(session.language(choice).code()).iter().map(|pack| &pack.id);
        let sources = [Source::All]
            .into_iter()
            .chain(lists.chain(packs).cloned().map(Source::Pack))
            .chain(solo.then_some(Source::Evil));
        sources.map(|source| (label(&source), source)).map(|(label, source)| (Some(source), label)).collect()
    };
    let practising = solo && session.practising();
    let (current, shown) =
        if practising { (None, t!("mode-practice")) } else { (Some(choice.source.clone()), label(&choice.source)) };
    let source = picker(ui, &t!("category"), (&current, &shown), options)
        .flatten()
        .map(|source| Choice { source, ..choice.clone() });
    if practising || matches!(&choice.source, Source::Pack(id) if session.list(id).is_some()) {
        return source;
    }
    let level = (choice.source != Source::Evil).then(|| level(ui, choice)).flatten();
    language(ui, session, choice).or(level).or(source)
}

fn level(ui: &mut Ui, choice: &Choice) -> Option<Choice> {
    let label = |level| match level {
        Level::Any => t!("level-any"),
        Level::Easy => t!("level-easy"),
        Level::Medium => t!("level-medium"),
        Level::Hard => t!("level-hard"),
    };
    pick(ui, &t!("level"), &choice.level, Level::ALL.map(|level| (level, label(level))).into())
        .map(|level| Choice { level, ..choice.clone() })
}

pub fn language(ui: &mut Ui, session: &Session, choice: &Choice) -> Option<Choice> {
    let code = pick(ui, &t!("words-language"), &session.language(choice).code(), by_name(words::languages().cloned()))?;
    let builtin = matches!(&choice.source, Source::Pack(id) if session.list(id).is_none());
    let source = if builtin { Source::All } else { choice.source.clone() };
    Some(Choice { lang: Some(code.into()), source, ..choice.clone() })
}

pub fn by_name(alphabets: impl Iterator<Item = Alphabet>) -> Vec<(&'static str, String)> {
    alphabets.map(|alphabet| (alphabet.code(), alphabet.name().into())).collect()
}

/// Options with one more in front that stands for none of them.
pub fn or_else<T>(none: String, options: Vec<(T, String)>) -> Vec<(Option<T>, String)> {
    [(None, none)].into_iter().chain(options.into_iter().map(|(value, label)| (Some(value), label))).collect()
}
