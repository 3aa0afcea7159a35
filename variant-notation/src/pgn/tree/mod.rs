//! A game with its variations and notes, which can be edited.

mod builder;
mod error;
mod export;
mod notes;
mod variant_tag;

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use smallvec::SmallVec;

pub use error::{TreeError, TreeErrorKind};
pub use export::Export;
use notes::NO_NOTES;
pub use notes::Notes;
use variant_tag::variant_tag;

use super::GameResult;
use super::syntax::{START_TAGS, says_nothing};
use crate::{AnyBoard, AnyRules, Board, Game, Move, Position, Rules};

/// The seven tags that PGN puts first, and their values when they are unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// A game with tags, variations and notes. [`Replay::tree`](crate::pgn::Replay::tree) reads one, and it displays as PGN.
///
/// Its nodes live in one arena, so nothing recurses however long or deep the game is.
///
/// ```
/// use variant_notation::prelude::*;
///
/// let mut tree = GameTree::new(Chess::new());
/// let root = tree.root().id();
/// tree.add_move(root, Chess::new().parse_san("e4")?)?;
/// let other = tree.add_move(root, Chess::new().parse_san("d4")?)?;
/// tree.notes_mut(other)?.add_comment("Quieter.");
/// tree.promote(other)?;
/// assert!(tree.to_string().ends_with("1. d4 {Quieter.} (1. e4) *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTree<B: Board = AnyBoard, R: Rules = AnyRules> {
    tags: Vec<(String, String)>,
    /// The root is first. A removed node stays, so that its id is never taken for another's.
    nodes: Vec<Node<B, R>>,
    result: GameResult,
}

/// Names a node of one [`GameTree`], for as long as it is not removed. In another tree it means nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(usize);

/// A position in a [`GameTree`], and the move that led to it.
#[derive(Clone, Debug)]
pub struct Node<B: Board = AnyBoard, R: Rules = AnyRules> {
    id: NodeId,
    position: Position<B, R>,
    arrival: Option<(NodeId, Move)>,
    children: SmallVec<[NodeId; 2]>,
    notes: Option<Box<Notes>>,
    is_removed: bool,
}

impl<B: Board, R: Rules> Node<B, R> {
    fn new(id: NodeId, position: Position<B, R>, arrival: Option<(NodeId, Move)>) -> Self {
        Self { id, position, arrival, children: SmallVec::new(), notes: None, is_removed: false }
    }

    /// Its name in the tree.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// The position after its move.
    pub fn position(&self) -> &Position<B, R> {
        &self.position
    }

    /// The move that led here; `None` at the root.
    pub fn mv(&self) -> Option<Move> {
        self.arrival.map(|(_, mv)| mv)
    }

    /// The node before; `None` at the root.
    pub fn parent(&self) -> Option<NodeId> {
        self.arrival.map(|(parent, _)| parent)
    }

    /// The moves from here: the one that goes on with this line, then the variations.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// Its comments and glyphs.
    pub fn notes(&self) -> &Notes {
        self.notes.as_deref().unwrap_or(&NO_NOTES)
    }
}

impl<B: Board, R: Rules> GameTree<B, R> {
    /// A game with no moves. It has the seven usual tags, and those that its variant and start need.
    pub fn new(start: Position<B, R>) -> Self {
        Self::with_tags(start, Vec::new())
    }

