//! Reference images. `POMONA_UPDATE_REFERENCES=1 cargo test -p pomona-render` draws them anew.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use pomona_canvas::{Face, Frame, Fruit, Quality, Skin, vec2};
use pomona_render::{Backends, Image, OffscreenOptions};

use crate::studio::{self, Picture, blank, busy};

/// Drivers round and filter differently: a channel may be off by this much...
const TOLERANCE: u8 = 12;
/// ...and this many pixels by more.
const STRAYS: usize = 40;

fn looks() -> Frame {
    let mut frame = Frame {
        size: vec2(352.0, 88.0),
        ..blank(1.0, Quality::Medium)
    };
    for (index, skin) in (0..).zip(Skin::ALL) {
        frame.ui.push(Fruit {
            skin,
            ..Fruit::new(index, vec2(20.0 + 39.0 * f32::from(index), 70.0), 14.0)
        });
    }
    for (tier, face) in (0..).zip(Face::ALL) {
        frame.ui.push(Fruit {
            face,
            ..Fruit::new(tier, vec2(22.0 + 44.0 * f32::from(tier), 30.0), 20.0)
        });
    }
    frame
}

fn read(path: &Path) -> Picture {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).unwrap()))
        .read_info()
        .unwrap();
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut rgba).unwrap();
    Picture(Image {
        width: info.width,
        height: info.height,
        rgba,
    })
}

fn write(picture: &Picture, path: &Path) {
    picture.0.write_png(File::create(path).unwrap()).unwrap();
}

/// Both backends answer to one set of images. When updating, the first draws them.
#[test]
fn each_backend_matches_the_reference_images() {
    let mut updating = std::env::var_os("POMONA_UPDATE_REFERENCES").is_some();
    let backends: &[_] = if cfg!(target_os = "linux") {
        &[Backends::VULKAN, Backends::GL]
    } else {
        &[Backends::all()]
    };
    for &backend in backends {
        let Some(mut renderer) = studio::open(OffscreenOptions {
            backends: Some(backend),
            srgb: false,
        }) else {
            continue;
        };
        for (name, frame) in [
            ("low", busy(Quality::Low)),
            ("high", busy(Quality::High)),
            ("looks", looks()),
        ] {
            let path = PathBuf::from(format!(
                "{}/tests/render/references/{name}.png",
                env!("CARGO_MANIFEST_DIR")
            ));
            let picture = studio::shoot(&mut renderer, &frame);
            if updating {
                write(&picture, &path);
            }
            let strays = picture.changes(&read(&path), TOLERANCE).len();
            if strays > STRAYS {
                let drawn = Path::new(env!("CARGO_TARGET_TMPDIR"))
                    .join(format!("{name}-{}.png", renderer.adapter().backend));
                write(&picture, &drawn);
                panic!(
                    "{strays} pixels of {} differ from {}",
                    drawn.display(),
                    path.display()
                );
            }
        }
        updating = false;
    }
}
