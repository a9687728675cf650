### The Almanac.

almanac-evolutions = 進化
almanac-cards = カード
almanac-fusions = 融合
almanac-records = 記録
almanac-found = 発見 { $found }/{ $total }
almanac-seen = 発見 { $found }/{ $total }
almanac-made = { $found }種を作成
almanac-share = { $found }/{ $total }
almanac-all = すべて
almanac-tonics = 秘薬
almanac-snares = ワナ
almanac-search = 検索
almanac-search-help = 名前・系統・効果で検索
almanac-clear = 全消去
almanac-space = 空白
almanac-erase = 1字消す
almanac-done = 完了
almanac-more-letters = ほかの文字
almanac-no-match = 発見済みの中には見つかりません。
almanac-details = 詳細
almanac-flavor = 「{ $text }」
almanac-recipe-only = 非売品。融合台でしか手に入りません。
almanac-in-pack = 苗畑の「種の蔵」のパックに入っています。
almanac-price = 夜市での値段は{ $count }コイン。
almanac-unseen = 未発見
almanac-clue = { $name } + ？
almanac-chase = 「{ $name }」と、ある{ $family }系の精霊を融合してみましょう。
almanac-evolution-help = 特定の精霊2体は、よりレアな精霊に進化します。組み合わせがそろうと、夜市と融合台に印が出ます。
almanac-evolved-from = 「{ $a }」と「{ $b }」から進化させました。
almanac-fused-from = 「{ $a }」と「{ $b }」を融合して作りました。
almanac-ritual-of = 「{ $a }」「{ $b }」「{ $c }」をささげて召喚しました。
almanac-evolves-from = 進化元
almanac-evolves-with = 進化の相手
almanac-no-fusions =
    夜市の融合台では、どの精霊2体でも融合できます。
    行った融合はすべてここに記録されます。
records-bests = 自己ベスト
records-dailies = デイリー
figure-harvest-score = 収穫祭のスコア
figure-classic-score = クラシックのスコア
figure-furthest-round = 最高到達ラウンド
figure-runs = プレイ回数
figure-wins = 勝利数
figure-gold-earned = 獲得ゴールド
records-none = 記録なし
