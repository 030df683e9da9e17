//! What counts as the right spelling, and how a mistake is laid beside it.

use similar::algorithms::{Capture, Compact, Replace, myers};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::game::Alphabet;
use crate::play::prompt;
use crate::play::scene::{Column, Mark};
use crate::store::Dealt;
use crate::words;

/// A word's article, those that it is told from, and the rest of it.
pub(super) struct Noun {
    article: &'static str,
    pub articles: &'static [&'static str],
    rest: String,
    /// Whether its list writes the article, which then cannot be left out.
    pub is_listed_so: bool,
}

impl Noun {
    pub fn of(dealt: Dealt<'_>) -> Option<Self> {
        let (lang, word) = (dealt.alphabet.code(), dealt.word.as_str());
        let noun = |article: &str, rest: &str, is_listed_so| {
            let articles = words::articles_like(article, lang)?;
            let article = articles.iter().find(|it| **it == article)?;
            Some(Self {
                article,
                articles,
                rest: rest.into(),
                is_listed_so,
            })
        };
        // More words than two are a phrase, such as "en route pour l'école".
        let listed = word
            .split_once(' ')
            .filter(|(_, rest)| !rest.contains(' ') && !prompt::is_builtin(dealt).unwrap_or(false));
        listed
            .and_then(|(first, rest)| noun(&dealt.alphabet.small(first), rest, true))
            .or_else(|| noun(prompt::gloss(dealt, "en")?.spoken_article()?, word, false))
    }

    /// The article that was typed, if one was, and the rest.
    fn split<'a>(&self, typed: &'a str, alphabet: &Alphabet) -> (Option<String>, &'a str) {
        let split = typed
            .trim()
            .split_once(' ')
            .map(|(first, rest)| (alphabet.small(first), rest));
        let with_article =
            split.filter(|(first, _)| words::articles_like(first, alphabet.code()).is_some());
        with_article.map_or((None, typed), |(article, rest)| (Some(article), rest))
    }
}

/// Each character that counts, with the form that it is compared in. Accents count. Case does not, nor stress marks,
/// nor a space for a hyphen, nor any mark but an apostrophe.
fn counted(text: &str, alphabet: &Alphabet) -> Vec<(char, char)> {
    let mut all: Vec<(char, char)> = Vec::new();
    for c in text.nfc() {
        let is_after_cyrillic = all
            .last()
            .is_some_and(|(last, _)| ('Ѐ'..='ӿ').contains(last));
        let form = match alphabet.lower(c) {
            'ˈ' | 'ˌ' => continue,
            '\u{300}' | '\u{301}' if is_after_cyrillic => continue,
            'œ' => {
                all.extend([(if c == 'Œ' { 'O' } else { 'o' }, 'o'), ('e', 'e')]);
                continue;
            }
            'ё' | 'ѐ' => 'е',
            '-' | '‐' | '–' => ' ',
            '\'' | '’' | 'ʼ' => '\'',
            'ς' => 'σ',
            // Many Romanian keyboards still type the cedilla.
            'ş' if alphabet.code() == "ro" => 'ș',
            'ţ' if alphabet.code() == "ro" => 'ț',
            c if c.is_whitespace() => ' ',
            c if c.is_alphanumeric() || is_combining_mark(c) => c,
            _ => continue,
        };
        if form != ' ' || all.last().is_some_and(|last| last.1 != ' ') {
            all.push((c, form));
        }
    }
    all.pop_if(|(_, form)| *form == ' ');
    all
}

pub(super) fn forms(text: &str, alphabet: &Alphabet) -> String {
    counted(text, alphabet)
        .into_iter()
        .map(|(_, form)| form)
        .collect()
}

/// How near a text is to one right spelling. `capitals` says whether its list tells them apart.
fn nearness(typed: &str, right: &str, alphabet: &Alphabet, capitals: bool) -> Mark {
    let (got, wanted) = (forms(typed, alphabet), forms(right, alphabet));
    let plain = |text: &str| {
        text.replace('ä', "ae")
            .replace('ö', "oe")
            .replace('ü', "ue")
            .replace('ß', "ss")
    };
    let lacks_capital = |(typed, right): ((char, char), (char, char))| {
        right.0.is_uppercase() && !typed.0.is_uppercase()
    };
    if got == wanted
        && capitals
        && counted(typed, alphabet)
            .into_iter()
            .zip(counted(right, alphabet))
            .any(lacks_capital)
    {
        Mark::Capital
    } else if got == wanted {
        Mark::Right
    } else if alphabet.code() == "de"
        && plain(&got) == plain(&wanted)
        && got.chars().count() > wanted.chars().count()
    {
        Mark::Umlaut
    } else {
        Mark::Wrong
    }
}

/// The word may have its own article before it, or be one of its list's alternatives.
pub(super) fn mark(typed: &str, dealt: Dealt<'_>, capitals: bool) -> Mark {
    let with_article = prompt::gloss(dealt, "en").map(|gloss| gloss.with_article());
    let rights = with_article
        .iter()
        .chain(&dealt.about.also)
        .map(String::as_str)
        .chain([dealt.word.as_str()]);
    let best = rights
        .map(|right| nearness(typed, right, dealt.alphabet, capitals))
        .min()
        .unwrap_or(Mark::Wrong);
    let is_only_the_article = |noun: Noun| {
        nearness(
            noun.split(typed, dealt.alphabet).1,
            &noun.rest,
            dealt.alphabet,
            false,
        ) != Mark::Wrong
    };
    if best == Mark::Wrong && Noun::of(dealt).is_some_and(is_only_the_article) {
        Mark::Article
    } else {
        best
    }
}

