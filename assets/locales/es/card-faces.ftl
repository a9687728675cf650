face-ranked = { $name } · rango { $rank }
face-class = { $rarity } · { $kind }
face-pooled = Es el total de las { $copies } copias, que actúan como una desde la casilla { $number }.
face-see-slot = actúa en casilla { $number }
face-rule = En detalle: { $rule }
face-graft = Injerto: { $name }
face-graft-line = + { $name }: { $line }
face-graft-chip = { $own } + { $name } { $status }
face-status = Ahora
face-this-round = En esta ronda
face-this-run = En esta partida
face-earned = +{ $points }
face-led-to = +{ $points } en { $merges } { $merges ->
    [one] unión
   *[other] uniones
}
face-fired = actuó { $firings } { $firings ->
    [one] vez
   *[other] veces
}
face-lent-by = { $lender } le presta { $ranks } { $ranks ->
    [one] rango
   *[other] rangos
}.
face-lent = Le prestan { $ranks } { $ranks ->
    [one] rango
   *[other] rangos
}.
face-works-at = Actúa con rango { $rank }.
face-ritual = Ritual: se hace en la mesa de fusión
face-tonic = Actúa una vez, al usarlo
face-snare = Actúa una vez, por sí sola
face-power = Su poder suma { $points } { $points ->
    [one] punto
   *[other] puntos
} a cada unión.
face-star = Signo: { $star }
face-figures = Poder { $power } · Defensa { $guard } · Complejidad { $level }
held-slot = Casilla { $number }
held-pocket = Bolsillo { $number }
held-sprites = { $count ->
    [one] Duendes
   *[other] Duendes { $used }/{ $count }
}
held-pockets = { $count ->
    [one] Bolsillos
   *[other] Bolsillos { $used }/{ $count }
}
held-empty = libre
