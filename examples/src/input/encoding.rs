//! Text that is not UTF-8: in the encoding that the user names, or else in one that is guessed.

use std::mem;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, WINDOWS_1251};
use variant_notation::pgn::RawGame;

use crate::cli;

/// One name says little, so a guess waits for this many bytes of the games that follow.
const LOOKAHEAD: usize = 1 << 20;

/// After this many bytes of text that is not UTF-8, the guess stands.
const ENOUGH: usize = 1 << 20;

/// The encoding that a whole text seems to be in.
pub fn guess(text: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(text, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// Tells the user of a guess.
pub fn note_guess(place: &str, encoding: &'static Encoding) {
    let advice = if encoding.is_single_byte() { "if that is wrong" } else { "to have it read safely" };
    cli::note(format_args!(
        "{place}: note: text that is not UTF-8 is read as {}; {advice}, give --encoding",
        encoding.name()
    ));
}

/// Makes UTF-8 of one source.
pub(super) struct Decoding {
    /// The encoding that was named, or the last that was guessed.
    encoding: Option<&'static Encoding>,
    /// `None` if the encoding was named.
    detector: Option<Box<EncodingDetector>>,
    evidence: usize,
    /// The games that wait for a guess, and their bytes.
    held: (Vec<RawGame<'static>>, usize),
    /// For an encoding in which a brace or a quote may be half of a letter, so that games cannot be split first.
    stream: Option<(Decoder, String)>,
    has_warned: bool,
}

impl Decoding {
    pub fn new(named: Option<&'static Encoding>) -> Self {
        let wide = named.filter(|&encoding| !encoding.is_single_byte() && encoding != UTF_8);
        Self {
            encoding: named,
            detector: named.is_none().then(|| Box::new(EncodingDetector::new(Iso2022JpDetection::Deny))),
            evidence: 0,
            held: Default::default(),
            stream: wide.map(|encoding| (encoding.new_decoder(), String::new())),
            has_warned: false,
        }
    }

    /// What the splitter is to get for a chunk of the source. An empty chunk is its end.
    pub fn chunk<'a>(&'a mut self, file: &str, chunk: &'a [u8]) -> &'a [u8] {
        let Some((decoder, text)) = &mut self.stream else { return chunk };
        text.clear();
        text.reserve(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default());
        let (.., is_malformed) = decoder.decode_to_string(chunk, text, chunk.is_empty());
        if is_malformed {
            warn_once(&mut self.has_warned, file, decoder.encoding());
        }
        text.as_bytes()
    }

    /// Adds a game to those that are `ready`, at once or after a guess. That depends on the games alone, and not on
    /// how they were cut into chunks.
    pub fn add(&mut self, file: &str, game: RawGame<'static>, ready: &mut Vec<RawGame<'static>>) {
        if self.held.0.is_empty() && game.is_utf8() {
            return ready.push(game);
        }
        self.held.1 += game.bytes().len() + size_of::<RawGame>();
        self.held.0.push(game);
        if self.held.1 >= LOOKAHEAD || self.detector.is_none() {
            self.release(file, ready);
        }
    }

    /// Decodes the games that wait.
    pub fn release(&mut self, file: &str, ready: &mut Vec<RawGame<'static>>) {
        let (games, _) = mem::take(&mut self.held);
        let Some(first) = games.first() else { return };
        let place = || format!("{file}:{}", first.location());
        if let Some(detector) = self.detector.as_mut().filter(|_| self.evidence < ENOUGH) {
            for game in games.iter().filter(|game| !game.is_utf8()) {
                // Only the parts that will be decoded: a file may have others in UTF-8, and `½` among the moves.
                let _ = game.clone().decode_with(|part| {
                    if self.evidence < ENOUGH {
                        self.evidence += part.len();
                        feed(detector, part);
                    }
                    String::new()
                });
            }
            let guess = detector.guess(None, Utf8Detection::Deny);
            if self.encoding.replace(guess) != Some(guess) {
                note_guess(&place(), guess);
            }
        }
        let encoding = self.encoding.unwrap_or(UTF_8);
        let mut decode = |part: &[u8]| {
            let (text, is_malformed) = encoding.decode_without_bom_handling(part);
            if is_malformed {
                warn_once(&mut self.has_warned, file, encoding);
            }
            text.into_owned()
        };
        ready.extend(games.into_iter().map(|game| game.decode_with(&mut decode)));
    }
}

/// Shows the detector the letters of a tag, comment or move. It knows prose, and would make letters of chess signs.
fn feed(detector: &mut EncodingDetector, part: &[u8]) {
    // A move that starts with К, Л or Ф in Windows-1251 stands for a word.
    if let [0xca | 0xcb | 0xd4, b'a'..=b'h' | b'x' | b':', b'1'..=b'8' | b'a'..=b'h', ..] = part {
        detector.feed(&WINDOWS_1251.encode("конь ладья ферзь ").0, false);
        return;
    }
    // Without its brace, `{Weiß}` cannot end in a Chinese letter.
    for word in part.strip_suffix(b"}").unwrap_or(part).split(u8::is_ascii_whitespace) {
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
        let is_sign = matches!(word, [.., b'0'..=b'9', 0x80..=0xff])
            || !word.windows(2).any(|pair| pair.iter().all(is_letter));
        if !is_sign {
            detector.feed(word, false);
            detector.feed(b" ", false);
        }
    }
}

fn warn_once(has_warned: &mut bool, file: &str, encoding: &'static Encoding) {
    if !mem::replace(has_warned, true) {
        cli::note(format_args!(
            "{file}: warning: some bytes are not {}, and are read as U+FFFD",
            encoding.name()
        ));
    }
}
