//! The one background thread, for work too slow to do between two frames.

use std::sync::mpsc::{Receiver, Sender, channel};

use crate::lists::{Import, ImportError};
use crate::solver::{Advice, Review};
use crate::store;

/// Tells the front end that a reply is waiting.
pub type Wake = Box<dyn Fn() + Send>;

/// Names a job, so that the reply to one that nobody waits for any more is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

pub(super) enum Reply {
    Advice(Option<Advice>),
    /// With the uid of its round.
    Review(i64, Review),
    Import(Box<Result<Import, ImportError>>),
    Backup(store::Result<()>),
}

/// The result of a job that may not have been asked for, or not be done.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Pending<T> {
    #[default]
    Absent,
    Waiting(Ticket),
    Ready(T),
}

impl<T> Pending<T> {
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        matches!(self, Self::Waiting(awaited) if *awaited == ticket)
    }
}

type Job = (Ticket, Box<dyn FnOnce() -> Reply + Send>);

/// Runs jobs inline, as the terminal and the tests want, until it is sent to the background.
pub(super) struct Worker {
    jobs: Option<Sender<Job>>,
    done: Sender<(Ticket, Reply)>,
    replies: Receiver<(Ticket, Reply)>,
    issued: u64,
}

impl Default for Worker {
    fn default() -> Self {
        let (done, replies) = channel();
        Self { jobs: None, done, replies, issued: 0 }
    }
}

impl Worker {
    pub fn go_to_background(&mut self, wake: Wake) {
        let ((jobs, queue), done) = (channel::<Job>(), self.done.clone());
        let thread = std::thread::Builder::new().name("worker".into()).spawn(move || {
            for (ticket, job) in queue {
                if done.send((ticket, job())).is_ok() {
                    wake();
                }
            }
        });
        self.jobs = thread.is_ok().then_some(jobs);
    }

    pub fn run(&mut self, job: impl FnOnce() -> Reply + Send + 'static) -> Ticket {
        self.issued += 1;
        let job: Job = (Ticket(self.issued), Box::new(job));
        let unsent = match &self.jobs {
            Some(jobs) => jobs.send(job).err().map(|refused| refused.0),
            None => Some(job),
        };
        if let Some((ticket, job)) = unsent {
            self.done.send((ticket, job())).ok();
        }
        Ticket(self.issued)
    }

    pub fn reply(&self) -> Option<(Ticket, Reply)> {
        self.replies.try_recv().ok()
    }
}
