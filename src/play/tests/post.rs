//! Work files, results files and laptops' backups.

use std::path::{Path, PathBuf};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::learning::DAY;
use super::spelling_tests::pond;
use super::*;

/// A class that has been set a list, and its work file.
fn school(computer: &Computer, how: How) -> (Session, PathBuf) {
    let (mut session, work) = pond(computer, how);
    let file = computer.dir.path().join("pond.wordveil");
    session.must(FileCommand::ExportWork(work, file.clone()));
    (session, file)
}

impl Session {
    fn open_work(&mut self, file: &Path) -> &mut Self {
        let Parcel::Work(work) = Parcel::open(file).unwrap() else {
            panic!("it is no work")
        };
        self.must(PostCommand::Offer(Some(Box::new(work))))
            .must(PostCommand::Accept)
    }

    fn merge(&mut self, files: &[&Path]) -> Receipt {
        let files = files.iter().map(Into::into).collect();
        let events = self
            .go_on_as("Player 1")
            .events(PostCommand::Merge(files, None));
        let Some(Notice::Received(receipt)) = notices(events).pop() else {
            panic!("nothing came")
        };
        receipt
    }
}

/// Does the work at home under this name, and gives the results file.
fn homework(home: &Computer, name: &str, work: &Path, do_it: impl Fn(&mut Session)) -> PathBuf {
    let mut session = home.open(Some(name));
    session
        .must(SlotCommand::Launch(Launch::default()))
        .open_work(work);
    do_it(&mut session);
    let file = home
        .dir
        .path()
        .join(format!("{}.wordveil", session.view().now.date()));
    session.must(FileCommand::ExportResults(file.clone()));
    file
}

fn names(names: &std::collections::BTreeSet<String>) -> Vec<&str> {
    names.iter().map(String::as_str).collect()
}

#[test]
fn a_test_goes_home_and_its_mark_comes_back_once() {
    let (computer, home) = (Computer::new(), Computer::new());
    let (mut school, work) = school(&computer, How::Test);
    let sent = std::fs::read_to_string(&work).unwrap();
    assert!(
        ["Amy", "Player", "salt", "2468"]
            .iter()
            .all(|private| !sent.contains(private)),
        "{sent}"
    );
    home.open(Some("amy"))
        .must(SlotCommand::Launch(Launch::default()))
        .play_list("diary - a private word")
        .win();
    let results = homework(&home, "amy", &work, |home| drop(home.take_test(&["newt"])));
    assert!(!std::fs::read_to_string(&results).unwrap().contains("diary"));

    assert_eq!(names(&school.merge(&[&results, &results]).pupils), ["Amy"]);
    assert_eq!(names(&school.merge(&[&results]).repeats), ["Amy"]);
    assert_eq!(school.marks("Amy"), ["2027-03-14 4/5"]);
    assert_eq!(school.progress_of("Amy"), (5, 4));
    assert!(school.go_on_as("Amy").is_guessing());

    // Opening the file again neither gives a second try nor adds the list twice.
    let mut again = home.open(Some("amy"));
    assert!(
        again
            .must(SlotCommand::Launch(Launch::default()))
            .open_work(&work)
            .is_guessing()
    );
    assert_eq!(again.view().library.lists.len(), 2);
}

#[test]
fn neither_the_order_of_the_files_nor_a_wrong_clock_matters() {
    for clock in [
        "2027-03-14T15:00:00Z",
        "2000-01-01T15:00:00Z",
        "2099-06-01T15:00:00Z",
    ] {
        let (computer, home) = (Computer::new(), Computer::at(clock, "UTC0"));
        let (session, work) = school(&computer, How::Learn);
        let first = homework(&home, "Amy", &work, |home| drop(home.sit(str::to_owned)));
        home.wait(DAY);
        let both = homework(&home, "Amy", &work, |home| drop(home.sit(str::to_owned)));
        drop(session);
        computer.wait(3 * DAY);
        let mut school = computer.start();
        school.merge(&[&both]);
        assert_eq!(names(&school.merge(&[&first]).repeats), ["Amy"]);
        let list = school.id("list-pond");
        school.must(ReportCommand::Words(list, Span::Days(4)));
        let report = school.view().reports.words.ready.clone().unwrap();
        let days: Vec<_> = report
            .tries(0, 0)
            .iter()
            .map(|it| it.day.to_string())
            .collect();
        assert_eq!(
            (report.known(0), days),
            (5, vec!["2027-03-14".into(), "2027-03-15".into()]),
            "{clock}"
        );
    }
}

