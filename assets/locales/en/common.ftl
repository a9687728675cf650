### Words that many screens share.

# What the language's speakers call it.
language-name = English

# The mark between thousands, and the one before a fraction. A language that groups a number of four
# digits otherwise adds number-group-four-digits.
number-group = ,
number-decimal = .

coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}

previous-page = Previous page
next-page = Next page
page-number = { $page } / { $pages }
close = CLOSE
back = BACK
tag-buy = BUY · { $price }
tag-max = MAX
tag-owned = OWNED
tag-active = ACTIVE
tag-select = SELECT
tag-play = PLAY
tag-locked = LOCKED
