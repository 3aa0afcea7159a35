//! What `club` says on standard error.

use std::fs;

use tempfile::TempDir;

use crate::{feed, text};

/// What `club ratings` says of games between two players, given as round, White, Black, result and moves.
fn warnings(games: &[[&str; 5]]) -> String {
    let game = |[round, white, black, result, moves]: &[&str; 5]| {
        format!(
            "[Round \"{round}\"][White \"{white}\"][Black \"{black}\"][Result \"{result}\"]\n\n{moves}\n\n"
        )
    };
    let folder = TempDir::new().unwrap();
    let players = folder.path().join("players.csv");
    fs::write(&players, "name,rating\nA,1500\nB,1500\nC,1500\n").unwrap();
    let output = feed(
        &format!("club ratings --players '{}' -", players.display()),
        games.iter().map(game).collect::<String>(),
    );
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stderr)
}

#[test]
fn the_readers_warnings_are_shown() {
    assert!(warnings(&[["1", "A", "B", "1-0", "1. e4 e5 5. Nf3 1-0"]]).contains("warning: this is move 2"));
    assert_eq!(warnings(&[["1", "A", "B", "1-0", "*"], ["2", "B", "A", "0-1", ""]]), "");
}

#[test]
fn a_game_that_may_be_there_twice_is_pointed_out() {
    for games in [
        [["1", "A", "B", "1-0", "1-0"], ["?", "B", "A", "0-1", "0-1"]],
        [["1", "A", "B", "1-0", "1. e4 1-0"], ["2", "B", "A", "1-0", "1. e4 1-0"]],
        [["Final", "A", "B", "1-0", "1-0"], ["Final", "B", "A", "0-1", "0-1"]],
    ] {
        assert_eq!(
            warnings(&games),
            "<stdin>:5:1: warning: this may be the game on line 1 again; both count\n"
        );
    }
    assert!(
        warnings(&[["1", "A", "B", "1-0", "*"], ["1", "C", "A", "1-0", "*"]])
            .contains("A is also in round 1")
    );
    assert_eq!(warnings(&[["Final", "A", "B", "1/2-1/2", "*"], ["Final", "B", "A", "1-0", "*"]]), "");
}
