//! Every option of every job, in every format, changes the output or says why not.

use hanoi_jobs::internal::JobOptions;
use hanoi_jobs::internal::options::{Control, Kind, Setting, When};
use hanoi_jobs::{Collected, Error, Format, Input, Job, Request};
use hanoi_render::Templates;

/// A value that differs from the default. Most options need no line here.
fn sample(setting: &Setting) -> &'static str {
    match setting.name {
        "discs" | "cards" | "pegs" | "up-to" => "4",
        "rule" => "adjacent",
        "start" | "goal" => "B",
        "rows" => "3 2 4",
        "par" => "2..2",
        "peg-names" => "C,A,B",
        "fields" => "to,disc,from",
        "pattern" => "{disc} from {to} to {from}",
        "disc-order" => "from-0",
        "size" => "99x77",
        "name-columns" => "1,1",
        "look" => "triangle",
        "args" => "from,to,spare,n",
        "signature" => "own(n, src, aux, dst)",
        "code" => "java",
        "width" => "150mm",
        "dpi" => "50",
        "choose" => "2..3",
        "lang" => "fr",
        "base" => "0",
        "range" => "2..2",
        "with" => "tree",
        "view" => "doubling",
        "level" => "programming",
        "exercises" => "tries",
        "minutes" => "30",
        "tier" => "support",
        "points" => "illegal=10",
        "out-of" => "20",
        "gradebook-column" => "Essay",
        "depth" | "columns" | "at" | "steps" => "1",
        "move-time" | "duration" | "rate" => "2",
        _ if matches!(setting.studio.control, Control::Counter(_)) => "2",
        _ => (setting.choices)().last().and_then(|names| names.split('|').next()).unwrap_or("own"),
    }
}

fn gradebook() -> Input {
    Input::new("grades.csv", "Student,ID,Hanoi (1),Essay (2)\na,7,,\n")
}

fn with(request: Request, setting: &Setting) -> Result<Request, Error> {
    match setting.kind {
        Kind::Switch => request.set(setting.name, "true"),
        Kind::One | Kind::List => request.set(setting.name, sample(setting)),
        Kind::File if setting.name == "logo" => request.attach(
            "logo",
            Input::new("logo.png", &include_bytes!("../../../tests/data/pictures/pegs-mono.png")[..]),
        ),
        Kind::File if setting.name == "font-bold" => {
            request.attach("font-bold", Input::new("bold.ttf", dejavu::serif::bold()))
        }
        Kind::File if setting.name == "font" => {
            request.attach("font", Input::new("serif.ttf", dejavu::serif::regular()))
        }
        Kind::File if setting.name == "palette" => {
            request.attach("palette", Input::new("own.txt", "ink = #123\noutline = #123"))
        }
        Kind::File if setting.name == "gradebook" => request.attach("gradebook", gradebook()),
        Kind::File | Kind::Files | Kind::EachFile => {
            request.attach(setting.name, Input::new("other.txt", "A C\nC B\nA C\nB C"))
        }
        Kind::Templates => {
            let pages =
                Templates::built_in().filter(|(name, _)| name.ends_with(".html") && *name != "words.html");
            Ok(request.templates(
                Templates::from_texts(pages.map(|(name, text)| (name, format!("{text}.")))).unwrap(),
            ))
        }
    }
}

/// A small request, so that there can be many.
fn small(job: Job, format: Format) -> Request {
    let mut request = Request::new(job).format(format);
    let pieces = if matches!(job, Job::Solve | Job::Check | Job::Grade | Job::Film) { "3" } else { "2" };
    for (option, value) in [("discs", pieces), ("cards", "5")] {
        if job.settings().any(|setting| setting.name == option) {
            request = request.set(option, value).unwrap();
        }
    }
    match job {
        Job::Check | Job::Grade => {
            let from_a_bug = Input::new("b.txt", "AC AC BC AC BC BC AC");
            let illegal = Input::new("a.txt", "disc 1 from A to C\ndisc 2 from A to C");
            request.attach("lists", illegal).unwrap().attach("lists", from_a_bug).unwrap()
        }
        Job::Homework => request.set("copies", "3").unwrap(),
        Job::Film => request.set("size", "64x64").unwrap().set("duration", "3").unwrap(),
        _ => request,
    }
}

