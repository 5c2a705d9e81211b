# Parbot in English. The syntax is Fluent's (https://projectfluent.org), and the markup is Discord's.

## Small pieces

# The name of this language in itself.
language-name = English
list-separator = {", "}
list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-more = { $count } more
no-name = (no name)
former-member = a former member
cancel = Cancel
back = Back
cancelled = Cancelled. Nothing changed.
ask-again = That question was out of date, so nothing was done. This is how things stand now.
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
time-hours = { $hours }h { $minutes }m { $seconds }s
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
date-with-year = { $day } { $month } { $year }

## Words that the bot reads in typed dates and times, and never shows. Each message is a list with commas.
## Give all that people type in the language. Case and accents do not matter. Write {""} for an empty list.

typed-today = today
typed-yesterday = yesterday
typed-before-yesterday = day before yesterday
typed-tomorrow = tomorrow
typed-this-week = this week
typed-last-week = last week, previous week
typed-this-month = this month
typed-last-month = last month, previous month
# Words that add nothing to a date, such as "de" in "24 de diciembre".
typed-date-fillers = the, of, on
# What follows a number to say that it is the year, the month or the day, as in "2026年12月24日" or "24th".
typed-year-marks = {""}
typed-month-marks = {""}
typed-day-marks = st, nd, rd, th
typed-noon = noon, midday
typed-midnight = midnight
# These may stand before or after the hour, as in "午後9時" or "9 de la noche".
typed-before-noon = am, a.m., in the morning
typed-after-noon = pm, p.m., in the afternoon, in the evening
# The evening or the small hours, whichever fits the hour.
typed-at-night = at night
# What follows the hour to add 30 minutes, as in "9時半" or "9 y media".
typed-half-past = {""}
# Words that add nothing to a time, such as "Uhr", "a las", "時" and "分".
typed-time-fillers = at, o'clock, h, hr, hrs, hours, min

## The board

title-practice = { $puzzle } · { $level } practice
title-climb = { $puzzle } · level { $level }
title-own-position = { $puzzle } · your position, unranked
title-round = { $puzzle } · board { $board } of { $boards }
title-duel = { $puzzle } · duel
board-reels-press = Make all reels match. A press turns each reel by its distance from that button. After { $highest } comes 0.
board-bends-press =
    Reels match when every bend is 0. { $way ->
        [up] A tap takes 1 off that bend.
       *[down] A tap adds 1 to that bend.
    } { $halves ->
        [nudge] A ½ needs a nudge.
       *[press] A ½ shows its own presses.
    }
board-bends-nudge =
    A nudge turns one reel, for 2 strokes. { $way ->
        [up] It adds 1 to that bend and takes ½ off each neighbour's.
       *[down] It takes 1 off that bend and adds ½ to each neighbour's.
    }
board-dots = Flip every wrong gate: { $wrong }. A marble follows the arrows and flips each gate on its way.
board-dots-nudge = Flip every wrong gate: { $wrong }. A marble follows the arrows and flips each gate. Or tap one gate, for 2 strokes.
board-strokes = **Strokes { $strokes }** · Par { $par }
board-to-go = { $count } to go
board-best = Best { $strokes }
board-played = Played: { $moves }
board-played-nothing = Played: nothing yet
board-turned = Turned by { $turns }
board-bends = Bends: { $bends }
board-changed = Changed: { $changes }
board-jumped = A jumped
board-flipped = Flipped: { $gates }
board-welcome = New here? Try the one-minute start.
board-streak-ended = A fresh start. Best streak: { days }.
board-clock = ⏱️ Your clock is running. It only breaks ties.
board-clock-round = ⏱️ Closes { $time }. Time breaks ties.
board-clock-duel = ⏱️ Against { $name } · ends { $time }
board-missed = That list does not solve it. It was not played, and it cost { $cost } strokes. It would have led to `{ $position }`.
board-coaching-held-back = No coaching here while a ranked board of this size is open. Undo brings it back.
board-try-is-full = That was not played, as one try holds { $limit } moves. Undo or Reset, which is free.
board-list-played = That list did not solve it. Undo takes all of it back.
unranked-peeked = Unranked: you chose to see spoilers for this puzzle.
unranked-late = Unranked: it has closed.
unranked-voided = Unranked: an admin voided this day.
unranked-removed = Unranked: an admin removed this result.
unranked-excluded = Unranked: an admin has excluded you from this server's standings.
unranked-spent = Unranked: you had begun this before your data was erased.
unranked-in-public = Unranked.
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
ask-hint-tries = **Take a hint?** It names the next step toward par. Unless a hint has named that move already, it adds { $cost } strokes to this try and every later one.
ask-hint-ends = **Take a hint?** It adds { $cost } strokes, so no try could beat your best after it. Your attempt would end, and your best would stand.
ask-give-up-practice = **Give up?** You will see the solution.
ask-give-up = **Give up?** You will see the solution and score nothing. There is no second attempt.
ask-answer-practice = **Show the answer?** That ends this board.
ask-answer-climb = **Show the answer?** That ends this board, and takes you down a level.
ask-answer-solved = **Show the answer?** Your best score stands, but you cannot try again.
ask-answer = **Show the answer?** You will score nothing, and you cannot try again.
ask-forfeit = **Give up?** You will see the answer, and you forfeit the duel.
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
button-its-lesson = Lesson
button-web = Play in browser
button-to-lesson = Back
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
form-dots-key = ✗ is wrong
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
score-saw-answer = Saw the answer; par is { $par }
score-out-of-strokes = An attempt ends at { $limit } strokes; par is { $par }
result-place = Place { $place } of { $solvers } so far
result-final-place = Place { $place } of { $solvers }
result-streak = 🔥 { days }
result-streak-best = 🔥 { days }, a personal best
result-streak-round = 🎉 **{ days } in a row!**
result-streak-round-best = 🎉 **{ days } in a row**, a personal best!
result-worse-try = This try took { $strokes } strokes, so your best stands.
result-can-save = { $count ->
    [one] You can still save { $count } stroke. Trying again is free.
   *[other] You can still save { $count } strokes. Trying again is free.
}
result-hints-limit = With the hints that you took, no try can do better.
result-closed = Time is up. Your best stands.
result-duel-waits = The result appears in the channel { $time } at the latest.
review-idea = The idea that you missed: **{ $idea }**
mistake-move = Biggest mistake: **{ $move }** on stroke { $stroke } (+{ $loss }).
mistake-undone = Biggest mistake: **{ $move }** on stroke { $stroke }, which you undid (+{ $loss }).
mistake-hint = Biggest cost: a hint on stroke { $stroke } (+{ $loss }).
mistake-list = Biggest mistake: a failed list on stroke { $stroke } (+{ $loss }).
button-retry = Try for better
button-details = Details
button-share = Share
button-discuss = Discuss
button-discuss-anyway = End and discuss
button-play = Play { $puzzle }
button-leaderboard = Leaderboard
button-another = Another
button-harder = Try { $level }
button-lesson = Lesson: { $name }
button-next-lesson = Next lesson
button-next-course = Learn { $puzzle }
button-practise = Practise
button-lesson-again = Another like it
climb-goal = Par with no hint goes up a level.
climb-new-idea = New idea: **{ $name }**
climb-level = Level { $level }
climb-up = ⬆️ Up to level { $level }
climb-down = ⬇️ Down to level { $level }
climb-hinted = Still level { $level }, as you took a hint
climb-top = 🏔️ Level { $level }, the top
climb-best = best { $level }
share-unranked = unranked
share-posted = Your card is on its way to { $channel }. Sharing again updates it.
share-updated = I am updating your card in { $channel }.
share-failed = My last try at your card in { $channel } failed: { $cause }. I am trying again.
share-copy = Copy this message's text to share it anywhere else.
discuss-not-yet-title = You can still better today's score
discuss-not-yet = The thread is full of spoilers, so it is for those who are done. If you join it now:
discuss-joined = You are in { $thread }. Moves are welcome there.
discuss-solutions = { $name } has closed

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
review-key-nudge = ✅ lost nothing · ❌ lost strokes at that point · 💡 hint
review-counts = Presses of each button
review-you = You
review-best = Best
review-picture = { $position } solved step by step with { $moves }.

## The daily post

post-ping = { $role } Today's puzzles are up.
post-needs-embeds = Only buttons? Turn on link previews in Settings › Chat.
post-first = Parbot is golf for puzzles, with new boards every day. Par is the proven best score.
post-classic = Solve each in as few presses as you can.
post-nudge = Solve each in as few strokes as you can. Your best try counts.
post-race = **Race day.** Play shows a scramble of your own and starts your clock.
post-how = { $play } until { $time }
post-heading = { $puzzle } · par { $par }
clue-nudges =
    { $count ->
        [0] No nudge
        [1] One nudge
        [2] Two nudges
        [3] Three nudges
       *[other] { $count } nudges
    }
clue-nudges-last = Nudge last
clue-steering = Steer a marble
post-solvers = 👥 { $count } solved · { $atpar } at par
post-sealed = { $board }, sealed
post-footer-race = Fewest strokes wins, and time breaks ties.
post-footer-reply = Or reply with your moves, ping on.
post-footer-spoiler = Or reply with your moves in ||spoiler bars||, ping on.
post-picture = { $puzzle }: { $position }, par { $par }.
button-how = How to play
recap-title = Recap of { $date }
recap-champions = { $count ->
    [one] 🏆 Champion of { $season }: { $names } ({ $points })
   *[other] 🏆 Champions of { $season }: { $names } ({ $points })
}
recap-more-divisions = More divisions: { $count }, in `/leaderboard`
recap-voided = This day was voided. It counts for nothing and breaks no streak.
recap-best = best { $strokes }
recap-streak = 🔥 Server streak: { days }
recap-idea = { $idea }: `{ $nudges }`
recap-solution = Par's line: `{ $moves }`
recap-nobody = No ranked solves.
recap-race = Each racer had their own scramble.

