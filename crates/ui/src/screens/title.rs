//! The title screen.

use pomona_canvas::{Color, Face, Fruit, Rect, Shape, Text, TextStyle, Transform, Vec2, vec2};
use pomona_locale::{Locale, Message, msg, t};
use pomona_rules::{Mode, Run};

use super::daily::DailyRules;
use super::run_name;
use super::scenery::{heaps, living_fruit};
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, CYAN, DIM, GOLD, INK, LIME, PINK, VIOLET};
use crate::kit::{Ui, ease};
use crate::{Request, ScreenId};

const MENU_WIDTH: f32 = 420.0;
const GAP: f32 = 12.0;
/// Seconds that the logo takes to bounce in.
const ARRIVAL: f32 = 0.9;

/// The screens that the title leads to, besides the runs.
const PLACES: [(Message, ScreenId); 5] = [
    (msg!("menu-challenges"), ScreenId::Challenges),
    (msg!("menu-nursery"), ScreenId::Nursery),
    (msg!("menu-almanac"), ScreenId::Almanac),
    (msg!("menu-replays"), ScreenId::Replays),
    (msg!("menu-options"), ScreenId::Options),
];

const MODS: (Message, ScreenId) = (msg!("menu-mods"), ScreenId::Mods);

pub(crate) struct Title {
    shown_for: f32,
    /// The button that led away, which has the focus on the way back.
    came_back_from: Option<Message>,
    daily: Option<DailyRules>,
}

