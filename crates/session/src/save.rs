//! What a career asks its host to write.

use pomona_rules::{Profile, Recorder};

/// One write. They are to be carried out in the order given.
#[derive(Debug)]
pub enum Save {
    /// The run in progress, in place of the one saved before.
    Run(Box<Recorder>),
    /// The run is over and the profile has banked it: write the profile, keep the replay and drop
    /// the saved run.
    Finished(Box<Recorder>, Box<Profile>),
    /// A run that has made way for another, and waits to be continued.
    Waiting(Box<Recorder>),
    Profile(Box<Profile>),
}

#[derive(Default)]
pub(crate) struct Saves(Vec<Save>);

impl Saves {
    /// A run or a profile replaces one that is just before it in the queue.
    pub(crate) fn push(&mut self, save: Save) {
        if let (Some(Save::Run(_)), Save::Run(_)) | (Some(Save::Profile(_)), Save::Profile(_)) =
            (self.0.last(), &save)
        {
            self.0.pop();
        }
        self.0.push(save);
    }

    pub(crate) fn take(&mut self) -> Vec<Save> {
        std::mem::take(&mut self.0)
    }
}
