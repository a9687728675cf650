### The fusion bench.

bench-title = Fusion Bench

## The board of pairs.

bench-board = Row + column = the sprite that they make
bench-board-help = Choose a result to see it in full, for free. Add more sprites from the top row to fuse several at once.
bench-pair = Slots { $a } and { $b }
bench-sum = { $a } + { $b } = { $result }
bench-not-a-sprite = { $kind ->
    [snare] { $name } is a snare, and only sprites fuse.
   *[tonic] { $name } is a tonic, and only sprites fuse.
}

## What goes in, what comes out, and why.

bench-pick = Pick a sprite
bench-pick-two = Pick two sprites, or more. They fuse in the order picked.
bench-input = { $family } family · rank { $rank }
bench-a-ritual = Ritual
bench-result = You get
bench-class = { $class } · rank { $rank }
bench-rule = Fusing frees a slot and keeps the cards' value as rank. Nothing is spent until you confirm.
bench-evolution-reason = { $a } and { $b } evolve into { $result }, a rarer card than either.
bench-recipe-reason = There is a recipe: { $a } with { $b } makes { $result }.
bench-nearest-kin-reason = No recipe fits, so you get the { $family } sprite most like a blend of the two.
bench-nearest-reason = No recipe fits, so you get the sprite most like a blend of the two.
bench-fizzle-reason = No recipe fits and no sprite is like these two, so you get a weak one.
bench-other-reason = Chosen by the { $rule } rule.
bench-twins-reason = Twins only rank up: rank { $a } and rank { $b } make rank { $rank }.
bench-twins-capped = Twins only rank up, and ranks stop at { $rank }, so the rest is lost.
bench-chain-reason = { $count } fusions in a row: each result fuses with the next sprite that you picked.
bench-ritual-reason = The ritual uses up three sprites and itself to call up { $result }.

## The choice of graft.

bench-graft = { $count ->
    [one] You also keep this effect
   *[other] Choose one old effect to keep as well
}
bench-graft-choice = Graft { $number }
bench-graft-help = The result also keeps one of the old effects as its graft, at half rank. You choose which.
bench-no-graft = Twins become one stronger card with the same effect, so there is no graft to choose.
bench-choice = { $name } · rank { $rank }
bench-kept = Kept
bench-lost = Lost
bench-kept-halved = { $name } stays as a graft. It shares the new card's slot, so its rank is halved, from { $was } to { $rank }.
bench-kept-least = { $name } stays as a graft: it keeps working, in the new card's slot.
bench-kept-whole = { $name } stays. It is a graft already, so its rank is not halved again.
bench-lost-one = The effect of { $name } is lost.
bench-lost-many = The other { $count } effects are lost.

## The buttons.

bench-confirm = Confirm
bench-fuse = Fuse
bench-evolve = Evolve
bench-rank-up = Rank up
bench-ritual = Hold the ritual
bench-clear = Clear
bench-frees = { $count ->
    [one] Frees { $count } slot.
   *[other] Frees { $count } slots.
}

## The figures.

bench-figures = Figures
bench-figures-title = The figures
bench-blend = Blend of the two
bench-likeness = Likeness to the blend: { $total }
bench-none = None
bench-traits = The next three only steer fusion. They change nothing in play.
bench-family = Family
bench-family-help = Sprites that play well together. A blend takes one of the two families.
bench-level = Complexity
bench-level-help = A blend takes the average.
bench-power = Power
bench-power-help = Each { $power } that you hold adds a point to every merge. A blend takes the average.
bench-guard = Guard
bench-guard-help = Each { $guard } that you hold lifts the overflow line a little. A blend takes the average.
bench-element = Element
bench-element-help = A blend takes the stronger of the two.
bench-star = Sign
bench-star-help = A blend takes a sign only if it beats the other, and neither does here.
bench-star-wins = Of these two signs { $star } wins, so the blend takes it.
bench-penalty = -{ $points }
bench-bonus = +{ $points }
bench-worth = Fusing keeps value: what goes in is worth { $worth } in coins and { $result } costs { $price }, so it comes out at rank { $rank }.

## The reveal.

bench-evolved = Evolution!
bench-ranked-up = Rank up!
bench-fused = Fused!
bench-discovered = A new discovery for your Almanac
bench-now-rank = Now rank { $rank }
bench-made-of = From { $a } and { $b }
bench-made-of-many = From { $count } cards
bench-grafted = Graft: { $name } · rank { $rank }
bench-keep = Keep it
