//! Two copies of the game that began from the same files.

use pomona_rules::NurseryItem;
use pomona_session::{Rejoined, Save};

use super::*;

/// The one that saves, and the one that cannot.
fn two_copies(profile: Profile, saved: Option<Session>) -> (Career, Career) {
    let first = Career::new(profile.clone(), saved.clone(), NOW, 1);
    let mut second = Career::new(profile, saved, NOW, 2);
    second.go_apart();
    (first, second)
}

fn rejoin(first: &Career, second: &mut Career) -> Rejoined {
    let runs = first.session().filter(|it| !it.run().is_over()).cloned();
    let profile = first.profile().clone();
    second.rejoin(&Content::built_in(), profile, runs.into_iter().collect())
}

fn play(career: &mut Career, drops: u32) {
    for _ in 0..drops {
        career.command(&Command::Drop { x: 0 }).expect("it drops");
        (0..10).for_each(|_| career.advance(TENTH, 1.0, |_, _| {}));
    }
}

fn saves(career: &mut Career) -> Vec<&'static str> {
    let name = |save| match save {
        Save::Run(_) => "run",
        Save::Finished(..) => "finished",
        Save::Waiting(_) => "waiting",
        Save::Profile(_) => "profile",
    };
    career.take_saves().into_iter().map(name).collect()
}

#[test]
fn the_runs_of_both_count_and_the_other_copys_run_waits() {
    let (mut first, mut second) = two_copies(Profile::default(), None);
    for (career, drops) in [(&mut first, 2), (&mut second, 1)] {
        begin(career, Mode::Classic, None);
        play(career, 12);
        begin(career, Mode::Classic, None);
        play(career, drops);
    }
    let merges = [&first, &second].map(|it| it.profile().records().merges);
    assert!(merges[0] > 0 && merges[1] > 0);

    assert_eq!(rejoin(&first, &mut second), Rejoined::default());
    let records = second.profile().records();
    assert_eq!((records.runs, records.merges), (2, merges[0] + merges[1]));
    assert_eq!(
        saves(&mut second),
        ["waiting", "profile", "finished", "run"]
    );
    assert_eq!(run(&second).summary().drops, 1);
    second.abandon();
    assert!(second.resume_waiting());
    assert_eq!(run(&second).hash(), run(&first).hash());
}

#[test]
fn of_a_run_that_both_loaded_the_further_side_is_kept() {
    // The drops made there and here, and whether that forks the run and takes it off the screen.
    for (there, here, is_forked, is_displaced) in [
        (0, 0, false, false),
        (0, 2, false, false),
        (2, 0, false, true),
        (1, 2, true, false),
        (2, 1, true, true),
    ] {
        let (mut first, mut second) = two_copies(Profile::default(), Some(classic(1)));
        play(&mut first, there);
        play(&mut second, here);
        let rejoined = rejoin(&first, &mut second);
        assert_eq!(
            (rejoined.is_forked, rejoined.is_displaced),
            (is_forked, is_displaced)
        );
        assert_eq!(second.resume_waiting(), is_displaced);
        assert_eq!(run(&second).summary().drops, there.max(here));
        second.abandon();
        assert!(!second.resume_waiting(), "there is only one of it");
    }
}

#[test]
fn giving_up_a_stale_run_spares_the_other_copys_and_one_finished_there_stays_finished() {
    let (mut first, mut second) = two_copies(Profile::default(), Some(classic(1)));
    play(&mut first, 2);
    second.abandon();
    rejoin(&first, &mut second);
    assert_eq!(saves(&mut second), ["waiting", "profile"]);

    let (mut first, mut second) = two_copies(Profile::default(), Some(classic(1)));
    first.abandon();
    assert!(rejoin(&first, &mut second).is_displaced && !second.resume_waiting());
}

#[test]
fn purchases_are_made_again_while_the_gold_lasts_and_none_is_paid_for_twice() {
    let (content, rich) = (Content::built_in(), Profile::with_gold(10_000));
    let views = (content.categories().iter()).map(|it| rich.nursery(&content, Some(&it.id)));
    let mut on_sale = views.flat_map(|it| it.items).filter_map(|item| match item {
        NurseryItem::Upgrade {
            id,
            label: pomona_rules::Label::Buy(price),
            ..
        } => Some((id, price)),
        _ => None,
    });
    let ((a, a_price), (b, b_price)) = (on_sale.next().unwrap(), on_sale.next().unwrap());
    let both = a_price + b_price;
    for (gold, here, left, undone) in [
        (both, &b, 0, vec![]),
        (both, &a, b_price, vec![]),
        (both - 1, &b, b_price - 1, vec![b.clone()]),
    ] {
        let (mut first, mut second) = two_copies(Profile::with_gold(gold), None);
        first.activate(&content, &a).unwrap();
        second.activate(&content, here).unwrap();
        assert_eq!(rejoin(&first, &mut second).undone, undone);
        let levels = second.profile().holdings().levels;
        assert_eq!((second.profile().gold(), levels[&a]), (left, 1));
        assert_eq!(levels.contains_key(here), undone.is_empty());
    }
}
