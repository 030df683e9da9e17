//! What a screen reader is told without being asked: one message at a time, and each once.
//!
//! Orca hears live regions only from version 45, but every version speaks a change in the name of the active
//! window. So on Linux a message is the window's accessible name, which is not its title, and elsewhere it is
//! a live region. In a dialog Orca ignores the window's name, so there it goes before the focused control's.

use egui::accesskit::{Live, Role};
use egui::{Context, Id, LayerId, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetRects};

use super::narration::Detail;
use crate::play::{Event, Scene};
use crate::ui::kit::text;

/// A message waits this many seconds after the focus moves. A screen reader drops what it was saying at a move, and
/// Orca ends one by noting the window's name, so it takes a message that is there by then for an old one.
const AFTER_FOCUS: f64 = 0.8;
/// The same for each control that comes or goes, up to a limit: Orca skips messages while it has a backlog.
const AFTER_EACH_CONTROL: f64 = 0.014;
const MOST_CONTROLS: usize = 80;
/// So few make no backlog.
const FEW_CONTROLS: usize = 8;
/// The same after the window has come to the front.
const AFTER_WINDOW: f64 = 0.9;
/// How long a new window may take to reach a screen reader, which misses any move of the focus before that.
const CONNECTING: f64 = 0.4;
/// The backlog of a screen reader that has just met the program. It fills the time by reading the window's name.
const MEETING: f64 = 1.5;
/// The turn timer warns when this many seconds are left.
pub const TIME_IS_SHORT: u64 = 5;

#[derive(Default)]
pub struct Announcer {
    /// How much to say of the round, after the last thing that happened.
    pub detail: Detail,
    /// What could be announced in the last frame. Only what is new is said.
    before: Vec<String>,
    /// Whether the round is to be said even if its words are the same.
    again: bool,
    /// Whether a round has been dealt, and whether one was behind a dialog, so that it is still to be said.
    is_dealt: bool,
    is_unsaid: bool,
    waiting: Vec<String>,
    backlog_until: f64,
    quiet_until: f64,
    focus: Option<Id>,
    /// When a screen reader first asked for the window.
    first_asked: Option<f64>,
    in_front: bool,
    /// Whether a screen reader has come to the round on screen.
    round_met: bool,
    warned: bool,
    said: String,
    /// Whether a dialog is open and has been read out.
    in_dialog: bool,
    /// The last message in a dialog, and the control whose name carries it.
    aside: Option<(Id, String)>,
}

