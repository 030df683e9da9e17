//! The deleted lists and profiles. With none, there is nothing to see.

use egui::Ui;

use crate::i18n::problems;
use crate::play::BinCommand;
use crate::store::{BIN_DAYS, Binned};
use crate::ui::action::{Action, Cx};
use crate::ui::kit::button::{self, button};
use crate::ui::kit::{layout, text};
use crate::ui::screens::dialogs::Confirm;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, wanted: fn(&&Binned) -> bool) {
    let bin: Vec<&Binned> = cx.view.library.bin.iter().filter(wanted).collect();
    if bin.is_empty() {
        return;
    }
    layout::card(ui, |ui| {
        text::heading(ui, t!("bin"));
        text::muted(ui, t!("bin-about", days = BIN_DAYS));
        for binned in bin {
            ui.push_id(&binned.id, |ui| row(ui, cx, binned));
        }
    });
}

fn row(ui: &mut Ui, cx: &mut Cx<'_>, binned @ Binned { id, name, .. }: &Binned) {
    ui.separator();
    text::body(ui, format!("{name} · {}", problems::binned(binned)));

    let mut warning = t!("erase-warning", name = name);
    if binned.is_list() {
        warning = format!("{warning} {}", t!("erase-keeps-rounds"));
    }
    let command = BinCommand::Erase(id.clone()).into();
    let erase = Action::open(Confirm {
        title: t!("erase"),
        warning,
        yes: t!("erase"),
        command,
    });
    let back = BinCommand::BringBack(id.clone()).into();
    let buttons = vec![
        (button(t!("bring-back")).about(name), back),
        (button(t!("erase")).about(name), erase),
    ];
    cx.send(button::wrapped(ui, buttons));
}
