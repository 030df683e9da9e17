//! Reads a class register as it is pasted.

use super::shape::{marker, names};

/// The names in it: one a line, perhaps numbered or in a spreadsheet's columns, or many between commas.
pub fn register(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text
        .split(['\n', '\r'])
        .filter(|line| line.contains(char::is_alphabetic))
        .collect();
    // On lines of their own, "Smith, Amy" and "Jones, Ben" are one name each.
    let is_run = |line: &str| {
        (lines.len() == 1 || line.matches([',', ';']).count() > 1) && !line.contains('\t')
    };
    let items = lines.iter().flat_map(|line| {
        if is_run(line) {
            line.split([',', ';']).collect()
        } else {
            vec![*line]
        }
    });
    let name = |item: &str| {
        let item = marker::strip(item)
            .or(marker::strip_bare(item)
                .filter(|_| item.trim_start().starts_with(char::is_numeric)))
            .unwrap_or(item);
        let cells = item
            .split('\t')
            .filter(|cell| cell.contains(char::is_alphabetic) && !cell.contains('@'));
        cells
            .map(|cell| cell.trim_matches([' ', ',', ';', '"', '\u{feff}']))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut all: Vec<String> = items.map(name).filter(|name| !name.is_empty()).collect();
    if all.len() > 1
        && (all[0].split(' ').any(names::is_field)
            || all[0].ends_with(':')
            || names::is_unit(&all[0]))
    {
        all.remove(0);
    }
    all
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_register_is_read_however_it_was_kept() {
        for (text, names) in [
            ("Amy\r\n\r\nBen K.\r\n", "Amy|Ben K."),
            ("Amy, Ben; Chloé,", "Amy|Ben|Chloé"),
            (
                "Class 4B\n1. Smith, Amy\n2 Jones, Ben",
                "Smith, Amy|Jones, Ben",
            ),
            (
                "No.\tFirst name\tSurname\tBorn\n1\tAmy\tSmith\t2019-03-01\n2\tJ. R.\tJones\t2019-04-11",
                "Amy Smith|J. R. Jones",
            ),
        ] {
            assert_eq!(super::register(text).join("|"), names);
        }
    }
}
