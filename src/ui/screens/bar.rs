//! The top of every screen: the name, the tabs, the wins, and any news.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Rect, Sense, Stroke, Ui, UiBuilder, WidgetInfo, vec2};

use crate::i18n::problems;
use crate::play::{SlotCommand, Start, Tally};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::{Banner, Forms, Tab};
use crate::ui::kit::Pressed;
use crate::ui::kit::Style;
use crate::ui::kit::button::{Icon, button};
use crate::ui::kit::{layout, picker, plate, show_focus, text};
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{self, BODY, CORNER, GAP, SMALL, TITLE, palette};

const HELP: f32 = 30.0;
const NAME: f32 = 118.0;
const TALLY: f32 = 170.0;

pub fn top_bar(ui: &mut Ui, cx: &mut Cx<'_>, forms: &Forms, banner: Option<&Banner>) {
    let current = forms.tab;
    let colours = palette(ui);
    let margin = layout::margin(ui);
    let shown = Tab::shown(cx.view.profiles.role());
    let labels: Vec<_> = shown.into_iter().map(|tab| (tab, tab.label())).collect();
    let width = |(_, label): &(Tab, String)| Style::Strong.of(label).width(ui);
    let widths: Vec<f32> = labels.iter().map(width).collect();
    let count = labels.len() as f32;
    let room = ui.available_width() - 2.0 * margin;
    let words = widths.iter().sum::<f32>();
    let one_row = words + count * 18.0 + NAME + TALLY + HELP <= room;
    // In a low window the keyboard needs the room of a second row.
    let tabs_fit = one_row
        || (words * SMALL / BODY + count * 4.0 <= room && ui.content_rect().height() >= 400.0);
    let (_, whole) = ui.allocate_space(vec2(
        ui.available_width(),
        if one_row {
            54.0
        } else if tabs_fit {
            70.0
        } else {
            44.0
        },
    ));
    ui.painter()
        .hline(whole.x_range(), whole.bottom(), (1.0, colours.line));
    let mut inside = whole.shrink2(vec2(margin, 0.0));
    let row = if one_row || !tabs_fit {
        inside
    } else {
        layout::take_top(&mut inside, 38.0, 0.0)
    };

    let left = if tabs_fit {
        Style::Strong
            .of("Wordveil")
            .sized(if one_row { TITLE } else { TITLE - 3.0 })
            .put(ui, row);
        let strip = if one_row {
            inside
                .with_min_x(row.left() + NAME)
                .with_max_x(row.right() - TALLY - HELP)
        } else {
            inside
        };
        let strip = if one_row {
            strip.with_max_x(strip.right().min(strip.left() + words + count * 26.0))
        } else {
            strip
        };
        // Within a mode that can be left and taken up again, its tab leads back to all the modes.
        let leaves = current == Tab::Modes
            && cx
                .view
                .started
                .is_some_and(|start| !matches!(start, Start::Match(..)));
        cx.send(
            tabs(ui, strip, current, &labels, &widths).map(|tab| match tab {
                Tab::Modes if leaves => SlotCommand::Leave.into(),
                tab => Action::Show(tab),
            }),
        );
        if one_row {
            strip.right()
        } else {
            row.left() + NAME
        }
    } else {
        let mut child = ui.new_child(UiBuilder::new().max_rect(row.shrink2(vec2(0.0, 4.0))));
        cx.send(picker::pick(&mut child, &t!("screens"), &current, labels).map(Action::Show));
        child.min_rect().right()
    };
    let help = Align2::RIGHT_CENTER.align_size_within_rect(vec2(HELP, HELP), row);
    let figures = if current == Tab::Modes {
        cx.view.started.and_then(|start| start.mode().tally())
    } else {
        Some(Tally::Solo)
    };
    let mut rest = Rect::from_x_y_ranges(left + 4.0..=help.left() - GAP, row.shrink(3.0).y_range());
    let profiles = cx.view.profiles;
    if profiles.all().len() > 1 {
        let id = profiles.current().id;
        let name = &profiles.current().name;
        let player = button(name)
            .icon(Icon::Picture(profiles.class.face(id)))
            .id(egui::Id::unique("player"))
            .name(t!("switch-player", name = name));
        let place = Align2::RIGHT_CENTER.align_size_within_rect(
            vec2(
                (player.width(ui) - 8.0).min(TALLY).min(rest.width()),
                HELP + 2.0,
            ),
            rest,
        );
        cx.send(
            player
                .tip(t!("names"))
                .at(ui, place)
                .toggled()
                .then_some(Action::Who(!forms.who)),
        );
        rest.max.x = place.left() - GAP;
    }
    tally(
        ui,
        cx,
        figures.filter(|_| !profiles.look().no_verdicts && !forms.who),
        rest,
    );
    let pressed = button("?")
        .name(t!("help"))
        .tip(format!("{} ({})", t!("help"), Shortcut::Help.written()))
        .at(ui, help)
        .pressed();
    cx.send(pressed.then_some(Action::open(super::help::Help)));

    ui.add_space(-GAP);
    if let Some(trouble) = cx.view.trouble {
        strip(ui, &Banner::warning(problems::not_saving(trouble)), false);
    }
    cx.send(
        banner
            .is_some_and(|banner| strip(ui, banner, true))
            .then_some(Action::Dismiss),
    );
}

