//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use encoding_rs::Encoding;

use super::output::Failure;
use crate::game::{Alphabet, RuleSet, Rules};
use crate::lists::{Options, Separator};
use crate::print::{Paper, Sheet};
use crate::words::Level;

#[derive(Parser)]
#[command(name = "wordveil", version, about = t!("cli-about"), disable_help_subcommand = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Task>,
    #[arg(help = t!("cli-file"))]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub round: RoundOptions,
    #[arg(long, global = true, value_name = "DIR", help = t!("cli-data-dir"))]
    pub data_dir: Option<PathBuf>,
    #[arg(long, global = true, value_name = "NAME", help = t!("cli-profile"))]
    pub profile: Option<String>,
}

#[derive(Args, Default, PartialEq)]
pub struct RoundOptions {
    #[command(flatten)]
    pub rules: RulesOptions,
    #[arg(long, value_name = "CODE", value_parser = alphabet, help = t!("cli-lang"))]
    pub lang: Option<Alphabet>,
    #[arg(long, value_name = "ID", help = t!("cli-pack"))]
    pub pack: Option<String>,
    #[arg(long, conflicts_with = "pack", allow_hyphen_values = true, help = t!("cli-word"))]
    pub word: Option<String>,
    #[arg(long, value_name = "N", help = t!("cli-seed"))]
    pub seed: Option<u64>,
    #[arg(long, conflicts_with_all = ["pack", "word"], help = t!("cli-daily"))]
    pub daily: bool,
    #[arg(long, conflicts_with_all = ["pack", "word", "rules", "lives"], help = t!("cli-voyage"))]
    pub voyage: bool,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["pack", "word", "daily", "voyage", "learn", "level", "rules", "lives", "lang"], help = t!("cli-play-challenge"))]
    pub challenge: Option<String>,
    #[arg(long, conflicts_with_all = ["word", "daily", "voyage", "rules", "lives"], help = t!("cli-learn"))]
    pub learn: bool,
    #[arg(long, requires = "pack", conflicts_with_all = ["word", "daily", "voyage", "learn", "level", "rules", "lives", "lang"], help = t!("cli-test"))]
    pub test: bool,
    #[arg(long, value_name = "easy|medium|hard", value_parser = level, conflicts_with_all = ["word", "daily", "voyage"], help = t!("cli-level"))]
    pub level: Option<Level>,
}

#[derive(Args, Default, PartialEq)]
pub struct RulesOptions {
    #[arg(long, value_name = "countdown|lives|gentle", value_parser = rules, help = t!("cli-rules"))]
    rules: Option<Rules>,
    #[arg(long, value_name = "N", value_parser = lives, allow_negative_numbers = true, help = t!("cli-lives"))]
    lives: Option<Rules>,
}

impl RulesOptions {
    pub fn chosen(&self) -> Result<Option<Rules>, Failure> {
        match (self.rules, self.lives) {
            (Some(rules), Some(_)) if rules != Rules::LIVES => {
                Err(Failure::Usage(t!("cli-lives-need-lives")))
            }
            (rules, lives) => Ok(lives.or(rules)),
        }
    }
}

#[derive(Subcommand)]
pub enum Task {
    #[command(about = t!("cli-play"))]
    Play(RoundOptions),
    #[command(about = t!("cli-stats"))]
    Stats(Json),
    #[command(about = t!("cli-history"))]
    History {
        #[command(flatten)]
        json: Json,
        #[arg(long, conflicts_with = "json", help = t!("cli-csv"))]
        csv: bool,
    },
    #[command(about = t!("cli-backup"))]
    Backup { file: PathBuf },
    #[command(about = t!("cli-restore"))]
    Restore { file: PathBuf },
    #[command(about = t!("cli-merge"))]
    Merge {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[arg(long, value_name = "NAME", help = t!("cli-merge-pupil"))]
        pupil: Option<String>,
    },
    #[command(subcommand, about = t!("cli-work"))]
    Work(WorkTask),
    #[command(subcommand, about = t!("cli-packs"))]
    Packs(PacksTask),
    #[command(subcommand, about = t!("cli-profiles"))]
    Profiles(ProfilesTask),
    #[command(about = t!("cli-report"))]
    Report(ReportArgs),
    #[command(subcommand, about = t!("cli-bin"))]
    Bin(BinTask),
    #[command(about = t!("cli-solve"))]
    Solve(SolveArgs),
    #[command(about = t!("cli-challenge"))]
    Challenge(ChallengeArgs),
    #[command(about = t!("cli-generate"))]
    Generate { what: Generated },
}

