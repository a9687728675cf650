//! The widget is tested alone, since no screen shows every card at every size.

use pomona_canvas::{Form, Frame, Item};

use super::*;
use crate::input::{Gesture, Intent};
use crate::{Settings, Viewport};

const SMALLEST: Rect = Rect::new(300.0, 200.0, 140.0, 170.0);
const USUAL: Rect = Rect::new(300.0, 200.0, 290.0, 210.0);

#[derive(Default)]
struct Viewer {
    ui: Ui,
    demo: Demo,
    settings: Settings,
}

impl Viewer {
    fn pass(&mut self, subject: &Subject, rect: Rect, intent: Option<Intent>, dt: f32) -> &Frame {
        self.ui.begin(Viewport::USUAL, &self.settings, intent, dt);
        self.demo.show(&mut self.ui, &subject.0, subject.1, 1, rect);
        self.ui.end();
        self.ui.finish_frame();
        self.ui.drawn()
    }

    fn now(&self) -> f32 {
        match &self.demo.act {
            Act::Looping(act) => act.now(),
            _ => panic!("nothing is playing"),
        }
    }

    /// Every frame until it starts again, `dt` apart.
    fn one_loop(&mut self, subject: &Subject, rect: Rect, dt: f32) -> Vec<Frame> {
        let mut frames = Vec::new();
        while frames.is_empty() || self.now() > 0.0 {
            frames.push(self.pass(subject, rect, None, dt).clone());
            assert!(
                frames.len() as f32 * dt < 10.0,
                "{} is too long",
                subject.0.card(subject.1).id
            );
        }
        frames
    }
}

type Subject = (Arc<Content>, CardId);

/// A mod's sprite with this effect, and these lines of its `[card.stage]`.
fn modded(effect: &str, stage: Option<&str>) -> Subject {
    let stage =
        stage.map(|it| format!("[card.stage]\n{it}\nexpect = {{ of = 'score', at_least = 1 }}"));
    let text = format!(
        "[[card]]\nid = 'sloe'\nname = 'Sloe'\nkind = 'sprite'\nrarity = 'rare'\nprice = 9\n\
        level = 1\nfamily = 'bloom'\nemblem = ['leaf', 'sun']\neffect = [{effect}]\n{}",
        stage.unwrap_or_default()
    );
    let content = Content::with_mods(vec![("sloe.toml".to_owned(), text).into()]).unwrap();
    let card = content.find_card("sloe").unwrap();
    (content, card)
}

const ADDER: &str = "{ on = 'merge', if = [{ in = 'middle' }], do = [{ points = 100 }] }";
const ONE_MERGE: &str =
    "ticks = 1800\nfruits = [{ tier = 2 }]\nscript = [{ tick = 300, drop = { tier = 2 } }]";

fn says(frame: &Frame, part: &str) -> bool {
    frame.texts().any(|text| text.content().contains(part))
}

#[test]
fn every_built_in_demo_plays_in_its_box_silently_and_loops() {
    let content = Content::built_in();
    for (id, card) in content.cards() {
        for rect in [SMALLEST, USUAL] {
            let subject = (content.clone(), id);
            let frames = Viewer::default().one_loop(&subject, rect, 0.1);
            assert!(frames.len() >= 15, "{} is over too soon", card.id);
            assert!(frames[3].ui != frames[14].ui, "{} stands still", card.id);
            for frame in &frames {
                assert!(frame.sound.cues.is_empty() && frame.fruits.is_empty());
                for item in &frame.ui.items {
                    let is_inside = match item {
                        Item::Text(text) => {
                            rect.contains_rect(text.bounds()) && text.size() >= 16.0
                        }
                        Item::Fruit(fruit) => rect.contains(fruit.center),
                        Item::Shape(shape) => {
                            // An arc's bounds are those of its whole ring.
                            matches!(shape.form, Form::Arc { .. })
                                || rect.inset(-8.0).contains_rect(shape.bounds())
                        }
                        _ => true,
                    };
                    assert!(is_inside, "{}: {item:?}", card.id);
                }
            }
        }
    }
}

