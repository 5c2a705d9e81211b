# Parbot in Japanese, model-translated from en.ftl.

language-name = 日本語
list-separator = {"、"}
list-and = { $first }、{ $last }
list-or = { $first }または{ $last }
list-more = ほか{ $count }
no-name = （名前なし）
former-member = 元メンバー
cancel = キャンセル
back = 戻る
cancelled = キャンセルしました。変更はありません。
ask-again = その確認は古くなっていたため、何も実行していません。現在の状況はこちらです。
points = { $count }点
against-par = { $over ->
    [0] パー
   *[other] +{ $over }
}
time-seconds = { $seconds }秒
time-minutes = { $minutes }分{ $seconds }秒
time-hours = { $hours }時間{ $minutes }分{ $seconds }秒
level = { $level ->
    [monday] 月曜級
    [tuesday] 火曜級
    [wednesday] 水曜級
    [thursday] 木曜級
    [friday] 金曜級
    [saturday] 土曜級
    [sunday] 日曜級
   *[hardest] 最難関
}

weekday = { $number ->
    [1] 月曜日
    [2] 火曜日
    [3] 水曜日
    [4] 木曜日
    [5] 金曜日
    [6] 土曜日
   *[7] 日曜日
}
weekday-short = { $number ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
}
month = { $number ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}
month-short = { $number ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}
date = { $month }{ $day }日({ $weekday })
date-short = { $month }{ $day }日({ $weekday })
season-week = { $month }{ $day }日の週
season-month = { $year }年{ $month }
date-with-year = { $year }年{ $month }{ $day }日

typed-today = 今日, きょう, 本日
typed-yesterday = 昨日, きのう, さくじつ
typed-before-yesterday = 一昨日, おととい, おとつい
typed-tomorrow = 明日, あした, あす
typed-this-week = 今週, こんしゅう
typed-last-week = 先週, せんしゅう, 前週
typed-this-month = 今月, こんげつ
typed-last-month = 先月, せんげつ, 前月
typed-date-fillers = の
typed-year-marks = 年
typed-month-marks = 月
typed-day-marks = 日
typed-noon = 正午, しょうご
typed-midnight = 真夜中, まよなか, 正子
typed-before-noon = 午前, ごぜん, 朝, あさ, 早朝, am, a.m.
typed-after-noon = 午後, ごご, 夕方, ゆうがた, pm, p.m.
typed-at-night = 夜, よる, 晩, 深夜, 夜中
typed-half-past = 半
typed-time-fillers = 時, 分, の, に, ちょうど, 頃, ごろ

title-practice = { $puzzle } · { $level }の練習
title-climb = { $puzzle } · レベル{ $level }
title-own-position = { $puzzle } · 自分の配置（ランク外）
title-round = { $puzzle } · 第{ $board }問/{ $boards }
title-duel = { $puzzle } · デュエル
board-reels-press = 全リールをそろえます。押すと各リールがボタンからの距離だけ回ります。{ $highest }の次は0。
board-bends-press =
    曲がりを全部0にします。{ $way ->
        [up] 押すと1減ります。
       *[down] 押すと1増えます。
    }{ $halves ->
        [nudge] ½にはナッジが必要です。
       *[press] ½には添えた回数がかかります。
    }
board-bends-nudge =
    ナッジは2打でリール1つを回します。{ $way ->
        [up] その曲がりは1増え、両隣は½減ります。
       *[down] その曲がりは1減り、両隣は½増えます。
    }
board-dots = NGゲートを全部反転：{ $wrong }。玉は矢印どおりに進み、通ったゲートを反転します。
board-dots-nudge = NGゲートを全部反転：{ $wrong }。玉は矢印どおりに進み、ゲートを反転します。2打で1つだけタップもできます。
board-strokes = **打数 { $strokes }** · パー { $par }
board-to-go = 残り{ $count }
board-best = 最少 { $strokes }
board-played = 手順：{ $moves }
board-played-nothing = 手順：まだなし
board-turned = 回転量：{ $turns }
board-bends = 曲がり：{ $bends }
board-changed = 変化：{ $changes }
board-jumped = Aがジャンプ
board-flipped = 反転：{ $gates }
board-welcome = 初めてなら「1分入門」をどうぞ。
board-streak-ended = 再スタートです。最長記録：{ days }
board-clock = ⏱️ 計測中です。同点のときだけ使います。
board-clock-round = ⏱️ 締め切り：{ $time }。同点ならタイム順。
board-clock-duel = ⏱️ 相手：{ $name } · 終了：{ $time }
board-missed = その手順では解けません。盤面はそのままで{ $cost }打加算です。進めた場合の配置：`{ $position }`
board-coaching-held-back = 同じサイズのランク対象が開催中のため、ここでは補助を表示しません。「戻す」で再表示されます。
board-try-is-full = 1回のトライは{ $limit }手までなので、実行しませんでした。戻すかリセットしてください（無料）。
board-list-played = その手順では解けませんでした。「戻す」で丸ごと取り消せます。
unranked-peeked = ランク外：このパズルのネタバレを見ることを選びました。
unranked-late = ランク外：締め切りを過ぎています。
unranked-voided = ランク外：管理者がこの日を無効にしました。
unranked-removed = ランク外：管理者がこの結果を取り消しました。
unranked-excluded = ランク外：管理者があなたをこのサーバーの順位表から除外しました。
unranked-spent = ランク外：データが削除される前に始めていました。
unranked-in-public = ランク外です。
hint = { $kind ->
    [nudge] 💡ヒント:ナッジ **{ $move }**
   *[press] 💡ヒント:押す **{ $move }**
}
hint-undo = { $kind ->
    [nudge] 💡 ヒント：{ $count }手戻してナッジ **{ $move }**
   *[press] 💡 ヒント：{ $count }手戻して押す **{ $move }**
}
ask-hint = **ヒントを使いますか**？{ $cost }打加算され、次の最善手がわかります。
ask-hint-tries = **ヒントを使いますか**？パーに向かう次の一手がわかります。初めて示される手なら、今回と以降のトライすべてに{ $cost }打加算されます。
ask-hint-ends = **ヒントを使いますか**？{ $cost }打加算されるため、もうベストは更新できません。挑戦は終了し、今のベストが残ります。
ask-give-up-practice = **降参しますか**？答えが表示されます。
ask-give-up = **降参しますか**？答えが表示され、0点になります。再挑戦はできません。
ask-answer-practice = **答えを見ますか**？この盤面は終了します。
ask-answer-climb = **答えを見ますか**？この盤面は終了し、レベルが1つ下がります。
ask-answer-solved = **答えを見ますか**？ベストは残りますが、もうトライできません。
ask-answer = **答えを見ますか**？0点になり、もうトライできません。
ask-forfeit = **あきらめますか**？答えが表示され、デュエルは棄権になります。
button-undo = 戻す
button-reset = 最初へ
button-type = 手順入力
button-hint = ヒント
button-take-hint = ヒントを使う
button-keep-playing = 続ける
button-give-up = 降参
button-give-up-yes = はい、降参します
button-answer = 答えを見る
button-answer-yes = はい、見ます
button-working = 計算を表示
button-hide-working = 計算を隠す
button-start = 1分入門
button-its-lesson = レッスン
button-web = ブラウザで遊ぶ
button-to-lesson = 解説
switch-up = 押す+
switch-down = 押す-
switch-nudge-up = ナッジ+
switch-nudge-down = ナッジ-

form-title = 手順入力
form-board = 盤面（確認用）
form-moves = あなたの手順
form-example = 例：{ $moves }
form-reels-key = { $highest }の次は0です。
form-dots-holes = 穴：{ $holes }
form-dots-key = ✗はNG
which-puzzle = どのパズルの手順ですか？その盤面で実行します。戻しても打数は増えません。
which-puzzle-costs = どのパズルの手順ですか？解けなかった場合は{ $cost }打加算されます。

result-par = ⛳ パーでクリア！
result-solved = クリア！
result-unsolved = 未クリアです。
score = { $strokes }打、パー{ $par }
score-gave-up = { $strokes }打で降参、パー{ $par }
score-saw-answer = 答えを見ました。パー{ $par }
score-out-of-strokes = 挑戦は{ $limit }打で終了です。パー{ $par }
result-place = 現在{ $solvers }人中{ $place }位
result-final-place = { $solvers }人中{ $place }位
result-streak = 🔥 { days }連続
result-streak-best = 🔥 { days }連続、自己ベスト
result-streak-round = 🎉 **{ days }連続達成**！
result-streak-round-best = 🎉 **{ days }連続達成**、自己ベスト！
result-worse-try = 今回は{ $strokes }打でした。ベストはそのままです。
result-can-save = あと{ $count }打縮められます。何度トライしても減点はありません。
result-hints-limit = ヒントを使ったため、これ以上は縮められません。
result-closed = 時間切れです。ベストは残ります。
result-duel-waits = 結果は遅くとも{ $time }にチャンネルに出ます。
review-idea = 見逃したアイデア：**{ $idea }**
mistake-move = 最大のミス：{ $stroke }打目の **{ $move }**（+{ $loss }）
mistake-undone = 最大のミス：あとで戻した{ $stroke }打目の **{ $move }**（+{ $loss }）
mistake-hint = 最大のロス：{ $stroke }打目のヒント（+{ $loss }）
mistake-list = 最大のミス：{ $stroke }打目の解けない手順（+{ $loss }）
button-retry = もう一度トライ
button-details = 詳細
button-share = シェア
button-discuss = 感想戦
button-discuss-anyway = 終了して感想戦へ
button-play = { $puzzle }をプレイ
button-leaderboard = ランキング
button-another = もう1問
button-harder = { $level }に挑戦
button-lesson = レッスン：{ $name }
button-next-lesson = 次のレッスン
button-next-course = { $puzzle }を学ぶ
button-practise = 練習する
button-lesson-again = 似た問題をもう1問
climb-goal = ヒントなしのパーでレベルが上がります。
climb-new-idea = 新しい考え方：**{ $name }**
climb-level = レベル{ $level }
climb-up = ⬆️ レベル{ $level }に上がりました
climb-down = ⬇️ レベル{ $level }に下がりました
climb-hinted = ヒントを使ったのでレベル{ $level }のままです
climb-top = 🏔️ 最高のレベル{ $level }です
climb-best = 最高 { $level }
share-unranked = ランク外
share-posted = カードを { $channel } に投稿します。もう一度シェアすると更新されます。
share-updated = { $channel } のカードを更新します。
share-failed = 前回は { $channel } にカードを出せませんでした（{ $cause }）。もう一度試します。
share-copy = このメッセージのテキストをコピーすると、ほかの場所でもシェアできます。
discuss-not-yet-title = 今日のスコアはまだ伸ばせます
discuss-not-yet = スレッドにはネタバレがあるため、終えた人専用です。今参加すると：
discuss-joined = { $thread } に参加しました。手順を書いてもOKです。
discuss-solutions = { $name } は終了しました

review-title = 詳細
review-scramble = 問題：`{ $position }`
review-strokes = あなたの手順
review-more = …ほか{ $count }件
review-lost = パーを逃した原因
review-lost-presses = むだなプッシュ：+{ $strokes }
review-lost-nudges = むだなナッジ：+{ $strokes }
review-lost-undone = 戻したプッシュ：+{ $strokes }
review-lost-hints = ヒント：+{ $strokes }
review-lost-lists = 解けない手順：+{ $strokes }
review-key = ✅ 前進 · ❌ 前進せず · ↩️ 戻した手 · 💡 ヒント · 📝 解けない手順
review-key-nudge = ✅ 損なし · ❌ その時点では損 · 💡 ヒント
review-counts = 各ボタンを押した回数
review-you = 自分
review-best = 最短
review-picture = { $position }を{ $moves }で1手ずつ解く様子。

