//! The market's buttons: reroll, sell, buy a rank, fuse, the bag, the bucket's trades and the way on.

use pomona_canvas::Rect;
use pomona_describe::{Describer, Named};
use pomona_locale::{Message, msg, t};
use pomona_rules::{Command, Holding, Run, ShopView};

use super::Choice;
use crate::ScreenId;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, GOLD, LIME};
use crate::kit::{Action, Button, Ui};
use crate::screens::held::HeldCards;
use crate::screens::{bucket_preview, hand};

pub(super) const PLUCK: Message = msg!("shop-pluck");
pub(super) const BAG: Message = msg!("shop-bag");

pub(super) fn show_buttons(
    ui: &mut Ui,
    run: &Run,
    shop: &ShopView,
    held: &mut HeldCards,
    [reroll, sell, rank, fuse, proceed]: [Rect; 5],
) -> Option<Choice> {
    let reroll = show_reroll(ui, run, shop, reroll).then_some(Command::Reroll);
    let sale = show_sell(ui, run, held, sell);
    let rank = show_buy_rank(ui, run, held, rank);
    let fuse = hand::fuse_button(ui, run, fuse);
    let proceed = ui.labelled(msg!("menu-next-round"), proceed);
    let proceed = proceed.key(Action::Proceed).golden();
    let proceed = ui.button(if_allowed(ui, run, proceed, &Command::NextRound));
    let command = reroll
        .or(sale)
        .or(rank)
        .or(proceed.then_some(Command::NextRound));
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
    ui.button(if_allowed(ui, run, button, &Command::Reroll))
}

/// A button whose command would be refused is disabled, and says why.
fn if_allowed(ui: &Ui, run: &Run, button: Button, command: &Command) -> Button {
    match run.check(command) {
        Ok(()) => button,
        Err(refusal) => button
            .enabled(false)
            .tip(Describer::new(ui.locale, run.content()).refusal(&refusal)),
    }
}

fn show_buy_rank(ui: &mut Ui, run: &Run, held: &mut HeldCards, rect: Rect) -> Option<Command> {
    let (locale, button) = (
        ui.locale,
        ui.labelled(msg!("shop-buy-rank"), rect).accent(GOLD),
    );
    let chosen = match held.chosen() {
        Some(Holding::Slot(slot)) => run.slots().get(usize::from(slot)).map(|card| (slot, card)),
        Some(Holding::Pocket(_)) | None => None,
    };
    let Some((slot, card)) = chosen else {
        let button = button.tip(t!(locale, "shop-buy-rank-help"));
        if ui.button(button.enabled(!run.slots().is_empty())) && ui.device().has_keys() {
            held.choose_first(ui, run);
        }
        return None;
    };
    let (id, rank) = (&run.content().card(card.card).id, card.rank + 1);
    let (works_at, tally) = (run.hand().rank(id) + 1, run.hand().tally(id));
    let line = Describer::new(locale, run.content()).card_line(card.card, works_at, tally);
    let name = run.content().card(card.card).name_in(locale);
    let mut button = button.tip(t!(locale, "shop-buy-rank-named", name, rank, line));
    if let Ok(price) = run.rank_price(slot) {
        button = button.price(price);
    }
    let command = Command::BuyRank { slot };
    let pressed = ui.button(if_allowed(ui, run, button.guarded(), &command));
    pressed.then_some(command)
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
    let count = 2 + usize::from(shop.fruit_sale.is_some());
    let rows = side.middle(f32::MAX, 48.0 * count as f32);
    let row = |index| rows.row(index, count, 4.0);

    let bag = ui.labelled(BAG, row(0)).accent(LIME);
    let bag = ui.button(bag.tip(t!(ui.locale, "bag-open-help")));
    let can_trade = shop.open_pack.is_none();
    let pluck = ui.labelled(PLUCK, row(1)).price(shop.pluck_price);
    let pluck = pluck.accent(LIME).tip(t!(ui.locale, "shop-pluck-help"));
    let pluck = ui.button(pluck.enabled(can_trade && run.bucket().fruits().len() > 0));
    let sold = shop.fruit_sale.is_some_and(|coins| {
        let button = ui.labelled(msg!("shop-sell-fruit"), row(2));
        let button = button.price(format!("+{coins}")).accent(LIME).guarded();
        let button = button.tip(t!(ui.locale, "shop-sell-fruit-help"));
        ui.button(button.enabled(can_trade))
    });
    let sale = sold.then_some(Choice::Command(Command::SellFruit));
    (sale.or(pluck.then_some(Choice::Pluck))).or(bag.then_some(Choice::Bag))
}