## Replies in chat

reply-solves-nothing = That list solves none of today's puzzles. It cost nothing.
reply-solves-nothing-last = That list solves none of today's puzzles. It cost no stroke, but I won't take more replies from you today. Use Play or `/submit`.
reply-restricted = I am not taking more replies from you today. Use Play or `/submit`.
reply-unreadable = I can't read piece { $number } of that list as a move for today. It cost nothing. `/submit` says why, in private.
reply-no-nudges = That list has a nudge, but today's boards have the classic rules, which allow none. It cost nothing.
reply-wrong-list = { $puzzle }: that list does not solve it. It cost no stroke.
reply-finished = { $puzzle }: you have finished it already.
reply-race = Replies are not taken in a race. Press Play for a scramble of your own.
reply-round-solved = That solves your board of the round or duel, and it counts.
reply-round-over = That solves a board of a round or duel that is over for you. It changes no score.
reply-role-mentioned = That mentions my role and not me, so I cannot read it. If it holds moves, open its menu and choose **Apps** › **{ command-submit-this }**.
reply-pointer = I post new puzzles every day. Tap Play, or start with How to play.
reply-please-delete = I could not delete your message. Please delete it, as it may give the answer away.
submit-this-no-moves = I found no solution to an open daily in that message. `/submit` says what is wrong with a list.
submit-this-not-yours = That message is not yours. You can submit only your own.

## Leaderboards and stats

table-name = Leaderboard
table-all-time = all time
table-with-year = { $when } { $year }
table-streaks = Leaderboard · live streaks
table-rule-day = Points, and strokes over par.
table-rule-race = Points, and the time that breaks ties.
table-rule-times = The time is the sum of race times, which breaks ties.
table-rule-week = Points. Each player's best { $days } days count.
table-rule-spare = The other days, in brackets, break ties.
table-rule-all = Points. Every day counts.
table-rule-streak = Dailies solved in a row.
table-streak-any-puzzle = A streak counts either puzzle, so there is one table for both.
table-players = { $count ->
    [one] { $count } player.
   *[other] { $count } players.
}
table-page = Page { $page } of { $pages }.
table-not-on-it = You are not on this table yet.
table-empty-open = No ranked solves yet. { $play } and be the first.
table-empty-paused = No ranked solves. The daily is paused.
table-empty-voided = No ranked solves. That daily was voided.
table-empty-closed = No ranked solves, and no daily is open now.
table-empty-past = No ranked solves.
table-empty-no-daily = This server had no daily then.
table-empty-future = That is still to come.
table-champions = { $name } · hall of fame
table-rule-champions = 🏆 Weeks won. 👑 Months won.
table-empty-champions = No week has ended with a champion yet.
table-ratings = Leaderboard · duels
table-rule-ratings = Rating, and rated duels. It takes { $count }, with one in the last { $days } days.
table-empty-ratings = Nobody is listed yet. `/duel` starts a duel.
button-post = Post
table-empty-streaks = Nobody has a streak now.
division = Division { $number }
division-newcomers = Newcomers
division-up = ⬆️ This week you are up in **{ $division }**.
division-down = ⬇️ This week you are in **{ $division }**.
division-into = 🏅 Your table this week: **{ $division }**
division-place = { $division }: place { $place } of { $members }
division-gap = { $points } behind { $name }
division-gap-none = Level with { $name }, who wins the tie
division-one-above = the player above
button-division = My division
button-previous = Previous
button-next = Next
button-today = Today
button-week = Week
button-month = Month
button-all = All time
button-streaks = Streaks
button-champions = Champions
button-duels = Duels
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
stats-title = Stats
stats-none = No ranked solves here yet for { $name }.
stats-points = **Points:** Week { $week } · Month { $month } · All { $all }
stats-best-days = A week counts its best { $days } days.
stats-streak = **Streak:** { $days } · best { $best }
stats-divisions-won = **Divisions won:** { $count }
stats-level = **{ $puzzle }:** level { $level } · best { $best }
stats-at-par = { $solves ->
    [one] **At par:** { $percent }%, { $count } of { $solves } solve
   *[other] **At par:** { $percent }%, { $count } of { $solves } solves
}
stats-rating = { $count ->
    [one] **Duel rating:** { $rating } after { $count } duel
   *[other] **Duel rating:** { $rating } after { $count } duels
}
calendar-weekdays = M T W T F S S
calendar-key = Each day shows { $puzzles }: ★ is par, and +2 is two strokes over.
calendar-picture = Results by day. { $days }
button-days = Days { $first }–{ $last }
past-moves = Your moves: `{ $moves }`
past-missed = You missed this one. You can still play it, unranked.
button-review = Review { $puzzle }
button-practise-puzzle = Practise { $puzzle }
button-calendar = Calendar
button-my-day = My day

## The solver

solve-assumed-base = I assumed base { $base }. For another, end the position with words such as "base 8".
solve-solved = **Par 0.** It is solved already.
solve-par = **Par { $par }:** `{ $moves }`
solve-unsolvable = **Unsolvable.** { $reason }
solve-nudges-held-back = It can be solved. End the position with `nudge` to ask how.
solve-both = 
    -# By presses alone
    { $presses }
    -# With nudges, as this server plays
    { $nudges }
solve-no-explanation = No explanation
guard-title = This could spoil your puzzle
guard-here = A ranked { $puzzle } board of this size ({ $board }) is still open for you. Even a similar position would give its answer away.
guard-finish-first = Finish it first. If you go on anyway:
guard-if-anyway = You can still better your score. If you go on anyway:
guard-in-another-server = { $name }, in another server
guard-loses-rank = { $when ->
    [before] Your attempt becomes **unranked** for good. You will score nothing.
   *[after] Your attempt is now unranked. You can still play it.
}
guard-loses-all = { $when ->
    [before] Your attempt **ends**. You will score nothing.
   *[after] Your attempt has ended, with no score.
}
guard-keeps = { $when ->
    [before] Your attempt **ends**, and your { $points } stand.
   *[after] Your attempt has ended, and your { $points } stand.
}
button-solve-anyway = Solve anyway
button-practise-anyway = Practise anyway

## Help

help-idea = Golf for puzzles. Solve each daily scramble in as few strokes as you can. **Par** is the proven fewest.
help-how-title = How to play
help-reels =
    Make every reel show the same digit. A button turns each reel by its distance from that button.{ $rules ->
        [nudge] {" "}The **bend** under each reel counts the presses that its button needs, and a ½ calls for a nudge.
       *[classic] {""}
    }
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
    `/learn` lists short lessons, and ticks those done
    `/practice` { $rules ->
        [nudge] climbs 20 levels, from one press to harder than Sunday
       *[classic] deals unranked boards
    }
    `/solve` solves any position
help-compete-title = Compete
help-compete =
    `/round` starts a short contest that anyone can join
    `/duel` challenges a friend, who has a day to play
    `/leaderboard` and `/stats` show the standings and champions
    `/remind` sends a direct message before a daily closes
help-divisions = `/leaderboard period:division` shows your dozen rivals of this week
help-admins-title = Admins
help-admins =
    `/setup` chooses the channel, time and rules
    `/admin` pauses, inspects, excludes, voids, restores, exports and erases
help-privacy-title = Privacy
help-privacy = I keep your id, your display name, and your moves and scores, which this server's admins can see, and your practice levels and lessons. I keep no chat. `/mydata export` shows all of it, and `/mydata delete` removes it. A server's data goes 30 days after I am removed. To report a problem, use the contact in my profile.
help-privacy-link = Privacy policy

## Reminders and a member's data

remind-on = Reminders are on. If you have solved nothing by 19:00 in this server's time, I will send you one direct message. Where the daily opens or closes near that time, it comes two hours before the close. You need to allow direct messages from this server.
remind-from-next = They begin with the next daily.
remind-off = Reminders are off for this server.
remind-refused = ⚠️ I could not send you a direct message, so your reminders are off. Allow direct messages from this server, then use `/remind` again.
reminder = ⛳ The daily in { $channel } closes at { $time }, and you have not solved it yet.
reminder-last = You have not played for a week, so this is the last reminder. `/remind` in the server turns them on again.
button-stop-reminders = Stop reminders
mydata-export = Here is everything I keep about you, from every server.
mydata-export-part = Your data is too large for one file. Here is a part of it.
mydata-export-last = Here is the last part of your data.
button-next-part = Next part
mydata-ask-title = Delete all your data?
mydata-ask = Your name, attempts, scores, streaks, ratings, practice levels, lessons done and reminders go from **every** server, for good. You get no second attempt at a daily or round that you have begun.
button-delete-my-data = Delete my data
mydata-deleted = Your data is deleted.

## Setup

setup-title = Parbot is set up
setup-first = Today's daily is on its way to { $channel }.
setup-again = Today's scrambles will be posted again in { $channel }. Other changes apply from the next daily.
setup-unchanged = Changes to the puzzles apply from the next daily.
setup-while-paused = The daily is paused, so nothing is posted until `/admin resume`.
setup-stays-open = The daily of { $date } stays open until { $time }.
setup-short = The daily of { $date } is short, from { $from } to { $to }. Missing it breaks no streak.
setup-new-time = The new time begins with the post of { $time }.
setup-skipped = There will be no daily for { $dates }, as the new schedule is past that by then. No streak breaks.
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
    Champion's role: { $champions }
    Language of posts: { $language }
