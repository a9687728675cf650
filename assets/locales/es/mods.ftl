menu-mods = Mods
title-mods-on = Mods: { $count }
title-mods-help = Añade cartas, plagas y reglas de otros jugadores.
title-mods-practice = Con un mod activo, las partidas nuevas son práctica: sin oro ni récords.

mods-help =
    Si dos mods chocan, gana el último. Los cambios valen desde tu próxima partida.
    Una partida con mods es práctica: sin oro ni récords.
mods-empty = Aún no hay mods
mods-empty-help = Un mod es una carpeta de cartas, plagas o reglas. Ponla en la carpeta de abajo y pulsa Releer.
mods-reload = Releer
mods-reload-help = Lee otra vez la carpeta, tras añadir o editar un mod.
mods-copy-folder = Copiar ruta
mods-folder-copied = Ruta de la carpeta copiada

mods-on = Sí
mods-off = No
mods-switch = Alternar { $name }
mods-earlier = Subir { $name }
mods-later = Bajar { $name }
mods-in-play = En tu próxima partida
mods-ready = Listo para activar
mods-given = De la línea de comandos
mods-broken = No se puede leer

mods-added = Novedades
mods-changed = Cambios
mods-portraits = Imágenes
mods-messages = Textos traducidos
mods-ids = { $more ->
    [0] { $ids }
   *[other] { $ids } y { $more } más
}
mods-overrides = Gana a { $name } en: { $ids }.
mods-displaces = Ya no encajan y se retiran: { $ids }.
mods-no-clash = No choca con ningún mod anterior.
mods-more = Y { $count } más.
mods-broken-help = El juego sigue sin este mod hasta que se arregle.
mods-copy-fault = Copiar errores
mods-fault-copied = Errores copiados
mods-left-out = El mod { $name } no se puede leer y queda fuera. En Mods verás por qué.
