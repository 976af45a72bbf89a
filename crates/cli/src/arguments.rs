//! The commands and their flags: each job's options, and the flags that say where files go.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, value_parser};
use hanoi_jobs::internal::options::{Bounds, Control, Kind, Setting, Usual, When, seconds};
use hanoi_jobs::internal::{Declaration, Delivery, JobInternals, JobOptions};
use hanoi_jobs::{Format, Job};

pub const OUTPUT: &str = "output";
pub const FORMAT: &str = "format";
pub const REPORT: &str = "report";
pub const SPLIT: &str = "split";
pub const BROWSER: &str = "browser";
pub const TIME_LIMIT: &str = "time-limit";
/// `check --moves FILE` is another way to name a list.
pub const LONE_LIST: &str = "moves";

pub fn command() -> Command {
    let completions = Command::new("completions")
        .about("Print completions for a shell")
        .after_help("Example:\n  hanoi completions bash")
        .arg(
            Arg::new("shell")
                .value_name("SHELL")
                .help("The shell")
                .required(true)
                .value_parser(value_parser!(clap_complete::Shell)),
        );
    Command::new("hanoi")
        .about("Animations, diagrams, worksheets and marking for teaching the Tower of Hanoi")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .after_help("Example:\n  hanoi lesson -n 4")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(crate::studio::command())
        .subcommands(Job::ALL.iter().map(|&job| subcommand(job)))
        .subcommand(completions)
}

fn subcommand(job: Job) -> Command {
    let Declaration { name, summary, example, .. } = job.declaration();
    let mut command = Command::new(name)
        .about(summary)
        .after_help(format!("Example:\n  hanoi {name} {example}"))
        .args(destination(job));
    for group in job.groups() {
        command =
            command.args(group.settings.iter().map(|setting| flag(setting, job).help_heading(group.heading)));
    }
    if makes_pages(job) {
        command = command.next_help_heading("Printing a PDF through a browser").args(printing());
    }
    command
}

/// These jobs make pages to print, for which a browser may be needed.
pub fn makes_pages(job: Job) -> bool {
    matches!(job, Job::Worksheet | Job::Kit)
}

fn path(name: &'static str, placeholder: &'static str) -> Arg {
    Arg::new(name).value_name(placeholder).value_parser(value_parser!(PathBuf))
}

/// The flags that say where the output goes, and in what format.
fn destination(job: Job) -> Vec<Arg> {
    let output = |placeholder| path(OUTPUT, placeholder).short('o').long(OUTPUT);
    let folder = || output("DIR").help("The folder to write");
    let file = |help: String| vec![output("FILE").required(true).help(help)];
    match (job, job.declaration().delivery) {
        (_, Delivery::FolderToEdit) => {
            vec![
                path(OUTPUT, "DIR")
                    .required(true)
                    .help("The folder to write; a file that is already there is kept"),
            ]
        }
        (Job::Lesson, _) => vec![folder().default_value("lesson")],
        (Job::Grade, _) => vec![folder().required(true)],
        (Job::Worksheet, _) => {
            file("The file to write: .pdf, .html, .docx or .tex; the key goes in FILE-key".into())
        }
        (Job::Homework, _) => file(
            "The file to write: .html, or .zip for a SCORM package; the key goes in FILE-key.html".into(),
        ),
        (_, Delivery::PrintedOrSaved(help)) => vec![
            format(job, help),
            output("FILE")
                .conflicts_with(FORMAT)
                .help("Write the verdicts to a .csv that a spreadsheet opens rightly, or a .txt or .json"),
            path(LONE_LIST, "FILE").long(LONE_LIST).hide(true),
        ],
        (_, Delivery::Folder) => vec![folder().required(true), format(job, "The format of the files")],
        (_, Delivery::Printed(help)) => vec![format(job, help)],
        (_, Delivery::File) => {
            let endings: Vec<&str> = job.formats().iter().map(|format| format.extension()).collect();
            file(format!("The file to write: .{}", endings.join(", .")))
        }
    }
}

