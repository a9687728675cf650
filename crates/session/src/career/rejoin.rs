//! A career whose saves have gone nowhere, joined to what another copy of the game has stored.
//!
//! A profile counts each run once however often it is shown it. So the stored profile is taken as
//! it is, and is then shown all that was played here.

use std::mem;
use std::time::Duration;

use pomona_rules::{Content, Holdings, NurseryRefusal, Profile, Recorder, RunId};

use super::Career;
use crate::{Save, Session};

/// How a career began, and what it has done since that no longer shows in its sessions.
pub(super) struct Apart {
    holdings: Holdings,
    loaded: Vec<(RunId, Progress)>,
    finished: Vec<Recorder>,
}

/// What could not be kept of both copies' play.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Rejoined {
    /// The ids of upgrades that were bought here with gold that the other copy spent too.
    pub undone: Vec<String>,
    /// A run was played on in both, and only the further is kept.
    pub is_forked: bool,
    /// The session has gone, since the other copy has played it further or to its end.
    pub is_displaced: bool,
}

/// Drops, ticks and the time played, which alone moves in the market.
type Progress = (u32, u32, Duration);

fn progress(recorder: &Recorder) -> Progress {
    let (run, played) = (recorder.run(), recorder.header().time_played());
    (run.summary().drops, run.ticks(), played)
}

impl Apart {
    pub(super) fn remember(&mut self, finished: &Recorder) {
        self.finished.retain(|it| it.id() != finished.id());
        self.finished.push(finished.clone());
    }

    fn is_as_loaded(&self, run: &Recorder) -> bool {
        self.loaded.contains(&(run.id(), progress(run)))
    }
}

/// Settles which copy's side of each run is kept.
struct Contest<'a> {
    apart: &'a Apart,
    theirs: Vec<Session>,
    is_forked: bool,
}

impl Contest<'_> {
    /// If it does, their side of the run is let go.
    fn ours_stands(&mut self, ours: &Recorder) -> bool {
        let mut theirs = self.theirs.iter().map(Session::recorder);
        let Some(at) = theirs.position(|it| it.id() == ours.id()) else {
            // One that was loaded and is stored no more has been finished there.
            return !self.apart.is_as_loaded(ours);
        };
        let other = self.theirs[at].recorder();
        self.is_forked |= !self.apart.is_as_loaded(ours) && !self.apart.is_as_loaded(other);
        let stands = progress(ours) >= progress(other);
        if stands {
            self.theirs.remove(at);
        }
        stands
    }
}

impl Career {
    /// Call before any play, if the saves will go nowhere until [`Career::rejoin`].
    pub fn go_apart(&mut self) {
        let runs = self.waiting.iter().chain(&self.session);
        let runs = runs.map(Session::recorder);
        self.apart = Some(Apart {
            holdings: self.profile.holdings(),
            loaded: runs.map(|it| (it.id(), progress(it))).collect(),
            finished: Vec::new(),
        });
    }

    /// Takes the `profile` and the `runs` that are stored now, oldest first, adds what has been
    /// played and bought since [`Career::go_apart`], and saves it all. The stored runs wait.
    pub fn rejoin(&mut self, content: &Content, profile: Profile, runs: Vec<Session>) -> Rejoined {
        let Some(apart) = self.apart.take() else {
            return Rejoined::default();
        };
        let wanted = mem::replace(&mut self.profile, profile).holdings();
        let sessions = self.waiting.iter().chain(&self.session);
        for run in &apart.finished {
            self.profile.review(run);
            self.profile.bank(run);
        }
        for run in sessions.map(Session::recorder) {
            self.profile.note(run);
            self.profile.review(run);
        }
        let undone = buy_again(&mut self.profile, content, &apart.holdings, &wanted);

        let mut contest = Contest {
            apart: &apart,
            theirs: runs,
            is_forked: false,
        };
        let finished = apart.finished.iter();
        let finished: Vec<_> = finished.filter(|it| contest.ours_stands(it)).collect();
        self.waiting.retain(|it| contest.ours_stands(it.recorder()));
        let displaced =
            (self.session).take_if(|it| !it.run().is_over() && !contest.ours_stands(it.recorder()));
        self.generation += u64::from(displaced.is_some());
        self.waiting.append(&mut contest.theirs);
        self.demote_later_try();
        self.save_afresh(&finished);
        Rejoined {
            undone,
            is_forked: contest.is_forked,
            is_displaced: displaced.is_some(),
        }
    }

    /// Those that wait go first, since one of them is in the file that the others will take.
    fn save_afresh(&mut self, finished: &[&Recorder]) {
        self.saves.take();
        for session in &self.waiting {
            let run = Box::new(session.recorder().clone());
            self.saves.push(Save::Waiting(run));
        }
        self.save_profile();
        for &run in finished {
            let profile = Box::new(self.profile.clone());
            (self.saves).push(Save::Finished(Box::new(run.clone()), profile));
        }
        if self.live_run().is_some() {
            self.save();
        }
    }
}

/// Makes in `profile` the changes from `before` to `wanted`. Returns what it cannot pay for.
fn buy_again(
    profile: &mut Profile,
    content: &Content,
    before: &Holdings,
    wanted: &Holdings,
) -> Vec<String> {
    let level = |holdings: &Holdings, id: &str| holdings.levels.get(id).copied().unwrap_or(0);
    let mut undone = Vec::new();
    for (id, &wanted) in &wanted.levels {
        while wanted > level(before, id).max(level(&profile.holdings(), id)) {
            if let Err(refusal) = profile.activate(content, id) {
                let is_too_dear = matches!(refusal, NurseryRefusal::TooDear { .. });
                undone.extend(is_too_dear.then(|| id.clone()));
                break;
            }
        }
    }
    let now = profile.holdings();
    let switched = (wanted.switched_off).symmetric_difference(&before.switched_off);
    let packs =
        switched.filter(|&id| now.switched_off.contains(id) != wanted.switched_off.contains(id));
    let is_new_bucket = wanted.bucket != before.bucket && wanted.bucket != now.bucket;
    let bucket = wanted.bucket.as_ref().filter(|_| is_new_bucket);
    for id in packs.chain(bucket).filter(|id| !undone.contains(id)) {
        // It is refused only if it is in use already, or has left the content.
        profile.activate(content, id).ok();
    }
    undone
}