#[derive(Args, Clone, Copy)]
#[group(skip)]
pub struct Json {
    #[arg(long, help = t!("cli-json"))]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum PacksTask {
    #[command(about = t!("cli-packs-list"))]
    List(Json),
    #[command(about = t!("cli-packs-show"))]
    Show {
        id: String,
        #[command(flatten)]
        json: Json,
    },
    #[command(about = t!("cli-packs-import"))]
    Import(ImportArgs),
    #[command(about = t!("cli-packs-export"))]
    Export {
        id: String,
        file: PathBuf,
        #[arg(long, help = t!("cli-sheet"))]
        sheet: Option<Sheet>,
        #[arg(long, ignore_case = true, help = t!("cli-paper"))]
        paper: Option<Paper>,
    },
    #[command(about = t!("cli-packs-remove"))]
    Remove { id: String },
}

#[derive(Subcommand)]
pub enum ProfilesTask {
    #[command(about = t!("cli-profiles-list"))]
    List(Json),
    #[command(about = t!("cli-profiles-add"))]
    Add {
        #[arg(
            required_unless_present = "from",
            conflicts_with = "from",
            value_name = "NAME"
        )]
        names: Vec<String>,
        #[arg(long, value_name = "FILE", help = t!("cli-from"))]
        from: Option<PathBuf>,
        #[arg(long, value_name = "N", value_delimiter = ',', requires = "from", help = t!("cli-name-columns"))]
        name_columns: Option<Vec<usize>>,
        #[command(flatten)]
        file: FileOptions,
    },
    #[command(about = t!("cli-reset-pin"))]
    ResetPin,
}

#[derive(Subcommand)]
pub enum WorkTask {
    #[command(about = t!("cli-work-export"))]
    Export {
        id: String,
        file: PathBuf,
        #[arg(long = "as", default_value = "learn", help = t!("work-how"))]
        kind: WorkKind,
    },
    #[command(about = t!("cli-work-import"))]
    Import { file: PathBuf },
    #[command(about = t!("cli-work-results"))]
    Results { file: PathBuf },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum WorkKind {
    Learn,
    Play,
    Test,
}

#[derive(Args)]
pub struct ReportArgs {
    #[arg(long, value_name = "ID", required_unless_present = "pupil", help = t!("cli-report-pack"))]
    pub pack: Option<String>,
    #[arg(long, value_name = "NAME", conflicts_with = "pack", help = t!("cli-report-pupil"))]
    pub pupil: Option<String>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..), help = t!("cli-days"))]
    pub days: Option<u16>,
    #[command(flatten)]
    pub json: Json,
    #[arg(long, conflicts_with = "json", help = t!("cli-csv"))]
    pub csv: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "csv"], help = t!("cli-pdf"))]
    pub pdf: Option<PathBuf>,
    #[arg(long, requires = "pdf", ignore_case = true, help = t!("cli-paper"))]
    pub paper: Option<Paper>,
}

#[derive(Subcommand)]
pub enum BinTask {
    #[command(about = t!("cli-bin-list"))]
    List(Json),
    #[command(about = t!("bring-back"))]
    Restore { id: String },
    #[command(about = t!("erase"))]
    Erase { id: String },
    #[command(about = t!("delete-damaged"))]
    EraseDamaged,
}

