/// What a job's result is written as. [`crate::Job::formats`] says which each job has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A drawing for documents and web pages.
    Svg,
    /// A picture in pixels.
    Png,
    /// The same, with some loss.
    Jpeg,
    /// The same, for web pages.
    Webp,
    /// A TikZ picture, or a worksheet, for LaTeX.
    Tex,
    /// A figure, a deck, or pages to print.
    Pdf,
    /// An animation.
    Gif,
    /// A video.
    Mp4,
    /// A web page: a sheet to print, or the player.
    Html,
    /// A PowerPoint deck.
    Pptx,
    /// A Word document.
    Docx,
    /// A tree for Graphviz.
    Dot,
    /// Data for a program.
    Json,
    /// Data for a spreadsheet.
    Csv,
    /// Plain text, for a person.
    Text,
    /// Moves as `A C`.
    Pairs,
    /// Moves as `3 to C`.
    Book,
    /// A deal with its columns split by `/`.
    Position,
    /// A deal as it lies on the table.
    Rows,
    /// A census in columns.
    Table,
    /// A census as bars of text.
    Histogram,
    /// An Excel workbook.
    Xlsx,
    /// A SCORM 1.2 package, which is a ZIP file.
    Scorm,
}

#[derive(PartialEq)]
enum Sort {
    /// A still in pixels.
    Dots,
    OtherPicture,
    Page,
    Data,
    Text,
}

impl Format {
    /// Its name, as `--format` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Format::Svg => "svg",
            Format::Png => "png",
            Format::Jpeg => "jpg",
            Format::Webp => "webp",
            Format::Tex => "tex",
            Format::Pdf => "pdf",
            Format::Gif => "gif",
            Format::Mp4 => "mp4",
            Format::Html => "html",
            Format::Pptx => "pptx",
            Format::Docx => "docx",
            Format::Dot => "dot",
            Format::Json => "json",
            Format::Csv => "csv",
            Format::Text => "text",
            Format::Pairs => "pairs",
            Format::Book => "book",
            Format::Position => "position",
            Format::Rows => "rows",
            Format::Table => "table",
            Format::Histogram => "histogram",
            Format::Xlsx => "xlsx",
            Format::Scorm => "scorm",
        }
    }

    fn sort(self) -> Sort {
        use Format::*;
        match self {
            Png | Jpeg | Webp => Sort::Dots,
            Svg | Tex | Pdf | Gif | Mp4 | Pptx => Sort::OtherPicture,
            Html | Docx | Scorm => Sort::Page,
            Dot | Json | Csv | Xlsx => Sort::Data,
            Text | Pairs | Book | Position | Rows | Table | Histogram => Sort::Text,
        }
    }

    pub(crate) fn is_picture(self) -> bool {
        matches!(self.sort(), Sort::Dots | Sort::OtherPicture)
    }

    pub(crate) fn is_in_dots(self) -> bool {
        self.sort() == Sort::Dots
    }

    pub(crate) fn is_a_page(self) -> bool {
        self.sort() == Sort::Page
    }

    /// The ending of a file in this format.
    pub fn extension(self) -> &'static str {
        match self {
            Format::Scorm => "zip",
            _ if self.sort() == Sort::Text => "txt",
            _ => self.name(),
        }
    }
}

/// The formats of one job. The job matches on them, so it cannot be given a format that it does not write.
pub(crate) trait Formats: Sized {
    /// With the default first.
    const ALL: &[Format];

    fn of(format: Format) -> Option<Self>;
}

macro_rules! formats {
    ($($name:ident: $($format:ident),+;)+) => {$(
        #[derive(Clone, Copy, PartialEq)]
        pub(crate) enum $name {
            $($format),+
        }

        impl Formats for $name {
            const ALL: &[Format] = &[$(Format::$format),+];

            fn of(format: Format) -> Option<$name> {
                [$((Format::$format, $name::$format)),+].into_iter().find(|pair| pair.0 == format).map(|pair| pair.1)
            }
        }
    )+};
}

formats! {
    PagesFormat: Html;
    SheetFormat: Html, Docx, Pdf, Tex;
    HomeworkFormat: Html, Scorm;
    KitFormat: Html, Pdf;
    AnimationFormat: Gif, Html, Mp4, Svg;
    FilmFormat: Gif, Mp4, Svg;
    DeckFormat: Pdf, Pptx;
    FrameFormat: Svg, Png;
    StillFormat: Svg, Png, Pdf, Jpeg, Webp, Tex;
    TreeFormat: Svg, Png, Pdf, Jpeg, Webp, Tex, Text, Dot, Json;
    GrowthFormat: Svg, Png, Pdf, Jpeg, Webp, Tex, Csv;
    MovesFormat: Text, Pairs, Book, Csv, Json;
    MarksFormat: Text, Csv, Json, Xlsx;
    DealFormat: Position, Rows;
    CensusFormat: Table, Csv, Histogram;
}
