card-heavy_hitter-name = Peso Pesado
card-heavy_hitter-line = Tres tiros seguidos son pesados: +[weigh%] de peso. Cinco uniones lo recargan.
card-heavy_hitter-flavor = Llega antes de que lo anuncien.

card-pile_driver-name = Martinete
card-pile_driver-line = Lo que golpea una fresa o naranja se vuelve pesado. Uniones pesadas: +[points] puntos.
card-pile_driver-flavor = Abran paso.

card-high_dive-name = Gran Clavado
card-high_dive-line = La unión de un tiro da +[mult] multi por cada manzana de caída.
card-high_dive-flavor = Al jurado le gustan las caídas largas.

card-cider_press-name = Lagar
card-cider_press-line = Manzanas y mayores encogen un [size%]. Formar una da +[mult] multi.
card-cider_press-flavor = Las grandes dan más jugo.

card-nutcracker-name = Cascanueces
card-nutcracker-line = Grande sobre grande revienta una pequeña cercana y suma +[mult] multi, diez veces. Ahora +[mult now].
card-nutcracker-flavor = Pequeña, te presento a la grande.

card-quarry-name = Cantera
card-quarry-line = Cada cinco tiros cae una piedra. Las piedras revientan por +[points] puntos.
card-quarry-flavor = Llevan oro dentro.

card-bedrock-name = Roca Madre
card-bedrock-line = Más gravedad. Las uniones bajas dan ×[multiply] multi.
card-bedrock-flavor = Lo bueno está en el fondo.

card-meteor-name = Meteoro
card-meteor-line = Uno de cada tres tiros es pesado. Los pesados explotan al caer: ×[multiply] multi ese tiro.
card-meteor-flavor = Pide un deseo, rápido.

card-medusa-name = Medusa
card-medusa-line = La fruta pequeña que golpeas se hace piedra, hasta [mark]. +[mult] multi por piedra.
card-medusa-flavor = Cuántas estatuas tiene su jardín.

card-atlas-name = Atlas
card-atlas-line = Sube la línea. Las uniones dan +[multiply%] multi por fruta en el cubo.
card-atlas-flavor = Ha cargado cosas peores.

card-anchor-name = Ancla
card-anchor-line = Las uniones en el suelo dan +[points] puntos y hunden la fruta más alta.
card-anchor-flavor = De aquí no se va nadie.

card-rolling_pin-name = Rodillo
card-rolling_pin-line = Las dianas dan +[mult] multi y dejan su fila pequeña y pesada.
card-rolling_pin-flavor = Todo es hojaldre si aprietas bastante.

card-blacksmith-name = Herrero
card-blacksmith-line = Las dianas dan +[mult] multi, +[mult2] por injerto. Los injertos nuevos tienen más rango.
card-blacksmith-flavor = Entran dos duendes. Sale uno y medio.

card-gargoyle-name = Gárgola
card-gargoyle-line = Las uniones en pared hieren plagas y dan +[mult] multi, +[mult2] por plaga vencida.
card-gargoyle-flavor = No parpadea desde que pusieron el tejado.

card-millstone-name = Molino
card-millstone-line = Cada cinco dianas muele la menor fruta de tu bolsa: +[multiply%] multi, seis veces. Ahora ×[multiply now].
card-millstone-flavor = Despacio, pero muy fino.

card-philosophers_stone-name = Piedra Filosofal
card-philosophers_stone-line = Las dianas crean piedras. Al reventar dejan fruta dorada y +[multiply%] multi, 12 veces. Ahora ×[multiply now].
card-philosophers_stone-flavor = Siempre estuvo en el jardín.

card-cherry_bomb-name = Cereza Bomba
card-cherry_bomb-line = Las cerezas explotan al unirse.
card-cherry_bomb-flavor = El rabito es una mecha.

card-short_fuse-name = Mecha Corta
card-short_fuse-line = Uno de cada dos tiros se enciende un rato. Uniones encendidas: +[mult] multi.
card-short_fuse-flavor = Sujétese poco tiempo.

card-popcorn-name = Palomitas
card-popcorn-line = Las dianas revientan un arándano o una uva con estruendo. Reventar da +[points] puntos.
card-popcorn-flavor = Nunca sabes cuál sigue.

card-firecracker-name = Petardo
card-firecracker-line = En una cadena, cada unión tras la primera explota y da +[mult] multi.
card-firecracker-flavor = Uno prende al siguiente.

card-black_hole-name = Agujero Negro
card-black_hole-line = Las uniones en el centro atraen la fruta y dan ×[multiply] multi.
card-black_hole-flavor = Una explosión que cambió de idea.

card-shrapnel-name = Metralla
card-shrapnel-line = Las uniones en pared explotan: +[mult] multi. Las explosiones revientan una fruta pequeña cercana.
card-shrapnel-flavor = Cuidado con las pepitas.

card-powder_keg-name = Polvorín
card-powder_keg-line = Una de cada dos dianas explota. Suma +[mult] multi por explosión, 25 veces. Ahora +[mult now].
card-powder_keg-flavor = Cada estallido vuelve al barril.

card-wildfire-name = Incendio
card-wildfire-line = Las dianas encienden la fruta nueva. Uniones encendidas: ×[multiply] multi y encienden una vecina.
card-wildfire-flavor = Basta una chispa.

card-slow_burn-name = Fuego Lento
card-slow_burn-line = Las cadenas duran más. Las uniones dan +[multiply%] multi por paso de racha.
card-slow_burn-flavor = La mecha ardía antes de que llegaras.

