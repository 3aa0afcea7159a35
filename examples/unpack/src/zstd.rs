//! All the frames of a zstd stream, of which `ruzstd` reads one at a time.

use std::io::{self, BufRead, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::members::skip_padding;

/// An empty block that ends a frame, and room for a checksum.
const LAST_BLOCK: [u8; 7] = [1, 0, 0, 0, 0, 0, 0];

pub(super) struct ZstdDecoder<R> {
    source: R,
    frame: FrameDecoder,
    /// It waits until the text before it has been read.
    fault: Option<io::Error>,
}

impl<R: BufRead> ZstdDecoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, frame: FrameDecoder::new(), fault: None }
    }

    /// Starts the next frame, or passes over a skippable one.
    fn next_frame(&mut self) -> io::Result<()> {
        match self.frame.reset(&mut self.source) {
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length, ..
            })) => {
                let skipped = io::copy(&mut self.source.by_ref().take(length.into()), &mut io::sink())?;
                if skipped == u64::from(length) { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
            }
            started => started.map_err(|error| self.explain(error)),
        }
    }

    fn next_block(&mut self) -> io::Result<()> {
        if let Err(error) = self.frame.decode_blocks(&mut self.source, BlockDecodingStrategy::UptoBlocks(1)) {
            let fault = self.explain(error);
            // The decoder holds back megabytes of text until its frame ends.
            let is_cut = fault.kind() == io::ErrorKind::UnexpectedEof;
            if !is_cut || self.frame.decode_blocks(&LAST_BLOCK[..], BlockDecodingStrategy::All).is_err() {
                return Err(fault);
            }
            self.fault = Some(fault);
        }
        Ok(())
    }

    fn explain(&mut self, error: FrameDecoderError) -> io::Error {
        match self.source.fill_buf() {
            Ok([]) => io::ErrorKind::UnexpectedEof.into(),
            Ok(_) => io::Error::other(error.to_string()),
            Err(cause) => cause,
        }
    }
}

impl<R: BufRead> Read for ZstdDecoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.frame.can_collect() == 0 {
            if let Some(fault) = self.fault.take() {
                return Err(fault);
            } else if !self.frame.is_finished() {
                self.next_block()?;
            } else if self
                .frame
                .get_checksum_from_data()
                .is_some_and(|sum| Some(sum) != self.frame.get_calculated_checksum())
            {
                return Err(io::Error::other("its checksum is wrong"));
            } else if !skip_padding(&mut self.source)? {
                return Ok(0);
            } else {
                self.next_frame()?;
            }
        }
        self.frame.read(buffer)
    }
}
