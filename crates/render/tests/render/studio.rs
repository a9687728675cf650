//! Adapters, frames and ways of looking at pictures.

use std::io::Write;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use pomona_canvas::{
    Bucket, Camera, Color, Face, Frame, Fruit, Mood, Outline, Particle, ParticleKind, Quality,
    Rect, Shape, Shockwave, Text, TextStyle, Vec2, Wall, WallKind, vec2,
};
use pomona_render::{Image, OffscreenOptions, OffscreenRenderer};

/// With no adapter this says so and gives `None`, or fails if `CI` is set.
#[expect(
    clippy::explicit_write,
    reason = "the harness hides what a passing test prints"
)]
pub(crate) fn open(options: OffscreenOptions) -> Option<OffscreenRenderer> {
    match OffscreenRenderer::with_options(options) {
        Ok(renderer) => Some(renderer),
        Err(error) if std::env::var_os("CI").is_some() => panic!("{options:?}: {error}"),
        Err(error) => {
            writeln!(
                std::io::stderr(),
                "GPU test NOT RUN with {options:?}: {error}"
            )
            .unwrap();
            None
        }
    }
}

pub(crate) struct Studio(MutexGuard<'static, OffscreenRenderer>);

/// One renderer serves most tests, so that each shader is compiled once.
pub(crate) fn shared() -> Option<Studio> {
    static RENDERER: LazyLock<Option<Mutex<OffscreenRenderer>>> =
        LazyLock::new(|| open(OffscreenOptions::default()).map(Mutex::new));
    RENDERER
        .as_ref()
        .map(|renderer| Studio(renderer.lock().unwrap_or_else(PoisonError::into_inner)))
}

impl Studio {
    pub(crate) fn shoot(&mut self, frame: &Frame) -> Picture {
        shoot(&mut self.0, frame)
    }

    pub(crate) fn renderer(&mut self) -> &mut OffscreenRenderer {
        &mut self.0
    }
}

/// Draws at one pixel to a logical pixel.
pub(crate) fn shoot(renderer: &mut OffscreenRenderer, frame: &Frame) -> Picture {
    Picture(
        renderer
            .render(frame, frame.size.as_uvec2().into())
            .unwrap(),
    )
}

pub(crate) struct Picture(pub Image);

impl Picture {
    pub(crate) fn at(&self, point: Vec2) -> [u8; 3] {
        let start = (point.y as usize * self.0.width as usize + point.x as usize) * 4;
        self.0.rgba[start..start + 3].try_into().unwrap()
    }

    pub(crate) fn grey(&self, point: Vec2) -> f32 {
        let [r, g, b] = self.at(point).map(f32::from);
        0.299 * r + 0.587 * g + 0.114 * b
    }

    /// The middle of every pixel.
    pub(crate) fn points(&self) -> impl Iterator<Item = Vec2> + use<> {
        let (width, height) = (self.0.width, self.0.height);
        (0..width * height)
            .map(move |index| vec2((index % width) as f32, (index / width) as f32) + 0.5)
    }

    /// The pixels in which some channel differs from `other`'s by more than `tolerance`.
    pub(crate) fn changes(&self, other: &Self, tolerance: u8) -> Vec<Vec2> {
        assert_eq!(
            (self.0.width, self.0.height),
            (other.0.width, other.0.height)
        );
        let pairs = self.0.rgba.chunks(4).zip(other.0.rgba.chunks(4));
        let differs =
            pairs.map(|(a, b)| (0..4).any(|channel| a[channel].abs_diff(b[channel]) > tolerance));
        self.points()
            .zip(differs)
            .filter_map(|(point, differs)| differs.then_some(point))
            .collect()
    }
}

/// A dark, empty square with the world's origin in its middle.
pub(crate) fn blank(side: f32, quality: Quality) -> Frame {
    let mut frame = Frame {
        quality,
        ..Frame::new(Vec2::splat(side))
    };
    frame.backdrop.mood = Mood::Plain;
    frame.camera.origin = frame.size / 2.0;
    frame
}

/// A small frame that uses every pass.
pub(crate) fn busy(quality: Quality) -> Frame {
    let mut frame = Frame {
        quality,
        time: 2.0,
        ..Frame::new(vec2(256.0, 160.0))
    };
    frame.camera = Camera {
        origin: vec2(128.0, 148.0),
        zoom: 0.6,
    };
    let corners = [(-110.0, 200.0), (-86.0, -6.0), (86.0, -6.0), (110.0, 200.0)].map(Vec2::from);
    let wall = |ends: &[Vec2]| Wall {
        a: ends[0],
        b: ends[1],
        radius: 6.0,
        kind: WallKind::Glass,
    };
    frame.bucket = Some(Bucket::new(corners.windows(2).map(wall).collect()));
    frame.fruits = vec![
        Fruit {
            angle: 0.4,
            ..Fruit::new(5, vec2(-30.0, 54.0), 54.0)
        },
        Fruit {
            glow: Color::WHITE,
            face: Face::Asleep,
            ..Fruit::new(2, vec2(52.0, 27.0), 27.0)
        },
        Fruit {
            squash: 0.15,
            face: Face::Wince,
            ..Fruit::new(3, vec2(52.0, 92.0), 35.0)
        },
    ];
    frame
        .outlines
        .push(Outline::rainbow(vec2(52.0, 92.0), 35.0, 0.25));
    frame.particles.push(Particle::new(
        ParticleKind::Spark,
        vec2(-40.0, 150.0),
        18.0,
        Color::hex(0xffe080),
    ));
    frame
        .shockwaves
        .push(Shockwave::new(vec2(0.0, 110.0), 90.0, 0.6));
    let panel = Rect::new(6.0, 6.0, 96.0, 32.0);
    frame
        .ui
        .push(Shape::rounded(panel, 8.0, Color::hex(0x203080).alpha(0.7)).glow(6.0, Color::WHITE));
    frame.ui.push(Text::fit(
        "Score 80",
        panel,
        TextStyle::display(20.0, Color::WHITE).centered(),
    ));
    frame
}