card-supernova-name = Supernova
card-supernova-line = Formar una manzana o mayor explota: ×[multiply] multi, y revienta arándanos y uvas cercanos.
card-supernova-flavor = Se ve desde el huerto de al lado.

card-sparkler-name = Bengala
card-sparkler-line = Desde racha cuatro, los tiros se encienden. Uniones encendidas: +[points] puntos.
card-sparkler-flavor = Escribe tu nombre antes de que se apague.

card-smoke_bomb-name = Bomba de Humo
card-smoke_bomb-line = Las uniones en el suelo explotan: +[points] puntos. Las explosiones hieren plagas.
card-smoke_bomb-flavor = Ahora lo ves. Ahora toses.

card-pinata-name = Piñata
card-pinata-line = Cada cuatro tiros cuelga una fruta. Golpea fruta atada y revienta por +[points] puntos.
card-pinata-flavor = Lleva toda la fiesta buscándoselo.

card-time_bomb-name = Bomba de Tiempo
card-time_bomb-line = En las últimas seis frutas de la bolsa, las uniones explotan: ×[multiply] multi.
card-time_bomb-flavor = Tres. Dos. Cereza.

card-volcano-name = Volcán
card-volcano-line = Cada dos dianas escupe una piedra. Las explosiones las revientan: ×[multiply] multi por cinco uniones.
card-volcano-flavor = Dormido, dice.

card-phoenix-name = Fénix
card-phoenix-line = Las dianas revientan fruta pequeña, que vuelve encendida. +[multiply%] multi por unión encendida, 20 veces. Ahora ×[multiply now].
card-phoenix-flavor = Ahora vuelvo.

card-bad_apple-name = Mala Manzana
card-bad_apple-line = Uno de cada cinco tiros sale podrido, y contagia. Uniones podridas: +[mult] multi.
card-bad_apple-flavor = Echa a perder el cesto.

card-shrivel-name = Arruga
card-shrivel-line = Las dianas dan +[points] puntos y encogen la fruta nueva un [resize%].
card-shrivel-flavor = Menos fruta, el mismo sabor.

card-compost-name = Composta
card-compost-line = Las uniones revientan un arándano o uva cercanos, o curan fruta podrida, por +[mult] multi.
card-compost-flavor = Aquí no se tira nada.

card-raisin-name = Pasa
card-raisin-line = La fruta encoge con la edad. Una unión menor que la anterior da +[mult] multi.
card-raisin-flavor = Cada día más pequeña y más dulce.

card-mould-name = Moho
card-mould-line = Las uniones bajas pudren a sus vecinas. +[mult] multi por fruta podrida, hasta ocho.
card-mould-flavor = Abrigo de piel para todos.

card-worm-name = Gusano
card-worm-line = Se esconde en objetivos. Unir uno da ×[multiply] multi, y pasa a otro.
card-worm-flavor = Medio gusano es peor.

card-puffball-name = Bejín
card-puffball-line = Las dianas y las uniones podridas estallan en una nube: ×[multiply] multi.
card-puffball-flavor = No lo pises.

card-ferment-name = Fermento
card-ferment-line = La fruta pequeña y vieja se pudre y revienta. +[mult] multi por reventón, 40 veces. Ahora +[mult now].
card-ferment-flavor = Podredumbre con ambiciones.

card-reaper-name = Segador
card-reaper-line = Formar una naranja o mayor revienta la fruta pequeña de su fila. Si la hay, ×[multiply] multi.
card-reaper-flavor = Un tajo, de pared a pared.

card-great_rot-name = La Gran Peste
card-great_rot-line = Toda fruta nueva sale podrida. +[multiply%] multi por fruta podrida, hasta diez.
card-great_rot-flavor = Al final, todo acaba en ella.

card-slug-name = Babosa
card-slug-line = Las uniones en pared dejan pegajosas a sus vecinas. +[points] puntos por fruta pegajosa.
card-slug-flavor = Se nota por dónde ha pasado.

card-weevil-name = Gorgojo
card-weevil-line = Cada dos dianas pudre la mayor fruta de tu bolsa. Uniones podridas: +[points] puntos.
card-weevil-flavor = Un mal menor.

card-strangler-name = Matapalo
card-strangler-line = Las dianas atan fruta grande. La fruta atada encoge. Uniones cercanas: +[mult] multi.
card-strangler-flavor = Cada vez aprieta más.

card-sour_grapes-name = Uvas Verdes
card-sour_grapes-line = Las dianas dan ×[multiply] multi, pero tu racha acaba [streak_top] pasos antes.
card-sour_grapes-flavor = Total, ni quería la racha.

card-fairy_ring-name = Corro de Hadas
card-fairy_ring-line = Las uniones que tocan dos frutas o más dan ×[multiply] multi y las pudren.
card-fairy_ring-flavor = Entra. Quédate cien años.

card-plague_doctor-name = Doctor Peste
card-plague_doctor-line = Las dianas pudren una vecina. Unir podridas hiere plagas. ×[multiply] multi, +[multiply2%] por plaga vencida.
card-plague_doctor-flavor = El remedio se parece a la enfermedad.

card-sunbeam-name = Rayo de Sol
card-sunbeam-line = Las dianas dan +[mult] multi y suben un tamaño la fruta más pequeña.
card-sunbeam-flavor = La ventana es para la chiquita.

card-seedling-name = Plantín
card-seedling-line = Formar fresas o menores da +[points] puntos. De uniones mayores brotan arándanos maduros.
card-seedling-flavor = Toda fruta grande deja una pequeña.

card-vintage-name = Gran Añada
card-vintage-line = +[mult] multi por tiro de edad de la fruta más vieja de las dos, hasta 20.
card-vintage-flavor = Un año excelente.

