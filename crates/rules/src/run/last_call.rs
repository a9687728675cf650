//! Last call: the end of a round, in which every score counts for more.

use pomona_effects::{Dec, RunStat};

use crate::Run;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastCall {
    /// It begins as this many more drops have been let go, and at 0 it is on.
    pub drops_until: u32,
    pub factor: Dec,
}

impl LastCall {
    pub fn is_on(self) -> bool {
        self.drops_until == 0
    }
}

impl Run {
    /// None with no rounds, or if the content has switched it off.
    pub fn last_call(&self) -> Option<LastCall> {
        let rules = self.content.harvest();
        let factor = rules.last_call.factor;
        (self.has_rounds() && factor != Dec::ONE).then(|| {
            // Drops that effects grant are left out, so that one handed back cannot call it off.
            let drops = self.figure(rules.drops, RunStat::Drops);
            let ordinary = rules.last_call.after.times(drops).floor().unsigned_abs();
            LastCall {
                drops_until: (ordinary + 1).saturating_sub(self.round.drops_made),
                factor,
            }
        })
    }

    /// The bucket does not save the factor, which follows from the round.
    pub(crate) fn tell_bucket_of_last_call(&mut self) {
        let on = self.last_call().filter(|it| it.is_on());
        self.bucket
            .set_last_call(on.map_or(Dec::ONE, |it| it.factor));
    }
}
