//! The top of every screen: the name, the tabs, the wins, and any news.

use egui::accesskit::Role;
use egui::{
    Align2, CursorIcon, Id, Rect, Response, Sense, Stroke, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::help::Help;
use crate::i18n::problems;
use crate::play::{SlotCommand, Start, Tally, View};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::{Banner, Forms, Tab};
use crate::ui::kit::button::{Icon, button, sign};
use crate::ui::kit::{Pressed, Style, layout, picker, plate, show_focus, text};
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{BRIGHTS, GAP, palette};

/// The height of a tab, and the side of a round button.
const PILL: f32 = 32.0;
const NAME: f32 = 122.0;
const WIDEST_PLAYER: f32 = 150.0;
/// The least and the most room on either side of a tab's label.
const TAB_PADDING: egui::Rangef = egui::Rangef {
    min: 5.0,
    max: 15.0,
};

/// The tabs come first, and the name, the player's name and the wins get what room is left.
pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, forms: &Forms, banner: Option<&Banner>) {
    let height = if layout::is_narrow(ui) { 42.0 } else { 48.0 };
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    let width = (whole.width() - 2.0 * layout::margin(ui)).min(crate::ui::theme::PAGE);
    let mut row = Align2::CENTER_BOTTOM
        .align_size_within_rect(vec2(width, PILL), whole.translate(vec2(0.0, -2.0)));
    let mut shown = Tab::shown(cx.view.profiles);
    // Pupils look at the grid of names, even while the profile is still the teacher's.
    shown.retain(|&tab| !(tab == Tab::Class && forms.who));
    let labels = shown.iter().map(|&tab| (tab, tab.label())).collect();
    shown.retain(|&tab| tab != Tab::Settings);
    let words: f32 = shown
        .iter()
        .map(|tab| Style::Strong.of(tab.label()).width(ui))
        .sum();
    let buttons = (2 + usize::from(cx.view.profiles.all().len() > 1)) as f32 * (PILL + 2.0) + 4.0;
    let spare = |row: Rect| (row.width() - buttons - words) / (2 * shown.len()) as f32;
    if spare(row.with_min_x(row.left() + NAME)) >= TAB_PADDING.max {
        Style::Title
            .of("Wordveil")
            .put(ui, row.with_max_x(row.left() + NAME));
        row.min.x += NAME;
    }
    let padding = spare(row).min(if layout::is_narrow(ui) {
        GAP
    } else {
        TAB_PADDING.max
    });
    row.min.x = if padding >= TAB_PADDING.min {
        tabs(ui, cx, row, forms.tab, &shown, padding)
    } else {
        let mut child =
            ui.new_child(UiBuilder::new().max_rect(row.with_max_x(row.right() - buttons)));
        cx.send(picker::pick(&mut child, &t!("screens"), &forms.tab, labels).map(Action::Show));
        child.min_rect().right()
    };
    right_end(ui, cx, row, forms);
    ui.add_space(-GAP);
    news(ui, cx, banner);
}

pub fn news(ui: &mut Ui, cx: &mut Cx<'_>, banner: Option<&Banner>) {
    if let Some(trouble) = cx.view.trouble {
        strip(ui, &Banner::warning(problems::not_saving(trouble)));
    }
    if let Some(banner) = banner {
        let corner = strip(ui, banner);
        if button("×").name(t!("dismiss")).at(ui, corner).pressed() {
            cx.act(Action::Dismiss);
        }
    }
}

/// What is waiting behind a tab.
fn waiting(tab: Tab, view: &View<'_>) -> Option<String> {
    let due = view.studies.due().len();
    match tab {
        Tab::Daily
            if view.totals.is_some() && !view.calendar().0.contains_key(&view.now.date()) =>
        {
            Some(t!("daily-waits"))
        }
        Tab::Modes if due > 0 => Some(t!("learn-due", n = due)),
        _ => None,
    }
}

/// Gives their right edge.
fn tabs(ui: &Ui, cx: &mut Cx<'_>, mut row: Rect, current: Tab, shown: &[Tab], padding: f32) -> f32 {
    // Within a mode that can be left and taken up again, its tab leads back to all the modes.
    let can_leave = current == Tab::Modes
        && cx
            .view
            .started
            .is_some_and(|start| !matches!(start, Start::Match(..)));
    for &tab in shown {
        let width = Style::Strong.of(tab.label()).width(ui) + 2.0 * padding;
        let rect = row.with_max_x(row.left() + width);
        row.min.x = rect.right();
        let mut response = ui.interact(rect, ui.scope_id().with(tab as u8), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tab.label()));
        paint_tab(ui, &response, tab, current);
        if tab == current {
            ui.accesskit_node_builder(response.id, |node| {
                node.set_description(t!("current-screen"))
            });
        } else if let Some(news) = waiting(tab, cx.view) {
            let dot = rect.right_top() + vec2(-padding * 0.55, 6.0);
            ui.painter().circle_filled(dot, 4.0, BRIGHTS[0]);
            ui.accesskit_node_builder(response.id, |node| node.set_description(news.clone()));
            response = response.on_hover_text(news);
        }
        show_focus(ui, &response, PILL / 2.0);
        if response.on_hover_cursor(CursorIcon::PointingHand).toggled() {
            cx.act(match tab {
                Tab::Modes if can_leave => SlotCommand::Leave.into(),
                _ => Action::Show(tab),
            });
        }
    }
    row.left()
}

