//! Message look-up in `assets/i18n`, and the wording that the window and the terminal share.

/// A message in the current language: `t!("turn-miss", letter = "Z")`.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::message($id, vec![$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}

pub mod challenges;
pub mod class;
pub mod flights;
pub mod imports;
pub mod learning;
pub mod matches;
pub mod problems;
pub mod rounds;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use jiff::civil::Date;

use crate::game::Alphabet;
use crate::words::Category;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/i18n");

thread_local! {
    /// One language a thread, so that tests in different languages can run side by side.
    static CURRENT: RefCell<Option<(&'static str, FluentBundle<FluentResource>)>> = const { RefCell::new(None) };
}

// Inlined, it would put a second copy of the messages in the program.
#[inline(never)]
fn source(code: &str) -> Option<&'static str> {
    FILES.get_file(format!("{code}.ftl"))?.contents_utf8()
}

/// The languages that the interface has.
pub fn languages() -> impl Iterator<Item = Alphabet> {
    Alphabet::all().filter(|alphabet| source(alphabet.code()).is_some())
}

/// The system's languages, as codes such as `pt-BR`, the preferred one first.
pub fn system_locales() -> Vec<String> {
    // As in gettext, the C locale overrules LANGUAGE: scripts rely on it for English.
    let set = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    let plain = set.is_some_and(|locale| matches!(locale.split('.').next(), Some("C" | "POSIX")));
    if plain {
        return Vec::new();
    }
    sys_locale::get_locales().collect()
}

/// Switches this thread to the first of these languages that has a translation, or else to English.
pub fn speak(locales: impl IntoIterator<Item = impl AsRef<str>>) {
    let mut codes = locales
        .into_iter()
        .filter_map(|locale| Some(Alphabet::new(locale.as_ref())?.code()));
    let code = codes.find(|code| source(code).is_some()).unwrap_or("en");
    CURRENT.with_borrow_mut(|current| {
        if current.as_ref().is_none_or(|(spoken, _)| *spoken != code) {
            *current = Some((code, bundle(code)));
        }
    });
}

/// A test holds that every file parses and has every message.
fn bundle(code: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(
        code.parse::<unic_langid::LanguageIdentifier>()
            .into_iter()
            .collect(),
    );
    // No supported script runs right to left, and the isolating marks would reach the terminal.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64)),
        _ => None,
    }));
    let resource = FluentResource::try_new(source(code).unwrap_or_default().into())
        .unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(resource);
    bundle
}

/// Use `t!`, by which a test finds the messages in use.
pub fn message(id: &str, args: Vec<(&'static str, FluentValue<'_>)>) -> String {
    if CURRENT.with_borrow(Option::is_none) {
        speak(["en"]);
    }
    CURRENT.with_borrow(|current| {
        let found = current
            .as_ref()
            .and_then(|(_, bundle)| Some((bundle, bundle.get_message(id)?.value()?)));
        let Some((bundle, pattern)) = found else {
            return id.into();
        };
        let args = FluentArgs::from_iter(args);
        let mut errors = Vec::new();
        let text = bundle
            .format_pattern(pattern, Some(&args), &mut errors)
            .into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    })
}

/// The code of this thread's language.
pub fn spoken() -> &'static str {
    CURRENT.with_borrow(|current| current.as_ref().map_or("en", |(code, _)| code))
}

/// A built-in category's name in the interface's language, or a list's own.
pub fn category(category: &Category) -> String {
    category.name(spoken()).into()
}

/// A number with the language's mark between thousands.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!(
        "{}{}{:03}",
        grouped(number / 1000),
        t!("thousands-mark"),
        number % 1000
    )
}

pub fn date(day: Date) -> String {
    t!(
        "date",
        day = day.day(),
        month = day.month(),
        year = day.year().to_string()
    )
}

pub fn short_month(day: Date) -> String {
    let names = t!("months");
    names
        .split(' ')
        .nth(day.month() as usize - 1)
        .unwrap_or_default()
        .into()
}

/// "15 Mar".
pub fn short_date(day: Date) -> String {
    t!("short-date", day = day.day(), month = short_month(day))
}

/// Text with nothing in it that a terminal would obey, or that would reorder a line.
pub fn printable(text: &str) -> String {
    let harmful = |c: char| (c.is_control() && !matches!(c, '\n' | '\t')) || turns_text(c);
    text.replace(harmful, "\u{fffd}")
}

/// Whether `c` changes the direction of what follows it, even beyond the name or the clue that it is in.
pub fn turns_text(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" · ")
}
