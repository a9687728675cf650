//! Lays a mod's parameters over those beneath, key by key. What it leaves out stays as it was.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{ContentError, UnknownName};
use super::node::File;

type Value<'a> = Spanned<DeValue<'a>>;

impl<'a> File<'a> {
    pub(super) fn overlay(
        self,
        base: &mut DeTable<'a>,
        patch: DeTable<'a>,
    ) -> Result<(), ContentError> {
        for (key, value) in patch {
            match base.get_mut(key.get_ref().as_ref()) {
                Some(old) => self.overlay_value(old, value)?,
                None => drop(base.insert(key, value)),
            }
        }
        Ok(())
    }

    fn overlay_value(self, old: &mut Value<'a>, new: Value<'a>) -> Result<(), ContentError> {
        let span = new.span();
        match (old.get_mut(), new.into_inner()) {
            (DeValue::Table(old), DeValue::Table(new)) => self.overlay(old, new)?,
            // Of named items, such as `[[tier]]`, a whole list goes by place, which allows
            // renaming, and a part of one goes by name.
            (DeValue::Array(old), DeValue::Array(new)) if old.first().and_then(name).is_some() => {
                let whole = old.len() == new.len();
                for (place, item) in new.into_iter().enumerate() {
                    let place = if whole {
                        place
                    } else {
                        self.index_by_name(old, &item)?
                    };
                    self.overlay_value(&mut old.as_mut()[place], item)?;
                }
            }
            (_, new) => *old = Spanned::new(span, new),
        }
        Ok(())
    }

    fn index_by_name(self, old: &[Value<'a>], item: &Value<'a>) -> Result<usize, ContentError> {
        let fault = |cause: String| self.fault_at(item.span().start, cause);
        let wanted = name(item).ok_or_else(|| fault("missing key `name`".to_owned()))?;
        old.iter()
            .position(|old| name(old) == Some(wanted))
            .ok_or_else(|| {
                let unknown = UnknownName::among("name", wanted, old.iter().filter_map(name));
                fault(format!("{unknown} (to rename one, list all {})", old.len()))
            })
    }
}

fn name<'v>(item: &'v Value<'_>) -> Option<&'v str> {
    item.get_ref().get("name")?.get_ref().as_str()
}
