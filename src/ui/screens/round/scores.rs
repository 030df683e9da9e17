//! The host's dialog for the scores of a match.

use egui::{Ui, vec2};

use crate::play::scene::Company;
use crate::play::{Act, Offer, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::button;
use crate::ui::kit::menu::Item;
use crate::ui::kit::{Pressed, Style, layout, text};
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::CONTROL;

/// What the host of a match finds in the menu.
pub fn match_items(view: &View<'_>) -> Vec<Item<Action>> {
    let mut items = Vec::new();
    if view.offers(Offer::TakeBack) {
        items.push(Shortcut::TakeBack.item(Act::TakeBack));
    }
    if view.offers(Offer::Adjust) {
        items.push(Item::new(t!("scores"), Action::open(Scores)));
    }
    items
}

pub struct Scores;

impl Dialog for Scores {
    fn title(&self, _: &View<'_>) -> String {
        t!("scores")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if let Some(Company::Match(standings)) = cx.view.scene.stage().map(|stage| &stage.company) {
            for (seat, &score) in standings.scores.iter().enumerate() {
                seat_row(ui, cx, seat, standings.name(seat), score);
                if let Some(members) = standings.plan.members.get(seat).filter(|it| !it.is_empty())
                {
                    text::muted(ui, members.join(", "));
                }
            }
        }
        if ui.add(button(t!("done")).primary()).pressed() {
            cx.act(Action::CloseDialog);
        }
    }
}

fn seat_row(ui: &mut Ui, cx: &mut Cx<'_>, seat: usize, name: &str, score: u32) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
    let [who, less, points, more] = layout::cells(row, [5.0, 1.0, 1.0, 1.0]);
    Style::Heading.of(name).paint(ui, who);
    Style::Heading
        .of(score.to_string())
        .centred()
        .paint(ui, points);
    text::announce(&text::describe(
        ui,
        who,
        &crate::i18n::matches::seat_score(name, score),
    ));
    for (label, said, rect, change) in [
        ("−", t!("point-less", name = name), less, -1),
        ("+", t!("point-more", name = name), more, 1),
    ] {
        // Each click of a double click counts.
        if button(label).name(said).at(ui, rect).clicked() {
            cx.act(Act::Adjust(seat, change));
        }
    }
}
