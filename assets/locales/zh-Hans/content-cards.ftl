card-heavy_hitter-name = 重量级选手
card-heavy_hitter-line = 连续3次投下沉重水果，重量+[weigh%]。合成5次后恢复充能。
card-heavy_hitter-flavor = 还没报幕，它就到了。

card-pile_driver-name = 打桩机
card-pile_driver-line = 被草莓或橙子砸中的水果变得沉重。沉重水果合成+[points]点数。
card-pile_driver-flavor = 让一让。

card-high_dive-name = 高台跳水
card-high_dive-line = 投下的水果每下落一个苹果的高度，其合成+[mult]倍率。
card-high_dive-flavor = 跳得越高，裁判越爱。

card-cider_press-name = 榨汁机
card-cider_press-line = 苹果及更大的水果缩小[size%]，合出它们时+[mult]倍率。
card-cider_press-flavor = 个头越大，越有油水。

card-nutcracker-name = 胡桃夹子
card-nutcracker-line = 大水果砸中大水果时，消除附近一个小水果并累积+[mult]倍率，至多10次。当前+[mult now]。
card-nutcracker-flavor = 小水果，来见见大水果。

card-quarry-name = 采石场
card-quarry-line = 每投放5次落下一块石头。消除石头+[points]点数。
card-quarry-flavor = 石头里有金子。

card-bedrock-name = 基岩
card-bedrock-line = 重力增强。低处合成×[multiply]倍率。
card-bedrock-flavor = 好东西都沉在底下。

card-meteor-name = 陨石
card-meteor-line = 每3投有一个沉重水果。它落地时爆炸，使该次投放×[multiply]倍率。
card-meteor-flavor = 快许愿，要快。

card-medusa-name = 美杜莎
card-medusa-line = 被砸中的小水果石化，至多[mark]个。每块石头使合成+[mult]倍率。
card-medusa-flavor = 她的花园里雕像可真多。

card-atlas-name = 擎天巨人
card-atlas-line = 抬高警戒线。桶内每个水果使合成+[multiply%]倍率。
card-atlas-flavor = 更重的他也扛过。

card-anchor-name = 船锚
card-anchor-line = 桶底合成+[points]点数，并把最上方的水果拽下来。
card-anchor-flavor = 谁也别想走。

card-rolling_pin-name = 擀面杖
card-rolling_pin-line = 命中+[mult]倍率，并把同一横排的水果压得又小又沉重。
card-rolling_pin-flavor = 只要够用力，万物皆面皮。

card-blacksmith-name = 铁匠
card-blacksmith-line = 命中+[mult]倍率，每个嫁接再+[mult2]。新的嫁接品阶更高。
card-blacksmith-flavor = 进去两个精灵，出来一个半。

card-gargoyle-name = 石像鬼
card-gargoyle-line = 贴壁合成击伤捣蛋鬼并+[mult]倍率，每击败过一个再+[mult2]。
card-gargoyle-flavor = 从封顶那天起就没眨过眼。

card-millstone-name = 石磨
card-millstone-line = 每命中5次，磨掉果袋中最小的水果并累积+[multiply%]倍率，至多6次。当前×[multiply now]。
card-millstone-flavor = 慢工出细粉。

card-philosophers_stone-name = 贤者之石
card-philosophers_stone-line = 命中制造石头。消除石头会留下黄金水果并累积+[multiply%]倍率，至多12次。当前×[multiply now]。
card-philosophers_stone-flavor = 原来一直在假山里。

card-cherry_bomb-name = 樱桃炸弹
card-cherry_bomb-line = 樱桃合成时爆炸。
card-cherry_bomb-flavor = 果梗就是引线。

card-short_fuse-name = 一点就着
card-short_fuse-line = 每2投有一个水果短暂着火。着火水果合成+[mult]倍率。
card-short_fuse-flavor = 轻拿快放。

card-popcorn-name = 爆米花
card-popcorn-line = 命中时，砰地消除一个蓝莓或葡萄。每次消除+[points]点数。
card-popcorn-flavor = 你永远不知道下一颗是谁。

card-firecracker-name = 鞭炮
card-firecracker-line = 连锁第2段起，每次合成都会爆炸并+[mult]倍率。
card-firecracker-flavor = 一个响了，个个都响。

card-black_hole-name = 黑洞
card-black_hole-line = 中间的合成会吸拢水果，并×[multiply]倍率。
card-black_hole-flavor = 一场反悔了的爆炸。

card-shrapnel-name = 弹片
card-shrapnel-line = 贴壁合成会爆炸并+[mult]倍率。爆炸会消除附近一个小水果。
card-shrapnel-flavor = 当心果核。

card-powder_keg-name = 火药桶
card-powder_keg-line = 每命中2次爆炸一次。每次爆炸累积+[mult]倍率，至多25次。当前+[mult now]。
card-powder_keg-flavor = 每一声响都存回桶里。

card-wildfire-name = 燎原火
card-wildfire-line = 命中会点燃新水果。着火水果合成×[multiply]倍率，并点燃一个相邻水果。
card-wildfire-flavor = 星星之火就够了。

card-slow_burn-name = 文火慢炖
card-slow_burn-line = 连锁持续更久。每层手感使合成+[multiply%]倍率。
card-slow_burn-flavor = 你来之前，火就点上了。

