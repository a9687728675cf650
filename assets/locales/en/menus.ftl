### The title, the choices before a run, the pause menu and the summary.

menu-classic = Classic
menu-harvest = Harvest
menu-practice = Practice
menu-daily-of = Daily { $date }
menu-nursery = Nursery
menu-almanac = Almanac
menu-replays = Replays
menu-options = Options
menu-explain = Explain
title-tagline = DROP · MERGE · FUSE · HARVEST
title-version = v{ $version }
title-continue = Continue
title-new-harvest = New Harvest
title-harvest-help = Meet each round's quota, and buy and fuse cards in between.
title-quit = Quit
menu-daily = Daily
title-classic-help = No quota and no market: score until the bucket overflows.
title-classic-best = No quota and no market. Your best is { $best }.
title-daily-record = Your record for { $date } is { $score }. Further tries are practice.
title-daily-help = The same Harvest for everyone on { $date }. Your first try is the record.
daily-same = The same fruit, markets and kit for everyone, and no Nursery.
daily-first = Your first try is the day's record. Any other is practice.
daily-tried = Another try is practice: no gold and no records.
daily-beat = The score to beat
daily-beat-today = Your own try today, which reached round { $round }.
daily-beat-best = Your best Daily, on { $date }, which reached round { $round }.
daily-beat-none = Today's score will be the first.
daily-beat-old = Your Dailies under the old rules scored on another scale.
daily-share = Copy result
daily-share-copied = Copied. Paste it anywhere to share it.
daily-share-heading = Pomona Daily { $date }
daily-share-won = All { $rounds } rounds won
daily-share-reached = Round { $round } of { $rounds }
daily-share-endless = Won, and on to round { $round }
daily-share-figures = { $score } points · longest chain { $chain }
daily-slots = Slots
daily-quota = First quota
daily-coins = Coins
daily-drops = Drops a round
title-progress-round =
    { $name }
    Round { $round } · Score { $score }
title-progress =
    { $name }
    Score { $score }
setup-no-cards = Starts with no cards
setup-cards = Starts with { $cards }
setup-random-seed = Random seed
setup-chosen-seed = Seed { $seed }
setup-seed = Seed
setup-start = Start
setup-start-practice = Start practice
setup-kit-locked = Unlock { $kit } in the Nursery's Seed Bank.
setup-kit-also-sold = { $key } The Seed Bank sells it too.
setup-title = Choose your kit
setup-lower = Lower
setup-raise = Raise
setup-stake-locked = Win on this stake to unlock the next.
setup-stakes-add-up = Every lower stake applies too.
setup-stake = Stake { $number } · { $name }
seed-play-classic = Play Classic
seed-use = Use seed
seed-not-a-number = A seed is a whole number, with digits only.
seed-too-large = That is too large for a seed.
seed-random = random
seed-help = A run on a chosen seed is practice: no gold and no records.
seed-erase = Erase
seed-clear = Clear
seed-paste = Paste
seed-copy = Copy
pause-title = Paused
pause-resume = Resume
menu-next-round = Next round
menu-copy-seed = Copy seed
pause-restart = Restart
pause-give-up = Give up
pause-leave = Save and leave
pause-copy-seed = Copy seed { $seed }
summary-won = A full harvest!
summary-won-cause = Every quota met
summary-overflow = Overflow!
summary-quota = Quota missed
summary-quota-cause = { $short } short in round { $round }
summary-stopped = Run over
# $round is 0 in Classic, which has no rounds.
summary-overflow-cause = { $round ->
    [0] The bucket spilled
   *[other] The bucket spilled in round { $round }
}
# $round is 0 in Classic, which has no rounds.
summary-stopped-cause = { $round ->
    [0] Given up
   *[other] Given up in round { $round }
}
summary-stake-unlocked = Stake { $number } unlocked
summary-new-best = New best
summary-daily-record = The day's record
summary-score = Total
figure-merges = Merges
figure-drops = Drops
figure-longest-chain = Longest chain
figure-best-merge = Best merge
figure-largest-fruit = Largest fruit
figure-time = Time played
figure-rounds-cleared = Rounds cleared
figure-fusions = Fusions
summary-practice = Practice banks no gold and sets no records.
summary-classic = Play a Harvest to earn gold for the Nursery.
summary-gold = +{ $gold } gold for the Nursery
summary-cards = Your cards
summary-share = Share of score
summary-share-help = Cards multiply each other, so shares can add up to more than 100%.
summary-percent = { $percent }%
summary-under-a-percent = <1%
# A graft, under the card that it lives on in.
summary-graft = + { $name }
summary-never-fired = Never fired
summary-fired = { $firings ->
    [one] Fired once
   *[other] Fired { $firings } times
}
summary-led-to = { $firings ->
    [one] Fired once
   *[other] Fired { $firings } times
}, led to { $merges ->
    [one] { $merges } merge
   *[other] { $merges } merges
}
summary-standing = Always at work, adds no score itself
summary-counted-in = Counted with its copy in slot { $number }
summary-unused = Left in its pocket
summary-title = Title
summary-again = Play again
summary-go-on = Go on
summary-go-on-help = Play on without end. The win is already yours.
