//! Files as Windows, old Macs and word processors save them.

use variant_notation::pgn::Limits;
use variant_notation::prelude::*;

use crate::support::{assert_any_chunking_agrees, tree};

const FILE: &str =
    "[White \"Åsa\"]\n\n1. e4 {très\nbien} 1… e5 ; naïve\n2. Nf3 ½–½\n\n[White \"Bø\"]\n\n1. d4 {é} Ke7 *\n";

fn windows_1252(text: &str) -> Vec<u8> {
    let byte = |c| match c {
        '…' => 0x85,
        '–' => 0x96,
        _ => u8::try_from(c).unwrap(),
    };
    text.chars().map(byte).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_and_line_end_reads_like_the_clean_file() {
    let encodings: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        windows_1252,
        |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        |text| utf16(text, u16::to_le_bytes),
    ];
    let clean = tree(&FILE[..FILE.rfind('[').unwrap()]);
    assert_eq!(clean.tag("White"), Some("Åsa"));

    for (encode, line_end) in
        encodings.into_iter().flat_map(|encode| ["\n", "\r\n", "\r"].map(|end| (encode, end)))
    {
        let text = FILE.replace('\n', line_end);
        let (bytes, offset_of) =
            (encode(&text), |part| encode(&text[..text.rfind(part).unwrap()]).len() as u64);
        let [first, second] = &pgn::games(&bytes).collect::<Vec<_>>()[..] else { panic!("{text:?}") };

        assert_eq!(Replay::default().tree(first).unwrap().0, clean);
        assert_eq!((second.location().offset(), second.location().line()), (offset_of("["), 7));
        let fault = Replay::default().check(second).unwrap_err().location();
        assert_eq!((fault.offset(), fault.line(), fault.column()), (offset_of("Ke7"), 9, 11));
        assert_any_chunking_agrees(&bytes, Limits::default());
    }
}

#[test]
fn each_tag_and_comment_has_its_own_encoding() {
    let tree = tree(b"[White \"\xc3\x85sa\"]\n[Black \"B\xf8\"]\n1. e4 {\x80} {\xe2\x82\xac} *");
    assert_eq!((tree.tag("White"), tree.tag("Black")), (Some("Åsa"), Some("Bø")));
    assert_eq!(tree.main_line().last().unwrap().notes().comments(), ["€", "€"]);
}

#[test]
fn surrogates_survive_any_chunking_and_a_lone_one_is_replaced() {
    let mut bytes = utf16("\u{feff}1. e4 {𝄞", u16::to_le_bytes);
    bytes.extend([0x00, 0xd8]);
    bytes.extend(utf16("} *", u16::to_le_bytes));
    assert_eq!(tree(&bytes).main_line().last().unwrap().notes().comments(), ["𝄞\u{fffd}"]);
    assert_any_chunking_agrees(&bytes, Limits::default());
}

#[test]
fn marks_of_files_that_were_joined_are_white_space() {
    let text = "\u{feff}[Event \"a\"]\n1. e4 *\n\u{1a}\u{feff}[Event \"b\"]\n1. d4 *\n\u{1a}";
    assert_eq!(crate::support::verdicts(text, Limits::default()), [Ok(1), Ok(1)]);
}