fn tabs(
    ui: &Ui,
    strip: Rect,
    current: Tab,
    labels: &[(Tab, String)],
    widths: &[f32],
) -> Option<Tab> {
    let colours = palette(ui);
    let words: f32 = widths.iter().sum();
    let count = labels.len() as f32;
    let scale = ((strip.width() - count * 8.0) / words).clamp(SMALL / BODY, 1.0);
    let padding = (strip.width() - words * scale) / count;
    let mut x = strip.left();
    let mut picked = None;
    for (&(tab, ref label), width) in labels.iter().zip(widths) {
        let rect = Rect::from_x_y_ranges(x..=x + width * scale + padding, strip.y_range());
        let target = Align2::CENTER_CENTER
            .align_size_within_rect(vec2(rect.width(), rect.height().min(36.0) - 6.0), rect);
        let response = ui
            .interact(target, ui.scope_id().with(tab as u8), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        let on = tab == current;
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
        if on {
            ui.accesskit_node_builder(response.id, |node| {
                node.set_description(t!("current-screen"))
            });
            let underline =
                Align2::CENTER_BOTTOM.align_size_within_rect(vec2(width * scale + 6.0, 3.5), rect);
            ui.painter().rect_filled(underline, 2.0, colours.accent);
        }
        let font = if on { theme::bold } else { theme::regular }((BODY * scale).floor());
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            label,
            font,
            if on || response.hovered() {
                colours.text
            } else {
                colours.muted
            },
        );
        show_focus(ui, &response, CORNER);
        picked = picked.or(response.toggled().then_some(tab));
        x = rect.right();
    }
    picked
}

fn tally(ui: &mut Ui, cx: &Cx<'_>, figures: Option<Tally>, rect: Rect) {
    let Some((figures, totals)) = figures.zip(cx.view.totals) else {
        return;
    };
    let score = match figures {
        Tally::Evil => t!(
            "tally-evil",
            won = totals.evil.won,
            played = totals.evil.played
        ),
        Tally::Solo => t!(
            "tally",
            won = totals.solo.won,
            played = totals.solo.played,
            streak = totals.streak
        ),
    };
    // Beside a player's name there may be room for the wins alone, or for nothing.
    let fits = |text: &&str| {
        cx.view.profiles.all().len() == 1 || Style::Small.of(*text).width(ui) <= rect.width()
    };
    if let Some(shown) = [score.as_str()]
        .into_iter()
        .chain(score.split(" · ").next())
        .find(fits)
    {
        let taken = Style::Muted.of(shown).right().paint(ui, rect);
        text::describe(ui, taken, &score);
    }
}

/// Gives true if it was dismissed.
fn strip(ui: &mut Ui, banner: &Banner, can_dismiss: bool) -> bool {
    let colours = palette(ui);
    let margin = layout::margin(ui);
    let width = ui.available_width() - 2.0 * margin - HELP - GAP;
    let height = Style::Strong.of(&banner.text).height(ui, width);
    let (_, rect) = ui.allocate_space(vec2(
        ui.available_width(),
        height.min(ui.content_rect().height() / 4.0) + 14.0,
    ));
    ui.add_space(-GAP);
    plate(
        ui,
        rect,
        0.0,
        if banner.warning {
            colours.warning
        } else {
            colours.accent
        },
        Stroke::NONE,
    );
    let inside = rect.shrink2(vec2(margin, 4.0));
    let words = inside.with_max_x(inside.left() + width);
    text::announce(
        &Style::Strong
            .of(&banner.text)
            .ink(colours.on_accent)
            .put(ui, words),
    );
    let corner = Align2::RIGHT_CENTER.align_size_within_rect(vec2(HELP, 24.0), inside);
    can_dismiss && button("×").name(t!("dismiss")).at(ui, corner).pressed()
}
