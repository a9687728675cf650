### Wares on screen: the shelf, an open pack, held tools and the bag.

## The shelf

ware-buy = BUY
ware-take = Take it
ware-taken = TAKEN
ware-gift = Gift
ware-pack-help = It opens at once. A reroll leaves it on sale.
ware-edit-help = It lasts the run, and takes no slot.
ware-tool-help = It lasts the run, and takes no slot. The market offers one each month.
tool-held-help = A tool: it lasts the run.
summary-tools = Tools

## An open pack

pack-title = { $name }: pick one
pack-help = You can sell or fuse your cards to make room.
pack-pick = PICK
pack-skip = Skip
pack-skip-help = Take nothing. The pack is not refunded.
pack-ranks-up-help = Picking it takes your { $name } to rank { $rank }. It needs no slot.

## Ranks, the bag and the ledger

shop-buy-rank = Buy rank
shop-buy-rank-help = Choose one of your sprites to buy it a rank. Each costs more than the last.
# $line is what the card would then do.
shop-buy-rank-named = { $name } at rank { $rank }: { $line }
shop-bag = Your bag
bag-preview-now = Your bag: { $count } fruits
bag-preview-after = Your bag afterwards: { $count }
ledger-over = Over quota +{ $for_overshoot }
ledger-overshoot-help = You beat the quota by { $percent }%, with { $unused_drops } of your drops to spare. Each { $step }% that you score past a quota pays a coin, up to { $cap } a round.

## In play and in replays

popup-into-bag = In the bag: { $fruit }
popup-out-of-bag = Out of the bag: { $fruit }
banner-picked = Picked
banner-ranked-up = Ranked up

## Lessons and keywords. Their own files explain the forms.

lesson-bag = Fruit comes from this bag. Open it to see what is left; the market can change it.
lesson-wares = Packs let you pick one of three. Edits to your bag and tools last the whole run.
lesson-rank = Slots full? Choose a sprite and buy it a rank.
keyword-bag = Bag
keyword-bag-meaning = Your fruit is dealt from it. Edits last the run, and leave four kinds, none over 40%.
keyword-tool = Tool, tools
keyword-tool-meaning = Lasts the run and takes no slot. The market has one each month.
keyword-overshoot = Overshoot, overshooting
keyword-overshoot-meaning = Scoring past the quota with a round's last drop. It pays a few coins.
