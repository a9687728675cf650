//! The report as one HTML file, with no script and nothing to fetch.

use anyhow::Result;
use pomona_describe::Localized;
use pomona_locale::Locale;
use pomona_rules::Content;
use pomona_rules::effects::Kind;

use super::gain::Gain;
use super::plot;
use super::runner::Sample;
use super::stats::Estimate;
use super::study::{Group, Study, player_name};
use super::tally::Tally;
use super::verdict::Verdict;
use crate::output::{escaped, hex};

pub(super) fn html(
    content: &Content,
    samples: &[Sample],
    tallies: &[Tally],
    gains: &[Gain],
    verdicts: &[Verdict],
) -> Result<String> {
    let mut parts = vec![
        r#"<!doctype html><html lang="en"><meta charset="utf-8">"#.to_owned(),
        r#"<meta name="viewport" content="width=device-width"><title>Pomona balance</title>"#
            .to_owned(),
        format!(
            "<style>\n{}</style>\n<h1>Pomona balance</h1>",
            include_str!("page.css")
        ),
    ];
    if !verdicts.is_empty() {
        parts.push(targets(verdicts));
    }
    parts.extend(samples.first().map(|sample| method(content, &sample.group)));
    for tallies in tallies.chunk_by(|a, b| a.study == b.study) {
        parts.push(study(tallies)?);
    }
    if !gains.is_empty() {
        parts.extend([cards(gains)?, bargains(gains), every_card(gains)]);
    }
    Ok(parts.join("\n") + "\n</html>\n")
}

fn method(content: &Content, group: &Group) -> String {
    format!(
        "<p>{} played Harvests, with seeds from {} and content {}. Bands, bars and \
         brackets are 95% confidence intervals. Mean rounds counts those cleared, and the share \
         met of the last quota.</p>",
        player_name(group.style),
        group.seeds.start(),
        hex(content.hash()),
    )
}

/// Cells are HTML already.
fn table<const N: usize>(
    class: &str,
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows: String = rows
        .into_iter()
        .map(|row| format!("<tr><td>{}</td></tr>\n", row.join("</td><td>")))
        .collect();
    format!(
        "<div class=\"sheet\"><table class=\"{class}\"><tr><th>{}</th></tr>\n{rows}</table></div>",
        header.join("</th><th>")
    )
}

fn targets(verdicts: &[Verdict]) -> String {
    let rows = verdicts.iter().map(|it| {
        [
            escaped(it.measure),
            format!("{:.1}%", 100.0 * it.value),
            it.target.to_string(),
            if it.met { "Met" } else { "Missed" }.to_owned(),
            escaped(&it.sample),
        ]
    });
    let table = table("words", ["Measure", "Found", "Target", "", "Sample"], rows);
    format!("<h2>Targets</h2>{table}")
}

fn study(tallies: &[Tally]) -> Result<String> {
    let rates = win_rates(tallies)?;
    let first = &tallies[0];
    let by = match first.study {
        Study::Survival => {
            return Ok(format!(
                "<h2>Survival by round</h2>{}{rates}{}",
                plot::survival(first)?,
                decks(first)?
            ));
        }
        Study::Kits => "kit",
        Study::Stakes => "stake",
        Study::Challenges => "challenge",
        Study::Pace => "pace",
        Study::Fusion => "use of fusion",
        Study::Families => "preferred family",
        Study::Nursery => "Nursery upgrades",
        Study::Cards => "card",
        Study::Skills | Study::Aim => "skill",
        Study::Bag => "bag",
        Study::Decks | Study::Order | Study::Grafts => "deck",
    };
    Ok(format!("<h2>Win rate by {by}</h2>{rates}"))
}

