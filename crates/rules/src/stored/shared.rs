//! Conversions of the small types that several formats hold.

use super::v1;
use crate::{Date, Discovery, Holdings, Mode, Outcome, RunId};

impl From<Mode> for v1::Mode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::Harvest => Self::Harvest,
            Mode::Daily(date) => Self::Daily {
                days_since_1970: date.0,
            },
        }
    }
}

impl From<v1::Mode> for Mode {
    fn from(mode: v1::Mode) -> Self {
        match mode {
            v1::Mode::Classic => Self::Classic,
            v1::Mode::Harvest => Self::Harvest,
            v1::Mode::Daily { days_since_1970 } => Self::Daily(Date(days_since_1970)),
        }
    }
}

impl From<Outcome> for v1::Outcome {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Won,
            Outcome::Quota => Self::Quota,
            Outcome::Overflow => Self::Overflow,
            Outcome::Stopped => Self::Stopped,
        }
    }
}

impl From<v1::Outcome> for Outcome {
    fn from(outcome: v1::Outcome) -> Self {
        match outcome {
            v1::Outcome::Won => Self::Won,
            v1::Outcome::Quota => Self::Quota,
            v1::Outcome::Overflow => Self::Overflow,
            v1::Outcome::Stopped => Self::Stopped,
        }
    }
}

impl From<RunId> for v1::RunId {
    fn from(id: RunId) -> Self {
        Self(id.started, id.nonce)
    }
}

impl From<v1::RunId> for RunId {
    fn from(v1::RunId(started, nonce): v1::RunId) -> Self {
        Self { started, nonce }
    }
}

impl From<&Holdings> for v1::Holdings {
    fn from(holdings: &Holdings) -> Self {
        Self {
            levels: holdings.levels.clone().into_iter().collect(),
            switched_off: holdings.switched_off.iter().cloned().collect(),
            bucket: holdings.bucket.clone(),
        }
    }
}

impl From<v1::Holdings> for Holdings {
    fn from(holdings: v1::Holdings) -> Self {
        Self {
            levels: holdings.levels.into_iter().collect(),
            switched_off: holdings.switched_off.into_iter().collect(),
            bucket: holdings.bucket,
        }
    }
}

impl From<&Discovery> for v1::Discovery {
    fn from(discovery: &Discovery) -> Self {
        Self {
            inputs: discovery.inputs.iter().cloned().collect(),
            result: discovery.result.clone(),
        }
    }
}

impl From<v1::Discovery> for Discovery {
    fn from(discovery: v1::Discovery) -> Self {
        Self {
            inputs: discovery.inputs.into_iter().collect(),
            result: discovery.result,
        }
    }
}
