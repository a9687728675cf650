//! One set of hashes for every processor and build.

use pomona_physics::Backend;
use pomona_rules::{Outcome, Phase};
use pomona_tests::{BotGame, listing};

fn assert_pinned(backend: Backend) {
    let (pinned, found) = (include_str!("../../hashes.txt"), listing(backend));
    assert!(
        found == pinned,
        "play has changed. If that is meant, see docs/determinism.md.\npinned:\n{pinned}found:\n{found}"
    );
}

#[test]
fn the_fastest_path_gives_the_pinned_hashes() {
    assert_pinned(Backend::Auto);
}

#[test]
fn the_scalar_path_gives_the_pinned_hashes() {
    assert_pinned(Backend::Scalar);
}

#[test]
fn the_classic_game_lasts_300_drops_with_blasts() {
    let run = BotGame::classic().finished(Backend::Auto);
    assert_eq!(run.bucket().drops(), 300);
    assert_eq!(run.phase(), Phase::Over(Outcome::Stopped));
    assert!(run.bucket().blasts() > 0);
}

#[test]
fn the_harvest_is_won_with_fusions() {
    let summary = BotGame::harvest().finished(Backend::Auto).summary();
    assert_eq!(summary.outcome, Some(Outcome::Won));
    assert!(!summary.fusions.is_empty());
}
