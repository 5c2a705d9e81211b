//! The hall of fame, past tables, posting a table, and the champion's role.

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use parbot::standin::permissions::{
    ADMINISTRATOR, MANAGE_MESSAGES, MANAGE_ROLES, MENTION_EVERYONE, USUAL, VIEW_CHANNEL,
};
use parbot::standin::{Actor, Fault};

use crate::as_player::*;
use crate::harness::*;

const CHANGE_NICKNAME: u64 = 1 << 26;
const NOT_TAKEN_BACK: &str = "could not take the champion's role back";
const ROLE_WARNING: &str = "role could not be changed";

/// A server whose admin and bot may hand out a role named Champion.
struct Club {
    harness: Harness,
    role: u64,
    bot_role: u64,
    otter: Actor,
    heron: Actor,
}

impl Club {
    async fn new() -> Self {
        let harness = Harness::set_up(SATURDAY, "").await;
        let role = harness.discord.add_role(harness.guild, "Champion", false);
        let bot_role = harness.discord.let_bot_manage_roles(harness.guild);
        harness.discord.let_manage_roles(harness.guild, harness.admin.id);
        Self { otter: harness.member("Otter"), heron: harness.member("Heron"), harness, role, bot_role }
    }

    /// It is Sunday 8 March and the role is set. Otter has solved on both days, and Heron on Saturday.
    async fn on_sunday() -> Self {
        let club = Self::new().await;
        says(
            club.harness.setup("champion_role:Champion").await,
            &format!("Champion's role: <@&{}>", club.role),
        );
        club.harness.solve_by_reply(&club.otter).await;
        club.harness.solve_by_reply(&club.heron).await;
        club.harness.next_day().await;
        club.harness.solve_by_reply(&club.otter).await;
        assert!(club.holders().await.is_empty());
        club
    }

    /// It is Monday 9 March, and Otter has the role.
    async fn crowned() -> Self {
        let club = Self::on_sunday().await;
        club.harness.next_day().await;
        assert_eq!(club.holders().await, [club.otter.id]);
        club
    }

    async fn holders(&self) -> Vec<u64> {
        self.harness.settle().await;
        self.harness.discord.role_holders(self.harness.guild, self.role)
    }

    async fn status(&self) -> String {
        self.harness.admin.slash("/admin status").await.text()
    }

    /// Lets only Heron play in the week, and goes on to the next.
    async fn heron_wins_a_week(&self) {
        self.harness.solve_by_reply(&self.heron).await;
        self.harness.pass(TimeDelta::days(7)).await;
    }
}

#[tokio::test]
async fn the_hall_of_fame_counts_weeks_and_months_that_have_ended() {
    let Club { harness, otter, heron, .. } = Club::on_sunday().await;
    let hall = async |options: &str| {
        harness.admin.slash(&format!("/leaderboard period:champions {options}")).await.text()
    };
    says(hall("").await, "No week has ended");
    harness.next_day().await;
    for member in [&otter, &heron] {
        harness.solve_by_reply(member).await;
    }
    harness.pass(TimeDelta::days(7)).await;
    harness.solve(&heron, Kind::Dots).await;
    says(hall("").await, "`  1` **Otter** · 🏆 2 · 👑 0\n`  2` **Heron** · 🏆 1 · 👑 0");
    harness.solve_by_reply(&otter).await;
    harness.go_to("2026-04-01T10:00:00Z").await;
    says(hall("").await, "`  1` **Otter** · 🏆 3 · 👑 1\n`  2` **Heron** · 🏆 2 · 👑 0");
    let dots = hall("puzzle:dots").await;
    says(&dots, "`  1` **Heron** · 🏆 1 · 👑 1");
    omits(dots, "Otter");
}

#[tokio::test]
async fn a_date_picks_a_past_day_week_or_month() {
    let Club { harness, otter, heron, .. } = Club::crowned().await;
    harness.solve_by_reply(&heron).await;
    harness.go_to("2026-04-01T10:00:00Z").await;
    for (options, expected) in [
        ("date:2026-03-07", "1 Heron 100, 1 Otter 100"),
        ("date:2026-03-08", "1 Otter 100"),
        ("date:2026-03-03 period:week", "1 Otter 200, 2 Heron 100"),
        ("date:2026-03-15 period:week", "1 Heron 100"),
        ("date:2026-03-20 period:month", "1 Heron 200, 1 Otter 200"),
        ("date:2026-03-07 puzzle:dots", ""),
        ("period:month", ""),
    ] {
        let mut shown: Vec<String> = standings(&otter, options).await.split(", ").map(String::from).collect();
        shown.sort();
        assert_eq!(shown.join(", "), expected, "{options}");
    }
    omits(otter.slash("/leaderboard date:2026-03-20").await.text(), "be the first");
    says(otter.slash("/leaderboard date:2026-03-07 period:all").await.text(), "goes with the period");
    says(otter.slash("/leaderboard date:soon").await.text(), "date");
}

