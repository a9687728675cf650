label-ware-pack = Sobre
label-ware-edit = Bolsa
label-ware-tool = Herramienta

pack-line = Elige entre { $things }.
pack-line-rare = Elige entre { $things } de rareza { $rarity } o mejor.
pack-holds-sprites = { $count } duendes
pack-holds-kin = { $count } duendes de tus familias
pack-holds-pockets = { $count } tónicos y trampas
pack-holds-edits = { $count } retoques de bolsa

bag-edit-add = añade { $fruit } a la bolsa
bag-edit-remove = quita { $fruit } de la bolsa
bag-edit-ripen = sube un tamaño { $fruit } de la bolsa
bag-edit-target = { $fruit } de la bolsa
bag-fruit-marked = { $fruit } { $adjective }
pick-commonest = { es-some } { $noun } del tipo más abundante

unit-grafts = { $n ->
    [one] injerto
   *[other] injertos
}
unit-bag-left = { $n ->
    [one] fruta restante
   *[other] frutas restantes
} en la bolsa
unit-bag-size = { $n ->
    [one] fruta
   *[other] frutas
} en la bolsa llena
unit-bag-marked = { $n ->
    [one] fruta marcada
   *[other] frutas marcadas
} en la bolsa llena
unit-bag-twins = { $n ->
    [one] gemela
   *[other] gemelas
} en la bolsa llena

stat-bucket-bullseye = una diana suma { $size } { $sign ->
    [negative] menos
   *[positive] más
} a la racha
stat-bucket-streak-top = el tope de la racha { $sign ->
    [negative] baja
   *[positive] sube
} { $size } { $size ->
    [one] paso
   *[other] pasos
}
stat-run-packs = { $plus }{ $value } { $size ->
    [one] sobre
   *[other] sobres
} en cada mercado
stat-run-pack-choices = { $plus }{ $value } { $size ->
    [one] opción
   *[other] opciones
} en cada sobre
stat-run-overshoot-cap = el excedente puede pagar { $plus }{ $value } { $size ->
    [one] moneda
   *[other] monedas
}
stat-run-graft-ranks = un injerto nuevo conserva hasta { $size } { $size ->
    [one] rango
   *[other] rangos
} { $sign ->
    [negative] menos
   *[positive] más
}
stat-run-rank-price = los rangos cuestan un { $percent_size }% { $sign ->
    [negative] menos
   *[positive] más
}
stat-run-ware-price = los sobres, retoques y herramientas cuestan un { $percent_size }% { $sign ->
    [negative] menos
   *[positive] más
}

refusal-no-such-ware = Eso no está en venta.
refusal-pack-open = Antes elige algo del sobre abierto, o pasa.
refusal-no-pack-open = No hay ningún sobre abierto.
refusal-no-such-choice = Eso no está en el sobre.
refusal-empty-pack = Ese sobre no tiene nada para ti ahora.
refusal-bag-refuses = Tu bolsa no tiene esa fruta, o quedaría muy desequilibrada.
