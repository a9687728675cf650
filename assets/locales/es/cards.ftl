text-value = { $value }
text-rule = { $when }: { $what }.
text-statement = { $what }.
text-sentences = { $first } { $next }
text-clauses = { $first }; { $next }
text-list = { $first }, { $next }
text-list-end = { $first } { $sound ->
    [i] e
   *[other] y
} { $next }
text-verbs = { $first }, { $next }
text-verbs-end = { $first } { $sound ->
    [i] e
   *[other] y
} { $next }
text-every = cada { $noun } { $what }
text-lasting = { $what } durante { $drops } { $drops ->
    [one] tiro
   *[other] tiros
}
text-per = { $phrase } por { $n ->
    [one] { $unit }
   *[other] cada { $n } { $unit }
}
text-per-most = { $phrase } (hasta { $most })

when-each = { $timing ->
    [before] antes de cada { $event }
    [after] después de cada { $event }
    [last-drop] en el último tiro de cada { $event }
   *[during] en cada { $event }
}
when-next = { $timing ->
    [before] antes de tu siguiente { $event }
    [after] después de tu siguiente { $event }
    [last-drop] en el último tiro de tu siguiente { $event }
   *[during] en tu siguiente { $event }
}
when-every = { $timing ->
    [before] cada { $n } { $event }, al empezar
    [after] después de cada { $n } { $event }
    [last-drop] en el último tiro de cada { $n } { $event }
   *[during] cada { $n } { $event }
}
when-once-after = una sola vez, tras { $n } { $event }

event-drop = { $n ->
    [one] tiro
   *[other] tiros
}
event-landing = { $n ->
    [one] aterrizaje
   *[other] aterrizajes
}
event-bounce = { $n ->
    [one] rebote
   *[other] rebotes
}
event-new-fruit = { $n ->
    [one] aparición
   *[other] apariciones
}
event-merge = { $n ->
    [one] unión
   *[other] uniones
}
event-pop = { $n ->
    [one] reventón
   *[other] reventones
}
event-blast = { $n ->
    [one] explosión
   *[other] explosiones
}
event-near-overflow = { $n ->
    [one] amago
   *[other] amagos
} de desborde
event-round = { $n ->
    [one] ronda
   *[other] rondas
}
event-purchase = { $n ->
    [one] compra
   *[other] compras
}
event-sale = { $n ->
    [one] venta
   *[other] ventas
}
event-reroll = { $n ->
    [one] cambio
   *[other] cambios
} de ofertas
event-pest-hit = { $n ->
    [one] golpe
   *[other] golpes
} a una plaga
event-pest-beaten = { $n ->
    [one] plaga vencida
   *[other] plagas vencidas
}
event-fusion = { $n ->
    [one] fusión
   *[other] fusiones
}

when-into = { $when } que forme { $noun }
when-of = { $when } de { $noun }
when-both = { $when } de dos { $noun }
when-either = { $when } con { $noun }
when-mixed = { $when } de dos tamaños distintos
when-bullseye = { $when } con diana
when-in = { $when } { $zone ->
    [left] en el tercio izquierdo
    [middle] en el tercio central
    [right] en el tercio derecho
    [wall] contra una pared
    [floor] en el suelo
    [low] en el tercio inferior
   *[high] por encima del tercio inferior
}
when-found = { $when }, si encuentra { $noun }
when-hits = { $when } sobre { $noun }
when-after = { $when } tras una unión { $size ->
    [smaller] menor
    [same] del mismo tamaño
   *[larger] mayor
}
when-dropped = { $when } justo tras un tiro
when-chance = { $when }, el { $percent }% de las veces
when-at-least = al menos
when-at-most = no más de
when-tier = { $when } ({ $limit } tamaño { $fruit })
when-chain = { $when } con { $limit } { $n } { $n ->
    [one] eslabón
   *[other] eslabones
} de cadena
when-height = { $when } a { $limit } { $n } px del suelo
when-bounces = { $when } tras { $limit } { $n } { $unit }
when-marked = { $when }, si el cubo tiene { $limit } { $n } { $unit }
when-headroom = { $when }, si el montón queda { $limit } { $n } px bajo la línea
when-measure = { $when } con { $limit } { $n } { $unit }
when-per-drop = { $when }, { $times ->
    [1] una vez
   *[other] hasta { $times } veces
} por tiro
when-charges = { $when } ({ $max } { $max ->
    [one] carga
   *[other] cargas
}; se recarga con { $refill } { $refill ->
    [one] unión
   *[other] uniones
})

