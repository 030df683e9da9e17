//! Which language a list is filed under.

use super::*;

#[test]
fn the_letters_tell_the_language_and_a_borrowed_word_does_not() {
    for (words, code) in [
        ("Brücke, Straße, Hund", "de"),
        ("niño, camión, gato", "es"),
        ("école, élève, chat", "fr"),
        ("maçã, coração, gato", "pt"),
        ("città, perché, però", "it"),
        ("выдра, ёж, цапля", "ru"),
        ("їжак, кіт, чапля", "uk"),
        ("żółw, łoś, kot", "pl"),
        ("café, otter, heron, badger", "en"),
        ("þorskur, fjörður, bók", "is"),
        ("ćup, đak, kuća", "hr"),
        ("ĉevalo, ŝipo, aŭto", "eo"),
        ("воўк, ліса, мядзведзь", "be"),
        ("ђак, ћуран, њива", "sr"),
        ("ľad, kôň, päť", "sk"),
        ("dŵr, tŷ, cath", "cy"),
        ("nước, mèo, đường", "vi"),
    ] {
        assert_eq!(paste(words).alphabet.code(), code, "{words}");
    }
}

#[test]
fn the_players_language_holds_while_it_can_spell_the_list() {
    assert_eq!(
        paste_with("coördinatie, reünie, fiets", &own("nl"))
            .alphabet
            .code(),
        "nl"
    );
    assert_eq!(
        paste_with("hestur, hundur", &own("is")).alphabet.code(),
        "is"
    );
    assert_eq!(paste_with("gato, perro", &own("es")).alphabet.code(), "es");
    assert_eq!(paste_with("otter, heron", &own("ru")).alphabet.code(), "en");
}

#[test]
fn a_stated_language_holds_unless_the_letters_belie_it() {
    assert_eq!(paste("Español,English\ngato,cat").alphabet.code(), "es");
    assert_eq!(
        paste("<kvtml><e><o l='en'>выдра</o></e></kvtml>")
            .alphabet
            .code(),
        "ru"
    );
}

#[test]
fn words_decide_where_english_letters_would_do() {
    for (words, code) in [
        (
            "finestra quaderno ridere dormire bicchiere stanco domani ragazzo aprire vecchio",
            "it",
        ),
        (
            "Fenster schlafen lachen Zeitung morgen Freundin langsam bezahlen Rechnung wichtig",
            "de",
        ),
        (
            "ventana cuaderno dormir cansado abrir viejo trabajo ciudad hablar siempre",
            "es",
        ),
        (
            "venster slapen lachen krant morgen vriendin langzaam betalen rekening belangrijk",
            "nl",
        ),
        (
            "Pikachu Bulbasaur Charmander Squirtle Eevee Snorlax Jigglypuff Meowth Psyduck Gengar",
            "en",
        ),
        (
            "Tyrannosaurus Triceratops Stegosaurus Diplodocus Velociraptor Iguanodon Allosaurus",
            "en",
        ),
        (
            "pizza spaghetti lasagne pasta risotto tomato cheese basil olive garlic",
            "en",
        ),
        (
            "Paris Madrid Rome Berlin Vienna Lisbon Oslo Helsinki Warsaw Athens",
            "en",
        ),
    ] {
        let import = paste_with(&words.replace(' ', "\n"), &own("en"));
        assert_eq!(
            (import.alphabet.code(), topic(&import)),
            (code, None),
            "{words}"
        );
    }
}

#[test]
fn a_list_in_two_languages_asks_which() {
    let import =
        paste("la maison\nle cheval\nla chaise\nle fromage\nwindow\nkitchen\nweather\nyellow");
    let readings = import.question.unwrap().readings;
    let mut flags: Vec<String> = readings.iter().map(|it| it.choice.to_string()).collect();
    flags.sort();
    assert_eq!(flags, ["--lang en", "--lang fr"]);
}
