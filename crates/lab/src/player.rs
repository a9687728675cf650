//! The flags that `sim` and `balance` share: which bot plays, and what it starts with.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use pomona_bots::{Aiming, Strategy, Style};
use pomona_rules::effects::Family;
use pomona_rules::{Content, Setup};

/// A minute.
const SLOWEST_PACE: i64 = 3600;

#[derive(clap::Args)]
pub(crate) struct PlayerFlags {
    /// The first game's seed; later games count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Which bot plays
    #[arg(long, default_value_t = Strategy::Greedy, value_parser = strategies())]
    pub bot: Strategy,
    /// How it aims [default: as --bot does]
    #[arg(long, value_enum)]
    aim: Option<Aim>,
    /// Where `--aim still` drops, in pixels from the middle
    #[arg(
        long,
        value_name = "X",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    aim_x: i16,
    /// How it shops [default: as --bot does]
    #[arg(long, value_enum)]
    shop: Option<Shop>,
    /// Ticks between drops, at 60 a second
    #[arg(long, value_name = "TICKS", default_value_t = Style::USUAL_PACE)]
    #[arg(value_parser = value_parser!(u32).range(..=SLOWEST_PACE))]
    pace: u32,
    /// Deal these cards at the start, each as `ID[:RANK][+ID[:RANK]]`
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    cards: Vec<String>,
    /// Start a Harvest with this kit [default: the first]
    #[arg(long, value_name = "ID")]
    kit: Option<String>,
    /// Play a Harvest at this stake, from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    stake: u8,
    /// Play this challenge in place of a Harvest
    #[arg(long, value_name = "ID", conflicts_with_all = ["kit", "stake"])]
    challenge: Option<String>,
    /// Never fuse: make room by selling
    #[arg(long)]
    no_fusing: bool,
    /// Prefer the sprites of this family
    #[arg(long, value_parser = family)]
    family: Option<Family>,
    /// Stop a game after this many drops
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_drops: u32,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Aim {
    Still,
    Random,
    Greedy,
    Search,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shop {
    None,
    Random,
    Greedy,
    Search,
}

fn strategies() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::ALL.map(Strategy::name))
        .try_map(|name| name.parse::<Strategy>())
}

fn family(name: &str) -> Result<Family, String> {
    let found = Family::ALL
        .iter()
        .copied()
        .find(|family| family.id() == name);
    let ids: Vec<_> = Family::ALL.iter().map(|family| family.id()).collect();
    found.ok_or_else(|| format!("the families are {}", ids.join(", ")))
}

impl PlayerFlags {
    pub(crate) fn style(&self) -> Style {
        Style {
            aiming: match self.aim {
                None => self.bot.into(),
                Some(Aim::Still) => Aiming::Still { x: self.aim_x },
                Some(Aim::Random) => Aiming::Random,
                Some(Aim::Greedy) => Aiming::Greedy,
                Some(Aim::Search) => Aiming::Search,
            },
            shopping: match self.shop {
                None => Some(self.bot),
                Some(Shop::None) => None,
                Some(Shop::Random) => Some(Strategy::Random),
                Some(Shop::Greedy) => Some(Strategy::Greedy),
                Some(Shop::Search) => Some(Strategy::Search),
            },
            pace: self.pace,
            fuses: !self.no_fusing,
            family: self.family,
        }
    }

    /// The seeds of `runs` games, of which there is at least one.
    pub(crate) fn seeds(&self, runs: u32) -> Result<RangeInclusive<u64>> {
        let last = self.seed.checked_add(u64::from(runs.saturating_sub(1)));
        Ok(self.seed..=last.context("--seed is too large to count up from for that many runs")?)
    }

    pub(crate) fn harvest(&self, content: &Content) -> Result<Setup> {
        let stakes = content.stakes().len();
        ensure!(
            usize::from(self.stake) <= stakes,
            "--stake goes from 1 to {stakes}"
        );
        let fresh = Setup::harvest(self.seed);
        let kit = self.kit.clone().or_else(|| fresh.kit.clone());
        Ok(Setup {
            kit,
            stake: self.stake - 1,
            challenge: self.challenge.clone(),
            dealt: self.dealt(),
            ..fresh
        })
    }

    /// A setup of another mode, with the dealt cards.
    pub(crate) fn deal(&self, setup: Setup) -> Result<Setup> {
        ensure!(
            self.kit.is_none() && self.stake == 1,
            "--kit and --stake need --mode harvest"
        );
        ensure!(self.challenge.is_none(), "--challenge needs --mode harvest");
        Ok(Setup {
            dealt: self.dealt(),
            ..setup
        })
    }

    fn dealt(&self) -> Vec<String> {
        let ids = self.cards.iter().map(|id| id.trim());
        ids.filter(|id| !id.is_empty()).map(String::from).collect()
    }
}
