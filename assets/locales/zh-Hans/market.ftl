ware-buy = 购买
ware-take = 领取
ware-taken = 已领取
ware-gift = 赠品
ware-pack-help = 买下后立即打开。刷新不会将它换走。
ware-edit-help = 整局有效，不占栏位。
ware-tool-help = 整局有效，不占栏位。集市每月上架一件。
tool-held-help = 工具，整局有效。
summary-tools = 工具

pack-title = { $name }：任选其一
pack-help = 可以出售或融合卡牌来腾出位置。
pack-pick = 选这个
pack-skip = 跳过
pack-skip-help = 什么也不拿。礼包不退款。
pack-ranks-up-help = 选它会让你的{ $name }升至{ $rank }阶，不占栏位。

shop-buy-rank = 升阶
shop-buy-rank-help = 选一张你的精灵，花钱为它升一阶。每次都比上次贵。
shop-buy-rank-named = { $rank }阶的{ $name }：{ $line }
shop-bag = 你的果袋
bag-preview-now = 你的果袋：{ $count }个水果
bag-preview-after = 改良后的果袋：{ $count }个
ledger-over = 超额奖励+{ $for_overshoot }
ledger-overshoot-help = 你超出目标分{ $percent }%，剩余{ $unused_drops }次投放。得分每超出目标分{ $step }%，就奖励1枚铜板，每回合至多{ $cap }枚。

popup-into-bag = 加入果袋：{ $fruit }
popup-out-of-bag = 移出果袋：{ $fruit }
banner-picked = 已选取
banner-ranked-up = 已升阶

lesson-bag = 水果都来自这个果袋。打开可以看看还剩什么，在集市还能改良它。
lesson-wares = 礼包可以三选一。果袋改良和工具整局有效。
lesson-rank = 栏位满了？选一个精灵，花钱为它升阶吧。
keyword-bag = 果袋
keyword-bag-meaning = 你的水果从这里发放。改良整局有效，但袋中至少要留四种水果，每种不超过40%。
keyword-tool = 工具
keyword-tool-meaning = 整局有效，不占栏位。集市每月上架一件。
keyword-overshoot = 超额
keyword-overshoot-meaning = 回合的最后一投让得分超出目标分。可获得几枚铜板。
