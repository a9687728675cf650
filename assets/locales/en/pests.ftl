### Pests, the finale and the ending. A pest's own words are content: see docs/pests.md.

# What a pest does, and how to wound it.
pest-line = { $habit } { $remedy }
pest-terms = { $hits ->
    [one] One hit beats it
   *[other] { $hits } hits beat it
}{ $coins ->
    [0] .
    [one] , for { $coins } coin.
   *[other] , for { $coins } coins.
}
# $terms is the message above.
pest-optional = Optional: { $terms }
# On its tag, beside its health.
pest-moves-in = Moves in { $drops }
pest-hit = Hit!
pest-foiled = Foiled!
pest-beaten = Beaten!
# Weather or a pest that is still to come.
omen-row = { $name } · round { $round }
pest-heading = Pest
pest-heading-beaten = Pest beaten
pest-heading-boss = Boss
pest-heading-boss-beaten = Boss beaten
pest-heading-phase = Boss · phase { $phase }/{ $phases }

finale-terms = The boss has { $phases } phases. Each that you beat takes { $percent }% off the quota.
finale-next-phase = Phase { $phase }. The quota falls by { $percent }%.
finale-fights-on = Now beat the boss, or last out your drops.
finale-score-met = Score · quota met
finale-to-win = { $drops ->
    [one] To win: beat the boss or last 1 drop
   *[other] To win: beat the boss or last { $drops } drops
}
finale-to-win-help = The quota is met, but the round goes on while the boss stands. You win when you beat the boss or when your drops run out. An overflow still loses.
finale-beaten = Boss beaten!
finale-beaten-detail = The quota falls by { $percent }%.

ending-title = The harvest is in
ending-beaten = { $name } bursts into blossom, and the frost lets go of the orchard.
ending-outlasted = { $name } slips away hungry, and swears to be back next year.
ending-thanks = “Well gathered, all of you,” says Pomona. “Keep a few seeds for the spring.”
ending-continue = Continue

lesson-pest = A pest marks its next move one drop ahead. Beating it is optional, and pays. Hits never cost your streak.
keyword-pest = Pest, pests
keyword-pest-meaning = A creature that ends some months in the bucket. It moves every few drops, and pays if you beat it.
