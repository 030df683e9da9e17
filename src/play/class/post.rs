//! What comes from other computers: work to do, and results and backups to merge.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::parcel::{Parcel, Results, WorkFile};
use super::pupils;
use crate::play::dealer::Dealer;
use crate::play::event::Receipt;
use crate::play::jobs::Job;
use crate::play::problem::{BadParcel, same_name};
use crate::play::{Notice, Problem, Result, Role};
use crate::store::{self, Backup, Finished, Work};

#[derive(Clone)]
pub enum PostCommand {
    /// Holds the work until it is known who is playing, or lets go of it.
    Offer(Option<Box<WorkFile>>),
    /// Gives the work that is held to the player.
    Accept,
    /// Takes in results files and backups, and those in any folder that is named. The results are this pupil's, if
    /// one is named.
    Merge(Vec<PathBuf>, Option<String>),
    /// Says whose the first stranger's results are.
    Claim(Claim),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Pupil(i64),
    NewPupil,
    Nobody,
}

/// Results under a name that the class does not have.
pub struct Stranger {
    pub name: String,
    pub file: PathBuf,
    pub rounds: Vec<Finished>,
}

enum Arrival {
    Backup(Backup),
    Results(Results),
}

type Arrivals = Vec<(PathBuf, Result<Arrival>)>;

#[derive(Default)]
pub struct Post {
    pub offered: Option<WorkFile>,
    pub strangers: Vec<Stranger>,
    reading: Vec<Job<(Arrivals, Option<String>)>>,
}

/// Whether a file's name is that of a backup, or of a work or results file.
pub fn is_for_merging(path: &Path) -> bool {
    Parcel::is_named(path) || path.extension() == Some("db".as_ref())
}

fn read(path: &Path) -> Result<Arrival> {
    let in_file = |error| Problem::File(path.into(), error);
    if store::is_database(path).map_err(in_file)? {
        return Backup::check(path).map(Arrival::Backup).map_err(in_file);
    }
    match Parcel::open(path)? {
        Parcel::Results(results) => Ok(Arrival::Results(results)),
        Parcel::Work(_) => Err(Problem::Parcel(path.into(), BadParcel::NotResults)),
    }
}

fn read_all(paths: Vec<PathBuf>) -> Arrivals {
    let mut files = Vec::new();
    for path in paths {
        let entries = path.read_dir().into_iter().flatten().flatten();
        let mut inside: Vec<PathBuf> = entries
            .map(|entry| entry.path())
            .filter(|it| is_for_merging(it))
            .collect();
        inside.sort();
        files.extend(if inside.is_empty() {
            vec![path]
        } else {
            inside
        });
    }
    let mut all: Arrivals = files
        .into_iter()
        .map(|path| (path.clone(), read(&path)))
        .collect();
    // A backup may bring the pupil or the list that some results are for.
    all.sort_by_key(|(_, arrival)| !matches!(arrival, Ok(Arrival::Backup(_))));
    all
}

impl Post {
    /// Gives true if the record has been added to.
    pub(in crate::play) fn apply(
        &mut self,
        command: PostCommand,
        dealer: &mut Dealer,
    ) -> Result<bool> {
        match command {
            PostCommand::Offer(work) => self.offered = work.map(|work| *work),
            PostCommand::Accept => {
                return self
                    .offered
                    .take()
                    .map_or(Ok(false), |work| accept(work, dealer));
            }
            PostCommand::Merge(paths, pupil) => self
                .reading
                .push(dealer.world.worker.run(|| Ok((read_all(paths), pupil)))),
            PostCommand::Claim(_) if self.strangers.is_empty() => {}
            PostCommand::Claim(claim) => return self.claim(claim, dealer).map(|()| true),
        }
        Ok(false)
    }