#[derive(Args)]
pub struct ImportArgs {
    pub file: PathBuf,
    #[arg(long, help = t!("cli-name"))]
    pub name: Option<String>,
    #[arg(long, value_name = "CODE", value_parser = alphabet, help = t!("cli-lang"))]
    lang: Option<Alphabet>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help = t!("cli-word-column"))]
    word_column: Option<u32>,
    #[arg(long, value_name = "N", help = t!("cli-clue-column"))]
    clue_column: Option<usize>,
    #[arg(long, conflicts_with_all = ["word_column", "clue_column"], help = t!("cli-all-columns"))]
    all_columns: bool,
    #[arg(long, value_name = "yes|no", hide_possible_values = true, value_parser = clap::builder::BoolishValueParser::new(), help = t!("cli-header"))]
    header: Option<bool>,
    #[command(flatten)]
    file_options: FileOptions,
    #[arg(long, value_name = "ID", help = t!("cli-replace"))]
    pub replace: Option<String>,
    #[arg(long, help = t!("cli-dry-run"))]
    pub dry_run: bool,
    #[command(flatten)]
    pub json: Json,
}

impl ImportArgs {
    pub fn options(&self) -> Options {
        Options {
            alphabet: self.lang.clone(),
            word_column: self.word_column.map(|column| column as usize),
            clue_column: self.clue_column,
            all_columns: self.all_columns,
            header: self.header,
            ..self.file_options.options()
        }
    }
}

/// How a list's or a register's file is read.
#[derive(Args)]
pub struct FileOptions {
    #[arg(long, value_name = "S", allow_hyphen_values = true, help = t!("cli-separator"))]
    separator: Option<String>,
    #[arg(long, value_name = "E", value_parser = encoding, help = t!("cli-encoding"))]
    encoding: Option<&'static Encoding>,
    #[arg(long, value_name = "N", value_delimiter = ',', help = t!("cli-worksheet"))]
    worksheet: Option<Vec<usize>>,
}

impl FileOptions {
    pub fn options(&self) -> Options {
        Options {
            separator: self.separator.as_deref().map(Separator::parse),
            encoding: self.encoding,
            sheets: self.worksheet.clone(),
            ..Options::default()
        }
    }
}

#[derive(Args)]
pub struct ChallengeArgs {
    #[arg(required = true, value_name = "WORD")]
    pub words: Vec<String>,
    #[command(flatten)]
    pub rules: RulesOptions,
    #[arg(long, value_name = "CODE", value_parser = alphabet, help = t!("cli-lang"))]
    pub lang: Option<Alphabet>,
}

#[derive(Args)]
pub struct SolveArgs {
    #[arg(help = t!("cli-pattern"))]
    pub pattern: Option<String>,
    #[arg(help = t!("cli-missed"))]
    pub missed: Option<String>,
    #[command(flatten)]
    pub rules: RulesOptions,
    #[arg(long, value_name = "CODE", value_parser = alphabet, help = t!("cli-lang"))]
    pub lang: Option<Alphabet>,
    #[arg(long, value_name = "FILE", help = t!("cli-list"))]
    pub list: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Generated {
    Man,
    Bash,
    Zsh,
    Fish,
}

fn rules(id: &str) -> Result<Rules, String> {
    Rules::from_id(id).ok_or_else(|| {
        t!(
            "cli-one-of",
            values = RuleSet::ALL.map(RuleSet::id).join(", ")
        )
    })
}

fn level(id: &str) -> Result<Level, String> {
    let ids = || {
        Level::ALL
            .into_iter()
            .filter_map(Level::id)
            .collect::<Vec<_>>()
            .join(", ")
    };
    Level::from_id(id).ok_or_else(|| t!("cli-one-of", values = ids()))
}

fn lives(count: &str) -> Result<Rules, String> {
    count
        .parse()
        .ok()
        .and_then(Rules::with_lives)
        .ok_or_else(|| t!("cli-lives-range", most = Rules::MOST_LIVES))
}

fn alphabet(code: &str) -> Result<Alphabet, String> {
    let codes = || {
        Alphabet::all()
            .map(|alphabet| alphabet.code())
            .collect::<Vec<_>>()
            .join(", ")
    };
    Alphabet::new(code).ok_or_else(|| t!("cli-one-of", values = codes()))
}

fn encoding(label: &str) -> Result<&'static Encoding, String> {
    let known = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    // Python and iconv users write latin-1 and utf_8.
    known(label)
        .or_else(|| known(&label.replace(['-', '_'], "")))
        .ok_or_else(|| t!("cli-encoding"))
}
