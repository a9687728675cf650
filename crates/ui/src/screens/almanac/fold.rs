//! Text as a search compares it.

use unicode_normalization::UnicodeNormalization;

/// From a hiragana to the katakana of the same sound.
const KANA_GAP: u32 = 'ア' as u32 - 'あ' as u32;

/// Without case, accents, width or the difference between the two kana.
pub(super) fn folded(text: &str) -> String {
    let is_accent = |it: &char| ('\u{300}'..='\u{36f}').contains(it);
    let hiragana = |it: char| match it {
        'ァ'..='ヶ' => char::from_u32(it as u32 - KANA_GAP).unwrap_or(it),
        _ => it,
    };
    let plain = text.nfkd().filter(|it| !is_accent(it)).nfc();
    plain.flat_map(char::to_lowercase).map(hiragana).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_width_and_kana_do_not_count() {
        assert_eq!(folded("Piñata IMÁN ＋３"), "pinata iman +3");
        assert_eq!(folded("チェリーボム ﾎﾞﾑ 樱桃"), "ちぇりーぼむ ぼむ 樱桃");
    }
}
