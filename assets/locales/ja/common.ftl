### Words that many screens share.

language-name = 日本語
number-group = ,
number-decimal = .

coins = { $count }コイン

previous-page = 前のページ
next-page = 次のページ
page-number = { $page } / { $pages }
close = 閉じる
back = 戻る
tag-buy = 購入 · { $price }
tag-max = 最大
tag-owned = 入手済み
tag-active = 使用中
tag-select = 選ぶ
tag-play = プレイ
tag-locked = 未解放
