//! Compressed files, known by their first bytes. The example programs and the Python package read them through this.

mod members;
mod zstd;

use std::io::{self, BufReader, Cursor, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;

use self::members::Members;
use self::zstd::ZstdDecoder;

/// Any stream of bytes.
pub type Reader<'a> = Box<dyn Read + Send + 'a>;

/// Enough to hold the mark of a tar file.
const HEAD: u64 = 265;

/// Downloads are sometimes compressed a second time on the way.
const MOST_LAYERS: usize = 3;

/// A file whose bytes can be read, but which is a damaged archive or one of a kind that is not unpacked.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadArchive(String);

/// The text in a stream, and whether it was compressed. Any fault comes out when the text before it has been read.
pub fn unpack(mut reader: Reader<'_>) -> (Reader<'_>, bool) {
    for layer in 0..=MOST_LAYERS {
        let mut head = Vec::new();
        if let Err(error) = reader.by_ref().take(HEAD).read_to_end(&mut head) {
            reader = Box::new(Failure(Some(error)));
        }
        let format = Format::of(&head);
        let whole = Cursor::new(head).chain(reader);
        reader = match format {
            None => return (Box::new(whole), layer > 0),
            Some(Format::Zstd) => Box::new(Named("zstd", ZstdDecoder::new(BufReader::new(whole)))),
            Some(Format::Gzip) => Box::new(Named(
                "gzip",
                Members::new(BufReader::new(whole), GzDecoder::new, GzDecoder::into_inner),
            )),
            Some(Format::Bzip2) => Box::new(Named(
                "bzip2",
                Members::new(BufReader::new(whole), BzDecoder::new, BzDecoder::into_inner),
            )),
            Some(Format::Other(name, remedy)) => {
                return refusal(format!(
                    "it is {name}: {remedy}; PGN is read plain, or compressed as .zst, .gz or .bz2"
                ));
            }
        };
    }
    refusal(format!("it is compressed more than {MOST_LAYERS} times over"))
}

fn refusal<'a>(reason: String) -> (Reader<'a>, bool) {
    (Box::new(Failure(Some(io::Error::other(BadArchive(reason))))), true)
}

enum Format {
    Zstd,
    Gzip,
    Bzip2,
    /// What it is, and what to do about it.
    Other(&'static str, &'static str),
}

impl Format {
    fn of(head: &[u8]) -> Option<Self> {
        let archive = |name| Self::Other(name, "unpack it first");
        let database = |name| Self::Other(name, "export its games first");
        Some(match head {
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Self::Zstd,
            [0x1f, 0x8b, ..] => Self::Gzip,
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Self::Bzip2,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..] => {
                archive("a zip archive")
            }
            [b'7', b'z', 0xbc, 0xaf, ..] => archive("a 7z archive"),
            [b'R', b'a', b'r', b'!', 0x1a, ..] => archive("a rar archive"),
            [0xfd, b'7', b'z', b'X', b'Z', ..] => archive("an xz archive"),
            [0x5d, 0, 0, ..] => archive("an lzma archive"),
            [0x04, 0x22, 0x4d, 0x18, ..] | [0x02, 0x21, 0x4c, 0x18, ..] => archive("an lz4 archive"),
            [b'L', b'Z', b'I', b'P', 1, ..] => archive("an lzip archive"),
            [0x89, b'L', b'Z', b'O', ..] => archive("an lzop archive"),
            [0x1f, 0x9d, ..] => archive("a .Z archive"),
            [b'M', b'S', b'C', b'F', 0, ..] => archive("a cab archive"),
            [0x08, 0, ..] => database("a ChessBase archive (cbv)"),
            [0, 0, 0x24 | 0x2c, 0, ..] => database("a ChessBase database (cbh)"),
            _ if head.starts_with(b"Scid.si\0") => database("a Scid database"),
            _ if matches!(head.get(257..), Some(b"ustar\x0000" | b"ustar  \0")) => archive("a tar archive"),
            _ => return None,
        })
    }
}

/// A decoder whose errors name its format.
struct Named<R>(&'static str, R);

impl<R: Read> Read for Named<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(format, decoder) = self;
        decoder.read(buffer).map_err(|error| {
            if error.raw_os_error().is_some() || is_bad_archive(&error) {
                return error;
            }
            io::Error::other(BadArchive(match error.kind() {
                io::ErrorKind::UnexpectedEof => format!("the {format} archive is cut short"),
                _ => format!("the {format} archive cannot be unpacked: {error}"),
            }))
        })
    }
}

/// Whether the bytes could be read, but are a damaged archive or one of a kind that is not unpacked.
pub fn is_bad_archive(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<BadArchive>())
}

/// A stream that has only an error to give.
struct Failure(Option<io::Error>);

impl Read for Failure {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}
