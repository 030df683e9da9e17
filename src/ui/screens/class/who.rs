//! "Who is playing?": everyone's name and picture, one click from playing.

use egui::accesskit::Role;
use egui::{CursorIcon, Id, Rect, Response, Sense, Ui, WidgetInfo};

use crate::play::Profiles;
use crate::store::Profile;
use crate::ui::access::narration;
use crate::ui::action::{Action, Cx};
use crate::ui::kit::Style;
use crate::ui::kit::roving::Roving;
use crate::ui::kit::{Pressed, emoji, focus_on_arrival, layout, plate, show_focus, text, touched};
use crate::ui::theme::{CORNER, GAP, palette};

/// A card lower than this has its picture beside its name.
const STACKED: f32 = 76.0;
const LOWEST: f32 = 44.0;
const TALLEST: f32 = 132.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, height: f32) {
    let profiles = cx.view.profiles;
    let narrow = layout::is_narrow(ui);
    let style = if narrow { Style::Title } else { Style::Figure };
    let head = style.of(t!("names")).centred().show(ui).rect;
    text::say(ui, narration::join([t!("names"), t!("names-about")]));

    let teacher = profiles
        .all()
        .iter()
        .filter(|profile| profiles.class.teacher == Some(profile.id));
    let all: Vec<&Profile> = profiles.pupils().chain(teacher).collect();
    let narrowest = if all.len() > 12 || narrow {
        140.0
    } else {
        200.0
    };
    let columns = layout::columns(ui, all.len(), narrowest);
    let tall = (height - head.height()) / all.len().div_ceil(columns) as f32 - GAP;
    let places = layout::grid(ui, all.len(), narrowest, tall.clamp(LOWEST, TALLEST));
    let rows: Vec<usize> = places.chunks(columns).map(<[Rect]>::len).collect();
    let roving = Roving::new(ui, Id::unique("who"), &rows);
    for (nth, (rect, profile)) in places.into_iter().zip(all).enumerate() {
        let place = (nth / columns, nth % columns);
        let response = roving
            .interact(ui, rect, place, Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        card(ui, &response, profile, profiles);
        if place == (0, 0) && roving.at == place {
            focus_on_arrival(&response);
        }
        cx.send(response.pressed().then_some(Action::PlayAs(profile.id)));
    }
}

fn card(ui: &Ui, response: &Response, Profile { id, name }: &Profile, profiles: &Profiles) {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    let colours = palette(ui);
    let edge = if *id == profiles.current().id {
        (2.5, colours.accent)
    } else {
        (1.0, colours.line)
    };
    let fill = if profiles.class.teacher == Some(*id) {
        colours.spent
    } else {
        colours.surface
    };
    plate(ui, response.rect, CORNER, touched(ui, response, fill), edge);
    let inside = response.rect.shrink(6.0);
    let ((face, label), words) = if response.rect.height() > STACKED {
        (
            inside.split_top_bottom_at_y(inside.bottom() - 26.0),
            Style::Heading.of(name).centred(),
        )
    } else {
        let beside = inside.left() + inside.height().min(LOWEST) + 8.0;
        (inside.split_left_right_at_x(beside), Style::Strong.of(name))
    };
    emoji::framed(ui, face, profiles.class.face(*id));
    words.paint(ui, label);
    show_focus(ui, response, CORNER);
}
