//! Scoring a class, and running its programs.

use std::ops::RangeInclusive;
use std::time::Duration;

use hanoi_classroom::internal::grading::{CommandLine, Points};

use super::*;
use crate::options::{Control, Kind, Opt};

options! {
    SCORES;
    KEY: String = Opt::new("key", "FILE", "The key of a homework, against which to mark its hand-ins")
        .of(&[&[Grade]]).input(Kind::File).conflicts(&["command"]);
    OWN_SCORES: String = Opt::new("scores", "FILE", "Your marks for a homework's explanations, as the page of marks saved them")
        .of(&[&[Grade]]).input(Kind::File).needs("key");
    GRADEBOOK: String = Opt::new(
        "gradebook",
        "FILE",
        "Your Moodle grading worksheet or Canvas gradebook; a copy with the scores in it is written",
    )
        .of(&[&[Grade]]).input(Kind::File);
    GRADEBOOK_COLUMN: String = Opt::new("gradebook-column", "HEADING", "The column to fill in, by its heading or a part of it")
        .of(&[&[Grade]]).needs("gradebook").worked_out("the only one, or the only one about Hanoi");
    OUT_OF: f64 = Opt::new("out-of", "N", "The full score")
        .of(&[&[Grade]]).worked_out("100, or the gradebook's");
    POINTS: Points = Opt::new(
        "points",
        "RULE",
        "The percentage that each verdict earns, and that a program keeps if it ignores the size",
    )
        .of(&[&[Grade]]).worked_out("shortest=100,solved=75,wrong-peg=50,unfinished=0,illegal=0,fixed-size=100");
}

options! {
    PROGRAMS;
    COMMAND: CommandLine = Opt::new(
        "command",
        "COMMAND",
        "Run each student's program so, such as \"python3 {file}\". The size goes to its standard input, \
         and takes the place of an n in braces; {name} is the file without its ending",
    )
        .of(&[&[Grade]]).control(Control::Terminal);
    BUILD: CommandLine = Opt::new(
        "build",
        "COMMAND",
        "Build it first, such as \"javac {file}\"; {files} is the file and those that are part of it",
    )
        .of(&[&[Grade]]).control(Control::Terminal).needs("command");
    SIZES: RangeInclusive<usize> = Opt::new("sizes", "LEAST..MOST", "The numbers of pieces to try, up to 12")
        .of(&[&[Grade]]).control(Control::Terminal).needs("command").conflicts(&["discs"])
        .worked_out("1..6, unless the puzzle has a size");
    ADD: String = Opt::new("add", "FILE", "Put this file beside each program, such as a caller for its function; can be repeated")
        .of(&[&[Grade]]).input(Kind::EachFile).control(Control::Terminal).needs("command");
    TIME_LIMIT: Duration = Opt::new("time-limit", "SECONDS", "The time for one run, from 0.1 to 600")
        .of(&[&[Grade]]).control(Control::Terminal).needs("command").default("5");
}
