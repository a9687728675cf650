label-kind-sprite = Duende
label-kind-tonic = Tónico
label-kind-snare = Trampa
noun-sprite = duende
noun-tonic = tónico
noun-snare = trampa

label-rarity-common = Común
label-rarity-uncommon = Inusual
label-rarity-rare = Especial
label-rarity-mythic = Sublime

label-family-spring = Resorte
label-family-anvil = Yunque
label-family-prism = Prisma
label-family-blast = Pólvora
label-family-magnet = Imán
label-family-frost = Hielo
label-family-gale = Ráfaga
label-family-bloom = Flor
label-family-blight = Tizón
label-family-honey = Miel

label-element-light = Luz
label-element-dark = Sombra
label-element-fire = Fuego
label-element-water = Agua
label-element-earth = Tierra
label-element-wind = Viento

label-star-sun = Sol
label-star-moon = Luna
label-star-comet = Cometa
label-star-nova = Nova
label-star-aurora = Aurora

label-mark-wild = Silvestre
label-mark-heavy = Pesada
label-mark-frozen = Helada
label-mark-stone = Piedra
label-mark-rotten = Podrida
label-mark-sticky = Pegajosa
label-mark-golden = Dorada
label-mark-floating = Flotante
label-mark-lit = Encendida
label-mark-charged = Imantada
label-mark-ghost = Fantasma
label-mark-ripe = Madura
label-mark-rooted = Enraizada
label-mark-rubber = Goma
label-mark-target = Objetivo
label-mark-tied = Atada

label-credit-fruit = Fruta
label-credit-chain = Cadena
label-credit-power = Poder
label-credit-last-call = Recta final
label-credit-streak = Racha

status-count = { $at }/{ $of }
status-recharging = en { $left } { $left ->
    [one] unión
   *[other] uniones
}
status-tally = lleva { $tally }
status-points = ahora +{ $value }
status-mult = ahora +{ $value } multi
status-times = ahora ×{ $value }
status-left = { $uses ->
    [one] queda
   *[other] quedan
} { $uses }
status-active = en marcha
status-lasting = { $drops } { $drops ->
    [one] tiro
   *[other] tiros
}

text-ritual = Ritual: entrega { $inputs } a cambio de { $result }.
text-ritual-family = un duende { $family }
text-any-of-family = un duende { $family }
text-kit-cards = Empiezas con { $cards }.
text-kit-favours = El mercado trae más duendes { $family }.
text-stake-weather = { $rounds ->
    [one] Una ronda más de cada mes tiene mal tiempo.
   *[other] { $rounds } rondas más de cada mes tienen mal tiempo.
}
text-stake-growth = Las metas suben otro { $percent }% por ronda.
text-stake-gold = +{ $gold } de oro por ronda.
text-pack = Añade { $cards } cartas al mercado, y se puede desactivar.
