//! The fusion bench: pick cards, see what they give and why, then confirm.

mod grafts;
mod reason;
mod reveal;
mod table;

use pomona_canvas::{Cue, Rect, Shape, TextStyle, Vec2, vec2};
use pomona_describe::{Describer, Named, kind_noun};
use pomona_locale::{Locale, msg, t};
use pomona_rules::{Command, FusionPreview, Graft, HeldCard, Holding, RitualPreview, Run};

use self::reveal::Reveal;
use super::{attempt, hand, refuse};
use crate::ScreenId;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{GOLD, NIGHT, VIOLET};
use crate::kit::{Action, Icon, Ui};

/// What the picked cards would give.
enum Plan {
    Fusion(FusionPreview),
    Ritual(u8, RitualPreview),
    /// Why they give nothing yet.
    Incomplete(String),
}

impl Plan {
    /// The effects of which one is kept.
    fn grafts(&self) -> &[Graft] {
        match self {
            Plan::Fusion(fusion) => &fusion.grafts,
            Plan::Ritual(_, ritual) => &ritual.grafts,
            Plan::Incomplete(_) => &[],
        }
    }

    fn result(&self, graft: u8) -> Option<HeldCard> {
        let (card, rank) = match self {
            Plan::Fusion(fusion) => (fusion.card, fusion.rank),
            Plan::Ritual(_, ritual) => (ritual.card, ritual.rank),
            Plan::Incomplete(_) => return None,
        };
        Some(HeldCard {
            graft: self.grafts().get(usize::from(graft)).copied(),
            ..HeldCard::new(card, rank, 0)
        })
    }
}

pub(crate) struct Bench {
    /// In the order of fusing.
    slots: Vec<u8>,
    /// The pocket of the picked ritual, which picks its own sprites.
    ritual: Option<u8>,
    /// The place of the chosen one among the plan's grafts.
    graft: u8,
    reveal: Option<Reveal>,
}

