### The lessons of a first run.

lesson-drop-mouse =
    マウスでねらって、
    クリックで落とします。
lesson-drop-touch =
    指をすべらせてねらい、
    離して落とします。
lesson-drop-pad =
    スティックでねらって、
    { $confirm }で落とします。
lesson-drop-keys =
    { $left }と{ $right }でねらって、
    { $confirm }で落とします。
lesson-merge = 同じフルーツ（相方）に当てると、合体してひとつ大きくなります。
lesson-last-call = 序盤で大きなフルーツとコンボを育てましょう。ラウンド終盤はそのスコアが×{ $factor }。
lesson-streak = 最初に相方に当てれば命中。コンボがたまるほど、すべてのスコアが伸びます。
lesson-score-mouse = 合体のスコアはポイント×倍率。今、カードも発動しました。ここをクリックで内訳が見られます。
lesson-score-touch = 合体のスコアはポイント×倍率。今、カードも発動しました。ここをタッチで内訳が見られます。
lesson-score-keys = 合体のスコアはポイント×倍率。今、カードも発動しました。{ $key }を押してこのパネルを選ぶと内訳が見られます。
lesson-quota = 投数がなくなる前に、ノルマを達成しましょう。
lesson-line = 点線のラインより上に積むと、バケツがあふれてしまいます。
lesson-chain = 合体が次の合体を呼ぶと連鎖。スコアがぐんと伸びます。
lesson-inspect-mouse = パネルやカードにカーソルを合わせると、説明が読めます。
lesson-inspect-touch = パネルやカードにタッチすると、説明が読めます。
lesson-inspect-keys = { $key }を押すと、パネルやカードの説明が読めます。
lesson-order-graft = { $host }の接ぎ木
lesson-order-mult = カードは並び順に発動します。倍率を足す「{ $adder }」は、掛ける「{ $multiplier }」より前に置きましょう。
lesson-order-neighbour = 並び順が大切です。「{ $card }」は隣のカードに効きます。
lesson-order-drag = { $why }カードはドラッグで動かせます。
lesson-order-keys = { $why }カードは{ $confirm }で動かせます。
lesson-graft-mouse = 効果を1つ、接ぎ木として新しいカードに残せます。残すものをクリックしましょう。
lesson-graft-touch = 効果を1つ、接ぎ木として新しいカードに残せます。残すものをタッチしましょう。
lesson-graft-keys = 効果を1つ、接ぎ木として新しいカードに残せます。{ $key }で選びましょう。
