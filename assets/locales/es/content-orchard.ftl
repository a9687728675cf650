fruit-0-name = Arándano
fruit-0-singular = arándano
fruit-0-plural = arándanos
fruit-0-gender = m

fruit-1-name = Uva
fruit-1-singular = uva
fruit-1-plural = uvas
fruit-1-gender = f

fruit-2-name = Cereza
fruit-2-singular = cereza
fruit-2-plural = cerezas
fruit-2-gender = f

fruit-3-name = Fresa
fruit-3-singular = fresa
fruit-3-plural = fresas
fruit-3-gender = f

fruit-4-name = Naranja
fruit-4-singular = naranja
fruit-4-plural = naranjas
fruit-4-gender = f

fruit-5-name = Manzana
fruit-5-singular = manzana
fruit-5-plural = manzanas
fruit-5-gender = f

fruit-6-name = Pera
fruit-6-singular = pera
fruit-6-plural = peras
fruit-6-gender = f

fruit-7-name = Sandía
fruit-7-singular = sandía
fruit-7-plural = sandías
fruit-7-gender = f

bucket-standard-name = Cubo de Huerto
bucket-standard-text = Estrecho abajo y ancho en el borde.

bucket-bowl-name = Ponchera
bucket-bowl-text = Ancha y baja. Todo rueda al centro, y la línea nunca queda lejos.

bucket-flask-name = Garrafa
bucket-flask-text = Panza amplia y cuello estrecho. A los rincones solo se llega rodando.

bucket-pachinko-name = Caja Pachinko
bucket-pachinko-text = Tres clavijas desvían los tiros, y cada rebote antes de una unión le suma un 15%.

bucket-vase-name = Florero
bucket-vase-text = Alto y fino. Las gemelas caen juntas, y el montón sube rápido.

bucket-trough-name = Abrevadero
bucket-trough-text = Largo, plano y bajo. Poco se entierra, y poco se junta rodando.

edit-thinning-name = Raleo
edit-thinning-flavor = Menos y mejores.

edit-pressing-name = Prensado
edit-pressing-flavor = Darán un gran vino.

edit-marmalade-name = Mermelada
edit-marmalade-flavor = Ocupaba mucho sitio.

edit-potting_on-name = Trasplante
edit-potting_on-flavor = La maceta les quedó pequeña.

edit-bunch-name = Racimo
edit-bunch-flavor = Vienen en grupo.

edit-punnet-name = Canastita
edit-punnet-flavor = Recogidas esta mañana.

edit-runner-name = Retoño
edit-runner-flavor = Prendió él solito.

edit-golden_cherries-name = Pan de Oro
edit-golden_cherries-flavor = Casi da pena soltarlas.

edit-golden_orange-name = Naranja de Oro
edit-golden_orange-flavor = El orgullo del puesto.

edit-ripe_strawberries-name = Solana
edit-ripe_strawberries-flavor = Una semana de tiempo perfecto.

edit-rubber_grapes-name = Parra de Goma
edit-rubber_grapes-flavor = No hagas vino con ellas.

edit-lit_cherry-name = Mecha de Cereza
edit-lit_cherry-flavor = Eso no es un rabito.

edit-sticky_blueberries-name = Jalea Azul
edit-sticky_blueberries-flavor = Lo embadurna todo.

edit-ghost_blueberries-name = Mata Embrujada
edit-ghost_blueberries-flavor = Se cuelan por las rendijas.

edit-rotten_strawberries-name = Fruta Caída
edit-rotten_strawberries-flavor = Alguien las querrá.

kit-orchard-name = Huerto
kit-orchard-line = Empiezas con [start_coins|moneda|monedas] más. Cada mercado da [free_rerolls|cambio|cambios] gratis.
kit-orchard-text = Un puesto barrido y unos ahorritos.

kit-fireworks-name = Pirotecnia
kit-fireworks-line = Las cadenas duran más, pero las metas suben un [quota%] y la línea baja.
kit-fireworks-text = Aléjate de las cerezas.

kit-trampoline-name = Cama Elástica
kit-trampoline-line = Paredes elásticas y poca gravedad. Las uniones dan +[multiply%] multi por rebote.
kit-trampoline-text = Juega con la banda.

kit-quarry-name = Cantera
kit-quarry-line = No salen arándanos, y las rondas tienen [drops|tiro|tiros] menos.
kit-quarry-text = Aquí no hay arándanos. Todo cae a plomo.