card-supernova-name = 超新星
card-supernova-line = 合出苹果或更大的水果时爆炸，×[multiply]倍率，并消除附近的蓝莓和葡萄。
card-supernova-flavor = 隔壁果园都看得见。

card-sparkler-name = 仙女棒
card-sparkler-line = 手感达到4层后，投下的水果会着火。着火水果合成+[points]点数。
card-sparkler-flavor = 趁没灭，快写下你的名字。

card-smoke_bomb-name = 烟幕弹
card-smoke_bomb-line = 桶底合成会爆炸并+[points]点数。爆炸会击伤捣蛋鬼。
card-smoke_bomb-flavor = 见证奇迹的时咳咳咳。

card-pinata-name = 糖果彩罐
card-pinata-line = 每投放4次吊起一个水果。撞到拴绳水果可将其消除，+[points]点数。
card-pinata-flavor = 整场派对就等着敲它了。

card-time_bomb-name = 定时炸弹
card-time_bomb-line = 果袋只剩最后6个水果时，合成会爆炸并×[multiply]倍率。
card-time_bomb-flavor = 三、二、樱桃。

card-volcano-name = 火山
card-volcano-line = 每命中2次喷发一块石头。爆炸会消除石头。消除石头后，5次合成×[multiply]倍率。
card-volcano-flavor = 它说它在休眠。

card-phoenix-name = 凤凰
card-phoenix-line = 命中消除小水果，被消除的会着火重生。着火水果每次合成累积+[multiply%]倍率，至多20次。当前×[multiply now]。
card-phoenix-flavor = 去去就回。

card-bad_apple-name = 烂苹果
card-bad_apple-line = 每5投有一个腐烂水果，腐烂会蔓延。腐烂水果合成+[mult]倍率。
card-bad_apple-flavor = 一个坏了一筐。

card-shrivel-name = 缩水
card-shrivel-line = 命中+[points]点数，并使新水果缩小[resize%]。
card-shrivel-flavor = 浓缩的都是精华。

card-compost-name = 堆肥
card-compost-line = 合成时消除附近一个蓝莓或葡萄，或治好腐烂水果，+[mult]倍率。
card-compost-flavor = 一点也不浪费。

card-raisin-name = 葡萄干
card-raisin-line = 水果越放越小。比上一次小的合成+[mult]倍率。
card-raisin-flavor = 一天比一天小，一天比一天甜。

card-mould-name = 霉菌
card-mould-line = 低处合成使相邻水果腐烂。每个腐烂水果+[mult]倍率，至多算8个。
card-mould-flavor = 每人一件毛大衣。

card-worm-name = 果虫
card-worm-line = 藏在标靶里。合成标靶×[multiply]倍率，新水果接着成为标靶。
card-worm-flavor = 咬出半条更可怕。

card-puffball-name = 马勃菇
card-puffball-line = 命中或腐烂水果合成时噗地炸开，×[multiply]倍率。
card-puffball-flavor = 千万别踩。

card-ferment-name = 发酵
card-ferment-line = 久放的小水果先腐烂，再消除。每次消除累积+[mult]倍率，至多40次。当前+[mult now]。
card-ferment-flavor = 烂，也要烂得有追求。

card-reaper-name = 收割者
card-reaper-line = 合出橙子或更大的水果时，消除同一横排的小水果。若有消除，×[multiply]倍率。
card-reaper-flavor = 一镰刀，从这头到那头。

card-great_rot-name = 万物皆腐
card-great_rot-line = 所有新水果都会腐烂。每个腐烂水果+[multiply%]倍率，至多算10个。
card-great_rot-flavor = 到头来，谁都一样。

card-slug-name = 鼻涕虫
card-slug-line = 贴壁合成使相邻水果变黏。每个黏性水果+[points]点数。
card-slug-flavor = 去过哪儿，一看便知。

card-weevil-name = 米虫
card-weevil-line = 每命中2次，果袋中最大的水果腐烂。腐烂水果合成+[points]点数。
card-weevil-flavor = 两害相权取其小。

card-strangler-name = 绞杀榕
card-strangler-line = 命中会拴住大水果。拴绳水果缩小，在它附近合成+[mult]倍率。
card-strangler-flavor = 只会越缠越紧。

card-sour_grapes-name = 酸葡萄
card-sour_grapes-line = 命中×[multiply]倍率，但手感上限降低[streak_top]层。
card-sour_grapes-flavor = 反正它也不稀罕什么手感。

card-fairy_ring-name = 仙女环
card-fairy_ring-line = 合成时若挨着至少2个水果，×[multiply]倍率，并使它们腐烂。
card-fairy_ring-flavor = 圈中方一日，世上已百年。

card-plague_doctor-name = 鸟嘴医生
card-plague_doctor-line = 命中使一个相邻水果腐烂。腐烂水果合成会击伤捣蛋鬼。×[multiply]倍率，每击败过一个再+[multiply2%]。
card-plague_doctor-flavor = 这药和这病也差不多。

card-sunbeam-name = 一缕阳光
card-sunbeam-line = 命中+[mult]倍率，并使最小的水果长大一号。
card-sunbeam-flavor = 靠窗的位子留给小不点。

card-seedling-name = 小苗
card-seedling-line = 合出草莓或更小的水果+[points]点数。更大的合成会长出熟透的蓝莓。
card-seedling-flavor = 大果子总会留下小果子。

