//! The market between rounds.

mod attention;
mod counter;
mod deal;
mod goods;
mod layout;
mod ledger;
mod notes;
mod offer_card;
mod offers;
mod opening;
mod order;
mod pluck;
mod purchase;
mod rack;
mod reader;
mod share;
mod shelf;
mod stall;

use pomona_canvas::{Cue, vec2};
use pomona_locale::{msg, t};
use pomona_rules::{Command, Event, Holding, Run, Ware};

use self::attention::{Attention, Subject};
use self::layout::Layout;
use self::offers::{Flash, Offers};
use self::opening::Opening;
use self::pluck::Pluck;
use self::stall::Stall;
use super::held::HeldCards;
use super::{attempt, hand};
use crate::demo::Demo;
use crate::game::Game;
use crate::kit::layout::Cut;
use crate::kit::theme::PINK;
use crate::kit::{Action, Icon, Id, Ui};
use crate::{ScreenId, bag, wares};

/// What the player chose in one pass. It is carried out once the run is no longer being drawn.
enum Choice {
    Command(Command),
    Go(ScreenId),
    Pluck,
    Bag,
    Details,
}

enum Dialog {
    Pluck(Pluck),
    Bag,
    Details,
}

pub(crate) struct Shop {
    offers: Offers,
    shelf_flash: Flash,
    opening: Opening,
    held: HeldCards,
    attention: Attention,
    demo: Demo,
    dialog: Option<Dialog>,
}

fn control_of(subject: Subject) -> Id {
    match subject {
        Subject::Offer(index) => offers::id(index),
        Subject::Ware(index) => shelf::id(index),
        Subject::Held(holding) => hand::id(holding),
    }
}

