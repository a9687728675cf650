//! What is being looked at: its demo and notes beside the offers, and all of it in a dialog.

use pomona_canvas::{Rect, Shape, TextStyle};
use pomona_describe::{Describer, Localized, paragraph};
use pomona_locale::{Locale, msg, t};
use pomona_rules::effects::{Kind, Status};
use pomona_rules::{Holding, Run, Ware};

use super::deal::Deal;
use super::goods::{Goods, Thing};
use super::notes::{self, LEAST_SIZE, Note};
use super::share::Shares;
use crate::bag;
use crate::cards::Face;
use crate::demo::Demo;
use crate::kit::layout::Cut;
use crate::kit::theme::{DIM, GLASS, GOLD, INK, NIGHT};
use crate::kit::{Action, Ui};
use crate::screens::hand;

const LEAST_DEMO: f32 = 196.0;
const HEADING: f32 = 40.0;
const GAP: f32 = 8.0;

pub(super) struct Reading<'a> {
    goods: Goods<'a>,
    /// A card's.
    face: Option<Face<'a>>,
    line: String,
    /// An offer's line is on its face, and a ware's or a held card's is not.
    shows_line: bool,
    notes: Vec<Note>,
}

impl<'a> Reading<'a> {
    pub(super) fn of_offer(deal: &Deal<'a>, locale: Locale) -> Reading<'a> {
        let face = match deal.goods.thing {
            Thing::Card(card) => Some(Face::of(deal.goods.run.content(), card)),
            Thing::Ware(_) => None,
        };
        Reading {
            goods: deal.goods,
            line: deal.goods.line(locale),
            shows_line: face.is_none(),
            face,
            notes: deal.notes(locale),
        }
    }

    pub(super) fn of_held(
        run: &'a Run,
        holding: Holding,
        shares: &Shares,
        locale: Locale,
    ) -> Option<Reading<'a>> {
        let held = hand::card(run, holding)?;
        let face = Face::held(run, held, holding);
        let mut notes = Vec::new();
        if let Holding::Slot(slot) = holding {
            let share = |card| shares.of(card, slot).sentence(locale);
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
            let ranks = paragraph(locale, face.rank_notes(locale));
            notes.extend((!ranks.is_empty()).then(|| Note::new(ranks, DIM)));
        } else {
            notes.push(Note::new(face.subtitle(locale), DIM));
        }
        let thing = Thing::Card(held.card);
        Some(Reading {
            goods: Goods { run, thing },
            line: face.line(locale),
            face: Some(face),
            shows_line: true,
            notes,
        })
    }

    /// Says whether the details were asked for.
    pub(super) fn show(mut self, ui: &mut Ui, demo: &mut Demo, pane: Rect) -> bool {
        let (accent, line) = (self.goods.accent(), std::mem::take(&mut self.line));
        let mut notes = std::mem::take(&mut self.notes);
        notes.extend(notes::glossary(ui, &line));
        if self.shows_line {
            notes.insert(0, Note::new(line, INK));
        } else if notes.is_empty() {
            let flavor = self.goods.flavor(ui.locale);
            notes.extend((!flavor.is_empty()).then(|| Note::new(flavor, DIM)));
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
            &self.goods.name(ui.locale),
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
        show_stage(ui, self.goods, self.rank(), demo, stage);
        notes::draw(ui, &notes, room, if beside { 18.0 } else { LEAST_SIZE });
        details
    }

    /// Everything about it, with the exact rule and the figures that fusion goes by. Says whether
    /// the dialog was closed.
    pub(super) fn show_details(self, ui: &mut Ui, demo: &mut Demo) -> bool {
        let (locale, goods, content) = (ui.locale, self.goods, self.goods.run.content());
        let rank = self.rank();
        let mut notes = vec![Note::new(self.line.clone(), INK)];
        notes.extend(self.exact_rule(locale).map(|rule| Note::new(rule, INK)));
        let is_sprite =
            matches!(goods.thing, Thing::Card(it) if content.card(it).kind == Kind::Sprite);
        if let Some(face) = self.face.as_ref().filter(|_| is_sprite) {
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
        let mut body = ui.dialog(&goods.name(locale), 1120.0, height, goods.accent());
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
        match &self.face {
            Some(face) => face.likeness(ui, picture),
            None => goods.draw(ui, picture, 0.0),
        }
        let kind = match &self.face {
            Some(face) if is_sprite => format!("{}\n{}", face.class(locale), face.subtitle(locale)),
            Some(_) | None => goods.class(locale).0,
        };
        ui.text(
            &kind,
            class,
            TextStyle::display(16.0, DIM).centered().min_size(8.0),
        );
        show_stage(ui, goods, rank, demo, stage);
        notes::draw(ui, &notes, body, 20.0);
        closed || ui.pressed(Action::PreviousGroup)
    }

    fn rank(&self) -> u32 {
        self.face.as_ref().map_or(1, Face::working_rank)
    }

    /// `None` for a thing whose line is its rule.
    fn exact_rule(&self, locale: Locale) -> Option<String> {
        let Thing::Ware(Ware::Tool(tool)) = self.goods.thing else {
            return self.face.as_ref()?.exact_rule(locale);
        };
        let content = self.goods.run.content();
        let rule = Describer::new(locale, content).effects(&content.tool(tool).effect, 1);
        (rule != self.line).then(|| t!(locale, "face-rule", rule))
    }
}

/// A card's demo, the bag as an edit would leave it, or a picture over its flavour.
fn show_stage(ui: &mut Ui, goods: Goods, rank: u32, demo: &mut Demo, stage: Rect) {
    let (run, accent) = (goods.run, goods.accent());
    let ware = match goods.thing {
        Thing::Card(card) => return demo.show(ui, run.content(), card, rank, stage),
        Thing::Ware(ware) => ware,
    };
    ui.push(Shape::rounded(stage, 12.0, NIGHT).gradient(GLASS.mix(accent, 0.1).darken(0.25)));
    ui.push(Shape::rounded(stage, 12.0, accent.alpha(0.35)).stroke(1.2));
    if let (Ware::Edit(edit), Some(bag)) = (ware, run.bucket().bag()) {
        // Once it is bought, the bag shows what it did.
        let is_made = run.shop().is_some_and(|shop| {
            shop.open_pack.is_none() && shop.wares.iter().any(|it| it.ware == ware && it.sold)
        });
        let steps = run.plan_edit(edit).ok().filter(|_| !is_made);
        return bag::preview::draw(ui, bag, &steps.unwrap_or_default(), stage);
    }
    let (mut inside, flavor) = (stage.inset(8.0), goods.flavor(ui.locale));
    let style = TextStyle::body(LEAST_SIZE, DIM).centered().wrapped();
    let height = style.measure_wrapped(&flavor, inside.width()).y + 2.0;
    if height < 0.3 * inside.height() {
        ui.text(&flavor, inside.cut_bottom(height), style);
    }
    goods.draw(ui, inside.middle(190.0, 190.0), 0.0);
}