card-vintage-name = 陈酿
card-vintage-line = 较老的水果每放过一次投放，合成+[mult]倍率，至多算20次。
card-vintage-flavor = 那可是个好年份。

card-greenhouse-name = 温室
card-greenhouse-line = 贴壁落地的水果会熟透。熟透水果合成+[mult]倍率。
card-greenhouse-flavor = 四季如春。

card-fertiliser-name = 肥料
card-fertiliser-line = 发放的蓝莓变为葡萄。+[mult]倍率。前一张卡品阶+1。
card-fertiliser-flavor = 再也没有蓝莓了。再也没有。

card-trellis-name = 葡萄架
card-trellis-line = 每落地3次，该水果扎根。在扎根水果附近合成×[multiply]倍率。
card-trellis-flavor = 别动。

card-mitosis-name = 有丝分裂
card-mitosis-line = 每投放6次分裂一个大水果。两个果龄不足4投的水果合成×[multiply]倍率。
card-mitosis-flavor = 两半总比一个强。

card-twin_pod-name = 双生豆荚
card-twin_pod-line = 命中消耗充能，长出一个熟透的同类，最大到草莓。熟透水果合成×[multiply]倍率。
card-twin_pod-flavor = 买一送一。

card-prize_marrow-name = 冠军大瓜
card-prize_marrow-line = 最大的水果成为标靶。砸中标靶会喂胖它并累积+[mult]倍率，至多25次。当前+[mult now]。
card-prize_marrow-flavor = 第一名，遥遥领先。

card-world_tree-name = 世界树
card-world_tree-line = 熟透水果合成，或合出苹果及更大的水果时，累积+[multiply%]倍率，至多30次。当前×[multiply now]。
card-world_tree-flavor = 年轮是岁月，果实是万物。

card-rootstock-name = 砧木
card-rootstock-line = 低处合成+[points]点数，每个嫁接再+[points2]。融合少花[fusion_fee]枚铜板。
card-rootstock-flavor = 接什么，活什么。

card-dandelion-name = 蒲公英
card-dandelion-line = 高处合成+[points]点数，每2次放出一个漂浮蓝莓。
card-dandelion-flavor = 许个愿吧。

card-flytrap-name = 捕蝇草
card-flytrap-line = 命中会吃掉附近的小水果。每次进食或击伤捣蛋鬼累积+[mult]倍率，至多20次。当前+[mult now]。
card-flytrap-flavor = 它可不是吃素的。

card-hanging_basket-name = 吊篮
card-hanging_basket-line = 贴壁命中×[multiply]倍率，并吊起水果。拴绳的小水果会长大。
card-hanging_basket-flavor = 每天浇两次水。

card-heirloom-name = 祖传品种
card-heirloom-line = 合出果袋里没有的水果×[multiply]倍率，每3次催熟袋中一个水果。
card-heirloom-flavor = 外面可买不到。

card-chimera-name = 百果树
card-chimera-line = 每种水果+[multiply%]倍率。每命中3次，新水果变为熟透的百搭。新的嫁接保留更多品阶。
card-chimera-flavor = 四十种果子，一根树干。

card-black_ice-name = 暗冰
card-black_ice-line = 水果会打滑。低处合成+[mult]倍率。
card-black_ice-flavor = 放哪儿都待不住。

card-cold_snap-name = 倒春寒
card-cold_snap-line = 每投放3次，冻结最老的水果。在冰冻水果附近合成+[mult]倍率。
card-cold_snap-flavor = 老寒腿最先知道。

card-ice_pick-name = 冰锥
card-ice_pick-line = 投放会消除被砸中的小标靶，或附近的小冰冻水果。每次消除使下次合成+[points]点数。
card-ice_pick-flavor = 找准地方，轻轻一敲。

card-snowball-name = 滚雪球
card-snowball-line = 合成比上一次大时，累积+[mult]倍率，至多60次。当前+[mult now]。
card-snowball-flavor = 在山顶时它还只有一丁点。

card-freeze_dry-name = 冻干
card-freeze_dry-line = 左侧合成+[mult]倍率，并短暂冻结最大的水果。冰冻水果会缩小。
card-freeze_dry-flavor = 加水即食。

card-great_thaw-name = 冰消雪融
card-great_thaw-line = 连锁第3段起×[multiply]倍率，并解冻全桶水果；若有解冻，再翻倍。
card-great_thaw-flavor = 忽如一夜春风来。

card-icicle-name = 冰凌
card-icicle-line = 命中×[multiply]倍率，并消除正下方的小水果。
card-icicle-flavor = 当心头顶。

card-avalanche-name = 雪崩
card-avalanche-line = 高处合成+[mult]倍率，并冻结最下方的水果。
card-avalanche-flavor = 刚才谁喊了一嗓子？

card-thin_ice-name = 如履薄冰
card-thin_ice-line = 果堆达到三分之一高时×[multiply]倍率，接近警戒线再翻倍。溢出倒计时更长。
card-thin_ice-flavor = 无限风光在边缘。

card-absolute_zero-name = 绝对零度
card-absolute_zero-line = 每投放2次冻结一个小水果。每个冰冻水果+[multiply%]倍率，至多算8个。
card-absolute_zero-flavor = 连分数都看得一动不动。

card-curling-name = 冰壶
card-curling-line = 命中+[points]点数，新水果会滑向同类。
card-curling-flavor = 刷！快刷！

