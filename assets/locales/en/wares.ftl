# What packs, edits to the bag and tools do. The top of cards.ftl explains the arguments.

label-ware-pack = Pack
label-ware-edit = Bag
label-ware-tool = Tool

## Packs. $things is one of the pack-holds- messages.

pack-line = Pick one of { $things }.
pack-line-rare = Pick one of { $things }, { $rarity } or better.
pack-holds-sprites = { $count } sprites
pack-holds-kin = { $count } sprites from your families
pack-holds-pockets = { $count } tonics and snares
pack-holds-edits = { $count } edits to your bag

## Edits to the bag. $fruit is counted: "a cherry", "2 golden grapes".

bag-edit-add = add { $fruit } to the bag
bag-edit-remove = take { $fruit } out of the bag
bag-edit-ripen = grow { $fruit } in the bag one size
# The $target of an action-mark- message.
bag-edit-target = { $fruit } in the bag
# A fruit's name where it stands alone. $adjective is $mark in agreement with it.
bag-fruit-marked = { $mark } { $fruit }
pick-commonest = { $number ->
    [one] a
   *[other] { $count }
} { $noun } of the commonest kind

## Measures.

unit-grafts = { $n ->
    [one] graft
   *[other] grafts
}
unit-bag-left = { $n ->
    [one] fruit
   *[other] fruits
} left in the bag
unit-bag-size = { $n ->
    [one] fruit
   *[other] fruits
} in a full bag
unit-bag-marked = marked { $n ->
    [one] fruit
   *[other] fruits
} in a full bag
unit-bag-twins = { $n ->
    [one] twin
   *[other] twins
} in a full bag

## Modifiers.

stat-bucket-bullseye = a bullseye adds { $size } { $sign ->
    [negative] less
   *[positive] more
} to the streak
stat-bucket-streak-top = the streak stops { $size } { $size ->
    [one] step
   *[other] steps
} { $sign ->
    [negative] lower
   *[positive] higher
}
stat-run-packs = { $plus }{ $value } { $size ->
    [one] pack
   *[other] packs
} in each shop
stat-run-pack-choices = { $plus }{ $value } { $size ->
    [one] choice
   *[other] choices
} in each pack
stat-run-overshoot-cap = overshooting a quota can pay { $plus }{ $value } { $size ->
    [one] coin
   *[other] coins
}
stat-run-graft-ranks = a new graft keeps up to { $size } { $sign ->
    [negative] fewer
   *[positive] more
} of its ranks
stat-run-rank-price = ranks cost { $percent_size }% { $sign ->
    [negative] less
   *[positive] more
}
stat-run-ware-price = packs, edits and tools cost { $percent_size }% { $sign ->
    [negative] less
   *[positive] more
}

## Refusals.

refusal-no-such-ware = That is not for sale.
refusal-pack-open = Pick from the open pack first, or skip it.
refusal-no-pack-open = No pack is open.
refusal-no-such-choice = That is not in the pack.
refusal-empty-pack = That pack has nothing for you just now.
refusal-bag-refuses = Your bag lacks that fruit, or would grow too lopsided.
