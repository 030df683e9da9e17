//! What stands under the word when a round is over: its clue and what it has earned, or the review.

use egui::{Align2, Rect, Ui, vec2};

use crate::i18n::{self, learning, rounds};
use crate::play::scene::{AlbumEntry, Company, Count, Ending, Next};
use crate::play::{Act, Offer, Secret, View};
use crate::sound::Voice;
use crate::ui::action::{Action, Cx};
use crate::ui::kit::Style;
use crate::ui::kit::button::{Button, Icon, button};
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::{progress, text};
use crate::ui::screens::modes::secret::NextSecret;
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{BODY, GAP, GOLD, LEAD, palette};

const WIDEST: f32 = 720.0;
const NOTE: f32 = 24.0;
const ALBUM: f32 = 38.0;

/// The card under a finished word.
pub struct Earnings {
    clue: Option<String>,
    notes: Vec<String>,
    album: Option<AlbumEntry>,
}

impl Earnings {
    pub fn new(cx: &Cx<'_>, ending @ Ending { stage, .. }: &Ending) -> Self {
        let is_daily = matches!(stage.heading.count, Some(Count::Day(_)));
        let par = ending
            .stars
            .and_then(|stars| stars.par)
            .filter(|_| is_daily && !ending.outcome.is_success());
        let next_word = (ending.next == Next::Elsewhere).then(|| rounds::next_word(&cx.view.now));
        let daily = rounds::dotted(
            par.map(|par| t!("star-par", n = par))
                .into_iter()
                .chain(next_word),
        );
        let notes = [
            learning::gloss(&stage.prompt),
            rounds::afterword(ending),
            Some(daily),
        ];
        Self {
            clue: stage.prompt.clue.clone(),
            notes: notes
                .into_iter()
                .flatten()
                .filter(|note| !note.is_empty())
                .collect(),
            album: ending
                .album
                .clone()
                .filter(|_| !cx.view.profiles.look().first_words),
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
            Style::Body
                .of(clue)
                .sized(size)
                .height(ui, width.min(WIDEST) - 4.0 * GAP)
                .min(66.0)
                + GAP
        })
    }

    fn note_height(ui: &Ui, note: &str, width: f32) -> f32 {
        Style::Strong
            .of(note)
            .height(ui, width.min(WIDEST) - 4.0 * GAP)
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
        let size = if layout::is_narrow(ui) { BODY } else { LEAD };
        Style::Body
            .of(self.clue.as_deref().unwrap_or_default())
            .sized(size)
            .centred()
            .put(ui, clue);
        for note in &self.notes {
            let line = take_top(&mut room, Self::note_height(ui, note, width), 0.0);
            Style::Strong
                .of(note)
                .centred()
                .ink(colours.accent)
                .put(ui, line);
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
        let right = Style::Muted.of(&count).right().paint(ui, line);
        let words = if *new {
            Style::Strong.of(&label).ink(colours.accent)
        } else {
            Style::Muted.of(&label)
        };
        words.paint(ui, line.with_max_x(right.left() - GAP));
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
        Act::Hear.into(),
    )
}

/// What Enter and the main button do at a result.
pub fn go_on(next: &Next) -> Action {
    match next {
        Next::Secret(setter) => Action::open(NextSecret(setter.clone(), Secret::default())),
        _ => Act::Next.into(),
    }
}

pub fn main_button(next: &Next, view: &View<'_>) -> (Button, Action) {
    let main = button(rounds::next(next)).primary().tip(t!("key-enter"));
    (
        if view.profiles.look().first_words {
            main.icon(Icon::Arrow)
        } else {
            main
        },
        go_on(next),
    )
}

/// The buttons on the left, the main one, and those on the right. A child gets only those with a picture.
pub fn buttons(ending: &Ending, view: &View<'_>, reviewing: bool) -> [Vec<(Button, Action)>; 3] {
    let (mut left, mut right) = (vec![hear()], Vec::new());
    if !ending.review.is_absent() {
        left.push((
            button(if reviewing {
                t!("close-review")
            } else {
                t!("open-review")
            }),
            Action::Review,
        ));
    }
    let is_alone = matches!(ending.stage.company, Company::Alone) && ending.stars.is_some()
        || ending.next == Next::Again;
    if let Some(text) = rounds::share(ending).filter(|_| is_alone) {
        right.push((
            button(t!("share")).tip(Shortcut::Copy.written()),
            Action::Copy(text),
        ));
    }
    if view.offers(Offer::HideWord) {
        let (label, name) = if ending.hidden {
            (t!("word-hidden"), t!("word-hidden"))
        } else {
            (t!("hide-word-short"), t!("hide-word"))
        };
        right.push((
            button(label).name(name.clone()).tip(name),
            Act::HideWord.into(),
        ));
    }
    if view.profiles.look().first_words {
        right.clear();
    }
    [left, vec![main_button(&ending.next, view)], right]
}
