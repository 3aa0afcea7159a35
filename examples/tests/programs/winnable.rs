//! `winnable`.

use variant_notation::prelude::*;

use crate::{answer, feed, text};

const FORCED: &str = "7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - - 0 1";
const WALL: &str = "8/8/k7/p1p1p1p1/P1P1P1P1/8/K7/8 w - - 0 1";

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let plain = format!("{FORCED}\n{WALL}\n");
    let utf16: Vec<u8> = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others = [format!("\u{feff}{FORCED} \r\n\r\n{WALL}"), plain.replace('\n', "\r"), plain];
    for file in others.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(answer("winnable -", &file), "W-\n--\n");
        assert_eq!(answer("winnable --quick --threads 1 -", &file), "?-\n--\n");
    }
}

#[test]
fn proofs_can_be_played() {
    for name in ["chess", "sphere/atomic", "duck", "marseillais", "makruk"] {
        let start = name.parse::<Variant>().unwrap().start().unwrap();
        let line = answer(&format!("winnable --proof --variant {name} -"), start.fen());
        let (signs, proofs) = line.trim_end().split_once('\t').unwrap();
        assert_eq!(signs, "WB", "{name}");
        for (color, proof) in Color::ALL.into_iter().zip(proofs.split('\t')) {
            let end =
                start.parse_uci_line(proof).unwrap().into_iter().fold(start, |it, mv| it.after_unchecked(mv));
            assert_eq!(end.outcome().and_then(Outcome::winner), Some(color), "{name}");
        }
    }
}

#[test]
fn a_bad_line_costs_no_other() {
    let output = feed("winnable -", format!("8/8\t8 w\n{}\n{WALL}\n", "8/".repeat(5000)));
    let lines: Vec<_> = text(&output.stdout)
        .lines()
        .map(|line| line.split('\t').map(String::from).collect::<Vec<_>>())
        .collect();
    assert_eq!((output.status.code(), lines.len(), &*lines[2][0]), (Some(1), 3, "--"));
    assert!(lines[..2].iter().all(|line| line.len() == 2 && line[0] == "error"), "{lines:?}");
    assert!(lines[1][1].contains("limit of 4096 bytes"));
}
