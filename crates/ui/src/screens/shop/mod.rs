//! The shop between rounds.

mod layout;
mod ledger;
mod offers;
mod pluck;

use pomona_canvas::{Cue, Rect};
use pomona_describe::Describer;
use pomona_locale::{Message, msg, t};
use pomona_rules::{Command, Run, ShopView};

use self::layout::Layout;
use self::offers::Offers;
use self::pluck::Pluck;
use super::held::HeldCards;
use super::{attempt, bucket_preview, hand};
use crate::ScreenId;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, LIME, PINK};
use crate::kit::{Action, Icon, Ui};

const PLUCK: Message = msg!("shop-pluck");

/// What the player chose in one pass. It is carried out once the run is no longer being drawn.
enum Choice {
    Command(Command),
    Go(ScreenId),
}

pub(crate) struct Shop {
    offers: Offers,
    held: HeldCards,
    /// Whether the keys page the offers. Otherwise they move among the held cards and the buttons.
    at_offers: bool,
    pluck: Option<Pluck>,
}

impl Shop {
    pub(crate) fn new() -> Shop {
        Shop {
            offers: Offers::new(),
            held: HeldCards::default(),
            at_offers: true,
            pluck: None,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some((run, shop)) = game.run().and_then(|run| Some((run, run.shop()?))) else {
            return;
        };
        let plucking = self.pluck.is_some();
        let mut choice = ui.behind(plucking, |ui| self.show_page(ui, run, &shop));
        if let Some(pluck) = self.pluck.as_mut().filter(|_| plucking) {
            choice = pluck.show(ui, run, &shop).map(Choice::Command);
            if choice.is_some() || pluck.is_closed() {
                self.pluck = None;
                ui.focus(PLUCK);
            }
        }
        match choice {
            Some(Choice::Command(command)) => self.carry_out(ui, game, command),
            Some(Choice::Go(screen)) => game.go(screen),
            None => {}
        }
    }

    fn carry_out(&mut self, ui: &mut Ui, game: &mut Game, command: Command) {
        let cue = match command {
            Command::Buy { .. } | Command::BuyOnto { .. } => Cue::Buy,
            Command::Sell(_) | Command::SellFruit => Cue::Sell,
            Command::Reroll => Cue::Reroll,
            Command::Pluck { .. } => Cue::Splat { pan: 0.0 },
            Command::NextRound => Cue::RoundStart,
            _ => Cue::Page,
        };
        if let Some(events) = attempt(ui, game, command.clone(), cue) {
            if let Some(run) = game.run() {
                self.held.highlight_fired(ui, run, &events);
            }
            match command {
                Command::Buy { .. } | Command::BuyOnto { .. } => self.offers.carousel.flash(),
                Command::Reroll => self.offers = Offers::new(),
                Command::Sell(_) => self.held = HeldCards::default(),
                Command::NextRound => game.go(ScreenId::Play),
                _ => {}
            }
        }
    }

    fn show_page(&mut self, ui: &mut Ui, run: &Run, shop: &ShopView) -> Option<Choice> {
        let layout = Layout::new(ui, &self.offers.carousel.geometry(ui));
        if ui
            .stepped(Action::PreviousGroup, Action::NextGroup)
            .is_some()
        {
            self.switch_group(ui, run);
        }
        ui.capture_navigation(self.at_offers);
        let reorder = self.held.show(ui, run, layout.hand);
        let buy = self
            .offers
            .show(ui, run, shop.offers, &layout, self.at_offers);
        ledger::show(ui, run, &shop.payout, layout.ledger);
        let sale = self.show_bucket(ui, run, shop, layout.bucket);
        let button = self.show_buttons(ui, run, shop, layout.buttons);
        ui.purse(Icon::Coin, run.coins());
        let closed = ui.header(&t!(ui.locale, "shop-title"), PINK, msg!("close"))
            || ui.pressed(Action::Pause);
        let command = reorder.or(buy).or(sale).map(Choice::Command);
        command
            .or(button)
            .or(closed.then_some(Choice::Go(ScreenId::Pause)))
    }

    fn switch_group(&mut self, ui: &mut Ui, run: &Run) {
        self.at_offers ^= true;
        self.held = HeldCards::default();
        ui.focus(hand::first(run).map_or(PLUCK.into(), hand::id));
        ui.cue(Cue::Focus);
    }

    fn show_bucket(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        shop: &ShopView,
        panel: Rect,
    ) -> Option<Command> {
        ui.panel(panel, LIME);
        let mut inside = panel.inset(12.0);
        ui.caption(&t!(ui.locale, "shop-bucket"), inside.cut_top(20.0), LIME);
        let has_fruit = run.bucket().fruits().len() > 0;
        let mut button_row = || inside.cut_bottom(48.0).split_bottom(40.0).0;
        let sold = shop.fruit_sale.is_some_and(|coins| {
            let tip = t!(ui.locale, "shop-sell-fruit-help");
            let button = ui
                .labelled(msg!("shop-sell-fruit"), button_row())
                .price(format!("+{coins}"));
            ui.button(button.accent(LIME).enabled(has_fruit).tip(tip))
        });
        let pluck = ui
            .labelled(PLUCK, button_row())
            .price(shop.pluck_price)
            .accent(LIME);
        if ui.button(
            pluck
                .enabled(has_fruit)
                .tip(t!(ui.locale, "shop-pluck-help")),
        ) {
            self.pluck = Some(Pluck::new(run));
        }
        bucket_preview::draw(ui, run.bucket(), inside);
        sold.then_some(Command::SellFruit)
    }

    fn show_buttons(
        &mut self,
        ui: &mut Ui,
        run: &Run,
        shop: &ShopView,
        row: Rect,
    ) -> Option<Choice> {
        let cell = |index| row.column(index, 4, 12.0);
        let refusal = run
            .check(&Command::Reroll)
            .err()
            .map(|refusal| Describer::new(ui.locale, run.content()).refusal(&refusal));
        let reroll = ui
            .labelled(msg!("shop-reroll"), cell(0))
            .key(Action::Reroll);
        let reroll = if shop.reroll_price == 0 {
            reroll.caption(t!(ui.locale, "shop-free-reroll"))
        } else {
            reroll.price(shop.reroll_price)
        };
        let reroll = ui.button(
            reroll
                .enabled(refusal.is_none())
                .tip(refusal.as_deref().unwrap_or("")),
        );

        let chosen = self
            .held
            .chosen()
            .and_then(|holding| Some((holding, hand::card(run, holding)?)));
        let sell = ui
            .labelled(msg!("shop-sell"), cell(1))
            .key(Action::Sell)
            .accent(AMBER);
        let sell = ui.button(match chosen {
            Some((_, held)) => sell.price(format!("+{}", held.sell_price())),
            None => sell
                .enabled(hand::first(run).is_some())
                .tip(t!(ui.locale, "shop-sell-help")),
        });
        if sell && chosen.is_none() && ui.device().has_keys() {
            self.at_offers = false;
            self.held.choose_first(ui, run);
        }

        let fuse = hand::fuse_button(ui, run, cell(2));
        let proceed = ui.button(
            ui.labelled(msg!("menu-next-round"), cell(3))
                .key(Action::Proceed)
                .primary(),
        );
        let command = [
            reroll.then_some(Command::Reroll),
            chosen
                .filter(|_| sell)
                .map(|(holding, _)| Command::Sell(holding)),
            proceed.then_some(Command::NextRound),
        ];
        command
            .into_iter()
            .flatten()
            .next()
            .map(Choice::Command)
            .or(fuse.then_some(Choice::Go(ScreenId::Fusion)))
    }
}
