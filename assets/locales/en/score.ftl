### Scores: their figures, their receipts, the streak and the bag.

score-figure = { $value }
# A score of a million or more is written in the largest of these powers of ten that it reaches.
score-short-powers = 6 9 12
score-short = { $value }{ $power ->
    [6] M
    [9] B
   *[12] T
}
score-gain = +{ $total }

## A score as it is counted, and as it is foreseen. $sign is + or -.

board-points = points
board-mult = mult
board-step = { $name } { $change }
step-points = { $sign }{ $value }
step-times = ×{ $value }
preview-total = = { $total }
preview-by-chance = = { $total }, luck aside

## The receipts

sheet-close = Close
receipt-title = Receipt
receipt-last = Last merge
receipt-best = Best merge
receipt-best-total = Best { $total }
receipt-counting = Counting
receipt-none = No merge yet
receipt-open = Open for the best
receipt-open-help = Open it to see, step by step, why your last merge and your best scored what they did.
receipt-empty = Merge two fruits, and each step of their score is listed here.
receipt-in-order = Steps, in order
receipt-so-far = Points × mult so far
receipt-start = Every merge starts at
receipt-start-mult = 1 mult
receipt-help = A merge scores points × mult. Each step adds points, adds mult or multiplies the mult so far.
receipt-points = { $sign }{ $value } points
receipt-mult = { $sign }{ $value } mult
receipt-times = ×{ $value } mult
receipt-link = Bonus for a chain of { $link }
receipt-link-help = A merge that sets off another makes a chain. Its bonus grows with each merge: { $factors }
receipt-power = Your sprites' power
receipt-bullseye = Streak, with this bullseye
receipt-fruit-help = The fruit that the merge made. Each is worth twice the one before it.
receipt-power-help = Every { $power } power that your sprites have adds a point to each merge.
receipt-streak-help = Bullseyes build the streak, which multiplies last of all.
receipt-twist-help = A rule of this run, from its kit, its stake or the Nursery.

## What the score owes to each sprite

slot-name-status = { $name } · { $status }
slot-share-title = Share of score
slot-share-help = The part of the score that you would lose without that one sprite. Sprites multiply each other, so the figures overlap and do not add up to 100%. Only its own points and mult count, not what it does to fruit.

## Last call

last-call-on = ×{ $factor }
last-call-on-help = It is last call: every score is ×{ $factor } until the round ends.
# $drops are the ordinary drops that come first.
last-call-in = { $drops ->
    [0] ×{ $factor } next
   *[other] ×{ $factor } in { $drops }
}
# In its place where there is room. $last are the drops of last call.
last-call-last = Last { $last } ×{ $factor }
last-call-help = { $drops ->
    [0] Last call begins with the fruit in hand. Every score is then ×{ $factor }.
    [one] After one more drop it is last call, when every score is ×{ $factor }.
   *[other] After { $drops } more drops it is last call, when every score is ×{ $factor }.
}
last-call-why = Every drop counts towards the quota. The early ones also grow the big fruit and the streak that last call multiplies.
banner-last-call = { $last ->
    [one] Grow big fruit and a streak for the last drop, which scores ×{ $factor }
   *[other] Grow big fruit and a streak for the last { $last }, which score ×{ $factor }
}
popup-last-call = Last call! ×{ $factor }
receipt-last-call-help = The last drops of a round multiply every score.

## The streak

streak-title = Streak
streak-level = { $level }/{ $most }
streak-rules = Bullseye +{ $bullseye } · No merge -{ $miss }
streak-help = A bullseye is a drop that merges with the first fruit that it touches. Each adds { $bullseye } to the streak, and a drop that merges nothing takes { $miss }. At { $level } of { $most }, it multiplies every score by { $factor }.
popup-bullseye = Bullseye!
popup-streak-down = Streak -{ $count }
popup-streak-lost = Streak lost

## The bag

bag-title = Bag
bag-left = Bag · { $count } left
bag-open-help = The fruit still to be dealt. Open it to see the odds.
bag-help = Fruit is dealt from a shuffled bag, which is refilled when it is empty. These are still to come, after those on show.
bag-odds-title = Left, and the odds of coming next
bag-odds = { $percent }%
bag-count = { $left } of { $full }

## Places in the bucket that held cards ask for

zone-left = Left
zone-middle = Middle
zone-right = Right
zone-wall = Wall
zone-floor = Floor
zone-low = Low
zone-high = High
zone-target = Target