    fn with_tags(start: Position<B, R>, mut others: Vec<(String, String)>) -> Self {
        let mut roster_tag = |(name, unknown): (&str, &str)| {
            let known = others.iter().position(|(other, _)| other.eq_ignore_ascii_case(name));
            (name.into(), known.map_or_else(|| unknown.into(), |index| others.remove(index).1))
        };
        let mut tags = Vec::from(ROSTER.map(&mut roster_tag));
        tags.append(&mut others);
        let mut tree =
            Self { tags, nodes: vec![Node::new(NodeId(0), start, None)], result: GameResult::Unknown };

        let lacks = |tree: &Self, name| {
            tree.tags().all(|(known, value)| !known.eq_ignore_ascii_case(name) || says_nothing(value))
        };
        if let Some(name) = variant_tag(&start).filter(|_| lacks(&tree, "Variant")) {
            tree.put_tag("Variant", name);
        }
        if lacks(&tree, "FEN") && start.variant().start() != Ok(start) {
            tree.put_tag("SetUp", "1".into());
            tree.put_tag("FEN", start.fen());
        }
        tree
    }

    /// Every tag's name and value, the seven usual ones first.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of the tag with this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Sets a tag. Any value is safe; a line end in it becomes a space.
    ///
    /// # Errors
    /// If the name is not a letter followed by letters, digits and underscores, or the tag states the start or the result.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TreeError> {
        check_tag_name(name)?;
        self.put_tag(name, value.replace(['\n', '\r'], " "));
        Ok(())
    }

    /// Removes a tag. One of the seven usual ones becomes unknown instead.
    ///
    /// # Errors
    /// As [`set_tag`](Self::set_tag).
    pub fn remove_tag(&mut self, name: &str) -> Result<(), TreeError> {
        check_tag_name(name)?;
        match ROSTER.iter().find(|(usual, _)| usual.eq_ignore_ascii_case(name)) {
            Some((_, unknown)) => self.put_tag(name, unknown.to_string()),
            None => self.tags.retain(|(known, _)| !known.eq_ignore_ascii_case(name)),
        }
        Ok(())
    }

    fn put_tag(&mut self, name: &str, value: String) {
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, known)) => *known = value,
            None => self.tags.push((name.into(), value)),
        }
    }

    /// The result that ends its moves.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// Sets the result, and the `Result` tag with it.
    pub fn set_result(&mut self, result: GameResult) {
        self.result = result;
        self.put_tag("Result", result.to_string());
    }

    /// The node of the starting position.
    pub fn root(&self) -> &Node<B, R> {
        &self.nodes[0]
    }

    /// The node with this id.
    ///
    /// # Errors
    /// If it has been removed.
    pub fn node(&self, id: NodeId) -> Result<&Node<B, R>, TreeError> {
        self.nodes.get(id.0).filter(|node| !node.is_removed).ok_or(TreeErrorKind::NoSuchNode.error())
    }

    /// The nodes of the main line, the root first.
    pub fn main_line(&self) -> impl Iterator<Item = &Node<B, R>> {
        iter::successors(Some(self.root()), |node| Some(self.get(*node.children.first()?)))
    }

    /// The notes of a node, to be changed.
    ///
    /// # Errors
    /// If the node has been removed.
    pub fn notes_mut(&mut self, id: NodeId) -> Result<&mut Notes, TreeError> {
        self.node(id)?;
        Ok(self.notes_of(id))
    }

    /// Adds a legal move, or the null move, after a node: as its continuation, or else as its last variation. If the
    /// node has that move already, its id is returned instead.
    ///
    /// # Errors
    /// If the node has been removed, or the move is illegal there.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, TreeError> {
        let node = self.node(parent)?;
        let mut position = node.position;
        let played = if mv.is_null() { position.play_null() } else { position.play(mv) };
        played.map_err(|illegal| TreeError { kind: TreeErrorKind::IllegalMove, illegal: Some(illegal) })?;
        let known = node.children.iter().copied().find(|&child| self.get(child).mv() == Some(mv));
        Ok(known.unwrap_or_else(|| self.push(parent, mv, position)))
    }

    /// Removes a move and all that follows it.
    ///
    /// # Errors
    /// If the node has been removed already, or is the root.
    pub fn remove(&mut self, id: NodeId) -> Result<(), TreeError> {
        let parent = self.node(id)?.parent().ok_or(TreeErrorKind::Root.error())?;
        self.nodes[parent.0].children.retain(|child| *child != id);
        let mut doomed = vec![id];
        while let Some(NodeId(index)) = doomed.pop() {
            let node = &mut self.nodes[index];
            (node.is_removed, node.notes) = (true, None);
            doomed.extend(node.children.drain(..));
        }
        Ok(())
    }

    /// Makes the line that leads to a node the main line.
    ///
    /// # Errors
    /// If the node has been removed.
    pub fn promote(&mut self, mut id: NodeId) -> Result<(), TreeError> {
        while let Some(parent) = self.node(id)?.parent() {
            let siblings = &mut self.nodes[parent.0].children;
            let place = siblings.iter().position(|&sibling| sibling == id).unwrap_or(0);
            siblings[..=place].rotate_right(1);
            id = parent;
        }
        Ok(())
    }

    /// The main line as a game. The record's result is not taken over, since it gives no reason.
    pub fn to_game(&self) -> Game<B, R> {
        self.record(self.main_line().filter_map(Node::mv))
    }

    /// The line that leads to a node, as a game.
    ///
    /// # Errors
    /// If the node has been removed.
    pub fn game_at(&self, id: NodeId) -> Result<Game<B, R>, TreeError> {
        let path = iter::successors(Some(self.node(id)?), |node| Some(self.get(node.parent()?)));
        Ok(self.record(path.filter_map(Node::mv).collect::<Vec<_>>().into_iter().rev()))
    }

    fn record(&self, moves: impl Iterator<Item = Move>) -> Game<B, R> {
        let mut game = Game::new(self.root().position);
        for mv in moves {
            let recorded = game.record(mv);
            debug_assert!(recorded.is_ok(), "a tree holds only legal moves");
        }
        game
    }

    fn get(&self, id: NodeId) -> &Node<B, R> {
        &self.nodes[id.0]
    }

    fn notes_of(&mut self, id: NodeId) -> &mut Notes {
        self.nodes[id.0].notes.get_or_insert_default()
    }

    fn push(&mut self, parent: NodeId, mv: Move, after: Position<B, R>) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.nodes.push(Node::new(id, after, Some((parent, mv))));
        self.nodes[parent.0].children.push(id);
        id
    }
}

