//! A pupil's secret picture: picking it out of the nine, and the teacher's look at it.

use egui::accesskit::Role;
use egui::{Ui, WidgetInfo, vec2};

use super::{lines, roll};
use crate::i18n::class;
use crate::play::{Access, ClassCommand, SECRETS, View};
use crate::store::Profile;
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::{self, button};
use crate::ui::kit::{Pressed, emoji, focus_on_arrival, plate, show_focus, text};
use crate::ui::screens::dialogs::cancel;
use crate::ui::theme::{CORNER, GAP, PICTURE_GROUND, palette};

pub struct SignIn(pub Profile);

impl Dialog for SignIn {
    fn title(&self, _: &View<'_>) -> String {
        t!("secret-ask", name = &self.0.name)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let third = ui.available_width() / 3.0 - GAP;
        let tall = (ui.content_rect().height() / 7.0).min(96.0);
        for (place, response) in roll::places(ui, SECRETS.len(), third, tall)
            .iter()
            .enumerate()
        {
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, class::secret(place)));
            // None lights up under the pointer, for those who are looking on.
            plate(
                ui,
                response.rect,
                CORNER,
                PICTURE_GROUND,
                (1.0, palette(ui).line),
            );
            emoji::paint(ui, response.rect.shrink(GAP), SECRETS[place]);
            show_focus(ui, response, CORNER);
            // The focus must not start where the last pupil left it.
            if place == 0 && focus_on_arrival(response) {
                roll::rewind(ui);
            }
            if response.pressed() {
                cx.act(Action::SignIn(self.0.id, place));
            }
        }
        cx.show_problem(ui);
        let forgot = button(t!("secret-forgot")).quiet();
        let buttons = vec![cancel(), (forgot, Action::PlayAs(self.0.id))];
        cx.send(button::wrapped(ui, buttons));
    }
}

pub struct Secret(pub Profile);

impl Dialog for Secret {
    fn title(&self, _: &View<'_>) -> String {
        t!(
            "labelled",
            label = t!("secret-picture"),
            value = &self.0.name
        )
    }

    fn access(&self, view: &View<'_>) -> Access {
        view.profiles.teaching()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let place = cx.view.profiles.class.door.secret(self.0.id);
        let (_, rect) = ui.allocate_space(vec2(96.0, 96.0));
        emoji::framed(ui, rect, SECRETS[place]);
        lines(ui, [class::secret(place)]);
        text::say(ui, class::secret(place));
        let buttons = vec![
            (button(t!("close")).primary(), Action::CloseDialog),
            (
                button(t!("secret-new")),
                ClassCommand::NewSecret(self.0.id).into(),
            ),
        ];
        cx.send(button::wrapped(ui, buttons));
    }
}
