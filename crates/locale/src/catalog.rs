//! One language's messages.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::number::{self, Marks};
use crate::{Argument, Ftl, Tag, pseudo};

/// A file's name and its text.
type File = (&'static str, &'static str);

/// Each folder's language tag and files.
pub(crate) const FOLDERS: &[(&str, &[File])] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));

pub(crate) struct Catalog {
    bundle: FluentBundle<Arc<FluentResource>>,
    pseudo: bool,
    pub(crate) marks: Marks,
}

impl Catalog {
    /// Of two messages with one id, the later wins.
    pub(crate) fn new(tag: Tag, files: &[Ftl], pseudo: bool) -> Catalog {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.identifier()]);
        // Isolation marks round each variable would change how English is measured and drawn.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(number::formatter));
        bundle.add_builtins().expect("the bundle is empty");
        if pseudo {
            bundle.set_transform(Some(pseudo::accent));
        }
        for file in files {
            bundle.add_resource_overriding(file.resource.clone());
        }
        let mark = |id, usual: &str| write(&bundle, id, None).unwrap_or_else(|| usual.to_owned());
        let group = mark("number-group", ",");
        Catalog {
            marks: Marks {
                group_of_four: mark("number-group-four-digits", &group),
                group,
                decimal: mark("number-decimal", "."),
            },
            bundle,
            pseudo,
        }
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// `None` if there is no such message, or it needs a variable that is not given.
    pub(crate) fn format(&self, id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        let arguments = (arguments.iter()).map(|(name, value)| (*name, value.0.clone()));
        let text = write(&self.bundle, id, Some(&arguments.collect()))?;
        let text = self.marks.fill(text);
        Some(if self.pseudo {
            pseudo::lengthen(&text)
        } else {
            text
        })
    }

    /// Falls back to `english`. Code that leaves out a variable gets the message's id.
    pub(crate) fn format_or(
        &self,
        english: &Catalog,
        id: &str,
        arguments: &[(&str, Argument)],
    ) -> String {
        let text = (self.format(id, arguments)).or_else(|| english.format(id, arguments));
        debug_assert!(text.is_some(), "`{id}` needs more than {arguments:?}");
        text.unwrap_or_else(|| id.to_owned())
    }
}

fn write(
    bundle: &FluentBundle<Arc<FluentResource>>,
    id: &str,
    arguments: Option<&FluentArgs>,
) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Thousandths;

    const ENGLISH: &str = r#"
coins = { $n ->
    [one] { $n } coin
   *[other] { $n } coins
}
year = { NUMBER($n, useGrouping: "false") }
leave = Leave the night market
"#;
    const POLISH: &str = "number-group = .\r\nnumber-decimal = ,\r\nyear = { $typo }\r
coins = { $n ->\r\n [one] moneta\r\n [few] { $n } monety\r\n *[many] { $n } monet\r\n}\r\n";

    fn catalog_of(tag: &str, text: &str, pseudo: bool) -> Catalog {
        let file = Ftl::parse("a.ftl", text).unwrap();
        Catalog::new(tag.parse().unwrap(), &[file], pseudo)
    }

    fn write(catalog: &Catalog, id: &str, n: impl Into<Argument<'static>>) -> String {
        let english = catalog_of("en", ENGLISH, false);
        catalog.format_or(&english, id, &[("n", n.into())])
    }

    #[test]
    fn english_numbers_choose_plurals_and_are_grouped() {
        let english = catalog_of("en", ENGLISH, false);
        assert_eq!(write(&english, "coins", 1), "1 coin");
        assert_eq!(write(&english, "coins", -1), "-1 coin");
        assert_eq!(write(&english, "coins", 0), "0 coins");
        assert_eq!(write(&english, "coins", -123_456), "-123,456 coins");
        assert_eq!(write(&english, "coins", Thousandths(1500)), "1.5 coins");
        assert_eq!(write(&english, "coins", Thousandths(1000)), "1 coin");
        assert_eq!(write(&english, "year", 2026), "2026");
        let most = "18,446,744,073,709,551,615 coins";
        assert_eq!(write(&english, "coins", u64::MAX), most);
    }

    #[test]
    fn a_translation_has_its_own_plurals_and_marks_and_falls_back_to_english() {
        let polish = catalog_of("pl", POLISH, false);
        assert_eq!(write(&polish, "coins", 22), "22 monety");
        assert_eq!(write(&polish, "coins", 25), "25 monet");
        let coins = write(&polish, "coins", Thousandths(12_345_500));
        assert_eq!(coins, "12.345,5 monet");
        assert_eq!(write(&polish, "leave", 0), "Leave the night market");
        assert_eq!(write(&polish, "year", 2026), "2026");
    }

    #[test]
    fn the_pseudo_locale_is_longer_and_leaves_arguments_plain() {
        let pseudo = catalog_of("en", ENGLISH, true);
        let text = write(&pseudo, "leave", 0);
        assert_eq!(text.chars().count(), 31, "{text} should be 22 and 40%");
        assert!(text.split(' ').all(|word| !word.is_ascii()), "{text}");
        assert!(write(&pseudo, "coins", "many").starts_with("«many ç"));
    }
}
