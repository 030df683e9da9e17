//! How to play, and the shortcuts.

use egui::{Ui, vec2};

use crate::play::View;
use crate::ui::action::{Cx, Dialog};
use crate::ui::kit::Style;
use crate::ui::kit::{layout, plate, text};
use crate::ui::shortcuts::{self, Shortcut};
use crate::ui::theme::{SMALL, palette};

fn keys(ui: &mut Ui) {
    let colours = palette(ui);
    let rules = [
        t!("help-aim"),
        t!("help-countdown"),
        t!("help-lives"),
        t!("help-gentle"),
        t!("help-word"),
    ];
    let aids = [
        (Shortcut::Clue, t!("clue-about")),
        (Shortcut::Advice, t!("advice-about")),
        (Shortcut::Letter, t!("letter-about")),
    ];
    let aids = aids.map(|(aid, about)| t!("labelled", label = aid.label(), value = about));
    for paragraph in rules
        .into_iter()
        .chain([t!("help-aids")])
        .chain(aids)
        .chain([t!("stars-about")])
    {
        let label = text::body(ui, paragraph);
        text::stop(ui, &label);
    }
    text::heading(ui, t!("shortcuts"));
    let fixed = [
        (t!("key-enter"), t!("play-again")),
        (t!("key-tab"), t!("key-move")),
        (t!("key-arrows"), t!("key-walk")),
        (shortcuts::with_command("1…6"), t!("screens")),
    ];
    let all: Vec<_> = fixed
        .into_iter()
        .chain(Shortcut::all().map(|shortcut| (shortcut.written(), shortcut.label())))
        .collect();
    ui.add_space(-4.0);
    for (rect, (keys, label)) in layout::grid(ui, all.len(), 220.0, 24.0)
        .into_iter()
        .zip(all)
    {
        let (cap, words) = rect.split_left_right_at_x(rect.left() + 78.0);
        plate(ui, cap, 6.0, colours.surface, (1.0, colours.line));
        Style::Strong
            .of(&keys)
            .sized(SMALL - 1.0)
            .centred()
            .paint(ui, cap.shrink2(vec2(3.0, 0.0)));
        Style::Muted.of(&label).ink(colours.text).paint(
            ui,
            words.with_min_x(words.left() + 8.0).expand2(vec2(0.0, 4.0)),
        );
        text::describe_stop(ui, rect, &keys, || {
            t!("labelled", label = &keys, value = &label)
        });
    }
}

pub struct Help;

impl Dialog for Help {
    fn title(&self, _: &View<'_>) -> String {
        t!("help")
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        keys(ui);
        super::dialogs::close(ui, cx);
    }
}