    /// Merges the files that have been read. Gives true if there were any.
    pub(in crate::play) fn collect(&mut self, dealer: &mut Dealer) -> Result<bool> {
        let Some(read) = self.reading.first().and_then(Job::poll) else {
            return Ok(false);
        };
        self.reading.remove(0);
        let (arrivals, pupil) = read?;
        let mut receipt = Receipt::default();
        let mut all = Vec::new();
        for (file, arrival) in arrivals {
            match arrival {
                Ok(Arrival::Backup(backup)) => {
                    all.extend(merge(backup, &file, &mut receipt, dealer)?)
                }
                Ok(Arrival::Results(results)) => all.push(as_rounds(results, file, dealer)?),
                Err(problem) => receipt.problems.push(problem),
            }
        }
        let named = pupil.map(|name| named(&name, &all, dealer)).transpose()?;
        self.strangers.extend(all);
        self.deliver(named, receipt, dealer).map(|()| true)
    }

    fn claim(&mut self, claim: Claim, dealer: &mut Dealer) -> Result<()> {
        let id = match claim {
            Claim::Pupil(id) => dealer.profiles.with_id(id).ok_or(Problem::PupilGone)?.id,
            Claim::NewPupil => enrol(&self.strangers[0].name, dealer)?,
            Claim::Nobody => {
                self.strangers.remove(0);
                return Ok(());
            }
        };
        let mut receipt = Receipt::default();
        let rounds = self.strangers.remove(0).rounds;
        add(vec![(id, rounds)], &mut receipt, dealer)?;
        // The same pupil may have sent more than one file.
        self.deliver(None, receipt, dealer)
    }

    /// Adds the results whose pupil is known, and tells of it all. The others wait for the teacher.
    fn deliver(
        &mut self,
        named: Option<i64>,
        mut receipt: Receipt,
        dealer: &mut Dealer,
    ) -> Result<()> {
        let mut known = Vec::new();
        for stranger in std::mem::take(&mut self.strangers) {
            match named.or(owner(&stranger, dealer)?) {
                Some(id) if dealer.profiles.with_id(id).is_some() => {
                    known.push((id, stranger.rounds))
                }
                // They are those of a pupil who has left, and not a namesake's.
                Some(_) => _ = receipt.repeats.insert(stranger.name),
                None => self.strangers.push(stranger),
            }
        }
        add(known, &mut receipt, dealer)?;
        dealer.world.tell(Notice::Received(receipt));
        Ok(())
    }
}

/// The list joins the player's own, beside any of its name, unless they have just that list already.
fn accept(WorkFile { work, pack }: WorkFile, dealer: &mut Dealer) -> Result<bool> {
    let Dealer {
        world,
        profiles,
        library,
        ..
    } = dealer;
    profiles.keep(world)?;
    let list = library.adopt(pack, world)?;
    let player = profiles.current().id;
    let own = profiles.class.work(player);
    // Work that was set on this computer stays the same as the classmates', or it could not be taken back with theirs.
    if own.is_none_or(|own| (own.id, own.how, &own.list) != (work.id, work.how, &list)) {
        let sent_as = Some(work.list);
        world.store.set_work(
            player,
            Some(Work {
                sent_as,
                list,
                ..work
            }),
        );
    }
    Ok(true)
}

/// Gives the pupils in it whom a teacher is to be asked about.
fn merge(
    mut backup: Backup,
    file: &Path,
    receipt: &mut Receipt,
    dealer: &mut Dealer,
) -> Result<Vec<Stranger>> {
    let Dealer {
        world,
        profiles,
        library,
        ..
    } = dealer;
    let mut strangers = Vec::new();
    if profiles.role() == Role::Teacher && !profiles.in_terminal {
        strangers = world.store.take_strangers(&mut backup)?;
    }
    let gains = world.store.merge(backup)?;
    profiles.refresh(world)?;
    library.refresh(world)?;
    if profiles.class.teacher.is_some() {
        let pupils = profiles
            .pupils()
            .filter(|it| gains.players.contains(&it.id));
        receipt.pupils.extend(pupils.map(|it| it.name.clone()));
    }
    receipt.gains.get_or_insert_default().add(gains);
    // The other computer's first profile is nobody's until it has been played in.
    strangers.retain(|(name, rounds)| !rounds.is_empty() || !profiles.is_unnamed(name));
    Ok(strangers
        .into_iter()
        .map(|(name, rounds)| Stranger {
            name,
            file: file.into(),
            rounds,
        })
        .collect())
}

