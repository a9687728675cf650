kit-orchard-name = 果园
kit-orchard-line = 开局多[start_coins]枚铜板。每次集市可免费刷新[free_rerolls]次。
kit-orchard-text = 摊子扫得干净，手头有点积蓄。

kit-fireworks-name = 烟花
kit-fireworks-line = 连锁持续更久，但目标分提高[quota%]，警戒线更低。
kit-fireworks-text = 请与樱桃保持距离。

kit-trampoline-name = 蹦床
kit-trampoline-line = 桶壁有弹性，重力较低。每次弹跳使合成+[multiply%]倍率。
kit-trampoline-text = 来个擦板球。

kit-quarry-name = 采石场
kit-quarry-line = 不发放蓝莓，每回合少[drops]次投放。
kit-quarry-text = 这里没有蓝莓，样样掷地有声。

kit-fortune_teller-name = 占卜师
kit-fortune_teller-line = 能预览更多水果，还能暂存一个。百搭水果得分+[multiplier%]。集市少[offers]张卡牌。
kit-fortune_teller-text = 她早算到你会选这个。

kit-merchant-name = 商人
kit-merchant-line = 开局多[start_coins]枚铜板，利息上限更高，集市商品更多。每回合工钱少[round_coins]枚。
kit-merchant-text = 工钱微薄，就让钱生钱。

kit-grafter-name = 嫁接师
kit-grafter-line = 卡牌和融合都便宜，目标分降低[quota%]，但少[slots]个栏位。
kit-grafter-text = 一棵树够用，何必种两棵？

kit-bonsai-name = 盆景
kit-bonsai-line = 不发放橙子，警戒线低得多。每回合多[drops]次投放。
kit-bonsai-text = 小小的果，长长的季，还有耐心。

kit-archer-name = 弓箭手
kit-archer-line = 命中积累手感更快，上限也更高。目标分提高[quota%]。
kit-archer-text = 当心头上的苹果。

kit-ice_house-name = 冰窖
kit-ice_house-line = 水果会打滑，每4投有一个冰冻水果。每个冰冻水果使合成+[multiply%]倍率。
kit-ice_house-text = 三九采冰，三伏卖。

kit-kite_flyer-name = 放风筝的人
kit-kite_flyer-line = 果袋较轻，风向左吹。右侧合成×[multiply]倍率。
kit-kite_flyer-text = 永远迎着风。

kit-composter-name = 堆肥匠
kit-composter-line = 水果放满8次投放就腐烂。腐烂的蓝莓和葡萄随后消除，每3次获得[coins]枚铜板。
kit-composter-text = 什么都不浪费。

kit-apothecary-name = 药剂师
kit-apothecary-line = 多[pockets]个口袋，礼包、改良和工具降价[ware_price%]。少[slots]个栏位。
kit-apothecary-text = 棕色小瓶，包治百病。

kit-gilder-name = 镀金匠
kit-gilder-line = 果袋很小，装有黄金樱桃，但存款没有利息。
kit-gilder-text = 她的钱全压在货上了。

kit-collector-name = 收藏家
kit-collector-line = 多[slots]个栏位，但融合多花[fusion_fee]枚铜板，目标分提高[quota%]。
kit-collector-text = 每样一件，绝不重样。

kit-showman-name = 参展果农
kit-showman-line = 果袋里是樱桃到苹果。每回合少[drops]次投放，目标分提高[quota%]。
kit-showman-text = 种来拿奖，不是拿来吃的。

stake-seedling-name = 幼苗
stake-seedling-text = 原汁原味的丰收。

stake-sapling-name = 小树
stake-sapling-line = 目标分涨得更快，最后一回合高达两倍。
stake-sapling-text = 集市对你的要求更高了。

stake-bramble-name = 荆丛
stake-bramble-line = 手感上限降低[streak_top]层，警戒线更低。
stake-bramble-text = 上升空间变小了，各种意义上。

stake-thorn-name = 尖刺
stake-thorn-line = 每回合工钱少[round_coins]枚铜板。
stake-thorn-text = 年景不好，一文钱掰成两半花。

stake-ironwood-name = 铁木
stake-ironwood-line = 天气更频繁，目标分涨得还要快。
stake-ironwood-text = 老天难得赏脸。

stake-heartwood-name = 心木
stake-heartwood-line = 每回合少[drops]次投放，少预览[preview]个水果。
stake-heartwood-text = 白昼短暂，前路难辨。

stake-blackthorn-name = 黑刺李
stake-blackthorn-line = 少[slots]个栏位，集市少[offers]张卡牌。
stake-blackthorn-text = 修剪得只剩骨头。

stake-bristlecone-name = 千年松
stake-bristlecone-line = 每投放5次落下一块石头，卡牌涨价[card_price%]。
stake-bristlecone-text = 这么高的地方，别的都活不了。
