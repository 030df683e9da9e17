//! Letting AccessKit meet a screen reader undisturbed, on Linux.
//!
//! AccessKit tells the bus of the window before it listens for calls. If its thread loses the processor between the
//! two, as it does while a window opens, Orca's first call is lost and Orca waits 15 seconds for the answer.

use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use egui::accesskit::{
    ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate,
};

/// Ample for AccessKit to connect.
const HEAD_START: Duration = Duration::from_millis(40);

pub struct ScreenReader(Receiver<zbus::Result<bool>>);

impl ScreenReader {
    /// Asks the desktop whether one is on, without waiting for the answer.
    pub fn look_for() -> Self {
        let (tell, answer) = channel();
        thread::spawn(move || tell.send(is_on()));
        Self(answer)
    }

    /// Call it before OpenGL is loaded and the window made.
    pub fn let_it_connect(&self) {
        if let Ok(Ok(true)) = self.0.try_recv() {
            // A process's first adapter opens the connection, which outlives it and serves the window's.
            accesskit_unix::Adapter::new(NoWindow, NoWindow, NoWindow);
            thread::sleep(HEAD_START);
        }
    }
}

fn is_on() -> zbus::Result<bool> {
    let bus = zbus::blocking::Connection::session()?;
    zbus::blocking::Proxy::new(&bus, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Status")?
        .get_property("IsEnabled")
}

struct NoWindow;

impl ActivationHandler for NoWindow {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        None
    }
}

impl ActionHandler for NoWindow {
    fn do_action(&mut self, _: ActionRequest) {}
}

impl DeactivationHandler for NoWindow {
    fn deactivate_accessibility(&mut self) {}
}
