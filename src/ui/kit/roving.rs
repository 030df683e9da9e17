//! A group of controls that is one stop of the Tab key. The arrow keys move within it.

use egui::{EventFilter, Id, Key, Response, Sense, Ui};

/// A row, and a place in it.
type Spot = (usize, usize);

const KEYS: [Key; 6] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Home,
    Key::End,
];

fn last(rows: &[usize], row: usize) -> usize {
    rows.get(row).map_or(0, |length| length.saturating_sub(1))
}

fn within(rows: &[usize], (row, place): Spot) -> Spot {
    let row = row.min(rows.len().saturating_sub(1));
    (row, place.min(last(rows, row)))
}

/// Where one of the [`KEYS`] leads.
fn step(rows: &[usize], (row, place): Spot, key: Key) -> Spot {
    let to = match key {
        Key::ArrowLeft if place == 0 && row > 0 => (row - 1, last(rows, row - 1)),
        Key::ArrowLeft => (row, place.saturating_sub(1)),
        Key::ArrowRight if place == last(rows, row) && row + 1 < rows.len() => (row + 1, 0),
        Key::ArrowRight => (row, place + 1),
        Key::ArrowUp => (row.saturating_sub(1), place),
        Key::ArrowDown => (row + 1, place),
        Key::Home => (row, 0),
        _ => (row, last(rows, row)),
    };
    within(rows, to)
}

pub struct Roving {
    group: Id,
    pub at: Spot,
    /// Whether a key has just moved it there.
    pub moved: bool,
}

impl Roving {
    /// For a group that the Tab key always enters at `start`.
    pub fn entered_at(ui: &Ui, group: Id, rows: &[usize], start: Spot) -> Self {
        let before: Option<Spot> = ui.data(|data| data.get_temp(group));
        if !before.is_some_and(|place| ui.memory(|memory| memory.has_focus(group.with(place)))) {
            ui.data_mut(|data| data.insert_temp(group, start));
        }
        Self::new(ui, group, rows)
    }

    /// `rows` has the number of controls in each row.
    pub fn new(ui: &Ui, group: Id, rows: &[usize]) -> Self {
        let before: Spot = ui.data(|data| data.get_temp(group)).unwrap_or_default();
        let mut roving = Self {
            group,
            at: within(rows, before),
            moved: false,
        };
        if ui.memory(|memory| memory.has_focus(roving.id(before))) {
            for key in KEYS {
                for _ in 0..ui.input(|input| input.num_presses(key)) {
                    roving.at = step(rows, roving.at, key);
                }
            }
            roving.moved = roving.at != before;
            roving.hold_focus(ui);
        }
        ui.data_mut(|data| data.insert_temp(group, roving.at));
        roving
    }

    /// Keeps the arrows from taking it out of the group.
    fn hold_focus(&self, ui: &Ui) {
        let id = self.id(self.at);
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| {
            if self.moved {
                memory.move_focus(egui::FocusDirection::None);
                memory.request_focus(id);
            }
            memory.set_focus_lock_filter(id, arrows);
        });
    }

    /// Starts from the first control again, next time.
    pub fn rewind(&self, ui: &Ui) {
        ui.data_mut(|data| data.remove::<Spot>(self.group));
    }

    pub fn id(&self, place: Spot) -> Id {
        self.group.with(place)
    }

    /// One of the controls. Only the one that the group has come to can take the focus.
    pub fn interact(&self, ui: &Ui, rect: egui::Rect, place: Spot, mut sense: Sense) -> Response {
        sense.set(Sense::FOCUSABLE, place == self.at);
        ui.interact(rect, self.id(place), sense)
    }
}
