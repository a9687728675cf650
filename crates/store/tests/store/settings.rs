use super::*;

fn load(bytes: &[u8]) -> (Settings, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), bytes).unwrap();
    let (mut store, loaded) = open(folder.path());
    (loaded.settings, told(&mut store))
}

#[test]
fn settings_read_the_same_however_an_editor_saved_them() {
    let utf16: Vec<u8> = "\u{feff}volume = 7\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        b"volume=7".as_slice(),
        b"\xef\xbb\xbf# mine\r\nvolume = 7 \r\n",
        &utf16,
    ] {
        assert_eq!(
            load(bytes),
            (
                Settings {
                    version: 0,
                    volume: 7
                },
                String::new()
            )
        );
    }
}

#[test]
fn an_error_names_the_file_the_line_and_the_cause() {
    for (bytes, expected) in [
        (
            b"version = 1\n\nvolme = 7".as_slice(),
            "settings.toml: line 3: unknown key `volme`; did you mean `volume`? The file",
        ),
        (
            b"\nvolume = 'loud'",
            "settings.toml: line 2: found the quoted text \"loud\"",
        ),
        (b"volume = 7\n# caf\xe9", "settings.toml: line 2: not UTF-8"),
        (&[b' '; 70_000], "settings.toml: larger than the limit"),
        (b"volume", "settings.toml: line 1: key with no value"),
    ] {
        let (settings, told) = load(bytes);
        assert!(
            told.starts_with(expected) && told.contains("settings.toml.damaged-1"),
            "{told}"
        );
        assert_eq!(settings, Settings::default());
    }
}

#[test]
fn saved_settings_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let settings = Settings {
        version: 1,
        volume: 30,
    };
    open(folder.path()).0.save_settings(&settings);
    assert_eq!(open(folder.path()).1.settings, settings);
}

#[test]
fn newer_settings_are_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (
        folder.path().join("settings.toml"),
        "version = 3\nsmell = true\n",
    );
    fs::write(&path, text).unwrap();
    let (mut store, loaded) = open(folder.path());
    store.save_settings(&loaded.settings);
    assert!(told(&mut store).starts_with("settings.toml is from a newer Pomona"));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}
