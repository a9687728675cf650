### The looping demo of a card.

demo-title = Demo
demo-play = Play the demo
demo-none = No demo for this card
demo-blast = Boom!
demo-lent = { $ranks ->
    [one] +1 rank
   *[other] +{ $ranks } ranks
}
