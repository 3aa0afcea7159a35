//! Visiting every position that can arise, until one is won or none is left.

use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::frontier::Frontier;
use super::judge::{Judge, Verdict, is_turning_point};
use super::playout::Player;
use super::{Hindrance, Winnability};
use crate::{Board, Move, Position, Rules};

/// For each position that the player looks at, the search gets so many.
const SEARCH_SHARE: u32 = 8;

struct Node<B, R> {
    position: Position<B, R>,
    /// The position before, and the move from there.
    parent: u32,
    mv: Move,
    is_turning_point: bool,
}

/// The positions found so far. The root is the first.
struct Graph<B, R> {
    nodes: Vec<Node<B, R>>,
    /// It compares whole positions, so no two are ever taken for one.
    known: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

/// `player` may have used some of the budget already. Now and then he plays on from a position.
pub(super) fn explore<B: Board, R: Rules>(
    judge: Judge,
    root: &Position<B, R>,
    mut player: Player,
    budget: u32,
) -> Winnability {
    let mut graph =
        Graph { nodes: Vec::new(), known: HashTable::new(), hasher: DefaultHashBuilder::default() };
    let (mut frontier, played_before) = (Frontier::new(judge.winner), player.nodes);
    graph.add(Node { position: *root, parent: 0, mv: Move::NULL, is_turning_point: false });
    frontier.push(0, &root.view().on_any_board());
    let mut may_repeat = false;

    while let Some(number) = frontier.pop() {
        let Node { position, is_turning_point: is_new, .. } = graph.nodes[number as usize];
        let moves = position.legal_moves();
        if judge.at_a_glance(&position, !moves.is_empty()) != Verdict::Open
            || is_new && judge.is_blockade(&position, &moves)
        {
            continue;
        }
        let Some(left) = budget
            .checked_sub(player.nodes)
            .and_then(|left| left.checked_sub((graph.nodes.len() + moves.len()) as u32))
        else {
            return Winnability::Unsettled;
        };
        let is_players_turn =
            is_new && (player.nodes - played_before) < graph.nodes.len() as u32 / SEARCH_SHARE;
        if is_players_turn && let Some(rest) = player.play(&position, left) {
            let mut line = graph.line_to(number);
            line.extend_from_slice(&rest);
            return Winnability::Can(line);
        }

        let is_check = position.is_check();
        for &mv in &moves {
            let (after, is_turning_point) =
                (position.after_unchecked(mv), is_turning_point(&position, mv, is_check));
            match graph.add(Node { position: after, parent: number, mv, is_turning_point }) {
                Some(child) if judge.is_won(&after) => return Winnability::Can(graph.line_to(child)),
                Some(child) => frontier.push(child, &after.view().on_any_board()),
                None => may_repeat = true,
            }
        }
    }
    // A win by repetition lies in the history, of which the search knows nothing.
    let is_sure = !may_repeat || !root.rules().draw_rules().repetition_may_win();
    if is_sure { Winnability::Cannot(Hindrance::EveryLine) } else { Winnability::Unsettled }
}

impl<B: Board, R: Rules> Graph<B, R> {
    /// The number of a node, unless its position is known.
    #[inline]
    fn add(&mut self, node: Node<B, R>) -> Option<u32> {
        let Self { nodes, known, hasher } = self;
        let hash = |position: &Position<B, R>| {
            hasher.hash_one((position.state.men, position.state.turn, position.rules))
        };
        let of = |&number: &u32| &nodes[number as usize].position;
        let is_same = |other: &u32| {
            of(other).state.plays_like(&node.position.state) && of(other).rules == node.position.rules
        };
        let Entry::Vacant(entry) = known.entry(hash(&node.position), is_same, |other| hash(of(other))) else {
            return None;
        };
        let number = *entry.insert(nodes.len() as u32).get();
        nodes.push(node);
        Some(number)
    }

    fn line_to(&self, mut number: u32) -> Vec<Move> {
        let mut line = Vec::new();
        while number != 0 {
            line.push(self.nodes[number as usize].mv);
            number = self.nodes[number as usize].parent;
        }
        line.reverse();
        line
    }
}
