//! The replay screen: the list of recorded runs, and the player.

mod list;
mod player;
mod transport;

use std::ops::ControlFlow;
use std::time::Duration;

use pomona_rules::{Replay, ReplayHeader, StoredError};
use pomona_session::ReplaySession;

use crate::Request;
use crate::game::Game;
use crate::kit::Ui;
use list::List;
use player::Player;

/// One line of the list.
#[derive(Clone, Debug)]
pub struct ReplayEntry {
    /// What [`Request::LoadReplay`] asks for it by.
    pub id: String,
    pub header: ReplayHeader,
}

#[derive(Default)]
pub(crate) struct Replays {
    list: List,
    player: Option<Box<Player>>,
}

impl Replays {
    /// `rule` says which replays are kept.
    pub(crate) fn set_entries(&mut self, entries: Vec<ReplayEntry>, rule: &str) {
        self.list.set(entries, rule);
    }

    pub(crate) fn watch(&mut self, replay: Replay) -> Result<(), StoredError> {
        self.player = Some(Box::new(Player::new(ReplaySession::new(replay)?)));
        Ok(())
    }

    pub(crate) fn update(&mut self, elapsed: Duration, game: &mut Game) {
        if let Some(player) = &mut self.player {
            player.update(elapsed, game);
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        let Some(player) = &mut self.player else {
            return self.list.show(ui, game);
        };
        if let ControlFlow::Break(()) = player.show(ui, game) {
            self.player = None;
            game.request(Request::ListReplays);
            ui.reset_focus();
            ui.request_frame();
        }
    }
}
