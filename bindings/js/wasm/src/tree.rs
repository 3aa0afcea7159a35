//! What is asked of a game tree, and done to it. A node is named by its place in the order in which the nodes were made.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::json;
use variant_bindings::fault::parse;
use variant_bindings::moves::{Tongue, style, uci};
use variant_bindings::{Fault, game, start};
use variant_notation::Nag;
use variant_notation::wide::pgn::NodeId;
use variant_notation::wide::prelude::*;
use wasm_bindgen::prelude::*;

use crate::catalogue::with_catalogue;
use crate::ring::Ring;
use crate::{Result, options, position};

pub struct Held {
    tree: GameTree,
    style: UciStyle,
    ids: Vec<NodeId>,
    places: HashMap<NodeId, usize>,
}

impl Held {
    fn place(&mut self, id: NodeId) -> usize {
        *self.places.entry(id).or_insert_with(|| {
            self.ids.push(id);
            self.ids.len() - 1
        })
    }

    fn id(&self, place: usize) -> Result<NodeId> {
        Ok(*self.ids.get(place).ok_or_else(|| Fault::argument("node", "it is not of this tree"))?)
    }
}

thread_local! {
    static TREES: Ring<Held> = const { Ring::new(16) };
}

pub fn keep(tree: GameTree, style: UciStyle) -> f64 {
    let (mut waiting, mut held) =
        (vec![tree.root().id()], Held { tree, style, ids: Vec::new(), places: HashMap::new() });
    while let Some(id) = waiting.pop() {
        held.place(id);
        waiting.extend(held.tree.node(id).iter().flat_map(|node| node.children()));
    }
    TREES.with(|ring| ring.add(held))
}

#[wasm_bindgen]
pub fn tree_of_game(catalogue: Option<f64>, saved: &str, is_chess960: bool) -> Result<f64> {
    let game = with_catalogue(catalogue, |it| Ok(game::load(&it.catalogue, &it.text, saved)?))?;
    let style = start::uci_style(is_chess960);
    Ok(keep(game::tree(&game, style)?, style))
}

#[wasm_bindgen]
pub fn tree_is_kept(id: f64) -> bool {
    TREES.with(|ring| ring.has(id))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Export {
    format: Option<String>,
    language: Option<String>,
    notation: Option<String>,
    comments: Option<bool>,
    variations: Option<bool>,
    nags: Option<bool>,
}

impl Export {
    pub fn style(&self) -> Result<Style> {
        Ok(style(self.language.as_deref(), self.notation.as_deref())?)
    }

    pub fn of(&self, tree: &GameTree) -> Result<String> {
        if let Some(format) = self.format.as_deref().filter(|&format| format != "pgn") {
            return Ok(tree.to_record(parse("format", format)?)?);
        }
        let [comments, variations, nags] =
            [self.comments, self.variations, self.nags].map(|it| it.unwrap_or(true));
        Ok(tree
            .export()
            .style(self.style()?)
            .comments(comments)
            .variations(variations)
            .glyphs(nags)
            .to_string())
    }
}

methods! { TREES, it =>
    fn tree_start() -> String { position::arguments(it.tree.root().position(), it.style) }
    fn tree_tags() -> String { crate::json(it.tree.tags().collect::<Vec<_>>()) }
    fn tree_export(export: &str) -> String { options::<Export>(export)?.of(&it.tree)? }
    fn tree_game() -> String { game::save(&it.tree.to_game())? }
    fn tree_main_line() -> Vec<usize> { it.tree.main_line().skip(1).map(|node| it.places[&node.id()]).collect() }
    fn tree_node(place: usize) -> String {
        let node = it.tree.node(it.id(place)?)?;
        let before = node.parent().map(|parent| it.tree.node(parent)).transpose()?.map(|parent| parent.position());
        let (ply, notes) = (before.zip(node.mv()), node.notes());
        crate::json(json!({
            "parent": node.parent().map(|id| it.places[&id]),
            "variations": node.children().iter().map(|id| it.places[id]).collect::<Vec<_>>(),
            "move": ply.map(|(before, mv)| uci(before, mv, it.style)),
            "san": ply.and_then(|(before, mv)| Some(before.san(mv).ok()?.to_string())),
            "comments": notes.comments(),
            "startingComments": notes.comments_before(),
            "nags": notes.nags().iter().map(|nag| nag.number()).collect::<Vec<_>>(),
            "clock": notes.clock().map(|left| left.as_millis() as u64),
        }))
    }

    fn tree_set_tag(name: &str, value: Option<String>) -> () {
        match value {
            Some(value) => game::set_tag(&mut it.tree, name, &value)?,
            None => it.tree.remove_tag(name)?,
        }
    }
    fn tree_add_variation(place: usize, text: &str) -> usize {
        let parent = it.id(place)?;
        let mv = Tongue::default().read(it.tree.node(parent)?.position(), text)?;
        let child = it.tree.add_move(parent, mv)?;
        it.place(child)
    }
    fn tree_add_comment(place: usize, text: &str) -> () { it.tree.notes_mut(it.id(place)?)?.add_comment(text) }
    fn tree_add_nag(place: usize, nag: &str) -> () { it.tree.notes_mut(it.id(place)?)?.add_nag(Nag::new(parse("nag", nag)?)) }
    fn tree_promote(place: usize) -> () { it.tree.promote(it.id(place)?)? }
    fn tree_remove(place: usize) -> () { it.tree.remove(it.id(place)?)? }
}
