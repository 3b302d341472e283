//! Writing a picture or a report, which may take the place only of an earlier one of its kind.

use super::{Overwrite, write_atomically};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The endings by which other programs choose how to open a file.
const FORMATS: [&str; 16] = [
    "bmp", "csv", "docx", "eps", "gif", "htm", "html", "jpeg", "jpg", "json", "ods", "pdf", "png",
    "svg", "webp", "xlsx",
];
const HEAD_BYTES: u64 = 400;

/// A kind of file that a command makes.
#[derive(Clone, Copy, Debug)]
pub struct OutputKind {
    /// Such as "a lab report".
    pub name: &'static str,
    /// The endings that suit it, the usual one first.
    pub endings: &'static [&'static str],
    /// Whether a file that begins with this text is one that we made.
    pub is_own: fn(&str) -> bool,
}

impl OutputKind {
    /// A picture of a position.
    pub const PICTURE: Self = Self {
        name: "a picture of a position",
        endings: &["svg"],
        is_own: |head| {
            head.starts_with(r#"<svg xmlns="http://www.w3.org/2000/svg" "#)
                && head.contains(r#"font-family="Helvetica, Arial, sans-serif"><title>"#)
        },
    };

    /// A set to print.
    pub const PRINTED_SET: Self = Self {
        name: "a set to print",
        endings: &["html", "htm"],
        is_own: |head| head.contains(r#"<meta name="generator" content="sackson print">"#),
    };

    /// Refuses a name that promises another format.
    ///
    /// # Errors
    /// If it ends as `.pdf` does.
    pub fn check_name(self, path: &Path) -> io::Result<()> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if FORMATS.contains(&&*ending) && !self.endings.contains(&&*ending) {
            let own = self.endings[0];
            let [format, promised] = [own, &ending].map(str::to_uppercase);
            let cause = format!("it would hold {format}, not {promised}; end its name in .{own}");
            return Err(io::Error::other(cause));
        }
        Ok(())
    }

    /// Sees that [`OutputKind::write`] would lose nothing, and is likely to work.
    ///
    /// # Errors
    /// If the file cannot be written. Unless `is_forced`, also if its name does not suit, or with
    /// [`io::ErrorKind::AlreadyExists`] if it holds something else.
    pub fn check(self, path: &Path, is_forced: bool) -> io::Result<()> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        match path.metadata() {
            _ if !folder.is_none_or(Path::is_dir) => {
                Err(io::Error::other("its folder does not exist"))
            }
            Ok(old) if old.is_dir() => Err(io::Error::other("it is a folder")),
            Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
            _ if is_forced => Ok(()),
            Ok(old) if old.is_file() && old.len() > 0 && !(self.is_own)(&head(path)?) => {
                let cause = format!("it exists already, and is not {}", self.name);
                Err(io::Error::new(io::ErrorKind::AlreadyExists, cause))
            }
            _ => self.check_name(path),
        }
    }

    /// Writes the file whole or not at all.
    ///
    /// # Errors
    /// As [`OutputKind::check`], or if writing fails.
    pub fn write(self, path: &Path, text: &str, is_forced: bool) -> io::Result<()> {
        self.check(path, is_forced)?;
        // A pipe or a device, such as /dev/stdout, cannot be replaced and has nothing to lose.
        if path.metadata().is_ok_and(|target| !target.is_file()) {
            std::fs::write(path, text)
        } else {
            write_atomically(path, text.as_bytes(), Overwrite::Replace)
        }
    }
}

fn head(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(HEAD_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
