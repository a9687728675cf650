//! What an offer means for this run: how it can be bought, and what it would do to the hand.

use pomona_describe::{Describer, Named};
use pomona_locale::{Locale, t};
use pomona_rules::effects::Kind;
use pomona_rules::{CardDef, CardId, Command, Discovery, Offer, Profile, Refusal, Run};

use super::notes::Note;
use crate::cards::Face;
use crate::kit::theme::{DANGER, DIM, GOLD, LIME};

pub(super) struct Deal<'a> {
    run: &'a Run,
    pub(super) offer: Offer,
    pub(super) card: &'a CardDef,
    pub(super) face: Face<'a>,
    /// None once it is sold, and two for a twin that could also take a slot of its own.
    pub(super) ways: Vec<Way>,
    pub(super) evolutions: Vec<Evolving<'a>>,
}

/// One way to buy an offer.
pub(super) struct Way {
    pub(super) command: Command,
    pub(super) price: u32,
    /// The rank that the held twin would reach.
    pub(super) rank: Option<u8>,
    pub(super) refusal: Option<Refusal>,
}

pub(super) struct Evolving<'a> {
    pub(super) held: &'a CardDef,
    pub(super) result: &'a CardDef,
    /// Whether the player has made it. Until then it is a silhouette, as in the Almanac.
    pub(super) known: bool,
}

impl<'a> Deal<'a> {
    pub(super) fn new(run: &'a Run, profile: &Profile, index: u8, offer: Offer) -> Deal<'a> {
        let mut deal = Deal {
            run,
            offer,
            card: run.content().card(offer.card),
            face: Face::of(run.content(), offer.card),
            ways: Vec::new(),
            evolutions: Vec::new(),
        };
        if !offer.sold {
            deal.ways = ways(run, index, offer);
            deal.evolutions = evolutions(run, profile, offer.card);
        }
        deal
    }

    /// The rank that its held twin would reach.
    pub(super) fn rank_up(&self) -> Option<u8> {
        self.ways.iter().find_map(|way| way.rank)
    }

    /// What there is to say besides its line, most pressing first.
    pub(super) fn notes(&self, locale: Locale) -> Vec<Note> {
        let mut notes = Vec::new();
        if let Some(refusal) = self.ways.first().and_then(|way| way.refusal.as_ref()) {
            let why = Describer::new(locale, self.run.content()).refusal(refusal);
            notes.push(Note::new(why, DANGER.lighten(0.4)));
        }
        for Evolving {
            held,
            result,
            known,
        } in &self.evolutions
        {
            let held = held.name_in(locale);
            let text = match known {
                true => t!(
                    locale,
                    "offer-evolves-into",
                    held,
                    result = result.name_in(locale)
                ),
                false => t!(locale, "offer-evolves-unknown", held),
            };
            notes.push(Note::new(text, GOLD));
        }
        if let Some(rank) = self.rank_up() {
            let name = self.face.name(locale);
            notes.push(Note::new(
                t!(locale, "offer-ranks-up-help", name, rank),
                LIME,
            ));
        }
        if self.card.kind != Kind::Sprite {
            notes.push(Note::new(self.face.subtitle(locale), DIM));
        }
        notes
    }
}

fn ways(run: &Run, index: u8, offer: Offer) -> Vec<Way> {
    let way = |command, price, rank| Way {
        refusal: run.check(&command).err(),
        command,
        price,
        rank,
    };
    let onto = (0..=u8::MAX).zip(run.slots()).find_map(|(slot, held)| {
        let price = run.price_onto(index, slot).ok()?;
        let command = Command::BuyOnto { offer: index, slot };
        Some(way(command, price, Some(held.rank + 1)))
    });
    // With the slots full, buying a twin can only mean ranking it up.
    let has_room = run.slots().len() < usize::from(run.slot_count());
    let apart =
        (onto.is_none() || has_room).then(|| way(Command::Buy { offer: index }, offer.price, None));
    apart.into_iter().chain(onto).collect()
}

fn evolutions<'a>(run: &'a Run, profile: &Profile, offered: CardId) -> Vec<Evolving<'a>> {
    let content = run.content();
    let mut held: Vec<_> = run.slots().iter().map(|held| held.card).collect();
    held.sort_unstable();
    held.dedup();
    let evolving = held.into_iter().filter_map(|held| {
        let result = content.evolution(held, offered)?;
        Some(Evolving {
            held: content.card(held),
            result: content.card(result),
            known: profile.has_made(&Discovery::new(content, &[held, offered], result)),
        })
    });
    evolving.collect()
}
