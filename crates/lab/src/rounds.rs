//! What each round of a bot's game took and brought.

use pomona_bots::{Bot, Game};
use pomona_rules::bucket::Event::{Dropped, PestArrived, PestBeaten};
use pomona_rules::{Event, Phase, Run};
use serde::Serialize;

/// Each list of drops has an entry for every round that was started, and so none in Classic or the Sandbox.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Rounds {
    pub drops_by_round: Vec<u32>,
    /// With those that effects granted.
    pub drops_allowed: Vec<u32>,
    /// What was left unspent as each round began.
    pub coins_by_round: Vec<u32>,
    /// Ids, in order, with the finale's phases.
    pub pests_met: Vec<String>,
    pub pests_beaten: Vec<String>,
    /// The phase reached, or 0.
    pub finale_phase: u32,
    pub finale_beaten: bool,
}

impl Rounds {
    /// Lets the bot finish the game.
    pub(crate) fn play(bot: &mut Bot, game: &mut impl Game, max_drops: u32) -> Self {
        let mut rounds = Self::default();
        rounds.watch(game.run(), &[]);
        let first = game.run().bucket().pest();
        rounds
            .pests_met
            .extend(first.map(|it| it.def.id.to_string()));
        bot.finish_watched(game, max_drops, |run, events| rounds.watch(run, events));
        rounds
    }

    fn watch(&mut self, run: &Run, events: &[Event]) {
        // In the shop, the run shows the round to come.
        if let Some(round) = run.round().filter(|_| run.phase() == Phase::Playing) {
            let played = round.number as usize;
            self.drops_by_round.resize(played, 0);
            self.drops_allowed.resize(played, 0);
            self.coins_by_round.resize(played, run.coins());
            self.drops_allowed[played - 1] = round.drops;
        }
        for event in events {
            if let Event::Bucket(PestArrived { pest, .. }) = event {
                self.pests_met.push(pest.to_string());
            } else if let Event::Bucket(PestBeaten { pest, .. }) = event {
                self.pests_beaten.push(pest.to_string());
            }
        }
        if let Some(finale) = run.finale() {
            (self.finale_phase, self.finale_beaten) = (finale.phase(), finale.is_beaten());
        }
        if let Some(drops) = self.drops_by_round.last_mut() {
            let is_drop = |event: &&Event| matches!(event, Event::Bucket(Dropped { .. }));
            *drops += events.iter().filter(is_drop).count() as u32;
        }
    }
}
