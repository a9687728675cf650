//! What packs, edits to the bag and tools are worth to greedy and to search.
//!
//! Worth is in millionths added to the score, as a sprite's is. Greedy goes by list prices. Search
//! reads what a ware does, and opens a pack in imagined markets before it buys one.

use pomona_rules::effects::{
    Bag, BagFruit, BucketStat, Condition, Effect, FruitStat, Kind, Mark, Modifier, RunStat,
};
use pomona_rules::{Choice, Command, EditId, HeldCard, Holds, Run, ToolId, Ware, WareOffer};

use crate::appraisal::Appraisals;
use crate::plan::{self, Bargain};
use crate::{Aiming, Strategy, Style};

/// For each coin of a fairly priced tool's list price, with the whole run to come.
const A_TOOL_COIN: u128 = 45_000;
/// The same for an edit, and for a pack.
const A_SMALL_COIN: u128 = 12_000;
/// How many times as much greedy wants a pack of sprites while a slot is empty.
const EMPTY_SLOT: u128 = 8;
const IMAGINED_PACKS: u64 = 3;

/// For a bag in which every fruit had a mark that scores, or that a held sprite names.
const ALL_MARKED: i128 = 600_000;
/// For a bag whose every fruit were a tier larger.
const A_TIER: i128 = 250_000;
/// For a bag in which any two fruits were sure to be twins.
const ALL_TWINS: i128 = 2_000_000;

/// The ware that adds the most for each coin. A gift is always taken, unless it would do harm.
pub(crate) fn best_buy(run: &Run, style: Style, appraisals: &Appraisals) -> Option<Bargain> {
    let spare = run.coins().saturating_sub(plan::savings(run, style));
    let offers = (0..).zip(run.shop()?.wares);
    let bargains = offers.filter_map(|(index, offer): (u8, &WareOffer)| {
        let command = Command::BuyWare { ware: index };
        if offer.price > spare || run.check(&command).is_err() {
            return None;
        }
        let worth = match offer.ware {
            Ware::Pack(_) if offer.price == 0 => u128::MAX,
            Ware::Pack(pack) if style.shopping != Some(Strategy::Search) => {
                pack_hunch(run, run.content().pack(pack).holds) * list_price(run, offer.ware)
            }
            Ware::Pack(_) => imagined_worth(run, &command, style, appraisals),
            Ware::Edit(edit) => edit_worth(run, edit, style),
            Ware::Tool(tool) => tool_worth(run, tool, style),
        };
        Bargain::new(command, worth, offer.price)
    });
    bargains.max_by_key(|bargain| bargain.rate)
}

/// The best tonic, snare or edit in the open pack.
pub(crate) fn best_pick(run: &Run, style: Style) -> Option<Command> {
    let choices = (0..).zip(&run.shop()?.open_pack?.choices);
    let rated =
        choices.map(|(choice, &it)| (small_worth(run, it, style), Command::Pick { choice }));
    let wanted = rated.filter(|(worth, command)| *worth > 0 && run.check(command).is_ok());
    Some(wanted.max_by_key(|(worth, _)| *worth)?.1)
}

fn list_price(run: &Run, ware: Ware) -> u128 {
    run.content().list_price(ware).into()
}

fn has_empty_slot(run: &Run) -> bool {
    run.slots().len() < usize::from(run.slot_count())
}

fn has_empty_pocket(run: &Run) -> bool {
    run.pockets().len() < usize::from(run.pocket_count())
}

/// For each coin of its list price.
fn pack_hunch(run: &Run, holds: Holds) -> u128 {
    match holds {
        Holds::Sprites | Holds::Kin if has_empty_slot(run) => A_SMALL_COIN * EMPTY_SLOT,
        Holds::Pockets if !has_empty_pocket(run) => 0,
        Holds::Sprites | Holds::Kin | Holds::Pockets | Holds::Edits => A_SMALL_COIN,
    }
}

/// The mean worth of the best thing in the pack that `buy` opens.
fn imagined_worth(run: &Run, buy: &Command, style: Style, appraisals: &Appraisals) -> u128 {
    let worth = |&choice: &Choice| match choice {
        Choice::Card(card) if run.content().card(card).kind == Kind::Sprite => {
            sprite_worth(run, HeldCard::new(card, 1, 0), style, appraisals)
        }
        Choice::Card(_) | Choice::Edit(_) => small_worth(run, choice, style),
    };
    let best = |seed| {
        let mut imagined = run.imagined(seed);
        imagined.apply(buy, &mut Vec::new()).ok()?;
        imagined.shop()?.open_pack?.choices.iter().map(worth).max()
    };
    let sum = (0..IMAGINED_PACKS)
        .filter_map(best)
        .fold(0, u128::saturating_add);
    sum / u128::from(IMAGINED_PACKS)
}

