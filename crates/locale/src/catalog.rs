//! One language's messages.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::number::{self, Marks};
use crate::{Argument, pseudo};

/// A file's name and its text.
type File = (&'static str, &'static str);

/// Each folder's language tag and files.
pub(crate) const FOLDERS: &[(&str, &[File])] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));

pub(crate) struct Catalog {
    bundle: FluentBundle<FluentResource>,
    pseudo: bool,
    pub(crate) marks: Marks,
}

impl Catalog {
    pub(crate) fn built_in(tag: &str, pseudo: bool) -> Catalog {
        let folder = FOLDERS.iter().find(|(name, _)| *name == tag);
        Catalog::new(tag, folder.map_or(&[], |(_, files)| files), pseudo)
    }

    /// Panics on a file that is not valid Fluent. The tests load every built-in one.
    fn new(tag: &str, files: &[File], pseudo: bool) -> Catalog {
        let language = (tag.parse()).unwrap_or_else(|error| panic!("locales/{tag}: {error}"));
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Isolation marks round each variable would change how English is measured and drawn.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(number::formatter));
        bundle.add_builtins().expect("the bundle is empty");
        if pseudo {
            bundle.set_transform(Some(pseudo::accent));
        }
        for (name, text) in files {
            let resource = FluentResource::try_new((*text).to_owned());
            let resource = resource.unwrap_or_else(|(_, errors)| {
                let line = text[..errors[0].pos.start].lines().count();
                panic!("locales/{tag}/{name}:{line}: {}", errors[0])
            });
            if let Err(errors) = bundle.add_resource(resource) {
                panic!("locales/{tag}/{name}: {}", errors[0]);
            }
        }
        let mark = |id, usual: &str| write(&bundle, id, None).unwrap_or_else(|| usual.to_owned());
        Catalog {
            marks: Marks {
                group: mark("number-group", ","),
                decimal: mark("number-decimal", "."),
            },
            bundle,
            pseudo,
        }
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
    bundle: &FluentBundle<FluentResource>,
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

    fn write(catalog: &Catalog, id: &str, n: impl Into<Argument<'static>>) -> String {
        let english = Catalog::new("en", &[("a.ftl", ENGLISH)], false);
        catalog.format_or(&english, id, &[("n", n.into())])
    }

    #[test]
    fn english_numbers_choose_plurals_and_are_grouped() {
        let english = Catalog::new("en", &[("a.ftl", ENGLISH)], false);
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
        let polish = Catalog::new("pl", &[("a.ftl", POLISH)], false);
        assert_eq!(write(&polish, "coins", 22), "22 monety");
        assert_eq!(write(&polish, "coins", 25), "25 monet");
        let coins = write(&polish, "coins", Thousandths(12_345_500));
        assert_eq!(coins, "12.345,5 monet");
        assert_eq!(write(&polish, "leave", 0), "Leave the night market");
        assert_eq!(write(&polish, "year", 2026), "2026");
    }

    #[test]
    fn the_pseudo_locale_is_longer_and_leaves_arguments_plain() {
        let pseudo = Catalog::new("en", &[("a.ftl", ENGLISH)], true);
        let text = write(&pseudo, "leave", 0);
        assert_eq!(text.chars().count(), 31, "{text} should be 22 and 40%");
        assert!(text.split(' ').all(|word| !word.is_ascii()), "{text}");
        assert!(write(&pseudo, "coins", "many").starts_with("«many ç"));
    }
}