post-ping = { $role } 今日のパズルが届きました。
post-needs-embeds = ボタンしか見えない場合は、設定 › チャットでリンクのプレビューをオンに。
post-first = Parbotはパズルのゴルフです。毎日新しい盤面が出ます。パーは証明済みの最少打数です。
post-classic = できるだけ少ないプッシュで解きましょう。
post-nudge = できるだけ少ない打数で解きましょう。ベストのトライが記録になります。
post-race = **今日はレースです**。「プレイ」を押すと自分専用の問題が表示され、計測が始まります。
post-how = { $play } 締め切り：{ $time }
post-heading = { $puzzle } · パー{ $par }
clue-nudges =
    { $count ->
        [0] ナッジなし
       *[other] ナッジ{ $count }回
    }
clue-nudges-last = ナッジは最後
clue-steering = 玉を誘導
post-solvers = 👥 クリア{ $count }人 · パー{ $atpar }人
post-sealed = { $board }、非公開
post-footer-race = 打数が少ない人の勝ちです。同点ならタイムで決まります。
post-footer-reply = 手順の返信も可（メンションはオン）。
post-footer-spoiler = 手順を||ネタバレ表示||で返信も可（メンションはオン）。
post-picture = { $puzzle }：{ $position }、パー{ $par }。
button-how = 遊び方
recap-title = { $date }のまとめ
recap-champions = { $count ->
   *[other] 🏆 { $season }のチャンピオン：{ $names }（{ $points }）
}
recap-more-divisions = ほか{ $count }ディビジョンは `/leaderboard` で
recap-voided = この日は無効になりました。成績には入らず、連続記録も途切れません。
recap-best = ベスト{ $strokes }打
recap-streak = 🔥 サーバーの連続記録：{ days }
recap-idea = { $idea }：`{ $nudges }`
recap-solution = パーの手順：`{ $moves }`
recap-nobody = ランク対象のクリアはありません。
recap-race = 問題は参加者ごとに別でした。

reply-solves-nothing = その手順では今日のどのパズルも解けません。打数は増えていません。
reply-solves-nothing-last = その手順では今日のどのパズルも解けません。打数は増えていませんが、今日はもうあなたの返信を受け付けません。「プレイ」か `/submit` を使ってください。
reply-restricted = 今日はもうあなたの返信を受け付けません。「プレイ」か `/submit` を使ってください。
reply-unreadable = 手順の{ $number }番目を今日の手として読めません。打数は増えていません。`/submit` なら、あなただけに理由を表示します。
reply-no-nudges = 手順にナッジがありますが、今日の盤面はクラシックルールなので使えません。打数は増えていません。
reply-wrong-list = { $puzzle }：その手順では解けません。打数は増えていません。
reply-finished = { $puzzle }：すでに終了しています。
reply-race = レースでは返信を受け付けません。「プレイ」で自分の問題を開いてください。
reply-round-solved = ラウンドまたはデュエルの盤面をクリアしました。記録されます。
reply-round-over = すでに終了したラウンドまたはデュエルの盤面の答えです。スコアは変わりません。
reply-role-mentioned = Botではなくロールへのメンションのため、内容を読めません。手順を送るには、メッセージのメニューから **アプリ** › **{ command-submit-this }** を選んでください。
reply-pointer = 毎日新しいパズルを出題しています。「プレイ」を押すか、「遊び方」からどうぞ。
reply-please-delete = メッセージを削除できませんでした。答えがわかってしまうおそれがあるため、削除してください。
submit-this-no-moves = そのメッセージに、受付中のデイリーの解答は見つかりませんでした。手順の問題点は `/submit` で確認できます。
submit-this-not-yours = それはあなたのメッセージではありません。送信できるのは自分のメッセージだけです。

table-name = ランキング
table-all-time = 全期間
table-with-year = { $year }年{ $when }
table-streaks = ランキング · 継続中の連続記録
table-rule-day = 得点と、パーとの打数差です。
table-rule-race = 得点と、同点のときに比べるタイムです。
table-rule-times = タイムはレースの合計で、同点のときに比べます。
table-rule-week = 各プレイヤーのベスト{ $days }日分の得点です。
table-rule-spare = 同点の場合は、かっこ内の残りの日の得点で決まります。
table-rule-all = すべての日の合計得点です。
table-rule-streak = デイリーの連続クリア数です。
table-streak-any-puzzle = 連続記録はどちらのパズルでも続くので、表は共通です。
table-players = プレイヤー{ $count }人。
table-page = { $page }/{ $pages }ページ。
table-not-on-it = あなたはまだこの表に載っていません。
table-empty-open = ランク対象のクリアはまだありません。{ $play } で一番乗りしましょう。
table-empty-paused = ランク対象のクリアはありません。デイリーは休止中です。
table-empty-voided = ランク対象のクリアはありません。このデイリーは無効になりました。
table-empty-closed = ランク対象のクリアはなく、開催中のデイリーもありません。
table-empty-past = ランク対象のクリアはありません。
table-empty-no-daily = その期間、このサーバーにデイリーはありませんでした。
table-empty-future = まだ先の日付です。
table-champions = { $name } · 殿堂
table-rule-champions = 🏆 週間優勝の回数。👑 月間優勝の回数。
table-empty-champions = 週間チャンピオンはまだいません。
table-ratings = ランキング · デュエル
table-rule-ratings = レートと対象デュエル数です。掲載には{ $count }戦と、{ $days }日以内の1戦が必要です。
table-empty-ratings = 掲載者はまだいません。`/duel` でデュエルを始められます。
button-post = 投稿
table-empty-streaks = 今は連続記録中の人がいません。
division = ディビジョン{ $number }
division-newcomers = ニューカマー
division-up = ⬆️ 今週は**{ $division }**に昇格です。
division-down = ⬇️ 今週は**{ $division }**です。
division-into = 🏅 今週の所属：**{ $division }**
division-place = { $division }：{ $members }人中{ $place }位
division-gap = { $name }まであと{ $points }
division-gap-none = { $name }と同点で、僅差で下位です
division-one-above = 1つ上の人
button-division = 自分のディビジョン
button-previous = 前へ
button-next = 次へ
button-today = 今日
button-week = 週間
button-month = 月間
button-all = 全期間
button-streaks = 連続
button-champions = 殿堂
button-duels = デュエル
days = { $count }日
stats-title = 成績
stats-none = { $name }のランク対象のクリアは、ここにはまだありません。
stats-points = **得点**：週間 { $week } · 月間 { $month } · 全期間 { $all }
stats-best-days = 週間は上位{ $days }日分の合計です。
stats-streak = **連続記録**：{ $days } · 最長 { $best }
stats-divisions-won = **ディビジョン優勝**：{ $count }回
stats-level = **{ $puzzle }**：レベル{ $level } · 最高 { $best }
stats-at-par = **パー率**：{ $percent }%（クリア{ $solves }回中{ $count }回）
stats-rating = **デュエルのレート**：{ $rating }（{ $count }戦）
calendar-weekdays = M T W T F S S
calendar-key = 各日に{ $puzzles }の結果を表示：★はパー、+2は2打オーバー。
calendar-picture = 日ごとの結果。{ $days }
button-days = { $first }〜{ $last }日
past-moves = あなたの手順：`{ $moves }`
past-missed = 未クリアです。ランク外で今からでも遊べます。
button-review = { $puzzle }を振り返る
button-practise-puzzle = { $puzzle }を練習
button-calendar = カレンダー
button-my-day = この日の記録

solve-assumed-base = { $base }進として解きました。変えるには、配置の最後に「base 8」のように書いてください。
solve-solved = **パー0**。すでに解けています。
solve-par = **パー{ $par }**：`{ $moves }`
solve-unsolvable = **解けません**。{ $reason }
solve-nudges-held-back = 解けます。手順を見るには、配置の最後に `nudge` を付けてください。
solve-both = 
    -# プッシュのみ
    { $presses }
    -# ナッジあり（このサーバーのルール）
    { $nudges }
solve-no-explanation = 解説なし
guard-title = ネタバレになるかもしれません
guard-here = 同じサイズ（{ $board }）のランク対象の{ $puzzle }に、あなたはまだ挑戦できます。似た配置でも答えがわかってしまいます。
guard-finish-first = 先にそちらを終えてください。それでも続けると：
guard-if-anyway = スコアはまだ伸ばせます。それでも続けると：
guard-in-another-server = { $name }（別のサーバー）
guard-loses-rank = { $when ->
    [before] 挑戦は**ランク外**になり、得点は入りません。
   *[after] 挑戦はランク外になりました。プレイは続けられます。
}
guard-loses-all = { $when ->
    [before] 挑戦は**終了**し、得点は入りません。
   *[after] 挑戦は得点なしで終了しました。
}
guard-keeps = { $when ->
    [before] 挑戦は**終了**し、{ $points }は残ります。
   *[after] 挑戦は終了しました。{ $points }は残ります。
}
button-solve-anyway = それでも解く
button-practise-anyway = それでも練習する

help-idea = パズルのゴルフです。毎日の問題をできるだけ少ない打数で解きましょう。**パー**は証明済みの最少打数です。
help-how-title = 遊び方
help-reels =
    全リールを同じ数字にそろえます。ボタンを押すと、各リールがそのボタンからの距離だけ回ります。{ $rules ->
        [nudge] 各リールの下の**曲がり**は、そのボタンを押す回数です。½はナッジの出番です。
       *[classic] {""}
    }
help-dots = 四角いゲートをすべて反転させます。玉は矢印どおりに進み、通ったゲートを反転します。
help-scoring-title = 得点
help-scoring-classic = ランク対象の挑戦は1回で、1プッシュが1打です。戻したプッシュも数えます。ヒントと、解けない手順の入力は、それぞれ2打加算です。パーなら100点、クリアすれば最低10点です。
help-scoring-nudge = プッシュは1打です。**ナッジ**は2打で、リールかゲートを1つだけ動かします。手を戻すと打数も戻り、その日のベストが記録になります。ヒントは2打加算です。パーなら100点、クリアすれば最低10点です。
help-new-title = 初めての方へ
help-new-classic = 勘ではなかなか解けませんが、どちらのパズルにも簡単な解き方があります。レッスンで学べます。
help-new-nudge = ナッジだけでどの盤面も解けます。打数の縮め方はレッスンで学べます。
help-play-title = プレイ
help-play =
    `/play` 今日の盤面を開きます
    `/submit` `D+2 E-2` などの手順を実行します
    `/learn` 短いレッスンの一覧と進み具合を表示します
    `/practice` { $rules ->
        [nudge] 1プッシュから日曜日より上まで、20のレベルを登ります
       *[classic] ランク外の盤面で練習できます
    }
    `/solve` どんな配置でも解きます
help-compete-title = 競う
help-compete =
    `/round` 誰でも参加できる短い大会を始めます
    `/duel` フレンドに挑みます。1日のうち好きなときに遊べます
    `/leaderboard` と `/stats` 順位とチャンピオンを表示します
    `/remind` デイリーの締め切り前にDMを送ります
