//! The whole bot, through the real serenity client, the stand-in and a real SQLite file.

#[path = "../support/conformance.rs"]
mod conformance;

mod harness;
mod screen;

mod admin;
mod boards;
mod calendar;
mod champions;
mod chat;
mod community_simulation;
mod double_tap;
mod duels;
mod earned_scores;
mod erasure;
mod erasure_limits;
mod every_screen;
mod faults;
mod format_2;
mod gate;
mod gateway;
mod languages;
mod learning;
mod migration;
mod moderation;
mod nudges;
mod personal;
mod posting;
mod race;
mod reminders;
mod replies;
mod restored_posts;
mod rounds;
mod schedule_changes;
mod screens;
mod setup;
mod simulation;
mod slow_discord;
mod standings;
mod storage;
mod tiles;
mod true_screens;
mod two_days;
mod typing;
mod undone_actions;
mod wrong_clock;

#[cfg(unix)]
mod backups;
#[cfg(unix)]
mod crash;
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
#[cfg(unix)]
mod real_discord;
