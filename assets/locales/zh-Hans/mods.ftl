menu-mods = 模组
title-mods-on = 模组：已启用{ $count }个
title-mods-help = 加入其他玩家制作的卡牌、捣蛋鬼和规则。
title-mods-practice = 启用模组时，新的对局算作练习：没有金币，不计纪录。

mods-help =
    模组冲突时，以靠后的为准。改动从下一局起生效。
    使用模组的对局算作练习：没有金币，不计纪录。
mods-empty = 还没有模组
mods-empty-help = 模组是装有卡牌、捣蛋鬼或规则的文件夹。把它放进下面的文件夹，再重新加载。
mods-reload = 重新加载
mods-reload-help = 添加或修改模组后，重新读取文件夹。
mods-copy-folder = 复制路径
mods-folder-copied = 已复制文件夹路径

mods-on = 开
mods-off = 关
mods-switch = 开关{ $name }
mods-earlier = 前移{ $name }
mods-later = 后移{ $name }
mods-in-play = 下一局生效
mods-ready = 可以启用
mods-given = 来自命令行
mods-broken = 无法加载

mods-added = 新增内容
mods-changed = 修改内容
mods-portraits = 图片
mods-messages = 译文
mods-ids = { $more ->
    [0] { $ids }
   *[other] { $ids }及另外{ $more }项
}
mods-overrides = 覆盖了{ $name }的以下内容：{ $ids }。
mods-displaces = 以下内容不再适用，已让位：{ $ids }。
mods-no-clash = 与前面的模组没有冲突。
mods-more = 另有{ $count }项。
mods-broken-help = 修好之前，游戏会跳过这个模组。
mods-copy-fault = 复制错误信息
mods-fault-copied = 已复制错误信息
mods-left-out = 模组{ $name }无法加载，已跳过。原因见“模组”页面。