unit-chain = { $n ->
    [one] eslabón
   *[other] eslabones
} de cadena
unit-tier = { $n ->
    [one] tamaño
   *[other] tamaños
}
unit-age = { $n ->
    [one] tiro
   *[other] tiros
} de edad
unit-bounces = { $n ->
    [one] rebote
   *[other] rebotes
}
unit-fall = px de caída
unit-height = px de altura
unit-neighbours = { $n ->
    [one] vecina
   *[other] vecinas
}
unit-speed = px/s de velocidad
unit-fruit = { $n ->
    [one] fruta
   *[other] frutas
} en el cubo
unit-marked = { $n ->
    [one] fruta
   *[other] frutas
} { $mark }
unit-variety = { $n ->
    [one] tipo
   *[other] tipos
} de fruta en el cubo
unit-headroom = px libres bajo la línea
unit-streak = { $n ->
    [one] paso
   *[other] pasos
} de racha
unit-banks = { $n ->
    [one] tiro
   *[other] tiros
} con banda
unit-left = { $n ->
    [one] duende
   *[other] duendes
} a su izquierda
unit-right = { $n ->
    [one] duende
   *[other] duendes
} a su derecha
unit-kin = { $n ->
    [one] duende
   *[other] duendes
} más de su familia
unit-pests = { $n ->
    [one] plaga
   *[other] plagas
} en el cubo
unit-pests-beaten = { $n ->
    [one] plaga vencida
   *[other] plagas vencidas
}
unit-tally = { $n ->
    [one] unidad
   *[other] unidades
} del contador
unit-coins = { $n ->
    [one] moneda ahorrada
   *[other] monedas ahorradas
}

noun-fruit = { $number ->
    [one] fruta
   *[other] frutas
}
noun-up-to = { $noun } ({ $high } o menor)
noun-from = { $noun } ({ $low } o mayor)
noun-between = { $noun } (de { $low } a { $high })
noun-marked = { $noun } { $mark }
noun-unmarked = { $noun } no { $mark }
noun-aged = { $noun } con al menos { $drops } { $drops ->
    [one] tiro
   *[other] tiros
} de edad
noun-indefinite = { $gender ->
    [m] un
   *[f] una
} { $noun }
noun-counted = { $count } { $noun }
noun-twin = { $number ->
    [one] fruta igual
   *[other] frutas iguales
} que { $target }
noun-lower = { $number ->
    [one] fruta
   *[other] frutas
} de un tamaño menos que { $target }
noun-pronoun = { $number ->
    [one] { es-el-ella }
   *[other] ell{ es-o }
}
noun-subject = { $trigger ->
    [drop] la fruta soltada
    [merge] la fruta nueva
   *[other] esa fruta
}

pick-all = tod{ es-o } { es-the } { $noun }
pick-random = { es-some } { $noun } al azar
pick-lonely = { es-some } { $noun } sin pareja
pick-smallest = { es-the-count } { $noun } más pequeñ{ es-o }
pick-largest = { es-the-count } { $noun } más grande{ es-s }
pick-highest = { es-the-count } { $noun } más alt{ es-o }
pick-lowest = { es-the-count } { $noun } más baj{ es-o }
pick-oldest = { es-the-count } { $noun } más viej{ es-o }
pick-nearest = { es-the-count } { $noun } más cercan{ es-o }

among-touching = { $noun } en contacto con { $subject }
among-twins = { $noun } del mismo tamaño que { $subject }
among-juniors = { $noun } de un tamaño menos que { $subject }
among-column = { $noun } bajo { $subject }
among-row = { $noun } a la altura de { $subject }
among-struck = { $noun } donde cayó { $subject }
among-within = { $noun } a menos de { $gap } px
among-beside = { $noun } junto a una fruta { $mark }

mark-wild = silvestre{ es-s }
mark-heavy = pesad{ es-o }
mark-frozen = helad{ es-o }
mark-stone = de piedra
mark-rotten = podrid{ es-o }
mark-sticky = pegajos{ es-o }
mark-golden = dorad{ es-o }
mark-floating = flotante{ es-s }
mark-lit = encendid{ es-o }
mark-charged = imantad{ es-o }
mark-ghost = fantasma
mark-ripe = madur{ es-o }
mark-rooted = enraizad{ es-o }
mark-rubber = de goma
mark-target = objetivo
mark-tied = atad{ es-o }

