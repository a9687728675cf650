### The fruit, by tier.

fruit-0-name = ブルーベリー
fruit-0-singular = ブルーベリー
fruit-0-plural = ブルーベリー

fruit-1-name = ブドウ
fruit-1-singular = ブドウ
fruit-1-plural = ブドウ

fruit-2-name = サクランボ
fruit-2-singular = サクランボ
fruit-2-plural = サクランボ

fruit-3-name = イチゴ
fruit-3-singular = イチゴ
fruit-3-plural = イチゴ

fruit-4-name = オレンジ
fruit-4-singular = オレンジ
fruit-4-plural = オレンジ

fruit-5-name = リンゴ
fruit-5-singular = リンゴ
fruit-5-plural = リンゴ

fruit-6-name = 洋ナシ
fruit-6-singular = 洋ナシ
fruit-6-plural = 洋ナシ

fruit-7-name = スイカ
fruit-7-singular = スイカ
fruit-7-plural = スイカ
