//! A process that is killed while it saves.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command as Process, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use super::*;

const KILLS: usize = 200;
/// Set in the child process, to the folder that it saves in.
const CHILD_FOLDER: &str = "POMONA_TEST_SAVES_IN";
/// What the child prints before its first save, and after each.
const PROGRESS: &str = "<saved>";

/// The child's saves, in order: a run moves on, ends, and is followed by another.
struct Story {
    profile: Profile,
    shop: Recorder,
    next_round: Recorder,
    another: Recorder,
}

impl Story {
    const STEPS: usize = 4;

    fn new(profile: Profile, shop: Recorder) -> Self {
        let next_round = after(Command::NextRound, &shop);
        Self {
            profile,
            shop,
            next_round,
            another: begin(Setup::classic(5), 3),
        }
    }

    fn save(&self, step: usize, store: &mut Store) {
        match step {
            0 => store.save_profile(self.profile.clone()),
            1 => store.save_run(self.next_round.clone()),
            2 => {
                let (run, profile) = finished(&self.next_round, &self.profile);
                store.finish_run(run, profile);
            }
            _ => store.save_run(self.another.clone()),
        }
        assert_eq!(told(store), "");
    }

    /// The gold, the saved run and the number of replays after each number of steps.
    fn states(&self) -> [(u32, Option<u64>, usize); Self::STEPS + 1] {
        let (before, banked) = (
            self.profile.gold(),
            finished(&self.next_round, &self.profile).1.gold(),
        );
        assert!(banked > before);
        let hash = |run: &Recorder| Some(run.run().hash());
        [
            (before, hash(&self.shop), 0),
            (before, hash(&self.shop), 0),
            (before, hash(&self.next_round), 0),
            (banked, None, 1),
            (banked, hash(&self.another), 1),
        ]
    }

    fn fresh_folder(&self) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("profile.sav"), self.profile.to_bytes()).unwrap();
        fs::write(folder.path().join("run.sav"), self.shop.to_bytes()).unwrap();
        folder
    }

    /// How long each step takes on this disk, so that the kills fall within it.
    fn durations(&self) -> [Duration; Self::STEPS] {
        let folder = self.fresh_folder();
        let (mut store, _) = open(folder.path());
        std::array::from_fn(|step| {
            let start = Instant::now();
            self.save(step, &mut store);
            start.elapsed()
        })
    }
}

fn be_the_child(folder: &Path) {
    let (mut store, loaded) = open(folder);
    let story = Story::new(loaded.profile, loaded.run.unwrap());
    println!("{PROGRESS}");
    for step in 0..Story::STEPS {
        story.save(step, &mut store);
        println!("{PROGRESS}");
    }
}

/// Kills a child `delay` after it has begun `step`. Returns how many steps it had confirmed.
fn kill_a_child(folder: &Path, step: usize, delay: Duration) -> usize {
    let mut child = Process::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
        .env(CHILD_FOLDER, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map_while(Result::ok);
    let mut progress = lines.filter(|line| line.ends_with(PROGRESS));
    let begun = progress.nth(step);
    thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(begun.is_some(), "the child failed");
    step + progress.count()
}

#[test]
fn a_kill_at_any_moment_loses_at_most_the_last_action_and_banks_gold_once() {
    if let Some(folder) = env::var_os(CHILD_FOLDER) {
        return be_the_child(folder.as_ref());
    }
    let story = Story::new(veteran(), in_the_first_shop(2));
    let (states, durations) = (story.states(), story.durations());
    let mut random = fastrand::Rng::with_seed(1);
    let mut cut_short = 0;
    for kill in 0..KILLS {
        let folder = story.fresh_folder();
        let step = random.usize(..Story::STEPS);
        let confirmed = kill_a_child(folder.path(), step, durations[step].mul_f32(random.f32()));
        cut_short += usize::from(confirmed < Story::STEPS);

        let (mut store, loaded) = open(folder.path());
        assert_eq!(told(&mut store), "", "kill {kill}");
        let found = (
            loaded.profile.gold(),
            hash(&loaded.run),
            store.list_replays().len(),
        );
        let allowed = &states[confirmed..=Story::STEPS.min(confirmed + 1)];
        assert!(
            allowed.contains(&found),
            "kill {kill} left {found:?}, not one of {allowed:?}"
        );
    }
    assert!(cut_short > 0, "no kill came in time to test anything");
}

/// The moments of a finish that matter, each for certain rather than by chance.
#[test]
fn a_finish_that_was_cut_short_is_completed_at_the_next_start() {
    let before = veteran();
    let (run, banked) = finished(&in_the_first_shop(2), &before);
    for profile in [&before, &banked] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("run.sav"), run.to_bytes()).unwrap();
        fs::write(folder.path().join("profile.sav"), profile.to_bytes()).unwrap();
        for _start in 0..2 {
            let (mut store, loaded) = open(folder.path());
            assert_eq!(told(&mut store), "");
            assert_eq!((&loaded.profile, hash(&loaded.run)), (&banked, None));
            assert_eq!(store.list_replays().len(), 1);
        }
    }
}
