//! A link as a QR code.

use crate::{Code, Refusal};
use qrcodegen::{QrCode, QrCodeEcc};

/// A denser code is hard to scan from a screen.
const LONGEST: usize = 1200;

/// The code's rows from the top, with `#` for a dark module, and without its quiet zone.
pub fn rows(text: &str) -> Result<Vec<String>, Refusal> {
    Code::TooLarge
        .unless(text.len() <= LONGEST, format_args!("a QR code holds at most {LONGEST} bytes"))?;
    let code =
        QrCode::encode_text(text, QrCodeEcc::Low).map_err(|it| Code::TooLarge.because(it))?;
    let row = |y| (0..code.size()).map(|x| if code.get_module(x, y) { '#' } else { '.' }).collect();
    Ok((0..code.size()).map(row).collect())
}
