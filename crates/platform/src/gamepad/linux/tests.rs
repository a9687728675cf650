use std::fs;

use evdev::AbsoluteAxisCode as Axis;
use pomona_input::PadButton::{self, *};
use pomona_input::{PadEvent, PadFamily};

use super::database::{BUILT_IN, Entry};
use super::pads::*;
use super::{Nodes, recognise};

const PADS: [(Sample, PadFamily); 8] = [
    (XBOX_360, PadFamily::Xbox),
    (XBOX_SERIES, PadFamily::Xbox),
    (DUALSENSE, PadFamily::PlayStation),
    (SWITCH_PRO, PadFamily::Switch),
    (STEAM_DECK, PadFamily::SteamDeck),
    (HORIPAD_PS4, PadFamily::PlayStation),
    (DUAL_ACTION, PadFamily::Xbox),
    (UNLISTED, PadFamily::Xbox),
];
const BUTTONS: [PadButton; 14] = [
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
];
const XBOX_360_GUID: &str = "030000005e0400008e02000014010000";

/// What the game hears of `events`, with `own_mappings` as `SDL_GAMECONTROLLERCONFIG`.
fn heard(pad: &Sample, own_mappings: &str, events: &str) -> Vec<PadEvent> {
    let (_, mut wiring) = recognise(&pad.description(), own_mappings).unwrap();
    let events = events.split([' ', '+']).map(event);
    events.flat_map(|event| wiring.translate(event)).collect()
}

fn down(button: PadButton) -> PadEvent {
    PadEvent::Button { button, down: true }
}

fn up(button: PadButton) -> PadEvent {
    PadEvent::Button {
        button,
        down: false,
    }
}

fn stick(x: f32, y: f32) -> PadEvent {
    PadEvent::Stick { x, y }
}

#[track_caller]
fn assert_buttons_are_in_their_places(pad: &Sample) {
    let presses: Vec<_> = pad.presses.split_whitespace().collect();
    assert_eq!(presses.len(), BUTTONS.len());
    for (press, button) in presses.into_iter().zip(BUTTONS) {
        let release = |event: &str| format!(" {}=0", event.split('=').next().unwrap());
        let tap = press.to_owned() + &press.split('+').map(release).collect::<String>();
        assert_eq!(
            heard(pad, "", &tap),
            [down(button), up(button)],
            "{}",
            pad.name
        );
    }
}

#[test]
fn every_button_of_every_pad_is_in_its_place() {
    for (pad, _) in &PADS {
        assert_buttons_are_in_their_places(pad);
    }
}

#[test]
fn pads_that_the_database_lacks_go_by_the_kernels_names() {
    for pad in [XBOX_SERIES, DUALSENSE, SWITCH_PRO, STEAM_DECK] {
        let [bus, vendor, _, version] = pad.id;
        let id = [bus, vendor, 0xfff0, version];
        assert_buttons_are_in_their_places(&Sample { id, ..pad });
    }
}

#[test]
fn every_pad_shows_its_own_signs() {
    for (pad, family) in PADS {
        let (model, _) = recognise(&pad.description(), "").unwrap();
        assert_eq!(model.family(), family, "{}", pad.name);
    }
}

#[test]
fn every_pad_is_quiet_at_rest_and_its_stick_points_up_and_right() {
    for (pad, _) in &PADS {
        let device = pad.description();
        let rests = device.axes.iter();
        let rests = rests.map(|(axis, range)| format!("{axis:?}={}", range.value()));
        let rests = rests.collect::<Vec<_>>().join(" ");
        assert_eq!(heard(pad, "", &rests), [], "{}", pad.name);
        let range = device.range(Axis::ABS_X).unwrap();
        let lean = format!("ABS_Y={} ABS_X={}", range.minimum(), range.maximum());
        assert_eq!(
            heard(pad, "", &lean),
            [stick(0.0, 1.0), stick(1.0, 1.0)],
            "{}",
            pad.name
        );
    }
}

#[test]
fn grips_trackpads_and_right_sticks_press_nothing() {
    let deck = "BTN_TRIGGER_HAPPY1 BTN_TRIGGER_HAPPY2 BTN_TRIGGER_HAPPY3 BTN_TRIGGER_HAPPY4 \
                BTN_THUMB BTN_THUMB2 ABS_HAT0X=-32767 ABS_HAT0Y=32767 ABS_HAT1X=32767 ABS_RX=32767";
    assert_eq!(heard(&STEAM_DECK, "", deck), []);
    let unlisted_horipad = Sample {
        id: UNLISTED.id,
        ..HORIPAD_PS4
    };
    for pad in [HORIPAD_PS4, DUAL_ACTION, unlisted_horipad] {
        assert_eq!(heard(&pad, "", "ABS_Z=255 ABS_RZ=255"), [], "{}", pad.name);
    }
    assert_eq!(heard(&UNLISTED, "", "ABS_Z=65535 ABS_RZ=65535"), []);
}

#[test]
fn a_resting_stick_that_a_mapping_takes_for_a_trigger_presses_nothing() {
    let wrong = format!("{XBOX_360_GUID},Wrong,lefttrigger:a3");
    assert_eq!(heard(&XBOX_360, &wrong, "ABS_RX=0 ABS_RX=5000"), []);
    assert_eq!(
        heard(&XBOX_360, &wrong, "ABS_RX=32767"),
        [down(LeftTrigger)]
    );
}

