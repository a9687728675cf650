### Words on cards that the bench, the Almanac and the Sandbox share.

gallery-evolution = 進化
gallery-rank-up = ランクアップ
gallery-sprite = { $family }系の精霊（{ $rarity }）
gallery-named = { $name } · { $class }
