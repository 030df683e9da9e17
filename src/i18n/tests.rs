//! Every language has every message that the code uses, and no other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::*;

#[derive(Default)]
struct Shape {
    variables: BTreeSet<String>,
    /// The plural categories of each selector that has any.
    plurals: Vec<BTreeSet<String>>,
}

fn walk(pattern: &Pattern<&str>, shape: &mut Shape) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (Expression::Inline(inline)
        | Expression::Select {
            selector: inline, ..
        }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            shape.variables.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            let name = |key: &VariantKey<&str>| {
                if let VariantKey::Identifier { name } = key {
                    Some(name.to_string())
                } else {
                    None
                }
            };
            let named: BTreeSet<_> = variants
                .iter()
                .filter_map(|variant| name(&variant.key))
                .collect();
            shape.plurals.extend(named.contains("one").then_some(named));
            variants
                .iter()
                .for_each(|variant| walk(&variant.value, shape));
        }
    }
}

fn messages(code: &str) -> BTreeMap<String, Shape> {
    let mut found = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source(code).unwrap())
        .unwrap()
        .body
    {
        if let Entry::Message(message) = entry {
            let mut shape = Shape::default();
            walk(&message.value.unwrap(), &mut shape);
            assert!(
                found.insert(message.id.name.into(), shape).is_none(),
                "{code} has {} twice",
                message.id.name
            );
        }
    }
    found
}

fn used_in(path: &Path, ids: &mut BTreeSet<String>) {
    if path.is_dir() {
        path.read_dir()
            .unwrap()
            .for_each(|entry| used_in(&entry.unwrap().path(), ids));
    } else if !path.to_string_lossy().contains("tests") {
        let code = std::fs::read_to_string(path).unwrap();
        let calls = code
            .match_indices("t!(")
            .filter(|&(at, _)| !code[..at].ends_with(char::is_alphanumeric));
        ids.extend(
            calls
                .filter_map(|(at, _)| code[at..].split('"').nth(1))
                .map(str::to_owned),
        );
    }
}

#[test]
fn no_message_is_missing_or_unused_in_any_language() {
    let mut used = BTreeSet::new();
    ["cli", "i18n", "play", "print", "ui"]
        .iter()
        .for_each(|module| {
            used_in(
                &Path::new(env!("CARGO_MANIFEST_DIR"))
                    .join("src")
                    .join(module),
                &mut used,
            )
        });
    assert_eq!(languages().count(), 7);
    let english = messages("en");
    for code in languages().map(|alphabet| alphabet.code()) {
        let messages = messages(code);
        let ids: BTreeSet<String> = messages.keys().cloned().collect();
        assert_eq!(
            used.symmetric_difference(&ids).collect::<Vec<_>>(),
            [""; 0],
            "missing or unused in {code}"
        );
        for (id, shape) in messages {
            assert_eq!(shape.variables, english[&id].variables, "{code}: {id}");
            assert!(
                code != "ru" || shape.plurals.iter().all(|forms| forms.contains("few")),
                "ru: {id}"
            );
        }
    }
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    assert_eq!(
        [1, 8].map(|n| t!("guesses-left", n = n)),
        ["1 guess left", "8 guesses left"]
    );
    assert_eq!(t!("word-count", n = 1_234_005), "1,234,005 words");
    speak(["ru_RU.UTF-8"]);
    assert_eq!(
        [1, 2, 5, 11, 21].map(|n| t!("word-count", n = n)),
        ["1 слово", "2 слова", "5 слов", "11 слов", "21 слово"]
    );
    speak(["ca", "nl", "de-AT", "es"]);
    assert_eq!(t!("word-count", n = 4000), "4.000 Wörter");
    speak(["ja"]);
    assert_eq!(date(jiff::civil::date(2027, 3, 1)), "1 March 2027");
}

#[test]
fn a_players_text_is_not_read_as_fluent() {
    assert_eq!(
        t!("winner", name = "{ $name } { -x }"),
        "First place: { $name } { -x }!"
    );
}