setup-language-of-server = the server's own
setup-no-role = none
setup-nobody = nobody
setup-next-title = Next post
setup-paused = Paused until `/admin resume`.
setup-role-title = ⚠️ That role cannot be pinged
setup-role = { $role } cannot be mentioned, so it will not be notified. Allow anyone to mention it in the role's settings.
setup-manage-messages = Optional: with Manage Messages in that channel, I delete replies that would give the answer away.
setup-threads = Optional: with Create Private Threads and Send Messages in Threads in a text channel, those who have finished get a thread to talk in.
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
status-waits-for-resume = Not posted in { $channel }, as the daily is paused.
status-retrying = ⚠️ Not posted yet: { $cause }. I will keep trying.
status-failed = ⚠️ Not posted: { $cause }. Fix that, then run `/setup` to post it.
status-not-posted = Not posted.
failure-channel-gone = the channel was deleted
failure-cannot-see = I cannot see the channel (View Channel)
failure-missing-permissions = I lack a permission in the channel (Send Messages, Embed Links or Attach Files)
failure-message-gone = the message was deleted
failure-day-closed = the day closed before it could be posted
failure-unreachable = Discord did not answer
failure-intercepted = Discord's network turned my request away
failure-timed-out = a moderator has timed me out
failure-direct-messages-off = the member takes no direct messages
failure-limited = Discord asked me to wait
failure-bad-token = Discord refused my token
failure-refused = Discord refused the message
failure-database = I could not read my database
failure-fault = there was a fault in the bot
admin-paused = Paused. An open daily stays open until it closes. No new one is posted, and the days off break no streak.
admin-not-paused = The daily is not paused. The next post is due { $time }.
admin-paused-already = The daily is paused already. `/admin resume` starts it again.
admin-resumed = Resumed. The next post is due { $time }.
admin-resumed-now = Resumed. Today's daily is on its way. The next post is due { $time }.
void-ask-title = Void { $date }?
void-ask = { $count ->
    [one] Its { $count } result will leave the standings, and the day will break no streak. `/admin restore` undoes this.
   *[other] Its { $count } results will leave the standings, and the day will break no streak. `/admin restore` undoes this.
}
button-void = Void the day
void-done = { $date } is void.
tables-continuing = The tables are still being updated, which finishes by itself.
remove-ask-title = Remove this result?
remove-ask = The results of { $name } on { $date }, worth { $points }, will leave the standings, with no second attempt. `/admin restore` undoes this.
remove-ask-one = The { $puzzle } result of { $name } on { $date }, worth { $points }, will leave the standings, with no second attempt. `/admin restore` undoes this.
button-remove = Remove it
remove-done = { $count ->
    [one] Removed { $count } result.
   *[other] Removed { $count } results.
}
erase-ask-title = Erase this server's data?
erase-ask = Its settings, dailies and every member's results will go for good, and posts will stop. `/admin export` saves the results first.
button-erase = Erase everything
erase-done = This server's data is erased. `/setup` starts again.
erase-continuing = The erasure is recorded and under way. It finishes by itself, even if I am restarted.
forget-ask-title = Erase this member's data?
forget-ask = All that I keep about { $name } in this server will go for good.
button-forget = Erase it
forget-done = That member's data in this server is erased.
export-done = { $count ->
    [one] { $count } result, newest day first.
   *[other] { $count } results, newest day first.
}
export-rest = That is all one file can hold: `/admin export until:{ $date }` has the older ones.

## Moderation

status-role-title = ⚠️ The champion's role could not be changed
status-ping-gone-title = ⚠️ The ping role was deleted
status-ping-gone = Posts now ping nobody. `/setup ping_role:` chooses another.
status-actions-title = Latest admin actions
status-participation-title = Players · new · finished
status-excluded-title = Excluded members
status-doubtful-title = Faster than a person could read and enter
status-doubtful = { $when } { $name } · { $puzzle }, par { $par }, in { $time }
role-problem-gone = The role has been deleted.
role-problem-managed = Discord manages that role, so nobody can hand it out.
role-problem-rights = The role gives rights that a puzzle must not win: { $rights }.
role-problem-channel-rights = In { $channel }, the role gives rights that a puzzle must not win: { $rights }.
role-problem-invite = I lack the Manage Roles permission. [Give it to me](<{ $link }>), then run `/setup` again.
role-problem-above-bot = The role is not below my highest role. Move it down in Server Settings.
role-problem-caller-lacks-permission = You lack the Manage Roles permission.
role-problem-above-caller = The role is not below your highest role.
role-problem-second-factor = This server requires 2FA for moderation, so whoever owns this bot must turn on 2FA for their Discord account.
role-problem-unexplained = Discord refused, and gave no reason that I know.
role-not-taken-back = I could not take the champion's role back. An admin can remove it in Server Settings.
# The variable is the number of one of Discord's permission bits.
role-right = { $bit ->
    [0] Create Invite
    [1] Kick Members
    [2] Ban Members
    [3] Administrator
    [4] Manage Channels
    [5] Manage Server
    [7] View Audit Log
    [8] Priority Speaker
    [10] { permission-view-channel }
    [11] { permission-send-messages }
    [12] Send Text-to-Speech Messages
    [13] Manage Messages
    [16] { permission-read-message-history }
    [17] Mention Everyone
    [19] View Server Insights
    [20] Connect
    [21] Speak
    [22] Mute Members
    [23] Deafen Members
    [24] Move Members
    [27] Manage Nicknames
    [28] Manage Roles
    [29] Manage Webhooks
    [30] Manage Expressions
    [31] Use Application Commands
    [32] Request to Speak
    [33] Manage Events
    [34] Manage Threads
    [35] Create Public Threads
    [36] Create Private Threads
    [38] Send Messages in Threads
    [39] Use Activities
    [40] Timeout Members
    [41] View Server Subscription Insights
    [43] Create Expressions
    [44] Create Events
    [48] Set Voice Channel Status
    [50] Use External Apps
    [51] Pin Messages
    [52] Bypass Slowmode
   *[other] permission number { $bit }
}
restore-results = { $count ->
    [one] { $count } removed result of { $date } counts again.
   *[other] { $count } removed results of { $date } count again.
}
restore-day = { $date } is no longer void.
restore-player = The results of { $name } on { $date } count again.
restore-still-removed = { $count ->
    [one] { $count } result of that day is still removed, and `/admin restore` brings it back.
   *[other] { $count } results of that day are still removed, and `/admin restore` brings them back.
}
exclude-done = { $name } is out of the standings, champions, rounds and ratings. Nothing was deleted, and `/admin include` lets them back.
exclude-already = { $name } is excluded already.
include-done = { $name } is back in the standings, with all their results.
include-already = { $name } is not excluded.
inspect-title = Attempts on { $date }
inspect-no-board = Sent as a list, with no board opened, so the clock starts there.
inspect-unsolved = Not solved yet
inspect-timing-only = Timing only, as this is still open for you.

## Rounds and duels

round-title = 🏁 Round
round-result-title = 🏁 Round · result
round-terms = { $count ->
    [one] { $puzzle } · { $level } · par { $pars }
   *[other] { $puzzle } · { $level } · { $count } boards, par { $pars }
}
round-open = { $host } started it. It closes { $time }.
round-players = { $count ->
    [0] Nobody has joined yet.
   *[other] In: { $names }
}
round-footer = Join shows a scramble of your own and starts your clock. Points rank, then time.
round-unsolved = not solved
round-nobody = 🏁 Nobody joined the round of { $host }.
round-over = 🏁 The round of { $host } is over. Its result is below.
round-winners =
    { $count ->
        [one] 🥇 { $names } wins the round.
       *[other] 🥇 { $names } win the round.
    }
