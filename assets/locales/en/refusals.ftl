# Why the game will not do what was asked.

refusal-over = The run is over.
refusal-not-in-play = That can only be done during a round.
refusal-not-in-shop = That can only be done in the market.
refusal-no-drops-left = There are no drops left this round.
refusal-quota-met = The quota is met: the round ends once the pile settles.
refusal-too-dear = That costs { $price }, and you have { $coins }.
refusal-slots-full = Your slots are full. Sell or fuse a sprite first.
refusal-pockets-full = Your pockets are full. Sell a tonic or a snare first.
refusal-no-such-offer = That card is not for sale.
refusal-no-such-card = There is no card there.
refusal-no-such-fruit = That fruit is not in the bucket.
refusal-no-fruit = The bucket is empty.
refusal-not-month-end = The fruit can only be sold at the end of a month.
refusal-not-a-tonic = A snare springs by itself.
refusal-not-a-ritual = That card is not a ritual.
refusal-ritual-needs = The ritual still needs { $side }.
refusal-too-few-to-fuse = A fusion takes at least two sprites.
refusal-same-slot-twice = A sprite cannot fuse with itself.
refusal-only-sprites-fuse = Only sprites fuse: tonics and snares are used up instead.
refusal-not-won = Only a Harvest that has just been won can go on.
refusal-no-such-graft = That fusion has no such graft to keep.
refusal-not-a-twin = A sprite can only be bought onto its twin.
refusal-top-rank = That sprite is already at the highest rank.
refusal-not-in-sandbox = Cards are free only in the Sandbox.

refusal-bucket-over = Sorry, the bucket has overflowed.
refusal-bucket-no-such-fruit = Sorry, that fruit is not in the bucket.
refusal-bucket-outside-bucket = Sorry, that place is outside the bucket.
refusal-bucket-full = Sorry, the bucket can hold no more fruit.
refusal-bucket-no-hold-slot = Sorry, no card lets you hold a fruit back.
refusal-bucket-already-swapped = Sorry, you can swap once a drop.
refusal-bucket-nothing-to-do = Sorry, it would do nothing now.

refusal-nursery-unknown = The Nursery has no such upgrade.
refusal-nursery-too-dear = That costs { $price } gold, and you have { $gold }.
refusal-nursery-maxed = That is at its highest level.
refusal-nursery-owned = You already own that.
refusal-nursery-in-use = That bucket is already in use.

## Why a run cannot start. $what is a word of the content's files, and $cause is for a mod's author.

refusal-setup-unknown = unknown { $what } `{ $name }`
refusal-setup-misspelt = unknown { $what } `{ $name }`; did you mean `{ $nearest }`?
refusal-setup-no-such-stake = there is no stake { $stake }: the highest is { $count }
refusal-setup-too-many-cards = at most { $most } cards can be dealt
refusal-setup-deal = a card cannot be dealt: { $cause }
refusal-setup-bucket = The bucket cannot be made: { $cause }