help-divisions = `/leaderboard period:division` 今週のライバルを表示します
help-admins-title = 管理者向け
help-admins =
    `/setup` チャンネル、時刻、ルールを選びます
    `/admin` 休止、調査、除外、無効化、復元、エクスポート、消去を行います
help-privacy-title = プライバシー
help-privacy = あなたのID、表示名、手順、スコアを保存します。これらはこのサーバーの管理者が見られます。練習のレベルと完了したレッスンも保存します。チャットは保存しません。`/mydata export` ですべて確認でき、`/mydata delete` で削除できます。サーバーのデータは、Botが外されてから30日後に消えます。不具合は、プロフィールの連絡先にお知らせください。
help-privacy-link = プライバシーポリシー

remind-on = リマインダーをオンにしました。サーバー時刻の19:00までに1つもクリアしていなければ、DMを1通送ります。デイリーの開始や締め切りがその時刻に近い場合は、締め切りの2時間前に送ります。このサーバーからのダイレクトメッセージを許可しておいてください。
remind-from-next = 次のデイリーから届きます。
remind-off = このサーバーのリマインダーをオフにしました。
remind-refused = ⚠️ DMを送れなかったため、リマインダーはオフになっています。このサーバーからのダイレクトメッセージを許可して、もう一度 `/remind` を使ってください。
reminder = ⛳ { $channel } のデイリーがまだ未クリアです。締め切り：{ $time }
reminder-last = 1週間プレイがないため、リマインダーはこれで最後です。サーバーで `/remind` を使うと再開できます。
button-stop-reminders = リマインダーを止める
mydata-export = 全サーバーで保存している、あなたのすべてのデータです。
mydata-export-part = データが1つのファイルに収まりません。こちらはその一部です。
mydata-export-last = こちらがデータの最後の部分です。
button-next-part = 続き
mydata-ask-title = データをすべて削除しますか？
mydata-ask = 名前、挑戦、スコア、連続記録、レート、練習のレベル、完了したレッスン、リマインダーが**すべて**のサーバーから消え、元に戻せません。すでに始めたデイリーやラウンドには再挑戦できません。
button-delete-my-data = データを削除
mydata-deleted = データを削除しました。

setup-title = Parbotの設定が完了しました
setup-first = 今日のデイリーをまもなく { $channel } に投稿します。
setup-again = 今日の問題を { $channel } に再投稿します。ほかの変更は次のデイリーから反映されます。
setup-unchanged = パズルの変更は次のデイリーから適用されます。
setup-while-paused = 休止中のため、`/admin resume` まで投稿しません。
setup-stays-open = { $date }のデイリーは { $time } まで遊べます。
setup-short = { $date }のデイリーは短く、{ $from }から{ $to }までです。逃しても連続記録は途切れません。
setup-new-time = 新しい時刻は { $time } の投稿からです。
setup-skipped = 新しいスケジュールではその時点で過ぎているため、{ $dates }のデイリーはありません。連続記録は途切れません。
setup-settings-title = 設定
setup-settings =
    チャンネル：{ $channel }
    時刻：{ $time }（`{ $zone }`）
    パズル：{ $puzzles }
    モード：{ $mode ->
        [race] レース（問題は非公開、同点ならタイム順）
       *[open] オープン（全員が同じ問題）
    }
    ルール：{ $rules ->
        [classic] クラシック（プッシュのみ、トライは1回）
       *[nudge] ナッジ（誰でも解けて、ベストのトライを記録）
    }
    難易度：{ $difficulty ->
        [gentle] やさしい
        [hard] むずかしい
       *[standard] ふつう
    }
    メンション：{ $pings }
    チャンピオンのロール：{ $champions }
    投稿の言語：{ $language }
setup-language-of-server = サーバーの言語
setup-no-role = なし
setup-nobody = なし
setup-next-title = 次の投稿
setup-paused = `/admin resume` まで休止中です。
setup-role-title = ⚠️ そのロールにはメンションできません
setup-role = { $role } にはメンションできないため、通知が届きません。ロールの設定で、誰でもメンションできるようにしてください。
setup-manage-messages = 任意：そのチャンネルで「メッセージの管理」権限があれば、答えがわかってしまう返信を削除します。
setup-threads = 任意：テキストチャンネルで「プライベートスレッドの作成」と「スレッドでメッセージを送信」を許可すると、終えた人が話せるスレッドを作ります。
permission-view-channel = チャンネルを見る
permission-send-messages = メッセージを送信
permission-embed-links = 埋め込みリンク
permission-attach-files = ファイルを添付
permission-read-message-history = メッセージ履歴を読む

status-title = ステータス
status-last-title = 前回の投稿
status-none = まだありません。
status-void = { $date }（無効）
status-sent = { $channel } に投稿済み：{ $time }
status-about-to = まもなく投稿します。
status-waits-for-resume = 休止中のため、{ $channel } には投稿していません。
status-retrying = ⚠️ まだ投稿できていません：{ $cause }。再試行を続けます。
status-failed = ⚠️ 投稿できませんでした：{ $cause }。解決してから `/setup` を実行すると投稿します。
status-not-posted = 未投稿です。
failure-channel-gone = チャンネルが削除されました
failure-cannot-see = チャンネルが見えません（チャンネルを見る）
failure-missing-permissions = チャンネルの権限が足りません（メッセージを送信、埋め込みリンク、ファイルを添付のいずれか）
failure-message-gone = メッセージが削除されました
failure-day-closed = 投稿する前に締め切りを過ぎました
failure-unreachable = Discordが応答しませんでした
failure-intercepted = Discordのネットワークにリクエストを拒否されました
failure-timed-out = モデレーターにタイムアウトされています
failure-direct-messages-off = メンバーがDMを受け付けていません
failure-limited = Discordに待機を求められました
failure-bad-token = Discordにトークンを拒否されました
failure-refused = Discordにメッセージを拒否されました
failure-database = データベースを読めませんでした
failure-fault = Botに不具合がありました
admin-paused = 休止しました。開催中のデイリーは締め切りまで遊べます。新しい投稿はせず、休止中も連続記録は途切れません。
admin-not-paused = 休止していません。次の投稿：{ $time }
admin-paused-already = すでに休止中です。`/admin resume` で再開できます。
admin-resumed = 再開しました。次の投稿：{ $time }
admin-resumed-now = 再開しました。今日のデイリーをまもなく投稿します。次の投稿：{ $time }
void-ask-title = { $date }を無効にしますか？
void-ask = この日の結果{ $count }件がランキングから外れます。連続記録は途切れません。`/admin restore` で元に戻せます。
button-void = この日を無効にする
void-done = { $date }を無効にしました。
tables-continuing = 表は更新中で、自動的に完了します。
remove-ask-title = この結果を取り消しますか？
remove-ask = { $name }の{ $date }の結果（{ $points }）がランキングから外れます。再挑戦はできません。`/admin restore` で元に戻せます。
remove-ask-one = { $name }の{ $date }の{ $puzzle }の結果（{ $points }）がランキングから外れます。再挑戦はできません。`/admin restore` で元に戻せます。
button-remove = 取り消す
remove-done = 結果を{ $count }件取り消しました。
erase-ask-title = このサーバーのデータを消去しますか？
erase-ask = 設定、デイリー、全メンバーの結果が完全に消え、投稿も止まります。先に `/admin export` で結果を保存できます。
button-erase = すべて消去
erase-done = このサーバーのデータを消去しました。`/setup` でまた始められます。
erase-continuing = 消去を受け付け、処理しています。Botが再起動しても自動的に完了します。
forget-ask-title = このメンバーのデータを消去しますか？
forget-ask = このサーバーで保存している{ $name }のデータがすべて消え、元に戻せません。
button-forget = 消去する
forget-done = このサーバーにあるそのメンバーのデータを消去しました。
export-done = 結果{ $count }件を、新しい日付順に並べています。
export-rest = 1つのファイルに入るのはここまでです。古い分は `/admin export until:{ $date }` で取得できます。

status-role-title = ⚠️ チャンピオンのロールを変更できませんでした
status-ping-gone-title = ⚠️ 通知するロールが削除されました
status-ping-gone = 現在、投稿は誰にも通知されません。`/setup ping_role:` で別のロールを選べます。
status-actions-title = 最近の管理操作
status-participation-title = 参加者 · 新規 · クリア率
status-excluded-title = 除外中のメンバー
status-doubtful-title = 人が読んで入力するには速すぎる記録
status-doubtful = { $when } { $name } · { $puzzle }、パー{ $par }、タイム{ $time }
role-problem-gone = そのロールは削除されています。
role-problem-managed = そのロールはDiscordが管理しているため、誰も付与できません。
role-problem-rights = そのロールには、パズルの賞にできない権限があります：{ $rights }。
role-problem-channel-rights = そのロールには { $channel } で、パズルの賞にできない権限があります：{ $rights }。
role-problem-invite = Botに「ロールの管理」権限がありません。[権限を付与](<{ $link }>)してから、もう一度 `/setup` を実行してください。
role-problem-above-bot = そのロールがBotの最上位ロールより下にありません。サーバー設定で下に移動してください。
role-problem-caller-lacks-permission = あなたに「ロールの管理」権限がありません。
role-problem-above-caller = そのロールがあなたの最上位ロールより下にありません。
role-problem-second-factor = このサーバーは管理操作に二要素認証が必須のため、Botの所有者がDiscordアカウントで有効にする必要があります。
role-problem-unexplained = Discordに拒否されました。理由は不明です。
role-not-taken-back = チャンピオンのロールを外せませんでした。管理者がサーバー設定から外せます。
role-right = { $bit ->
    [0] 招待を作成
    [1] メンバーをキック
    [2] メンバーをBAN
    [3] 管理者
    [4] チャンネルの管理
    [5] サーバー管理
    [7] 監査ログを表示
    [8] 優先スピーカー
    [10] { permission-view-channel }
    [11] { permission-send-messages }
    [12] テキスト読み上げメッセージを送信
    [13] メッセージの管理
    [16] { permission-read-message-history }
    [17] 全員宛てのメンション
    [19] サーバーインサイトを見る
    [20] 接続
    [21] 発言
    [22] メンバーをミュート
    [23] メンバーのスピーカーをミュート
    [24] メンバーを移動
    [27] ニックネームの管理
    [28] ロールの管理
    [29] ウェブフックの管理
    [30] 絵文字の管理
    [31] アプリコマンドを使う
    [32] スピーカー参加をリクエスト
    [33] イベントの管理
    [34] スレッドの管理
    [35] 公開スレッドの作成
    [36] プライベートスレッドの作成
    [38] スレッドでメッセージを送信
    [39] アクティビティを使用
    [40] メンバーをタイムアウト
    [41] サブスクリプションのインサイトを見る
    [43] エクスプレッションを作成
    [44] イベントを作成
    [48] ボイスチャンネルステータスを設定
    [50] 外部のアプリを使用
    [51] メッセージをピン留め
    [52] 低速モードを回避
   *[other] 権限番号{ $bit }
}
restore-results = { $date }の取り消された結果{ $count }件を有効に戻しました。
restore-day = { $date }の無効を取り消しました。
restore-player = { $name }の{ $date }の結果を有効に戻しました。
restore-still-removed = その日の結果{ $count }件は取り消されたままです。`/admin restore` で戻せます。
exclude-done = { $name }をランキング、チャンピオン、ラウンド、レートから除外しました。何も削除しておらず、`/admin include` で戻せます。
exclude-already = { $name }はすでに除外されています。
include-done = { $name }をすべての結果とともにランキングに戻しました。
include-already = { $name }は除外されていません。
inspect-title = { $date }の挑戦
inspect-no-board = 盤面を開かずに手順を送信したため、時間はそこから数えます。
inspect-unsolved = まだ未クリア
inspect-timing-only = あなたもまだ挑戦できるため、タイムだけを表示します。

