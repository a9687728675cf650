//! What aim is worth: the best parked mouse's score as a share of search's.

use anyhow::Result;
use pomona_bots::Aiming;
use pomona_rules::HeldCard;
use pomona_rules::effects::{Change, Credit, Receipt};
use serde::Serialize;
use serde_json::{Value, json};

use super::sandbox::{Findings, Sandbox};
use super::stats::{mean, median};
use super::study::Study;
use super::verdict::{Target, Verdict};
use crate::bag::{self, Leaning};
use crate::output::rounded;

const PARKED_AT: [i16; 5] = [-150, -75, 0, 75, 150];

#[derive(Serialize)]
struct Player {
    /// Where the mouse is parked, if it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<i16>,
    score: f64,
    /// The mean factor of the streak on a receipt.
    streak: f64,
}

pub(super) fn with_no_cards(sandbox: &Sandbox) -> Result<Findings> {
    let (share, details) = compare(sandbox, Study::Aim, &[Vec::new()])?;
    let measure = "The best parked mouse's score over search's, with no cards";
    let verdict = Verdict::new(
        Study::Aim,
        measure,
        share,
        Target::AtMost(0.35),
        sandbox.sample(),
    );
    Ok(Findings { details, verdict })
}

pub(super) fn with_decks(sandbox: &Sandbox) -> Result<Findings> {
    let (share, details) = compare(sandbox, Study::Decks, &sandbox.random_decks())?;
    let measure =
        "The best parked mouse's score over search's, for the median deck of five random sprites";
    let sample = format!("{} decks, {}", details.len(), sandbox.sample());
    let verdict = Verdict::new(Study::Decks, measure, share, Target::AtMost(0.5), sample);
    Ok(Findings { details, verdict })
}

pub(super) fn with_lopsided_bags(sandbox: &Sandbox) -> Result<Findings> {
    let bags = Leaning::all_bags(sandbox.content, &sandbox.content.starting_bag(None));
    let (mut worst, mut details) = (0.0_f64, Vec::new());
    for (leaning, bag) in bags {
        let lopsided = Sandbox {
            bag: Some(bag.clone()),
            seeds: sandbox.seeds.clone(),
            ..*sandbox
        };
        let (share, lines) = compare(&lopsided, Study::Bag, &[Vec::new()])?;
        worst = worst.max(share);
        details.extend(lines.into_iter().map(|mut line| {
            line["leaning"] = leaning.to_string().into();
            line["bag"] = bag::listed(&bag).into();
            line
        }));
    }
    let measure = "The best parked mouse's score over search's, with the most lopsided bag that can be bought";
    let sample = format!("the worst of {} bags, {}", details.len(), sandbox.sample());
    let verdict = Verdict::new(Study::Bag, measure, worst, Target::AtMost(0.5), sample);
    Ok(Findings { details, verdict })
}

/// The median deck's share, and a line for each deck.
fn compare(sandbox: &Sandbox, study: Study, decks: &[Vec<HeldCard>]) -> Result<(f64, Vec<Value>)> {
    let places = || [None].into_iter().chain(PARKED_AT.map(Some));
    let jobs: Vec<_> = decks
        .iter()
        .flat_map(|deck| places().map(move |x| (deck, x)))
        .collect();
    let players = sandbox.each(&jobs, |&(deck, x)| play(sandbox, deck, x))?;
    let (mut shares, mut details) = (Vec::new(), Vec::new());
    for (deck, players) in decks.iter().zip(players.chunks(places().count())) {
        let (search, parked) = (&players[0], &players[1..]);
        let share = parked.iter().map(|it| it.score).fold(0.0, f64::max) / search.score;
        shares.push(share);
        details.push(json!({
            "study": study,
            "cards": sandbox.dealt(deck),
            "share": rounded(share),
            "search": search,
            "parked": parked,
        }));
    }
    Ok((median(shares), details))
}

fn play(sandbox: &Sandbox, deck: &[HeldCard], x: Option<i16>) -> Result<Player> {
    let aiming = x.map_or(Aiming::Search, |x| Aiming::Still { x });
    let mut factors = Vec::new();
    let read = |receipt: &Receipt| factors.push(streak_factor(receipt));
    let score = sandbox.score(deck, aiming, sandbox.seeds.clone(), read)?;
    Ok(Player {
        x,
        score: score.round(),
        streak: rounded(mean(factors.into_iter())),
    })
}

fn streak_factor(receipt: &Receipt) -> f64 {
    match receipt.steps().pop().map(|step| (step.source, step.change)) {
        Some((Credit::Streak, Change::Times(factor))) => factor.milli() as f64 / 1000.0,
        _ => 1.0,
    }
}
