//! What the Almanac lists: cards, evolutions and fusions, each as far as the profile knows it.

use pomona_describe::{Localized, Named};
use pomona_locale::{Locale, t};
use pomona_rules::{CardDef, CardId, Content, Discovery, Evolution, Profile};

use super::fold::folded;
use crate::cards::Face;

#[derive(Clone)]
pub(super) enum Piece {
    Shown(CardId),
    Hidden(CardId),
    /// A card that the content no longer has is still remembered, by its id.
    Gone(String),
}

impl Piece {
    pub(super) fn new(card: CardId, is_shown: bool) -> Piece {
        if is_shown {
            Piece::Shown(card)
        } else {
            Piece::Hidden(card)
        }
    }

    pub(super) fn card(&self) -> Option<CardId> {
        match *self {
            Piece::Shown(card) | Piece::Hidden(card) => Some(card),
            Piece::Gone(_) => None,
        }
    }

    pub(super) fn name(&self, locale: Locale, content: &Content) -> Option<String> {
        match self {
            Piece::Shown(card) => Some(content.card(*card).name_in(locale).into_owned()),
            Piece::Hidden(_) => None,
            Piece::Gone(id) => Some(id.clone()),
        }
    }
}

/// A card, with what makes it if this is a fusion.
pub(super) struct Entry {
    pub(super) inputs: Vec<Piece>,
    pub(super) card: Piece,
    pub(super) is_evolution: bool,
}

impl Entry {
    pub(super) fn is_found(&self) -> bool {
        !matches!(self.card, Piece::Hidden(_))
    }

    /// Its card's name, or what there is to go on.
    pub(super) fn title(&self, locale: Locale, content: &Content) -> String {
        let name = |piece: &Piece| piece.name(locale, content);
        name(&self.card).unwrap_or_else(|| match self.inputs.iter().find_map(name) {
            Some(name) => t!(locale, "almanac-clue", name),
            None => t!(locale, "almanac-unseen"),
        })
    }

    /// What a search may find it by, [`folded`]. Nothing that is hidden is among it.
    pub(super) fn search_words(&self, locale: Locale, content: &Content) -> String {
        let pieces = self.inputs.iter().chain([&self.card]);
        let mut words: Vec<_> = pieces.filter_map(|it| it.name(locale, content)).collect();
        if let Piece::Shown(card) = self.card {
            let face = Face::of(content, card);
            words.extend([face.class(locale), face.line(locale)]);
            words.extend(content.card(card).family.map(|it| it.localized(locale)));
        }
        folded(&words.join("\n"))
    }
}

pub(super) fn cards(content: &Content, profile: &Profile) -> Vec<Entry> {
    let entry = |(id, card): (_, &CardDef)| Entry {
        inputs: Vec::new(),
        card: Piece::new(id, profile.has_seen(&card.id)),
        is_evolution: false,
    };
    content.cards().map(entry).collect()
}

/// In the order of their results. Until one is made, only one of its ingredients is shown: one that
/// has been seen if there is one, and else the easier to come by.
pub(super) fn evolutions(content: &Content, profile: &Profile) -> Vec<Entry> {
    let mut evolutions = content.evolutions().to_vec();
    evolutions.sort_by_key(|evolution| evolution.result);
    let entry = |Evolution { mut inputs, result }| {
        let is_made = profile.has_made(&Discovery::new(content, &inputs, result));
        inputs.sort_by_key(|&input| {
            let card = content.card(input);
            (!profile.has_seen(&card.id), card.recipe_only, card.rarity)
        });
        Entry {
            inputs: vec![Piece::Shown(inputs[0]), Piece::new(inputs[1], is_made)],
            card: Piece::new(result, is_made),
            is_evolution: true,
        }
    };
    evolutions.into_iter().map(entry).collect()
}

/// Every fusion and ritual that has been made. Ranking up is neither.
pub(super) fn fusions(content: &Content, profile: &Profile) -> Vec<Entry> {
    let piece = |id: &String| {
        let card = content.fusion().find(id);
        card.map_or_else(|| Piece::Gone(id.clone()), Piece::Shown)
    };
    let entry = |made: &Discovery| {
        let inputs: Vec<_> = made.inputs.iter().map(piece).collect();
        let card = piece(&made.result);
        let is_evolution = matches!((&inputs[..], &card),
            (&[Piece::Shown(a), Piece::Shown(b)], &Piece::Shown(result))
                if content.evolution(a, b) == Some(result));
        Entry {
            inputs,
            card,
            is_evolution,
        }
    };
    let made = profile.fusions().filter(|made| !made.is_rank_up());
    made.map(entry).collect()
}
