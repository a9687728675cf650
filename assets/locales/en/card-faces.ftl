### What is written round a card's own name and rules.

face-ranked = { $name } · rank { $rank }
face-glossary = { $mark }: { $meaning }
face-class = { $rarity } { $kind }
face-pooled = This is the total of all { $copies } copies, which fire as one.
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
face-star = { $star } star
face-figures = Power { $power } · Guard { $guard } · Level { $level }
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