fn made(request: Result<Request, Error>) -> Result<Collected, Error> {
    let mut made = Collected::default();
    request?.run(&mut made, &|_, _| {})?;
    Ok(made)
}

/// The small request, with whatever else the option needs.
fn ready_for(setting: &Setting, job: Job, format: Format) -> Option<Request> {
    match setting.name {
        "rows" | "par" if job != Job::Deal => small(job, format).set("discs", "3").ok(),
        "par" => small(job, format).set("cards", "3").ok(),
        "roster" if job == Job::Homework => Some(Request::new(job).format(format)),
        "name-columns" if job == Job::Homework => {
            Request::new(job).format(format).attach("roster", Input::new("class.txt", "Ada")).ok()
        }
        "general" => small(job, format).set("key-idea", "true").ok(),
        "gradebook-column" => small(job, format).attach("gradebook", gradebook()).ok(),
        "font-bold" => {
            small(job, format).attach("font", Input::new("serif.ttf", dejavu::serif::regular())).ok()
        }
        _ => small(job, format).attach(setting.needs?, Input::new("begun.txt", "A C")).ok(),
    }
}

/// The only cases in which an option is an error, each with words of that error.
fn refusal(job: Job, format: Format, option: &str) -> Option<&'static str> {
    match (job, format, option) {
        (Job::Tree, Format::Text | Format::Dot | Format::Json, "blank") => Some("only a picture"),
        (Job::Growth, Format::Csv, "view" | "rate") => Some("belong to the chart"),
        (Job::Worksheet | Job::Kit, Format::Pdf, "templates") => Some("only a browser can make this PDF"),
        (Job::Graph, _, "pegs") => Some("the graph is drawn for"),
        _ => None,
    }
}

/// What is wrong with the way that the job takes the option, if anything.
fn fault_with(setting: &Setting, job: Job, format: Format, usual: &Collected) -> Option<String> {
    let prepared = ready_for(setting, job, format).map(|request| made(Ok(request)).unwrap());
    let plain = prepared.as_ref().unwrap_or(usual);
    let request = ready_for(setting, job, format).unwrap_or_else(|| small(job, format));
    let other = match (made(with(request, setting)), refusal(job, format, setting.name)) {
        (Ok(other), None) => other,
        (Err(error), Some(words)) if error.to_string().contains(words) => return None,
        (Err(error), _) => return Some(error.to_string()),
        (Ok(_), Some(_)) => return Some("it was not refused".into()),
    };
    let is_same = (&other.result, &other.files) == (&plain.result, &plain.files);
    let is_idle = other
        .notes
        .iter()
        .any(|note| note.option() == Some(setting.name) && note.to_string().contains("no effect"));
    (is_same != is_idle && (is_idle || other.notes == plain.notes))
        .then(|| format!("same {is_same}, said to be idle {is_idle}"))
}

