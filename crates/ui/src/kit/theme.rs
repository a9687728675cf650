//! The colours of the night market.

use pomona_canvas::Color;
use pomona_rules::effects::Tint;

/// Text.
pub(crate) const INK: Color = Color::hex(0xF4F7FF);
/// Text of second importance.
pub(crate) const DIM: Color = Color::hex(0xA3B0DC);
/// The darkest blue: scrims, glass, and text on bright fills.
pub(crate) const NIGHT: Color = Color::hex(0x090C26);
/// The lighter top of a pane of glass.
pub(crate) const GLASS: Color = Color::hex(0x1A2258);
pub(crate) const CYAN: Color = Color::hex(0x5CE1FF);
pub(crate) const PINK: Color = Color::hex(0xFF6FB5);
pub(crate) const GOLD: Color = Color::hex(0xFFD25E);
pub(crate) const AMBER: Color = Color::hex(0xFF9A3D);
pub(crate) const LIME: Color = Color::hex(0x8EF08A);
pub(crate) const VIOLET: Color = Color::hex(0xB794FF);
/// The two halves of a score.
pub(crate) const POINTS: Color = CYAN;
pub(crate) const MULT: Color = PINK;
/// A word that explains itself.
pub(crate) const KEYWORD: Color = Color::hex(0xFFE3A1);
pub(crate) const DANGER: Color = Color::hex(0xFF5D6C);

pub(crate) fn tint(tint: Tint) -> Color {
    match tint {
        Tint::Lime => LIME,
        Tint::Pink => PINK,
        Tint::Gold => GOLD,
        Tint::Violet => VIOLET,
        Tint::Amber => AMBER,
        Tint::Cyan => CYAN,
    }
}