round-title = 🏁 ラウンド
round-result-title = 🏁 ラウンド · 結果
round-terms = { $count ->
    [1] { $puzzle } · { $level } · パー{ $pars }
   *[other] { $puzzle } · { $level } · 全{ $count }問、パー{ $pars }
}
round-open = { $host }が開始しました。締め切り：{ $time }
round-players = { $count ->
    [0] まだ参加者はいません。
   *[other] 参加者：{ $names }
}
round-footer = 「参加」を押すと自分専用の問題が表示され、計測が始まります。順位は得点、次にタイムで決まります。
round-unsolved = 未クリア
round-nobody = 🏁 { $host }のラウンドに参加者はいませんでした。
round-over = 🏁 { $host }のラウンドは終了しました。結果は下にあります。
round-winners =
    { $count ->
        [1] 🥇 { $names }の優勝です。
       *[other] 🥇 { $names }の同時優勝です。
    }
round-no-winner = クリアした人はいませんでした。
round-total = 合計：{ $figures }
round-not-opened = 未着手
round-closes = 締め切り：{ $time }
round-started = ラウンドをここに投稿します。締め切り：{ $time }
round-ended = ラウンドを締め切りました。
duel-title = ⚔️ デュエル
duel-invitation = { $opponent }、{ $host }からデュエルの招待です。
duel-invited = 招待の期限：{ $time }
duel-rules = 受けてから1日以内にプレイします。持ち時間は盤面を開いてから15分です。打数が少ないほう、同じなら10秒を超えて速いほうの勝ちです。
duel-rated = 2人とも盤面を開けばレート対象です。
duel-accepted = { $host }、{ $opponent }がデュエルを受けました。締め切り：{ $time }。「プレイ」で計測が始まります。
duel-open = { $host } 対 { $opponent }。締め切り：{ $time }
duel-declined = ⚔️ { $opponent }は{ $host }の招待を断りました。
duel-lapsed = ⚔️ { $host }から{ $opponent }への招待は期限切れです。
duel-withdrawn = ⚔️ { $host }は{ $opponent }への招待を取り下げました。
duel-over = ⚔️ { $host } 対 { $opponent }は終了しました。結果は下にあります。
duel-winner = 🥇 { $name }の勝ちです。
duel-draw = 引き分けです。
duel-unfinished = どちらも解き終えなかったため、レートは変わりません。
duel-solve = { $strokes }打 · { $time }
duel-rating = レート { $before } → { $after }
duel-absent = 不参加
duel-you-won = 🥇 デュエルはあなたの勝ちです。
duel-they-won = デュエルは{ $name }の勝ちです。
duel-unrated-friendly = レート対象外：対象は同じ2人につき1日の最初の2戦だけです。
duel-unrated-unplayed = 片方しか盤面を開かなかったため、レート対象外です。
duel-unrated-offline = 途中でBotがオフラインになったため、レート対象外です。
duel-unrated-struck = レート対象外です。
duel-sent = 招待をここに投稿します。相手が受けたらメンションでお知らせします。
duel-off = デュエルは取りやめになりました。
duels-none = 進行中のデュエルはありません。`/duel` で `opponent` を指定すると始められます。
duels-yours = **あなたのデュエル**（{ $count }/{ $most }）
duels-accepted = 受けました。15分とれるときに「プレイ」を押してください。盤面が表示され、計測が始まります。
duels-one-already = この相手とは、すでにこちらが進行中です。
duels-sent = 招待中。期限：{ $time }
duels-received = 招待されています。期限：{ $time }
duels-to-play = 未プレイ。締め切り：{ $time }
duels-played = プレイ済み。締め切り：{ $time }
button-join = 参加
button-my-result = 自分の結果
button-next-board = 次の盤面
button-accept = 受ける
button-decline = 断る
button-withdraw = 取り下げる
button-play-now = プレイ
button-rematch = 再戦
button-done = 終了
button-standing = 自分の順位
button-board = 第{ $number }問
button-end-round = ラウンド終了
error-round-too-large = ラウンドは60分、3問までです。「サーバー管理」権限があれば4320分（3日）、10問までです。
error-round-one-at-a-time = このチャンネルではすでにラウンドが開催中です。そちらに参加できます。
error-round-too-many = この1時間にラウンドと招待を6件投稿しました。次に投稿できるのは{ $time }です。
error-round-cannot-post = ここには投稿できません。ラウンドとデュエルには、デイリーに必要な権限がBotにあるテキストチャンネルが必要です。スレッドでは使えません。
error-round-in-discussion = このスレッドはデイリーの感想戦用です。ラウンドやデュエルはチャンネルで始めてください。
error-round-excluded = 管理者により、このサーバーのラウンドとデュエルから除外されています。`/practice` はいつでも使えます。
error-round-opponent-excluded = そのメンバーはこのサーバーでデュエルできません。
error-round-yourself = 自分とはデュエルできません。ほかのメンバーを選ぶか、`/practice` をどうぞ。
error-round-bot = Botとはデュエルできません。メンバーを選んでください。
error-round-busy = 進行中のデュエルと招待が上限の5件あります。先に1件終えるか取りやめてください。
error-round-opponent-busy = そのメンバーは、進行中のデュエルが終わるまで新しいデュエルを受けられません。
error-round-just-declined = そのメンバーへの前回の招待は成立しませんでした。次に送れるのは{ $time }です。
error-round-not-invited = ほかのメンバーへの招待です。`/duel` で自分の招待を送れます。
error-round-not-your-duel = ほかのメンバー同士のデュエルです。`/duel` で自分も始められます。
error-round-not-accepted = 相手はまだ招待を受けていません。
error-round-accepted = デュエルはすでに成立しています。「プレイ」を押してください。
error-round-invitation-over = その招待は終了しています。`/duel` で新しく送れます。
error-round-closed = すでに締め切られていて、あなたは参加していません。`/round` で新しいラウンドを始められます。
error-round-spent = データが削除される前にこのラウンドを始めていたため、再参加できません。
error-round-opponent-gone = 相手のデータは削除されています。`/duel` で新しい招待を送れます。
error-round-gone = そのラウンドはもう保存されていません。`/round` で新しく始められます。
error-round-none-open = このチャンネルに開催中のラウンドはありません。
error-round-not-alone = ほかの参加者がいるため、ラウンドは締め切りまで続きます。管理者なら終了できます。

error-unknown = 不明なボタンかコマンドです。古いバージョンのものかもしれません。`/play` で今日の盤面を開けます。
error-not-in-server = Parbotはサーバーで遊びます。このコマンドはサーバー内で使ってください。
error-not-yours = ほかのメンバーのボタンです。`/play` で自分の盤面を開けます。
error-board-gone = その盤面はもう保存されていません。`/play` で今日の盤面、`/practice` で新しい盤面を開けます。
error-not-admin = 「サーバー管理」権限が必要です。
error-too-fast = 速すぎたため、今の操作は数えていません。少し待ってから続けてください。
error-too-many-boards = 1分間に開いた盤面が多すぎます。1つ解き終えるか、少し待ってからお試しください。
error-not-set-up = このサーバーにはまだデイリーがありません。管理者が `/setup` で始められます。`/learn` と `/practice` は今すぐ使えます。
error-still-erasing = このサーバーの古いデータを消去中です。数分後にもう一度 `/setup` を実行してください。
error-paused = ここのデイリーは休止中です。`/practice` はいつでも使えます。
error-nothing-open = 開催中のデイリーはありません。次回：{ $time }
error-not-today = 今日は{ $puzzle }のデイリーがありません。`/practice` で新しい盤面を遊べます。
error-closed = { $date }のデイリーは締め切られました。ランク外での練習はできます。
error-old-post = その後サーバーのデータが消去されたため、このメッセージは古くなっています。`/play` で今日の盤面を開けます。
button-practise-it = これを練習する
error-no-daily = { $date }には、ここにそのデイリーはありませんでした。
error-not-closed = 練習できるのは締め切り後のデイリーだけです。今日の分は `/play` で開けます。
error-same-answer = 今はその種類の練習用の盤面を出せません。別のレベルをお試しください。
error-needs-nudges = そのデイリーはプッシュだけでは解けないため、クラシックでは遊べません。`rules`を外すと練習できます。
error-which-board = `level`、`date`、`position` のどれか1つだけを選んでください。
error-position-of-other-puzzle = それは{ $puzzle }の配置です。`puzzle` を外すとプレイできます。
error-finished = そのデイリーはもう終えています。`/play` で結果を見られます。
error-play-first = レースでは問題が一人ひとり違います。まず「プレイ」で自分の問題を見てください。
error-which-puzzle = その手順は複数のパズルに当てはまります。`puzzle` オプションを付けて送り直してください。打数は増えていません。
error-too-late-to-share = シェアできるのは、デイリーの終了から1日後までです。
error-discuss-no-rights = デイリーのチャンネルでプライベートスレッドを作れません。管理者がテキストチャンネルで「プライベートスレッドの作成」と「スレッドでメッセージを送信」を許可し、`/setup` を実行すると使えます。
error-discuss-cannot-add = スレッドに追加できません。あなたがそのチャンネルを見られることと、私に「スレッドでメッセージを送信」の権限があることが必要です。
error-discuss-deleted = この日のスレッドは削除されました。次のデイリーでは新しく作られます。
error-discuss-locked = この日のスレッドはモデレーターがロックしました。
error-discuss-full = この日のスレッドはDiscordの人数上限に達しています。
error-discuss-too-many-threads = このサーバーはDiscordのスレッド数の上限に達しています。モデレーターがいくつか閉じると使えます。
error-discuss-too-late = そのデイリーにはスレッドがなく、終了から時間がたったため新しく作れません。
error-discuss-not-now = 今はスレッドを開けませんでした。1分ほどしてからもう一度お試しください。
error-cost-nothing = 打数は増えていません。
error-you-typed = 入力内容：{ $text }
error-other-puzzle = { $puzzle }用と書かれた手順が、もう一方のパズルに送られました。打数は増えていません。
error-no-moves = その手順にはプッシュが1つもありません。打数は増えていません。
error-solves-no-board = その手順では、ラウンドやデュエルの盤面もデイリーも解けません。打数は増えていません。途中までの手順は、その盤面から入力してください。
error-does-not-solve = その手順では盤面が解けません。打数は増えていません。
error-no-next-board = このリンクから別の盤面には進めません。Discordで続けてください。
error-moves-for-any = 今日のどのパズルの手順でもありません。打数は増えていません。
error-date = { $text }を日付として読めません。`2026-03-14`、`3月14日`、`昨日` のように書いてください。
error-date-ambiguous = { $text }は{ $first }とも{ $second }とも読めます。「月」と「日」を付けて書くか、リストから選んでください。
error-date-weekday = { $text }はカレンダーと合いません。{ $date }は{ $weekday }です。どの日のことですか？
error-time = { $text }を時刻として読めません。`09:00`、`午前9時`、`21:30` のように書いてください。
error-zone = { $text }というタイムゾーンはわかりません。`Japan` などの英語の国名、`Tokyo` などの首都名、`UTC+9` などの時差で指定してください。
error-zone-ambiguous = { $text }の候補は{ $zones }です。どれかを指定して、もう一度 `/setup` を実行してください。
error-permissions = { $channel } で次の権限が足りません：**{ $permissions }**。許可してから、もう一度 `/setup` を実行してください。何も変更していません。
error-bad-channel = { $channel } は存在しないか、通常のテキストチャンネルではありません。`channel` オプションを付けて `/setup` を実行してください。何も変更していません。
error-not-invited = このサーバーにはコマンドだけがあり、Botが参加していないため投稿できません。[Botをサーバーに追加](<{ $link }>)してから、もう一度 `/setup` を実行してください。
error-database-lost = ⚠️ **保存されていません**。稼働中にデータベースが削除されたか、置き換えられました。運営者がBotを再起動するまで、手を受け付けられません。
error-permissions-unknown = そのチャンネルでの権限をDiscordから取得できませんでした。何も変更していません。もう一度お試しください。
error-no-result = そのプレイヤーの{ $date }の該当する結果はありません。
error-void-already = { $date }のデイリーはすでに無効です。
error-nothing-to-restore = { $date }には、該当する無効化や取り消しはありません。
error-restore-day-first = { $date }は1日全体が無効です。まず `player` を付けずにその日を復元してください。
error-no-attempts = そのプレイヤーは{ $date }にデイリーもラウンドも始めていません。
error-bots-do-not-play = ボットはプレイしないので、除外するものはありません。メンバーを選んでください。
error-date-without-season = `date` は、期間が `today`（今日）、`week`（週間）、`month`（月間）のときに使えます。
error-no-divisions = その週の順位表は全員で1つです。前の週に{ $count }人がデイリーを解くと分かれます。
error-posted-table-just-now = 表を投稿したばかりです。1分お待ちください。
error-role = チャンピオンに { $role } を付与できません。{ $problem }何も変更していません。
error-everyone = 全員へのメンションや全員への王者ロールは使えません。別のロールを選ぶか、解除用のオプションを使ってください。何も変更していません。
error-not-saved = ⚠️ **保存されていません**。データベースを使えなかったため、何も変わっていません。少し待ってからもう一度お試しください。
error-apology = ⚠️ すみません、Bot側でエラーが起きました。`/play` で盤面の状態を確認できます。
error-too-slow = すみません、開くのが間に合いませんでした。もう一度押してください。

