//! The fusion bench: pick cards, see what they give and why, then confirm.

mod reason;
mod reveal;

use std::f32::consts::TAU;

use pomona_canvas::{Cue, Rect, Shape, TextStyle, Vec2, vec2};
use pomona_rules::{CardId, Command, FusionPreview, Holding, RitualPreview, Run};

use self::reveal::Reveal;
use super::{attempt, hand, refuse};
use crate::ScreenId;
use crate::cards::Face;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, NIGHT, VIOLET};
use crate::kit::{Action, Button, Icon, Ui};

/// What the picked cards would give.
enum Plan {
    Fusion(FusionPreview),
    Ritual(u8, RitualPreview),
    /// Why they give nothing yet.
    Wanting(String),
}

impl Plan {
    fn result(&self) -> Option<(CardId, u8)> {
        match self {
            Plan::Fusion(fusion) => Some((fusion.card, fusion.rank)),
            Plan::Ritual(_, ritual) => Some((ritual.card, ritual.rank)),
            Plan::Wanting(_) => None,
        }
    }
}

pub(crate) struct Bench {
    /// In the order of fusing.
    slots: Vec<u8>,
    /// The pocket of the picked ritual, which picks its own sprites.
    ritual: Option<u8>,
    reveal: Option<Reveal>,
}

impl Bench {
    /// Opens with the first two sprites picked, so that there is a preview to learn from.
    pub(crate) fn new(game: &Game) -> Bench {
        let held = game.run().map_or(0, |run| run.slots().len());
        Bench {
            slots: (0..held.min(2) as u8).collect(),
            ritual: None,
            reveal: None,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some(run) = game.run() else { return };
        if let Some(reveal) = &mut self.reveal {
            if reveal.show(ui, run.content()) {
                game.go(ScreenId::Shop);
            }
            return;
        }
        let plan = self.plan(run);
        let inputs = self.inputs(&plan);
        let mut body = ui
            .body()
            .middle(1120.0, if ui.portrait() { 1300.0 } else { 720.0 });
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
            .map(|held| (held.card, held.rank))
            .collect();
        draw_table(ui, run, &cards, &plan, body.inset_xy(0.0, 20.0));
        let command = self.show_buttons(ui, run, &plan, buttons);
        ui.purse(Icon::Coin, run.coins());
        let refusal = picked.and_then(|holding| self.pick(run, holding).err());

        if ui.header("Fusion Bench", VIOLET, "BACK") {
            game.go(ScreenId::Shop);
        } else if let Some(reason) = refusal {
            refuse(ui, game, reason);
        } else if let Some((command, result)) = command.zip(plan.result()) {
            let known = game.profile.fusions().count();
            if attempt(ui, game, command, Cue::Fuse) {
                let inputs = cards.iter().map(|&(card, _)| card).collect();
                self.reveal = Some(Reveal::new(
                    inputs,
                    result,
                    game.profile.fusions().count() > known,
                ));
                ui.reset_focus();
            }
        }
    }

    fn plan(&self, run: &Run) -> Plan {
        let plan = match self.ritual {
            Some(pocket) => run
                .preview_ritual(pocket)
                .map(|ritual| Plan::Ritual(pocket, ritual)),
            None if self.slots.len() < 2 => {
                let advice =
                    "Pick two sprites, or more for a chain. They fuse in the order picked.";
                return Plan::Wanting(advice.to_owned());
            }
            None => run.preview_fusion(&self.slots).map(Plan::Fusion),
        };
        plan.unwrap_or_else(|refusal| Plan::Wanting(refusal.to_string()))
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

    fn pick(&mut self, run: &Run, holding: Holding) -> Result<(), String> {
        let Some(card) = hand::card(run, holding).map(|held| run.content().card(held.card)) else {
            return Ok(());
        };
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
                return Err(format!(
                    "{} is a {}, and only sprites fuse.",
                    card.name,
                    card.kind.id()
                ));
            }
        }
        Ok(())
    }

