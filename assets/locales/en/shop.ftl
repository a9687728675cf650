### The shop between rounds.

shop-hint-drag = Cards fire left to right: drag to reorder
shop-hint-lifted = Left and right move it · { $confirm } puts it down
shop-hint-chosen = { $confirm } lifts it · { $switch } for the offers
shop-hint-switch = { $switch } moves between offers and your cards
ledger-paid = Round { $round } paid
ledger-spare-drops = { $count ->
    [one] { $count } spare drop
   *[other] { $count } spare drops
}
ledger-wage = Wage
ledger-interest = Interest
ledger-round = Round { $round }
ledger-round-of = Round { $round } of { $last }
ledger-drops = { $count ->
    [one] to score in { $count } drop
   *[other] to score in { $count } drops
}
ledger-no-weather = Clear skies ahead
ledger-weather-next = next round
ledger-weather-later = in round { $round }
shop-details = Details
shop-rank-up = Rank up
shop-rank-up-help = Buys it straight onto your { $name } in slot { $number }, for its price and the fusion fee. It takes no slot.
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
