### What is written round a card's own name and rules.

face-ranked = { $name } · rank { $rank }
face-glossary = { $mark }: { $meaning }
face-class = { $rarity } { $kind }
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