    /// Numbers the picked cards, and returns one that was just chosen.
    fn show_hand(&self, ui: &mut Ui, run: &Run, inputs: &[Holding], area: Rect) -> Option<Holding> {
        let places = hand::show(ui, run, area);
        for place in &places {
            if let Some(order) = inputs.iter().position(|&input| input == place.holding) {
                let badge = Rect::from_center(
                    place.rect.at(1.0, 0.0) + vec2(-10.0, 8.0),
                    Vec2::splat(26.0),
                );
                ui.halo(place.rect, 14.0, 0.6, VIOLET);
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
        let button = Button::new("Confirm", row.column(1, 2, 16.0))
            .key(Action::Fuse)
            .accent(GOLD);
        let (command, button) = match plan {
            Plan::Fusion(fusion) => (
                Some(Command::Fuse {
                    slots: self.slots.clone(),
                }),
                button.caption("Fuse").price(fusion.fee),
            ),
            Plan::Ritual(pocket, _) => (
                Some(Command::UseTonic { pocket: *pocket }),
                button.caption("Hold the ritual"),
            ),
            Plan::Wanting(_) => (None, button.caption("Fuse")),
        };
        let refusal = command
            .as_ref()
            .and_then(|command| run.check(command).err())
            .map(|refusal| refusal.to_string());
        let button = button
            .enabled(command.is_some() && refusal.is_none())
            .tip(refusal.as_deref().unwrap_or(""));
        let confirmed = ui.button(button.golden().guarded());
        let picked_any = self.ritual.is_some() || !self.slots.is_empty();
        if ui.button(
            Button::new("Clear", row.column(0, 2, 16.0))
                .key(Action::Reroll)
                .accent(VIOLET)
                .enabled(picked_any),
        ) {
            (self.slots, self.ritual) = (Vec::new(), None);
        }
        command.filter(|_| confirmed)
    }
}

/// The inputs on the left, the result in the middle, and the reason on the right or underneath.
fn draw_table(ui: &mut Ui, run: &Run, inputs: &[(CardId, u8)], plan: &Plan, mut area: Rect) {
    let why = if ui.portrait() {
        area.cut_bottom(area.height() * 0.45).split_top(30.0).1
    } else {
        area.cut_right(area.width() * 0.31)
    };
    let feed = area.cut_left(area.width() * 0.42);
    let result = Face::fitted(area.inset_xy(24.0, 0.0));
    draw_circle(ui, result.center(), result.height() * 0.5);
    draw_inputs(
        ui,
        run,
        inputs,
        feed.split_right(24.0).1,
        result.at(0.0, 0.5),
    );
    match plan.result() {
        Some((card, rank)) => Face::of(run.content(), card).rank(rank).full(ui, result),
        None => {
            ui.shade(result, 0.6);
            ui.brackets(result, VIOLET);
            ui.heading("?", result, 120.0, VIOLET);
        }
    }
    reason::draw(ui, run, plan, why);
}

/// Slowly turning arcs behind the result.
fn draw_circle(ui: &mut Ui, centre: Vec2, radius: f32) {
    ui.push(Shape::circle(centre, radius * 0.8, VIOLET.alpha(0.2)).blur(radius * 0.5));
    for (size, speed, arcs) in [(1.0, 0.15, 3u8), (0.92, -0.1, 9)] {
        let pitch = TAU / f32::from(arcs);
        for arc in 0..arcs {
            let start = ui.time() * speed + f32::from(arc) * pitch;
            ui.push(Shape::arc(
                centre,
                radius * size,
                2.0,
                start,
                pitch * 0.7,
                VIOLET.alpha(0.3),
            ));
        }
    }
}

/// Each input, with a stream of sparks from it to `target`. There are always places for two.
fn draw_inputs(ui: &mut Ui, run: &Run, inputs: &[(CardId, u8)], area: Rect, target: Vec2) {
    const GAP: f32 = 26.0;
    let rows = inputs.len().max(2);
    let area = area.middle(f32::MAX, rows as f32 * 175.0);
    for row in 0..rows {
        let rect = area.row(row, rows, GAP.min(area.height() / rows as f32 * 0.25));
        if row > 0 {
            let above = area.row(row - 1, rows, GAP.min(area.height() / rows as f32 * 0.25));
            ui.icon(
                Icon::Plus,
                rect.at(0.5, 0.0).midpoint(above.at(0.5, 1.0)),
                8.0,
                VIOLET.lighten(0.3),
            );
        }
        let Some(&(card, rank)) = inputs.get(row) else {
            ui.brackets(rect, DIM.darken(0.4));
            ui.text("Pick a sprite", rect, TextStyle::body(18.0, DIM).centered());
            continue;
        };
        let (face, from) = (Face::of(run.content(), card).rank(rank), rect.at(1.0, 0.5));
        ui.push(
            Shape::line(from, target, 2.0, face.accent().alpha(0.35))
                .glow(6.0, face.accent().alpha(0.3)),
        );
        for spark in 0..3u8 {
            let along = (ui.time() * 0.6 + f32::from(spark) / 3.0).fract();
            ui.push(
                Shape::circle(from.lerp(target, along), 3.0, face.accent().lighten(0.5))
                    .glow(8.0, face.accent()),
            );
        }
        if rect.height() > 110.0 {
            face.blurb(ui, rect)
        } else {
            face.chip(ui, rect)
        }
    }
}
