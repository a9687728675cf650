### Pests and the finale.

pest-caterpillar-name = アオムシ
pest-caterpillar-line = 山をはい回り、そばの小玉を食べる。
pest-caterpillar-remedy = 頭にフルーツを落とそう。
pest-caterpillar-flavor = まだ、はらぺこ。
pest-caterpillar-cry1 = むしゃむしゃ！
pest-caterpillar-cry2 = もぞもぞ

pest-spider-name = クモ
pest-spider-line = 糸で下りてきて、フルーツをつり上げる。
pest-spider-remedy = フルーツをぶつけよう。
pest-spider-flavor = ぶらりと寄ってみただけ。
pest-spider-cry1 = つかまえた！

pest-wasps-name = ハチの巣
pest-wasps-line = 山の上で揺れる。刺されたフルーツは腫れる。
pest-wasps-remedy = そばで合体させよう。
pest-wasps-flavor = 紙の家に、言い分が二百。
pest-wasps-cry1 = チクッ！

pest-crow-name = カラス
pest-crow-line = 一番上のフルーツを盗む。当てると逃げる。
pest-crow-remedy = フルーツをぶつけよう。
pest-crow-flavor = かかしを怖がったことは一度もない。
pest-crow-cry1 = いただき！

pest-mole-name = モグラ
pest-mole-line = 底の下を掘り進み、真上のフルーツを突き上げる。
pest-mole-remedy = 真上で合体させよう。
pest-mole-flavor = ニンジン畑はこっちのはずなんだけど。
pest-mole-cry1 = よいしょ！

pest-lid-name = なべぶた
pest-lid-line = 投下をさえぎり、ラインを下げる。サクランボ以上でないとへこまない。
pest-lid-remedy = つまみに大きいフルーツを落とそう。
pest-lid-flavor = 何が何でもジャムにする気だ。
pest-lid-cry1 = ガシャン！

pest-snail-name = カタツムリ
pest-snail-line = 最大のフルーツを腐敗させる。殻はイチゴ以上でないと割れない。
pest-snail-remedy = 大きいフルーツをぶつけよう。
pest-snail-flavor = 去年の春から、このバケツをめざしていた。
pest-snail-cry1 = ぬめぬめ

pest-mouse-name = 野ネズミ
pest-mouse-line = 走るたびコインを1枚盗み、当てると逃げる。
pest-mouse-remedy = フルーツをぶつけよう。
pest-mouse-flavor = 何か欲しいものがあるらしい。
pest-mouse-cry1 = ちょろり！

pest-bat-name = オオコウモリ
pest-bat-line = 次のフルーツを隠し、行く手を飛び回る。
pest-bat-remedy = 命中を決めよう。
pest-bat-flavor = 食事は暗がりで楽しむ派。
pest-bat-cry1 = ひらひら

pest-toad-name = ヒキガエル
pest-toad-line = 山を跳ね回り、石化フルーツを吐く。
pest-toad-remedy = すぐ隣で合体させよう。
pest-toad-flavor = 王子様ではない。確認済み。
pest-toad-cry1 = ペッ！

pest-woodpecker-name = キツツキ
pest-woodpecker-line = ガラスにとまり、最大のフルーツをつついて1段階小さくする。
pest-woodpecker-remedy = 壁ぎわで合体させよう。
pest-woodpecker-flavor = ノックはするが、返事は待たない。
pest-woodpecker-cry1 = コツコツ！

pest-bindweed-name = ヒルガオ
pest-bindweed-line = 行く手に垂れ下がり、近くのフルーツを根付きにする。
pest-bindweed-remedy = 2連鎖を決めよう。
pest-bindweed-flavor = ハグしたいだけなのに。
pest-bindweed-cry1 = ぎゅっ！

## The finale

pest-queen_grub-name = 女王の幼虫
pest-queen_grub-line = 山の上に伸び上がり、一番上のフルーツを丸のみする。
pest-queen_grub-remedy = 頭にフルーツを落とそう。
pest-queen_grub-flavor = 今年のおジャマはみな、この食卓の支度にすぎなかった。
pest-queen_grub-cry1 = ごくり！

pest-queen_cocoon-name = 女王のまゆ
pest-queen_cocoon-line = 山の上で揺れ、糸でフルーツをつり上げる。
pest-queen_cocoon-remedy = そばで合体させよう。
pest-queen_cocoon-flavor = 中で何かが、じっくり時を待っている。
pest-queen_cocoon-cry1 = しゅるる！

pest-queen_moth-name = 冬の女王
pest-queen_moth-line = フルーツを凍結させ、嵐を起こす。当てると飛び去る。
pest-queen_moth-remedy = フルーツをぶつけよう。
pest-queen_moth-flavor = 一年の幕を引きに来た。
pest-queen_moth-cry1 = 凍れ！
pest-queen_moth-cry2 = 吹き荒れよ！
