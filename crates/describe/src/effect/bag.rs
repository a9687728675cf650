//! Words for edits to the bag.

use pomona_locale::{msg, t};
use pomona_rules::effects::{BagChange, BagEdit, BagPick, BagRank, Relative, TierChoice};

use super::grammar::{capitalised, verb_list, whole};
use super::{Writer, mark};

impl Writer<'_> {
    /// "Add 2 cherries to the bag and take a grape out of the bag."
    pub(crate) fn bag_sentence(self, edits: &[BagEdit]) -> String {
        let phrases = edits.iter().map(|&edit| self.bag_edit(edit, ""));
        let what = verb_list(self.locale, phrases.collect());
        capitalised(&t!(self.locale, "text-statement", what))
    }

    /// `target` names the fruit that a relative tier goes by.
    pub(super) fn bag_edit(self, edit: BagEdit, target: &str) -> String {
        let (locale, count) = (self.locale, edit.count.rate(self.rank).count());
        let added_mark = edit.mark.filter(|_| edit.change == BagChange::Add);
        let fruit = match edit.pick {
            BagPick::Tier(tier) => self.spawned(tier, added_mark, count, target),
            BagPick::Rank(rank) if edit.change == BagChange::Add => {
                let twin = TierChoice::Relative(Relative::Same);
                self.spawned(twin, added_mark, count, &self.ranked(rank, 1))
            }
            BagPick::Rank(rank) => self.ranked(rank, count),
        };
        match (edit.change, edit.mark) {
            (BagChange::Add, _) => t!(locale, "bag-edit-add", fruit),
            (BagChange::Remove, _) => t!(locale, "bag-edit-remove", fruit),
            (BagChange::Ripen, _) => t!(locale, "bag-edit-ripen", fruit),
            (BagChange::Mark, None) => String::new(),
            (BagChange::Mark, Some(mark)) => {
                let tier = match edit.pick {
                    BagPick::Tier(TierChoice::Exactly(tier)) => Some(tier),
                    BagPick::Tier(TierChoice::Relative(_)) | BagPick::Rank(_) => None,
                };
                let target = t!(locale, "bag-edit-target", fruit);
                let arguments = [("target", target.into()), ("form", "noun".into())];
                let agreement = self.agreement(tier, count != 1);
                agreement.write(locale, mark::messages(mark).1, &arguments)
            }
        }
    }

    /// "the 2 smallest fruits".
    fn ranked(self, rank: BagRank, count: u32) -> String {
        let agreement = self.agreement(None, count != 1);
        let noun = agreement.write(self.locale, msg!("noun-fruit"), &[]);
        let pick = match rank {
            BagRank::Smallest => msg!("pick-smallest"),
            BagRank::Largest => msg!("pick-largest"),
            BagRank::Commonest => msg!("pick-commonest"),
            BagRank::Random => msg!("pick-random"),
        };
        let arguments = [("noun", noun.into()), ("count", whole(count).into())];
        agreement.write(self.locale, pick, &arguments)
    }
}