round-no-winner = Nobody solved a board.
round-total = Total: { $figures }
round-not-opened = not opened
round-closes = It closes { $time }.
round-started = Your round is being posted here. It closes { $time }.
round-ended = The round is closed.
duel-title = ⚔️ Duel
duel-invitation = { $opponent }, { $host } challenges you to a duel.
duel-invited = The invitation lapses { $time }.
duel-rules = Play within a day of accepting. You each get 15 minutes, from when you open your board. Fewer strokes win, then a lead of over 10 seconds.
duel-rated = Rated, if both open their board.
duel-accepted = { $host }, { $opponent } has accepted your duel. It closes { $time }. Play starts your clock.
duel-open = { $host } against { $opponent }. It closes { $time }.
duel-declined = ⚔️ { $opponent } declined the invitation from { $host }.
duel-lapsed = ⚔️ The invitation from { $host } to { $opponent } has lapsed.
duel-withdrawn = ⚔️ { $host } withdrew the invitation to { $opponent }.
duel-over = ⚔️ { $host } against { $opponent } is over. The result is below.
duel-winner = 🥇 { $name } wins.
duel-draw = It is a draw.
duel-unfinished = Neither finished, so nothing is rated.
duel-solve = { $strokes ->
    [one] { $strokes } stroke · { $time }
   *[other] { $strokes } strokes · { $time }
}
duel-rating = Rating { $before } → { $after }
duel-absent = did not play
duel-you-won = 🥇 You won the duel.
duel-they-won = The duel went to { $name }.
duel-unrated-friendly = Not rated: only a pair's first two duels of a day are.
duel-unrated-unplayed = Not rated, as only one opened their board.
duel-unrated-offline = Not rated, as I was offline for part of it.
duel-unrated-struck = Not rated.
duel-sent = Your invitation is being posted here. I will ping you if it is accepted.
duel-off = The duel is off.
duels-none = You have no duel open. Give `/duel` an `opponent` to start one.
duels-yours = **Your duels** ({ $count } of { $most })
duels-accepted = Accepted. Play when you have 15 minutes: it shows your board and starts your clock.
duels-one-already = You two have this one open already.
duels-sent = You invited them. It lapses { $time }.
duels-received = They invited you. It lapses { $time }.
duels-to-play = Yours to play. It closes { $time }.
duels-played = You have played. It closes { $time }.
button-join = Join
button-my-result = My result
button-next-board = Next board
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-play-now = Play
button-rematch = Rematch
button-done = Done
button-standing = Where I stand
button-board = Board { $number }
button-end-round = End round
error-round-too-large = A round can have up to 60 minutes and 3 boards. With Manage Server, it is 4320 minutes (three days) and 10 boards.
error-round-one-at-a-time = This channel has a round already. You can join that one.
error-round-too-many = You have posted six rounds and invitations in the last hour. You can post another { $time }.
error-round-cannot-post = I cannot post here. Rounds and duels need a text channel, not a thread, in which I have the permissions that the daily needs.
error-round-in-discussion = This thread is for talking about the daily. Start rounds and duels in a channel.
error-round-excluded = An admin has excluded you from this server's rounds and duels. `/practice` is always open.
error-round-opponent-excluded = That member cannot duel in this server.
error-round-yourself = You cannot duel yourself. Choose another member, or try `/practice`.
error-round-bot = Bots do not duel. Choose a member.
error-round-busy = You have five duels and invitations open, which is the most. Finish or call off one first.
error-round-opponent-busy = That member cannot take another duel until one of theirs is over.
error-round-just-declined = Your last invitation to that member was not taken up. You can send another { $time }.
error-round-not-invited = That invitation is for another member. `/duel` sends one of your own.
error-round-not-your-duel = That duel is between two other members. `/duel` starts one of your own.
error-round-not-accepted = The invitation has not been accepted yet.
error-round-accepted = The duel has been accepted already. Press Play.
error-round-invitation-over = That invitation is over. `/duel` sends a new one.
error-round-closed = That has closed, and you did not play in it. `/round` starts a new round.
error-round-spent = You had begun this round before your data was erased, so you cannot join it again.
error-round-opponent-gone = The other player's data has been deleted. `/duel` sends a new invitation.
error-round-gone = That round is no longer stored. `/round` starts a new one.
error-round-none-open = This channel has no open round.
error-round-not-alone = Others have joined, so the round runs to its close. An admin can end it.

## Errors

error-unknown = I don't know that button or command. It may be from an older version. `/play` opens today's board.
error-not-in-server = Parbot is played in servers. Use this command in one.
error-not-yours = That button belongs to another member. `/play` opens a board of your own.
error-board-gone = That board is no longer stored. `/play` opens today's, and `/practice` a new one.
error-not-admin = That needs the Manage Server permission.
error-too-fast = Too fast: that one was not counted. Wait a moment, then go on.
error-too-many-boards = That is a lot of new boards in one minute. Finish one, or try again soon.
error-not-set-up = This server has no daily yet. An admin can start it with `/setup`. `/learn` and `/practice` work already.
error-still-erasing = This server's old data is still being erased. Run `/setup` again in a few minutes.
error-paused = The daily is paused here. `/practice` is always open.
error-nothing-open = No daily is open. The next is due { $time }.
error-not-today = There is no { $puzzle } daily today. `/practice` has new boards.
error-closed = The daily of { $date } is closed. You can still practise on it, unranked.
error-old-post = That message is out of date, as this server's data has been erased since. `/play` opens today's board.
button-practise-it = Practise it
error-no-daily = There was no such daily here on { $date }.
error-not-closed = Only closed dailies can be practised. `/play` opens today's.
error-same-answer = I have no practice board of that kind to give just now. Try another level.
error-needs-nudges = Presses alone cannot solve that daily, so it has no classic form. Leave `rules` out to practise it.
error-which-board = Choose only one of `level`, `date` and `position`.
error-position-of-other-puzzle = That is a position of { $puzzle }. Leave `puzzle` out to play it.
error-finished = You have finished that daily already. `/play` shows your result.
error-play-first = This is a race, so each player has a scramble of their own. Press Play to see yours first.
error-which-puzzle = That list fits more than one puzzle. Send it again with the `puzzle` option. It cost nothing.
error-too-late-to-share = A daily can be shared until a day after it closes.
error-discuss-no-rights = I cannot start a private thread in the daily's channel. An admin can give me Create Private Threads and Send Messages in Threads in a text channel, and then run `/setup`.
error-discuss-cannot-add = I cannot add you to the thread. You must be able to see its channel, and I need Send Messages in Threads there.
error-discuss-deleted = This day's thread was deleted. The next daily gets a new one.
error-discuss-locked = A moderator has locked this day's thread.
error-discuss-full = This day's thread has as many members as Discord allows.
error-discuss-too-many-threads = This server has as many open threads as Discord allows. A moderator can close some.
error-discuss-too-late = That daily has no thread, and closed too long ago to get one.
error-discuss-not-now = Discord would not let me open the thread just now. Try again in a minute.
error-cost-nothing = That cost nothing.
error-you-typed = You typed: { $text }
error-other-puzzle = That list says it is for { $puzzle }, and you sent it to the other puzzle. It cost nothing.
error-no-moves = That list has no presses in it, and it cost nothing.
error-solves-no-board = That list solves no open board of your rounds and duels, and no daily. It cost nothing. To play part of a list, use Type moves on its board.
error-does-not-solve = That list does not solve the board. It cost nothing.
error-no-next-board = This link leads to no other board. Go on in Discord.
error-moves-for-any = That is not a list for any of today's puzzles, and it cost nothing.
error-date = I can't read { $text } as a date. Write it like `2026-03-14`, `14 March` or `yesterday`.
error-date-ambiguous = { $text } could be { $first } or { $second }. Write the month as a word, or pick a day from the list.
error-date-weekday = { $text } does not fit the calendar: { $date } is a { $weekday }. Which day do you mean?
error-time = I can't read { $text } as a time of day. Write it like `09:00`, `9am` or `21:30`.
error-zone = I don't know the time zone { $text }. Give your country, such as `Germany`, a capital such as `Berlin`, or an offset such as `UTC+2`.
error-zone-ambiguous = { $text } could be { $zones }. Run `/setup` again with one of those.
error-permissions = I lack these permissions in { $channel }: **{ $permissions }**. Grant them, then run `/setup` again. Nothing was changed.
error-bad-channel = { $channel } is gone or is not an ordinary text channel. Run `/setup` with the `channel` option. Nothing was changed.
error-not-invited = This server has my commands, but I am not a member, so I cannot post. [Add me to the server](<{ $link }>), then run `/setup` again.
error-database-lost = ⚠️ That was **not saved**: my database was deleted or replaced while I was running. I take no moves until whoever hosts me starts me again.
error-permissions-unknown = Discord did not tell me my permissions in that channel. Nothing was changed. Please try again.
error-no-result = That player has no such result on { $date }.
error-void-already = The daily of { $date } is void already.
error-nothing-to-restore = Nothing of that was voided or removed on { $date }.
error-restore-day-first = All of { $date } is void. Restore the day first, with no `player`.
error-no-attempts = That player began no daily or round on { $date }.
error-bots-do-not-play = Bots do not play, so there is nothing to exclude. Choose a member.
error-date-without-season = A `date` goes with the period `today`, `week` or `month`.
error-no-divisions = That week has one table for everybody. It is split once { $count } members have solved a daily in the week before.
error-posted-table-just-now = You posted a table a moment ago. Wait a minute.
error-role = I cannot give { $role } to champions. { $problem } Nothing was changed.
error-everyone = I never ping or crown everyone. Choose another role, or use the option that clears it. Nothing was changed.
error-not-saved = ⚠️ That was **not saved**: I could not use my database, so nothing changed. Please try again in a moment.
error-apology = ⚠️ Sorry, something went wrong on my side. `/play` shows where your board stands.
error-too-slow = Sorry, I was too slow to open that. Please press it again.

## The puzzles and their sizes

puzzle-name-reels = Reels
puzzle-name-dots = Think-a-Dot
size-reels = { $reels } reels, base { $base }
size-dots = { $holes } holes
size-wrong-reels = The number of reels must be from { $least } to { $most }, not { $given }.
size-wrong-base = The base must be from { $least } to { $most }, not { $given }.
size-wrong-holes = The number of holes must be from { $least } to { $most }, not { $given }.

## Why a position cannot be solved

unsolvable-dots = Every marble flips one top dot and one bottom dot, so start and target must differ in an even number of the dots in those two rows. Here they differ in { $count }.
unsolvable-reels = In base { $base }, reels two places apart must be both odd or both even, as no press can change that.
unsolvable-reels-even = { unsolvable-reels } Here reel { $reel } is even ({ $digit }) but reel { $other } is odd ({ $other_digit }).
unsolvable-reels-odd = { unsolvable-reels } Here reel { $reel } is odd ({ $digit }) but reel { $other } is even ({ $other_digit }).

## Text that cannot be read. $piece is the part at fault, and comes with its own quotation marks

