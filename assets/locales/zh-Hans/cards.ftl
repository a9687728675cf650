# The top of en/cards.ftl explains the arguments.
#
# An occasion starts with its verb, as in 合成时 and 合成每满3次, so that a place or a subject can go before
# it: 两个樱桃贴壁合成时. Other conditions follow it as a 若 clause. Each unit starts with its measure word,
# and must read well after both 每有3 and 若至少有3. Lists join verbs as well as nouns, so they use 、 throughout.

text-value = { $value }
text-rule = { $when }：{ $what }。
text-statement = { $what }。
text-sentences = { $first }{ $next }
text-clauses = { $first }；{ $next }
text-list = { $first }、{ $next }
text-list-end = { $first }和{ $next }
text-verbs = { $first }，{ $next }
text-verbs-end = { $first }，{ $next }
text-every = 每个{ $noun }{ $what }
text-lasting = { $what }（持续{ $drops }次投放）
text-per = 每有{ $n }{ $unit }就{ $phrase }
text-per-most = { $phrase }（至多叠加{ $most }次）

when-each = { $timing ->
    [before] 每{ $event }开始前
    [after] 每次{ $event }结束后
    [last-drop] 每{ $event }最后一次投放时
   *[during] { $event }时
}
when-next = { $timing ->
    [before] 下{ $event }开始前
    [after] 下次{ $event }结束后
    [last-drop] { $event }最后一次投放时（仅一次）
   *[during] { $event }时（仅一次）
}
when-every = { $timing ->
    [before] 每{ $n }{ $event }一次，于开始前
    [after] { $event }每结束{ $n }次
    [last-drop] 每{ $n }{ $event }一次，于最后一次投放时
   *[during] { $event }每满{ $n }次
}
when-once-after = { $event }满{ $n }次时（仅一次）

event-drop = 投放
event-landing = 落地
event-bounce = 弹跳
event-new-fruit = 新果出现
event-merge = 合成
event-pop = 消除
event-blast = 爆炸
event-near-overflow = 濒临溢出
event-round = 回合
event-purchase = 购买
event-sale = 出售
event-reroll = 刷新
event-pest-hit = 击中捣蛋鬼
event-pest-beaten = 击败捣蛋鬼
event-fusion = 融合

when-into = { $when }，若合出{ $noun }
when-of = { $noun }{ $when }
when-both = 两个{ $noun }{ $when }
when-either = 有{ $noun }参与{ $when }
when-mixed = 大小不同的水果{ $when }
when-bullseye = 命中{ $when }
when-in = { $zone ->
    [left] 在左三分之一区域
    [middle] 在中间三分之一区域
    [right] 在右三分之一区域
    [wall] 贴壁
    [floor] 在桶底
    [low] 在低处
   *[high] 在高处
}{ $when }
when-found = { $when }，若能找到{ $noun }
when-hits = { $when }，若砸中{ $noun }
when-after = { $when }，若{ $size ->
    [smaller] 比上一次的大
    [same] 与上一次一样大
   *[larger] 比上一次的小
}
when-dropped = { $when }，若由投放直接引发
when-chance = { $when }，有{ $percent }%概率
when-at-least = 至少
when-at-most = 至多
when-tier = { $when }，若{ $limit }有{ $fruit }那么大
when-chain = { $when }，若连锁{ $limit }为第{ $n }段
when-height = { $when }，若离桶底{ $limit }{ $n }像素
when-bounces = { $when }，若已有{ $limit }{ $n }{ $unit }
when-marked = { $when }，若桶内{ $limit }有{ $n }{ $unit }
when-headroom = { $when }，若果堆低于警戒线{ $limit }{ $n }像素
when-measure = { $when }，若{ $limit }有{ $n }{ $unit }
when-per-drop = { $when }（每次投放限{ $times }次）
when-charges = { $when }（{ $max }次充能，合成{ $refill }次后补满）

