//! Drawing a frame: the theme, the screen and its dialog, then the focus and what a screen reader is told.

use egui::{Context, Frame, LayerId, Ui, UiBuilder, UiStackInfo};

use super::App;
use crate::i18n;
use crate::ui::access::narration;
use crate::ui::action::{Action, Cx};
use crate::ui::kit::{catch_focus, text};
use crate::ui::{screens, theme};

impl App {
    pub(super) fn dress(&self, ui: &Ui) {
        let ctx = ui.ctx();
        let profiles = self.session.profiles();
        i18n::speak(profiles.locales());
        // The window is cleared to the background before the frame, so painting it is only needed when it changes.
        if theme::apply(ctx, profiles.look()) {
            ui.painter()
                .rect_filled(ui.max_rect(), 0.0, theme::palette(ctx).background);
            ctx.request_repaint();
        }
        ctx.set_zoom_factor(theme::zoom(
            ctx.content_rect().size() * ctx.zoom_factor(),
            profiles.look().text_size,
        ));
    }

    pub(super) fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let covered = self.forms.has_dialog(&self.session.view());
        // A dialog holds on to the focus for a frame after it has closed.
        let modal = ui.memory(|memory| memory.top_modal_layer());
        if covered && modal.is_none() {
            self.opener = ui.memory(|memory| memory.focused());
        } else if !covered && std::mem::take(&mut self.go_home) {
            self.opener = None;
            ui.memory_mut(egui::Memory::stop_text_input);
        }
        let actions = self.draw_screens(ui);
        if covered {
            self.catch_focus(ui, None, modal);
        } else {
            self.catch_focus(ui, self.opener, None);
            if modal.is_none() {
                self.opener = None;
            }
        }
        let view = self.session.view();
        if let Some(player) = screens::player(&view, &self.forms) {
            text::say(ui, player);
        }
        let (round, detail) = (self.forms.scene(&view), self.announcer.detail);
        self.announcer.show(ui, covered, round, || match round {
            Some(_) => narration::status(&view, self.forms.word.as_ref(), detail),
            None => Vec::new(),
        });
        actions
    }

    fn draw_screens(&mut self, ui: &mut Ui) -> Vec<Action> {
        let view = self.session.view();
        let motion = self.motion.advance(ui, view.profiles.look().reduced_motion);
        let mut cx = Cx {
            view: &view,
            problem: None,
            actions: Vec::new(),
        };
        if self.forms.dialog.is_none() {
            cx.problem = self.problem.as_deref();
        }
        // A page that scrolls fades into the colour that it is told lies behind it.
        let behind =
            UiStackInfo::default().with_frame(Frame::new().fill(theme::palette(ui).background));
        ui.scope_builder(UiBuilder::new().ui_stack_info(behind), |ui| {
            screens::show(ui, &mut cx, &mut self.forms, self.banner.as_ref(), motion);
        });
        cx.problem = self.problem.as_deref();
        screens::dialog(ui, &mut cx, &mut self.forms);
        cx.actions
    }

    /// A screen reader that is still connecting would miss the move.
    fn catch_focus(&mut self, ctx: &Context, back: Option<egui::Id>, dialog: Option<LayerId>) {
        if self.announcer.is_connected(ctx) {
            catch_focus(ctx, back, dialog);
        }
    }
}