#[test]
fn tries_from_home_take_their_place_among_those_at_school() {
    let (computer, home) = (Computer::new(), Computer::new());
    let (session, work) = school(&computer, How::Learn);
    let monday = homework(&home, "Amy", &work, |home| drop(home.sit(|_| "x".into())));
    drop(session);
    computer.wait(DAY);
    let mut school = computer.start();
    school.go_on_as("Amy").sit(str::to_owned);
    school.merge(&[&monday]);
    assert!(school.page("Amy").still_wrong.is_empty());
}

#[test]
fn an_unknown_name_is_asked_about_and_a_bad_file_stops_no_other() {
    let (computer, homes) = (Computer::new(), [(); 3].map(|()| Computer::new()));
    let (mut school, work) = school(&computer, How::Test);
    let take = |home: &mut Session| drop(home.take_test(&[]));
    let [benny, zoe, cleo] = [(0, "Benny"), (1, "Zoe"), (2, "Cleo")]
        .map(|(at, name)| homework(&homes[at], name, &work, take));
    let receipt = school.merge(&[&benny, &work, &zoe, &cleo, &benny]);
    assert_eq!(
        (names(&receipt.pupils), &receipt.problems[..]),
        (
            vec!["Cleo"],
            &[Problem::Parcel(work, BadParcel::NotResults)][..]
        )
    );
    assert_eq!(school.view().post.strangers.len(), 3);
    let ben = school.id_of("Ben");
    school
        .must(PostCommand::Claim(Claim::Pupil(ben)))
        .must(PostCommand::Claim(Claim::NewPupil));
    assert!(school.view().post.strangers.is_empty());
    assert_eq!(
        [school.marks("Ben").len(), school.marks("Zoe").len()],
        [1, 1]
    );

    // Last year's file is not the new Cleo's.
    school
        .must(ClassCommand::NewYear(None))
        .must(ClassCommand::Add {
            names: vec!["Cleo".into()],
            pin: None,
        });
    assert_eq!(names(&school.merge(&[&cleo]).repeats), ["Cleo"]);
    assert!(school.marks("Cleo").is_empty());
}

#[test]
fn a_laptops_backup_replaces_nothing_and_its_unknown_names_are_asked_about() {
    let (computer, laptop) = (Computer::new(), Computer::new());
    let (mut school, work) = school(&computer, How::Test);
    school.go_on_as("Amy").take_test(&["toad"]);
    for name in ["Ben", "Clio"] {
        homework(&laptop, name, &work, |it| drop(it.take_test(&[])));
    }
    let backup = laptop.dir.path().join("laptop.db");
    laptop.start().must(FileCommand::BackUp(backup.clone()));
    assert_eq!(names(&school.merge(&[&backup]).pupils), ["Ben"]);
    let cleo = school.id_of("Cleo");
    assert_eq!(school.view().post.strangers[0].name, "Clio");
    school.must(PostCommand::Claim(Claim::Pupil(cleo)));
    assert_eq!(names(&school.merge(&[&backup]).repeats), ["Cleo"]);
    assert_eq!(
        ["Amy", "Ben", "Cleo"].map(|name| school.progress_of(name)),
        [(5, 4), (5, 5), (5, 5)]
    );
    assert_eq!(
        (
            school.profiles().all().len(),
            school.view().library.lists.len()
        ),
        (5, 2)
    );
}

#[test]
fn a_work_file_changes_no_list_and_is_no_way_out_of_a_test() {
    let computer = Computer::new();
    let (mut school, work) = school(&computer, How::Test);
    let forged = std::fs::read_to_string(&work)
        .unwrap()
        .replace("otter", "potter")
        .replace("\"test\"", "\"learn\"");
    std::fs::write(&work, forged).unwrap();
    let Parcel::Work(file) = Parcel::open(&work).unwrap() else {
        panic!("it is no work")
    };
    school
        .go_on_as("Amy")
        .must(PostCommand::Offer(Some(Box::new(file))));
    assert_eq!(school.apply(PostCommand::Accept), Err(Problem::TeacherOnly));
    school.go_on_as("Dev").must(PostCommand::Accept);
    assert_eq!(school.list("list-pond").entries[0].word.as_str(), "otter");
    assert_eq!(school.list("list-pond-2").name, "Pond (2)");
}

