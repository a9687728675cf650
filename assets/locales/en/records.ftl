### The Almanac's grid of kits by stakes, and the records of the old rules.

almanac-stakes = Stakes
stakes-heading = Stake
stakes-won = { $won } of { $all } won. A star marks each kit's best stake.
stakes-best = Best win: stake { $number }, { $name }.
stakes-none = No win with this kit yet.
stakes-locked = This kit is still locked.

records-daily = Daily { $date }
records-old = Under the old rules
records-old-help = Scoring has changed, so the old records stand apart. Classic scores as it always did.
