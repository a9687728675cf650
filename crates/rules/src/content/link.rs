//! Checks the parts of a draft against one another, and joins them into content.

use std::iter::successors;
use std::sync::Arc;

use pomona_bucket::{Bucket, Ruleset};
use pomona_effects::{CardDef, Kind, Reading};
use pomona_fusion::{self as fusion, Place, RecipeDef, RecipeKey, RitualDef, Table};

use super::draft::Draft;
use super::entry::Entry;
use super::error::{ContentErrors, UnknownName};
use super::link_goals::GoalNodes;
use super::node::Node;
use super::{Content, Mod, Unlock, evolution};

impl Draft<'_> {
    pub(super) fn link(mut self, mods: Vec<Mod>) -> Result<Content, ContentErrors> {
        let fruit = Arc::new(self.fruit.get("fruit.toml")?.0.clone());
        let harvest = self.harvest.get("harvest.toml")?.0.clone();
        let mut errors = ContentErrors::default();
        self.check_kits(&mut errors);
        self.check_locks(&mut errors);
        self.check_nursery(&mut errors);
        for (shape, node) in self.shapes.iter() {
            let built = Bucket::new(Ruleset::Classic, fruit.clone(), shape, 0);
            errors.note(built.map_err(|error| node.fault("outline", error)));
        }
        let fusion = self.fusion_table(&mut errors)?;
        errors.stop_if_any()?;
        let hash = self.hash()?;
        let subjects = self.subjects();
        let content = Content {
            fruit,
            harvest,
            evolutions: evolution::find(&fusion, &self.cards.entries),
            fusion,
            cards: self.cards.entries.into(),
            weathers: self.weathers.entries,
            pests: self.pests.entries.iter().cloned().map(Arc::new).collect(),
            shapes: self.shapes.entries,
            packs: self.packs.entries,
            edits: self.edits.entries,
            tools: self.tools.entries,
            kits: self.kits.entries,
            stakes: self.stakes.entries,
            orders: self.orders.entries,
            challenges: self.challenges.entries,
            feats: self.feats.entries,
            categories: self.categories.entries,
            upgrades: self.upgrades.entries,
            mods: mods.into(),
            subjects,
            hash,
        };
        content.check_stages(&self.cards.nodes, &mut errors);
        let nodes = GoalNodes {
            orders: &self.orders.nodes,
            feats: &self.feats.nodes,
            challenges: &self.challenges.nodes,
            upgrades: &self.upgrades.nodes,
        };
        content.check_goals(&nodes, &mut errors);
        errors.stop_if_any()?;
        Ok(content)
    }

    fn subjects(&mut self) -> Vec<String> {
        let mut subjects = Vec::new();
        for list in self.lists() {
            match list.key() {
                CardDef::KEY => subjects.extend_from_slice(list.identities()),
                RecipeDef::KEY => {}
                kind => subjects.extend(list.identities().iter().map(|id| format!("{kind}-{id}"))),
            }
        }
        for pest in &self.pests.entries {
            subjects.extend(["hurt", "body"].map(|part| format!("pest-{}-{part}", pest.id)));
        }
        subjects
    }

    fn check_kits(&self, errors: &mut ContentErrors) {
        let cards = ids(&self.cards.entries, |card| &card.id);
        let edits = ids(&self.edits.entries, |edit| &edit.id);
        for (kit, node) in self.kits.iter() {
            for card in &kit.cards {
                require(errors, (node, "cards"), ("card", card), &cards);
            }
            for edit in &kit.edits {
                require(errors, (node, "edits"), ("edit", edit), &edits);
            }
        }
    }

    fn check_nursery(&self, errors: &mut ContentErrors) {
        let categories = ids(&self.categories.entries, |category| &category.id);
        for (category, node) in self.categories.iter() {
            let Some(parent) = &category.parent else {
                continue;
            };
            require(errors, (node, "parent"), ("category", parent), &categories);
            let above = |id: &&String| {
                let mut all = self.categories.entries.iter();
                all.find(|it| it.id == **id)?.parent.as_ref()
            };
            let mut ancestors = successors(Some(parent), above).take(categories.len());
            if ancestors.any(|id| *id == category.id) {
                let cause = format!("`parent` leads back to `{}`", category.id);
                errors.push(node.fault("parent", cause));
            }
        }
        let kits = ids(&self.kits.entries, |kit| &kit.id);
        let shapes = ids(&self.shapes.entries, |shape| &shape.id);
        let cards = self.cards.entries.iter();
        let packs: Vec<_> = cards.filter_map(|card| card.pack.as_deref()).collect();
        for (upgrade, node) in self.upgrades.iter() {
            require(
                errors,
                (node, "category"),
                ("category", &upgrade.category),
                &categories,
            );
            let place = (node, "unlocks");
            match &upgrade.unlocks {
                Some(Unlock::Kit(kit)) => require(errors, place, ("kit", kit), &kits),
                // An upgrade of the pack's own id declares it, with or without cards.
                Some(Unlock::Pack(pack)) if *pack == upgrade.id => {}
                Some(Unlock::Pack(pack)) => require(errors, place, ("pack", pack), &packs),
                Some(Unlock::Bucket(shape)) => require(errors, place, ("bucket", shape), &shapes),
                None => {}
            }
        }
    }

    fn fusion_table(&self, errors: &mut ContentErrors) -> Result<Table, ContentErrors> {
        let (book, book_node) = self.fusion.get("fusion.toml")?;
        let mut book = book.clone();
        book.cards = self.cards.entries.iter().map(fusion_card).collect();
        book.recipes = self.ranked_recipes();
        let mut ritual_nodes = Vec::new();
        for (card, node) in self.cards.iter() {
            if let Some(ritual) = &card.ritual {
                let inputs = ritual.inputs.each_ref().map(|input| input.as_str());
                book.rituals
                    .push(RitualDef::new(&*card.id, inputs, &*ritual.result));
                ritual_nodes.push(node);
            }
        }
        Table::new(&book).map_err(|faults| {
            for fault in faults.errors() {
                let (node, key) = match &fault.place {
                    // Nothing else that a card has passed its own check with can be at fault here.
                    Place::Card(index) => (&self.cards.nodes[*index], "star"),
                    Place::Recipe(index) => {
                        let in_result = fault.recipe_key == Some(RecipeKey::Result);
                        let key = if in_result { "result" } else { "inputs" };
                        (&self.recipes.nodes[*index], key)
                    }
                    Place::Ritual(index) => (ritual_nodes[*index], "ritual"),
                    Place::Family(name) => (book_node, name.as_str()),
                    _ => (book_node, "stars"),
                };
                errors.push(node.fault(key, &fault.message));
            }
            errors.clone()
        })
    }
}

