play-pause = 暂停
play-aim = 瞄准
play-inspect = 查看

banner-round-goal = 在{ $drops }次投放内拿到{ $quota }分
banner-daily-kit = 今日流派：{ $name }。{ $line }
banner-quota-met = 达标！
banner-round-cleared = 回合通过！
banner-jackpot = 西瓜大奖！
banner-won = 满载而归！
banner-won-detail = 所有回合全部达标
banner-quota-missed = 投放用完了
banner-quota-missed-detail = 没有达到目标分
banner-overflow = 溢出了！
banner-overflow-detail = 果堆超过警戒线太久
banner-abandoned = 已放弃本局
banner-bought = 已购买
banner-sold = 已出售
banner-fused = 已融合
banner-summoned = 已召唤

popup-coins = { $sign }{ $count }铜板
popup-drops = { $sign }{ $count }次投放
popup-rerolls = { $sign }{ $count }次刷新
popup-last-drop = 最后一投！
popup-rushed = 太急了！
popup-rushed-chain = 太急了！连锁中断
popup-countdown = { NUMBER($seconds, minimumFractionDigits: 1) }

hud-mode = 模式
hud-mode-help = 没有目标分，没有集市，尽情得分，直到桶溢出。种子{ $seed }。
hud-month = { $mode } · 第{ $month }月
hud-round = 回合
hud-round-number = 第{ $round }回合
hud-round-of = 回合{ $round }/{ $last }
hud-round-help = 目标分逐回合提高，每月最后一回合会有天气或捣蛋鬼。桶里的水果会一直保留。种子{ $seed }。
hud-weather = 天气
hud-weather-due = 第{ $round }回合到来

hud-score = 得分
hud-score-help = 水果越大、连锁越长，得分越高。
hud-quota = 目标分{ $quota }
hud-quota-met = 已达到目标分{ $quota }
hud-quota-help = 在投放用完前达到目标分，多出的分数不结转。本局累计{ $score }分。
hud-best = 最高分{ $score }
hud-new-best = 新纪录！
hud-no-best = 创下你的第一个纪录
hud-longest-chain = 最长连锁：{ $links }段
hud-drops-left = 剩余投放
hud-drops-left-help = 本回合还能投放的水果数。没用完的次数会折成铜板。
hud-coins = 铜板
hud-coins-help = 在回合之间的集市使用。存着能赚一点利息。
hud-drops = 投放
hud-drops-help = 已投放的水果数。此模式不限次数。
hud-merges = 合成
hud-merges-help = 目前已合成的次数。

hud-chain = 连锁
hud-chain-help = 一次合成引发另一次，连锁就加一段，段数越多，倍率乘得越高。上一个水果还在下落时就投放，会打断连锁。
hud-cheer-2 = 不错！
hud-cheer-3 = 多汁！
hud-cheer-4 = 带劲！
hud-cheer-5 = 甜爆了！
hud-cheer-6 = 硕果累累！
hud-cheer-7 = 果然厉害！
hud-cheer-8 = 修成正果！

hud-next = 下一个
hud-next-hidden = 看不到接下来的水果。
hud-next-help = 藤上这个之后是：{ $fruits }。
hud-next-list = { $list }，然后是{ $fruit }
hud-hold = 暂存
hud-hold-help = 把藤上的水果先放到一边，或与这里的交换。每次投放限一次。
hud-ladder = 合成表
hud-ladder-biggest = 最大
hud-ladder-none = 暂无
hud-ladder-help = 两个同类合成下一种：{ $fruits }。
hud-ladder-list = { $list }、{ $fruit }
hud-ladder-merge = 两个{ $fruits }合成一个{ $next }。
hud-ladder-vanish = 两个{ $fruits }会一起消失，换来大量奖励分。

hud-sprites = 精灵 { $used }/{ $count }
hud-slot-first = 本回合结束后集市开张
hud-slot-help = 空栏位。在集市买到的精灵会在这里按顺序生效。
hud-pockets = 口袋
hud-pocket-help = 空口袋。可放一张一次性的药剂，或会自行触发的机关。
hud-touch-again = 再次轻触以使用
hud-boost-help =
    { $effect }
    还剩{ $drops }次投放。

timings-frame = 帧
timings-tick = 模拟步
timings-milliseconds = { NUMBER($time, minimumFractionDigits: 3) } ms
