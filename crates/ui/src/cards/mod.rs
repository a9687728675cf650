//! A card's face, at three sizes: a chip for a slot, a small pane, and a tooltip.

mod chip;
mod words;

use std::borrow::Cow;

use pomona_canvas::{Color, Rect, Shape, TextStyle, Vec2, vec2};
use pomona_describe::Named;
use pomona_locale::Locale;
use pomona_rules::effects::{Earnings, Rarity, Status, Strength};
use pomona_rules::{CardDef, CardId, Content, Graft, HeldCard, Holding, Run};

use crate::emblem;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DIM, GOLD, INK, NIGHT, PINK};
use crate::portrait;

/// The radius of a rank's badge whose figure can still be read.
const SMALLEST_BADGE: f32 = 10.0;

pub(crate) struct Face<'a> {
    content: &'a Content,
    id: CardId,
    card: &'a CardDef,
    rank: u8,
    /// The rank and the tally that the text's live values are worked out for.
    copies: u32,
    tally: u32,
    status: Status,
    work: Option<Work>,
    graft: Option<Box<Face<'a>>>,
    /// Falls from 1, as it fires, to 0.
    pulse: f32,
}

/// How a held sprite is doing.
struct Work {
    strength: Strength,
    /// The earlier slot that a later copy fires from.
    fires_from: Option<u8>,
    earnings: Earnings,
    has_rounds: bool,
}

impl<'a> Face<'a> {
    pub(crate) fn of(content: &'a Content, id: CardId) -> Face<'a> {
        Face {
            content,
            id,
            card: content.card(id),
            rank: 1,
            copies: 1,
            tally: 0,
            status: Status::Plain,
            work: None,
            graft: None,
            pulse: 0.0,
        }
    }

    /// A card and its graft at their own ranks, whatever else is held, with the tallies that they
    /// have in `run`.
    pub(crate) fn apart(run: &'a Run, card: CardId, rank: u8, graft: Option<Graft>) -> Face<'a> {
        Face {
            rank,
            copies: rank.into(),
            tally: run.hand().tally(&run.content().card(card).id),
            graft: graft.map(|it| Box::new(Face::apart(run, it.card, it.rank, None))),
            ..Face::of(run.content(), card)
        }
    }

    /// A card in the player's hands, with the values that it scores by.
    pub(crate) fn held(run: &'a Run, held: &HeldCard, holding: Holding) -> Face<'a> {
        let mut face = Face::apart(run, held.card, held.rank, held.graft);
        face.set_to_work(run, holding);
        face
    }

    fn set_to_work(&mut self, run: &Run, holding: Holding) {
        let (hand, id) = (run.hand(), &self.card.id);
        self.status = hand.readout(id);
        if let Some(strength) = hand.strength(id) {
            let first = strength.slots.first().copied();
            self.copies = strength.total;
            self.work = Some(Work {
                fires_from: first.filter(|&slot| holding != Holding::Slot(slot)),
                strength,
                earnings: hand.earnings(id),
                has_rounds: run.setup().mode.has_rounds(),
            });
        }
        if let Some(graft) = &mut self.graft {
            graft.set_to_work(run, holding);
        }
    }

    /// The rank that its line is written for, with what it is lent.
    pub(crate) fn working_rank(&self) -> u32 {
        self.copies
    }

    pub(crate) fn firing(mut self, pulse: f32, graft_pulse: f32) -> Face<'a> {
        self.pulse = pulse;
        if let Some(graft) = &mut self.graft {
            graft.pulse = graft_pulse;
        }
        self
    }

    /// Its portrait as large as fits in `room`, with its rank at its feet and its graft leaning on it.
    pub(crate) fn likeness(&self, ui: &mut Ui, room: Rect) {
        let across = if self.graft.is_some() { 1.3 } else { 1.0 };
        let radius = 0.5 * room.height().min(room.width() / across);
        let centre = room.center() - vec2((across - 1.0) * radius, 0.0);
        portrait::firing(ui, self.card, centre, radius, self.pulse);
        if let Some(graft) = &self.graft {
            let (at, small) = (centre + vec2(1.02, 0.42) * radius, 0.58 * radius);
            ui.push(Shape::circle(at, small, NIGHT.alpha(0.9)).border(1.5, graft.accent()));
            portrait::firing(ui, graft.card, at, 0.9 * small, graft.pulse);
        }
        let badge = (0.22 * radius).max(SMALLEST_BADGE);
        self.rank_badge(ui, centre + vec2(-1.0, 1.0) * (radius - 0.8 * badge), badge);
    }

    fn fires_from(&self) -> Option<u8> {
        self.work.as_ref()?.fires_from
    }

    pub(crate) fn name(&self, locale: Locale) -> Cow<'a, str> {
        self.card.name_in(locale)
    }

    pub(crate) fn accent(&self) -> Color {
        emblem::colour(self.card)
    }

    /// Name and text on a small pane.
    pub(crate) fn summary(&self, ui: &mut Ui, rect: Rect) {
        ui.panel(rect, self.accent());
        let mut inside = rect.inset_xy(12.0, 8.0);
        let side = inside.height().min(0.28 * inside.width());
        self.likeness(ui, inside.cut_left(side));
        inside.cut_left(10.0);
        let top = inside.cut_top(24.0);
        ui.text(
            &self.name(ui.locale),
            top,
            TextStyle::display(19.0, self.accent().lighten(0.3)),
        );
        let mut lines = vec![self.line(ui.locale)];
        lines.extend(self.graft_line(ui.locale));
        ui.prose(
            &lines.join("\n"),
            inside,
            TextStyle::body(17.0, INK).wrapped().top().min_size(8.0),
        );
    }

    fn rank_badge(&self, ui: &mut Ui, centre: Vec2, radius: f32) {
        if self.rank > 1 {
            ui.push(Shape::circle(centre, radius + 1.5, GOLD).border(1.5, NIGHT));
            let rect = Rect::from_center(centre, Vec2::splat(radius * 2.0));
            ui.text(
                &self.rank.to_string(),
                rect,
                TextStyle::display(radius * 1.6, NIGHT).centered(),
            );
        }
    }
}

pub(crate) fn rarity_color(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Common => DIM,
        Rarity::Uncommon => CYAN,
        Rarity::Rare => GOLD,
        Rarity::Mythic => PINK,
    }
}