fn assert_options_are_heeded(jobs: impl Iterator<Item = Job>) {
    let mut faults = Vec::new();
    for job in jobs {
        for &format in job.formats() {
            let usual = made(Ok(small(job, format))).unwrap();
            // A setting with no help has only one value. Those that run programs are tested with a runner.
            // A key and its scores need hand-ins, and are tested with those.
            let is_tried = |setting: &&Setting| {
                !setting.help.is_empty()
                    && setting.studio.control != Control::Terminal
                    && !["key", "scores"].contains(&setting.name)
            };
            for setting in job.settings().filter(is_tried) {
                let fault = fault_with(setting, job, format, &usual);
                faults.extend(fault.map(|fault| format!("{job:?} {format:?} {}: {fault}", setting.name)));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_option_is_silently_ignored_and_none_is_wrongly_called_idle() {
    assert_options_are_heeded(Job::ALL.iter().copied().filter(|&job| job != Job::Lesson));
}

/// A lesson takes as long as all the other jobs together, so it has a thread of its own.
#[test]
fn nor_is_an_option_of_a_lesson() {
    assert_options_are_heeded([Job::Lesson].into_iter());
}

#[test]
fn an_option_may_be_idle_because_of_another() {
    for (job, options, idle) in [
        (Job::Kit, "game=trilogic squares=true", "squares"),
        (Job::Growth, "view=chart rate=2", "rate"),
        (Job::Growth, "view=time scale=log", "scale"),
        (Job::Graph, "no-path=true range=1..2", "range"),
        (Job::Tree, "pegs=4 function=go", "function"),
        (Job::Board, "game=patience spelling=disk", "spelling"),
    ] {
        let mut pairs = options.split(' ').map(|pair| pair.split_once('=').unwrap());
        let request =
            pairs.try_fold(Request::new(job), |request, (option, value)| request.set(option, value));
        let notes = made(request).unwrap().notes;
        assert_eq!(notes.iter().filter_map(|note| note.option()).collect::<Vec<_>>(), [idle]);
    }
    let about_a_list = Request::new(Job::Worksheet).attach("moves", Input::new("a.txt", "A C")).unwrap();
    assert_eq!(
        made(about_a_list.set("level", "primary")).unwrap().notes.last().unwrap().option(),
        Some("level")
    );
    let position = made(Request::new(Job::Solve).format(Format::Json).set("at", "3")).unwrap();
    assert!(position.result == b"3/2,1/\n" && position.notes[0].is_warning());
}

#[test]
fn an_error_names_the_option_to_change() {
    for (job, option, value, blamed) in [
        (Job::Animate, "discs", "40", "range"),
        (Job::Board, "goal", "D", "goal"),
        (Job::Board, "start", "3,3//", "start"),
        (Job::Board, "size", "big", "size"),
        (Job::Worksheet, "copies", "501", "copies"),
        (Job::Growth, "up-to", "0", "up-to"),
    ] {
        let error = made(Request::new(job).set(option, value)).unwrap_err();
        assert!(error.option() == Some(blamed) && !error.to_string().contains("--"), "{error}");
    }
    assert!(Request::new(Job::Deal).set("theme", "mono").is_err());
    assert!(made(Ok(Request::new(Job::Deal).format(Format::Gif))).is_err());
}

/// The request in which an exception to a default holds, if the job can be given one.
fn where_it_holds(job: Job, when: Option<When>) -> Option<Request> {
    let request = Request::new(job);
    match when {
        None => Some(request),
        Some(When::Chosen(other, choice)) => request.set(other.name, choice).ok(),
        Some(When::Given(other)) if other.name == "par" => request.set("par", "20..25").ok(),
        Some(When::Given(other)) => with(request, other).ok(),
        Some(When::WrittenAs(format)) => Some(request.format(format)),
    }
}

#[test]
fn an_option_that_is_given_its_declared_default_changes_nothing() {
    let mut checked = 0;
    // The other jobs share these declarations, or work out what is left open from a list.
    for job in [Job::Kit, Job::Board, Job::Tree, Job::Growth, Job::Solve, Job::Deal] {
        for setting in job.settings().filter(|setting| setting.kind != Kind::Switch) {
            let exceptions = setting.exceptions.iter().map(|&(when, usual)| (Some(when), usual));
            for (when, usual) in setting.default.map(|usual| (None, usual)).into_iter().chain(exceptions) {
                let when = when.or(setting.studio.offered_when.first().copied());
                let (Some(value), Some(left_open), Some(given)) =
                    (usual.value(), where_it_holds(job, when), where_it_holds(job, when))
                else {
                    continue;
                };
                let format = if setting.name == "dpi" { Format::Png } else { job.formats()[0] };
                let [left_open, given] = [Ok(left_open), given.set(setting.name, value)]
                    .map(|request| made(request.map(|request| request.format(format))).unwrap().result);
                assert!(left_open == given, "{job:?} {} {value}", setting.name);
                checked += 1;
            }
        }
    }
    assert!(checked > 60, "{checked}");
}

#[test]
fn a_number_past_its_declared_bounds_is_refused() {
    let mut checked = 0;
    for &job in Job::ALL {
        for setting in job.settings() {
            let Some(most) = setting.bounds.and_then(|bounds| bounds.most) else { continue };
            // A worksheet brings its own puzzles down to a size that can be solved by hand.
            if matches!(job, Job::Worksheet | Job::Homework) && ["discs", "pegs"].contains(&setting.name) {
                continue;
            }
            let outcome = made(small(job, job.formats()[0]).set(setting.name, &(most + 1).to_string()));
            assert!(outcome.is_err(), "{job:?} {}", setting.name);
            checked += 1;
        }
    }
    assert!(checked > 30, "{checked}");
}
