//! Nothing vanishes: in every format, each cell ends in an entry, an unused column or a line that is left out.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::archives::{archive, collection, workbook};
use super::*;

type Cells = Vec<Vec<String>>;

/// Each cell that is not empty has a mark of its own, in one of the forms that the rules tell apart.
fn cells() -> impl Strategy<Value = Cells> {
    let cell = |(row, column): (usize, usize), form| {
        let mark = format!(
            "zq{}{}x",
            (b'a' + row as u8) as char,
            (b'a' + column as u8) as char
        );
        match form {
            0 => String::new(),
            1 => format!("It is {mark} all day long."),
            2 => format!("Week 9 {mark}"),
            3 => format!("Dear {mark}"),
            4 => format!("{mark}7"),
            _ => mark,
        }
    };
    vec(vec(0..10, 1..5), 1..9).prop_map(move |rows| {
        let row = |(row, forms): (usize, &Vec<i32>)| {
            forms
                .iter()
                .enumerate()
                .map(|(column, &form)| cell((row, column), form))
                .collect()
        };
        rows.iter().enumerate().map(row).collect()
    })
}

fn each(
    rows: &Cells,
    row: impl Fn(usize, String) -> String,
    cell: impl Fn(usize, usize, &str) -> String,
) -> String {
    let cells = |at, cells: &Vec<String>| {
        cells
            .iter()
            .enumerate()
            .map(|(column, text)| cell(at, column, text))
            .collect()
    };
    rows.iter()
        .enumerate()
        .map(|(at, all)| row(at, cells(at, all)))
        .collect()
}

fn files(rows: &Cells) -> Vec<Vec<u8>> {
    let text = |between| {
        rows.iter()
            .map(|row| row.join(between) + "\n")
            .collect::<String>()
    };
    let tagged = |row: &'static str, [open, close]: [&'static str; 2]| {
        each(
            rows,
            |_, cells| format!("<{row}>{cells}</{row}>"),
            |_, _, text| format!("{open}{text}{close}"),
        )
    };
    let table = tagged("table-row", ["<table-cell><p>", "</p></table-cell>"]);
    let office = |kind| {
        archive(&[(
            "content.xml".into(),
            format!("<office:{kind}><table>{table}</table></office:{kind}>"),
        )])
    };
    let placed = each(
        rows,
        |_, cells| cells,
        |row, column, text| format!("{}{}={text}|", (b'A' + column as u8) as char, row + 1),
    );
    let notes: Vec<String> = rows.iter().map(|row| row.join("|")).collect();
    let keys = [
        "words", "items", "tags", "animals", "clues", "meta", "data", "level",
    ];
    let nested = |row: &Vec<String>| json!({ "word": row[0], "hints": row[1..row.len().min(3)], "more": { "deep": [row.get(3)] } });
    let mut files: Vec<Vec<u8>> = ["\t", ",", ";", " - ", ": ", " | ", "\n"]
        .map(|between| text(between).into())
        .into();
    files.extend([
        format!("#html:true\n{}", text("\t")).into(),
        format!("#language: en\n{}", text("\t")).into(),
        json!(rows).to_string().into(),
        json!(rows.iter().map(nested).collect::<Vec<_>>())
            .to_string()
            .into(),
        serde_json::Value::from_iter(keys.into_iter().zip(rows.iter().map(|row| json!(row))))
            .to_string()
            .into(),
        format!(
            "<kvtml><entries>{}</entries></kvtml>",
            tagged("entry", ["<translation><text>", "</text></translation>"])
        )
        .into(),
        archive(&[(
            "word/document.xml".into(),
            tagged("tr", ["<tc><p><t>", "</t></p></tc>"]),
        )]),
        office("text"),
        office("spreadsheet"),
        workbook(&[("visible", &placed)]),
        archive(&[(
            "collection.anki2".into(),
            collection(&notes.iter().map(|it| (1, it.as_str())).collect::<Vec<_>>()),
        )]),
    ]);
    files
}

/// All the text that the player is given or shown as not taken.
fn accounted(import: &Import) -> String {
    let mut all = shown(import);
    for table in import.tables.iter() {
        for line in table.lines.iter() {
            for (column, cell) in line.cells().enumerate() {
                let is_its = |item: &Item| {
                    [
                        Some(item.column as usize),
                        table.clue_column(item.column as usize),
                    ]
                    .contains(&Some(column))
                };
                let is_listed = line
                    .items
                    .iter()
                    .any(|item| item.reason().is_some() && (is_its(item) || line.items.len() == 1));
                if is_listed || table.uses[column] == Use::Unused {
                    all += &cell;
                }
            }
        }
    }
    all
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_cell_of_every_format_is_accounted_for(rows in cells()) {
        for (format, file) in files(&rows).iter().enumerate() {
            let accounted = match open(file) {
                Err(ImportError::NoWords(_) | ImportError::Empty) => continue,
                read => accounted(&read.unwrap()),
            };
            for mark in rows.iter().flatten().filter_map(|cell| cell.get(cell.find("zq")?..)?.get(..5)) {
                prop_assert!(accounted.contains(mark), "{mark} in format {format}: {}", String::from_utf8_lossy(file));
            }
        }
    }
}
