//! The menu of other ways to play.

pub mod secret;
pub mod setup;

use egui::{Ui, UiBuilder};

use crate::i18n::rounds;
use crate::play::{Lesson, MatchKind, Mode, SOLVE_BONUS, Start, View};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::MatchSetup;
use crate::ui::kit::button::button;
use crate::ui::kit::{Pressed, Style, layout, text};

fn set_up(kind: MatchKind, view: &View<'_>) -> Action {
    let newest = view
        .library
        .newest
        .as_ref()
        .and_then(|id| view.library.list(id));
    Action::SetUp(Box::new(match newest {
        Some(list) if kind == MatchKind::Teams => MatchSetup::for_list(&list.id, view),
        _ => MatchSetup::new(kind, view),
    }))
}

pub fn menu(ui: &mut Ui, cx: &mut Cx<'_>) {
    let ways = [
        (Mode::Voyage, t!("voyage-about"), Start::Voyage.into()),
        (
            Mode::Learn,
            t!("learn-about"),
            Start::Learn(Lesson::Chosen).into(),
        ),
        (
            Mode::Teams,
            t!("teams-about", bonus = SOLVE_BONUS),
            set_up(MatchKind::Teams, cx.view),
        ),
        (
            Mode::Friend,
            t!("friend-about"),
            set_up(MatchKind::Friend, cx.view),
        ),
        (
            Mode::Computer,
            t!("computer-about"),
            set_up(MatchKind::Computer, cx.view),
        ),
        (Mode::Evil, t!("evil-about"), Start::Evil.into()),
    ];
    for (rect, (mode, about, action)) in layout::grid(ui, ways.len(), 320.0, 196.0)
        .into_iter()
        .zip(ways)
    {
        let ui = &mut ui.new_child(
            UiBuilder::new()
                .id_salt(mode as u8)
                .max_rect(layout::card_at(ui, rect)),
        );
        let name = rounds::origin(mode, None);
        Style::Title.of(&name).show(ui);
        text::muted(ui, &about);
        ui.horizontal_wrapped(|ui| {
            let start = ui.add(button(t!("play")).primary().name(name));
            ui.accesskit_node_builder(start.id, |node| node.set_description(about));
            cx.send(start.pressed().then_some(action));
            let due = cx.view.studies.due().len();
            if mode == Mode::Learn && due > 0 {
                cx.send(
                    ui.add(button(t!("learn-due", n = due)))
                        .pressed()
                        .then_some(Start::Learn(Lesson::Due)),
                );
            }
        });
    }
}
