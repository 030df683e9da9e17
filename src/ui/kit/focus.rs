//! The keyboard's focus: showing it, and putting it where a player expects it.

use std::panic::Location;

use egui::{Context, Id, LayerId, Response, Stroke, StrokeKind, Ui, WidgetRect};

use crate::ui::theme::palette;

/// Rings show from the first key that is not a guess until the next click, as in a browser.
pub fn set_rings_visible(ctx: &Context, visible: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("rings"), visible));
}

pub fn rings_are_visible(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::unique("rings"))) == Some(true)
}

/// Where the focus goes when it has nowhere else to be. The last call in a frame counts.
pub fn make_home(response: &Response) {
    response
        .ctx
        .data_mut(|data| data.insert_temp(Id::unique("home"), response.id));
}

fn home(ctx: &Context) -> Option<Id> {
    ctx.data(|data| data.get_temp(Id::unique("home")))
}

/// Whether the focus is here for want of a better place, and not because the player moved it here.
pub fn rests_at(response: &Response) -> bool {
    response
        .ctx
        .data(|data| data.get_temp(Id::unique("resting")))
        == Some(response.id)
}

/// Call it last in a frame, so that a screen reader never finds the focus on the bare window. It goes `back` if it
/// can, else home, else to the first control of the dialog.
pub fn catch_focus(ctx: &Context, back: Option<Id>, dialog: Option<LayerId>) {
    let focused = ctx.memory(|memory| memory.focused());
    let home = home(ctx);
    // Tab has gone past the last control, and the first takes it in the next pass.
    if focused.is_none() && ctx.input(|input| input.key_pressed(egui::Key::Tab)) {
        return ctx.request_discard("the focus wraps round");
    }
    let target = ctx.viewport(|viewport| {
        let widgets = &viewport.this_pass.widgets;
        if focused.is_some_and(|id| widgets.contains(id)) {
            return None;
        }
        let layer = dialog.unwrap_or(LayerId::background());
        let fit = |widget: &&WidgetRect| {
            widget.layer_id == layer && widget.enabled && widget.sense.is_focusable()
        };
        let wanted = [back, home]
            .into_iter()
            .flatten()
            .find_map(|id| widgets.get(id).filter(fit));
        wanted
            .or_else(|| widgets.get_layer(dialog?).find(fit))
            .map(|widget| widget.id)
    });
    let key = Id::unique("resting");
    if let Some(id) = target {
        ctx.memory_mut(|memory| memory.request_focus(id));
        ctx.data_mut(|data| data.insert_temp(key, id));
        ctx.request_repaint();
    } else if ctx.data(|data| data.get_temp(key)) != focused {
        ctx.data_mut(|data| data.remove::<Id>(key));
    }
}

/// Whether Enter is for the round, and not for some other control that has the focus.
pub fn enter_is_free(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.focused())
        .is_none_or(|id| Some(id) == home(ctx))
}

/// A control's name as it was when the focus came to it. A screen reader would say a new one on top of the
/// message about the same change.
pub fn steady_name(response: &Response, name: String) -> String {
    let ctx = &response.ctx;
    let key = response.id.with("steady name");
    let focused = response.has_focus();
    let pass = ctx.cumulative_pass_nr();
    // Also in the frame in which the focus leaves, since a change of name is heard before a move of the focus.
    let held = ctx
        .data(|data| data.get_temp::<(u64, String)>(key))
        .filter(|(seen, _)| seen + 1 >= pass);
    if held
        .as_ref()
        .is_some_and(|(_, held)| !focused && *held != name)
    {
        ctx.request_repaint();
    }
    let name = held.map_or(name, |(_, name)| name);
    if focused {
        ctx.data_mut(|data| data.insert_temp(key, (pass, name.clone())));
    }
    name
}

/// Rings a widget that has the keyboard's focus, and scrolls to it when it gets it.
pub fn show_focus(ui: &Ui, response: &Response, corner: f32) {
    let is_idle_text = rests_at(response) && !response.sense.senses_click();
    if response.has_focus() && rings_are_visible(ui) && !is_idle_text {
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

/// An id from the place in the code that makes a widget, so that no change of its words or their language moves it.
pub fn steady_id(ui: &Ui, place: &'static Location<'static>) -> Id {
    let (id, pass) = (ui.scope_id().with(place), ui.cumulative_pass_nr());
    let nth = ui.data_mut(|data| {
        let (seen, count) = data.get_temp_mut_or_default::<(u64, u32)>(id);
        *count = if std::mem::replace(seen, pass) == pass {
            *count + 1
        } else {
            1
        };
        *count
    });
    id.with(nth)
}
