//! Which words are keywords, and where their forms and meanings are written.

use pomona_locale::{Message, msg};
use pomona_rules::effects::Mark;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Points,
    Mult,
    /// So common that it is explained only when pointed at, and left out of glossaries.
    Everyday,
    Term,
    Mark(Mark),
}

/// A keyword's role, its forms and its meaning.
pub(super) type Row = (Role, Message, Message);

pub(super) fn all() -> impl Iterator<Item = Row> {
    let of_mark = |mark| {
        let (forms, meaning) = mark_messages(mark);
        (Role::Mark(mark), forms, meaning)
    };
    terms().into_iter().chain(Mark::ALL.map(of_mark))
}

#[rustfmt::skip]
fn terms() -> [Row; 29] {
    [
        (Role::Points, msg!("keyword-points"), msg!("keyword-points-meaning")),
        (Role::Mult, msg!("keyword-mult"), msg!("keyword-mult-meaning")),
        (Role::Term, msg!("keyword-bullseye"), msg!("keyword-bullseye-meaning")),
        (Role::Term, msg!("keyword-streak"), msg!("keyword-streak-meaning")),
        (Role::Term, msg!("keyword-chain"), msg!("keyword-chain-meaning")),
        (Role::Everyday, msg!("keyword-twin"), msg!("keyword-twin-meaning")),
        (Role::Term, msg!("keyword-stray"), msg!("keyword-stray-meaning")),
        (Role::Term, msg!("keyword-pop"), msg!("keyword-pop-meaning")),
        (Role::Term, msg!("keyword-charges"), msg!("keyword-charges-meaning")),
        (Role::Everyday, msg!("keyword-line"), msg!("keyword-line-meaning")),
        (Role::Term, msg!("keyword-low"), msg!("keyword-low-meaning")),
        (Role::Term, msg!("keyword-high"), msg!("keyword-high-meaning")),
        (Role::Term, msg!("keyword-wall"), msg!("keyword-wall-meaning")),
        (Role::Term, msg!("keyword-pest"), msg!("keyword-pest-meaning")),
        (Role::Everyday, msg!("keyword-sprite"), msg!("keyword-sprite-meaning")),
        (Role::Term, msg!("keyword-graft"), msg!("keyword-graft-meaning")),
        (Role::Everyday, msg!("keyword-rank"), msg!("keyword-rank-meaning")),
        (Role::Term, msg!("keyword-evolution"), msg!("keyword-evolution-meaning")),
        (Role::Term, msg!("keyword-orders"), msg!("keyword-orders-meaning")),
        (Role::Everyday, msg!("keyword-feat"), msg!("keyword-feat-meaning")),
        (Role::Everyday, msg!("keyword-bag"), msg!("keyword-bag-meaning")),
        (Role::Everyday, msg!("keyword-tool"), msg!("keyword-tool-meaning")),
        (Role::Everyday, msg!("keyword-tonic"), msg!("keyword-tonic-meaning")),
        (Role::Everyday, msg!("keyword-snare"), msg!("keyword-snare-meaning")),
        (Role::Everyday, msg!("keyword-pocket"), msg!("keyword-pocket-meaning")),
        (Role::Term, msg!("keyword-overshoot"), msg!("keyword-overshoot-meaning")),
        (Role::Term, msg!("keyword-power"), msg!("keyword-power-meaning")),
        (Role::Term, msg!("keyword-guard"), msg!("keyword-guard-meaning")),
        (Role::Term, msg!("keyword-level"), msg!("keyword-level-meaning")),
    ]
}

#[rustfmt::skip]
fn mark_messages(mark: Mark) -> (Message, Message) {
    match mark {
        Mark::Wild => (msg!("keyword-wild"), msg!("keyword-wild-meaning")),
        Mark::Heavy => (msg!("keyword-heavy"), msg!("keyword-heavy-meaning")),
        Mark::Frozen => (msg!("keyword-frozen"), msg!("keyword-frozen-meaning")),
        Mark::Stone => (msg!("keyword-stone"), msg!("keyword-stone-meaning")),
        Mark::Rotten => (msg!("keyword-rotten"), msg!("keyword-rotten-meaning")),
        Mark::Sticky => (msg!("keyword-sticky"), msg!("keyword-sticky-meaning")),
        Mark::Golden => (msg!("keyword-golden"), msg!("keyword-golden-meaning")),
        Mark::Floating => (msg!("keyword-floating"), msg!("keyword-floating-meaning")),
        Mark::Lit => (msg!("keyword-lit"), msg!("keyword-lit-meaning")),
        Mark::Charged => (msg!("keyword-charged"), msg!("keyword-charged-meaning")),
        Mark::Ghost => (msg!("keyword-ghost"), msg!("keyword-ghost-meaning")),
        Mark::Ripe => (msg!("keyword-ripe"), msg!("keyword-ripe-meaning")),
        Mark::Rooted => (msg!("keyword-rooted"), msg!("keyword-rooted-meaning")),
        Mark::Rubber => (msg!("keyword-rubber"), msg!("keyword-rubber-meaning")),
        Mark::Tied => (msg!("keyword-tied"), msg!("keyword-tied-meaning")),
        Mark::Target => (msg!("keyword-target"), msg!("keyword-target-meaning")),
    }
}
