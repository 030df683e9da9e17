//! Judges each row once, against the rest of its list: an entry, or left out with a reason.

use super::names;
use super::prose::{is_instruction, is_list_title};
use super::share::{half, most, nearly_all, share};
use crate::lists::Reason;
use crate::lists::sheet::{self, Kind, Makeup, Row, SAMPLE};
use crate::lists::tidy::{is_capitalised, is_short, word_count};
use crate::words::Category;

/// A list's margins, where its titles, greetings and signatures are, have up to so many rows.
const MARGIN: usize = 8;
/// What holds for this share of the rows is the list's rule, and a row that breaks it stands out.
const RULE: f32 = 0.85;

/// What most entries of a list look like.
pub struct Usual {
    column: usize,
    form: Makeup,
    has_header: bool,
    marked: bool,
    with_clues: bool,
    /// Whether a clue is the rule, once the first has come.
    all_clues: bool,
    lower_case: bool,
    units: bool,
    colons: bool,
    /// Whether several blocks each have a capital on their first line only.
    headed: bool,
    /// Whether blank lines are rare enough to mean something.
    close_set: bool,
    /// Whether the answers are mostly longer than two words, or hardly ever.
    phrases: bool,
    terse: bool,
}

/// A row in its place.
struct Spot<'a> {
    row: &'a Row<'a>,
    word: &'a str,
    words: usize,
    is_single: bool,
    is_capitalised: bool,
    /// Whether an entry has come before it.
    started: bool,
    opens_block: bool,
    before_gap: bool,
    below: &'a [Row<'a>],
}

fn ends_in_colon(row: &Row) -> bool {
    row.is_single()
        && row
            .text()
            .trim_end_matches([' ', '*', ',', ';'])
            .ends_with(':')
}

impl Usual {
    pub fn of(rows: &[Row], column: usize, form: Makeup, has_header: bool) -> Self {
        let sample = sheet::sample(rows);
        let marked = half(&sample, |row| row.kind == Kind::Marked);
        let later = || {
            sample
                .iter()
                .skip(1)
                .filter(|row| !marked || row.kind == Kind::Marked)
        };
        let clued = || later().skip_while(|row| row.is_single());
        let with_clues = most(later(), |row| !row.is_single());
        let blocks = || sample.chunk_by(|above, row| row.line <= above.line + 1);
        let following = || blocks().flat_map(|block| &block[1..]);
        let lower_case = nearly_all(following(), |row| !is_capitalised(row.cell(column)));
        let longest = || blocks().max_by_key(|block| block.len()).unwrap_or_default();
        Self {
            column,
            form,
            has_header,
            marked,
            with_clues,
            all_clues: with_clues
                && clued().count() > 2
                && share(clued(), |row| !row.is_single()) > RULE,
            lower_case,
            headed: lower_case
                && blocks().count() > 1
                && blocks().all(|block| is_capitalised(block[0].cell(column))),
            units: most(&sample, |row| names::is_unit(row.cell(column))),
            colons: most(&sample, |row| ends_in_colon(row)),
            close_set: following().count() * 2 >= sample.len(),
            phrases: later().count() == 0 || most(later(), |row| !is_short(row.cell(column))),
            terse: share(longest().iter().skip(1), |row| is_short(row.cell(column))) > RULE
                || later().filter(|row| !is_short(row.cell(column))).count() * 4 < later().count(),
        }
    }

    /// For each row, why it is no entry.
    pub fn judge(&self, rows: &[Row]) -> Vec<Option<Reason>> {
        let (mut started, mut signed_off) = (false, false);
        let judge = |(index, row): (usize, &Row)| {
            let may_be_name = row
                .cell(self.column)
                .starts_with(|c: char| !c.is_lowercase());
            let reason = match row.kind {
                Kind::Aside(reason) => Some(reason),
                Kind::Header => Some(Reason::Header),
                Kind::Plain if signed_off && may_be_name => Some(Reason::Letter),
                Kind::Plain | Kind::Marked if self.form.is_by_hand() => {
                    self.reason(&self.spot(rows, index, started))
                }
                _ => None,
            };
            signed_off |= started && reason == Some(Reason::Letter) && rows.len() - index <= MARGIN;
            started |= reason.is_none();
            reason
        };
        rows.iter().enumerate().map(judge).collect()
    }

