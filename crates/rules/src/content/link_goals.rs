//! Checks what orders, feats and challenges name.

use super::draft::Draft;
use super::error::ContentErrors;
use super::link::{ids, require};
use super::node::{Layer, Node};
use super::{Content, Prize, Unlock};

/// Where the entries were written, in the content's order.
pub(super) struct GoalNodes<'n, 'a> {
    pub(super) orders: &'n [Node<'a>],
    pub(super) feats: &'n [Node<'a>],
    pub(super) challenges: &'n [Node<'a>],
    pub(super) upgrades: &'n [Node<'a>],
}

impl Draft<'_> {
    /// A mod's own kit is open from the start, even where the game has since taken its id for one
    /// that only a feat gives. A modded run could not earn that feat.
    pub(super) fn check_locks(&self, errors: &mut ContentErrors) {
        let is_built_in = |node: &Node<'_>| node.file.layer == Layer::BuiltIn;
        for (kit, _) in self.kits.iter().filter(|(_, node)| !is_built_in(node)) {
            let prize = Some(Prize::Kit(kit.id.clone()));
            let is_sold = self.upgrades.entries.iter().any(|it| it.prize() == prize);
            for (feat, node) in self.feats.iter() {
                if feat.unlocks == prize && is_built_in(node) && !is_sold {
                    let cause = format!("the kit `{}` is a mod's own", kit.id);
                    errors.push(node.fault("unlocks", cause));
                }
            }
        }
    }
}

impl Content {
    pub(super) fn check_goals(&self, nodes: &GoalNodes<'_, '_>, errors: &mut ContentErrors) {
        self.check_feats(nodes.feats, errors);
        for (order, node) in self.orders.iter().zip(nodes.orders) {
            let ware = order.pays.ware(self).transpose();
            errors.note(ware.map_err(|error| node.fault("pays", error)));
        }
        let shapes = ids(&self.shapes, |shape| &shape.id);
        for (challenge, node) in self.challenges.iter().zip(nodes.challenges) {
            for name in &challenge.cards {
                let dealt = self.dealt_card(name);
                errors.note(dealt.map_err(|error| node.fault("cards", error)));
            }
            if let Some(shape) = &challenge.bucket {
                require(errors, (node, "bucket"), ("bucket", shape), &shapes);
            }
        }
        for (upgrade, node) in self.upgrades.iter().zip(nodes.upgrades) {
            let is_won = (upgrade.prize()).is_some_and(|it| self.feat_that_unlocks(&it).is_some());
            if upgrade.base.is_none() && !is_won {
                let cause = "missing key `base`, and no feat unlocks what this upgrade does";
                errors.push(node.fault("id", cause));
            }
        }
    }

    fn check_feats(&self, nodes: &[Node<'_>], errors: &mut ContentErrors) {
        let kits = ids(&self.kits, |kit| &kit.id);
        let challenges = ids(&self.challenges, |challenge| &challenge.id);
        // Only an upgrade can switch a pack off or equip a bucket.
        let (mut packs, mut shapes) = (Vec::new(), Vec::new());
        for unlock in self.upgrades.iter().flat_map(|it| &it.unlocks) {
            match unlock {
                Unlock::Pack(pack) => packs.push(pack.as_str()),
                Unlock::Bucket(shape) => shapes.push(shape.as_str()),
                Unlock::Kit(_) => {}
            }
        }
        for (feat, node) in self.feats.iter().zip(nodes) {
            let (what, id, known) = match &feat.unlocks {
                Some(Prize::Kit(id)) => ("kit", id, &kits),
                Some(Prize::Pack(id)) => ("Nursery pack", id, &packs),
                Some(Prize::Bucket(id)) => ("Nursery bucket", id, &shapes),
                Some(Prize::Challenge(id)) => ("challenge", id, &challenges),
                None => continue,
            };
            require(errors, (node, "unlocks"), (what, id), known);
        }
    }
}
