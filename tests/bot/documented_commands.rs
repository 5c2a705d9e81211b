//! The commands that the manual shows are the ones that the bot registers.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::harness::*;

const PAGES: [&str; 2] = [include_str!("../../docs/playing.md"), include_str!("../../docs/together.md")];
const SUBCOMMAND: u8 = 1;
const IN_A_MESSAGES_MENU: u8 = 3;

/// Holds a line for each command, subcommand, option and choice, such as `/admin void [date]` and
/// `/play [puzzle] = dots`.
type Lines = BTreeSet<String>;

fn list<'a>(declaration: &'a Value, key: &str) -> &'a [Value] {
    declaration[key].as_array().map_or(&[], Vec::as_slice)
}

fn add_registered(path: String, declaration: &Value, lines: &mut Lines) {
    for option in list(declaration, "options") {
        let name = option["name"].as_str().unwrap();
        let is_bare = option["type"] == SUBCOMMAND || option["required"] == true;
        add_registered(
            if is_bare { format!("{path} {name}") } else { format!("{path} [{name}]") },
            option,
            lines,
        );
    }
    let choices = list(declaration, "choices").iter().map(|choice| choice["value"].as_str().unwrap());
    lines.extend(choices.map(|choice| format!("{path} = {choice}")));
    lines.insert(path);
}

fn code_spans(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

#[derive(Default)]
struct Manual {
    /// Such as `/submit moves [puzzle]` and `/leaderboard period:rating`.
    uses: Vec<String>,
    /// By the name of an option, which has the same choices in every command.
    choices: BTreeMap<&'static str, Vec<&'static str>>,
    menu: Lines,
}

impl Manual {
    /// A table whose heading names a command lists its subcommands, or its options if the heading says so.
    /// A row whose second cell begins with "One of" lists the choices of an option.
    fn read(&mut self, page: &'static str) {
        self.uses.extend(code_spans(page).filter(|span| span.starts_with('/')).map(String::from));
        let in_menu = page.split("**Apps** › **").skip(1).filter_map(|rest| rest.split("**").next());
        self.menu.extend(in_menu.map(|name| format!("Apps › {name}")));
        for table in page.split("\n\n").filter(|block| block.starts_with('|')) {
            let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split('|').skip(1).collect()).collect();
            let heading = rows[0][0];
            for row in &rows[2..] {
                for name in code_spans(row[0]) {
                    if let Some(command) = code_spans(heading).find(|span| span.starts_with('/')) {
                        let name =
                            if heading.contains("option") { format!("[{name}]") } else { name.to_owned() };
                        self.uses.push(format!("{command} {name}"));
                    }
                    if row[1].starts_with(" One of") {
                        self.choices.insert(name, code_spans(row[1]).collect());
                    }
                }
            }
        }
    }

    /// `groups` are the commands whose first word is a subcommand.
    fn lines(&self, groups: &Lines) -> Lines {
        let mut lines = self.menu.clone();
        for shown in &self.uses {
            let mut words = shown.split_whitespace();
            let mut path = words.next().unwrap().to_owned();
            if groups.contains(&path) {
                lines.insert(path.clone());
                path.extend(words.next().map(|subcommand| format!(" {subcommand}")));
            }
            for word in words {
                let (name, value) = word.split_once(':').unwrap_or((word.trim_matches(['[', ']']), ""));
                // An example with a colon only ever shows an option that may be left out.
                let option = if name == word { format!("{path} {name}") } else { format!("{path} [{name}]") };
                let choices = self.choices.get(name).into_iter().flatten().copied();
                let choices = choices.chain(Some(value).filter(|value| !value.is_empty()));
                lines.extend(choices.map(|choice| format!("{option} = {choice}")));
                lines.insert(option);
            }
            lines.insert(path);
        }
        lines
    }
}

#[tokio::test]
async fn the_manual_shows_every_command_option_and_choice_that_is_registered_and_no_other() {
    let (mut registered, mut groups) = (Lines::new(), Lines::new());
    for command in Harness::online(MONDAY).await.discord.commands() {
        let prefix = if command["type"] == IN_A_MESSAGES_MENU { "Apps › " } else { "/" };
        let path = format!("{prefix}{}", command["name"].as_str().unwrap());
        groups.extend((command["options"][0]["type"] == SUBCOMMAND).then(|| path.clone()));
        add_registered(path, &command, &mut registered);
    }
    let mut manual = Manual::default();
    PAGES.into_iter().for_each(|page| manual.read(page));
    let shown = manual.lines(&groups);
    let (unregistered, unshown): (Vec<_>, Vec<_>) =
        (shown.difference(&registered).collect(), registered.difference(&shown).collect());
    assert!(unregistered.is_empty(), "in the manual, and not registered: {unregistered:#?}");
    assert!(unshown.is_empty(), "registered, and not in the manual: {unshown:#?}");
}
