//! An engine's command line.

/// Stands in for a backslash that is to be kept. No command can hold it.
const KEPT_BACKSLASH: &str = "\0";

/// The program and its arguments, or `None` if there is no program or a quote is left open.
pub fn split_command(command: &str) -> Option<Vec<String>> {
    split(command, cfg!(windows))
}

/// Quotes work as in a shell. A backslash escapes a space or a sign, except on Windows. Before a
/// letter or a digit it can only be part of a path, so it stays.
fn split(command: &str, is_windows: bool) -> Option<Vec<String>> {
    let mut protected = String::new();
    let mut characters = command.chars().peekable();
    while let Some(character) = characters.next() {
        if character != '\\' {
            protected.push(character);
        } else if let Some(escaped) =
            characters.next_if(|&next| !is_windows && !next.is_alphanumeric() && next != '_')
        {
            protected.extend([character, escaped]);
        } else {
            protected.push_str(KEPT_BACKSLASH);
        }
    }
    let words = shlex::split(&protected).filter(|words| !words.is_empty())?;
    Some(words.iter().map(|word| word.replace(KEPT_BACKSLASH, "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        for is_windows in [false, true] {
            assert_eq!(
                split(r#"C:\engines\1.exe "D:\My Nets\a.bin" '.\b'"#, is_windows).unwrap(),
                [r"C:\engines\1.exe", r"D:\My Nets\a.bin", r".\b"]
            );
        }
        assert_eq!(
            split(r#"\\host\..\e.exe "C:\nets\""#, true).unwrap(),
            [r"\\host\..\e.exe", r"C:\nets\"]
        );
    }

    #[test]
    fn elsewhere_a_backslash_escapes_a_space_or_a_sign() {
        assert_eq!(split(r#"./my\ engine \"a\\b"#, false).unwrap(), ["./my engine", r#""a\b"#]);
        assert_eq!(split("'open", false), None);
    }
}
