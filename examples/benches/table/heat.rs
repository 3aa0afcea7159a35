//! Timing contestants against each other on one input.

use std::iter;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use crate::contestant::Contestant;

/// How long one visit to a heat lasts, if that is enough for `FEWEST_ROUNDS`.
const VISIT: Duration = Duration::from_millis(300);
const FEWEST_ROUNDS: u32 = 2;

/// Our library and its rivals, with the best time of each so far.
pub struct Heat {
    pub input: &'static str,
    ours: Lane,
    rivals: Vec<Lane>,
}

/// Who did how many million nodes, plies or texts a second.
#[derive(Clone, Copy)]
pub struct Speed {
    pub name: &'static str,
    pub millions: f64,
}

struct Lane {
    contestant: Contestant,
    count: u64,
    best: Duration,
}

impl Heat {
    /// Fails unless everyone gets the same result.
    pub fn new(input: &'static str, ours: Contestant, rivals: Vec<Contestant>) -> Result<Self> {
        let heat = Self::unchecked(input, ours, rivals);
        heat.rivals.iter().try_for_each(|rival| heat.ours.agree(rival, input))?;
        Ok(heat)
    }

    /// For work that no rival can do: they agree among themselves, and we with an untimed `witness`.
    pub fn with_witness(
        input: &'static str,
        ours: Contestant,
        witness: Contestant,
        rivals: Vec<Contestant>,
    ) -> Result<Self> {
        let heat = Self::unchecked(input, ours, rivals);
        heat.ours.agree(&Lane::warm_up(witness), input)?;
        heat.rivals.windows(2).try_for_each(|pair| pair[0].agree(&pair[1], input))?;
        Ok(heat)
    }

    fn unchecked(input: &'static str, ours: Contestant, rivals: Vec<Contestant>) -> Self {
        Self { input, ours: Lane::warm_up(ours), rivals: rivals.into_iter().map(Lane::warm_up).collect() }
    }

    /// Times a few more rounds. The contestants take turns, so a busy machine slows them alike.
    pub fn run(&mut self) -> Result<()> {
        let (start, mut rounds) = (Instant::now(), 0);
        while rounds < FEWEST_ROUNDS || start.elapsed() < VISIT {
            iter::once(&mut self.ours).chain(&mut self.rivals).try_for_each(Lane::time)?;
            rounds += 1;
        }
        Ok(())
    }

    pub fn ours(&self) -> Speed {
        self.ours.speed()
    }

    pub fn rivals(&self) -> impl Iterator<Item = Speed> {
        self.rivals.iter().map(Lane::speed)
    }

    pub fn best_rival(&self) -> Speed {
        self.rivals().max_by(|a, b| a.millions.total_cmp(&b.millions)).expect("a heat has a rival")
    }

    pub fn ratio(&self) -> f64 {
        self.ours().millions / self.best_rival().millions
    }
}

impl Lane {
    fn warm_up(mut contestant: Contestant) -> Self {
        Self { count: (contestant.run)(), contestant, best: Duration::MAX }
    }

    fn agree(&self, other: &Self, input: &str) -> Result<()> {
        let (one, two) = (&self.contestant, &other.contestant);
        let (first, second) = (one.name, two.name);
        ensure!(
            self.count == other.count,
            "{input}: {first} counts {}, but {second} {}",
            self.count,
            other.count
        );
        ensure!(one.answers.len() == two.answers.len(), "{input}: {first} or {second} leaves answers out");
        if let Some((a, b)) = iter::zip(&one.answers, &two.answers).find(|(a, b)| a != b) {
            bail!("{input}: {first} gives {a:?}, but {second} {b:?}");
        }
        Ok(())
    }

    fn time(&mut self) -> Result<()> {
        let start = Instant::now();
        let count = (self.contestant.run)();
        self.best = self.best.min(start.elapsed());
        ensure!(count == self.count, "{} counted {}, then {count}", self.contestant.name, self.count);
        Ok(())
    }

    fn speed(&self) -> Speed {
        Speed { name: self.contestant.name, millions: self.count as f64 / self.best.as_secs_f64() / 1e6 }
    }
}
