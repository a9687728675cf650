### The Almanac and the Nursery.

almanac-cards = Cards
almanac-fusions = Fusions
almanac-records = Records
almanac-seen = { $seen } of { $total } seen
almanac-card = Card { $number }
almanac-recipe-only = Never for sale: it comes only from the fusion bench.
almanac-in-pack = Comes with a pack from the Nursery's Seed Bank.
almanac-price = { $count ->
    [one] Sold in the shop for { $count } coin.
   *[other] Sold in the shop for { $count } coins.
}
almanac-unseen = Not seen yet
almanac-fusion-count = { $made } made
almanac-no-fusions =
    Any two sprites fuse at the bench in the shop.
    Every fusion that you make is written down here.
almanac-fusion = Fusion { $number }
records-stake = Stake { $number }
records-bests = Bests
records-wins-by-kit = Wins by kit
records-dailies = Dailies
figure-harvest-score = Harvest score
figure-classic-score = Classic score
figure-furthest-round = Furthest round
figure-runs = Runs
figure-wins = Wins
figure-gold-earned = Gold earned
records-none = None yet
