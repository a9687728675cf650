//! The card that is being looked at: its demo and notes beside the offers, and all of it in a dialog.

use pomona_canvas::{Rect, TextStyle};
use pomona_describe::{Localized, Named};
use pomona_locale::{Locale, msg, t};
use pomona_rules::effects::{Kind, Status};
use pomona_rules::{CardId, Holding, Run};

use super::deal::Deal;
use super::notes::{self, LEAST_SIZE, Note};
use super::share::Share;
use crate::cards::Face;
use crate::demo::Demo;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GOLD, INK};
use crate::kit::{Action, Ui};
use crate::screens::hand;

const LEAST_DEMO: f32 = 196.0;
const HEADING: f32 = 40.0;
const GAP: f32 = 8.0;

pub(super) struct Reading<'a> {
    run: &'a Run,
    card: CardId,
    face: Face<'a>,
    /// An offer's line is on its face, and a held card's is not.
    is_held: bool,
    notes: Vec<Note>,
}

impl<'a> Reading<'a> {
    pub(super) fn of_offer(run: &'a Run, deal: &Deal, locale: Locale) -> Reading<'a> {
        Reading {
            run,
            card: deal.offer.card,
            face: Face::of(run.content(), deal.offer.card),
            is_held: false,
            notes: deal.notes(locale),
        }
    }

    /// `whole` is what the last round scored.
    pub(super) fn of_held(
        run: &'a Run,
        holding: Holding,
        whole: u64,
        locale: Locale,
    ) -> Option<Reading<'a>> {
        let held = hand::card(run, holding)?;
        let face = Face::held(run, held, holding);
        let mut notes = Vec::new();
        if let Holding::Slot(slot) = holding {
            let share = |card| Share::of(run, card, slot, whole).sentence(locale);
            notes.push(Note::new(share(held.card), GOLD));
            if let Some((graft, line)) = held.graft.zip(face.graft_line(locale)) {
                notes.extend([Note::new(line, INK), Note::new(share(graft.card), GOLD)]);
            }
            let status = run.hand().status(&run.content().card(held.card).id);
            // The line gives a tally's worth.
            if !matches!(status, Status::Plain | Status::Tally(_)) {
                let status = status.localized(locale);
                notes.push(Note::new(t!(locale, "shop-status", status), DIM));
            }
            let ranks = face.rank_notes(locale).join(" ");
            notes.extend((!ranks.is_empty()).then(|| Note::new(ranks, DIM)));
        } else {
            notes.push(Note::new(face.subtitle(locale), DIM));
        }
        Some(Reading {
            run,
            card: held.card,
            face,
            is_held: true,
            notes,
        })
    }

    /// Says whether the details were asked for.
    pub(super) fn show(mut self, ui: &mut Ui, demo: &mut Demo, pane: Rect) -> bool {
        let (accent, line) = (self.face.accent(), self.face.line(ui.locale));
        let mut notes = std::mem::take(&mut self.notes);
        notes.extend(notes::glossary(ui, &line));
        if self.is_held {
            notes.insert(0, Note::new(line, INK));
        } else if notes.is_empty() {
            let flavor = self.run.content().card(self.card).flavor_in(ui.locale);
            notes.extend((!flavor.is_empty()).then(|| Note::new(flavor.into(), DIM)));
        }
        ui.panel(pane, accent);
        let mut inside = pane.inset(GAP);
        let beside = pane.width() > 2.0 * pane.height();
        let stage = beside.then(|| inside.cut_left(0.4 * pane.width()).split_right(GAP).1);

        let mut heading = inside.cut_top(HEADING);
        let details = ui.labelled(msg!("shop-details"), heading.cut_right(112.0));
        let details = ui.button(details.key(Action::PreviousGroup).accent(accent));
        let style = TextStyle::display(21.0, accent.lighten(0.4)).min_size(7.0);
        ui.text(
            &self.face.name(ui.locale),
            heading.inset_xy(4.0, 0.0),
            style,
        );
        inside.cut_top(6.0);

        let least = if beside {
            0.0
        } else {
            LEAST_DEMO.min(0.66 * inside.height()) + 6.0
        };
        let mut room = inside.split_top(least).1.inset_xy(4.0, 0.0);
        notes::keep_what_fits(&mut notes, room);
        let stage = stage.unwrap_or_else(|| {
            room = room
                .split_bottom(notes::height(&notes, LEAST_SIZE, room.width()))
                .0;
            inside.split_bottom(room.height() + 6.0).1
        });
        demo.show(ui, self.run.content(), self.card, stage);
        notes::draw(ui, &notes, room, if beside { 18.0 } else { LEAST_SIZE });
        details
    }

    /// Everything about it, with the exact rule and the figures that fusion goes by. Says whether
    /// the dialog was closed.
    pub(super) fn show_details(self, ui: &mut Ui, demo: &mut Demo) -> bool {
        let (locale, content, face) = (ui.locale, self.run.content(), &self.face);
        let mut notes = vec![Note::new(face.line(locale), INK)];
        notes.extend(face.exact_rule(locale).map(|rule| Note::new(rule, INK)));
        if content.card(self.card).kind == Kind::Sprite {
            notes.push(Note::new(
                face.fusion_figures(locale),
                face.accent().lighten(0.4),
            ));
        }
        notes.extend(self.notes);
        let said: Vec<_> = notes.iter().map(|note| note.text.as_str()).collect();
        let glossary = notes::glossary(ui, &said.join(" "));
        notes.extend(glossary);

        let height = if ui.portrait() { 1100.0 } else { 680.0 };
        let mut body = ui.dialog(&face.name(locale), 1120.0, height, face.accent());
        let (picture, stage, close);
        if ui.portrait() {
            close = body.cut_bottom(52.0).middle(260.0, 52.0);
            let mut top = body.cut_top((0.3 * body.height()).max(LEAST_DEMO));
            (picture, stage) = (top.cut_left(0.42 * top.width()), top);
            body = body.inset_xy(0.0, 12.0);
        } else {
            let mut side = body.cut_left(0.3 * body.width());
            close = side.cut_bottom(48.0);
            side.cut_bottom(12.0);
            (picture, stage) = (side.cut_top(0.42 * side.height()), side);
            body.cut_left(24.0);
        }
        let closed = ui.button(ui.labelled(msg!("back"), close).key(Action::Back).primary());
        let (class, picture) = picture.inset(4.0).split_bottom(44.0);
        face.likeness(ui, picture);
        let kind = match content.card(self.card).kind {
            Kind::Sprite => format!("{}\n{}", face.class(locale), face.subtitle(locale)),
            Kind::Tonic | Kind::Snare => face.class(locale),
        };
        ui.text(
            &kind,
            class,
            TextStyle::display(16.0, DIM).centered().min_size(8.0),
        );
        demo.show(ui, content, self.card, stage);
        notes::draw(ui, &notes, body, 20.0);
        closed || ui.pressed(Action::PreviousGroup)
    }
}
