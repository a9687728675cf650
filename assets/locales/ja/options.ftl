### The options.

options-general = 全般
options-comfort = 遊びやすさ
options-keyboard = キーボード
options-gamepad = ゲームパッド
quality-automatic = 自動
quality-low = 低
quality-medium = 中
quality-high = 高
option-master-volume = 全体の音量
option-master-volume-note = すべての音の大きさ
option-music = BGM
option-music-note = バケツの緊迫感に合わせて変化します
option-effects = 効果音
option-effects-note = 破裂や爆発、メニューの音
option-fullscreen = フルスクリーン
option-fullscreen-note = F11でも切り替えられます
option-vsync = 垂直同期
option-vsync-note = ディスプレイに同期して、映像のずれを防ぎます
option-quality = 画質
option-quality-note = 「低」では光のにじみと背景の動きを省きます
option-interface-scale = UIの大きさ
option-interface-scale-note = パネル、ボタン、文字のサイズ
option-game-speed = ゲーム速度
option-game-speed-note = 変わるのはテンポだけ。結果は同じです
option-shake = 画面の揺れ
option-shake-note = 爆発で画面が揺れる強さ
option-reduced-motion = 動きを減らす
option-reduced-motion-note = 揺れ、点滅、待機中の動きをなくします
option-high-contrast = ハイコントラスト
option-high-contrast-note = 背景を暗くし、フルーツにサイズの番号をつけます
option-tips = ヒント
option-tips-note = 必要になったとき、一度ずつ説明します
option-relearn = 表示済みのヒント
option-relearn-note = 最初の1投から、もう一度表示します
option-relearn-now = 再表示
option-on = オン
option-off = オフ
option-percent = { $percent }%
rebind-reset = すべて初期化
rebind-cancel = キャンセル
rebind-button = ボタンを押してください
rebind-key = キーを押してください
rebind-help =
    「{ $action }」に割り当てます。
    使用中の場合は入れ替わります。