impl Shop {
    pub(crate) fn new() -> Shop {
        Shop {
            offers: Offers::default(),
            shelf_flash: Flash::default(),
            opening: Opening::DONE,
            held: HeldCards::default(),
            attention: Attention::new(),
            demo: Demo::default(),
            dialog: None,
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some(stall) = Stall::new(game) else {
            return;
        };
        let choice = ui.behind(self.dialog.is_some(), |ui| self.show_page(ui, &stall));
        match self.show_dialog(ui, &stall).map(Choice::Command).or(choice) {
            Some(Choice::Command(command)) => self.carry_out(ui, game, command),
            Some(Choice::Go(screen)) => game.go(screen),
            Some(Choice::Pluck) => self.dialog = Some(Dialog::Pluck(Pluck::new(stall.run))),
            Some(Choice::Bag) => self.open(ui, Dialog::Bag),
            Some(Choice::Details) => self.open(ui, Dialog::Details),
            None => {}
        }
    }

    fn open(&mut self, ui: &mut Ui, dialog: Dialog) {
        self.dialog = Some(dialog);
        ui.reset_focus();
    }

    /// The offers over the shelf, or in their places an open pack's contents and the pack.
    fn show_stock(&mut self, ui: &mut Ui, stall: &Stall, layout: &Layout) -> Option<Command> {
        let (attention, stage) = (&mut self.attention, layout.offers);
        let Some(open) = stall.shop.open_pack else {
            let card = self.offers.show(ui, &stall.deals, stage, attention);
            let flash = &mut self.shelf_flash;
            return shelf::show(ui, &stall.wares, layout.shelf, flash, attention).or(card);
        };
        if self.opening.advance(ui) {
            (self.offers, attention.subject) = (Offers::out_of_a_pack(), Subject::Offer(0));
            ui.reset_focus();
            ui.focus(offers::id(0));
        }
        let pick =
            (self.opening.is_torn()).then(|| self.offers.show(ui, &stall.deals, stage, attention));
        let skipped = (self.opening).show(ui, stall.run, open, stage, layout.shelf.area);
        pick.flatten().or(skipped.then_some(Command::SkipPack))
    }

    fn show_page(&mut self, ui: &mut Ui, stall: &Stall) -> Option<Choice> {
        let Stall { run, shop, .. } = stall;
        let shelved = stall.wares.len().max(shop.open_pack.is_some().into());
        let layout = Layout::new(ui, stall.deals.len(), shelved);
        if ui.pressed(Action::NextGroup) {
            self.switch_group(ui, run);
        }
        // The first control has the focus when the market opens, so the offers come first.
        self.attention.begin();
        let buy = self.show_stock(ui, stall, &layout);
        let row = rack::show(ui, run, &self.held, layout.hand, &stall.shares);
        for place in &row.places {
            let subject = Subject::Held(place.holding);
            self.attention.notice(ui, subject, place.response);
        }
        let reorder = self.held.react(ui, run, &row.places);
        let hint = match self.attention.subject {
            Subject::Offer(_) | Subject::Ware(_) if ui.device().has_keys() => Some(offers_hint(ui)),
            _ => self.held.hint(ui, &row.places),
        };
        row.write_hint(ui, hint);
        let reading = stall.reading(ui, self.attention.subject);
        let details = reading.is_some_and(|it| it.show(ui, &mut self.demo, layout.reader));
        let details = details | std::mem::take(&mut self.attention.wants_details);

        ledger::show(ui, run, &shop.payout, &layout);
        let trade = counter::show_bucket(ui, run, shop, layout.bucket);
        let button = counter::show_buttons(ui, run, shop, &mut self.held, layout.buttons);
        ui.purse(Icon::Coin, run.coins());
        let rack = ui.beside_the_purse(&t!(ui.locale, "shop-title"));
        wares::tools::show(ui, run, rack, vec2(1.0, 0.5), |_| 0.0);
        let paused = ui.header(&t!(ui.locale, "shop-title"), PINK, msg!("play-pause"))
            || ui.pressed(Action::Pause);
        let command = reorder.or(buy).map(Choice::Command);
        (command.or(trade).or(button))
            .or(details.then_some(Choice::Details))
            .or(paused.then_some(Choice::Go(ScreenId::Pause)))
    }

    fn show_dialog(&mut self, ui: &mut Ui, stall: &Stall) -> Option<Command> {
        let (command, closed, back_to) = match self.dialog.as_mut()? {
            Dialog::Pluck(pluck) => {
                let command = pluck.show(ui, stall.run, &stall.shop);
                (command, pluck.is_closed(), counter::PLUCK.into())
            }
            Dialog::Bag => {
                let foot = bag::sheet::show(ui, stall.run).cut_right(170.0);
                let close = ui.labelled(msg!("sheet-close"), foot);
                let closed = ui.button(close.primary().key(Action::Back));
                (None, closed, counter::BAG.into())
            }
            Dialog::Details => {
                let reading = stall.reading(ui, self.attention.subject);
                let closed = reading.is_none_or(|it| it.show_details(ui, &mut self.demo));
                (None, closed, control_of(self.attention.subject))
            }
        };
        if closed || command.is_some() {
            self.dialog = None;
            // This also keeps the second half of a double click from a BUY under the dialog.
            ui.reset_focus();
            ui.focus(back_to);
        }
        command
    }

    fn switch_group(&mut self, ui: &mut Ui, run: &Run) {
        self.held = HeldCards::default();
        self.attention.subject = match (self.attention.subject, hand::first(run)) {
            (Subject::Offer(_) | Subject::Ware(_), Some(first)) => Subject::Held(first),
            _ => Subject::Offer(0),
        };
        ui.focus(control_of(self.attention.subject));
        ui.cue(Cue::Focus);
    }

    fn carry_out(&mut self, ui: &mut Ui, game: &mut Game, command: Command) {
        let cue = match command {
            Command::Buy { .. } | Command::BuyOnto { .. } => Cue::Buy,
            Command::BuyWare { .. } | Command::Pick { .. } => Cue::Buy,
            Command::BuyRank { .. } => Cue::Fuse,
            Command::Sell(_) | Command::SellFruit => Cue::Sell,
            Command::Reroll => Cue::Reroll,
            Command::Pluck { .. } => Cue::Splat { pan: 0.0 },
            Command::NextRound => Cue::RoundStart,
            _ => Cue::Page,
        };
        let Some(events) = attempt(ui, game, command.clone(), cue) else {
            return;
        };
        match command {
            Command::Buy { offer } | Command::BuyOnto { offer, .. } => {
                self.offers.flash.start(offer);
                self.attention.subject = Subject::Offer(offer);
                ui.focus(offers::id(offer));
            }
            Command::BuyWare { ware } => {
                self.attention.subject = Subject::Ware(ware);
                ui.focus(shelf::id(ware));
                match events.first() {
                    Some(Event::WareBought {
                        ware: Ware::Pack(_),
                        ..
                    }) => self.opening = Opening::begin(ui),
                    _ => self.shelf_flash.start(ware),
                }
            }
            Command::Pick { .. } | Command::SkipPack => {
                (self.offers, self.attention.subject) = (Offers::default(), Subject::Offer(0));
                // The second half of a double click must not buy the offer that was underneath.
                ui.reset_focus();
            }
            Command::Reroll => self.offers = Offers::default(),
            Command::Sell(_) => {
                self.held = HeldCards::default();
                self.attention.subject = Subject::Offer(0);
            }
            Command::Reorder { to, .. } => {
                self.attention.subject = Subject::Held(Holding::Slot(to))
            }
            Command::NextRound => game.go(ScreenId::Play),
            _ => {}
        }
        self.held.show_fired(ui, game, &events);
    }
}

fn offers_hint(ui: &Ui) -> String {
    let prompt = |action| ui.prompt(action).unwrap_or_default();
    let (down, switch) = (prompt(Action::Down), prompt(Action::NextGroup));
    t!(
        ui.locale,
        "shop-hint-offers",
        down,
        confirm = prompt(Action::Confirm),
        switch
    )
}
