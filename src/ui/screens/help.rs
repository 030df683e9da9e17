//! How to play, in three pictures, and the keys.

use egui::{Align2, Rect, Ui, lerp, vec2};

use super::dialogs::close;
use super::round::tiles::{Face, tile};
use crate::play::View;
use crate::ui::action::{Cx, Dialog};
use crate::ui::art::bear::{self, Flyer};
use crate::ui::art::drawings::{BEAR_CHEERING, BEAR_PLEASED, HOUSE};
use crate::ui::art::stars;
use crate::ui::art::sun::Course;
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::picture::Picture;
use crate::ui::kit::{Style, plate, text};
use crate::ui::shortcuts::{self, Shortcut};
use crate::ui::theme::{CARD_CORNER, GAP, SMALL, palette};

const PICTURE: f32 = 124.0;
const KEY: egui::Vec2 = vec2(72.0, 24.0);

pub struct Help;

impl Dialog for Help {
    fn title(&self, _: &View<'_>) -> String {
        t!("help")
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        layout::dialog_body(ui, |ui| {
            steps(ui);
            ui.add_space(GAP);
            text::heading(ui, t!("shortcuts"));
            keys(ui, cx.view);
        });
        close(ui, cx);
    }
}

fn steps(ui: &mut Ui) {
    let captions = [t!("help-aim"), t!("help-countdown"), t!("help-word")];
    let pictures: [fn(&Ui, Rect); 3] = [letters, flight, landing];
    // No column is so narrow that it breaks a word.
    let widest_word = captions
        .iter()
        .flat_map(|caption| caption.split(' '))
        .map(|word| Style::Muted.of(word).width(ui))
        .fold(0.0, f32::max);
    let narrowest = (widest_word + GAP).max(120.0);
    let width = (ui.available_width() + GAP) / layout::columns(ui, 3, narrowest) as f32 - GAP;
    let words = captions.clone().map(|caption| {
        Style::Muted
            .of(caption)
            .ink(palette(ui).text)
            .align(Align2::CENTER_TOP)
    });
    let tallest = words
        .iter()
        .map(|it| it.height(ui, width - GAP))
        .fold(0.0, f32::max);
    let height = PICTURE.min(width * 0.6);
    for (nth, mut rect) in layout::grid(ui, 3, narrowest, height + GAP + tallest)
        .into_iter()
        .enumerate()
    {
        text::describe_stop(ui, rect, nth, || captions[nth].clone());
        let frame = take_top(&mut rect, height, GAP);
        let colours = palette(ui);
        plate(
            ui,
            frame,
            CARD_CORNER,
            colours
                .background
                .lerp_to_gamma(crate::ui::theme::BRIGHTS[3], 0.2),
            colours.outline,
        );
        pictures[nth](ui, frame.shrink(height * 0.06));
        words[nth].paint(ui, rect.shrink2(vec2(GAP / 2.0, 0.0)));
    }
}

fn letters(ui: &Ui, rect: Rect) {
    let step = rect.width() / 4.2;
    for (nth, face) in [Face::Hidden, Face::Found, Face::Found, Face::Hidden]
        .into_iter()
        .enumerate()
    {
        let centre = rect.center() + vec2((nth as f32 - 1.5) * step, 0.0);
        tile(
            ui,
            Rect::from_center_size(centre, vec2(0.9, 1.08) * step),
            face,
            &t!("help-letter"),
            1.0,
        );
    }
}

fn fly(ui: &Ui, rect: Rect, mood: Picture, across: f32) {
    let flyer = Flyer {
        mood,
        balloons: 6,
        places: 6,
        burst: 1.0,
        giggle: 1.0,
    };
    let unit = rect.height() / bear::SIZE.y;
    HOUSE.stand(ui, rect.lerp_inside([0.85, 1.0]), unit);
    flyer.paint(
        ui,
        egui::pos2(lerp(rect.x_range(), across), rect.bottom()),
        unit,
    );
}

fn flight(ui: &Ui, rect: Rect) {
    let way = Rect::from_min_max(
        rect.lerp_inside([0.42, 0.12]),
        rect.lerp_inside([0.94, 0.56]),
    );
    let course = Course {
        rect: way,
        scale: rect.height() / 240.0,
    };
    course.marks(ui, 4, 6);
    course.sun(ui, 2.0 / 6.0, 1.0);
    fly(ui, rect, BEAR_PLEASED, 0.2);
}

fn landing(ui: &Ui, rect: Rect) {
    fly(ui, rect, BEAR_CHEERING, 0.58);
    let side = rect.width() * 0.12;
    stars::count(
        ui,
        Rect::from_min_size(rect.lerp_inside([0.0, 0.4]), vec2(3.0 * side, side)),
        3,
    );
}

fn keys(ui: &mut Ui, view: &View<'_>) {
    let screens = if view.profiles.teaches() {
        "1…7"
    } else {
        "1…6"
    };
    let colours = palette(ui);
    let fixed = [
        (t!("key-enter"), t!("play-again")),
        (t!("key-tab"), t!("key-move")),
        (t!("key-arrows"), t!("key-walk")),
        (shortcuts::with_command(screens), t!("screens")),
    ];
    let all: Vec<_> = fixed
        .into_iter()
        .chain(Shortcut::all().map(|it| (it.written(), it.label())))
        .collect();
    for (nth, (rect, (keys, label))) in layout::grid(ui, all.len(), 205.0, KEY.y)
        .into_iter()
        .zip(all)
        .enumerate()
    {
        let (cap, words) = rect.split_left_right_at_x(rect.left() + KEY.x);
        plate(ui, cap, 6.0, colours.surface, (1.0, colours.line));
        Style::Strong
            .of(&keys)
            .sized(SMALL - 1.0)
            .centred()
            .paint(ui, cap.shrink2(vec2(3.0, 0.0)));
        Style::Small.of(&label).ink(colours.text).paint(
            ui,
            words.with_min_x(words.left() + 8.0).expand2(vec2(0.0, 6.0)),
        );
        text::describe_stop(ui, rect, ("key", nth), || {
            t!("labelled", label = &keys, value = &label)
        });
    }
}