    /// Whether the first entry is one capitalised word or two that stand above small ones as a title would.
    pub fn may_be_title(
        &self,
        rows: &[Row],
        index: usize,
        is_common: impl Fn(&str) -> bool,
    ) -> bool {
        let it = self.spot(rows, index, false);
        let stands_out =
            it.before_gap && self.close_set || (it.words > 1 && it.word.split(' ').all(is_common));
        let is_by_hand = self.form.is_by_hand() && it.row.kind == Kind::Plain;
        let comes_again = it
            .below
            .iter()
            .take(SAMPLE)
            .any(|row| row.cell(self.column).eq_ignore_ascii_case(it.word));
        is_by_hand
            && !comes_again
            && !self.has_header
            && self.lower_case
            && it.is_single
            && it.is_capitalised
            && stands_out
    }

    fn spot<'a>(&self, rows: &'a [Row], index: usize, started: bool) -> Spot<'a> {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        let word = row.cell(self.column);
        Spot {
            row,
            word,
            words: word_count(word),
            is_single: row.is_single(),
            is_capitalised: is_capitalised(word),
            started,
            opens_block: rows[..index]
                .last()
                .is_none_or(|above| above.line + 1 < row.line || above.is_aside()),
            before_gap: below.first().is_some_and(|next| next.line > row.line + 1),
            below,
        }
    }

    fn reason(&self, it: &Spot) -> Option<Reason> {
        let is_ordinary = it.started
            && !it.is_capitalised
            && it.words == 1
            && it.word.ends_with(char::is_alphabetic);
        if is_ordinary && (it.row.kind == Kind::Marked || !self.marked) {
            None
        } else if it.word.is_empty() {
            (it.is_single && !it.row.cell(0).is_empty()).then_some(Reason::Title)
        } else if self.is_task(it) {
            Some(Reason::Task)
        } else if it.row.kind == Kind::Marked {
            None
        } else if self.is_letter(it) {
            Some(Reason::Letter)
        } else if self.is_title(it) {
            Some(Reason::Title)
        } else {
            self.is_remark(it).then_some(Reason::Remark)
        }
    }

    /// Whether it stands in a small block of its own, or at either end of the list.
    fn is_at_an_edge(&self, it: &Spot) -> bool {
        !it.started || it.below.is_empty() || (self.close_set && it.opens_block && it.before_gap)
    }

    fn is_task(&self, it: &Spot) -> bool {
        let is_order = |text| names::opens_as("order", text) || names::opens_as("task", text);
        let lacks_clue = self.with_clues && it.is_single;
        if self.phrases {
            return false;
        } else if self.has_header || it.row.kind == Kind::Marked {
            let is_long_order = it.words > 3 && is_order(it.word) && (lacks_clue || !it.started);
            return it.is_single
                && (lacks_clue && self.all_clues && is_instruction(it.word, it.word)
                    || is_long_order && self.terse);
        }
        let could_be_prose = it.is_single
            || (!it.started
                && (!self.with_clues || it.before_gap || names::opens_as("order", it.word)));
        let stands_out = it.words > 4 || (it.is_capitalised && self.lower_case) || lacks_clue;
        // As in "Homework: use each word in a sentence".
        let is_labelled = it.is_capitalised
            && self.lower_case
            && (names::is_title(it.word) || names::is_field(it.word));
        (could_be_prose && is_instruction(it.word, &it.row.text()))
            || (it.is_single && it.words > 2 && self.terse && stands_out && is_order(it.word))
            || (is_labelled && it.row.filled().nth(1).is_some_and(is_order))
    }

    /// Whether it is a greeting or a signature. `Hello` or `Mrs` alone may well be a word to spell.
    fn is_letter(&self, it: &Spot) -> bool {
        let is_in_margin = !it.started || it.below.len() < MARGIN;
        let text = it.row.text();
        let is_punctuated = text.trim_end().ends_with([',', '!']);
        let is_apart =
            self.close_set && it.opens_block && it.started || it.before_gap && !it.started;
        let is_signed = it.started
            && !it.below.is_empty()
            && it
                .below
                .iter()
                .take(MARGIN)
                .all(|row| is_capitalised(row.cell(0)));
        let stands_out =
            is_apart || (self.lower_case && (it.words > 1 || is_punctuated || is_signed));
        let has_clue = !it.is_single && self.with_clues;
        is_in_margin
            && it.is_capitalised
            && !has_clue
            && !self.has_header
            && stands_out
            && names::opens_as("letter", it.word)
    }

    fn is_title(&self, it: &Spot) -> bool {
        let Spot {
            row,
            word,
            is_single,
            started,
            ..
        } = *it;
        let is_sum = || {
            word.eq_ignore_ascii_case("total")
                && !is_single
                && row
                    .filled()
                    .all(|cell| cell == word || word_count(cell) == 0)
        };
        let names_a_part =
            || Category::is_name(word) || names::is_title(word) || names::has("part", word);
        let is_glossary_letter = self.with_clues && word.chars().count() == 1;
        let is_lone_capital = is_single && it.is_capitalised;
        if (!self.units && names::is_unit(word))
            || (self.form == Makeup::Table && it.below.is_empty() && is_sum())
            || (is_lone_capital && is_glossary_letter)
        {
            true
        } else if self.all_clues
            && is_lone_capital
            && (!started || it.opens_block || self.lower_case || names_a_part())
        {
            !self.has_header
                || !it.below.is_empty()
                    && (it.words > 1 || !word.contains(char::is_lowercase) || names_a_part())
        } else if self.has_header || (started && !is_single && !it.is_capitalised) {
            false
        } else if self.marked && (!started || is_lone_capital || (is_single && it.words > 2)) {
            // In a numbered list, what has no number.
            is_single || !self.with_clues || it.is_capitalised
        } else if ends_in_colon(row) {
            it.is_capitalised || !(self.with_clues || self.colons)
        } else {
            it.is_capitalised && self.is_capitalised_title(it)
        }
    }

    fn is_capitalised_title(&self, it: &Spot) -> bool {
        let Spot {
            row,
            word,
            started,
            opens_block,
            ..
        } = *it;
        let stands_alone = opens_block && self.close_set && it.before_gap;
        if (!started || opens_block)
            && is_list_title(word)
            && (!self.phrases || stands_alone)
            && (started || !it.below.is_empty())
        {
            return true;
        } else if !it.is_single {
            return !started
                && names::is_field(word)
                && row.text().contains(':')
                && row.filled().all(|cell| word_count(cell) <= 3);
        }
        let is_bold = word.starts_with("**")
            && it
                .below
                .first()
                .is_some_and(|next| !next.cell(0).starts_with("**"));
        let shouts = word.chars().filter(|c| c.is_alphabetic()).count() > 4
            && !word.contains(char::is_lowercase);
        // A name has a capital on each word, and a title seldom does.
        let is_sentence_case =
            it.words > 1 && self.terse && !word.split(' ').next_back().is_some_and(is_capitalised);
        let names_the_list = !started && (names::is_title(word) || Category::is_name(word));
        let stands_out = self.lower_case
            && (self.with_clues || shouts || is_bold || is_sentence_case || names_the_list);
        (opens_block && (stands_out || self.headed) && !it.below.is_empty())
            || (!started && stands_alone && (self.with_clues || (it.words > 1 && !self.phrases)))
    }

    /// Whether it is a sentence at the edge of a list of words, or a name that closes one.
    fn is_remark(&self, it: &Spot) -> bool {
        let is_name = it.word.split(' ').next_back().is_some_and(is_capitalised);
        let is_sentence = it.words > 4 && !is_name && (self.is_at_an_edge(it) || self.all_clues);
        let closes = it.below.is_empty()
            && it.opens_block
            && self.close_set
            && self.lower_case
            && it.is_capitalised
            && it.words > 1;
        it.is_single && self.terse && !self.has_header && (is_sentence || closes)
    }
}
