# What cards, weather, kits, stakes and upgrades do. A sentence is built from the inside out, and each
# message is given the smaller phrases whole, to put in any order. The game adds the first capital.
#
# A message about a noun, or about a $target, is also given its $number (one or other) and its
# $gender. A language that has genders gives them in noun-fruit-gender and in fruit-0-gender to
# fruit-7-gender, in words of its own choosing.
#
# Every action-, every stat- and when-chance are given their amount in all these forms:
#   $value  as it is, -0.25        $size          without its sign, 0.25
#   $percent  -25                  $percent_size  25
#   $count  rounded down, from 0   $factor        1 more than the value, 0.75
#   $sign   positive or negative   $plus          "+" unless it is negative

## Sentences and lists.

# A live value in a written line.
text-value = { $value }
text-rule = { $when }: { $what }.
text-statement = { $what }.
text-sentences = { $first } { $next }
text-clauses = { $first }; { $next }
text-list = { $first }, { $next }
# $sound is i if $next starts with that vowel, and else other.
text-list-end = { $first } and { $next }
# The same two, between things that are done.
text-verbs = { $first }, { $next }
text-verbs-end = { $first } and { $next }
text-every = every { $noun } { $what }
text-lasting = { $what } for { $drops } { $drops ->
    [one] drop
   *[other] drops
}
text-per = { $phrase } per { $n ->
    [one] { $unit }
   *[other] { $n } { $unit }
}
text-per-most = { $phrase } (up to { $most })

## When a rule fires. $event is one of the events below, for $n of them. $trigger is the rule's `on`.

when-each = { $timing ->
    [before] before each { $event }
    [after] after each { $event }
    [last-drop] on the last drop of each { $event }
   *[during] each { $event }
}
when-next = { $timing ->
    [before] before the next { $event }
    [after] after the next { $event }
    [last-drop] on the last drop of the next { $event }
   *[during] on the next { $event }
}
when-every = { $timing ->
    [before] before every { $n } { $event }
    [after] after every { $n } { $event }
    [last-drop] on the last drop of every { $n } { $event }
   *[during] every { $n } { $event }
}
when-once-after = once, after { $n } { $event }

event-drop = { $n ->
    [one] drop
   *[other] drops
}
event-landing = { $n ->
    [one] landing
   *[other] landings
}
event-bounce = { $n ->
    [one] bounce
   *[other] bounces
}
event-new-fruit = { $n ->
    [one] new fruit
   *[other] new fruits
}
event-merge = { $n ->
    [one] merge
   *[other] merges
}
event-pop = { $n ->
    [one] pop
   *[other] pops
}
event-blast = { $n ->
    [one] blast
   *[other] blasts
}
event-near-overflow = { $n ->
    [one] near overflow
   *[other] near overflows
}
event-round = { $n ->
    [one] round
   *[other] rounds
}
event-purchase = { $n ->
    [one] purchase
   *[other] purchases
}
event-sale = { $n ->
    [one] sale
   *[other] sales
}
event-reroll = { $n ->
    [one] reroll
   *[other] rerolls
}
event-pest-hit = { $n ->
    [one] hit
   *[other] hits
} on a pest
event-pest-beaten = { $n ->
    [one] pest
   *[other] pests
} beaten
event-fusion = { $n ->
    [one] fusion
   *[other] fusions
}

## Conditions and limits, each added to $when. $limit is when-at-least or when-at-most.

when-into = { $when } into { $noun }
when-of = { $when } of { $noun }
when-both = { $when } of two { $noun }
when-either = { $when } with { $noun }
when-mixed = { $when } of two different tiers
when-bullseye = { $when } on a bullseye
when-in = { $when } { $zone ->
    [left] in the left third
    [middle] in the middle third
    [right] in the right third
    [wall] against a wall
    [floor] on the floor
    [low] in the lowest third
   *[high] above the lowest third
}
when-found = { $when }, if it finds { $noun }
when-hits = { $when } on { $noun }
when-after = { $when } that follows { $size ->
    [smaller] a smaller one
    [same] one of the same size
   *[larger] a larger one
}
when-dropped = { $when } straight from a drop
when-chance = { $when }, { $percent }% of the time
when-at-least = at least
when-at-most = at most
when-tier = { $when } of { $limit } { $fruit } size
when-chain = { $when } { $limit } { $n } deep in a chain
when-height = { $when } { $limit } { $n } px above the floor
when-bounces = { $when } after { $limit } { $n } { $unit }
when-marked = { $when } while the bucket holds { $limit } { $n } { $unit }
when-headroom = { $when } while the pile is { $limit } { $n } px below the line
when-measure = { $when } with { $limit } { $n } { $unit }
when-per-drop = { $when }, { $times ->
    [1] once
    [2] up to twice
   *[other] up to { $times } times
} a drop
when-charges = { $when } ({ $max } { $max ->
    [one] charge
   *[other] charges
}, refilled by { $refill } { $refill ->
    [one] merge
   *[other] merges
})