card-greenhouse-name = Invernadero
card-greenhouse-line = Los tiros que caen contra una pared maduran. Uniones maduras: +[mult] multi.
card-greenhouse-flavor = Calorcito todo el año.

card-fertiliser-name = Abono
card-fertiliser-line = Los arándanos salen como uvas. +[mult] multi. La carta anterior gana un rango.
card-fertiliser-flavor = Se acabaron los arándanos. Para siempre.

card-trellis-name = Espaldera
card-trellis-line = Uno de cada tres tiros se enraíza. Uniones junto a fruta enraizada: ×[multiply] multi.
card-trellis-flavor = Quieta ahí.

card-mitosis-name = Mitosis
card-mitosis-line = Cada seis tiros parte una fruta grande. Unir dos de menos de cuatro tiros da ×[multiply] multi.
card-mitosis-flavor = Más valen dos mitades que una entera.

card-twin_pod-name = Vaina Doble
card-twin_pod-line = Las dianas gastan una carga y brota una gemela madura, hasta fresas. Uniones maduras: ×[multiply] multi.
card-twin_pod-flavor = Dos por uno.

card-prize_marrow-name = Gran Calabaza
card-prize_marrow-line = La mayor fruta es objetivo. Darle a uno lo engorda y suma +[mult] multi, 25 veces. Ahora +[mult now].
card-prize_marrow-flavor = Primer premio, por un metro.

card-world_tree-name = Árbol del Mundo
card-world_tree-line = Suma +[multiply%] multi por unión madura o de manzana en adelante, 30 veces. Ahora ×[multiply now].
card-world_tree-flavor = Sus anillos son años. Su fruto, todo.

card-rootstock-name = Cepa Madre
card-rootstock-line = Uniones bajas: +[points] puntos, +[points2] por injerto. Fusionar cuesta [fusion_fee|moneda|monedas] menos.
card-rootstock-flavor = En ella prende cualquier cosa.

card-dandelion-name = Diente de León
card-dandelion-line = Uniones altas: +[points] puntos. Una de cada dos suelta un arándano flotante.
card-dandelion-flavor = Pide un deseo.

card-flytrap-name = Carnívora
card-flytrap-line = Las dianas comen fruta pequeña cercana. Comer y herir plagas suma +[mult] multi, 20 veces. Ahora +[mult now].
card-flytrap-flavor = No es vegetariana.

card-hanging_basket-name = Cesta Colgante
card-hanging_basket-line = Las dianas en pared dan ×[multiply] multi y cuelgan fruta. La fruta pequeña atada crece.
card-hanging_basket-flavor = Regar dos veces al día.

card-heirloom-name = Reliquia
card-heirloom-line = Formar una fruta ajena a tu bolsa da ×[multiply] multi. Cada tres, madura una de la bolsa.
card-heirloom-flavor = Esto no se encuentra en las tiendas.

card-chimera-name = Quimera
card-chimera-line = +[multiply%] multi por tipo de fruta. Cada tercera diana sale madura y silvestre. Injertos nuevos: más rango.
card-chimera-flavor = Cuarenta frutas y un solo tronco.

card-black_ice-name = Hielo Negro
card-black_ice-line = La fruta resbala. Las uniones bajas dan +[mult] multi.
card-black_ice-flavor = Nada se queda donde lo dejas.

card-cold_snap-name = Ola de Frío
card-cold_snap-line = Cada tres tiros se hiela la fruta más vieja. Uniones junto a fruta helada: +[mult] multi.
card-cold_snap-flavor = Las mayores lo notan primero.

card-ice_pick-name = Picahielo
card-ice_pick-line = Los tiros revientan fruta pequeña: objetivos tocados o heladas cercanas. Cada una da +[points] puntos a la siguiente unión.
card-ice_pick-flavor = Un golpecito en el sitio justo.

card-snowball-name = Bola de Nieve
card-snowball-line = Suma +[mult] multi si una unión supera a la anterior, 60 veces. Ahora +[mult now].
card-snowball-flavor = En la cima era diminuta.

card-freeze_dry-name = Liofilizado
card-freeze_dry-line = Las uniones a la izquierda dan +[mult] multi y hielan un rato la mayor fruta. La helada encoge.
card-freeze_dry-flavor = Solo añade agua.

card-great_thaw-name = Gran Deshielo
card-great_thaw-line = Desde el tercer eslabón, ×[multiply] multi; el doble si descongela fruta en cualquier parte.
card-great_thaw-flavor = Todo pasa a la vez.

card-icicle-name = Carámbano
card-icicle-line = Las dianas dan ×[multiply] multi y revientan la fruta pequeña justo debajo.
card-icicle-flavor = Mira arriba.

card-avalanche-name = Avalancha
card-avalanche-line = Las uniones altas dan +[mult] multi y hielan la fruta más baja.
card-avalanche-flavor = Alguien gritó.

card-thin_ice-name = Hielo Fino
card-thin_ice-line = ×[multiply] multi con un tercio del cubo lleno; el doble cerca de la línea. Desbordar tarda más.
card-thin_ice-flavor = La mejor vista está al borde.

card-absolute_zero-name = Cero Absoluto
card-absolute_zero-line = Cada dos tiros hiela una fruta pequeña. +[multiply%] multi por fruta helada, hasta ocho.
card-absolute_zero-flavor = Hasta el marcador se queda quieto.

card-curling-name = Curling
card-curling-line = Las dianas dan +[points] puntos y se deslizan hacia su gemela.
card-curling-flavor = ¡Barre! ¡Barre!

