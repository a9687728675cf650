//! Seeded random input across all screens.

use std::collections::BTreeSet;
use std::time::Duration;

use pomona_canvas::Vec2;
use pomona_rules::{Profile, Setup};
use pomona_ui::{
    Action, Control, Id, Input, Key, MouseButton, PadEvent, ScreenId, Settings, Start, TouchPhase,
};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::driver::{Driver, PAD, SIZES, start, viewport};
use crate::runs::{begin, dealt, rich_shop, won};

struct Monkey {
    dice: Pcg32,
    /// Where the mouse is, and where the last event came up if it was a release.
    mouse: Vec2,
    released: Option<Vec2>,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.dice.next_u32() as usize % among.len()].clone()
    }

    fn fraction(&mut self) -> f32 {
        self.dice.next_u32() as f32 / u32::MAX as f32
    }

    /// In or just round some control.
    fn spot(&mut self, driver: &Driver) -> Vec2 {
        match driver.app.controls() {
            [] => Vec2::ZERO,
            controls => self
                .pick(controls)
                .rect
                .scaled(1.2)
                .at(self.fraction(), self.fraction()),
        }
    }

    /// A few events that belong together, or one alone.
    fn inputs(&mut self, driver: &Driver) -> Vec<Input> {
        let (Vec2 { x, y }, action, down) = (
            self.spot(driver),
            self.pick(&Action::ALL),
            self.pick(&[true, false]),
        );
        let (key, button) = (
            Settings::default().keys.get(action),
            Settings::default().pad.get(action),
        );
        let mouse = |down| Input::Mouse {
            button: MouseButton::Left,
            down,
        };
        let touch = |phase| Input::Touch { id: 0, phase, x, y };
        let phase = self.pick(&[
            TouchPhase::Start,
            TouchPhase::Move,
            TouchPhase::End,
            TouchPhase::Cancel,
        ]);
        match self.dice.next_u32() % 24 {
            0..6 => vec![Input::PointerMoved { x, y }, mouse(true), mouse(false)],
            6..8 => vec![touch(TouchPhase::Start), touch(TouchPhase::End)],
            8..11 => vec![
                Input::Key { key, down: true },
                Input::Key { key, down: false },
            ],
            11..13 => vec![
                Input::Pad(PAD, PadEvent::Button { button, down: true }),
                Input::Pad(
                    PAD,
                    PadEvent::Button {
                        button,
                        down: false,
                    },
                ),
            ],
            13..15 => vec![Input::PointerMoved { x, y }],
            15..17 => vec![mouse(down)],
            17 => vec![
                Input::Touch {
                    id: self.pick(&[0, 1]),
                    phase,
                    x,
                    y,
                },
                touch(TouchPhase::Cancel),
            ],
            18 => vec![Input::Key {
                key: self.pick(&[Key::F3, Key::Backspace, Key::Control, Key::Char('é')]),
                down,
            }],
            19 => vec![
                Input::Pad(
                    PAD,
                    PadEvent::Stick {
                        x: self.fraction() * 2.0 - 1.0,
                        y: self.pick(&[0.0, 1.0, f32::NAN]),
                    },
                ),
                Input::Pad(PAD, PadEvent::Stick { x: 0.0, y: 0.0 }),
            ],
            20 => vec![Input::Wheel {
                lines: self.pick(&[1.0, -0.4, 1e30, f32::NAN]),
            }],
            21 => vec![Input::Text(
                self.pick(&["7", "", "🍒", "99999999999999999999999"])
                    .to_owned(),
            )],
            22 => vec![Input::Focus(down)],
            _ => vec![self.pick(&[
                Input::PointerLeft,
                Input::Pad(
                    PAD,
                    if down {
                        PadEvent::Connected(pomona_ui::PadFamily::PlayStation)
                    } else {
                        PadEvent::Disconnected
                    },
                ),
            ])],
        }
    }

    /// Sends `input`, and checks that whatever it buys was bought by its own button in the market,
    /// or as the centre card in the Nursery. Returns whether it bought anything.
    fn send(&mut self, driver: &mut Driver, input: Input) -> bool {
        self.released = match input {
            Input::PointerMoved { x, y } => {
                self.mouse = Vec2::new(x, y);
                None
            }
            Input::Mouse { .. } => Some(self.mouse),
            Input::Touch { x, y, .. } => Some(Vec2::new(x, y)),
            _ => None,
        };
        let (before, gold, controls) = (
            bought(driver),
            driver.app.profile().gold(),
            driver.app.controls().to_vec(),
        );
        let on_shelf = driver.app.screen();
        driver.send(input);
        let offer = bought(driver).difference(&before).next().copied();
        let offer = offer.filter(|_| on_shelf == ScreenId::Shop);
        if offer.is_none() && driver.app.profile().gold() >= gold {
            return false;
        }
        let is_used = |control: &Control| match self.released {
            Some(at) => control.rect.contains(at),
            None => control.focused,
        };
        if let Some(offer) = offer {
            let buttons = ["shop-buy", "shop-rank-up"].map(|name| Id::new(name).nth(offer));
            let used = controls.iter().find(|control| is_used(control));
            assert!(used.is_some_and(|it| buttons.contains(&it.id)), "{used:?}");
        } else {
            let middle = driver.app.frame().size * Vec2::new(0.5, 0.566) * driver.unit();
            let card = controls.iter().find(|control| control.focused);
            let card = card.expect("what was bought was on show");
            let is_centred = card.rect.center().distance(middle) < 0.1;
            assert!(
                is_used(card) && (is_centred || self.released.is_none()),
                "{card:?}"
            );
        }
        true
    }
}

fn bought(driver: &Driver) -> BTreeSet<usize> {
    let Some(run) = driver.app.session().map(|session| session.run()) else {
        return BTreeSet::new();
    };
    let offers = run.shop().map_or(&[][..], |shop| shop.offers);
    (0..offers.len()).filter(|&it| offers[it].sold).collect()
}

#[test]
fn random_input_never_panics_or_buys_by_a_look() {
    let (shop, won) = (rich_shop(&["wild_fruit", "cherry_bomb"]), won());
    let playing = begin(shop.run().content().clone(), Setup::harvest(2));
    let sizes = [&SIZES[..], &[viewport(1, 1, 1.0), viewport(9000, 3, 1.0)]].concat();
    let sandbox = begin(
        shop.run().content().clone(),
        dealt(Setup::sandbox(1), &["wild_fruit", "cherry_bomb"]),
    );
    let mut purchases = 0;
    for seed in 0..3 {
        let mut monkey = Monkey {
            dice: Pcg32::seed_from_u64(seed),
            mouse: Vec2::ZERO,
            released: None,
        };
        let mut driver = Driver::new(Start {
            settings: Settings::default(),
            profile: Profile::with_gold(100_000),
            ..start()
        });
        let shops = [ScreenId::Shop, ScreenId::Nursery].repeat(3);
        for screen in ScreenId::ALL.into_iter().chain(shops) {
            let session = match screen {
                ScreenId::Play => &playing,
                ScreenId::Sandbox => &sandbox,
                ScreenId::Summary | ScreenId::Ending => &won,
                _ => &shop,
            };
            driver.resize(monkey.pick(&sizes));
            driver.open(screen, Some(session.clone()));
            for _ in 0..60 {
                for input in monkey.inputs(&driver) {
                    purchases += u32::from(monkey.send(&mut driver, input));
                }
                driver
                    .app
                    .advance(Duration::from_millis(monkey.pick(&[0, 16, 120, 2000])));
            }
        }
    }
    assert!(purchases >= 5, "only {purchases} purchases were checked");
}
