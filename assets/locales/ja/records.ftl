### The Almanac's grid of kits by stakes, and the records of the old rules.

almanac-stakes = 難易度
stakes-heading = 難易度
stakes-won = 制覇 { $won }/{ $all }。星は各キットで勝った最高難易度です。
stakes-best = 最高記録：難易度{ $number }「{ $name }」。
stakes-none = このキットではまだ勝っていません。
stakes-locked = このキットは未解放です。

records-daily = デイリー { $date }
records-old = 旧ルールの記録
records-old-help = スコア計算が変わったため、以前の記録は別枠です。クラシックの計算は変わりません。