#[tokio::test]
async fn post_shows_the_same_table_to_the_channel_once_a_minute() {
    let Club { harness, otter, heron, .. } = Club::crowned().await;
    assert!(otter.slash("/leaderboard").await.message().button("Post").is_none());
    let table = otter.slash("/leaderboard period:week date:yesterday").await.message();
    let posted = otter.press(&table, "Post").await.new_message();
    assert!(table.ephemeral && !posted.ephemeral && posted.buttons().is_empty());
    assert_eq!(rows(&posted), [(1, "Otter".into(), 200), (2, "Heron".into(), 100)]);
    omits(posted.text(), "▸");

    let again = otter.press(&table, "Post").await.new_message();
    assert!(again.ephemeral);
    says(again.text(), "Wait a minute");
    let own = heron.slash("/leaderboard period:all").await.message();
    assert!(!heron.press(&own, "Post").await.new_message().ephemeral);
    harness.pass(TimeDelta::minutes(1)).await;
    assert!(!otter.press(&table, "Post").await.new_message().ephemeral);
}

#[tokio::test]
async fn setup_refuses_a_role_that_may_not_be_handed_out() {
    let Club { harness, role, bot_role, .. } = Club::new().await;
    let (discord, guild, admin) = (&harness.discord, harness.guild, &harness.admin);
    let stoat = discord.add_admin(harness.channel, "Stoat");
    let refuses = async |admin: &Actor, role: u64, why: &str| {
        says(admin.slash(&format!("/setup champion_role:{role} mode:race")).await.text(), why);
        assert_eq!(
            harness.count("servers WHERE champion_role_id IS NULL AND mode = 'open'").await,
            1,
            "{why}"
        );
    };

    refuses(admin, bot_role, "Discord manages that role").await;
    for (rights, names) in [
        (ADMINISTRATOR, "Administrator"),
        (MANAGE_MESSAGES | MENTION_EVERYONE, "Manage Messages and Mention Everyone"),
        (1 << 19, "View Server Insights"),
        (1 << 51, "Pin Messages"),
        (1 << 52, "Bypass Slowmode"),
        (1 << 60, "permission number 60"),
    ] {
        discord.set_role_permissions(guild, role, USUAL | rights);
        refuses(admin, role, &format!("must not win: {names}.")).await;
    }
    discord.set_role_permissions(guild, role, USUAL | CHANGE_NICKNAME);
    let staff = discord.add_channel(guild, "staff");
    discord.set_overwrite(staff, guild, 0, VIEW_CHANNEL);
    discord.set_overwrite(staff, role, VIEW_CHANNEL, 0);
    let opens = format!("In <#{staff}>, the role gives rights that a puzzle must not win: View Channel.");
    refuses(admin, role, &opens).await;
    // The same overwrite gives nothing in a channel that everyone sees.
    discord.set_overwrite(staff, guild, 0, 0);
    discord.move_role(guild, role, 2);
    refuses(admin, role, "not below my highest role").await;
    discord.move_role(guild, bot_role, 9);
    refuses(&stoat, role, "You lack the Manage Roles").await;
    discord.move_role(guild, role, 8);
    refuses(admin, role, "not below your highest role").await;

    // The owner needs neither the permission nor a higher role.
    discord.set_owner(guild, stoat.id);
    discord.set_role_permissions(guild, bot_role, 0);
    let invite = harness.bot().connected().await.unwrap();
    let (page, usual) = invite.split_once("permissions=").unwrap();
    let link = format!("{page}permissions={}&guild_id={guild}", usual.parse::<u64>().unwrap() | MANAGE_ROLES);
    refuses(&stoat, role, &format!("I lack the Manage Roles permission. [Give it to me](<{link}>)")).await;
    discord.set_role_permissions(guild, bot_role, MANAGE_ROLES);
    discord.require_2fa(guild, true);
    refuses(&stoat, role, "whoever owns this bot must turn on 2FA").await;
    discord.give_owner_2fa();
    says(stoat.slash("/setup champion_role:Champion").await.text(), &format!("Champion's role: <@&{role}>"));
}

