//! What packs, edits to the bag and tools are called, and what they do.

use pomona_locale::t;
use pomona_rules::effects::BagFruit;
use pomona_rules::{Holds, PackId, Ware};

use crate::effect::Writer;
use crate::{Describer, Localized, Named};

impl Describer<'_> {
    pub fn ware_name(self, ware: Ware) -> String {
        self.named_ware(ware, |it| it.name_in(self.locale).into_owned())
    }

    pub fn ware_flavor(self, ware: Ware) -> String {
        self.named_ware(ware, |it| it.flavor_in(self.locale).into_owned())
    }

    /// What players read on it.
    pub fn ware(self, ware: Ware) -> String {
        let content = self.content;
        match ware {
            Ware::Pack(pack) => self.pack(pack, content.pack(pack).choices.into()),
            Ware::Edit(edit) => Writer::new(self, 1).bag_sentence(&content.edit(edit).changes),
            Ware::Tool(tool) => {
                let tool = content.tool(tool);
                let line = self.line(tool, 1, 0);
                line.unwrap_or_else(|| self.effects(&tool.effect, 1))
            }
        }
    }

    /// A pack that shows `count` things.
    pub fn pack(self, pack: PackId, count: u32) -> String {
        let (locale, pack) = (self.locale, self.content.pack(pack));
        let things = match pack.holds {
            Holds::Sprites => t!(locale, "pack-holds-sprites", count),
            Holds::Kin => t!(locale, "pack-holds-kin", count),
            Holds::Pockets => t!(locale, "pack-holds-pockets", count),
            Holds::Edits => t!(locale, "pack-holds-edits", count),
        };
        match pack.rarity.map(|rarity| rarity.localized(locale)) {
            Some(rarity) => t!(locale, "pack-line-rare", things, rarity),
            None => t!(locale, "pack-line", things),
        }
    }

    /// "Cherry", or "Golden Cherry".
    pub fn bag_fruit(self, fruit: BagFruit) -> String {
        let name = self.fruit(fruit.tier);
        let Some(mark) = fruit.mark else { return name };
        let adjective = Writer::new(self, 1).adjective_for(mark, fruit.tier);
        let mark = mark.localized(self.locale);
        t!(
            self.locale,
            "bag-fruit-marked",
            mark,
            adjective,
            fruit = name
        )
    }

    fn named_ware(self, ware: Ware, read: impl Fn(&dyn Named) -> String) -> String {
        match ware {
            Ware::Pack(pack) => read(self.content.pack(pack)),
            Ware::Edit(edit) => read(self.content.edit(edit)),
            Ware::Tool(tool) => read(self.content.tool(tool)),
        }
    }
}

/// Its kind: "Tool".
impl Localized for Ware {
    fn localized(&self, locale: pomona_locale::Locale) -> String {
        match self {
            Self::Pack(_) => t!(locale, "label-ware-pack"),
            Self::Edit(_) => t!(locale, "label-ware-edit"),
            Self::Tool(_) => t!(locale, "label-ware-tool"),
        }
    }
}