unit-chain = 段连锁
unit-tier = 号的水果大小
unit-age = 次投放的果龄
unit-bounces = 次弹跳
unit-fall = 像素落差
unit-height = 像素高度
unit-neighbours = 个水果与其相邻
unit-speed = 像素/秒的速度
unit-fruit = 个水果在桶内
unit-marked = 个{ $mark }水果
unit-variety = 种水果在桶内
unit-headroom = 像素的警戒线下空间
unit-streak = 层手感
unit-banks = 次撞桶反弹
unit-left = 个精灵在其左侧
unit-right = 个精灵在其右侧
unit-kin = 张其他同系精灵
unit-pests = 个捣蛋鬼在桶内
unit-pests-beaten = 个捣蛋鬼已被击败
unit-tally = 点计数
unit-coins = 枚铜板

noun-fruit = 水果
noun-up-to = { $noun }（{ $high }及以下）
noun-from = { $noun }（{ $low }及以上）
noun-between = { $noun }（{ $low }至{ $high }）
noun-marked = { $mark }{ $noun }
noun-unmarked = 非{ $mark }的{ $noun }
noun-aged = 果龄满{ $drops }次投放的{ $noun }
noun-indefinite = 一个{ $noun }
noun-counted = { $count }个{ $noun }
noun-twin = 水果（与{ $target }同类）
noun-lower = 水果（比{ $target }小一号）
noun-pronoun = { $number ->
    [one] 它
   *[other] 它们
}
noun-subject = { $trigger ->
    [drop] 投下的水果
    [merge] 新水果
    [spawn] 它
   *[other] 该水果
}

pick-all = 所有{ $noun }
pick-random = 随机{ $count }个{ $noun }
pick-lonely = { $count }个落单的{ $noun }
pick-smallest = 最小的{ $count }个{ $noun }
pick-largest = 最大的{ $count }个{ $noun }
pick-highest = 最上方的{ $count }个{ $noun }
pick-lowest = 最下方的{ $count }个{ $noun }
pick-oldest = 最老的{ $count }个{ $noun }
pick-nearest = 最近的{ $count }个{ $noun }

among-touching = 紧挨{ $subject }的{ $noun }
among-twins = { $subject }的同类中{ $noun }
among-juniors = 比{ $subject }小一号的水果中{ $noun }
among-column = { $subject }正下方{ $noun }
among-row = { $subject }所在横排{ $noun }
among-struck = 被{ $subject }砸中的{ $noun }
among-within = { $gap }像素内{ $noun }
among-beside = { $mark }水果旁的{ $noun }

mark-wild = 百搭
mark-heavy = 沉重
mark-frozen = 冰冻
mark-stone = 石化
mark-rotten = 腐烂
mark-sticky = 黏性
mark-golden = 黄金
mark-floating = 漂浮
mark-lit = 着火
mark-charged = 带电
mark-ghost = 幽灵
mark-ripe = 熟透
mark-rooted = 扎根
mark-rubber = 橡胶
mark-target = 标靶
mark-tied = 拴绳

