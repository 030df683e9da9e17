//! Random histories of two folders that are played in, copied, synced, merged and restored, against a model.

use std::collections::{BTreeSet, HashMap};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    Round(i64),
    /// A version of a list, by its one word.
    Word(String),
    /// The list with this id is in the bin.
    Binned(String),
}

/// What a folder has heard of: each making of a fact has a number, and an undoing names the makings that it knew.
#[derive(Clone, Default)]
struct Heard {
    made: BTreeSet<(Fact, u32)>,
    undone: BTreeSet<(Fact, u32)>,
}

impl Heard {
    fn facts(&self) -> BTreeSet<Fact> {
        let standing = self.made.difference(&self.undone);
        standing.map(|(fact, _)| fact.clone()).collect()
    }

    fn undo(&mut self, undone: impl Fn(&Fact) -> bool) {
        let makings = self.made.iter().filter(|(fact, _)| undone(fact));
        self.undone.extend(makings.cloned());
    }
}

impl Store {
    fn word_of(&mut self, list: &str) -> String {
        let words = self.list_entries(list, |word, _, _| word.to_string());
        words.unwrap().unwrap().concat()
    }

    fn found(&mut self) -> BTreeSet<Fact> {
        let rounds = self
            .contents()
            .players
            .into_values()
            .flat_map(|it| it.rounds);
        let mut facts: BTreeSet<_> = rounds.map(|it| Fact::Round(it.about().uid)).collect();
        let mut lists: Vec<_> = self.lists().unwrap().into_iter().map(|it| it.id).collect();
        for Binned { id, .. } in self.bin().unwrap() {
            facts.insert(Fact::Binned(id.clone()));
            lists.push(id);
        }
        facts.extend(lists.iter().map(|id| Fact::Word(self.word_of(id))));
        facts
    }
}

struct Computer {
    site: Site,
    heard: Heard,
}

struct History {
    /// Each step happens at the first.
    computers: [Computer; 2],
    /// A memory stick with one backup, and what is in that.
    stick: Site,
    backup: Option<BTreeSet<Fact>>,
    /// The makings that stood when that backup was made.
    backed_up: BTreeSet<(Fact, u32)>,
    /// Each word that an edit has put in a list, and the word that it replaced.
    replaced: HashMap<String, String>,
    /// The deletions of one list that were made apart and have since met, by their numbers.
    joined: BTreeSet<(Fact, u32, u32)>,
    step: u32,
    rng: StdRng,
    transfers: usize,
}

impl History {
    fn new(seed: u64) -> Self {
        let site = Site::new();
        site.open().add_profiles(vec![me()]);
        let computer = |site| Computer {
            site,
            heard: Heard::default(),
        };
        Self {
            computers: [computer(site.twin()), computer(site)],
            stick: Site::new(),
            backup: None,
            backed_up: BTreeSet::new(),
            replaced: HashMap::new(),
            joined: BTreeSet::new(),
            step: 0,
            rng: StdRng::seed_from_u64(seed),
            transfers: 0,
        }
    }

    fn make(&mut self, fact: Fact) {
        self.computers[0].heard.made.insert((fact, self.step));
    }

    fn play(&mut self) {
        let mut store = self.computers[0].site.on_day((self.step / 4).into());
        let list = store.lists().unwrap().choose(&mut self.rng).cloned();
        let word = format!("word {}", self.step);
        match (
            self.rng.random_range(0..8),
            list,
            store.bin().unwrap().pop(),
        ) {
            (0, ..) => {
                store.import("week", &word, None);
                self.make(Fact::Word(word));
            }
            (1 | 2, Some(list), _) => {
                let before = store.word_of(&list.id);
                store.edit(&list.handle, &word);
                self.computers[0]
                    .heard
                    .undo(|fact| *fact == Fact::Word(before.clone()));
                self.replaced.insert(word.clone(), before);
                self.make(Fact::Word(word));
            }
            (3, Some(list), _) => self.make(Fact::Binned(store.delete_list(&list.handle))),
            (4, _, Some(Binned { id, .. })) => {
                store.bring_back(id.clone());
                self.computers[0]
                    .heard
                    .undo(|fact| *fact == Fact::Binned(id.clone()));
            }
            _ => {
                let record = record("cat", "cat");
                self.make(Fact::Round(record.about.uid));
                store.play(&me(), alone(record));
                store.back_up_today();
            }
        }
    }

    /// Brings the other folder here: whole, one file of it, or as a program that syncs keeps a conflict.
    fn copy(&mut self) {
        let [here, there] = &mut self.computers;
        let conflict = format!("wordveil.sync-conflict-{}.db", self.step);
        let names = [files::MAIN, files::SECOND, &conflict];
        match names.get(self.rng.random_range(0..5)) {
            Some(name) => _ = fs::copy(there.site.path(files::MAIN), here.site.path(name)).unwrap(),
            None => here.site.paste(there.site.dir.path()),
        }
        here.heard.made.extend(there.heard.made.clone());
        here.heard.undone.extend(there.heard.undone.clone());
    }

