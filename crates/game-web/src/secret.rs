//! Tokens and table ids, from the system's random numbers.

use crate::refusal::{Code, Refusal, failure};
use sha2::{Digest, Sha256};

const TOKEN_BYTES: usize = 16;
const TABLE_ID_BYTES: usize = 10;

/// The hash of a token. The server keeps only this, so its database opens no seat.
pub(crate) type Key = [u8; 32];

pub(crate) fn new_token() -> Result<String, Refusal> {
    random_hex::<TOKEN_BYTES>()
}

pub(crate) fn new_table_id() -> Result<String, Refusal> {
    random_hex::<TABLE_ID_BYTES>()
}

pub(crate) fn key_of(token: &str) -> Result<Key, Refusal> {
    let well_formed =
        token.len() == 2 * TOKEN_BYTES && token.bytes().all(|byte| byte.is_ascii_hexdigit());
    Code::BadRequest.unless(well_formed, "a token is 32 hexadecimal digits")?;
    Ok(Sha256::digest(token).into())
}

fn random_hex<const BYTES: usize>() -> Result<String, Refusal> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(|cause| failure("draw random numbers", cause))?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}
