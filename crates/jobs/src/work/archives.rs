//! The lists of a class, with each ZIP file among them opened as a folder.

use std::borrow::Cow;
use std::io::{self, Cursor};

use hanoi_classroom::internal::homework::is_a_hand_in;
use hanoi_documents::{Folder, Unread};
use hanoi_rules::MAX_LIST_BYTES;
use hanoi_rules::internal::{Message, Sentence, Unopened, message};

use crate::Input;
use crate::options::MAX_LISTS;
use crate::strays::is_stray;

/// The most that all the archives of one class may take, packed and unpacked together.
const MAX_CLASS_BYTES: u64 = 1 << 30;
/// A class's ZIP may hold each pupil's, which may hold one more.
const MOST_NESTED: usize = 3;

pub(super) struct List<'a> {
    pub name: String,
    source: Source<'a>,
}

enum Source<'a> {
    Given(&'a Input),
    Packed(Folder, usize),
    Unavailable(Message),
}

impl List<'_> {
    /// Why it was not opened, if it is an archive.
    pub fn why_unopened(&self) -> Option<Message> {
        let too_large = |bytes: Cow<[u8]>| {
            (bytes.len() > MAX_LIST_BYTES)
                .then(|| message!("read-too-many-bytes", megabytes = MAX_LIST_BYTES >> 20))
        };
        is_an_archive(&self.name).then(|| self.read().map_or_else(Some, too_large))?
    }

    /// The contents, or why they cannot be had.
    pub fn read(&self) -> Result<Cow<'_, [u8]>, Message> {
        match &self.source {
            Source::Given(input) => {
                input.read().map_err(|error| message!("finding-unavailable", cause = error.to_string()))
            }
            Source::Packed(folder, index) => folder.file(*index).map(Cow::Owned).map_err(because),
            Source::Unavailable(cause) => Err(cause.clone()),
        }
    }
}

/// Whether a class has handed in homework, to judge by its first files.
pub(super) fn has_hand_ins(lists: &[List]) -> bool {
    const MOST_SAMPLED: usize = 10;
    const LARGEST_SAMPLED: usize = 1 << 20;
    // Standard input can be read only once.
    let files = lists.iter().filter(|list| list.name != "-");
    files
        .take(MOST_SAMPLED)
        .any(|list| list.read().is_ok_and(|bytes| bytes.len() <= LARGEST_SAMPLED && is_a_hand_in(&bytes)))
}

fn is_an_archive(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

fn because(unread: Unread) -> Message {
    Unopened::from(unread).message()
}

#[derive(Default)]
pub(super) struct Class<'a> {
    /// It stops growing soon after `MAX_LISTS`.
    pub lists: Vec<List<'a>>,
    /// The files in archives that are nobody's work.
    pub left_out: Vec<String>,
    pub has_an_archive: bool,
    bytes: u64,
}

impl<'a> Class<'a> {
    pub fn of(inputs: &'a [Input]) -> Class<'a> {
        let mut class = Class::default();
        for input in inputs {
            class.add(List { name: input.name.clone(), source: Source::Given(input) }, 0);
        }
        class
    }

    fn add(&mut self, list: List<'a>, depth: usize) {
        if !is_an_archive(&list.name) {
            return self.lists.push(list);
        }
        let before = self.lists.len();
        let cause = match self.open(&list, depth) {
            Ok(None) => return self.lists.push(list),
            Ok(Some(folder)) => {
                self.add_files_of(folder, &list.name, depth);
                (self.lists.len() == before).then(|| message!("archive-empty"))
            }
            Err(cause) => Some(cause),
        };
        self.lists.extend(cause.map(|cause| List { name: list.name, source: Source::Unavailable(cause) }));
    }

    /// None if it is no archive, whatever its name says.
    fn open(&mut self, list: &List, depth: usize) -> Result<Option<Folder>, Message> {
        if depth == MOST_NESTED {
            return Err(message!("archive-too-deep", most = MOST_NESTED));
        }
        let bytes = list.read()?;
        // The reader refuses it for its size.
        if bytes.len() > MAX_LIST_BYTES {
            return Ok(None);
        }
        let Some(folder) = Folder::open(&bytes).map_err(because)? else { return Ok(None) };
        let with_it = (self.bytes + bytes.len() as u64).saturating_add(folder.unpacked_bytes());
        if with_it > MAX_CLASS_BYTES {
            return Err(because(Unread::TooLarge { megabytes: (MAX_CLASS_BYTES >> 20) as usize }));
        }
        self.bytes = with_it;
        Ok(Some(folder))
    }

    fn add_files_of(&mut self, mut folder: Folder, archive: &str, depth: usize) {
        self.has_an_archive = true;
        for (path, index) in folder.files() {
            let name = format!("{archive}/{path}");
            let contents =
                || folder.file(index).map(Cursor::new).map_err(|_| io::ErrorKind::InvalidData.into());
            if self.lists.len() > MAX_LISTS {
                return;
            } else if is_stray(&name, contents) {
                self.left_out.push(name);
            } else {
                self.add(List { name, source: Source::Packed(folder.clone(), index) }, depth + 1);
            }
        }
    }
}
