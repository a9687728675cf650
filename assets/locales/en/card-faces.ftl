### What is written round a card's own name and rules.

face-ranked = { $name } · rank { $rank }
face-class = { $rarity } { $kind }
face-pooled = This is the total of all { $copies } copies, which fire as one from slot { $number }.
face-see-slot = fires from slot { $number }
face-rule = Exactly: { $rule }
face-graft = Graft: { $name }
face-graft-line = + { $name }: { $line }
# Under a chip's name: its own status, then its graft's name and status. Either status may be empty.
face-graft-chip = { $own } + { $name } { $status }
face-status = Now
face-this-round = Earned this round
face-this-run = Earned this run
face-earned = +{ $points }
face-led-to = { $merges ->
    [one] +{ $points } from 1 merge
   *[other] +{ $points } from { $merges } merges
}
face-fired = { $firings ->
    [one] fired once
   *[other] fired { $firings } times
}
face-lent-by = { $lender } lends it { $ranks ->
        [one] 1 rank
       *[other] { $ranks } ranks
    }.
face-lent = It is lent { $ranks ->
        [one] 1 rank
       *[other] { $ranks } ranks
    }.
face-works-at = It works at rank { $rank }.
face-ritual = Ritual, held at the fusion bench
face-tonic = Works once, when you use it
face-snare = Works once, by itself
face-power = { $points ->
    [one] Its power adds 1 point to every merge.
   *[other] Its power adds { $points } points to every merge.
}
face-star = Sign of the { $star }
face-figures = Power { $power } · Guard { $guard } · Complexity { $level }
held-slot = Slot { $number }
held-pocket = Pocket { $number }
held-sprites = { $count ->
    [one] Sprites
   *[other] Sprites { $used }/{ $count }
}
held-pockets = { $count ->
    [one] Pockets
   *[other] Pockets { $used }/{ $count }
}
held-empty = empty