/// Beside the others if it has a twin or a slot to go to, and else in place of the weakest.
fn sprite_worth(run: &Run, sprite: HeldCard, style: Style, appraisals: &Appraisals) -> u128 {
    let (content, slots) = (run.content(), run.slots());
    let strength = |slots: &[HeldCard]| {
        plan::strength(slots, content, style, |card| {
            appraisals.guess(content, card)
        })
    };
    let in_place_of = |slot| {
        let mut slots = slots.to_vec();
        slots[slot] = sprite;
        strength(&slots)
    };
    let after = if has_empty_slot(run) || run.twin_slot(sprite.card).is_some() {
        strength(&[slots, &[sprite]].concat())
    } else {
        (0..slots.len()).map(in_place_of).max().unwrap_or(0)
    };
    plan::millionths_gained(strength(slots), after)
}

/// Of anything but a sprite, which is judged with the rest of the hand.
fn small_worth(run: &Run, choice: Choice, style: Style) -> u128 {
    match choice {
        Choice::Edit(edit) => edit_worth(run, edit, style),
        Choice::Card(card) => {
            let card = run.content().card(card);
            let is_usable = card.kind != Kind::Sprite && card.ritual.is_none();
            A_SMALL_COIN * u128::from(card.price) * u128::from(is_usable && has_empty_pocket(run))
        }
    }
}

fn edit_worth(run: &Run, edit: EditId, style: Style) -> u128 {
    let (Some(bag), Ok(steps)) = (run.bucket().bag(), run.plan_edit(edit)) else {
        return 0;
    };
    let mut edited = bag.clone();
    steps.into_iter().for_each(|step| edited.take_step(step));
    let gain = u128::try_from(bag_merit(run, &edited) - bag_merit(run, bag)).unwrap_or(0);
    if style.shopping == Some(Strategy::Search) || gain == 0 {
        gain
    } else {
        A_SMALL_COIN * list_price(run, Ware::Edit(edit))
    }
}

/// A bag is better for larger fruit, likelier twins and useful marks.
fn bag_merit(run: &Run, bag: &Bag) -> i128 {
    let size = bag.full().len().max(1) as i128;
    let of_fruit = |fruit: &BagFruit| {
        let marked = fruit.mark.map_or(0, |mark| mark_merit(run, *fruit, mark));
        A_TIER * i128::from(fruit.tier.get()) + ALL_MARKED * marked
    };
    let pairs: i128 = bag.tiers().map(|it| i128::from(it * it)).iter().sum();
    bag.full().iter().map(of_fruit).sum::<i128>() / size + ALL_TWINS * pairs / (size * size)
}

/// 1 each if the mark scores or eases merging and if a held sprite names it, and -1 for a curse.
fn mark_merit(run: &Run, fruit: BagFruit, mark: Mark) -> i128 {
    use FruitStat::{Inert, Multiplier, Phasing, Points, Reach, Slack};
    let stats = |marks| run.hand().fruit_stats(fruit.tier, marks, 0);
    let (marked, plain) = (stats(fruit.marks()), stats(Default::default()));
    let helps = [Points, Multiplier, Reach, Slack, Phasing].map(|it| marked[it] > plain[it]);
    let harms = marked[Inert].is_positive() || marked[Multiplier] < plain[Multiplier];
    let held = run.slots().iter().flat_map(HeldCard::effects);
    let mut effects = held.flat_map(|(card, _)| run.content().card(card).effect.iter());
    let is_named = effects.any(|effect| effect.marks().has(mark));
    i128::from(helps.contains(&true)) + i128::from(is_named) - i128::from(harms)
}

/// A tool is worth less as the run goes on.
fn tool_worth(run: &Run, tool: ToolId, style: Style) -> u128 {
    let Some(round) = run.round() else { return 0 };
    let tool = run.content().tool(tool);
    let percent = match style.shopping {
        Some(Strategy::Search) => tool.effect.iter().map(|it| usefulness(it, style)).max(),
        _ => Some(100),
    };
    let (left, rounds) = ((round.last + 1).saturating_sub(round.number), round.last);
    let whole_run = A_TOOL_COIN * u128::from(tool.price) * percent.unwrap_or(0) / 100;
    whole_run * u128::from(left) / u128::from(rounds)
}

/// As a percentage of what its price suggests, for a bot with search's habits.
fn usefulness(effect: &Effect, style: Style) -> u128 {
    let aims = matches!(style.aiming, Aiming::Greedy | Aiming::Search);
    let for_aim = if aims { 200 } else { 20 };
    match effect {
        Effect::Rule(rule) if rule.conditions.contains(&Condition::Bullseye) => for_aim * 3 / 4,
        Effect::Rule(_) => 100,
        Effect::Standing(Modifier::Bucket { stat, .. }) => match stat {
            BucketStat::Bullseye | BucketStat::StreakTop | BucketStat::Hold => for_aim,
            // It plans for no more coming fruit than is usually shown.
            BucketStat::Preview => 0,
            _ => 70,
        },
        Effect::Standing(Modifier::Run { stat, .. }) => match stat {
            RunStat::Slots => 200,
            // It seldom plucks, and seldom fills its pockets.
            RunStat::PluckPrice | RunStat::Pockets => 20,
            RunStat::GraftRanks if !style.fuses => 0,
            _ => 100,
        },
        Effect::Standing(Modifier::Fruit { .. } | Modifier::Copies { .. }) => 100,
    }
}
