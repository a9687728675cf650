//! What is written on a card, and the details that its tooltip adds.

use pomona_describe::{Describer, Localized, Named, kind_noun, paragraph};
use pomona_locale::{Locale, msg, t};
use pomona_rules::effects::{Kind, Origin, Strength};

use super::Face;
use crate::kit::Tip;
use crate::kit::theme::GOLD;

impl Face<'_> {
    /// Its line and how it is doing, then the small print, and then the same of its graft.
    pub(crate) fn tip(&self, locale: Locale) -> Tip {
        let mut tip = self.report(Tip::new(self.ranked_name(locale), ""), locale);
        let mut details = vec![format!(
            "{} · {}",
            self.class(locale),
            self.subtitle(locale)
        )];
        details.extend(self.power_note(locale));
        tip = tip.note(details.join("\n"));
        if let Some(graft) = &self.graft {
            let title = t!(locale, "face-graft", name = graft.ranked_name(locale));
            tip = graft.report(tip.section(title, graft.accent()), locale);
        }
        tip.accent(self.accent())
    }

    fn report(&self, tip: Tip, locale: Locale) -> Tip {
        let said = [vec![self.line(locale)], self.rank_notes(locale)].concat();
        let mut tip = tip.body(paragraph(locale, said));
        let status = self.status.localized(locale);
        if !status.is_empty() {
            tip = tip.row(t!(locale, "face-status"), status, self.accent());
        }
        for (span, earned) in self.earnings(locale) {
            tip = tip.row(span, earned, GOLD);
        }
        tip.note(self.exact_rule(locale).unwrap_or_default())
    }

    fn earnings(&self, locale: Locale) -> Vec<(String, String)> {
        let Some(work) = &self.work else {
            return Vec::new();
        };
        let round = (msg!("face-this-round"), work.earnings.round);
        let spans = work.has_rounds.then_some(round).into_iter();
        spans
            .chain([(msg!("face-this-run"), work.earnings.run)])
            .map(|(span, takings)| {
                let (points, firings) = (locale.number(takings.points), takings.firings);
                let earned = match takings.merges {
                    0 if takings.points == 0 && firings > 0 => t!(locale, "face-fired", firings),
                    0 => t!(locale, "face-earned", points),
                    merges => t!(locale, "face-led-to", points, merges),
                };
                (locale.text(span), earned)
            })
            .collect()
    }

    /// `None` for a card whose line is its rule.
    pub(crate) fn exact_rule(&self, locale: Locale) -> Option<String> {
        let rule = self.describer(locale).card(self.id, self.copies);
        (rule != self.line(locale)).then(|| t!(locale, "face-rule", rule))
    }

    /// Its part in the step that a receipt puts down to power.
    fn power_note(&self, locale: Locale) -> Option<String> {
        let power = self.card.power.saturating_mul(self.rank.into());
        let points = power.checked_div(self.content.fruit().power_per_point)?;
        (points > 0).then(|| t!(locale, "face-power", points))
    }

    /// What only fusion goes by.
    pub(crate) fn fusion_figures(&self, locale: Locale) -> String {
        let card = self.card;
        let ranked = |value: u32| u64::from(value) * u64::from(self.rank);
        let (power, guard, level) = (ranked(card.power), ranked(card.guard), card.level);
        let star = card.star.map(|it| it.localized(locale));
        let parts = [
            Some(t!(locale, "face-figures", power, guard, level)),
            card.element.map(|it| it.localized(locale)),
            star.map(|star| t!(locale, "face-star", star)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub(crate) fn line(&self, locale: Locale) -> String {
        self.describer(locale)
            .card_line(self.id, self.copies, self.tally)
    }

    pub(crate) fn graft_line(&self, locale: Locale) -> Option<String> {
        let graft = self.graft.as_ref()?;
        let (name, line) = (graft.name(locale), graft.line(locale));
        Some(t!(locale, "face-graft-line", name, line))
    }

    /// A few characters for a chip, such as `2/3`.
    pub(super) fn status(&self, locale: Locale) -> String {
        match self.fires_from() {
            Some(slot) => t!(locale, "face-see-slot", number = slot + 1),
            None => self.status.localized(locale),
        }
    }

    pub(crate) fn class(&self, locale: Locale) -> String {
        let rarity = self.card.rarity.localized(locale);
        let kind = kind_noun(self.card.kind, locale);
        t!(locale, "face-class", rarity, kind)
    }

    /// A sprite's family, or how any other card is used.
    pub(crate) fn subtitle(&self, locale: Locale) -> String {
        match self.card.kind {
            Kind::Tonic if self.card.ritual.is_some() => t!(locale, "face-ritual"),
            Kind::Tonic => t!(locale, "face-tonic"),
            Kind::Snare => t!(locale, "face-snare"),
            Kind::Sprite => {
                let family = self.card.family.map(|it| it.localized(locale));
                family.unwrap_or_default()
            }
        }
    }

    fn describer(&self, locale: Locale) -> Describer<'_> {
        Describer::new(locale, self.content)
    }

    fn ranked_name(&self, locale: Locale) -> String {
        match self.rank {
            1 => self.name(locale).into_owned(),
            rank => t!(locale, "face-ranked", name = self.name(locale), rank),
        }
    }

    /// Says why the text's values are not those of the card's own rank.
    pub(crate) fn rank_notes(&self, locale: Locale) -> Vec<String> {
        let Some(work) = &self.work else {
            return Vec::new();
        };
        let Strength {
            total,
            slots,
            loans,
        } = &work.strength;
        let pooled = (slots.len() > 1).then(|| {
            let (copies, number) = (slots.len(), slots[0] + 1);
            t!(locale, "face-pooled", copies, number)
        });
        let lent = loans
            .iter()
            .map(|loan| match self.content.find_card(&loan.from.id) {
                Ok(lender) if loan.from.origin == Origin::Sprite => {
                    let lender = self.content.card(lender).name_in(locale);
                    t!(locale, "face-lent-by", ranks = loan.ranks, lender)
                }
                _ => t!(locale, "face-lent", ranks = loan.ranks),
            });
        let mut notes: Vec<_> = pooled.into_iter().chain(lent).collect();
        if !notes.is_empty() {
            notes.push(t!(locale, "face-works-at", rank = *total));
        }
        notes
    }
}
