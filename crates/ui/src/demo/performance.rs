//! A stage played for the eye, tick by tick at the pace of play.

use pomona_canvas::{Camera, Frame, Item, Rect, Shape, fruit_color, vec2};
use pomona_rules::bucket::Bucket;
use pomona_rules::{CardStage, TICKS_PER_SECOND};

use super::callouts::Callouts;
use super::rehearsal::Plan;
use super::tally::Tally;
use super::watch::Watch;
use super::{Lens, Loop};
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::CYAN;
use crate::play::Scene;
use crate::play::units::{outline, point, real};

const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// World pixels left free beside and under the glass.
const MARGIN: f32 = 16.0;
/// A zone has to be made out at a glance here, and in play only kept in mind.
const TINT_BOOST: f32 = 1.9;

pub(super) struct Performance {
    plan: Plan,
    take: Take,
    /// Drawn on as the play screen draws, and then brought into the interface.
    world: Frame,
}

/// One time through the stage.
struct Take {
    stage: CardStage,
    scene: Scene,
    watch: Watch,
    callouts: Callouts,
    tally: Tally,
    ticks: u32,
    /// Seconds from the stage's own start.
    clock: f32,
}

impl Take {
    fn new(plan: &Plan) -> Take {
        Take {
            stage: plan.stage.clone(),
            scene: Scene::default(),
            watch: Watch::new(plan.stage.run(), plan.card),
            callouts: Callouts::default(),
            tally: Tally::default(),
            ticks: 0,
            clock: 0.0,
        }
    }

    fn tick(&mut self, ui: &Ui) {
        let mut events = Vec::new();
        // The rehearsal met any error. Once the stage has ended, its last picture stands.
        self.stage.step(&mut events).ok();
        self.ticks += 1;
        let run = self.stage.run();
        self.scene.on_tick(run, &events, ui.locale);
        self.tally.note(&events);
        for callout in self.watch.callouts(run, &events) {
            self.callouts.raise(callout);
        }
    }

    fn age_until(&mut self, clock: f32) {
        let seconds = (clock - self.clock).max(0.0);
        self.scene.age_miniature(self.stage.run(), seconds);
        self.callouts.age(seconds);
        self.clock = clock;
    }
}

impl Performance {
    pub(super) fn new(plan: Plan) -> Performance {
        Performance {
            take: Take::new(&plan),
            plan,
            world: Frame::default(),
        }
    }

    fn seconds_to(&self, tick: u32) -> f32 {
        (tick - self.plan.first) as f32 * TICK
    }

    fn lead(&self) -> f32 {
        self.plan.first as f32 * TICK
    }
}

impl Loop for Performance {
    fn length(&self) -> f32 {
        self.seconds_to(self.plan.last)
    }

    fn still(&self) -> f32 {
        self.seconds_to(self.plan.still)
    }

    fn now(&self) -> f32 {
        (self.take.clock - self.lead()).max(0.0)
    }

    fn seek(&mut self, ui: &Ui, to: f32) {
        let clock = self.lead() + to;
        if clock < self.take.clock - TICK {
            self.take = Take::new(&self.plan);
        }
        let take = &mut self.take;
        while (take.ticks + 1) as f32 * TICK <= clock {
            take.age_until((take.ticks + 1) as f32 * TICK);
            take.tick(ui);
        }
        take.age_until(clock);
    }

    fn draw(&mut self, ui: &mut Ui, mut rect: Rect) {
        let band = rect.cut_top(Tally::HEIGHT);
        let (take, world) = (&mut self.take, &mut self.world);
        let run = take.stage.run();
        let view = rect.inset(3.0);
        let lens = Lens::new(camera(run.bucket(), self.plan.height, view), view);
        world.reset(ui.size());
        (world.camera, world.time) = (lens.camera, take.clock);
        let blend = (take.clock / TICK - take.ticks as f32).clamp(0.0, 1.0);
        let lively = !ui.reduced_motion();
        take.scene
            .draw_miniature(world, run, blend, lively, ui.locale, &ui.portraits);

        let glass = world.bucket.as_ref().map_or(CYAN, |glass| glass.accent);
        for item in &mut world.stage.items {
            if let Item::Shape(tint @ Shape { additive: true, .. }) = item {
                let colour = tint.color.faded(TINT_BOOST);
                (tint.color, tint.color_bottom) = (colour, colour);
            }
        }
        lens.show_shapes(ui, &world.stage);
        lens.show_vessel(ui, run.bucket().shape(), glass);
        lens.show_fruit(ui, world);
        lens.show_sparks(ui, world);
        lens.show_shapes(ui, &world.ui);
        lens.show_pictures(ui, &world.ui);
        point_out_drops(ui, run.bucket(), lens);
        let taken = take.callouts.place(lens);
        lens.show_labels(ui, &world.stage, &taken);
        let pulse = take.callouts.pulse(self.plan.card);
        take.tally.draw(ui, run, self.plan.card, pulse, band);
        take.callouts.draw(ui, run.content(), lens);
    }
}

/// Stands the bucket's floor at the foot of `view`, with both walls in sight up to `height`.
fn camera(bucket: &Bucket, height: f32, view: Rect) -> Camera {
    let edges = outline(bucket).zip(outline(bucket).skip(1));
    let reach = edges
        .flat_map(|(a, b)| [(a, b), (b, a)])
        .filter(|(low, _)| low.y <= height)
        .map(|(low, high)| {
            let along = (height - low.y) / (high.y - low.y).max(1.0);
            low.lerp(high, along.min(1.0)).x.abs()
        })
        .fold(1.0, f32::max);
    let zoom = (view.size() / vec2(2.0 * (reach + MARGIN), height + MARGIN)).min_element();
    Camera {
        origin: view.at(0.5, 1.0) - vec2(0.0, MARGIN * zoom),
        zoom: zoom.max(f32::EPSILON),
    }
}

/// An arrow at the top edge for each fruit that is falling towards the view.
fn point_out_drops(ui: &mut Ui, bucket: &Bucket, lens: Lens) {
    for fruit in bucket.fruits().filter(|fruit| !fruit.landed) {
        let at = lens.camera.to_screen(point(fruit.at));
        if at.y < lens.view.min.y - real(fruit.radius) * lens.camera.zoom / 2.0 {
            let x = at.x.min(lens.view.max.x - 8.0).max(lens.view.min.x + 8.0);
            let tip = vec2(x, lens.view.min.y + 12.0);
            let (left, right) = (tip - vec2(7.0, 10.0), tip + vec2(7.0, -10.0));
            let colour = fruit_color(fruit.tier.get());
            ui.push(Shape::triangle(left, right, tip, colour).glow(6.0, colour.alpha(0.5)));
        }
    }
}
