### Scores: their figures, their receipts, the streak and the bag.

score-figure = { $value }
score-millions = { $value }M
score-billions = { $value }B
score-trillions = { $value }T

## The receipt. $sign is + or -.

receipt-title = Last score
receipt-none = No merge yet
receipt-help = A merge scores points × mult. The steps of the last one are listed here.
receipt-points = { $sign }{ $value } points
receipt-mult = { $sign }{ $value } mult
receipt-times = ×{ $value } mult
receipt-more = { $count ->
    [one] 1 more step
   *[other] { $count } more steps
}
receipt-product = { $points } points × { $mult } mult

## The streak

streak-title = Streak
streak-invitation = Drop a fruit on its twin
streak-help = A bullseye is a drop that merges with the first fruit that it touches. Each adds { $bullseye } to the streak, and a drop that merges nothing takes { $miss }. At { $level } of { $most }, it multiplies every score by { $factor }.
popup-bullseye = Bullseye!
popup-streak-down = Streak -{ $count }
popup-streak-lost = Streak lost

## The bag

bag-title = Bag
bag-left = Bag · { $count } left
bag-refilled = Bag · a fresh one
bag-help = Fruit is dealt from a shuffled bag, which is refilled when it is empty. Still to come, after those on show:
bag-count = { $left } of { $full }

## Places in the bucket that held cards ask for

zone-left = Left
zone-middle = Middle
zone-right = Right
zone-wall = Wall
zone-floor = Floor
zone-low = Low
zone-high = High
