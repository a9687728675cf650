//! Words for fruit: filters and selectors.

use pomona_locale::{msg, t};
use pomona_rules::effects::{Among, Filter, Pick, Selector, Tier, Tiers};

use super::Writer;
use super::grammar::{Agreement, agreeing, initial, whole};

#[derive(Clone)]
pub(super) struct Noun {
    pub(super) text: String,
    pub(super) agreement: Agreement,
}

impl Writer<'_> {
    /// The agreement for one tier's name, or else for the word "fruit".
    pub(super) fn agreement(self, tier: Option<Tier>, plural: bool) -> Agreement {
        let id = tier.map_or("noun-fruit-gender".to_owned(), |tier| {
            format!("fruit-{}-gender", tier.get())
        });
        let gender = self.locale.optional(&id, &[]).unwrap_or_default();
        Agreement { plural, gender }
    }

    pub(super) fn tier(self, tier: Tier, plural: bool) -> String {
        self.describer.fruit_noun(tier, if plural { 2 } else { 1 })
    }

    /// "cherry", "frozen fruits (grape or smaller)".
    pub(super) fn noun(self, filter: Filter, plural: bool) -> Noun {
        let (locale, Tiers { low, high }) = (self.locale, filter.tiers);
        let agreement = self.agreement((low == high).then_some(low), plural);
        let fruit = || agreeing!(locale, agreement, "noun-fruit");
        let name = |tier| self.tier(tier, false);
        let mut noun = match (low, high) {
            (Tier::FIRST, Tier::LAST) => fruit(),
            _ if low == high => self.tier(low, plural),
            (Tier::FIRST, _) => agreeing!(
                locale,
                agreement,
                "noun-up-to",
                noun = fruit(),
                high = name(high)
            ),
            (_, Tier::LAST) => agreeing!(
                locale,
                agreement,
                "noun-from",
                noun = fruit(),
                low = name(low)
            ),
            _ => agreeing!(
                locale,
                agreement,
                "noun-between",
                noun = fruit(),
                low = name(low),
                high = name(high)
            ),
        };
        noun = self.marked(noun, filter.mark, &agreement);
        if let Some(mark) = filter.without {
            let mark = self.adjective(mark, &agreement);
            noun = agreeing!(locale, agreement, "noun-unmarked", noun, mark);
        }
        if filter.age > 0 {
            noun = agreeing!(
                locale,
                agreement,
                "noun-aged",
                noun,
                drops = whole(filter.age)
            );
        }
        Noun {
            text: noun,
            agreement,
        }
    }

    /// "a cherry", "an apple".
    pub(super) fn indefinite(self, noun: &Noun) -> String {
        agreeing!(
            self.locale,
            noun.agreement,
            "noun-indefinite",
            initial = initial(&noun.text),
            noun = &noun.text
        )
    }

    /// The fruit that a selector takes. `subject` names the fruit concerned.
    pub(super) fn selection(self, to: &Selector, subject: &str) -> Noun {
        let locale = self.locale;
        let count = to.count().rate(self.rank).count();
        let Noun { text, agreement } = self.noun(to.filter(), to.pick == Pick::All || count != 1);
        let pick = match to.pick {
            Pick::All => msg!("pick-all"),
            Pick::Random => msg!("pick-random"),
            Pick::Smallest => msg!("pick-smallest"),
            Pick::Largest => msg!("pick-largest"),
            Pick::Highest => msg!("pick-highest"),
            Pick::Lowest => msg!("pick-lowest"),
            Pick::Oldest => msg!("pick-oldest"),
            Pick::Nearest => msg!("pick-nearest"),
            Pick::Lonely => msg!("pick-lonely"),
        };
        let mut noun = agreement.write(
            locale,
            pick,
            &[("noun", text.into()), ("count", whole(count).into())],
        );
        let among = match to.among {
            Among::Bucket => None,
            Among::Touching => Some(msg!("among-touching")),
            Among::Twins => Some(msg!("among-twins")),
            Among::Juniors => Some(msg!("among-juniors")),
            Among::Column => Some(msg!("among-column")),
            Among::Row => Some(msg!("among-row")),
            Among::Struck => Some(msg!("among-struck")),
        };
        if let Some(among) = among {
            noun = agreement.write(
                locale,
                among,
                &[("noun", noun.into()), ("subject", subject.into())],
            );
        }
        if let Some(gap) = to.within {
            noun = t!(locale, "among-within", noun, gap = whole(gap));
        }
        if let Some(mark) = to.beside {
            let mark = self.adjective(mark, &self.agreement(None, false));
            noun = t!(
                locale,
                "among-beside",
                noun,
                initial = initial(&mark),
                mark = &mark
            );
        }
        Noun {
            text: self.per(noun, to.count()),
            agreement,
        }
    }
}
