//! Written lines: the words that players read, with live values in square brackets.

use std::fmt::Write;

use pomona_fusion::UnknownName;

use crate::defs::validate_words;
use crate::invalid::{Invalid, require};
use crate::{Amount, Condition, Dec, Effects, Measure, Modifier, factor};

/// What `[mult2 now%|one|many]` asks for.
struct Placeholder<'a> {
    name: &'a str,
    now: bool,
    percent: bool,
    /// A singular and a plural, one of which follows the number.
    nouns: Option<(&'a str, &'a str)>,
}

impl<'a> Placeholder<'a> {
    fn parse(inside: &'a str) -> Self {
        let (name, nouns) = match inside.split_once('|') {
            Some((name, nouns)) => (name, Some(nouns.split_once('|').unwrap_or((nouns, nouns)))),
            None => (inside, None),
        };
        let (name, percent) = without_suffix(name, "%");
        let (name, now) = without_suffix(name, " now");
        Self {
            name,
            now,
            percent,
            nouns,
        }
    }

    fn value(&self, amount: Amount, rank: u32, tally: u32) -> Dec {
        let value = if self.now {
            amount.measured(rank, |_| tally)
        } else {
            amount.rate(rank)
        };
        let whole_factor = self.now || amount.per.is_none();
        if self.percent {
            value.times(100).abs()
        } else if self.name.starts_with("multiply") && whole_factor {
            factor(value)
        } else {
            value.abs()
        }
    }
}

fn without_suffix<'a>(text: &'a str, suffix: &str) -> (&'a str, bool) {
    let stripped = text.trim().strip_suffix(suffix);
    (stripped.unwrap_or(text).trim(), stripped.is_some())
}

/// The text before the next pair of brackets, what is inside them, and the rest.
fn next_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    let (start, rest) = text.split_once(']')?;
    let (before, inside) = start.rsplit_once('[')?;
    Some((before, inside, rest))
}

impl Effects {
    /// A line with the values at this rank and tally, each written by `number`. Brackets that name
    /// no amount stay as they are.
    pub fn fill(
        &self,
        line: &str,
        rank: u32,
        tally: u32,
        number: impl Fn(Dec) -> String,
    ) -> String {
        let (amounts, mut filled, mut rest) = (self.named_amounts(), String::new(), line);
        while let Some((before, inside, after)) = next_placeholder(rest) {
            filled.push_str(before);
            rest = after;
            let wanted = Placeholder::parse(inside);
            let Some(&(_, amount)) = amounts.iter().find(|(name, _)| name == wanted.name) else {
                _ = write!(filled, "[{inside}]");
                continue;
            };
            let value = wanted.value(amount, rank, tally);
            if let Some((one, many)) = wanted.nouns {
                // Things are counted in whole numbers, rounded down as they are in play.
                let count = value.count();
                let noun = if count == 1 { one } else { many };
                _ = write!(filled, "{} {noun}", number(Dec::ONE.times(count)));
            } else {
                filled.push_str(&number(value));
                filled.push_str(if wanted.percent { "%" } else { "" });
            }
        }
        filled + rest
    }

    /// Checks that every bracket of a line names one of these effects' amounts.
    pub fn validate_line(&self, line: &str) -> Result<(), Invalid> {
        validate_words("line", line, 0..=200)?;
        let (amounts, mut rest) = (self.named_amounts(), line);
        let unpaired = "has a square bracket without its partner";
        while let Some((before, inside, after)) = next_placeholder(rest) {
            require(!before.contains('['), "line", unpaired)?;
            rest = after;
            let wanted = Placeholder::parse(inside);
            let Some((_, amount)) = amounts.iter().find(|(name, _)| name == wanted.name) else {
                let names = || amounts.iter().map(|(name, _)| name.as_str());
                let unknown = UnknownName::among("value", wanted.name, names());
                let known = names().collect::<Vec<_>>().join(", ");
                let cause = format!("has an {unknown}; its effects have [{known}]");
                return Err(Invalid::new("line", cause));
            };
            require(
                !wanted.now || amount.per == Some(Measure::Tally),
                "line",
                "can ask for `now` only of an amount that is `per = \"tally\"`",
            )?;
        }
        require(!rest.contains(['[', ']']), "line", unpaired)
    }

    /// Each amount, under the name of its action or stat. Later ones of a name are numbered from 2.
    fn named_amounts(&self) -> Vec<(String, Amount)> {
        let mut amounts = Vec::new();
        for effect in self.iter() {
            if let Some(rule) = effect.rule() {
                let chances = rule.conditions.iter().filter_map(Condition::chance);
                amounts.extend(chances.map(|chance| ("chance", chance)));
                amounts.extend(rule.to.and_then(|to| Some(("count", to.count?))));
                let actions = rule.actions.iter();
                amounts.extend(actions.filter_map(|it| Some((it.name(), it.amount()?))));
            }
            amounts.extend(effect.modifier().map(|modifier| match modifier {
                Modifier::Fruit { stat, by, .. } => (stat.id(), by),
                Modifier::Bucket { stat, by } => (stat.id(), by),
                Modifier::Run { stat, by } => (stat.id(), by),
                Modifier::Copies { by, .. } => ("copies", by),
            }));
        }
        let numbered = amounts.iter().enumerate().map(|(at, &(name, amount))| {
            match amounts[..at].iter().filter(|it| it.0 == name).count() {
                0 => (name.to_owned(), amount),
                earlier => (format!("{name}{}", earlier + 1), amount),
            }
        });
        numbered.collect()
    }
}
