//! What a frame sounds like.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sound {
    /// The sounds that start on this frame.
    pub cues: Vec<Cue>,
    pub music: Music,
    /// From 0, calm, to 1.
    pub tension: f32,
    pub volumes: Volumes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Music {
    #[default]
    Menu,
    Play,
    Shop,
    Silent,
}

/// Each from 0, silent, to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub music: f32,
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self {
            master: 1.0,
            music: 1.0,
            effects: 1.0,
        }
    }
}

/// One sound. `force`, `urgency`, `weight` and `progress` run from 0 to 1, and `pan` from -1, left, to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Drop {
        tier: u8,
    },
    Impact {
        tier: u8,
        force: f32,
        pan: f32,
    },
    Merge {
        tier: u8,
        chain: u8,
        pan: f32,
    },
    Bullseye {
        progress: f32,
    },
    StreakDown,
    Jackpot,
    Blast {
        pan: f32,
    },
    Implode {
        pan: f32,
    },
    Zap {
        pan: f32,
    },
    Freeze {
        pan: f32,
    },
    Splat {
        pan: f32,
    },
    Sparkle {
        pan: f32,
    },
    Whoosh,
    Rumble,
    Wild,
    CardFired {
        slot: u8,
    },
    /// A step of a score, each `rung` a note higher. One that multiplies rings out.
    Step {
        rung: u8,
        multiplies: bool,
    },
    /// A score is added up. `weight` is how much it matters.
    Total {
        weight: f32,
    },
    /// Time slows.
    Suspense,
    Warning {
        urgency: f32,
    },
    Weather,
    PestArrives,
    /// It signals its next move.
    PestCry {
        pan: f32,
    },
    PestStrikes {
        pan: f32,
    },
    PestHit {
        pan: f32,
    },
    PestBeaten,
    Tally {
        progress: f32,
    },
    Coin,
    OrderStep {
        progress: f32,
    },
    OrderFilled,
    Feat,
    RoundStart,
    LastCall,
    RoundWon,
    RunWon,
    GameOver,
    Focus,
    Page,
    Confirm,
    Back,
    Denied,
    Buy,
    Sell,
    Reroll,
    Fuse,
    Discover,
}
