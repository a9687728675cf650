//! The row of held cards that the shop, the bench, the Sandbox and the summary share.

use pomona_canvas::{Rect, Shape, TextStyle};
use pomona_locale::{Locale, msg, t};
use pomona_rules::effects::{Earnings, Takings};
use pomona_rules::{HeldCard, Holding, Run};

use crate::cards::Face;
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DIM, NIGHT, PINK, VIOLET};
use crate::kit::{Action, Id, Response, Ui};

const GAP: f32 = 8.0;
/// Between the slots and the pockets.
const DIVIDE: f32 = 16.0;
const CAPTION: f32 = 20.0;
/// The shop writes a hint on the rest of the line.
const WIDEST_CAPTION: f32 = 116.0;
const WIDEST_CHIP: f32 = 168.0;
const EARNED_HEIGHT: f32 = 17.0;

/// Picks the span whose earnings stand under each sprite: the round or the run.
pub(super) type Span = fn(Earnings) -> Takings;

/// A held card on screen.
pub(super) struct Place {
    pub(super) holding: Holding,
    pub(super) rect: Rect,
    pub(super) response: Response,
}

/// A held card's control goes by its place, since the same card may be held twice.
pub(super) fn id(holding: Holding) -> Id {
    match holding {
        Holding::Slot(slot) => Id::new("slot").nth(slot.into()),
        Holding::Pocket(pocket) => Id::new("pocket").nth(pocket.into()),
    }
}

fn label(locale: Locale, holding: Holding) -> String {
    match holding {
        Holding::Slot(slot) => t!(locale, "held-slot", number = slot + 1),
        Holding::Pocket(pocket) => t!(locale, "held-pocket", number = pocket + 1),
    }
}

pub(super) fn card(run: &Run, holding: Holding) -> Option<&HeldCard> {
    match holding {
        Holding::Slot(slot) => run.slots().get(usize::from(slot)),
        Holding::Pocket(pocket) => run.pockets().get(usize::from(pocket)),
    }
}

pub(super) fn first(run: &Run) -> Option<Holding> {
    [Holding::Slot(0), Holding::Pocket(0)]
        .into_iter()
        .find(|&holding| card(run, holding).is_some())
}

/// Draws every slot and pocket in `area`, and returns those that hold a card.
pub(super) fn show(ui: &mut Ui, run: &Run, area: Rect, earned: Option<Span>) -> Vec<Place> {
    // Selling a card that grants room can leave more cards than places.
    let slots = run.slot_count().max(run.slots().len() as u8);
    let pockets = run.pocket_count().max(run.pockets().len() as u8);
    let count = f32::from(slots + pockets);
    let mut area = area.middle(count * (WIDEST_CHIP + GAP) + DIVIDE, area.height());
    let pitch = (area.width() - DIVIDE + GAP) / count;
    let groups = [
        (
            msg!("held-sprites"),
            CYAN,
            run.slots().len(),
            slots,
            Holding::Slot as fn(u8) -> Holding,
        ),
        (
            msg!("held-pockets"),
            PINK,
            run.pockets().len(),
            pockets,
            Holding::Pocket,
        ),
    ];
    let mut places = Vec::new();
    for (name, color, used, room, holding) in groups.into_iter().filter(|group| group.3 > 0) {
        let mut row = area.cut_left(pitch * f32::from(room) - GAP);
        area.cut_left(GAP + DIVIDE);
        let caption = ui
            .locale
            .format(name, &[("used", used.into()), ("count", room.into())]);
        ui.caption(
            &caption,
            row.cut_top(CAPTION)
                .inset_xy(4.0, 0.0)
                .split_left(WIDEST_CAPTION)
                .0,
            color.mix(DIM, 0.4),
        );
        let strip = earned.map(|span| (span, row.cut_bottom(EARNED_HEIGHT)));
        for index in 0..room {
            let (holding, cell) = (holding(index), |row: Rect| {
                row.column(index.into(), room.into(), GAP)
            });
            places.extend(place(ui, run, holding, cell(row)));
            if let Some((held, (span, strip))) = card(run, holding).zip(strip) {
                Face::held(run, held, holding).earned(ui, cell(strip), span);
            }
        }
    }
    let asked = places
        .iter()
        .find(|place| place.response.hot && !place.response.grabbed);
    if let Some((place, held)) = asked.and_then(|place| Some((place, card(run, place.holding)?))) {
        ui.tooltip(
            place.rect,
            Face::held(run, held, place.holding).tip(ui.locale),
        );
    }
    places
}

fn place(ui: &mut Ui, run: &Run, holding: Holding, rect: Rect) -> Option<Place> {
    let Some(held) = card(run, holding) else {
        ui.push(Shape::rounded(rect, 14.0, NIGHT.alpha(0.65)));
        ui.push(Shape::rounded(rect, 14.0, DIM.alpha(0.2)).stroke(1.2));
        ui.text(
            &t!(ui.locale, "held-empty"),
            rect,
            TextStyle::body(14.0, DIM.alpha(0.45)).centered(),
        );
        return None;
    };
    let face = Face::held(run, held, holding);
    let response = ui.control(id(holding), &label(ui.locale, holding), rect);
    face.chip(ui, rect);
    ui.focus_ring(rect, 14.0, response.glow, face.accent());
    Some(Place {
        holding,
        rect,
        response,
    })
}

/// The way to the bench, which is open to two sprites or more. Says whether it was taken.
pub(super) fn fuse_button(ui: &mut Ui, run: &Run, rect: Rect) -> bool {
    let button = ui
        .labelled(msg!("shop-fuse"), rect)
        .key(Action::Fuse)
        .accent(VIOLET);
    ui.button(match run.slots().len() {
        0 | 1 => button.enabled(false).tip(t!(ui.locale, "shop-fuse-help")),
        _ => button,
    })
}
