//! Sentences for effects, with their values at a rank.
//!
//! A sentence is built from the inside out. Each message is given the smaller phrases whole, so a
//! language can put them in any order, and is told the number and gender that it must agree with.

mod action;
mod bag;
pub(crate) mod grammar;
mod mark;
mod measure;
mod modifier;
mod noun;
mod rule;

use pomona_locale::{Locale, t};
use pomona_rules::effects::{Effect, Modifier};

use crate::Describer;
use grammar::{capitalised, joined, paragraph};

/// What every phrase needs.
#[derive(Clone, Copy)]
pub(crate) struct Writer<'a> {
    describer: Describer<'a>,
    locale: Locale,
    rank: u32,
    /// Whether the rules fire only once, as a snare's do.
    once: bool,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(describer: Describer<'a>, rank: u32) -> Self {
        Self {
            describer,
            locale: describer.locale,
            rank,
            once: false,
        }
    }

    pub(crate) fn firing_once(self) -> Self {
        Self { once: true, ..self }
    }

    /// One sentence for each run of effects that are about the same fruit or the same occasion.
    pub(crate) fn sentences(self, effects: &[Effect]) -> String {
        let groups = effects.chunk_by(|a, b| match (a, b) {
            (Effect::Rule(a), Effect::Rule(b)) => self.when(a) == self.when(b),
            (
                Effect::Standing(Modifier::Fruit { filter: a, .. }),
                Effect::Standing(Modifier::Fruit { filter: b, .. }),
            ) => a == b,
            _ => false,
        });
        paragraph(
            self.locale,
            groups.map(|group| capitalised(&self.sentence(group))),
        )
    }

    fn sentence(self, group: &[Effect]) -> String {
        let Some(Effect::Rule(first)) = group.first() else {
            let modifiers: Vec<_> = group.iter().filter_map(Effect::modifier).collect();
            return t!(
                self.locale,
                "text-statement",
                what = self.modifiers(&modifiers)
            );
        };
        let clauses = group
            .iter()
            .filter_map(Effect::rule)
            .flat_map(|rule| self.what(rule));
        let what = joined(clauses, |first, next| {
            t!(self.locale, "text-clauses", first, next)
        });
        let when = self.when(first);
        if when.is_empty() {
            t!(self.locale, "text-statement", what)
        } else {
            t!(self.locale, "text-rule", when, what)
        }
    }
}
