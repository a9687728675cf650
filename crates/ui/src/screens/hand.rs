//! The row of held cards that the market and the Sandbox share.

use pomona_canvas::{Rect, Shape, TextStyle};
use pomona_locale::{Locale, msg, t};
use pomona_rules::{HeldCard, Holding, Run};

use crate::cards::Face;
use crate::emblem;
use crate::kit::layout::Cut;
use crate::kit::theme::{CYAN, DIM, NIGHT, PINK, VIOLET};
use crate::kit::{Action, Id, Response, Tip, Ui};

const GAP: f32 = 8.0;
/// Between the slots and the pockets.
const DIVIDE: f32 = 16.0;
const CAPTION: f32 = 22.0;
/// A hint stands on the rest of the line.
const WIDEST_CAPTION: f32 = 130.0;
const WIDEST_CHIP: f32 = 168.0;
const EARNED_HEIGHT: f32 = 20.0;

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

/// The slots and pockets on screen.
pub(super) struct Row {
    /// Those that hold a card.
    pub(super) places: Vec<Place>,
    /// What the sprites' caption leaves of its line.
    hint: Rect,
}

impl Row {
    /// A hint is left out where there is no room to read it.
    pub(super) fn write_hint(&self, ui: &mut Ui, hint: Option<String>) {
        let style = TextStyle::body(16.0, DIM).right().outline(NIGHT);
        if let Some(hint) = hint.filter(|hint| style.measure(hint).x <= self.hint.width()) {
            ui.text(&hint, self.hint, style);
        }
    }
}

/// Draws every slot and pocket in `area` as a chip that explains itself, over its earnings.
pub(super) fn show(ui: &mut Ui, run: &Run, mut area: Rect) -> Row {
    let strip = area.cut_bottom(EARNED_HEIGHT);
    let row = row(ui, run, area, |ui, held, holding, rect| {
        let face = Face::held(run, held, holding);
        face.chip(ui, rect);
        let under = Rect::new(rect.min.x, strip.min.y, rect.width(), strip.height());
        face.earned(ui, under);
    });
    let mut places = row.places.iter();
    let asked = places.find(|place| place.response.hot && !place.response.grabbed);
    if let Some((place, held)) = asked.and_then(|place| Some((place, card(run, place.holding)?))) {
        ui.tooltip(
            place.rect,
            Face::held(run, held, place.holding).tip(ui.locale),
        );
    }
    row
}

/// Lays every slot and pocket out in `area`, under their captions, and has each card painted.
pub(super) fn row(
    ui: &mut Ui,
    run: &Run,
    area: Rect,
    paint: impl Fn(&mut Ui, &HeldCard, Holding, Rect),
) -> Row {
    let (slots, pockets) = (run.slot_count(), run.pocket_count());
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
    let (mut places, mut hint) = (Vec::new(), None);
    for (name, color, used, room, holding) in groups.into_iter().filter(|group| group.3 > 0) {
        let mut row = area.cut_left(pitch * f32::from(room) - GAP);
        area.cut_left(GAP + DIVIDE);
        let caption = ui
            .locale
            .format(name, &[("used", used.into()), ("count", room.into())]);
        let (title, rest) = row.cut_top(CAPTION).split_left(WIDEST_CAPTION);
        ui.caption(&caption, title, color.mix(DIM, 0.4));
        hint.get_or_insert(rest);
        for index in 0..room {
            let (holding, rect) = (holding(index), row.column(index.into(), room.into(), GAP));
            let Some(held) = card(run, holding) else {
                draw_empty(ui, rect);
                let is_pointed_at = ui.pointer().is_some_and(|at| rect.contains(at));
                if is_pointed_at && matches!(holding, Holding::Pocket(_)) {
                    let help = t!(ui.locale, "hud-pocket-help");
                    ui.tooltip(rect, Tip::new(label(ui.locale, holding), help));
                }
                continue;
            };
            let response = ui.control(id(holding), &label(ui.locale, holding), rect);
            paint(ui, held, holding, rect);
            let accent = emblem::colour(run.content().card(held.card));
            ui.focus_ring(rect, 14.0, response.glow, accent);
            places.push(Place {
                holding,
                rect,
                response,
            });
        }
    }
    Row {
        places,
        hint: hint.unwrap_or_default(),
    }
}

fn draw_empty(ui: &mut Ui, rect: Rect) {
    ui.push(Shape::rounded(rect, 14.0, NIGHT.alpha(0.65)));
    ui.push(Shape::rounded(rect, 14.0, DIM.alpha(0.2)).stroke(1.2));
    let style = TextStyle::body(16.0, DIM.alpha(0.45)).centered();
    ui.text(&t!(ui.locale, "held-empty"), rect, style.min_size(7.0));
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
