label-kind-sprite = 精灵
label-kind-tonic = 药剂
label-kind-snare = 机关
noun-sprite = 精灵
noun-tonic = 药剂
noun-snare = 机关

label-rarity-common = 普通
label-rarity-uncommon = 罕见
label-rarity-rare = 稀有
label-rarity-mythic = 神话

label-family-spring = 弹簧
label-family-anvil = 铁砧
label-family-prism = 棱镜
label-family-blast = 爆破
label-family-magnet = 磁力
label-family-frost = 寒霜
label-family-gale = 疾风
label-family-bloom = 繁花
label-family-blight = 枯萎
label-family-honey = 蜂蜜

label-element-light = 光
label-element-dark = 暗
label-element-fire = 火
label-element-water = 水
label-element-earth = 土
label-element-wind = 风

label-star-sun = 太阳
label-star-moon = 月亮
label-star-comet = 彗星
label-star-nova = 新星
label-star-aurora = 极光

label-mark-wild = 百搭
label-mark-heavy = 沉重
label-mark-frozen = 冰冻
label-mark-stone = 石化
label-mark-rotten = 腐烂
label-mark-sticky = 黏性
label-mark-golden = 黄金
label-mark-floating = 漂浮
label-mark-lit = 着火
label-mark-charged = 带电
label-mark-ghost = 幽灵
label-mark-ripe = 熟透
label-mark-rooted = 扎根
label-mark-rubber = 橡胶
label-mark-target = 标靶
label-mark-tied = 拴绳

label-credit-fruit = 水果
label-credit-chain = 连锁
label-credit-power = 力量
label-credit-last-call = 冲刺
label-credit-streak = 手感

status-count = { $at }/{ $of }
status-recharging = 再合成{ $left }次
status-tally = 累计{ $tally }
status-points = 当前+{ $value }
status-mult = 当前+{ $value }倍率
status-times = 当前×{ $value }
status-left = 剩{ $uses }次
status-active = 生效中
status-lasting = { $drops }次投放

text-ritual = 仪式：献出{ $inputs }，换取{ $result }。
text-ritual-family = 一张{ $family }系精灵
text-any-of-family = 任意{ $family }系精灵
text-kit-cards = 开局持有{ $cards }。
text-kit-favours = 集市更常出现{ $family }系精灵。
text-stake-weather = 每月多{ $rounds }个回合有天气。
text-stake-growth = 目标分每回合额外上涨{ $percent }%。
text-stake-gold = 每回合+{ $gold }金币。
text-pack = 为集市加入{ $cards }张卡牌，可随时停用。
