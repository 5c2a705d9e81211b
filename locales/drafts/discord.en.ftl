
command-submit-this = Submit this
submit-this-not-yours = That message is not yours. You can submit only your own.
submit-this-no-moves = I found no solution to an open daily in that message. `/submit` says what is wrong with a list.
reply-please-delete = I could not delete your message. Please delete it, as it may give the answer away.
reply-role-mentioned = That mentions my role and not me, so I cannot read it. If it holds moves, open its menu and choose **Apps** › **{ command-submit-this }**.
help-privacy-link = Privacy policy
status-ping-gone-title = ⚠️ The ping role was deleted
status-ping-gone = Posts now ping nobody. `/setup ping_role:` chooses another.
role-not-taken-back = I could not take the champion's role back. An admin can remove it in Server Settings.
role-problem-rights = The role gives rights that a puzzle must not win: { $rights }.
role-problem-channel-rights = In { $channel }, the role gives rights that a puzzle must not win: { $rights }.
role-problem-invite = I lack the Manage Roles permission. [Give it to me](<{ $link }>), then run `/setup` again.
role-problem-second-factor = This server requires 2FA for moderation, so whoever owns this bot must turn on 2FA for their Discord account.
role-problem-unexplained = Discord refused, and gave no reason that I know.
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
