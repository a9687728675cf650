use super::*;

fn take(id: &str) -> Command {
    Command::Take { card: id.into() }
}

#[test]
fn the_sandbox_is_practice_with_a_streak_a_bag_and_no_rounds() {
    let setup = Setup {
        practice: false,
        ..Setup::sandbox(1)
    };
    let run = Run::new(Content::built_in(), setup).unwrap();
    assert!(run.is_practice() && run.round().is_none() && run.slots().is_empty());
    assert!(run.bucket().streak().is_some() && run.bucket().bag().is_some());
    let classic = Run::new(Content::built_in(), Setup::classic(1)).unwrap();
    assert!(classic.bucket().streak().is_none() && classic.bucket().bag().is_none());
}

#[test]
fn cards_are_taken_fused_and_removed_for_nothing_and_the_replay_verifies() {
    let mut game = start(&content(), Setup::sandbox(1));
    for command in [take("pip"), take("pip"), take("pod"), take("tip")] {
        order(&mut game, command);
    }
    assert_eq!(
        (game.run().hand().rank("pip"), game.run().pockets().len()),
        (2, 1)
    );
    order(
        &mut game,
        Command::Fuse {
            slots: vec![0, 1],
            graft: 1,
        },
    );
    assert_eq!(game.run().slots()[0].graft.unwrap().card, card("pod"));
    order(&mut game, Command::Drop { x: 0 });
    wait(&mut game, 90);
    order(&mut game, Command::Sell(Holding::Slot(0)));
    assert_eq!((game.run().slots().len(), game.run().coins()), (0, 0));

    let replay = Replay::from_bytes(&game.replay().to_bytes()).unwrap();
    assert_eq!(replay.header().mode, Mode::Sandbox);
    assert_eq!(
        replay.verify().map(|it| (it.verified, it.hash)),
        Ok((true, game.run().hash()))
    );
}

#[test]
fn no_other_mode_gives_cards_away() {
    assert_eq!(in_shop(&[]).check(&take("pip")), Err(Refusal::NotInSandbox));
    let sandbox = start(&content(), Setup::sandbox(1));
    assert_eq!(
        sandbox.run().check(&take("nothing")),
        Err(Refusal::NoSuchCard)
    );
}

#[test]
fn a_mods_dealt_tiers_make_an_even_bag_unless_it_brings_one() {
    let bag = |text| modded(&[("fruit.toml", text)]).fruit().full_bag();
    assert_eq!(bag("dealt = [1, 4]"), [0, 5, 5, 5, 5, 0, 0, 0]);
    assert_eq!(
        bag("dealt = [1, 4]\nbag = [2, 1]"),
        [2, 1, 0, 0, 0, 0, 0, 0]
    );
    assert_eq!(bag("gravity = 900"), Content::built_in().fruit().full_bag());
}

#[test]
fn the_first_bag_holds_four_tiers_and_none_is_over_two_fifths_of_it() {
    let bag = Content::built_in().fruit().full_bag().map(u32::from);
    assert!(bag.iter().filter(|&&count| count > 0).count() >= 4);
    assert!(
        bag.iter()
            .all(|count| count * 5 <= bag.iter().sum::<u32>() * 2)
    );
}
