use super::*;

fn hand(run: &Run) -> Vec<(&str, u8)> {
    run.slots()
        .iter()
        .map(|it| (run.content().card(it.card).id.as_str(), it.rank))
        .collect()
}

#[test]
fn fusing_frees_a_slot_keeps_the_value_and_costs_a_fee() {
    let mut run = in_shop(&["pod", "cherry_bomb", "pip"]);
    run.bucket.edit_hand(|it| it.slots[2].rank = 4);
    let preview = run.preview_fusion(&[2, 0]).unwrap();
    // 4 × 4 + 7 coins of cards is two of a card that costs 11.
    assert_eq!(
        (preview.card, preview.rank, preview.fee),
        (card("plum"), 2, 3)
    );
    assert_eq!(preview.steps[0].hint.reason.name(), "recipe");
    assert!(
        apply(
            &mut run,
            Command::Fuse {
                slots: vec![2, 0],
                graft: 0
            }
        )
        .contains(&Event::Fused(preview))
    );
    assert_eq!(hand(&run), [("plum", 2), ("cherry_bomb", 1)]);
    assert_eq!(
        (run.coins(), run.slots()[0].sell_price()),
        (12, (4 + 7 + 3) / 2)
    );
    assert_eq!((run.hand().rank("plum"), run.hand().rank("pip")), (2, 2));
}

#[test]
fn two_of_a_card_give_that_card_with_the_same_copies() {
    let mut run = in_shop(&["pod", "pod"]);
    assert_eq!(run.hand().rank("pod"), 2);
    apply(
        &mut run,
        Command::Fuse {
            slots: vec![0, 1],
            graft: 0,
        },
    );
    assert_eq!((hand(&run), run.hand().rank("pod")), (vec![("pod", 2)], 2));
}

#[test]
fn a_chain_is_its_steps_taken_one_by_one() {
    let mut chained = in_shop(&["pip", "pod", "pip"]);
    let mut stepped = chained.clone();
    let steps = chained.preview_fusion(&[0, 1, 2]).unwrap().steps;
    let steps: Vec<_> = steps
        .iter()
        .map(|step| (step.card, step.rank, step.fee))
        .collect();
    assert_eq!(steps, [(card("plum"), 1, 2), (card("pod"), 2, 3)]);
    apply(
        &mut chained,
        Command::Fuse {
            slots: vec![0, 1, 2],
            graft: 0,
        },
    );
    // The second step passes over the plum for the graft that it has.
    [0, 1].into_iter().for_each(|graft| {
        drop(apply(
            &mut stepped,
            Command::Fuse {
                slots: vec![0, 1],
                graft,
            },
        ))
    });
    assert_eq!(
        (chained.slots(), chained.coins()),
        (stepped.slots(), stepped.coins())
    );
    assert_eq!(chained.summary().fusions, stepped.summary().fusions);
    assert_eq!(chained.summary().fusions.len(), 2);
}

#[test]
fn a_fusion_that_cannot_be_made_says_why() {
    let mut run = in_shop(&["pip", "pod", "tip"]);
    let refusal = |run: &Run, slots: &[u8]| {
        run.check(&Command::Fuse {
            graft: 0,
            slots: slots.to_vec(),
        })
    };
    assert_eq!(refusal(&run, &[]), Err(Refusal::TooFewToFuse));
    assert_eq!(refusal(&run, &[0]), Err(Refusal::TooFewToFuse));
    assert_eq!(refusal(&run, &[0, 0]), Err(Refusal::SameSlotTwice));
    assert_eq!(refusal(&run, &[0, 2]), Err(Refusal::NoSuchCard));
    run.set_coins(1);
    assert_eq!(
        refusal(&run, &[0, 1]),
        Err(Refusal::TooDear { price: 2, coins: 1 })
    );
    apply(&mut run, Command::NextRound);
    assert_eq!(refusal(&run, &[0, 1]), Err(Refusal::NotInShop));
}

#[test]
fn a_hundred_previews_change_nothing() {
    let run = in_shop(&["pip", "pod", "plum", "rite"]);
    let before = (
        run.hashes(),
        run.preview_fusion(&[0, 1, 2]),
        run.preview_ritual(0),
    );
    assert!(before.1.is_ok() && before.2.is_ok());
    for _ in 0..100 {
        assert_eq!(
            (
                run.hashes(),
                run.preview_fusion(&[0, 1, 2]),
                run.preview_ritual(0)
            ),
            before
        );
    }
}

#[test]
fn a_ritual_consumes_three_sprites_and_its_tonic() {
    let mut run = in_shop(&["cherry_bomb", "plum", "pod", "pip", "rite", "tip"]);
    assert_eq!(run.preview_ritual(1), Err(Refusal::NotARitual));
    let preview = run.preview_ritual(0).unwrap();
    assert_eq!(
        preview,
        RitualPreview {
            slots: vec![1, 2, 3],
            card: card("plum"),
            rank: 2,
            grafts: ["pod", "pip"]
                .map(|id| Graft {
                    card: card(id),
                    rank: 1
                })
                .into(),
        }
    );
    apply(&mut run, Command::UseTonic { pocket: 0 });
    assert_eq!(hand(&run), [("cherry_bomb", 1), ("plum", 2)]);
    assert_eq!(
        (run.pockets().len(), run.coins(), run.slots()[1].paid),
        (1, 15, 11 + 7 + 4 + 6)
    );
    assert_eq!(run.summary().fusions[0].inputs, ["pip", "plum", "pod"]);
}

#[test]
fn a_ritual_names_what_it_lacks() {
    let lack = |dealt| {
        in_shop(dealt)
            .check(&Command::UseTonic { pocket: 0 })
            .unwrap_err()
    };
    assert_eq!(
        lack(&["rite", "pip", "plum"]),
        Refusal::RitualNeeds("pod".into())
    );
    let family = lack(&["rite", "pip", "pod"]);
    assert_eq!(family, Refusal::RitualNeeds("honey".into()));
}
