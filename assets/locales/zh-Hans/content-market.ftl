edit-thinning-name = 疏果
edit-thinning-flavor = 少而精。

edit-pressing-name = 压榨
edit-pressing-flavor = 能酿成一桶好酒。

edit-marmalade-name = 橙子酱
edit-marmalade-flavor = 它太占地方了。

edit-potting_on-name = 换盆
edit-potting_on-flavor = 育苗盘已经装不下它们了。

edit-bunch-name = 一串葡萄
edit-bunch-flavor = 要来就一起来。

edit-punnet-name = 一篮樱桃
edit-punnet-flavor = 今早刚摘的。

edit-runner-name = 草莓走茎
edit-runner-flavor = 它自己生了根。

edit-golden_cherries-name = 金箔
edit-golden_cherries-flavor = 好看得舍不得投。

edit-golden_orange-name = 黄金橙
edit-golden_orange-flavor = 镇摊之宝。

edit-ripe_strawberries-name = 向阳苗床
edit-ripe_strawberries-flavor = 整整一周的好天气。

edit-rubber_grapes-name = 橡胶藤
edit-rubber_grapes-flavor = 可别拿来酿酒。

edit-lit_cherry-name = 樱桃引线
edit-lit_cherry-flavor = 那可不是果梗。

edit-sticky_blueberries-name = 蓝莓酱
edit-sticky_blueberries-flavor = 沾得到处都是。

edit-ghost_blueberries-name = 闹鬼灌木
edit-ghost_blueberries-flavor = 有缝就钻。

edit-rotten_strawberries-name = 落地果
edit-rotten_strawberries-flavor = 总会有人要的。

pack-sprite_pack-name = 精灵礼包
pack-sprite_pack-flavor = 里面有谁在偷笑。

pack-family_pack-name = 同系礼包
pack-family_pack-flavor = 多半是表亲。

pack-prize_pack-name = 金奖礼包
pack-prize_pack-flavor = 全场最佳。

pack-pocket_pack-name = 口袋礼包
pack-pocket_pack-flavor = 叮当作响。

pack-bag_pack-name = 种子礼包
pack-bag_pack-flavor = 现在播种，以后投放。

tool-trug-name = 小提篮
tool-trug-line = 可以暂存一个水果，随时换回来。
tool-trug-flavor = 装那个马上就用得着的。

tool-spyglass-name = 望远镜
tool-spyglass-line = 多预览[preview]个水果。
tool-spyglass-flavor = 前方发现樱桃。

tool-plumb_line-name = 铅垂线
tool-plumb_line-line = 每次命中多加[bullseye]层手感。
tool-plumb_line-flavor = 笔直向下，次次如此。

tool-ladder-name = 果园梯
tool-ladder-line = 手感上限提高[streak_top]层。
tool-ladder-flavor = 最好的果子总在树顶。

tool-honesty_box-name = 自助钱箱
tool-honesty_box-line = 每命中4次，获得[coins]枚铜板。
tool-honesty_box-flavor = 投得漂亮，路人有赏。

tool-watering_can-name = 洒水壶
tool-watering_can-line = 每命中3次，返还[drops]次投放。
tool-watering_can-flavor = 不洒出来，就再给你添点。

tool-trowel-name = 小铲子
tool-trowel-line = 命中会消除挨着的蓝莓。
tool-trowel-flavor = 顺手把杂草也铲了。

tool-dibber-name = 点播器
tool-dibber-line = 5段连锁使果袋中一个水果变为黄金。
tool-dibber-flavor = 每一茬都留最好的做种。

tool-cloche-name = 玻璃罩
tool-cloche-line = 警戒线更高，越线的水果可多撑[grace]秒。
tool-cloche-flavor = 罩子底下，尽管长。

tool-secateurs-name = 园艺剪
tool-secateurs-line = 摘除少花[pluck_price]枚铜板，因此头几次免费。
tool-secateurs-flavor = 当剪则剪。

tool-potting_shelf-name = 花架
tool-potting_shelf-line = 多[slots]个精灵栏位，但每回合少[drops]次投放。
tool-potting_shelf-flavor = 总还能再摆一盆。

tool-apron-name = 围裙
tool-apron-line = 多[pockets]个口袋，可放药剂和机关。
tool-apron-flavor = 基本全是兜。

tool-grafting_knife-name = 嫁接刀
tool-grafting_knife-line = 新的嫁接保留全部品阶。
tool-grafting_knife-flavor = 切口利落，分毫不损。

tool-whetstone-name = 磨刀石
tool-whetstone-line = 升阶降价[rank_price%]。
tool-whetstone-flavor = 磨刀不误摘果工。

tool-sieve-name = 筛子
tool-sieve-line = 集市多[packs]个礼包，每个礼包多[pack_choices]个选项。
tool-sieve-flavor = 好的都留在上面。

tool-scales-name = 公平秤
tool-scales-line = 超额奖励上限提高[overshoot_cap]枚铜板。
tool-scales-flavor = 多一两，算一两。
