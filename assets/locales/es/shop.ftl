shop-hint-drag = Actúan de izquierda a derecha: arrastra y ordena
shop-hint-lifted = Muévela a los lados · { $confirm } la suelta
shop-hint-chosen = { $confirm } la levanta · { $switch }: ofertas
shop-hint-switch = { $switch } alterna entre ofertas y tus cartas
shop-hint-offers = { $confirm }: leer · { $down } y { $confirm }: comprar · { $switch }: tus cartas

ledger-paid = La ronda { $round } dio { $count } { $count ->
    [one] moneda
   *[other] monedas
}
ledger-parts = Sueldo +{ $wage } · Tiros sin usar +{ $for_drops } · Interés +{ $interest }
ledger-round = Ronda { $round }
ledger-round-of = Ronda { $round } de { $last }
ledger-drops = por lograr en { $count } { $count ->
    [one] tiro
   *[other] tiros
}
ledger-no-weather = Cielo despejado
ledger-weather-next = próxima ronda
ledger-weather-later = en ronda { $round }

offer-class = { $rarity } · { $family }
offer-evolves = Evoluciona
offer-evolves-into = Fusiónalo con tu { $held } y evolucionan en { $result }.
offer-evolves-unknown = Fusiónalo con tu { $held } y evolucionan en una carta más rara. Descubre cuál.
offer-ranks-up = Sube el tuyo a rango { $rank }
offer-at-rank = El tuyo con rango { $rank }: { $line }
offer-ranks-up-help = Sube tu { $name } al rango { $rank }, por el precio más la tarifa de fusión. No necesita casilla.
offer-bought = COMPRADA
offer-slots-full = Sin casillas
offer-pockets-full = Sin bolsillos
offer-refused = Ahora no
shop-buy = COMPRAR
shop-rank-up = Subir
shop-details = Detalles
shop-status = Su cuenta va en { $status }.

share-legend = Aporte: qué parte de los { $score } de la última ronda debes a cada duende. Los aportes se solapan.
share-no-sprites = Los duendes son las cartas que se quedan: ocupan una casilla y actúan toda la partida.
share-score = aporta { $percent }%
share-score-over = aporta { $percent }%+
share-lending = { $percent }% + rangos
share-over = { $percent }%+
share-lending-help = Vale más que sus { $score } ({ $percent }%): los rangos que presta cuentan en el aporte de otras cartas.
share-shaping = { $percent }% + fruta
share-shaping-help = Sus puntos y multi dieron { $score } ({ $percent }%). No cuenta lo que hace a la fruta, que puede valer mucho más.
share-percent = { $percent }%
share-merges = { $merges } { $merges ->
    [one] unión
   *[other] uniones
}
share-fired = actuó { $firings }×
share-times = { $firings }×
share-standing = constante
share-untried = nada aún
share-counted = ver casilla { $number }
share-score-help = Sin él, la última ronda habría dado { $score } menos: el { $percent }% de su puntuación.
share-nothing-help = No aportó nada en la última ronda.
share-merges-help = En la última ronda causó { $merges } { $merges ->
    [one] unión
   *[other] uniones
}, por valor de { $score }: el { $percent }% de la puntuación.
share-fired-help = En la última ronda actuó { $firings } { $firings ->
    [one] vez
   *[other] veces
}, pero no anotó.
share-standing-help = Actúa todo el tiempo, así que no tiene aporte propio.
share-untried-help = Aún no ha hecho nada.
share-counted-help = Su aporte se cuenta con la copia de la casilla { $number }.

shop-sell-named = Vende tu { $name }.
shop-pluck = Sacar
shop-title = Mercado nocturno
shop-bucket = Tu cubo
shop-sell-fruit-help = Acabó el mes. Vende toda la fruta y empieza con el cubo vacío, o consérvala para unirla.
shop-sell-fruit = Vender fruta
shop-reroll = Cambiar
shop-sell = Vender
shop-fuse = Fusionar
shop-pluck-help = Saca del cubo la fruta que elijas.
shop-free-reroll = Cambiar gratis
shop-sell-help = Elige una de tus cartas para venderla.
shop-fuse-help = Dos duendes cualesquiera se fusionan en uno nuevo. Necesitas dos.
pluck-title = Saca una fruta
pluck-confirm = Sacarla
pluck-named = Sacar { $fruit }

shop-snare-sprung = Saltó la trampa { $name }. { $line }
