### The play screen, which replays share.

play-pause = Pause
play-aim = Aim
play-inspect = Inspect

## Banners across the bucket

banner-round-goal = { $drops ->
    [one] Score { $quota } in { $drops } drop
   *[other] Score { $quota } in { $drops } drops
}
banner-daily-kit = Today: { $name }. { $line }
banner-quota-met = Quota met!
banner-round-cleared = Round cleared!
banner-jackpot = Melon jackpot!
banner-won = Harvest home!
banner-won-detail = Every quota met
banner-quota-missed = Out of drops
banner-quota-missed-detail = The quota was not met
banner-overflow = Overflow!
banner-overflow-detail = The pile stayed above the line
banner-abandoned = Run abandoned
# In a replay, these stand over a card's name.
banner-bought = Bought
banner-sold = Sold
banner-fused = Fused
banner-summoned = Summoned

## Words that rise from the fruit. $sign is + or -.

popup-coins = { $count ->
    [one] { $sign }{ $count } coin
   *[other] { $sign }{ $count } coins
}
popup-drops = { $count ->
    [one] { $sign }{ $count } drop
   *[other] { $sign }{ $count } drops
}
popup-rerolls = { $count ->
    [one] { $sign }{ $count } reroll
   *[other] { $sign }{ $count } rerolls
}
popup-last-drop = One drop left!
popup-rushed = Rushed!
popup-rushed-chain = Rushed! Chain lost
# The time left before an overflow.
popup-countdown = { NUMBER($seconds, minimumFractionDigits: 1) }

## The round and the weather

hud-mode = Mode
hud-mode-help = No quota and no market: play for score until the bucket overflows. Seed { $seed }.
hud-month = { $mode } · Month { $month }
hud-round = Round
hud-round-number = Round { $round }
hud-round-of = Round { $round }/{ $last }
hud-round-help = Each round asks for more, and the last of every month brings weather or a pest. The bucket carries over. Seed { $seed }.
hud-weather = Weather
hud-weather-due = Due in round { $round }

## The score and the counts

hud-score = Score
hud-score-help = Bigger fruit and longer chains score more.
hud-quota = Quota { $quota }
hud-quota-met = Quota of { $quota } met
hud-quota-help = Reach the quota before the drops run out; the surplus is not kept. The whole run has scored { $score }.
hud-best = Best { $score }
hud-new-best = A new best!
hud-no-best = Set your first record
hud-longest-chain = { $links ->
    [one] Longest chain: { $links } link
   *[other] Longest chain: { $links } links
}
hud-drops-left = Drops left
hud-drops-left-help = The fruit left to drop this round. Drops that you do not need are paid for in coins.
hud-coins = Coins
hud-coins-help = Spent in the market between rounds. Savings earn a little interest.
hud-drops = Drops
hud-drops-help = The fruit dropped so far. This mode has no limit.
hud-merges = Merges
hud-merges-help = The pairs merged so far.

## The chain, and a cheer for each link from the second

hud-chain = Chain
hud-chain-help = A merge that sets off another is one link deeper, and each link multiplies the mult further. Dropping while the last fruit is still falling breaks the chain.
hud-cheer-2 = Nice!
hud-cheer-3 = Juicy!
hud-cheer-4 = Zesty!
hud-cheer-5 = Luscious!
hud-cheer-6 = Bumper!
hud-cheer-7 = Glorious!
hud-cheer-8 = Divine!

## The fruit to come, and the ladder. A list of fruit grows by one name at a time.

hud-next = Next
hud-next-hidden = What comes next is hidden.
hud-next-help = After the fruit on the vine: { $fruits }.
hud-next-list = { $list }, then { $fruit }
hud-hold = Hold
hud-hold-help = Sets the fruit on the vine aside, or swaps it with the one here. Once a drop.
hud-ladder = Ladder
hud-ladder-biggest = BIGGEST
hud-ladder-none = None yet
hud-ladder-help = Two of a kind merge into the next: { $fruits }.
hud-ladder-list = { $list }, { $fruit }
hud-ladder-merge = Two { $fruits } merge into one { $next }.
hud-ladder-vanish = Two { $fruits } vanish for a large bonus.
# A mark that does nothing by itself.

## The cards

hud-sprites = Sprites { $used }/{ $count }
hud-slot-first = The market opens after this round
hud-slot-help = Empty. Sprites bought in the market work from here, first to last.
hud-pockets = Pockets
hud-pocket-help = Empty. It holds a tonic, which you use once, or a snare, which springs by itself.
hud-touch-again = Touch again to use
hud-boost-help =
    { $effect }
    Drops left: { $drops }.

## The figures that F3 shows

timings-frame = frame
timings-tick = tick
timings-milliseconds = { NUMBER($time, minimumFractionDigits: 3) } ms
