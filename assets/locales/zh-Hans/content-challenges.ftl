challenge-moon_garden-name = 月球花园
challenge-moon_garden-line = 水果缓缓飘落，弹个不停。每次弹跳使合成+[multiply%]倍率。
challenge-moon_garden-text = 这是葡萄的一小步。

challenge-blindfold-name = 蒙眼
challenge-blindfold-line = 看不到下一个水果，但可以暂存一个。
challenge-blindfold-text = 不许偷看。

challenge-wild_meadow-name = 百搭草甸
challenge-wild_meadow-line = 投下的全是百搭，所以没有命中，也没有手感。
challenge-wild_meadow-text = 随它疯长吧。

challenge-sharpshooter-name = 神枪手
challenge-sharpshooter-line = 命中×[multiply2]倍率。其他合成几乎不得分。
challenge-sharpshooter-text = 这里不靠运气。

challenge-chain_gang-name = 连环计
challenge-chain_gang-line = 连锁持续更久，但第3段之前的合成几乎不得分。
challenge-chain_gang-text = 沉住气，然后一网打尽。

challenge-short_shift-name = 半天班
challenge-short_shift-line = 每回合少[drops]次投放，但每次命中返还一次。
challenge-short_shift-text = 每一投都要算数。

challenge-packed_lunch-name = 自带干粮
challenge-packed_lunch-line = 带着5个越玩越强的精灵上路。集市只卖升阶。
challenge-packed_lunch-text = 该带的都带齐了。

challenge-one_basket-name = 一个篮子
challenge-one_basket-line = 只有2个栏位，但融合免费，卡牌半价。
challenge-one_basket-text = 把鸡蛋全放进去。

challenge-piece_work-name = 计件工
challenge-piece_work-line = 回合没有工钱，存款没有利息。每次命中获得[coins]枚铜板。
challenge-piece_work-text = 摘一篮，算一篮。

challenge-magpies_nest-name = 喜鹊窝
challenge-magpies_nest-line = 水果不能摘除或出售。每留着一个水果，合成+[multiply%]倍率。
challenge-magpies_nest-text = 说不定哪天用得上。

challenge-pin_table-name = 弹珠机
challenge-pin_table-line = 投下的全是橡胶水果，桶里有钉子，桶壁有弹性。
challenge-pin_table-text = 禁止晃机器！

challenge-deep_end-name = 深水区
challenge-deep_end-line = 桶里有半桶水，所有水果都浮在水上。
challenge-deep_end-text = 按下苹果浮起梨。

challenge-bonfire_night-name = 篝火之夜
challenge-bonfire_night-line = 投下的水果全都着火，几乎每次合成都会爆炸。
challenge-bonfire_night-text = 点着引线就快跑。

challenge-stone_soup-name = 石头汤
challenge-stone_soup-line = 每投放3次落下一块石头。消除石头+[points]点数。
challenge-stone_soup-text = 只差一点水果了。

challenge-seance-name = 通灵会
challenge-seance-line = 投下的全是幽灵，会穿过同类以外的水果。
challenge-seance-text = 有人在吗？

challenge-hard_frost-name = 天寒地冻
challenge-hard_frost-line = 每次投放后，最上方的小水果冻结一阵。
challenge-hard_frost-text = 高处不胜寒。

challenge-growing_pains-name = 成长的烦恼
challenge-growing_pains-line = 没合成的水果每过一次投放都会胀大。
challenge-growing_pains-text = 一转眼就这么大了。

challenge-giants_table-name = 巨人的餐桌
challenge-giants_table-line = 果袋里装的是草莓到梨，桶却没变大。
challenge-giants_table-text = 这点还不够塞牙缝。

challenge-small_beer-name = 小本生意
challenge-small_beer-line = 橙子一合出就消除，获得[pop]倍分值。不会有更大的水果。
challenge-small_beer-text = 薄利多销。

challenge-foul_season-name = 多事之秋
challenge-foul_season-line = 每回合都有天气或捣蛋鬼。
challenge-foul_season-text = 屋漏偏逢连夜雹。
