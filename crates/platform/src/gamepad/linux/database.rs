//! Finding a device's line in SDL's controller database: `GUID,name,field:value,...`.

use super::description::Description;

pub(super) const BUILT_IN: &str =
    include_str!("../../../../../assets/gamepads/gamecontrollerdb.txt");

/// Sony's and Nintendo's kernel drivers set this bit of the version, since they lay a pad's
/// controls out differently from the generic driver.
const OWN_DRIVER: u16 = 0x8000;
// The places in a GUID, which is eight little-endian words.
const NAME_CHECKSUM: usize = 1;
const VERSION: usize = 6;

type Guid = [u16; 8];

pub(super) struct Entry<'a> {
    guid: Guid,
    pub(super) name: &'a str,
    pub(super) fields: &'a str,
}

impl<'a> Entry<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let (guid, rest) = line.trim().split_once(',')?;
        let (name, fields) = rest.split_once(',')?;
        let bytes = u128::from_str_radix(guid, 16).ok()?.to_be_bytes();
        Some(Self {
            guid: words(bytes),
            name,
            fields,
        })
    }

    fn field(&self, key: &str) -> Option<&'a str> {
        let mut fields = self.fields.split(',');
        fields.find_map(|field| field.strip_prefix(key))
    }

    /// Tells apart pads that share their ids but not their names.
    fn name_checksum(&self) -> Option<u16> {
        let field = self.field("crc:");
        field
            .and_then(|digits| u16::from_str_radix(digits, 16).ok())
            .or(Some(self.guid[NAME_CHECKSUM]).filter(|&checksum| checksum != 0))
    }
}

/// The line for this very version, or else for the nearest, as firmware updates change it. Among
/// equals, the later of `own_mappings` comes before the earlier, and those before the built-in.
pub(super) fn find<'a>(device: &Description, own_mappings: &'a str) -> Option<Entry<'a>> {
    let (wanted, checksum) = (guid(device), crc16(&device.model.name));
    let fits = |entry: &Entry| {
        let mut guid = entry.guid;
        guid[NAME_CHECKSUM] = 0;
        if device.model.vendor != 0 && (guid[VERSION] ^ device.version) & OWN_DRIVER == 0 {
            guid[VERSION] = device.version;
        }
        guid == wanted
            && entry.name_checksum().is_none_or(|it| it == checksum)
            && entry.field("platform:").is_none_or(|it| it == "Linux")
    };
    let lines = own_mappings.lines().rev().chain(BUILT_IN.lines());
    lines
        .filter_map(Entry::parse)
        .filter(fits)
        .min_by_key(|entry| entry.guid[VERSION].abs_diff(wanted[VERSION]))
}

/// With no checksum. A device with no vendor goes by the first eleven bytes of its name.
fn guid(device: &Description) -> Guid {
    let (model, bus) = (&device.model, device.bus);
    if model.vendor != 0 {
        return [bus, 0, model.vendor, 0, model.product, 0, device.version, 0];
    }
    let mut bytes = [0; 16];
    bytes[..2].copy_from_slice(&bus.to_le_bytes());
    for (byte, letter) in bytes[4..15].iter_mut().zip(model.name.bytes()) {
        *byte = letter;
    }
    words(bytes)
}

fn words(bytes: [u8; 16]) -> Guid {
    std::array::from_fn(|word| u16::from_le_bytes([bytes[2 * word], bytes[2 * word + 1]]))
}

/// CRC-16/ARC.
fn crc16(text: &str) -> u16 {
    text.bytes().fold(0, |crc, byte| {
        (0..8).fold(crc ^ u16::from(byte), |crc, _| {
            (crc >> 1) ^ ((crc & 1) * 0xa001)
        })
    })
}
