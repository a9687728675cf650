# What the player is told about their files. $file is a file's name. $cause is one of the causes below,
# or the system's own words.

notice-damaged = { $file }: { $cause }. The file is set aside as { $kept_as }.
notice-restored = The backup of { $file } was loaded.
notice-restored-behind = The backup of { $file } was loaded. It is one save behind, so the last thing that you did or earned may be missing.
notice-missing = { $file } is missing.
notice-profile-lost = Neither { $file } nor its backup could be loaded, so gold, the Nursery and records start afresh.
notice-newer = { $file } is from a newer Pomona. It is left as it is, and not saved to.
notice-unreadable = { $file }: { $cause }. The file is left as it is, and not saved to.
notice-unlisted = { $file } cannot be played: { $cause }.
notice-file-error = { $file }: { $cause }
notice-in-use = Pomona is already running. This copy will save once the other is closed.
notice-unwritable = Nothing can be saved in { $folder }: { $cause }.
notice-save-failed = Could not save { $file }: { $cause }. You can play on.
# The $file of the message above, for a replay.
notice-the-replay = the replay
notice-writer-crashed = Saving has crashed. Restart Pomona to save again.
notice-recovered = Saving works again.
notice-run-forked = The same run was open in two copies of Pomona. The one that went further is kept.
notice-purchase-undone = The other copy of Pomona spent the same gold, so your purchase of { $name } is undone.
notice-pruning = Kept: the { $newest } newest replays and the { $best } best of each mode. Rename a file to keep it for good.

notice-cause-disk-full = the disk is full
notice-cause-read-only = the disk is read-only
notice-cause-newer = it is from a newer Pomona (format { $found }; this one reads up to { $known })
notice-cause-damaged = it is damaged: { $detail }
notice-cause-too-large = it is over the limit of { $megabytes } MB
# Each is "profile", "saved run" or "replay", which a translation can select on.
notice-cause-wrong-kind = it is a { $found }, not a { $wanted }
