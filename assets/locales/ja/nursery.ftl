### The Nursery.

nursery-back = 戻る
nursery-browse = 見て回る
nursery-choose = 選ぶ
nursery-items = 全{ $count }種
nursery-level = { $level }/{ $levels }
nursery-price = { $price }ゴールド

## The strip under the carousel

nursery-jump = 一覧へ
nursery-show = 表示
nursery-go-to = 「{ $name }」へ
nursery-affordable = { $count }種が購入可能
nursery-owned = 入手 { $owned }/{ $count }

## The garden

garden-visit = 庭
garden-title = あなたの庭
garden-grown = 成長度 { $grown }/{ $all }
garden-level = { $level ->
    [0] まだ植えていません
   *[other] Lv.{ $level }/{ $levels }
}