puzzle-name-reels = リール
puzzle-name-dots = Think-a-Dot
size-reels = { $reels }リール、{ $base }進
size-dots = 穴{ $holes }つ
size-wrong-reels = リールの数は{ $least }〜{ $most }です。{ $given }は使えません。
size-wrong-base = 基数は{ $least }〜{ $most }です。{ $given }は使えません。
size-wrong-holes = 穴の数は{ $least }〜{ $most }です。{ $given }は使えません。

unsolvable-dots = 玉は必ず上段と下段のドットを1つずつ反転するので、この2段で開始と目標が違うドットは偶数個でなければなりません。ここでは{ $count }個です。
unsolvable-reels = { $base }進では、2つ離れたリールは奇数同士か偶数同士でなければなりません。これはプッシュでは変えられません。
unsolvable-reels-even = { unsolvable-reels }ここではリール{ $reel }が偶数（{ $digit }）、リール{ $other }が奇数（{ $other_digit }）です。
unsolvable-reels-odd = { unsolvable-reels }ここではリール{ $reel }が奇数（{ $digit }）、リール{ $other }が偶数（{ $other_digit }）です。

parse-error = { $cause }例：{ $example }
parse-or = { $first } または { $second }
parse-too-long = { $piece }は長すぎます。上限は{ $limit }文字です。
parse-no-position = 配置が指定されていません。
parse-not-a-position = { $piece }は配置として読めません。
parse-empty-cell = { $piece }に空のマスがあります。埋めるか取り除いてください。

parse-digits-after-base = { $piece }は、基数のあとにも数字があります。
parse-wrong-size = { $piece }は盤面に合いません。{ $reason }
parse-digit-too-high = { $base }進のリールに「{ $digit }」はありません。{ $highest }までです。
parse-no-base = { $piece }には{ $least }〜{ $most }の基数がありません。
parse-empty-place = { $piece }に数字の抜けた場所があります。
parse-not-a-digit = { $piece }はリールの数字ではありません。
parse-joined-digits = { $piece }はリール1つとも{ $count }個とも読めます。1リールは1桁です。すべて区切るか、区切らずに書いてください。

parse-different-sizes = 開始「{ $start }」の穴は{ $start_holes }つですが、目標「{ $target }」は{ $target_holes }つです。
parse-many-arrows = { $piece }に矢印が複数あります。
parse-not-a-row = { $piece }はドットの段として読めません。YとB、またはLとRで書いてください。
parse-missing-pattern = 矢印の片側にパターンがありません。
parse-wrong-rows = { $piece }のドットは{ $widths }個ですが、パターンの段は3-2-3、4-3-4、5-4-5のどれかです。2つのパターンの間には矢印が必要です。
parse-wrong-dot-count = { $piece }のドットは{ $count }個ですが、パターンの段は3-2-3、4-3-4、5-4-5のどれかです。2つのパターンの間には矢印が必要です。

parse-not-a-move = { $piece }は手として読めません。
parse-stray = { $piece }は手として読めません。符号と回数はボタンのあとに書きます。
parse-no-such-button = { $piece }はここでは使えません。ボタンはA〜{ $last }です。
parse-too-many-presses = { $piece }はプッシュが多すぎます。上限は{ $limit }回です。
parse-fraction = { $piece }の回数が整数ではありません。
parse-dash-between-counts = { $piece }のダッシュは、マイナスとも区切りとも読めます。回数の間にスペースを入れてください。
parse-wrong-number-of-counts = { $piece }にはボタン名がないので、{ $buttons }個のボタンすべてに回数が必要ですが、{ $count }個あります。
parse-loose-minus = { $piece }のマイナスは{ $first }にも{ $second }にもかかります。ボタンの直後に書いてください。
parse-dash-between-moves = { $piece }は「{ $first }-の次に{ $second }」とも「{ $first }+の次に{ $second }」とも読めます。すべての手に符号を付けてください。
parse-many-directions = { $piece }に向きが複数あります。
parse-many-counts = { $piece }に回数が複数あります。
parse-group = { $piece }はグループに回数か符号が付いています。1手ずつ付けてください。
parse-long-dash = { $piece }の長いダッシュは、マイナス1つとも2つとも読めます。半角のマイナスと回数で書いてください。
parse-backtick = { $piece }のバッククォートは、プライムとも書式記号とも読めます。逆向きはマイナスで書いてください。
parse-count-or-total = { $piece }の最後の数は、回数とも合計打数とも読めます。合計は省き、回数はボタンの直後に書いてください。
parse-no-reverse = { $piece }は逆向きですが、{ $puzzle }に逆向きの手はありません。
parse-nudge-not-allowed = { $piece }はナッジですが、この盤面はクラシックルールなので使えません。
parse-nudge-of-nothing = { $piece }のあとにリールかゲートが必要です。
parse-more-than-a-gate = { $piece }にゲート番号以外のものがあります。ナッジはゲートを反転するだけで、1回ごとにNが必要です。
parse-no-such-reel = { $piece }に当たるリールはありません。リールはA〜{ $last }です。
parse-no-such-gate = { $piece }に当たるゲートはありません。ゲートは左上から段ごとに1〜{ $last }です。

explain-no-method = { $puzzle }には手計算の解説がありません。
explain-wrong-method = { $method } は{ $size }の{ $puzzle }には使えません。{ $fitting } を使ってください。

explain-table-start = 開始
explain-table-target = 目標
explain-table-after = 後
explain-table-marbles = 玉
explain-table-best = 最短
explain-table-remainder = { $sum } (mod 8)

explain-reels-title = リールの解き方
explain-reels-solved = 全リールがすでに同じ数字なので、押す必要はありません。
explain-reels-first-counts = 押す順番は関係ないので、各ボタンの回数がわかれば十分です。両端以外のボタンは、そのリールから両隣の平均を引きます。Aは、最後の2リールと最初の2リールでそれぞれ左から右を引き、足して2で割ります。ボタン{ $last }はAの逆なので0です。結果は{ $counts }です。
explain-reels-whole-turns = { $base }回押すと元に戻るので、回数が0に近づくなら{ $base }を足すか引きます。
explain-reels-odd-base = 半分だけは押せません。.5で終わる回数を、基数の半分の{ $half }だけ0の向きに0を越えて動かすと、整数になります。
explain-reels-even-base = 基数が偶数なら、どのボタンも{ $half }回押した効果は同じで、この半回転は2つで打ち消し合います。回数が0に近づくなら{ $half }を足すか引きます。
explain-reels-even-base-with-ties = { explain-reels-even-base }近さが同じなら正のほうを選びます。
explain-reels-check = この回数で押した結果を確かめます：{ $reels }。
explain-reels-agree = { explain-reels-check }すべてそろうので、回数はこのままです。
explain-reels-apart = { explain-reels-check }半回転ずれるので、回数を1つ{ $half }だけ動かします。0から最も遠い回数を選ぶと最小で済みます。
explain-reels-changed = { $rule }結果は{ $counts }です。
explain-reels-unchanged = { $rule }今回は変わりません。
explain-reels-play = 各ボタンを回数どおりに、負なら逆向きに押します：{ $moves }。これが最短なので、パーは{ $par }です。

explain-dots-title = Think-a-Dotの解き方：{ $method }
explain-dots-solved = すでに目標どおりなので、玉はいりません。
explain-dots-patterns = パターンは上段から順に書きます。Yは黄色、Bは青のドットです。
explain-dots-rows = 上の段を崩さないよう、上から1段ずつ進めます。{ explain-dots-patterns }
explain-dots-counter = 図のようにゲートに番号を付けます。ゲート2、4、6は穴Bの玉を、ゲート3、5、7は穴Cの玉を2進数で数えるので、どちらの組も玉8個以内で全パターンが現れます。{ explain-dots-patterns }
explain-dots-sides = 図のようにゲートに番号を付け、まず上段中央を合わせます。あとは左右が独立です。穴Aの玉はゲート3、5、8に届かず、穴Cの玉はゲート1、4、6に届きません。{ explain-dots-patterns }
explain-dots-binary = 図のようにゲートに番号を付けます。この解き方では玉を落とさずに回数を求めます。使うのは右向きのゲートで、四隅では青、ほかでは黄色です。{ explain-dots-patterns }
explain-dots-top-row = 上段は玉1個ずつで直します。上段のドットがNGの穴に1個ずつ落とします。
explain-dots-middle-row = 中段は2個ずつで直します。同じ穴に2個落とすと、上段はそのままで、その穴の両側の中段のドットが反転します。端の穴では1つだけです。
explain-dots-bottom-row = 下段は4個ずつで直します。同じ穴に4個落とすと、下段のドットが2つだけ反転します。端の穴ならその端の2つ、ほかの穴なら両側の2つです。
explain-dots-watch-gate = ゲート{ $gate }が目標と違えば、穴{ $hole }に玉を1個落とします。
explain-dots-watch-gates = ゲート{ $gates }がすべて目標と合うまで、穴{ $hole }に玉を落とします。
explain-dots-dropped = { $rule }今回は{ $moves }です。
explain-dots-none-dropped = { $rule }今回は玉はいりません。
explain-dots-centre-differs = ゲート2に届くのは穴Bだけです。開始と目標で違うので、穴Bは1です。
explain-dots-centre-same = ゲート2に届くのは穴Bだけです。開始と目標で同じなので、穴Bは0です。
explain-dots-score = 右向きのゲートで各パターンに点を付けます。ゲート{ $gate1 }は{ $weight1 }点、ゲート{ $gate2 }は{ $weight2 }点、ゲート{ $gate3 }は{ $weight3 }点、ゲート{ $gate4 }は{ $weight4 }点です。8で一周と数えると、穴{ $hole }の玉で1点増え、穴Bの玉で1点減ります。そこで目標の点から開始の点を引き、穴Bの回数を足し、0〜7になるまで8を足すか引きます。穴{ $hole }は{ $count }です。
explain-dots-shorten = これで{ $moves }をどの順で落としても目標になります。全部の穴で2個増やしても、1つの穴で8個減らしても結果は同じなので、解はあと3つあります。4つのうち最短は{ $best }で、これより短い解はなく、パーは{ $par }です。

