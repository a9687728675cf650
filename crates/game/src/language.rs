//! The languages that the player's system asks for.

use pomona_ui::Tag;

/// Best first.
pub(crate) fn of_the_system() -> Vec<Tag> {
    tags(sys_locale::get_locales())
}

/// `LC_ALL=C` asks for no translation, whatever `LANG` goes on to say.
fn tags(names: impl Iterator<Item = String>) -> Vec<Tag> {
    let names = names.take_while(|name| name != "C" && name != "POSIX");
    names.filter_map(|name| name.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plain_locale_ends_the_list() {
        let found = tags(
            ["ja-JP", "?", "es", "C", "zh-CN"]
                .map(String::from)
                .into_iter(),
        );
        assert_eq!(
            Vec::from_iter(found.iter().map(Tag::to_string)),
            ["ja-JP", "es"]
        );
    }
}
