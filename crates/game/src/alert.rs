//! A message box, for a fatal error that nobody would otherwise see.

use std::io::IsTerminal;

/// The most lines that a box shows. A shader compiler's complaint would push its button off the screen.
const MOST_LINES: usize = 16;

/// Shows `message` and waits for it to be dismissed, if the game was started by a double click.
pub(crate) fn after_a_double_click(message: &str) {
    let arguments = std::env::args_os().skip(1).count();
    if is_double_click(arguments, std::io::stderr().is_terminal()) {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Pomona")
            .set_description(for_a_box(message))
            .show();
    }
}

/// A launcher gives no arguments and no terminal. A script that gives any must not be kept waiting.
fn is_double_click(arguments: usize, has_terminal: bool) -> bool {
    arguments == 0 && !has_terminal
}

/// As a sentence, with the middle left out if it is long. The last line is the advice.
fn for_a_box(message: &str) -> String {
    let mut lines: Vec<_> = message.lines().collect();
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES - 2..lines.len() - 1, ["…"]);
    }
    format!("Pomona has stopped: {}", lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_a_terminal_nor_a_script_gets_a_box() {
        assert!(is_double_click(0, false));
        assert!(!is_double_click(0, true) && !is_double_click(2, false));
    }

    #[test]
    fn a_long_message_keeps_its_cause_and_its_advice() {
        let shown = for_a_box(&format!("cause{}\nadvice", "\ndetail".repeat(100)));
        assert_eq!(shown.lines().count(), MOST_LINES);
        assert!(shown.contains("cause\n") && shown.ends_with("\n…\nadvice"));
    }
}
