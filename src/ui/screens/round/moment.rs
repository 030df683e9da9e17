//! What the big moments share: the end of a run of words, of a flight, of a match and of a challenge.

use egui::{Align2, Pos2, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::parts::lie;
use super::setting::Setting;
use crate::play::{SlotCommand, View};
use crate::ui::access::narration::to_copy;
use crate::ui::action::Action;
use crate::ui::kit::button::{Button, button};
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::{Style, make_home, text};
use crate::ui::theme::{CONTROL, FIGURE, GAP, TITLE};

const LOWEST: f32 = 270.0;
const BUTTONS: f32 = 42.0;
pub const WIDEST: f32 = 760.0;

/// The stage of a summary, once its scenery and its headline are there.
pub struct Moment {
    /// Where the bear stands, and how tall it may be.
    pub foot: Pos2,
    pub tall: f32,
    /// On the ground.
    pub body: Rect,
    pub buttons: Rect,
}

impl Moment {
    /// The sky has what the body does not need. The focus rests on the headline, which a screen reader then says.
    pub fn new(
        ui: &mut Ui,
        room: Rect,
        setting: &Setting,
        (headline, line): (String, String),
        needed: f32,
    ) -> Self {
        let (_, mut rest) = ui.allocate_space(vec2(room.width(), room.height().max(LOWEST)));
        let (sky_height, size) = if layout::is_narrow(ui) {
            (rest.height() * 0.46, TITLE + 4.0)
        } else {
            (rest.height() * 0.52, FIGURE + 10.0)
        };
        let spare = (rest.height() - needed - BUTTONS - 3.0 * GAP).min(rest.height() * 0.66);
        let mut sky = take_top(&mut rest, sky_height.max(spare), GAP);
        let words = take_top(&mut sky, size * 1.35 + 26.0, 0.0).shrink2(vec2(CONTROL + GAP, 0.0));
        setting.paint_calm(ui, sky, lie(sky, sky.bottom() + 70.0), words);
        let (first, second) = words.split_top_bottom_at_y(words.bottom() - 26.0);
        let headline = Style::Display
            .of(headline)
            .sized(size)
            .centred()
            .put(ui, first);
        make_home(&text::stop(ui, &headline));
        let style = if layout::is_narrow(ui) {
            Style::Strong
        } else {
            Style::Heading
        };
        style.of(line).centred().put(ui, second);
        let (body, buttons) =
            rest.split_top_bottom_at_y(rest.bottom() - BUTTONS.min(rest.height() * 0.25));
        let body = Align2::CENTER_TOP
            .align_size_within_rect(vec2(body.width().min(WIDEST), body.height() - GAP), body);
        Self {
            foot: sky.center_bottom(),
            tall: (sky.height() - 4.0).min(sky.width() * 0.4).min(230.0),
            body,
            buttons,
        }
    }

    /// Lays out what is on the ground, and scrolls it if there is too much.
    pub fn fill(&self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(self.body));
        ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .content_margin(3.0)
            .show(ui, add);
    }
}

pub fn share(view: &View<'_>) -> (Button, Action) {
    (
        button(t!("share")),
        Action::Copy(to_copy(&view.scene).unwrap_or_default()),
    )
}

pub fn done() -> (Button, Action) {
    (button(t!("done")), SlotCommand::Leave.into())
}