/// Writes the file again with one text in place of another.
fn edit(file: &Path, old: &str, new: &str) {
    let text = std::fs::read_to_string(file).unwrap();
    assert!(text.contains(old), "{text}");
    std::fs::write(file, text.replace(old, new)).unwrap();
}

#[test]
fn a_pupil_cannot_change_their_test_by_editing_its_file() {
    for (old, new) in [
        ("otter", "cat"),
        ("Pond", "Mine"),
        ("2027-03-14", "2027-01-01"),
    ] {
        let computer = Computer::new();
        let (mut school, work) = school(&computer, How::Test);
        edit(&work, old, new);
        let Parcel::Work(file) = Parcel::open(&work).unwrap() else {
            panic!("it is no work")
        };
        school
            .go_on_as("Amy")
            .must(PostCommand::Offer(Some(Box::new(file))));
        assert_eq!(school.apply(PostCommand::Accept), Err(Problem::TeacherOnly));
    }
}

#[test]
fn work_can_be_taken_back_from_a_pupil_who_has_opened_its_file_at_school() {
    let computer = Computer::new();
    let (mut school, file) = school(&computer, How::Test);
    let amy = school.id_of("Amy");
    let work = school.profiles().class.work(amy).unwrap().clone();
    school.go_on_as("Amy").open_work(&file);
    school
        .go_on_as("Player 1")
        .must(ClassCommand::SetWork(work, Vec::new()));
    assert_eq!(school.profiles().class.work(amy), None);
}

#[test]
fn a_test_goes_on_from_a_corrected_file_and_is_then_done() {
    let (computer, home) = (Computer::new(), Computer::new());
    let (mut school, work) = school(&computer, How::Test);
    home.open(Some("Amy"))
        .must(SlotCommand::Launch(Launch::default()))
        .open_work(&work)
        .must(Act::GiveUp);
    edit(&work, "it hops", "it leaps");
    let results = homework(&home, "Amy", &work, |home| {
        assert_eq!(home.take_test(&[]).len(), 4);
        assert_eq!(home.view().work.unwrap().left, 0);
    });
    school.merge(&[&results]);
    assert_eq!(school.marks("Amy"), ["2027-03-14 4/5"]);
}

#[test]
fn a_name_that_its_number_has_made_too_long_spoils_no_file() {
    let (computer, home) = (Computer::new(), Computer::new());
    let (mut school, work) = school(&computer, How::Test);
    let name = "x".repeat(MAX_NAME);
    edit(&work, "Pond", &name);
    home.start().add_list(&name, "diary - a private word");
    let again = home.dir.path().join("again.wordveil");
    let results = homework(&home, "Amy", &work, |home| {
        home.take_test(&[]);
        let own = home.profiles().class.work(home.id_of("Amy")).unwrap();
        home.must(FileCommand::ExportWork(own.clone(), again.clone()));
    });
    assert_eq!(names(&school.merge(&[&results]).pupils), ["Amy"]);
    assert!(Parcel::open(&again).is_ok());
}

fn samples() -> Vec<String> {
    let mut samples = Vec::new();
    for how in [How::Test, How::Learn, How::play(Rules::LIVES)] {
        let (computer, home) = (Computer::new(), Computer::new());
        let (_, work) = school(&computer, how);
        let results = homework(&home, "Amy", &work, |home| match how {
            How::Test => drop(home.take_test(&["newt"])),
            _ => drop(home.win()),
        });
        samples.extend([work, results].map(|file| std::fs::read_to_string(file).unwrap()));
    }
    samples
}

