//! Triggers: the events that a rule can hang on.

use crate::names::named;

named! {
    Trigger {
        /// The held fruit is let go.
        Drop = "drop",
        /// A dropped fruit first touches something.
        Land = "land",
        /// A fruit hits something hard.
        Impact = "impact",
        /// A fruit appears, for whatever reason.
        Spawn = "spawn",
        Merge = "merge",
        Pop = "pop",
        Blast = "blast",
        /// Once for each drop: a second after it, or at the next drop if that comes sooner. So the
        /// player's pace cannot change how often it fires.
        Timer = "timer",
        /// A fruit's danger countdown is half gone.
        Danger = "danger",
        RoundStart = "round_start",
        RoundEnd = "round_end",
        LastDrop = "last_drop",
        Purchase = "purchase",
        Sale = "sale",
        Reroll = "reroll",
        Fusion = "fusion",
        /// The tonic that has this rule is used.
        Use = "use",
        /// A pest is wounded, by the fruit concerned.
        PestHit = "pest_hit",
        /// That wound was its last.
        PestBeaten = "pest_beaten",
    }
}

impl Trigger {
    /// Whether there is a fruit concerned.
    pub(crate) fn has_subject(self) -> bool {
        match self {
            Self::Drop | Self::Land | Self::Impact | Self::Spawn => true,
            Self::Merge | Self::Pop | Self::Blast | Self::Danger => true,
            Self::PestHit | Self::PestBeaten => true,
            Self::Timer | Self::RoundStart | Self::RoundEnd | Self::LastDrop => false,
            Self::Purchase | Self::Sale | Self::Reroll | Self::Fusion | Self::Use => false,
        }
    }

    /// Whether it scores, so that rules can add to its points and multiplier.
    pub(crate) fn pays(self) -> bool {
        matches!(self, Self::Merge | Self::Pop)
    }
}

/// The triggers that come from the run around the bucket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    RoundStart,
    RoundEnd,
    LastDrop,
    Purchase,
    Sale,
    Reroll,
    Fusion,
}

impl From<Signal> for Trigger {
    fn from(signal: Signal) -> Self {
        match signal {
            Signal::RoundStart => Self::RoundStart,
            Signal::RoundEnd => Self::RoundEnd,
            Signal::LastDrop => Self::LastDrop,
            Signal::Purchase => Self::Purchase,
            Signal::Sale => Self::Sale,
            Signal::Reroll => Self::Reroll,
            Signal::Fusion => Self::Fusion,
        }
    }
}
