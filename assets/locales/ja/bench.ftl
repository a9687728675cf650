### The fusion bench.

bench-title = 融合台

## The board of pairs.

bench-board = 行 + 列 = できあがる精霊
bench-board-help = 結果を選ぶと、無料で詳しく見られます。上の列から精霊を足せば、まとめて融合できます。
bench-pair = スロット{ $a }と{ $b }
bench-sum = { $a } + { $b } = { $result }
bench-not-a-sprite = 「{ $name }」は{ $kind ->
    [snare] ワナ
   *[tonic] 秘薬
}です。融合できるのは精霊だけです。

## What goes in, what comes out, and why.

bench-pick = 精霊を選ぶ
bench-pick-two = 精霊を2体以上選んでください。選んだ順に融合します。
bench-input = { $family }系 · ランク{ $rank }
bench-a-ritual = 儀式
bench-result = できあがり
bench-class = { $class } · ランク{ $rank }
bench-rule = 融合するとスロットが空き、カードの価値はランクとして残ります。決定するまで何も消費しません。
bench-evolution-reason = 「{ $a }」と「{ $b }」は、どちらよりもレアな「{ $result }」に進化します。
bench-recipe-reason = レシピがあります。「{ $a }」と「{ $b }」で「{ $result }」になります。
bench-nearest-kin-reason = 合うレシピがないので、2体のブレンドに最も近い{ $family }系の精霊になります。
bench-nearest-reason = 合うレシピがないので、2体のブレンドに最も近い精霊になります。
bench-fizzle-reason = 合うレシピも似た精霊もないので、弱い精霊になります。
bench-other-reason = ルール「{ $rule }」で選ばれました。
bench-twins-reason = 同じ精霊ならランクアップのみ。ランク{ $a }とランク{ $b }でランク{ $rank }になります。
bench-twins-capped = 同じ精霊ならランクアップのみ。上限はランク{ $rank }で、超えた分は失われます。
bench-chain-reason = { $count }回連続の融合です。できた精霊が、次に選んだ精霊と融合していきます。
bench-ritual-reason = 精霊3体と儀式のカードを消費して、「{ $result }」を召喚します。

## The choice of graft.

bench-graft = { $count ->
    [1] この効果も残ります
   *[other] 残したい元の効果を1つ選ぶ
}
bench-graft-choice = 接ぎ木{ $number }
bench-graft-help = 元の効果を1つ選び、半分のランクで接ぎ木として残せます。
bench-no-graft = 同じ精霊は、効果はそのままで強い1体になります。接ぎ木は選びません。
bench-choice = { $name } · ランク{ $rank }
bench-kept = 残る
bench-lost = 消える
bench-kept-halved = 「{ $name }」は接ぎ木として残ります。スロットを分け合うため、ランクは{ $was }から{ $rank }に半減します。
bench-kept-least = 「{ $name }」は接ぎ木として残り、新しいカードのスロットで働き続けます。
bench-kept-whole = 「{ $name }」は残ります。すでに接ぎ木なので、ランクはもう半減しません。
bench-lost-one = 「{ $name }」の効果は消えます。
bench-lost-many = ほかの効果{ $count }個は消えます。

## The buttons.

bench-confirm = 決定
bench-fuse = 融合
bench-evolve = 進化
bench-rank-up = ランクアップ
bench-ritual = 儀式を行う
bench-clear = 選び直す
bench-frees = スロットが{ $count }つ空きます。

## The figures.

bench-figures = 数値
bench-figures-title = 融合の数値
bench-blend = 2体のブレンド
bench-likeness = ブレンドとの近さ：{ $total }
bench-none = なし
bench-traits = 次の3つは融合の結果を決めるだけで、プレイには影響しません。
bench-family = 系統
bench-family-help = 相性のいい精霊のグループ。ブレンドは2体のどちらかの系統になります。
bench-level = 複雑さ
bench-level-help = ブレンドは平均になります。
bench-power = パワー
bench-power-help = 手持ちの合計{ $power }ごとに、毎回の合体のポイントが1増えます。ブレンドは平均になります。
bench-guard = ガード
bench-guard-help = 手持ちの合計{ $guard }ごとに、ラインが少し上がります。ブレンドは平均になります。
bench-element = 属性
bench-element-help = ブレンドは強いほうの属性になります。
bench-star = 守護星
bench-star-help = 一方がもう一方に勝つときだけ受け継ぎます。今回はどちらも勝ちません。
bench-star-wins = この2つでは{ $star }が勝つので、ブレンドが受け継ぎます。
bench-penalty = -{ $points }
bench-bonus = +{ $points }
bench-worth = 融合しても価値は残ります。素材は{ $worth }コイン相当、「{ $result }」は{ $price }コインなので、ランク{ $rank }になります。

## The reveal.

bench-evolved = 進化！
bench-ranked-up = ランクアップ！
bench-fused = 融合！
bench-discovered = 新発見！図鑑に登録されました
bench-now-rank = ランク{ $rank }になった
bench-made-of = 「{ $a }」と「{ $b }」から
bench-made-of-many = カード{ $count }枚から
bench-grafted = 接ぎ木：{ $name } · ランク{ $rank }
bench-keep = 受け取る
