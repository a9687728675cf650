//! The held cards away from the bucket: choosing and reordering them, and showing that they fired.

use pomona_canvas::{Cue, Rect};
use pomona_describe::{Describer, Named};
use pomona_locale::t;
use pomona_rules::{CardId, Choice, Command, Event, HeldCard, Holding, Run, bucket};

use crate::cards::Face;
use crate::emblem;
use crate::game::Game;
use crate::kit::theme::GOLD;
use crate::kit::{Action, Device, Ui};
use crate::screens::hand::{self, Place};

/// Seconds for which a card that has fired stays lit.
const AFTERGLOW: f32 = 0.7;

#[derive(Default)]
pub(super) struct HeldCards {
    /// The card that Sell and Buy rank act on.
    chosen: Option<Holding>,
    /// Whether left and right now carry the chosen sprite along.
    lifted: bool,
    /// The cards that the last command set off, and the seconds since.
    fired: (Vec<CardId>, f32),
}

impl HeldCards {
    pub(super) fn chosen(&self) -> Option<Holding> {
        self.chosen
    }

    pub(super) fn choose_first(&mut self, ui: &mut Ui, run: &Run) {
        self.chosen = hand::first(run);
        if let Some(first) = self.chosen {
            ui.focus(hand::id(first));
        }
    }

    /// Lights up the cards that fired, ranked up or were picked in `events`, and names the snares.
    pub(super) fn show_fired(&mut self, ui: &mut Ui, game: &mut Game, events: &[Event]) {
        name_sprung_snares(game, events);
        let Some(run) = game.run() else { return };
        let in_slot = |slot: u8| Some(run.slots().get(usize::from(slot))?.card);
        let fired = events.iter().filter_map(|event| match event {
            Event::RankBought { slot, .. } => in_slot(*slot),
            Event::Picked {
                choice: Choice::Card(card),
                ..
            } => Some(*card),
            Event::Bucket(bucket::Event::Fired { source, .. }) => {
                run.content().find_card(&source.id).ok()
            }
            _ => None,
        });
        self.fired = (fired.collect(), 0.0);
        let mut slots = run.slots().iter();
        if let Some(slot) = slots.position(|held| has_any(held, &self.fired.0)) {
            ui.cue(Cue::CardFired { slot: slot as u8 });
        }
    }

    fn show_afterglow(&mut self, ui: &mut Ui, run: &Run, places: &[Place]) {
        let (cards, since) = &mut self.fired;
        for place in places {
            let Some(held) = hand::card(run, place.holding).filter(|held| has_any(held, cards))
            else {
                continue;
            };
            let (left, colour) = (
                1.0 - *since / AFTERGLOW,
                emblem::colour(run.content().card(held.card)),
            );
            ui.focus_ring(place.rect.inset(-6.0 * (1.0 - left)), 14.0, left, colour);
        }
        if !cards.is_empty() {
            ui.run_clock(since, AFTERGLOW);
        }
    }

    /// Falls from 1, as `card` fires, to 0.
    pub(super) fn pulse(&self, card: CardId) -> f32 {
        let (cards, since) = &self.fired;
        f32::from(cards.contains(&card)) * (1.0 - since / AFTERGLOW)
    }

