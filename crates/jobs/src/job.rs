//! Every job, declared once. Its command, its help and the studio's knowledge of it are made from this.

use easy_ext::ext;

use crate::format::*;

/// What front ends know of a job, apart from its options.
pub struct Declaration {
    /// The command's name.
    pub name: &'static str,
    /// For the command line's help.
    pub summary: &'static str,
    /// The arguments of an example, which the tests run.
    pub example: &'static str,
    /// With the default first.
    pub formats: &'static [Format],
    /// Where its output goes.
    pub delivery: Delivery,
}

/// What a job's result is to a front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// Text to show at once. It holds the help for `--format`.
    Printed(&'static str),
    /// The same, unless the user names a file for it.
    PrintedOrSaved(&'static str),
    /// One file, which the user names.
    File,
    /// No result, but many files.
    Folder,
    /// The same, for the user to edit, so a file that is already there is kept.
    FolderToEdit,
}

macro_rules! jobs {
    ($($(#[$note:meta])* $job:ident $declaration:tt)+) => {
        /// Something to make or find out. Each is the command of the same name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Job {
            $($(#[$note])* $job,)+
        }

        impl Job {
            /// Every job, in the order of the manual.
            pub const ALL: &[Job] = &[$(Job::$job),+];
        }

        /// In the same order.
        static DECLARATIONS: &[Declaration] = &[$(Declaration $declaration),+];
    };
}

// A new job goes last, since each one's number is a promise.
jobs! {
    /// A folder with everything for one lesson.
    Lesson {
        name: "lesson",
        summary: "Write a folder with everything for one lesson",
        example: "--game trilogic --level primary -o trilogic",
        formats: PagesFormat::ALL,
        delivery: Delivery::Folder,
    }

    /// Printable sheets as the result, and their answers as the file `key`, with the same ending. With `split`, each version is a file in `sheets/`.
    Worksheet {
        name: "worksheet",
        summary: "Write printable sheets, and their answer key beside them",
        example: "--level primary --copies 30 -o sheet.html",
        formats: SheetFormat::ALL,
        delivery: Delivery::File,
    }

    /// A mat and pieces to cut out.
    Kit {
        name: "kit",
        summary: "Write a mat and pieces to cut out",
        example: "-n 5 --squares -o kit.html",
        formats: KitFormat::ALL,
        delivery: Delivery::File,
    }

    /// A GIF, a video, an animated drawing, or the player.
    Animate {
        name: "animate",
        summary: "Make a GIF, a video, an animated SVG, or a web page that plays the game",
        example: "-n 4 -o towers.gif",
        formats: AnimationFormat::ALL,
        delivery: Delivery::File,
    }

    /// A deck with one slide a move.
    Slides {
        name: "slides",
        summary: "Make a deck with one slide a move",
        example: "-n 3 --with tree,stack,code -o deck.pdf",
        formats: DeckFormat::ALL,
        delivery: Delivery::File,
    }

    /// A file for the start and for each move.
    Frames {
        name: "frames",
        summary: "Draw the start and each move as numbered files",
        example: "-n 4 -o frames",
        formats: FrameFormat::ALL,
        delivery: Delivery::Folder,
    }

    /// One position.
    Board {
        name: "board",
        summary: "Draw one position",
        example: "--game trilogic --at 1000 -o board.png",
        formats: StillFormat::ALL,
        delivery: Delivery::File,
    }

    /// The positions of a game in a grid.
    Strip {
        name: "strip",
        summary: "Draw the positions of a game in a grid",
        example: "-n 3 --theme mono -o strip.pdf",
        formats: StillFormat::ALL,
        delivery: Delivery::File,
    }

    /// The recursion tree.
    Tree {
        name: "tree",
        summary: "Draw the recursion tree of any move sequence",
        example: "-n 4 --totals -o tree.svg",
        formats: TreeFormat::ALL,
        delivery: Delivery::File,
    }

    /// The growth of 2ⁿ − 1.
    Growth {
        name: "growth",
        summary: "Chart the growth of 2^n - 1",
        example: "--up-to 20 --scale log --compare four-pegs,square -o growth.svg",
        formats: GrowthFormat::ALL,
        delivery: Delivery::File,
    }

    /// The graph of all positions.
    Graph {
        name: "graph",
        summary: "Draw the graph of all positions, with the path on it",
        example: "-n 3 -o graph.svg",
        formats: StillFormat::ALL,
        delivery: Delivery::File,
    }

    /// The shortest solution, or the end of an attempt.
    Solve {
        name: "solve",
        summary: "Print the shortest solution, or finish an attempt",
        example: "-n 64 --count",
        formats: MovesFormat::ALL,
        delivery: Delivery::Printed("How to write the moves: pairs is `A C`, book is `3 to C`"),
    }

    /// A verdict on each list as the result, and with `report` their pages as files.
    Check {
        name: "check",
        summary: "Give a verdict on each move list",
        example: "examples/moves/detour.txt -n 3 --goal C",
        formats: MarksFormat::ALL,
        delivery: Delivery::PrintedOrSaved("How to write the verdicts; json is one object a line"),
    }

    /// A deal of the patience.
    Deal {
        name: "deal",
        summary: "Shuffle a deal of the patience",
        example: "--seed 7B --par 15..25",
        formats: DealFormat::ALL,
        delivery: Delivery::Printed("How to write the deal: for --start, or as it lies on the table"),
    }

    /// The deals of the patience, counted by their shortest solution.
    Census {
        name: "census",
        summary: "Count the deals of the patience by their shortest solution",
        example: "--format histogram",
        formats: CensusFormat::ALL,
        delivery: Delivery::Printed("How to write the distribution; csv is shortest,deals"),
    }

    /// The built-in templates as files.
    Templates {
        name: "templates",
        summary: "Write out the built-in templates, to edit",
        example: "my-templates",
        formats: PagesFormat::ALL,
        delivery: Delivery::FolderToEdit,
    }

    /// A short film that explains an idea.
    Film {
        name: "film",
        summary: "Make a short film that explains an idea",
        example: "--topic recursion -o recursion.svg",
        formats: FilmFormat::ALL,
        delivery: Delivery::File,
    }

    /// A score and a page of feedback for each student of a class. Only the command line can run their programs.
    Grade {
        name: "grade",
        summary: "Score a class's programs, move lists or homework, with feedback and a gradebook to upload",
        example: "examples/moves -n 3 --goal C -o marks",
        formats: PagesFormat::ALL,
        delivery: Delivery::Folder,
    }

    /// A worksheet that pupils do on screen as the result, and the teacher's key as the file `key.html`. With `split`, each version is a file in `sheets/`.
    Homework {
        name: "homework",
        summary: "Write homework that pupils do on screen, and the key that marks it",
        example: "--level primary -o homework.html",
        formats: HomeworkFormat::ALL,
        delivery: Delivery::File,
    }
}

impl Job {
    /// The command's name.
    pub fn name(self) -> &'static str {
        self.declaration().name
    }

    /// The formats that it can write, with its default first.
    pub fn formats(self) -> &'static [Format] {
        self.declaration().formats
    }
}

#[ext(JobInternals)]
#[allow(missing_docs)]
impl Job {
    pub fn declaration(self) -> &'static Declaration {
        &DECLARATIONS[self as usize]
    }
}