explain-nudges-title = { $puzzle }（ナッジあり）
explain-nudges-no-saving = ナッジでは打数は減りません。
explain-nudges-alone = ナッジだけなら1回2打で{ $by_nudges }打です。最少は{ $par }打です。
explain-nudges-or-presses = プッシュだけなら{ $moves }で{ $by_presses }打です。{ explain-nudges-alone }
explain-nudges-needed = プッシュだけでは解けません。{ explain-nudges-alone }
explain-nudges-idea = アイデア：{ $idea }。
explain-nudges-move = { $moves }。{ $reason }
explain-nudges-price = { explain-nudges-move }必要なプッシュは{ $before }回から{ $after }回になります。
explain-nudges-bends = これが曲がり、つまり各ボタンを押す回数です。
explain-nudges-bends-after = これが曲がり（各ボタンを押す回数）で、開始時とナッジの後のものです。
explain-nudges-play = 手順は{ $moves }です。これが最短なので、パーは{ $par }です。
explain-nudges-not-by-method = { $method }の解き方はナッジを使いませんが、最善の解にはナッジが必要なので、ここでは使えません。代わりに、パーへの道筋を示します。

command-option-puzzle = リールかThink-a-Dot
command-play = 今日の盤面を開くか、続きから再開します
command-submit-option-moves = 例：D+2 E-2 または A1 C4
command-submit-this = 解答として送信
command-submit = 入力した手順を今日のデイリーで実行します
command-solve-option-position = 例：7 0 2 4 2 4 2 5 3 または YBY/BB/YBY > BBY/BB/BYB
command-solve-option-explain = 計算を表示：ステップ別、またはThink-a-Dotの解き方
command-solve = 好きな配置のパーと最短手順を求めます
command-practice-option-level = 曜日ごとのレベルか最難関（省略時は自分のレベル）
command-practice-option-rules = ナッジありかクラシック（省略時はこのサーバーのルール）
command-practice-option-date = 振り返る、またはもう一度遊ぶ終了済みのデイリー（例：2026-03-14、昨日）
command-practice-option-position = プレイしたい配置（/solve と同じ書き方）
command-practice = ランク外の盤面で練習します。ヒントは使い放題です
command-learn = 短いレッスンと実際の盤面でパズルを学びます
command-leaderboard-option-period = 省略時は今日
command-leaderboard = ランキングを表示します
command-stats-option-player = 省略時は自分
command-stats = 得点、連続記録、最近の調子を表示します
command-remind-option-enabled = オンかオフ
command-remind = 未クリアのデイリーの締め切り2時間前にDMを受け取ります
command-mydata = 全サーバーにある自分のデータ
command-mydata-export = Parbotが保存している自分のデータをすべてダウンロードします
command-mydata-delete = Parbotが保存している自分のデータをすべて削除します
command-help = ルール、コマンド、プライバシー
command-setup-option-channel = 投稿先（初期値はこのチャンネル）
command-setup-option-time = 投稿する時刻。例：09:00、午後6時（初期値は09:00）
command-setup-option-timezone = 都市名か時差。例：Tokyo、UTC+9（初期値はUTC）
command-setup-option-puzzles = 投稿するパズル（初期値は両方）
command-setup-option-mode = オープン：全員が同じ問題。レース：問題は非公開、同点ならタイム順
command-setup-option-rules = ナッジ：誰でも解けて、ベストのトライを記録。クラシック：プッシュのみ、トライは1回
command-setup-option-difficulty = やさしい、ふつう、むずかしい（初期値はふつう）
command-setup-option-ping-role = 投稿のたびにメンションするロール
command-setup-option-clear-ping-role = ロールへのメンションをやめます
command-setup = このサーバーでデイリーを始めるか、設定を変えます
command-admin = このサーバーのデイリーを管理します
command-admin-status = 前回と次回の投稿、投稿に失敗した理由を表示します
command-admin-pause = 再開するまで投稿を休止します
command-admin-resume = 投稿を再開します
command-admin-option-date = 例：2026-03-14、昨日（省略時は今日）
command-admin-void = 1日分を無効にし、ランキングと連続記録から外します
command-admin-option-player = 対象のプレイヤー
command-admin-remove-result = プレイヤー1人の結果を取り消します
command-admin-option-until = 含める最後の日付
command-admin-export = 結果をCSVでダウンロードします
command-admin-forget = このサーバーにあるメンバー1人のデータを消去します
command-admin-option-member = メンバー、または退出した人のID
command-admin-inspect = プレイヤーの手順、ヒント、タイムを表示します
command-admin-exclude = メンバーをランキング、ラウンド、レートから除外します
command-admin-include = 除外したメンバーを戻します
command-admin-restore = 無効にした日や取り消した結果を復元します
command-admin-option-restore-player = 対象のプレイヤー（省略時はその日全体）
command-admin-end-round = このチャンネルのラウンドを今すぐ締め切ります
command-round = ここにいる誰でも参加できる短い大会を始めます
command-round-option-level = 曜日ごとのレベルか最難関（省略時は今日。複数問なら順に難しくなります）
command-round-option-minutes = 開催する分数（省略時は10）
command-round-option-boards = 1人あたりの盤面の数（省略時は1）
command-duel = メンバーに1問勝負を挑むか、自分のデュエルを一覧します
command-duel-option-opponent = 挑む相手
command-duel-option-level = 曜日ごとのレベルか最難関（省略時は木曜日以上）
command-leaderboard-option-date = 過去の日付、または過去の週や月のどれか1日
command-setup-option-champion-role = 先週のチャンピオンに付けるロール（Botに「ロールの管理」権限が必要）
command-setup-option-clear-champion-role = チャンピオンへのロール付与をやめます
command-setup-option-language = 投稿の言語（初期値はサーバーの言語）
choice = { $key ->
    [reels] リール
    [dots] Think-a-Dot
    [both] 両方
    [monday] 月曜級
    [tuesday] 火曜級
    [wednesday] 水曜級
    [thursday] 木曜級
    [friday] 金曜級
    [saturday] 土曜級
    [sunday] 日曜級
    [hardest] 最難関
    [today] 今日
    [week] 週間
    [month] 月間
    [all] 全期間
    [streak] 連続記録
    [champions] チャンピオン
    [division] ディビジョン
    [rating] レート
    [open] オープン
    [race] レース
    [nudge] ナッジ
    [classic] クラシック
    [gentle] やさしい
    [standard] ふつう
    [hard] むずかしい
    [steps] steps：どちらのパズルにも使える基本の解き方
    [rows] rows：Think-a-Dotを1段ずつ
    [counter] counter：3穴、斜めの列をカウンターとして使う
    [sides] sides：3穴、中央のあと左右
    [binary] binary：3穴、回数をすべて計算で求める
   *[auto] 自動
}
command-admin-erase = このサーバーのデータをすべて消去します

lesson-title = レッスン{ $number } · { $name }
course-title = { $puzzle }のレッスン
course-footer = { $total }個中{ $count }個が完了。
course-next = 次：{ $name }
lesson-footer = { $puzzle }のレッスン { $number }/{ $total }。ここはすべてランク外です。
lesson-start = { $puzzle }を学ぶ
lesson-try = 試す
lesson-back = 戻る
lesson-skip = スキップ
lesson-not-solved = 解けなくても大丈夫です。ここではヒントが無料なので、もう一度レッスンを試しましょう。
idea =
    { $key ->
        [flat] { lesson-flat-name }
        [sandwich] { lesson-sandwich-name }
        [hop] { lesson-hop-name }
        [ends] { lesson-ends-name }
        [over-the-top] { lesson-over-the-top-name }
        [lose-to-win] { lesson-lose-to-win-name }
        [follow] { lesson-follow-name }
        [top-gates] { lesson-top-gates-name }
       *[steering] { lesson-steering-name }
    }
lesson-flat-name = 押して平らに
lesson-flat-text = 各リールの下の**曲がり**は、そのボタンを押す回数で、+2なら**押す+**を2回、−1なら**押す-**を1回です。曲がりが全部0になると、リールがそろいます。
lesson-flat-alt = Bの曲がりは+2、Aは−1です。B+を2回、A-を1回押すと曲がりが全部0になり、リールがそろいます。
lesson-flat-task = 曲がりを0にします。正なら**押す+**、負なら**押す-**です。
lesson-flat-par = プッシュは1打で、パーは最少の打数です。最後のリールはAの曲がりを繰り返すだけなので、どちらの端でも両方消えます。
lesson-flat-over = 曲がりのある所だけを、その符号で、その回数だけ押しましょう。
lesson-sandwich-name = はさみうち
lesson-sandwich-text = **ナッジ**は2打で両隣の曲がりを½動かすので、**半端（½）にはさまれたリール**を、残りのプッシュが少なくなる向きにナッジします。端に半端が2つ並んだら、端のリールをナッジします。
lesson-sandwich-alt = BとDの曲がりは−½です。Cをナッジで下げると両方消え、C-を1回押して完成です。
lesson-sandwich-task = 半端の間をナッジします。正なら**ナッジ+**、負なら**ナッジ-**。あとは押して平らに。
lesson-sandwich-par = これでデイリーに挑戦できます。半端に回数が添えてある盤面では、3プッシュ以上減るときだけナッジが得です。
lesson-sandwich-over = ナッジ1回で半端が両方消えます。戻すのは無料なので、両方の向きを試して残りのプッシュを数えましょう。
lesson-hop-name = 半端のホップ
lesson-hop-text = 1つだけの半端の隣をナッジすると、半端はそのリールを**飛び越えます**。別の半端との間がリール1つになるまで近づけて、その間をナッジしましょう。
lesson-hop-alt = BとFに半端があります。CのナッジでBの半端がDへ移り、Eのナッジで両方消えます。
lesson-hop-task = **C**のナッジで半端をDへ送り、次に**E**をナッジ。両方の向きを試し、少ないほうを平らに。
lesson-hop-par = 半端は2つずつ進むので、偶数だけ離れた半端としか出会えません。
lesson-hop-over = ナッジは2回で十分です。それぞれ2つの向きがあるので、4通りで残るプッシュを比べましょう。
lesson-ends-name = 両端はひとつ
lesson-ends-text = 最初と最後のリールは**同じ曲がり**（Aのもの）を示すので、端に着いた半端は両端に現れます。中央で出会えない2つの半端も、端でなら出会えます。
lesson-ends-alt = CとDに半端があります。BのナッジでCの半端がAへ移り、Fの下にも現れます。Eのナッジで両方消えます。
lesson-ends-task = **B**のナッジで半端を両端へ送り、次に**E**をナッジ。両方の向きを試して平らに。
lesson-ends-par = 端のリールのナッジも使えます。半端が両端とその隣のリールの間を移ります。
lesson-ends-over = 2つの半端は、ナッジ1回ずつで反対の端へ向かいます。4通りの向きを比べましょう。
lesson-over-the-top-name = ぐるっと越える
lesson-over-the-top-text = 数字が0〜9のとき、2½を越えた曲がりは反対側から現れ、Aの曲がりが**5ジャンプ**します。Aが大きいときは、別の大きな曲がりを越えさせるとプッシュが減ります。
lesson-over-the-top-alt = Aは+5、Bは+2で、7プッシュに見えます。B-を3回押すとBが越えて0になり、Aも0にジャンプします。
lesson-over-the-top-task = 内側の曲がりを**逆向き**に押して0まで回します。次にAを平らに。
lesson-over-the-top-par = Aともう1つの曲がりの合計が5プッシュを超えるときに得です。ナッジでも曲がりを越えさせられます。
lesson-over-the-top-over = Aは最後に押します。内側を逆向きに3回押すと、Aは4から1に縮みます。
lesson-lose-to-win-name = 損して得取れ
lesson-lose-to-win-text = 数字が0〜8のとき、半端は添えてある3〜4プッシュで消せるので、ナッジが得なのは3プッシュ以上減るときだけです。1回ずつでは**損**なナッジも**2回合わせる**と得になることがあるので、戻す前にもう1手先を見ましょう。
lesson-lose-to-win-alt = 2つの半端は4プッシュずつかかります。Cのナッジは片方を動かすだけですが、続くEのナッジで両方消えます。
lesson-lose-to-win-task = 1回だけでは得しません。半端を両方消し、残りが最少になる2回のナッジを探しましょう。
lesson-lose-to-win-par = ここから先、必ずパーになる規則はありません。投稿にナッジの回数があるので、あとは自分で見つけましょう。
lesson-lose-to-win-over = 損でも半端をもう一方へ近づけましょう。2回目のナッジで両方消え、取り返せます。

