bench-title = Mesa de fusión

bench-board = Fila + columna = el duende que forman
bench-board-help = Elige un resultado para verlo entero, gratis. Añade duendes de la fila superior para fusionar varios a la vez.
bench-pair = Casillas { $a } y { $b }
bench-sum = { $a } + { $b } = { $result }
bench-not-a-sprite = { $name } es { $kind ->
    [snare] una trampa
   *[tonic] un tónico
}, y solo se fusionan duendes.

bench-pick = Elige un duende
bench-pick-two = Elige dos duendes o más. Se fusionan en ese orden.
bench-input = Familia { $family } · rango { $rank }
bench-a-ritual = Ritual
bench-result = Obtienes
bench-class = { $class } · rango { $rank }
bench-rule = Fusionar libera una casilla y conserva el valor como rango. No gastas nada hasta confirmar.
bench-evolution-reason = { $a } + { $b } evolucionan en { $result }, una carta más rara que ambas.
bench-recipe-reason = Hay receta: { $a } con { $b } da { $result }.
bench-nearest-kin-reason = No hay receta: obtienes el duende { $family } más parecido a su mezcla.
bench-nearest-reason = No hay receta: obtienes el duende más parecido a su mezcla.
bench-fizzle-reason = No hay receta ni duende parecido a estos dos: obtienes uno débil.
bench-other-reason = Elegido por la regla { $rule }.
bench-twins-reason = Los gemelos solo suben de rango: { $a } y { $b } dan rango { $rank }.
bench-twins-capped = Los gemelos solo suben de rango, y el tope es { $rank }: el resto se pierde.
bench-chain-reason = { $count } fusiones seguidas: cada resultado se fusiona con el siguiente duende elegido.
bench-ritual-reason = El ritual se consume junto con tres duendes para invocar a { $result }.

bench-graft = { $count ->
    [one] También conservas este efecto
   *[other] Elige un efecto anterior que conservar
}
bench-graft-choice = Injerto { $number }
bench-graft-help = El resultado conserva además un efecto anterior como injerto, con la mitad de rango. Tú eliges cuál.
bench-no-graft = Los gemelos dan una carta más fuerte con el mismo efecto: no hay injerto que elegir.
bench-choice = { $name } · rango { $rank }
bench-kept = Queda
bench-lost = Se va
bench-kept-halved = { $name } queda como injerto. Al compartir casilla, su rango baja a la mitad: de { $was } a { $rank }.
bench-kept-least = { $name } queda como injerto: sigue actuando en la casilla de la carta nueva.
bench-kept-whole = { $name } se queda. Ya era un injerto, así que su rango no vuelve a bajar.
bench-lost-one = Se pierde el efecto de { $name }.
bench-lost-many = Se pierden los otros { $count } efectos.

bench-confirm = Confirmar
bench-fuse = Fusionar
bench-evolve = Evolucionar
bench-rank-up = Subir rango
bench-ritual = Hacer el ritual
bench-clear = Vaciar
bench-frees = Libera { $count } { $count ->
    [one] casilla
   *[other] casillas
}.

bench-figures = Cifras
bench-figures-title = Las cifras
bench-blend = Su mezcla
bench-likeness = Parecido con la mezcla: { $total }
bench-none = Nada
bench-traits = Los tres siguientes solo guían la fusión. No cambian nada al jugar.
bench-family = Familia
bench-family-help = Duendes que combinan bien. La mezcla toma una de las dos familias.
bench-level = Complejidad
bench-level-help = La mezcla toma el promedio.
bench-power = Poder
bench-power-help = Cada { $power } que tengas suma un punto a cada unión. La mezcla toma el promedio.
bench-guard = Defensa
bench-guard-help = Cada { $guard } que tengas sube un poco la línea. La mezcla toma el promedio.
bench-element = Elemento
bench-element-help = La mezcla toma el más fuerte de los dos.
bench-star = Signo
bench-star-help = La mezcla solo toma un signo si vence al otro, y aquí ninguno vence.
bench-star-wins = De estos dos signos vence { $star }, y la mezcla lo toma.
bench-penalty = -{ $points }
bench-bonus = +{ $points }
bench-worth = Fusionar conserva el valor: lo que entra vale { $worth } en monedas y { $result } cuesta { $price }, así que sale con rango { $rank }.

bench-evolved = ¡Evolución!
bench-ranked-up = ¡Sube de rango!
bench-fused = ¡Fusión!
bench-discovered = Un hallazgo para tu Almanaque
bench-now-rank = Ahora, rango { $rank }
bench-made-of = De { $a } + { $b }
bench-made-of-many = De { $count } cartas
bench-grafted = Injerto: { $name } · rango { $rank }
bench-keep = Me lo quedo
