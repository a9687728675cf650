//! The tools that a run holds.

use std::sync::Arc;

use pomona_effects::{BucketStat, Effect, Modifier, RunStat, Source, SourceId};

use crate::{Content, HarvestRules, Run, ToolId};

/// It keeps a tool from counting as a copy of an upgrade with its id.
const PREFIX: &str = "tool:";

/// They fire after every other twist.
pub(crate) fn tool_sources(content: &Content, tools: &[ToolId]) -> Vec<Source> {
    let tools = tools.iter().map(|&tool| content.tool(tool));
    tools
        .map(|tool| Source::twist(&format!("{PREFIX}{}", tool.id), &tool.effect, 1))
        .collect()
}

impl Content {
    /// The tool that a source is, if it is one.
    pub fn tool_behind(&self, source: &SourceId) -> Option<ToolId> {
        self.find_tool(source.id.strip_prefix(PREFIX)?).ok()
    }
}

impl Run {
    /// In the order bought.
    pub fn tools(&self) -> &[ToolId] {
        &self.market.tools
    }

    /// Hands a tool over for nothing, which makes the run practice.
    pub fn deal_tool(&mut self, tool: ToolId) {
        Arc::make_mut(&mut self.setup).practice = true;
        if !self.tools().contains(&tool) {
            self.take_up(tool);
        }
    }

    pub(super) fn take_up(&mut self, tool: ToolId) {
        self.market.tools.push(tool);
        let twists = self.twists();
        self.bucket.edit_hand(|tableau| tableau.twists = twists);
    }

    /// False for a tool that is held, or that would raise something already at its most.
    pub(super) fn would_help(&self, tool: ToolId) -> bool {
        let is_wasted = |effect: &Effect| match *effect {
            Effect::Standing(modifier) => {
                modifier.amount().rate(1).is_positive() && self.is_at_its_most(modifier)
            }
            Effect::Rule(_) => false,
        };
        !self.tools().contains(&tool) && !self.content.tool(tool).effect.iter().any(is_wasted)
    }

    fn is_at_its_most(&self, modifier: Modifier) -> bool {
        let at_most = |count: u8, most| u32::from(count) >= most;
        match modifier {
            Modifier::Bucket { stat, .. } => {
                stat == BucketStat::Hold && self.bucket.has_hold_slot()
                    || stat == BucketStat::Preview && self.bucket.shows_all_it_can()
            }
            Modifier::Run { stat, .. } => {
                stat == RunStat::Slots && at_most(self.slot_count(), HarvestRules::MOST_SLOTS)
                    || stat == RunStat::Pockets
                        && at_most(self.pocket_count(), HarvestRules::MOST_POCKETS)
            }
            Modifier::Fruit { .. } | Modifier::Copies { .. } => false,
        }
    }
}