/// With their dates put right, and the clues that the list has here.
fn as_rounds(mut results: Results, file: PathBuf, dealer: &mut Dealer) -> Result<Stranger> {
    let now = dealer.world.now();
    results.mend_dates(now.date(), now.time_zone());
    let is_erased = dealer.world.store.erased()?.contains(&results.list);
    let is_here = dealer.library.pack_name(&results.list).is_some();
    let pack = is_here.then(|| dealer.pack(&results.list)).transpose()?;
    for Finished { record, .. } in &mut results.rounds {
        let entry = pack
            .iter()
            .flat_map(|pack| &pack.entries)
            .find(|entry| entry.word == *record.dealt().word);
        let about = record.about_mut();
        about.clue = entry.and_then(|entry| entry.clue.clone());
        if is_erased {
            about.category = None;
        }
    }
    Ok(Stranger {
        name: results.name,
        file,
        rounds: results.rounds,
    })
}

/// Whoever has sent the same tries before, or else the pupil of that name.
fn owner(stranger: &Stranger, dealer: &mut Dealer) -> Result<Option<i64>> {
    if let Some(first) = stranger.rounds.first()
        && let Some(id) = dealer.world.store.owner_of(first.record.about().uid)?
    {
        return Ok(Some(id));
    }
    let profiles = &dealer.profiles;
    let pupil = profiles
        .pupils()
        .find(|pupil| same_name(&pupil.name, &stranger.name));
    Ok(pupil
        .filter(|pupil| !profiles.is_unnamed(&pupil.name))
        .map(|pupil| pupil.id))
}

/// The pupil whose all these results are said to be. They are added if the results have the same name.
fn named(name: &str, all: &[Stranger], dealer: &mut Dealer) -> Result<i64> {
    if all.iter().any(|it| !same_name(&it.name, &all[0].name)) {
        return Err(Problem::SeveralPupils);
    }
    match dealer.profiles.named(name) {
        Some(pupil) => Ok(pupil.id),
        None if all.iter().any(|it| same_name(&it.name, name)) => enrol(name, dealer),
        None => Err(Problem::UnknownPupil(name.into())),
    }
}

fn enrol(name: &str, dealer: &mut Dealer) -> Result<i64> {
    let Dealer {
        world, profiles, ..
    } = dealer;
    let new = pupils::newcomers(&[name.into()], profiles)?;
    let id = new
        .first()
        .ok_or_else(|| Problem::NameTaken(name.into()))?
        .id;
    pupils::enrol(new, profiles, world);
    profiles.refresh(world).map(|()| id)
}

fn add(
    mut files: Vec<(i64, Vec<Finished>)>,
    receipt: &mut Receipt,
    dealer: &mut Dealer,
) -> Result<()> {
    // Each pupil's files are joined, the earliest first, so that the order in which they came does not matter.
    files.sort_by_key(|(_, rounds)| (rounds.first().map(|round| round.at), rounds.len()));
    let mut all: BTreeMap<i64, Vec<Finished>> = BTreeMap::new();
    for (id, rounds) in files {
        all.entry(id).or_default().extend(rounds);
    }
    let ids: Vec<i64> = all.keys().copied().collect();
    if ids.is_empty() {
        return Ok(());
    }
    for (id, new) in ids.into_iter().zip(dealer.world.store.add_rounds(all)?) {
        let names = if new > 0 {
            &mut receipt.pupils
        } else {
            &mut receipt.repeats
        };
        names.extend(dealer.profiles.with_id(id).map(|pupil| pupil.name.clone()));
    }
    receipt
        .repeats
        .retain(|name| !receipt.pupils.contains(name));
    Ok(())
}
