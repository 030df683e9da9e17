//! The menu of other ways to play, and the standings that a match ends on.

use egui::{Align2, Rect, Ui, vec2};

use crate::i18n;
use crate::play::{self, Begin, RoundCommand, RoundView, Secret, SlotCommand};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::MatchSetup;
use crate::ui::speech;
use crate::ui::theme::{self, BALLOONS, BODY, CONTROL, FIGURE, GAP, TITLE, palette};
use crate::ui::widgets::Pressed;
use crate::ui::widgets::button::{self, button};
use crate::ui::widgets::layout::{self, take_top};
use crate::ui::widgets::{make_home, text};

pub fn menu(ui: &mut Ui, cx: &mut Cx<'_>) {
    let colours = palette(ui);
    let ways: Vec<_> = play::offers().collect();
    let height = 188.0;
    for (index, (rect, (name, offer))) in layout::grid(ui, ways.len(), 320.0, height)
        .into_iter()
        .zip(ways)
        .enumerate()
    {
        let mut room = layout::card_at(ui, rect).shrink(6.0);
        let name = i18n::caption(name);
        let about = i18n::caption(offer.about);
        let mut head = take_top(&mut room, 42.0, GAP);
        for (place, letter) in offer
            .emblem
            .chars()
            .enumerate()
            .filter(|_| rect.width() > 300.0)
        {
            let tile = Align2::RIGHT_CENTER.align_size_within_rect(
                vec2(30.0, 36.0),
                head.translate(vec2(34.0 * (place as f32 - 2.0), 0.0)),
            );
            ui.painter().rect_filled(
                tile,
                7.0,
                BALLOONS[(index * 2 + place) % BALLOONS.len()].gamma_multiply(0.35),
            );
            ui.painter().text(
                tile.center(),
                Align2::CENTER_CENTER,
                letter,
                theme::bold(TITLE - 3.0),
                colours.text,
            );
        }
        head.max.x -= if rect.width() > 300.0 { 108.0 } else { 0.0 };
        text::put(
            ui,
            head,
            Align2::LEFT_CENTER,
            &name,
            theme::bold(TITLE),
            colours.text,
        );
        let (words, foot) = room.split_top_bottom_at_y(room.bottom() - CONTROL);
        text::put(
            ui,
            words.with_max_y(words.bottom() - 4.0),
            Align2::LEFT_TOP,
            &about,
            theme::regular(BODY),
            colours.muted,
        );
        let start = button(t!("play")).primary().name(name);
        let place = foot.with_max_x(foot.left() + start.width(ui));
        let start = start.at(ui, place);
        ui.accesskit_node_builder(start.id, |node| node.set_description(about));
        let due = cx.view.studies.due().len();
        if offer.has_due && due > 0 {
            let review = button(t!("learn-due", n = due));
            let rest = foot.with_min_x(place.right() + GAP);
            let place = rest.with_max_x(rest.right().min(rest.left() + review.width(ui)));
            cx.send(review.at(ui, place).pressed().then(play::learn::due));
        }
        let library = cx.view.library;
        let newest = library.newest.as_ref().and_then(|id| library.list(id));
        cx.send(start.pressed().then(|| match (&offer.begin, newest) {
            (Begin::AtOnce(start), _) => start().into(),
            (Begin::Form(form), Some(list)) if form.teams => {
                Action::SetUp(Box::new(MatchSetup::for_list(&list.id, cx.view)))
            }
            (Begin::Form(form), _) => Action::SetUp(Box::new(MatchSetup::new(form, cx.view))),
        }));
    }
}

pub fn standings(ui: &mut Ui, cx: &mut Cx<'_>, view: &RoundView) {
    let (colours, Some(standings)) = (palette(ui), &view.standings) else {
        return;
    };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 60.0));
    let headline = text::put(
        ui,
        rect.shrink2(vec2(GAP, 0.0)),
        Align2::CENTER_CENTER,
        &speech::winners(standings),
        theme::bold(FIGURE + 6.0),
        colours.accent,
    );
    // Not on Play again: one Enter too many would sweep the standings away.
    make_home(&text::stop(ui, &headline));
    let ranked = standings.ranked();
    let best = ranked.first().map_or(0, |&(.., score)| score);
    let row = if ranked.len() > 4 { 38.0 } else { 52.0 };
    let (_, rect) = ui.allocate_space(vec2(
        ui.available_width(),
        row * ranked.len() as f32 + 2.0 * GAP,
    ));
    let mut room = layout::card_at(ui, rect);
    for (seat, (place, name, score)) in ranked.into_iter().enumerate() {
        let line = take_top(&mut room, row, 0.0);
        let [rank, who, bar, points] = layout::cells(line, [0.6, 3.2, 3.6, 1.0]);
        text::paint(
            ui,
            rank,
            Align2::LEFT_CENTER,
            &place.to_string(),
            theme::bold(TITLE),
            colours.muted,
        );
        text::paint(
            ui,
            who,
            Align2::LEFT_CENTER,
            name,
            theme::bold(TITLE),
            colours.text,
        );
        let size = vec2(
            (bar.width() * score as f32 / best.max(1) as f32).max(3.0),
            row * 0.42,
        );
        let filled: Rect = Align2::LEFT_CENTER.align_size_within_rect(size, bar);
        ui.painter().rect_filled(
            filled,
            6.0,
            if place == 1 {
                colours.accent
            } else {
                colours.edge
            },
        );
        text::paint(
            ui,
            points,
            Align2::RIGHT_CENTER,
            &score.to_string(),
            theme::bold(TITLE),
            colours.text,
        );
        text::describe_stop(ui, line.shrink(3.0), seat, || {
            format!("{place}. {}", t!("seat-score", name = name, n = score))
        });
    }
    layout::card(ui, |ui| text::heading(ui, speech::missed_words(standings)));
    let form = standings.form;
    let plan = standings.plan.clone();
    let secret = Secret::default();
    let again = if form.teams {
        (form.start)(plan, secret).into()
    } else {
        Action::SetUp(Box::new(MatchSetup { form, plan, secret }))
    };
    let copy = speech::to_copy(view).map(|text| (button(t!("share")), Action::Copy(text)));
    let back = (
        button(t!("back-to-game")),
        RoundCommand::EndMatch(false).into(),
    );
    let buttons = [
        Some(back),
        Some((button(t!("done")), SlotCommand::Leave.into())),
        copy,
        Some((button(t!("play-again")).primary(), again)),
    ];
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 40.0));
    cx.send(button::row(
        ui,
        rect,
        buttons.into_iter().flatten().collect(),
    ));
}
