//! An ordered list of things on the screen.

use glam::Vec2;

use crate::{Fruit, Outline, Picture, Shape, Text};

/// Items in painting order: each covers those before it, whatever their kinds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer {
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Shape(Shape),
    Text(Text),
    Picture(Picture),
    /// An icon, in screen units.
    Fruit(Fruit),
    /// A band round an icon, in screen units.
    Outline(Outline),
}

impl Layer {
    pub fn push(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }

    pub fn extend(&mut self, items: impl IntoIterator<Item = impl Into<Item>>) {
        self.items.extend(items.into_iter().map(Into::into));
    }

    /// Applies `transform` to everything that `draw` pushes.
    pub fn group(&mut self, transform: Transform, draw: impl FnOnce(&mut Self)) {
        let mark = self.mark();
        draw(self);
        self.transform_from(mark, transform);
    }

    /// The place of the next item, for [`Layer::transform_from`].
    pub fn mark(&self) -> usize {
        self.items.len()
    }

    /// Applies `transform` to everything pushed since `mark`.
    pub fn transform_from(&mut self, mark: usize, transform: Transform) {
        for item in self.items.iter_mut().skip(mark) {
            match item {
                Item::Shape(shape) => shape.transform(transform),
                Item::Text(text) => text.transform(transform),
                Item::Picture(picture) => picture.transform(transform),
                Item::Fruit(fruit) => {
                    fruit.center = transform.apply(fruit.center);
                    fruit.radius *= transform.scale;
                    fruit.alpha *= transform.alpha;
                }
                Item::Outline(outline) => {
                    outline.center = transform.apply(outline.center);
                    outline.radius *= transform.scale;
                    outline.thickness *= transform.scale;
                    outline.alpha *= transform.alpha;
                }
            }
        }
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.items.iter().filter_map(|item| match item {
            Item::Shape(shape) => Some(shape),
            _ => None,
        })
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.items.iter().filter_map(|item| match item {
            Item::Text(text) => Some(text),
            _ => None,
        })
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.items.iter().filter_map(|item| match item {
            Item::Picture(picture) => Some(picture),
            _ => None,
        })
    }

    pub fn fruits(&self) -> impl Iterator<Item = &Fruit> {
        self.items.iter().filter_map(|item| match item {
            Item::Fruit(fruit) => Some(fruit),
            _ => None,
        })
    }
}

impl From<Shape> for Item {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}

impl From<Text> for Item {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<Picture> for Item {
    fn from(picture: Picture) -> Self {
        Self::Picture(picture)
    }
}

impl From<Fruit> for Item {
    fn from(fruit: Fruit) -> Self {
        Self::Fruit(fruit)
    }
}

impl From<Outline> for Item {
    fn from(outline: Outline) -> Self {
        Self::Outline(outline)
    }
}

/// Scales about `pivot`, then moves by `offset`, and multiplies alpha.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub pivot: Vec2,
    pub scale: f32,
    pub offset: Vec2,
    pub alpha: f32,
}

impl Transform {
    const IDENTITY: Self = Self {
        pivot: Vec2::ZERO,
        scale: 1.0,
        offset: Vec2::ZERO,
        alpha: 1.0,
    };

    pub const fn fade(alpha: f32) -> Self {
        Self {
            alpha,
            ..Self::IDENTITY
        }
    }

    pub const fn shift(offset: Vec2) -> Self {
        Self {
            offset,
            ..Self::IDENTITY
        }
    }

    pub const fn scale_about(pivot: Vec2, scale: f32) -> Self {
        Self {
            pivot,
            scale,
            ..Self::IDENTITY
        }
    }

    pub fn apply(self, point: Vec2) -> Vec2 {
        self.pivot + (point - self.pivot) * self.scale + self.offset
    }
}
