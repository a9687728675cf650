use super::*;
use crate::effects::{Condition, Kind, Mark, Measure, Rule};

#[test]
fn every_card_has_a_stage_whose_outcome_holds_with_it_and_fails_without() {
    let content = Content::built_in();
    let failed = content.cards().filter_map(|(id, card)| {
        let verdict = CardStage::judge(&content, id);
        let passed = matches!(verdict, Some(Ok(StageVerdict { passed: true, .. })));
        (!passed).then(|| format!("{}: {verdict:?}", card.id))
    });
    assert_eq!(failed.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_stage_fails_if_its_outcome_is_missed_or_needs_no_effect() {
    let passes = |at_least: u32| {
        let text = format!(
            "[[card]]\nid = 'sloe'\nname = 'Sloe'\nkind = 'sprite'\nrarity = 'rare'\nprice = 9\n\
            level = 1\npower = 1000\nfamily = 'bloom'\nemblem = ['leaf', 'sun']\n\
            effect = [{{ on = 'merge', do = [{{ mult = 2 }}] }}]\n[card.stage]\nticks = 5\n\
            fruits = [{{ tier = 0, x = -15 }}, {{ tier = 0, x = 15 }}]\n\
            expect = {{ of = 'score', at_least = {at_least} }}"
        );
        let content = modded(&[("sloe.toml", &text)]);
        let verdict = CardStage::judge(&content, content.find_card("sloe").unwrap());
        verdict.unwrap().unwrap().passed
    };
    // 20 for the grape and 10 for power, times 3 with the effect.
    assert_eq!([30, 31, 90, 91].map(passes), [false, true, true, false]);
}

fn can_be_aimed_for(rule: &Rule) -> bool {
    use Measure::{Banks, Bounces, Chain, Fall, Height, Neighbours, Streak};
    let is_aimed = |it| {
        matches!(
            it,
            Banks | Bounces | Chain | Fall | Height | Neighbours | Streak
        )
    };
    let asks = rule.conditions.iter().any(|condition| match *condition {
        Condition::Bullseye | Condition::In(_) | Condition::Hits(_) | Condition::After(_) => true,
        Condition::AtLeast { of, .. } | Condition::AtMost { of, .. } => is_aimed(of),
        Condition::Either(filter) => filter.mark == Some(Mark::Target),
        _ => false,
    });
    let mut measures = rule.actions.iter().filter_map(|it| it.amount()?.per);
    asks || measures.any(is_aimed)
}

#[test]
fn half_of_the_sprites_ask_for_something_that_can_be_aimed_for() {
    let content = Content::built_in();
    let sprites = content.deck().iter().filter(|it| it.kind == Kind::Sprite);
    let aimed = sprites
        .clone()
        .filter(|it| it.effect.rules().any(can_be_aimed_for));
    let (aimed, all) = (aimed.count(), sprites.count());
    assert!(2 * aimed >= all, "{aimed} of {all}");
}
