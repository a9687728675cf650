//! Every card shows a sign when it fires. The content drives this, so it covers whatever the deck holds.

use std::sync::Arc;

use pomona_canvas::Cue;
use pomona_rules::effects::Kind;
use pomona_rules::{
    CardDef, CardId, CardStage, Command, Content, Event, Phase, Recorder, RunId, Setup, bucket,
};
use pomona_ui::{Gallery, Key, ScreenId};

use super::{above, dealt, heard};
use crate::driver::{Driver, start};
use crate::runs::{begin, rich_shop};

/// What a player may do before a tick.
#[derive(Clone, Copy)]
enum Move {
    Drop(i16),
    Drink,
    Wait,
}

fn has_fired(events: &[Event], card: &CardDef) -> bool {
    events.iter().any(|event| matches!(event, Event::Bucket(bucket::Event::Fired { source, .. }) if source.id == card.id))
}

/// The card's own stage, just before a tick in which it fires with no help from the script.
fn eve_on_its_stage(content: &Arc<Content>, id: CardId) -> Option<(Recorder, Move)> {
    let mut stage = CardStage::new(content, id)?.expect("the stage is sound");
    loop {
        let (mut next, mut events) = (stage.run().clone(), Vec::new());
        next.tick(&mut events);
        if has_fired(&events, content.card(id)) {
            return Some((
                Recorder::new(stage.run().clone(), RunId::default()),
                Move::Wait,
            ));
        }
        if !stage.step(&mut events).expect("the script is sound") {
            return None;
        }
    }
}

/// Plays until `card` fires, and gives the game just before that with the move that leads to it.
fn eve_of_firing(content: &Arc<Content>, card: &CardDef, seed: u64) -> Option<(Recorder, Move)> {
    // Some cards work on their neighbours, or on what only another card brings about.
    let company = [&[][..], &["cherry_bomb"], &["bouncy_berry", "popcorn"]][seed as usize % 3];
    let cards = [&[card.id.as_str()], company].concat();
    let mut game = begin(content.clone(), dealt(Setup::harvest(seed), &cards));
    let mut drunk = card.kind != Kind::Tonic;
    while game.run().phase() == Phase::Playing {
        let (before, tick) = (game.clone(), game.run().ticks());
        let x = (tick * 7 % 240) as i16 - 120;
        let (mut step, mut events) = (Move::Wait, Vec::new());
        if !drunk
            && game
                .apply(&Command::UseTonic { pocket: 0 }, &mut events)
                .is_ok()
        {
            (step, drunk) = (Move::Drink, true);
        } else if tick % 80 == 0 && game.apply(&Command::Drop { x }, &mut events).is_ok() {
            step = Move::Drop(x);
        }
        game.tick(&mut events);
        if has_fired(&events, card) {
            return Some((before, step));
        }
    }
    None
}

/// Whether the card's portrait shows over the bucket, large enough to be known.
fn is_stamped(driver: &Driver, card: &CardDef) -> bool {
    let gallery = Gallery::default();
    let bucket = above(driver, -170.0).x..above(driver, 170.0).x;
    driver.app.frame().ui.pictures().any(|picture| {
        gallery.get(&card.id) == Some(&picture.portrait)
            && bucket.contains(&picture.rect.center().x)
            && picture.rect.width() > 34.0
    })
}

/// Whether a reroll in the shop makes `card` sound and wear a halo, while its neighbour stays dark.
fn lights_up_on_a_reroll(card: &CardDef) -> bool {
    let mut driver = Driver::on(ScreenId::Shop, Some(rich_shop(&["cherry_bomb", &card.id])));
    let shapes = |driver: &Driver| {
        ["Slot 1", "Slot 2"].map(|slot| {
            let (chip, shapes) = (driver.rect(slot), driver.app.frame().ui.shapes());
            shapes.filter(|shape| chip.contains(shape.center)).count()
        })
    };
    let [idle, keen] = shapes(&driver);
    driver.key(Key::Char('r'));
    let sounded = heard(driver.app.frame(), |cue| *cue == Cue::CardFired { slot: 1 });
    driver.wait(0.2);
    let lit = shapes(&driver);
    driver.wait(1.0);
    sounded && lit == [idle, keen + 1] && shapes(&driver) == [idle, keen]
}

fn is_named_on_a_fusion(card: &CardDef) -> bool {
    let shop = rich_shop(&["cherry_bomb", "bouncy_berry", &card.id]);
    let mut driver = Driver::on(ScreenId::Fusion, Some(shop));
    driver.click("Slots 1 and 2");
    driver.click("bench-confirm");
    driver.wait(0.5);
    driver.shows(&format!("{} has sprung", card.name))
}

#[test]
fn every_card_stamps_its_portrait_on_the_bucket_or_lights_up_in_the_shop_when_it_fires() {
    // A short round has a last drop, and a long one overflows.
    let contents = [12, 150].map(|drops| {
        let harvest = format!("quotas = [1000000000]\ndrops = {drops}");
        Content::with_mods(vec![("harvest.toml".to_owned(), harvest).into()]).unwrap()
    });
    let mut driver = Driver::new(start());
    let mut unseen = Vec::new();
    // A ritual is held at the bench, which has its own reveal.
    for (id, card) in contents[0]
        .cards()
        .filter(|(_, card)| card.ritual.is_none())
    {
        let eve = eve_on_its_stage(&contents[0], id).or_else(|| {
            (0..18).find_map(|seed| eve_of_firing(&contents[seed as usize % 2], card, seed))
        });
        let Some((game, step)) = eve else {
            let shows = match card.kind {
                Kind::Sprite => lights_up_on_a_reroll(card),
                Kind::Tonic | Kind::Snare => is_named_on_a_fusion(card),
            };
            if !shows {
                unseen.push(format!("{} never fired", card.id));
            }
            continue;
        };
        driver.app.open(ScreenId::Play, Some(game.into()));
        assert!(!is_stamped(&driver, card), "{}", card.id);
        match step {
            Move::Drop(x) => driver.click_at(above(&driver, x.into())),
            Move::Drink => driver.key(Key::Char('1')),
            Move::Wait => {}
        }
        driver.wait(0.2);
        if !is_stamped(&driver, card) {
            unseen.push(format!("{} showed no sign", card.id));
        }
    }
    assert_eq!(unseen, [""; 0]);
}
