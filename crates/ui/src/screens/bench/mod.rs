//! The fusion bench: every pair's result at a glance, and the chosen one in full before it is paid for.

mod board;
mod figures;
mod grafts;
mod inputs;
mod picks;
mod reason;
mod result;
mod reveal;

use pomona_canvas::{Cue, Rect};
use pomona_describe::{Describer, Named};
use pomona_locale::{Locale, msg, t};
use pomona_rules::{Command, Holding, Run};

use self::board::{Board, Spot};
use self::picks::{Picks, Plan};
use self::reveal::Reveal;
use super::gallery::{Badge, sentence};
use super::{attempt, held, refuse};
use crate::ScreenId;
use crate::demo::Demo;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{DANGER, DIM, INK, VIOLET};
use crate::kit::{Action, Icon, Ui};

const GAP: f32 = 6.0;
/// Under this, the result's demo is too small to follow.
const LEAST_RESULT: f32 = 182.0;

pub(crate) struct Bench {
    board: Board,
    picks: Picks,
    demo: Demo,
    /// The step whose figures are open.
    figures: Option<usize>,
    reveal: Option<Reveal>,
}

impl Bench {
    /// Opens with a pair picked, so that there is a preview to learn from.
    pub(crate) fn new(game: &Game) -> Bench {
        let board = game.run().map(Board::new).unwrap_or_default();
        let opening = game.run().zip(board.best());
        Bench {
            picks: opening.map_or(Picks::NONE, |(run, pair)| Picks::sprites(run, pair.into())),
            board,
            demo: Demo::default(),
            figures: None,
            reveal: None,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some(run) = game.run() else { return };
        if let Some(reveal) = &mut self.reveal {
            if reveal.show(ui, run) {
                leave(game);
            }
            return;
        }
        let open = self.figures;
        ui.behind(open.is_some(), |ui| self.show_bench(ui, game));
        if let Some((mut step, run)) = open.zip(game.run()) {
            let closed = figures::show(ui, run, &self.picks, &mut step);
            self.figures = (!closed).then_some(step);
            if closed {
                ui.focus(msg!("bench-figures"));
            }
        }
    }

    fn show_bench(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some(run) = game.run() else { return };
        let (board, table) = divide(ui);
        let chosen = self.board.show(ui, run, &self.picks, board);
        let command = self.show_table(ui, run, table);
        if run.setup().mode.has_rounds() {
            ui.purse(Icon::Coin, run.coins());
        }
        let picked = chosen.map(|spot| self.pick(ui.locale, run, spot));

        if ui.header(&t!(ui.locale, "bench-title"), VIOLET, msg!("back")) {
            leave(game);
        } else if let Some(picked) = picked {
            match picked {
                Ok(()) => ui.cue(Cue::Page),
                Err(reason) => refuse(ui, game, reason),
            }
        } else if let Some(command) = command {
            self.fuse(ui, game, command);
        }
    }

    fn pick(&mut self, locale: Locale, run: &Run, spot: Spot) -> Result<(), String> {
        if let Spot::Held(pocket @ Holding::Pocket(_)) = spot
            && let Ok(card) = run.held(pocket).map(|held| run.content().card(held.card))
            && card.ritual.is_none()
        {
            let (name, kind) = (card.name_in(locale), card.kind.id());
            return Err(t!(locale, "bench-not-a-sprite", name, kind));
        }
        self.picks = match spot {
            Spot::Held(holding) => self.picks.toggled(run, holding),
            Spot::Pair(slots) => Picks::sprites(run, slots.into()),
        };
        Ok(())
    }

    fn fuse(&mut self, ui: &mut Ui, game: &mut Game, command: Command) {
        let Some(mut reveal) = game.run().and_then(|run| Reveal::new(run, &self.picks)) else {
            return;
        };
        let known = |game: &Game| {
            game.profile()
                .fusions()
                .filter(|it| !it.is_rank_up())
                .count()
        };
        let before = known(game);
        if let Some(events) = attempt(ui, game, command, Cue::Fuse) {
            held::name_sprung_snares(game, &events);
            reveal.is_new = known(game) > before;
            self.reveal = Some(reveal);
            ui.reset_focus();
        }
    }

    /// The picked cards, their result, its reason and the choice of graft, from top to bottom.
    /// Returns the command that was confirmed.
    fn show_table(&mut self, ui: &mut Ui, run: &Run, mut area: Rect) -> Option<Command> {
        let row = (0.078 * area.height()).clamp(42.0, 56.0);
        inputs::draw(ui, run, &self.picks, area.cut_top(row + 10.0));
        area.cut_top(GAP);
        let buttons = area.cut_bottom(row);
        let room = area.height() - LEAST_RESULT - row - GAP;
        let choice = area.cut_bottom(grafts::height(&self.picks).min(room));
        let why = area.cut_bottom(row + GAP).inset_xy(0.0, GAP / 2.0);
        ui.soft_shadow(why.union(buttons).inset(-10.0), 0.7);
        result::draw(ui, run, &self.picks, &mut self.demo, area);
        self.show_reason(ui, run, why);
        grafts::show(ui, run, &mut self.picks, choice);
        self.show_buttons(ui, run, buttons)
    }

    fn show_reason(&mut self, ui: &mut Ui, run: &Run, mut row: Rect) {
        let button = row.cut_right(140.0).middle(140.0, 40.0);
        let said = reason::of_plan(ui.locale, run.content(), &self.picks.plan);
        ui.prose(&said, row.split_right(GAP).1, sentence(17.0, INK));
        let button = ui.labelled(msg!("bench-figures"), button).accent(VIOLET);
        if ui.button(
            button
                .key(Action::Sell)
                .enabled(self.picks.result().is_some()),
        ) {
            self.figures = Some(0);
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, run: &Run, mut row: Rect) -> Option<Command> {
        let (locale, width) = (ui.locale, row.width());
        let command = self.picks.command();
        let refusal = command.as_ref().and_then(|it| run.check(it).err());
        let verb = match (&self.picks.plan, self.picks.badge(run.content())) {
            (Plan::Ritual(..), _) => t!(locale, "bench-ritual"),
            (_, Some(Badge::Evolution)) => t!(locale, "bench-evolve"),
            (_, Some(Badge::RankUp)) => t!(locale, "bench-rank-up"),
            (_, None) => t!(locale, "bench-fuse"),
        };
        let mut confirm = ui
            .labelled(msg!("bench-confirm"), row.cut_right(0.38 * width))
            .caption(verb)
            .key(Action::Fuse)
            .enabled(command.is_some() && refusal.is_none());
        if let Plan::Fusion(fusion) = &self.picks.plan
            && fusion.fee > 0
        {
            confirm = confirm.price(fusion.fee);
        }
        let confirmed = ui.button(confirm.golden().guarded());

        row.cut_right(10.0);
        let clear = ui.labelled(msg!("bench-clear"), row.cut_right(0.2 * width));
        let clear = clear.key(Action::Reroll).accent(VIOLET);
        let cleared = ui.button(clear.enabled(!self.picks.is_empty()));
        row.cut_right(GAP);
        if let Some(refusal) = refusal {
            let said = Describer::new(locale, run.content()).refusal(&refusal);
            ui.text(&said, row, sentence(16.0, DANGER.lighten(0.2)));
        } else if command.is_some() {
            let is_sprite = |holding: &Holding| matches!(holding, Holding::Slot(_));
            let count = self.picks.holdings().filter(is_sprite).count() - 1;
            ui.text(&t!(locale, "bench-frees", count), row, sentence(16.0, DIM));
        }
        if cleared {
            self.picks = Picks::NONE;
        }
        command.filter(|_| confirmed)
    }
}

/// The room for the board, and for the table.
fn divide(ui: &Ui) -> (Rect, Rect) {
    if ui.tall() {
        let mut body = ui.body().middle(f32::MAX, 1400.0);
        let table = body.cut_bottom((0.54 * body.height()).max(620.0));
        (body.split_bottom(14.0).1, table)
    } else {
        let mut body = ui.body().middle(f32::MAX, 740.0);
        let board = body.cut_left(0.372 * body.width());
        (board, body.split_left(16.0).1)
    }
}

fn leave(game: &mut Game) {
    game.go(game.cards_screen().unwrap_or(ScreenId::Title));
}