#[tokio::test]
async fn the_role_passes_to_each_weeks_champions_and_ties_share_it() {
    let mut club = Club::crowned().await;
    club.harness.restart().await;
    club.harness.solve_by_reply(&club.otter).await;
    club.heron_wins_a_week().await;
    assert_eq!(club.holders().await, [club.otter.id, club.heron.id]);
    club.heron_wins_a_week().await;
    assert_eq!(club.holders().await, [club.heron.id]);
    club.harness.pass(TimeDelta::days(7)).await;
    assert!(club.holders().await.is_empty());
    omits(club.status().await, ROLE_WARNING);
}

#[tokio::test]
async fn a_role_that_is_spoilt_later_shows_in_the_status_and_harms_no_result() {
    for why in ["has been deleted", "not below my highest role", "Manage Messages"] {
        let club = Club::on_sunday().await;
        let (discord, guild) = (&club.harness.discord, club.harness.guild);
        match why {
            "has been deleted" => discord.delete_role(guild, club.role),
            "not below my highest role" => discord.move_role(guild, club.role, 9),
            _ => discord.set_role_permissions(guild, club.role, MANAGE_MESSAGES),
        }
        club.harness.next_day().await;
        assert!(club.holders().await.is_empty(), "{why}");
        says(club.status().await, ROLE_WARNING);
        says(club.status().await, why);
        says(club.harness.post().text(), "🏆 Champion of");
        assert_eq!(standings(&club.otter, "period:week date:yesterday").await, "1 Otter 200, 2 Heron 100");
    }
}

#[tokio::test]
async fn a_role_that_is_spoilt_while_it_is_held_shows_in_the_status_by_the_next_day() {
    let club = Club::crowned().await;
    club.harness.discord.set_role_permissions(club.harness.guild, club.role, MANAGE_MESSAGES);
    club.harness.next_day().await;
    says(club.status().await, "must not win: Manage Messages");
}

#[tokio::test]
async fn a_role_that_could_not_be_taken_moves_once_it_is_below_the_bot_again() {
    let club = Club::crowned().await;
    club.harness.discord.move_role(club.harness.guild, club.role, 9);
    club.heron_wins_a_week().await;
    assert_eq!(club.holders().await, [club.otter.id]);
    says(club.status().await, "not below my highest role");
    club.harness.discord.move_role(club.harness.guild, club.role, 1);
    club.harness.next_day().await;
    assert_eq!(club.holders().await, [club.heron.id]);
    omits(club.status().await, ROLE_WARNING);
}

#[tokio::test]
async fn a_member_who_had_the_role_by_hand_and_never_won_keeps_it() {
    let club = Club::on_sunday().await;
    let founder = club.harness.member("Founder");
    club.harness.discord.give_role(club.harness.guild, founder.id, club.role);
    club.harness.next_day().await;
    club.heron_wins_a_week().await;
    assert_eq!(club.holders().await, [club.heron.id, founder.id]);
    club.harness.setup("clear_champion_role:true").await;
    assert_eq!(club.holders().await, [founder.id]);
}

#[tokio::test]
async fn a_champion_who_leaves_rejoins_and_wins_again_gets_the_role() {
    let club = Club::crowned().await;
    club.harness.discord.leave(club.harness.guild, club.otter.id);
    club.harness.discord.join(club.harness.guild, club.otter.id);
    assert!(club.holders().await.is_empty());
    club.harness.solve_by_reply(&club.otter).await;
    club.harness.pass(TimeDelta::days(7)).await;
    assert_eq!(club.holders().await, [club.otter.id]);
    omits(club.status().await, ROLE_WARNING);
}

#[tokio::test]
async fn a_role_that_was_given_after_a_restored_backup_is_taken_back() {
    let mut club = Club::on_sunday().await;
    let (database, backup) = (club.harness.settings.database.clone(), club.harness.path("sunday.db"));
    parbot::store::file::backup(&database, &backup).await.unwrap();
    club.harness.next_day().await;
    let restore = async |harness: &mut Harness| {
        harness.stop().await;
        std::fs::copy(&backup, &database).unwrap();
        harness.start().await;
    };
    restore(&mut club.harness).await;
    assert_eq!(club.holders().await, [club.otter.id]);
    club.harness.setup("clear_champion_role:true").await;
    assert!(club.holders().await.is_empty());

    club.harness.discord.give_role(club.harness.guild, club.otter.id, club.role);
    restore(&mut club.harness).await;
    club.heron_wins_a_week().await;
    assert_eq!(club.holders().await, [club.heron.id]);
}