card-snowman-name = Muñeco de Nieve
card-snowman-line = Las uniones justo sobre una naranja o mayor dan +[mult] multi.
card-snowman-flavor = La grande va abajo. Lo sabe cualquiera.

card-cold_shoulder-name = Ley del Hielo
card-cold_shoulder-line = Las dianas hielan una fruta. Unir a su lado la descongela, hiere plagas y da ×[multiply] multi.
card-cold_shoulder-flavor = No te habla.

card-snow_globe-name = Globo de Nieve
card-snow_globe-line = +[mult] multi por fruta restante en tu bolsa. Al vaciarse, nievan arándanos helados.
card-snow_globe-flavor = El pronóstico nunca cambia.

card-ice_fishing-name = Pesca Polar
card-ice_fishing-line = Cada dos dianas pesca la fruta pequeña más baja. Si hay fruta atada, ×[multiply] multi.
card-ice_fishing-flavor = Tenías que ver la que se escapó.

card-iceberg-name = Iceberg
card-iceberg-line = Inunda el cubo. Uniones bajo el agua: ×[multiply] multi, +[multiply2%] por fruta helada.
card-iceberg-flavor = Solo ves la punta.

card-tailwind-name = Viento en Popa
card-tailwind-line = Cada caída sopla la fruta pequeña a la derecha. Unir allí da +[mult] multi.
card-tailwind-flavor = Las pequeñas acaban todas en un rincón.

card-soap_bubble-name = Burbuja
card-soap_bubble-line = Cada tres tiros hace flotar una fruta pequeña. +[points] puntos por fruta flotante.
card-soap_bubble-flavor = Arriba, y sin estorbar.

card-featherfall-name = Pluma
card-featherfall-line = La fruta pequeña cae despacio. +[mult] multi por cada quinto de altura del cubo.
card-featherfall-flavor = Sin prisa.

card-seesaw-name = Subibaja
card-seesaw-line = Une a la derecha, a la izquierda, a la derecha: cada cambio da +[mult] multi.
card-seesaw-flavor = Izquierda, derecha, izquierda, derecha.

card-ghost_pepper-name = Chile Fantasma
card-ghost_pepper-line = Uno de cada tres tiros es fantasma. Uniones fantasma: +[mult] multi.
card-ghost_pepper-flavor = Atraviesa muros de fruta.

card-updraft-name = Ventolera
card-updraft-line = Las uniones bajas lanzan arriba la fruta pequeña cercana. Uniones altas: ×[multiply] multi.
card-updraft-flavor = Sujeten sus sombreros.

card-cyclone-name = Ciclón
card-cyclone-line = Las cadenas de tres revuelven el cubo y suman +[mult] multi, ocho veces. Ahora +[mult now].
card-cyclone-flavor = Revuelto, no agitado.

card-balloon_race-name = Fiesta de Globos
card-balloon_race-line = Las dianas hacen flotar una fruta pequeña. Con dos flotando, ×[multiply] multi.
card-balloon_race-flavor = Un segundo cubo, al revés.

card-poltergeist-name = Alma en Pena
card-poltergeist-line = Gasta cargas lanzando rezagadas a sus gemelas, como fantasmas. ×[multiply] multi si hay alguno.
card-poltergeist-flavor = Solo quiere ordenar un poco.

card-eye_of_the_storm-name = Ojo del Huracán
card-eye_of_the_storm-line = Unir en el centro acumula +[multiply%] multi, seis veces. Unir fuera lo gasta y sacude todo. Ahora ×[multiply now].
card-eye_of_the_storm-flavor = Qué calma hay aquí dentro.

card-kite-name = Cometa
card-kite-line = Cada dos dianas eleva una fruta pequeña con un hilo. Uniones atadas: +[points] puntos.
card-kite-flavor = Suelta un poco más de hilo.

card-slipstream-name = Estela
card-slipstream-line = Las dianas dan +[mult] multi. La cadena del siguiente tiro empieza con un eslabón más.
card-slipstream-flavor = Pégate detrás.

card-kestrel-name = Cernícalo
card-kestrel-line = Las dianas altas dan ×[multiply] multi, se llevan la menor fruta y hieren plagas.
card-kestrel-flavor = Lo vio desde un kilómetro de altura.

card-windbag-name = Charlatán
card-windbag-line = +[mult] multi por cada tres frutas en tu bolsa. Cada ronda añade una uva fantasma.
card-windbag-flavor = Y otra cosa más.

card-will_o_wisp-name = Fuego Fatuo
card-will_o_wisp-line = Las dianas pequeñas se hunden como fantasmas encendidos. Uniones encendidas: ×[multiply] multi.
card-will_o_wisp-flavor = Por aquí. Está sequísimo.

card-cloud_nine-name = En las Nubes
card-cloud_nine-line = Desde racha nueve, hay poca gravedad y las uniones dan ×[multiply] multi.
card-cloud_nine-flavor = No mires abajo.

card-honey_glaze-name = Baño de Miel
card-honey_glaze-line = Las dianas dejan pegajosa la fruta nueva. Uniones pegajosas: +[mult] multi.
card-honey_glaze-flavor = Donde cae, se queda.

card-midas-name = Midas
card-midas-line = Cada tres uniones dora una fruta. Uniones doradas: +[points] puntos.
card-midas-flavor = Incomible, pero vale la pena.

card-piggy_bank-name = Alcancía
card-piggy_bank-line = +[mult] multi, y +[mult2] por cada 5 monedas ahorradas, hasta 40.
card-piggy_bank-flavor = Tintinea cuando está contenta.

card-hive_mind-name = Enjambre
card-hive_mind-line = +[mult] multi por fruta que toque la unión, +[mult2] por cada otro duende Miel.
card-hive_mind-flavor = Juntas, mejor.

