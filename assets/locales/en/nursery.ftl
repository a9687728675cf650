### The Nursery.

nursery-back = Back
nursery-browse = Browse
nursery-choose = Choose
nursery-items = { $count ->
    [one] { $count } item
   *[other] { $count } items
}
nursery-level = { $level }/{ $levels }
nursery-price = { $price } gold

## The strip under the carousel

nursery-jump = Jump
nursery-show = Show
nursery-go-to = Go to { $name }
nursery-affordable = { $count } to buy
nursery-owned = { $owned }/{ $count } owned

## The garden

garden-visit = Garden
garden-title = Your garden
garden-grown = { $grown } of { $all } levels grown
garden-level = { $level ->
    [0] Not planted yet
   *[other] Level { $level } of { $levels }
}