# $cause is one of the messages below.
parse-error = { $cause } Example: { $example }
# Joins two examples, or the names of two methods.
parse-or = { $first } or { $second }
parse-too-long = { $piece } is too long: the limit is { $limit } characters.
parse-no-position = No position was given.
parse-not-a-position = { $piece } is not a position.
parse-empty-cell = { $piece } has an empty cell. Fill it in or take it out.

## Reel positions that cannot be read

parse-digits-after-base = { $piece } has more digits after its base.
parse-wrong-size = { $piece } does not fit a board. { $reason }
parse-digit-too-high = A reel cannot show "{ $digit }" in base { $base }: it stops at { $highest }.
parse-no-base = { $piece } does not give a base from { $least } to { $most }.
parse-empty-place = { $piece } has an empty place where a digit should be.
parse-not-a-digit = { $piece } is not a digit on a reel.
parse-joined-digits = { $piece } could be one reel or { $count }. A reel shows one digit: separate all of them or none.

## Think-a-Dot positions that cannot be read

parse-different-sizes = The start "{ $start }" has { $start_holes } holes but the target "{ $target }" has { $target_holes }.
parse-many-arrows = { $piece } has more than one arrow.
parse-not-a-row = { $piece } is not a row of dots: write Y and B, or L and R.
parse-missing-pattern = A pattern is missing on one side of the arrow.
parse-wrong-rows = { $piece } has { $widths } dots, but a pattern has rows of 3-2-3, 4-3-4 or 5-4-5, and two patterns need an arrow between them.
parse-wrong-dot-count =
    { $count ->
        [one] { $piece } has { $count } dot, but a pattern has rows of 3-2-3, 4-3-4 or 5-4-5, and two patterns need an arrow between them.
       *[other] { $piece } has { $count } dots, but a pattern has rows of 3-2-3, 4-3-4 or 5-4-5, and two patterns need an arrow between them.
    }

## Moves that cannot be read

parse-not-a-move = { $piece } is not a move.
parse-stray = { $piece } is not a move: signs and counts come after their button.
parse-no-such-button = { $piece } is not a move here: the buttons are A to { $last }.
parse-too-many-presses = { $piece } has too many presses: the limit is { $limit }.
parse-fraction = The count in { $piece } is not a whole number.
parse-dash-between-counts = In { $piece } a dash could be a minus sign or only a separator. Put spaces between the counts.
parse-wrong-number-of-counts = { $piece } names no button, so it needs one count for each of the { $buttons } buttons, but it has { $count }.
parse-loose-minus = In { $piece } the minus could reverse { $first } or { $second }. Write it straight after its button.
parse-dash-between-moves = { $piece } could mean { $first }- then { $second }, or { $first }+ then { $second }. Give every move its sign.
parse-many-directions = { $piece } has more than one direction.
parse-many-counts = { $piece } has more than one count.
parse-group = { $piece } puts a count or a sign on a group. Give each move its own.
parse-long-dash = The long dash in { $piece } could be one minus or two. Write a plain minus and a count.
parse-backtick = The backtick in { $piece } could be a prime or only markup. Write a minus to go backward.
parse-count-or-total = The last number in { $piece } could be a count or the total of strokes. Leave a total out, and write a count straight after its button.
parse-no-reverse = { $piece } goes backward, but { $puzzle } has no reverse.
parse-nudge-not-allowed = { $piece } is a nudge, but this board has the classic rules, which allow none.
parse-nudge-of-nothing = { $piece } needs a reel or a gate after it.
parse-more-than-a-gate = { $piece } has more than a gate's number. A nudge just flips its gate, and each needs its own N.
parse-no-such-reel = { $piece } names no reel: the reels are A to { $last }.
parse-no-such-gate = { $piece } names no gate: the gates are 1 to { $last }, row by row from the top left.

## Explanations of any puzzle. $method is the name of a method as it is typed

explain-no-method = { $puzzle } has no hand method to explain.
explain-wrong-method = The { $method } method does not fit { $puzzle } with { $size }. Use { $fitting } instead.

## Words inside the tables of an explanation. Keep each to about 8 columns, so that a table fits a phone

explain-table-start = start
explain-table-target = target
explain-table-after = after
explain-table-marbles = marbles
explain-table-best = best
explain-table-remainder = { $sum } (mod 8)

## Explanations of the reels. $counts is a number for each button

explain-reels-title = Reels, step by step
explain-reels-solved = Every reel shows the same digit already, so there is nothing to press.
explain-reels-first-counts = The order of presses never matters, so all you need is a count for each button. For a button that is not at either end, take its reel and subtract the average of the two reels beside it. For A, take left minus right in the last pair of reels and in the first pair, add the two and halve. Button { $last } only undoes A, so it gets 0. That gives { $counts }.
explain-reels-whole-turns = Pressing a button { $base } times changes nothing, so add or subtract { $base } wherever that brings a count closer to 0.
explain-reels-odd-base = There is no half press. Move each count that ends in .5 toward and past 0 by { $half }, half the base, which makes it whole.
explain-reels-even-base = In an even base, { $half } presses have the same effect on any button, and two such half turns cancel. So add or subtract { $half } wherever that brings a count closer to 0.
explain-reels-even-base-with-ties = { explain-reels-even-base } Of two counts equally close, take the positive one.
explain-reels-check = Check where these counts would leave the reels: { $reels }.
explain-reels-agree = { explain-reels-check } They all agree, so the counts stand.
explain-reels-apart = { explain-reels-check } They are half a turn apart, so one count must move by { $half }. That costs least on a count furthest from 0.
# In these two, $rule is one of the messages above.
explain-reels-changed = { $rule } That gives { $counts }.
explain-reels-unchanged = { $rule } Here no count changes.
explain-reels-play = Press each button as often as its count says, backward where the count is negative: { $moves }. Nothing shorter works, so par is { $par }.

## Explanations of Think-a-Dot

explain-dots-title = Think-a-Dot by the { $method } method
explain-dots-solved = The dots show the target already, so no marble is needed.
explain-dots-patterns = Patterns are written from the top row down. Inside a pattern, Y is a yellow dot and B is a blue dot.
explain-dots-rows = Work down the board a row at a time, so that no step spoils a row above. { explain-dots-patterns }
explain-dots-counter = Number the gates as shown. Gates 2, 4 and 6 count the marbles in hole B in binary, and gates 3, 5 and 7 count those in hole C, so each set of three shows all of its patterns within eight marbles. { explain-dots-patterns }
explain-dots-sides = Number the gates as shown. Set the top centre gate first. After that the two sides are independent: hole A never reaches gates 3, 5 and 8, and hole C never reaches gates 1, 4 and 6. { explain-dots-patterns }
explain-dots-binary = Number the gates as shown. This method finds the counts without dropping a marble. It needs to know which gates send right: blue ones at the four corners, yellow ones elsewhere. { explain-dots-patterns }
explain-dots-top-row = Fix the top row with single marbles: drop one into each hole whose top dot is wrong.
explain-dots-middle-row = Fix the middle row with pairs. Two marbles in one hole leave the top row as it is and flip the middle dots on either side of that hole; an end hole has only one.
explain-dots-bottom-row = Fix the bottom row with fours. Four marbles in one hole flip just two bottom dots: for an end hole the two at that end, and for any other hole the two on either side of it.
explain-dots-watch-gate = Drop a marble into hole { $hole } if gate { $gate } does not match the target.
explain-dots-watch-gates = Drop marbles into hole { $hole } until gates { $gates } all match the target.
# In these two, $rule is one of the five messages above.
explain-dots-dropped = { $rule } Here that takes { $moves }.
explain-dots-none-dropped = { $rule } Here no marble is needed.
explain-dots-centre-differs = Only hole B reaches gate 2, which differs between start and target. So hole B gets 1.
explain-dots-centre-same = Only hole B reaches gate 2, which is the same in start and target. So hole B gets 0.
explain-dots-score = Score each pattern by its gates that send right: { $weight1 } for gate { $gate1 }, { $weight2 } for gate { $gate2 }, { $weight3 } for gate { $gate3 }, { $weight4 } for gate { $gate4 }. Counting round in eights, a marble in hole { $hole } raises this score by 1 and a marble in hole B lowers it by 1. So take the target's score minus the start's, add hole B's count, and add or subtract 8 until the result is from 0 to 7: hole { $hole } gets { $count }.
explain-dots-shorten = That reaches the target with { $moves }, in any order. Two more marbles in every hole change nothing, and nor do eight fewer in one, which gives three more solutions. The best of the four is { $best }, and nothing shorter works, so par is { $par }.

## Explanations under the nudge rules

explain-nudges-title = { $puzzle } with nudges
explain-nudges-no-saving = No nudge saves a stroke here.
explain-nudges-alone = Nudges alone take { $by_nudges } strokes, at 2 each. The best is { $par }.
explain-nudges-or-presses =
    { $by_presses ->
        [one] Presses alone take { $by_presses } stroke, with { $moves }. { explain-nudges-alone }
       *[other] Presses alone take { $by_presses } strokes, with { $moves }. { explain-nudges-alone }
    }
explain-nudges-needed = Presses alone cannot solve this. { explain-nudges-alone }
explain-nudges-idea = The idea: { $idea }.
explain-nudges-move = { $moves }. { $reason }
explain-nudges-price = { explain-nudges-move } The presses needed go from { $before } to { $after }.
explain-nudges-bends = These are the bends: the presses that each button needs.
explain-nudges-bends-after = These are the bends, which are the presses that each button needs, at the start and after the nudges.
explain-nudges-play = Play { $moves }. Nothing shorter works, so par is { $par }.
explain-nudges-not-by-method = The { $method } method does not apply here: it uses no nudges, and the best solution needs them. These steps show the way to par instead.