#[test]
fn new_firmware_takes_the_nearest_mapping_for_the_same_driver() {
    // The database has this DualSense at 0x0111 too, under the generic driver's layout.
    for (pad, version) in [(HORIPAD_PS4, 0x0200), (DUALSENSE, 0x8000)] {
        let [bus, vendor, product, _] = pad.id;
        let id = [bus, vendor, product, version];
        assert_buttons_are_in_their_places(&Sample { id, ..pad });
    }
}

#[test]
fn the_environments_mapping_comes_first_if_it_is_for_this_pad() {
    // CRC-16/ARC's published check value is that of these digits.
    let pad = Sample {
        name: "123456789",
        ..XBOX_360
    };
    for (lines, south) in [
        ("GUID,Mine,y:b0,platform:Linux,", North),
        (
            "GUID,Old,x:b0\r\n# A comment\r\n\r\nGUID,New,y:b0\r\n",
            North,
        ),
        ("GUID,Mine,crc:bb3d,y:b0", North),
        ("03003dbb5e0400008e02000014010000,Mine,y:b0", North),
        (
            "GUID,By letter,a:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1",
            East,
        ),
        ("GUID,Another name,crc:1234,y:b0", South),
        ("GUID,Another system,y:b0,platform:Windows", South),
        (
            "030000005e0400008e02000014016800,Another driver,y:b0",
            South,
        ),
        ("GUID,Damaged,y:b0,a:,b:b99,x:é,start:h9.1,back:a,:,", North),
        ("nonsense,,\n🍒", South),
    ] {
        let lines = lines.replace("GUID", XBOX_360_GUID);
        assert_eq!(heard(&pad, &lines, "BTN_SOUTH"), [down(south)], "{lines}");
    }
}

#[test]
fn a_pad_with_no_vendor_is_found_by_its_name() {
    let pad = Sample {
        name: "Xbox 360 Wireless Receiver",
        id: [0; 4],
        ..XBOX_360
    };
    assert_eq!(heard(&pad, "", "BTN_SELECT"), [down(Start)]);
}

#[test]
fn halves_and_reversals_of_axes_are_followed() {
    let line = format!("{XBOX_360_GUID},Odd,-leftx:h0.8,+leftx:h0.2,lefty:a1~,dpup:-a4,dpdown:+a4");
    let events = "ABS_HAT0X=-1 ABS_HAT0X=1 ABS_Y=32767 ABS_RY=-32768 ABS_RY=0 ABS_RY=32767";
    let sticks = [stick(-1.0, 0.0), stick(1.0, 0.0), stick(1.0, 1.0)];
    assert_eq!(
        heard(&XBOX_360, &line, events),
        [sticks, [down(Up), up(Up), down(Down)]].concat()
    );
}

#[test]
fn repeats_flips_and_half_pulls_press_once() {
    let heard = |events| heard(&XBOX_360, "", events);
    assert_eq!(
        heard("BTN_SOUTH BTN_SOUTH=2 BTN_SOUTH=0"),
        [down(South), up(South)]
    );
    assert_eq!(
        heard("ABS_HAT0X=-1 ABS_HAT0X=1 ABS_HAT0X=0"),
        [down(Left), up(Left), down(Right), up(Right)]
    );
    assert_eq!(
        heard("ABS_RZ=60 ABS_RZ=155 ABS_RZ=150 ABS_RZ=156 ABS_RZ=120 ABS_RZ=10"),
        [down(RightTrigger), up(RightTrigger)]
    );
}

#[test]
fn a_pads_touchpad_and_sensors_and_an_unknown_joystick_are_not_pads() {
    for device in [
        Sample {
            keys: "",
            ..DUALSENSE
        },
        Sample {
            keys: "BTN_LEFT BTN_TOOL_FINGER BTN_TOUCH",
            ..DUALSENSE
        },
        Sample {
            id: UNLISTED.id,
            ..DUAL_ACTION
        },
    ] {
        assert!(recognise(&device.description(), "").is_none());
    }
}

#[test]
fn every_line_of_the_database_is_read() {
    // `xinput` stands where a GUID would, for a driver that Linux does not have.
    let is_entry = |line: &&str| !line.starts_with('#') && !line.starts_with("xinput");
    let lines: Vec<_> = BUILT_IN.lines().filter(is_entry).collect();
    assert!(lines.len() > 700);
    for line in lines {
        assert!(Entry::parse(line).is_some(), "{line}");
    }
}

#[test]
fn each_plugging_in_is_opened_once_as_soon_as_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let node = folder.path().join("event3");
    let mut nodes = Nodes::default();
    let mut scan = || {
        nodes.open_new(folder.path(), |path| {
            fs::read_to_string(path)
                .ok()
                .filter(|name| name != "denied")
        })
    };

    fs::write(folder.path().join("mouse0"), "not an event device").unwrap();
    fs::write(&node, "denied").unwrap();
    assert!(scan().is_empty());
    fs::write(&node, "first pad").unwrap();
    assert_eq!(scan(), ["first pad"]);
    assert!(scan().is_empty());

    // Swapped between two scans, for another pad under the same name.
    fs::rename(&node, folder.path().join("gone")).unwrap();
    fs::write(&node, "second pad").unwrap();
    assert_eq!(scan(), ["second pad"]);
}
