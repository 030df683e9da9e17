//! Pupils side by side, to press or to tick. They are one stop of the Tab key.

use egui::accesskit::Role;
use egui::{Align2, Color32, CursorIcon, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use crate::play::View;
use crate::store::Profile;
use crate::ui::kit::button::Icon;
use crate::ui::kit::roving::Roving;
use crate::ui::kit::{Pressed, Style, emoji, layout, plate, show_focus, touched};
use crate::ui::theme::{CORNER, GAP, palette};

const TALL: f32 = 46.0;
const NARROWEST: f32 = 150.0;
const BOX: f32 = 18.0;

/// What a card says of its pupil, and for one to tick, whether they are.
#[derive(Default)]
pub struct Card {
    pub note: String,
    pub is_done: bool,
    pub ticked: Option<bool>,
}

/// Places of one width, however few there are, each with what the pointer and the keys have done there.
pub fn places(ui: &mut Ui, count: usize, narrowest: f32, tall: f32) -> Vec<Response> {
    let columns = (((ui.available_width() + GAP) / (narrowest + GAP)) as usize).max(1);
    let rects = layout::grid(ui, count.next_multiple_of(columns), narrowest, tall);
    let rows: Vec<usize> = rects[..count].chunks(columns).map(<[Rect]>::len).collect();
    let roving = Roving::new(ui, ui.scope_id().with("roll"), &rows);
    let interact = |(nth, rect)| {
        let response = roving.interact(ui, rect, (nth / columns, nth % columns), Sense::click());
        response.on_hover_cursor(CursorIcon::PointingHand)
    };
    rects
        .into_iter()
        .take(count)
        .enumerate()
        .map(interact)
        .collect()
}

/// Has the focus start from the first of the [`places`] again.
pub fn rewind(ui: &Ui) {
    Roving::new(ui, ui.scope_id().with("roll"), &[]).rewind(ui);
}

/// Gives the id of the one that was pressed.
pub fn show(
    ui: &mut Ui,
    view: &View<'_>,
    pupils: &[&Profile],
    card: impl Fn(i64) -> Card,
) -> Option<i64> {
    let mut pressed = None;
    for (response, pupil) in places(ui, pupils.len(), NARROWEST, TALL).iter().zip(pupils) {
        let card = card(pupil.id);
        paint(
            ui,
            response,
            &pupil.name,
            view.profiles.class.face(pupil.id),
            &card,
        );
        if response.pressed() && (card.ticked.is_none() || response.toggled()) {
            pressed = Some(pupil.id);
        }
    }
    pressed
}

/// The same for choosing among all the pupils.
pub fn ticks(
    ui: &mut Ui,
    view: &View<'_>,
    ticked: &mut Vec<i64>,
    note: impl Fn(i64) -> String,
) -> bool {
    let pupils: Vec<&Profile> = view.profiles.pupils().collect();
    let card = |id| Card {
        note: note(id),
        ticked: Some(ticked.contains(&id)),
        ..Card::default()
    };
    let Some(id) = show(ui, view, &pupils, card) else {
        return false;
    };
    toggle(ticked, id);
    ui.request_repaint();
    true
}

pub fn toggle<T: PartialEq>(all: &mut Vec<T>, one: T) {
    match all.iter().position(|other| *other == one) {
        Some(at) => drop(all.remove(at)),
        None => all.push(one),
    }
}

fn paint(ui: &Ui, response: &Response, name: &str, face: &'static str, card: &Card) {
    let (colours, is_ticked) = (palette(ui), card.ticked == Some(true));
    response.widget_info(|| match card.ticked {
        Some(on) => WidgetInfo::selected(Role::CheckBox, true, on, name),
        None => WidgetInfo::labeled(Role::Button, true, name),
    });
    if !card.note.is_empty() {
        ui.accesskit_node_builder(response.id, |node| node.set_description(card.note.clone()));
    }
    let fill = colours
        .surface
        .lerp_to_gamma(colours.accent, if card.is_done { 0.12 } else { 0.0 });
    plate(
        ui,
        response.rect,
        CORNER,
        touched(ui, response, fill),
        (
            1.0,
            if is_ticked {
                colours.accent
            } else {
                colours.line
            },
        ),
    );
    let mut room = response.rect.shrink2(vec2(8.0, 4.0));
    if card.ticked.is_some() {
        let mark = Align2::LEFT_CENTER.align_size_within_rect(vec2(BOX, BOX), room);
        let (fill, edge) = if is_ticked {
            (colours.accent, colours.accent)
        } else {
            (Color32::TRANSPARENT, colours.edge)
        };
        plate(ui, mark, 4.0, fill, (1.5, edge));
        if is_ticked {
            Icon::Tick.paint(ui, mark.shrink(2.0), colours.on_accent);
        }
        room.min.x = mark.right() + 6.0;
    }
    emoji::paint(
        ui,
        Align2::LEFT_CENTER.align_size_within_rect(vec2(22.0, 22.0), room),
        face,
    );
    room.min.x += 28.0;
    if !card.note.is_empty() {
        let (top, bottom) = room.split_top_bottom_at_fraction(0.54);
        Style::Small.of(&card.note).paint(ui, bottom);
        room = top;
    }
    Style::Strong.of(name).paint(ui, room);
    show_focus(ui, response, CORNER);
}
