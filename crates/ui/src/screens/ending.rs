//! The end of a year that was won: the boss goes, the sun rises, and Pomona thanks the sprites.

use std::f32::consts::{PI, TAU};

use pomona_canvas::{Color, Cue, Face, Picture, Pose, Rect, Shape, TextStyle, Vec2, vec2};
use pomona_describe::Named;
use pomona_locale::{msg, t};
use pomona_rules::Run;

use super::scenery::{living_fruit, rays};
use crate::game::Game;
use crate::kit::ease::{out_back, out_cubic};
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, GOLD, INK, NIGHT, PINK};
use crate::kit::{Action, Ui};
use crate::pest::{self, Temper};
use crate::play::units::noise;
use crate::{ScreenId, portrait};

/// When each thing happens, in seconds.
const BOSS_GOES: f32 = 0.9;
const DAWN: f32 = 1.4;
const FRUIT: f32 = 2.2;
const WAY_ON: f32 = 3.4;
const SPRITES: f32 = 3.9;
const THANKS: f32 = 5.0;
const END: f32 = 6.0;
/// Between one fruit or sprite and the next.
const BEAT: f32 = 0.2;
const FRUITS: u8 = 8;
const PETALS: u32 = 70;

#[derive(Default)]
pub(crate) struct Ending {
    clock: f32,
}

impl Ending {
    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some(run) = game.run() else {
            return game.go(ScreenId::Title);
        };
        if ui.reduced_motion() {
            self.clock = END;
        }
        let before = self.clock;
        ui.run_clock(&mut self.clock, END);
        self.sound(ui, run, before);
        ui.frame().backdrop.dim = 0.15 + 0.35 * (1.0 - self.since(DAWN, 1.5).min(1.0));

        let mut page = ui.page().middle(900.0, 900.0);
        let button = page.cut_bottom(52.0).middle(260.0, f32::MAX);
        page.cut_bottom(10.0);
        let title = page.cut_top(72.0);
        let story = page.cut_top(60.0);
        let thanks = page.cut_bottom(62.0);
        let sprites = page.cut_bottom(0.25 * page.height());
        let (centre, reach) = (
            page.at(0.5, 0.58),
            (0.55 * page.height()).min(0.3 * page.width()),
        );

