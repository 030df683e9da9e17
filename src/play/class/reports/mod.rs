//! What is worked out for a teacher, on the worker: the week, a list's words, a term's marks and a pupil's page.

pub mod marks;
pub(in crate::play) mod page;
pub(in crate::play) mod tries;
pub(in crate::play) mod week;
pub(in crate::play) mod words;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::play::dealer::Dealer;
use crate::play::jobs::Job;
use crate::play::{Problem, Result};
use crate::store::{self, Reader};
use marks::{Markbook, Term};
use page::Page;
use tries::Span;
use week::Week;
use words::{Report, Request};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReportCommand {
    Week,
    /// On the list with this id.
    Words(String, Span),
    /// In this term, or else in the latest.
    Marks(Option<Term>),
    Page(i64, Span),
}

/// One kind of report, as it was last asked for. It stays on show while it is being made again.
pub struct Asked<T> {
    command: Option<ReportCommand>,
    is_fresh: bool,
    pub ready: Option<Arc<T>>,
    job: Option<Job<T>>,
}

impl<T> Default for Asked<T> {
    fn default() -> Self {
        Self {
            command: None,
            is_fresh: false,
            ready: None,
            job: None,
        }
    }
}

/// What makes a report, once it has a reader.
type Making<T> = Box<dyn FnOnce(&Reader) -> store::Result<T> + Send>;

impl<T: Send + 'static> Asked<T> {
    /// Whether this must be asked for, because it has not been or because the record has changed since.
    pub fn needs(&self, command: &ReportCommand) -> bool {
        !self.is_fresh || self.command.as_ref() != Some(command)
    }

    /// The report, unless it is another one than this.
    pub fn of(&self, command: &ReportCommand) -> Option<&T> {
        self.ready
            .as_deref()
            .filter(|_| self.command.as_ref() == Some(command))
    }

    fn ask(
        &mut self,
        command: &ReportCommand,
        dealer: &mut Dealer,
        plan: impl FnOnce(&mut Dealer) -> Result<Making<T>>,
    ) -> Result<()> {
        self.ready
            .take_if(|_| self.command.as_ref() != Some(command));
        (self.command, self.is_fresh, self.job) = (Some(command.clone()), true, None);
        dealer.world.store.readable()?;
        let (make, reader) = (plan(dealer)?, dealer.world.store.reader()?);
        self.job = Some(dealer.world.worker.run(move || Ok(make(&reader)?)));
        Ok(())
    }

    fn collect(&mut self) -> Result<()> {
        if let Some(report) = Job::collect(&mut self.job)? {
            self.ready = Some(Arc::new(report));
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Reports {
    pub week: Asked<Week>,
    pub words: Asked<Report>,
    pub marks: Asked<Markbook>,
    pub page: Asked<Page>,
}

impl Reports {
    pub(in crate::play) fn ask(
        &mut self,
        command: &ReportCommand,
        dealer: &mut Dealer,
    ) -> Result<()> {
        let now = dealer.world.now();
        let (today, zone) = (now.date(), now.time_zone().clone());
        let pupils: Vec<_> = dealer.profiles.pupils().cloned().collect();
        match command {
            ReportCommand::Week => self.week.ask(command, dealer, |dealer| {
                let work = |id| Some((id, dealer.profiles.class.work(id)?.clone()));
                let works: HashMap<_, _> =
                    pupils.iter().filter_map(|pupil| work(pupil.id)).collect();
                let mut lists: BTreeSet<&String> = works.values().map(|work| &work.list).collect();
                lists.retain(|id| dealer.library.list(id).is_some());
                let packs = lists
                    .into_iter()
                    .map(|id| dealer.pack(id))
                    .collect::<Result<Vec<_>>>()?;
                Ok(Box::new(move |reader| week::read(reader, &packs, &works)))
            }),
            ReportCommand::Words(list, span) => self.words.ask(command, dealer, |dealer| {
                let request = Request {
                    pack: dealer.pack(list)?,
                    pupils,
                    // Where no teacher is named, it is most likely the profile that the data folder started with.
                    idle: dealer
                        .profiles
                        .first
                        .filter(|_| dealer.profiles.class.teacher.is_none()),
                    days: span.days(today),
                    zone,
                };
                Ok(Box::new(|reader| request.report(reader)))
            }),
            &ReportCommand::Marks(term) => self.marks.ask(command, dealer, |_| {
                Ok(Box::new(move |reader| {
                    Markbook::read(reader, pupils, term, today, &zone)
                }))
            }),
            &ReportCommand::Page(id, span) => self.page.ask(command, dealer, |dealer| {
                let pupil = dealer
                    .profiles
                    .with_id(id)
                    .ok_or(Problem::PupilGone)?
                    .clone();
                Ok(Box::new(move |reader| {
                    Page::read(reader, pupil, span.days(today), &zone)
                }))
            }),
        }
    }

    pub(in crate::play) fn outdate(&mut self) {
        for is_fresh in [
            &mut self.week.is_fresh,
            &mut self.words.is_fresh,
            &mut self.marks.is_fresh,
            &mut self.page.is_fresh,
        ] {
            *is_fresh = false;
        }
    }

    pub(in crate::play) fn collect(&mut self) -> Result<()> {
        self.week.collect()?;
        self.words.collect()?;
        self.marks.collect()?;
        self.page.collect()
    }
}
