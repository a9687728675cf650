//! Lays a mod's parameters over those beneath, key by key. What it leaves out stays as it was.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::changes::Strictness;
use super::error::{ContentError, UnknownName};
use super::node::File;

type Value<'a> = Spanned<DeValue<'a>>;

pub(super) struct Overlay<'a> {
    file: File<'a>,
    strictness: Strictness,
    /// Each dotted key that the file has given, and its offset there.
    given: BTreeMap<String, usize>,
}

impl<'a> Overlay<'a> {
    /// Returns the dotted keys that `patch` gave.
    pub(super) fn lay(
        file: File<'a>,
        strictness: Strictness,
        base: &mut DeTable<'a>,
        patch: DeTable<'a>,
        built_in: &DeTable<'a>,
    ) -> Result<Vec<String>, ContentError> {
        let given = BTreeMap::new();
        let mut overlay = Self {
            file,
            strictness,
            given,
        };
        overlay.table("", base, patch, Some(built_in))?;
        Ok(overlay.given.into_keys().collect())
    }

    fn table(
        &mut self,
        prefix: &str,
        base: &mut DeTable<'a>,
        patch: DeTable<'a>,
        built_in: Option<&DeTable<'a>>,
    ) -> Result<(), ContentError> {
        for (key, value) in patch {
            let word: &str = key.get_ref().as_ref();
            let path = format!("{prefix}{word}");
            let built_in = built_in.and_then(|table| table.get(word));
            match base.get_mut(word) {
                Some(old) => self.value(path, old, value, built_in)?,
                None => {
                    self.note(path, value.span().start)?;
                    base.insert(key, value);
                }
            }
        }
        Ok(())
    }

    fn value(
        &mut self,
        path: String,
        old: &mut Value<'a>,
        new: Value<'a>,
        built_in: Option<&Value<'a>>,
    ) -> Result<(), ContentError> {
        let span = new.span();
        let built_in = built_in.map(Spanned::get_ref);
        match (old.get_mut(), new.into_inner()) {
            (DeValue::Table(old), DeValue::Table(new)) => {
                let built_in = built_in.and_then(DeValue::as_table);
                self.table(&format!("{path}."), old, new, built_in)?;
            }
            // Of named items, such as `[[tier]]`, a whole list goes by place, which allows
            // renaming, and a part of one goes by name.
            (DeValue::Array(old), DeValue::Array(new)) if old.first().and_then(name).is_some() => {
                let whole = old.len() == new.len();
                let built_in: &[Value<'a>] = match built_in {
                    Some(DeValue::Array(items)) => items,
                    _ => &[],
                };
                for (place, mut item) in new.into_iter().enumerate() {
                    let place = if whole {
                        place
                    } else {
                        self.take_name(&mut item, old, built_in)?
                    };
                    let original = built_in.get(place);
                    let path = format!("{path}.{}", original.and_then(name).unwrap_or_default());
                    self.value(path, &mut old.as_mut()[place], item, original)?;
                }
            }
            (_, new) => {
                self.note(path, span.start)?;
                *old = Spanned::new(span, new);
            }
        }
        Ok(())
    }

    fn note(&mut self, path: String, offset: usize) -> Result<(), ContentError> {
        match self.given.insert(path.clone(), offset) {
            Some(first) if self.strictness == Strictness::Strict => {
                let first = self.file.fault_at(first, "the other is here");
                let cause = format!("`{path}` is given twice ({first})");
                Err(self.file.fault_at(offset, cause))
            }
            _ => Ok(()),
        }
    }

    /// The place that an item's name stands for. A built-in name still does after a mod beneath
    /// has changed it, and does not change it back.
    fn take_name(
        &self,
        item: &mut Value<'a>,
        old: &[Value<'a>],
        built_in: &[Value<'a>],
    ) -> Result<usize, ContentError> {
        let start = item.span().start;
        let fault = |cause: String| self.file.fault_at(start, cause);
        let wanted = name(item).ok_or_else(|| fault("missing key `name`".to_owned()))?;
        let place_in = |list: &[Value<'a>]| list.iter().position(|it| name(it) == Some(wanted));
        let place = place_in(old)
            .or_else(|| place_in(built_in))
            .ok_or_else(|| {
                let unknown = UnknownName::among("name", wanted, old.iter().filter_map(name));
                fault(format!("{unknown} (to rename one, list all {})", old.len()))
            })?;
        if let DeValue::Table(keys) = item.get_mut() {
            keys.remove("name");
        }
        Ok(place)
    }
}

fn name<'v>(item: &'v Value<'_>) -> Option<&'v str> {
    item.get_ref().get("name")?.get_ref().as_str()
}
