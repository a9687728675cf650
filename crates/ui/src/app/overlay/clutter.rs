//! What is already on screen, and the room that it leaves.

use pomona_canvas::{Frame, Item, Rect, Vec2, vec2};

/// Room is looked for on a grid of this pitch, in units.
const CELL: f32 = 4.0;
/// Left free round whatever is drawn.
const MARGIN: f32 = 3.0;
/// A pane any nearer to a title would read as part of it.
const BESIDE_WORDS: f32 = 16.0;

/// The box of something that is there to be seen. Glows, shadows and scrims are not.
pub(super) fn item_box(item: &Item, frame: &Frame) -> Option<Rect> {
    let disc = |centre, radius: f32| Rect::from_center(centre, Vec2::splat(2.0 * radius));
    match item {
        Item::Text(text) => Some(text.bounds().inset_xy(-BESIDE_WORDS, 0.0)),
        Item::Picture(picture) => Some(picture.rect),
        Item::Fruit(fruit) => Some(disc(fruit.center, fruit.radius)),
        Item::Outline(band) => Some(disc(band.center, band.radius)),
        Item::Shape(shape) => {
            let is_light = shape.blur > 0.0 || shape.additive;
            let is_scrim = shape.bounds().width() >= frame.size.x;
            (!is_light && !is_scrim).then(|| shape.bounds())
        }
    }
}

/// The boxes of the interface, and of the fruit and the words in the bucket.
pub(super) fn drawn(frame: &Frame) -> impl Iterator<Item = Rect> {
    let camera = frame.camera;
    let fruit = frame.fruits.iter().map(move |fruit| {
        let size = Vec2::splat(2.0 * fruit.radius * camera.zoom);
        Rect::from_center(camera.to_screen(fruit.center), size)
    });
    let items = frame.ui.items.iter();
    items
        .filter_map(|item| item_box(item, frame))
        .chain(frame.stage.texts().map(|text| text.bounds()))
        .chain(fruit)
}

/// A summed-area table of taken cells, so that any box is tested in four look-ups.
pub(super) struct Room {
    origin: Vec2,
    columns: usize,
    rows: usize,
    /// At `(x, y)`, the taken cells left of `x` and above `y`.
    sums: Vec<u32>,
}

impl Room {
    pub(super) fn new(area: Rect, taken: impl Iterator<Item = Rect>) -> Room {
        let (origin, size) = (area.min, area.size());
        let (columns, rows) = ((size.x / CELL) as usize, (size.y / CELL) as usize);
        let stride = columns + 1;
        let mut sums = vec![0; stride * (rows + 1)];
        for rect in taken.map(|rect| rect.inset(-MARGIN).translate(-origin)) {
            let (min, max) = ((rect.min / CELL).floor(), (rect.max / CELL).ceil());
            let [left, right] = [min.x, max.x].map(|x| (x as usize).min(columns));
            let [top, bottom] = [min.y, max.y].map(|y| (y as usize).min(rows));
            for row in (top..bottom).filter(|_| left < right) {
                sums[(row + 1) * stride + 1..][left..right].fill(1);
            }
        }
        for at in (1..=rows).flat_map(|row| (1..=columns).map(move |x| row * stride + x)) {
            sums[at] += sums[at - 1] + sums[at - stride] - sums[at - stride - 1];
        }
        Room {
            origin,
            columns,
            rows,
            sums,
        }
    }

    /// Every free box of this size, a cell or more from the edges.
    pub(super) fn places(&self, size: Vec2) -> impl Iterator<Item = Rect> {
        let cells = (size / CELL).ceil();
        let (wide, high) = (cells.x as usize, cells.y as usize);
        let sum = |x: usize, y: usize| self.sums[y * (self.columns + 1) + x];
        let corners = (1..self.rows.saturating_sub(high))
            .flat_map(move |y| (1..self.columns.saturating_sub(wide)).map(move |x| (x, y)));
        corners
            .filter(move |&(x, y)| {
                sum(x + wide, y + high) + sum(x, y) == sum(x + wide, y) + sum(x, y + high)
            })
            .map(move |(x, y)| {
                Rect::from_min_size(self.origin + vec2(x as f32, y as f32) * CELL, size)
            })
    }
}
