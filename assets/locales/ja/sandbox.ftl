### The Sandbox, and the screen on which its cards are chosen.

menu-sandbox = サンドボックス
title-sandbox-help = 発見済みのカードで自由に練習できます。ノルマも夜市もありません。
sandbox-cards = カード
sandbox-cards-help = カードの追加・削除・並べ替え・融合が無料でできます。
sandbox-slot-first = 「カード」から自由に選べます
sandbox-slot-help = 空きスロット。「カード」で選んだ精霊がここに入り、先頭から順に働きます。
sandbox-title = サンドボックスのカード
sandbox-take = 選ぶと無料で入手、もう一度選ぶとランクアップ。発見済みは{ $total }種中{ $seen }種で、収穫祭で遊ぶと増えます。
sandbox-none-seen = 選べるカードはまだありません
sandbox-none-seen-help =
    収穫祭で1ラウンド突破すると夜市が開きます。そこで見たカードは、買わなくてもここで無料で使えます。
    それまでは「プレイ」でねらう練習ができます。
sandbox-remove = 外す
sandbox-remove-help = 外すカードを手持ちから選んでください。
sandbox-play = プレイ
