//! Dates, ratings, rounds and time controls.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use variant_notation::pgn::{Comment, Date, Rating, Round, TagError, TimeControl};

use crate::support::{only_game, tree};

/// Each pair is a text and how it is written back: nothing if it is unknown, and `!` if it is refused.
fn assert_reads<T: FromStr<Err = TagError> + Display + PartialEq + Debug>(pairs: &str) {
    for (text, written) in pairs.split(", ").map(|pair| pair.split_once('>').unwrap_or((pair, pair))) {
        let game = format!("[Tag \"{text}\"] *");
        let read = only_game(&game).tag_as::<T>("Tag");
        assert_eq!(read, tree(&game).tag_as("Tag"));
        let shown =
            read.as_ref().map_or("!".into(), |value| value.iter().map(T::to_string).collect::<String>());
        assert_eq!(shown, written, "{text}");
    }
}

#[test]
fn each_spelling_is_read_or_refused() {
    assert_reads::<Date>(
        "1972.07.11, 1972.??.??, 1972.??.11, 1972>1972.??.??, 2016-02-29>2016.02.29, 1972.7.0>1972.07.??, ????.??.??>, 19??.??.??>, ?>, >, 2015.02.29>!, 1972.13.01>!, 11.07.1972>!, 1972.07.11.1>!",
    );
    assert_reads::<Rating>("2785, 1500?>1500, ?>, ->, 0>, not a number>!, 70000>!, +5>!");
    assert_reads::<Round>("3, 3.12, ?.12, 1.2.3.4.5.6.7.8, 03>3, ?>, ->, r>!, 3.>!");
    assert_reads::<TimeControl>(
        "300+2, 300+0>300, 0+1, 10.931+0.109, 40/7200:20/3600:900+30, 1/259200, *180, -, 5|3>300+3, ?>, 1:30:00>!, 0/60>!, blitz>!",
    );
    let error = only_game("[Date \"soon\"] *").tag_as::<Date>("Date").unwrap_err();
    assert!(error.to_string().starts_with("in the tag `Date`, `soon` is not a date"));
    assert_eq!(only_game("*").tag_as::<Date>("Date"), Ok(None));
}

#[test]
fn dates_and_rounds_sort() {
    assert!(
        ["1971.12.31", "1972", "1972.02", "1972.02.01", "1972.10.01"]
            .map(|it| it.parse::<Date>().unwrap())
            .is_sorted_by(|a, b| a < b)
    );
    assert!(
        ["?.1", "2", "2.9", "2.10", "10"].map(|it| it.parse::<Round>().unwrap()).is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn elapsed_time_is_read_and_set() {
    assert_eq!(Comment::new("[%emt 1.25]").elapsed(), Some(Duration::from_millis(1250)));
    let mut tree = tree("{[%clk 0:01:00] [%emt 0:00:12]} *");
    let notes = tree.notes_mut(tree.root().id()).unwrap();
    assert_eq!(notes.elapsed(), Some(Duration::from_secs(12)));
    notes.set_elapsed(Some(Duration::from_secs(61)));
    assert_eq!(notes.comments(), ["[%emt 0:01:01] [%clk 0:01:00]"]);
}
