//! The scripts' comments are a quarter of their compressed size, and the site has a size to keep.

/// Empties each line that holds only a comment, so that errors still name the source's lines. It
/// does not know strings, so none of the page's may span lines.
pub(crate) fn strip(script: &str) -> String {
    let (mut stripped, mut in_block) = (String::new(), false);
    for line in script.lines() {
        let text = line.trim_start();
        if in_block || text.starts_with("/*") {
            let rest = text.split_once("*/").map(|(_, rest)| rest);
            in_block = rest.is_none();
            stripped += rest.unwrap_or_default();
        } else if !text.starts_with("//") {
            stripped += line;
        }
        stripped.push('\n');
    }
    stripped
}
