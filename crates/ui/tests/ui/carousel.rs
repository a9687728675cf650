//! Every figure of the carousel, measured on the frame.

use std::sync::Arc;

use pomona_canvas::{Form, Rect, Vec2, vec2};
use pomona_rules::{Content, Label, NurseryItem, Profile};
use pomona_ui::{Input, Key, PadEvent, ScreenId, Start, TouchPhase, Viewport};

use crate::driver::{Driver, PAD, SIZES, start, viewport};

const LIST_CARD: Vec2 = vec2(300.0, 96.0);
const TILE: Vec2 = vec2(220.0, 220.0);
/// A list's side offset in the default window.
const OFFSET: f32 = 300.0 * 1.85 / 2.0 + 26.0 + 300.0 * 0.62 / 2.0;
const CENTRE: Vec2 = vec2(640.0, 720.0 * 0.566);

#[track_caller]
fn assert_near(actual: f32, expected: f32) {
    assert!(
        (actual - expected).abs() <= 0.002 * expected.abs().max(1.0),
        "{actual} is not {expected}"
    );
}

/// A view of the Nursery, and the names of its cards in order.
struct Stall {
    driver: Driver,
    content: Arc<Content>,
    names: Vec<String>,
    card: Vec2,
}

/// A card as drawn, in physical pixels.
#[derive(Clone, Copy, Debug)]
struct Seen {
    rect: Rect,
    alpha: f32,
}

/// Finds a card by its control, and reads its alpha from the wash under it.
fn seen(driver: &Driver, label: &str) -> Option<Seen> {
    let rect = driver.find(label)?.rect;
    let wash = plates(driver)
        .find(|(plate, _)| plate.min.distance(rect.min) + plate.max.distance(rect.max) < 0.05);
    Some(Seen {
        rect,
        alpha: wash.expect("a card has a wash").1 / 0.04,
    })
}

/// Every square-cornered rectangle, in physical pixels, with its alpha.
fn plates(driver: &Driver) -> impl Iterator<Item = (Rect, f32)> {
    driver
        .app
        .frame()
        .ui
        .shapes()
        .filter_map(|shape| match shape.form {
            Form::Rect { half, corner: 0.0 } => Some((
                Rect::from_center(shape.center * driver.unit(), half * 2.0 * driver.unit()),
                shape.color.a,
            )),
            _ => None,
        })
}

impl Stall {
    fn new() -> Stall {
        Stall::with_cards(4)
    }

    /// A list of upgrades that can all be paid for, whose last card is Back.
    fn with_cards(count: usize) -> Stall {
        let mut stall = Stall::entering(count);
        stall.driver.settle();
        stall
    }

    fn entering(count: usize) -> Stall {
        let mut names: Vec<_> = (1..count).map(|item| format!("Ware {item}")).collect();
        let upgrades = names.iter().enumerate().map(|(item, name)| {
            format!(
                "[[upgrade]]\nid = 'ware_{item}'\nname = '{name}'\nmotif = 'coin'\nbase = 1\n\
                 category = 'stall'\neffect = [{{ run = {{ stat = 'drops', by = 1 }} }}]\n"
            )
        });
        let category = "[[category]]\nid = 'stall'\nname = 'Stall'\nmotif = 'leaf'\n\
                        tint = 'lime'\ntext = 'Wares.'\n";
        let text = category.to_owned() + &upgrades.collect::<String>();
        names.push("Back".to_owned());
        let mut stall = Stall::at_the_root(text, names, LIST_CARD);
        stall.driver.key(Key::Left);
        stall.driver.settle();
        stall.driver.key(Key::Enter);
        stall
    }

