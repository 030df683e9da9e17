//! Random histories and one fault each, against a model. `WORDVEIL_TRIALS` sets how many, for a long run.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::*;

const WORDS: [&str; 4] = ["otter", "heron", "newt", "a piece of cake"];

#[derive(Clone)]
enum Deleted {
    List(String, (String, String, Vec<String>)),
    Player(i64, Player),
}

#[derive(Clone, Default)]
struct Model {
    shown: Contents,
    /// In the order of `shown.bin`.
    deleted: Vec<Deleted>,
}

impl Model {
    fn free_id(&self, id: &str) -> String {
        let mut ids =
            std::iter::once(id.to_owned()).chain((2..).map(|number| format!("{id}-{number}")));
        ids.find(|id| !self.shown.lists.contains_key(id)).unwrap()
    }

    fn throw_away(&mut self, name: String, deleted: Deleted) {
        self.shown.bin.insert(0, name);
        self.deleted.insert(0, deleted);
    }

    /// Does one thing at random, to the store and to the model.
    fn step(&mut self, store: &mut Store, step: i64, rng: &mut StdRng) {
        let (word, id) = (
            *WORDS.choose(rng).unwrap(),
            *self.shown.players.keys().choose(rng).unwrap(),
        );
        let list = self.shown.lists.keys().choose(rng).cloned();
        let (several, player) = (
            self.shown.players.len() > 1,
            self.shown.players.get_mut(&id).unwrap(),
        );
        let profile = Profile {
            id,
            name: player.name.clone(),
        };
        match (rng.random_range(0..14), list) {
            (0..3, _) => {
                let record = record(word, if rng.random() { word } else { "zqxjvbm" });
                player.rounds.push(Attempt::Guessed(record.clone()));
                store.play(&profile, alone(record));
            }
            // A round left open, or a match's round that ends and is taken back.
            (3 | 4, _) => {
                let (won, state) = (
                    record(word, word),
                    rng.random::<bool>().then_some(step.into()),
                );
                let begun = Record {
                    round: won.round.rewound(1),
                    ..won.clone()
                };
                let open = Open {
                    state: state.clone(),
                    ..alone(begun)
                };
                if state.is_some() {
                    store.play(
                        &profile,
                        Open {
                            state,
                            ..alone(won)
                        },
                    );
                }
                player.open.insert(open.record.about().uid, open.clone());
                store.play(&profile, open);
            }
            (5, _) => {
                player
                    .settings
                    .insert(format!("look.{}", word.len()), step.into());
                store.change_settings(
                    &profile,
                    vec![(format!("look.{}", word.len()), step.into())],
                );
            }
            (6, _) => {
                player.hidden.insert(("en".into(), word.into()));
                store.mark(&profile, Mark::Hidden, "en", Vec::new(), Some(word.into()));
            }
            (7, _) => {
                self.shown.players.insert(
                    step,
                    Player {
                        name: step.to_string(),
                        ..Player::default()
                    },
                );
                store.add_profiles(vec![Profile {
                    id: step,
                    name: step.to_string(),
                }]);
            }
            (8, _) if several => {
                let player = self.shown.players.remove(&id).unwrap();
                self.throw_away(profile.name, Deleted::Player(id, player));
                store.delete(id.to_string());
            }
            (9, Some(id)) => {
                let list = self.shown.lists.remove(&id).unwrap();
                self.throw_away(list.0.clone(), Deleted::List(id.clone(), list));
                store.delete_list(&id);
            }
            (10, Some(id)) => {
                let edition = Some(store.list(&id).edition);
                self.shown.lists.insert(
                    id.clone(),
                    ("edited".into(), "en".into(), vec![word.into()]),
                );
                assert_eq!(store.import("edited", word, edition), id);
            }
            (11, _) if !self.deleted.is_empty() => self.empty_bin(store, rng),
            _ => {
                let id = self.free_id("list-week");
                self.shown
                    .lists
                    .insert(id.clone(), ("week".into(), "en".into(), vec![word.into()]));
                assert_eq!(store.import("week", word, None), id);
            }
        }
        store.commit().unwrap();
    }

    fn empty_bin(&mut self, store: &mut Store, rng: &mut StdRng) {
        let at = rng.random_range(0..self.deleted.len());
        let key = store.bin().unwrap().remove(at).id;
        self.shown.bin.remove(at);
        match self.deleted.remove(at) {
            _ if rng.random_ratio(1, 3) && store.trouble().is_none() => {
                return store.erase(vec![key]).unwrap();
            }
            Deleted::List(id, list) => drop(self.shown.lists.insert(self.free_id(&id), list)),
            Deleted::Player(id, player) => drop(self.shown.players.insert(id, player)),
        }
        store.bring_back(key);
    }
}