action-points = { $sign ->
    [negative] pierdes
   *[positive] ganas
} { $size } { $size ->
    [one] punto
   *[other] puntos
}
action-mult = { $plus }{ $value } multi
action-multiply = ×{ $factor } multi
action-multiply-per = { $plus }{ $percent }% multi
action-score = anotas { $value } { $size ->
    [one] punto
   *[other] puntos
}
action-blast = causa una explosión de { $radius } px y fuerza { $value } desde { $target }
action-implode = atrae la fruta a menos de { $radius } px hacia { $target } con fuerza { $value }
action-push-up = { $form ->
    [pronoun] { es-lo } lanza
   *[noun] lanza { $target }
} hacia arriba a { $value } px/s
action-push-down = { $form ->
    [pronoun] { es-lo } lanza
   *[noun] lanza { $target }
} hacia abajo a { $value } px/s
action-push-left = { $form ->
    [pronoun] { es-lo } lanza
   *[noun] lanza { $target }
} hacia la izquierda a { $value } px/s
action-push-right = { $form ->
    [pronoun] { es-lo } lanza
   *[noun] lanza { $target }
} hacia la derecha a { $value } px/s
action-push-twin = { $form ->
    [pronoun] { es-lo } lanza
   *[noun] lanza { $target }
} hacia su{ es-s } gemel{ es-o } a { $value } px/s
action-shake = sacude el cubo con fuerza { $value }
action-tie = { $form ->
    [pronoun] { es-lo } ata
   *[noun] ata { $target }
} { $to ->
    [ceiling] al techo
    [twin] a su gemela más cercana
    [nearest] a la fruta más cercana
   *[concerned] a esa fruta
}
action-swat = golpea a la plaga { $count ->
    [one] una vez
   *[other] { $count } veces
}
action-remove = { $form ->
    [pronoun] { es-lo } retira
   *[noun] retira { $target }
}
action-mark-wild = { $form ->
    [pronoun] { es-lo } vuelve silvestre{ es-s }
   *[noun] vuelve silvestre{ es-s } { $target }
}
action-mark-heavy = { $form ->
    [pronoun] { es-lo } vuelve pesad{ es-o }
   *[noun] vuelve pesad{ es-o } { $target }
}
action-mark-frozen = { $form ->
    [pronoun] { es-lo } hiela
   *[noun] hiela { $target }
}
action-mark-stone = { $form ->
    [pronoun] { es-lo } convierte en piedra
   *[noun] convierte en piedra { $target }
}
action-mark-rotten = { $form ->
    [pronoun] { es-lo } pudre
   *[noun] pudre { $target }
}
action-mark-sticky = { $form ->
    [pronoun] { es-lo } vuelve pegajos{ es-o }
   *[noun] vuelve pegajos{ es-o } { $target }
}
action-mark-golden = { $form ->
    [pronoun] { es-lo } vuelve dorad{ es-o }
   *[noun] vuelve dorad{ es-o } { $target }
}
action-mark-floating = { $form ->
    [pronoun] { es-lo } hace flotar
   *[noun] hace flotar { $target }
}
action-mark-lit = { $form ->
    [pronoun] { es-lo } enciende
   *[noun] enciende { $target }
}
action-mark-charged = { $form ->
    [pronoun] { es-lo } imanta
   *[noun] imanta { $target }
}
action-mark-ghost = { $form ->
    [pronoun] { es-lo } convierte en fantasma{ es-s }
   *[noun] convierte en fantasma{ es-s } { $target }
}
action-mark-ripe = { $form ->
    [pronoun] { es-lo } hace madurar
   *[noun] hace madurar { $target }
}
action-mark-rooted = { $form ->
    [pronoun] { es-lo } enraíza
   *[noun] enraíza { $target }
}
action-mark-rubber = { $form ->
    [pronoun] { es-lo } convierte en goma
   *[noun] convierte en goma { $target }
}
action-mark-target = { $form ->
    [pronoun] { es-lo } marca como objetivo
   *[noun] marca como objetivo { $target }
}
action-mark-tied = { $form ->
    [pronoun] { es-lo } cuenta
   *[noun] cuenta { $target }
} como atad{ es-o }
action-mark-limit = { $what } ({ $count } como máximo)
action-thaw = { $form ->
    [pronoun] { es-lo } descongela
   *[noun] descongela { $target }
}
action-unmark = hace que { $target } { $number ->
    [one] deje
   *[other] dejen
} de ser { $mark }
action-weigh = { $form ->
    [pronoun] { es-lo } hace un { $percent_size }% más { es-weighty }
   *[noun] hace un { $percent_size }% más { es-weighty } { $target }
}
action-resize = { $form ->
    [pronoun] { es-lo } { es-resizes } un { $percent_size }%
   *[noun] { es-resizes } un { $percent_size }% { $target }
}
action-ripen = { $form ->
    [pronoun] { es-lo } sube un tamaño
   *[noun] sube un tamaño { $target }
}
action-wither = { $form ->
    [pronoun] { es-lo } baja un tamaño
   *[noun] baja un tamaño { $target }
}
action-mimic = { $form ->
    [pronoun] { es-lo } iguala
   *[noun] iguala { $target }
} a una fruta vecina, hasta el tamaño { $fruit }
action-split = { $form ->
    [pronoun] { es-lo } parte en dos
   *[noun] parte en dos { $target }
}
action-pop = { $form ->
    [pronoun] { es-lo } revienta
   *[noun] revienta { $target }
}
action-pop-for = { $form ->
    [pronoun] { es-lo } revienta
   *[noun] revienta { $target }
} por ×{ $value } puntos
action-join = { $form ->
    [pronoun] { es-lo } une
   *[noun] une { $target }
} con su{ es-s } gemel{ es-o } a cualquier distancia
action-carry = { $form ->
    [pronoun] { es-lo } lleva
   *[noun] lleva { $target }
} hasta su{ es-s } gemel{ es-o }
action-absorb = { $form ->
    [pronoun] { es-lo } absorbe
   *[noun] absorbe { $target }
} para subir un tamaño
action-spawn-top = hace llover { $fruit }
action-spawn-floor = hace brotar del suelo { $fruit }
action-spawn-here = añade { $fruit } sobre { $target }
action-spawn-relative = añade { $fruit }
action-deal = cambia la fruta en mano por { $fruit }
action-gain = { $sign ->
    [negative] resta
   *[positive] suma
} { $size } al contador
action-reset = vacía el contador
action-recharge = repone todas las cargas
action-coins = { $sign ->
    [negative] pierdes
   *[positive] ganas
} { $size } { $size ->
    [one] moneda
   *[other] monedas
}
action-drops = { $sign ->
    [negative] pierdes
   *[positive] ganas
} { $size } { $size ->
    [one] tiro
   *[other] tiros
}
action-rerolls = { $sign ->
    [negative] pierdes
   *[positive] ganas
} { $size } { $size ->
    [one] cambio
   *[other] cambios
} gratis

