//! "Who is playing?": everyone's name and picture, one click from playing.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Id, Rect, Response, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::secret::SignIn;
use crate::i18n::{class, dotted};
use crate::play::{Access, Profiles, View};
use crate::store::Profile;
use crate::ui::access::narration;
use crate::ui::action::{Action, Cx};
use crate::ui::kit::Style;
use crate::ui::kit::button::{self, Icon, button};
use crate::ui::kit::roving::Roving;
use crate::ui::kit::{Pressed, emoji, focus_on_arrival, layout, plate, show_focus, text, touched};
use crate::ui::screens::settings::profiles::name_field;
use crate::ui::theme::{CORNER, GAP, palette};

/// A card lower than this has its picture beside its name.
const STACKED: f32 = 76.0;
const LOWEST: f32 = 44.0;
const TALLEST: f32 = 132.0;
const TICK: f32 = 20.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, height: f32, name: &mut String) {
    let (profiles, top) = (cx.view.profiles, ui.cursor().top());
    let narrow = layout::is_narrow(ui);
    let style = if narrow { Style::Title } else { Style::Figure };
    style.of(t!("names")).centred().show(ui);
    let offered = cx.view.post.offered.as_ref();
    let work = offered.map(|it| {
        dotted([
            it.pack.name.clone(),
            class::how(it.work.how),
            t!("word-count", n = it.pack.entries.len()),
        ])
    });
    if let Some(work) = &work {
        Style::Lead.of(work).centred().show(ui);
    }
    // Results go back under a name, so at home it is asked for.
    let asks_name = offered.is_some()
        && profiles.class.teacher.is_none()
        && profiles.teaching() != Access::Never;
    if asks_name {
        newcomer(ui, cx, name);
    }
    let how = if asks_name {
        t!("type-your-name")
    } else {
        t!("names-about")
    };
    text::say(
        ui,
        narration::join([t!("names")].into_iter().chain(work).chain([how])),
    );

    let teacher = profiles.class.teacher.and_then(|id| profiles.with_id(id));
    let mut all: Vec<&Profile> = profiles.pupils().chain(teacher).collect();
    all.retain(|profile| !asks_name || !profiles.is_unnamed(&profile.name));
    let narrowest = if all.len() > 12 || narrow {
        140.0
    } else {
        200.0
    };
    let columns = layout::columns(ui, all.len(), narrowest);
    let tall = (height + top - ui.cursor().top()) / all.len().div_ceil(columns).max(1) as f32 - GAP;
    let places = layout::grid(ui, all.len(), narrowest, tall.clamp(LOWEST, TALLEST));
    let rows: Vec<usize> = places.chunks(columns).map(<[Rect]>::len).collect();
    let roving = Roving::new(ui, Id::unique("who"), &rows);
    for (nth, (rect, profile)) in places.into_iter().zip(all).enumerate() {
        let place = (nth / columns, nth % columns);
        let response = roving
            .interact(ui, rect, place, Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        card(ui, &response, profile, cx.view);
        if place == (0, 0) && roving.at == place && !asks_name {
            focus_on_arrival(&response);
        }
        if response.pressed() {
            cx.act(play_as(profile, profiles));
        }
    }
}

fn play_as(profile: &Profile, profiles: &Profiles) -> Action {
    if profiles.must_sign_in(profile.id) {
        Action::open(SignIn(profile.clone()))
    } else {
        Action::PlayAs(profile.id)
    }
}

fn newcomer(ui: &mut Ui, cx: &mut Cx<'_>, name: &mut String) {
    let column = Align2::CENTER_TOP.align_size_within_rect(
        vec2(ui.available_width().min(420.0), 0.0),
        ui.available_rect_before_wrap(),
    );
    let fill = |ui: &mut Ui| {
        text::body(ui, t!("type-your-name"));
        let entered = name_field(ui, name);
        cx.show_problem(ui);
        let start = button(t!("start"))
            .primary()
            .enabled(!name.trim().is_empty());
        let buttons = vec![(start, true), (button(t!("cancel")), false)];
        match button::wrapped(ui, buttons).or(entered.then_some(true)) {
            Some(true) if let Some(it) = cx.view.profiles.named(name) => {
                cx.act(Action::PlayAs(it.id))
            }
            Some(true) => cx.act(Action::PlayAsNew(name.clone())),
            Some(false) => cx.act(Action::Who(false)),
            None => {}
        }
    };
    ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
        layout::card(ui, fill)
    });
}

fn card(ui: &Ui, response: &Response, Profile { id, name }: &Profile, view: &View<'_>) {
    let profiles = view.profiles;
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
    let had_turn = profiles.class.had_turn(*id, view.now.date());
    let beside_tick = if had_turn && response.rect.height() <= STACKED {
        TICK
    } else {
        0.0
    };
    words.paint(ui, label.with_max_x(label.right() - beside_tick));
    if had_turn {
        let place = Align2::RIGHT_TOP.align_size_within_rect(vec2(TICK, TICK), inside);
        ui.painter()
            .circle_filled(place.center(), TICK / 2.0, colours.accent);
        Icon::Tick.paint(ui, place.shrink(4.0), colours.on_accent);
        ui.accesskit_node_builder(response.id, |node| node.set_description(t!("had-turn")));
    }
    show_focus(ui, response, CORNER);
}
