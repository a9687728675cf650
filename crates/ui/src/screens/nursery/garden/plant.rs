//! What an upgrade grows into, which follows from what it is.

use pomona_canvas::{Color, Picture, Rect, Vec2, vec2};
use pomona_rules::effects::{Motif, Species};
use pomona_rules::{CardId, Content, Label, NurseryItem, Unlock};

use super::brush::{BARK, Brush, DUSK, LEAF};
use super::{flowers, trees};
use crate::emblem;
use crate::kit::{Ui, ease};
use crate::screens::nursery::faces::Look;

/// The size of a plant at the first of many levels, beside one at the last.
const SEEDLING: f32 = 0.5;

enum Habit {
    /// A fruit for each level.
    Tree,
    /// A stalk and one of these insects for each level.
    Flowers(Species),
    /// A great bloom round the fruit of the kit at this place.
    Bloom(usize),
    /// With a card of its pack, who sleeps while that is switched off.
    Bush(Option<CardId>),
    /// Planted in the bucket at this place.
    Planter(usize),
}

pub(super) struct Plant {
    pub(super) item: NurseryItem,
    pub(super) category: String,
    pub(super) level: u8,
    pub(super) levels: u8,
    habit: Habit,
    motif: Motif,
    colour: Color,
    is_resting: bool,
}

impl Plant {
    /// `None` for a category.
    pub(super) fn of(item: NurseryItem, content: &Content) -> Option<Plant> {
        let NurseryItem::Upgrade {
            ref id,
            level,
            levels,
            label,
        } = item
        else {
            return None;
        };
        let (upgrade, look) = (content.upgrade(id)?, Look::of(content, &item));
        let is_helper = content.category(&upgrade.category)?.helper;
        let habit = match &upgrade.unlocks {
            Some(Unlock::Kit(kit)) => {
                Habit::Bloom(content.kits().iter().position(|it| it.id == *kit)?)
            }
            Some(Unlock::Pack(pack)) => {
                let cards = content
                    .cards()
                    .filter(|(_, it)| it.pack.as_deref() == Some(pack));
                Habit::Bush(
                    cards
                        .min_by_key(|(_, it)| it.family.is_none())
                        .map(|(card, _)| card),
                )
            }
            Some(Unlock::Bucket(shape)) => {
                Habit::Planter(content.shapes().iter().position(|it| *it.id == **shape)?)
            }
            None => (look.species.or(is_helper.then_some(Species::Bee)))
                .map_or(Habit::Tree, Habit::Flowers),
        };
        Some(Plant {
            category: upgrade.category.clone(),
            level,
            levels,
            habit,
            motif: upgrade.motif.unwrap_or(look.motif),
            colour: look.colour,
            is_resting: label == Label::Select,
            item,
        })
    }

    pub(super) fn id(&self) -> &str {
        crate::screens::nursery::id(&self.item)
    }

    /// `height` is what it would have at its last level.
    pub(super) fn draw(
        &self,
        ui: &mut Ui,
        content: &Content,
        variant: usize,
        root: Vec2,
        height: f32,
    ) {
        if self.level == 0 {
            return self.draw_marker(Brush::new(ui, root, height, variant));
        }
        let height = height
            * ease::lerp(
                SEEDLING,
                1.0,
                f32::from(self.level) / f32::from(self.levels),
            );
        if let Some(own) = ui.portraits.get(&format!("upgrade-{}", self.id())) {
            let square =
                Rect::from_center(root - vec2(0.0, 0.4 * height), Vec2::splat(0.8 * height));
            return ui.push(Picture::new(own.clone(), square));
        }
        let brush = &mut Brush::new(ui, root, height, variant);
        match self.habit {
            Habit::Tree => trees::fruit_tree(brush, variant, self.level, self.level == self.levels),
            Habit::Flowers(species) => {
                flowers::bed(brush, variant, species, self.level, self.colour)
            }
            Habit::Bloom(kit) => flowers::bloom(brush, kit),
            Habit::Bush(card) => trees::bush(
                brush,
                variant,
                card.map(|card| content.card(card)),
                self.is_resting,
            ),
            Habit::Planter(shape) => flowers::planter(brush, variant, &content.shapes()[shape]),
        }
    }

    /// Sown ground, and a sign that says with what.
    fn draw_marker(&self, mut brush: Brush) {
        brush.oval((0.0, 0.01), (0.15, 0.05), 0.0, BARK.mix(DUSK, 0.35));
        for turn in [-0.9, 0.8] {
            brush.leaf((0.085, 0.04), 0.06, turn, LEAF.mix(DUSK, 0.2));
        }
        brush.stem((-0.02, 0.02), (-0.02, 0.2), 0.025, BARK.mix(DUSK, 0.2));
        brush.dot((-0.02, 0.26), 0.105, BARK.mix(DUSK, 0.2));
        brush.dot((-0.02, 0.26), 0.09, BARK.mix(DUSK, 0.7));
        let (centre, radius) = (brush.at((-0.02, 0.26)), 0.062 * brush.height);
        emblem::motif(brush.ui, self.motif, centre, radius, self.colour.alpha(0.7));
    }
}
