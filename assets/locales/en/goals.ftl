# Orders, feats and challenges.

prize-kit = Kit: { $name }
prize-bucket = Bucket: { $name }
prize-challenge = Challenge: { $name }
prize-pack = Cards: { $name }
prize-gold = { $gold } gold
# $goal is the feat's own sentence.
text-opened-by = Opened by the feat { $name }: { $goal }
text-only-families = The market has only { $families } sprites.

ban-buying = Only ranks can be bought in this challenge.
ban-selling = Cards cannot be sold in this challenge.
ban-rerolling = There is no rerolling in this challenge.
ban-fusing = There is no fusing in this challenge.
ban-clearing = Fruit cannot be plucked or sold in this challenge.
refusal-nursery-locked = Only its feat opens that.
