//! The results as Markdown.

use std::iter;

use crate::corpus::Corpus;
use crate::heat::Heat;
use crate::rows::Row;

pub fn print_heading(corpus: &Corpus) {
    println!("Millions a second, best of several alternating runs. A row shows its worst input.");
    if corpus.folder.is_none() {
        println!("The games are seeded random games: set CHESS_CORPUS to measure real ones.");
    }
    if cfg!(target_feature = "bmi2") {
        println!("This is not a default build: it requires a CPU with BMI2.");
    }
    if cfg!(feature = "portable") {
        println!("Our figures are those of the portable path.");
    }
    println!();
    println!("| Work | Ours | Against | Its rate | Ratio | Each input |");
    println!("|---|--:|---|--:|--:|---|");
}

pub fn print_row(row: &Row, heats: &[Heat]) {
    let worst = heats.iter().min_by(|a, b| a.ratio().total_cmp(&b.ratio())).expect("a row has a heat");
    let (ours, rival, ratio) = (worst.ours().millions, worst.best_rival(), worst.ratio());
    let each: Vec<_> = heats.iter().map(|heat| format!("{} {:.2}×", heat.input, heat.ratio())).collect();
    println!(
        "| {} | {} | {} | {} | {ratio:.2}× | {} |",
        row.work,
        rate(ours),
        rival.name,
        rate(rival.millions),
        each.join(", ")
    );
}

/// Every contestant's rate on every input, on standard error.
pub fn print_details(row: &Row, heats: &[Heat]) {
    eprintln!("{}", row.work);
    for heat in heats {
        let speeds = iter::once(heat.ours()).chain(heat.rivals());
        let speeds: Vec<_> = speeds.map(|speed| format!("{} {}", speed.name, rate(speed.millions))).collect();
        eprintln!("  {:<12} {}", heat.input, speeds.join(", "));
    }
}

fn rate(millions: f64) -> String {
    format!("{millions:.*}", if millions < 0.5 { 3 } else { 1 })
}
