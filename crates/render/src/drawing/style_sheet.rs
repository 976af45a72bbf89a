//! The design as CSS, which a style sheet takes in with `@import "design.css";`.

use std::sync::LazyLock;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;

use crate::Theme;
use crate::drawing::design::{DARK, DISCS, GOLD, LIGHT, Palette, line, space};

/// Its own name keeps it apart from a Fira that is installed, which may be another version.
const SANS: &str = "Hanoi Fira Sans";
const MONO: &str = "Hanoi Fira Mono";

/// A style sheet with our imports replaced by what they stand for.
pub fn with_design(style_sheet: &str) -> String {
    static DESIGN: LazyLock<String> = LazyLock::new(|| {
        [
            face(SANS, "400", include_bytes!("../../fonts/FiraSans-Regular.woff2")),
            face(SANS, "600", include_bytes!("../../fonts/FiraSans-SemiBold.woff2")),
            face(MONO, "400", include_bytes!("../../fonts/FiraMono-Regular.woff2")),
            variables(),
        ]
        .concat()
    });
    static ITALICS: LazyLock<String> = LazyLock::new(|| {
        face(SANS, "400; font-style: italic", include_bytes!("../../fonts/FiraSans-Italic.woff2"))
            + &face(
                SANS,
                "600; font-style: italic",
                include_bytes!("../../fonts/FiraSans-SemiBoldItalic.woff2"),
            )
    });
    static COLOURS: LazyLock<String> = LazyLock::new(variables);
    let imports = [
        (r#"@import "design.css";"#, &DESIGN),
        (r#"@import "italics.css";"#, &ITALICS),
        (r#"@import "colours.css";"#, &COLOURS),
    ];
    let once = |text: String, (import, rules): (&str, &LazyLock<String>)| {
        text.replacen(import, rules, 1).replace(import, "")
    };
    imports.into_iter().fold(style_sheet.to_owned(), once)
}

fn face(family: &str, weight: &str, file: &[u8]) -> String {
    let data = BASE64_STANDARD.encode(file);
    format!(
        "@font-face {{ font-family: \"{family}\"; font-weight: {weight}; src: url(data:font/woff2;base64,{data}); }}\n"
    )
}

fn variables() -> String {
    let mut values = vec![
        ("sans".to_owned(), format!(r#""{SANS}", "DejaVu Sans", sans-serif"#)),
        ("mono".to_owned(), format!(r#""{MONO}", "DejaVu Sans Mono", monospace"#)),
        ("corner".to_owned(), format!("{}px", space::CORNER)),
        ("gap".to_owned(), format!("{}px", space::GAP)),
        ("margin".to_owned(), format!("{}px", space::MARGIN)),
        ("thin".to_owned(), format!("{}px", line::THIN)),
        ("firm".to_owned(), format!("{}px", line::FIRM)),
        ("gold".to_owned(), GOLD.hex()),
    ];
    for (theme, palette) in [("light", LIGHT), ("dark", DARK)] {
        let Palette { paper, ink, muted, faint, panel, accent, glow, danger, wood, .. } = palette;
        let names = ["paper", "ink", "muted", "faint", "panel", "accent", "glow", "danger", "wood"];
        let colours = [paper, ink, muted, faint, panel, accent, glow, danger, wood];
        values.extend(
            names.iter().zip(colours).map(|(name, colour)| (format!("{theme}-{name}"), colour.hex())),
        );
    }
    let disc = |rank: usize| (format!("disc-{}", rank + 1), Theme::Dark.inks().disc(rank, DISCS.len()).hex());
    values.extend((0..DISCS.len()).map(disc));
    let lines: String = values.iter().map(|(name, value)| format!("  --{name}: {value};\n")).collect();
    format!(":root {{\n{lines}  font-variant-numeric: tabular-nums;\n}}\n")
}
