//! The keyboard's focus: showing it, and putting it where a player expects it.

use egui::{Context, Id, Rect, Response, Stroke, StrokeKind, Ui};

use crate::ui::theme::palette;

/// Rings show from the first key that is not a guess until the next click, as in a browser.
pub fn set_rings_visible(ctx: &Context, visible: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("rings"), visible));
}

/// The button under a round that Enter stands for.
pub fn main_button_id(purpose: &str) -> Id {
    Id::unique(("main", purpose))
}

/// Whether Enter is for the round, and not for some other control that has the focus.
pub fn enter_is_free(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.focused())
        .is_none_or(|id| ["next", "submit"].map(main_button_id).contains(&id))
}

/// Rings a widget that has the keyboard's focus, and scrolls to it when it gets it.
pub fn show_focus(ui: &Ui, response: &Response, corner: f32) {
    if response.has_focus() && ui.data(|data| data.get_temp(Id::unique("rings"))) == Some(true) {
        let stroke = Stroke::new(2.5, palette(ui).text);
        ui.painter().rect_stroke(
            response.rect.expand(1.5),
            corner + 1.5,
            stroke,
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        ui.scroll_to_rect(response.rect.expand(8.0), None);
    }
}

/// Gives a widget the focus in the frame that it appears in, and says whether this is that frame.
pub fn focus_on_arrival(response: &Response) -> bool {
    let pass = response.ctx.cumulative_pass_nr();
    let key = response.id.with("last seen");
    let seen = response.ctx.data(|data| data.get_temp::<u64>(key));
    // A dialog is first laid out unseen, when nothing in it can have the focus.
    if response.enabled() {
        response.ctx.data_mut(|data| data.insert_temp(key, pass));
        if seen.is_none_or(|seen| seen + 1 < pass) {
            response.request_focus();
            return true;
        }
    }
    false
}

/// Keeps the focus on a widget whose id has changed with the interface's language.
pub fn keep_focus_in_place(response: &Response) {
    let (ctx, key) = (&response.ctx, Id::unique("focused place"));
    let (pass, before) = (
        ctx.cumulative_pass_nr(),
        ctx.data(|data| data.get_temp::<(u64, Id, Rect)>(key)),
    );
    let replaces = |(seen, id, rect): (u64, Id, Rect)| {
        seen + 1 == pass
            && id != response.id
            && rect.min == response.rect.min
            && ctx.memory(|memory| memory.has_focus(id))
    };
    if before.is_some_and(replaces) {
        response.request_focus();
    }
    if response.has_focus() {
        ctx.data_mut(|data| data.insert_temp(key, (pass, response.id, response.rect)));
    }
}