card-snowman-name = 雪人
card-snowman-line = 在橙子或更大水果的正上方合成，+[mult]倍率。
card-snowman-flavor = 大的放下面，这谁都知道。

card-cold_shoulder-name = 冷脸
card-cold_shoulder-line = 命中冻结一个水果。在冰冻水果附近合成会将其解冻，击伤捣蛋鬼并×[multiply]倍率。
card-cold_shoulder-flavor = 它不想跟你说话。

card-snow_globe-name = 雪花球
card-snow_globe-line = 果袋中每剩一个水果+[mult]倍率。袋空时飘落冰冻蓝莓。
card-snow_globe-flavor = 天气预报从来不变。

card-ice_fishing-name = 冰钓
card-ice_fishing-line = 每命中2次，吊起最下方的小水果。有拴绳水果时×[multiply]倍率。
card-ice_fishing-flavor = 跑掉的那条才叫大呢。

card-iceberg-name = 冰山
card-iceberg-line = 向桶里注水。水下合成×[multiply]倍率，每个冰冻水果再+[multiply2%]。
card-iceberg-flavor = 你看到的只是一角。

card-tailwind-name = 顺风
card-tailwind-line = 落地时把小水果吹向右侧。右侧合成+[mult]倍率。
card-tailwind-flavor = 小家伙们全挤到了一个角落。

card-soap_bubble-name = 肥皂泡
card-soap_bubble-line = 每投放3次，一个小水果开始漂浮。每个漂浮水果+[points]点数。
card-soap_bubble-flavor = 飞呀飞，别挡道。

card-featherfall-name = 轻如鸿毛
card-featherfall-line = 小水果缓缓下落。合成位置每高出五分之一桶，+[mult]倍率。
card-featherfall-flavor = 不着急。

card-seesaw-name = 跷跷板
card-seesaw-line = 按右、左、右轮流合成，每次换边+[mult]倍率。
card-seesaw-flavor = 左，右，左，右。

card-ghost_pepper-name = 魔鬼椒
card-ghost_pepper-line = 每3投有一个幽灵水果。幽灵水果合成+[mult]倍率。
card-ghost_pepper-flavor = 辣穿一整堵水果墙。

card-updraft-name = 扶摇直上
card-updraft-line = 低处合成会抛起附近的小水果。高处合成×[multiply]倍率。
card-updraft-flavor = 按住你的帽子。

card-cyclone-name = 旋风
card-cyclone-line = 3段连锁会搅动全桶并累积+[mult]倍率，至多8次。当前+[mult now]。
card-cyclone-flavor = 要搅的，不要摇的。

card-balloon_race-name = 气球大赛
card-balloon_race-line = 命中使一个小水果漂浮。有2个漂浮水果时×[multiply]倍率。
card-balloon_race-flavor = 又一个桶，只是倒着的。

card-poltergeist-name = 吵闹鬼
card-poltergeist-line = 消耗充能，把落单水果变为幽灵抛向同类。有幽灵时×[multiply]倍率。
card-poltergeist-flavor = 它只是想收拾一下屋子。

card-eye_of_the_storm-name = 风暴眼
card-eye_of_the_storm-line = 中间合成累积+[multiply%]倍率，至多6次。在别处合成会用掉累积并摇动果堆。当前×[multiply now]。
card-eye_of_the_storm-flavor = 这里面可真安静。

card-kite-name = 风筝
card-kite-line = 每命中2次，拴住一个小水果放飞。拴绳水果合成+[points]点数。
card-kite-flavor = 再放一点线。

card-slipstream-name = 尾流
card-slipstream-line = 命中+[mult]倍率，下次投放的连锁起始段数+1。
card-slipstream-flavor = 跟紧了。

card-kestrel-name = 红隼
card-kestrel-line = 高处命中×[multiply]倍率，叼走最小的水果并击伤捣蛋鬼。
card-kestrel-flavor = 它在半空里早就看见了。

card-windbag-name = 牛皮大王
card-windbag-line = 果袋每有3个水果+[mult]倍率。每回合加入一个幽灵葡萄。
card-windbag-flavor = 我再补充两句。

card-will_o_wisp-name = 鬼火
card-will_o_wisp-line = 命中合出的小水果化为着火的幽灵，沉入果堆。着火水果合成×[multiply]倍率。
card-will_o_wisp-flavor = 这边走，一点也不湿。

card-cloud_nine-name = 九霄云外
card-cloud_nine-line = 手感达到9层后，重力减弱，合成×[multiply]倍率。
card-cloud_nine-flavor = 别往下看。

card-honey_glaze-name = 蜜糖衣
card-honey_glaze-line = 命中使新水果变黏。黏性水果合成+[mult]倍率。
card-honey_glaze-flavor = 落在哪儿，黏在哪儿。

card-midas-name = 点金手
card-midas-line = 每合成3次，一个水果变为黄金。黄金水果合成+[points]点数。
card-midas-flavor = 不能吃，但是值。

card-piggy_bank-name = 小猪存钱罐
card-piggy_bank-line = +[mult]倍率，每存5枚铜板再+[mult2]，至多算40枚。
card-piggy_bank-flavor = 一高兴就哗啦响。

card-hive_mind-name = 蜂群思维
card-hive_mind-line = 合成时每挨着一个水果+[mult]倍率，每张其他蜂蜜系精灵再+[mult2]。
card-hive_mind-flavor = 蜂多好办事。