kit-fortune_teller-name = Adivina
kit-fortune_teller-line = Ves más frutas y reservas una. Las silvestres puntúan +[multiplier%]. El mercado trae [offers|carta|cartas] menos.
kit-fortune_teller-text = Ya sabía que la elegirías.

kit-merchant-name = Mercader
kit-merchant-line = Empiezas con [start_coins] monedas más, más interés y más ofertas. Las rondas pagan [round_coins] menos.
kit-merchant-text = Poca paga. Que trabaje el dinero.

kit-grafter-name = Injertador
kit-grafter-line = Cartas y fusiones baratas y metas un [quota%] más bajas, pero [slots|casilla|casillas] menos.
kit-grafter-text = ¿Para qué dos árboles si basta uno?

kit-bonsai-name = Bonsái
kit-bonsai-line = No salen naranjas y la línea baja mucho. Las rondas tienen [drops|tiro|tiros] más.
kit-bonsai-text = Fruta pequeña, temporada larga y paciencia.

kit-archer-name = Arquero
kit-archer-line = Las dianas suben la racha más rápido y más alto. Las metas suben un [quota%].
kit-archer-text = Ojo con la manzana.

kit-ice_house-name = Nevera
kit-ice_house-line = La fruta resbala, y uno de cada cuatro tiros sale helado. +[multiply%] multi por fruta helada.
kit-ice_house-text = Se corta en invierno y se vende en verano.

kit-kite_flyer-name = Cometero
kit-kite_flyer-line = Bolsa ligera y viento a la izquierda. Las uniones a la derecha dan ×[multiply] multi.
kit-kite_flyer-text = Siempre de cara al viento.

kit-composter-name = Compostera
kit-composter-line = La fruta se pudre tras ocho tiros. Los arándanos y uvas podridos revientan: [coins|moneda|monedas] cada tres.
kit-composter-text = Nada se desperdicia.

kit-apothecary-name = Boticario
kit-apothecary-line = [pockets] bolsillos más; sobres, retoques y herramientas cuestan un [ware_price%] menos. Tienes [slots|casilla|casillas] menos.
kit-apothecary-text = Algo para todo, en un frasquito ámbar.

kit-gilder-name = Doradora
kit-gilder-line = Una bolsa diminuta con cerezas doradas, pero los ahorros no dan interés.
kit-gilder-text = Todo su dinero está en la mercancía.

kit-collector-name = Coleccionista
kit-collector-line = [slots|casilla|casillas] más, pero fusionar cuesta [fusion_fee] monedas más y las metas suben un [quota%].
kit-collector-text = Uno de cada, y nunca dos iguales.

kit-showman-name = Feriante
kit-showman-line = La bolsa va de cerezas a manzanas. Hay [drops|tiro|tiros] menos, y las metas suben un [quota%].
kit-showman-text = Criadas para la medalla, no para la mesa.

category-grower-name = Hortelano
category-grower-text = Mejores útiles y un monedero más lleno.

category-pollinators-name = Bichitos
category-pollinators-text = Pequeños ayudantes que trabajan en el cubo.

category-bees-name = Abejas
category-bees-text = Hacen crecer la fruta y la doran con miel.

category-moths-name = Polillas
category-moths-text = Mordisquean el montón hasta dejarlo a raya.

category-beetles-name = Escarabajos
category-beetles-text = Llevan la fruta rezagada hasta su gemela.

category-seed_bank-name = Semillero
category-seed_bank-text = Kits nuevos y lotes de cartas.

category-heirlooms-name = Reliquias
category-heirlooms-text = Lotes de cartas que solo abren las hazañas.

category-buckets-name = Cubos
category-buckets-text = Otras formas que llenar.

upgrade-nest_egg-name = Ahorritos
upgrade-nest_egg-line = Empiezas cada partida con [start_coins|moneda|monedas] más.

upgrade-long_days-name = Días Largos
upgrade-long_days-line = Cada ronda tiene [drops|tiro|tiros] más.

upgrade-second_look-name = Otro Vistazo
upgrade-second_look-line = Cada mercado da [free_rerolls|cambio|cambios] gratis.

upgrade-deep_pockets-name = Bolsillos Hondos
upgrade-deep_pockets-line = Llevas [pockets|tónico o trampa|tónicos o trampas] más.