## The descriptions of slash commands and their options. Discord allows at most 100 characters

command-option-puzzle = The reels, or Think-a-Dot
command-play = Open or resume today's board
command-submit-option-moves = For example D+2 E-2, or A1 C4
command-submit-this = Submit this
command-submit = Play a typed list of moves on today's daily
command-solve-option-position = For example 7 0 2 4 2 4 2 5 3, or YBY/BB/YBY > BBY/BB/BYB
command-solve-option-explain = Show the working: steps, or a Think-a-Dot method
command-solve = Find par and an optimal solution for any position
command-practice-option-level = A weekday of the ladder, or the hardest; your own level, unless you choose
command-practice-option-rules = With nudges, or classic; this server's, unless you choose
command-practice-option-date = A closed daily to look back on or play again, such as 2026-03-14 or yesterday
command-practice-option-position = Any position to play, written as for /solve
command-practice = Play an unranked board, with free hints
command-learn = Learn a puzzle in short lessons, on real boards
command-leaderboard-option-period = Today, unless you choose
command-leaderboard = Show the standings
command-stats-option-player = You, unless you choose
command-stats = Show points, streaks and recent form
command-remind-option-enabled = On or off
command-remind = Get a direct message two hours before an unsolved daily closes
command-mydata = Your own data, in every server
command-mydata-export = Download everything that Parbot keeps about you
command-mydata-delete = Delete everything that Parbot keeps about you
command-help = Rules, commands and privacy
command-setup-option-channel = Where to post; at first, this channel
command-setup-option-time = When to post, such as 09:00 or 6pm; at first, 09:00
command-setup-option-timezone = A city or an offset, such as Berlin or UTC+2; at first, UTC
command-setup-option-puzzles = Which puzzles to post; at first, both
command-setup-option-mode = open: one scramble for all. race: sealed scrambles, and time breaks ties
command-setup-option-rules = nudge: anyone can finish, and your best try counts. classic: presses only, and one try
command-setup-option-difficulty = gentle, standard or hard boards; at first, standard
command-setup-option-ping-role = A role to ping with each post
command-setup-option-clear-ping-role = Stop pinging a role
command-setup = Start the daily in this server, or change it
command-admin = Run the daily in this server
command-admin-status = Show the last and next post, and why a post failed
command-admin-pause = Stop posting until resumed
command-admin-resume = Start posting again
command-admin-option-date = Today, unless you give one such as 2026-03-14 or yesterday
command-admin-void = Strike a day from the standings and streaks
command-admin-option-player = Whose result
command-admin-remove-result = Strike one player's result
command-admin-option-until = The last date to include
command-admin-export = Download the results as CSV
command-admin-forget = Erase one member's data in this server
command-admin-option-member = The member, or the id of one who has left
command-admin-inspect = Show a player's moves, hints and timing
command-admin-exclude = Keep a member out of the standings, rounds and ratings
command-admin-include = Let an excluded member back in
command-admin-restore = Undo a void or a removed result
command-admin-option-restore-player = Whose result; the whole day, unless you choose
command-admin-end-round = Close this channel's round now
command-round = Start a short contest that anyone here can join
command-round-option-level = A weekday's level, or the hardest; otherwise today's, and several boards climb the week
command-round-option-minutes = How long it stays open; 10, unless you choose
command-round-option-boards = How many boards each player gets; 1, unless you choose
command-duel = Challenge a member to one board, or list your duels
command-duel-option-opponent = Whom to challenge
command-duel-option-level = A weekday's level, or the hardest; at least Thursday's, unless you choose
command-leaderboard-option-date = A past day, or any day of a past week or month
command-setup-option-champion-role = A role for last week's champions; I need Manage Roles for it
command-setup-option-clear-champion-role = Stop giving champions a role
command-setup-option-language = The language of posts; at first, the server's own
# What Discord shows for each choice of a command's option. In English it shows the key.
choice = { $key ->
    [reels] reels
    [dots] dots
    [both] both
    [monday] monday
    [tuesday] tuesday
    [wednesday] wednesday
    [thursday] thursday
    [friday] friday
    [saturday] saturday
    [sunday] sunday
    [hardest] hardest
    [today] today
    [week] week
    [month] month
    [all] all
    [streak] streak
    [champions] champions
    [division] division
    [rating] rating
    [open] open
    [race] race
    [nudge] nudge
    [classic] classic
    [gentle] gentle
    [standard] standard
    [hard] hard
    [steps] steps: the usual way, for either puzzle
    [rows] rows: Think-a-Dot, one row at a time
    [counter] counter: three holes, with diagonals as counters
    [sides] sides: three holes, the centre and then each side
    [binary] binary: three holes, all the counts by arithmetic
   *[auto] auto
}
command-admin-erase = Erase all of this server's data

## Lessons. Each has a name, a text, the alt text of its picture, a task, and closing lines for a solve at
## par and above par. $rules is "classic" or "nudge". A task has at most 130 characters.

lesson-title = Lesson { $number } · { $name }
course-title = { $puzzle } lessons
course-footer = { $count } of { $total } done.
course-next = Next: { $name }
lesson-footer = { $puzzle } lesson { $number } of { $total }. Nothing here is ranked.
lesson-start = Learn { $puzzle }
lesson-try = Try it
lesson-back = Back
lesson-skip = Skip
lesson-not-solved = This board is not solved, and that is fine. Try the lesson again: hints are free here.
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
lesson-flat-name = Press it flat
lesson-flat-text = Under each reel is its **bend**: the presses that its button needs, so +2 is two taps on **Press +**, and −1 is one on **Press -**. When every bend is 0, all the reels match.
lesson-flat-alt = B's bend is +2 and A's is −1. Two presses of B+ and one of A- make every bend 0, and the reels match.
lesson-flat-task = Bring each bend to 0: **Press +** for a bend above 0, and **Press -** for one below.
lesson-flat-par = Each press is 1 stroke, and par is the fewest there can be. The last reel only repeats A's bend, so either end clears both.
lesson-flat-over = Press only where there is a bend, as often as it says, and with its sign.
lesson-sandwich-name = Sandwich
lesson-sandwich-text = A **nudge** costs 2 strokes and moves the bend on each side by ½, so nudge **the reel between two halves**, whichever way leaves fewer presses. For two halves side by side at an end of the row, nudge the end reel.
lesson-sandwich-alt = B and D each have a bend of −½. C is nudged down, which clears both, and one press of C- does the rest.
lesson-sandwich-task = Nudge the reel between the halves: **Nudge +** if they are above 0, or else **Nudge -**. Then press it flat.
lesson-sandwich-par = You can now play the daily. Where a half shows its own presses, a nudge pays only if it saves more than 2 of them.
lesson-sandwich-over = One nudge clears both halves. Undo is free, so try it both ways and count the presses that are left.
lesson-hop-name = Halves hop
lesson-hop-text = A nudge beside a lone half makes it **hop** over the nudged reel. Hop it toward another half until one reel lies between them, and nudge that one.
lesson-hop-alt = B and F have halves. A nudge of C takes B's half to D, and a nudge of E then clears both.
lesson-hop-task = Nudge **C** to hop B's half to D, then nudge **E**. Try both ways, and press flat the one that leaves less.
lesson-hop-par = A half hops two reels at a time, so it can meet only the halves that are an even number of reels away.
lesson-hop-over = Two nudges were enough. Each can go two ways, so compare the presses that all four leave.
lesson-ends-name = The ends join
lesson-ends-text = The first and the last reel show **one bend**, A's, so a half that hops onto either end is on both. Two halves that cannot meet in the middle can meet there.
lesson-ends-alt = C and D have halves. A nudge of B takes C's to A, where it also shows under F. A nudge of E then clears both.
lesson-ends-task = Nudge **B** to hop C's half onto the ends, then nudge **E**. Try both ways, and press it flat.
lesson-ends-par = A nudge of an end reel works too: it moves a half between the ends and the reel next to it.
lesson-ends-over = The two halves leave by opposite ends, with one nudge each. Compare the four ways of making those two nudges.
lesson-over-the-top-name = Over the top
lesson-over-the-top-text = With the digits 0 to 9, a bend that is pushed past 2½ comes round from the other side, and A's bend **jumps by 5**. When A's is large, going over the top with another large bend saves presses.
lesson-over-the-top-alt = A's bend is +5 and B's is +2, which look like seven presses. Three presses of B- take B's over the top to 0, and A's jumps to 0.
lesson-over-the-top-task = Press the inner bend **the wrong way** until it comes round to 0. Then press A's flat.
lesson-over-the-top-par = It pays when A's bend and one other add up to more than 5 presses. A nudge can take a bend over the top as well.
lesson-over-the-top-over = Leave A until last. Three presses the wrong way on the inner bend shrink A's from 4 to 1.
lesson-lose-to-win-name = Lose to win
lesson-lose-to-win-text = With the digits 0 to 8 a half can be pressed away, and shows the 3 or 4 presses that it takes, so a nudge pays only if it saves more than 2. Two nudges that each **lose** can still pay **together**, so look one nudge further before you undo.
lesson-lose-to-win-alt = Two halves cost four presses each. A nudge of C only moves one of them, but a nudge of E then clears both.
lesson-lose-to-win-task = No single nudge pays here. Find the two that clear both halves and leave the fewest presses.
lesson-lose-to-win-par = No rule always finds par from here. The post says how many nudges it takes, and the rest is yours to find.
lesson-lose-to-win-over = Hop one half toward the other, although that loses. The second nudge clears both and wins it back.

