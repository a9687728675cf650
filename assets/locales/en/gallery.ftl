### Words on cards that the bench, the Almanac and the Sandbox share.

gallery-evolution = Evolution
gallery-rank-up = Rank up
gallery-sprite = { $rarity } { $family } sprite
gallery-named = { $name } · { $class }
