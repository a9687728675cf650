//! The market between rounds.

mod attention;
mod counter;
mod deal;
mod layout;
mod ledger;
mod notes;
mod offer_card;
mod offers;
mod order;
mod pluck;
mod purchase;
mod rack;
mod reader;
mod share;

use pomona_canvas::Cue;
use pomona_locale::{msg, t};
use pomona_rules::{Command, Holding, Run, ShopView};

use self::attention::{Attention, Subject};
use self::deal::Deal;
use self::layout::Layout;
use self::offers::Offers;
use self::pluck::Pluck;
use self::reader::Reading;
use super::held::HeldCards;
use super::{attempt, hand};
use crate::ScreenId;
use crate::demo::Demo;
use crate::game::Game;
use crate::kit::theme::PINK;
use crate::kit::{Action, Icon, Id, Ui};

/// What the player chose in one pass. It is carried out once the run is no longer being drawn.
enum Choice {
    Command(Command),
    Go(ScreenId),
    Pluck,
    Details,
}

enum Dialog {
    Pluck(Pluck),
    Details,
}

pub(crate) struct Shop {
    offers: Offers,
    held: HeldCards,
    attention: Attention,
    demo: Demo,
    dialog: Option<Dialog>,
}

/// What one pass reads.
struct Stall<'a> {
    run: &'a Run,
    shop: ShopView<'a>,
    deals: Vec<Deal<'a>>,
}

impl<'a> Stall<'a> {
    fn new(game: &'a Game) -> Option<Stall<'a>> {
        let run = game.run()?;
        let shop = run.shop()?;
        let offers = (0..=u8::MAX).zip(shop.offers);
        let deals = offers.map(|(index, &offer)| Deal::new(run, game.profile(), index, offer));
        Some(Stall {
            run,
            shop,
            deals: deals.collect(),
        })
    }

    /// A card that has been sold or fused away gives way to the first offer.
    fn reading(&self, ui: &Ui, subject: Subject) -> Option<Reading<'a>> {
        let offer = |index: u8| {
            let deal = self.deals.get(usize::from(index))?;
            Some(Reading::of_offer(self.run, deal, ui.locale))
        };
        let reading = match subject {
            Subject::Offer(index) => offer(index),
            Subject::Held(holding) => {
                Reading::of_held(self.run, holding, self.shop.last_round_score, ui.locale)
            }
        };
        reading.or_else(|| offer(0))
    }
}

fn control_of(subject: Subject) -> Id {
    match subject {
        Subject::Offer(index) => offers::id(index),
        Subject::Held(holding) => hand::id(holding),
    }
}

impl Shop {
    pub(crate) fn new() -> Shop {
        Shop {
            offers: Offers::default(),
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
            Some(Choice::Details) => {
                self.dialog = Some(Dialog::Details);
                ui.reset_focus();
            }
            None => {}
        }
    }

    fn show_page(&mut self, ui: &mut Ui, stall: &Stall) -> Option<Choice> {
        let Stall { run, shop, deals } = stall;
        let layout = Layout::new(ui, deals.len());
        if ui.pressed(Action::NextGroup) {
            self.switch_group(ui, run);
        }
        // The first control has the focus when the market opens, so the offers come first.
        self.attention.begin();
        let buy = (self.offers).show(ui, deals, layout.offers, &mut self.attention);
        let row = rack::show(ui, run, &self.held, layout.hand, shop.last_round_score);
        for place in &row.places {
            let subject = Subject::Held(place.holding);
            self.attention.notice(ui, subject, place.response);
        }
        let reorder = self.held.react(ui, run, &row.places);
        let hint = match self.attention.subject {
            Subject::Offer(_) if ui.device().has_keys() => Some(offers_hint(ui)),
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
        let closed = ui.header(&t!(ui.locale, "shop-title"), PINK, msg!("close"))
            || ui.pressed(Action::Pause);
        let command = reorder.or(buy).map(Choice::Command);
        (command.or(trade).or(button))
            .or(details.then_some(Choice::Details))
            .or(closed.then_some(Choice::Go(ScreenId::Pause)))
    }

    fn show_dialog(&mut self, ui: &mut Ui, stall: &Stall) -> Option<Command> {
        let (command, closed, back_to) = match self.dialog.as_mut()? {
            Dialog::Pluck(pluck) => {
                let command = pluck.show(ui, stall.run, &stall.shop);
                (command, pluck.is_closed(), counter::PLUCK.into())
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
            (Subject::Offer(_), Some(first)) => Subject::Held(first),
            _ => Subject::Offer(0),
        };
        ui.focus(control_of(self.attention.subject));
        ui.cue(Cue::Focus);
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
        let Some(events) = attempt(ui, game, command.clone(), cue) else {
            return;
        };
        match command {
            Command::Buy { offer } | Command::BuyOnto { offer, .. } => {
                self.offers.flash(offer);
                self.attention.subject = Subject::Offer(offer);
                ui.focus(offers::id(offer));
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
        if let Some(run) = game.run() {
            self.held.highlight_fired(ui, run, &events);
        }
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