## What $n of a measure are called.

unit-chain = chain { $n ->
    [one] link
   *[other] links
}
unit-tier = { $n ->
    [one] tier
   *[other] tiers
}
unit-age = { $n ->
    [one] drop
   *[other] drops
} of age
unit-bounces = { $n ->
    [one] bounce
   *[other] bounces
}
unit-fall = px fallen
unit-height = px of height
unit-neighbours = { $n ->
    [one] neighbour
   *[other] neighbours
}
unit-speed = px/s of speed
unit-fruit = { $n ->
    [one] fruit
   *[other] fruits
} in the bucket
unit-marked = { $mark } { $n ->
    [one] fruit
   *[other] fruits
}
unit-variety = { $n ->
    [one] tier
   *[other] tiers
} in the bucket
unit-headroom = px of room under the line
unit-streak = { $n ->
    [one] step
   *[other] steps
} of streak
unit-banks = { $n ->
    [one] bank shot
   *[other] bank shots
}
unit-left = { $n ->
    [one] sprite
   *[other] sprites
} to its left
unit-right = { $n ->
    [one] sprite
   *[other] sprites
} to its right
unit-kin = { $n ->
    [one] other sprite
   *[other] other sprites
} of its family
unit-pests = { $n ->
    [one] pest
   *[other] pests
} in the bucket
unit-pests-beaten = { $n ->
    [one] pest
   *[other] pests
} beaten
unit-tally = tally
unit-coins = { $n ->
    [one] coin
   *[other] coins
} held

## Fruit. $initial is vowel or other, for the word that follows.

noun-fruit = { $number ->
    [one] fruit
   *[other] fruits
}
noun-up-to = { $noun } ({ $high } or smaller)
noun-from = { $noun } ({ $low } or larger)
noun-between = { $noun } ({ $low } to { $high })
noun-marked = { $mark } { $noun }
noun-unmarked = non-{ $mark } { $noun }
noun-aged = { $noun } at least { $drops } { $drops ->
    [one] drop
   *[other] drops
} old
noun-indefinite = { $initial ->
    [vowel] an
   *[other] a
} { $noun }
noun-counted = { $count } { $noun }
noun-twin = { $number ->
    [one] twin
   *[other] twins
} of { $target }
noun-lower = { $number ->
    [one] fruit
   *[other] fruits
} one tier below { $target }
noun-pronoun = { $number ->
    [one] it
   *[other] them
}
# The fruit that the rule's trigger concerns.
noun-subject = { $trigger ->
    [drop] the dropped fruit
    [merge] the new fruit
    [spawn] it
   *[other] that fruit
}

pick-all = all { $noun }
pick-random = { $number ->
    [one] a
   *[other] { $count }
} random { $noun }
pick-lonely = { $number ->
    [one] a
   *[other] { $count }
} lone { $noun }
pick-smallest = { $number ->
    [one] the
   *[other] the { $count }
} smallest { $noun }
pick-largest = { $number ->
    [one] the
   *[other] the { $count }
} largest { $noun }
pick-highest = { $number ->
    [one] the
   *[other] the { $count }
} highest { $noun }
pick-lowest = { $number ->
    [one] the
   *[other] the { $count }
} lowest { $noun }
pick-oldest = { $number ->
    [one] the
   *[other] the { $count }
} oldest { $noun }
pick-nearest = { $number ->
    [one] the
   *[other] the { $count }
} nearest { $noun }

among-touching = { $noun } touching { $subject }
among-twins = { $noun } of the same tier as { $subject }
among-juniors = { $noun } one tier below { $subject }
among-column = { $noun } under { $subject }
among-row = { $noun } level with { $subject }
among-struck = { $noun } hit by { $subject }
among-within = { $noun } within { $gap } px
among-beside = { $noun } next to { $initial ->
    [vowel] an
   *[other] a
} { $mark } one

## Marks, as adjectives.

mark-wild = wild
mark-heavy = heavy
mark-frozen = frozen
mark-stone = stone
mark-rotten = rotten
mark-sticky = sticky
mark-golden = golden
mark-floating = floating
mark-lit = lit
mark-charged = charged
mark-ghost = ghost
mark-ripe = ripe
mark-rooted = rooted
mark-rubber = rubber
mark-target = target
mark-tied = tied

## Actions. $form says whether $target is a noun or a pronoun.

