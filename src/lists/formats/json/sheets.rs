//! Gathers the rows that are found in JSON, in a sheet for each shape.

use std::borrow::Cow;

use crate::lists::rows::names::{self, Role};
use crate::lists::sheet::{Budget, MAX_COLUMNS, Makeup, Row, Sheet};
use crate::lists::{ImportError, plain};

/// What stands between the keys of a field inside a field.
pub const NESTED: char = '.';

/// Rows of different shapes cannot share their columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Pair,
    Array,
    Record,
}

#[derive(Default)]
pub struct Sheets<'a> {
    pub all: Vec<Sheet<'a>>,
    /// The shape of each.
    shapes: Vec<Shape>,
    budget: Budget,
}

impl<'a> Sheets<'a> {
    pub fn push(&mut self, shape: Shape, row: Row<'a>) -> Result<(), ImportError> {
        let index = self.index(shape);
        self.budget.push(&mut self.all[index].rows, row)
    }

    /// Adds to a record's cell under this name. What is beyond the last column goes in that.
    pub fn put(&mut self, cells: &mut Vec<Cow<'a, str>>, key: &str, cell: Cow<'a, str>) {
        let index = self.index(Shape::Record);
        if cell.is_empty() {
            return;
        }
        let column = column(&mut self.all[index], key);
        cells.resize(cells.len().max(column + 1), Cow::from(""));
        if cells[column].is_empty() {
            cells[column] = cell;
        } else {
            cells[column].to_mut().extend(["/", &cell]);
        }
    }

    /// That of the shape's sheet, which is made if there is none.
    fn index(&mut self, shape: Shape) -> usize {
        if let Some(index) = self.shapes.iter().position(|&known| known == shape) {
            return index;
        }
        let form = match shape {
            Shape::Pair => Makeup::Pairs,
            Shape::Array | Shape::Record => Makeup::Data,
        };
        self.all.push(Sheet {
            form,
            ..Sheet::default()
        });
        self.shapes.push(shape);
        self.shapes.len() - 1
    }
}

/// The column for a key, which is added if it is new and there is room.
fn column(sheet: &mut Sheet, key: &str) -> usize {
    let find = |name: &str| {
        sheet
            .names
            .iter()
            .position(|it| it.eq_ignore_ascii_case(name))
    };
    // A column's name is its key made fit to be shown, which is seldom any change.
    if let Some(known) = find(key).or_else(|| find(&plain::label(key))) {
        return known;
    }
    if sheet.names.len() < MAX_COLUMNS {
        let is_clue = matches!(
            names::role(key),
            Some(Role::Clue { .. } | Role::Language(_))
        );
        if key.contains(NESTED) && (!is_clue || key.ends_with('…')) {
            sheet.reserved.push(sheet.names.len());
        }
        sheet.names.push(plain::label(key));
    }
    sheet.names.len() - 1
}
