language-name = 简体中文
number-group = ,
number-decimal = .

coins = { $count }枚铜板

previous-page = 上一页
next-page = 下一页
page-number = { $page } / { $pages }
close = 关闭
back = 返回
tag-buy = 购买 · { $price }
tag-max = 已满级
tag-owned = 已拥有
tag-active = 使用中
tag-select = 选用
tag-play = 开始
tag-locked = 未解锁