lesson-one-press-name = One press
lesson-one-press-text = Make all the reels show **the same digit**. Each reel has a button. A press does not turn that reel. It turns the reels next to it by 1, the reels after those by 2, and so on. Set the switch to **Press +** to turn them up, or **Press -** to turn them down. After 9 comes 0. Each press costs 1 **stroke**, and **par** is the fewest strokes that solve the board.
lesson-one-press-alt = The reels show 4 5 4 3. One press of B+ adds 1 0 1 2, and they show 5 5 5 5.
lesson-one-press-task = Find the reel between two equal digits, and press it once. Use **Press +** if they are below it, or **Press -** if above.
lesson-one-press-par = The order of your presses never matters. You only need to find how often to press each button.
lesson-one-press-over = One press was enough. Look for the reel whose two neighbours show the same digit.

lesson-ramps-name = Ramps
lesson-ramps-text = A **ramp** is a row that goes up or down by the same step at each reel. Button A makes it flat. Take **the first reel minus the second**. If that is above 5, subtract 10. If it is below -5, add 10. The answer is the **count** for A, which tells you how to press it: +2 means twice with **Press +**, and -3 means three times with **Press -**.
lesson-ramps-alt = The reels 7 5 3 1 go down like stairs. 7 minus 5 is +2, and two presses of A+ make them 7 7 7 7.
lesson-ramps-task = Take **the first reel minus the second**. Add or subtract 10 until it is from -5 to +5. That is the count for A.
lesson-ramps-par = Button A makes any ramp flat. You never need the last button, as it only does the opposite of A.
lesson-ramps-over = Only A was needed. Check the first reel minus the second: above 0 means **Press +**, and below 0 means **Press -**.

lesson-bends-name = Bends
lesson-bends-text = Every reel with two neighbours has a **bend**: its digit minus the average of those neighbours. A reel's button changes its own bend and no other, so **the bend gives the count** for that button. A bend of 5 is as good as no bend, so first add or subtract 5 until it is from -2 to +2. For example, a bend of +3 gives a count of -2.
lesson-bends-alt = In 2 5 4 3, reel B stands 2 above the average of its neighbours. Two presses of B+ make the reels 4 5 6 7, which is a straight ramp.
lesson-bends-task = For B and C, take **the digit minus the average of its neighbours**. Add or subtract 5 until it is from -2 to +2. Press that.
lesson-bends-par = When all the bends are fixed, the row is flat or it is a ramp. You know how to finish a ramp.
lesson-bends-over = Only one button was needed. Work out both bends before you press, and bring each one to between -2 and +2.

lesson-counting-name = The whole method
lesson-counting-text = **First fix the bends.** Go from left to right, and leave out the two reels at the ends. For each reel, work out its bend, add or subtract 5 until it is from -2 to +2, and press that count. The row is now a ramp. **Then make the ramp flat** with A. This works for any number of reels with the digits 0 to 9.
lesson-counting-alt = The reels 4 6 6 8 have the bends +1 and -1. B+ makes them 5 6 7 0, and C- makes the ramp 3 5 7 9. Two presses of A- make them 3 3 3 3.
lesson-counting-task = Fix the bend of **B**, then the bend of **C**. The row is then a ramp: make it flat with **A**.
lesson-counting-par = This method solves every daily puzzle with the digits 0 to 9. The next lesson can save you presses.
lesson-counting-over = Check each count before you press: from -2 to +2 for a bend, and from -5 to +5 for A. Press A last.

lesson-fives-name = The trick of fives
lesson-fives-text = Find all the counts **before you press**. For A, take the first reel minus the second, add all the other counts, then add or subtract 10 until it is from -5 to +5. Now look at A and the other button that needs the most presses. Do these two need **more than 5 presses** together? Then change both: subtract 5 from a count above 0, and add 5 to a count below 0.
lesson-fives-alt = The counts A +5 and B -1 take 6 presses. Subtract 5 from A and add 5 to B: A 0 and B +4 take only 4.
lesson-fives-task = Find the counts for B, C and A first. If A and the biggest other count take more than 5 presses, change both by 5.
lesson-fives-par = With the digits 0 to 9, this method always gives the fewest presses. Next come reels with fewer digits.
lesson-fives-over = Here A and one other button needed more than 5 presses together. Change both counts by 5 before you press.

lesson-halves-name = Digits 0 to 8
lesson-halves-text = On some boards the reels go from 0 to 8, and after 8 comes 0. Fix the bends and then the ramp, as before. A bend can now end in .5, and we call that a **half**. Subtract **4.5** from a half above 0, and add 4.5 to a half below 0. For every count, also for A, add or subtract **9** until it is from -4 to +4. Do not add or subtract 5 or 10 on these boards.
lesson-halves-alt = Three jumps on a number line. +2.5 minus 4.5 is -2. -0.5 plus 4.5 is +4. +7 minus 9 is -2.
lesson-halves-task = Fix the bends of B, C and D, then the ramp. Change a half by **4.5**. Add or subtract **9** to get from -4 to +4.
lesson-halves-par = You now know the method for both kinds of reel. Try it on a longer row with `/practice`.
lesson-halves-over = Check the halves: subtract 4.5 if one is above 0, and add 4.5 if it is below 0. No button needs more than 4 presses.

lesson-one-marble-name = One marble
lesson-one-marble-text = A marble, which costs 1 **stroke**, follows the arrows down and **flips** each gate that it passes. Flip every bright square gate, and leave the faint round ones as they are.
lesson-one-marble-alt = A marble in hole B follows the arrows through three wrong gates. All three flip and are then right.
lesson-one-marble-task = One marble solves this. Drop it into the hole above the wrong gate in the top row.
lesson-one-marble-par = { $rules ->
    [nudge] A marble flips every gate that it passes. Next comes a move that can finish any board.
   *[classic] The order of your marbles never matters. You only need to find how many go into each hole.
    }
lesson-one-marble-over = One marble was enough. Look at the top row: only the hole above a gate can send a marble through it.

lesson-nudge-gates-name = Nudges
lesson-nudge-gates-text = A **nudge** flips just one gate, for 2 strokes: tap the button that shows it. Nudges can finish **any board**.
lesson-nudge-gates-alt = Gates 1 and 5 are wrong. Each is nudged once, and then all are right.
lesson-nudge-gates-task = Nudge each wrong gate once: tap the button with its number. Wrong gates are square.
lesson-nudge-gates-par = You can now finish any daily puzzle. The next lessons use marbles to save strokes.
lesson-nudge-gates-over = Two nudges were enough. Nudge only the square gates, and each of them only once.

lesson-top-row-name = The top row
lesson-top-row-text = With marbles, you fix the board one row at a time, from the top. A marble passes only one gate of the top row: the gate under its hole. So drop **one marble** above each wrong gate in the top row. Do not worry about the other rows yet.
lesson-top-row-alt = The top gates under A and C are wrong. One marble goes into A and one into C, and the top row is right.
lesson-top-row-task = Drop **one** marble above each wrong gate in the top row.
lesson-top-row-par = On this board the other rows came right too. Usually you need to fix them next.
lesson-top-row-over = Look only at the top row. Each wrong gate there needs one marble, and a right gate needs none.

lesson-pairs-name = The middle row
lesson-pairs-text = **Two marbles** in one hole leave the top row as it was. Go along the middle row **from left to right**. For each wrong gate, drop two marbles into the hole **up and to the right** of it. This also flips the next gate in the row, even if it was right. That is fine, because you fix that gate next.
lesson-pairs-alt = The first middle gate is wrong. Two marbles in B fix it and make the second one wrong. Two in C fix that one and the third.
lesson-pairs-task = Find the first wrong gate in the middle row, from the left. Drop **two** marbles into the hole up and to the right of it.
lesson-pairs-par = One marble at a time fixes the top row, and two fix the middle row. The bottom row is next.
lesson-pairs-over = Two marbles were enough. Start at the left of the middle row, and use the hole up and to the right of the wrong gate.

lesson-fours-name = The bottom row
lesson-fours-text = **Four marbles** in one hole leave the top two rows as they were. Go along the bottom row **from left to right**. For each wrong gate, find the hole straight above it, and drop four marbles into **the next hole to the right**. This also flips one gate further right. If you have used only marbles, the last gate comes right by itself.
lesson-fours-alt = The first and last bottom gates are wrong. Four marbles in B fix the first and make the third wrong. Four in D fix the third and the last.
lesson-fours-task = Find the first wrong gate in the bottom row, and the hole above it. Drop **four** marbles into the next hole to the right.
lesson-fours-par = You can now fix each of the three rows. Next, put them together.
lesson-fours-over = Four marbles were enough. Take the wrong gate on the left, and use the hole one step to the right of it.

lesson-all-rows-name = The whole method
lesson-all-rows-text = Fix the rows from the top down, and each row from left to right. For a wrong gate at the top, drop **one** marble above it. In the middle, drop **two** into the hole up and to the right. At the bottom, drop **four** into the next hole to the right. Look again after each step, because other gates change too. This works with any number of holes.
lesson-all-rows-alt = One marble in A fixes the top row, two in C fix the middle row, and four in B fix the bottom row.
lesson-all-rows-task = Go left to right. Top row: **one** marble above. Middle: **two**, up and to the right. Bottom: **four**, one hole right.
lesson-all-rows-par = This method solves every daily puzzle, however wide. It often uses more marbles than needed, and the next lesson fixes that.
lesson-all-rows-over = Finish each row before you start the next, and always take the first wrong gate from the left.