impl Bench {
    /// Opens with the first two sprites picked, so that there is a preview to learn from.
    pub(crate) fn new(game: &Game) -> Bench {
        let held = game.run().map_or(0, |run| run.slots().len());
        Bench {
            slots: (0..held.min(2) as u8).collect(),
            ritual: None,
            graft: 0,
            reveal: None,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some(run) = game.run() else { return };
        let back = game.cards_screen().unwrap_or(ScreenId::Title);
        if let Some(reveal) = &mut self.reveal {
            if reveal.show(ui, run) {
                game.go(back);
            }
            return;
        }
        let plan = self.plan(ui.locale, run);
        let inputs = self.inputs(&plan);
        let tallest = match ui.body().height() {
            // The room left over the hand is for notices.
            height if ui.tall() => (height - 120.0).clamp(1100.0, 1300.0),
            _ if ui.portrait() => 1300.0,
            _ => 720.0,
        };
        let mut body = ui.body().middle(1120.0, tallest);
        let picked = self.show_hand(
            ui,
            run,
            &inputs,
            body.cut_top((body.height() * 0.17).min(150.0)),
        );
        let buttons = body.cut_bottom(54.0).middle(560.0, 54.0);
        let cards: Vec<_> = inputs
            .iter()
            .filter_map(|&input| hand::card(run, input))
            .copied()
            .collect();
        let result = plan.result(self.graft);
        let row = table::draw(ui, run, &cards, &plan, result, body.inset_xy(0.0, 14.0));
        grafts::show(ui, run, &plan, &mut self.graft, row);
        let command = self.show_buttons(ui, run, &plan, buttons);
        if run.setup().mode.has_rounds() {
            ui.purse(Icon::Coin, run.coins());
        }
        let refusal = picked.and_then(|holding| self.pick(ui.locale, run, holding).err());

        if ui.header(&t!(ui.locale, "bench-title"), VIOLET, msg!("back")) {
            game.go(back);
        } else if let Some(reason) = refusal {
            refuse(ui, game, reason);
        } else if let Some((command, result)) = command.zip(result) {
            let known = game.profile().fusions().count();
            if attempt(ui, game, command, Cue::Fuse).is_some() {
                let inputs = cards.iter().map(|held| held.card).collect();
                self.reveal = Some(Reveal::new(
                    inputs,
                    result,
                    game.profile().fusions().count() > known,
                ));
                ui.reset_focus();
            }
        }
    }

    fn plan(&self, locale: Locale, run: &Run) -> Plan {
        let plan = match self.ritual {
            Some(pocket) => run
                .preview_ritual(pocket)
                .map(|ritual| Plan::Ritual(pocket, ritual)),
            None if self.slots.len() < 2 => {
                return Plan::Incomplete(t!(locale, "bench-pick-two"));
            }
            None => run.preview_fusion(&self.slots).map(Plan::Fusion),
        };
        plan.unwrap_or_else(|refusal| {
            Plan::Incomplete(Describer::new(locale, run.content()).refusal(&refusal))
        })
    }

    /// Everything that would be used up.
    fn inputs(&self, plan: &Plan) -> Vec<Holding> {
        let slots = if let Plan::Ritual(_, ritual) = plan {
            &ritual.slots
        } else {
            &self.slots
        };
        self.ritual
            .map(Holding::Pocket)
            .into_iter()
            .chain(slots.iter().copied().map(Holding::Slot))
            .collect()
    }

    fn pick(&mut self, locale: Locale, run: &Run, holding: Holding) -> Result<(), String> {
        let Some(card) = hand::card(run, holding).map(|held| run.content().card(held.card)) else {
            return Ok(());
        };
        self.graft = 0;
        match holding {
            Holding::Slot(slot) if self.slots.contains(&slot) => {
                self.slots.retain(|&other| other != slot)
            }
            Holding::Slot(slot) => {
                self.ritual = None;
                self.slots.push(slot);
            }
            Holding::Pocket(pocket) if card.ritual.is_some() => {
                self.ritual = Some(pocket).filter(|_| self.ritual != Some(pocket));
                self.slots.clear();
            }
            Holding::Pocket(_) => {
                return Err(t!(
                    locale,
                    "bench-not-a-sprite",
                    name = card.name_in(locale),
                    kind = kind_noun(card.kind, locale)
                ));
            }
        }
        Ok(())
    }

    /// Numbers the picked cards, and returns one that was just chosen.
    fn show_hand(&self, ui: &mut Ui, run: &Run, inputs: &[Holding], area: Rect) -> Option<Holding> {
        let places = hand::show(ui, run, area, None).places;
        for place in &places {
            if let Some(order) = inputs.iter().position(|&input| input == place.holding) {
                let badge = Rect::from_center(
                    place.rect.at(1.0, 0.0) + vec2(-10.0, 8.0),
                    Vec2::splat(26.0),
                );
                ui.focus_ring(place.rect, 14.0, 0.6, VIOLET);
                ui.push(Shape::circle(badge.center(), 13.0, VIOLET.lighten(0.3)).glow(6.0, NIGHT));
                ui.text(
                    &(order + 1).to_string(),
                    badge,
                    TextStyle::display(17.0, NIGHT).centered(),
                );
            }
        }
        let chosen = places.iter().find(|place| place.response.activated)?;
        ui.cue(Cue::Page);
        Some(chosen.holding)
    }

    fn show_buttons(&mut self, ui: &mut Ui, run: &Run, plan: &Plan, row: Rect) -> Option<Command> {
        let button = ui
            .labelled(msg!("bench-confirm"), row.column(1, 2, 16.0))
            .key(Action::Fuse)
            .accent(GOLD);
        let (command, button) = match plan {
            Plan::Fusion(fusion) => (
                Some(Command::Fuse {
                    slots: self.slots.clone(),
                    graft: self.graft,
                }),
                match fusion.fee {
                    0 => button.caption(t!(ui.locale, "bench-fuse")),
                    fee => button.caption(t!(ui.locale, "bench-fuse")).price(fee),
                },
            ),
            Plan::Ritual(pocket, _) => (
                Some(Command::HoldRitual {
                    pocket: *pocket,
                    graft: self.graft,
                }),
                button.caption(t!(ui.locale, "bench-ritual")),
            ),
            Plan::Incomplete(_) => (None, button.caption(t!(ui.locale, "bench-fuse"))),
        };
        let refusal = command
            .as_ref()
            .and_then(|command| run.check(command).err())
            .map(|refusal| Describer::new(ui.locale, run.content()).refusal(&refusal));
        let button = button
            .enabled(command.is_some() && refusal.is_none())
            .tip(refusal.as_deref().unwrap_or(""));
        let confirmed = ui.button(button.golden().guarded());
        let picked_any = self.ritual.is_some() || !self.slots.is_empty();
        if ui.button(
            ui.labelled(msg!("bench-clear"), row.column(0, 2, 16.0))
                .key(Action::Reroll)
                .accent(VIOLET)
                .enabled(picked_any),
        ) {
            (self.slots, self.ritual, self.graft) = (Vec::new(), None, 0);
        }
        command.filter(|_| confirmed)
    }
}