card-market_stall-name = Frutería
card-market_stall-line = Formar naranjas o mayores da +[mult] multi. Las sandías se venden por [coins|moneda|monedas].
card-market_stall-flavor = ¡Las grandes, a dos por moneda!

card-flypaper-name = Papel Pegajoso
card-flypaper-line = La fruta se pega a los lados. Uniones en pared o pegajosas: ×[multiply] multi.
card-flypaper-flavor = Ahora las paredes son estantes.

card-haggler-name = Regateo
card-haggler-line = +[mult2] multi y un cambio gratis. Cada cambio suma +[mult], 30 veces: ahora +[mult now].
card-haggler-flavor = ¿Y qué más tiene?

card-gold_rush-name = Fiebre del Oro
card-gold_rush-line = Las uniones en el suelo forman fruta dorada. Uniones doradas: ×[multiply] multi.
card-gold_rush-flavor = Se corre la voz.

card-busy_bee-name = Abeja Afanosa
card-busy_bee-line = ×[multiply] multi desde racha 4. Las dianas gastan cargas llevando rezagadas a sus gemelas. +[drops] tiros por ronda.
card-busy_bee-flavor = Una flor más y ya.

card-queen_bee-name = Abeja Reina
card-queen_bee-line = Los demás duendes ganan un rango. Superar la unión anterior da ×[multiply] multi y deja fruta pegajosa.
card-queen_bee-flavor = Todas trabajan más cuando ella mira.

card-toffee-name = Caramelo
card-toffee-line = Las uniones en pared dan +[mult] multi y van hacia su gemela.
card-toffee-flavor = Cuidado con los empastes.

card-bounty_hunter-name = Alguacil
card-bounty_hunter-line = La fruta vieja es objetivo. Unirla da +[points] puntos. Herir plagas paga [coins|moneda|monedas].
card-bounty_hunter-flavor = Se busca: viva o en puré.

card-bumblebee-name = Abejorro
card-bumblebee-line = Las dianas dan +[mult] multi. Las pequeñas maduran, junto con una gemela.
card-bumblebee-flavor = Nadie le ha dicho que no puede volar.

card-honeymoon-name = Luna de Miel
card-honeymoon-line = +[mult] multi, +[mult2] por injerto. Tras fusionar, 20 tiros puntúan +[multiplier%].
card-honeymoon-flavor = Recién unidos.

card-royal_jelly-name = Jalea Real
card-royal_jelly-line = Formar naranjas o mayores da ×[multiply] multi. Cada ronda, por [coins|moneda|monedas], dora una fruta de la bolsa.
card-royal_jelly-flavor = Una cucharada y ya quiere trono.

card-sugar_rush-name = Subidón Dulce
card-sugar_rush-line = Desde racha cuatro, cada tres dianas, tres tiros puntúan +[multiplier%] y se unen a distancia.
card-sugar_rush-flavor = Esta noche dormirá bien.

card-lodestone-name = Piedra Imán
card-lodestone-line = Imanta tres tiros que caigan contra una pared, y descansa. Uniones imantadas: +[points] puntos.
card-lodestone-flavor = Cada oveja con su pareja.

card-static_cling-name = Estática
card-static_cling-line = +[mult] multi por paso de racha. Las dianas unen gemelas que casi se tocan.
card-static_cling-flavor = Rozar también cuenta.

card-live_wire-name = Cable Pelado
card-live_wire-line = Las dianas imantan un rato la fruta nueva. Uniones imantadas: +[mult] multi.
card-live_wire-flavor = No lamer.

card-compass-name = Brújula
card-compass-line = Marca objetivos. Unir uno suma +[mult] multi, 24 veces. Ahora +[mult now].
card-compass-flavor = Apunta a casa.

card-third_wheel-name = Mal Tercio
card-third_wheel-line = Cada tercera unión da ×[multiply] multi. Con cargas, las uniones absorben otra gemela y vuelven a crecer.
card-third_wheel-flavor = Donde caben dos, caben tres.

card-whirlpool-name = Remolino
card-whirlpool-line = Las uniones a los lados dan +[mult] multi y van hacia el centro.
card-whirlpool-flavor = Todos los caminos llevan al centro.

card-tractor_beam-name = Rayo Tractor
card-tractor_beam-line = Uniones altas: ×[multiply] multi. Cada cuatro dianas lleva la fruta más baja hasta su gemela.
card-tractor_beam-flavor = Nadie se queda en el fondo.

card-tesla_coil-name = Bobina Tesla
card-tesla_coil-line = Cada dos dianas imanta la mayor fruta. +[mult] multi por fruta imantada.
card-tesla_coil-flavor = La distancia es cuestión de voltios.

card-chain_lightning-name = Rayo en Cadena
card-chain_lightning-line = Desde el segundo eslabón, ×[multiply] multi. Con cargas, un rayo une además gemelas cercanas.
card-chain_lightning-flavor = Sí cae dos veces.

card-singularity-name = Singularidad
card-singularity-line = Las gemelas en reposo se atraen. +[multiply%] multi por tamaño de la fruta formada.
card-singularity-flavor = Al final solo queda una fruta.

card-metal_detector-name = Detector
card-metal_detector-line = La fruta más baja es objetivo. Unirla da +[mult] multi; cada cuatro, una moneda.
card-metal_detector-flavor = Casi todo son tapas de botella.

card-bug_zapper-name = Fríebichos
card-bug_zapper-line = Las cadenas hieren plagas y revientan una fruta pequeña por +[points] puntos.
card-bug_zapper-flavor = Ven hacia la luz.

