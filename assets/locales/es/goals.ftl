prize-kit = Kit: { $name }
prize-bucket = Cubo: { $name }
prize-challenge = Desafío: { $name }
prize-pack = Cartas: { $name }
prize-gold = { $gold } de oro
text-opened-by = Se abre con la hazaña { $name }: { $goal }
text-only-families = El mercado solo tiene duendes { $families }.

ban-buying = En este desafío solo se compran rangos.
ban-selling = En este desafío no se venden cartas.
ban-rerolling = En este desafío no se cambian las ofertas.
ban-fusing = En este desafío no hay fusiones.
ban-clearing = En este desafío la fruta no se saca ni se vende.
refusal-nursery-locked = Eso solo se abre con su hazaña.

goal-count = { $done }/{ $reach }
goal-percent = { $percent }%

order-title = Pedido { $done }/{ $reach }
order-filled-title = Servido
order-next = Pedido opcional
order-next-pays = Pedido opcional · premio: { $reward }
order-pays = Premio: { $reward }
order-help-coins =
    { $line }
    Premio: { $reward }. Fallarlo no cuesta nada.
order-help-ware =
    { $line }
    Premio: { $reward }, gratis en el próximo mercado: { $ware }
popup-order-filled = ¡Pedido servido!
lesson-stall = Este pedido es opcional. Sírvelo antes de que acabe la ronda y tendrás premio.
keyword-orders = Pedidos
keyword-orders-meaning = Lo que pide un puesto en una ronda normal. Servirlo da premio, y fallarlo no cuesta nada.

almanac-feats = Hazañas
feat-help =
    { $line }
    Llevas { $done } de { $reach }
    { $prize }
feat-earned-help =
    { $line }
    Lograda.
    { $prize }
feats-earned = Logradas: { $earned } de { $all }
feats-nearest = Hazañas cercanas
feats-all-earned = Todas las hazañas logradas
feats-of-run = En esta partida: { $names }
fanfare-title = Hazaña: { $name }
fanfare-words =
    { $line }
    { $prize }
fanfare-many = { $count } hazañas logradas
fanfare-many-words = En el Almanaque verás lo que han abierto.
text-or-feat = { $what } O logra la hazaña { $name }.
keyword-feat = Hazaña, hazañas
keyword-feat-meaning = Un logro que abre algo para siempre. Están todas en el Almanaque. La práctica no cuenta.

menu-challenges = Desafíos
menu-challenge = Desafío
challenges-beaten = Superados: { $beaten } de { $all }
challenge-rounds = Rondas
challenge-families = Duendes en venta
challenge-first-win = Primera victoria
challenge-terms = Se juega sin kit ni mejoras del Vivero.
challenge-beaten = Ya superaste este desafío.
challenge-won = ¡Desafío superado!
banner-challenge = { $name }: { $line }
