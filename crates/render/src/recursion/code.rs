//! The recursive function as code, in a course's own language and names.

use easy_ext::ext;
use hanoi_rules::internal::{WordsInternals, say};
use hanoi_rules::{Peg, Words};

use crate::CallStyle;
use crate::error::{Misfit, Result};
use crate::recursion::calls::{CallStyleInternals, role_names};
use crate::recursion::language::Language;
use crate::recursion::program::{Order, Program};

const USUAL_NAMES: [&str; 3] = ["source", "target", "spare"];

/// The function's lines, and which of them do what, counting from 0.
#[allow(missing_docs)]
pub struct Listing {
    pub lines: Vec<String>,
    /// The move of a lone piece.
    pub base_move: usize,
    /// In a right function, the move of the largest piece and then the second call follow it.
    pub first_call: usize,
    pub(crate) second_call: usize,
    pub(crate) own_move: usize,
    /// Those that make a wrong function wrong.
    pub(crate) faulty: Vec<usize>,
}

impl Listing {
    /// The `head`, whose second line tests n, then the calls and the move in the program's order, then the `closing`.
    fn new(
        head: Vec<String>,
        program: Program,
        call: impl Fn(Order) -> String,
        own_move: String,
        closing: Vec<String>,
    ) -> Listing {
        const TEST: usize = 1;
        let (mut lines, mut faulty) =
            (head, Vec::from_iter((program.least != Program::RIGHT.least).then_some(TEST)));
        let mut add = |line: Option<String>, is_right: bool| {
            let row = lines.len();
            faulty.extend(line.as_ref().filter(|_| !is_right).map(|_| row));
            lines.extend(line);
            row
        };
        let (mut calls, mut move_row) = ([0; 2], 0);
        for (turn, order) in program.calls.map(Some).into_iter().chain([None]).enumerate() {
            if turn == program.calls_first {
                move_row = add(Some(own_move.clone()), turn == Program::RIGHT.calls_first);
            }
            if let Some(order) = order {
                calls[turn] = add(order.map(&call), order == Program::RIGHT.calls[turn]);
            }
        }
        lines.extend(closing);
        Listing {
            lines,
            base_move: 2,
            first_call: calls[0],
            second_call: calls[1],
            own_move: move_row,
            faulty,
        }
    }
}

/// A line of code, in which a pupil may have a gap to fill.
#[derive(serde::Serialize)]
pub struct LineWithGap {
    before: &'static str,
    has_gap: bool,
    after: &'static str,
}

/// How a language says each thing.
struct Syntax {
    head: String,
    /// What stands before and after a condition.
    test: [String; 2],
    equals: &'static str,
    otherwise: String,
    print: String,
    end_of_call: &'static str,
    /// The lines that close the test and the function.
    closing: Vec<String>,
}

#[ext(CallStyleAsCode)]
#[allow(missing_docs)]
impl CallStyle {
    /// The names of n, from, to and spare in the code.
    pub fn names_in_code(&self) -> [String; 4] {
        let [from, to, spare] = self.translated_names.clone().unwrap_or(USUAL_NAMES.map(String::from));
        let names = self.parameters.clone().unwrap_or(["n".into(), from, to, spare]);
        names.map(|name| self.language.map_or(name.clone(), |language| language.usable(&name)))
    }

    /// The recursive call that passes from (0), to (1) and spare (2) in this order.
    pub fn recursive_call(&self, order: [usize; 3]) -> String {
        let [n, pegs @ ..] = self.names_in_code();
        let [from, to, spare] = order.map(|role| pegs[role].as_str());
        self.with([&format!("{n} - 1"), from, to, spare])
    }

    /// A call with a word in braces for each argument, in whose place homework puts a field.
    pub fn form_of_a_call(&self) -> String {
        self.with(["{n}", "{from}", "{to}", "{spare}"])
    }

    /// A call with the pegs' names as strings, which each of the languages writes alike.
    pub fn call_in_code(&self, pieces: usize, pegs: [&str; 3]) -> String {
        let [from, to, spare] =
            pegs.map(|name| format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\"")));
        self.with([&pieces.to_string(), &from, &to, &spare])
    }

    /// The same in a language, which is Python unless one was chosen.
    pub fn in_a_language(&self) -> CallStyle {
        self.clone().language(self.language.unwrap_or(Language::Python))
    }

    /// The loop that finds when the moves first pass a `bound`, and what belongs in its gaps.
    /// There is none unless a real language was chosen.
    pub fn search_loop(&self, bound: u64) -> Option<(Vec<LineWithGap>, [String; 3])> {
        const GAP: char = '?';
        let with_braces = |[n, u, print]: [&'static str; 3]| {
            vec![n, u, "while (?) {", "    u = ?;", "    n = ?;", "}", print]
        };
        let language = self.language?;
        let lines = match language {
            Language::Python => vec!["n = 1", "u = 1", "while ?:", "    u = ?", "    n = ?", "print(n)"],
            Language::Java => with_braces(["int n = 1;", "long u = 1;", "System.out.println(n);"]),
            Language::C => with_braces(["int n = 1;", "long long u = 1;", "printf(\"%d\\n\", n);"]),
            Language::JavaScript => with_braces(["let n = 1;", "let u = 1;", "console.log(n);"]),
            Language::Pseudocode => return None,
        };
        let cut = |line: &'static str| {
            let (before, after) = line.split_once(GAP).unwrap_or((line, ""));
            LineWithGap { before, has_gap: line.contains(GAP), after }
        };
        let test = format!("u <= {bound}{}", if language == Language::Java { "L" } else { "" });
        Some((lines.into_iter().map(cut).collect(), [test, "2 * u + 1".into(), "n + 1".into()]))
    }

    pub fn listing(&self, words: &Words) -> Listing {
        let Some(language) = self.language else { return self.sketch(words) };
        let Syntax { head, test: [open, then], equals, otherwise, print, end_of_call, closing } =
            self.syntax(language, words);
        let [n, ..] = self.names_in_code();
        let mut lines = vec![head];
        let (stop, moves_there) = self.base_case();
        if moves_there {
            lines.push(format!("    {open}{n} {equals} {stop}{then}"));
            lines.push(format!("        {print}"));
            lines.push(format!("    {otherwise}"));
        } else {
            lines.push(format!("    {open}{n} > {stop}{then}"));
        }
        let call = |order| format!("        {}{end_of_call}", self.recursive_call(order));
        Listing::new(lines, self.program, call, format!("        {print}"), closing)
    }
}