    fn merge(&mut self, backup: BTreeSet<Fact>) {
        let mut store = self.computers[0].site.open();
        let before = store.found();
        store.merge_from(&self.stick.path("backup.db"));
        let once = store.contents();
        assert!(store.merge_from(&self.stick.path("backup.db")).is_empty());
        assert_eq!(store.contents(), once);
        let after = store.found();
        for fact in backup.difference(&before) {
            // A list that is new here arrives as it was, in the bin or not.
            if !matches!(fact, Fact::Binned(_)) || after.contains(fact) {
                self.make(fact.clone());
            }
        }
    }

    fn restore(&mut self, backup: BTreeSet<Fact>) {
        self.computers[0]
            .site
            .open()
            .restore_from(&self.stick.path("backup.db"));
        self.computers[0].heard.undo(|_| true);
        backup.into_iter().for_each(|fact| self.make(fact));
        // A deletion that comes with the backup is the one that was made over there.
        for (fact, step) in &self.backed_up {
            if let Fact::Binned(_) = fact {
                self.joined.insert((fact.clone(), *step, self.step));
            }
        }
    }

    fn step(&mut self) {
        self.step += 1;
        if self.rng.random() {
            self.computers.reverse();
        }
        let kind = self.rng.random_range(0..16);
        self.transfers += usize::from(kind < 4);
        match (kind, self.backup.clone()) {
            (0..4, _) => self.copy(),
            (4, Some(backup)) => self.merge(backup),
            (5, Some(backup)) => self.restore(backup),
            (4..7, _) => {
                let mut store = self.computers[0].site.open();
                store.back_up_to(&self.stick.path("backup.db"));
                self.backup = Some(store.found());
                let Heard { made, undone } = &self.computers[0].heard;
                self.backed_up = made - undone;
            }
            _ => self.play(),
        }
    }

    /// Two deletions that have met are one, so bringing the list back from either may undo both.
    fn was_brought_back(&self, fact: &Fact) -> bool {
        let Heard { made, undone } = &self.computers[0].heard;
        let is_undone = |step| undone.contains(&(fact.clone(), step));
        let has_undone_twin = |step| {
            self.joined
                .iter()
                .any(|(it, one, other)| it == fact && *one == step && is_undone(*other))
        };
        made.difference(undone)
            .filter(|(it, _)| it == fact)
            .all(|&(_, step)| has_undone_twin(step))
    }

    fn note_joined_deletions(&mut self) {
        let Heard { made, undone } = &self.computers[0].heard;
        let deletions = made
            .difference(undone)
            .filter(|(fact, _)| matches!(fact, Fact::Binned(_)));
        for (fact, one) in deletions.clone() {
            let others = deletions
                .clone()
                .filter(|(it, other)| it == fact && other != one);
            self.joined
                .extend(others.map(|(_, other)| (fact.clone(), *one, *other)));
        }
    }

    /// The rounds are the model's exactly. No deletion is undone, and each list is there as it was or as edited since.
    fn check(&mut self, case: &str) {
        let mut store = self.computers[0].site.open();
        let (mut found, wanted) = (store.found(), self.computers[0].heard.facts());
        assert_eq!(store.trouble(), None, "{case}");
        for mut fact in found.clone() {
            assert!(
                wanted.contains(&fact) || matches!(fact, Fact::Word(_)),
                "{case}: {fact:?} is there"
            );
            while let Fact::Word(word) = &fact
                && let Some(before) = self.replaced.get(word)
            {
                fact = Fact::Word(before.clone());
                found.insert(fact.clone());
            }
        }
        let live = store.lists().unwrap();
        for fact in wanted.difference(&found) {
            // A restore may have taken the list itself away.
            let is_moot = matches!(fact, Fact::Binned(id) if live.iter().all(|it| it.id != *id));
            assert!(
                is_moot || self.was_brought_back(fact),
                "{case}: {fact:?} is lost"
            );
            self.computers[0].heard.undo(|moot| moot == fact);
        }
        self.note_joined_deletions();
    }
}

#[test]
fn a_restore_holds_when_a_folder_that_it_was_never_in_is_pasted_over_it() {
    let (here, there, stick) = (Site::new(), Site::new(), Site::new());
    here.open().back_up_to(&stick.path("empty.db"));
    there.open().play(&me(), alone(record("cat", "cat")));
    for name in [files::MAIN, files::SECOND] {
        fs::copy(there.path(files::MAIN), here.path(name)).unwrap();
    }
    here.open().restore_from(&stick.path("empty.db"));
    here.paste(there.dir.path());
    assert_eq!(here.open().found(), BTreeSet::new());
}

#[test]
fn copying_syncing_and_merging_lose_nothing_and_undo_nothing() {
    let mut transfers = 0;
    for seed in trials(25) {
        let mut history = History::new(seed);
        for step in 0..history.rng.random_range(5..30) {
            history.step();
            history.check(&format!("seed {seed}, step {step}"));
        }
        transfers += history.transfers;
    }
    println!("{} histories, {transfers} copies", trials(25).end);
    assert!(transfers > 0);
}