        self.draw_pomona(ui, centre, reach);
        self.draw_boss(ui, run, page.center(), 0.8 * reach);
        self.draw_sprites(ui, run, sprites);
        self.draw_words(ui, run, [title, story, thanks]);
        let next = ui.labelled(msg!("ending-continue"), button).accent(GOLD);
        let next = next.key(Action::Confirm).enabled(self.clock >= WAY_ON);
        let goes_on = ui.faded(self.since(WAY_ON, 0.5).min(1.0), |ui| ui.button(next));
        if goes_on || ui.pressed(Action::Back) {
            game.go(ScreenId::Summary);
        }
    }

    /// The time since a moment, in `spans` of so many seconds, and 0 before it.
    fn since(&self, moment: f32, span: f32) -> f32 {
        ((self.clock - moment) / span).max(0.0)
    }

    fn sound(&self, ui: &mut Ui, run: &Run, before: f32) {
        let exit = if is_beaten(run) {
            Cue::PestBeaten
        } else {
            Cue::Whoosh
        };
        let fruits = (0..FRUITS).map(|tier| {
            let cue = Cue::Merge {
                tier,
                chain: 1 + tier,
                pan: 0.0,
            };
            (FRUIT + BEAT * f32::from(tier), cue)
        });
        let sprites = (0..run.slots().len() as u8)
            .map(|slot| (SPRITES + BEAT * f32::from(slot), Cue::CardFired { slot }));
        let moments = [
            (BOSS_GOES, exit),
            (DAWN, Cue::Discover),
            (THANKS, Cue::RunWon),
        ];
        for (when, cue) in moments.into_iter().chain(fruits).chain(sprites) {
            if (before..self.clock).contains(&when) {
                ui.cue(cue);
            }
        }
    }

    /// Beaten, it trembles and bursts into petals. Otherwise it flies off.
    fn draw_boss(&self, ui: &mut Ui, run: &Run, centre: Vec2, radius: f32) {
        let (gone, boss) = (self.since(BOSS_GOES, DAWN - BOSS_GOES), run.boss());
        if let Some(boss) = boss.filter(|_| gone < 1.0) {
            let tremble = 3.0 * self.clock.min(BOSS_GOES) * (50.0 * self.clock).sin();
            let (temper, shift, size) = match is_beaten(run) {
                true => (
                    Temper::Hurt,
                    vec2(tremble, 0.0),
                    1.0 + 0.5 * out_cubic(gone),
                ),
                false => (
                    Temper::Fierce,
                    vec2(300.0, -400.0) * gone * gone,
                    1.0 - 0.6 * gone,
                ),
            };
            ui.faded(1.0 - out_cubic(gone), |ui| {
                pest::draw(ui, boss, temper, centre + shift, radius * size);
            });
        }
        let age = self.since(BOSS_GOES, END - BOSS_GOES);
        for petal in (0..PETALS).filter(|_| is_beaten(run) && age > 0.0 && age < 1.0) {
            let chance = |salt| noise(petal, salt);
            let flown = radius * (0.5 + 3.0 * chance(0)) * out_cubic(3.0 * age);
            let drift = vec2(
                16.0 * (9.0 * age + TAU * chance(2)).sin(),
                240.0 * age * age,
            );
            let at = centre + Vec2::from_angle(TAU * chance(1)) * flown + drift;
            let colour = PINK.mix(Color::WHITE, chance(3)).alpha(1.0 - age * age);
            let shape = Shape::ellipse(at, vec2(11.0, 6.0) * (0.6 + 0.6 * chance(4)), colour);
            ui.push(shape.rotated(TAU * chance(5) + 8.0 * age));
        }
    }

    /// She rises with the sun, under an arch of the whole ladder.
    fn draw_pomona(&self, ui: &mut Ui, centre: Vec2, reach: f32) {
        let risen = out_cubic(self.since(DAWN, 1.2));
        if risen <= 0.0 {
            return;
        }
        rays(ui, centre, 2.2 * reach, GOLD.alpha(0.3 * risen));
        let sun = Shape::circle(centre, 0.62 * reach, GOLD.lighten(0.6).alpha(0.85 * risen));
        ui.push(
            sun.gradient(AMBER.alpha(0.7 * risen))
                .glow(0.6 * reach, GOLD.alpha(0.5 * risen)),
        );
        let at = centre + vec2(0.0, 0.5 * reach * (1.0 - risen));
        let square = Rect::from_center(at, Vec2::splat(1.5 * reach));
        let pomona = ui
            .portraits
            .get("ending-pomona")
            .cloned()
            .map(|it| Picture {
                pose: if self.clock >= THANKS {
                    Pose::Fired
                } else {
                    Pose::Idle
                },
                alpha: risen,
                ..Picture::new(it, square)
            });
        ui.frame().ui.extend(pomona);
        for tier in 0..FRUITS {
            let along = f32::from(tier) / f32::from(FRUITS - 1);
            let grown = out_back(self.since(FRUIT + BEAT * f32::from(tier), 0.35));
            let way = Vec2::from_angle(PI * (0.89 + 1.22 * along.powf(1.12)));
            let (at, radius) = (centre + way * vec2(1.3, 0.9) * reach, 0.1 + 0.17 * along);
            if grown > 0.01 {
                let mut fruit = living_fruit(ui, tier, at, radius * reach * grown, tier.into());
                fruit.face = Face::Joy;
                ui.push(fruit);
            }
        }
    }

    /// Each takes a bow in turn.
    fn draw_sprites(&self, ui: &mut Ui, run: &Run, row: Rect) {
        let count = run.slots().len();
        let row = row.middle(170.0 * count as f32, f32::MAX);
        for (slot, held) in run.slots().iter().enumerate() {
            let (card, cell) = (run.content().card(held.card), row.column(slot, count, 4.0));
            let shown = self.since(SPRITES + BEAT * slot as f32, 1.0);
            let (name, room) = cell.split_bottom(26.0);
            let radius = 0.48 * room.size().min_element() * out_back(3.0 * shown);
            if shown > 0.0 {
                portrait::firing(ui, card, room.center(), radius, (1.0 - shown).max(0.0));
                let style = TextStyle::display(18.0, INK).centered().outline(NIGHT);
                ui.text(&card.name_in(ui.locale), name, style.min_size(6.0));
            }
        }
    }

    fn draw_words(&self, ui: &mut Ui, run: &Run, [title, story, thanks]: [Rect; 3]) {
        let locale = ui.locale;
        let body = TextStyle::body(22.0, INK)
            .centered()
            .wrapped()
            .outline(NIGHT);
        if let Some(boss) = run.boss() {
            let name = boss.name_in(locale);
            let words = match is_beaten(run) {
                true => t!(locale, "ending-beaten", name),
                false => t!(locale, "ending-outlasted", name),
            };
            ui.text(&words, story, body);
        }
        ui.faded(self.since(DAWN, 0.8).min(1.0), |ui| {
            let style = TextStyle::display(60.0, GOLD.lighten(0.75)).gradient(GOLD);
            let words = t!(locale, "ending-title");
            ui.text(
                &words,
                title,
                style.centered().outline(NIGHT).min_size(20.0),
            );
        });
        ui.faded(self.since(THANKS, 0.8).min(1.0), |ui| {
            ui.soft_shadow(thanks, 0.6);
            ui.text(
                &t!(locale, "ending-thanks"),
                thanks,
                body.color(GOLD.lighten(0.6)),
            );
        });
    }
}

fn is_beaten(run: &Run) -> bool {
    run.finale().is_some_and(|finale| finale.is_beaten())
}
