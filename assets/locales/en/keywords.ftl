### Words that explain themselves wherever they appear.
###
### Each has a list of the forms in which it is looked for, in any case, and then its meaning. The
### first form heads the explanation. Where two forms start at one place, the longer counts.

keyword-entry = { $term }: { $meaning }

keyword-points = Points
keyword-points-meaning = A merge scores points × mult. Points start at the fruit's value, and cards add to them.
keyword-mult = Mult
keyword-mult-meaning = A merge scores points × mult. Cards add to mult or multiply it from the first slot to the last, so adding pays most before multiplying.
keyword-bullseye = Bullseye, bullseyes
keyword-bullseye-meaning = A drop that merges with the first fruit that it touches. It raises the streak.
keyword-streak = Streak
keyword-streak-meaning = Multiplies every score. Bullseyes raise it, and a drop that merges nothing lowers it.
keyword-chain = Chain, chains
keyword-chain-meaning = Merges that follow each other quickly. Each starts with more mult than the last.
keyword-twin = Twin, twins
keyword-twin-meaning = A fruit of the same kind, or a second copy of a card.
keyword-stray = Stray, strays
keyword-stray-meaning = A fruit that lies apart from its twin.
keyword-pop = Pop, pops, popping
keyword-pop-meaning = The fruit bursts and leaves the bucket.
keyword-charges = Charges, a charge, recharge
keyword-charges-meaning = Uses that a card has left. They run out, and come back as you merge.
keyword-line = The line
keyword-line-meaning = The dashed line near the rim. Fruit that stays piled above it ends the run.
keyword-low = Low, low merges, low in the bucket
keyword-low-meaning = In the bottom third of the bucket.
keyword-high = High, high merges
keyword-high-meaning = Above the bottom third of the bucket.
keyword-wall = Wall merges, against a wall
keyword-wall-meaning = Where the fruit touches either side of the bucket.
keyword-sprite = Sprite, sprites
keyword-sprite-meaning = A card that sits in a slot and works all run. The other cards are tonics and snares.
keyword-graft = Graft, grafts, grafted
keyword-graft-meaning = A sprite that was kept in a fusion. It lives on in the result's slot, and fires just after it.
keyword-rank = Rank, ranks
keyword-rank-meaning = How many copies a sprite counts as. Fuse two twins to add their ranks, or buy a rank in the market.
keyword-evolution = Evolution, evolutions, evolve, evolves
keyword-evolution-meaning = Two particular sprites that fuse into a rarer one.
keyword-tonic = Tonic, tonics
keyword-tonic-meaning = A card that waits in a pocket until you use it in a round. It works once.
keyword-snare = Snare, snares
keyword-snare-meaning = A card that waits in a pocket and springs by itself. It works once.
keyword-pocket = Pocket, pockets
keyword-pocket-meaning = Holds one tonic or snare, apart from your sprites' slots.
keyword-power = Power
keyword-power-meaning = The power of the sprites that you hold adds a few points to every merge. A fusion looks for a result of like power.
keyword-guard = Guard
keyword-guard-meaning = The guard of the sprites that you hold lifts the line a little. A fusion looks for a result of like guard.
keyword-level = Complexity
keyword-level-meaning = Like element and sign, it only steers what a fusion makes, and changes nothing in play.

## Marks, which a fruit wears until it merges. Where a mod changes what one does, its exact rule is
## shown instead.

keyword-wild = Wild
keyword-wild-meaning = Also merges with fruit one size larger or smaller.
keyword-heavy = Heavy
keyword-heavy-meaning = Weighs more, so it shoves other fruit aside.
keyword-frozen = Frozen, freeze, freezes, thaws
keyword-frozen-meaning = Slides, and cannot merge until a merge beside it thaws it.
keyword-stone = Stone, stones
keyword-stone-meaning = Weighty, and cannot merge. A merge beside it pops it.
keyword-rotten = Rotten, rot, rots
keyword-rotten-meaning = A quarter smaller, and scores a quarter less.
keyword-sticky = Sticky
keyword-sticky-meaning = Clings to what it touches, and merges across a small gap.
keyword-golden = Golden
keyword-golden-meaning = Its merge scores double.
keyword-floating = Floating, afloat
keyword-floating-meaning = Rises to the top and drifts to its twin. It cannot overflow the bucket.
keyword-lit = Lit
keyword-lit-meaning = Explodes when it merges, throwing its neighbours about.
keyword-charged = Charged
keyword-charged-meaning = Is pulled towards its twin.
keyword-ghost = Ghost, ghosts, ghostly
keyword-ghost-meaning = Passes through other fruit to reach its twin.
keyword-ripe = Ripe
keyword-ripe-meaning = Scores extra points. Two ripe twins merge one size larger than usual.
keyword-rooted = Rooted
keyword-rooted-meaning = Is fixed in place.
keyword-rubber = Rubber
keyword-rubber-meaning = Very bouncy.
keyword-tied = Tied, tie, ties, rope, ropes
keyword-tied-meaning = Is on a rope that winds in, until either end merges. Hanging fruit cannot overflow.
keyword-target = Target, targets
keyword-target-meaning = A fruit that a card or an order has marked for you to aim at. Hitting it never costs the streak.
