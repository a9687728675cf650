//! What each family of pads prints on its buttons.

use pomona_locale::{Message, msg};

use super::{PadButton, PadFamily};

/// The name of the button in this place. The messages named by place hold an Xbox pad's legends.
pub(super) fn legend(family: PadFamily, button: PadButton) -> Message {
    use PadButton::*;
    use PadFamily::{PlayStation, SteamDeck, Switch};
    match (family, button) {
        (PlayStation, South) => msg!("pad-cross"),
        (PlayStation, East) => msg!("pad-circle"),
        (PlayStation, West) => msg!("pad-square"),
        (PlayStation, North) => msg!("pad-triangle"),
        (PlayStation | SteamDeck, LeftShoulder) => msg!("pad-l1"),
        (PlayStation | SteamDeck, RightShoulder) => msg!("pad-r1"),
        (PlayStation | SteamDeck, LeftTrigger) => msg!("pad-l2"),
        (PlayStation | SteamDeck, RightTrigger) => msg!("pad-r2"),
        (PlayStation, Select) => msg!("pad-share"),
        (PlayStation, Start) => msg!("pad-options"),
        (SteamDeck, Select) => msg!("pad-view"),
        (SteamDeck, Start) => msg!("pad-menu"),
        (Switch, LeftShoulder) => msg!("pad-l"),
        (Switch, RightShoulder) => msg!("pad-r"),
        (Switch, LeftTrigger) => msg!("pad-zl"),
        (Switch, RightTrigger) => msg!("pad-zr"),
        (Switch, Select) => msg!("pad-minus"),
        (Switch, Start) => msg!("pad-plus"),
        // Nintendo has the same four letters, with each pair the other way round.
        (Switch, South) => msg!("pad-east"),
        (Switch, East) => msg!("pad-south"),
        (Switch, West) => msg!("pad-north"),
        (Switch, North) => msg!("pad-west"),
        (_, South) => msg!("pad-south"),
        (_, East) => msg!("pad-east"),
        (_, West) => msg!("pad-west"),
        (_, North) => msg!("pad-north"),
        (_, LeftShoulder) => msg!("pad-left-shoulder"),
        (_, RightShoulder) => msg!("pad-right-shoulder"),
        (_, LeftTrigger) => msg!("pad-left-trigger"),
        (_, RightTrigger) => msg!("pad-right-trigger"),
        (_, Select) => msg!("pad-select"),
        (_, Start) => msg!("pad-start"),
        (_, Up) => msg!("pad-up"),
        (_, Down) => msg!("pad-down"),
        (_, Left) => msg!("pad-left"),
        (_, Right) => msg!("pad-right"),
    }
}
