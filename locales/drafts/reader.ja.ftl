
typed-this-week = 今週, こんしゅう
typed-last-week = 先週, せんしゅう, 前週
typed-this-month = 今月, こんげつ
typed-last-month = 先月, せんげつ, 前月
reply-wrong-list = { $puzzle }：その手順では解けません。打数は増えていません。
reply-finished = { $puzzle }：すでに終了しています。
explain-nudges-not-by-method = { $method }の解き方はナッジを使いませんが、最善の解にはナッジが必要なので、ここでは使えません。代わりに、ナッジで減る打数を示します。
