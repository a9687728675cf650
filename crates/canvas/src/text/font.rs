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

/// The fonts for kana and Han characters, which go with any [`Font`]. Many characters are in both,
/// with strokes that differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Han {
    Japanese,
    Chinese,
}

impl Han {
    pub const ALL: [Self; 2] = [Self::Japanese, Self::Chinese];

    /// Says which font comes first in all that this thread measures and lays out from now on. With
    /// `None`, as at the start, it is the Japanese for text that has kana, and else the Chinese.
    pub fn prefer(forms: Option<Self>) {
        super::cache::prefer(forms);
    }

    pub(super) const fn data(self) -> &'static [u8] {
        // A static, so that inlining cannot put megabytes into the program twice.
        static FILES: [&[u8]; 2] = [
            include_bytes!("../../../../assets/fonts/PomonaJP.ttf"),
            include_bytes!("../../../../assets/fonts/PomonaSC.ttf"),
        ];
        FILES[self as usize]
    }
}
