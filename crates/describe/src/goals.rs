//! Orders, feats and challenges in words.

use pomona_locale::{Locale, t};
use pomona_rules::{Challenge, Feat, Goal, Order, Prize, Reward, Trade};

use crate::effect::grammar::{and_list, paragraph};
use crate::words::is_translatable;
use crate::{Describer, Localized, Named};

impl Describer<'_> {
    /// What an order asks for.
    pub fn order(self, order: &Order) -> String {
        self.goal(("order", &order.id), &order.line, &order.goal)
    }

    /// What a feat asks for.
    pub fn feat(self, feat: &Feat) -> String {
        self.goal(("feat", &feat.id), &feat.line, &feat.goal)
    }

    fn goal(self, (kind, id): (&str, &str), line: &str, goal: &Goal) -> String {
        let fill = |line: &str| line.replace(Goal::PLACEHOLDER, &self.locale.number(goal.reach));
        if is_translatable(self.locale, [kind, id, "line"], line) {
            fill(&self.locale.content(kind, id, "line", &fill(line)))
        } else {
            fill(line)
        }
    }

    /// "5 coins", or the name of a pack or an edit.
    pub fn reward(self, reward: &Reward) -> String {
        if let Reward::Coins(count) = *reward {
            return t!(self.locale, "coins", count);
        }
        let ware = reward.ware(self.content).and_then(Result::ok);
        ware.map(|it| self.ware_name(it)).unwrap_or_default()
    }

    /// What a feat gives: "Kit: Quarry", or "40 gold".
    pub fn prize(self, feat: &Feat) -> String {
        let (locale, gold) = (self.locale, feat.gold);
        let unlocked = feat.unlocks.as_ref().and_then(|it| self.prize_name(it));
        let gold = (gold > 0).then(|| t!(locale, "prize-gold", gold));
        and_list(locale, unlocked.into_iter().chain(gold).collect())
    }

    fn prize_name(self, prize: &Prize) -> Option<String> {
        let Self { locale, content } = self;
        let name = |named: &dyn Named| named.name_in(locale).into_owned();
        Some(match prize {
            Prize::Kit(id) => t!(locale, "prize-kit", name = name(content.find_kit(id).ok()?)),
            Prize::Bucket(id) => t!(locale, "prize-bucket", name = name(content.shape(id)?)),
            Prize::Challenge(id) => {
                let name = name(content.find_challenge(id).ok()?);
                t!(locale, "prize-challenge", name)
            }
            Prize::Pack(_) => {
                let mut upgrades = content.upgrades().iter();
                let upgrade = upgrades.find(|it| it.prize().as_ref() == Some(prize))?;
                t!(locale, "prize-pack", name = name(upgrade))
            }
        })
    }

    /// Which feat opens a thing, and how, if one does.
    pub fn key_to(self, prize: &Prize) -> Option<String> {
        let feat = self.content.feat_that_unlocks(prize)?;
        let (name, goal) = (feat.name_in(self.locale).into_owned(), self.feat(feat));
        Some(t!(self.locale, "text-opened-by", name, goal))
    }

    /// The rule that a challenge breaks.
    pub fn challenge(self, challenge: &Challenge) -> String {
        if let Some(line) = self.line(challenge, 1, 0) {
            return line;
        }
        let (locale, rounds) = (self.locale, challenge.extra_weather);
        let mut sentences = vec![self.effects(&challenge.effect, 1)];
        sentences.extend(challenge.bans.iter().map(|ban| ban.localized(locale)));
        sentences.extend((rounds > 0).then(|| t!(locale, "text-stake-weather", rounds)));
        let families = challenge.families.iter().map(|it| it.localized(locale));
        let families = and_list(locale, families.collect());
        sentences
            .extend((!families.is_empty()).then(|| t!(locale, "text-only-families", families)));
        paragraph(locale, sentences)
    }
}

/// The sentence that bans it.
impl Localized for Trade {
    fn localized(&self, locale: Locale) -> String {
        match self {
            Self::Buying => t!(locale, "ban-buying"),
            Self::Selling => t!(locale, "ban-selling"),
            Self::Rerolling => t!(locale, "ban-rerolling"),
            Self::Fusing => t!(locale, "ban-fusing"),
            Self::Clearing => t!(locale, "ban-clearing"),
        }
    }
}
