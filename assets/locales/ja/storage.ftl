# What the player is told about their files.

notice-damaged = { $file }：{ $cause }。このファイルは{ $kept_as }として退避しました。
notice-restored = { $file }のバックアップを読み込みました。
notice-restored-behind = { $file }のバックアップを読み込みました。1回前のセーブのため、直前の操作や獲得物が失われているかもしれません。
notice-missing = { $file }が見つかりません。
notice-profile-lost = { $file }もそのバックアップも読み込めないため、ゴールド、苗畑、記録は最初からになります。
notice-newer = { $file }は新しいバージョンのPomonaのものです。そのまま残し、上書きはしません。
notice-unreadable = { $file }：{ $cause }。このファイルはそのまま残し、上書きはしません。
notice-unlisted = { $file }を再生できません：{ $cause }。
notice-file-error = { $file }：{ $cause }
notice-in-use = Pomonaはすでに起動しています。もう一方を閉じると、こちらでセーブできます。
notice-unwritable = { $folder }には何も保存できません：{ $cause }。
notice-save-failed = { $file }を保存できませんでした：{ $cause }。プレイは続けられます。
notice-the-replay = リプレイ
notice-writer-crashed = セーブ機能が停止しました。Pomonaを再起動すると、またセーブできます。
notice-recovered = セーブできるようになりました。
notice-run-forked = 同じランが2つのPomonaで開かれていました。先へ進んでいたほうを残します。
notice-purchase-undone = もう一方のPomonaが同じゴールドを使ったため、「{ $name }」の購入を取り消しました。
notice-pruning = 最新{ $newest }件と、各モードの上位{ $best }件を保存します。ファイル名を変えたものはずっと残ります。

notice-cause-disk-full = ディスクに空きがありません
notice-cause-read-only = ディスクが読み取り専用です
notice-cause-newer = 新しいバージョンのPomonaのものです（形式{ $found }。このバージョンは{ $known }まで対応）
notice-cause-damaged = 破損しています（{ $detail }）
notice-cause-too-large = 上限の{ $megabytes }MBを超えています
# A key cannot hold the space of "saved run", so that is the default.
notice-cause-wrong-kind = { $wanted ->
    [profile] プロフィール
    [replay] リプレイ
   *[other] ランのセーブ
}ではなく{ $found ->
    [profile] プロフィール
    [replay] リプレイ
   *[other] ランのセーブ
}のファイルです
