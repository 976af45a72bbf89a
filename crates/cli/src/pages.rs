//! Writing a kit, or a worksheet or homework with its key. A PDF that we cannot set ourselves is printed by a browser.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use clap::parser::ValueSource;
use hanoi_jobs::internal::ErrorInternals;
use hanoi_jobs::internal::seal::{self, SPLIT_FOLDER};
use hanoi_jobs::{Collected, Format, Job};

use crate::arguments::{BROWSER, SPLIT, TIME_LIMIT};
use crate::browser::Browser;
use crate::files::{self, cannot_write};
use crate::folder::{Folder, Stale};
use crate::messages::{Failure, Result, note, warn};
use crate::pending::PendingFile;
use crate::run::request;
use crate::swap::{Claim, Swap};

pub fn write(job: Job, arguments: &ArgMatches, output: &Path) -> Result {
    let format = files::format_of(output, job.formats())?;
    let is_given = |flag| arguments.value_source(flag) == Some(ValueSource::CommandLine);
    let find_browser = || {
        let limit = arguments.get_one(TIME_LIMIT).copied().unwrap_or_default();
        Browser::find(arguments.get_one::<PathBuf>(BROWSER).map(PathBuf::as_path), limit)
    };
    let mut browser = (format == Format::Pdf && is_given(BROWSER)).then(find_browser).transpose()?;
    let make = |format| -> Result<_> {
        let mut made = Collected::default();
        let outcome = request(job, arguments)?.format(format).run(&mut made, &|_, _| {});
        Ok((made, outcome))
    };
    let (mut made, mut outcome) = make(if browser.is_some() { Format::Html } else { format })?;
    if let Some(cause) = outcome.as_ref().err().and_then(ErrorInternals::why_a_browser) {
        note(format_args!("{cause}, so a browser must print this PDF"));
        if outcome.as_ref().is_err_and(|error| error.option() == Some("font")) {
            warn(
                "look at those letters in the PDF: if this computer has no font for them, they are boxes; --font can name one",
            );
        }
        browser = Some(find_browser()?);
        (made, outcome) = make(Format::Html)?;
    } else if browser.is_some() {
        note("a browser prints this PDF, because of --browser");
    }
    tell(&made);
    outcome.map_err(Failure::from)?;
    for flag in [BROWSER, TIME_LIMIT].into_iter().filter(|flag| browser.is_none() && is_given(flag)) {
        warn(format_args!("--{flag} has no effect here: it is for printing to .pdf through a browser"));
    }
    if let Some(browser) = &mut browser {
        made.result = browser.print(&made.result)?;
        for (name, file) in &mut made.files {
            *name = format!("{}.pdf", name.strip_suffix(".html").unwrap_or(name));
            *file = seal::sealed(name, browser.print(file)?);
        }
    }
    publish(&made, output, output.extension().unwrap_or_default(), arguments)
}

pub fn write_homework(arguments: &ArgMatches, output: &Path) -> Result {
    let (format, mut made) = (files::format_of(output, Job::Homework.formats())?, Collected::default());
    let outcome = request(Job::Homework, arguments)?.format(format).run(&mut made, &|_, _| {});
    tell(&made);
    outcome.map_err(Failure::from)?;
    publish(&made, output, Format::Html.extension().as_ref(), arguments)
}

fn tell(made: &Collected) {
    made.notes.iter().for_each(|said| if said.is_warning() { warn(said) } else { note(said) });
}

/// All the files appear or none does, so a sheet never has another run's key.
fn publish(made: &Collected, output: &Path, ending_of_the_key: &OsStr, arguments: &ArgMatches) -> Result {
    let split = arguments.try_get_one::<PathBuf>(SPLIT).ok().flatten();
    let mut key_name = output.file_stem().unwrap_or_default().to_owned();
    key_name.push("-key.");
    key_name.push(ending_of_the_key);
    let key_path = output.with_file_name(key_name);
    let (mut swap, mut folder) = (Swap::default(), split.map(|path| Folder::create(path)).transpose()?);
    PendingFile::of_bytes(output, &made.result)?.stage(&mut swap, Claim::NamedByUser)?;
    for (name, file) in &made.files {
        match name.strip_prefix(SPLIT_FOLDER).zip(folder.as_mut()) {
            Some((name, folder)) => {
                folder.add(name, file).map_err(|error| cannot_write(folder.path(), error))?
            }
            // A key is sealed under the job's name for it, whatever its sheet is called.
            None => PendingFile::of_bytes(&key_path, file)?.stage(&mut swap, Claim::IfOurs(name))?,
        }
    }
    match folder {
        Some(folder) => folder.publish(swap, Stale::Leave)?,
        None => swap.commit()?,
    }
    let is_in_the_folder = |folder: &PathBuf| {
        key_path.canonicalize().is_ok_and(|key| key.parent() == folder.canonicalize().ok().as_deref())
    };
    if split.is_some_and(is_in_the_folder) {
        warn("the answer key is in the folder of the pupils' files; take it out before you post them");
    }
    if !made.files.is_empty() {
        note(format_args!("the answers are in {}", key_path.display()));
    }
    Ok(())
}
