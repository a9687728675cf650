score-figure = { $value }
score-short-powers = 4 8 12 16
score-short = { NUMBER($value, useGrouping: "false") }{ $power ->
    [4] 万
    [8] 亿
    [12] 万亿
   *[16] 亿亿
}
score-gain = +{ $total }

board-points = 点数
board-mult = 倍率
board-step = { $name } { $change }
step-points = { $sign }{ $value }
step-times = ×{ $value }
preview-total = = { $total }
preview-by-chance = = { $total }（不计运气）

sheet-close = 关闭
receipt-title = 小票
receipt-last = 上次合成
receipt-best = 最佳合成
receipt-best-total = 最佳{ $total }
receipt-none = 还没有合成
receipt-counting = 计分中
receipt-open = 打开查看最佳
receipt-open-help = 打开后可以逐步查看上次合成和最佳合成的得分由来。
receipt-empty = 合成两个水果后，这里会列出得分的每一步。
receipt-in-order = 计分步骤
receipt-so-far = 当前点数×倍率
receipt-start = 每次合成的起点
receipt-start-mult = 1倍率
receipt-help = 合成得分为点数×倍率。每一步会增加点数、增加倍率，或给当前倍率做乘法。
receipt-points = { $sign }{ $value }点数
receipt-mult = { $sign }{ $value }倍率
receipt-times = ×{ $value }倍率
receipt-link = { $link }段连锁加成
receipt-link-help = 一次合成引发另一次就是连锁，加成逐段提高：{ $factors }
receipt-power = 精灵的力量
receipt-bullseye = 手感（含本次命中）
receipt-fruit-help = 这次合出的水果。每大一号，分值翻倍。
receipt-power-help = 你的精灵每有{ $power }力量，每次合成就+1点数。
receipt-streak-help = 命中会积累手感，手感在最后一步相乘。
receipt-twist-help = 本局的规则，来自流派、难度或苗圃。

slot-name-status = { $name } · { $status }
slot-share-title = 得分占比
slot-share-help = 少了这个精灵，你会损失多少得分。精灵之间会相乘，所以各项有重叠，加起来不等于100%。只计算它自己的点数和倍率，不含对水果的效果。

last-call-on = ×{ $factor }
last-call-on-help = 冲刺中：回合结束前，所有得分×{ $factor }。
last-call-in = { $drops ->
    [0] 下一投×{ $factor }
   *[other] { $drops }投后×{ $factor }
}
last-call-last = 最后{ $last }投×{ $factor }
last-call-help = { $drops ->
    [0] 从手中这个水果起进入冲刺，所有得分×{ $factor }。
   *[other] 再投放{ $drops }次就进入冲刺，届时所有得分×{ $factor }。
}
last-call-why = 每次投放都计入目标分。前期养大的水果和积累的手感，会在冲刺时成倍得分。
banner-last-call = 最后{ $last }投得分×{ $factor }，先养大水果、积累手感
popup-last-call = 冲刺！×{ $factor }
receipt-last-call-help = 回合的最后几次投放会为所有得分加乘。

streak-title = 手感
streak-level = { $level }/{ $most }
streak-rules = 命中+{ $bullseye } · 未合成-{ $miss }
streak-help = 投下的水果与它碰到的第一个水果合成，即为命中。每次命中增加{ $bullseye }层手感，投放后没有合成则减少{ $miss }层。当前{ $level }/{ $most }层，所有得分×{ $factor }。
popup-bullseye = 精准命中！
popup-streak-down = 手感-{ $count }
popup-streak-lost = 手感没了

bag-title = 果袋
bag-left = 果袋 · 剩{ $count }个
bag-open-help = 尚未发放的水果。打开可查看概率。
bag-help = 水果从洗匀的果袋中发放，发完后重新装满。除了已预览的，袋里还有这些。
bag-odds-title = 剩余数量与下一个出现的概率
bag-odds = { $percent }%
bag-count = { $left }/{ $full }

zone-left = 左侧
zone-middle = 中间
zone-right = 右侧
zone-wall = 贴壁
zone-floor = 桶底
zone-low = 低处
zone-high = 高处
zone-target = 标靶
