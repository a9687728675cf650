//! The garden behind the Nursery's carousel: a plot for each upgrade, which grows with its level.

mod brush;
mod flowers;
mod plan;
mod plant;
mod terraces;
mod trees;

use std::cmp::Reverse;

use pomona_canvas::{Rect, Shape, Vec2, vec2};
use pomona_locale::t;
use pomona_rules::{Category, Content, NurseryItem, Profile};

use self::plan::{Plan, Plot};
use self::plant::Plant;
use super::faces;
use crate::kit::theme::GOLD;
use crate::kit::{Device, Id, Tip, Ui, ease};

const PLOT: Id = Id::new("garden-plot");
/// Seconds that a plant takes to spring up.
const SPURT: f32 = 1.1;

pub(super) struct Garden {
    /// The largest categories first, which puts them on the high terraces, clear of their wide
    /// strips.
    plants: Vec<Plant>,
    /// The plant that grew last, and the seconds since.
    spurt: Option<(usize, f32)>,
}

impl Garden {
    pub(super) fn new(profile: &Profile, content: &Content) -> Garden {
        let bed = |category: &Category| {
            let items = profile.nursery(content, Some(&category.id)).items;
            let plants = items
                .into_iter()
                .filter_map(|item| Plant::of(item, content));
            plants.collect::<Vec<_>>()
        };
        let mut beds: Vec<_> = content.categories().iter().map(bed).collect();
        beds.sort_by_key(|bed| Reverse(bed.len()));
        Garden {
            plants: beds.into_iter().flatten().collect(),
            spurt: None,
        }
    }

    /// Makes the plant of the upgrade that has just been bought spring up.
    pub(super) fn grow(&mut self, upgrade: &str) {
        let index = self.plants.iter().position(|it| it.id() == upgrade);
        self.spurt = index.map(|index| (index, 0.0));
    }

    /// The levels that are owned, and all that there are.
    pub(super) fn grown(&self) -> (u32, u32) {
        let sum = |part: fn(&Plant) -> u8| self.plants.iter().map(|it| u32::from(part(it))).sum();
        (sum(|it| it.level), sum(|it| it.levels))
    }

    /// As the carousel's backdrop, with a light on the plot of the upgrade at its `centre`.
    pub(super) fn draw_behind(&mut self, ui: &mut Ui, content: &Content, centre: Option<&str>) {
        let lit = self.plants.iter().position(|it| Some(it.id()) == centre);
        let plan = Plan::new(ui, self.plants.len());
        self.draw(ui, content, &plan, lit, false);
    }

    /// With nothing in front of it. Returns the category and the id of a plant that is chosen.
    pub(super) fn visit(&mut self, ui: &mut Ui, content: &Content) -> Option<(String, String)> {
        let plan = Plan::new(ui, self.plants.len());
        let (mut lit, mut chosen) = (None, None);
        for (index, (plant, plot)) in self.plants.iter().zip(&plan.plots).enumerate() {
            let card = faces::card(ui.locale, content, &plant.item);
            let response = ui.control(PLOT.nth(index), &card.label, plot.room);
            if response.hot {
                lit = Some(index);
                let (level, levels) = (plant.level, plant.levels);
                let tip = Tip::new(card.label, faces::text(ui.locale, content, &plant.item));
                let standing = t!(ui.locale, "garden-level", level, levels);
                ui.tooltip(plot.room, tip.note(standing).accent(card.accent));
            }
            // A finger cannot hover, so its first tap only reads.
            if response.activated && ui.device() != Device::Touch {
                chosen = Some((plant.category.clone(), plant.id().to_owned()));
            }
        }
        self.draw(ui, content, &plan, lit, true);
        chosen
    }

    /// One plant by itself, as large as fits in `rect`.
    pub(super) fn exhibit(&self, ui: &mut Ui, content: &Content, item: &NurseryItem, rect: Rect) {
        let Some(index) = self.plants.iter().position(|it| it.item == *item) else {
            return;
        };
        let (root, height) = (rect.at(0.5, 1.0), rect.height());
        terraces::islet(ui, root, height);
        self.draw_plant(ui, content, index, root, height);
    }

    fn lushness(&self) -> f32 {
        let (owned, all) = self.grown();
        owned as f32 / all.max(1) as f32
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        content: &Content,
        plan: &Plan,
        lit: Option<usize>,
        is_visited: bool,
    ) {
        if let Some((_, since)) = &mut self.spurt {
            ui.run_clock(since, SPURT);
        }
        let (lushness, first) = (self.lushness(), ui.frame().ui.mark());
        trees::great_tree(ui, plan.middle, lushness, is_visited);
        for (number, terrace) in plan.terraces.iter().enumerate() {
            terraces::ledge(ui, terrace, number, lushness);
            let here = |(_, plot): &(usize, &Plot)| plot.terrace == number;
            let mut plots: Vec<_> = plan.plots.iter().enumerate().filter(here).collect();
            plots.sort_by_key(|&(index, plot)| (Some(index) == lit, plot.is_in_front));
            for (index, plot) in plots {
                if Some(index) == lit {
                    spotlight(ui, plot);
                }
                self.draw_plant(ui, content, index, plot.root, plot.height);
            }
            terraces::verge(ui, terrace, number, lushness);
        }
        terraces::fireflies(ui, lushness);
        // It is scenery, which a notice may lie over.
        let frame = ui.frame();
        frame.stage.items.extend(frame.ui.items.drain(first..));
    }

    fn draw_plant(&self, ui: &mut Ui, content: &Content, index: usize, root: Vec2, height: f32) {
        let spurt = self
            .spurt
            .filter(|&(grown, _)| grown == index && !ui.reduced_motion());
        let progress = spurt.map_or(1.0, |(_, since)| since / SPURT);
        let swell = ease::lerp(0.6, 1.0, ease::out_back(2.0 * progress));
        self.plants[index].draw(ui, content, index, root, height * swell);
        for spark in (0..10u8).filter(|_| progress < 1.0) {
            let away = Vec2::from_angle(f32::from(spark) * 0.63) * ease::out_cubic(progress);
            let at = root + (vec2(0.0, -0.55) + 0.6 * away) * height;
            let (size, light) = (0.06 * height, GOLD.lighten(0.4).alpha(1.0 - progress));
            ui.push(Shape::star(at, size, 0.35 * size, 4, light).additive());
        }
    }
}

/// A glow round the plant, and a pointer under it.
fn spotlight(ui: &mut Ui, plot: &Plot) {
    let (root, height) = (plot.root, plot.height);
    let glow = Shape::ellipse(
        root - vec2(0.0, 0.45 * height),
        vec2(0.3, 0.48) * height,
        GOLD.alpha(0.4),
    );
    ui.push(glow.blur(0.25 * height).additive());
    let (tip, wing) = (root + vec2(0.0, 14.0), vec2(8.0, 11.0));
    let pointer = Shape::triangle(tip, tip + wing, tip + wing * vec2(-1.0, 1.0), GOLD);
    ui.push(pointer.glow(8.0, GOLD.alpha(0.5)));
}
