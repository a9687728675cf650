### The list of replays, and the bar under one that plays.

replays-title = Replays
replays-empty = No replays yet
replays-empty-help = Every run that you finish is recorded here.
replays-row = Replay { $number }
replays-mode-round = { $mode } · round { $round }
replays-origin = { $date } · seed { $seed }
replays-origin-practice = { $date } · seed { $seed } · practice
replays-undated = Undated
replays-won = Won
replays-quota-missed = Missed quota
replays-overflow = Overflowed
replays-abandoned = Abandoned
replays-unfinished = Unfinished

replay-back = Back
replay-timeline = Timeline
replay-play-or-pause = Play or pause
replay-play = Play
replay-pause = Pause
replay-previous-drop = Previous drop
replay-previous-drop-help = Stops just before the drop before.
replay-next-drop = Next drop
replay-next-drop-help = Stops just before the next drop.
replay-slower = Slower
replay-faster = Faster
replay-speed = { $speed }×
replay-take-over = Take over
replay-take-over-help = Play on from here as practice, which banks no gold and sets no records.
replay-verified = Verified
replay-verified-help = Simulated again from its commands, and matching the record so far.
replay-unverified = Unverified
replay-unverified-help = Recorded with other rules or content. It is put back on course at each drop, so the fruit may jump.
# $part is the name that `pomona-lab verify` gives to a part of the state.
replay-diverged-help = It does not match its own record: the replay differs from its record at tick { NUMBER($tick, useGrouping: "false") }, first in the part `{ $part }`
