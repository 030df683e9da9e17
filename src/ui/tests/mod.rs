//! Drives the window, finding each control by the name that a screen reader would say.

mod access;
mod child;
mod class;
mod journeys;
mod lists;
mod two_weeks;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::app::App;
use super::forms::Tab;
use super::theme::{DEFAULT_WINDOW, SMALLEST_WINDOW};
use crate::game::{Alphabet, Word};
use crate::play::tests::Computer;
use crate::play::{Launch, Look, ProfileCommand, Session};
use crate::{i18n, words};

struct Window(Harness<'static, App>);

impl Window {
    fn sized(session: Session, size: Vec2) -> Self {
        let builder = Harness::builder()
            .with_size(size)
            .with_step_dt(0.1)
            .with_max_steps(30);
        let mut window = Self(
            builder.build_eframe(|creation| App::new(&creation.egui_ctx, session, Vec::new())),
        );
        window.wait().settle();
        window
    }

    fn open(computer: &Computer) -> Self {
        Self::sized(computer.start(), DEFAULT_WINDOW)
    }

    /// Panics if the window never stops repainting.
    fn settle(&mut self) -> &mut Self {
        self.0.run();
        self
    }

    fn session(&self) -> &Session {
        &self.0.state().session
    }

    /// The last control with this name, which is a dialog's if one is open.
    fn press(&mut self, name: &str) -> &mut Self {
        let found = self
            .0
            .query_all_by_label(name)
            .rfind(|node| node.accesskit_node().role() != Role::Label);
        found
            .unwrap_or_else(|| panic!("no {name:?} in {:#?}", self.names()))
            .click_accesskit();
        self.settle()
    }

    fn event(&mut self, event: Event) -> &mut Self {
        self.0.event(event);
        self.settle()
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        self.event(Event::Text(text.into()))
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.0.key_press_modifiers(modifiers, key);
        self.settle()
    }

    fn tap(&mut self, key: Key) -> &mut Self {
        self.key(Modifiers::NONE, key)
    }

    /// Lets time pass on the window's clock, as it does while a player looks: longer than any message waits.
    fn wait(&mut self) -> &mut Self {
        self.0.run_steps(25);
        self
    }

    /// From the menu under a round.
    fn more(&mut self, item: &str) -> &mut Self {
        self.press("More").press(item)
    }

    /// From the menu on a list's card.
    fn with_list(&mut self, list: &str, item: &str) -> &mut Self {
        self.press(&format!("More: {list}")).press(item)
    }

    fn settings(&mut self, group: &str) -> &mut Self {
        self.press("Settings").press(group)
    }

    /// Presses these behind the chip.
    fn choose(&mut self, controls: &[&str]) -> &mut Self {
        let chip = self.press("What to play");
        controls
            .iter()
            .fold(chip, |window, name| window.press(name))
            .press("Done")
    }

    fn give_up(&mut self) -> &mut Self {
        self.more("Give up")
            .shows("Give up this round?")
            .press("Give up")
    }

    /// With the pointer, twice in the same place and with one frame between.
    fn double_click(&mut self, name: &str) -> &mut Self {
        let pos = self
            .0
            .get_all_by_label(name)
            .next_back()
            .unwrap()
            .rect()
            .center();
        for _ in 0..2 {
            let click = |pressed| Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            self.0
                .input_mut()
                .events
                .extend([Event::PointerMoved(pos), click(true), click(false)]);
            self.0.run_steps(2);
        }
        self.event(Event::PointerGone).wait()
    }

    /// It passes over a new word on show.
    fn win(&mut self) -> &mut Self {
        if let crate::play::Scene::Showing(_) = self.session().view().scene {
            self.press("Hide it, and find it");
        }
        self.type_in(&self.session().answer())
    }

    fn names(&self) -> Vec<String> {
        let nodes = self
            .0
            .root()
            .children_recursive()
            .map(|node| node.accesskit_node());
        nodes
            .flat_map(|node| [node.label(), node.value(), node.description()])
            .flatten()
            .collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.names().iter().any(|name| name.contains(text)),
            "no {text:?} in {:#?}",
            self.names()
        );
        self
    }

    /// On Linux, what a screen reader is told is the window's name.
    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Self {
        let name = self
            .wait()
            .0
            .root()
            .accesskit_node()
            .label()
            .unwrap_or_default();
        assert!(
            name.contains(text)
                || self
                    .names()
                    .iter()
                    .any(|said| !cfg!(target_os = "linux") && said.contains(text)),
            "{name:?}"
        );
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(
            !self
                .names()
                .iter()
                .any(|name| name.to_lowercase().contains(&text.to_lowercase())),
            "{text:?} is there"
        );
        self
    }

    fn focused(&self) -> Option<String> {
        let node = self
            .0
            .root()
            .children_recursive()
            .find(|node| node.is_focused())?
            .accesskit_node();
        node.label().or(node.value())
    }

    fn tab_to(&mut self, name: &str) -> &mut Self {
        assert!(
            (0..120).any(|_| self.tap(Key::Tab).focused().as_deref() == Some(name)),
            "Tab never reaches {name:?}"
        );
        self
    }

    fn replace_text(&mut self, text: &str) -> &mut Self {
        self.key(Modifiers::COMMAND, Key::A).type_in(text)
    }
}
