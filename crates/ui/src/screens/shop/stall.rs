//! What one pass over the market reads.

use pomona_rules::{Run, ShopView};

use super::attention::Subject;
use super::deal::Deal;
use super::reader::Reading;
use super::share::Shares;
use crate::game::Game;
use crate::kit::Ui;

pub(super) struct Stall<'a> {
    pub(super) run: &'a Run,
    pub(super) shop: ShopView<'a>,
    /// The cards on sale, or what is in the open pack.
    pub(super) deals: Vec<Deal<'a>>,
    pub(super) wares: Vec<Deal<'a>>,
    pub(super) shares: Shares<'a>,
}

impl<'a> Stall<'a> {
    pub(super) fn new(game: &'a Game) -> Option<Stall<'a>> {
        let (run, profile) = (game.run()?, game.profile());
        let shop = run.shop()?;
        let deals = match shop.open_pack {
            Some(open) => ((0..=u8::MAX).zip(&open.choices))
                .map(|(index, &choice)| Deal::of_choice(run, profile, index, choice))
                .collect(),
            None => ((0..=u8::MAX).zip(shop.offers))
                .map(|(index, &offer)| Deal::of_offer(run, profile, index, offer))
                .collect(),
        };
        let wares = (0..=u8::MAX).zip(shop.wares);
        let wares = wares.map(|(index, &offer)| Deal::of_ware(run, index, offer));
        Some(Stall {
            run,
            shares: Shares::new(run, shop.last_round_score),
            shop,
            deals,
            wares: wares.collect(),
        })
    }

    /// A card that has been sold or fused away gives way to the first offer.
    pub(super) fn reading(&self, ui: &Ui, subject: Subject) -> Option<Reading<'a>> {
        let of = |deals: &[Deal<'a>], index: u8| {
            Some(Reading::of_offer(deals.get(usize::from(index))?, ui.locale))
        };
        let reading = match subject {
            Subject::Offer(index) => of(&self.deals, index),
            Subject::Ware(index) => of(&self.wares, index),
            Subject::Held(holding) => Reading::of_held(self.run, holding, &self.shares, ui.locale),
        };
        reading.or_else(|| of(&self.deals, 0))
    }
}
