//! Excel workbooks, and archives that are not.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

fn archive(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of sheets, each a state and cells such as `A1=otter|B1=Swims`.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id, kind, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{TYPES}/{kind}" Target="{target}"/>"#)
    };
    let (mut parts, mut listed, mut links) = (Vec::new(), String::new(), String::new());
    for (id, (state, cells)) in sheets.iter().enumerate() {
        let cell = |(at, text)| {
            format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
        };
        let cells: String = cells
            .split('|')
            .filter_map(|cell| cell.split_once('='))
            .map(cell)
            .collect();
        parts.push((
            format!("xl/{id}.xml"),
            format!("<worksheet><sheetData>{cells}</sheetData></worksheet>"),
        ));
        listed += &format!(r#"<sheet name="S{id}" state="{state}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("{id}.xml"));
    }
    let root = link(0, "officeDocument", "xl/workbook.xml");
    parts.push((
        "_rels/.rels".into(),
        format!("<Relationships>{root}</Relationships>"),
    ));
    parts.push((
        "xl/workbook.xml".into(),
        format!("<workbook><sheets>{listed}</sheets></workbook>"),
    ));
    parts.push((
        "xl/_rels/workbook.xml.rels".into(),
        format!("<Relationships>{links}</Relationships>"),
    ));
    archive(&parts)
}

#[test]
fn every_visible_sheet_of_words_is_read_by_its_own_header() {
    let book = workbook(&[
        ("visible", "A1=These are the lists for this term"),
        ("visible", "A1=Word|B1=Clue|A2=otter|B2=Swims"),
        ("hidden", "A1=secret"),
        ("visible", "B3=Hint|C3=Word|B4=Wades|C4=heron"),
    ]);
    assert_eq!(shown(&open(&book).unwrap()), "otter=Swims ¦ heron=Wades");
}

#[test]
fn a_sparse_sheet_costs_only_its_cells() {
    let import = open(&workbook(&[(
        "visible",
        "A1=otter|A2=heron|XFD1048576=stray",
    )]))
    .unwrap();
    assert_eq!(shown(&import), "otter ¦ heron");
    assert_eq!(import.skipped[0].line, 1_048_576);
}

#[test]
fn a_workbook_is_limited_by_its_unpacked_size() {
    let bomb = archive(&[
        ("xl/workbook.xml".into(), " ".repeat(60_000)),
        ("xl/more.xml".into(), " ".repeat(60_000)),
    ]);
    assert!(bomb.len() < 10_000);
    assert_eq!(
        xlsx::check_archive(&bomb, 100_000, &Progress::default()),
        Err(ImportError::TooLarge)
    );
}

#[test]
fn another_archive_or_half_a_workbook_names_the_cause() {
    for (part, format) in [
        ("word/document.xml", "DOCX"),
        ("content.xml", "ODS/ODT"),
        ("words.txt", "ZIP"),
    ] {
        assert_eq!(
            open(&archive(&[(part.into(), String::new())])),
            Err(ImportError::Unsupported(format))
        );
    }
    assert_eq!(
        open(&sample("title-and-numbers.xlsx")[..2_000]),
        Err(ImportError::CutOff)
    );
}

#[test]
fn a_whole_archive_with_a_broken_workbook_gives_the_readers_own_cause() {
    let broken = open(&archive(&[(
        "xl/workbook.xml".into(),
        "<workbook/>".into(),
    )]));
    assert!(
        matches!(&broken, Err(ImportError::Workbook(cause)) if cause.contains("rels")),
        "{broken:?}"
    );
}