    /// The root with only its first few categories, since no other view has a lone card.
    fn with_tiles(count: usize) -> Stall {
        let content = Content::built_in();
        let roots: Vec<_> = content
            .categories()
            .iter()
            .filter(|it| it.parent.is_none())
            .collect();
        let moved = roots[count..].iter().map(|category| {
            let (id, name, parent) = (&category.id, &category.name, &roots[0].id);
            format!(
                "[[category]]\nid = '{id}'\nname = '{name}'\ntext = 'Moved.'\nparent = '{parent}'\n"
            )
        });
        let names = roots[..count].iter().map(|it| it.name.clone()).collect();
        Stall::at_the_root(moved.collect(), names, TILE)
    }

    fn at_the_root(nursery: String, names: Vec<String>, card: Vec2) -> Stall {
        let file = ("nursery.toml".to_owned(), nursery).into();
        let content = Content::with_mods(vec![file]).expect("the mod is sound");
        let mut driver = Driver::new(Start {
            content: content.clone(),
            profile: Profile::with_gold(99),
            ..start()
        });
        driver.open(ScreenId::Nursery, None);
        Stall {
            driver,
            content,
            names,
            card,
        }
    }

    fn card(&self, item: usize) -> Seen {
        seen(&self.driver, &self.names[item]).expect("the card shows")
    }

    /// The items that show, left to right.
    fn shown(&self) -> Vec<usize> {
        self.driver
            .labels()
            .iter()
            .filter_map(|label| self.names.iter().position(|name| name == label))
            .collect()
    }

    fn index(&self) -> usize {
        self.names
            .iter()
            .position(|name| *name == self.driver.focused())
            .expect("a card is current")
    }

    fn sold(&self) -> Vec<usize> {
        let wares = self
            .driver
            .app
            .profile()
            .nursery(&self.content, Some("stall"))
            .items;
        let is_owned = |ware: &NurseryItem| {
            matches!(
                ware,
                NurseryItem::Upgrade {
                    label: Label::Owned,
                    ..
                }
            )
        };
        (0..wares.len())
            .filter(|&item| is_owned(&wares[item]))
            .collect()
    }

    fn grab_and_move(&mut self, by: f32) {
        self.driver.point(CENTRE);
        self.driver.mouse(true);
        self.driver.point(CENTRE + vec2(by, 0.0));
    }

    #[track_caller]
    fn assert_rests_on(&mut self, item: usize) {
        self.driver.settle();
        assert_eq!(self.index(), item);
        assert_near(self.card(item).rect.center().x, CENTRE.x);
        assert_near(self.card(item).rect.width(), self.card.x * 1.85);
    }
}

/// Checks the three cards named `labels`, left to right.
#[track_caller]
fn assert_at_rest(driver: &Driver, size: Viewport, card: Vec2, labels: [&str; 3]) {
    let window = vec2(size.width as f32, size.height as f32);
    let scale = (window.x / 1024.0).min(window.y / 720.0);
    let offset = card.x * 1.85 / 2.0 + 26.0 + card.x * 0.62 / 2.0;
    for (label, (side, grown, alpha)) in
        labels
            .into_iter()
            .zip([(-1.0, 0.62, 0.4), (0.0, 1.85, 1.0), (1.0, 0.62, 0.4)])
    {
        let seen = seen(driver, label).expect("the card shows");
        assert_near(seen.rect.center().x, window.x / 2.0 + side * offset * scale);
        assert_near(seen.rect.center().y, window.y * 0.566);
        assert_near(seen.rect.width(), card.x * grown * scale);
        assert_near(seen.rect.height(), card.y * grown * scale);
        assert_near(seen.alpha, alpha);
    }
}