impl Title {
    pub(crate) fn new(from: Option<ScreenId>) -> Title {
        let came_back_from = (PLACES.iter().chain([&MODS]))
            .find(|place| Some(place.1) == from)
            .map(|place| place.0);
        Title {
            shown_for: if from.is_some() { ARRIVAL } else { 0.0 },
            came_back_from,
            daily: None,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let daily = self.daily.take();
        ui.behind(daily.is_some(), |ui| self.show_page(ui, game));
        let Some(daily) = daily else { return };
        if daily.show(ui, game).is_continue() {
            self.daily = Some(daily);
        } else {
            ui.focus(msg!("menu-daily"));
        }
    }

    fn show_page(&mut self, ui: &mut Ui, game: &mut Game) {
        ui.run_clock(&mut self.shown_for, ARRIVAL);
        if let Some(label) = self.came_back_from.take() {
            ui.focus(label);
        }
        let size = ui.size();
        let roomy = ui.tall();
        heaps(
            ui,
            if roomy {
                size.x * 0.56
            } else {
                ((size.x - MENU_WIDTH) / 2.0).min(520.0)
            },
        );

        // A tall window's heaps meet in the middle, so the menu keeps above them.
        let page = ui
            .page()
            .split_bottom(if roomy { size.x * 0.42 } else { 0.0 })
            .1;
        let mut column = page.middle(860.0, if roomy { 800.0 } else { 640.0 });
        let mut menu = column.cut_bottom(if roomy { 440.0 } else { 312.0 });
        menu = menu.middle(if roomy { 560.0 } else { MENU_WIDTH }, menu.height());
        let tagline = column.cut_bottom(56.0).split_top(26.0).0;
        let style = TextStyle::display(20.0, INK.mix(PINK, 0.25))
            .centered()
            .tracking(0.3);
        ui.text(&t!(ui.locale, "title-tagline"), tagline, style);
        let letter = (column.height() * 0.72).min(column.width() * 0.2);
        self.logo(ui, column.at(0.5, 1.0) - vec2(0.0, letter * 0.56), letter);
        if self::menu(ui, game, menu) {
            self.daily = DailyRules::new(game);
            ui.reset_focus();
        }

        let version = t!(
            ui.locale,
            "title-version",
            version = env!("CARGO_PKG_VERSION")
        );
        ui.text(
            &version,
            ui.screen().split_bottom(26.0).0,
            TextStyle::body(16.0, DIM.alpha(0.7)).centered(),
        );
    }

    /// POMONA, with an orange and a watermelon for its Os.
    fn logo(&self, ui: &mut Ui, centre: Vec2, size: f32) {
        const SIGNS: [Result<&str, u8>; 6] = [Ok("P"), Err(4), Ok("M"), Err(7), Ok("N"), Ok("A")];
        let style = TextStyle::display(size, Color::hex(0xFFF8E6)).centered();
        let widths = SIGNS
            .map(|sign| sign.map_or(size * 0.84, |letter| style.measure(letter).x + size * 0.02));
        let width: f32 = widths.iter().sum();
        ui.push(
            Shape::pill(
                Rect::from_center(centre, vec2(width * 0.9, size * 0.6)),
                PINK.alpha(0.22),
            )
            .blur(size * 0.6)
            .additive(),
        );
        let mut left = centre.x - width / 2.0;
        for (index, sign) in SIGNS.into_iter().enumerate() {
            let bob = (ui.scenery_time() * 1.6 - index as f32 * 0.7).sin() * size * 0.018;
            let arch = (index as f32 - 2.5).powi(2) * size * 0.014 - size * 0.05;
            let at = vec2(left + widths[index] / 2.0, centre.y + arch + bob);
            left += widths[index];
            let arrived = if ui.reduced_motion() {
                1.0
            } else {
                (self.shown_for - index as f32 * 0.08) / 0.45
            };
            ui.transformed(
                Transform::scale_about(at, ease::out_back(arrived).max(0.01)),
                |ui| match sign {
                    Ok(letter) => logo_letter(ui, letter, at, style),
                    Err(tier) => {
                        ui.push(Shape::circle(
                            at + vec2(0.0, size * 0.05),
                            size * 0.4,
                            LOGO_SHADOW,
                        ));
                        let fruit = living_fruit(ui, tier, at, size * 0.395, index * 7);
                        ui.push(if tier == 7 {
                            Fruit {
                                face: Face::Joy,
                                ..fruit
                            }
                        } else {
                            fruit
                        });
                    }
                },
            );
        }
    }
}

const LOGO_SHADOW: Color = Color::hex(0x5A1450);

/// A letter made solid by copies of it stacked underneath.
fn logo_letter(ui: &mut Ui, letter: &str, at: Vec2, style: TextStyle) {
    for depth in (1..=4u8).rev() {
        let color = PINK.darken(0.2).mix(LOGO_SHADOW, f32::from(depth) / 4.0);
        ui.push(Text::at(
            letter,
            at + vec2(0.0, f32::from(depth) * style.size * 0.016),
            style.color(color).outline(color),
        ));
    }
    ui.push(Text::at(letter, at, style.gradient(GOLD.mix(AMBER, 0.6))));
}

/// Says whether the Daily was chosen.
fn menu(ui: &mut Ui, game: &mut Game, mut area: Rect) -> bool {
    let row = (area.height() - 4.0 * GAP) / 5.25;
    let mut next_row = |height: f32| area.cut_top(height + GAP).split_top(height).0;
    let top = next_row(row * 1.25);
    let harvest = match game.live_run().map(|run| progress(ui.locale, run)) {
        Some(progress) => {
            if ui.button(
                ui.labelled(msg!("title-continue"), top.column(0, 2, GAP))
                    .primary()
                    .tip(progress),
            ) {
                game.go(game.run_screen());
            }
            ui.labelled(msg!("menu-harvest"), top.column(1, 2, GAP))
                .caption(t!(ui.locale, "title-new-harvest"))
                .accent(GOLD)
        }
        None => ui.labelled(msg!("menu-harvest"), top).primary(),
    };
    if ui.button(harvest.tip(t!(ui.locale, "title-harvest-help"))) {
        game.go(ScreenId::Setup);
    }
    let daily = quick_runs(ui, game, next_row(row));
    for (places, accents) in PLACES.chunks(3).zip([[GOLD, LIME, VIOLET], [DIM; 3]]) {
        let row = next_row(row);
        for (index, &(label, screen)) in places.iter().enumerate() {
            if ui.button(
                ui.labelled(label, row.column(index, places.len(), GAP))
                    .accent(accents[index]),
            ) {
                game.go(screen);
            }
        }
    }
    let last = next_row(row);
    let mods = ui.labelled(MODS.0, last.column(0, 2, GAP));
    if ui.button(match game.content.mods().len() {
        0 => mods.accent(DIM).tip(t!(ui.locale, "title-mods-help")),
        count => (mods.accent(AMBER).lit(true))
            .caption(t!(ui.locale, "title-mods-on", count))
            .tip(t!(ui.locale, "title-mods-practice")),
    }) {
        game.go(MODS.1);
    }
    let quit = ui.labelled(msg!("title-quit"), last.column(1, 2, GAP));
    if ui.button(quit.accent(DIM)) {
        game.request(Request::Quit);
    }
    daily
}

/// The modes that need no choices made. Says whether the Daily was chosen.
fn quick_runs(ui: &mut Ui, game: &mut Game, row: Rect) -> bool {
    let records = game.profile().records();
    let classic = match records.best_classic {
        0 => t!(ui.locale, "title-classic-help"),
        best => t!(ui.locale, "title-classic-best", best),
    };
    let today = game.today();
    let daily = match records.scores.dailies.get(&today) {
        Some(record) => t!(
            ui.locale,
            "title-daily-record",
            date = today.to_string(),
            score = record.score
        ),
        None => t!(ui.locale, "title-daily-help", date = today.to_string()),
    };
    let sandbox = t!(ui.locale, "title-sandbox-help");
    let modes = [
        (msg!("menu-classic"), CYAN, classic),
        (msg!("menu-daily"), PINK, daily),
        (msg!("menu-sandbox"), AMBER, sandbox),
    ];
    let mut cells = (0..3).map(|index| row.column(index, 3, GAP));
    let [classic, daily, sandbox] = modes.map(|(label, accent, tip)| {
        let button = ui.labelled(label, cells.next().unwrap_or(row));
        ui.button(button.accent(accent).tip(tip))
    });
    if classic || sandbox {
        let mode = if classic {
            Mode::Classic
        } else {
            Mode::Sandbox
        };
        let setup = game.setup(mode, None);
        game.offer(setup);
    }
    daily
}

fn progress(locale: Locale, run: &Run) -> String {
    let (name, score) = (run_name(locale, run), run.score());
    match run.round() {
        Some(round) => t!(
            locale,
            "title-progress-round",
            name,
            round = round.number,
            score
        ),
        None => t!(locale, "title-progress", name, score),
    }
}