card-dynamo-name = Dinamo
card-dynamo-line = La fruta que rebota dos veces se imanta. Mientras haya alguna, ×[multiply] multi.
card-dynamo-flavor = Pedalea más fuerte.

card-assembly_line-name = En Serie
card-assembly_line-line = Cada seis dianas copia tu tiro en la bolsa. +[mult] multi por fruta de la bolsa igual a tu tiro.
card-assembly_line-flavor = La fruta que quieras, siempre que sea esta.

card-grappling_hook-name = Garfio
card-grappling_hook-line = Las dianas gastan cargas para atraer una gemela. Uniones atadas: ×[multiply] multi.
card-grappling_hook-flavor = Ven aquí, por favor.

card-scrap_titan-name = Titán Chatarra
card-scrap_titan-line = ×[multiply] multi, y +[multiply2%] por injerto. Cada cinco dianas recarga todas las cartas.
card-scrap_titan-flavor = Cada pieza fue alguien.

card-wild_fruit-name = Fruta Silvestre
card-wild_fruit-line = Cada cinco uniones vuelve silvestre una fruta, hasta [mark] a la vez.
card-wild_fruit-flavor = Con parecerse, basta.

card-back_pocket-name = As en la Manga
card-back_pocket-line = Puedes reservar una fruta. Las uniones dan +[points] puntos.
card-back_pocket-flavor = Guárdala para luego.

card-crystal_ball-name = Bola de Cristal
card-crystal_ball-line = Cada tres tiros marca un objetivo y te da su gemela. Unir objetivos da +[mult] multi.
card-crystal_ball-flavor = Ve lo que necesitas y te lo manda.

card-fruit_salad-name = Macedonia
card-fruit_salad-line = Las uniones dan +[mult] multi por tipo de fruta en el cubo.
card-fruit_salad-flavor = Un poco de todo, por favor.

card-chameleon-name = Camaleón
card-chameleon-line = Con cargas, el tiro imita la fruta que toca. Repetir la unión anterior da +[points] puntos y +[mult] multi.
card-chameleon-flavor = Siempre fue una naranja.

card-leapfrog-name = Salto de Rana
card-leapfrog-line = Superar la unión anterior da ×[multiply] multi. Las dianas de arándano se saltan un tamaño.
card-leapfrog-flavor = ¿Para qué pisar cada peldaño?

card-jester-name = Bufón
card-jester-line = Cada cuarta diana sale silvestre. +[mult] multi, y +[mult2] por duende a su izquierda.
card-jester-flavor = Se lleva bien con todos.

card-looking_glass-name = Espejito
card-looking_glass-line = El duende a su derecha actúa con [copies|rango|rangos] más.
card-looking_glass-flavor = Favorece a quien se le pone al lado.

card-spectrum-name = Espectro
card-spectrum-line = Las uvas se unen con arándanos y cerezas. Unir dispares da ×[multiply] multi ese tiro.
card-spectrum-flavor = Vecinas de arcoíris.

card-kaleidoscope-name = Caleidoscopio
card-kaleidoscope-line = Cada dos uniones en pared, una fruta silvestre. +[multiply%] multi por unión silvestre, 14 veces. Ahora ×[multiply now].
card-kaleidoscope-flavor = Gíralo otra vez.

card-spotlight-name = Reflector
card-spotlight-line = Las dianas se vuelven objetivos. Unir uno da +[points] puntos por paso de racha.
card-spotlight-flavor = Querida, estuviste divina.

card-cats_cradle-name = Ovillo
card-cats_cradle-line = Las dianas quedan atadas a una vecina. +[mult] multi por fruta atada.
card-cats_cradle-flavor = Empezó siendo un suéter.

card-stained_glass-name = Vitral
card-stained_glass-line = Las dianas dan +[mult] multi y salen encendidas (izquierda), maduras (centro) o imantadas (derecha).
card-stained_glass-flavor = Depende de dónde dé la luz.

card-copycat-name = Copión
card-copycat-line = Las dianas dan +[mult] multi. Las pequeñas gastan cargas para darte una gemela.
card-copycat-flavor = Lo que tú sueltes, lo suelta él.

card-nesting_doll-name = Matrioska
card-nesting_doll-line = Formar manzanas o mayores libera un arándano silvestre: ×[multiply] multi, +[multiply2%] por fusión, ocho veces.
card-nesting_doll-flavor = Siempre hay una más.

card-nine_lives-name = Nueve Vidas
card-nine_lives-line = +[multiply%] multi por cada manzana de altura. Nueve veces, la fruta que desborda revienta.
card-nine_lives-flavor = Ocho, desde lo de la sandía.

card-safety_net-name = Red de Circo
card-safety_net-line = Antes de un desborde, revienta la fruta en peligro y las [count] más altas.
card-safety_net-flavor = Para la que no viste venir.

card-trapdoor-name = Trampilla
card-trapdoor-line = Cuando el montón se acerca a la línea, revienta las [count] frutas más bajas.
card-trapdoor-flavor = Se abre el suelo.

card-tripwire-name = Zancadilla
card-tripwire-line = La tercera unión de una cadena explota, da ×[multiply] multi y queda encendida.
card-tripwire-flavor = A la tercera va la encendida.

card-melon_trap-name = Cepo de Sandía
card-melon_trap-line = Forma una sandía: ganas [coins|moneda|monedas] y se doran otras [count] frutas grandes.
card-melon_trap-flavor = El cebo son peras.

card-last_gasp-name = Último Aliento
card-last_gasp-line = Al agotar los tiros, ganas [drops] más, que puntúan +[multiplier%].
card-last_gasp-flavor = No se acaba hasta que se acaba.