#[test]
fn cards_of_each_size_rest_in_their_places_in_any_viewport() {
    let mut stall = Stall::new();
    let mut tiles = Driver::on(ScreenId::Nursery, None);
    let mut list = Driver::on(ScreenId::Nursery, None);
    list.key(Key::Enter);
    list.settle();
    let upgrades = list.labels();
    for size in SIZES
        .into_iter()
        .chain([viewport(3840, 2160, 1.5), viewport(1000, 1000, 1.0)])
    {
        [&mut stall.driver, &mut tiles, &mut list]
            .into_iter()
            .for_each(|driver| driver.resize(size));
        assert_eq!(stall.shown(), [3, 0, 1]);
        assert_at_rest(
            &stall.driver,
            size,
            LIST_CARD,
            [3, 0, 1].map(|item| stall.names[item].as_str()),
        );
        assert_at_rest(&tiles, size, TILE, ["Buckets", "Grower", "Pollinators"]);
        assert_at_rest(&list, size, LIST_CARD, ["Back", &upgrades[1], &upgrades[2]]);
    }
}

#[test]
fn a_card_is_four_brackets_over_a_wash() {
    let stall = Stall::new();
    let card = stall.card(0).rect;
    let arms: Vec<_> = plates(&stall.driver)
        .filter(|(plate, _)| card.contains_rect(*plate) && plate.size().min_element() < 10.0)
        .collect();
    assert_eq!(arms.len(), 8);
    for (arm, alpha) in &arms {
        assert_near(arm.size().max_element(), 0.18 * card.height());
        assert_near(arm.size().min_element(), 2.0 * 1.85);
        assert_near(*alpha, 0.9);
    }
    for corner in [
        card.at(0.0, 0.0),
        card.at(1.0, 0.0),
        card.at(0.0, 1.0),
        card.at(1.0, 1.0),
    ] {
        assert_eq!(
            arms.iter()
                .filter(|(arm, _)| arm.inset(-0.01).contains(corner))
                .count(),
            2
        );
    }
}

#[test]
fn short_lists_have_no_duplicates_at_rest_or_in_motion() {
    for (count, at_rest) in [(1, vec![0]), (2, vec![0, 1]), (3, vec![2, 0, 1])] {
        let mut stall = Stall::with_tiles(count);
        assert_eq!(stall.shown(), at_rest);
        for key in [Key::Right, Key::Right, Key::Left, Key::Left, Key::Left] {
            stall.driver.key(key);
            for _ in 0..6 {
                stall.driver.wait(0.02);
                let mut shown = stall.shown();
                shown.sort_unstable();
                assert!(shown.windows(2).all(|pair| pair[0] != pair[1]), "{shown:?}");
            }
        }
        stall.assert_rests_on(count - 1);
    }
}

#[test]
fn cards_enter_one_after_another() {
    let mut stall = Stall::entering(4);
    assert_near(stall.card(0).rect.width(), 300.0 * 1.85 * 0.85);
    assert_near(stall.card(0).alpha, 0.0);
    stall.driver.wait(0.1);
    for (item, delay, scale, alpha) in [
        (3, 0.0, 0.62, 0.4),
        (0, 0.04, 1.85, 1.0),
        (1, 0.08, 0.62, 0.4),
    ] {
        let entered = 1.0 - (1.0_f32 - (0.1 - delay) / 0.18).powi(3);
        assert_near(
            stall.card(item).rect.width(),
            300.0 * scale * (0.85 + 0.15 * entered),
        );
        assert_near(stall.card(item).alpha, alpha * entered);
    }
}

#[test]
fn paging_changes_the_index_at_once_and_glides_with_a_cubic_ease() {
    let mut stall = Stall::new();
    stall.driver.key(Key::Right);
    assert_eq!(stall.index(), 1);
    assert_near(stall.card(1).rect.center().x, CENTRE.x + OFFSET);
    stall.driver.wait(0.15);
    let gone = 0.875;
    assert_near(
        stall.card(1).rect.center().x,
        CENTRE.x + OFFSET * (1.0 - gone),
    );
    assert_near(stall.card(0).rect.center().x, CENTRE.x - OFFSET * gone);
    assert_near(
        stall.card(3).rect.center().x,
        CENTRE.x - OFFSET * (1.0 + 0.6 * gone),
    );
    assert_near(stall.card(3).alpha, 0.4 * (1.0 - gone));
    assert_near(
        stall.card(2).rect.center().x,
        CENTRE.x + OFFSET * (1.0 + 0.6 * (1.0 - gone)),
    );
    assert_near(stall.card(2).alpha, 0.4 * gone);
    stall.driver.wait(0.151);
    assert_eq!(stall.shown(), [0, 1, 2]);
    assert_eq!(stall.card(1).rect.center().x, CENTRE.x);
}

