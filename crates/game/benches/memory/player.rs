//! A bot's choices, made with the mouse and keyboard.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use pomona::Game;
use pomona_bots::{Bot, Strategy, Style};
use pomona_canvas::{Vec2, vec2};
use pomona_rules::{Command, Holding, Phase, Run};
use pomona_ui::{Id, Input, Key, MouseButton, ScreenId, Viewport};

const VIEWPORT: Viewport = Viewport {
    width: 1280,
    height: 720,
    scale_factor: 1.0,
};
/// Longer than any glide or change of screen.
const BEAT: Duration = Duration::from_millis(500);

pub(crate) struct Player {
    game: Game,
    bot: Bot,
    frame: Duration,
    pub(crate) played: Duration,
    pub(crate) runs: u32,
    pub(crate) commands: u32,
}

impl Player {
    pub(crate) fn new(data_folder: &Path, frame: Duration) -> Self {
        let game = Game::open(pomona::Mods::read(data_folder, Vec::new()), VIEWPORT, 0, 1);
        let bot = fresh_bot();
        Self {
            game,
            bot,
            frame,
            played: Duration::ZERO,
            runs: 0,
            commands: 0,
        }
    }

    /// Does the next thing, which takes at least a frame.
    pub(crate) fn act(&mut self) -> anyhow::Result<()> {
        match self.game.app.screen() {
            ScreenId::Title => self.look_round_and_start(),
            ScreenId::Play if self.run()?.phase() == Phase::Playing => self.play(),
            // The round's end is still being celebrated.
            ScreenId::Play => {
                self.wait(BEAT);
                Ok(())
            }
            ScreenId::Shop => self.shop(),
            ScreenId::Ending => {
                self.wait(BEAT * 10);
                self.click("Continue")
            }
            ScreenId::Summary => self.click("Title"),
            screen => bail!("the bot is lost on the {} screen", screen.name()),
        }
    }

    fn look_round_and_start(&mut self) -> anyhow::Result<()> {
        for place in ["Nursery", "Almanac", "Replays", "Options"] {
            self.click(place)?;
            self.press(Key::Escape);
        }
        self.runs += 1;
        self.bot = fresh_bot();
        self.click("Harvest")?;
        self.click("Start")
    }

    fn play(&mut self) -> anyhow::Result<()> {
        match self.decide()? {
            Some(Command::Drop { x }) => {
                let frame = self.game.app.frame();
                let at = frame.camera.to_screen(vec2(x.into(), 300.0));
                self.click_at(at * VIEWPORT.width as f32 / frame.size.x);
            }
            Some(Command::UseTonic { pocket }) => self.press(Key::Char((b'1' + pocket).into())),
            Some(Command::Swap) => self.click("Hold")?,
            Some(command) => bail!("the bot has no way to {command:?} in play"),
            None => self.wait(self.frame),
        }
        Ok(())
    }

    fn shop(&mut self) -> anyhow::Result<()> {
        let before = self.run()?.hash();
        match self.decide()? {
            Some(Command::Buy { offer }) => self.buy(offer, "shop-buy")?,
            Some(Command::BuyOnto { offer, .. }) => self.buy(offer, "shop-rank-up")?,
            Some(Command::Fuse { slots, graft }) => self.fuse(&slots, graft)?,
            Some(Command::BuyRank { slot }) => {
                self.click(&slot_label(slot))?;
                self.click("Buy rank")?;
            }
            Some(Command::Reroll) => self.click("Reroll")?,
            Some(Command::SellFruit) => self.click("Sell fruit")?,
            Some(Command::Sell(Holding::Slot(slot))) => {
                self.click(&slot_label(slot))?;
                self.click("Sell")?;
            }
            _ => self.click("Next round")?,
        }
        ensure!(
            self.run()?.hash() != before,
            "the bot's clicks did nothing in the shop"
        );
        Ok(())
    }

    /// Reads the offer, which starts its demo, and then presses its `button`.
    fn buy(&mut self, offer: u8, button: &'static str) -> anyhow::Result<()> {
        for id in ["offer", button].map(|name| Id::new(name).nth(offer.into())) {
            let control = self.game.app.controls().iter().find(|it| it.id == id);
            let at = control.with_context(|| format!("no {id}"))?.rect.center();
            self.click_at(at);
            self.wait(BEAT);
        }
        Ok(())
    }

    fn fuse(&mut self, slots: &[u8], graft: u8) -> anyhow::Result<()> {
        self.click("Fuse")?;
        self.click("Clear")?;
        slots
            .iter()
            .try_for_each(|&slot| self.click(&slot_label(slot)))?;
        if graft > 0 {
            self.click(&format!("Graft {}", graft + 1))?;
        }
        self.click("Confirm")?;
        self.wait(BEAT * 6);
        self.click("Keep it")
    }

    fn decide(&mut self) -> anyhow::Result<Option<Command>> {
        let command = self
            .bot
            .decide(self.game.app.session().context("no run")?.run());
        self.commands += u32::from(command.is_some());
        Ok(command)
    }

    fn run(&self) -> anyhow::Result<&Run> {
        Ok(self.game.app.session().context("no run")?.run())
    }

    fn place_of(&self, label: &str) -> Option<Vec2> {
        let mut controls = self.game.app.controls().iter();
        controls
            .find(|control| control.label == label)
            .map(|control| control.rect.center())
    }

    fn click(&mut self, label: &str) -> anyhow::Result<()> {
        self.wait(BEAT);
        let screen = self.game.app.screen().name();
        self.click_at(
            self.place_of(label)
                .with_context(|| format!("no {label} on the {screen} screen"))?,
        );
        Ok(())
    }

    fn click_at(&mut self, at: Vec2) {
        self.game
            .app
            .input(Input::PointerMoved { x: at.x, y: at.y });
        for down in [true, false] {
            self.game.app.input(Input::Mouse {
                button: MouseButton::Left,
                down,
            });
        }
        self.wait(BEAT);
    }

    fn press(&mut self, key: Key) {
        for down in [true, false] {
            self.game.app.input(Input::Key { key, down });
        }
        self.wait(BEAT);
    }

    fn wait(&mut self, time: Duration) {
        let until = self.played + time;
        while self.played < until {
            self.played += self.frame;
            self.game.app.career_mut().now = self.played.as_secs();
            self.game.advance(self.frame);
        }
    }
}

/// A bot keeps time by its run's ticks, so each run needs its own.
fn fresh_bot() -> Bot {
    Bot::new(Style::new(Strategy::Greedy), 1)
}

fn slot_label(slot: u8) -> String {
    format!("Slot {}", slot + 1)
}
