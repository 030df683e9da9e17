//! Where the keyboard's focus rests on a screen: on the board of a round, or else at the top of the page.

use egui::accesskit::Role;
use egui::{Id, Rect, Sense, Ui, Vec2, WidgetInfo};

use super::roving::Roving;
use super::{make_home, rests_at, show_focus, steady_name, text};
use crate::ui::theme::CORNER;

/// Unseen, and named for the screen.
pub fn page(ui: &Ui, screen: impl egui::AsIdSalt, name: &str) {
    let top = Rect::from_min_size(ui.cursor().min, Vec2::splat(1.0));
    // It is no stop of the Tab key, where it would look as if the focus were lost. It can only be put here.
    let id = Id::unique("page top").with(screen);
    let tabbing = ui.input(|input| input.key_pressed(egui::Key::Tab))
        && !ui.memory(|memory| memory.has_focus(id));
    let response = ui.interact(
        top,
        id,
        if tabbing {
            Sense::hover()
        } else {
            Sense::focusable_noninteractive()
        },
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    make_home(&response);
}

/// One stop of the Tab key, from which the arrows walk along the `tiles`. Its own name never changes, so that
/// a screen reader says only what each guess did. `whole` is said when the player comes to it.
pub fn board(ui: &mut Ui, rect: Rect, whole: &str, tiles: Vec<(Rect, String)>) {
    text::describe(ui, rect, whole);
    let group = Id::unique("board");
    let roving = Roving::new(ui, group, &[1 + tiles.len()]);
    for (nth, (rect, name)) in [(rect, t!("board-stop"))]
        .into_iter()
        .chain(tiles)
        .enumerate()
    {
        let response = roving.interact(ui, rect, (0, nth), Sense::hover());
        let name = steady_name(&response, name);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
        if roving.at != (0, nth) {
            continue;
        }
        make_home(&response);
        if !response.has_focus() {
            roving.rewind(ui);
        } else if !rests_at(&response) {
            show_focus(ui, &response, CORNER);
            if nth == 0 && response.gained_focus() {
                text::say(ui, whole.into());
            }
        }
    }
}