card-market_stall-name = 水果摊
card-market_stall-line = 合出橙子或更大的水果+[mult]倍率。西瓜会以[coins]枚铜板卖出。
card-market_stall-flavor = 大个儿的，一文钱俩。

card-flypaper-name = 粘蝇纸
card-flypaper-line = 水果会黏在桶壁上。贴壁合成或黏性水果合成×[multiply]倍率。
card-flypaper-flavor = 墙壁现在是货架了。

card-haggler-name = 砍价高手
card-haggler-line = +[mult2]倍率，赠一次免费刷新。每次刷新累积+[mult]，至多30次。当前+[mult now]。
card-haggler-flavor = 还有别的吗？

card-gold_rush-name = 淘金热
card-gold_rush-line = 桶底合成会产出黄金水果。黄金水果合成×[multiply]倍率。
card-gold_rush-flavor = 消息传得就是快。

card-busy_bee-name = 勤劳小蜜蜂
card-busy_bee-line = 手感达到4层后×[multiply]倍率。命中消耗充能，把落单水果送往同类。每回合多[drops]次投放。
card-busy_bee-flavor = 再采最后一朵。

card-queen_bee-name = 蜂后
card-queen_bee-line = 其他精灵品阶+1。比上一次大的合成×[multiply]倍率，并使新水果变黏。
card-queen_bee-flavor = 她一看着，大家就格外卖力。

card-toffee-name = 太妃糖
card-toffee-line = 贴壁合成+[mult]倍率，新水果会被拉向同类。
card-toffee-flavor = 当心你补的牙。

card-bounty_hunter-name = 赏金猎人
card-bounty_hunter-line = 老水果成为标靶。标靶合成+[points]点数。击伤捣蛋鬼获得[coins]枚铜板。
card-bounty_hunter-flavor = 悬赏捉拿，不论圆扁。

card-bumblebee-name = 熊蜂
card-bumblebee-line = 命中+[mult]倍率。若合出小水果，催熟它和一个同类。
card-bumblebee-flavor = 没人告诉过它，它其实不会飞。

card-honeymoon-name = 蜜月
card-honeymoon-line = +[mult]倍率，每个嫁接再+[mult2]。融合后20次投放得分+[multiplier%]。
card-honeymoon-flavor = 百年好“合”。

card-royal_jelly-name = 蜂王浆
card-royal_jelly-line = 合出橙子或更大的水果×[multiply]倍率。每回合花[coins]枚铜板，使果袋中一个水果变为黄金。
card-royal_jelly-flavor = 才喝一勺，就想登基。

card-sugar_rush-name = 甜蜜暴击
card-sugar_rush-line = 手感达到4层后，每命中3次，接下来3次投放得分+[multiplier%]，且能隔空合成。
card-sugar_rush-flavor = 今晚它一定睡得香。

card-lodestone-name = 磁石
card-lodestone-line = 贴壁落地的水果带电，3次后需休息。带电水果合成+[points]点数。
card-lodestone-flavor = 物以类聚。

card-static_cling-name = 静电
card-static_cling-line = 每层手感使合成+[mult]倍率。命中时，快要挨上的同类也会合成。
card-static_cling-flavor = 差一点也算中。

card-live_wire-name = 火线
card-live_wire-line = 命中使新水果短暂带电。带电水果合成+[mult]倍率。
card-live_wire-flavor = 请勿舔舐。

card-compass-name = 指南针
card-compass-line = 指定标靶。合成标靶累积+[mult]倍率，至多24次。当前+[mult now]。
card-compass-flavor = 它指着家的方向。

card-third_wheel-name = 电灯泡
card-third_wheel-line = 每第3次合成×[multiply]倍率。有充能时，合成会吞下多余的同类，再长大一号。
card-third_wheel-flavor = 再挤一个也坐得下。

card-whirlpool-name = 旋涡
card-whirlpool-line = 两侧的合成+[mult]倍率，新水果被卷向中间。
card-whirlpool-flavor = 条条大路通中间。

card-tractor_beam-name = 牵引光束
card-tractor_beam-line = 高处合成×[multiply]倍率。每命中4次，把最下方的水果送到同类上方。
card-tractor_beam-flavor = 不让任何一个垫底。

card-tesla_coil-name = 特斯拉线圈
card-tesla_coil-line = 每命中2次，最大的水果带电。每个带电水果+[mult]倍率。
card-tesla_coil-flavor = 距离只是电压问题。

card-chain_lightning-name = 闪电链
card-chain_lightning-line = 连锁第2段起×[multiply]倍率。有充能时，还会把附近的同类电到一起。
card-chain_lightning-flavor = 谁说雷不劈两回？

card-singularity-name = 奇点
card-singularity-line = 落定的同类互相吸引。合出的水果每大一号，+[multiply%]倍率。
card-singularity-flavor = 万果终将归一。

card-metal_detector-name = 金属探测器
card-metal_detector-line = 最下方的水果成为标靶。标靶合成+[mult]倍率，每4次找到一枚铜板。
card-metal_detector-flavor = 多半是瓶盖。

card-bug_zapper-name = 灭蚊灯
card-bug_zapper-line = 连锁会击伤捣蛋鬼，并消除一个小水果，+[points]点数。
card-bug_zapper-flavor = 朝着光飞过来吧。

