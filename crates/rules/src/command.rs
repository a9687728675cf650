//! What a player can ask for, and why it may be refused.

use pomona_bucket::FruitId;

/// Where a card is held, counted from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Slot(u8),
    Pocket(u8),
}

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
    /// Uses a tonic in play, or a ritual in the shop.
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
    /// Fuses the sprites in two or more slots, in the order given.
    Fuse {
        slots: Vec<u8>,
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

/// Why a command cannot be carried out now. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The run is over.")]
    Over,
    #[error("That can only be done during a round.")]
    NotInPlay,
    #[error("That can only be done in the shop.")]
    NotInShop,
    #[error("There are no drops left this round.")]
    NoDropsLeft,
    #[error("The quota is met: the round ends once the pile settles.")]
    QuotaMet,
    #[error("That costs {price}, and you have {coins}.")]
    TooDear { price: u32, coins: u32 },
    #[error("Your slots are full. Sell or fuse a sprite first.")]
    SlotsFull,
    #[error("Your pockets are full. Sell a tonic or a snare first.")]
    PocketsFull,
    #[error("That card is not for sale.")]
    NoSuchOffer,
    #[error("There is no card there.")]
    NoSuchCard,
    #[error("That fruit is not in the bucket.")]
    NoSuchFruit,
    #[error("The bucket is empty.")]
    NoFruit,
    #[error("The fruit can only be sold at the end of a month.")]
    NotMonthEnd,
    #[error("A snare springs by itself.")]
    NotATonic,
    #[error("That card is not a ritual.")]
    NotARitual,
    #[error("The ritual still needs {0}.")]
    RitualNeeds(String),
    #[error("A fusion takes at least two sprites.")]
    TooFewToFuse,
    #[error("A sprite cannot fuse with itself.")]
    SameSlotTwice,
    #[error("Only sprites fuse: tonics and snares are used up instead.")]
    OnlySpritesFuse,
    #[error("Only a Harvest that has just been won can go on.")]
    NotWon,
    #[error("Sorry, {0}.")]
    Bucket(#[from] pomona_bucket::Refusal),
}
