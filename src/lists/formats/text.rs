//! Reads plain text, Markdown and CSV, around what Markdown and Excel put at the top.

use crate::lists::rows::lines;
use crate::lists::rows::style::Style;
use crate::lists::sheet::{Document, Makeup, Row, SAMPLE, Sheet};
use crate::lists::{ImportError, Limit, Options, Progress, Reason, Separator};

/// `text` starts on `line` of its file, which may have `stated` the separator.
pub fn read<'a>(
    text: &'a str,
    line: usize,
    extension: &str,
    stated: Option<Separator>,
    options: &Options,
    progress: &Progress,
) -> Result<Document<'a>, ImportError> {
    let excel = excel_separator(text);
    let blank = text
        .lines()
        .take_while(|line| line.trim().is_empty())
        .count();
    let front_matter = front_matter(after_lines(text, blank));
    let above = blank + front_matter.len() + usize::from(excel.is_some());
    let body = after_lines(text, above);

    let (style, question) = Style::of(body, line + above, stated.or(excel), options);
    let rows = style.rows(body, line + above, progress)?;
    let form = if matches!(extension, "csv" | "tsv") {
        Makeup::Table
    } else {
        Makeup::Typed
    };
    let mut sheet = Sheet {
        rows,
        form,
        separator: Some(style.separator),
        ..Sheet::default()
    };
    let paired = lines::join(&mut sheet, options);
    let settings = (line + blank..)
        .zip(front_matter)
        .filter(|(_, raw)| !raw.trim().is_empty())
        .map(|(line, raw)| Row::aside(line, raw, Reason::Remark));
    sheet.rows.splice(..0, settings);
    Ok(Document {
        question: if paired { None } else { question },
        ..Document::of(vec![sheet])
    })
}

/// What a first line such as `sep=;` states.
fn excel_separator(text: &str) -> Option<Separator> {
    let first = text.trim_start().lines().next()?.trim_matches('"');
    let c = first.strip_prefix("sep=")?.chars().next()?;
    (!c.is_control() || c == '\t').then_some(Separator::Char(c))
}

pub fn after_lines(text: &str, count: usize) -> &str {
    text.splitn(count + 1, '\n').nth(count).unwrap_or("")
}

/// The lines of the block of settings that can open a Markdown page, with its two fences.
fn front_matter(text: &str) -> Vec<&str> {
    let fence = text
        .lines()
        .next()
        .map(str::trim_end)
        .filter(|fence| matches!(*fence, "---" | "+++"));
    let end = text
        .lines()
        .skip(1)
        .take(SAMPLE)
        .position(|line| Some(line.trim_end()) == fence);
    let block: Vec<&str> = text.lines().take(end.map_or(0, |end| end + 2)).collect();
    // A list can stand between two rules as well.
    let has_settings = block.get(1).is_some_and(|first| first.contains([':', '=']));
    if has_settings && after_lines(text, block.len()).contains(char::is_alphabetic) {
        block
    } else {
        Vec::new()
    }
}

/// The code block that is the whole text, or that holds JSON, on the lines where it stood. Then the lines around it.
pub fn fenced(text: &str) -> Option<(String, Vec<Row<'_>>)> {
    let (before, rest) = text
        .split_once("```")
        .filter(|(before, _)| before.is_empty() || before.ends_with('\n'))?;
    let (tag, rest) = rest.split_once('\n')?;
    let (block, after) = rest.split_once("\n```")?;
    let above = before.matches('\n').count() + 1;
    let lines = (1..)
        .zip(before.lines())
        .chain((above + block.lines().count() + 1..).zip(after.lines()));
    let around = lines
        .filter(|(_, line)| !line.trim().is_empty())
        .take(Limit::Rows.most());
    let around: Vec<Row> = around
        .map(|(number, line)| Row::aside(number, line, Reason::Remark))
        .collect();
    if !around.is_empty() && tag.trim() != "json" {
        return None;
    }
    Some(("\n".repeat(above) + block, around))
}
