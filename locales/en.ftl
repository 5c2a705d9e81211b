# Parbot in English. The syntax is Fluent's (https://projectfluent.org), and the markup is Discord's.

## Small pieces

list-separator = {", "}
list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-more = { $count } more
no-name = (no name)
cancel = Cancel
back = Back
cancelled = Cancelled. Nothing changed.
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
against-par = { $over ->
    [0] par
   *[other] +{ $over }
}
time-seconds = { $seconds }s
time-minutes = { $minutes }m { $seconds }s
time-hours = { $hours }h { $minutes }m
level = { $level ->
    [monday] Monday
    [tuesday] Tuesday
    [wednesday] Wednesday
    [thursday] Thursday
    [friday] Friday
    [saturday] Saturday
    [sunday] Sunday
   *[hardest] Hardest
}

## Dates. Weekdays count from 1 for Monday. The bot must be able to read these back.

weekday = { $number ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
weekday-short = { $number ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
month = { $number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
month-short = { $number ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
date = { $weekday } { $day } { $month }
date-short = { $weekday } { $day } { $month }
season-week = the week of { $day } { $month }
season-month = { $month } { $year }

## The board

title-practice = { $puzzle } · { $level } practice
goal-reels = Make all reels show the same digit.
goal-dots = Flip every square gate.
board-reels-press = Make all reels match. A press turns each reel by its distance from that button. After { $highest } comes 0.
board-reels-nudge = Make all reels match. A nudge turns one reel by 1 and costs 2 strokes. After { $highest } comes 0.
board-dots = Flip every wrong gate: { $wrong }. A marble follows the arrows and flips each gate on its way.
board-dots-nudge = Flip every wrong gate: { $wrong }. A marble follows the arrows and flips each gate. Or tap one gate, for 2 strokes.
board-strokes = **Strokes { $strokes }** · Par { $par }
board-to-go = { $count } to go
board-best = Best { $strokes }
board-played = Played: { $moves }
board-played-nothing = Played: nothing yet
board-turned = Turned by { $turns }
board-flipped = Flipped: { $gates }
board-welcome = New here? Try the one-minute start.
board-clock = ⏱️ Your clock is running. It only breaks ties.
board-missed = That list does not solve it. It was not played, and it cost { $cost } strokes. It would have led to `{ $position }`.
unranked-peeked = Unranked: you used the solver on this puzzle.
unranked-late = Unranked: this daily has closed.
unranked-voided = Unranked: an admin voided this day.
unranked-removed = Unranked: an admin removed this result.
unranked-spent = Unranked: you had begun this daily before deleting your data.
hint = { $kind ->
    [nudge] 💡 Hint: nudge **{ $move }**.
   *[press] 💡 Hint: press **{ $move }**.
}
hint-undo = { $kind ->
    [nudge] 💡 Hint: undo { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, then nudge **{ $move }**.
   *[press] 💡 Hint: undo { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, then press **{ $move }**.
}
ask-hint = **Take a hint?** It adds { $cost } strokes and names a best next press.
ask-hint-tries = **Take a hint?** It names the next step toward par. It adds { $cost } strokes to this try and every later one.
ask-hint-ends = **Take a hint?** It adds { $cost } strokes, so no try could beat your best after it. Your attempt would end, and your best would stand.
ask-give-up-practice = **Give up?** You will see the solution.
ask-give-up = **Give up?** You will see the solution and score nothing. There is no second attempt.
ask-answer-practice = **Show the answer?** That ends this board.
ask-answer-solved = **Show the answer?** Your best score stands, but you cannot try again.
ask-answer = **Show the answer?** You will score nothing, and you cannot try again.
button-undo = Undo
button-reset = Reset
button-type = Type moves
button-hint = Hint
button-take-hint = Take the hint
button-keep-playing = Keep playing
button-give-up = Give up
button-give-up-yes = Yes, give up
button-answer = Show the answer
button-answer-yes = Yes, show it
button-working = Show working
button-hide-working = Hide working
button-start = One-minute start
switch-up = Press +
switch-down = Press -
switch-nudge-up = Nudge +
switch-nudge-down = Nudge -

## Typed moves

form-title = Type moves
form-board = The board (only for reading)
form-moves = Your moves
form-example = For example: { $moves }
form-reels-key = After { $highest } comes 0.
form-dots-holes = Holes: { $holes }
form-dots-key = A gate with ✗ is wrong.
which-puzzle = Which puzzle is that list for? I will play it on that board, and you can undo it for free.
which-puzzle-costs = Which puzzle is that list for? If it does not solve that one, it costs { $cost } strokes.

## The result

result-par = ⛳ Solved at par!
result-solved = Solved!
result-unsolved = Not solved.
score = { $strokes ->
    [one] { $strokes } stroke, par { $par }
   *[other] { $strokes } strokes, par { $par }
}
score-gave-up = { $strokes ->
    [one] Gave up after { $strokes } stroke; par is { $par }
   *[other] Gave up after { $strokes } strokes; par is { $par }
}
score-saw-answer = Saw the answer without a solve; par is { $par }
score-out-of-strokes = An attempt ends at { $limit } strokes; par is { $par }
score-out-of-moves = An attempt ends after { $limit } moves; par is { $par }
result-place = Place { $place } of { $solvers } so far
result-worse-try = This try took { $strokes } strokes, so your best stands.
result-can-save = { $count ->
    [one] You can still save { $count } stroke. Trying again is free.
   *[other] You can still save { $count } strokes. Trying again is free.
}
result-hints-limit = With the hints that you took, no try can do better.
result-out-of-moves = An attempt ends after { $limit } moves. Your best stands.
result-closed = This daily has closed. Your best stands.
result-solution = Best solution: `{ $moves }`
mistake-move = Biggest mistake: **{ $move }** on stroke { $stroke } (+{ $loss }).
mistake-undone = Biggest mistake: **{ $move }** on stroke { $stroke }, which you undid (+{ $loss }).
mistake-hint = Biggest cost: a hint on stroke { $stroke } (+{ $loss }).
mistake-list = Biggest mistake: a failed list on stroke { $stroke } (+{ $loss }).
button-retry = Try for better
button-details = Details
button-share = Share
button-play = Play { $puzzle }
button-leaderboard = Leaderboard
button-another = Another
button-harder = Try { $level }
button-lesson = Lesson: { $name }
button-next-lesson = Next lesson
button-next-course = Learn { $puzzle }
button-practise = Practise
button-lesson-again = Another like it
share-unranked = unranked
share-tries = { $count ->
    [1] On the first try
   *[other] The best of { $count } tries
}

## The details of a result

review-title = Details
review-scramble = Scramble: `{ $position }`
review-strokes = Your strokes
review-more = … and { $count } more
review-lost = Where par was lost
review-lost-presses = Wasted presses: +{ $strokes }
review-lost-nudges = Wasted nudges: +{ $strokes }
review-lost-undone = Undone presses: +{ $strokes }
review-lost-hints = Hints: +{ $strokes }
review-lost-lists = Failed lists: +{ $strokes }
review-key = ✅ closer · ❌ not closer · ↩️ undone · 💡 hint · 📝 failed list
review-key-nudge = ✅ a best move · ❌ cost extra strokes · 💡 hint
review-counts = Presses of each button
review-you = You
review-best = Best
review-picture = { $position } solved step by step with { $moves }.

## The daily post

post-ping = { $role } Today's puzzles are up.
post-classic = Solve each in as few presses as you can.
post-nudge = Solve each in as few strokes as you can. Your best try counts.
post-race = **Race day.** Play shows a scramble of your own and starts your clock.
post-how = Tap Play, or use { $play }. Open until { $time }.
post-heading = { $puzzle } · par { $par }
post-sealed = { $board }, sealed
post-footer-race = Fewest strokes wins, and time breaks ties.
post-footer-reply = You can also reply to this post with your moves. Leave the ping on.
post-footer-spoiler = You can also reply to this post with your moves in ||spoiler bars||. Leave the ping on.
post-picture = { $puzzle }: { $position }, par { $par }.
button-how = How to play
recap-title = Recap of { $date }
recap-champions = { $count ->
    [one] 🏆 Champion of { $season }: { $names } ({ $points })
   *[other] 🏆 Champions of { $season }: { $names } ({ $points })
}
recap-voided = This day was voided. It counts for nothing and breaks no streak.
recap-best = best { $strokes }
recap-nobody = No ranked solves.
recap-race = Each racer had their own scramble.

## Replies in chat

reply-solves-nothing = That list solves none of today's puzzles. It cost nothing.
reply-solves-nothing-last = That list solves none of today's puzzles. It cost no stroke, but I won't take more replies from you today. Use Play or `/submit`.
reply-restricted = I am not taking more replies from you today. Use Play or `/submit`.
reply-race = Replies are not taken in a race. Press Play for a scramble of your own.

## Leaderboards and stats

table-name = Leaderboard
table-all-time = all time
table-streaks = Leaderboard · live streaks
table-rule-day = Points, and strokes over par.
table-rule-race = Points, and the time that breaks ties.
table-rule-week = Points. Each player's best { $days } days count.
table-rule-all = Points. Every day counts.
table-rule-streak = Dailies solved in a row.
table-streak-any-puzzle = A streak counts either puzzle, so there is one table for both.
table-players = { $count ->
    [one] { $count } player.
   *[other] { $count } players.
}
table-page = Page { $page } of { $pages }.
table-more = /leaderboard has more tables.
table-not-on-it = You are not on this table yet.
table-empty-open = No ranked solves yet. { $play } and be the first.
table-empty-paused = No ranked solves. The daily is paused.
table-empty-voided = No ranked solves. Today's daily was voided.
table-empty-closed = No ranked solves, and no daily is open now.
table-empty-streaks = Nobody has a streak now.
button-previous = Previous
button-next = Next
button-today = Today
button-week = Week
button-all = All time
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
stats-title = Stats
stats-none = No ranked solves here yet for { $name }.
stats-points = **Points:** Week { $week } · Month { $month } · All { $all }
stats-streak = **Streak:** { $days } · best { $best }
stats-at-par = { $solves ->
    [one] **At par:** { $percent }%, { $count } of { $solves } solve
   *[other] **At par:** { $percent }%, { $count } of { $solves } solves
}
stats-chart = Strokes over par on each of the last { $days } days. A dot is a day at par.
stats-picture = Strokes over par by day: { $days }.

## The solver

solve-assumed-base = I assumed base { $base }. For another, end the position with words such as "base 8".
solve-solved = **Par 0.** It is solved already.
solve-par = **Par { $par }:** `{ $moves }`
solve-unsolvable = **Unsolvable.** { $reason }
solve-no-explanation = No explanation
guard-title = This could spoil your puzzle
guard-here = A ranked { $puzzle } board of this size ({ $board }) is still open for you. Even a similar position would give its answer away.
guard-elsewhere = A ranked { $puzzle } board of this size ({ $board }) is still open for you, here or in another server. Even a similar position would give its answer away.
guard-unranks = Finish it first, or solve anyway, which makes that attempt **unranked** for good.
guard-ends = Finish it first, or solve anyway, which **ends** that attempt. A score that you have already made stands.
guard-both = Finish it first, or solve anyway, which makes a classic attempt **unranked** for good, and **ends** one with nudges.
guard-unranked = Your attempt at that puzzle is now unranked. You can still play it.
guard-ended = Your attempt at that puzzle has ended. Any score that you had made stands.
guard-did-both = Your classic attempt is now unranked, and the one with nudges has ended.
button-solve-anyway = Solve anyway

## Help

help-idea = Golf for puzzles. Solve each daily scramble in as few strokes as you can. **Par** is the proven fewest.
help-how-title = How to play
help-reels = Make every reel show the same digit. A button turns each reel by its distance from that button.
help-dots = Flip every square gate. A marble follows the arrows, and flips each gate on its way.
help-scoring-title = Scoring
help-scoring-classic = You have one ranked attempt, and every press is a stroke. An undone press still counts. A hint adds 2 strokes, and so does a typed list that does not solve. Par earns 100 points, and any solve at least 10.
help-scoring-nudge = A press is 1 stroke. A **nudge** moves a single reel or gate, for 2. Undo gives strokes back, and your best solve of the day counts. A hint adds 2 strokes. Par earns 100 points, and any solve at least 10.
help-new-title = New here?
help-new-classic = Guessing will not get you far, but each puzzle has a simple method. The lessons teach it.
help-new-nudge = Nudges alone finish any board. The lessons show how to save strokes.
help-play-title = Play
help-play =
    `/play` opens today's board
    `/submit` plays typed moves, such as `D+2 E-2`
    `/learn` teaches the methods
    `/practice` deals unranked boards
    `/solve` solves any position
help-compete-title = Compete
help-compete =
    `/leaderboard` and `/stats` show the standings
    `/remind` sends a direct message before a daily closes
help-admins-title = Admins
help-admins =
    `/setup` chooses the channel, time and rules
    `/admin` pauses, voids, exports and erases
help-privacy-title = Privacy
help-privacy = I keep your id, your display name, and your moves and scores. I keep no chat. `/mydata export` shows all of it, and `/mydata delete` removes it. A server's data goes 30 days after I am removed. To report a problem, use the contact in my profile.

## Reminders and a member's data

remind-on = Reminders are on. If you have solved nothing two hours before this server's daily closes, I will send you one direct message. You need to allow direct messages from this server.
remind-off = Reminders are off for this server.
reminder = ⛳ The daily in { $channel } closes at { $time }, and you have not solved it yet.
button-stop-reminders = Stop reminders
mydata-export = Here is everything I keep about you, from every server.
mydata-ask-title = Delete all your data?
mydata-ask = Your name, attempts, scores, streaks and reminders go from **every** server, for good. You get no second attempt at a daily that you have begun today.
button-delete-my-data = Delete my data
mydata-deleted = Your data is deleted.

## Setup

setup-title = Parbot is set up
setup-first = Today's daily is on its way to { $channel }.
setup-again = Today's scrambles will be posted again in { $channel }. Other changes apply from the next daily.
setup-unchanged = Changes apply from the next daily.
setup-settings-title = Settings
setup-settings =
    Channel: { $channel }
    Time: { $time } in `{ $zone }`
    Puzzles: { $puzzles }
    Mode: { $mode ->
        [race] race (sealed scrambles, and time breaks ties)
       *[open] open (one scramble for everyone)
    }
    Rules: { $rules ->
        [classic] classic (presses only, and one try)
       *[nudge] nudge (anyone can finish, and the best try counts)
    }
    Difficulty: { $difficulty ->
        [gentle] gentle
        [hard] hard
       *[standard] standard
    }
    Pings: { $pings }
setup-nobody = nobody
setup-next-title = Next post
setup-paused = Paused until `/admin resume`.
setup-role-title = ⚠️ That role cannot be pinged
setup-role = { $role } cannot be mentioned, so it will not be notified. Allow anyone to mention it in the role's settings.
setup-manage-messages = Optional: with Manage Messages in that channel, I delete replies that would give the answer away.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-read-message-history = Read Message History

## Admin

status-title = Status
status-last-title = Last post
status-none = None yet.
status-void = { $date } (void)
status-sent = Posted in { $channel } { $time }.
status-about-to = About to be posted.
status-retrying = ⚠️ Not posted yet: { $cause }. I will keep trying.
status-failed = ⚠️ Not posted: { $cause }. Fix that, then run `/setup` to post it.
status-not-posted = Not posted.
failure-channel-gone = the channel was deleted
failure-cannot-see = I cannot see the channel (View Channel)
failure-missing-permissions = I lack a permission in the channel (Send Messages, Embed Links or Attach Files)
failure-day-closed = the day closed before it could be posted
failure-unreachable = Discord did not answer
failure-limited = Discord asked me to wait
failure-bad-token = Discord refused my token
failure-refused = Discord refused the message
failure-database = I could not read my database
failure-fault = there was a fault in the bot
admin-paused = Paused. An open daily stays open until it closes. No new one is posted, and the days off break no streak.
admin-resumed = Resumed. The next post is due { $time }.
admin-resumed-now = Resumed. Today's daily is on its way. The next post is due { $time }.
void-ask-title = Void { $date }?
void-ask = { $count ->
    [one] Its { $count } result will be removed for good, and the day will break no streak.
   *[other] Its { $count } results will be removed for good, and the day will break no streak.
}
button-void = Void the day
void-done = { $date } is void.
remove-ask-title = Remove this result?
remove-ask = The results of { $name } on { $date }, worth { $points }, will go for good. They get no second attempt.
remove-ask-one = The { $puzzle } result of { $name } on { $date }, worth { $points }, will go for good. They get no second attempt.
button-remove = Remove it
remove-done = { $count ->
    [one] Removed { $count } result.
   *[other] Removed { $count } results.
}
erase-ask-title = Erase this server's data?
erase-ask = Its settings, dailies and every member's results will go for good, and posts will stop. `/admin export` saves the results first.
button-erase = Erase everything
erase-done = This server's data is erased. `/setup` starts again.
export-done = { $count ->
    [one] { $count } result, newest day first.
   *[other] { $count } results, newest day first.
}
export-rest = That is all one file can hold: `/admin export until:{ $date }` has the older ones.

## Errors

error-unknown = I don't know that button or command. It may be from an older version. `/play` opens today's board.
error-not-in-server = Parbot is played in servers. Use this command in one.
error-not-yours = That button belongs to another member. `/play` opens a board of your own.
error-board-gone = That board is no longer stored. `/play` opens today's, and `/practice` a new one.
error-not-admin = That needs the Manage Server permission.
error-too-fast = Too fast: that one was not counted. Wait a moment, then go on.
error-too-many-boards = That is a lot of new boards in one minute. Finish one, or try again soon.
error-not-set-up = This server has no daily yet. An admin can start it with `/setup`. `/learn` and `/practice` work already.
error-paused = The daily is paused here. `/practice` is always open.
error-nothing-open = No daily is open. The next is due { $time }.
error-not-today = There is no { $puzzle } daily today. `/practice` has new boards.
error-closed = The daily of { $date } is closed. You can still practise on it, unranked.
button-practise-it = Practise it
error-no-daily = There was no such daily here on { $date }.
error-not-closed = Only closed dailies can be practised. `/play` opens today's.
error-same-answer = That daily has the same answer as one that is open now. It can be practised once that one closes.
error-level-and-date = Choose a `level` or a `date`, not both.
error-finished = You have finished that daily already. `/play` shows your result.
error-play-first = This is a race, so each player has a scramble of their own. Press Play to see yours first.
error-which-puzzle = That list fits more than one puzzle. Send it again with the `puzzle` option. It cost nothing.
error-shared-already = You have shared this result already.
error-cost-nothing = That cost nothing.
error-you-typed = You typed: { $text }
error-no-moves = That list has no presses in it, and it cost nothing.
error-moves-for-any = That is not a list for any of today's puzzles, and it cost nothing.
error-date = I can't read { $text } as a date. Write it like `2026-03-14`, `14 March` or `yesterday`.
error-time = I can't read { $text } as a time of day. Write it like `09:00`, `9am` or `21:30`.
error-zone = I don't know the time zone { $text }. Try a city such as `Berlin`, or an offset such as `UTC+2`.
error-zone-ambiguous = { $text } could be { $zones }. Run `/setup` again with one of those.
error-permissions = I lack these permissions in { $channel }: **{ $permissions }**. Grant them, then run `/setup` again. Nothing was changed.
error-bad-channel = { $channel } is gone or is not an ordinary text channel. Run `/setup` with the `channel` option. Nothing was changed.
error-permissions-unknown = Discord did not tell me my permissions in that channel. Nothing was changed. Please try again.
error-no-result = That player has no such result on { $date }.
error-void-already = The daily of { $date } is void already.
error-not-saved = ⚠️ That was **not saved**: I could not use my database, so nothing changed. Please try again in a moment.
error-apology = ⚠️ Sorry, something went wrong on my side. `/play` shows where your board stands.
error-too-slow = Sorry, I was too slow to open that. Please press it again.