lesson-shortcut-name = The shortcut
lesson-shortcut-text = Solve the rows **on paper first**, and write down how many marbles go into each hole. These are your **counts**. Two more marbles in every hole change nothing, and eight in one hole change nothing. So **add 2 to every count**, and subtract 8 from any count of 8 or more. Do this three times. You now have four solutions: play the one with the fewest marbles. This works with any number of holes.
lesson-shortcut-alt = The counts 1 6 6 take 13 marbles. Adding 2 each time gives 3 0 0, then 5 2 2, then 7 4 4. The shortest is 3 0 0, with 3 marbles.
lesson-shortcut-task = Count the marbles. Add 2 to every count, three times (8 becomes 0, 9 becomes 1). Play the shortest list.
lesson-shortcut-par = The shortcut always gives the fewest marbles. Try it on a wider board with `/practice`.
lesson-shortcut-over = One of the four solutions was shorter than yours. Write down all four before you drop a marble. **Show working** can help.

lesson-follow-name = Follow a marble
lesson-follow-text = Follow the arrows with your eye, and drop a marble when it **fixes more gates than it breaks**. When none does, nudge the rest.
lesson-follow-alt = Gates 2 and 4 are wrong. A marble in B fixes both and breaks gate 6. A nudge then fixes gate 6.
lesson-follow-task = Drop a marble that **fixes more gates than it breaks**, and look again. When there is none, nudge the wrong gates.
lesson-follow-par = This works with any number of holes, but it is not always the shortest way. The next lesson shows one more idea.
lesson-follow-over = Follow the arrows from every hole before you move. Nudge only when no marble fixes more than it breaks.
lesson-top-gates-name = Odd and even
lesson-top-gates-text = A wrong top gate wants an **odd** number of marbles, and a right one an even number. So a **pair** in one hole leaves the top alone, and goes down both of its sides for the price of one nudge.
lesson-top-gates-alt = The top row is right. Two marbles in B leave it so and fix the gates below, and a nudge fixes the last.
lesson-top-gates-task = The top row is right. Find the hole in which a **pair** fixes most, then nudge what is left.
lesson-top-gates-par = A pair flips the middle gates on both sides of its hole, which no single marble can do.
lesson-top-gates-over = One pair and one nudge were enough. Undo is free, so try a pair in each hole.

lesson-steering-name = Steer a marble
lesson-steering-text = Nudge **first**, and the marble goes the other way at that gate. This works even on a right gate, because the marble flips it back.
lesson-steering-alt = Gates 3 and 8 are wrong. Gate 5 is nudged first. A marble in C then passes gates 3, 5 and 8, and all are right.
lesson-steering-task = Follow the arrows from the wrong top gate. **First** nudge the middle gate on that path. Then drop the marble.
lesson-steering-par = With nudges, the order of your moves matters. No simple rule always finds par, so try your own ideas with `/practice`.
lesson-steering-over = The nudge must come before the marble. Nudge the middle gate that the marble will pass, even though it is right.

## The working under a board. It has at most 5 lines of 36 characters. A long list takes two lines.

working-solved = Nothing is left to do.
working-counts = Press: { $counts }
working-bend = Bend of { $reel }: { $sum }
working-ramp = Ramp, for A: { $sum }
working-same = { $number } gives the count { $count }.
working-shorter = { $plain } is shorter as { $shorter }.
working-top = Top row: { $counts }
working-middle = Middle row: { $counts }
working-bottom = Bottom row: { $counts }
working-top-none = Top row: no marbles
working-middle-none = Middle row: no marbles
working-bottom-none = Bottom row: no marbles
working-shortcut = Shortcut: add { $added } to every count.
working-play = Play: { $counts }

## Why a hint's move helps. Each is one sentence of at most 110 characters.

reason-bend = { $side ->
    [above] Reel { $reel } is { $gap } above the average of its neighbours, and { $press } turns them up toward it.
   *[below] Reel { $reel } is { $gap } below the average of its neighbours, and { $press } turns them down toward it.
    }
reason-bend-around = { $side ->
    [above] Reel { $reel } is { $gap } above the average of its neighbours, and { $press } moves that gap toward { $goal }, which works like 0.
   *[below] Reel { $reel } is { $gap } below the average of its neighbours, and { $press } moves that gap toward { $goal }, which works like 0.
    }
reason-half-turn = Every second reel is { $gap } away from the others, and { $press } starts to close that gap.
reason-ramp = { $slope ->
    [up] The row goes up by { $step } at each reel, and { $press } makes it flatter.
   *[down] The row goes down by { $step } at each reel, and { $press } makes it flatter.
    }
reason-slope = { $slope ->
    [up] With its bends fixed, the row would go up by { $step } at each reel, and { $press } makes that slope flatter.
   *[down] With its bends fixed, the row would go down by { $step } at each reel, and { $press } makes that slope flatter.
    }
reason-clears = { $idea }: this nudge clears the halves at { $first } and { $second }.
reason-hops = { $idea }: this nudge takes the half at { $first } to { $second }.
reason-clears-one = { $idea }: this nudge clears the half at { $first }, and { $second }'s bend wraps round.
reason-moves-halves = { $idea }: this nudge moves the bends at { $first } and { $second } by ½, on the way to par.
reason-flat =
    { $reel }'s bend is { $bend }, which takes { $count ->
        [one] one press
       *[other] { $count } presses
    } of { $press }.
reason-over-the-top = { $press } takes { $reel }'s bend over the top, so that A's jumps.
reason-before-a-nudge = { $press } is needed later, when other moves have changed { $reel }'s bend.
reason-marble-fixes = This marble fixes gates { $fixed } and breaks none.
reason-marble-breaks = This marble makes gates { $broken } wrong for now, but their arrows then steer a later marble.
reason-marble-mixed = This marble fixes { $fixes ->
    [one] gate
   *[other] gates
    } { $fixed } and makes { $breaks ->
    [one] gate
   *[other] gates
    } { $broken } wrong only for now.
reason-gate-fixed = Gate { $gate } is wrong, and this nudge fixes it without flipping any other gate.
reason-gate-steers = Gate { $gate } is right, but turning its arrow now steers a later marble the other way.
reason-gate-early = Gate { $gate } is right now, but it will be flipped on the way, so this nudge makes it end up right.

## The web board. Its text is plain, with no markup. The page fills most variables in itself, so those cannot choose a plural.

web-redo = Redo
web-strokes = Strokes
web-par = Par
web-best = Best
web-hints = Hints +{ $count }
web-moves = Moves
web-start = Start
web-back-to = { $move }, move { $count }
web-goal-reels = Bring every bend to 0. A yellow ½ needs a nudge: drag a drum beside it.
web-goal-odd-reels = Bring every bend to 0. A ½ takes the presses shown, or a nudge: drag a drum.
web-goal-dots = Flip every orange gate: with marbles, or by tapping one for 2 strokes.
web-first-press = Tap the glowing button. It brings the bend above it nearer to 0.
web-first-nudge = Tap the glowing arrow. It nudges that drum, and moves the ½ beside it.
web-first-marble = Tap the glowing hole. The marble flips each gate on its way.
web-press = Press { $move }
web-nudge-up = Nudge { $name } up
web-nudge-down = Nudge { $name } down
web-marble = Drop a marble in { $name }
web-wrong-gate = Nudge gate { $count }, wrong, leaning { $side }
web-right-gate = Nudge gate { $count }, correct, leaning { $side }
web-left = left
web-right = right
web-one-stroke = { $move } · 1 stroke
web-two-strokes = { $move } · 2 strokes
web-wrong-gates = Wrong gates: { $name }
web-digits = Reels: { $name }
web-try-is-full = One try holds { $count } moves. Undo or Reset, which is free.
web-saving = Saving…
web-not-saved = Your solve is not saved yet. This page keeps trying.
web-copy-note = You can also paste these moves into “{ button-type }” in Discord.
web-copy = Copy
web-copied = Copied
web-dead-title = This link opens no board
web-dead = The link is incomplete, or its board is no longer stored. For a new one, use /play or /practice in Discord and tap “{ button-web }”.
web-connecting = Parbot does not answer. This page keeps trying.
web-no-answer = Parbot does not answer. Try again in a moment.
web-unreadable = Send JSON such as {"{"}"moves": "C-1 NC-1"{"}"}.
web-too-large = That is over the limit of { $count } KiB. It changed nothing.
web-came-too-late = Your attempt had ended, so this try of { $strokes } strokes does not count.
web-points = points
web-next-in-discord = Your next board is in Discord.
web-new-idea = New idea: { $name }. /learn in Discord has its lesson.
web-opponent = your opponent
web-replay = Replay
web-yours = Yours
web-play = Play
web-pause = Pause
web-step = Step
web-result = Result
web-time = Time
web-time-left = { $name } left
web-time-up = Time is up
web-keys = Help and keys
web-close = Close
web-key-choose = Choose a reel
web-key-press = Press its + or −
web-key-nudge = Nudge it up or down
web-key-letter = Press that reel’s +
web-key-letter-down = Press that reel’s −
web-key-marble = Drop a marble there
web-key-move = Choose a hole or a gate
web-key-use = Drop there, or nudge it
web-hold = Hold or point at a control to see what it would do. Trying is free, and your best solve counts. Hints are in Discord.
