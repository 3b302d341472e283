use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// A file with its text as it was, and as it is to be.
pub(crate) struct Edit {
    path: PathBuf,
    old: String,
    new: String,
}

impl Edit {
    /// Reads the file and works out its new text. It writes nothing.
    pub(crate) fn plan(path: PathBuf, change: impl FnOnce(&str) -> Result<String>) -> Result<Self> {
        let old =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let new = change(&old).with_context(|| format!("cannot add to {}", path.display()))?;
        Ok(Self { path, old, new })
    }
}

/// Creates a folder with these files, and makes the edits: all of it, or none.
pub(crate) fn commit(folder: &Path, files: &[(&str, String)], edits: &[Edit]) -> Result<()> {
    fs::create_dir(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut made = Vec::new();
    let result =
        files.iter().try_for_each(|(path, text)| write(&folder.join(path), text)).and_then(|()| {
            edits.iter().try_for_each(|edit| write(&edit.path, &edit.new).map(|()| made.push(edit)))
        });
    if result.is_err() {
        // The folder goes first, which frees room if the disk is full.
        let removed = fs::remove_dir_all(folder).map_err(anyhow::Error::from);
        let restored = made.iter().try_for_each(|edit| write(&edit.path, &edit.old));
        restored.and(removed).context("the game could not be added, nor the attempt undone")?;
    }
    result
}

/// Through a draft, so that a failure cannot leave a file cut short.
fn write(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_added_extension("draft");
    let written = (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(&draft, text))
        .and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        // There may be no draft to remove.
        let _ = fs::remove_file(&draft);
    }
    written.with_context(|| format!("cannot write {}", path.display()))
}
