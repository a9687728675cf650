question-replace = ¿Empezar otra partida?
question-replace-yes = Empezar otra
question-restart = ¿Reiniciar?
question-restart-yes = Reiniciar
question-abandon = ¿Te rindes?
question-abandon-yes = Rendirse
question-warning = La partida en curso terminará para siempre. Conservas el oro que haya ganado.
question-keep = Seguir con la mía
question-unsaved = ¿Salir sin guardar?
question-unsaved-warning = Lo que no se haya guardado se perderá al cerrar Pomona. El guardado vuelve solo en cuanto sea posible.
question-unsaved-yes = Salir igual
question-stay = Quedarme

app-not-saving = No se guarda

app-seed-copied = Semilla { $seed } copiada
app-kept-as-replay = Tu práctica está en Repeticiones, lista para retomarla.
app-kept-waiting = Tu partida sigue guardada. Podrás continuarla cuando acabe esta.
app-copy-failed = No se pudo copiar. { $cause }
app-paste-failed = No se pudo pegar. { $cause }
