//! Words for marks.

use pomona_locale::{Message, msg};
use pomona_rules::effects::{Mark, Tier};

use super::Writer;
use super::grammar::{Agreement, agreeing};

/// The adjective, "frozen", and the action that gives the mark, "freeze it".
pub(super) fn messages(mark: Mark) -> (Message, Message) {
    match mark {
        Mark::Wild => (msg!("mark-wild"), msg!("action-mark-wild")),
        Mark::Heavy => (msg!("mark-heavy"), msg!("action-mark-heavy")),
        Mark::Frozen => (msg!("mark-frozen"), msg!("action-mark-frozen")),
        Mark::Stone => (msg!("mark-stone"), msg!("action-mark-stone")),
        Mark::Rotten => (msg!("mark-rotten"), msg!("action-mark-rotten")),
        Mark::Sticky => (msg!("mark-sticky"), msg!("action-mark-sticky")),
        Mark::Golden => (msg!("mark-golden"), msg!("action-mark-golden")),
        Mark::Floating => (msg!("mark-floating"), msg!("action-mark-floating")),
        Mark::Lit => (msg!("mark-lit"), msg!("action-mark-lit")),
        Mark::Charged => (msg!("mark-charged"), msg!("action-mark-charged")),
        Mark::Ghost => (msg!("mark-ghost"), msg!("action-mark-ghost")),
        Mark::Ripe => (msg!("mark-ripe"), msg!("action-mark-ripe")),
        Mark::Rooted => (msg!("mark-rooted"), msg!("action-mark-rooted")),
        Mark::Rubber => (msg!("mark-rubber"), msg!("action-mark-rubber")),
        Mark::Tied => (msg!("mark-tied"), msg!("action-mark-tied")),
        Mark::Target => (msg!("mark-target"), msg!("action-mark-target")),
    }
}

impl Writer<'_> {
    pub(super) fn adjective(self, mark: Mark, agreement: &Agreement) -> String {
        agreement.write(self.locale, messages(mark).0, &[])
    }

    /// The adjective as it agrees with one fruit of `tier`.
    pub(crate) fn adjective_for(self, mark: Mark, tier: Tier) -> String {
        self.adjective(mark, &self.agreement(Some(tier), false))
    }

    /// "frozen cherries", or the noun as it is for no mark.
    pub(super) fn marked(self, noun: String, mark: Option<Mark>, agreement: &Agreement) -> String {
        match mark.map(|mark| self.adjective(mark, agreement)) {
            Some(mark) => agreeing!(self.locale, agreement, "noun-marked", noun, mark),
            None => noun,
        }
    }
}