card-dynamo-name = 发电机
card-dynamo-line = 弹跳2次的水果带电。有带电水果时，合成×[multiply]倍率。
card-dynamo-flavor = 再蹬快点。

card-assembly_line-name = 流水线
card-assembly_line-line = 每命中6次，把投下的水果复制进果袋。袋中每有一个它的同类，+[mult]倍率。
card-assembly_line-flavor = 想要什么水果都行，只要是这一种。

card-grappling_hook-name = 抓钩
card-grappling_hook-line = 命中消耗充能，拴住一个同类拉过来。拴绳水果合成×[multiply]倍率。
card-grappling_hook-flavor = 给我过来，谢谢。

card-scrap_titan-name = 废铁巨人
card-scrap_titan-line = ×[multiply]倍率，每个嫁接再+[multiply2%]。每命中5次，补满所有卡牌的充能。
card-scrap_titan-flavor = 每个零件都曾是个人物。

card-wild_fruit-name = 百搭果
card-wild_fruit-line = 每合成5次，一个水果变为百搭，同时至多[mark]个。
card-wild_fruit-flavor = 差不多就行。

card-back_pocket-name = 留一手
card-back_pocket-line = 可以暂存一个水果。合成+[points]点数。
card-back_pocket-flavor = 留着待会儿用。

card-crystal_ball-name = 水晶球
card-crystal_ball-line = 每投放3次，指定一个标靶并发给你它的同类。标靶合成+[mult]倍率。
card-crystal_ball-flavor = 算到你缺什么，还包送到。

card-fruit_salad-name = 水果沙拉
card-fruit_salad-line = 桶内每有一种水果，合成+[mult]倍率。
card-fruit_salad-flavor = 每样都来一点。

card-chameleon-name = 变色龙
card-chameleon-line = 消耗充能，投下的水果会变成它砸中的那种。与上次相同的合成+[points]点数、+[mult]倍率。
card-chameleon-flavor = 它本来就是橙子呀。

card-leapfrog-name = 跳山羊
card-leapfrog-line = 比上一次大的合成×[multiply]倍率。蓝莓命中会多长一号。
card-leapfrog-flavor = 何必一级一级爬？

card-jester-name = 小丑
card-jester-line = 每命中4次，新水果变为百搭。合成+[mult]倍率，它左侧每个精灵再+[mult2]。
card-jester-flavor = 跟谁都合得来。

card-looking_glass-name = 魔镜
card-looking_glass-line = 右邻精灵的品阶+[copies]。
card-looking_glass-flavor = 谁站在旁边，它就夸谁。

card-spectrum-name = 光谱
card-spectrum-line = 葡萄能与蓝莓、樱桃合成。不同水果合成时，该次投放×[multiply]倍率。
card-spectrum-flavor = 彩虹上的邻居。

card-kaleidoscope-name = 万花筒
card-kaleidoscope-line = 每贴壁合成2次，一个水果变为百搭。百搭每次合成累积+[multiply%]倍率，至多14次。当前×[multiply now]。
card-kaleidoscope-flavor = 再转一下。

card-spotlight-name = 聚光灯
card-spotlight-line = 命中合出的水果成为标靶。每层手感使标靶合成+[points]点数。
card-spotlight-flavor = 亲爱的，你刚才太棒了。

card-cats_cradle-name = 翻花绳
card-cats_cradle-line = 命中把新水果拴到相邻水果上。每个拴绳水果+[mult]倍率。
card-cats_cradle-flavor = 它原本是件毛衣。

card-stained_glass-name = 彩绘玻璃
card-stained_glass-line = 命中+[mult]倍率，新水果着火（左）、熟透（中）或带电（右）。
card-stained_glass-flavor = 就看光落在哪儿。

card-copycat-name = 学样猫
card-copycat-line = 命中+[mult]倍率。若合出小水果，消耗充能发给你一个同类。
card-copycat-flavor = 你投什么，它就投什么。

card-nesting_doll-name = 套娃
card-nesting_doll-line = 合出苹果或更大的水果时，放出百搭蓝莓并×[multiply]倍率，每融合过一次再+[multiply2%]，至多8次。
card-nesting_doll-flavor = 里面总还有一个。

card-nine_lives-name = 九命猫
card-nine_lives-line = 合成位置每高出一个苹果，+[multiply%]倍率。水果将要溢出时改为消除，限9次。
card-nine_lives-flavor = 西瓜那件事之后，就剩八条了。

card-safety_net-name = 安全网
card-safety_net-line = 即将溢出时，消除遇险的水果和最上方的[count]个水果。
card-safety_net-flavor = 以防万一。

card-trapdoor-name = 活板门
card-trapdoor-line = 果堆接近警戒线时，消除最下方的[count]个水果。
card-trapdoor-flavor = 釜底抽薪。

card-tripwire-name = 绊线
card-tripwire-line = 连锁第3段合成会爆炸，×[multiply]倍率，并点燃新水果。
card-tripwire-flavor = 事不过三，过三就炸。

card-melon_trap-name = 西瓜陷阱
card-melon_trap-line = 合出西瓜时，获得[coins]枚铜板，另有[count]个大水果变为黄金。
card-melon_trap-flavor = 诱饵是梨。

card-last_gasp-name = 最后一搏
card-last_gasp-line = 投放用完时再获得[drops]次，其得分+[multiplier%]。
card-last_gasp-flavor = 不到最后不算完。