card-mousetrap-name = Ratonera
card-mousetrap-line = Con dieciséis frutas, las [count] más pequeñas saltan a sus gemelas.
card-mousetrap-flavor = Zas.

card-panic_button-name = Botón de Pánico
card-panic_button-line = Justo antes de un desborde, toda la fruta encoge un [size%] durante seis tiros.
card-panic_button-flavor = Todos a meter barriga.

card-jack_in_the_box-name = Caja Sorpresa
card-jack_in_the_box-line = En tu tercera diana, saltan [spawn] cerezas silvestres.
card-jack_in_the_box-flavor = ¡Sorpresa!

card-fly_swatter-name = Matamoscas
card-fly_swatter-line = Hiere a una plaga: sufre [swat] heridas más y paga [coins|moneda|monedas].
card-fly_swatter-flavor = No te muevas.

card-bolas-name = Boleadoras
card-bolas-line = Forma una segunda manzana, pera o sandía: las gemelas quedan atadas.
card-bolas-flavor = Tal para cual.

card-lobster_pot-name = Nasa
card-lobster_pot-line = Forma una pera: tu bolsa gana [bag] fresas doradas.
card-lobster_pot-flavor = Entrar es fácil.

card-high_striker-name = Mazo de Feria
card-high_striker-line = Llega a racha diez: ganas [coins|moneda|monedas] y cuatro tiros puntúan +[multiplier%].
card-high_striker-flavor = Toca la campana y gana un premio.

card-tar_pit-name = Pozo de Brea
card-tar_pit-line = Con el cubo a medias, las [count] frutas más bajas encogen un [resize%] y quedan pegajosas.
card-tar_pit-flavor = Pasa, pasa.

card-cuckoo_clock-name = Reloj de Cuco
card-cuckoo_clock-line = Al vaciarse tu bolsa, las [count] frutas más pequeñas crecen y maduran.
card-cuckoo_clock-flavor = ¿Ya es tan tarde?

card-toll_gate-name = Peaje
card-toll_gate-line = En tu próxima fusión ganas [coins|moneda|monedas], y [coins2] más por injerto.
card-toll_gate-flavor = Entran dos, sale uno y pagan todos.

card-catapult-name = Catapulta
card-catapult-line = Tu tercera unión en pared lanza las [count] frutas más bajas sobre sus gemelas.
card-catapult-flavor = ¡Fruta va!

card-bouncy_berry-name = Baya Saltarina
card-bouncy_berry-line = Arándanos, uvas y cerezas rebotan un [bounce%] más.
card-bouncy_berry-flavor = Nunca se está quieta.

card-pinball-name = Pinball
card-pinball-line = Las uniones dan +[mult] multi por cada rebote desde tu último tiro.
card-pinball-flavor = Cada golpe toca una campana.

card-trampoline-name = Cama Elástica
card-trampoline-line = El cristal es elástico. Las uniones en el suelo dan +[mult] multi.
card-trampoline-flavor = El suelo tiene carácter.

card-pogo-name = Saltarín
card-pogo-line = Las uniones dan +[points] puntos, y la fruta nueva salta.
card-pogo-flavor = La fruta nueva salta de alegría.

card-trick_shot-name = Carambola
card-trick_shot-line = Haz rebotar una fruta en el cristal: tus próximas tres uniones dan ×[multiply] multi.
card-trick_shot-flavor = Banda, pera y gemela.

card-rubber_tree-name = Árbol de Caucho
card-rubber_tree-line = Uno de cada tres tiros es de goma. Sus uniones siguen siéndolo y dan +[mult] multi.
card-rubber_tree-flavor = Le viene de familia.

card-ricochet-name = Rechace
card-ricochet-line = Marca un objetivo. Los tiros rebotan en él hacia sus gemelas: ×[multiply] multi por tres uniones.
card-ricochet-flavor = Lo hizo a propósito.

card-clockwork-name = Relojería
card-clockwork-line = Cada rebote guarda +[multiply%] multi. Formar una manzana o mayor lo gasta. Ahora ×[multiply now].
card-clockwork-flavor = Dale cuerda a golpecitos y apártate.

card-jumping_beans-name = Frijol Saltón
card-jumping_beans-line = Las dianas hacen saltar la fruta pequeña hacia sus gemelas. Unir tras un rebote: +[mult] multi.
card-jumping_beans-flavor = Algo ahí dentro quiere compañía.

card-perpetual_motion-name = Móvil Perpetuo
card-perpetual_motion-line = Todo rebota. Suma +[multiply%] multi por tiro con rebote en el cristal, 50 veces. Ahora ×[multiply now].
card-perpetual_motion-flavor = La oficina de patentes dijo que no.

card-space_hopper-name = Balón Canguro
card-space_hopper-line = Los tiros rebotan en manzanas y mayores: +[mult] multi por tres uniones.
card-space_hopper-flavor = Agárrate de las orejas.

card-yo_yo-name = Yoyó
card-yo_yo-line = Las dianas pequeñas cuelgan un rato del techo. Uniones atadas: +[mult] multi.
card-yo_yo-flavor = Todo lo que baja, sube.

card-peashooter-name = Cerbatana
card-peashooter-line = Las dianas disparan fruta pequeña al cielo: +[points] puntos. Una de cada dos hiere plagas.
card-peashooter-flavor = Nunca sale de casa sin munición.

card-bouncy_castle-name = Castillo Inflable
card-bouncy_castle-line = Cada cuatro dianas vuelve de goma fruta de la bolsa. +[mult] multi por fruta marcada en ella.
card-bouncy_castle-flavor = Sin zapatos, por favor.

