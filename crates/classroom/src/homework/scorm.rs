//! A SCORM 1.2 package: the pupils' page, and a manifest that tells a site to open it.

use std::io::{self, Cursor, Write};

use hanoi_rules::internal::printable;
use minijinja::HtmlEscape;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::model::Homework;

const PAGE: &str = "index.html";
/// SCORM's limit, in characters.
const LONGEST_TITLE: usize = 200;

pub(super) fn package(page: &str, homework: &Homework) -> io::Result<Vec<u8>> {
    let title: String = printable(&homework.title).chars().take(LONGEST_TITLE).collect();
    let (title, code) = (HtmlEscape(&title), &homework.versions[0].code);
    let manifest = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hanoi-homework-{code}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="homework" identifierref="page" isvisible="true"><title>{title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}"><file href="{PAGE}"/></resource>
  </resources>
</manifest>
"#
    );
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("imsmanifest.xml", manifest.as_str()), (PAGE, page)] {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