stat-fruit-bounce = tiene { $plus }{ $value } de rebote
stat-fruit-lively = rebota al máximo en { $count } { $count ->
    [one] impacto
   *[other] impactos
}
stat-fruit-friction = tiene { $plus }{ $value } de fricción
stat-fruit-no-friction = no tiene fricción
stat-fruit-mass = pesa un { $percent_size }% { $sign ->
    [negative] menos
   *[positive] más
}
stat-fruit-size = es un { $percent_size }% { $sign ->
    [negative] menor
   *[positive] mayor
}
stat-fruit-gravity = siente un { $percent_size }% { $sign ->
    [negative] menos
   *[positive] más
} de gravedad
stat-fruit-rises = flota hacia arriba
stat-fruit-drag = tiene { $plus }{ $value } de resistencia al aire
stat-fruit-magnet = atrae a sus gemelas con fuerza { $value }
stat-fruit-stick = se pega con fuerza { $value }
stat-fruit-reach = se une a { $value } px de distancia
stat-fruit-slack = se une con { $count } { $count ->
    [one] tamaño
   *[other] tamaños
} más de diferencia
stat-fruit-points = vale { $plus }{ $value } { $size ->
    [one] punto
   *[other] puntos
}
stat-fruit-multiplier = puntúa { $plus }{ $percent }%
stat-fruit-inert = { $sign ->
    [negative] puede unirse
   *[positive] no puede unirse
}
stat-fruit-pinned = { $sign ->
    [negative] puede moverse
   *[positive] se queda en su sitio
}
stat-fruit-phasing = { $sign ->
    [negative] no atraviesa nada
   *[positive] lo atraviesa todo salvo a sus gemelas
}
stat-fruit-calm = { $sign ->
    [negative] no está a salvo sobre la línea
   *[positive] está a salvo sobre la línea
}

