//! Charges: a rule fires a few times, then rests until enough merges have refilled it.

use serde::{Deserialize, Serialize};

use crate::Status;
use crate::invalid::{Invalid, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charges {
    pub max: u32,
    /// The merges that refill them all, counted once they are all spent.
    pub refill: u32,
}

/// The default is full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ChargeState {
    pub spent: u32,
    pub merges: u32,
}

impl Charges {
    pub(crate) fn validate(self) -> Result<(), Invalid> {
        within("max", self.max, 1..=99)?;
        within("refill", self.refill, 1..=999)
    }

    pub(crate) fn left(self, state: ChargeState) -> u32 {
        self.max.saturating_sub(state.spent)
    }

    pub(crate) fn count_merge(self, state: &mut ChargeState) {
        if self.left(*state) == 0 {
            state.merges = state.merges.saturating_add(1);
            if state.merges >= self.refill {
                *state = ChargeState::default();
            }
        }
    }

    pub(crate) fn status(self, state: ChargeState) -> Status {
        match self.left(state) {
            0 => Status::Recharging {
                left: self.refill.saturating_sub(state.merges),
                of: self.refill,
            },
            left => Status::Charges {
                left,
                max: self.max,
            },
        }
    }
}
