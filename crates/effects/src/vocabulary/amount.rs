//! Amounts: numbers that stack linearly in a card's copies.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Context, Measure};
use crate::Dec;
use crate::invalid::within;
use crate::number::DecVisitor;

/// `flat + each × copies`, times the whole steps of a measure if there is one.
/// A bare number is `each`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct Amount {
    pub flat: Dec,
    pub each: Dec,
    pub per: Option<Measure>,
    /// How much of the measure makes one step.
    pub step: u32,
    /// The most steps that count.
    pub most: Option<u32>,
}

impl Default for Amount {
    fn default() -> Self {
        Self {
            flat: Dec::ZERO,
            each: Dec::ZERO,
            per: None,
            step: 1,
            most: None,
        }
    }
}

impl Amount {
    pub(crate) fn one() -> Self {
        Self {
            flat: Dec::ONE,
            ..Self::default()
        }
    }

    fn per_copy(each: Dec) -> Self {
        Self {
            each,
            ..Self::default()
        }
    }

    /// The value before any measure.
    pub fn rate(&self, copies: u32) -> Dec {
        self.flat + self.each.times(copies)
    }

    pub(crate) fn measured(&self, copies: u32, read: impl FnOnce(Measure) -> u32) -> Dec {
        let steps = self
            .per
            .map_or(1, |measure| read(measure) / self.step.max(1));
        self.rate(copies)
            .times(steps.min(self.most.unwrap_or(u32::MAX)))
    }

    pub(crate) fn value(&self, context: &Context) -> Dec {
        self.measured(context.copies, |measure| measure.read(context))
    }
}

struct AmountVisitor;

impl<'de> Visitor<'de> for AmountVisitor {
    type Value = Amount;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, or a table such as { flat = 2, each = 1 }")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Amount, E> {
        DecVisitor.visit_i64(value).map(Amount::per_copy)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Amount, E> {
        DecVisitor.visit_u64(value).map(Amount::per_copy)
    }

    #[expect(clippy::disallowed_types, reason = "handed straight to the conversion")]
    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Amount, E> {
        DecVisitor.visit_f64(value).map(Amount::per_copy)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Amount, A::Error> {
        let amount = Amount::deserialize(MapAccessDeserializer::new(map))?;
        within("step", amount.step, 1..=10_000).map_err(de::Error::custom)?;
        if amount.per.is_none() && (amount.step != 1 || amount.most.is_some()) {
            return Err(de::Error::custom("`step` and `most` need a `per`"));
        }
        if amount.flat == Dec::ZERO && amount.each == Dec::ZERO {
            return Err(de::Error::custom("an amount needs `flat` or `each`"));
        }
        Ok(amount)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AmountVisitor)
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}
