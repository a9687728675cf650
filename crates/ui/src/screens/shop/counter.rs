//! The market's buttons: reroll, sell, fuse, the bucket's trades and the way on.

use pomona_canvas::Rect;
use pomona_describe::{Describer, Named};
use pomona_locale::{Message, msg, t};
use pomona_rules::{Command, Run, ShopView};

use super::Choice;
use crate::ScreenId;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, LIME};
use crate::kit::{Action, Ui};
use crate::screens::held::HeldCards;
use crate::screens::{bucket_preview, hand};

pub(super) const PLUCK: Message = msg!("shop-pluck");

pub(super) fn show_buttons(
    ui: &mut Ui,
    run: &Run,
    shop: &ShopView,
    held: &mut HeldCards,
    [reroll, sell, fuse, proceed]: [Rect; 4],
) -> Option<Choice> {
    let reroll = show_reroll(ui, run, shop, reroll).then_some(Command::Reroll);
    let sale = show_sell(ui, run, held, sell);
    let fuse = hand::fuse_button(ui, run, fuse);
    let proceed = ui.labelled(msg!("menu-next-round"), proceed);
    let proceed = ui.button(proceed.key(Action::Proceed).golden());
    let command = reroll.or(sale).or(proceed.then_some(Command::NextRound));
    command
        .map(Choice::Command)
        .or(fuse.then_some(Choice::Go(ScreenId::Fusion)))
}

fn show_reroll(ui: &mut Ui, run: &Run, shop: &ShopView, rect: Rect) -> bool {
    let button = ui.labelled(msg!("shop-reroll"), rect).key(Action::Reroll);
    let button = match shop.reroll_price {
        0 => button.caption(t!(ui.locale, "shop-free-reroll")),
        price => button.price(price),
    };
    ui.button(match run.check(&Command::Reroll) {
        Ok(()) => button,
        Err(refusal) => button
            .enabled(false)
            .tip(Describer::new(ui.locale, run.content()).refusal(&refusal)),
    })
}

fn show_sell(ui: &mut Ui, run: &Run, held: &mut HeldCards, rect: Rect) -> Option<Command> {
    let chosen = held
        .chosen()
        .and_then(|holding| Some((holding, hand::card(run, holding)?)));
    let button = ui
        .labelled(msg!("shop-sell"), rect)
        .key(Action::Sell)
        .accent(AMBER);
    let pressed = ui.button(match chosen {
        Some((_, card)) => {
            let name = run.content().card(card.card).name_in(ui.locale);
            let button = button.price(format!("+{}", card.sell_price()));
            button.tip(t!(ui.locale, "shop-sell-named", name))
        }
        None => button
            .enabled(hand::first(run).is_some())
            .tip(t!(ui.locale, "shop-sell-help")),
    });
    if pressed && chosen.is_none() && ui.device().has_keys() {
        held.choose_first(ui, run);
    }
    chosen
        .filter(|_| pressed)
        .map(|(holding, _)| Command::Sell(holding))
}

pub(super) fn show_bucket(ui: &mut Ui, run: &Run, shop: &ShopView, pane: Rect) -> Option<Choice> {
    ui.panel(pane, LIME);
    let mut inside = pane.inset(8.0);
    let mut side = inside.cut_right(0.57 * inside.width());
    bucket_preview::draw(ui, run.bucket(), inside.split_right(6.0).1);
    let title = side.cut_top(24.0).inset_xy(4.0, 0.0);
    ui.caption(&t!(ui.locale, "shop-bucket"), title, LIME);
    let count = 1 + usize::from(shop.fruit_sale.is_some());
    let rows = side.middle(f32::MAX, 50.0 * count as f32 - 6.0);

    let pluck = ui
        .labelled(PLUCK, rows.row(0, count, 6.0))
        .price(shop.pluck_price);
    let pluck = pluck.accent(LIME).tip(t!(ui.locale, "shop-pluck-help"));
    let pluck = ui.button(pluck.enabled(run.bucket().fruits().len() > 0));
    let sold = shop.fruit_sale.is_some_and(|coins| {
        let button = ui.labelled(msg!("shop-sell-fruit"), rows.row(1, count, 6.0));
        let button = button.price(format!("+{coins}")).accent(LIME).guarded();
        ui.button(button.tip(t!(ui.locale, "shop-sell-fruit-help")))
    });
    let sale = sold.then_some(Choice::Command(Command::SellFruit));
    sale.or(pluck.then_some(Choice::Pluck))
}
