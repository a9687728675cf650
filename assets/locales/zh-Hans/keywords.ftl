### Simplified Chinese, machine-made. The glossary:
###
###   merge 合成        fuse 融合          drop 投放          bucket 桶          the line 警戒线
###   points 点数       mult 倍率          score 得分、分数   quota 目标分       overflow 溢出
###   bullseye 命中     streak 手感（层）  chain 连锁（段）   tier, size 号      twin 同类、同名卡
###   pop 消除          remove 移除        blast 爆炸         stray 落单         tally 计数
###   run 局            round 回合         month 月           last call 冲刺     receipt 小票
###   sprite 精灵       tonic 药剂         snare 机关         ritual 仪式        family 系
###   slot 栏位         pocket 口袋        rank 品阶（阶）    graft 嫁接         evolution 进化
###   power 力量        guard 守护         level 等级         star 星象          charges 充能
###   coin 铜板         gold 金币          market 集市        reroll 刷新        pluck 摘除
###   bag 果袋          edit 改良          tool 工具          hold 暂存          overshoot 超额
###   order 订单        feat 成就          pest 捣蛋鬼        boss 首领          weather 天气
###   kit 流派          stake 难度         Harvest 丰收       Nursery 苗圃       Almanac 图鉴
###   pack 礼包 in the market, 卡包 in the Nursery            bench 融合台       Seed Bank 种子库
###
### No space stands between a figure and a character. An amount comes straight before 点数 or 倍率, which
### gives it its colour. Fruit is counted in 个, coins in 枚, cards in 张 and drops in 次.
###
### A keyword's forms are split at ASCII commas, and match anywhere, even inside a longer word. So none is
### a single character, and "highest" and "lowest" are 最上方 and 最下方, which hold neither 高处 nor 低处.

keyword-entry = { $term }：{ $meaning }

keyword-points = 点数
keyword-points-meaning = 合成得分为点数×倍率。点数以水果的分值为基础，卡牌可以再增加。
keyword-mult = 倍率
keyword-mult-meaning = 合成得分为点数×倍率。卡牌按栏位顺序对倍率做加法或乘法，所以先加后乘最划算。
keyword-bullseye = 命中
keyword-bullseye-meaning = 投下的水果与它碰到的第一个水果合成。可以提升手感。
keyword-streak = 手感
keyword-streak-meaning = 为所有得分加乘。命中时提升，投放后没有合成则下降。
keyword-chain = 连锁
keyword-chain-meaning = 接连发生的合成。每一段的起始倍率都比上一段高。
keyword-twin = 同类, 同名卡
keyword-twin-meaning = 同一种水果，或另一张相同的卡牌。
keyword-stray = 落单
keyword-stray-meaning = 与同类分隔两处的水果。
keyword-pop = 消除
keyword-pop-meaning = 水果破开，从桶里消失。
keyword-charges = 充能
keyword-charges-meaning = 卡牌剩余的使用次数。用完后靠合成恢复。
keyword-line = 警戒线
keyword-line-meaning = 桶口附近的虚线。水果持续堆在线上方，本局就会结束。
keyword-low = 低处
keyword-low-meaning = 桶的下三分之一。
keyword-high = 高处
keyword-high-meaning = 桶的下三分之一以上。
keyword-wall = 贴壁
keyword-wall-meaning = 水果碰到桶的任意一侧。
keyword-graft = 嫁接
keyword-graft-meaning = 融合时保留下来的精灵。它寄居在新卡的栏位里，紧随其后触发。
keyword-rank = 品阶, 升阶
keyword-rank-meaning = 一个精灵顶几个用。融合两张同名卡可让品阶相加，也可以在集市花钱升阶。
keyword-evolution = 进化
keyword-evolution-meaning = 两张特定的精灵融合成更稀有的一张。
keyword-sprite = 精灵
keyword-sprite-meaning = 占一个栏位、整局生效的卡牌。其余卡牌是药剂和机关。
keyword-tonic = 药剂
keyword-tonic-meaning = 放在口袋里，由你在回合中使用的卡牌。仅生效一次。
keyword-snare = 机关
keyword-snare-meaning = 放在口袋里，会自行触发的卡牌。仅生效一次。
keyword-pocket = 口袋
keyword-pocket-meaning = 可放一张药剂或机关，不占精灵的栏位。
keyword-power = 力量
keyword-power-meaning = 所持精灵的力量会为每次合成增加少许点数。融合会寻找力量相近的结果。
keyword-guard = 守护
keyword-guard-meaning = 所持精灵的守护会略微抬高警戒线。融合会寻找守护相近的结果。
keyword-level = 复杂度
keyword-level-meaning = 与元素、星象一样，只决定融合结果，不影响对局。

keyword-wild = 百搭
keyword-wild-meaning = 还能与大一号或小一号的水果合成。
keyword-heavy = 沉重
keyword-heavy-meaning = 分量更足，会把别的水果挤开。
keyword-frozen = 冰冻, 冻结, 解冻
keyword-frozen-meaning = 会打滑，且无法合成，直到身旁的合成将它解冻。
keyword-stone = 石化, 石头
keyword-stone-meaning = 很沉，且无法合成。身旁的合成会将它消除。
keyword-rotten = 腐烂
keyword-rotten-meaning = 缩小四分之一，得分也少四分之一。
keyword-sticky = 黏性, 变黏
keyword-sticky-meaning = 碰到什么就黏住什么，隔着小缝也能合成。
keyword-golden = 黄金
keyword-golden-meaning = 合成时得分翻倍。
keyword-floating = 漂浮
keyword-floating-meaning = 升到顶部并飘向同类。不会造成溢出。
keyword-lit = 着火, 点燃
keyword-lit-meaning = 合成时爆炸，把周围的水果炸开。
keyword-charged = 带电
keyword-charged-meaning = 会被吸向同类。
keyword-ghost = 幽灵
keyword-ghost-meaning = 能穿过其他水果去找同类。
keyword-ripe = 熟透, 催熟
keyword-ripe-meaning = 点数更高。两个熟透的同类合成时，会比平常再大一号。
keyword-rooted = 扎根
keyword-rooted-meaning = 固定在原地。
keyword-rubber = 橡胶
keyword-rubber-meaning = 弹性十足。
keyword-tied = 拴绳, 拴住, 拴到, 吊起
keyword-tied-meaning = 被不断收紧的绳子拴着，直到任意一端合成。吊起的水果不会造成溢出。
keyword-target = 标靶
keyword-target-meaning = 被卡牌或订单标出、等你瞄准的水果。砸中它不会损失手感。
