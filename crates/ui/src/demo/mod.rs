//! A card's looping demo: its stage, played by the real rules in a small bucket.
//!
//! It is silent and plays a run of its own, so it touches nothing of the player's.

mod callouts;
mod lens;
mod performance;
mod rehearsal;
mod ritual;
mod sparks;
mod tally;
#[cfg(test)]
mod tests;
mod watch;

use std::sync::Arc;

use pomona_canvas::{Rect, Shape, TextStyle, vec2};
use pomona_locale::{msg, t};
use pomona_rules::{CardId, CardStage, Content};

pub(crate) use self::lens::Lens;
use self::performance::Performance;
use self::rehearsal::Rehearsal;
use self::ritual::Ritual;
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GLASS, INK, NIGHT};
use crate::{emblem, portrait};

const CORNER: f32 = 12.0;
/// Seconds that a loop takes to fade in, and out.
const FADE: f32 = 0.2;
const PLAY_BUTTON: f32 = 44.0;

#[derive(Default)]
pub(crate) struct Demo {
    /// With its rank.
    subject: Option<(Arc<Content>, CardId, u32)>,
    act: Act,
    /// With reduced motion, whether the player has asked for one more showing.
    asked: bool,
}

#[derive(Default)]
enum Act {
    /// The card has no stage, or one that cannot be played.
    #[default]
    StandIn,
    Rehearsing(Box<Rehearsal>),
    Looping(Box<dyn Loop>),
}

/// Something that is shown over and over. Times are seconds from its start.
trait Loop {
    fn length(&self) -> f32;
    /// The one moment that tells most.
    fn still(&self) -> f32;
    fn now(&self) -> f32;
    fn seek(&mut self, ui: &Ui, to: f32);
    fn draw(&mut self, ui: &mut Ui, rect: Rect);
}

impl Act {
    fn new(content: &Arc<Content>, card: CardId, rank: u32) -> Act {
        match CardStage::at_rank(content, card, rank) {
            Some(Ok(stage)) => match Ritual::new(stage.run(), card) {
                Some(ritual) => Act::Looping(Box::new(ritual)),
                None => Act::Rehearsing(Box::new(Rehearsal::new(stage, card))),
            },
            Some(Err(_)) | None => Act::StandIn,
        }
    }

    fn rehearse(&mut self) {
        if let Act::Rehearsing(rehearsal) = self {
            match rehearsal.go_on() {
                Ok(Some(plan)) => *self = Act::Looping(Box::new(Performance::new(plan))),
                Ok(None) => {}
                Err(_) => *self = Act::StandIn,
            }
        }
    }
}

impl Demo {
    /// Fills `rect`, of 140×170 or more, and starts again whenever `card` or its `rank` changes.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        content: &Arc<Content>,
        card: CardId,
        rank: u32,
        rect: Rect,
    ) {
        let subject = self.subject.as_ref();
        if !subject.is_some_and(|it| Arc::ptr_eq(&it.0, content) && (it.1, it.2) == (card, rank)) {
            *self = Demo {
                subject: Some((content.clone(), card, rank)),
                act: Act::new(content, card, rank),
                asked: false,
            };
        }
        self.act.rehearse();
        let def = content.card(card);
        let accent = emblem::colour(def);
        ui.push(Shape::rounded(rect, CORNER, NIGHT).gradient(GLASS.mix(accent, 0.1).darken(0.25)));
        match &mut self.act {
            Act::Looping(act) if ui.reduced_motion() => {
                play_on_request(ui, act.as_mut(), &mut self.asked, rect)
            }
            Act::Looping(act) => play_in_a_loop(ui, act.as_mut(), rect),
            Act::Rehearsing(_) => ui.request_frame(),
            Act::StandIn => {
                let mut inside = rect.inset(10.0);
                let style = TextStyle::body(16.0, DIM).centered().wrapped();
                ui.text(&t!(ui.locale, "demo-none"), inside.cut_bottom(44.0), style);
                let radius = (0.45 * inside.size().min_element()).min(70.0);
                portrait::draw(ui, def, inside.center(), radius);
            }
        }
        ui.push(Shape::rounded(rect, CORNER, accent.alpha(0.35)).stroke(1.2));
    }
}

/// It asks for no frames, so it rests whenever the idle clock does.
fn play_in_a_loop(ui: &mut Ui, act: &mut dyn Loop, rect: Rect) {
    let next = act.now() + ui.dt();
    act.seek(ui, if next < act.length() { next } else { 0.0 });
    act.draw(ui, rect);
    let veil = 1.0 - act.now().min(act.length() - act.now()) / FADE;
    if veil > 0.0 {
        ui.push(Shape::rounded(rect, CORNER, NIGHT.alpha(0.7 * veil)));
    }
}

fn play_on_request(ui: &mut Ui, act: &mut dyn Loop, asked: &mut bool, rect: Rect) {
    let next = act.now() + ui.dt();
    *asked &= next < act.length();
    act.seek(ui, if *asked { next } else { act.still() });
    act.draw(ui, rect);

    let centre = rect.max - (PLAY_BUTTON / 2.0 + 4.0);
    let place = Rect::from_center(centre, vec2(PLAY_BUTTON, PLAY_BUTTON));
    let response = ui.control(msg!("demo-play"), &t!(ui.locale, "demo-play"), place);
    let disc = Shape::circle(centre, 17.0, NIGHT.alpha(0.85));
    ui.push(disc);
    ui.push(Shape::ring(centre, 17.0, 1.5, INK.alpha(0.8)));
    ui.push(if *asked {
        Shape::rounded(place.scaled(0.28), 2.0, INK)
    } else {
        let [a, b, c] = [vec2(-5.0, -8.0), vec2(-5.0, 8.0), vec2(9.0, 0.0)].map(|it| centre + it);
        Shape::triangle(a, b, c, INK)
    });
    ui.focus_ring(place.inset(3.0), PLAY_BUTTON, response.glow, INK);
    if response.activated {
        *asked ^= true;
        act.seek(ui, 0.0);
    }
    if *asked {
        ui.request_frame();
    }
}
