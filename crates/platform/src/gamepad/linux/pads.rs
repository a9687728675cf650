//! Pads as the kernel describes them, for tests.
//!
//! None was captured from hardware. The keys, the axes and the event that each control sends are
//! written from the driver in Linux 6.12 that each one names, and the ids are those of SDL's database.

use evdev::{AbsInfo, AbsoluteAxisCode, EventType, InputEvent, KeyCode};

use super::description::Description;
use crate::gamepad::model::Model;

pub(super) struct Sample {
    pub(super) name: &'static str,
    /// The bus, the vendor, the product and the version.
    pub(super) id: [u16; 4],
    pub(super) keys: &'static str,
    /// Axes with their reading at rest, minimum, maximum, fuzz, flat and resolution.
    pub(super) axes: &'static [(&'static str, [i32; 6])],
    /// What pressing each button sends: south, east, west, north, the shoulders, the triggers, select,
    /// start, up, down, left and right. A bare key is `KEY=1`, and `+` joins events.
    pub(super) presses: &'static str,
}

const HAT: (&str, [i32; 6]) = ("ABS_HAT0X ABS_HAT0Y", [0, -1, 1, 0, 0, 0]);

/// `drivers/input/joystick/xpad.c`.
pub(super) const XBOX_360: Sample = Sample {
    name: "Microsoft X-Box 360 pad",
    id: [3, 0x045e, 0x028e, 0x0114],
    keys: "BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR BTN_SELECT BTN_START BTN_MODE \
           BTN_THUMBL BTN_THUMBR",
    axes: &[
        ("ABS_X ABS_Y ABS_RX ABS_RY", [0, -32768, 32767, 16, 128, 0]),
        ("ABS_Z ABS_RZ", [0, 0, 255, 0, 0, 0]),
        HAT,
    ],
    presses: "BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR ABS_Z=255 ABS_RZ=255 \
              BTN_SELECT BTN_START ABS_HAT0Y=-1 ABS_HAT0Y=1 ABS_HAT0X=-1 ABS_HAT0X=1",
};

/// `xpad.c`. Its Share button has a keyboard's code, below those of the other buttons.
pub(super) const XBOX_SERIES: Sample = Sample {
    name: "Microsoft Xbox Series S|X Controller",
    id: [3, 0x045e, 0x0b12, 0x050d],
    keys: "KEY_RECORD BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR BTN_SELECT BTN_START \
           BTN_MODE BTN_THUMBL BTN_THUMBR",
    axes: &[
        ("ABS_X ABS_Y ABS_RX ABS_RY", [0, -32768, 32767, 16, 128, 0]),
        ("ABS_Z ABS_RZ", [0, 0, 1023, 0, 0, 0]),
        HAT,
    ],
    presses: "BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR ABS_Z=1023 ABS_RZ=1023 \
              BTN_SELECT BTN_START ABS_HAT0Y=-1 ABS_HAT0Y=1 ABS_HAT0X=-1 ABS_HAT0X=1",
};

/// `drivers/hid/hid-playstation.c`, which reports each trigger as a key and as an axis.
pub(super) const DUALSENSE: Sample = Sample {
    name: "Sony Interactive Entertainment DualSense Wireless Controller",
    id: [3, 0x054c, 0x0ce6, 0x8111],
    keys: "BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR BTN_TL2 BTN_TR2 BTN_SELECT \
           BTN_START BTN_MODE BTN_THUMBL BTN_THUMBR",
    axes: &[
        ("ABS_X ABS_Y ABS_RX ABS_RY", [128, 0, 255, 0, 0, 0]),
        ("ABS_Z ABS_RZ", [0, 0, 255, 0, 0, 0]),
        HAT,
    ],
    presses: "BTN_SOUTH BTN_EAST BTN_WEST BTN_NORTH BTN_TL BTN_TR BTN_TL2+ABS_Z=255 \
              BTN_TR2+ABS_RZ=255 BTN_SELECT BTN_START ABS_HAT0Y=-1 ABS_HAT0Y=1 ABS_HAT0X=-1 \
              ABS_HAT0X=1",
};

/// `drivers/hid/hid-nintendo.c`. `BTN_Z` is the capture button.
pub(super) const SWITCH_PRO: Sample = Sample {
    name: "Nintendo Switch Pro Controller",
    id: [5, 0x057e, 0x2009, 0x8001],
    keys: "BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_Z BTN_TL BTN_TR BTN_TL2 BTN_TR2 BTN_SELECT \
           BTN_START BTN_MODE BTN_THUMBL BTN_THUMBR",
    axes: &[
        ("ABS_X ABS_Y ABS_RX ABS_RY", [0, -32767, 32767, 250, 500, 0]),
        HAT,
    ],
    presses: "BTN_SOUTH BTN_EAST BTN_WEST BTN_NORTH BTN_TL BTN_TR BTN_TL2 BTN_TR2 BTN_SELECT \
              BTN_START ABS_HAT0Y=-1 ABS_HAT0Y=1 ABS_HAT0X=-1 ABS_HAT0X=1",
};

