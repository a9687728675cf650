//! Conversions of the small types that several formats hold.

use pomona_formats::current as stored;

use crate::{Date, Discovery, Holdings, Mode, Outcome, RunId};

impl From<Mode> for stored::Mode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::Harvest => Self::Harvest,
            Mode::Sandbox => Self::Sandbox,
            Mode::Daily(date) => Self::Daily {
                days_since_1970: date.0,
            },
        }
    }
}

impl From<stored::Mode> for Mode {
    fn from(mode: stored::Mode) -> Self {
        match mode {
            stored::Mode::Classic => Self::Classic,
            stored::Mode::Harvest => Self::Harvest,
            stored::Mode::Sandbox => Self::Sandbox,
            stored::Mode::Daily { days_since_1970 } => Self::Daily(Date(days_since_1970)),
        }
    }
}

impl From<Outcome> for stored::Outcome {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Won,
            Outcome::Quota => Self::Quota,
            Outcome::Overflow => Self::Overflow,
            Outcome::Stopped => Self::Stopped,
        }
    }
}

impl From<stored::Outcome> for Outcome {
    fn from(outcome: stored::Outcome) -> Self {
        match outcome {
            stored::Outcome::Won => Self::Won,
            stored::Outcome::Quota => Self::Quota,
            stored::Outcome::Overflow => Self::Overflow,
            stored::Outcome::Stopped => Self::Stopped,
        }
    }
}

impl From<RunId> for stored::RunId {
    fn from(id: RunId) -> Self {
        Self(id.started, id.nonce)
    }
}

impl From<stored::RunId> for RunId {
    fn from(stored::RunId(started, nonce): stored::RunId) -> Self {
        Self { started, nonce }
    }
}

impl From<&Holdings> for stored::Holdings {
    fn from(holdings: &Holdings) -> Self {
        Self {
            levels: holdings.levels.clone().into_iter().collect(),
            switched_off: holdings.switched_off.iter().cloned().collect(),
            bucket: holdings.bucket.clone(),
        }
    }
}

impl From<stored::Holdings> for Holdings {
    fn from(holdings: stored::Holdings) -> Self {
        Self {
            levels: holdings.levels.into_iter().collect(),
            switched_off: holdings.switched_off.into_iter().collect(),
            bucket: holdings.bucket,
        }
    }
}

impl From<&Discovery> for stored::Discovery {
    fn from(discovery: &Discovery) -> Self {
        Self {
            inputs: discovery.inputs.iter().cloned().collect(),
            result: discovery.result.clone(),
        }
    }
}

impl From<stored::Discovery> for Discovery {
    fn from(discovery: stored::Discovery) -> Self {
        Self {
            inputs: discovery.inputs.into_iter().collect(),
            result: discovery.result,
        }
    }
}
