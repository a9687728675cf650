//! Why the rules will not do what was asked.

use pomona_locale::{Locale, t};
use pomona_rules::{NurseryRefusal, Refusal, Setup, SetupError, StoredError, bucket};

use crate::{Describer, Localized};

impl Describer<'_> {
    pub fn refusal(self, refusal: &Refusal) -> String {
        let locale = self.locale;
        match *refusal {
            Refusal::Over => t!(locale, "refusal-over"),
            Refusal::NotInPlay => t!(locale, "refusal-not-in-play"),
            Refusal::NotInShop => t!(locale, "refusal-not-in-shop"),
            Refusal::NoDropsLeft => t!(locale, "refusal-no-drops-left"),
            Refusal::QuotaMet => t!(locale, "refusal-quota-met"),
            Refusal::TooDear { price, coins } => t!(locale, "refusal-too-dear", price, coins),
            Refusal::SlotsFull => t!(locale, "refusal-slots-full"),
            Refusal::PocketsFull => t!(locale, "refusal-pockets-full"),
            Refusal::NoSuchOffer => t!(locale, "refusal-no-such-offer"),
            Refusal::NoSuchCard => t!(locale, "refusal-no-such-card"),
            Refusal::NoSuchFruit => t!(locale, "refusal-no-such-fruit"),
            Refusal::NoFruit => t!(locale, "refusal-no-fruit"),
            Refusal::NotMonthEnd => t!(locale, "refusal-not-month-end"),
            Refusal::NotATonic => t!(locale, "refusal-not-a-tonic"),
            Refusal::NotARitual => t!(locale, "refusal-not-a-ritual"),
            Refusal::RitualNeeds(ref id) => {
                t!(locale, "refusal-ritual-needs", side = self.side_by_id(id))
            }
            Refusal::TooFewToFuse => t!(locale, "refusal-too-few-to-fuse"),
            Refusal::SameSlotTwice => t!(locale, "refusal-same-slot-twice"),
            Refusal::OnlySpritesFuse => t!(locale, "refusal-only-sprites-fuse"),
            Refusal::NotWon => t!(locale, "refusal-not-won"),
            Refusal::NoSuchGraft => t!(locale, "refusal-no-such-graft"),
            Refusal::NotATwin => t!(locale, "refusal-not-a-twin"),
            Refusal::TopRank => t!(locale, "refusal-top-rank"),
            Refusal::NotInSandbox => t!(locale, "refusal-not-in-sandbox"),
            Refusal::NoSuchWare => t!(locale, "refusal-no-such-ware"),
            Refusal::PackOpen => t!(locale, "refusal-pack-open"),
            Refusal::NoPackOpen => t!(locale, "refusal-no-pack-open"),
            Refusal::NoSuchChoice => t!(locale, "refusal-no-such-choice"),
            Refusal::EmptyPack => t!(locale, "refusal-empty-pack"),
            Refusal::BagRefuses => t!(locale, "refusal-bag-refuses"),
            Refusal::Banned(trade) => trade.localized(locale),
            Refusal::Bucket(why) => bucket_refusal(why, locale),
        }
    }
}

fn bucket_refusal(refusal: bucket::Refusal, locale: Locale) -> String {
    match refusal {
        bucket::Refusal::Over => t!(locale, "refusal-bucket-over"),
        bucket::Refusal::NoSuchFruit => t!(locale, "refusal-bucket-no-such-fruit"),
        bucket::Refusal::OutsideBucket => t!(locale, "refusal-bucket-outside-bucket"),
        bucket::Refusal::Full => t!(locale, "refusal-bucket-full"),
        bucket::Refusal::NoHoldSlot => t!(locale, "refusal-bucket-no-hold-slot"),
        bucket::Refusal::AlreadySwapped => t!(locale, "refusal-bucket-already-swapped"),
        bucket::Refusal::NothingToDo => t!(locale, "refusal-bucket-nothing-to-do"),
    }
}

impl Localized for NurseryRefusal {
    fn localized(&self, locale: Locale) -> String {
        match *self {
            Self::Unknown => t!(locale, "refusal-nursery-unknown"),
            Self::TooDear { price, gold } => t!(locale, "refusal-nursery-too-dear", price, gold),
            Self::Maxed => t!(locale, "refusal-nursery-maxed"),
            Self::Locked => t!(locale, "refusal-nursery-locked"),
            Self::Owned => t!(locale, "refusal-nursery-owned"),
            Self::InUse => t!(locale, "refusal-nursery-in-use"),
        }
    }
}

impl Localized for SetupError {
    fn localized(&self, locale: Locale) -> String {
        match self {
            Self::Unknown(unknown) => {
                let (what, name) = (unknown.what(), unknown.name());
                match unknown.nearest() {
                    Some(nearest) => t!(locale, "refusal-setup-misspelt", what, name, nearest),
                    None => t!(locale, "refusal-setup-unknown", what, name),
                }
            }
            &Self::NoSuchStake { stake, count } => t!(
                locale,
                "refusal-setup-no-such-stake",
                stake = u32::from(stake) + 1,
                count
            ),
            Self::TooManyCards => t!(
                locale,
                "refusal-setup-too-many-cards",
                most = Setup::MAX_DEALT
            ),
            Self::Deal(error) => t!(locale, "refusal-setup-deal", cause = error.to_string()),
            Self::Bucket(error) => t!(locale, "refusal-setup-bucket", cause = error.to_string()),
        }
    }
}

/// A clause about the file: "it is damaged: …". The detail after the colon stays in English.
impl Localized for StoredError {
    fn localized(&self, locale: Locale) -> String {
        match *self {
            Self::Newer { found, known } => t!(locale, "notice-cause-newer", found, known),
            Self::Damaged(ref detail) => t!(locale, "notice-cause-damaged", detail),
            Self::TooLarge { limit } => {
                t!(locale, "notice-cause-too-large", megabytes = limit >> 20)
            }
            Self::WrongKind { found, wanted } => {
                t!(locale, "notice-cause-wrong-kind", found, wanted)
            }
        }
    }
}