/// `drivers/hid/hid-steam.c`. The first two hats are trackpads, the third is the triggers, and the
/// spare buttons, which are a d-pad under `xpad.c`, are the grips.
pub(super) const STEAM_DECK: Sample = Sample {
    name: "Steam Deck",
    id: [3, 0x28de, 0x1205, 0x0111],
    keys: "BTN_THUMB BTN_THUMB2 BTN_BASE BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR \
           BTN_TL2 BTN_TR2 BTN_SELECT BTN_START BTN_MODE BTN_THUMBL BTN_THUMBR BTN_DPAD_UP \
           BTN_DPAD_DOWN BTN_DPAD_LEFT BTN_DPAD_RIGHT BTN_TRIGGER_HAPPY1 BTN_TRIGGER_HAPPY2 \
           BTN_TRIGGER_HAPPY3 BTN_TRIGGER_HAPPY4",
    axes: &[
        ("ABS_X ABS_Y ABS_RX ABS_RY", [0, -32767, 32767, 0, 0, 6553]),
        (
            "ABS_HAT0X ABS_HAT0Y ABS_HAT1X ABS_HAT1Y",
            [0, -32767, 32767, 256, 0, 1638],
        ),
        ("ABS_HAT2X ABS_HAT2Y", [0, 0, 32767, 0, 0, 5461]),
    ],
    presses: "BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR ABS_HAT2Y=32767+BTN_TL2 \
              ABS_HAT2X=32767+BTN_TR2 BTN_SELECT BTN_START BTN_DPAD_UP BTN_DPAD_DOWN \
              BTN_DPAD_LEFT BTN_DPAD_RIGHT",
};

/// `drivers/hid/hid-input.c`, the generic driver, which gives the buttons of a USB gamepad the codes
/// from `BTN_SOUTH` on, whatever they are. Which button has which number is from the database.
pub(super) const HORIPAD_PS4: Sample = Sample {
    name: "HORI CO.,LTD. HORIPAD 4",
    id: [3, 0x0f0d, 0x0066, 0x0111],
    keys: "BTN_SOUTH BTN_EAST BTN_C BTN_NORTH BTN_WEST BTN_Z BTN_TL BTN_TR BTN_TL2 BTN_TR2 \
           BTN_SELECT BTN_START BTN_MODE BTN_THUMBL",
    axes: &[
        ("ABS_X ABS_Y ABS_Z ABS_RZ", [128, 0, 255, 0, 15, 0]),
        ("ABS_RX ABS_RY", [0, 0, 255, 0, 15, 0]),
        HAT,
    ],
    presses: "BTN_EAST BTN_C BTN_SOUTH BTN_NORTH BTN_WEST BTN_Z BTN_TL+ABS_RX=255 \
              BTN_TR+ABS_RY=255 BTN_TL2 BTN_TR2 ABS_HAT0Y=-1 ABS_HAT0Y=1 ABS_HAT0X=-1 ABS_HAT0X=1",
};

/// Likewise, for a pad that calls itself a joystick, and so has codes from `BTN_TRIGGER` on.
pub(super) const DUAL_ACTION: Sample = Sample {
    name: "Logitech Dual Action",
    id: [3, 0x046d, 0xc216, 0x0110],
    keys: "BTN_TRIGGER BTN_THUMB BTN_THUMB2 BTN_TOP BTN_TOP2 BTN_PINKIE BTN_BASE BTN_BASE2 \
           BTN_BASE3 BTN_BASE4 BTN_BASE5 BTN_BASE6",
    axes: &[("ABS_X ABS_Y ABS_Z ABS_RZ", [128, 0, 255, 0, 15, 0]), HAT],
    presses: "BTN_THUMB BTN_THUMB2 BTN_TRIGGER BTN_TOP BTN_TOP2 BTN_PINKIE BTN_BASE BTN_BASE2 \
              BTN_BASE3 BTN_BASE4 ABS_HAT0Y=-1 ABS_HAT0Y=1 ABS_HAT0X=-1 ABS_HAT0X=1",
};

/// An invented pad that no database has, in Android's layout as SDL's Linux driver describes it.
pub(super) const UNLISTED: Sample = Sample {
    name: "Gamepad",
    id: [5, 0xfff0, 0x0001, 0x0001],
    keys: "BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR BTN_SELECT BTN_START",
    axes: &[
        ("ABS_X ABS_Y ABS_Z ABS_RZ", [32768, 0, 65535, 255, 4095, 0]),
        ("ABS_GAS ABS_BRAKE", [0, 0, 1023, 3, 63, 0]),
        HAT,
    ],
    presses: "BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR ABS_BRAKE=1023 ABS_GAS=1023 \
              BTN_SELECT BTN_START ABS_HAT0Y=-1 ABS_HAT0Y=1 ABS_HAT0X=-1 ABS_HAT0X=1",
};

impl Sample {
    pub(super) fn description(&self) -> Description {
        let [bus, vendor, product, version] = self.id;
        let name = self.name.to_owned();
        let keys = self.keys.split_whitespace();
        let mut axes = Vec::<(AbsoluteAxisCode, _)>::new();
        for &(names, [rest, low, high, fuzz, flat, resolution]) in self.axes {
            let range = AbsInfo::new(rest, low, high, fuzz, flat, resolution);
            axes.extend(names.split(' ').map(|name| (name.parse().unwrap(), range)));
        }
        axes.sort_by_key(|(axis, _)| axis.0);
        Description {
            model: Model {
                vendor,
                product,
                name,
            },
            bus,
            version,
            keys: keys.map(|name| name.parse().unwrap()).collect(),
            axes,
        }
    }
}

/// Reads `ABS_X=-5`, `BTN_SOUTH=0`, or `BTN_SOUTH` for a press.
pub(super) fn event(text: &str) -> InputEvent {
    let (name, value) = text.split_once('=').unwrap_or((text, "1"));
    let (kind, code) = match name.parse::<AbsoluteAxisCode>() {
        Ok(axis) => (EventType::ABSOLUTE, axis.0),
        Err(_) => (EventType::KEY, name.parse::<KeyCode>().unwrap().0),
    };
    InputEvent::new(kind.0, code, value.parse().unwrap())
}