action-points = { $sign ->
    [negative] lose
   *[positive] gain
} { $size } { $size ->
    [one] point
   *[other] points
}
action-mult = { $plus }{ $value } mult
action-multiply = ×{ $factor } mult
action-multiply-per = { $plus }{ $percent }% mult
action-score = score { $value } { $size ->
    [one] point
   *[other] points
}
action-blast = blast { $radius } px around { $target } with force { $value }
action-implode = suck in fruit { $radius } px around { $target } with force { $value }
action-push-up = fling { $target } up at { $value } px/s
action-push-down = fling { $target } down at { $value } px/s
action-push-left = fling { $target } left at { $value } px/s
action-push-right = fling { $target } right at { $value } px/s
action-push-twin = fling { $target } towards { $number ->
    [one] its twin
   *[other] their twins
} at { $value } px/s
action-shake = shake the bucket with force { $value }
action-tie = { $to ->
    [ceiling] hang { $target } from the ceiling
    [twin] tie { $target } to the nearest twin
    [nearest] tie { $target } to the nearest fruit
   *[concerned] tie { $target } to that fruit
}
action-swat = hit the pest { $count ->
    [one] once
   *[other] { $count } times
}
action-remove = remove { $target }
action-mark-wild = turn { $target } wild
action-mark-heavy = make { $target } heavy
action-mark-frozen = freeze { $target }
action-mark-stone = turn { $target } to stone
action-mark-rotten = rot { $target }
action-mark-sticky = make { $target } sticky
action-mark-golden = turn { $target } golden
action-mark-floating = float { $target }
action-mark-lit = light { $target }
action-mark-charged = charge { $target }
action-mark-ghost = make { $target } ghostly
action-mark-ripe = make { $target } ripe
action-mark-rooted = root { $target }
action-mark-rubber = turn { $target } to rubber
action-mark-target = make { $target } a target
action-mark-tied = count { $target } as tied
action-mark-limit = { $what } ({ $count } at most)
action-thaw = thaw { $target }
action-unmark = make { $target } no longer { $mark }
action-weigh = make { $target } { $percent_size }% { $sign ->
    [negative] lighter
   *[positive] heavier
}
action-resize = { $sign ->
    [negative] shrink
   *[positive] swell
} { $target } by { $percent_size }%
action-ripen = raise { $target } by a tier
action-wither = lower { $target } by a tier
action-mimic = turn { $target } into a twin of a neighbour, up to { $fruit }
action-split = split { $target } in two
action-pop = pop { $target }
action-pop-for = pop { $target } for ×{ $value } points
action-join = merge { $target } with { $number ->
    [one] its twin
   *[other] their twins
} at any distance
action-carry = carry { $target } over { $number ->
    [one] its twin
   *[other] their twins
}
action-absorb = swallow { $target } to rise a tier
action-spawn-top = rain { $fruit }
action-spawn-floor = sprout { $fruit } from the floor
action-spawn-here = add { $fruit } above { $target }
action-spawn-relative = add { $fruit }
action-deal = make the held fruit { $fruit }
action-gain = add { $value } to the tally
action-reset = empty the tally
action-recharge = refill all charges
action-coins = { $sign ->
    [negative] lose
   *[positive] gain
} { $size } { $size ->
    [one] coin
   *[other] coins
}
action-drops = { $sign ->
    [negative] lose
   *[positive] gain
} { $size } { $size ->
    [one] drop
   *[other] drops
}
action-rerolls = { $sign ->
    [negative] lose
   *[positive] gain
} { $size } { $size ->
    [one] free reroll
   *[other] free rerolls
}

## Modifiers of fruit: the $what of text-every.

stat-fruit-bounce = gets { $plus }{ $value } bounce
stat-fruit-lively = has { $count } { $count ->
    [one] impact
   *[other] impacts
} at full bounce
stat-fruit-friction = gets { $plus }{ $value } friction
stat-fruit-no-friction = has no friction
stat-fruit-mass = is { $percent_size }% { $sign ->
    [negative] lighter
   *[positive] heavier
}
stat-fruit-size = is { $percent_size }% { $sign ->
    [negative] smaller
   *[positive] bigger
}
stat-fruit-gravity = feels { $percent_size }% { $sign ->
    [negative] less
   *[positive] more
} gravity
stat-fruit-rises = floats upwards
stat-fruit-drag = gets { $plus }{ $value } drag
stat-fruit-magnet = pulls its twins with force { $value }
stat-fruit-stick = clings with force { $value }
stat-fruit-reach = merges across a gap of { $value } px
stat-fruit-slack = merges { $count } { $count ->
    [one] tier
   *[other] tiers
} further up or down
stat-fruit-points = is worth { $plus }{ $value } { $size ->
    [one] point
   *[other] points
}
stat-fruit-multiplier = scores { $plus }{ $percent }%
stat-fruit-inert = { $sign ->
    [negative] is able to merge
   *[positive] is unable to merge
}
stat-fruit-pinned = { $sign ->
    [negative] is free to move
   *[positive] stays where it is
}
stat-fruit-phasing = { $sign ->
    [negative] is solid
   *[positive] passes through all but its twins
}
stat-fruit-calm = { $sign ->
    [negative] is not safe above the line
   *[positive] is safe above the line
}

