//! The order of roles, who may hand them out, and what options can name.

use parbot::standin::permissions::{ADMINISTRATOR, ALL, MANAGE_MESSAGES};
use serde_json::{Value, json};

use crate::fixture::{Fixture, StatusAndCode};
use crate::socket::Socket;

const DONE: StatusAndCode = (204, 0);
const FORBIDDEN: StatusAndCode = (403, 50013);

async fn change(discord: &Fixture, method: &str, user: u64, role: u64) -> StatusAndCode {
    discord
        .call(&format!("{method} /guilds/{}/members/{user}/roles/{role}", discord.guild), Value::Null)
        .await
}

#[tokio::test]
async fn the_bot_needs_manage_roles_and_a_higher_role() {
    let discord = Fixture::new().await;
    let (guild, otter) = (discord.guild, discord.otter.id);
    let role = discord.add_role(guild, "Winner", false);
    assert_eq!(change(&discord, "PUT", otter, role).await, FORBIDDEN);
    let own = discord.let_bot_manage_roles(guild);
    for _ in 0..2 {
        assert_eq!(change(&discord, "PUT", otter, role).await, DONE);
    }
    assert_eq!(discord.member_roles(guild, otter), [role]);

    // At the same position the older role is the higher, and an administrator is bound by the order too.
    discord.set_role_permissions(guild, own, ADMINISTRATOR);
    for position in [2, 3] {
        discord.move_role(guild, role, position);
        for method in ["PUT", "DELETE"] {
            assert_eq!(change(&discord, method, otter, role).await, FORBIDDEN, "{method} at {position}");
        }
    }
    assert_eq!(discord.role_holders(guild, role), [otter]);
    discord.move_role(guild, own, 4);
    for _ in 0..2 {
        assert_eq!(change(&discord, "DELETE", otter, role).await, DONE);
    }
    assert!(discord.member_roles(guild, otter).is_empty());
}

#[tokio::test]
async fn managed_and_deleted_roles_and_absent_members_are_refused() {
    let discord = Fixture::new().await;
    let (guild, otter) = (discord.guild, discord.otter.id);
    let role = discord.add_role(guild, "Winner", false);
    let managed = discord.let_manage_roles(guild, discord.add_other_bot(guild, "Music"));
    discord.let_bot_manage_roles(guild);
    discord.give_role(guild, otter, role);
    for method in ["PUT", "DELETE"] {
        assert_eq!(change(&discord, method, otter, managed).await, FORBIDDEN);
        assert_eq!(change(&discord, method, discord.add_user("Vole"), role).await, (404, 10007));
    }
    discord.delete_role(guild, role);
    assert!(discord.member_roles(guild, otter).is_empty());
    for method in ["PUT", "DELETE"] {
        for unknown in [role, guild] {
            assert_eq!(change(&discord, method, otter, unknown).await, (404, 10011));
        }
    }
}

#[tokio::test]
async fn the_guild_and_its_events_describe_roles_and_the_owner() {
    let discord = Fixture::new().await;
    let guild = discord.guild;
    let role = discord.add_role(guild, "Winner", false);
    discord.let_bot_manage_roles(guild);
    let (mut gateway, _) = Socket::ready(&discord, 1).await;
    gateway.event("GUILD_CREATE").await;
    discord.move_role(guild, role, 7);
    assert_eq!(gateway.event("GUILD_ROLE_UPDATE").await["role"]["position"], 7);
    discord.set_role_permissions(guild, role, MANAGE_MESSAGES);
    assert_eq!(gateway.event("GUILD_ROLE_UPDATE").await["role"]["permissions"], MANAGE_MESSAGES.to_string());
    discord.set_owner(guild, discord.otter.id);

    let described = discord.get(&format!("/guilds/{guild}")).await;
    let roles: Value = described["roles"]
        .as_array()
        .unwrap()
        .iter()
        .map(|role| json!([role["name"], role["position"], role["managed"]]))
        .collect();
    assert_eq!(roles, json!([["@everyone", 0, false], ["Winner", 7, false], ["Parbot", 2, true]]));
    assert_eq!(described["roles"][1]["permissions"], MANAGE_MESSAGES.to_string());
    assert_eq!(described["owner_id"], discord.otter.id.to_string());
    assert_eq!(gateway.event("GUILD_UPDATE").await["owner_id"], described["owner_id"]);
    discord.otter.press(&discord.board().await, "Go");
    assert_eq!(gateway.event("INTERACTION_CREATE").await["member"]["permissions"], ALL.to_string());
    discord.delete_role(guild, role);
    assert_eq!(gateway.event("GUILD_ROLE_DELETE").await["role_id"], role.to_string());
}

#[tokio::test]
async fn a_user_option_names_a_bot_or_someone_who_has_left() {
    let discord = Fixture::new().await;
    let option = json!({ "type": 6, "name": "who", "description": "d" });
    discord.register(json!([{ "name": "duel", "description": "d", "options": [option] }])).await;
    let (music, vole) =
        (discord.add_other_bot(discord.guild, "Music"), discord.add_member(discord.channel, "Vole").id);
    discord.leave(discord.guild, vole);
    let (mut gateway, _) = Socket::ready(&discord, 0).await;
    for (user, is_bot, is_member) in [(music, true, true), (vole, false, false)] {
        discord.otter.slash(&format!("/duel who:{user}"));
        let resolved = gateway.event("INTERACTION_CREATE").await["data"]["resolved"].take();
        assert_eq!(resolved["users"][user.to_string()]["bot"], is_bot);
        assert_eq!(resolved["members"][user.to_string()].is_object(), is_member);
    }
}

#[tokio::test]
async fn an_integer_option_keeps_to_its_bounds() {
    let discord = Fixture::new().await;
    let option = json!({ "type": 4, "name": "boards", "description": "d", "min_value": 1, "max_value": 10 });
    discord.register(json!([{ "name": "round", "description": "d", "options": [option] }])).await;
    let (mut gateway, _) = Socket::ready(&discord, 0).await;
    for refused in ["0", "11", "1.5", "two"] {
        let send = std::panic::AssertUnwindSafe(|| discord.otter.slash(&format!("/round boards:{refused}")));
        assert!(std::panic::catch_unwind(send).is_err(), "{refused}");
    }
    for boards in [1, 10] {
        discord.otter.slash(&format!("/round boards:{boards}"));
        assert_eq!(gateway.event("INTERACTION_CREATE").await["data"]["options"][0]["value"], boards);
    }
}
