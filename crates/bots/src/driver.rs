//! Playing a bot's moves into a game.

use std::sync::Arc;

use pomona_rules::{Command, Content, Event, Phase, Recorder, Refusal, Run, Setup, SetupError};

use crate::{Bot, Style};

/// A run, recorded or not.
pub trait Game {
    fn run(&self) -> &Run;
    fn apply(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal>;
    fn tick(&mut self, events: &mut Vec<Event>);
}

impl Game for Run {
    fn run(&self) -> &Run {
        self
    }

    fn apply(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        Run::apply(self, command, events)
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        Run::tick(self, events);
    }
}

impl Game for Recorder {
    fn run(&self) -> &Run {
        Recorder::run(self)
    }

    fn apply(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        Recorder::apply(self, command, events)
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        Recorder::tick(self, events);
    }
}

/// Plays a whole game, as [`Bot::finish`] does, with a bot seeded like the run.
pub fn play(
    content: Arc<Content>,
    setup: Setup,
    style: Style,
    max_drops: u32,
) -> Result<Run, SetupError> {
    let mut bot = Bot::new(style, setup.seed);
    let mut run = Run::new(content, setup)?;
    bot.finish(&mut run, max_drops);
    Ok(run)
}

impl Bot {
    /// Gives one command or lets one tick pass. Returns false, doing nothing, once the run is over.
    pub fn step(&mut self, game: &mut impl Game, events: &mut Vec<Event>) -> bool {
        if matches!(game.run().phase(), Phase::Over(_)) {
            return false;
        }
        match self.decide(game.run()) {
            Some(command) => {
                let outcome = game.apply(&command, events);
                debug_assert!(
                    outcome.is_ok(),
                    "{command:?} passed its check, then {outcome:?}"
                );
            }
            None => game.tick(events),
        }
        true
    }

    /// Plays until the run is over, or until `stop`, which is asked before each step, says so.
    pub fn play_until(&mut self, game: &mut impl Game, mut stop: impl FnMut(&Run) -> bool) {
        let mut events = Vec::new();
        while !stop(game.run()) && self.step(game, &mut events) {
            events.clear();
        }
    }

    /// Plays to the end, or abandons the run when a drop beyond `max_drops` falls due.
    pub fn finish(&mut self, game: &mut impl Game, max_drops: u32) {
        self.finish_watched(game, max_drops, |_, _| {});
    }

    /// As [`Bot::finish`], and shows `watch` the run after each step, with that step's events.
    pub fn finish_watched(
        &mut self,
        game: &mut impl Game,
        max_drops: u32,
        mut watch: impl FnMut(&Run, &[Event]),
    ) {
        let mut events = Vec::new();
        while game.run().bucket().drops() < max_drops || !self.is_due(game.run()) {
            if !self.step(game, &mut events) {
                return;
            }
            watch(game.run(), &events);
            events.clear();
        }
        let abandoned = game.apply(&Command::Abandon, &mut events);
        debug_assert!(abandoned.is_ok(), "a run with a drop due is not over");
    }
}
