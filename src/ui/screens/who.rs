//! "Who is playing?": everyone's name and picture, one click from playing.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Id, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::store::Profile;
use crate::ui::action::{Action, Cx};
use crate::ui::speech;
use crate::ui::theme::{self, BODY, CORNER, FIGURE, GAP, LEAD, TITLE, palette};
use crate::ui::widgets::roving::Roving;
use crate::ui::widgets::{
    Pressed, focus_on_arrival, layout, picture, plate, show_focus, text, touched,
};

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, height: f32) {
    let colours = palette(ui);
    let profiles = cx.view.profiles;
    let narrow = layout::is_narrow(ui);
    let (_, head) = ui.allocate_space(vec2(ui.available_width(), if narrow { 32.0 } else { 48.0 }));
    text::put(
        ui,
        head,
        Align2::CENTER_CENTER,
        &t!("names"),
        theme::bold(if narrow { TITLE } else { FIGURE }),
        colours.text,
    );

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
    let rows = all
        .len()
        .div_ceil((((ui.available_width() + GAP) / (narrowest + GAP)) as usize).max(1));
    let tall = ((height - head.height()) / rows.max(1) as f32 - GAP).clamp(44.0, 132.0);
    let places = layout::grid(ui, all.len(), narrowest, tall);
    let rows: Vec<&[Rect]> = places.chunk_by(|a, b| a.top() == b.top()).collect();
    text::say(ui, speech::join([t!("names"), t!("names-about")]));
    let roving = Roving::new(
        ui,
        Id::unique("who"),
        &rows.iter().map(|row| row.len()).collect::<Vec<_>>(),
    );
    let cells = rows.iter().enumerate().flat_map(|(row, rects)| {
        rects
            .iter()
            .enumerate()
            .map(move |(place, &rect)| ((row, place), rect))
    });
    for ((place, rect), Profile { id, name }) in cells.zip(all) {
        let response = roving
            .interact(ui, rect, place, Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        let is_teacher = profiles.class.teacher == Some(*id);
        let edge = if *id == profiles.current().id {
            (2.5, colours.accent)
        } else {
            (1.0, colours.line)
        };
        plate(
            ui,
            rect,
            CORNER,
            touched(
                ui,
                &response,
                if is_teacher {
                    colours.spent
                } else {
                    colours.surface
                },
            ),
            edge,
        );
        let inside = rect.shrink(6.0);
        let stacked = tall > 76.0;
        let (face, label) = if stacked {
            inside.split_top_bottom_at_y(inside.bottom() - 26.0)
        } else {
            inside.split_left_right_at_x(inside.left() + inside.height().min(44.0) + 8.0)
        };
        picture::framed(ui, face, profiles.class.face(*id));
        let font = theme::bold(if stacked { LEAD } else { BODY + 1.0 });
        text::paint(
            ui,
            label,
            if stacked {
                Align2::CENTER_BOTTOM
            } else {
                Align2::LEFT_CENTER
            },
            name,
            font,
            colours.text,
        );
        show_focus(ui, &response, CORNER);
        if place == (0, 0) && roving.at == place {
            focus_on_arrival(&response);
        }
        cx.send(response.pressed().then_some(Action::PlayAs(*id)));
    }
}
