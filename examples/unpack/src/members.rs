//! All the members of a gzip or bzip2 file, and any zeros that pad it.

use std::io::{self, BufRead, Read};

/// Reads one member after another. `D` decodes a single member from `R`.
pub(super) struct Members<R, D> {
    /// `None` after the last member.
    decoder: Option<D>,
    open: fn(R) -> D,
    close: fn(D) -> R,
}

impl<R, D> Members<R, D> {
    pub fn new(source: R, open: fn(R) -> D, close: fn(D) -> R) -> Self {
        Self { decoder: Some(open(source)), open, close }
    }
}

impl<R: BufRead, D: Read> Read for Members<R, D> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let len = decoder.read(buffer)?;
            if len > 0 || buffer.is_empty() {
                return Ok(len);
            }
            if let Some(mut source) = self.decoder.take().map(self.close)
                && skip_padding(&mut source)?
            {
                self.decoder = Some((self.open)(source));
            }
        }
        Ok(0)
    }
}

/// Skips the zeros with which tapes and some servers fill a last block. Returns whether anything follows them.
pub(super) fn skip_padding(source: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = source.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => source.consume(zeros),
        }
    }
}
