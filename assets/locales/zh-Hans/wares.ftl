label-ware-pack = 礼包
label-ware-edit = 果袋
label-ware-tool = 工具

pack-line = 从{ $things }中任选其一。
pack-line-rare = 从{ $things }中任选其一，均为{ $rarity }或更好。
pack-holds-sprites = { $count }个精灵
pack-holds-kin = { $count }张与你同系的精灵
pack-holds-pockets = { $count }张药剂或机关
pack-holds-edits = { $count }项果袋改良

bag-edit-add = 向果袋加入{ $fruit }
bag-edit-remove = 从果袋移除{ $fruit }
bag-edit-ripen = 使果袋中{ $fruit }长大一号
bag-edit-target = 果袋中{ $fruit }
bag-fruit-marked = { $mark }{ $fruit }
pick-commonest = 数量最多那种的{ $count }个{ $noun }

unit-grafts = 个嫁接
unit-bag-left = 个水果留在果袋中
unit-bag-size = 个水果在装满的果袋中
unit-bag-marked = 个带标记的水果在装满的果袋中
unit-bag-twins = 个同类在装满的果袋中

stat-bucket-bullseye = 每次命中{ $sign ->
    [negative] 少
   *[positive] 多
}加{ $size }层手感
stat-bucket-streak-top = 手感上限{ $sign ->
    [negative] 降低
   *[positive] 提高
}{ $size }层
stat-run-packs = 每次集市{ $plus }{ $value }个礼包
stat-run-pack-choices = 每个礼包{ $plus }{ $value }个选项
stat-run-overshoot-cap = 超额奖励上限{ $plus }{ $value }枚铜板
stat-run-graft-ranks = 新的嫁接最多可{ $sign ->
    [negative] 少
   *[positive] 多
}保留{ $size }阶
stat-run-rank-price = 升阶{ $sign ->
    [negative] 降价
   *[positive] 涨价
}{ $percent_size }%
stat-run-ware-price = 礼包、改良和工具{ $sign ->
    [negative] 降价
   *[positive] 涨价
}{ $percent_size }%

refusal-no-such-ware = 这件商品没有在售。
refusal-pack-open = 请先从打开的礼包中挑选，或者跳过。
refusal-no-pack-open = 没有打开的礼包。
refusal-no-such-choice = 礼包里没有这个。
refusal-empty-pack = 这个礼包眼下没有你能用的东西。
refusal-bag-refuses = 果袋里没有这种水果，或改良后会过于失衡。
