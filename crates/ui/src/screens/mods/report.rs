//! What one mod brings, or what is wrong with it.

use pomona_canvas::{Color, Rect, TextStyle};
use pomona_describe::comma_list;
use pomona_locale::{msg, t};

use super::{ModEntry, ModReport, short_name, shortened, standing};
use crate::kit::Ui;
use crate::kit::layout::Cut;
use crate::kit::theme::{AMBER, DANGER, DIM, INK};
use crate::portrait;

const PORTRAIT: f32 = 72.0;
const LONGEST_LINE: usize = 220;
const IDS_NAMED: usize = 5;

/// Returns the mod's faults, if the player asks for a copy of them.
pub(super) fn show(ui: &mut Ui, entry: &ModEntry, sheet: Rect) -> Option<String> {
    let (_, colour) = standing(entry);
    ui.panel(sheet, colour);
    let mut inside = sheet.inset_xy(20.0, 14.0);
    ui.heading(&short_name(&entry.name), inside.cut_top(40.0), 26.0, colour);
    let faults = match &entry.report {
        Ok(report) => {
            show_contents(ui, report, inside);
            return None;
        }
        Err(faults) => faults,
    };
    let copy = inside.cut_bottom(44.0).middle(240.0, 44.0);
    let mut lines = vec![(t!(ui.locale, "mods-broken-help"), DIM)];
    lines.extend(
        faults
            .lines()
            .map(|line| (line.to_owned(), DANGER.lighten(0.5))),
    );
    paragraphs(ui, &lines, inside);
    let asked = ui.button(ui.labelled(msg!("mods-copy-fault"), copy).accent(DANGER));
    asked.then(|| faults.clone())
}

fn show_contents(ui: &mut Ui, report: &ModReport, mut area: Rect) {
    let locale = ui.locale;
    if !report.cards.is_empty() {
        let row = area.cut_top(PORTRAIT + 14.0);
        let count = report.cards.len().min((row.width() / PORTRAIT) as usize);
        let row = row.middle(count as f32 * PORTRAIT, PORTRAIT);
        // A mod that is off has no pictures in the game's gallery.
        let in_use = std::mem::replace(&mut ui.portraits, report.gallery.clone());
        for (index, card) in report.cards.iter().take(count).enumerate() {
            portrait::draw(
                ui,
                card,
                row.column(index, count, 0.0).center(),
                0.46 * PORTRAIT,
            );
        }
        ui.portraits = in_use;
    }
    let messages = (report.messages > 0).then_some((msg!("mods-messages"), report.messages));
    let counts = [
        (msg!("mods-added"), report.added),
        (msg!("mods-changed"), report.changed),
        (msg!("mods-portraits"), report.portraits),
    ];
    for (name, count) in counts.into_iter().chain(messages) {
        ui.entry(
            &locale.text(name),
            &locale.number(count as u64),
            area.cut_top(30.0),
            INK,
        );
    }
    ui.rule(area.cut_top(18.0), DIM);
    let listed = |ids: &[String]| {
        let (named, more) = ids.split_at(ids.len().min(IDS_NAMED));
        t!(
            locale,
            "mods-ids",
            ids = comma_list(locale, named.to_vec()),
            more = more.len()
        )
    };
    let mut lines = Vec::new();
    for (name, ids) in &report.overrides {
        lines.push((
            t!(
                locale,
                "mods-overrides",
                name = short_name(name),
                ids = listed(ids)
            ),
            INK,
        ));
    }
    if !report.displaced.is_empty() {
        lines.push((
            t!(locale, "mods-displaces", ids = listed(&report.displaced)),
            INK,
        ));
    }
    if lines.is_empty() {
        lines.push((t!(locale, "mods-no-clash"), DIM));
    }
    lines.extend(report.warnings.iter().map(|line| (line.clone(), AMBER)));
    paragraphs(ui, &lines, area);
}

/// As many as fit, and a count of the rest.
fn paragraphs(ui: &mut Ui, lines: &[(String, Color)], mut area: Rect) {
    let foot = area.cut_bottom(30.0);
    for (index, (line, colour)) in lines.iter().enumerate() {
        let (line, style) = (
            shortened(line, LONGEST_LINE),
            TextStyle::body(17.0, *colour),
        );
        let height = style.wrapped().measure_wrapped(&line, area.width() - 1.0).y + 10.0;
        if height > area.height() {
            let more = t!(ui.locale, "mods-more", count = lines.len() - index);
            return ui.text(&more, foot, style.color(DIM));
        }
        ui.text(&line, area.cut_top(height), style.wrapped().top());
    }
}