action-points = { $sign ->
    [negative] -
   *[positive] +
}{ $size }点数
action-mult = { $plus }{ $value }倍率
action-multiply = ×{ $factor }倍率
action-multiply-per = { $plus }{ $percent }%倍率
action-score = 获得{ $value }分
action-blast = 在{ $target }周围{ $radius }像素引发力度{ $value }的爆炸
action-implode = 以{ $value }的力度吸拢{ $target }周围{ $radius }像素内的水果
action-push-up = 将{ $target }以{ $value }像素/秒向上抛出
action-push-down = 将{ $target }以{ $value }像素/秒向下抛出
action-push-left = 将{ $target }以{ $value }像素/秒向左抛出
action-push-right = 将{ $target }以{ $value }像素/秒向右抛出
action-push-twin = 将{ $target }以{ $value }像素/秒抛向同类
action-shake = 以{ $value }的力度摇桶
action-tie = { $to ->
    [ceiling] 吊起{ $target }
    [twin] 将{ $target }拴到最近的同类上
    [nearest] 将{ $target }拴到最近的水果上
   *[concerned] 将{ $target }拴到触发效果的水果上
}
action-swat = 击中捣蛋鬼{ $count }次
action-remove = 移除{ $target }
action-mark-wild = 使{ $target }变为百搭
action-mark-heavy = 使{ $target }变得沉重
action-mark-frozen = 冻结{ $target }
action-mark-stone = 使{ $target }石化
action-mark-rotten = 使{ $target }腐烂
action-mark-sticky = 使{ $target }变黏
action-mark-golden = 使{ $target }变为黄金
action-mark-floating = 使{ $target }漂浮
action-mark-lit = 点燃{ $target }
action-mark-charged = 使{ $target }带电
action-mark-ghost = 使{ $target }变为幽灵
action-mark-ripe = 催熟{ $target }
action-mark-rooted = 使{ $target }扎根
action-mark-rubber = 使{ $target }变为橡胶
action-mark-target = 使{ $target }成为标靶
action-mark-tied = 将{ $target }视为拴绳水果
action-mark-limit = { $what }（同时至多{ $count }个）
action-thaw = 解冻{ $target }
action-unmark = 解除{ $target }的{ $mark }状态
action-weigh = 使{ $target }{ $sign ->
    [negative] 减重
   *[positive] 增重
}{ $percent_size }%
action-resize = 使{ $target }{ $sign ->
    [negative] 缩小
   *[positive] 胀大
}{ $percent_size }%
action-ripen = 使{ $target }长大一号
action-wither = 使{ $target }变小一号
action-mimic = 使{ $target }变为相邻水果的同类（最大到{ $fruit }）
action-split = 将{ $target }一分为二
action-pop = 消除{ $target }
action-pop-for = 消除{ $target }并获得×{ $value }点数
action-join = 使{ $target }无视距离与同类合成
action-carry = 将{ $target }搬到同类上方
action-absorb = 吞下{ $target }以长大一号
action-spawn-top = 降下{ $fruit }
action-spawn-floor = 从桶底长出{ $fruit }
action-spawn-here = 在{ $target }上方生成{ $fruit }
action-spawn-relative = 生成{ $fruit }
action-deal = 将手中的水果换成{ $fruit }
action-gain = 计数{ $plus }{ $value }
action-reset = 计数清零
action-recharge = 补满所有充能
action-coins = { $sign ->
    [negative] 失去
   *[positive] 获得
}{ $size }枚铜板
action-drops = { $sign ->
    [negative] 失去
   *[positive] 获得
}{ $size }次投放
action-rerolls = { $sign ->
    [negative] 失去
   *[positive] 获得
}{ $size }次免费刷新

stat-fruit-bounce = 弹性{ $plus }{ $value }
stat-fruit-lively = 有{ $count }次碰撞保持全部弹性
stat-fruit-friction = 摩擦力{ $plus }{ $value }
stat-fruit-no-friction = 没有摩擦力
stat-fruit-mass = { $sign ->
    [negative] 减重
   *[positive] 增重
}{ $percent_size }%
stat-fruit-size = { $sign ->
    [negative] 缩小
   *[positive] 胀大
}{ $percent_size }%
stat-fruit-gravity = 所受重力{ $sign ->
    [negative] 减少
   *[positive] 增加
}{ $percent_size }%
stat-fruit-rises = 向上飘起
stat-fruit-drag = 阻力{ $plus }{ $value }
stat-fruit-magnet = 以{ $value }的力度吸引同类
stat-fruit-stick = 具有{ $value }的黏力
stat-fruit-reach = 可隔着{ $value }像素合成
stat-fruit-slack = 可合成的对象向上下各放宽{ $count }号
stat-fruit-points = { $plus }{ $value }点数
stat-fruit-multiplier = 得分{ $plus }{ $percent }%
stat-fruit-inert = { $sign ->
    [negative] 可以合成
   *[positive] 无法合成
}
stat-fruit-pinned = { $sign ->
    [negative] 可以自由移动
   *[positive] 固定在原地
}
stat-fruit-phasing = { $sign ->
    [negative] 具有实体
   *[positive] 会穿过同类以外的水果
}
stat-fruit-calm = { $sign ->
    [negative] 越过警戒线会有危险
   *[positive] 越过警戒线也没有危险
}

