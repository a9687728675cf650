use super::*;
use crate::effects::{Change, Credit, Dec};

/// Ten drops, of which the seventh is the first of last call.
fn late(effect: &str) -> Recorder {
    let harvest = "quotas = [99000000]\n[last_call]\nafter = 0.6\nfactor = 4";
    let kit = format!("[[kit]]\nid = 'odd'\nname = 'Odd'\neffect = [{effect}]");
    let content = modded(&[("more/harvest.toml", harvest), ("kit.toml", &kit)]);
    start(&content, setup("odd", &[]))
}

/// What last call multiplied the newest merge by, and that merge's total.
fn newest(run: &Run) -> (Option<Change>, u64) {
    let receipt = &run.last_merge().unwrap().receipt;
    let step = receipt
        .steps()
        .into_iter()
        .find(|it| it.source == Credit::LastCall);
    (step.map(|it| it.change), receipt.total())
}

/// A merge that no drop made, so that the streak stays out of it.
fn merge(run: &mut Run) -> (Option<Change>, u64) {
    run.bucket.sell_all();
    pass(run, 120);
    place(run, 0, [-14, 15], None);
    place(run, 0, [14, 15], None);
    pass(run, 30);
    newest(run)
}

fn waste_drops(run: &mut Run, count: u32) {
    for _ in 0..count {
        run.bucket.sell_all();
        drop_blueberry(run, 100);
    }
}

const FOURFOLD: Option<Change> = Some(Change::Times(Dec::whole(4)));

#[test]
fn it_begins_with_its_drop_and_multiplies_other_multipliers() {
    let mut run = late("{ bucket = { stat = 'multiplier', by = 1 } }")
        .run()
        .clone();
    assert_eq!(run.last_call().unwrap().drops_until, 7);
    waste_drops(&mut run, 6);
    assert_eq!(merge(&mut run), (None, 40));
    waste_drops(&mut run, 1);
    assert!(run.last_call().unwrap().is_on());
    assert_eq!(merge(&mut run), (FOURFOLD, 160));
}

#[test]
fn a_longer_round_puts_it_off_and_a_drop_handed_back_does_not() {
    let longer = late("{ run = { stat = 'drops', by = 10 } }");
    assert_eq!(longer.run().last_call().unwrap().drops_until, 13);
    let mut run = late("{ on = 'drop', do = [{ drops = 1 }] }").run().clone();
    waste_drops(&mut run, 7);
    assert_eq!(run.round().unwrap().drops_left, 7);
    assert_eq!(merge(&mut run), (FOURFOLD, 80));
}

#[test]
fn it_lasts_through_a_save_with_its_receipt() {
    let mut game = late("");
    for x in [-120, -80, -40, 0, 40, 80, 120] {
        order(&mut game, Command::Drop { x });
        wait(&mut game, 130);
    }
    let resumed = Recorder::from_bytes(&game.to_bytes()).unwrap();
    assert_eq!(
        merge(&mut resumed.run().clone()),
        merge(&mut game.run().clone())
    );
    let mut run = resumed.run().clone();
    assert_eq!(merge(&mut run).0, FOURFOLD);
    let receipt = &run.last_merge().unwrap().receipt;
    assert_eq!(
        effects::Receipt::load(receipt.save()).as_ref(),
        Some(receipt)
    );
}

#[test]
fn it_ends_with_its_round_and_only_rounds_have_it() {
    let harvest = "[last_call]\nafter = 0\nfactor = 4";
    let content = modded(&[("more/harvest.toml", harvest)]);
    let mut game = start(&content, setup("easy", &[]));
    finish_round(&mut game);
    order(&mut game, Command::NextRound);
    assert_eq!(merge(&mut game.run().clone()), (None, 20));
    let classic = Run::new(content, Setup::classic(1)).unwrap();
    assert_eq!(classic.last_call(), None);
}

#[test]
fn a_figure_out_of_range_is_named() {
    for (key, cause) in [("after = 1", "under 1"), ("factor = 0.5", "from 1 to 100")] {
        let file = ("harvest.toml".to_owned(), format!("[last_call]\n{key}"));
        let error = Content::with_mods(vec![file.into()])
            .unwrap_err()
            .to_string();
        assert!(
            error.contains("harvest.toml:2") && error.contains(cause),
            "{error}"
        );
    }
}
