//! The keepsakes of a flight: a pill in the header, and the dialog behind it that says what each does.

use egui::accesskit::Role;
use egui::{CursorIcon, Id, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::flight::{BASKET, Keepsake};
use crate::i18n::flights;
use crate::play::View;
use crate::ui::action::{Cx, Dialog};
use crate::ui::kit::{Pressed, emoji, layout, plate, show_focus, text, touched};
use crate::ui::screens::dialogs::close;
use crate::ui::theme::{CONTROL, palette};

const PLACE: f32 = 28.0;
pub const WIDTH: f32 = BASKET as f32 * PLACE + 12.0;

/// Gives true if it was pressed.
pub fn pill(ui: &mut Ui, basket: &[Keepsake]) -> bool {
    let (colours, (_, rect)) = (palette(ui), ui.allocate_space(vec2(WIDTH, CONTROL)));
    let response = ui.interact(rect, Id::unique("basket"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("basket")));
    plate(
        ui,
        rect,
        CONTROL / 2.0,
        touched(ui, &response, colours.surface),
        colours.outline,
    );
    for nth in 0..BASKET {
        let centre = rect.center() + vec2((nth as f32 - 1.0) * PLACE, 0.0);
        match basket.get(nth) {
            Some(it) => emoji::paint(
                ui,
                Rect::from_center_size(centre, vec2(23.0, 23.0)),
                it.emoji(),
            ),
            None => {
                _ = ui
                    .painter()
                    .circle_stroke(centre, 9.0, (1.3, colours.muted))
            }
        }
    }
    show_focus(ui, &response, CONTROL / 2.0);
    let lines: Vec<_> = basket.iter().map(|&it| flights::keepsake(it)).collect();
    let tip = if lines.is_empty() {
        t!("basket-about")
    } else {
        lines.join("\n")
    };
    ui.accesskit_node_builder(response.id, |node| node.set_description(tip.clone()));
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(tip)
        .pressed()
}

pub struct Basket;

impl Dialog for Basket {
    fn title(&self, _: &View<'_>) -> String {
        t!("basket")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        text::muted(ui, t!("basket-about"));
        for &keepsake in cx
            .view
            .scene
            .flight()
            .iter()
            .flat_map(|flight| &flight.log.basket)
        {
            let row = |ui: &mut Ui| {
                let (_, place) = ui.allocate_space(vec2(CONTROL, CONTROL));
                emoji::paint(ui, place, keepsake.emoji());
                ui.vertical(|ui| text::body(ui, flights::keepsake(keepsake)));
            };
            layout::card(ui, |ui| ui.horizontal(row));
        }
        close(ui, cx);
    }
}