stat-bucket-gravity = 重力{ $sign ->
    [negative] 减弱
   *[positive] 增强
}{ $percent_size }%
stat-bucket-wind = 力度{ $size }的风向{ $sign ->
    [negative] 左
   *[positive] 右
}吹
stat-bucket-tilt = 水果以{ $size }的力度向{ $sign ->
    [negative] 左
   *[positive] 右
}滚动
stat-bucket-swirl = 桶内卷起力度{ $size }的旋涡
stat-bucket-pull = 桶中央以{ $size }的力度{ $sign ->
    [negative] 排斥
   *[positive] 吸引
}水果
stat-bucket-flood = 水果浮在{ $value }像素深的水上
stat-bucket-wall-bounce = 桶壁弹性{ $plus }{ $value }
stat-bucket-wall-stick = 桶壁具有{ $value }的黏力
stat-bucket-line = 警戒线{ $sign ->
    [negative] 降低
   *[positive] 抬高
}{ $size }像素
stat-bucket-grace = 溢出倒计时{ $sign ->
    [negative] 缩短
   *[positive] 延长
}{ $size }秒
stat-bucket-chain-time = 连锁的接续时间{ $sign ->
    [negative] 缩短
   *[positive] 延长
}{ $size }秒
stat-bucket-chain-start = 连锁起始段数{ $plus }{ $value }
stat-bucket-preview = { $sign ->
    [negative] 少
   *[positive] 多
}预览{ $size }个水果
stat-bucket-no-preview = 无法预览水果
stat-bucket-hold = { $sign ->
    [negative] 无法暂存水果
   *[positive] 可以暂存一个水果
}
stat-bucket-top-tier = 发放的最大水果{ $sign ->
    [negative] 小
   *[positive] 大
}{ $size }号
stat-bucket-low-tier = 发放的最小水果{ $sign ->
    [negative] 小
   *[positive] 大
}{ $size }号
stat-bucket-points = 合成{ $plus }{ $value }点数
stat-bucket-multiplier = 所有得分{ $plus }{ $percent }%
stat-bucket-blast-power = 爆炸威力{ $sign ->
    [negative] 减弱
   *[positive] 增强
}{ $percent_size }%
stat-bucket-blast-radius = 爆炸范围{ $sign ->
    [negative] 缩小
   *[positive] 扩大
}{ $percent_size }%
stat-bucket-melon-bonus = 两个{ $largest }合成的得分{ $plus }{ $percent }%

stat-run-drops = 每回合{ $plus }{ $value }次投放
stat-run-round-coins = 每回合{ $plus }{ $value }枚铜板
stat-run-start-coins = 开局{ $plus }{ $value }枚铜板
stat-run-interest-cap = 利息上限{ $plus }{ $value }枚铜板
stat-run-free-rerolls = 每次集市{ $plus }{ $value }次免费刷新
stat-run-reroll-price = 刷新{ $sign ->
    [negative] 少
   *[positive] 多
}花{ $size }枚铜板
stat-run-card-price = 卡牌{ $sign ->
    [negative] 降价
   *[positive] 涨价
}{ $percent_size }%
stat-run-fusion-fee = 融合{ $sign ->
    [negative] 少
   *[positive] 多
}花{ $size }枚铜板
stat-run-pluck-price = 摘除{ $sign ->
    [negative] 少
   *[positive] 多
}花{ $size }枚铜板
stat-run-quota = 目标分{ $sign ->
    [negative] 降低
   *[positive] 提高
}{ $percent_size }%
stat-run-slots = { $plus }{ $value }个精灵栏位
stat-run-pockets = { $plus }{ $value }个口袋
stat-run-offers = 每次集市{ $plus }{ $value }张在售卡牌
stat-copies-left = 左邻的精灵按高{ $count }阶生效
stat-copies-right = 右邻的精灵按高{ $count }阶生效
stat-copies-others = 其他所有精灵按高{ $count }阶生效
