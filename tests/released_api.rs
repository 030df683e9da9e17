//! A program written against the released library. It must compile and pass unchanged in every release.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::process::ExitCode;

use wordveil::game::{
    Alphabet, Board, Letter, Move, Place, Round, Rules, Status, Turn, Word, WordError, check_guess,
    display, reveal_letter,
};

#[test]
fn the_types_keep_their_traits() {
    fn value<T: Clone + Debug + Eq + Send + Sync + Unpin + std::panic::UnwindSafe + 'static>() {}
    fn copy<T: Copy>() {}
    fn key<T: Hash + Ord + Display>() {}
    fn error<T: Error>() {}
    let _: [fn(); 11] = [
        value::<Alphabet>,
        value::<Board>,
        value::<Letter>,
        value::<Move>,
        value::<Place>,
        value::<Round>,
        value::<Rules>,
        value::<Status>,
        value::<Turn>,
        value::<Word>,
        value::<WordError>,
    ];
    let _: [fn(); 6] = [
        copy::<Letter>,
        copy::<Move>,
        copy::<Rules>,
        copy::<Status>,
        copy::<Turn>,
        copy::<WordError>,
    ];
    let _: [fn(); 3] = [key::<Letter>, key::<Word>, error::<WordError>];
    let _: fn() -> ExitCode = wordveil::run;
    assert_eq!(
        HashSet::from([Rules::COUNTDOWN, Rules::LIVES, Rules::default()]).len(),
        2
    );
}

#[test]
fn the_rules_keep_their_ids_and_prices() {
    for (rules, id, budget, hit) in [
        (Rules::COUNTDOWN, "countdown", 10, 1),
        (Rules::LIVES, "lives", 6, 0),
    ] {
        let found: (&'static str, u32, u32, u32) = (
            rules.id(),
            rules.budget(5_usize),
            rules.cost(true),
            rules.cost(false),
        );
        assert_eq!(
            (found, Rules::from_id(id)),
            ((id, budget, hit, 1), Some(rules))
        );
    }
    // Constants can be patterns.
    assert!(matches!(Rules::default(), Rules::COUNTDOWN));
}

#[test]
fn words_and_alphabets_answer_as_they_did() {
    let word = Word::new(" Straße  7").unwrap();
    assert_eq!(
        (word.as_str(), word.to_string(), word.size()),
        ("Straße 7", "Straße 7".into(), 6)
    );
    let refused = ["7", &"a".repeat(Word::MAX_CHARS + 1), "ש", "한", "*"]
        .map(|text| Word::new(text).unwrap_err());
    use WordError::{NoLetters, RightToLeft, Syllabic, Symbol, TooLong};
    assert_eq!(
        refused,
        [
            NoLetters,
            TooLong,
            RightToLeft('ש'),
            Syllabic('한'),
            Symbol('*')
        ]
    );

    let (english, german) = (Alphabet::english(), Alphabet::new("de_AT.UTF-8").unwrap());
    let names: (&'static str, &'static str) = (german.code(), german.name());
    assert_eq!(
        (names, Alphabet::all().next()),
        (("de", "Deutsch"), Some(english.clone()))
    );
    let (keys, sharp): (&[Letter], Letter) = (german.keys(), german.fold('ẞ').unwrap());
    assert_eq!(
        (keys.len(), sharp.as_char(), sharp.to_string()),
        (30, 'ß', "ß".into())
    );
    assert!(!english.has(sharp) && english.covering([&word]).has(sharp));
    assert_eq!(
        (german.upper("käse"), german.label(keys[0])),
        ("KÄSE".into(), "A".into())
    );
}

#[test]
fn a_round_is_played_as_it_was() {
    let (english, word) = (Alphabet::english(), Word::new("yo-yo").unwrap());
    let key = |c| english.fold(c).unwrap();
    let mut round = Round::new(word.clone(), &english, Rules::COUNTDOWN);
    let (hit, miss) = (
        Move {
            letter: key('y'),
            places: 2,
        },
        Move {
            letter: key('z'),
            places: 0,
        },
    );
    let turns = [
        Turn::Played(hit),
        Turn::Played(miss),
        Turn::Repeated(key('z')),
        Turn::Foreign(key('ж')),
        Turn::NotALetter,
    ];
    assert_eq!(['Y', 'z', 'z', 'ж', '7'].map(|c| round.turn(c)), turns);
    assert!(hit.hit() && !miss.hit());
    let counts: (usize, u32, usize) = (round.size(), round.guesses(), round.revealed());
    assert_eq!(
        (counts, round.guess(), round.moves()),
        ((4, 6, 2), Some(key('z')), &[hit, miss][..])
    );
    assert_eq!(
        (round.spelling(), round.alphabet(), round.rules()),
        (&word, &english, Rules::COUNTDOWN)
    );
    assert_eq!(
        Round::replay(word, &english, Rules::COUNTDOWN, ['y', 'z']),
        round
    );

    let board = round.board();
    assert_eq!(
        (
            board.size(),
            board.budget(),
            board.tried(key('y')),
            board.misses()
        ),
        (4, 8, Some(hit), 1)
    );
    let Board {
        alphabet,
        rules,
        mut word,
        moves,
        guesses,
        status,
        ..
    } = board;
    assert_eq!(
        (&alphabet, rules, moves, guesses),
        (&english, Rules::COUNTDOWN, vec![hit, miss], 6)
    );
    // These matches have no catch-all, so a new variant would stop them compiling.
    let kind = |place: &Place| match place {
        Place::Hidden => '*',
        Place::Letter(_, key) => key.as_char(),
        Place::Given(_) => '/',
    };
    let open = |status| match status {
        Status::Playing => true,
        Status::Won | Status::Lost => false,
    };
    assert_eq!(
        (word.iter().map(kind).collect::<String>(), word[0].key()),
        ("y*/y*".into(), Some(key('y')))
    );

    let mut revealed = 2_usize;
    assert!(check_guess(round.answer(), key('o')));
    reveal_letter(round.answer(), &mut word, key('o'), &mut revealed);
    assert_eq!(
        (display(&word), revealed, display(round.word())),
        ("yo-yo".into(), 4, "y*-y*".into())
    );
    round.give_up();
    assert_eq!(
        (open(status), open(round.status()), round.turn('o')),
        (true, false, Turn::Over)
    );
}