stat-bucket-gravity = la gravedad es un { $percent_size }% más { $sign ->
    [negative] débil
   *[positive] fuerte
}
stat-bucket-wind = sopla un viento de fuerza { $size } hacia la { $sign ->
    [negative] izquierda
   *[positive] derecha
}
stat-bucket-tilt = la fruta rueda hacia la { $sign ->
    [negative] izquierda
   *[positive] derecha
} con fuerza { $size }
stat-bucket-swirl = el cubo se arremolina con fuerza { $size }
stat-bucket-pull = el centro { $sign ->
    [negative] repele
   *[positive] atrae
} la fruta con fuerza { $size }
stat-bucket-flood = la fruta flota en { $value } px de agua
stat-bucket-wall-bounce = las paredes tienen { $plus }{ $value } de rebote
stat-bucket-wall-stick = las paredes pegan con fuerza { $value }
stat-bucket-line = la línea { $sign ->
    [negative] baja
   *[positive] sube
} { $size } px
stat-bucket-grace = la cuenta atrás del desborde dura { $size } s { $sign ->
    [negative] menos
   *[positive] más
}
stat-bucket-chain-time = hay { $size } s { $sign ->
    [negative] menos
   *[positive] más
} para alargar una cadena
stat-bucket-chain-start = las cadenas empiezan con { $plus }{ $value } { $size ->
    [one] eslabón
   *[other] eslabones
}
stat-bucket-preview = ves venir { $size } { $size ->
    [one] fruta
   *[other] frutas
} { $sign ->
    [negative] menos
   *[positive] más
}
stat-bucket-no-preview = no ves las frutas que vienen
stat-bucket-hold = { $sign ->
    [negative] no puedes reservar fruta
   *[positive] puedes reservar una fruta
}
stat-bucket-top-tier = la mayor fruta que se reparte { $sign ->
    [negative] baja
   *[positive] sube
} { $size } { $size ->
    [one] tamaño
   *[other] tamaños
}
stat-bucket-low-tier = la menor fruta que se reparte { $sign ->
    [negative] baja
   *[positive] sube
} { $size } { $size ->
    [one] tamaño
   *[other] tamaños
}
stat-bucket-points = las uniones dan { $plus }{ $value } { $size ->
    [one] punto
   *[other] puntos
}
stat-bucket-multiplier = todo puntúa { $plus }{ $percent }%
stat-bucket-blast-power = las explosiones son un { $percent_size }% más { $sign ->
    [negative] débiles
   *[positive] fuertes
}
stat-bucket-blast-radius = las explosiones tienen un { $percent_size }% { $sign ->
    [negative] menos
   *[positive] más
} de alcance
stat-bucket-melon-bonus = dos { $largest } puntúan { $plus }{ $percent }%

stat-run-drops = { $plus }{ $value } { $size ->
    [one] tiro
   *[other] tiros
} por ronda
stat-run-round-coins = { $plus }{ $value } { $size ->
    [one] moneda
   *[other] monedas
} por ronda
stat-run-start-coins = empiezas con { $plus }{ $value } { $size ->
    [one] moneda
   *[other] monedas
}
stat-run-interest-cap = los intereses pueden pagar { $plus }{ $value } { $size ->
    [one] moneda
   *[other] monedas
}
stat-run-free-rerolls = { $plus }{ $value } { $size ->
    [one] cambio
   *[other] cambios
} gratis en cada mercado
stat-run-reroll-price = cambiar las ofertas cuesta { $size } { $size ->
    [one] moneda
   *[other] monedas
} { $sign ->
    [negative] menos
   *[positive] más
}
stat-run-card-price = las cartas cuestan un { $percent_size }% { $sign ->
    [negative] menos
   *[positive] más
}
stat-run-fusion-fee = fusionar cuesta { $size } { $size ->
    [one] moneda
   *[other] monedas
} { $sign ->
    [negative] menos
   *[positive] más
}
stat-run-pluck-price = sacar fruta cuesta { $size } { $size ->
    [one] moneda
   *[other] monedas
} { $sign ->
    [negative] menos
   *[positive] más
}
stat-run-quota = las metas { $sign ->
    [negative] bajan
   *[positive] suben
} un { $percent_size }%
stat-run-slots = { $plus }{ $value } { $size ->
    [one] casilla
   *[other] casillas
} de duende
stat-run-pockets = { $plus }{ $value } { $size ->
    [one] bolsillo
   *[other] bolsillos
}
stat-run-offers = { $plus }{ $value } { $size ->
    [one] oferta
   *[other] ofertas
} en cada mercado
stat-copies-left = el duende de la izquierda actúa con { $count } { $count ->
    [one] rango
   *[other] rangos
} más
stat-copies-right = el duende de la derecha actúa con { $count } { $count ->
    [one] rango
   *[other] rangos
} más
stat-copies-others = los demás duendes actúan con { $count } { $count ->
    [one] rango
   *[other] rangos
} más
