//! Workbooks, documents and decks, and archives that are none of them.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::lists::sheet::{Budget, Row};

pub fn archive(parts: &[(String, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of sheets, each a state and cells such as `A1=otter|B1=Swims`.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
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
    let root = link(0, "officeDocument", "xl/book.xml");
    parts.push((
        "_rels/.rels".into(),
        format!("<Relationships>{root}</Relationships>"),
    ));
    parts.push((
        "xl/book.xml".into(),
        format!("<workbook><sheets>{listed}</sheets></workbook>"),
    ));
    parts.push((
        "xl/_rels/book.xml.rels".into(),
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
fn blank_text_that_many_cells_share_counts_towards_the_limit() {
    let blank = " ".repeat(5 << 20);
    let row = Row::new(1, vec![blank.as_str().into(); 100]);
    let pushed = Budget::default().push(&mut Vec::new(), row);
    assert_eq!(pushed, Err(ImportError::Over(Limit::Text)));
}

#[test]
fn a_sparse_sheet_costs_only_its_cells() {
    let import = open(&workbook(&[(
        "visible",
        "A1=otter|A2=heron|XFD1048576=stray",
    )]))
    .unwrap();
    assert_eq!(shown(&import), "otter ¦ heron");
    assert_eq!(import.skipped().next().unwrap().line, 1_048_576);
}

/// An Anki database with these notes, each its type and its fields.
pub fn collection(notes: &[(u8, &str)]) -> Vec<u8> {
    let mut db = rusqlite::Connection::open_in_memory().unwrap();
    db.execute_batch("PRAGMA page_size = 512; CREATE TABLE notes (id INTEGER PRIMARY KEY, mid INTEGER, flds TEXT)").unwrap();
    for (kind, fields) in notes {
        db.execute(
            "INSERT INTO notes (mid, flds) VALUES (?, ?)",
            (kind, fields.replace('|', "\x1f")),
        )
        .unwrap();
    }
    db.serialize(rusqlite::MAIN_DB).unwrap().to_vec()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest)
}

#[test]
fn a_deck_is_read_from_its_newest_database() {
    let notes = collection(&[
        (7, "<b>otter</b>[sound:o.mp3]|Swims&nbsp;well"),
        (3, "12|<img src=a>|heron|Wades"),
        (5, "A {{c1::beaver::animal}} gnaws.|"),
    ]);
    let stub = collection(&[(1, "Please update|")]);
    for newest in [
        ("collection.anki21b".into(), packed(&notes)),
        ("collection.anki21".into(), notes.clone()),
    ] {
        let import = open(&archive(&[
            ("collection.anki2".into(), stub.clone()),
            newest,
        ]))
        .unwrap();
        assert_eq!(
            shown(&import),
            "otter=Swims well ¦ heron=Wades ¦ beaver=A beaver gnaws."
        );
    }
}

#[test]
fn a_deck_cannot_run_its_own_sql() {
    let view = "CREATE VIEW notes AS WITH RECURSIVE n(mid) AS (SELECT 1 UNION ALL SELECT mid FROM n) SELECT mid, 'a' AS flds, 1 AS rowid FROM n";
    for schema in [
        view,
        "CREATE TABLE notes (mid, flds AS ('otter')); INSERT INTO notes VALUES (1)",
    ] {
        let mut db = rusqlite::Connection::open_in_memory().unwrap();
        db.execute_batch(schema).unwrap();
        let deck = archive(&[(
            "collection.anki2".into(),
            db.serialize(rusqlite::MAIN_DB).unwrap().to_vec(),
        )]);
        assert!(
            matches!(open(&deck), Err(ImportError::Damaged(_))),
            "{schema}"
        );
    }
}

#[test]
fn a_documents_lists_and_tables_are_read() {
    for ending in ["docx", "odt"] {
        let read =
            |name: &str| shown(&open(&sample(&format!("documents/{name}.{ending}"))).unwrap());
        assert_eq!(
            read("list"),
            "otter=Swims on its back ¦ heron=Tall, grey & patient ¦ café=Sells cake"
        );
        assert_eq!(
            read("table"),
            "otter=Swims on its back ¦ heron=\"Tall\" and grey ¦ wren"
        );
    }
}

#[test]
fn deleted_text_and_a_text_boxs_double_are_not_read() {
    let body = "<w:p><w:t>otter</w:t><w:del><w:t>s</w:t></w:del></w:p><mc:Fallback><w:p><w:t>ghost</w:t></w:p></mc:Fallback>\
        <w:p><w:tabs><w:tab/></w:tabs><w:t>x</w:t><w:noBreakHyphen/><w:t>ray</w:t><w:br/><w:t>wren</w:t><w:instrText>PAGE</w:instrText></w:p>";
    assert_eq!(
        shown(&open(&archive(&[("word/document.xml".into(), body)])).unwrap()),
        "otter ¦ x-ray ¦ wren"
    );
}

#[test]
fn cells_are_read_as_they_are_shown_and_a_truth_value_has_a_warning() {
    for ending in ["xlsx", "xls", "ods"] {
        let import = open(&sample(&format!("documents/values.{ending}"))).unwrap();
        let all = "half past ten=10:30 ¦ a quarter=25% ¦ a price=£2.50 ¦ christmas=25 dec 2026 ¦ true=not false";
        assert_eq!(shown(&import).to_lowercase(), all, "{ending}");
        assert_eq!(
            warned(&import).concat().to_lowercase(),
            "true: trueorfalse",
            "{ending}"
        );
    }
}

#[test]
fn every_archive_is_limited_by_its_unpacked_size() {
    let filling = vec![b' '; Limit::Unpacked.most() + 1];
    let bomb = |part: &str, content: &[u8]| open(&archive(&[(part.into(), content)]));
    for part in [
        "xl/workbook.xml",
        "word/document.xml",
        "content.xml",
        "collection.anki2",
    ] {
        assert_eq!(
            bomb(part, &filling),
            Err(ImportError::Over(Limit::Unpacked)),
            "{part}"
        );
    }
    assert_eq!(
        bomb("collection.anki21b", &packed(&filling)),
        Err(ImportError::Over(Limit::Unpacked))
    );
}

#[test]
fn another_archive_or_half_a_workbook_names_the_cause() {
    for (part, format) in [("content.xml", "ODP/ODG"), ("words.txt", "ZIP")] {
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
    let broken = open(&archive(&[("xl/workbook.xml".into(), "<workbook/>")]));
    assert!(
        matches!(&broken, Err(ImportError::Damaged(cause)) if cause.contains("rels")),
        "{broken:?}"
    );
}

#[test]
fn hidden_rows_and_columns_are_not_read() {
    for ending in ["xlsx", "xls", "ods"] {
        let import = open(&sample(&format!("documents/hidden.{ending}"))).unwrap();
        assert_eq!(shown(&import), "otter=swims ¦ newt=crawls", "{ending}");
        assert_eq!(
            import.skipped().count() + import.tables[0].unused().len(),
            0,
            "{ending}"
        );
    }
}

#[test]
fn hidden_text_in_an_open_document_is_not_read() {
    let content = r#"<office:text><style name="T1"><text-properties display="none"/></style>
        <p>otter<span style-name="T1">s</span></p><section display="none"><p>ghost</p></section><p>heron</p></office:text>"#;
    assert_eq!(
        shown(&open(&archive(&[("content.xml".into(), content)])).unwrap()),
        "otter ¦ heron"
    );
}

#[test]
fn a_sheet_can_be_chosen_and_the_lines_of_the_others_are_listed() {
    let book = workbook(&[
        ("visible", "A1=otter|A2=heron|A3=newt|A4=vole"),
        ("visible", "A1=oak|A2=elm|A3=ash|A4=yew"),
    ]);
    let read = |sheet| {
        read_bytes(
            &book,
            "",
            &Options::default().with(&Choice::Sheets(vec![sheet])),
            &Progress::default(),
        )
    };
    assert_eq!(shown(&read(2).unwrap()), "oak ¦ elm ¦ ash ¦ yew");
    assert_eq!(
        read(2)
            .unwrap()
            .skipped()
            .filter(|it| it.reason == Reason::Sheet)
            .count(),
        4
    );
    assert_eq!(read(3), Err(ImportError::NoSheet(3)));
}

#[test]
fn an_open_document_with_a_password_says_so() {
    let parts = [
        (
            "META-INF/manifest.xml".into(),
            &b"<manifest:encryption-data/>"[..],
        ),
        ("content.xml".into(), b"\xff\x01"),
    ];
    assert_eq!(open(&archive(&parts)), Err(ImportError::Locked));
}

#[test]
fn a_decks_sounds_do_not_count_towards_the_limit() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut zip = ZipWriter::new(file.as_file());
    for (name, content) in [
        ("collection.anki2", collection(&[(1, "otter|swims")])),
        ("0", vec![0; Limit::File.most()]),
    ] {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
        )
        .unwrap();
        zip.write_all(&content).unwrap();
    }
    zip.finish().unwrap();
    let import = read_file(file.path(), &Options::default(), &Progress::default());
    assert_eq!(shown(&import.unwrap()), "otter=swims");
}
