//! Cloning into memory that is already held, which `#[derive(Clone)]` does not do.

use std::ops::{Deref, DerefMut};

/// Implements `Clone` so that `clone_from` reuses each field's memory. Every field must be named.
macro_rules! clone_by_field {
    ($name:ident $(<$item:ident>)? { $($field:ident),+ $(,)? }) => {
        impl$(<$item: Clone>)? Clone for $name$(<$item>)? {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),+ }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)+
            }
        }
    };
}
pub(crate) use clone_by_field;

/// Working memory whose contents mean nothing between calls. A clone starts empty, and one that is
/// cloned into keeps its own.
#[derive(Debug, Default)]
pub(crate) struct Spare<T>(T);

impl<T: Default> Clone for Spare<T> {
    fn clone(&self) -> Self {
        Self::default()
    }

    fn clone_from(&mut self, _: &Self) {}
}

impl<T> Deref for Spare<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Spare<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
