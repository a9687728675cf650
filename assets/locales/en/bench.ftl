### The fusion bench.

bench-title = Fusion Bench
bench-pick-two = Pick two sprites, or more for a chain. They fuse in the order picked.
bench-not-a-sprite = { $kind ->
    [snare] { $name } is a snare, and only sprites fuse.
   *[tonic] { $name } is a tonic, and only sprites fuse.
}
bench-confirm = Confirm
bench-fuse = Fuse
bench-ritual = Hold the ritual
bench-clear = Clear
bench-pick = Pick a sprite
bench-result = Result
bench-graft = Keep one effect as a graft
bench-graft-choice = Graft { $number }
bench-graft-help = The result keeps one input's effect as its graft, at half rank. You choose which.
bench-no-graft = Twins only rank up, so there is no graft to choose.
bench-discovered = New discovery!
bench-fused = Fused!
bench-keep = Keep it
bench-how = How it works
bench-rule = Fusing frees a slot and keeps the cards' value as rank. Nothing is spent until you confirm.
bench-why = Why
bench-chain = A chain, step by step
bench-ritual-reason = The ritual takes three sprites and itself, and calls up { $card }.
bench-short = { $count } short
bench-coins-left = Coins after the fee
bench-slots-freed = Slots freed
bench-rank = Rank, by the cards' value
bench-match = Match
bench-step = { $step }. { $left } + { $right } = { $result } (rank{ "\u00A0" }{ $rank })
bench-twins = Twins
bench-twins-reason = Two of the same card give that card, with their ranks added.
bench-recipe = A recipe
bench-nearest = The nearest match
bench-fizzle = A fizzle
bench-other = Fused
bench-enough-power = Enough power
bench-power-gap = Power gap
bench-guard-gap = Guard gap
bench-level-gap = Level gap
bench-recipe-reason = The book has a recipe for { $a } with { $b }.
bench-nearest-reason = No recipe fits. This is the sprite nearest to a level { $level } { $family } with { $power } power and { $guard } guard.
bench-fizzle-reason = No sprite comes near a level { $level } { $family } with { $power } power and { $guard } guard, so a weak one answers.
bench-other-reason = Chosen by the { $rule } rule.
bench-no-element = No element
bench-element = { $element } element
bench-family = { $family } family
bench-star = { $star } star wins
bench-penalty = -{ $points }
bench-bonus = +{ $points }
