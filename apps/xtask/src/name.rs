use anyhow::{Result, ensure};

const LONGEST: usize = 30;

/// Rust's keywords and own crates, and the file names that Windows keeps for itself.
const RESERVED: &str = "abstract alloc as async await become box break const continue core crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv proc-macro pub ref return self static std struct super test trait true try type \
    typeof unsafe unsized use virtual where while yield \
    aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";

/// A game's name that can be a package, a crate and a type.
pub(crate) struct Name<'n>(&'n str);

impl<'n> Name<'n> {
    pub(crate) fn new(text: &'n str) -> Result<Self> {
        let is_word = |word: &str| {
            !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
        };
        ensure!(
            text.starts_with(|first: char| first.is_ascii_lowercase())
                && text.split('-').all(is_word),
            "{text:?} cannot be a game's name; begin with a letter, and use a to z, digits and \
             single hyphens, as in last-word"
        );
        ensure!(text.len() <= LONGEST, "a game's name has at most {LONGEST} characters");
        ensure!(
            RESERVED.split_whitespace().all(|word| word != text),
            "`{text}` is reserved by Rust or by Windows; try {text}-game"
        );
        Ok(Self(text))
    }

    /// `last-word`
    pub(crate) fn package(&self) -> &str {
        self.0
    }

    /// `last_word`
    pub(crate) fn krate(&self) -> String {
        self.0.replace('-', "_")
    }

    /// `Last Word`
    pub(crate) fn title(&self) -> String {
        let words = self.0.split('-').map(|word| word[..1].to_uppercase() + &word[1..]);
        words.collect::<Vec<_>>().join(" ")
    }

    /// `LastWord`
    pub(crate) fn type_name(&self) -> String {
        self.title().replace(' ', "")
    }

    /// The template with this name in its blanks.
    pub(crate) fn fill(&self, template: &str) -> String {
        template
            .replace("{{name}}", self.package())
            .replace("{{crate}}", &self.krate())
            .replace("{{title}}", &self.title())
            .replace("{{Type}}", &self.type_name())
    }
}