card-mousetrap-name = 捕鼠夹
card-mousetrap-line = 桶内达到16个水果时，最小的[count]个立刻与同类合成。
card-mousetrap-flavor = 啪。

card-panic_button-name = 紧急按钮
card-panic_button-line = 即将溢出时，所有水果缩小[size%]，持续6次投放。
card-panic_button-flavor = 大家收一收肚子。

card-jack_in_the_box-name = 惊吓盒
card-jack_in_the_box-line = 第3次命中时，弹出[spawn]个百搭樱桃。
card-jack_in_the_box-flavor = 没想到吧！

card-fly_swatter-name = 苍蝇拍
card-fly_swatter-line = 击伤捣蛋鬼时，追加[swat]次伤害，并获得[coins]枚铜板。
card-fly_swatter-flavor = 别动啊。

card-bolas-name = 流星索
card-bolas-line = 合出第二个苹果、梨或西瓜时，把这对同类拴到一起。
card-bolas-flavor = 千里姻缘一线牵。

card-lobster_pot-name = 虾笼
card-lobster_pot-line = 合出梨时，向果袋加入[bag]个黄金草莓。
card-lobster_pot-flavor = 进来容易。

card-high_striker-name = 大力锤
card-high_striker-line = 手感达到10层时，获得[coins]枚铜板，4次投放得分+[multiplier%]。
card-high_striker-flavor = 敲响铃铛就有奖。

card-tar_pit-name = 沥青坑
card-tar_pit-line = 果堆达到半桶高时，最下方的[count]个水果缩小[resize%]并变黏。
card-tar_pit-flavor = 下来玩呀。

card-cuckoo_clock-name = 布谷鸟钟
card-cuckoo_clock-line = 果袋发空时，最小的[count]个水果长大并熟透。
card-cuckoo_clock-flavor = 都这个点了？

card-toll_gate-name = 收费站
card-toll_gate-line = 下次融合时获得[coins]枚铜板，每个嫁接再加[coins2]枚。
card-toll_gate-flavor = 两个进，一个出，个个都交钱。

card-catapult-name = 投石机
card-catapult-line = 第3次贴壁合成时，把最下方的[count]个水果抛到同类上方。
card-catapult-flavor = 看招。

card-bouncy_berry-name = 弹弹莓
card-bouncy_berry-line = 蓝莓、葡萄和樱桃的弹性+[bounce%]。
card-bouncy_berry-flavor = 一刻也坐不住。

card-pinball-name = 弹珠台
card-pinball-line = 自上次投放起，每次弹跳使合成+[mult]倍率。
card-pinball-flavor = 撞一下，响一声。

card-trampoline-name = 蹦床
card-trampoline-line = 桶壁富有弹性。桶底合成+[mult]倍率。
card-trampoline-flavor = 地板有它自己的想法。

card-pogo-name = 弹跳杆
card-pogo-line = 合成+[points]点数，新水果会跳起来。
card-pogo-flavor = 新水果高兴得直蹦。

card-trick_shot-name = 花式击球
card-trick_shot-line = 水果撞桶反弹后，接下来3次合成×[multiply]倍率。
card-trick_shot-flavor = 撞墙，擦梨，空心入同类。

card-rubber_tree-name = 橡胶树
card-rubber_tree-line = 每3投有一个橡胶水果。它合成后仍是橡胶，并+[mult]倍率。
card-rubber_tree-flavor = 这是家族遗传。

card-ricochet-name = 跳弹
card-ricochet-line = 指定一个标靶。砸中它的水果会弹向同类，随后3次合成×[multiply]倍率。
card-ricochet-flavor = 它是故意的。

card-clockwork-name = 发条
card-clockwork-line = 每次弹跳储存+[multiply%]倍率，合出苹果或更大的水果时释放。当前×[multiply now]。
card-clockwork-flavor = 一点点上紧，然后退后。

card-jumping_beans-name = 跳跳豆
card-jumping_beans-line = 命中使小水果跳向同类。刚弹跳过的水果合成+[mult]倍率。
card-jumping_beans-flavor = 里面的小东西想找个伴。

card-perpetual_motion-name = 永动机
card-perpetual_motion-line = 万物皆弹。投放中有撞桶反弹，就累积+[multiply%]倍率，至多50次。当前×[multiply now]。
card-perpetual_motion-flavor = 专利局没批。

card-space_hopper-name = 羊角球
card-space_hopper-line = 水果砸中苹果或更大的水果会弹起，随后3次合成+[mult]倍率。
card-space_hopper-flavor = 抓紧两只角。

card-yo_yo-name = 悠悠球
card-yo_yo-line = 命中合出的小水果会被吊起一阵。拴绳水果合成+[mult]倍率。
card-yo_yo-flavor = 下去了，总会上来。

card-peashooter-name = 豌豆枪
card-peashooter-line = 命中把小水果射上天，+[points]点数。每命中2次击伤捣蛋鬼。
card-peashooter-flavor = 出门必带一兜豆子。

card-bouncy_castle-name = 充气城堡
card-bouncy_castle-line = 每命中4次，果袋中一个水果变为橡胶。袋中每个带标记的水果+[mult]倍率。
card-bouncy_castle-flavor = 请先脱鞋。

