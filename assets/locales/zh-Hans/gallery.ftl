gallery-evolution = 进化
gallery-rank-up = 升阶
gallery-sprite = { $rarity }{ $family }系精灵
gallery-named = { $name } · { $class }
