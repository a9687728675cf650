//! What a player can ask for, and why it may be refused.

use pomona_bucket::FruitId;
use pomona_effects::{Holding, Id};

use crate::Trade;

/// Input, already quantised, so that play and replay take one path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Lets go of the held fruit at `x` whole pixels from the middle, clamped to the bucket.
    /// Too soon after the last drop it waits its turn, and another one re-aims it.
    Drop {
        x: i16,
    },
    /// Swaps the held fruit with the hold slot, if a card grants one.
    Swap,
    /// Uses a tonic in play, or a ritual in the shop with its first choice of graft.
    UseTonic {
        pocket: u8,
    },
    Buy {
        offer: u8,
    },
    Sell(Holding),
    Reroll,
    /// Moves a sprite so that it ends up in slot `to`.
    Reorder {
        from: u8,
        to: u8,
    },
    /// Fuses the sprites in two or more slots, in the order given. `graft` counts from 0 among
    /// the preview's grafts, and is 0 if there are none.
    Fuse {
        slots: Vec<u8>,
        graft: u8,
    },
    HoldRitual {
        pocket: u8,
        graft: u8,
    },
    /// Buys a sprite and fuses it with its twin in `slot`, which needs no free slot.
    BuyOnto {
        offer: u8,
        slot: u8,
    },
    /// Buys a pack, which opens at once, an edit to the bag or a tool.
    BuyWare {
        ware: u8,
    },
    /// Takes one thing from the open pack. A sprite that is already held ranks up.
    Pick {
        choice: u8,
    },
    /// Takes nothing from the open pack.
    SkipPack,
    BuyRank {
        slot: u8,
    },
    /// Takes a card for nothing, in the Sandbox. A sprite that is already held ranks up.
    Take {
        card: Id,
    },
    Pluck {
        fruit: FruitId,
    },
    /// Sells the whole bucket at a month's end.
    SellFruit,
    NextRound,
    /// Plays on without end after a win.
    GoOn,
    Abandon,
}

/// Why a command cannot be carried out now. `pomona-describe` puts it in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NotInPlay,
    NotInShop,
    NoDropsLeft,
    QuotaMet,
    TooDear {
        price: u32,
        coins: u32,
    },
    SlotsFull,
    PocketsFull,
    NoSuchOffer,
    NoSuchCard,
    NoSuchFruit,
    NoFruit,
    NotMonthEnd,
    NotATonic,
    NotARitual,
    /// The id of the card or the family that is missing.
    RitualNeeds(String),
    TooFewToFuse,
    SameSlotTwice,
    OnlySpritesFuse,
    NotWon,
    NoSuchGraft,
    NotATwin,
    TopRank,
    NotInSandbox,
    /// By the challenge.
    Banned(Trade),
    NoSuchWare,
    PackOpen,
    NoPackOpen,
    NoSuchChoice,
    EmptyPack,
    /// The edit would take the bag past its limits, or finds no fruit to change.
    BagRefuses,
    Bucket(pomona_bucket::Refusal),
}

impl From<pomona_bucket::Refusal> for Refusal {
    fn from(refusal: pomona_bucket::Refusal) -> Self {
        Self::Bucket(refusal)
    }
}
