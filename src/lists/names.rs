//! The words that lists use about themselves, in the game's seven languages and a few more.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

// Every table is in lower case, without accents. Where several columns qualify, the name listed first wins.

const WORD: &str = "word words palabra palabras mot mots wort worter palavra palavras parola parole слово слова \
    woord woorden słowo ord headword lemma spelling spellings vocabulary vocab vocabulario vocabulaire vokabel \
    vokabeln vocabolo vocaboli lernwort lernworter term terms termino terme begriff termo termine термин phrase \
    phrases expression idiom фраза answer answers respuesta reponse antwort resposta risposta ответ solution \
    solucion losung solucao soluzione front anverso recto vorderseite frente fronte keyword";
const CLUE: &str = "clue clues hint hints pista pistas indice indices hinweis hinweise tipp dica dicas indizio \
    suggerimento подсказка definition definitions def definicion definicao definizione определение meaning meanings \
    significado signification sens bedeutung significato значение толкование betekenis description descripcion \
    beschreibung descricao descrizione описание explanation erklarung explicacion explication translation \
    translations traduccion traduction ubersetzung traducao traduzione перевод vertaling question pregunta frage \
    pergunta domanda вопрос riddle back reverso verso ruckseite retro example sentence ejemplo exemple beispiel \
    beispielsatz exemplo esempio пример";
const OTHER: &str = "no nr n num number numero nummer номер id index rank level nivel niveau stufe livello уровень \
    difficulty dificultad difficulte schwierigkeit dificuldade difficolta сложность category categoria categorie \
    kategorie категория topic theme tema thema тема type tipo typ тип pos speech wortart tag tags date fecha datum \
    data дата grade class points score count frequency length letters page lang language notes note comment \
    comments pronunciation ipa транскрипция article artikel gender image audio url status";
const UNITS: &str = "week wk unit lesson list chapter term grade year set module test page group semana unidad \
    leccion lista capitulo semaine unite lecon liste chapitre dictee woche lektion einheit kapitel klasse unidade \
    licao settimana unita lezione capitolo неделя урок список глава раздел класс";
const TITLES: &str = "words spelling spellings vocabulary vocab wordlist list homework glossary palabras vocabulario \
    lista ortografia mots vocabulaire liste dictee worter lernworter wortliste worterliste wortschatz vokabeln \
    palavras parole vocaboli vocabolario lessico elenco слова слов словарь список";
const FIELDS: &str = "name date class teacher due score title topic subject instructions directions nombre fecha \
    clase curso nom prenom classe datum klasse thema nome data turma имя фамилия дата класс тема";
const ORDERS: &str = "learn write practise practice study read use copy spell memorize memorise please remember \
    aprende escribe estudia apprends apprenez ecris ecrivez lerne lernt schreibe schreib aprenda escreva estude \
    impara scrivi studia выучи выучите напиши напишите запиши запишите";
const LABELS: &str = "n v adj adv prep conj pron vt vi pl m f nm nf noun verb adjective adverb preposition nom \
    sustantivo verbo adjetivo verbe adjectif nomen substantiv adjektiv substantivo sostantivo aggettivo сущ гл прил \
    easy medium hard facil medio dificil facile moyen difficile leicht mittel schwer легко средне сложно \
    der die das le la el il true false yes";
const LANGUAGES: [(&str, &str); 13] = [
    (
        "en",
        "en english ingles anglais englisch inglese английский engels",
    ),
    (
        "es",
        "es spanish espanol espagnol spanisch espanhol spagnolo испанский castellano",
    ),
    (
        "fr",
        "fr french frances francais franzosisch francese французский",
    ),
    (
        "de",
        "de german aleman allemand deutsch alemao tedesco немецкий",
    ),
    (
        "pt",
        "pt portuguese portugues portugais portugiesisch portoghese португальский",
    ),
    ("it", "it italian italiano italien italienisch итальянский"),
    ("ru", "ru russian ruso russe russisch russo русский"),
    ("nl", "nl dutch nederlands niederlandisch"),
    ("pl", "polish polski polnisch"),
    ("sv", "sv swedish svenska schwedisch"),
    ("tr", "tr turkish turkce turkisch"),
    ("uk", "ukrainian українська"),
    ("la", "latin latein latino"),
];

/// How many names at the start of `WORD` mean "word" and nothing else.
pub(super) const PLAIN_WORD_RANKS: usize = 30;

/// What a column's name says that it holds. The lower the rank, the surer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Word { rank: usize },
    Clue { rank: usize },
    Language(&'static str),
    Other,
}

static ROLES: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let names = |table: &'static str| table.split(' ').map(plain);
    let words = names(WORD)
        .enumerate()
        .map(|(rank, name)| (name, Role::Word { rank }));
    let clues = names(CLUE)
        .enumerate()
        .map(|(rank, name)| (name, Role::Clue { rank }));
    let languages = LANGUAGES
        .iter()
        .flat_map(|&(code, table)| names(table).map(|name| (name, Role::Language(code))));
    let others = names(OTHER)
        .chain(names(UNITS))
        .map(|name| (name, Role::Other));
    others.chain(languages).chain(clues).chain(words).collect()
});

/// The role of a column with this name, such as `Hint` or `Spelling word`.
pub(super) fn role(name: &str) -> Option<Role> {
    if matches!(name.trim(), "#" | "№" | "Nº" | "nº") {
        return Some(Role::Other);
    }
    let words = words(name);
    let roles: Vec<Role> = words
        .iter()
        .filter_map(|word| ROLES.get(word).copied())
        .collect();
    if words.len() > 3 || (words.len() > roles.len() + 1 && !words.contains(&"of".into())) {
        return None;
    }
    // "Word type" and "Meaning of word" hold no words, but "English word" does.
    roles.into_iter().min_by_key(|role| match *role {
        Role::Clue { rank } => (0, rank),
        Role::Other => (1, 0),
        Role::Word { rank } => (2, rank),
        Role::Language(_) => (3, 0),
    })
}

/// Whether the text counts a part of a course, as `Week 9` does.
pub(super) fn is_unit(text: &str) -> bool {
    let numbered =
        |pair: &[String]| has(UNITS, &pair[0]) && pair[1].starts_with(|c: char| c.is_ascii_digit());
    text.contains(|c: char| c.is_ascii_digit()) && words(text).windows(2).any(numbered)
}

/// Whether the text speaks of a list, as `Spelling words` does.
pub(super) fn is_title(text: &str) -> bool {
    words(text).iter().any(|word| has(TITLES, word))
}

/// Whether the text names a field of a worksheet, such as `Name`.
pub(super) fn is_field(text: &str) -> bool {
    matches!(&words(text)[..], [word] if has(FIELDS, word))
}

/// Whether the text opens as an instruction does.
pub(super) fn is_order(text: &str) -> bool {
    words(text).first().is_some_and(|word| has(ORDERS, word))
}

/// Whether the text is a part of speech, an article or a level.
pub(super) fn is_label(text: &str) -> bool {
    let words = words(text);
    !words.is_empty() && words.iter().all(|word| has(LABELS, word))
}

fn has(table: &str, word: &str) -> bool {
    table.contains(word) && table.split(' ').any(|listed| listed == word)
}

fn words(text: &str) -> Vec<String> {
    plain(text)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

fn plain(text: &str) -> String {
    text.chars()
        .take(120)
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        .flat_map(char::to_lowercase)
        .collect()
}