fn format(job: Job, help: &'static str) -> Arg {
    let choice = |&format: &Format| {
        PossibleValue::new(format.name()).aliases((format == Format::Table).then_some("text"))
    };
    let choices = PossibleValuesParser::new(job.formats().iter().map(choice));
    Arg::new(FORMAT)
        .long(FORMAT)
        .value_name("FORMAT")
        .help(help)
        .value_parser(choices)
        .default_value(job.formats()[0].name())
}

fn printing() -> [Arg; 2] {
    [
        path(BROWSER, "PROGRAM")
            .long(BROWSER)
            .env("HANOI_BROWSER")
            .help("Print with this Chrome, Edge or Chromium [default: none, or the first one found if the layout is edited]"),
        Arg::new(TIME_LIMIT)
            .long(TIME_LIMIT)
            .value_name("SECONDS")
            .value_parser(|text: &str| seconds(text).ok_or("write seconds, such as 60"))
            .default_value("120")
            .help("How long the browser may take for each file"),
    ]
}

fn flag(setting: &Setting, job: Job) -> Arg {
    let named = |arg: Arg| {
        arg.long(setting.name).short(setting.short).aliases(setting.aliases).hide(setting.help.is_empty())
    };
    let arg = match setting.kind {
        // To the job it is a switch, since only the command line knows of folders.
        Kind::Switch if setting.studio.control == Control::Folder => named(path(setting.name, "DIR")),
        Kind::Switch => named(Arg::new(setting.name)).action(ArgAction::SetTrue),
        Kind::File | Kind::Templates => named(path(setting.name, setting.placeholder)),
        Kind::EachFile => named(path(setting.name, setting.placeholder)).action(ArgAction::Append),
        Kind::Files if job == Job::Grade => {
            path(setting.name, setting.placeholder).action(ArgAction::Append).required(true)
        }
        Kind::Files => path(setting.name, setting.placeholder)
            .action(ArgAction::Append)
            .required_unless_present(LONE_LIST),
        Kind::One => named(valued(setting)),
        Kind::List => named(valued(setting)).action(ArgAction::Append).value_delimiter(','),
    };
    arg.help(help(setting, job))
}

/// The option's own words, then its bounds and its defaults.
fn help(setting: &Setting, job: Job) -> String {
    let mut help = setting.help.to_owned();
    // A bound that only keeps a number within its type is not worth reading.
    if let Some(Bounds { least, most: Some(most @ ..=0xffff), .. }) = setting.bounds {
        help += &format!(" [{least} to {most}]");
    }
    let in_words = |(Usual::Value(words) | Usual::WorkedOut(words))| words.to_owned();
    let is_taken = |other: &Setting| job.settings().any(|taken| taken.name == other.name);
    let exceptions = setting.exceptions.iter().filter_map(|&(when, usual)| {
        let condition = match when {
            When::Given(other) if is_taken(other) => format!("with --{}", other.name),
            When::Chosen(other, choice) if is_taken(other) => format!("with --{} {choice}", other.name),
            When::WrittenAs(format) if job.formats().contains(&format) => {
                format!("in .{}", format.extension())
            }
            _ => return None,
        };
        Some(format!("{} {condition}", in_words(usual)))
    });
    let defaults: Vec<String> = setting.default.map(in_words).into_iter().chain(exceptions).collect();
    if setting.kind != Kind::Switch && !defaults.is_empty() {
        help += &format!(" [default: {}]", defaults.join("; "));
    }
    help
}

fn valued(setting: &Setting) -> Arg {
    let arg = Arg::new(setting.name).value_name(setting.placeholder);
    let choice = |names: &'static str| {
        let mut names = names.split('|');
        PossibleValue::new(names.next().unwrap_or_default()).aliases(names)
    };
    match (setting.choices)() {
        choices if choices.is_empty() => arg,
        choices if setting.takes_others => arg.value_parser(Suggesting(choices)),
        choices => {
            arg.value_parser(PossibleValuesParser::new(choices.into_iter().map(choice))).ignore_case(true)
        }
    }
}

/// Takes any text, and offers these in help and completions.
#[derive(Clone)]
struct Suggesting(Vec<&'static str>);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
