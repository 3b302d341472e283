//! The files of the trainer: a line such as `sackson model 1`, the contents in postcard's
//! encoding, and the CRC-32 of all that.

use super::error::Cause;
use super::{Model, ModelError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::Path;

const FORMAT: u32 = 1;
/// Four times what the largest network takes.
const LARGEST_MIB: u64 = 4;

/// The word in a file's first line that says what it holds.
#[derive(Clone, Copy)]
pub struct FileKind(pub &'static str);

impl FileKind {
    const MODEL: Self = Self("model");

    /// The bytes of a file with these contents.
    pub fn encode(self, contents: &impl Serialize) -> Vec<u8> {
        let head = format!("sackson {} {FORMAT}\n", self.0).into_bytes();
        let mut bytes = postcard::to_extend(contents, head).expect("every length is known");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The contents of a file with these bytes.
    pub fn decode<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, ModelError> {
        let other_kind = Cause::OtherKind(self.0);
        let rest = bytes.strip_prefix(format!("sackson {} ", self.0).as_bytes());
        let rest = rest.ok_or_else(|| other_kind.clone())?;
        let (digits, rest) =
            rest.split_at(rest.iter().take_while(|it| it.is_ascii_digit()).count());
        let format: u32 = String::from_utf8_lossy(digits).parse().or(Err(other_kind))?;
        if format > FORMAT {
            return Err(Cause::LaterFormat(format).into());
        }
        if rest.starts_with(b"\r") {
            return Err(Cause::CopiedAsText.into());
        }
        let (contents, checksum) = rest.split_last_chunk().ok_or(Cause::WrongChecksum)?;
        if crc32fast::hash(&bytes[..bytes.len() - checksum.len()]).to_le_bytes() != *checksum {
            return Err(Cause::WrongChecksum.into());
        }
        postcard::from_bytes(contents.get(1..).unwrap_or_default())
            .map_err(|error| Cause::Malformed(error.to_string()).into())
    }
}

/// The bytes of a file that could be one of the trainer's. A record can name any path, so a pipe,
/// a device or a huge file is refused unread.
pub fn read_file(path: &Path) -> Result<Vec<u8>, ModelError> {
    let unreadable = |error: std::io::Error| Cause::Unreadable(error.to_string());
    let metadata = path.metadata().map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Cause::NotAFile.into());
    }
    if metadata.len() > LARGEST_MIB << 20 {
        return Err(Cause::TooLarge(LARGEST_MIB).into());
    }
    Ok(std::fs::read(path).map_err(unreadable)?)
}

impl Model {
    /// The model as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        FileKind::MODEL.encode(self)
    }

    /// Reads a model file. [`Model::check`] says whether it suits a game.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        FileKind::MODEL.decode(bytes)
    }
}
