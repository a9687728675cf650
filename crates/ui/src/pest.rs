//! A pest's likeness: the pictures `pest-ID`, `pest-ID-hurt` and `pest-ID-body`, or a stand-in's.

use pomona_canvas::{Color, Picture, Portrait, Pose, Rect, Vec2};
use pomona_portraits::Gallery;
use pomona_rules::effects::PestDef;

use crate::kit::Ui;

const STAND_IN: &str = "pest-any";
/// Half a picture's side, in radii of the segment that it shows.
pub(crate) const SPAN: f32 = 1.6;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Temper {
    Calm,
    /// It is about to move, or is moving.
    Fierce,
    Hurt,
}

pub(crate) fn colour(pest: &PestDef) -> Color {
    Color::hex(match pest.phase {
        Some(_) => 0xa8c8ff,
        None => 0xff8a6a,
    })
}

pub(crate) struct Likeness<'a> {
    head: &'a Portrait,
    hurt: Option<&'a Portrait>,
    /// With none, the head's picture is of the whole of a fixed pest.
    pub(crate) segment: Option<&'a Portrait>,
}

impl<'a> Likeness<'a> {
    pub(crate) fn of(pest: &PestDef, gallery: &'a Gallery) -> Option<Self> {
        let own = format!("pest-{}", pest.id);
        let has_own = gallery.get(&own).is_some();
        let name = if has_own { &own } else { STAND_IN };
        let part = |name: &str, part| gallery.get(&format!("{name}-{part}"));
        let borrowed = || part(STAND_IN, "body").filter(|_| !pest.body.stance.is_fixed());
        Some(Self {
            head: gallery.get(name)?,
            hurt: part(name, "hurt"),
            segment: part(name, "body").or_else(borrowed),
        })
    }

    pub(crate) fn head(&self, temper: Temper, square: Rect) -> Picture {
        let hurt = self.hurt.filter(|_| temper == Temper::Hurt);
        let mut picture = Picture::new(hurt.unwrap_or(self.head).clone(), square);
        if temper != Temper::Calm && hurt.is_none() {
            picture.pose = Pose::Fired;
        }
        picture
    }
}

/// Its head, within `radius` of `centre`.
pub(crate) fn draw(ui: &mut Ui, pest: &PestDef, temper: Temper, centre: Vec2, radius: f32) {
    let square = Rect::from_center(centre, Vec2::splat(2.0 * radius));
    let picture = Likeness::of(pest, &ui.portraits).map(|it| it.head(temper, square));
    ui.frame().ui.extend(picture);
}
