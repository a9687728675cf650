//! Why the picks give what they give, in one sentence.

use pomona_describe::{Describer, Named};
use pomona_locale::{Locale, t};
use pomona_rules::fusion::Reason;
use pomona_rules::{Content, FusionStep};

use super::picks::Plan;

pub(super) fn of_plan(locale: Locale, content: &Content, plan: &Plan) -> String {
    match plan {
        Plan::Fusion(fusion) => match &fusion.steps[..] {
            [step] => of_step(locale, content, step),
            steps => t!(locale, "bench-chain-reason", count = steps.len()),
        },
        Plan::Ritual(_, ritual) => {
            let result = content.card(ritual.card).name_in(locale);
            t!(locale, "bench-ritual-reason", result)
        }
        Plan::TooFew | Plan::Refused(_) => t!(locale, "bench-rule"),
    }
}

pub(super) fn of_step(locale: Locale, content: &Content, step: &FusionStep) -> String {
    let words = Describer::new(locale, content);
    let result = content.card(step.card).name_in(locale);
    match &step.hint.reason {
        Reason::Same => {
            let ([a, b], rank) = (step.hint.inputs.map(|held| held.rank), step.rank);
            if a + b > rank {
                t!(locale, "bench-twins-capped", rank)
            } else {
                t!(locale, "bench-twins-reason", a, b, rank)
            }
        }
        Reason::Recipe(recipe) => {
            let [a, b] = recipe.inputs.map(|side| words.side(side));
            match content.evolution(step.left, step.right) {
                Some(_) => t!(locale, "bench-evolution-reason", a, b, result),
                None => t!(locale, "bench-recipe-reason", a, b, result),
            }
        }
        Reason::General { target, score, .. } if score.family > 0 => {
            let family = words.family(target.family);
            t!(locale, "bench-nearest-kin-reason", family)
        }
        Reason::General { .. } => t!(locale, "bench-nearest-reason"),
        Reason::Fallback { .. } => t!(locale, "bench-fizzle-reason"),
        other => t!(locale, "bench-other-reason", rule = other.name()),
    }
}