#[test]
fn the_seam_is_crossed_the_short_way() {
    let mut stall = Stall::new();
    stall.driver.key(Key::Left);
    stall.driver.wait(0.15);
    assert_near(stall.card(3).rect.center().x, CENTRE.x - OFFSET * 0.125);
    stall.assert_rests_on(3);
}

#[test]
fn a_held_key_or_stick_repeats_every_200_ms_and_up_and_down_do_nothing() {
    for hold in [
        Input::Key {
            key: Key::Right,
            down: true,
        },
        Input::Pad(PAD, PadEvent::Stick { x: 0.9, y: 0.0 }),
    ] {
        let mut stall = Stall::new();
        stall.driver.key(Key::Up);
        stall.driver.key(Key::Down);
        let mut steps = Vec::new();
        for frame in 0..=40 {
            let before = stall.index();
            // The system repeats the event too, and that must add nothing.
            stall.driver.app.input(hold.clone());
            stall.driver.wait(1.0 / 60.0);
            steps.extend((stall.index() != before).then_some(frame));
        }
        assert_eq!(steps, [0, 12, 24, 36]);
    }
}

#[test]
fn a_side_card_only_comes_to_the_centre_however_it_is_double_clicked() {
    for pause in [0.0, 0.1, 0.25] {
        let mut stall = Stall::new();
        stall.driver.click_at(stall.card(1).rect.center());
        stall.driver.wait(pause);
        stall.driver.click_at(stall.card(1).rect.center());
        stall.assert_rests_on(1);
        assert!(stall.sold().is_empty());
    }
}

#[test]
fn a_press_during_a_glide_does_not_buy_when_it_is_released_after() {
    let mut stall = Stall::new();
    stall.driver.key(Key::Right);
    stall.driver.wait(0.25);
    stall.grab_and_move(0.0);
    stall.driver.settle();
    stall.driver.mouse(false);
    assert!(stall.sold().is_empty());
}

#[test]
fn cards_follow_a_drag_past_ten_pixels_and_the_incoming_one_fades_in() {
    let mut stall = Stall::new();
    stall.grab_and_move(-10.0);
    assert_near(stall.card(0).rect.center().x, CENTRE.x);
    for distance in [11.0, 100.0, 4.0] {
        stall.driver.point(CENTRE - vec2(distance, 0.0));
        assert_near(stall.card(0).rect.center().x, CENTRE.x - distance);
        assert_near(stall.card(2).alpha, 0.4 * distance / OFFSET);
    }
}

#[test]
fn a_tap_may_slip_ten_logical_pixels_on_a_small_dense_screen() {
    for (slip, bought) in [(29.0, 1), (31.0, 0)] {
        let mut stall = Stall::new();
        stall.driver.resize(viewport(720, 1280, 3.0));
        let centre = stall.card(0).rect.center();
        stall.driver.drag(centre, centre + vec2(slip, 0.0));
        assert_eq!(stall.sold().len(), bought);
    }
}

#[test]
fn a_drag_pages_from_22_hundredths_of_the_offset_and_never_buys() {
    for count in [2, 4] {
        for (share, item) in [
            (-0.215, 0),
            (-0.225, 1),
            (0.215, 0),
            (0.225, count - 1),
            (-2.0, 1),
        ] {
            let mut stall = Stall::with_cards(count);
            stall
                .driver
                .drag(CENTRE, CENTRE + vec2(share * OFFSET, 0.0));
            stall.assert_rests_on(item);
            assert!(stall.sold().is_empty());
        }
    }
}

