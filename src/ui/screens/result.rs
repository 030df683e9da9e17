//! What stands under the word when a round is over: its clue and what it has earned, or the review.

use egui::{Align2, Id, Rect, Ui, vec2};

use crate::i18n::{self, flights, learning, rounds};
use crate::play::{After, AlbumEntry, Ending, RoundCommand, RoundView};
use crate::sound::Voice;
use crate::ui::action::{Action, Cx};
use crate::ui::shortcuts::Shortcut;
use crate::ui::speech;
use crate::ui::theme::{self, BODY, GAP, GOLD, LEAD, SMALL, palette};
use crate::ui::widgets::button::{Button, Icon, button};
use crate::ui::widgets::layout::{self, take_top};
use crate::ui::widgets::{progress, text};

const WIDEST: f32 = 720.0;
const NOTE: f32 = 24.0;
const ALBUM: f32 = 38.0;

/// The card under a finished word.
pub struct Card {
    clue: Option<String>,
    notes: Vec<String>,
    album: Option<AlbumEntry>,
}

impl Card {
    pub fn new(cx: &Cx<'_>, view: &RoundView, ending: &Ending) -> Self {
        let next_word = (ending.after == After::Elsewhere).then(|| rounds::next_word(&cx.view.now));
        let par = ending
            .stars
            .filter(|_| !ending.success && view.day.is_some())
            .and_then(|stars| stars.par);
        let daily = par
            .map(|par| t!("star-par", n = par))
            .into_iter()
            .chain(next_word)
            .reduce(|a, b| format!("{a} · {b}"));
        let notes = [
            learning::gloss(&view.prompt),
            rounds::dodged(ending),
            view.flight.as_ref().and_then(flights::earned),
            daily,
        ];
        let album = cx
            .view
            .album_entry(view)
            .filter(|_| !cx.view.profiles.look().first_words);
        Self {
            clue: view.prompt.clue.clone(),
            notes: notes.into_iter().flatten().collect(),
            album,
        }
    }

    /// The headline for a word that finishes its category.
    pub fn occasion(&self) -> Option<String> {
        self.album
            .as_ref()
            .filter(|entry| entry.completes())
            .map(|entry| {
                t!(
                    "album-finished",
                    name = i18n::category(&entry.pack.category())
                )
            })
    }

    fn clue_height(&self, ui: &Ui, width: f32) -> f32 {
        let size = if layout::is_narrow(ui) { BODY } else { LEAD };
        self.clue.as_ref().map_or(0.0, |clue| {
            text::height(
                ui,
                clue,
                theme::regular(size),
                width.min(WIDEST) - 4.0 * GAP,
            )
            .min(66.0)
                + GAP
        })
    }

    fn note_height(ui: &Ui, note: &str, width: f32) -> f32 {
        text::height(
            ui,
            note,
            theme::bold(BODY - 1.0),
            width.min(WIDEST) - 4.0 * GAP,
        )
        .max(NOTE)
    }

    /// 0 if it has nothing to show.
    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        let notes: f32 = self
            .notes
            .iter()
            .map(|note| Self::note_height(ui, note, width))
            .sum();
        let inside =
            self.clue_height(ui, width) + notes + if self.album.is_some() { ALBUM } else { 0.0 };
        if inside > 0.0 {
            inside + 2.0 * GAP
        } else {
            0.0
        }
    }

    pub fn show(&self, ui: &mut Ui, rect: Rect) {
        let colours = palette(ui);
        let width = rect.width();
        let size = vec2(width.min(WIDEST), self.height(ui, width));
        if size.y == 0.0 {
            return;
        }
        let mut room =
            layout::card_at(ui, Align2::CENTER_BOTTOM.align_size_within_rect(size, rect));
        let clue = take_top(&mut room, self.clue_height(ui, width), 0.0);
        let font = theme::regular(if layout::is_narrow(ui) { BODY } else { LEAD });
        text::put(
            ui,
            clue,
            Align2::CENTER_CENTER,
            self.clue.as_deref().unwrap_or_default(),
            font,
            colours.text,
        );
        for note in &self.notes {
            let line = take_top(&mut room, Self::note_height(ui, note, width), 0.0);
            text::put(
                ui,
                line,
                Align2::CENTER_CENTER,
                note,
                theme::bold(BODY - 1.0),
                colours.accent,
            );
        }
        let Some(entry @ AlbumEntry { pack, found, new }) = &self.album else {
            return;
        };
        let line = take_top(&mut room, NOTE, 2.0);
        let count = t!("won-of", won = *found, played = pack.entries.len());
        let name = i18n::category(&pack.category());
        let label = if *new {
            t!("album-new", name = name)
        } else {
            t!("album-has", name = name)
        };
        let right = text::paint(
            ui,
            line,
            Align2::RIGHT_CENTER,
            &count,
            theme::regular(BODY - 1.0),
            colours.muted,
        );
        let (font, ink) = if *new {
            (theme::bold(BODY - 1.0), colours.accent)
        } else {
            (theme::regular(SMALL + 1.0), colours.muted)
        };
        text::paint(
            ui,
            line.with_max_x(right.left() - GAP),
            Align2::LEFT_CENTER,
            &label,
            font,
            ink,
        );
        text::describe_stop(ui, line, "album", || {
            t!("labelled", label = &label, value = &count)
        });
        let share = *found as f32 / pack.entries.len() as f32;
        progress(
            ui,
            take_top(&mut room, 8.0, 0.0),
            share,
            if entry.completes() {
                GOLD
            } else {
                colours.accent
            },
        );
    }
}

pub fn has_review(view: &RoundView) -> bool {
    view.has_advice && !view.board.history.is_empty()
}

/// The small button that speaks the word. With no voice, it says what to install.
pub fn hear() -> (Button, Action) {
    let name = if Voice::is_installed() {
        t!("hear-it")
    } else {
        t!("voice-install")
    };
    let tip = format!("{name} ({})", Shortcut::Hear.written());
    (
        button("").icon(Icon::Speaker).name(name).tip(tip),
        RoundCommand::Hear.into(),
    )
}

/// The buttons on the left, the main one, and those on the right. A `child` gets only those with a picture.
pub fn offers(
    view: &RoundView,
    ending: &Ending,
    reviewing: bool,
    child: bool,
) -> [Vec<(Button, Action)>; 3] {
    let review = button(if reviewing {
        t!("close-review")
    } else {
        t!("open-review")
    })
    .id(Id::unique("review"));
    let review = has_review(view).then_some((review, Action::Review));
    let hide = ending.hidden.map(|hidden| {
        let hide = if hidden {
            button(t!("word-hidden"))
        } else {
            button(t!("hide-word-short"))
                .name(t!("hide-word"))
                .tip(t!("hide-word"))
        };
        (hide.id(Id::unique("hide")), RoundCommand::HideWord.into())
    });
    let share = speech::to_copy(view).filter(|_| {
        view.standings.is_none() && view.spelling.is_none() && ending.after != After::NextWord
    });
    let share = share.map(|text| {
        (
            button(t!("share")).tip(Shortcut::Copy.written()),
            Action::Copy(text),
        )
    });
    let next = button(speech::what_next(view, ending))
        .primary()
        .tip(t!("key-enter"));
    let next = Action::next(view)
        .map(|action| (if child { next.icon(Icon::Arrow) } else { next }, action));
    [
        [hear()].into_iter().chain(review).collect(),
        next.into_iter().collect(),
        share.into_iter().chain(hide).filter(|_| !child).collect(),
    ]
}
