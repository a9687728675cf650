//! What each kind of content does, in sentences.

use pomona_locale::{Thousandths, t};
use pomona_rules::effects::{Effects, Element, Family, Id, Kind, Mark, Marks, Ritual, Star};
use pomona_rules::fusion::{ElementId, FamilyId, Side, StarId};
use pomona_rules::{CardId, Kit, Stake, Unlock, Upgrade};

use crate::effect::Writer;
use crate::effect::grammar::{and_list, comma_list, initial, paragraph};
use crate::{Describer, Localized, Named};

impl Describer<'_> {
    /// A card's exact rule at a rank. Only a sprite's values depend on it.
    pub fn card(self, card: CardId, rank: u32) -> String {
        let card = self.content.card(card);
        if let Some(ritual) = &card.ritual {
            return self.ritual(ritual);
        }
        let writer = match card.kind {
            Kind::Sprite => Writer::new(self, rank.max(1)),
            Kind::Tonic => Writer::new(self, 1),
            Kind::Snare => Writer::new(self, 1).firing_once(),
        };
        writer.sentences(&card.effect)
    }

    /// What effects do at a rank, which is 1 for a weather.
    pub fn effects(self, effects: &Effects, rank: u32) -> String {
        Writer::new(self, rank).sentences(effects)
    }

    /// What a mark does by itself, which may be nothing.
    pub fn mark(self, mark: Mark) -> String {
        let all = self.content.fruit().effect.iter();
        let about: Vec<_> = all.filter(|it| it.marks().has(mark)).cloned().collect();
        Writer::new(self, 1).sentences(&about)
    }

    /// The marks that `effects` name and that do something by themselves, with what they do.
    pub fn glossary(self, effects: &Effects) -> Vec<(Mark, String)> {
        let named: Marks = effects.iter().flat_map(|it| it.marks().iter()).collect();
        let entries = named.iter().map(|mark| (mark, self.mark(mark)));
        entries.filter(|(_, text)| !text.is_empty()).collect()
    }

    /// A kit's twist, without its cards.
    pub fn kit(self, kit: &Kit) -> String {
        if let Some(line) = self.line(kit, 1, 0) {
            return line;
        }
        let locale = self.locale;
        let favours = (kit.favours).map(|family| {
            t!(
                locale,
                "text-kit-favours",
                family = family.localized(locale)
            )
        });
        paragraph(
            locale,
            [self.effects(&kit.effect, 1)].into_iter().chain(favours),
        )
    }

    /// What a stake adds to the one below.
    pub fn stake(self, stake: &Stake) -> String {
        if let Some(line) = self.line(stake, 1, 0) {
            return line;
        }
        let (locale, rounds, gold) = (self.locale, stake.extra_weather, stake.gold);
        let mut sentences = vec![self.effects(&stake.effect, 1)];
        sentences.extend((rounds > 0).then(|| t!(locale, "text-stake-weather", rounds)));
        let percent = Thousandths(stake.quota_growth.times(100).milli());
        let climbs = stake.quota_growth.is_positive();
        sentences.extend(climbs.then(|| t!(locale, "text-stake-growth", percent)));
        sentences.extend((gold > 0).then(|| t!(locale, "text-stake-gold", gold)));
        paragraph(locale, sentences)
    }

    /// An upgrade's flavour, then what its next level would do in all, or its last if that is owned.
    pub fn upgrade(self, upgrade: &Upgrade, owned: u8) -> String {
        let Self { locale, content } = self;
        let mut sentences = vec![upgrade.flavor_in(locale).into_owned()];
        match &upgrade.unlocks {
            None => {
                let level = owned.saturating_add(1).min(upgrade.levels);
                let line = self.line(upgrade, level.into(), 0);
                sentences.push(line.unwrap_or_else(|| self.effects(&upgrade.effect, level.into())));
            }
            Some(Unlock::Kit(id)) => {
                if let Ok(kit) = content.find_kit(id) {
                    sentences.extend(self.starting_cards(kit));
                    sentences.push(self.kit(kit));
                }
            }
            Some(Unlock::Bucket(id)) => {
                sentences.extend(
                    content
                        .shape(id)
                        .map(|it| it.flavor_in(locale).into_owned()),
                );
            }
            Some(Unlock::Pack(id)) => {
                let cards = content
                    .cards()
                    .filter(|(_, it)| it.pack.as_deref() == Some(id));
                sentences.push(t!(locale, "text-pack", cards = cards.count()));
            }
        }
        paragraph(locale, sentences)
    }

    /// One side of a recipe: a card's name, or "any Gale sprite".
    pub fn side(self, side: Side) -> String {
        self.side_by_id(self.content.fusion().side_name(side))
    }

    pub fn family(self, family: FamilyId) -> String {
        self.label(
            Family::ALL,
            Family::id,
            self.content.fusion().family_name(family),
        )
    }

    pub fn element(self, element: ElementId) -> String {
        self.label(
            Element::ALL,
            Element::id,
            self.content.fusion().element_name(element),
        )
    }

    pub fn star(self, star: StarId) -> String {
        self.label(Star::ALL, Star::id, self.content.fusion().star_name(star))
    }

    pub(crate) fn side_by_id(self, id: &str) -> String {
        self.card_name(id).unwrap_or_else(|| {
            let family = self.label(Family::ALL, Family::id, id);
            t!(self.locale, "text-any-of-family", family)
        })
    }

    /// A mod's fusion table may name more than the closed lists do. Such a name is shown as written.
    fn label<T: Localized + Copy, const N: usize>(
        self,
        all: [T; N],
        id: fn(T) -> &'static str,
        wanted: &str,
    ) -> String {
        let found = all.into_iter().find(|&it| id(it) == wanted);
        found.map_or_else(|| wanted.to_owned(), |it| it.localized(self.locale))
    }

    pub(crate) fn card_name(self, id: &str) -> Option<String> {
        let card = self.content.card(self.content.fusion().find(id)?);
        Some(card.name_in(self.locale).into_owned())
    }

    fn starting_cards(self, kit: &Kit) -> Option<String> {
        let cards = comma_list(
            self.locale,
            kit.cards.iter().filter_map(|id| self.card_name(id)),
        );
        (!cards.is_empty()).then(|| t!(self.locale, "text-kit-cards", cards))
    }

    fn ritual(self, ritual: &Ritual) -> String {
        let name = |id: &Id| {
            self.card_name(id).unwrap_or_else(|| {
                let family = self.label(Family::ALL, Family::id, id);
                t!(
                    self.locale,
                    "text-ritual-family",
                    initial = initial(&family),
                    family = &family
                )
            })
        };
        let inputs = and_list(self.locale, ritual.inputs.iter().map(name).collect());
        t!(
            self.locale,
            "text-ritual",
            inputs,
            result = name(&ritual.result)
        )
    }
}
