//! Which seed a run gets, and when it counts as practice.

use pomona_rules::{Content, Mode, Profile};
use pomona_session::Career;

use crate::{NOW, begin, fresh_career, run};

fn standing(career: &Career) -> (u64, bool) {
    (run(career).setup().seed, run(career).is_practice())
}

#[test]
fn fresh_seeds_follow_from_the_entropy_differ_and_have_nine_digits_at_most() {
    let seeds = |entropy| -> Vec<u64> {
        let mut career = Career::new(Profile::default(), None, NOW, entropy);
        let content = Content::built_in();
        let next = |_| career.setup(&content, Mode::Classic, None).seed;
        (0..50).map(next).collect()
    };
    let mut first = seeds(1);
    assert_eq!(first, seeds(1));
    assert_ne!(first, seeds(2));
    first.sort_unstable();
    assert!(first.is_sorted_by(|a, b| a < b) && first[49] < 1_000_000_000);
}

#[test]
fn a_chosen_seed_is_practice_and_survives_a_restart() {
    let mut career = fresh_career();
    career.launch.seed = Some(5);
    for (typed, seed) in [(None, 5), (Some(9), 9)] {
        begin(&mut career, Mode::Harvest, typed);
        assert_eq!(standing(&career), (seed, true));
        career.restart().unwrap();
        assert_eq!(standing(&career), (seed, true));
    }
}

#[test]
fn a_ranked_restart_draws_a_new_seed_and_counts_the_old_run() {
    let mut career = fresh_career();
    begin(&mut career, Mode::Harvest, None);
    let (old, _) = standing(&career);
    career.restart().unwrap();
    let (new, practice) = standing(&career);
    assert!(new != old && !practice);
    assert_eq!(career.profile().records().runs, 1);
}

#[test]
fn the_date_seeds_the_daily_whatever_was_chosen() {
    let mut career = fresh_career();
    career.launch.seed = Some(5);
    let daily = Mode::Daily(career.today());
    begin(&mut career, daily, None);
    assert_eq!(standing(&career), (20_270_115, false));
    career.restart().unwrap();
    assert_eq!(standing(&career), (20_270_115, true));
}
