### The Almanac and the Nursery.

almanac-evolutions = Evolutions
almanac-cards = Cards
almanac-fusions = Fusions
almanac-records = Records
almanac-found = { $found } of { $total } found
almanac-seen = { $found } of { $total } seen
almanac-made = { $found } made
almanac-share = { $found }/{ $total }
almanac-all = All
almanac-tonics = Tonics
almanac-snares = Snares
almanac-search = Search
almanac-search-help = Search by name, family or effect
almanac-clear = Clear
almanac-space = Space
almanac-erase = Erase
almanac-done = Done
almanac-more-letters = More letters
almanac-no-match = Nothing that you have found matches.
almanac-details = Details
almanac-flavor = “{ $text }”
almanac-recipe-only = Never for sale: it comes only from the fusion bench.
almanac-in-pack = Comes with a pack from the Nursery's Seed Bank.
almanac-price = { $count ->
    [one] Sold in the market for { $count } coin.
   *[other] Sold in the market for { $count } coins.
}
almanac-unseen = Not seen yet
almanac-clue = { $name } + ?
almanac-chase = Fuse { $name } with the right { $family } sprite.
almanac-evolution-help = Two particular sprites evolve into a rarer one. The market and the bench mark them when they meet.
almanac-evolved-from = You evolved it from { $a } and { $b }.
almanac-fused-from = You fused it from { $a } and { $b }.
almanac-ritual-of = You called it up with { $a }, { $b } and { $c }.
almanac-evolves-from = Evolves from
almanac-evolves-with = Evolves with
almanac-no-fusions =
    Any two sprites fuse at the bench in the market.
    Every fusion that you make is written down here.
records-bests = Bests
records-dailies = Dailies
figure-harvest-score = Harvest score
figure-classic-score = Classic score
figure-furthest-round = Furthest round
figure-runs = Runs
figure-wins = Wins
figure-gold-earned = Gold earned
records-none = None yet
