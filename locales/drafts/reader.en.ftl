
typed-this-week = this week
typed-last-week = last week, previous week
typed-this-month = this month
typed-last-month = last month, previous month
reply-wrong-list = { $puzzle }: that list does not solve it. It cost no stroke.
reply-finished = { $puzzle }: you have finished it already.
explain-nudges-not-by-method = The { $method } method does not apply here: it uses no nudges, and the best solution needs them. These steps show what the nudges save instead.
