### Questions and notices that may come up over any screen.

question-replace = Start a new run?
question-replace-yes = Start anew
question-restart = Restart?
question-restart-yes = Restart
question-abandon = Give up?
question-abandon-yes = Give up
question-warning = The run in progress will end for good. Any gold that it has earned is banked.
question-keep = Keep my run
question-unsaved = Leave without saving?
question-unsaved-warning = What has not been saved will be lost when Pomona closes. Saving resumes by itself as soon as it can.
question-unsaved-yes = Leave anyway
question-stay = Stay

# At the foot of every screen while nothing can be saved, before the reason.
app-not-saving = Not saving

app-seed-copied = Seed { $seed } copied
app-kept-as-replay = Your practice run is in Replays, to be taken over.
app-kept-waiting = Your saved run is kept. Continue will offer it once this one is over.
app-copy-failed = Could not copy. { $cause }
app-paste-failed = Could not paste. { $cause }
