//! What an offer means for this run: how it can be bought, and what it would do to the hand.

use pomona_describe::{Describer, Named};
use pomona_locale::{Locale, Message, msg, t};
use pomona_rules::effects::Kind;
use pomona_rules::{
    CardDef, CardId, Choice, Command, Discovery, Offer, Profile, Refusal, Run, Ware, WareOffer,
};

use super::goods::{Goods, Thing};
use super::notes::Note;
use crate::cards::Face;
use crate::kit::theme::{DANGER, DIM, GOLD, LIME};

pub(super) struct Deal<'a> {
    pub(super) goods: Goods<'a>,
    pub(super) sold: bool,
    pub(super) is_gift: bool,
    /// None once it is sold, and two for a twin that could also take a slot of its own.
    pub(super) ways: Vec<Way>,
    pub(super) evolutions: Vec<Evolving<'a>>,
}

/// One way to come by an offer.
pub(super) struct Way {
    pub(super) command: Command,
    pub(super) label: Message,
    /// None for a gift, and for what is in a pack.
    pub(super) price: Option<u32>,
    /// The rank that the held twin would reach.
    pub(super) rank: Option<u8>,
    pub(super) refusal: Option<Refusal>,
}

impl Way {
    fn new(run: &Run, command: Command, label: Message, price: Option<u32>) -> Way {
        Way {
            refusal: run.check(&command).err(),
            command,
            label,
            price,
            rank: None,
        }
    }

    fn ranking_up(self, run: &Run, slot: Option<u8>) -> Way {
        let held = slot.and_then(|slot| run.slots().get(usize::from(slot)));
        Way {
            rank: held.map(|held| held.rank + 1),
            ..self
        }
    }
}

pub(super) struct Evolving<'a> {
    pub(super) held: &'a CardDef,
    pub(super) result: &'a CardDef,
    /// Whether the player has made it. Until then it is a silhouette, as in the Almanac.
    pub(super) known: bool,
}

impl<'a> Deal<'a> {
    pub(super) fn of_offer(run: &'a Run, profile: &Profile, index: u8, offer: Offer) -> Deal<'a> {
        let mut deal = Deal::bare(run, Thing::Card(offer.card), offer.sold);
        if !offer.sold {
            deal.ways = ways(run, index, offer);
            deal.evolutions = evolutions(run, profile, offer.card);
        }
        deal
    }

    pub(super) fn of_ware(run: &'a Run, index: u8, offer: WareOffer) -> Deal<'a> {
        let mut deal = Deal::bare(run, Thing::Ware(offer.ware), offer.sold);
        deal.is_gift = offer.price == 0;
        let command = Command::BuyWare { ware: index };
        deal.ways.extend((!offer.sold).then(|| match offer.price {
            0 => Way::new(run, command, msg!("ware-take"), None),
            price => Way::new(run, command, msg!("ware-buy"), Some(price)),
        }));
        deal
    }

    pub(super) fn of_choice(
        run: &'a Run,
        profile: &Profile,
        index: u8,
        choice: Choice,
    ) -> Deal<'a> {
        let way = Way::new(
            run,
            Command::Pick { choice: index },
            msg!("pack-pick"),
            None,
        );
        match choice {
            Choice::Card(card) => Deal {
                ways: vec![way.ranking_up(run, run.twin_slot(card))],
                evolutions: evolutions(run, profile, card),
                ..Deal::bare(run, Thing::Card(card), false)
            },
            Choice::Edit(edit) => Deal {
                ways: vec![way],
                ..Deal::bare(run, Thing::Ware(Ware::Edit(edit)), false)
            },
        }
    }

    /// With no way to come by it.
    fn bare(run: &'a Run, thing: Thing, sold: bool) -> Deal<'a> {
        Deal {
            goods: Goods { run, thing },
            sold,
            is_gift: false,
            ways: Vec::new(),
            evolutions: Vec::new(),
        }
    }

    /// The rank that its held twin would reach.
    pub(super) fn rank_up(&self) -> Option<u8> {
        self.ways.iter().find_map(|way| way.rank)
    }

    /// What there is to say besides its line, most pressing first.
    pub(super) fn notes(&self, locale: Locale) -> Vec<Note> {
        let (mut notes, content) = (Vec::new(), self.goods.run.content());
        if let Some(refusal) = self.ways.first().and_then(|way| way.refusal.as_ref()) {
            let why = Describer::new(locale, content).refusal(refusal);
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
            if let Thing::Card(card) = self.goods.thing {
                let line = Face::apart(self.goods.run, card, rank, None).line(locale);
                notes.push(Note::new(t!(locale, "offer-at-rank", rank, line), LIME));
            }
            let name = self.goods.name(locale);
            let help = match self.ways.iter().any(|way| way.price.is_some()) {
                true => t!(locale, "offer-ranks-up-help", name, rank),
                false => t!(locale, "pack-ranks-up-help", name, rank),
            };
            notes.push(Note::new(help, LIME));
        }
        let how_it_works = match self.goods.thing {
            Thing::Card(card) if content.card(card).kind == Kind::Sprite => return notes,
            Thing::Card(card) => Face::of(content, card).subtitle(locale),
            Thing::Ware(Ware::Pack(_)) => t!(locale, "ware-pack-help"),
            Thing::Ware(Ware::Edit(_)) => t!(locale, "ware-edit-help"),
            Thing::Ware(Ware::Tool(_)) => t!(locale, "ware-tool-help"),
        };
        notes.push(Note::new(how_it_works, DIM));
        notes
    }
}

fn ways(run: &Run, index: u8, offer: Offer) -> Vec<Way> {
    let onto = (0..run.slots().len() as u8).find_map(|slot| {
        let price = run.price_onto(index, slot).ok()?;
        let command = Command::BuyOnto { offer: index, slot };
        let way = Way::new(run, command, msg!("shop-rank-up"), Some(price));
        Some(way.ranking_up(run, Some(slot)))
    });
    // With the slots full, buying a twin can only mean ranking it up.
    let has_room = run.slots().len() < usize::from(run.slot_count());
    let buy = Command::Buy { offer: index };
    let apart = (onto.is_none() || has_room)
        .then(|| Way::new(run, buy, msg!("shop-buy"), Some(offer.price)));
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
