//! One library's way of doing one piece of work.

use std::hint::black_box;

/// Work that can be timed again and again, and the answer that shows it to be the right work.
pub struct Contestant {
    pub name: &'static str,
    /// Does the work once, and says how many nodes, plies or texts that was.
    pub run: Box<dyn FnMut() -> u64>,
    /// What the work gives besides that count, in a form that every library can write.
    pub answers: Vec<String>,
}

impl Contestant {
    /// Work whose whole result is its count.
    pub fn counting(name: &'static str, run: impl FnMut() -> u64 + 'static) -> Self {
        Self { name, run: Box::new(run), answers: Vec::new() }
    }

    /// A walk of the move tree under `root`.
    pub fn perft<P: 'static>(
        name: &'static str,
        root: P,
        depth: u32,
        walk: impl Fn(&P, u32) -> u64 + 'static,
    ) -> Self {
        Self::counting(name, move || walk(black_box(&root), black_box(depth)))
    }

    /// Converts each input into a value. `show` is not timed.
    pub fn converting<I: 'static, O>(
        name: &'static str,
        inputs: Vec<I>,
        convert: impl Fn(&I) -> O + 'static,
        show: impl Fn(&I, O) -> String,
    ) -> Self {
        let answers = inputs.iter().map(|input| show(input, convert(input))).collect();
        let run = move || {
            for input in black_box(&inputs) {
                black_box(&convert(input));
            }
            inputs.len() as u64
        };
        Self { name, run: Box::new(run), answers }
    }

    /// Writes each input into a buffer that is used again, for libraries that offer this.
    pub fn appending<I: 'static>(
        name: &'static str,
        inputs: Vec<I>,
        append: impl Fn(&I, &mut Vec<u8>) + 'static,
    ) -> Self {
        let mut buffer = Vec::new();
        let write = move |input: &I, buffer: &mut Vec<u8>| {
            buffer.clear();
            append(input, buffer);
        };
        let mut answers = Vec::new();
        for input in &inputs {
            write(input, &mut buffer);
            answers.push(String::from_utf8_lossy(&buffer).into_owned());
        }
        let run = move || {
            for input in black_box(&inputs) {
                write(input, &mut buffer);
                black_box(&buffer);
            }
            inputs.len() as u64
        };
        Self { name, run: Box::new(run), answers }
    }
}
