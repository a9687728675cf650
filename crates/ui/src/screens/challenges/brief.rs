//! All that there is to know of the chosen challenge, and the button that starts it.

use pomona_canvas::{Rect, TextStyle, vec2};
use pomona_describe::{Describer, Localized, Named};
use pomona_locale::{Locale, msg, t};
use pomona_rules::{Challenge, Content, Prize};

use super::{Standing, look};
use crate::goals::badge;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK, LIME};
use crate::kit::{Id, Ui};
use crate::portrait;
use crate::screens::bucket_preview;

const FACT: f32 = 28.0;

/// Says whether the button was used.
pub(super) fn show(
    ui: &mut Ui,
    content: &Content,
    challenge: &Challenge,
    standing: Standing,
    panel: Rect,
) -> bool {
    let (locale, describer) = (ui.locale, Describer::new(ui.locale, content));
    let colour = look(challenge, Standing::Open).1;
    ui.panel(panel, colour);
    let mut inside = panel.inset_xy(20.0, 14.0);
    ui.heading(
        &challenge.name_in(locale),
        inside.cut_top(40.0),
        32.0,
        colour,
    );
    let small = TextStyle::body(17.0, DIM)
        .centered()
        .wrapped()
        .min_size(8.0);
    ui.text(&challenge.flavor_in(locale), inside.cut_top(26.0), small);

    let start = ui.labelled(msg!("setup-start"), inside.cut_bottom(52.0));
    let start = ui.button(start.golden().enabled(standing != Standing::Locked));
    let (note, ink) = match standing {
        Standing::Locked => {
            let key = describer.key_to(&Prize::Challenge(challenge.id.clone()));
            (key.unwrap_or_default(), GOLD)
        }
        Standing::Open => (t!(locale, "challenge-terms"), DIM),
        Standing::Beaten => (t!(locale, "challenge-beaten"), LIME),
    };
    ui.prose(
        &note,
        inside.cut_bottom(60.0).inset_xy(0.0, 5.0),
        small.color(ink),
    );
    for (name, value) in facts(locale, content, challenge, standing).iter().rev() {
        ui.entry(name, value, inside.cut_bottom(FACT), INK);
    }
    let rule = inside.cut_bottom((0.5 * inside.height()).min(100.0));
    let style = TextStyle::body(20.0, INK)
        .centered()
        .wrapped()
        .min_size(8.0);
    ui.prose(&describer.challenge(challenge), rule, style);
    draw_things(ui, content, challenge, inside.inset(6.0));
    start
}

fn facts(
    locale: Locale,
    content: &Content,
    challenge: &Challenge,
    standing: Standing,
) -> Vec<(String, String)> {
    let rounds = locale.number(content.rounds_of(Some(challenge)));
    let mut facts = vec![(t!(locale, "challenge-rounds"), rounds)];
    let families: Vec<_> = (challenge.families.iter().map(|it| it.localized(locale))).collect();
    if !families.is_empty() {
        facts.push((t!(locale, "challenge-families"), families.join(" · ")));
    }
    if standing != Standing::Beaten && challenge.gold > 0 {
        let gold = t!(locale, "prize-gold", gold = challenge.gold);
        facts.push((t!(locale, "challenge-first-win"), gold));
    }
    facts
}

/// Its badge, its own bucket and its cards, in a row.
fn draw_things(ui: &mut Ui, content: &Content, challenge: &Challenge, area: Rect) {
    let shape = (challenge.bucket.as_ref()).and_then(|id| content.shape(id));
    let dealt = challenge.cards.iter();
    let cards: Vec<_> = dealt.filter_map(|it| content.dealt_card(it).ok()).collect();
    let has_badge = cards.len() < 3;
    let count = usize::from(has_badge) + usize::from(shape.is_some()) + cards.len();
    let side = area.height().min(area.width() / count as f32).min(170.0);
    let row = area.middle(side * count as f32, side);
    let mut cells = (0..count).map(|index| row.column(index, count, 0.0));
    if has_badge && let Some(cell) = cells.next() {
        let (motif, colour) = look(challenge, Standing::Open);
        let bob = vec2(0.0, 3.0 * (1.3 * ui.scenery_time()).sin());
        badge(ui, motif, cell.center() + bob, 0.42 * side, colour);
    }
    if let Some(shape) = shape
        && let Some(cell) = cells.next()
    {
        bucket_preview::vessel(ui, shape, [], cell);
    }
    let describer = Describer::new(ui.locale, content);
    for (index, (held, cell)) in cards.iter().zip(cells).enumerate() {
        let card = content.card(held.card);
        portrait::draw(ui, card, cell.center(), 0.46 * side);
        let line = describer.card_line(held.card, held.rank.into(), 0);
        let id = Id::new("challenge-card").nth(index);
        ui.explain(id, &card.name_in(ui.locale), cell.inset(1.0), line);
    }
}
