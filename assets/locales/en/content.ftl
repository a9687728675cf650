# The words for content. A translation also overrides the words that content is written with, by the
# messages that docs/languages.md lists under "Content".

label-kind-sprite = Sprite
label-kind-tonic = Tonic
label-kind-snare = Snare
# The same, inside a sentence.
noun-sprite = sprite
noun-tonic = tonic
noun-snare = snare

label-rarity-common = Common
label-rarity-uncommon = Uncommon
label-rarity-rare = Rare
label-rarity-mythic = Mythic

label-family-spring = Spring
label-family-anvil = Anvil
label-family-prism = Prism
label-family-blast = Blast
label-family-magnet = Magnet
label-family-frost = Frost
label-family-gale = Gale
label-family-bloom = Bloom
label-family-blight = Blight
label-family-honey = Honey

label-element-light = Light
label-element-dark = Dark
label-element-fire = Fire
label-element-water = Water
label-element-earth = Earth
label-element-wind = Wind

label-star-sun = Sun
label-star-moon = Moon
label-star-comet = Comet
label-star-nova = Nova
label-star-aurora = Aurora

label-mark-wild = Wild
label-mark-heavy = Heavy
label-mark-frozen = Frozen
label-mark-stone = Stone
label-mark-rotten = Rotten
label-mark-sticky = Sticky
label-mark-golden = Golden
label-mark-floating = Floating
label-mark-lit = Lit
label-mark-charged = Charged
label-mark-ghost = Ghost
label-mark-ripe = Ripe
label-mark-rooted = Rooted
label-mark-rubber = Rubber
label-mark-target = Target
label-mark-tied = Tied

label-credit-fruit = Fruit
label-credit-chain = Chain
label-credit-power = Power
label-credit-last-call = Last call
label-credit-streak = Streak

## What a held card's slot shows.

status-count = { $at }/{ $of }
status-recharging = in { $left } { $left ->
    [one] merge
   *[other] merges
}
status-tally = { $tally } so far
status-points = now +{ $value }
status-mult = now +{ $value } mult
status-times = now ×{ $value }
status-left = { $uses } left
status-active = active
status-lasting = { $drops } { $drops ->
    [one] drop
   *[other] drops
}

## Rituals, kits, stakes and upgrades.

# $inputs is a list of cards' names and of the next message.
text-ritual = Ritual: give up { $inputs } for { $result }.
text-ritual-family = { $initial ->
    [vowel] an
   *[other] a
} { $family } sprite
text-any-of-family = any { $family } sprite
text-kit-cards = Start with { $cards }.
text-kit-favours = The market favours { $family } sprites.
text-stake-weather = { $rounds ->
    [one] One more round of each month has weather.
   *[other] { $rounds } more rounds of each month have weather.
}
text-stake-growth = Quotas rise another { $percent }% each round.
text-stake-gold = +{ $gold } gold a round.
text-pack = Adds { $cards } cards to the market, and can be switched off.
