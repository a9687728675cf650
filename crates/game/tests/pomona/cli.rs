//! The `pomona` command, run as a user would run it but with no display.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::process::{Command, Output};

use pomona_ui::ScreenId;

fn pomona(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pomona"));
    command
        .current_dir(folder)
        .args(line.split_whitespace())
        .env("XDG_DATA_HOME", folder);
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(display);
    }
    command
}

#[track_caller]
fn assert_refused(command: &mut Command, words: &[&str]) {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    let message = String::from_utf8(stderr).unwrap();
    assert!(
        matches!(status.code(), Some(1 | 2)) && stdout.is_empty(),
        "{command:?}: {status}\n{message}"
    );
    assert!(
        words.iter().all(|word| message.contains(word)),
        "{command:?} said: {message}"
    );
}

#[test]
fn bad_input_is_refused_with_its_cause_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
    fs::create_dir(folder.path().join("mod")).unwrap();
    write("mod/cards.toml", "\n[[card]\n");
    write("notes.txt", "hello");
    write("cut.json", r#"{"bodies": [{"x": 0,"#);
    write(
        "zero.json",
        r#"{"bodies": [{"x": 0, "y": 0, "radius": 0}]}"#,
    );
    let cases: [(&str, &[&str]); 17] = [
        (
            "--cards wild_fruit,chery_bomb",
            &["chery_bomb", "cherry_bomb"],
        ),
        (
            "--cards wild_fruit:10",
            &["--cards", "wild_fruit:10", "1 to 9"],
        ),
        ("--cards wild_fruit+chery_bomb", &["--cards", "cherry_bomb"]),
        ("shot play --out a.png --cards nonsense", &["nonsense"]),
        ("--content missing", &["missing: "]),
        ("--content mod", &["cards.toml:2"]),
        ("--replay missing.replay", &["missing.replay: "]),
        ("--replay notes.txt", &["notes.txt: "]),
        ("--data-dir notes.txt", &["notes.txt: a file"]),
        ("--language tlh", &["unknown language `tlh`", "one of en"]),
        ("shot play --out a.png --language tlh", &["`tlh`"]),
        ("--mode arcade", &["arcade", "classic"]),
        ("--size 0x600", &["0x600", "WIDTHxHEIGHT"]),
        ("shot play --out a.png --size 99999x9", &["from 1 to 8192"]),
        ("shot attic --out a.png", &["attic", "nursery"]),
        ("testbed cut.json", &["cut.json", "line 1"]),
        ("testbed zero.json", &["zero.json", "radius"]),
    ];
    for (line, words) in cases {
        assert_refused(&mut pomona(folder.path(), line), words);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_and_what_to_try() {
    let folder = tempfile::tempdir().unwrap();
    for line in ["", "testbed"] {
        assert_refused(
            &mut pomona(folder.path(), line),
            &["no display", "xvfb-run"],
        );
    }
    let nowhere = folder.path().join("no-compositor");
    assert_refused(
        pomona(folder.path(), "").env("WAYLAND_DISPLAY", nowhere),
        &["xvfb-run"],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn after_a_double_click_the_error_is_also_in_a_message_box() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let [zenity, shown] = ["zenity", "shown"].map(|name| folder.path().join(name));
    fs::write(&zenity, "#!/bin/sh\necho \"$@\" >shown\n").unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let start = |line| {
        let mut command = pomona(folder.path(), line);
        assert_refused(command.env("PATH", folder.path()), &["no display"]);
    };
    start("--mode classic");
    assert!(!shown.exists());
    start("");
    let shown = fs::read_to_string(shown).unwrap();
    assert!(
        shown.contains("--error") && shown.contains("no display"),
        "{shown}"
    );
}

#[test]
fn with_no_adapter_it_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let foreign_backend = if cfg!(windows) { "metal" } else { "dx12" };
    let mut shot = pomona(folder.path(), "shot title --out a.png");
    assert_refused(shot.env("WGPU_BACKEND", foreign_backend), &["adapter"]);
}

/// The pixels of a shot, or nothing on a machine with no adapter. In CI that is a failure.
fn shot(folder: &Path, arguments: &str) -> Option<Vec<u8>> {
    let output = pomona(
        folder,
        &format!("shot {arguments} --out a.png --size 320x180"),
    )
    .output()
    .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() && message.contains("adapter") && std::env::var_os("CI").is_none() {
        eprintln!("not tested: {message}");
        return None;
    }
    assert!(output.status.success(), "shot {arguments}: {message}");
    let file = BufReader::new(File::open(folder.join("a.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((info.width, info.height), (320, 180));
    Some(pixels)
}

#[test]
fn every_screen_has_a_shot_of_its_own_which_the_seed_alone_decides() {
    let folder = tempfile::tempdir().unwrap();
    let mut seen = Vec::new();
    for arguments in ScreenId::ALL
        .map(ScreenId::name)
        .into_iter()
        .chain([
            "garden",
            "daily",
            "daily-result",
            "stakes",
            "records",
            "pest",
            "finale",
        ])
        .chain(["receipt", "bag", "play --seed 2"])
    {
        let Some(pixels) = shot(folder.path(), arguments) else {
            return;
        };
        assert!(
            !seen.contains(&pixels),
            "{arguments} looks like another shot"
        );
        seen.push(pixels);
    }
    assert!(shot(folder.path(), "play --seed 2") == seen.pop());
}
