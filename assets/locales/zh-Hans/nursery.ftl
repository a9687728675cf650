nursery-back = 返回
nursery-browse = 浏览
nursery-choose = 选择
nursery-items = { $count }项
nursery-level = { $level }/{ $levels }
nursery-price = { $price }金币

nursery-jump = 跳转
nursery-show = 查看
nursery-go-to = 前往{ $name }
nursery-affordable = { $count }项可购买
nursery-owned = 已拥有{ $owned }/{ $count }

garden-visit = 花园
garden-title = 你的花园
garden-grown = 已培育{ $grown }/{ $all }级
garden-level = { $level ->
    [0] 尚未种下
   *[other] { $level }/{ $levels }级
}