    /// Draws the cards as chips. Returns the reordering that the player asked for, if any.
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, area: Rect) -> Option<Command> {
        let row = hand::show(ui, run, area);
        let reorder = self.react(ui, run, &row.places);
        row.write_hint(ui, self.hint(ui, &row.places));
        reorder
    }

    /// Chooses and moves the cards in `places`. Returns the reordering asked for, if any.
    pub(super) fn react(&mut self, ui: &mut Ui, run: &Run, places: &[Place]) -> Option<Command> {
        let keys = ui.device().has_keys();
        self.lifted &= keys
            && places
                .iter()
                .any(|place| place.response.focused && Some(place.holding) == self.chosen);
        let mut moved = None;
        for place in places {
            if place.response.activated || (keys && place.response.focused) {
                self.chosen = Some(place.holding);
            }
            if let Holding::Slot(slot) = place.holding {
                let to = if keys {
                    self.carry(ui, run, place, slot)
                } else {
                    drag(ui, run, place, places)
                };
                moved = moved.or(to.filter(|&to| to != slot).map(|to| (slot, to)));
            }
            if self.chosen == Some(place.holding) {
                ui.focus_ring(
                    place.rect.inset(if self.lifted { -4.0 } else { 0.0 }),
                    14.0,
                    1.0,
                    GOLD,
                );
            }
        }
        self.show_afterglow(ui, run, places);
        let (from, to) = moved?;
        self.chosen = Some(Holding::Slot(to));
        ui.focus(hand::id(Holding::Slot(to)));
        Some(Command::Reorder { from, to })
    }

    /// Confirm lifts a sprite and puts it down; in between, the directions move it.
    fn carry(&mut self, ui: &mut Ui, run: &Run, place: &Place, slot: u8) -> Option<u8> {
        if place.response.activated || (self.lifted && ui.pressed(Action::Back)) {
            self.lifted ^= true;
            ui.cue(Cue::Confirm);
        }
        if !(self.lifted && place.response.focused) {
            return None;
        }
        let step = ui.stepped(Action::Left, Action::Right)?;
        slot.checked_add_signed(step as i8)
            .filter(|&to| usize::from(to) < run.slots().len())
    }

    /// How to reach and move the sprites with the device in use.
    pub(super) fn hint(&self, ui: &Ui, places: &[Place]) -> Option<String> {
        let prompt = |action| ui.prompt(action).unwrap_or_default();
        let (confirm, switch) = (prompt(Action::Confirm), prompt(Action::NextGroup));
        Some(match ui.device() {
            Device::Mouse | Device::Touch if places.len() > 1 => t!(ui.locale, "shop-hint-drag"),
            Device::Mouse | Device::Touch => return None,
            _ if self.lifted => t!(ui.locale, "shop-hint-lifted", confirm),
            _ if self.chosen.is_some() => t!(ui.locale, "shop-hint-chosen", confirm, switch),
            _ => t!(ui.locale, "shop-hint-switch", switch),
        })
    }
}

/// A snare leaves its pocket as it springs, so there is nothing to light up. Once the next round
/// has begun, the bucket shows it.
pub(super) fn name_sprung_snares(game: &mut Game, events: &[Event]) {
    let Some(run) = game.run().filter(|run| run.shop().is_some()) else {
        return;
    };
    let (locale, content) = (game.locale, run.content().clone());
    for event in events {
        if let Event::SnareSprung { card } = *event {
            let name = content.card(card).name_in(locale);
            let line = Describer::new(locale, &content).card_line(card, 1, 0);
            game.notify(t!(locale, "shop-snare-sprung", name, line));
        }
    }
}

/// Whether the card or its graft is one of `cards`.
fn has_any(held: &HeldCard, cards: &[CardId]) -> bool {
    held.effects().any(|(card, _)| cards.contains(&card))
}

/// A sprite follows the pointer out of its slot. Returns the slot that it was let go over.
fn drag(ui: &mut Ui, run: &Run, place: &Place, places: &[Place]) -> Option<u8> {
    if let Some(at) = ui
        .pointer()
        .filter(|&at| place.response.grabbed && !place.rect.contains(at))
    {
        let face = Face::held(run, hand::card(run, place.holding)?, place.holding);
        let half = place.rect.size() / 2.0;
        let centre = at.max(half).min(ui.size() - half);
        ui.faded(0.85, |ui| {
            face.likeness(ui, Rect::from_center(centre, place.rect.size()))
        });
    }
    let at = place.response.released?;
    match places
        .iter()
        .find(|target| target.rect.contains(at))?
        .holding
    {
        Holding::Slot(to) => Some(to),
        Holding::Pocket(_) => None,
    }
}
