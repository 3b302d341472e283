//! The thread on which the computers think.

use crate::job::Job;
use game_session::{Decision, Session, Thinking};
use game_table::Computers;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

#[derive(Default)]
pub(super) struct Bots {
    computers: Arc<Mutex<Computers>>,
    running: Option<(Thinking, Job<Decision>)>,
}

impl Bots {
    pub(super) fn with_engine_time(time: Duration) -> Self {
        let computers = Computers::new().with_engine_time(time);
        Self { computers: Arc::new(Mutex::new(computers)), running: None }
    }

    pub(super) fn start(&mut self, thinking: Thinking) {
        let (computers, work) = (Arc::clone(&self.computers), thinking.clone());
        let job = Job::start(move |stop| {
            work.run(&mut computers.lock().unwrap_or_else(PoisonError::into_inner), stop)
        });
        self.running = Some((thinking, job));
    }

    /// Hands the session a decision that is ready, and stops thinking that it no longer wants.
    /// At the end, programs are told the result.
    pub(super) fn report_to(&mut self, session: &mut Session) {
        if let Some(decision) = self.running.as_mut().and_then(|(_, job)| job.finished()) {
            session.take_decision(decision);
        }
        self.running.take_if(|(thinking, _)| !thinking.is_wanted(session));
        if session.table().outcome().is_some() {
            self.computers.lock().unwrap_or_else(PoisonError::into_inner).finish(session.table());
        }
    }

    /// The dots that show thought, while there is any.
    pub(super) fn thinking(&self) -> Option<&'static str> {
        self.running.as_ref().map(|(_, job)| job.dots())
    }
}
