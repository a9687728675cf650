//! Explains the marks on a fruit that the pointer rests on.

use pomona_canvas::{Rect, Vec2, vec2};
use pomona_describe::{Describer, Localized};
use pomona_locale::t;
use pomona_rules::Run;
use pomona_rules::effects::Mark;

use crate::kit::{Tip, Ui};
use crate::play::View;
use crate::play::units::{point, real};

/// The pointer also aims, so the note waits until it has clearly come to rest.
const SECONDS_AT_REST: f32 = 0.7;

#[derive(Default)]
pub(super) struct FruitNote {
    pointer: Option<Vec2>,
    seconds: f32,
}

impl FruitNote {
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, view: &View) {
        let pointer = ui.pointer();
        self.seconds = if pointer == self.pointer {
            self.seconds + ui.dt()
        } else {
            0.0
        };
        self.pointer = pointer;
        let Some(pointer) = pointer.filter(|_| self.seconds > SECONDS_AT_REST) else {
            return;
        };
        let at = view.layout.camera.to_world(pointer);
        let Some(fruit) = run
            .bucket()
            .fruits()
            .find(|fruit| point(fruit.at).distance(at) < real(fruit.radius))
        else {
            return;
        };
        let describer = Describer::new(ui.locale, run.content());
        let note = |mark: Mark| {
            let (term, meaning) = (mark.localized(ui.locale), ui.keywords.of_mark(mark));
            t!(ui.locale, "keyword-entry", term, meaning)
        };
        let notes: Vec<_> = fruit.marks.iter().map(note).collect();
        if !notes.is_empty() {
            // Anchored across the whole bucket, so that it covers none of the pile.
            let arena = view.layout.arena;
            let anchor =
                Rect::from_center(vec2(arena.center().x, pointer.y), vec2(arena.width(), 20.0));
            ui.tooltip(
                anchor,
                Tip::new(describer.fruit(fruit.tier), "").plain(notes.join("\n")),
            );
        }
    }
}
