//! Bot games that can be stepped, cloned and played out.

use pomona_bots::{Bot, Strategy, Style};
use pomona_physics::Backend;
use pomona_rules::effects::Kind;
use pomona_rules::{Content, Run, Setup};

const FOUNDING_CARDS: [&str; 4] = ["bouncy_berry", "heavy_hitter", "wild_fruit", "cherry_bomb"];
/// Seeds on which the greedy bot lasts the whole way. A test says when they no longer do.
const CLASSIC_SEED: u64 = 66;
const HARVEST_SEED: u64 = 9;

/// A run and the bot that plays it.
#[derive(Clone, Debug)]
pub struct BotGame {
    pub run: Run,
    pub bot: Bot,
    pub max_drops: u32,
}

impl BotGame {
    pub fn classic() -> Self {
        let dealt = FOUNDING_CARDS.map(String::from).into();
        Self::dealt(CLASSIC_SEED, dealt, Strategy::Greedy, 300)
    }

    pub fn harvest() -> Self {
        Self::new(Setup::harvest(HARVEST_SEED), Strategy::Greedy, u32::MAX)
    }

    pub(crate) fn with_every_sprite() -> Vec<Self> {
        let content = Content::built_in();
        let sprites: Vec<String> = content
            .cards()
            .filter(|(_, card)| card.kind == Kind::Sprite)
            .map(|(_, card)| card.id.to_string())
            .collect();
        let hands = sprites.chunks(5).zip(1..);
        hands
            .map(|(hand, seed)| Self::dealt(seed, hand.to_vec(), Strategy::Random, 40))
            .collect()
    }

    fn dealt(seed: u64, dealt: Vec<String>, strategy: Strategy, max_drops: u32) -> Self {
        let setup = Setup {
            dealt,
            ..Setup::classic(seed)
        };
        Self::new(setup, strategy, max_drops)
    }

    fn new(setup: Setup, strategy: Strategy, max_drops: u32) -> Self {
        Self {
            bot: Bot::new(Style::new(strategy), setup.seed),
            run: Run::new(Content::built_in(), setup).expect("the cards are built in"),
            max_drops,
        }
    }

    pub fn finished(mut self, backend: Backend) -> Run {
        self.run.use_scalar(backend == Backend::Scalar);
        self.bot.finish(&mut self.run, self.max_drops);
        self.run
    }
}
