gallery-evolution = Evolución
gallery-rank-up = Sube rango
gallery-sprite = Duende { $family } · { $rarity }
gallery-named = { $name } · { $class }
