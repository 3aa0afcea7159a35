//! Alpha-beta with iterative deepening. It does no I/O and has no clock, so the web page runs it too.

use std::cmp::Reverse;
use std::collections::HashMap;

use variant_core::wide::prelude::*;

use super::evaluation::evaluate;

/// The score of a win. Each ply on the way there takes one off.
pub const WIN: i32 = 1_000_000;

/// The score of a stalemate that wins ¾ of a point. A greater lead in material promises the whole point.
const PARTIAL_WIN: i32 = 300;

/// The deepest search. The captures that follow it may go as far again.
pub const DEEPEST: u8 = 48;

const MOST_REMEMBERED: usize = 1 << 20;

/// What a search has found at one depth.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub mv: Move,
    /// For the player to move, in hundredths of a pawn.
    pub score: i32,
    pub depth: u8,
    pub nodes: u64,
}

/// The best next move, or part of a turn. Once a square is pointed at, it is the chooser's best.
///
/// `is_over` is told the nodes so far, and is obeyed once there is a move. `report` sees each depth that is finished.
pub fn search(
    game: &Game,
    depth: u8,
    is_over: &mut dyn FnMut(u64) -> bool,
    report: &mut dyn FnMut(Finding),
) -> Option<Move> {
    let position = game.position();
    let moves = game.pointed().map_or_else(|| position.legal_moves(), |target| position.choices(target));
    search_among(game, &moves, depth, is_over, report)
}

/// Like [`search`], but it chooses only among these legal moves.
pub fn search_among(
    game: &Game,
    moves: &[Move],
    depth: u8,
    is_over: &mut dyn FnMut(u64) -> bool,
    report: &mut dyn FnMut(Finding),
) -> Option<Move> {
    let (position, earlier) = game.positions().split_last()?;
    let history = earlier.iter().map(Position::key).collect();
    let mut search = Search { history, best_moves: HashMap::new(), nodes: 0, may_stop: false, is_over };
    let mut best = None;
    for depth in 1..=depth.clamp(1, DEEPEST) {
        let node = Node { position, key: position.key(), depth: depth.into(), ply: 0 };
        let Some((score, Some(mv))) = search.best_of(node, moves.to_vec(), -WIN, WIN) else { break };
        report(Finding { mv, score, depth, nodes: search.nodes });
        (best, search.may_stop) = (Some(mv), true);
        if score.abs() >= WIN - i32::from(depth) {
            break;
        }
    }
    best
}

struct Search<'a> {
    /// The positions of the game and of the present line, to see a repetition.
    history: Vec<Key>,
    best_moves: HashMap<Key, Move>,
    nodes: u64,
    may_stop: bool,
    is_over: &'a mut dyn FnMut(u64) -> bool,
}

#[derive(Clone, Copy)]
struct Node<'a> {
    position: &'a Position,
    key: Key,
    /// From 0 down, only captures are tried.
    depth: i32,
    ply: i32,
}

impl Search<'_> {
    /// The score for the player to move, or `None` if time ran out.
    fn score(&mut self, node: Node, alpha: i32, beta: i32) -> Option<i32> {
        let Node { position, key, depth, ply } = node;
        self.nodes += 1;
        if self.may_stop && self.nodes.is_multiple_of(256) && (self.is_over)(self.nodes) {
            return None;
        }
        if let Some(outcome) = position.outcome() {
            return Some(match outcome.quarter_points(position.turn()) {
                4 => WIN - ply,
                3 => PARTIAL_WIN,
                2 => 0,
                1 => -PARTIAL_WIN,
                _ => ply - WIN,
            });
        }
        if self.history.iter().rev().take(position.halfmove_clock() as usize).any(|&earlier| earlier == key) {
            return Some(0);
        }
        if depth > 0 {
            return Some(self.best_of(node, position.legal_moves().to_vec(), alpha, beta)?.0);
        }
        // The first depth cannot be stopped, so it must be short whatever the position.
        let is_deep = depth <= -if self.may_stop { 8 } else { 1 };
        if position.obstacle_squares().is_some() && !is_deep {
            return self.after(node, position.legal_moves()[0], alpha, beta);
        }
        let mut moves = position.select_moves(Selection::NOISY).to_vec();
        moves.retain(|&mv| position.is_capture(mv));
        let must_capture = !moves.is_empty() && moves.len() == position.count_moves();
        let standing = if must_capture && !is_deep { ply - WIN } else { evaluate(position) };
        if is_deep || standing >= beta {
            return Some(standing);
        }
        moves.retain(|&mv| must_capture || position.static_exchange(mv) >= 0);
        Some(self.best_of(node, moves, alpha.max(standing), beta)?.0.max(standing))
    }

    fn best_of(
        &mut self,
        node: Node,
        mut moves: Vec<Move>,
        alpha: i32,
        beta: i32,
    ) -> Option<(i32, Option<Move>)> {
        let (position, hint) = (node.position, self.best_moves.get(&node.key).copied());
        let gain =
            |mv| position.is_capture(mv).then(|| position.static_exchange(mv)).filter(|&gain| gain >= 0);
        moves.sort_by_cached_key(|&mv| Reverse((Some(mv) == hint, gain(mv))));

        let (mut best, mut tried) = ((-WIN, None), SquareSet::EMPTY);
        for &mv in &moves {
            let floor = alpha.max(best.0);
            let mut found = (WIN, mv);
            if position.chooser() == position.turn() {
                found.0 = self.after(node, mv, floor, beta)?;
            } else if tried.contains(mv.to()) {
                continue;
            } else {
                // In Ambiguous Chess a square is as good as the worst move to it.
                tried |= mv.to();
                for choice in
                    position.choices(mv.to()).into_iter().filter(|mv| node.ply > 0 || moves.contains(mv))
                {
                    found = found.min((self.after(node, choice, floor, beta)?, choice));
                }
            }
            if best.1.is_none() || found.0 > best.0 {
                best = (found.0, Some(found.1));
            }
            if best.0 >= beta {
                break;
            }
        }
        if node.depth > 0 && (node.ply == 0 || self.best_moves.len() < MOST_REMEMBERED) {
            self.best_moves.extend(best.1.map(|mv| (node.key, mv)));
        }
        Some(best)
    }

    /// The score of a move, for its maker, who in a long turn moves again.
    fn after(&mut self, node: Node, mv: Move, alpha: i32, beta: i32) -> Option<i32> {
        let position = &node.position.after_unchecked(mv);
        let next = Node {
            position,
            key: position.key_from(node.position, node.key),
            depth: node.depth - 1,
            ply: node.ply + 1,
        };
        self.history.push(node.key);
        let score = match position.turn() == node.position.turn() {
            true => self.score(next, alpha, beta),
            false => self.score(next, -beta, -alpha).map(|score| -score),
        };
        self.history.pop();
        score
    }
}