#[tokio::test]
async fn erasing_the_server_takes_the_role_back_first() {
    let club = Club::crowned().await;
    omits(confirm(&club.harness.admin, "/admin erase").await, NOT_TAKEN_BACK);
    assert!(club.holders().await.is_empty());
    assert_eq!(club.harness.count("servers").await, 0);
}

#[tokio::test]
async fn an_erasure_that_cannot_take_the_role_back_goes_ahead_and_says_so() {
    let club = Club::crowned().await;
    club.harness.discord.move_role(club.harness.guild, club.role, 9);
    says(confirm(&club.harness.admin, "/admin erase").await, NOT_TAKEN_BACK);
    assert_eq!(club.holders().await, [club.otter.id]);
    assert_eq!(club.harness.count("servers").await, 0);
}

#[tokio::test]
async fn a_champion_who_deletes_their_data_after_the_bot_has_left_is_forgotten() {
    let club = Club::crowned().await;
    let Club { harness, otter, .. } = &club;
    harness.discord.install_for_user(otter.id);
    harness.discord.remove_bot(harness.guild);
    harness.wait_for_count("removals", 1).await;
    assert_eq!(harness.count("role_holders").await, 1);
    says(confirm(&harness.discord.dm_actor(otter.id), "/mydata delete").await, NOT_TAKEN_BACK);
    assert_eq!(harness.count("role_holders").await, 0);
}

#[tokio::test]
async fn a_role_whose_giving_was_not_confirmed_is_still_taken_back() {
    let club = Club::on_sunday().await;
    club.harness.discord.fail_next(1, "PUT", "/roles/", Fault::DropReply);
    club.harness.next_day().await;
    assert_eq!(club.holders().await, [club.otter.id]);
    club.heron_wins_a_week().await;
    assert_eq!(club.holders().await, [club.heron.id]);
}

#[tokio::test]
async fn a_champion_who_has_left_is_no_problem() {
    let club = Club::on_sunday().await;
    club.harness.discord.leave(club.harness.guild, club.otter.id);
    club.harness.next_day().await;
    assert!(club.holders().await.is_empty());
    omits(club.status().await, ROLE_WARNING);
}

#[tokio::test]
async fn corrections_move_the_role() {
    let club = Club::crowned().await;
    let (admin, otter, heron) = (&club.harness.admin, club.otter.id, club.heron.id);
    for correction in ["void", "remove-result player:Otter"] {
        confirm(admin, &format!("/admin {correction} date:2026-03-08")).await;
        assert_eq!(club.holders().await, [otter, heron], "{correction}");
        admin.slash("/admin restore date:2026-03-08").await.message();
        assert_eq!(club.holders().await, [otter], "{correction}");
    }
    admin.slash("/admin exclude player:Otter").await.message();
    assert_eq!(club.holders().await, [heron]);
    admin.slash("/admin include player:Otter").await.message();
    assert_eq!(club.holders().await, [otter]);
    confirm(&club.otter, "/mydata delete").await;
    assert_eq!(club.holders().await, [heron]);
    assert_eq!(club.harness.count(&format!("role_holders WHERE user_id = {otter}")).await, 0);
}

#[tokio::test]
async fn changing_or_clearing_the_role_takes_the_old_one_back() {
    let club = Club::crowned().await;
    let (discord, guild) = (&club.harness.discord, club.harness.guild);
    let laurel = discord.add_role(guild, "Laurel", false);
    club.harness.setup("champion_role:Laurel").await;
    assert_eq!(discord.member_roles(guild, club.otter.id), [laurel]);
    says(club.harness.setup("clear_champion_role:true").await, "Champion's role: none");
    assert!(discord.member_roles(guild, club.otter.id).is_empty());
    club.harness.setup("champion_role:Champion").await;
    assert_eq!(club.holders().await, [club.otter.id]);
    club.harness.setup("clear_champion_role:true").await;
    assert!(club.holders().await.is_empty());
    let requests = discord.requests("/roles/");
    club.heron_wins_a_week().await;
    assert_eq!(discord.requests("/roles/"), requests);
}
