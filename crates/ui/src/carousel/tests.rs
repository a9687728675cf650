//! No screen offers an empty list, so that case is tested on the widget itself.

use super::*;
use crate::input::{Intent, Key, Switch};
use crate::{Settings, Viewport};

#[test]
fn an_empty_carousel_paints_and_activates_nothing() {
    let centre = vec2(640.0, 407.0);
    let aside = centre + vec2(200.0, 0.0);
    let keys = [Key::Right, Key::Left, Key::Space].map(|key| Intent::Switch(Switch::Key(key)));
    let gestures = [
        Gesture::Press(centre),
        Gesture::Release(centre),
        Gesture::Press(centre),
        Gesture::Move(aside),
        Gesture::Release(aside),
    ];
    let (mut ui, mut carousel) = (Ui::default(), Carousel::new(TILE, 2));
    for intent in keys.into_iter().chain(gestures.map(Intent::Gesture)) {
        ui.begin(Viewport::USUAL, &Settings::default(), Some(intent), 1.0);
        let activated = carousel.show(&mut ui, &[], true, |_, item, _, _| {
            panic!("card {item} was painted");
        });
        assert!(!activated);
        assert_eq!(carousel.index(), 0);
    }
}
