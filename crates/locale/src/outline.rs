//! What a message is made of, for comparing a translation with its English.

use std::collections::BTreeSet;

use fluent_syntax::ast::{CallArguments, Expression, InlineExpression, Pattern, PatternElement};

/// Fluent panics on choosing a plural for a number much larger, or with more decimals.
const LARGEST_LITERAL: f64 = 1e15;
const LARGEST_OPTION: f64 = 9.0;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub id: String,
    pub line: usize,
    /// The words of all its variants.
    pub text: String,
    /// Without their `$`.
    pub variables: BTreeSet<String>,
    /// Those of them that are shown, and do not only choose a variant.
    pub shown: BTreeSet<String>,
    /// The ids of the messages and terms that it includes.
    pub includes: BTreeSet<String>,
    pub(crate) unwritable: Option<String>,
}

impl Outline {
    pub(crate) fn new<'a>(
        id: String,
        line: usize,
        patterns: impl Iterator<Item = &'a Pattern<&'a str>>,
    ) -> Outline {
        let mut outline = Outline {
            id,
            line,
            ..Outline::default()
        };
        patterns.for_each(|it| outline.pattern(it));
        outline
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.expression(expression),
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline, true),
            Expression::Select { selector, variants } => {
                self.inline(selector, false);
                variants.iter().for_each(|it| self.pattern(&it.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, is_shown: bool) {
        match inline {
            InlineExpression::StringLiteral { value } => self.text += value,
            InlineExpression::NumberLiteral { value } => self.number(value, LARGEST_LITERAL),
            InlineExpression::FunctionReference { arguments, .. } => {
                self.arguments(arguments, is_shown);
            }
            InlineExpression::MessageReference { id, .. } => {
                self.includes.insert(id.name.to_owned());
            }
            InlineExpression::TermReference { id, arguments, .. } => {
                self.includes.insert(format!("-{}", id.name));
                arguments.iter().for_each(|it| self.arguments(it, false));
            }
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
                self.shown.extend(is_shown.then(|| id.name.to_owned()));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
        }
    }

    fn arguments(&mut self, arguments: &CallArguments<&str>, is_shown: bool) {
        for argument in &arguments.positional {
            self.inline(argument, is_shown);
        }
        for option in &arguments.named {
            match option.value {
                InlineExpression::NumberLiteral { value }
                    if option.name.name.ends_with("Digits") =>
                {
                    self.number(value, LARGEST_OPTION);
                }
                ref other => self.inline(other, false),
            }
        }
    }

    fn number(&mut self, digits: &str, largest: f64) {
        let decimals = digits.split_once('.').map_or(0, |it| it.1.len());
        let is_small = digits.parse().is_ok_and(|it: f64| it.abs() <= largest);
        if !is_small || decimals as f64 > LARGEST_OPTION {
            self.unwritable = Some(digits.chars().take(24).collect());
        }
    }
}
