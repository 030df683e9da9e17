//! How to play, and the shortcuts.

use egui::{Align2, Ui, vec2};

use crate::ui::shortcuts::{self, Shortcut};
use crate::ui::theme::{self, BODY, SMALL, palette};
use crate::ui::widgets::{layout, plate, text};

pub fn show(ui: &mut Ui) {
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
        text::paint(
            ui,
            cap.shrink2(vec2(3.0, 0.0)),
            Align2::CENTER_CENTER,
            &keys,
            theme::bold(SMALL - 1.0),
            colours.text,
        );
        text::paint(
            ui,
            words.with_min_x(words.left() + 8.0).expand2(vec2(0.0, 4.0)),
            Align2::LEFT_CENTER,
            &label,
            theme::regular(BODY - 1.0),
            colours.text,
        );
        text::describe_stop(ui, rect, &keys, || {
            t!("labelled", label = &keys, value = &label)
        });
    }
}
