### The screen of mods.

menu-mods = Mods
title-mods-on = Mods: { $count } on
title-mods-help = Add cards, pests and rules that other players have made.
title-mods-practice = While a mod is on, new runs are practice: no gold and no records.

mods-help =
    Later mods win where two disagree. Changes count from your next run.
    A run with mods is practice: no gold and no records.
mods-empty = No mods yet
mods-empty-help = A mod is a folder of cards, pests or rules. Put it in the folder below, then reload.
mods-reload = Reload
mods-reload-help = Read the folder again, after adding or editing a mod.
mods-copy-folder = Copy folder
mods-folder-copied = The folder's path is copied

mods-on = On
mods-off = Off
mods-switch = Switch { $name }
mods-earlier = Move { $name } earlier
mods-later = Move { $name } later
mods-in-play = In your next run
mods-ready = Ready to switch on
mods-given = From the command line
mods-broken = Does not load

mods-added = New things
mods-changed = Things changed
mods-portraits = Pictures
mods-messages = Translated texts
mods-ids = { $more ->
    [0] { $ids }
   *[other] { $ids } and { $more } more
}
mods-overrides = Wins over { $name } in: { $ids }.
mods-displaces = These no longer fit, and give way: { $ids }.
mods-no-clash = Clashes with no mod before it.
mods-more = And { $count } more.
mods-broken-help = The game goes on without this mod until it is mended.
mods-copy-fault = Copy the errors
mods-fault-copied = The errors are copied
mods-left-out = The mod { $name } does not load, and is left out. Mods says why.
