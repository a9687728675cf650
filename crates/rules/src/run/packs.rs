//! Opening a pack, and picking from it.

use pomona_effects::{CardDef, Kind, RunStat};

use crate::{CardId, EditId, Event, Holds, Pack, PackId, Refusal, Run};

/// One of the things in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Card(CardId),
    Edit(EditId),
}

/// While it is open nothing else can be bought, but cards can be sold and fused to make room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenPack {
    pub pack: PackId,
    pub paid: u32,
    /// Never empty.
    pub choices: Vec<Choice>,
}

impl Run {
    /// How many things the pack would show, if it has that many to draw on.
    pub fn pack_choices(&self, pack: PackId) -> u32 {
        let choices = self.figure(self.content.pack(pack).choices, RunStat::PackChoices);
        choices.clamp(1, Pack::MOST_CHOICES.into())
    }

    pub(super) fn can_fill(&self, pack: PackId) -> bool {
        self.pack_pool(pack).next().is_some()
    }

    /// All that the pack could hold, with its weight.
    fn pack_pool(&self, pack: PackId) -> impl Iterator<Item = (Choice, u64)> {
        let (content, pack) = (&self.content, self.content.pack(pack));
        let cards = content
            .cards()
            .filter(move |(_, card)| self.belongs(card, pack));
        let cards = cards.map(move |(id, card)| (Choice::Card(id), self.weight(id, card)));
        let edits = content.edit_ids();
        let edits =
            edits.filter(move |&it| pack.holds == Holds::Edits && self.plan_edit(it).is_ok());
        let edits = edits.map(move |it| (Choice::Edit(it), content.edit(it).odds.into()));
        cards.chain(edits).filter(|&(_, weight)| weight > 0)
    }

    fn belongs(&self, card: &CardDef, pack: &Pack) -> bool {
        let is_sprite = card.kind == Kind::Sprite;
        let is_kin = || self.held_sprites().any(|held| held.family == card.family);
        pack.rarity.is_none_or(|lowest| card.rarity >= lowest)
            && match pack.holds {
                Holds::Sprites => is_sprite,
                Holds::Kin => is_sprite && (self.slots().is_empty() || is_kin()),
                Holds::Pockets => !is_sprite,
                Holds::Edits => false,
            }
    }

    /// `place` is the pack's among the wares, so that two of a kind hold different things.
    pub(super) fn open_pack(&mut self, pack: PackId, place: u8, paid: u32) {
        let stream = self.market_stream("contents");
        let mut dice = stream.dice(self.round.number, place.into());
        let mut pool = self.pack_pool(pack).collect();
        let drawn = (0..self.pack_choices(pack)).map_while(|_| dice.take(&mut pool));
        let choices: Vec<_> = drawn.collect();
        self.market.open_pack = (!choices.is_empty()).then_some(OpenPack {
            pack,
            paid,
            choices,
        });
    }

    /// The choice, if it can be taken, and what was paid for its pack.
    pub(super) fn check_pick(&self, choice: u8) -> Result<(Choice, u32), Refusal> {
        let pack = self.market.open_pack.as_ref().ok_or(Refusal::NoPackOpen)?;
        let &choice = (pack.choices.get(usize::from(choice))).ok_or(Refusal::NoSuchChoice)?;
        match choice {
            Choice::Card(card) => self.check_welcome(card)?,
            Choice::Edit(edit) => drop(self.plan_edit(edit)?),
        }
        Ok((choice, pack.paid))
    }

    pub(super) fn pick(&mut self, choice: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (choice, paid) = self.check_pick(choice)?;
        self.market.open_pack = None;
        let to = match choice {
            Choice::Card(card) => Some(self.welcome(card, paid)),
            Choice::Edit(edit) => {
                self.make_edit(edit)?;
                None
            }
        };
        events.push(Event::Picked { choice, to });
        Ok(())
    }

    pub(super) fn skip_pack(&mut self, events: &mut Vec<Event>) {
        self.market.open_pack = None;
        events.push(Event::PackSkipped);
    }
}