## Modifiers of the bucket. $largest is the plural of the largest fruit.

stat-bucket-gravity = gravity is { $percent_size }% { $sign ->
    [negative] weaker
   *[positive] stronger
}
stat-bucket-wind = a wind of { $size } blows { $sign ->
    [negative] left
   *[positive] right
}
stat-bucket-tilt = fruit rolls { $sign ->
    [negative] left
   *[positive] right
} with force { $size }
stat-bucket-swirl = the bucket whirls with force { $size }
stat-bucket-pull = the middle { $sign ->
    [negative] repels
   *[positive] draws
} fruit with force { $size }
stat-bucket-flood = fruit floats on { $value } px of water
stat-bucket-wall-bounce = the walls get { $plus }{ $value } bounce
stat-bucket-wall-stick = the walls cling with force { $value }
stat-bucket-line = the line is { $size } px { $sign ->
    [negative] lower
   *[positive] higher
}
stat-bucket-grace = the danger countdown is { $size } s { $sign ->
    [negative] shorter
   *[positive] longer
}
stat-bucket-chain-time = the time to extend a chain is { $size } s { $sign ->
    [negative] shorter
   *[positive] longer
}
stat-bucket-chain-start = chains start with { $plus }{ $value } { $size ->
    [one] link
   *[other] links
}
stat-bucket-preview = you see { $size } { $sign ->
    [negative] fewer
   *[positive] more
} coming { $size ->
    [one] fruit
   *[other] fruits
}
stat-bucket-no-preview = the coming fruits are hidden
stat-bucket-hold = { $sign ->
    [negative] no holding back
   *[positive] you can hold a fruit back
}
stat-bucket-top-tier = the largest fruit dealt is { $size } { $size ->
    [one] tier
   *[other] tiers
} { $sign ->
    [negative] lower
   *[positive] higher
}
stat-bucket-low-tier = the smallest fruit dealt is { $size } { $size ->
    [one] tier
   *[other] tiers
} { $sign ->
    [negative] lower
   *[positive] higher
}
stat-bucket-points = merges get { $plus }{ $value } { $size ->
    [one] point
   *[other] points
}
stat-bucket-multiplier = everything scores { $plus }{ $percent }%
stat-bucket-blast-power = blasts are { $percent_size }% { $sign ->
    [negative] weaker
   *[positive] stronger
}
stat-bucket-blast-radius = blasts reach { $percent_size }% { $sign ->
    [negative] less far
   *[positive] further
}
stat-bucket-melon-bonus = two { $largest } score { $plus }{ $percent }%

## Modifiers of the run, and of other sprites.

stat-run-drops = { $plus }{ $value } { $size ->
    [one] drop
   *[other] drops
} each round
stat-run-round-coins = { $plus }{ $value } { $size ->
    [one] coin
   *[other] coins
} each round
stat-run-start-coins = start with { $plus }{ $value } { $size ->
    [one] coin
   *[other] coins
}
stat-run-interest-cap = interest can pay { $plus }{ $value } { $size ->
    [one] coin
   *[other] coins
}
stat-run-free-rerolls = { $plus }{ $value } { $size ->
    [one] free reroll
   *[other] free rerolls
} in each shop
stat-run-reroll-price = a reroll costs { $size } { $size ->
    [one] coin
   *[other] coins
} { $sign ->
    [negative] less
   *[positive] more
}
stat-run-card-price = cards cost { $percent_size }% { $sign ->
    [negative] less
   *[positive] more
}
stat-run-fusion-fee = a fusion costs { $size } { $size ->
    [one] coin
   *[other] coins
} { $sign ->
    [negative] less
   *[positive] more
}
stat-run-pluck-price = plucking costs { $size } { $size ->
    [one] coin
   *[other] coins
} { $sign ->
    [negative] less
   *[positive] more
}
stat-run-quota = quotas are { $percent_size }% { $sign ->
    [negative] lower
   *[positive] higher
}
stat-run-slots = { $plus }{ $value } { $size ->
    [one] sprite slot
   *[other] sprite slots
}
stat-run-pockets = { $plus }{ $value } { $size ->
    [one] pocket
   *[other] pockets
}
stat-run-offers = { $plus }{ $value } { $size ->
    [one] offer
   *[other] offers
} in each shop
stat-copies-left = the sprite to the left works { $count } { $count ->
    [one] rank
   *[other] ranks
} higher
stat-copies-right = the sprite to the right works { $count } { $count ->
    [one] rank
   *[other] ranks
} higher
stat-copies-others = every other sprite works { $count } { $count ->
    [one] rank
   *[other] ranks
} higher
