//! A pest's own words, or a locale's in their place.

use pomona_locale::{Thousandths, t};
use pomona_rules::effects::{Dec, PestDef};

use crate::Describer;
use crate::words::is_translatable;

impl Describer<'_> {
    /// What it does.
    pub fn pest(self, pest: &PestDef) -> String {
        let number = |it: Dec| t!(self.locale, "text-value", value = Thousandths(it.milli()));
        let filled = pest.effect.fill(&pest.line, 1, 0, number);
        let line = self.pest_words(pest, "line", &pest.line, &filled);
        // A translation has brackets of its own to fill.
        pest.effect.fill(&line, 1, 0, number)
    }

    /// How to wound it.
    pub fn remedy(self, pest: &PestDef) -> String {
        self.pest_words(pest, "remedy", &pest.remedy, &pest.remedy)
    }

    /// What it calls out before the move at this place in its list.
    pub fn cry(self, pest: &PestDef, place: usize) -> String {
        let (key, cry) = (format!("cry{}", place + 1), &pest.moves[place].cry);
        self.pest_words(pest, &key, cry, cry)
    }

    /// `english` is what was `written`, with its values filled in.
    fn pest_words(self, pest: &PestDef, key: &str, written: &str, english: &str) -> String {
        if is_translatable(self.locale, ["pest", &pest.id, key], written) {
            (self.locale.content("pest", &pest.id, key, english)).into_owned()
        } else {
            english.to_owned()
        }
    }
}