card-juggler-name = Malabarista
card-juggler-line = Las dianas saltan, dan ×[multiply] multi y [bullseye] más de racha. Su tope sube [streak_top].
card-juggler-flavor = Una más. Solo una más.

card-medicine_ball-name = Balón Medicinal
card-medicine_ball-line = Las uniones en pared salen pesadas. La fruta pesada rebota y se une con ×[multiply] multi.
card-medicine_ball-flavor = Dos veces al día, desde bien alto.

card-cocktail_shaker-name = Coctelera
card-cocktail_shaker-line = Sacude el cubo. Hasta tu próximo tiro incluido, las cadenas parten con [chain_start|eslabón|eslabones] más.
card-cocktail_shaker-flavor = Con sentimiento.

card-pruning_shears-name = Podadera
card-pruning_shears-line = Revienta todos los arándanos y uvas, por [pop] veces sus puntos.
card-pruning_shears-flavor = Chas, chas.

card-growth_serum-name = Crecepronto
card-growth_serum-line = Las [count] frutas más pequeñas suben un tamaño.
card-growth_serum-flavor = No beber.

card-rainbow_draught-name = Trago Arcoíris
card-rainbow_draught-line = Las [count] frutas más grandes se vuelven silvestres.
card-rainbow_draught-flavor = Sabe a todo.

card-shrinking_violet-name = Violeta Tímida
card-shrinking_violet-line = Toda la fruta encoge un [size%] durante ocho tiros.
card-shrinking_violet-flavor = De pronto sobra sitio.

card-liquid_gold-name = Oro Líquido
card-liquid_gold-line = Todo puntúa +[multiplier%] durante cinco tiros.
card-liquid_gold-flavor = Échale sin miedo.

card-love_potion-name = Filtro de Amor
card-love_potion-line = Las [count] frutas más grandes que tengan gemela se unen con ella.
card-love_potion-flavor = Estaban hechas la una para la otra.

card-second_wind-name = Segundo Aire
card-second_wind-line = Ganas [drops|tiro|tiros] en esta ronda y recarga todas las cartas.
card-second_wind-flavor = Aún no hemos terminado.

card-rite_of_embers-name = Rito de Brasas
card-rite_of_embers-line = Fusiona dos duendes Pólvora y uno Yunque en Supernova.
card-rite_of_embers-flavor = Tres chispas, un sol.

card-rite_of_storms-name = Rito de Truenos
card-rite_of_storms-line = Fusiona duendes Ráfaga, Imán y Resorte en Ojo del Huracán.
card-rite_of_storms-flavor = Llama al viento por todos sus nombres.

card-rite_of_roots-name = Rito de Raíces
card-rite_of_roots-line = Fusiona duendes Flor, Tizón y Miel en Árbol del Mundo.
card-rite_of_roots-flavor = Brote, ruina y dulzura.

card-rite_of_mirrors-name = Rito de Espejos
card-rite_of_mirrors-line = Fusiona Fruta Silvestre, otro duende Prisma y uno Hielo en Caleidoscopio.
card-rite_of_mirrors-flavor = Luz doblada por el hielo.

card-rooting_powder-name = Esqueje
card-rooting_powder-line = Tu bolsa gana [bag] copias de la fruta más alta, naranja o menor.
card-rooting_powder-flavor = Moja, planta y espera.

card-weedkiller-name = Herbicida
card-weedkiller-line = Revienta la fruta más pequeña y quita [bag] iguales de tu bolsa.
card-weedkiller-flavor = Llega hasta la raíz.

card-golden_syrup-name = Almíbar
card-golden_syrup-line = Dora la mayor fruta del cubo, y también la mayor de tu bolsa.
card-golden_syrup-flavor = La cuchara nunca queda limpia.

card-nettle_tea-name = Té de Ortiga
card-nettle_tea-line = Crecen las [bag] menores frutas de tu bolsa. La fruta pequeña del cubo madura.
card-nettle_tea-flavor = Cuanto peor huele, mejor funciona.

card-moonshine-name = Aguardiente
card-moonshine-line = Añade a tu bolsa una fresa silvestre y una uva de piedra.
card-moonshine-flavor = Mañana lo notarás.

card-hot_sauce-name = Salsa Picante
card-hot_sauce-line = Toda la fruta se enciende y vale +[points] puntos durante cuatro tiros.
card-hot_sauce-flavor = Con una gota sobra.

card-ginger_beer-name = Gaseosa
card-ginger_beer-line = Las cerezas y menores son flotantes durante tres tiros.
card-ginger_beer-flavor = No agitar. Uy.

card-garlic_spray-name = Agua de Ajo
card-garlic_spray-line = Hiere [swat] veces a una plaga y revienta las [count] frutas pequeñas más altas.
card-garlic_spray-flavor = También ahuyenta vecinos.

card-spider_silk-name = Seda de Araña
card-spider_silk-line = Cuelga del techo las [count] frutas más altas durante cuatro tiros.
card-spider_silk-flavor = Más fuerte de lo que parece, y más pegajosa.

card-chamomile_tea-name = Manzanilla
card-chamomile_tea-line = Durante seis tiros, las dianas suman [bullseye] más a tu racha.
card-chamomile_tea-flavor = Exhala y suelta.

card-vanishing_cream-name = Crema Invisible
card-vanishing_cream-line = Las fresas y menores son fantasmas durante dos tiros.
card-vanishing_cream-flavor = Aplicar hasta no ver dónde.

card-deja_brew-name = Déjà Té
card-deja_brew-line = La fruta en mano se vuelve gemela de la más alta, hasta manzanas.
card-deja_brew-flavor = ¿Este no lo habías tomado ya?
