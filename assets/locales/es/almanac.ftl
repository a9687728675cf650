almanac-evolutions = Evoluciones
almanac-cards = Cartas
almanac-fusions = Fusiones
almanac-records = Récords
almanac-found = Halladas: { $found } de { $total }
almanac-seen = Vistas: { $found } de { $total }
almanac-made = Hechas: { $found }
almanac-share = { $found }/{ $total }
almanac-all = Todo
almanac-tonics = Tónicos
almanac-snares = Trampas
almanac-search = Buscar
almanac-search-help = Nombre, familia o efecto
almanac-clear = Vaciar
almanac-space = Espacio
almanac-erase = Borrar
almanac-done = Listo
almanac-more-letters = Más letras
almanac-no-match = Nada de lo que has hallado coincide.
almanac-details = Detalles
almanac-flavor = «{ $text }»
almanac-recipe-only = No se vende: solo sale de la mesa de fusión.
almanac-in-pack = Viene en un lote del Semillero del Vivero.
almanac-price = En el mercado cuesta { $count } { $count ->
    [one] moneda
   *[other] monedas
}.
almanac-unseen = Aún sin ver
almanac-clue = { $name } + ?
almanac-chase = Fusiona { $name } con el duende { $family } adecuado.
almanac-evolution-help = Dos duendes concretos evolucionan en otro más raro. El mercado y la mesa avisan cuando coinciden.
almanac-evolved-from = Evolucionó de { $a } + { $b }.
almanac-fused-from = Nació de fusionar { $a } + { $b }.
almanac-ritual-of = Lo invocaste con { $a } + { $b } + { $c }.
almanac-evolves-from = Evoluciona de
almanac-evolves-with = Evoluciona con
almanac-no-fusions =
    Dos duendes cualesquiera se fusionan en la mesa del mercado.
    Cada fusión que hagas se anota aquí.
records-bests = Marcas
records-dailies = Diarias
figure-harvest-score = En Cosecha
figure-classic-score = En Clásico
figure-furthest-round = Mejor ronda
figure-runs = Partidas
figure-wins = Victorias
figure-gold-earned = Oro ganado
records-none = Nada aún