/// The game's moves as the main line, and its outcome as the result.
impl<B: Board, R: Rules> From<&Game<B, R>> for GameTree<B, R> {
    fn from(game: &Game<B, R>) -> Self {
        let mut tree = Self::new(*game.start());
        game.moves()
            .iter()
            .zip(&game.positions()[1..])
            .fold(NodeId(0), |parent, (&mv, &after)| tree.push(parent, mv, after));
        tree.set_result(game.outcome().into());
        tree
    }
}

/// Compares tags, result, moves and notes, but not ids.
impl<B: Board, R: Rules> PartialEq for GameTree<B, R> {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = vec![(self.root(), other.root())];
        while let Some((ours, theirs)) = pairs.pop() {
            if (ours.mv(), ours.notes(), ours.children.len())
                != (theirs.mv(), theirs.notes(), theirs.children.len())
            {
                return false;
            }
            pairs.extend(
                ours.children.iter().zip(&theirs.children).map(|(&a, &b)| (self.get(a), other.get(b))),
            );
        }
        (&self.tags, self.result, self.root().position) == (&other.tags, other.result, other.root().position)
    }
}

impl<B: Board, R: Rules> Eq for GameTree<B, R> {}

fn check_tag_name(name: &str) -> Result<(), TreeError> {
    if !name.starts_with(|c: char| c.is_ascii_alphabetic())
        || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    {
        Err(TreeErrorKind::BadTagName.error())
    } else if START_TAGS.iter().chain(&["Result"]).any(|derived| derived.eq_ignore_ascii_case(name)) {
        Err(TreeErrorKind::DerivedTag.error())
    } else {
        Ok(())
    }
}