#[test]
fn every_built_in_demo_calls_out_its_own_card_at_any_rank() {
    let content = Content::built_in();
    let demos = content
        .cards()
        .flat_map(|it| [1, 3, 12].map(|rank| (it, rank)));
    let unseen = demos.filter(|&((id, _), rank)| {
        let mut stage = CardStage::at_rank(&content, id, rank).unwrap().unwrap();
        if Ritual::new(stage.run(), id).is_some() {
            return false;
        }
        let (mut watch, mut events) = (watch::Watch::new(stage.run(), id), Vec::new());
        while stage.step(&mut events).unwrap() {
            let callouts = watch.callouts(stage.run(), &std::mem::take(&mut events));
            let is_own = |it: &watch::Callout| it.card == id && it.words != watch::Words::Bullseye;
            if callouts.iter().any(is_own) {
                return false;
            }
        }
        true
    });
    let unseen: Vec<_> = unseen
        .map(|((_, card), rank)| format!("{}:{rank}", card.id))
        .collect();
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn it_names_the_place_pops_the_step_and_cuts_the_dead_time_at_any_frame_rate() {
    let subject = modded(ADDER, Some(ONE_MERGE));
    for dt in [1.0 / 144.0, 0.1] {
        let frames = Viewer::default().one_loop(&subject, USUAL, dt);
        let popped = frames.iter().position(|frame| says(frame, "+100 points"));
        let (popped, length) = (popped.unwrap() as f32 * dt, frames.len() as f32 * dt);
        assert!((0.55..0.8).contains(&popped), "{popped}");
        assert!((2.2..2.6).contains(&length), "{length}");
        assert!(says(&frames[0], "MIDDLE"));
    }
}

#[test]
fn a_card_with_no_stage_or_a_broken_one_gets_a_stand_in() {
    let outside = "script = [{ tick = 9, place = { tier = 0, x = 400 } }]";
    let mut viewer = Viewer::default();
    for (stage, plays) in [
        (None, false),
        (Some(ONE_MERGE), true),
        (Some(outside), false),
    ] {
        let frame = viewer.pass(&modded(ADDER, stage), SMALLEST, None, 0.1);
        assert_eq!(says(frame, "No demo"), !plays);
    }
}

#[test]
fn a_long_crowded_stage_is_rehearsed_over_several_frames() {
    let fruits: Vec<_> = (0..8)
        .map(|tier| (tier, 120 * (tier % 2) - 60, 400 - 45 * tier))
        .map(|(tier, x, y)| format!("{{ tier = {tier}, x = {x}, y = {y} }}"))
        .collect();
    let stage = format!("ticks = 1800\nfruits = [{}]", fruits.join(", "));
    let (subject, mut viewer) = (modded(ADDER, Some(&stage)), Viewer::default());
    let shown = [(); 4].map(|()| viewer.pass(&subject, USUAL, None, 0.0).ui.fruits().count());
    assert_eq!((shown[0], shown[3]), (0, 8));
}

#[test]
fn with_reduced_motion_it_stands_on_the_cards_step_until_asked_to_play_once() {
    let (subject, mut viewer) = (modded(ADDER, Some(ONE_MERGE)), Viewer::default());
    viewer.settings.reduced_motion = true;
    let shown = |viewer: &mut Viewer| {
        let frame = viewer.pass(&subject, USUAL, None, 0.25);
        let places: Vec<_> = frame.ui.fruits().map(|it| it.center.round()).collect();
        (says(frame, "+100 points"), places)
    };
    let still = shown(&mut viewer);
    assert!(still.0 && (0..8).all(|_| shown(&mut viewer) == still));
    assert!(!viewer.ui.is_moving());

    let button = viewer.ui.controls().next().unwrap().rect.center();
    for gesture in [Gesture::Press(button), Gesture::Release(button)] {
        viewer.pass(&subject, USUAL, Some(Intent::Gesture(gesture)), 0.0);
    }
    assert!(!shown(&mut viewer).0 && viewer.ui.is_moving());
    let last = (0..12).map(|_| shown(&mut viewer)).last();
    assert!(last == Some(still) && !viewer.ui.is_moving());
}