upgrade-savings_jar-name = Frasco de Ahorros
upgrade-savings_jar-line = Los intereses pueden dar [interest_cap|moneda|monedas] más por ronda.

upgrade-light_touch-name = Mano Suave
upgrade-light_touch-line = Sacar una fruta cuesta [pluck_price|moneda|monedas] menos.

upgrade-grafting_wax-name = Cera de Injertar
upgrade-grafting_wax-line = Fusionar cuesta [fusion_fee|moneda|monedas] menos.

upgrade-lookout-name = Vigía
upgrade-lookout-line = Ves venir [preview|fruta|frutas] más.

upgrade-wide_stall-name = Puesto Amplio
upgrade-wide_stall-line = Cada mercado trae [offers|carta|cartas] más.

upgrade-worker_bees-name = Obreras
upgrade-worker_bees-line = Cada doce tiros, [count|fruta pequeña sube|frutas pequeñas suben] un tamaño.

upgrade-gilded_comb-name = Panal de Oro
upgrade-gilded_comb-line = Al empezar cada ronda, dora [count|fruta|frutas].

upgrade-waggle_dance-name = Danza de Abejas
upgrade-waggle_dance-line = Una cadena de tres sube un tamaño [count|arándano o uva|arándanos o uvas] de al lado.

upgrade-hungry_moths-name = Polillas Glotonas
upgrade-hungry_moths-line = Cada doce tiros revienta el arándano o uva de más edad, por [pop] veces su valor.

upgrade-night_nibble-name = Bocado Nocturno
upgrade-night_nibble-line = Al empezar cada ronda, la mayor fruta encoge un [resize%].

upgrade-lamp_watch-name = Ronda del Farol
upgrade-lamp_watch-line = Una vez por tiro, una fruta a punto de desbordar encoge un [resize%].

upgrade-porter_beetles-name = Porteadores
upgrade-porter_beetles-line = Cada ocho tiros llevan [count|fruta pequeña y vieja|frutas pequeñas y viejas] hasta una gemela.

upgrade-burrowers-name = Excavadores
upgrade-burrowers-line = Cada ocho tiros empujan arriba la fruta más baja, más fuerte con cada nivel.

upgrade-gleaners-name = Espigadores
upgrade-gleaners-line = El último tiro de la ronda une [count|pareja|parejas] de las gemelas más pequeñas, hasta fresas.

upgrade-quarry_kit-name = Kit Cantera

upgrade-fortune_teller_kit-name = Kit Adivina

upgrade-merchant_kit-name = Kit Mercader

upgrade-grafter_kit-name = Kit Injertador

upgrade-bonsai_kit-name = Kit Bonsái

upgrade-storm_pack-name = Lote Tormenta

upgrade-cellar_pack-name = Lote Bodega

upgrade-carnival_pack-name = Lote Carnaval

upgrade-streak_pack-name = Lote Puntería

upgrade-pest_pack-name = Lote Espantajo

upgrade-rope_pack-name = Lote Cordel

upgrade-bag_pack-name = Lote Despensa

upgrade-graft_pack-name = Lote Cepa

upgrade-bridge_pack-name = Lote Seto

upgrade-trapper_pack-name = Lote Trampero

upgrade-standard_bucket-name = Normal

upgrade-bowl_bucket-name = Ponchera

upgrade-flask_bucket-name = Garrafa

upgrade-pachinko_bucket-name = Pachinko

upgrade-vase_bucket-name = Florero

upgrade-trough_bucket-name = Abrevadero

pack-sprite_pack-name = Sobre de Duendes
pack-sprite_pack-flavor = Algo se ríe ahí dentro.

pack-family_pack-name = Sobre Familiar
pack-family_pack-flavor = Casi todos primos.

pack-prize_pack-name = Sobre de Premio
pack-prize_pack-flavor = Lo mejor de la feria.

pack-pocket_pack-name = Sobre de Bolsillo
pack-pocket_pack-flavor = Tintinea.

pack-bag_pack-name = Sobre de Semillas
pack-bag_pack-flavor = Siembra ahora, suelta después.

stake-seedling-name = Brote
stake-seedling-text = La cosecha tal como viene.

stake-sapling-name = Arbolito
stake-sapling-line = Las metas suben más rápido, y la última es el doble.
stake-sapling-text = El mercado te pide más.

