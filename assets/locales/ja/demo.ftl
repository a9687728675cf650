### The looping demo of a card.

demo-title = お手本
demo-play = お手本を再生
demo-none = このカードにお手本はありません
demo-blast = ドカン！
demo-lent = ランク+{ $ranks }
