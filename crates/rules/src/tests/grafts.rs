use super::*;

/// Each slot as it would be dealt.
fn slots(run: &Run) -> Vec<String> {
    let name = |(card, rank)| format!("{}:{rank}", run.content().card(card).id);
    let slot = |held: &HeldCard| held.effects().map(name).collect::<Vec<_>>().join("+");
    run.slots().iter().map(slot).collect()
}

fn choices(run: &Run, slots: &[u8]) -> Vec<String> {
    let grafts = run.preview_fusion(slots).unwrap().grafts;
    let name = |it: Graft| format!("{}:{}", run.content().card(it.card).id, it.rank);
    grafts.into_iter().map(name).collect()
}

fn fuse(slots: &[u8], graft: u8) -> Command {
    Command::Fuse {
        slots: slots.to_vec(),
        graft,
    }
}

fn offering(id: &str, dealt: &[&str]) -> Run {
    let mut run = in_shop(dealt);
    run.shop.offers = vec![Offer {
        card: card(id),
        price: 4,
        sold: false,
    }];
    run
}

#[test]
fn a_fusion_keeps_the_chosen_input_at_half_its_rank_rounded_up() {
    let shop = in_shop(&["pip:3", "pod:4"]);
    assert_eq!(choices(&shop, &[0, 1]), ["pip:2", "pod:2"]);
    for (choice, kept) in [(0, "plum:4+pip:2"), (1, "plum:4+pod:2")] {
        let mut run = shop.clone();
        apply(&mut run, fuse(&[0, 1], choice));
        assert_eq!(slots(&run), [kept]);
    }
    assert_eq!(shop.check(&fuse(&[0, 1], 2)), Err(Refusal::NoSuchGraft));
}

#[test]
fn grafts_are_choices_too_but_are_not_halved_again_or_fused() {
    let run = in_shop(&["pip+cherry_bomb:5", "pod+wild_fruit:3"]);
    assert_eq!(
        choices(&run, &[0, 1]),
        ["pip:1", "cherry_bomb:5", "pod:1", "wild_fruit:3"]
    );
    let plain = in_shop(&["pip", "pod"]).preview_fusion(&[0, 1]).unwrap();
    assert_eq!(run.preview_fusion(&[0, 1]).unwrap().steps, plain.steps);
}

#[test]
fn twins_only_rank_up_and_keep_one_graft_that_they_had() {
    assert!(choices(&in_shop(&["pip", "pip"]), &[0, 1]).is_empty());
    let mut run = in_shop(&["pip+pod:2", "pip:2+plum"]);
    assert_eq!(choices(&run, &[0, 1]), ["pod:2", "plum:1"]);
    apply(&mut run, fuse(&[0, 1], 1));
    assert_eq!(slots(&run), ["pip:3+plum:1"]);
}

#[test]
fn a_chain_and_a_ritual_pick_one_graft_at_the_end() {
    let mut run = in_shop(&["pod", "cherry_bomb", "pip:3"]);
    let last = choices(&run, &[0, 2, 1])
        .iter()
        .position(|it| it == "pip:2");
    apply(&mut run, fuse(&[0, 2, 1], last.unwrap() as u8));
    assert!(matches!(&slots(&run)[..], [only] if only.ends_with("+pip:2")));

    let mut run = in_shop(&["plum", "pod:3", "pip", "rite"]);
    let grafts = run.preview_ritual(0).unwrap().grafts;
    let graft = grafts.iter().position(|it| it.card == card("pod")).unwrap() as u8;
    apply(&mut run, Command::HoldRitual { pocket: 0, graft });
    assert_eq!(slots(&run), ["plum:3+pod:2"]);
}

#[test]
fn a_graft_keeps_its_charges_and_adds_no_power_or_price() {
    let mut run = in_shop(&["heavy_hitter", "pod"]);
    let charges = run.hand().status("heavy_hitter");
    assert_ne!(charges.charges(), Some(3));
    apply(&mut run, fuse(&[0, 1], 0));
    assert_eq!(run.hand().status("heavy_hitter"), charges);

    let [plain, grafted] = ["pod", "pod+heavy_hitter:9"].map(|name| in_shop(&[name]));
    let figures = |run: &Run| {
        (
            run.hand().power(),
            run.hand().guard(),
            run.slots()[0].sell_price(),
        )
    };
    assert_eq!(figures(&plain), figures(&grafted));
}

#[test]
fn a_graft_pools_with_its_copies_and_survives_a_save() {
    let game = start(&content(), setup("easy", &["pod+pip:2", "plum", "pip:3"]));
    let run = Recorder::from_bytes(&game.to_bytes())
        .unwrap()
        .run()
        .clone();
    assert_eq!(slots(&run), ["pod:1+pip:2", "plum:1", "pip:3"]);
    let strength = run.hand().strength("pip").unwrap();
    assert_eq!((strength.total, strength.slots), (5, vec![0, 2]));
}

#[test]
fn a_twin_is_bought_onto_its_card_with_the_slots_full() {
    let full = ["pod", "pip:2+plum", "plum", "cherry_bomb", "wild_fruit"];
    let mut run = offering("pip", &full);
    let (coins, onto) = (run.coins(), |slot| Command::BuyOnto { offer: 0, slot });
    assert_eq!(
        run.check(&Command::Buy { offer: 0 }),
        Err(Refusal::SlotsFull)
    );
    assert_eq!(run.check(&onto(0)), Err(Refusal::NotATwin));
    // The price, the fee of 1, and the new rank.
    assert_eq!(run.price_onto(0, 1), Ok(4 + 1 + 3));
    apply(&mut run, onto(1));
    assert_eq!((slots(&run).len(), &*slots(&run)[1]), (5, "pip:3+plum:1"));
    assert_eq!(run.coins(), coins - 8);
    assert_eq!(run.check(&onto(1)), Err(Refusal::NoSuchOffer));
    assert_eq!(
        offering("pip", &["pip:9"]).check(&onto(0)),
        Err(Refusal::TopRank)
    );
}

#[test]
fn a_card_that_cannot_be_dealt_says_why() {
    for (name, cause) in [
        ("pip:0", "the rank in `pip:0` must be a number from 1 to 9"),
        ("pip+pod:ten", "the rank in `pod:ten` must be"),
        ("pip+pdo", "unknown card `pdo`"),
        ("pip+tip", "`tip` is not a sprite"),
        ("tip:2", "`tip` is not a sprite"),
        ("pip+pod+plum", "`pip+pod+plum` has two grafts"),
    ] {
        let error = content().dealt_card(name).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn a_nearest_match_stays_in_an_inputs_family() {
    let content = Content::built_in();
    let mut run = Run::new(content.clone(), Setup::sandbox(1)).unwrap();
    let sprites: Vec<_> = content.fusion().sprites().collect();
    let (mut matches, mut kept) = (0, 0);
    for (at, &a) in sprites.iter().enumerate() {
        for &b in &sprites[..at] {
            let pair = [a, b].map(|card| HeldCard::new(card, 1, 0));
            run.bucket.edit_hand(|it| it.slots = pair.into());
            let step = run.preview_fusion(&[0, 1]).unwrap().steps[0];
            if step.hint.reason.name() != "recipe" {
                let [a, b, made] = [a, b, step.card].map(|it| content.card(it).family);
                matches += 1;
                kept += u32::from(made == a || made == b);
            }
        }
    }
    assert!(
        matches > 0 && kept * 100 >= matches * 98,
        "{kept} of {matches}"
    );
}
