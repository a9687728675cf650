//! The order of the slots, read from what each card's effects do.
//!
//! Mult that is added before a multiplier is multiplied too, so adders go to the left.

use pomona_rules::effects::{Action, CopiesOf, Effect, Measure, Modifier};
use pomona_rules::{Command, HeldCard, Run};

/// The next move of a sort, or `None` once the slots are in order.
pub(crate) fn next_move(run: &Run) -> Option<Command> {
    let leanings: Vec<_> = run.slots().iter().map(|it| leaning(run, it)).collect();
    (0..leanings.len()).find_map(|from| {
        let to = (0..from).find(|&to| leanings[to] > leanings[from])?;
        Some(Command::Reorder {
            from: from as u8,
            to: to as u8,
        })
    })
}

/// How far to the right a slot belongs, with its graft.
fn leaning(run: &Run, held: &HeldCard) -> i32 {
    let of_card = |(card, _)| -> i32 {
        let effects = run.content().card(card).effect.iter();
        effects.map(effect_leaning).sum()
    };
    held.effects().map(of_card).sum()
}

/// A card that needs sprites on one side of it does nothing without them, so that comes first.
const NEEDS_NEIGHBOURS: i32 = 8;

fn effect_leaning(effect: &Effect) -> i32 {
    match effect {
        Effect::Standing(Modifier::Copies { of, .. }) => match of {
            CopiesOf::Left => NEEDS_NEIGHBOURS,
            CopiesOf::Right => -NEEDS_NEIGHBOURS,
            CopiesOf::Others => 0,
        },
        Effect::Standing(_) => 0,
        Effect::Rule(rule) => rule.actions.iter().map(action_leaning).sum(),
    }
}

fn action_leaning(action: &Action) -> i32 {
    match (action, action.amount().and_then(|amount| amount.per)) {
        (_, Some(Measure::Left)) => NEEDS_NEIGHBOURS,
        (_, Some(Measure::Right)) => -NEEDS_NEIGHBOURS,
        (Action::Mult(_), _) => -1,
        (Action::Multiply(_), _) => 1,
        _ => 0,
    }
}
