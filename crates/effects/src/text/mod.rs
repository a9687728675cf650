//! Card text, generated from a card's data with the values for the copies held.

mod action;
mod modifier;
mod noun;
mod rule;

use std::fmt::Display;

use crate::{
    CardDef, Dec, Effect, Effects, Family, FruitRules, Id, Kind, Mark, Marks, Modifier, Ritual,
};

/// What every phrase needs: the copies that set its values, and the names of the fruit.
#[derive(Clone, Copy)]
struct Writer<'a> {
    copies: u32,
    fruit: &'a FruitRules,
    /// Whether the rules fire only once, as a snare's do.
    once: bool,
}

impl<'a> Writer<'a> {
    fn new(copies: u32, fruit: &'a FruitRules) -> Self {
        Self {
            copies,
            fruit,
            once: false,
        }
    }

    /// One sentence for each run of effects that are about the same fruit or the same occasion.
    fn sentences(self, effects: &[Effect]) -> String {
        let groups = effects.chunk_by(|a, b| match (a, b) {
            (Effect::Rule(a), Effect::Rule(b)) => self.when(a) == self.when(b),
            (
                Effect::Standing(Modifier::Fruit { filter: a, .. }),
                Effect::Standing(Modifier::Fruit { filter: b, .. }),
            ) => a == b,
            _ => false,
        });
        groups
            .map(|group| capitalised(&self.sentence(group)) + ".")
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn sentence(self, group: &[Effect]) -> String {
        let Some(Effect::Rule(first)) = group.first() else {
            return self.modifiers(
                &group
                    .iter()
                    .filter_map(Effect::modifier)
                    .collect::<Vec<_>>(),
            );
        };
        let clauses = group
            .iter()
            .filter_map(Effect::rule)
            .flat_map(|rule| self.what(rule));
        let (when, what) = (self.when(first), clauses.collect::<Vec<_>>().join("; "));
        if when.is_empty() {
            what
        } else {
            format!("{when}: {what}")
        }
    }
}

impl Effects {
    /// What they do at so many copies.
    pub fn describe(&self, copies: u32, fruit: &FruitRules) -> String {
        Writer::new(copies, fruit).sentences(self)
    }

    /// What each mark that they name does by itself.
    pub fn glossary(&self, fruit: &FruitRules) -> Vec<(Mark, String)> {
        let named: Marks = self
            .iter()
            .flat_map(|effect| effect.marks().iter())
            .collect();
        let entries = named.iter().map(|mark| {
            let about = fruit.effect.iter().filter(|it| it.marks().has(mark));
            let about: Vec<_> = about.cloned().collect();
            (mark, Writer::new(1, fruit).sentences(&about))
        });
        entries.filter(|(_, text)| !text.is_empty()).collect()
    }
}

impl CardDef {
    /// The text of its effects at so many copies. A ritual has none: see [`Ritual::describe`].
    pub fn describe(&self, copies: u32, fruit: &FruitRules) -> String {
        let stacks = self.kind == Kind::Sprite;
        let writer = Writer {
            copies: if stacks { copies.max(1) } else { 1 },
            fruit,
            once: self.kind == Kind::Snare,
        };
        writer.sentences(&self.effect)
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

/// `words` with a capital first letter.
pub fn capitalised(words: &str) -> String {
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

/// "gain 1 coin", "lose 2 coins".
fn gained(count: Dec, noun: &str) -> String {
    format!(
        "{} {}",
        by_sign(count, "gain", "lose"),
        counted(count.abs(), noun)
    )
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
