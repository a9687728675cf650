//! Every screen but play and replays.

mod almanac;
mod bench;
mod bucket_preview;
mod challenges;
pub(crate) mod contact_sheet;
mod daily;
mod ending;
mod explainer;
mod gallery;
mod hand;
mod held;
mod mods;
mod nursery;
mod options;
pub(crate) mod pause;
mod sandbox;
mod scenery;
mod setup;
mod shop;
mod summary;
mod title;

pub(crate) use almanac::Almanac;
pub(crate) use bench::Bench;
pub(crate) use challenges::Challenges;
pub(crate) use ending::Ending;
pub(crate) use mods::Mods;
pub use mods::{ModEntry, ModList, ModReport, ModSwitch};
pub(crate) use nursery::Nursery;
pub(crate) use options::Options;
pub(crate) use sandbox::Sandbox;
pub(crate) use setup::RunSetup;
pub(crate) use shop::Shop;
pub(crate) use summary::Summary;
pub(crate) use title::Title;

use pomona_canvas::Cue;
use pomona_describe::{Describer, Named};
use pomona_locale::{Locale, t};
use pomona_rules::{Command, Event, Mode, Run};

use crate::game::Game;
use crate::kit::Ui;

/// Carries out `command` with a sound and gives its events, or tells the player why not.
fn attempt(ui: &mut Ui, game: &mut Game, command: Command, cue: Cue) -> Option<Vec<Event>> {
    let result = game.command(command);
    match &result {
        Ok(_) => ui.cue(cue),
        Err(refusal) => {
            let reason = Describer::new(ui.locale, &game.content).refusal(refusal);
            refuse(ui, game, reason);
        }
    }
    result.ok()
}

fn refuse(ui: &mut Ui, game: &mut Game, reason: String) {
    ui.cue(Cue::Denied);
    game.notify(reason);
}

/// What kind of run it is, such as `Harvest · Orchard Kit · Seedling`.
fn run_name(locale: Locale, run: &Run) -> String {
    let (content, setup) = (run.content(), run.setup());
    let mut parts = vec![match setup.mode {
        Mode::Classic => t!(locale, "menu-classic"),
        Mode::Harvest if setup.challenge.is_some() => t!(locale, "menu-challenge"),
        Mode::Harvest => t!(locale, "menu-harvest"),
        Mode::Sandbox => t!(locale, "menu-sandbox"),
        Mode::Daily(date) => t!(locale, "menu-daily-of", date = date.to_string()),
    }];
    let kit = content
        .kits()
        .iter()
        .find(|kit| setup.kit.as_deref() == Some(&kit.id));
    parts.extend(kit.map(|kit| kit.name_in(locale).into_owned()));
    parts.extend(run.challenge().map(|it| it.name_in(locale).into_owned()));
    let stake = content
        .stakes()
        .get(usize::from(setup.stake))
        .filter(|_| setup.mode == Mode::Harvest && setup.challenge.is_none());
    parts.extend(stake.map(|stake| stake.name_in(locale).into_owned()));
    parts.extend(run.is_practice().then(|| t!(locale, "menu-practice")));
    parts.join(" · ")
}
