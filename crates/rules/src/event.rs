//! What a run reports, in the order that it happened.

use pomona_effects::Dec;

use crate::{CardId, Choice, FusionPreview, Holding, Outcome, Payout, RitualPreview, Ware};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Drops, impacts, merges and cards at work, with their places.
    Bucket(pomona_bucket::Event),
    /// A drop came too soon after the last, and will fall when it may.
    DropBuffered,
    RoundStarted {
        round: u32,
    },
    /// From here to the round's end, every score is multiplied.
    LastCall {
        factor: Dec,
    },
    QuotaMet,
    OrderAdvanced,
    /// It has been paid for, and [`Run::order`](crate::Run::order) still shows it.
    OrderFilled,
    RoundCleared(Payout),
    ShopOpened,
    Ended(Outcome),
    Bought {
        card: CardId,
        to: Holding,
        price: u32,
    },
    Sold {
        card: CardId,
        coins: u32,
    },
    WareBought {
        ware: Ware,
        price: u32,
    },
    /// `to` is where a card went.
    Picked {
        choice: Choice,
        to: Option<Holding>,
    },
    PackSkipped,
    RankBought {
        slot: u8,
        rank: u8,
        price: u32,
    },
    /// It will be free in a market to come.
    Gifted(Ware),
    Rerolled,
    Reordered,
    Fused(FusionPreview),
    RitualHeld(RitualPreview),
    TonicUsed {
        card: CardId,
    },
    SnareSprung {
        card: CardId,
    },
    Plucked,
    FruitSold {
        coins: u32,
    },
    /// An effect paid out.
    CoinsGained {
        coins: u32,
    },
    /// An effect lengthened the round.
    DropsGained {
        drops: u32,
    },
}
