### Questions and notices that may come up over any screen.

question-replace = 新しいランを始めますか？
question-replace-yes = 新しく始める
question-restart = やり直しますか？
question-restart-yes = やり直す
question-abandon = あきらめますか？
question-abandon-yes = あきらめる
question-warning = 進行中のランは終了し、元には戻せません。獲得したゴールドは残ります。
question-keep = 今のランを残す
question-unsaved = セーブせずに終了しますか？
question-unsaved-warning = Pomonaを閉じると、セーブされていない内容は失われます。セーブは、可能になりしだい自動で再開されます。
question-unsaved-yes = 終了する
question-stay = 戻る

app-not-saving = セーブ停止中

app-seed-copied = シード{ $seed }をコピーしました
app-kept-as-replay = 練習ランはリプレイに残しました。そこから引き継げます。
app-kept-waiting = セーブ中のランは残っています。今のランが終われば「つづきから」で再開できます。
app-copy-failed = コピーできませんでした。{ $cause }
app-paste-failed = 貼り付けできませんでした。{ $cause }
