//! Keeps a spreadsheet from running the text in a CSV or TSV file. Every such file that the game writes uses this.

/// What marks a cell as text, for a spreadsheet and for the importer alike.
pub(super) const AS_TEXT: char = '\'';

/// A spreadsheet may split a line at any of these, whichever the file meant. Quotes do not stop it, since they
/// count only at the start of what it takes for a cell.
const SPLITS: [char; 3] = [',', ';', '\t'];

/// Also true behind marks or quotes, so that taking one mark off always gives the text back.
pub(super) fn starts_formula(text: &str) -> bool {
    text.trim_start_matches([AS_TEXT, '"'])
        .starts_with(['=', '+', '-', '@'])
}

/// The text with a mark wherever a formula could start.
pub(super) fn guarded(text: &str) -> String {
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
pub(super) fn unguarded(text: &str) -> String {
    text.split_inclusive(SPLITS)
        .map(|piece| {
            piece
                .strip_prefix(AS_TEXT)
                .filter(|rest| starts_formula(rest))
                .unwrap_or(piece)
        })
        .collect()
}

/// A cell of a CSV file, guarded, and in quotes if it needs them.
pub fn csv_cell(text: &str) -> String {
    let text = guarded(text);
    if text.contains(SPLITS) || text.contains(['"', '\n', '\r']) {
        in_quotes(&text)
    } else {
        text
    }
}

pub(super) fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_piece_of_a_cell_starts_a_formula_and_the_text_comes_back() {
        for (text, cell) in [
            ("x;=1+1;", "\"x;'=1+1;\""),
            ("=A1", "'=A1"),
            ("a,\"@b\t-c", "\"a,'\"\"@b\t'-c\""),
            ("'=", "''="),
            ("'tis so-so", "'tis so-so"),
        ] {
            assert_eq!(
                (csv_cell(text).as_str(), unguarded(&guarded(text)).as_str()),
                (cell, text)
            );
        }
    }
}
