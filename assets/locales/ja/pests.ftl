### Pests, the finale and the ending.

pest-line = { $habit }{ $remedy }
pest-terms = { $hits }ダメージで撃退{ $coins ->
    [0] 。
   *[other] 、報酬は{ $coins }コイン。
}
pest-optional = 任意：{ $terms }
pest-moves-in = 行動まで{ $drops }投
pest-hit = ヒット！
pest-foiled = 阻止！
pest-beaten = 撃退！
omen-row = { $name } · ラウンド{ $round }
pest-heading = おジャマ
pest-heading-beaten = おジャマ撃退
pest-heading-boss = ボス
pest-heading-boss-beaten = ボス撃退
pest-heading-phase = ボス · 形態{ $phase }/{ $phases }

finale-terms = ボスは全{ $phases }形態。1つ倒すごとにノルマが{ $percent }%下がります。
finale-next-phase = 第{ $phase }形態。ノルマが{ $percent }%ダウン。
finale-fights-on = あとはボスを倒すか、最後の1投まで耐えよう。
finale-score-met = スコア · ノルマ達成
finale-to-win = 勝利条件：ボス撃退か、あと{ $drops }投耐える
finale-to-win-help = ノルマは達成しましたが、ボスがいる限りラウンドは続きます。ボスを倒すか、投数を使い切れば勝利です。あふれると負けになります。
finale-beaten = ボス撃退！
finale-beaten-detail = ノルマが{ $percent }%ダウン。

ending-title = 収穫、完了
ending-beaten = { $name }は花となって咲きこぼれ、果樹園の霜がとけていく。
ending-outlasted = { $name }はおなかをすかせて去っていった。来年こそは、と言い残して。
ending-thanks = 「みんな、よく実らせたわね。春の種も残しておきましょう」とポモナ。
ending-continue = 次へ

lesson-pest = おジャマは次の行動を1投前に予告します。撃退は任意で、報酬つき。当てればコンボは減りません。
keyword-pest = おジャマ
keyword-pest-meaning = 月末にときどきバケツに現れる厄介者。数投ごとに行動し、撃退すると報酬がもらえる。