fn paint_tab(ui: &Ui, response: &Response, tab: Tab, current: Tab) {
    let colours = palette(ui);
    let (style, fill) = if tab == current {
        (Style::Strong, colours.surface)
    } else {
        (Style::Body, colours.surface.gamma_multiply(0.5))
    };
    if tab == current || response.hovered() {
        plate(ui, response.rect, PILL / 2.0, fill, colours.outline);
    }
    style.of(tab.label()).centred().paint(ui, response.rect);
}

/// The wins, the player, help and the settings.
fn right_end(ui: &mut Ui, cx: &mut Cx<'_>, mut row: Rect, forms: &Forms) {
    let mut take = |width: f32| {
        let place = row.with_min_x(row.right() - width.min(row.width()).max(PILL));
        row.max.x = place.left() - 2.0;
        place
    };
    let gear = take(PILL);
    let help = take(PILL);
    let profiles = cx.view.profiles;
    if profiles.all().len() > 1 {
        let name = &profiles.current().name;
        let face = Icon::Emoji(profiles.class.face(profiles.current().id));
        let place = take(button(name).icon(face).width(ui).min(WIDEST_PLAYER));
        let player = button(if place.width() > 2.5 * PILL { name } else { "" })
            .icon(face)
            .id(Id::unique("player"));
        let player = player
            .name(t!("switch-player", name = name))
            .tip(t!("names"));
        if player.at(ui, place).toggled() {
            cx.act(Action::Who(!forms.who));
        }
    }
    tally(ui, cx.view, forms, row.shrink2(vec2(GAP, 0.0)));
    let tip = format!("{} ({})", t!("help"), Shortcut::Help.written());
    let question = button("?").bare().name(t!("help")).tip(tip);
    if question.at(ui, help).pressed() {
        cx.act(Action::open(Help));
    }
    let mut settings = sign(Icon::Gear, t!("tab-settings"));
    if forms.tab != Tab::Settings {
        settings = settings.bare();
    }
    if settings.at(ui, gear).pressed() {
        cx.act(Action::Show(Tab::Settings));
    }
}

/// Nothing before the first round. Where the streak has no room, the wins stand alone.
fn tally(ui: &mut Ui, view: &View<'_>, forms: &Forms, rect: Rect) {
    let figures = match forms.tab {
        _ if forms.who => None,
        Tab::Modes => view
            .started
            .map_or(Some(Tally::Solo), |start| start.mode().tally()),
        _ => Some(Tally::Solo),
    };
    let score = match figures.zip(view.totals) {
        Some((Tally::Evil, it)) if it.evil.played > 0 => {
            t!("tally-evil", won = it.evil.won, played = it.evil.played)
        }
        Some((Tally::Solo, it)) if it.solo.played > 0 => t!(
            "tally",
            won = it.solo.won,
            played = it.solo.played,
            streak = it.streak
        ),
        _ => return,
    };
    let shorter = [score.as_str()]
        .into_iter()
        .chain(score.split(" · ").next());
    let shown = shorter
        .map(|text| Style::Muted.of(text).right())
        .find(|text| text.width(ui) <= rect.width());
    let taken = shown.map_or(Rect::from_min_size(rect.min, vec2(1.0, 1.0)), |text| {
        text.paint(ui, rect)
    });
    text::describe(ui, taken, &score);
}

/// Gives the room that it leaves for a button.
fn strip(ui: &mut Ui, banner: &Banner) -> Rect {
    let colours = palette(ui);
    let margin = layout::margin(ui);
    let width = ui.available_width() - 2.0 * margin - PILL - GAP;
    let height = Style::Strong.of(&banner.text).height(ui, width);
    let (_, rect) = ui.allocate_space(vec2(
        ui.available_width(),
        height.min(ui.content_rect().height() / 4.0) + 14.0,
    ));
    ui.add_space(-GAP);
    let fill = if banner.warning {
        colours.warning
    } else {
        colours.accent
    };
    plate(ui, rect, 0.0, fill, Stroke::NONE);
    let inside = rect.shrink2(vec2(margin, 4.0));
    let words = inside.with_max_x(inside.left() + width);
    text::announce(
        &Style::Strong
            .of(&banner.text)
            .ink(colours.on_accent)
            .put(ui, words),
    );
    Align2::RIGHT_CENTER.align_size_within_rect(vec2(PILL, 24.0), inside)
}
