//! The whole bot, through the real serenity client, the stand-in and a real SQLite file.

#[path = "../support/conformance.rs"]
mod conformance;

mod as_player;
mod duelling;
mod harness;

mod admin;
mod boards;
mod calendar;
mod champions;
mod chat_reading;
mod chat_verdicts;
mod climbing;
mod community_simulation;
mod discussion;
mod division_simulation;
mod divisions;
mod documented_commands;
mod double_tap;
mod duel_invitations;
mod duel_simulation;
mod duels;
mod earned_scores;
mod erasure;
mod erasure_limits;
mod faults;
mod format_2;
mod format_3;
mod gateway;
mod habit;
mod history;
mod ideas;
mod languages;
mod learning;
mod migration;
mod moderation;
mod nudges;
mod own_positions;
mod personal;
mod posting;
mod race;
mod reminders;
mod restored_posts;
mod round_answers;
mod rounds;
mod schedule_changes;
mod screen_limits;
mod screen_offers;
mod setup;
mod sharing;
mod simulation;
mod slow_discord;
mod solve_guard;
mod stale_screens;
mod standings;
mod storage;
mod ties;
mod tiles;
mod two_days;
mod typing;
mod undone_actions;
mod upgrade_rules;
mod web_board;
mod wrong_clock;

#[cfg(unix)]
mod backups;
#[cfg(unix)]
mod crash;
#[cfg(unix)]
mod discord_quirks;
#[cfg(unix)]
#[path = "../support/large_database.rs"]
mod large_database;
#[cfg(unix)]
mod lost_database;
#[cfg(unix)]
mod operating;
#[cfg(unix)]
#[path = "../support/process.rs"]
mod process;