lesson-one-press-name = 1回押す
lesson-one-press-text = 全リールを**同じ数字**にそろえましょう。各リールにボタンがあります。押すとそのリールは回らず、隣は1、その隣は2、という具合に回ります。スイッチが「**押す+**」なら数字が上がり、「**押す-**」なら下がります。9の次は0です。このプッシュ1回が**1打**で、盤面を解ける最少の打数が**パー**です。
lesson-one-press-alt = リールは4 5 4 3です。B+を1回押すと1 0 1 2が足され、5 5 5 5になります。
lesson-one-press-task = 両隣が同じ数字のリールを1回押します。両隣のほうが小さければ「**押す+**」、大きければ「**押す-**」です。
lesson-one-press-par = 押す順番は関係ありません。各ボタンを何回押すかがわかれば十分です。
lesson-one-press-over = 1回押せば十分でした。両隣が同じ数字のリールを探しましょう。

lesson-ramps-name = 坂
lesson-ramps-text = 同じ幅で上がる、または下がる並びを**坂**と呼びます。坂はボタンAで平らにできます。**1番目のリールから2番目を引き**、5より大きければ10を引き、-5より小さければ10を足します。これがAの**回数**です。+2なら「**押す+**」で2回、-3なら「**押す-**」で3回押します。
lesson-ramps-alt = リール7 5 3 1は階段のように下がっています。7引く5は+2で、A+を2回押すと7 7 7 7になります。
lesson-ramps-task = **1番目のリールから2番目を引き**、-5〜+5になるまで10を足すか引きます。それがAの回数です。
lesson-ramps-par = どんな坂もボタンAで平らになります。最後のボタンはAの逆なので、使う必要はありません。
lesson-ramps-over = Aだけで十分でした。1番目から2番目を引き、正なら「**押す+**」、負なら「**押す-**」です。

lesson-bends-name = 曲がり
lesson-bends-text = 両隣があるリールには**曲がり**があります。その数字から両隣の平均を引いた値です。ボタンは自分のリールの曲がりだけを変えるので、**曲がりから回数がわかります**。曲がり5は0と同じなので、まず-2〜+2になるまで5を足すか引きます。たとえば曲がりが+3なら、回数は-2です。
lesson-bends-alt = 2 5 4 3では、リールBが両隣の平均より2大きくなっています。B+を2回押すと4 5 6 7というまっすぐな坂になります。
lesson-bends-task = BとCで、**数字から両隣の平均を引きます**。-2〜+2になるまで5を足すか引き、その回数だけ押します。
lesson-bends-par = 曲がりを全部直すと、並びは平らか坂になります。坂の解き方はもうご存じですね。
lesson-bends-over = ボタン1つで十分でした。押す前に両方の曲がりを計算し、どちらも-2〜+2に収めましょう。

lesson-counting-name = 解き方のまとめ
lesson-counting-text = **まず曲がりを直します**。両端のリールを除き、左から右へ進みます。各リールの曲がりを計算し、-2〜+2になるまで5を足すか引いて、その回数だけ押します。これで並びは坂になります。**次にAで坂を平らにします**。数字が0〜9なら、リールがいくつでも使えます。
lesson-counting-alt = リール4 6 6 8の曲がりは+1と-1です。B+で5 6 7 0になり、C-で3 5 7 9の坂になります。A-を2回押すと3 3 3 3になります。
lesson-counting-task = **B**、**C**の順に曲がりを直します。坂になったら**A**で平らにしましょう。
lesson-counting-par = 数字が0〜9のデイリーは、これですべて解けます。次のレッスンではプッシュを減らします。
lesson-counting-over = 押す前に回数を確かめましょう。曲がりは-2〜+2、Aは-5〜+5です。Aは最後に押します。

lesson-fives-name = 5のワザ
lesson-fives-text = **押す前に**すべての回数を求めます。Aは、1番目のリールから2番目を引き、ほかの回数を全部足して、-5〜+5になるまで10を足すか引きます。次に、Aと、それ以外で一番多く押すボタンを見ます。2つの合計が**6回以上**なら、両方を変えましょう。正の回数からは5を引き、負の回数には5を足します。
lesson-fives-alt = 回数がA +5、B -1だと6プッシュです。Aから5を引いてBに5を足すと、A 0、B +4の4プッシュで済みます。
lesson-fives-task = 先にB、C、Aの回数を求めます。Aと、ほかで一番多い回数の合計が6回以上なら、両方を5ずつ変えましょう。
lesson-fives-par = 数字が0〜9なら、この解き方が必ず最少です。次は数字の種類が少ないリールです。
lesson-fives-over = 今回はAともう1つのボタンの合計が6回以上でした。押す前に両方の回数を5ずつ変えましょう。

lesson-halves-name = 0〜8の数字
lesson-halves-text = リールが0〜8で、8の次が0の盤面もあります。これまでどおり、曲がり、坂の順に直します。今度は曲がりが.5で終わることがあり、これを**半端**と呼びます。正の半端からは**4.5**を引き、負の半端には4.5を足します。Aも含めどの回数も、-4〜+4になるまで**9**を足すか引きます。この盤面では5や10を足し引きしないでください。
lesson-halves-alt = 数直線上の3つのジャンプ。+2.5引く4.5は-2、-0.5足す4.5は+4、+7引く9は-2です。
lesson-halves-task = B、C、Dの曲がり、坂の順に直します。半端は**4.5**だけ変え、**9**を足すか引いて-4〜+4にします。
lesson-halves-par = これで両方のリールの解き方がわかりました。`/practice` で長い並びも試しましょう。
lesson-halves-over = 半端を確かめましょう。正なら4.5を引き、負なら4.5を足します。どのボタンも4回以内で済みます。

lesson-one-marble-name = 玉1個
lesson-one-marble-text = 玉は**1打**で、矢印どおりに落ち、通ったゲートを**反転**します。明るい四角のゲートをすべて反転し、薄い丸のゲートはそのままにしましょう。
lesson-one-marble-alt = 穴Bの玉が矢印どおりに3つのNGゲートを通ります。3つとも反転してOKになります。
lesson-one-marble-task = 玉1個で解けます。上段のNGゲートの上の穴に落としましょう。
lesson-one-marble-par = { $rules ->
    [nudge] 玉は通ったゲートをすべて反転します。次は、どんな盤面も解ける手です。
   *[classic] 玉を落とす順番は関係ありません。各穴に何個落とすかがわかれば十分です。
    }
lesson-one-marble-over = 玉1個で十分でした。上段を見ましょう。そのゲートに玉を通せるのは、真上の穴だけです。

lesson-nudge-gates-name = ナッジ
lesson-nudge-gates-text = **ナッジ**は2打でゲートを1つだけ反転するので、そのゲートのボタンをタップします。ナッジなら**どんな盤面も**解けます。
lesson-nudge-gates-alt = ゲート1と5がNGです。1回ずつナッジすると、すべてOKになります。
lesson-nudge-gates-task = 番号のボタンで、NGゲートを1回ずつナッジしましょう。NGゲートは四角です。
lesson-nudge-gates-par = これでどのデイリーも解けます。次からは玉で打数を縮めます。
lesson-nudge-gates-over = ナッジ2回で十分でした。四角いゲートだけを1回ずつナッジしましょう。

lesson-top-row-name = 上段
lesson-top-row-text = 玉では、盤面を上から1段ずつ直します。玉が上段で通るのは、その穴の真下のゲートだけです。上段のNGゲートの上に**玉を1個**ずつ落としましょう。ほかの段はまだ気にしなくて大丈夫です。
lesson-top-row-alt = AとCの下の上段ゲートがNGです。AとCに玉を1個ずつ落とすと、上段がOKになります。
lesson-top-row-task = 上段のNGゲートの上に玉を**1個**ずつ落とします。
lesson-top-row-par = この盤面ではほかの段もOKになりました。ふつうは続けて直す必要があります。
lesson-top-row-over = 上段だけを見ましょう。NGゲートには玉が1個必要で、OKゲートにはいりません。

lesson-pairs-name = 中段
lesson-pairs-text = 同じ穴に**玉を2個**落とすと、上段は元のままです。中段を**左から右へ**見ていき、NGゲートがあれば、その**右上**の穴に2個落とします。右隣のゲートも、OKかどうかに関係なく反転します。そのゲートは次に直すので大丈夫です。
lesson-pairs-alt = 中段の1つ目がNGです。Bに2個落とすとそれが直り、2つ目がNGになります。Cに2個落とすと2つ目と3つ目が直ります。
lesson-pairs-task = 中段で一番左のNGゲートを見つけ、その右上の穴に玉を**2個**落としましょう。
lesson-pairs-par = 上段は1個ずつ、中段は2個ずつで直せます。次は下段です。
lesson-pairs-over = 玉2個で十分でした。中段を左から見て、NGゲートの右上の穴を使いましょう。

