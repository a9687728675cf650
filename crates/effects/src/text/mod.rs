//! Card text, generated from a card's data with the values for the copies held.

mod action;
mod modifier;
mod noun;
mod rule;

use std::fmt::Display;

use crate::{CardDef, Dec, Effect, Effects, Family, FruitRules, Id, Mark, Marks, Modifier, Ritual};

/// What every phrase needs: the copies that set its values, and the names of the fruit.
#[derive(Clone, Copy)]
struct Writer<'a> {
    copies: u32,
    fruit: &'a FruitRules,
}

impl Writer<'_> {
    /// One sentence for each effect. Standing modifiers in a row on the same fruit share one.
    fn sentences(self, effects: &[Effect]) -> String {
        let filter = |effect: &Effect| match effect {
            Effect::Standing(Modifier::Fruit { filter, .. }) => Some(*filter),
            _ => None,
        };
        let groups = effects.chunk_by(|a, b| filter(a).is_some() && filter(a) == filter(b));
        let sentences = groups.map(|group| match group {
            [Effect::Rule(rule)] => self.rule(rule),
            _ => self.modifiers(
                &group
                    .iter()
                    .filter_map(Effect::modifier)
                    .collect::<Vec<_>>(),
            ),
        });
        sentences
            .map(|sentence| capitalised(&sentence) + ".")
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Effects {
    /// What they do at so many copies.
    pub fn describe(&self, copies: u32, fruit: &FruitRules) -> String {
        Writer { copies, fruit }.sentences(self)
    }

    /// What each mark that they name does by itself.
    pub fn glossary(&self, fruit: &FruitRules) -> Vec<(Mark, String)> {
        let named: Marks = self
            .iter()
            .flat_map(|effect| effect.marks().iter())
            .collect();
        let entries = named.iter().map(|mark| {
            let about = fruit
                .effect
                .iter()
                .filter(|effect| effect.marks().has(mark));
            (
                mark,
                Writer { copies: 1, fruit }.sentences(&about.cloned().collect::<Vec<_>>()),
            )
        });
        entries.filter(|(_, text)| !text.is_empty()).collect()
    }
}

impl CardDef {
    /// The card's text at so many copies. A ritual's names its cards by their ids, in title case;
    /// [`Ritual::describe`] can give their real names.
    pub fn describe(&self, copies: u32, fruit: &FruitRules) -> String {
        let title = |id: &Id| id.split('_').map(capitalised).collect::<Vec<_>>().join(" ");
        match &self.ritual {
            Some(ritual) => ritual.describe(title),
            None => self.effect.describe(copies, fruit),
        }
    }
}

impl Ritual {
    /// `name_of` is asked for the name of each card, and not of families.
    pub fn describe(&self, name_of: impl Fn(&Id) -> String) -> String {
        let input = |id: &Id| match Family::ALL.iter().find(|family| family.id() == id.as_str()) {
            Some(family) => with_article(&format!("{} sprite", family.label())),
            None => name_of(id),
        };
        let inputs = listed(self.inputs.iter().map(input).collect());
        format!("Ritual: give up {inputs} for {}.", name_of(&self.result))
    }
}

pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// "1 drop", "3 drops".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count.trim_start_matches(['+', '-']) == "1" {
        ""
    } else {
        "s"
    };
    format!("{count} {noun}{ending}")
}

/// "+1 coin", "-2 coins".
fn signed(count: Dec, noun: &str) -> String {
    counted(format!("{count:+}"), noun)
}

fn percent(fraction: Dec) -> Dec {
    fraction.times(100)
}

/// "30% bigger" or "30% smaller".
fn compared(fraction: Dec, more: &str, less: &str) -> String {
    format!(
        "{}% {}",
        percent(fraction.abs()),
        by_sign(fraction, more, less)
    )
}

fn by_sign<'a>(value: Dec, positive: &'a str, negative: &'a str) -> &'a str {
    if value < Dec::ZERO {
        negative
    } else {
        positive
    }
}

fn with_article(noun: &str) -> String {
    let vowel = noun.starts_with(|first: char| "aeiou".contains(first.to_ascii_lowercase()));
    format!("{} {noun}", if vowel { "an" } else { "a" })
}

/// "a", "a and b", "a, b and c".
fn listed(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} and {last}", items.join(", "))
    }
}
