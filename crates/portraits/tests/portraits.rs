use std::path::Path;

use pomona_portraits::{Gallery, Portrait, Pose};

const SIDE: u32 = 44;

fn svg(body: &str) -> Result<Portrait, String> {
    let text =
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>\n{body}</svg>");
    Portrait::from_svg(text).map_err(|error| error.to_string())
}

fn png(width: u32, height: u32, colour: impl Fn(u32) -> [u8; 3]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<_> = (0..width * height)
        .flat_map(|it| colour(it % width))
        .collect();
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&pixels).unwrap();
    writer.finish().unwrap();
    bytes
}

fn at(portrait: &Portrait, pose: Pose, x: u32, y: u32) -> [u8; 4] {
    portrait.pixels(pose, SIDE).as_chunks().0[(y * SIDE + x) as usize]
}

/// The share of the pixels that plainly differ.
fn difference(a: &[u8], b: &[u8]) -> f32 {
    let pixels = a.chunks(4).zip(b.chunks(4));
    let unlike = pixels.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 48));
    unlike.count() as f32 / (SIDE * SIDE) as f32
}

#[test]
fn every_built_in_portrait_fills_a_slot_reacts_and_is_unlike_the_others() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/portraits");
    let mut earlier: Vec<(String, Vec<u8>)> = Vec::new();
    for (card, portrait) in Gallery::default().iter() {
        let text = std::fs::read_to_string(folder.join(format!("{card}.svg"))).unwrap();
        Portrait::from_svg(text).unwrap_or_else(|error| panic!("{card}: {error}"));
        // Other things than cards have a hyphen in their names, and need not do as much.
        if card.contains('-') {
            continue;
        }
        let [idle, fired] = [Pose::Idle, Pose::Fired].map(|pose| portrait.pixels(pose, SIDE));
        let filled = difference(&idle, &vec![0; idle.len()]);
        assert!((0.25..0.97).contains(&filled), "{card} fills {filled}");
        assert!(difference(&idle, &fired) > 0.015, "{card} does not react");
        // By outline alone, so that a recoloured copy would fail.
        let outline: Vec<_> = idle.chunks(4).flat_map(|it| [it[3]; 4]).collect();
        for (other, its) in &earlier {
            let apart = difference(&outline, its);
            assert!(apart > 0.06, "{card} is shaped like {other}: {apart}");
        }
        earlier.push((card.to_owned(), outline));
    }
    assert!(earlier.len() >= 200);
}

#[test]
fn firing_swaps_the_idle_parts_for_the_fired_ones_however_those_are_hidden() {
    for hidden in ["display='none'", "style='display:none'"] {
        let portrait = svg(&format!(
            "<g class='fired' {hidden}><rect width='10' height='5' fill='#00f'/></g>
             <rect class='idle' y='5' width='10' height='5' fill='#f00'/>"
        ))
        .unwrap();
        let halves = |pose| [5, 35].map(|y| at(&portrait, pose, 20, y));
        assert_eq!(halves(Pose::Idle), [[0; 4], [255, 0, 0, 255]]);
        assert_eq!(halves(Pose::Fired), [[0, 0, 255, 255], [0; 4]]);
    }
}

#[test]
fn a_wide_png_is_centred_and_averaged_down() {
    let stripes = Portrait::from_png(png(1024, 512, |x| [255 * (x % 2) as u8; 3])).unwrap();
    assert_eq!(at(&stripes, Pose::Idle, 20, 5), [0; 4]);
    for x in 5..39 {
        let [grey, .., alpha] = at(&stripes, Pose::Fired, x, 22);
        assert!(grey.abs_diff(128) < 8 && alpha == 255, "{grey} at {x}");
    }
}

#[test]
fn a_picture_can_name_no_other_file() {
    for body in [
        "<image href='other.svg' width='9' height='9'/>",
        "<image href='data:image/png;base64,AAAA'/>",
        "<use xmlns:x='http://www.w3.org/1999/xlink' x:href='other.svg#a'/>",
        "<filter id='f'><feImage href='other.svg'/></filter>",
    ] {
        assert_eq!(
            svg(body).unwrap_err(),
            "line 2: a portrait cannot hold another picture or refer to another file"
        );
    }
    let entity = "<!DOCTYPE svg [<!ENTITY x SYSTEM 'Cargo.toml'>]><svg>&x;</svg>";
    let error = Portrait::from_svg(entity.into()).unwrap_err().to_string();
    assert!(error.contains("unknown entity"), "{error}");
}

#[test]
fn a_broken_or_unbounded_picture_is_refused_with_its_cause() {
    let dot = "<rect id='n0' width='1' height='1'/>";
    let nest = |layer: &dyn Fn(u32) -> String| (1..30).map(layer).collect::<String>();
    let reuses = nest(&|n| {
        format!(
            "<g id='n{n}'><use href='#n{0}'/><use href='#n{0}'/></g>",
            n - 1
        )
    });
    let clipped = |n| format!("<rect width='9' height='9' clip-path='url(#c{n})'/>");
    let clips = nest(&|n| format!("<clipPath id='c{n}'>{0}{0}</clipPath>", clipped(n - 1)));
    for (body, cause) in [
        ("<rect>".into(), "at 2:7"),
        (String::new(), "it draws nothing"),
        ("<text>Hi</text>".into(), "line 2: <text> is not supported"),
        (
            "<rect width='9' height='9' filter='blur(2)'/>".into(),
            "filters",
        ),
        (
            "<style>g { mask: url(#m) }</style>".into(),
            "line 2: give a clip",
        ),
        ("<g clip-path='inherit'/>".into(), "line 2: give a clip"),
        (dot.repeat(4001), "4000 elements"),
        (format!("{dot}{reuses}"), "4000 elements"),
        (
            format!("<clipPath id='c0'>{dot}</clipPath>{clips}{}", clipped(29)),
            "4000 elements",
        ),
        ("<g id='me'><use href='#me'/></g>".into(), "64 deep"),
        ("<g>".repeat(15_000) + &"</g>".repeat(15_000), "64 deep"),
    ] {
        let error = svg(&body).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let whole = png(64, 64, |x| [x as u8; 3]);
    for (bytes, cause) in [
        (
            png(1025, 1, |_| [0; 3]),
            "1025×1 pixels, over the limit of 1024",
        ),
        (whole[..whole.len() / 2].to_vec(), "not a valid PNG file"),
        (b"GIF89a".to_vec(), "not a valid PNG file"),
    ] {
        let error = Portrait::from_png(bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
