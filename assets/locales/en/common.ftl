### Words that many screens share.

# The mark between thousands, and the one before a fraction.
number-group = ,
number-decimal = .

coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
