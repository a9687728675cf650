//! What a pad says that it is, and so which signs its buttons bear.

use pomona_input::PadFamily;

pub(super) const SONY: u16 = 0x054c;
pub(super) const NINTENDO: u16 = 0x057e;
pub(super) const VALVE: u16 = 0x28de;
const STEAM_DECK: u16 = 0x1205;

#[derive(Clone, Debug)]
pub(super) struct Model {
    pub(super) vendor: u16,
    pub(super) product: u16,
    pub(super) name: String,
}

impl Model {
    /// Other makers' pads for a console name it, as in "Horipad 4 PS4".
    pub(super) fn family(&self) -> PadFamily {
        let name = self.name.to_lowercase();
        let says = |words: &[&str]| {
            name.split(|letter: char| !letter.is_alphanumeric())
                .any(|word| words.contains(&word))
        };
        match (self.vendor, self.product) {
            (SONY, _) => PadFamily::PlayStation,
            (NINTENDO, _) => PadFamily::Switch,
            (VALVE, STEAM_DECK) => PadFamily::SteamDeck,
            _ if says(&["playstation", "dualshock", "ps2", "ps3", "ps4", "ps5"]) => {
                PadFamily::PlayStation
            }
            _ if says(&["switch"]) => PadFamily::Switch,
            _ => PadFamily::Xbox,
        }
    }
}
