//! A bounded store of things that fade out by themselves.

use std::collections::VecDeque;

/// Holds `MOST` things at most; one more pushes out the oldest.
pub(super) struct Pool<T, const MOST: usize>(VecDeque<Aging<T>>);

pub(super) struct Aging<T> {
    pub(super) thing: T,
    /// In seconds.
    pub(super) age: f32,
    life: f32,
}

impl<T> Aging<T> {
    /// From 0, new, to 1, gone.
    pub(super) fn progress(&self) -> f32 {
        self.age / self.life
    }

    /// 1 until the last `part` of its life, over which it falls to 0.
    pub(super) fn fade(&self, part: f32) -> f32 {
        ((1.0 - self.progress()) / part).min(1.0)
    }
}

impl<T, const MOST: usize> Default for Pool<T, MOST> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T, const MOST: usize> Pool<T, MOST> {
    pub(super) fn add(&mut self, life: f32, thing: T) {
        if self.0.len() == MOST {
            self.0.pop_front();
        }
        self.0.push_back(Aging {
            thing,
            age: 0.0,
            life,
        });
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.0.retain_mut(|aging| {
            aging.age += seconds;
            aging.age < aging.life
        });
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Aging<T>> {
        self.0.iter()
    }
}

#[cfg(test)]
mod tests {
    use super::Pool;

    #[test]
    fn the_oldest_make_room_and_all_expire() {
        let mut pool = Pool::<u32, 3>::default();
        (0..1000).for_each(|number| pool.add(1.0, number));
        assert_eq!(
            pool.iter().map(|aging| aging.thing).collect::<Vec<_>>(),
            [997, 998, 999]
        );
        pool.age(1.0);
        assert_eq!(pool.iter().count(), 0);
    }
}
