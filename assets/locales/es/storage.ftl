notice-damaged = { $file }: { $cause }. El archivo se aparta como { $kept_as }.
notice-restored = Se abrió la copia de seguridad de { $file }.
notice-restored-behind = Se abrió la copia de seguridad de { $file }. Va un guardado por detrás: puede faltar lo último que hiciste o ganaste.
notice-missing = Falta { $file }.
notice-profile-lost = No se pudo abrir { $file } ni su copia: el oro, el Vivero y los récords empiezan de cero.
notice-newer = { $file } es de un Pomona más reciente. Se deja como está y no se guarda en él.
notice-unreadable = { $file }: { $cause }. El archivo se deja como está y no se guarda en él.
notice-unlisted = { $file } no se puede reproducir: { $cause }.
notice-file-error = { $file }: { $cause }
notice-in-use = Pomona ya está abierto. Esta copia guardará cuando se cierre la otra.
notice-unwritable = No se puede guardar nada en { $folder }: { $cause }.
notice-save-failed = No se pudo guardar { $file }: { $cause }. Puedes seguir jugando.
notice-the-replay = la repetición
notice-writer-crashed = El guardado falló. Reinicia Pomona para volver a guardar.
notice-recovered = Ya se puede guardar otra vez.
notice-run-forked = La misma partida estaba abierta en dos copias de Pomona. Se conserva la que llegó más lejos.
notice-purchase-undone = La otra copia de Pomona gastó el mismo oro, así que se anula tu compra de { $name }.
notice-pruning = Se conservan las { $newest } más recientes y las { $best } mejores de cada modo. Renombra un archivo para conservarlo siempre.

notice-cause-disk-full = el disco está lleno
notice-cause-read-only = el disco es de solo lectura
notice-cause-newer = es de un Pomona más reciente (formato { $found }; este lee hasta el { $known })
notice-cause-damaged = está dañado: { $detail }
notice-cause-too-large = supera el límite de { $megabytes } MB
notice-cause-wrong-kind = es { $found ->
    [profile] un perfil
    [replay] una repetición
   *[other] una partida guardada
}, no { $wanted ->
    [profile] un perfil
    [replay] una repetición
   *[other] una partida guardada
}
