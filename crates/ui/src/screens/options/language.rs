//! The row that picks the language.

use pomona_locale::{msg, t};

use super::rows::Rows;
use crate::game::Game;
use crate::kit::wrapped_index;

/// Each language is named in itself, so that its readers can find it from any other.
pub(super) fn row(rows: &mut Rows, game: &mut Game) {
    let picked = game.language.picked(game.settings.language);
    let shown = match picked {
        Some(_) => game.locale.name(),
        None => t!(game.locale, "option-language-system"),
    };
    let (name, note) = (msg!("option-language"), msg!("option-language-note"));
    let step = rows.spinner(name, note, &shown);
    if step != 0 {
        let tags = game.language.offered.tags().into_iter().map(Some);
        let choices: Vec<_> = [None].into_iter().chain(tags).collect();
        let current = choices.iter().position(|&it| it == picked).unwrap_or(0);
        let next = choices[wrapped_index(current, step, choices.len())];
        game.language.given = None;
        rows.set(&mut game.settings.language, next);
        game.choose_locale();
    }
}
