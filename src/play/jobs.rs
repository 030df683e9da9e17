//! Work too slow to do between two frames. Each job gets a thread, so that none waits for another or dies with it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use super::{Problem, Result};

/// Tells the front end that a job is done.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// The result of a job that may not have been asked for, or not be done.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Pending<T> {
    #[default]
    Absent,
    Waiting,
    Ready(T),
}

impl<T> Pending<T> {
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(value) = self {
            Some(value)
        } else {
            None
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }
}

/// A job under way. Dropping it drops its result.
pub(super) struct Job<T>(Receiver<Result<T>>);

fn vanished() -> Problem {
    Problem::JobFailed("its thread could not be started".into())
}

impl<T> Job<T> {
    /// The result, if it has come.
    pub fn poll(&self) -> Option<Result<T>> {
        match self.0.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(vanished())),
        }
    }

    pub fn wait(self) -> Result<T> {
        self.0.recv().map_err(|_| vanished())?
    }

    /// Empties `job` and gives its result, if that has come.
    pub fn collect(job: &mut Option<Self>) -> Result<Option<T>> {
        let result = job.as_ref().and_then(Self::poll);
        if result.is_some() {
            *job = None;
        }
        result.transpose()
    }
}

/// Runs jobs inline, as the terminal and most tests want, until it has a way to wake the front end.
#[derive(Default)]
pub(super) struct Worker {
    pub wake: Option<Wake>,
}

impl Worker {
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Job<T> {
        let (reply, result) = channel();
        let wake = self.wake.clone();
        let job = move || {
            let done = catch_unwind(AssertUnwindSafe(work))
                .unwrap_or_else(|panic| Err(Problem::from_panic(&*panic)));
            if reply.send(done).is_ok()
                && let Some(wake) = wake
            {
                wake();
            }
        };
        if self.wake.is_some() {
            // A thread that cannot be started drops its job, which `Job` reports.
            drop(std::thread::Builder::new().name("worker".into()).spawn(job));
        } else {
            job();
        }
        Job(result)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_panics_fails_alone_and_wakes_the_front_end() {
        let (wake, woken) = channel();
        let worker = Worker {
            wake: Some(Arc::new(move || wake.send(()).unwrap())),
        };
        let mut failing = Some(worker.run::<()>(|| panic!("out of cheese")));
        woken.recv().unwrap();
        assert_eq!(
            Job::collect(&mut failing),
            Err(Problem::JobFailed("out of cheese".into()))
        );
        assert!(failing.is_none());
        let thread = worker
            .run(|| Ok(std::thread::current().id()))
            .wait()
            .unwrap();
        woken.recv().unwrap();
        assert_ne!(thread, std::thread::current().id());
    }
}
