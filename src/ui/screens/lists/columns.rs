//! Picking what a column of the grid is for.

use egui::Ui;

use crate::lists::{Options, Table, Use};
use crate::ui::kit::picker::picker;

/// What can be picked above a column.
#[derive(Clone, Copy, PartialEq)]
enum Pick {
    /// The column that has this use now takes that of this one.
    Only(Use),
    Too(Use),
}

fn label(pick: Pick) -> String {
    match pick {
        Pick::Too(Use::Word) => t!("use-more-words"),
        Pick::Only(Use::Word) => t!("word"),
        Pick::Only(it) | Pick::Too(it) => match it {
            Use::Clue => t!("show-clue"),
            Use::Word | Use::Also => t!("use-also"),
            Use::Name => t!("name"),
            Use::Surname => t!("use-surname"),
            Use::Unused => t!("use-none"),
        },
    }
}

pub fn pick_use(ui: &mut Ui, table: &Table, column: usize, options: &mut Options) {
    let (main, mut picks) = if options.is_register {
        (Use::Name, vec![Pick::Only(Use::Surname)])
    } else {
        (Use::Word, vec![Pick::Only(Use::Clue), Pick::Too(Use::Word)])
    };
    picks.insert(0, Pick::Only(main));
    picks.push(Pick::Too(Use::Unused));
    let current = match table.uses[column] {
        Use::Unused => Pick::Too(Use::Unused),
        now => Pick::Only(now),
    };
    let name = t!("column-n", n = column + 1);
    let labelled = || picks.iter().map(|&pick| (pick, label(pick))).collect();
    let Some(pick) = picker(ui, &name, (&current, &label(current)), labelled) else {
        return;
    };
    let mut uses = table.uses.clone();
    match pick {
        Pick::Only(wanted) if let Some(other) = uses.iter().position(|it| *it == wanted) => {
            uses.swap(column, other)
        }
        Pick::Only(wanted) | Pick::Too(wanted) => uses[column] = wanted,
    }
    if uses.contains(&main) {
        options.uses.insert(table.number, uses);
    }
}
