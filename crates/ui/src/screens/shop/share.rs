//! What a held sprite did for the last round, as a bar and as a sentence.

use pomona_canvas::{Color, Rect, Shape, TextStyle, vec2};
use pomona_locale::{Locale, t};
use pomona_rules::effects::{Action, SourceId, Takings};
use pomona_rules::{CardDef, CardId, HeldCard, Run};

use crate::kit::Ui;
use crate::kit::theme::{AMBER, CYAN, DIM, INK};

/// The height of the gauge, which runs under the words.
const GAUGE: f32 = 3.0;

#[derive(Clone, Copy)]
pub(super) enum Share {
    /// What the score would have lost without its steps.
    Score { points: u64, percent: u64 },
    /// The same, of a card that also lends ranks, whose worth is in the borrowers' shares.
    Lending { points: u64, percent: u64 },
    /// The same, of a card that also changes fruit. What such fruit then scores is in no share.
    Shaping { points: u64, percent: u64 },
    /// It adds no step, but brought merges about.
    Merges {
        merges: u32,
        points: u64,
        percent: u64,
    },
    /// It adds no step, and led to no merge.
    Fired(u32),
    /// It has no rule to fire, and adds no step.
    Standing,
    /// It has done nothing in the whole run, most likely because it is new.
    Untried,
    /// A later copy, which is counted with the one in this slot.
    CountedIn(u8),
}

/// What every share of one round is worked out from.
pub(super) struct Shares<'a> {
    run: &'a Run,
    /// What the round scored.
    pub(super) whole: u64,
    lenders: Vec<SourceId>,
}

impl<'a> Shares<'a> {
    pub(super) fn new(run: &'a Run, whole: u64) -> Shares<'a> {
        let held = run.slots().iter().flat_map(HeldCard::effects);
        let ids = held.map(|(card, _)| &run.content().card(card).id);
        let loans = ids
            .filter_map(|id| run.hand().strength(id))
            .flat_map(|it| it.loans);
        Shares {
            run,
            whole,
            lenders: loans.map(|loan| loan.from).collect(),
        }
    }

    /// Of a sprite or a graft in `slot`.
    pub(super) fn of(&self, card: CardId, slot: u8) -> Share {
        let (run, whole) = (self.run, self.whole);
        let card = run.content().card(card);
        let strength = run.hand().strength(&card.id);
        let first = strength.and_then(|it| it.slots.first().copied());
        let earnings = run.hand().earnings(&card.id);
        let Takings {
            points,
            firings,
            merges,
        } = earnings.round;
        let percent = u64::from(crate::figures::percent(points, whole));
        let is_lending = self.lenders.iter().any(|lender| lender.id == card.id);
        let scored = match changes_fruit(card) {
            true => Share::Shaping { points, percent },
            false => Share::Score { points, percent },
        };
        match first {
            Some(first) if first != slot => Share::CountedIn(first),
            _ if merges > 0 => Share::Merges {
                merges,
                points,
                percent,
            },
            _ if points > 0 && is_lending => Share::Lending { points, percent },
            _ if points > 0 => scored,
            _ if card.effect.rules().next().is_none() && !card.effect.scores() => Share::Standing,
            _ if firings > 0 && !card.effect.scores() => Share::Fired(firings),
            _ if earnings.run == Takings::default() => Share::Untried,
            _ => scored,
        }
    }
}

/// In the bucket or in the bag. Gilding is the one mark that changes no physics.
fn changes_fruit(card: &CardDef) -> bool {
    let mut actions = card.effect.rules().flat_map(|rule| &rule.actions);
    card.effect.changes_physics()
        || actions.any(|action| matches!(action, Action::Mark { .. } | Action::Bag(_)))
}

impl Share {
    pub(super) fn sentence(self, locale: Locale) -> String {
        match self {
            Share::Score { points: 0, .. } => t!(locale, "share-nothing-help"),
            Share::Score { points, percent } => {
                t!(
                    locale,
                    "share-score-help",
                    score = locale.number(points),
                    percent
                )
            }
            Share::Merges {
                merges,
                points,
                percent,
            } => {
                t!(
                    locale,
                    "share-merges-help",
                    merges,
                    score = locale.number(points),
                    percent
                )
            }
            Share::Lending { points, percent } => t!(
                locale,
                "share-lending-help",
                score = locale.number(points),
                percent
            ),
            Share::Shaping { points, percent } => t!(
                locale,
                "share-shaping-help",
                score = locale.number(points),
                percent
            ),
            Share::Fired(firings) => t!(locale, "share-fired-help", firings),
            Share::Standing => t!(locale, "share-standing-help"),
            Share::Untried => t!(locale, "share-untried-help"),
            Share::CountedIn(slot) => t!(locale, "share-counted-help", number = slot + 1),
        }
    }

    /// The label in full, and for a narrow place.
    fn labels(self, locale: Locale, is_one_of_two: bool) -> [String; 2] {
        let brief = |percent| t!(locale, "share-percent", percent);
        let over = |percent| t!(locale, "share-over", percent);
        let none = || "–".to_owned();
        match self {
            Share::Score { percent, .. } if is_one_of_two => {
                [t!(locale, "share-score-over", percent), over(percent)]
            }
            Share::Shaping { percent, .. } => [t!(locale, "share-shaping", percent), over(percent)],
            Share::Score { percent, .. } => [t!(locale, "share-score", percent), brief(percent)],
            Share::Merges {
                merges, percent, ..
            } => [t!(locale, "share-merges", merges), brief(percent)],
            Share::Fired(firings) => [
                t!(locale, "share-fired", firings),
                t!(locale, "share-times", firings),
            ],
            Share::Lending { percent, .. } => [t!(locale, "share-lending", percent), over(percent)],
            Share::Standing => [t!(locale, "share-standing"), none()],
            Share::Untried => [t!(locale, "share-untried"), none()],
            Share::CountedIn(slot) => [t!(locale, "share-counted", number = slot + 1), none()],
        }
    }

    fn fill(self) -> Option<(u64, Color)> {
        match self {
            Share::Score { percent, .. }
            | Share::Lending { percent, .. }
            | Share::Shaping { percent, .. } => Some((percent, AMBER)),
            Share::Merges { percent, .. } => Some((percent, CYAN)),
            Share::Fired(_) | Share::Standing | Share::Untried | Share::CountedIn(_) => None,
        }
    }

    pub(super) fn percent(self) -> Option<u64> {
        self.fill().map(|(percent, _)| percent)
    }

    pub(super) fn draw(self, ui: &mut Ui, bar: Rect, is_one_of_two: bool) {
        ui.push(Shape::rounded(bar, 6.0, Color::BLACK.alpha(0.4)));
        if let Some((percent, colour)) = self.fill() {
            let gauge = bar.inset_xy(6.0, 0.0).split_bottom(GAUGE).0;
            ui.push(Shape::pill(gauge, colour.alpha(0.2)));
            if percent > 0 {
                let filled = (gauge.width() * percent as f32 / 100.0).max(GAUGE);
                ui.push(Shape::pill(gauge.split_left(filled).0, colour));
            }
        }
        let style = TextStyle::display(16.0, self.fill().map_or(DIM, |_| INK));
        let [full, brief] = self.labels(ui.locale, is_one_of_two);
        let fits = style.measure(&full).x <= bar.width();
        let line = bar.translate(vec2(0.0, -GAUGE / 2.0));
        ui.text(
            if fits { &full } else { &brief },
            line,
            style.centered().min_size(5.0),
        );
    }
}
