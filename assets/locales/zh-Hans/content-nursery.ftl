category-grower-name = 果农
category-grower-text = 更好的家什，更鼓的钱包。

category-pollinators-name = 授粉帮手
category-pollinators-text = 在桶里干活的小帮手。

category-bees-name = 蜜蜂
category-bees-text = 让水果长大，再用蜜镀上金色。

category-moths-name = 飞蛾
category-moths-text = 把果堆一点点啃小。

category-beetles-name = 甲虫
category-beetles-text = 把落单的水果搬到同类身边。

category-seed_bank-name = 种子库
category-seed_bank-text = 新的流派和卡包。

category-heirlooms-name = 传家宝
category-heirlooms-text = 只有成就才能解锁的卡包。

category-buckets-name = 桶
category-buckets-text = 换个形状来装。

upgrade-nest_egg-name = 私房钱
upgrade-nest_egg-line = 每局开局多[start_coins]枚铜板。

upgrade-long_days-name = 长昼
upgrade-long_days-line = 每回合多[drops]次投放。

upgrade-second_look-name = 货比三家
upgrade-second_look-line = 每次集市可免费刷新[free_rerolls]次。

upgrade-deep_pockets-name = 大口袋
upgrade-deep_pockets-line = 可多带[pockets]张药剂或机关。

upgrade-savings_jar-name = 储蓄罐
upgrade-savings_jar-line = 每回合利息上限提高[interest_cap]枚铜板。

upgrade-light_touch-name = 巧手
upgrade-light_touch-line = 摘除水果少花[pluck_price]枚铜板。

upgrade-grafting_wax-name = 接蜡
upgrade-grafting_wax-line = 融合少花[fusion_fee]枚铜板。

upgrade-lookout-name = 瞭望台
upgrade-lookout-line = 多预览[preview]个水果。

upgrade-wide_stall-name = 大摊位
upgrade-wide_stall-line = 每次集市多[offers]张卡牌。

upgrade-worker_bees-name = 工蜂
upgrade-worker_bees-line = 每投放12次，[count]个小水果长大一号。

upgrade-gilded_comb-name = 镀金蜂巢
upgrade-gilded_comb-line = 每回合开始时，[count]个水果变为黄金。

upgrade-waggle_dance-name = 八字舞
upgrade-waggle_dance-line = 3段连锁使最近的[count]个蓝莓或葡萄长大一号。

upgrade-hungry_moths-name = 馋嘴飞蛾
upgrade-hungry_moths-line = 每投放12次，消除最老的蓝莓或葡萄，获得[pop]倍分值。

upgrade-night_nibble-name = 夜宵
upgrade-night_nibble-line = 每回合开始时，最大的水果缩小[resize%]。

upgrade-lamp_watch-name = 守灯
upgrade-lamp_watch-line = 即将溢出的水果缩小[resize%]，每次投放限一次。

upgrade-porter_beetles-name = 搬运甲虫
upgrade-porter_beetles-line = 每投放8次，把[count]个久放的小水果搬到同类那里。

upgrade-burrowers-name = 掘地虫
upgrade-burrowers-line = 每投放8次，拱起最下方的水果。级数越高，劲越大。

upgrade-gleaners-name = 拾穗者
upgrade-gleaners-line = 回合最后一投时，合成最小的[count]对同类，最大到草莓。

upgrade-quarry_kit-name = 采石场流派

upgrade-fortune_teller_kit-name = 占卜师流派

upgrade-merchant_kit-name = 商人流派

upgrade-grafter_kit-name = 嫁接师流派

upgrade-bonsai_kit-name = 盆景流派

upgrade-storm_pack-name = 风暴卡包

upgrade-cellar_pack-name = 地窖卡包

upgrade-carnival_pack-name = 嘉年华卡包

upgrade-streak_pack-name = 神射手卡包

upgrade-pest_pack-name = 稻草人卡包

upgrade-rope_pack-name = 麻绳卡包

upgrade-bag_pack-name = 储藏室卡包

upgrade-graft_pack-name = 砧木卡包

upgrade-bridge_pack-name = 树篱卡包

upgrade-trapper_pack-name = 猎户卡包

upgrade-standard_bucket-name = 标准桶

upgrade-bowl_bucket-name = 果盆

upgrade-flask_bucket-name = 酒瓶

upgrade-pachinko_bucket-name = 弹珠箱

upgrade-vase_bucket-name = 花瓶

upgrade-trough_bucket-name = 水槽