fn win_rates(tallies: &[Tally]) -> Result<String> {
    let rows = tallies.iter().map(|tally| {
        Ok([
            escaped(tally.name),
            plot::share(tally.win_rate)?,
            plot::percent(tally.win_rate),
            tally.runs.to_string(),
            tally.quota.to_string(),
            tally.overflow.to_string(),
            format!("{:.1}", tally.mean_rounds),
        ])
    });
    let rows = rows.collect::<Result<Vec<_>>>()?;
    let header = [
        "",
        &plot::scale()?,
        "Won",
        "Runs",
        "Missed a quota",
        "Overflow",
        "Mean rounds",
    ];
    Ok(table("shares", header, rows))
}

fn decks(tally: &Tally) -> Result<String> {
    if tally.won == 0 {
        return Ok(String::new());
    }
    let row = |name: &str, wins: usize| {
        let share = Estimate::share(wins, tally.won);
        let count = format!("{wins} of {}", tally.won);
        Ok([
            escaped(name),
            plot::share(share)?,
            plot::percent(share),
            count,
        ])
    };
    let cards = tally.commonest.iter().map(|it| row(it.name, it.decks));
    let families = tally.carried_by.iter();
    let families = families.map(|(family, &wins)| row(&family.localized(Locale::ENGLISH), wins));
    let scale = plot::scale()?;
    Ok(format!(
        "<h2>Winning decks</h2><p>The commonest sprites in them, and the families that carried a \
         win by making up over half of the deck's rank × price.</p>{}{}",
        table(
            "shares",
            ["Sprite", &scale, "Held in", "Wins"],
            cards.collect::<Result<Vec<_>>>()?
        ),
        table(
            "shares",
            ["Family", &scale, "Carried", "Wins"],
            families.collect::<Result<Vec<_>>>()?
        )
    ))
}

fn cards(gains: &[Gain]) -> Result<String> {
    let sprites: Vec<_> = gains
        .iter()
        .filter(|gain| gain.kind == Kind::Sprite)
        .collect();
    Ok(format!(
        "<h2>Gain against price</h2><p>Extra rounds survived when the bot is dealt one sprite and buys \
         nothing, against the same {} seeds with no card. A hollow mark is never sold; an orange one \
         beats a dearer card. Point at a mark for its name.</p>{}",
        gains[0].runs,
        plot::gain_by_price(&sprites)?
    ))
}

fn bargains(gains: &[Gain]) -> String {
    let priced = |gain: &Gain| format!("{} ({})", escaped(gain.name), gain.price);
    let mut bargains = gains
        .iter()
        .filter(|gain| !gain.beats.is_empty())
        .peekable();
    let found = match bargains.peek() {
        None => "<p>None, within the uncertainty of these runs.</p>".to_owned(),
        Some(_) => {
            let rows = bargains.map(|cheap| {
                let beaten = gains.iter().filter(|dear| cheap.beats.contains(&dear.card));
                [
                    priced(cheap),
                    beaten.map(priced).collect::<Vec<_>>().join(", "),
                ]
            });
            table("words", ["Card (price)", "Beats"], rows)
        }
    };
    format!(
        "<h2>Cheap cards that beat dear ones</h2><p>The cheaper card's whole interval lies above the \
         dearer one's, and it earns no fewer coins. A card that needs others to work looks weak alone.</p>{found}"
    )
}

fn every_card(gains: &[Gain]) -> String {
    let mut sorted: Vec<_> = gains.iter().collect();
    sorted.sort_by(|a, b| b.rounds.value.total_cmp(&a.rounds.value));
    let rows = sorted.into_iter().map(|gain| {
        let (kind, price) = (gain.kind.localized(Locale::ENGLISH), gain.price.to_string());
        [
            escaped(gain.name),
            kind,
            price,
            plot::rounds(gain.rounds),
            format!("{:+.1}", gain.coins),
        ]
    });
    let table = table(
        "words",
        [
            "Card",
            "Kind",
            "Price",
            "Extra rounds",
            "Extra coins a round",
        ],
        rows,
    );
    format!("<details><summary>Every card</summary>{table}</details>")
}
