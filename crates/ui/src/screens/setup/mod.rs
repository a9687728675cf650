//! The choices before a Harvest: a kit, a stake and perhaps a seed.

mod kits;
mod seed;

use pomona_canvas::{Cue, Rect, Shape, TextStyle};
use pomona_describe::{Describer, Named, paragraph};
use pomona_locale::{msg, t};
use pomona_rules::{Mode, Setup};

use self::seed::{Answer, SeedEntry};
use super::explainer::Explainer;
use super::refuse;
use crate::ScreenId;
use crate::carousel::{Card, Carousel, TILE};
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, DANGER, DIM, GOLD, LIME};
use crate::kit::{Action, Icon, Ui};

pub(crate) struct RunSetup {
    kits: Carousel,
    stake: u8,
    seed: Option<u64>,
    entry: Option<SeedEntry>,
    explainer: Explainer,
}

impl RunSetup {
    /// Starts on the choices of the last run, where they are still open.
    pub(crate) fn new(game: &Game) -> RunSetup {
        let last = game
            .run()
            .map(|run| run.setup())
            .filter(|setup| setup.mode == Mode::Harvest);
        let kit = last.and_then(|last| {
            game.content
                .kits()
                .iter()
                .position(|kit| last.kit.as_ref() == Some(&kit.id))
        });
        RunSetup {
            kits: Carousel::new(TILE, kit.unwrap_or(0)),
            stake: last.map_or(0, |last| {
                last.stake.min(game.profile().highest_stake(&game.content))
            }),
            seed: game.career.launch.seed,
            entry: None,
            explainer: Explainer::default(),
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let entry = self.entry.take();
        ui.behind(entry.is_some(), |ui| self.choices(ui, game));
        let Some(mut entry) = entry else { return };
        match entry.show(ui, game) {
            None => self.entry = Some(entry),
            Some(Answer::Back) => {}
            Some(Answer::Use(seed)) => self.seed = seed,
            Some(Answer::PlayClassic(seed)) => {
                let setup = game.setup(Mode::Classic, Some(seed));
                game.offer(setup);
            }
        }
    }

    fn choices(&mut self, ui: &mut Ui, game: &mut Game) {
        ui.capture_navigation(true);
        let (body, card) = (ui.body(), self.kits.geometry(ui).centre_card());
        let above = body.split_top(card.min.y - body.min.y - 16.0).0;
        let mut below = body
            .split_bottom(body.max.y - card.max.y)
            .0
            .split_top(150.0)
            .0;
        let content = game.content.clone();
        self.show_stake(ui, game, above.split_bottom(150.0).0.middle(780.0, 100.0));

        let kits = content.kits();
        let owned: Vec<_> = kits
            .iter()
            .map(|kit| game.profile().has_kit(&content, &kit.id))
            .collect();
        let cards: Vec<_> = kits
            .iter()
            .zip(&owned)
            .map(|(kit, &owned)| Card {
                label: kit.name_in(ui.locale).into_owned(),
                accent: kits::accent(&content, kit, owned),
            })
            .collect();
        let mut start = self.kits.show(ui, &cards, true, |ui, item, rect, form| {
            kits::draw(ui, &content, item, owned[item], rect, form)
        });
        self.kits
            .dots(ui, kits.len(), below.cut_top(26.0).center(), GOLD);
        let (Some(kit), Some(&owned)) = (kits.get(self.kits.index()), owned.get(self.kits.index()))
        else {
            return;
        };
        kits::explain_cards(ui, &content, kit, card);
        let lines = kits::lines(ui.locale, &content, kit);
        if self
            .explainer
            .show(ui, card, &kit.name_in(ui.locale), &lines)
        {
            let corner = ui.page().split_top(44.0).0.split_right(142.0).0;
            let hint = (Explainer::KEY, &*t!(ui.locale, "menu-explain"));
            ui.key_hints(corner.center(), &[hint]);
        }

        let row = below.middle(640.0, 54.0);
        let caption = self
            .seed
            .map_or(t!(ui.locale, "setup-random-seed"), |seed| {
                t!(ui.locale, "setup-chosen-seed", seed = seed.to_string())
            });
        if ui.button(
            ui.labelled(msg!("setup-seed"), row.column(0, 2, 16.0))
                .caption(caption)
                .key(Action::Reroll),
        ) {
            self.entry = Some(SeedEntry::open(ui, self.seed));
        }
        let caption = if self.seed.is_some() {
            t!(ui.locale, "setup-start-practice")
        } else {
            t!(ui.locale, "setup-start")
        };
        let button = ui
            .labelled(msg!("setup-start"), row.column(1, 2, 16.0))
            .caption(caption)
            .key(Action::Confirm);
        start |= ui.button(button.primary().enabled(owned));
        if start && owned {
            let setup = game.setup(Mode::Harvest, self.seed);
            game.offer(Setup {
                kit: Some(kit.id.clone()),
                stake: self.stake,
                ..setup
            });
        } else if start {
            refuse(ui, game, kits::key(ui.locale, &content, kit));
        }
        if ui.header(&t!(ui.locale, "setup-title"), GOLD, msg!("close")) {
            game.go(ScreenId::Title);
        }
    }

    fn show_stake(&mut self, ui: &mut Ui, game: &Game, mut row: Rect) {
        let (stakes, highest) = (
            game.content.stakes(),
            game.profile().highest_stake(&game.content),
        );
        let Some(stake) = stakes.get(usize::from(self.stake)) else {
            return;
        };
        let heat = |index: usize| {
            LIME.mix(AMBER, (index as f32 / 2.0).min(1.0))
                .mix(DANGER, index as f32 / stakes.len() as f32)
        };
        let color = heat(self.stake.into());
        let lower = ui
            .labelled(msg!("setup-lower"), row.cut_left(132.0).middle(132.0, 46.0))
            .key(Action::PreviousGroup);
        let lower = ui.button(lower.accent(color).enabled(self.stake > 0));
        let locked = self.stake == highest && usize::from(highest) + 1 < stakes.len();
        let raise = ui
            .labelled(
                msg!("setup-raise"),
                row.cut_right(132.0).middle(132.0, 46.0),
            )
            .key(Action::NextGroup);
        let raise = raise.tip(if locked {
            t!(ui.locale, "setup-stake-locked")
        } else {
            String::new()
        });
        let raise = ui.button(raise.accent(color).enabled(self.stake < highest));

        let panel = row.inset_xy(12.0, 0.0);
        ui.panel(panel, color);
        let mut inside = panel.inset_xy(18.0, 8.0);
        let mut top = inside.cut_top(30.0);
        let pips = top.cut_right((stakes.len() as f32 * 22.0).min(200.0));
        for index in 0..stakes.len() {
            let at = pips.column(index, stakes.len(), 0.0).center();
            if index > usize::from(highest) {
                ui.icon(Icon::Lock, at, 6.5, DIM.alpha(0.5));
            } else {
                ui.push(Shape::circle(
                    at,
                    6.5,
                    heat(index).alpha(if index > usize::from(self.stake) {
                        0.3
                    } else {
                        1.0
                    }),
                ));
            }
        }
        ui.text(
            &t!(
                ui.locale,
                "setup-stake",
                number = self.stake + 1,
                name = stake.name_in(ui.locale)
            ),
            top,
            TextStyle::display(22.0, color.lighten(0.2)),
        );
        let carried = if self.stake > 1 {
            t!(ui.locale, "setup-stakes-add-up")
        } else {
            String::new()
        };
        let said = [
            stake.flavor_in(ui.locale).into_owned(),
            Describer::new(ui.locale, &game.content).stake(stake),
            carried,
        ];
        let said = paragraph(ui.locale, said);
        ui.prose(&said, inside, TextStyle::body(16.0, DIM).wrapped());
        if lower || raise {
            self.stake = self.stake + u8::from(raise) - u8::from(lower);
            ui.cue(Cue::Page);
        }
    }
}
