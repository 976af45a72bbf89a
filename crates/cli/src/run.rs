//! From a command's arguments to a request, and from its answer to an exit code.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use hanoi_jobs::internal::options::{Control, Kind};
use hanoi_jobs::internal::{Delivery, JobInternals, JobOptions, RequestInternals};
use hanoi_jobs::{Answer, Format, Job, Request};

use crate::arguments::{FORMAT, LONE_LIST, OUTPUT, REPORT, makes_pages};
use crate::messages::{ADVICE, Failure, Result, fail};
use crate::outputs::{self, IntoFolder, ToFile, ToTerminal};
use crate::runner::Processes;
use crate::swap::Swap;
use crate::{files, inputs, pages};

pub fn job(job: Job, arguments: &ArgMatches) -> Result {
    let output = || arguments.get_one::<PathBuf>(OUTPUT).map_or(Path::new(""), PathBuf::as_path);
    let delivery = job.declaration().delivery;
    match delivery {
        Delivery::File if makes_pages(job) => pages::write(job, arguments, output()),
        Delivery::File if job == Job::Homework => pages::write_homework(arguments, output()),
        Delivery::File => {
            let format = files::format_of(output(), job.formats())?;
            let mut sink = ToFile::new(output());
            outputs::run(&request(job, arguments)?.format(format), &mut sink)?;
            sink.publish()
        }
        Delivery::Folder | Delivery::FolderToEdit => {
            let mut request = request(job, arguments)?;
            if job == Job::Grade {
                request = with_submissions(request, arguments, output())?.runner(Processes::default());
            }
            let mut sink = IntoFolder::new(output())?.keeping_edits(delivery == Delivery::FolderToEdit);
            outputs::run(&request, &mut sink)?;
            sink.publish(Swap::default())?;
            if matches!(job, Job::Lesson | Job::Grade) {
                files::print(format_args!("Open {}", output().join("index.html").display()))?;
            }
            Ok(())
        }
        Delivery::PrintedOrSaved(_) => check(arguments),
        Delivery::Printed(_) => outputs::run(&request(job, arguments)?, &mut ToTerminal::new()).map(drop),
    }
}

pub fn request(job: Job, arguments: &ArgMatches) -> Result<Request> {
    let mut request = Request::new(job).advice(ADVICE);
    let chosen = arguments.try_get_one::<String>(FORMAT).ok().flatten();
    if let Some(&format) =
        job.formats().iter().find(|format| chosen.is_some_and(|name| name == format.name()))
    {
        request = request.format(format);
    }
    for setting in job.settings() {
        let name = setting.name;
        let path = || arguments.get_one::<PathBuf>(name);
        request = match setting.kind {
            Kind::Switch if setting.studio.control == Control::Folder => {
                request.set(name, &path().is_some().to_string())?
            }
            Kind::Switch => request.set(name, &arguments.get_flag(name).to_string())?,
            Kind::One | Kind::List => match arguments.get_many::<String>(name) {
                Some(values) => {
                    let text = values.cloned().collect::<Vec<_>>().join(",");
                    request
                        .set(name, &text)
                        .map_err(|error| Failure::Error(format!("--{name} {text}: {error}")))?
                }
                None => request,
            },
            Kind::File => match path() {
                Some(path) => request.attach(name, inputs::file(path))?,
                None => request,
            },
            Kind::Templates => match path() {
                Some(folder) => request.templates(inputs::templates(folder)?),
                None => request,
            },
            Kind::EachFile => {
                let mut paths = arguments.get_many::<PathBuf>(name).into_iter().flatten();
                paths.try_fold(request, |request, path| request.attach(name, inputs::file(path)))?
            }
            Kind::Files => request,
        };
    }
    Ok(request)
}

/// The files and folders that hold a class's work.
fn named_lists(arguments: &ArgMatches) -> Vec<PathBuf> {
    let given = ["lists", LONE_LIST]
        .iter()
        .filter_map(|name| arguments.try_get_many::<PathBuf>(name).ok()?)
        .flatten();
    given.flat_map(|name| inputs::expanded(name)).collect()
}

fn check_exist(named: &[PathBuf]) -> Result {
    match named.iter().find(|path| path.as_os_str() != "-" && !path.exists()) {
        Some(path) => fail(format!("there is no file or folder {}", path.display())),
        None => Ok(()),
    }
}

fn with_submissions(request: Request, arguments: &ArgMatches, output: &Path) -> Result<Request> {
    let named = named_lists(arguments);
    check_exist(&named)?;
    if named.iter().any(|path| same_file::is_same_file(path, output).unwrap_or(false)) {
        return Err(files::cannot_write(output, "it holds the submissions; choose another folder"));
    }
    let mut lists = inputs::lists(&named, [].into_iter())?.into_iter();
    Ok(lists.try_fold(request, |request, list| request.attach("lists", list))?)
}

fn check(arguments: &ArgMatches) -> Result {
    let named = named_lists(arguments);
    let report = arguments.get_one::<PathBuf>(REPORT);
    let mut request = request(Job::Check, arguments)?;
    for list in inputs::lists(&named, report.into_iter().chain(arguments.get_one(OUTPUT)))? {
        request = request.attach("lists", list)?;
    }
    let output = arguments.get_one::<PathBuf>(OUTPUT);
    if let Some(path) = output {
        request = request.format(files::format_of(path, Job::Check.formats())?).saved();
    } else if request.chosen_format() == Format::Xlsx && io::stdout().is_terminal() {
        return fail("a workbook cannot be shown here; save it with -o marks.xlsx");
    }
    let mut marks = outputs::Marks {
        report: report.map(|folder| IntoFolder::new(folder)).transpose()?,
        verdicts: Vec::new(),
    };
    let answer = outputs::run(&request, &mut marks)?;
    marks.publish(output)?;
    check_exist(&named)?;
    match answer {
        Answer::Yes => Ok(()),
        Answer::Unreadable(error) => Err(error.into()),
        _ => Err(Failure::Exit(1)),
    }
}