impl Announcer {
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Moved(_) | Event::Dealt | Event::Forked => {
                self.detail = Detail::Arrival;
                self.round_met = false;
                self.is_dealt = true;
            }
            Event::Revealed(_)
            | Event::Missed(_)
            | Event::Refused(_)
            | Event::TakenBack(_)
            | Event::TimedOut => {
                self.detail = Detail::Move;
                self.again = true;
            }
            _ => {}
        }
    }

    /// False for a moment at the start, and again when a screen reader turns up.
    pub fn is_connected(&mut self, ctx: &Context) -> bool {
        let now = ctx.input(|input| input.time);
        if self.first_asked.is_none() && ctx.has_accesskit_node(egui::accesskit_root_id()) {
            self.first_asked = Some(now);
            self.backlog_until = now + MEETING;
        }
        let wait = self.first_asked.unwrap_or(0.0) + CONNECTING - now;
        if wait > 0.0 && self.first_asked.is_some() {
            ctx.request_repaint_after_secs(wait as f32);
        }
        wait <= 0.0
    }

    /// True once for each round that a screen reader comes to.
    pub fn has_new_round(&mut self, ctx: &Context) -> bool {
        ctx.has_accesskit_node(egui::accesskit_root_id())
            && !std::mem::replace(&mut self.round_met, true)
    }

    pub fn say(&mut self, message: String) {
        self.waiting.push(message);
    }

    /// Call it last in a frame. `status` is how the round on screen stands, if there is one, and
    /// `covered` says that a dialog is open.
    pub fn show(
        &mut self,
        ui: &Ui,
        covered: bool,
        round: Option<&Scene>,
        status: impl FnOnce() -> Vec<String>,
    ) {
        let root = egui::accesskit_root_id();
        let again = std::mem::take(&mut self.again);
        if ui
            .accesskit_node_builder(root, |node| node.set_label("Wordveil"))
            .is_none()
        {
            return self.waiting.clear();
        }
        let status = status();
        label(ui, "status", &super::narration::join(status.clone()));
        // A dialog says its own changes, and the round behind it would repeat them.
        self.is_unsaid |= std::mem::take(&mut self.is_dealt) && covered;
        if covered {
            self.before.extend(status.iter().cloned());
        } else if std::mem::take(&mut self.is_unsaid) || again {
            self.before.retain(|text| !status.contains(text));
        }
        let now: Vec<String> = status.into_iter().chain(text::take_announced(ui)).collect();
        let stale = |text: &String| self.before.contains(text) && !now.contains(text);
        self.waiting.retain(|text| !stale(text));
        self.waiting.extend(
            now.iter()
                .filter(|text| !self.before.contains(text))
                .cloned(),
        );
        self.before = now;
        self.warn(round);
        let message = self.next_message(ui);
        if cfg!(target_os = "linux") && covered {
            self.speak_in_dialog(ui, message);
        } else {
            self.in_dialog = false;
            self.aside = None;
            if let Some(message) = message {
                self.said = unlike(message, &self.said);
            }
        }
        if self.said.is_empty() {
            return;
        }
        if cfg!(target_os = "linux") {
            ui.accesskit_node_builder(root, |node| node.set_label(self.said.as_str()));
        } else {
            ui.accesskit_node_builder(label(ui, "said", &self.said), |node| {
                node.set_live(Live::Polite)
            });
        }
    }

    fn warn(&mut self, scene: Option<&Scene>) {
        let timer = match scene {
            Some(Scene::Guessing(it)) if !it.is_computers() && !it.is_paused() => it.timer(),
            _ => None,
        };
        let short = timer
            .map(|timer| timer.seconds())
            .filter(|&seconds| seconds <= TIME_IS_SHORT);
        if !std::mem::replace(&mut self.warned, short.is_some()) {
            self.waiting
                .extend(short.map(|seconds| t!("time-short", n = seconds)));
        }
    }

    fn speak_in_dialog(&mut self, ui: &Ui, message: Option<String>) {
        // A screen reader reads all that a dialog opens with.
        if !self.in_dialog {
            self.waiting.clear();
            self.in_dialog = self
                .focus
                .and_then(|id| ui.read_response(id))
                .is_some_and(|focused| focused.layer_id != LayerId::background());
        } else if let Some((control, message)) = self.focus.zip(message) {
            let last = self.aside.take().map(|(_, last)| last).unwrap_or_default();
            self.aside = Some((control, unlike(message, &last)));
        }
        let Some((control, message)) = &self.aside else {
            return;
        };
        ui.accesskit_node_builder(*control, |node| {
            node.set_label(format!("{message} {}", node.label().unwrap_or_default()));
        });
        // The plain name comes back a frame after the focus has left, when the change is not spoken.
        if self.focus != Some(*control) {
            self.aside = None;
            ui.request_repaint();
        }
    }

    fn next_message(&mut self, ui: &Ui) -> Option<String> {
        let (now, in_front) = ui.input(|input| (input.time, input.focused));
        let focus = ui.memory(|memory| memory.focused());
        if std::mem::replace(&mut self.in_front, in_front) != in_front {
            self.quiet_until = now + AFTER_WINDOW;
            self.said = String::new();
        }
        let changed = controls_come_and_gone(ui);
        if changed > FEW_CONTROLS {
            self.backlog_until = self
                .backlog_until
                .max(now + AFTER_EACH_CONTROL * changed.min(MOST_CONTROLS) as f64);
        }
        // Orca comes to a move of the focus only when it is through its backlog.
        let moved = std::mem::replace(&mut self.focus, focus) != focus;
        let busy_until = self.backlog_until.max(now) + if moved { AFTER_FOCUS } else { 0.0 };
        self.quiet_until = self.quiet_until.max(busy_until);
        self.waiting.retain(|text| !text.is_empty());
        if self.waiting.is_empty() || !in_front {
            return None;
        }
        if now < self.quiet_until {
            ui.request_repaint_after_secs((self.quiet_until - now) as f32);
            return None;
        }
        Some(merged(&std::mem::take(&mut self.waiting)))
    }
}

/// With an invisible difference from the last message, so that the same sentence is spoken again.
fn unlike(message: String, last: &str) -> String {
    if message == last {
        message + "\u{a0}"
    } else {
        message
    }
}

/// Since the last pass.
fn controls_come_and_gone(ctx: &Context) -> usize {
    let only_in = |one: &WidgetRects, other: &WidgetRects| {
        one.layers()
            .flat_map(|(_, widgets)| widgets)
            .filter(|widget| !other.contains(widget.id))
            .count()
    };
    ctx.viewport(|viewport| {
        let this = &viewport.this_pass.widgets;
        let last = &viewport.prev_pass.widgets;
        only_in(this, last) + only_in(last, this)
    })
}

/// One message of several, on one line and without any that another already says.
fn merged(parts: &[String]) -> String {
    let repeats = |at: usize| {
        let covers = |(other, text): (usize, &String)| {
            text.contains(&parts[at]) && (other < at || *text != parts[at])
        };
        parts.iter().enumerate().any(covers)
    };
    super::narration::join(
        (0..parts.len())
            .filter(|&at| !repeats(at))
            .map(|at| parts[at].replace('\n', " ")),
    )
}

fn label(ui: &Ui, id: &str, text: &str) -> Id {
    let id = Id::unique(id);
    if !text.is_empty() {
        let response = ui.interact(
            Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)),
            id,
            Sense::hover(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    }
    id
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_message_says_nothing_twice() {
        let parts = ["5 letters", "Round 2. 5 letters.", "Copied", "Copied"].map(String::from);
        assert_eq!(super::merged(&parts), "Round 2. 5 letters. Copied.");
    }
}