stake-bramble-name = Zarza
stake-bramble-line = La racha acaba [streak_top] pasos antes, y la línea baja.
stake-bramble-text = Menos sitio arriba, en todos los sentidos.

stake-thorn-name = Espino
stake-thorn-line = Cada ronda paga [round_coins|moneda|monedas] menos.
stake-thorn-text = Año de vacas flacas. Cada moneda cuenta.

stake-ironwood-name = Quebracho
stake-ironwood-line = Hay mal tiempo más a menudo, y las metas suben aún más rápido.
stake-ironwood-text = El cielo rara vez es amable.

stake-heartwood-name = Roble
stake-heartwood-line = Las rondas tienen [drops|tiro|tiros] menos, y ves venir [preview|fruta|frutas] menos.
stake-heartwood-text = Días cortos, y apenas se ve lo que viene.

stake-blackthorn-name = Endrino
stake-blackthorn-line = Tienes [slots|casilla|casillas] menos, y el mercado trae [offers|carta|cartas] menos.
stake-blackthorn-text = Podado hasta el hueso.

stake-bristlecone-name = Pino Milenario
stake-bristlecone-line = Cada cinco tiros cae una piedra, y las cartas cuestan un [card_price%] más.
stake-bristlecone-text = Aquí arriba no crece nada más.

tool-trug-name = Capazo
tool-trug-line = Reserva una fruta y úsala cuando quieras.
tool-trug-flavor = Para la que vas a querer en un momento.

tool-spyglass-name = Catalejo
tool-spyglass-line = Ves venir [preview|fruta|frutas] más.
tool-spyglass-flavor = ¡Cerezas a la vista!

tool-plumb_line-name = Plomada
tool-plumb_line-line = Cada diana suma [bullseye] más a tu racha.
tool-plumb_line-flavor = Derechito abajo, siempre.

tool-ladder-name = Escalera
tool-ladder-line = Tu racha puede subir [streak_top|paso|pasos] más.
tool-ladder-flavor = La mejor fruta siempre está arriba.

tool-honesty_box-name = Propinas
tool-honesty_box-line = Cada cuatro dianas ganas [coins|moneda|monedas].
tool-honesty_box-flavor = La gente admira un buen tiro.

tool-watering_can-name = Regadera
tool-watering_can-line = Cada tres dianas recuperas [drops|tiro|tiros].
tool-watering_can-flavor = Un poco más para quien no derrama.

tool-trowel-name = Palita
tool-trowel-line = Una diana revienta los arándanos que toca.
tool-trowel-flavor = La maleza sale con lo demás.

tool-dibber-name = Plantador
tool-dibber-line = Una cadena de cinco dora una fruta de tu bolsa.
tool-dibber-flavor = Siembra lo mejor de cada cosecha.

tool-cloche-name = Campana
tool-cloche-line = La línea sube, y la fruta sobre ella aguanta [grace|segundo|segundos] más.
tool-cloche-flavor = Sitio para crecer, bajo cristal.

tool-secateurs-name = Tijeras
tool-secateurs-line = Sacar fruta cuesta [pluck_price|moneda|monedas] menos: las primeras son gratis.
tool-secateurs-flavor = Más vale un corte a tiempo.

tool-potting_shelf-name = Repisa
tool-potting_shelf-line = Ganas [slots|casilla|casillas], pero las rondas tienen [drops|tiro|tiros] menos.
tool-potting_shelf-flavor = Siempre cabe otra maceta.

tool-apron-name = Delantal
tool-apron-line = Ganas [pockets|bolsillo|bolsillos] para tónicos y trampas.
tool-apron-flavor = Es casi todo bolsillos.

tool-grafting_knife-name = Navaja
tool-grafting_knife-line = Los injertos nuevos conservan todo su rango.
tool-grafting_knife-flavor = Un corte limpio no pierde nada.

tool-whetstone-name = Afilador
tool-whetstone-line = Los rangos cuestan un [rank_price%] menos.
tool-whetstone-flavor = Saca filo a lo que tienes.

tool-sieve-name = Tamiz
tool-sieve-line = El mercado trae [packs|sobre|sobres] más, y cada sobre, [pack_choices|opción|opciones] más.
tool-sieve-flavor = Lo bueno se queda arriba.

tool-scales-name = Balanza
tool-scales-line = El excedente puede dar [overshoot_cap|moneda|monedas] más.
tool-scales-flavor = Se paga hasta el último gramo.
