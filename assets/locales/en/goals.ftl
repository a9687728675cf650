# Orders, feats and challenges.

prize-kit = Kit: { $name }
prize-bucket = Bucket: { $name }
prize-challenge = Challenge: { $name }
prize-pack = Cards: { $name }
prize-gold = { $gold } gold
# $goal is the feat's own sentence.
text-opened-by = Opened by the feat { $name }: { $goal }
text-only-families = The market has only { $families } sprites.

ban-buying = Only ranks can be bought in this challenge.
ban-selling = Cards cannot be sold in this challenge.
ban-rerolling = There is no rerolling in this challenge.
ban-fusing = There is no fusing in this challenge.
ban-clearing = Fruit cannot be plucked or sold in this challenge.
refusal-nursery-locked = Only its feat opens that.

goal-count = { $done }/{ $reach }
goal-percent = { $percent }%

## Orders. $line says what to do, and $reward is "4 coins" or the name of a pack or an edit.

order-title = Order { $done }/{ $reach }
order-filled-title = Filled
order-next = Optional order
order-next-pays = Optional order · pays { $reward }
order-pays = Reward: { $reward }
order-help-coins = { $line }
    Pays { $reward }. Missing it costs nothing.
order-help-ware = { $line }
    Pays { $reward }, free in the next market: { $ware }
popup-order-filled = Order filled!
lesson-stall = This order is optional. Fill it before the round ends for a reward.
keyword-orders = Orders
keyword-orders-meaning = What a stall asks for in an ordinary round. Filling one pays, and missing it costs nothing.

## Feats. $prize is what one gives.

almanac-feats = Feats
feat-help = { $line }
    So far: { $done } of { $reach }
    { $prize }
feat-earned-help = { $line }
    Earned.
    { $prize }
feats-earned = { $earned } of { $all } earned
feats-nearest = Nearest feats
feats-all-earned = Every feat earned
feats-of-run = Earned in this run: { $names }
fanfare-title = Feat earned: { $name }
fanfare-words = { $line }
    { $prize }
fanfare-many = { $count } feats earned
fanfare-many-words = The Almanac lists what they have opened.
text-or-feat = { $what } Or earn the feat { $name }.
keyword-feat = Feat, feats
keyword-feat-meaning = A goal that unlocks something for good. The Almanac lists them all. Practice earns none.

## Challenges.

menu-challenges = Challenges
menu-challenge = Challenge
challenges-beaten = { $beaten } of { $all } beaten
challenge-rounds = Rounds
challenge-families = Sprites on sale
challenge-first-win = First win
challenge-terms = Played with no kit and no Nursery upgrades.
challenge-beaten = You have beaten this challenge.
challenge-won = Challenge beaten!
banner-challenge = { $name }: { $line }
