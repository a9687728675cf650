almanac-stakes = 难度
stakes-heading = 难度
stakes-won = 已通关{ $won }/{ $all }。星标为各流派通关的最高难度。
stakes-best = 最高通关：难度{ $number }，{ $name }。
stakes-none = 还没有用这个流派通关过。
stakes-locked = 这个流派尚未解锁。

records-daily = 每日 { $date }
records-old = 旧规则下的纪录
records-old-help = 计分方式已改变，旧纪录单独列出。经典模式的计分不变。
