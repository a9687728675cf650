fruit-0-name = 蓝莓
fruit-0-singular = 蓝莓
fruit-0-plural = 蓝莓

fruit-1-name = 葡萄
fruit-1-singular = 葡萄
fruit-1-plural = 葡萄

fruit-2-name = 樱桃
fruit-2-singular = 樱桃
fruit-2-plural = 樱桃

fruit-3-name = 草莓
fruit-3-singular = 草莓
fruit-3-plural = 草莓

fruit-4-name = 橙子
fruit-4-singular = 橙子
fruit-4-plural = 橙子

fruit-5-name = 苹果
fruit-5-singular = 苹果
fruit-5-plural = 苹果

fruit-6-name = 梨
fruit-6-singular = 梨
fruit-6-plural = 梨

fruit-7-name = 西瓜
fruit-7-singular = 西瓜
fruit-7-plural = 西瓜
