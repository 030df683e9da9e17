//! Keeps a spreadsheet from running the text in a CSV or TSV file. Every such file that the game writes uses this.

/// What marks a cell as text, for a spreadsheet and for the importer alike.
pub const AS_TEXT: char = '\'';

/// A spreadsheet may split a line at any of these, whichever the file meant. Quotes do not stop it, since they
/// count only at the start of what it takes for a cell.
const SPLITS: [char; 3] = [',', ';', '\t'];

/// Also true behind marks or quotes, so that taking one mark off always gives the text back.
pub fn starts_formula(text: &str) -> bool {
    text.trim_start_matches([AS_TEXT, '"'])
        .starts_with(['=', '+', '-', '@'])
}

/// The text with a mark wherever a formula could start.
pub fn guarded(text: &str) -> String {
    let mark = |piece: &str| {
        if starts_formula(piece) {
            format!("{AS_TEXT}{piece}")
        } else {
            piece.into()
        }
    };
    text.split_inclusive(SPLITS).map(mark).collect()
}

/// The text as it was before it was [`guarded`].
pub fn unguarded(text: &str) -> String {
    text.split_inclusive(SPLITS)
        .map(|piece| {
            piece
                .strip_prefix(AS_TEXT)
                .filter(|rest| starts_formula(rest))
                .unwrap_or(piece)
        })
        .collect()
}

/// The rows as a CSV file, with every cell guarded.
pub fn csv<R: IntoIterator<Item: AsRef<str>>>(
    rows: impl IntoIterator<Item = R>,
    line_end: csv::Terminator,
) -> String {
    let mut writer = csv::WriterBuilder::new()
        .terminator(line_end)
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        let cells = row.into_iter().map(|cell| guarded(cell.as_ref()));
        writer.write_record(cells).expect("memory takes any row");
    }
    let bytes = writer.into_inner().expect("memory takes any row");
    String::from_utf8(bytes).expect("only text was written")
}

pub fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_piece_of_a_cell_starts_a_formula_and_the_text_comes_back() {
        for (text, cell) in [
            ("x;=1+1;", "x;'=1+1;"),
            ("=A1", "'=A1"),
            ("a,\"@b\t-c", "\"a,'\"\"@b\t'-c\""),
            ("'=", "''="),
            ("'tis so-so", "'tis so-so"),
        ] {
            assert_eq!(
                (
                    csv([[text]], csv::Terminator::CRLF).trim_end(),
                    unguarded(&guarded(text)).as_str()
                ),
                (cell, text)
            );
        }
    }
}
