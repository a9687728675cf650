//! The embedded typefaces.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    /// Fredoka SemiBold, for headings and numbers.
    Display,
    /// Fredoka Medium, for sentences.
    Body,
    /// JetBrains Mono, which also supplies the symbols that the others lack.
    Mono,
}

impl Font {
    pub const ALL: [Self; 3] = [Self::Display, Self::Body, Self::Mono];

    /// The TrueType file.
    pub(super) const fn data(self) -> &'static [u8] {
        match self {
            Self::Display => include_bytes!("../../../../assets/fonts/Fredoka-SemiBold.ttf"),
            Self::Body => include_bytes!("../../../../assets/fonts/Fredoka-Medium.ttf"),
            Self::Mono => include_bytes!("../../../../assets/fonts/JetBrainsMono-Medium.ttf"),
        }
    }
}