/// Plays a history in two copies of the game. Gives the folder as a kill or a clean end leaves it.
fn history(rng: &mut StdRng) -> (Site, Contents) {
    let (site, mut model, mut backed_up) = (Site::new(), Model::default(), None);
    let (mut copies, backup) = ([site.open(), site.open()], site.path("mine.db"));
    copies[0].add_profiles(vec![me()]);
    copies[0].commit().unwrap();
    model.shown.players.insert(
        me().id,
        Player {
            name: me().name,
            ..Player::default()
        },
    );
    for step in 2..rng.random_range(5..30) {
        let store = &mut copies[rng.random_range(0..2)];
        match (rng.random_range(0..24), &backed_up) {
            (0 | 1, _) => site.day.store(
                *[-TEN_YEARS, step, step, TEN_YEARS].choose(rng).unwrap(),
                Ordering::Relaxed,
            ),
            (2 | 3, _) => _ = store.back_up_today(),
            (4, _) => *store = site.open(),
            (5 | 6, None) | (5, _) => {
                store.reader().unwrap().back_up(&backup).unwrap();
                backed_up = Some(model.clone());
            }
            (6, Some(earlier)) => {
                store.restore_from(&backup);
                model = earlier.clone();
            }
            // A restore that gets no further than its preparations.
            (7, Some(_)) => drop(store.prepare_restore()(Backup::check(&backup).unwrap()).unwrap()),
            (8, _) if rng.random_ratio(1, 4) => {
                let full = store.fill_disk();
                model.step(store, step, rng);
                assert!(store.trouble().is_some());
                drop(full);
                store.retry();
            }
            _ => model.step(store, step, rng),
        }
        assert!(
            copies
                .iter_mut()
                .all(|store| store.trouble().is_none() && store.take_recovery().is_none())
        );
    }
    if rng.random() {
        (Site::copy_of(site.dir.path()), model.shown)
    } else {
        (site, model.shown)
    }
}

fn flip(bytes: &mut [u8], rng: &mut StdRng) {
    bytes[rng.random_range(0..bytes.len())] ^= 1 << rng.random_range(0..8);
}

/// Harms one file, and says how.
fn fault(site: &Site, rng: &mut StdRng) -> String {
    let name = *[files::MAIN, files::MAIN, files::SECOND]
        .choose(rng)
        .unwrap();
    let kind = rng.random_range(0..7);
    site.damage(name, |bytes| {
        let at = rng.random_range(0..bytes.len());
        match kind {
            0 | 1 => flip(bytes, rng),
            2 => flip(bytes.chunks_mut(100).next().unwrap(), rng),
            3 => bytes.truncate(at),
            4 => bytes.chunks_mut(4096).nth(at / 4096).unwrap().fill(0),
            _ => rng.fill(bytes.chunks_mut(512).nth(at / 512).unwrap()),
        }
    });
    if kind == 6 {
        fs::remove_file(site.path(name)).unwrap();
    }
    format!("{name}, fault {kind}")
}

/// Gives true if the player was told of a recovery.
#[track_caller]
fn is_whole_and_saves(site: &Site, shown: &Contents, case: &str) -> bool {
    let mut store = site.open();
    assert_eq!(&store.contents(), shown, "{case}");
    let rounds = store.win().played();
    let told = store.take_recovery();
    assert!(
        told.as_ref()
            .is_none_or(|told| told.source == RecoveredFrom::SecondCopy),
        "{case}: {told:?}"
    );
    assert_eq!(store.trouble(), None, "{case}");
    drop(store);
    // The second copy is whole again as well.
    fs::remove_file(site.path(files::MAIN)).unwrap();
    let mut store = site.open();
    assert_eq!(
        (
            store.played(),
            store.take_recovery().map(|told| told.source)
        ),
        (rounds, Some(RecoveredFrom::SecondCopy)),
        "{case}"
    );
    told.is_some()
}

#[test]
fn after_any_one_fault_all_that_was_shown_as_saved_is_there() {
    let told = trials(40).filter(|&seed| {
        let mut rng = StdRng::seed_from_u64(seed);
        let (site, shown) = history(&mut rng);
        is_whole_and_saves(
            &site,
            &shown,
            &format!("seed {seed}: {}", fault(&site, &mut rng)),
        )
    });
    let told = told.count();
    println!("{} histories, {told} recoveries", trials(40).end);
    assert!(told > 0);
}

#[test]
fn no_flipped_bit_changes_what_is_shown_or_stops_the_saving() {
    let played = Site::released("v1");
    let shown = played.open().contents();
    let told = trials(40).filter(|&seed| {
        let (site, mut rng) = (
            Site::copy_of(played.dir.path()),
            StdRng::seed_from_u64(seed),
        );
        // One in four goes for the header, which chance alone would seldom hit.
        site.damage(files::MAIN, |bytes| {
            flip(
                if seed % 4 == 0 {
                    &mut bytes[..108]
                } else {
                    bytes
                },
                &mut rng,
            )
        });
        is_whole_and_saves(&site, &shown, &format!("seed {seed}"))
    });
    let told = told.count();
    println!("{} flips, {told} recoveries", trials(40).end);
    assert!(told > 0);
}
