//! The dialog in which a seed is typed, pasted or tapped in.

use pomona_canvas::{Rect, Shape, TextStyle};
use pomona_locale::{Message, msg, t};

use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DANGER, DIM, GOLD, NIGHT};
use crate::kit::{Action, Button, Device, Id, Ui};
use crate::{Key, Request, Shortcut};

const GAP: f32 = 8.0;
const DIGIT: Id = Id::new("seed-digit");

pub(super) enum Answer {
    Back,
    /// `None` is a random seed.
    Use(Option<u64>),
    PlayClassic(u64),
}

pub(super) struct SeedEntry {
    seed: Option<u64>,
    fault: Option<Message>,
}

impl SeedEntry {
    /// A pad has nothing to type with, so it starts on the digits.
    pub(super) fn open(ui: &mut Ui, seed: Option<u64>) -> SeedEntry {
        ui.reset_focus();
        if ui.device() == Device::Pad {
            ui.focus(DIGIT.nth(1));
        }
        SeedEntry::new(seed)
    }

    fn new(seed: Option<u64>) -> SeedEntry {
        SeedEntry { seed, fault: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, game: &mut Game) -> Option<Answer> {
        self.read_keys(ui, game);
        let mut body = ui.dialog(&t!(ui.locale, "setup-seed"), 600.0, 500.0, CYAN);
        self.draw_field(ui, &mut body);
        let answers = body.cut_bottom(52.0);
        body.cut_bottom(18.0);
        self.keypad(ui, game, body);
        let cell = |index| answers.column(index, 3, GAP);
        if ui.button(ui.labelled(msg!("back"), cell(0)).key(Action::Back)) {
            return Some(Answer::Back);
        }
        if ui.button(
            ui.labelled(msg!("seed-play-classic"), cell(1))
                .enabled(self.seed.is_some()),
        ) {
            return self.seed.map(Answer::PlayClassic);
        }
        let accept = ui.labelled(msg!("seed-use"), cell(2)).primary();
        ui.button(ui.with_pad_key(accept, Action::Proceed))
            .then_some(Answer::Use(self.seed))
    }

    fn read_keys(&mut self, ui: &mut Ui, game: &mut Game) {
        if let Some(text) = ui.typed() {
            self.enter(&text);
        }
        if ui.key_pressed(Key::Backspace) {
            self.erase();
        }
        if let Some(seed) = self.seed.filter(|_| ui.shortcut(Shortcut::Copy)) {
            game.copy_seed(seed);
        }
        if ui.shortcut(Shortcut::Paste) {
            game.request(Request::Paste);
        }
    }

    /// One typed digit is added to the seed. Longer text was pasted, and replaces it.
    fn enter(&mut self, text: &str) {
        let pasted = text.chars().nth(1).is_some();
        let digits = text.trim().replace([',', '_', ' '], "");
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            // Letters may be keys that move the focus, so only a paste is complained of.
            self.fault = pasted.then_some(msg!("seed-not-a-number"));
            return;
        }
        let before = self
            .seed
            .filter(|_| !pasted)
            .map_or(String::new(), |seed| seed.to_string());
        match (before + &digits).parse() {
            Ok(seed) => *self = SeedEntry::new(Some(seed)),
            Err(_) => self.fault = Some(msg!("seed-too-large")),
        }
    }

    fn erase(&mut self) {
        *self = SeedEntry::new(self.seed.filter(|&seed| seed >= 10).map(|seed| seed / 10));
    }

    fn draw_field(&self, ui: &mut Ui, body: &mut Rect) {
        let field = body.cut_top(60.0);
        ui.push(Shape::rounded(field, 12.0, NIGHT));
        ui.push(Shape::rounded(field, 12.0, GOLD.alpha(0.5)).stroke(1.5));
        let (text, color) = self
            .seed
            .map_or((t!(ui.locale, "seed-random"), DIM.alpha(0.6)), |seed| {
                (seed.to_string(), GOLD)
            });
        ui.text(
            &text,
            field.inset(8.0),
            TextStyle::mono(32.0, color).centered(),
        );
        let (note, color) = self
            .fault
            .map_or((msg!("seed-help"), DIM), |fault| (fault, DANGER));
        ui.text(
            &ui.locale.text(note),
            body.cut_top(44.0),
            TextStyle::body(17.0, color).centered(),
        );
    }

    fn keypad(&mut self, ui: &mut Ui, game: &mut Game, area: Rect) {
        for (index, digit) in ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"]
            .into_iter()
            .enumerate()
        {
            if ui.button(Button::new(
                DIGIT.nth((index + 1) % 10),
                digit,
                area.row(index / 5, 3, GAP).column(index % 5, 5, GAP),
            )) {
                self.enter(digit);
            }
        }
        let locale = ui.locale;
        let tool = |label: Message, index| {
            Button::new(
                label,
                locale.text(label),
                area.row(2, 3, GAP)
                    .column(index, 4, GAP)
                    .middle(f32::MAX, 48.0),
            )
            .accent(DIM)
        };
        if ui.button(ui.with_pad_key(tool(msg!("seed-erase"), 0), Action::Reroll)) {
            self.erase();
        }
        if ui.button(tool(msg!("seed-clear"), 1)) {
            *self = SeedEntry::new(None);
        }
        if ui.button(tool(msg!("seed-paste"), 2)) {
            game.request(Request::Paste);
        }
        if ui.button(tool(msg!("seed-copy"), 3).enabled(self.seed.is_some()))
            && let Some(seed) = self.seed
        {
            game.copy_seed(seed);
        }
    }
}
