//! What a rule can ask of aim, of places and of the slots beside it.

use pomona_bucket::effects::Mark;

use crate::stage::Stage;

fn counting(rule: &str) -> Stage {
    Stage::with(&[&format!("{rule}, do = [{{ gain = 1 }}]")])
}

fn tally(stage: &Stage) -> u32 {
    stage.hand().tally("test")
}

#[test]
fn a_merge_is_in_the_zones_where_it_happens() {
    let zones_at = |x: i32, y| {
        let zones = ["left", "middle", "right", "wall", "floor", "low", "high"].into_iter();
        let holds = |zone: &&str| {
            let mut stage = counting(&format!("on = 'merge', if = [{{ in = '{zone}' }}]"));
            stage.put(0, x - 15, y);
            stage.put(0, x + 15, y);
            stage.tick();
            tally(&stage) == 1
        };
        zones.filter(holds).collect::<Vec<_>>().join(" ")
    };
    let [wall, _] = Stage::new().shape().outline[1];
    assert_eq!(zones_at(0, 15), "middle floor low");
    assert_eq!(zones_at(wall + 30, 15), "left wall floor low");
    assert_eq!(zones_at(90, 300), "right high");
}

#[test]
fn a_landing_knows_what_it_hit() {
    let rule = "on = 'land', if = [{ hits = { mark = 'target' } }], to = { among = 'struck' }, do = ['ripen']";
    for (x, tiers) in [(-80, [4, 3, 0]), (80, [3, 3, 0]), (0, [3, 3, 0])] {
        let mut stage = Stage::with(&[rule]);
        stage.put_marked(3, -80, 35, Mark::Target);
        stage.rest(3, 80);
        stage.let_fall(0, x);
        stage.run(90);
        assert_eq!(stage.tiers(), tiers);
    }
}

#[test]
fn only_hits_on_the_glass_are_bank_shots() {
    for (on_fruit, banks) in [(false, 1), (true, 0)] {
        let mut stage =
            counting("on = 'impact', per_drop = 1, if = [{ at_least = { of = 'banks', is = 1 } }]");
        if on_fruit {
            stage.put_marked(4, 0, 44, Mark::Rooted);
        }
        stage.let_fall(0, 5);
        stage.run(80);
        assert_eq!(tally(&stage), banks);
    }
}

#[test]
fn a_merge_is_compared_with_the_one_before() {
    for (size, times) in [("smaller", 2), ("same", 1), ("larger", 1)] {
        let mut stage = counting(&format!("on = 'merge', if = [{{ after = '{size}' }}]"));
        for rung in [1, 2, 2, 0, 1] {
            stage.pair(rung, 0);
            stage.tick();
            stage.sell_all();
        }
        assert_eq!(tally(&stage), times, "{size}");
    }
}

#[test]
fn a_card_counts_the_sprites_beside_it() {
    for (measure, count) in [("left", 1), ("right", 2), ("kin", 3)] {
        let rule = format!("on = 'drop', do = [{{ gain = {{ each = 1, per = '{measure}' }} }}]");
        let mut stage = Stage::new();
        stage.hold_own(&[("a", &[]), ("test", &[&rule]), ("b", &[]), ("c", &[])]);
        stage.waste_drop();
        assert_eq!(tally(&stage), count, "{measure}");
    }
}

#[test]
fn fruit_that_hangs_above_the_line_with_no_pile_under_it_is_safe() {
    let mut stage = Stage::new();
    stage.put_marked(2, 0, 600, Mark::Rooted);
    stage.put_marked(3, 61, 600, Mark::Rooted);
    stage.run(300);
    assert!(stage.danger().is_none() && stage.is_settled());
}

#[test]
fn a_heap_that_jams_high_up_overflows_once_it_is_large() {
    let mut stage = Stage::new();
    for (rung, x, y) in [(7, -75, 400), (6, 70, 400), (5, 50, 518), (4, -60, 522)] {
        stage.put_marked(rung, x, y, Mark::Rooted);
    }
    stage.until(|it| it.is_over());
}

#[test]
fn fruit_that_has_floated_up_does_not_stick_to_the_ceiling() {
    let mut stage = Stage::with(&["bucket = { stat = 'wall_stick', by = 3000 }"]);
    let fruit = stage.put_marked(0, 0, 600, Mark::Floating);
    stage.run(300);
    stage.drink("to = {}, do = [{ unmark = 'floating' }]");
    stage.run(300);
    assert!(stage.see(fruit).at.y < 20);
}

#[test]
fn meeting_a_fruit_in_the_air_is_no_landing() {
    let mut stage = Stage::with(&["on = 'land', do = [{ mark = { as = 'rooted' } }]"]);
    let fruit = stage.let_fall(2, 0);
    stage.put(1, 40, 620);
    stage.until(|it| it.see(fruit).landed);
    assert!(stage.see(fruit).at.y < 100 && stage.see(fruit).marks.has(Mark::Rooted));
}
