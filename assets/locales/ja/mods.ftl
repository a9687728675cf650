### The screen of mods.

menu-mods = MOD
title-mods-on = MOD：{ $count }個オン
title-mods-help = ほかのプレイヤーが作ったカードやおジャマ、ルールを追加します。
title-mods-practice = MODがオンの間、新しいランは練習です。ゴールドも記録も残りません。

mods-help =
    競合したときは後のMODが優先されます。変更は次のランから有効です。
    MODを使うランは練習です。ゴールドも記録も残りません。
mods-empty = MODはまだありません
mods-empty-help = MODは、カードやおジャマ、ルールをまとめたフォルダーです。下のフォルダーに入れて、再読み込みしてください。
mods-reload = 再読み込み
mods-reload-help = MODを追加・編集したあと、フォルダーを読み直します。
mods-copy-folder = パスをコピー
mods-folder-copied = フォルダーのパスをコピーしました

mods-on = オン
mods-off = オフ
mods-switch = 「{ $name }」を切り替える
mods-earlier = 「{ $name }」を前へ
mods-later = 「{ $name }」を後ろへ
mods-in-play = 次のランで使用
mods-ready = オンにできます
mods-given = コマンドラインで指定
mods-broken = 読み込めません

mods-added = 追加
mods-changed = 変更
mods-portraits = 画像
mods-messages = 翻訳テキスト
mods-ids = { $more ->
    [0] { $ids }
   *[other] { $ids }、ほか{ $more }件
}
mods-overrides = 「{ $name }」より優先：{ $ids }。
mods-displaces = 合わなくなるため外れるもの：{ $ids }。
mods-no-clash = 前のMODとの競合はありません。
mods-more = ほか{ $count }件。
mods-broken-help = 修正されるまで、このMODなしでゲームを続けます。
mods-copy-fault = エラーをコピー
mods-fault-copied = エラーをコピーしました
mods-left-out = MOD「{ $name }」は読み込めないため外しました。理由はMOD画面で確認できます。