#[test]
fn a_drag_that_comes_back_to_the_centre_card_does_not_buy() {
    let mut stall = Stall::new();
    stall.grab_and_move(130.0);
    stall.driver.point(CENTRE);
    stall.driver.mouse(false);
    stall.assert_rests_on(0);
    assert!(stall.sold().is_empty());
}

#[test]
fn after_a_drag_the_new_centre_activates_and_the_old_one_recentres() {
    let mut stall = Stall::new();
    stall.driver.drag(CENTRE, CENTRE - vec2(120.0, 0.0));
    stall.assert_rests_on(1);
    stall.driver.click_at(CENTRE);
    stall.driver.click_at(stall.card(0).rect.center());
    stall.assert_rests_on(0);
    assert_eq!(stall.sold(), [1]);
}

#[test]
fn it_comes_to_rest_whichever_frame_of_a_glide_it_is_grabbed_on() {
    let mut stall = Stall::new();
    for frame in 0..20u8 {
        for pull in [-110.0, 15.0] {
            stall.driver.key(Key::Right);
            stall.driver.wait(f32::from(frame) / 60.0);
            let expected = (stall.index() + usize::from(pull < 0.0)) % 4;
            stall.grab_and_move(pull);
            stall.driver.mouse(false);
            stall.assert_rests_on(expected);
        }
    }
    assert!(stall.sold().is_empty());
}

#[test]
fn leaving_the_window_or_losing_focus_ends_a_drag() {
    for interruption in [Input::PointerLeft, Input::Focus(false)] {
        let mut stall = Stall::new();
        stall.grab_and_move(-120.0);
        stall.driver.send(interruption);
        stall.driver.point(CENTRE + vec2(90.0, 0.0));
        stall.assert_rests_on(0);
        stall.driver.mouse(false);
        assert!(stall.sold().is_empty());
    }
    let mut stall = Stall::new();
    stall.driver.drag(CENTRE, vec2(-50.0, 900.0));
    stall.driver.point(CENTRE);
    stall.assert_rests_on(1);
}

#[test]
fn only_the_first_finger_drags() {
    let mut stall = Stall::new();
    stall.driver.touch(7, TouchPhase::Start, CENTRE);
    stall.driver.touch(8, TouchPhase::Start, CENTRE);
    stall.driver.touch(8, TouchPhase::End, CENTRE);
    stall
        .driver
        .touch(7, TouchPhase::Move, CENTRE - vec2(90.0, 0.0));
    assert_near(stall.card(0).rect.center().x, CENTRE.x - 90.0);
    stall
        .driver
        .touch(7, TouchPhase::End, CENTRE - vec2(90.0, 0.0));
    stall.assert_rests_on(1);
    assert!(stall.sold().is_empty());
}

#[test]
fn a_double_click_on_a_category_does_not_buy_its_first_upgrade() {
    let mut driver = Driver::new(Start {
        profile: Profile::with_gold(9999),
        ..start()
    });
    driver.open(ScreenId::Nursery, None);
    driver.click_at(CENTRE);
    driver.wait(0.2);
    driver.click_at(CENTRE);
    assert_eq!(driver.app.profile().gold(), 9999);
}

#[test]
fn a_purchase_flashes_the_card_and_keeps_the_place() {
    let mut stall = Stall::new();
    stall.driver.key(Key::Right);
    stall.driver.settle();
    let is_lit = |stall: &Stall| {
        stall
            .driver
            .app
            .frame()
            .ui
            .shapes()
            .any(|shape| shape.additive && shape.bounds().contains_rect(stall.card(1).rect))
    };
    assert!(!is_lit(&stall));
    stall.driver.click_at(stall.card(1).rect.at(0.03, 0.03));
    assert!(is_lit(&stall));
    stall.assert_rests_on(1);
    assert_eq!(stall.sold(), [1]);
    assert!(!is_lit(&stall) && stall.driver.shows("OWNED"));
}
