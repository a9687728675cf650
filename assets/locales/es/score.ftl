score-figure = { $value }
score-short-powers = 6 9 12
score-short = { $power ->
    [6] { $value }{ "\u00A0" }M
    [9] { $value }{ "\u00A0" }mil{ "\u00A0" }M
   *[12] { $value }{ "\u00A0" }B
}
score-gain = +{ $total }

board-points = puntos
board-mult = multi
board-step = { $name } { $change }
step-points = { $sign }{ $value }
step-times = ×{ $value }
preview-total = = { $total }
preview-by-chance = = { $total }, más la suerte

sheet-close = Cerrar
receipt-title = Recibo
receipt-last = Última unión
receipt-best = Mejor unión
receipt-best-total = Mejor: { $total }
receipt-counting = Contando
receipt-none = Aún sin uniones
receipt-open = Abre y ve la mejor
receipt-open-help = Ábrelo para ver, paso a paso, cuánto valieron tu última unión y la mejor.
receipt-empty = Une dos frutas y aquí verás cada paso de su puntuación.
receipt-in-order = Pasos, en orden
receipt-so-far = Puntos × multi
receipt-start = Toda unión parte de
receipt-start-mult = 1 multi
receipt-help = Una unión vale puntos × multi. Cada paso suma puntos, suma multi o multiplica el multi acumulado.
receipt-points = { $sign }{ $value } puntos
receipt-mult = { $sign }{ $value } multi
receipt-times = ×{ $value } multi
receipt-link = Bono por cadena de { $link }
receipt-link-help = Una unión que provoca otra forma una cadena. Su bono crece con cada unión: { $factors }
receipt-power = Poder de tus duendes
receipt-bullseye = Racha, con esta diana
receipt-fruit-help = La fruta que formó la unión. Cada una vale el doble que la anterior.
receipt-power-help = Cada { $power } de poder de tus duendes suma un punto a cada unión.
receipt-streak-help = Las dianas suben la racha, que multiplica al final.
receipt-twist-help = Una regla de esta partida: de su kit, su apuesta o el Vivero.

slot-name-status = { $name } · { $status }
slot-share-title = Aporte
slot-share-help = La parte de la puntuación que perderías sin ese duende. Los duendes se multiplican entre sí, así que las cifras no suman 100%. Solo cuentan sus puntos y su multi, no lo que hace a la fruta.

last-call-on = ×{ $factor }
last-call-on-help = Es la recta final: todo vale ×{ $factor } hasta que acabe la ronda.
last-call-in = { $drops ->
    [0] ×{ $factor } ya
   *[other] ×{ $factor } en { $drops }
}
last-call-last = Últ. { $last } ×{ $factor }
last-call-help = { $drops ->
    [0] La recta final empieza con esta fruta. Todo valdrá ×{ $factor }.
    [one] Tras un tiro más llega la recta final, en la que todo vale ×{ $factor }.
   *[other] Tras { $drops } tiros más llega la recta final, en la que todo vale ×{ $factor }.
}
last-call-why = Todo tiro cuenta para la meta. Los primeros crían además la fruta grande y la racha que la recta final multiplica.
banner-last-call = { $last ->
    [one] Cría fruta grande y racha para el último, que vale ×{ $factor }
   *[other] Cría fruta grande y racha para los últimos { $last }, que valen ×{ $factor }
}
popup-last-call = ¡Recta final! ×{ $factor }
receipt-last-call-help = Los últimos tiros de una ronda lo multiplican todo.

streak-title = Racha
streak-level = { $level }/{ $most }
streak-rules = Diana +{ $bullseye } · Sin unión -{ $miss }
streak-help = Una diana es un tiro que se une con la primera fruta que toca. Cada una suma { $bullseye } a la racha, y un tiro que no une nada resta { $miss }. Con { $level } de { $most }, lo multiplica todo por { $factor }.
popup-bullseye = ¡Diana!
popup-streak-down = Racha -{ $count }
popup-streak-lost = Racha perdida

bag-title = Bolsa
bag-left = Bolsa · { $count }
bag-open-help = La fruta que falta por salir. Ábrela para ver las probabilidades.
bag-help = La fruta sale de una bolsa revuelta, que se rellena al vaciarse. Estas faltan por salir, después de las que ya ves.
bag-odds-title = Cuántas quedan y su probabilidad
bag-odds = { $percent }%
bag-count = { $left } de { $full }

zone-left = Izquierda
zone-middle = Centro
zone-right = Derecha
zone-wall = Pared
zone-floor = Suelo
zone-low = Zona baja
zone-high = Zona alta
zone-target = Objetivo