#[test]
fn a_file_says_what_is_wrong_with_it() {
    let samples = samples();
    let (work, results) = (&samples[0], &samples[1]);
    let mut many: Value = serde_json::from_str(results).unwrap();
    many["tries"] = json!(vec![0; parcel::MOST_TRIES + 1]);
    for (text, why) in [
        (
            work.replace("\"version\": 1", "\"version\": 2"),
            BadParcel::Newer,
        ),
        (work[..work.len() / 2].into(), BadParcel::Damaged),
        (work.replace("otter", "123"), BadParcel::Damaged),
        (results.replace("\"test\"", "\"daily\""), BadParcel::Damaged),
        (results.replace("newtx", "\\u001b[2J"), BadParcel::Damaged),
        (many.to_string(), BadParcel::TooLarge),
        (" ".repeat(9 << 20), BadParcel::TooLarge),
        ("otter - it swims".into(), BadParcel::Foreign),
    ] {
        assert_eq!(
            Parcel::read(text.as_bytes()).err(),
            Some(why),
            "{text:.200}"
        );
    }
    for sample in &samples {
        let as_notepad_saves = format!("\u{feff}{}", sample.replace('\n', "\r\n"));
        let utf_16: Vec<u8> = as_notepad_saves
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert!(Parcel::read(as_notepad_saves.as_bytes()).is_ok() && Parcel::read(&utf_16).is_ok());
    }
}

/// Puts something odd in the place of one value.
fn spoil(value: &mut Value, rng: &mut StdRng) {
    let odd = json!([
        null,
        true,
        -1,
        0,
        1,
        i64::MAX,
        u64::MAX,
        u32::MAX,
        1e300,
        "",
        "a",
        "\u{0}",
        "\u{202e}x",
        "ß",
        "я",
        "\u{301}",
        "en-animals",
        "list:",
        "-009999-01-01",
        "9999-12-31",
        "9999-12-30T22:00:00Z",
        "-009999-01-02T02:00:00Z",
        "solo",
        "review",
        "voyage",
        "countdown",
        "gentle",
        [],
        {},
        "a".repeat(300)
    ]);
    let mut inner: Vec<&mut Value> = match value {
        Value::Array(all) if !all.is_empty() && rng.random_ratio(19, 20) => {
            all.iter_mut().collect()
        }
        Value::Object(all) if !all.is_empty() && rng.random_ratio(19, 20) => {
            all.values_mut().collect()
        }
        _ => return *value = odd.as_array().unwrap().choose(rng).unwrap().clone(),
    };
    // The deeper values are the more telling.
    inner.sort_by_key(|it| it.to_string().len());
    let at = if rng.random() {
        inner.len() - 1
    } else {
        rng.random_range(0..inner.len())
    };
    spoil(inner.remove(at), rng);
}

/// `WORDVEIL_TRIALS` sets how many files are tried, for a long run.
#[test]
fn a_spoiled_file_adds_its_work_or_its_tries_or_nothing() {
    let (samples, computer) = (samples(), Computer::new());
    let (mut school, file) = school(&computer, How::Test);
    let (before, mut taken) = (school.list("list-pond"), 0);
    let trials = std::env::var("WORDVEIL_TRIALS").map_or(120, |count| count.parse().unwrap());
    for seed in 0..trials {
        let mut rng = StdRng::seed_from_u64(seed);
        // Fresh uids, or the tries would all be repeats.
        let sample = samples
            .choose(&mut rng)
            .unwrap()
            .split("\"uid\":")
            .map(|part| part.trim_start_matches(char::is_numeric));
        let sample = sample
            .map(str::to_owned)
            .reduce(|all, part| format!("{all}\"uid\":{}{part}", rng.random_range(0..i64::MAX)));
        let mut value = serde_json::from_str(&sample.unwrap()).unwrap();
        spoil(&mut value, &mut rng);
        let mut bytes = value.to_string().into_bytes();
        if rng.random_ratio(1, 4) {
            let at = rng.random_range(0..bytes.len());
            bytes[at] = rng.random();
        }
        std::fs::write(&file, &bytes).unwrap();
        match Parcel::read(&bytes) {
            Ok(Parcel::Work(_)) => {
                _ = Computer::new()
                    .start()
                    .open_work(&file)
                    .must(Act::GiveUp)
                    .scene()
            }
            Ok(Parcel::Results(_)) => {
                school.merge(&[&file]);
                school.must(PostCommand::Claim(Claim::Nobody));
            }
            Err(_) => continue,
        }
        taken += 1;
    }
    school.page("Amy");
    school
        .must(ReportCommand::Marks(None))
        .go_on_as("Amy")
        .scene();
    assert!(school.history_text(HistoryFormat::Json).is_ok() && school.view().trouble.is_none());
    assert_eq!(
        (school.profiles().all().len(), school.list("list-pond")),
        (5, before)
    );
    println!("{trials} files, {taken} taken");
    assert!(taken > trials / 20);
}