card-juggler-name = 杂耍艺人
card-juggler-line = 命中使新水果跳起，×[multiply]倍率，并多加[bullseye]层手感。手感上限提高[streak_top]层。
card-juggler-flavor = 再加一个，再加一个。

card-medicine_ball-name = 实心球
card-medicine_ball-line = 贴壁合出的水果变得沉重。沉重水果会弹跳，合成×[multiply]倍率。
card-medicine_ball-flavor = 每日两次，高空送服。

card-cocktail_shaker-name = 摇酒壶
card-cocktail_shaker-line = 摇一摇桶。下次投放结束前，连锁起始段数+[chain_start]。
card-cocktail_shaker-flavor = 要带点感情。

card-pruning_shears-name = 修枝剪
card-pruning_shears-line = 消除所有蓝莓和葡萄，获得其[pop]倍点数。
card-pruning_shears-flavor = 咔嚓，咔嚓。

card-growth_serum-name = 生长素
card-growth_serum-line = 最小的[count]个水果各长大一号。
card-growth_serum-flavor = 请勿饮用。

card-rainbow_draught-name = 彩虹特饮
card-rainbow_draught-line = 最大的[count]个水果变为百搭。
card-rainbow_draught-flavor = 什么味儿都有。

card-shrinking_violet-name = 害羞紫罗兰
card-shrinking_violet-line = 所有水果缩小[size%]，持续8次投放。
card-shrinking_violet-flavor = 一下子宽敞多了。

card-liquid_gold-name = 流金
card-liquid_gold-line = 所有得分+[multiplier%]，持续5次投放。
card-liquid_gold-flavor = 多浇点，别客气。

card-love_potion-name = 爱情魔药
card-love_potion-line = 有同类的水果中，最大的[count]个与同类合成。
card-love_potion-flavor = 天生一对。

card-second_wind-name = 重整旗鼓
card-second_wind-line = 本回合获得[drops]次投放，并补满所有卡牌的充能。
card-second_wind-flavor = 还没完呢。

card-rite_of_embers-name = 余烬仪式
card-rite_of_embers-line = 将两张爆破系和一张铁砧系精灵融合为超新星。
card-rite_of_embers-flavor = 三点火星，一轮太阳。

card-rite_of_storms-name = 风暴仪式
card-rite_of_storms-line = 将疾风、磁力、弹簧系精灵各一张融合为风暴眼。
card-rite_of_storms-flavor = 唤出风的每一个名字。

card-rite_of_roots-name = 根脉仪式
card-rite_of_roots-line = 将繁花、枯萎、蜂蜜系精灵各一张融合为世界树。
card-rite_of_roots-flavor = 生长、凋零与甘甜。

card-rite_of_mirrors-name = 明镜仪式
card-rite_of_mirrors-line = 将百搭果、另一张棱镜系和一张寒霜系精灵融合为万花筒。
card-rite_of_mirrors-flavor = 光，穿冰而折。

card-rooting_powder-name = 生根粉
card-rooting_powder-line = 将最上方的水果（橙子及以下）复制[bag]个，加入果袋。
card-rooting_powder-flavor = 蘸一蘸，种下去，等着。

card-weedkiller-name = 除草剂
card-weedkiller-line = 消除最小的水果，并从果袋移除[bag]个它的同类。
card-weedkiller-flavor = 斩草还除根。

card-golden_syrup-name = 黄金糖浆
card-golden_syrup-line = 桶内和果袋中最大的水果都变为黄金。
card-golden_syrup-flavor = 勺子再也洗不干净了。

card-nettle_tea-name = 荨麻茶
card-nettle_tea-line = 果袋中最小的[bag]个水果长大。催熟桶内的小水果。
card-nettle_tea-flavor = 越难闻，越管用。

card-moonshine-name = 私酿酒
card-moonshine-line = 向果袋加入一个百搭草莓和一个石化葡萄。
card-moonshine-flavor = 明早你就知道后劲了。

card-hot_sauce-name = 辣椒酱
card-hot_sauce-line = 点燃所有水果并使其+[points]点数，持续4次投放。
card-hot_sauce-flavor = 一滴就够了。

card-ginger_beer-name = 姜汁汽水
card-ginger_beer-line = 樱桃及更小的水果漂浮，持续3次投放。
card-ginger_beer-flavor = 请勿摇晃。哎呀。

card-garlic_spray-name = 大蒜喷雾
card-garlic_spray-line = 击伤捣蛋鬼[swat]次，并消除最上方的[count]个小水果。
card-garlic_spray-flavor = 对邻居也有效。

card-spider_silk-name = 蛛丝
card-spider_silk-line = 吊起最上方的[count]个水果，持续4次投放。
card-spider_silk-flavor = 比看着结实，也比看着黏。

card-chamomile_tea-name = 洋甘菊茶
card-chamomile_tea-line = 6次投放内，每次命中多加[bullseye]层手感。
card-chamomile_tea-flavor = 呼气，然后松手。

card-vanishing_cream-name = 隐形霜
card-vanishing_cream-line = 草莓及更小的水果全部变为幽灵，持续2次投放。
card-vanishing_cream-flavor = 涂到看不见该涂哪儿为止。

card-deja_brew-name = 似曾相识汤
card-deja_brew-line = 手中的水果变为最上方水果的同类，最大到苹果。
card-deja_brew-flavor = 这碗你是不是喝过？
