//! The summary that a Voyage ends on.

use egui::{Align2, Ui, vec2};

use crate::i18n::flights;
use crate::play::{RoundView, SlotCommand};
use crate::ui::action::{Action, Cx};
use crate::ui::speech;
use crate::ui::theme::{self, BODY, FIGURE, GAP, LEAD, SMALL, palette};
use crate::ui::widgets::button::{self, button};
use crate::ui::widgets::landscape::landscape;
use crate::ui::widgets::layout::{self, take_top};
use crate::ui::widgets::{make_home, route, text};

const BUTTONS: f32 = 40.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, view: &RoundView, height: f32) {
    let (colours, Some(flight)) = (palette(ui), &view.flight) else {
        return;
    };
    let (_, mut page) = ui.allocate_space(vec2(ui.available_width(), height.max(450.0)));
    let scene = take_top(&mut page, (height * 0.37).clamp(150.0, 230.0), GAP);
    landscape(
        &ui.painter_at(scene),
        scene,
        Some(flight.landscape.0),
        !layout::is_narrow(ui),
        &colours,
    );
    let mut room = scene.shrink2(vec2(2.0 * GAP, GAP));
    let unit = scene.height() / 230.0;
    let headline = take_top(&mut room, 56.0 * unit, 0.0);
    let headline = text::put(
        ui,
        headline,
        Align2::CENTER_CENTER,
        &flights::headline(flight),
        theme::bold(FIGURE + 6.0),
        colours.accent,
    );
    // Not on Fly again: one Enter too many would sweep the summary away.
    make_home(&text::stop(ui, &headline));
    let score = [t!("flight-score", n = flight.score)]
        .into_iter()
        .chain(flights::record(flight))
        .collect::<Vec<_>>()
        .join(" · ");
    text::put(
        ui,
        take_top(&mut room, 40.0 * unit, 4.0),
        Align2::CENTER_CENTER,
        &score,
        theme::bold(LEAD + 4.0),
        colours.text,
    );
    route::route(
        ui,
        take_top(&mut room, 44.0 * unit, 0.0).shrink2(vec2(scene.width() * 0.12, 0.0)),
        flight,
    );

    let (words, buttons) = page.split_top_bottom_at_y(page.bottom() - BUTTONS);
    let mut room = layout::card_at(ui, words.with_max_y(words.bottom() - GAP));
    let row = (room.height() / (flight.legs.len() + 1) as f32).min(32.0);
    for (number, leg) in (1..).zip(&flight.legs) {
        let line = take_top(&mut room, row, 0.0);
        let [place, word, how, points] = layout::cells(line, [0.5, 3.4, 5.0, 1.6]);
        let (ink, earned) = if leg.solved {
            (colours.text, format!("+{}", leg.points))
        } else {
            (colours.warning, t!("outcome-lost"))
        };
        text::paint(
            ui,
            place,
            Align2::LEFT_CENTER,
            &number.to_string(),
            theme::regular(SMALL),
            colours.muted,
        );
        text::paint(
            ui,
            word,
            Align2::LEFT_CENTER,
            &leg.word,
            theme::bold(BODY),
            ink,
        );
        text::paint(
            ui,
            how,
            Align2::LEFT_CENTER,
            &flights::how(leg),
            theme::regular(BODY - 1.0),
            colours.muted,
        );
        text::paint(
            ui,
            points,
            Align2::RIGHT_CENTER,
            &earned,
            theme::bold(BODY),
            ink,
        );
        text::describe_stop(ui, line.shrink(2.0), number, || flights::leg(number, leg));
    }
    if let Some(spare) = flights::spare(flight) {
        text::put(
            ui,
            room.with_max_x(room.right() - 6.0),
            Align2::RIGHT_TOP,
            &spare,
            theme::regular(BODY - 1.0),
            colours.accent,
        );
    }
    // Share is under the pointer that has just pressed the main button, since the other two end the summary.
    let share = speech::to_copy(view).map(|text| (button(t!("share")), Action::Copy(text)));
    let done = (button(t!("done")), SlotCommand::Leave.into());
    let again = (button(t!("fly-again")).primary(), SlotCommand::Next.into());
    cx.send(button::around(
        ui,
        buttons,
        [vec![done], share.into_iter().collect(), vec![again]],
    ));
}
