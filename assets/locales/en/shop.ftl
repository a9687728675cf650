### The shop between rounds.

shop-hint-drag = Sprites fire left to right: drag to reorder
shop-hint-lifted = Left and right move it · { $confirm } puts it down
shop-hint-chosen = { $confirm } lifts it · { $switch } for the offers
shop-hint-switch = { $switch } moves between offers and your cards
shop-hint-offers = { $confirm } reads · { $down }, then { $confirm } buys · { $switch } for your cards

## The strip over the offers

ledger-paid = { $count ->
    [one] Round { $round } paid 1 coin
   *[other] Round { $round } paid { $count } coins
}
ledger-parts = Wage +{ $wage } · Spare drops +{ $for_drops } · Interest +{ $interest }
ledger-round = Round { $round }
ledger-round-of = Round { $round } of { $last }
ledger-drops = { $count ->
    [one] to score in { $count } drop
   *[other] to score in { $count } drops
}
ledger-no-weather = Clear skies ahead
ledger-weather-next = next round
ledger-weather-later = in round { $round }

## An offer

offer-class = { $rarity } · { $family }
offer-evolves = Evolves
offer-evolves-into = Fuse it with your { $held }, and they evolve into { $result }.
offer-evolves-unknown = Fuse it with your { $held }, and they evolve into a rarer card. Which one is yours to find.
offer-ranks-up = Upgrade to rank { $rank }
offer-at-rank = Yours at rank { $rank }: { $line }
offer-ranks-up-help = Rank up takes your { $name } to rank { $rank }, for the price and the fusion fee. It needs no slot.
offer-bought = BOUGHT
# In place of BUY, before the price.
offer-slots-full = Slots full
offer-pockets-full = Pockets full
offer-refused = Not now
shop-buy = BUY
shop-rank-up = Rank up
shop-details = Details
# $status is what its slot shows in play, such as 2/3.
shop-status = Its count stands at { $status }.

## What a held sprite did for the last round: on its bar, and as a sentence.

share-legend = Share of score: how much of last round's { $score } you owe to each sprite. Shares overlap.
# In its place, until one is held.
share-no-sprites = Sprites are the cards that stay: each takes a slot and works all run.
share-score = { $percent }% of score
share-score-over = { $percent }%+ of score
share-lending = { $percent }% + ranks
share-over = { $percent }%+
share-lending-help = It is worth more than its own { $score } ({ $percent }%): the ranks that it lends count in other cards' shares.
share-shaping = { $percent }% + fruit
share-shaping-help = Its points and mult made { $score } ({ $percent }%). That leaves out what it does to fruit, which may be worth far more.
share-percent = { $percent }%
share-merges = { $merges ->
    [one] 1 merge
   *[other] { $merges } merges
}
share-fired = fired { $firings }×
share-times = { $firings }×
share-standing = always on
share-untried = nothing yet
share-counted = see slot { $number }
share-score-help = Without it, the last round would have scored { $score } less: { $percent }% of its score.
share-nothing-help = It added nothing to the last round's score.
share-merges-help = { $merges ->
    [one] Last round it led to 1 merge, worth { $score }: { $percent }% of the score.
   *[other] Last round it led to { $merges } merges, worth { $score }: { $percent }% of the score.
}
share-fired-help = { $firings ->
    [one] Last round it fired once, but earned no score.
   *[other] Last round it fired { $firings } times, but earned no score.
}
share-standing-help = It works all the time, so it has no share of its own.
share-untried-help = It has done nothing yet.
share-counted-help = Its share is counted with the copy in slot { $number }.

## The buttons

shop-sell-named = Sells your { $name }.
shop-pluck = Pluck
shop-title = Night Market
shop-bucket = Your bucket
shop-sell-fruit-help = The month is over. Sell every fruit and start the next with an empty bucket, or keep them to merge.
shop-sell-fruit = Sell fruit
shop-reroll = Reroll
shop-sell = Sell
shop-fuse = Fuse
shop-pluck-help = Take one fruit of your choice out of the bucket.
shop-free-reroll = Free reroll
shop-sell-help = Choose one of your cards to sell it.
shop-fuse-help = Any two sprites fuse into a new one. You need two.
pluck-title = Pluck a fruit
pluck-confirm = Pluck it
pluck-named = Pluck { $fruit }

shop-snare-sprung = { $name } has sprung. { $line }
