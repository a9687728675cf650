//! The random bot: careless play, which also tries every command that the shop takes.

use pomona_rules::{Command, Graft, Holding, Pack, Refusal, Run};

use crate::BotDice;
use crate::Style;
use crate::pile::Pile;

pub(crate) fn aim(pile: &Pile, dice: &mut BotDice) -> i16 {
    let [left, right] = pile.reach();
    left.saturating_add_unsigned(dice.below(u32::from(left.abs_diff(right)) + 1) as u16)
}

/// Any legal command, or `None` to leave. There is one of each kind to pick from, and a purchase
/// for each offer, so it buys more than it sells.
pub(crate) fn shop(run: &Run, style: Style, dice: &mut BotDice) -> Option<Command> {
    if dice.below(3) == 0 {
        return None;
    }
    let [a, b, c] = [(); 3].map(|()| dice.below(run.slot_count().into()) as u8);
    let pocket = dice.below(run.pocket_count().into()) as u8;
    let fruit = dice.pick(run.bucket().fruits().map(|fruit| fruit.id).collect());
    let mut commands = vec![
        Command::Reroll,
        Command::SellFruit,
        Command::Reorder { from: a, to: b },
        Command::Sell(Holding::Slot(c)),
        Command::Sell(Holding::Pocket(pocket)),
    ];
    let offers = 0..run.shop()?.offers.len() as u8;
    commands.extend(offers.clone().map(|offer| Command::Buy { offer }));
    let (ware, choices) = (
        dice.below(run.shop()?.wares.len() as u32) as u8,
        0..Pack::MOST_CHOICES,
    );
    commands.extend([Command::BuyWare { ware }, Command::BuyRank { slot: b }]);
    commands.extend(choices.map(|choice| Command::Pick { choice }));
    commands.extend(fruit.map(|fruit| Command::Pluck { fruit }));
    if style.fuses {
        let mut graft = |choices: Result<Vec<Graft>, Refusal>| {
            dice.below(choices.map_or(0, |grafts| grafts.len() as u32)) as u8
        };
        for slots in [vec![a, b], vec![a, b, c]] {
            let graft = graft(run.preview_fusion(&slots).map(|it| it.grafts));
            commands.push(Command::Fuse { slots, graft });
        }
        let graft = graft(run.preview_ritual(pocket).map(|it| it.grafts));
        commands.push(Command::HoldRitual { pocket, graft });
        commands.extend(offers.map(|offer| Command::BuyOnto { offer, slot: a }));
    }
    commands.retain(|command| run.check(command).is_ok());
    dice.pick(commands)
}