lesson-fours-name = 下段
lesson-fours-text = 同じ穴に**玉を4個**落とすと、上の2段は元のままです。下段を**左から右へ**見ていき、NGゲートがあれば、その真上の穴の**右隣の穴**に4個落とします。さらに右のゲートも1つ反転します。玉だけを使ってきたなら、最後のゲートは自然にOKになります。
lesson-fours-alt = 下段の最初と最後がNGです。Bに4個落とすと最初が直り、3つ目がNGになります。Dに4個落とすと3つ目と最後が直ります。
lesson-fours-task = 下段で一番左のNGゲートと、その真上の穴を見つけます。その右隣の穴に玉を**4個**落としましょう。
lesson-fours-par = これで3段とも直せます。次は組み合わせましょう。
lesson-fours-over = 玉4個で十分でした。左のNGゲートを見て、その1つ右の穴を使いましょう。

lesson-all-rows-name = 解き方のまとめ
lesson-all-rows-text = 上の段から順に、各段を左から右へ直します。上段のNGゲートには真上に**1個**、中段なら右上の穴に**2個**、下段なら1つ右の穴に**4個**落とします。ほかのゲートも変わるので、1ステップごとに見直しましょう。穴がいくつでも使えます。
lesson-all-rows-alt = Aに1個で上段、Cに2個で中段、Bに4個で下段が直ります。
lesson-all-rows-task = 左から右へ進みます。上段は真上に**1個**、中段は右上に**2個**、下段は1つ右の穴に**4個**です。
lesson-all-rows-par = どんな幅のデイリーもこれで解けます。玉を使いすぎることが多いので、次のレッスンで減らします。
lesson-all-rows-over = 1段を終えてから次に進み、いつも一番左のNGゲートから直しましょう。

lesson-shortcut-name = 近道
lesson-shortcut-text = **まず紙の上で**各段を解き、各穴に落とす玉の数を書きます。これが**回数**です。全部の穴で2個増やしても、1つの穴に8個落としても結果は同じです。そこで**すべての回数に2を足し**、8以上なら8を引きます。これを3回くり返すと解が4つそろうので、玉が一番少ないものを使いましょう。穴がいくつでも使えます。
lesson-shortcut-alt = 回数1 6 6では玉が13個です。2ずつ足すと3 0 0、5 2 2、7 4 4になります。最短は3 0 0で、玉は3個です。
lesson-shortcut-task = 紙で玉を数えます。すべての回数に2を足す計算を3回します（8は0、9は1）。4つのうち最短の解を使いましょう。
lesson-shortcut-par = 近道を使えば玉は必ず最少です。`/practice` で広い盤面も試しましょう。
lesson-shortcut-over = 4つの中にもっと短い解がありました。落とす前に4つとも書き出しましょう。「**計算を表示**」も役立ちます。

lesson-follow-name = 玉を追う
lesson-follow-text = 矢印を目で追い、**直す数が崩す数より多い**玉を落とします。そんな玉がなくなったら、残りをナッジします。
lesson-follow-alt = ゲート2と4がNGです。Bの玉が両方を直し、ゲート6を崩します。最後にナッジでゲート6を直します。
lesson-follow-task = **直す数が崩す数より多い**玉を落とし、また見直します。なくなったらNGゲートをナッジしましょう。
lesson-follow-par = 穴がいくつでも使えますが、最短とは限りません。次のレッスンでもう1つのコツを紹介します。
lesson-follow-over = 動かす前に、すべての穴から矢印を追いましょう。ナッジは、直す数のほうが多い玉がないときだけです。
lesson-top-gates-name = 奇数と偶数
lesson-top-gates-text = 上段のNGゲートには玉が**奇数**個、OKゲートには偶数個必要です。同じ穴に**2個**落とすと上段はそのままで、ナッジ1回分の打数で左右両方へ玉が通ります。
lesson-top-gates-alt = 上段はOKです。Bに2個落とすと上段はそのままで下のゲートが直り、最後の1つをナッジします。
lesson-top-gates-task = 上段はOKです。**2個**でいちばん多く直る穴を探し、残りをナッジしましょう。
lesson-top-gates-par = 2個なら穴の両側の中段ゲートを反転できます。1個ではできません。
lesson-top-gates-over = 玉2個とナッジ1回で十分です。戻すのは無料なので、各穴で2個ずつ試しましょう。

lesson-steering-name = 玉を誘導する
lesson-steering-text = **先に**ナッジすると、玉はそのゲートで逆へ進みます。玉が反転して元に戻すので、OKのゲートでも使えます。
lesson-steering-alt = ゲート3と8がNGです。先にゲート5をナッジすると、Cの玉がゲート3、5、8を通り、すべてOKになります。
lesson-steering-task = 上段のNGゲートから矢印を追います。**先に**通り道の中段ゲートをナッジし、それから玉を落としましょう。
lesson-steering-par = ナッジがあると手の順番が大切です。必ずパーになる簡単な法則はないので、`/practice` で工夫してみましょう。
lesson-steering-over = ナッジは玉より先です。玉が通る中段のゲートを、OKでもナッジしましょう。

working-solved = もう完成しています。
working-counts = 押す：{ $counts }
working-bend = { $reel }の曲がり：{ $sum }
working-ramp = 坂（A）：{ $sum }
working-same = { $number }なので回数は{ $count }。
working-shorter = { $plain }より{ $shorter }が短い
working-top = 上段：{ $counts }
working-middle = 中段：{ $counts }
working-bottom = 下段：{ $counts }
working-top-none = 上段：玉なし
working-middle-none = 中段：玉なし
working-bottom-none = 下段：玉なし
working-shortcut = 近道：すべての回数に{ $added }を足す
working-play = 手順：{ $counts }

reason-bend = { $side ->
    [above] リール{ $reel }は両隣の平均より{ $gap }大きく、{ $press }で両隣が上がって近づきます。
   *[below] リール{ $reel }は両隣の平均より{ $gap }小さく、{ $press }で両隣が下がって近づきます。
    }
reason-bend-around = { $side ->
    [above] リール{ $reel }は両隣の平均より{ $gap }大きく、{ $press }でその差が、0と同じ働きの{ $goal }に近づきます。
   *[below] リール{ $reel }は両隣の平均より{ $gap }小さく、{ $press }でその差が、0と同じ働きの{ $goal }に近づきます。
    }
reason-half-turn = リールが1つおきに{ $gap }ずれていて、{ $press }でその差が縮まり始めます。
reason-ramp = { $slope ->
    [up] 並びが{ $step }ずつ上がっていて、{ $press }で平らに近づきます。
   *[down] 並びが{ $step }ずつ下がっていて、{ $press }で平らに近づきます。
    }
reason-slope = { $slope ->
    [up] 曲がりを直すと{ $step }ずつ上がる坂になり、{ $press }でその傾きがゆるくなります。
   *[down] 曲がりを直すと{ $step }ずつ下がる坂になり、{ $press }でその傾きがゆるくなります。
    }
reason-clears = { $idea }：このナッジで{ $first }と{ $second }の半端が消えます。
reason-hops = { $idea }：このナッジで{ $first }の半端が{ $second }へ移ります。
reason-clears-one = { $idea }：{ $first }の半端が消え、{ $second }の曲がりは反対側へ回ります。
reason-moves-halves = { $idea }：{ $first }と{ $second }の曲がりが½動き、パーにつながります。
reason-flat = { $reel }の曲がりは{ $bend }で、{ $press }が{ $count }回必要です。
reason-over-the-top = { $press }で{ $reel }の曲がりを越えさせ、Aをジャンプさせます。
reason-before-a-nudge = 他の手で{ $reel }の曲がりが変わると、{ $press }が必要になります。
reason-marble-fixes = この玉はゲート{ $fixed }を直し、何も崩しません。
reason-marble-breaks = この玉でゲート{ $broken }は一度NGになりますが、その矢印があとの玉を誘導します。
reason-marble-mixed = この玉は{ $fixes ->
   *[other] ゲート
    }{ $fixed }を直し、{ $breaks ->
   *[other] ゲート
    }{ $broken }を一時的に崩します。
reason-gate-fixed = ゲート{ $gate }はNGで、このナッジならほかを反転せずに直せます。
reason-gate-steers = ゲート{ $gate }はOKですが、今矢印を変えるとあとの玉を逆へ誘導できます。
reason-gate-early = ゲート{ $gate }は今はOKですが、途中で反転するので、このナッジで最後にOKになります。

## The web board

web-redo = 進む
web-strokes = 打数
web-par = パー
web-best = 最少
web-hints = ヒント +{ $count }
web-moves = 手順
web-start = 開始
web-back-to = { $move }、{ $count }手目
web-goal-reels = 曲がりを全部0にします。黄色の½は、隣のリールをドラッグしてナッジ。
web-goal-odd-reels = 曲がりを全部0にします。½は表示の回数押すか、リールをドラッグしてナッジ。
web-goal-dots = オレンジのゲートを全部反転します。玉を落とすか、2打で直接タップ。
web-first-press = 光るボタンをタップ。その上の曲がりが0に近づきます。
web-first-nudge = 光る矢印をタップ。リールをナッジして、隣の½を動かします。
web-first-marble = 光る穴をタップ。玉は通ったゲートを反転します。
web-press = { $move }を押す
web-nudge-up = { $name }をナッジで上げる
web-nudge-down = { $name }をナッジで下げる
web-marble = { $name }に玉を落とす
web-wrong-gate = ゲート{ $count }をナッジ、NG、{ $side }向き
web-right-gate = ゲート{ $count }をナッジ、OK、{ $side }向き
web-left = 左
web-right = 右
web-one-stroke = { $move } · 1打
web-two-strokes = { $move } · 2打
web-wrong-gates = NGゲート：{ $name }
web-digits = リール：{ $name }
web-try-is-full = 1回のトライは{ $count }手までです。戻すのも最初へ戻るのも無料です。
web-saving = 保存中…
web-not-saved = まだ保存できていません。このページが再試行を続けます。
web-copy-note = この手順をDiscordの「{ button-type }」に貼り付けることもできます。
web-copy = コピー
web-copied = コピー済み
web-dead-title = このリンクでは盤面を開けません
web-dead = リンクが不完全か、盤面がもう保存されていません。Discordで/playか/practiceを使い、「{ button-web }」をタップしてください。
web-connecting = Parbotが応答しません。再試行を続けます。
web-no-answer = Parbotが応答しません。少ししてからもう一度お試しください。
web-unreadable = {"{"}"moves": "C-1 NC-1"{"}"}のようなJSONを送ってください。
web-too-large = 上限の{ $count } KiBを超えています。何も変わっていません。
web-came-too-late = 挑戦はすでに終了していたため、今回の{ $strokes }打は記録されません。
web-points = 点
web-next-in-discord = 次の盤面はDiscordにあります。
web-new-idea = 新しい考え方：{ $name }。レッスンはDiscordの /learn にあります。
web-opponent = 相手
web-replay = リプレイ
web-yours = あなた
web-play = 再生
web-pause = 一時停止
web-step = 1手進む
web-result = 結果
web-time = タイム
web-time-left = 残り{ $name }
web-time-up = 時間切れ
web-keys = ヘルプとキー操作
web-close = 閉じる
web-key-choose = リールを選ぶ
web-key-press = その+か−を押す
web-key-nudge = ナッジで上げる・下げる
web-key-letter = そのリールの+を押す
web-key-letter-down = そのリールの−を押す
web-key-marble = その穴に玉を落とす
web-key-move = 穴かゲートを選ぶ
web-key-use = 落とす、またはナッジ
web-hold = 長押しかカーソルを重ねると、動きを予告します。試すのは無料で、ベストが記録されます。ヒントはDiscordにあります。