/// A mistake, letter by letter and without the article, and the right article if that was wrong. There are no columns
/// for a different word altogether.
pub(super) fn mistake(typed: &str, dealt: Dealt<'_>) -> (Vec<Column>, Option<&'static str>) {
    let (mut columns, article) = match Noun::of(dealt) {
        Some(noun) => {
            let (article, rest) = noun.split(typed, dealt.alphabet);
            let is_wrong = article.map_or(noun.is_listed_so, |it| it != noun.article);
            (
                compare(rest, &noun.rest, dealt.alphabet),
                is_wrong.then_some(noun.article),
            )
        }
        None => (compare(typed, dealt.word.as_str(), dealt.alphabet), None),
    };
    let same = columns.iter().filter(|column| column.same).count();
    if same == columns.len() || 5 * same < 2 * columns.len() {
        columns.clear();
    }
    (columns, article)
}

fn compare(typed: &str, right: &str, alphabet: &Alphabet) -> Vec<Column> {
    let (typed, right) = (counted(typed, alphabet), counted(right, alphabet));
    let [old, new] =
        [&typed, &right].map(|text| text.iter().map(|&(_, form)| form).collect::<Vec<_>>());
    // `capture_diff_slices` does the same, but links every other algorithm too.
    let mut changes = Compact::new(Replace::new(Capture::new()), &old, &new);
    let Ok(()) = myers::diff(&mut changes, &old, 0..old.len(), &new, 0..new.len());
    let changes = changes.into_inner().into_inner().into_ops();
    let mut columns = Vec::new();
    for (_, old, new) in changes.iter().map(similar::DiffOp::as_tag_tuple) {
        let (old, new) = (&typed[old], &right[new]);
        columns.extend((0..old.len().max(new.len())).map(|at| Column {
            typed: old.get(at).map(|&(c, _)| c),
            right: new.get(at).map(|&(c, _)| c),
            same: old.get(at).map(|&(_, form)| form) == new.get(at).map(|&(_, form)| form),
        }));
    }
    columns
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Word;
    use crate::store::About;

    fn on<T>(lang: &str, word: &str, judge: impl Fn(Dealt<'_>) -> T) -> T {
        let about = About {
            pack: Some("list:1".into()),
            ..About::default()
        };
        judge(Dealt {
            about: &about,
            word: &Word::new(word).unwrap(),
            alphabet: &Alphabet::new(lang).unwrap(),
        })
    }

    #[test]
    fn a_spelling_is_right_nearly_right_or_wrong() {
        use Mark::*;
        for (lang, typed, word, wanted) in [
            ("fr", " E\u{301}COLE ", "école", Right),
            ("en", "Ice  cream", "Ice-cream!", Right),
            ("en", "it's", "it’s", Right),
            ("el", "ΉΛΙΟΣ", "ήλιος", Right),
            ("tr", "ILIK", "ılık", Right),
            ("ro", "peşte", "pește", Right),
            ("ru", "еж", "ёж", Right),
            ("ru", "молоко", "молоко\u{301}", Right),
            ("fr", "soeur", "sœur", Right),
            ("de", "die Jacke", "Jacke", Right),
            ("en", "february", "February", Capital),
            ("de", "der hund", "Hund", Capital),
            ("de", "Tuer", "Tür", Umlaut),
            ("de", "Strasse", "Straße", Umlaut),
            ("de", "die Bahnhof", "der Bahnhof", Article),
            ("de", "Bahnhof", "der Bahnhof", Article),
            ("de", "das Hund", "Hund", Article),
            ("de", "Fluß", "Fluss", Wrong),
            ("ru", "мои", "мой", Wrong),
            ("fr", "ecole", "école", Wrong),
            ("en", "its", "it's", Wrong),
            ("en", "icecream", "ice cream", Wrong),
        ] {
            assert_eq!(
                on(lang, word, |dealt| mark(typed, dealt, true)),
                wanted,
                "{typed}"
            );
        }
        assert_eq!(
            on("en", "February", |dealt| mark("february", dealt, false)),
            Right
        );
    }

    #[test]
    fn a_slip_is_aligned_but_an_article_or_another_word_is_not() {
        let slips = |lang, typed, word| {
            let (columns, article) = on(lang, word, |dealt| mistake(typed, dealt));
            (
                columns.iter().filter(|it| it.same).count(),
                columns.len(),
                article,
            )
        };
        assert_eq!(slips("en", "neccesery", "necessary"), (7, 10, None));
        assert_eq!(
            slips("de", "die Bahnhof", "der Bahnhof"),
            (0, 0, Some("der"))
        );
        assert_eq!(
            slips("de", "die Banhof", "der Bahnhof"),
            (6, 7, Some("der"))
        );
        assert_eq!(slips("de", "Schule", "der Bahnhof"), (0, 0, Some("der")));
    }
}
