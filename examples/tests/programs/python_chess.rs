//! The engine and opening books against python-chess: `pip install chess`.

use std::fs;
use std::process::Command;

use rand::prelude::*;
use variant_notation::polyglot::{Book, Entry};
use variant_notation::prelude::*;

use crate::{command, root, text};

fn python(script: &str, arguments: &[&std::ffi::OsStr]) -> String {
    let script = root().join("examples/tests/programs/python_chess").join(script);
    let output = Command::new("python3").arg(script).args(arguments).current_dir(root()).output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout)
}

#[test]
#[ignore = "needs python-chess"]
fn the_engine_plays_whole_games_through_its_client() {
    let results = python("engine_games.py", &[command("engine").get_program()]);
    assert_eq!(results.lines().count(), 12, "{results}");
}

#[test]
#[ignore = "needs python-chess"]
fn each_reads_the_others_book() {
    let (mut random, folder) = (StdRng::seed_from_u64(1), tempfile::tempdir().unwrap());
    let (mut games, mut entries) = (Vec::new(), Vec::new());
    for number in 0..300 {
        let start = Start::new(if number % 3 == 0 { random.random_range(0..960) } else { 518 }).unwrap();
        let mut game = Game::new(Variant::CHESS.start_from(start).unwrap());
        while game.outcome().is_none() && game.moves().len() < 200 {
            let moves = game.position().legal_moves();
            let mv = moves
                .iter()
                .find(|mv| mv.castling().is_some())
                .or(moves.choose(&mut random))
                .copied()
                .unwrap();
            entries.push(Entry::new(game.position(), mv, 1).unwrap());
            game.play(mv).unwrap();
        }
        games.push(game);
    }
    // The capture en passant is illegal.
    let mut pinned = Game::new(Variant::CHESS.parse_fen("8/2p5/8/KP5r/8/8/8/7k b - - 0 1").unwrap());
    for mv in pinned.start().parse_uci_line("c7c5 a5a6").unwrap() {
        entries.extend(Entry::new(pinned.position(), mv, 1));
        pinned.play(mv).unwrap();
    }
    games.push(pinned);

    let [list, ours, theirs] = ["games.txt", "ours.bin", "theirs.bin"].map(|name| folder.path().join(name));
    let line = |game: &Game| {
        format!(
            "{}\t{}\n",
            game.start(),
            game.start().uci_line(game.moves(), UciStyle::KingTakesRook).unwrap()
        )
    };
    fs::write(&list, games.iter().map(line).collect::<String>()).unwrap();
    let book: Book = entries.into_iter().collect();
    fs::write(&ours, book.as_bytes()).unwrap();
    python("books.py", &[list.as_ref(), ours.as_ref(), theirs.as_ref()]);

    let bytes = fs::read(theirs).unwrap();
    assert_eq!(Book::from_bytes(&bytes).unwrap().entries().collect::<Book>(), book);
    for game in &games {
        for (position, &mv) in game.positions().iter().zip(game.moves()) {
            assert!(book.moves(position).any(|(known, _)| known == mv), "{mv} in {position}");
        }
    }
}
