//! The other ways to play, a card each.

mod compose;
pub mod secret;
pub mod setup;

use egui::{Align2, CornerRadius, Rect, Ui, vec2};

use super::child::grown_ups::NewChild;
use crate::i18n::flights;
use crate::play::{Lesson, MatchKind, Mode, Start, View};
use crate::ui::action::{Action, Cx};
use crate::ui::art::drawings::*;
use crate::ui::forms::MatchSetup;
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::picture::Picture;
use crate::ui::kit::{Pressed, Style, Text, plate};
use crate::ui::theme::{CARD_CORNER, GAP, PADDING, palette};

/// How much taller than its words a card is at the least, and how tall its picture may be for its width.
const LOWEST_PICTURE: f32 = 96.0;
const TALLEST_PICTURE: f32 = 0.68;
const BADGE: f32 = 26.0;

struct Way {
    picture: Picture,
    name: String,
    about: String,
    /// Its best score, or what is due.
    badge: Option<String>,
    action: Action,
}

fn way(picture: Picture, name: String, about: String, action: impl Into<Action>) -> Way {
    Way {
        picture,
        name,
        about,
        badge: None,
        action: action.into(),
    }
}

fn ways(view: &View<'_>) -> [Way; 6] {
    let new_child = Action::open(NewChild::default());
    [
        voyage(view),
        learn(view),
        way(
            CARD_FIRST_WORDS,
            t!("first-words"),
            t!("first-words-card"),
            new_child,
        ),
        teams(view),
        own_word(view),
        evil(view),
    ]
}

fn voyage(view: &View<'_>) -> Way {
    let mut way = way(
        CARD_VOYAGE,
        t!("mode-voyage"),
        t!("voyage-about"),
        Start::Voyage,
    );
    if let Some(totals) = view.totals {
        let lang = view.profiles.choice(Mode::Voyage).language().code();
        way.badge = flights::bests(totals.flights.bests(lang));
    }
    way
}

fn learn(view: &View<'_>) -> Way {
    let (lesson, badge) = match (view.studies.due().len(), view.studies.overall().known) {
        (0, 0) => (Lesson::Chosen, None),
        (0, known) => (Lesson::Chosen, Some(t!("learn-known", n = known))),
        (due, _) => (Lesson::Due, Some(t!("learn-due", n = due))),
    };
    let start = Start::Learn(lesson);
    Way {
        badge,
        ..way(CARD_LEARN, t!("mode-learn"), t!("learn-about"), start)
    }
}

fn teams(view: &View<'_>) -> Way {
    let library = view.library;
    let setup = match library.newest.as_ref().and_then(|id| library.list(id)) {
        Some(list) => MatchSetup::for_list(&list.id, view),
        None => MatchSetup::new(MatchKind::Teams, view),
    };
    let set_up = Action::SetUp(Box::new(setup));
    way(CARD_TEAMS, t!("mode-teams"), t!("teams-card"), set_up)
}

fn own_word(view: &View<'_>) -> Way {
    let set_up = Action::SetUp(Box::new(MatchSetup::new(MatchKind::Friend, view)));
    let mut way = way(
        CARD_OWN_WORD,
        t!("mode-own-word"),
        t!("own-word-card"),
        set_up,
    );
    if let Some(totals) = view.totals.filter(|it| it.stumped > 0) {
        way.badge = Some(t!("stumped-times", n = totals.stumped));
    }
    way
}

fn evil(view: &View<'_>) -> Way {
    let mut way = way(CARD_EVIL, t!("mode-evil"), t!("evil-card"), Start::Evil);
    if let Some(it) = view.totals.filter(|it| it.evil.played > 0) {
        way.badge = Some(t!("wins-of", won = it.evil.won, played = it.evil.played));
    }
    way
}

pub fn menu(ui: &mut Ui, cx: &mut Cx<'_>, height: f32) {
    let ways = ways(cx.view);
    let narrowest = (ui.available_width() / 3.6).max(205.0);
    let columns = layout::columns(ui, ways.len(), narrowest);
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    let style = if layout::is_narrow(ui) {
        Style::Heading
    } else {
        Style::Title
    };
    let name = ways
        .iter()
        .map(|way| style.of(&way.name).height(ui, width - 2.0 * PADDING))
        .fold(0.0, f32::max);
    let about = ways
        .iter()
        .map(|way| about(way).height(ui, width - 2.0 * PADDING))
        .fold(0.0, f32::max);
    let words = name + about + 2.5 * GAP;
    let fitting = (height + GAP) / ways.len().div_ceil(columns) as f32 - GAP - 2.0;
    let picture = (fitting - words)
        .min(width * TALLEST_PICTURE)
        .max(LOWEST_PICTURE);
    for (nth, (rect, way)) in layout::grid(ui, ways.len(), narrowest, picture + words)
        .into_iter()
        .zip(ways)
        .enumerate()
    {
        let mut room = rect.with_max_y(rect.bottom() - 3.0);
        let response = layout::card_button(ui, room, nth, way.name.clone());
        let said = way.badge.iter().chain([&way.about]).cloned();
        ui.accesskit_node_builder(response.id, |node| {
            node.set_description(crate::ui::access::narration::join(said))
        });
        paint_picture(ui, take_top(&mut room, picture, GAP), &way);
        room = room.shrink2(vec2(PADDING, 0.0));
        style
            .of(&way.name)
            .paint(ui, take_top(&mut room, name, 0.0));
        self::about(&way).paint(ui, room);
        if response.pressed() {
            cx.act(way.action);
        }
    }
}

fn about(way: &Way) -> Text {
    Style::Muted.of(&way.about).align(Align2::LEFT_TOP)
}

fn paint_picture(ui: &Ui, rect: Rect, way: &Way) {
    let colours = palette(ui);
    let corners = CornerRadius {
        sw: 0,
        se: 0,
        ..CARD_CORNER.into()
    };
    way.picture.rounded(corners).cover(ui, rect);
    if let Some(badge) = &way.badge {
        let words = Style::Strong.of(badge).centred().ink(colours.accent);
        let size = vec2(
            (words.width(ui) + 2.0 * GAP + 4.0).min(rect.width() - 2.0 * GAP),
            BADGE,
        );
        let place = Rect::from_min_size(rect.min + vec2(GAP, GAP), size);
        plate(ui, place, BADGE / 2.0, colours.surface, colours.outline);
        words.paint(ui, place.shrink2(vec2(GAP, 0.0)));
    }
}