impl Content {
    /// `nodes` are the cards', in order.
    fn check_stages(&self, nodes: &[Node<'_>], errors: &mut ContentErrors) {
        for (card, node) in self.cards.iter().zip(nodes) {
            let Some(stage) = &card.stage else { continue };
            for (key, names) in [("before", &stage.before), ("after", &stage.after)] {
                for name in names {
                    errors.note(
                        self.dealt_card(name)
                            .map_err(|error| node.fault(key, error)),
                    );
                }
            }
            if let Some(pest) = &stage.pest {
                errors.note(self.find_pest(pest).map_err(|it| node.fault("pest", it)));
            }
            if let Reading::Ritual(result) = &stage.expect.of {
                errors.note(
                    self.find_card(result)
                        .map_err(|error| node.fault("expect", error)),
                );
            }
        }
    }
}

pub(super) fn ids<T>(entries: &[T], id: impl Fn(&T) -> &str) -> Vec<&str> {
    entries.iter().map(id).collect()
}

pub(super) fn require(
    errors: &mut ContentErrors,
    (node, key): (&Node<'_>, &str),
    (what, name): (&'static str, &str),
    known: &[&str],
) {
    if !known.contains(&name) && !errors.is_full() {
        errors.push(node.fault(key, UnknownName::among(what, name, known.iter().copied())));
    }
}

fn fusion_card(card: &CardDef) -> fusion::CardDef {
    let kind = match card.kind {
        Kind::Sprite => fusion::Kind::Sprite,
        Kind::Tonic => fusion::Kind::Tonic,
        Kind::Snare => fusion::Kind::Snare,
    };
    let mut def = fusion::CardDef::new(&*card.id, kind);
    def.power = Some(card.power);
    def.guard = Some(card.guard);
    def.level = Some(card.level.into());
    def.family = card.family.map(|family| family.id().to_owned());
    def.element = card.element.map(|element| element.id().to_owned());
    def.star = card.star.map(|star| star.id().to_owned());
    def.price = card.price;
    def.recipe_only = card.recipe_only;
    def
}