impl CallStyle {
    /// The n at which the function makes no more calls, and whether it then makes a move.
    pub(crate) fn base_case(&self) -> (u8, bool) {
        let stop = self.program.stops_at(self.base);
        (stop, self.program.moves(stop.into()) > 0)
    }

    /// What a call names its three pegs: from, to and spare.
    pub(crate) fn roles(&self, words: &Words) -> [String; 3] {
        if !self.is_a_courses_own() {
            return role_names(words);
        }
        let [_, pegs @ ..] = self.names_in_code();
        pegs
    }

    /// The line that the listing prints for a move.
    pub(crate) fn printed(&self, piece: u8, from: Peg, to: Peg, words: &Words) -> String {
        match self.language {
            None => say!(words, "tree-step", piece, from, to),
            Some(Language::Java | Language::C) => format!("{} -> {}", words.peg(from), words.peg(to)),
            Some(_) => format!("{} → {}", words.peg(from), words.peg(to)),
        }
    }

    /// Code in a real language must run.
    pub(crate) fn check_code(&self) -> Result<()> {
        if self.language.is_none() {
            return Ok(());
        }
        if !self.has_spare() {
            return Err(Misfit::CodeNeedsSpare.into());
        }
        let names: Vec<String> = self.names_in_code().into_iter().chain([self.name_in_code()]).collect();
        for name in &names {
            let is_a_name = name.starts_with(|c: char| c.is_alphabetic() || c == '_')
                && name.chars().all(|c| c.is_alphabetic() || c.is_ascii_digit() || c == '_');
            if !is_a_name || names.iter().filter(|other| *other == name).count() > 1 {
                return Err(Misfit::NotAName { name: name.clone() }.into());
            }
        }
        Ok(())
    }

    fn syntax(&self, language: Language, words: &Words) -> Syntax {
        let [n, from, to, spare] = &self.names_in_code();
        let declared = |count: &str, peg: &str| {
            self.with([
                &format!("{count}{n}"),
                &format!("{peg}{from}"),
                &format!("{peg}{to}"),
                &format!("{peg}{spare}"),
            ])
        };
        let with_braces = |head: String, print: String| Syntax {
            head: format!("{head} {{"),
            test: ["if (".into(), ") {".into()],
            equals: "==",
            otherwise: "} else {".into(),
            print,
            end_of_call: ";",
            closing: vec!["    }".into(), "}".into()],
        };
        // Java's and C's compilers may not read an arrow as it was saved, so theirs is plain.
        match language {
            Language::Java => with_braces(
                format!("static void {}", declared("int ", "String ")),
                format!("System.out.println({from} + \" -> \" + {to});"),
            ),
            Language::C => with_braces(
                format!("void {}", declared("int ", "char *")),
                format!("printf(\"%s -> %s\\n\", {from}, {to});"),
            ),
            Language::JavaScript => Syntax {
                equals: "===",
                ..with_braces(
                    format!("function {}", declared("", "")),
                    format!("console.log({from}, \"→\", {to});"),
                )
            },
            Language::Python => Syntax {
                head: format!("def {}:", declared("", "")),
                test: ["if ".into(), ":".into()],
                equals: "==",
                otherwise: "else:".into(),
                print: format!("print({from}, \"→\", {to})"),
                end_of_call: "",
                closing: Vec::new(),
            },
            Language::Pseudocode => Syntax {
                head: format!("{} {}", say!(words, "pseudocode-procedure"), declared("", "")),
                test: [say!(words, "pseudocode-if") + " ", format!(" {}", say!(words, "pseudocode-then"))],
                equals: "=",
                otherwise: say!(words, "pseudocode-else"),
                print: format!("{} {from}, \"→\", {to}", say!(words, "pseudocode-output")),
                end_of_call: "",
                closing: vec![
                    format!("    {}", say!(words, "pseudocode-end-if")),
                    say!(words, "pseudocode-end-procedure"),
                ],
            },
        }
    }

    /// Short lines in no language, which fit beside a board.
    fn sketch(&self, words: &Words) -> Listing {
        let ([n, ..], [from, to, spare]) = (&self.names_in_code(), &self.roles(words));
        let ((stop, moves_there), step) = (self.base_case(), say!(words, "pseudocode-move"));
        let mut lines = vec![format!("{}:", self.with([n, from, to, spare])), format!("  if {n} == {stop}:")];
        if moves_there {
            lines.push(format!("    {step}({stop}, {from}, {to})"));
        }
        lines.push("    return".into());
        if !self.has_spare() {
            lines.push(format!("  {spare} = other({from}, {to})"));
        }
        let call = |order: Order| {
            let [from, to, spare] = order.map(|role| [from, to, spare][role].as_str());
            format!("  {}", self.with([&format!("{n} - 1"), from, to, spare]))
        };
        Listing::new(lines, self.program, call, format!("  {step}({n}, {from}, {to})"), Vec::new())
    }
}
