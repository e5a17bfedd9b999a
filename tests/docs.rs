//! The manual against the program: its commands run and print what it shows, and its links lead somewhere.
//!
//! In a `sh` block, each line that runs `fireside` must succeed. In a `console` block, each such line
//! begins with `$ ` and must print the lines below it, where `...` stands for the rest of a line
//! or, alone, for any number of lines. `echo TEXT | ` may come before a command. The commands of one
//! page share a folder.

mod common;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use common::User;
use walkdir::WalkDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Page {
    path: PathBuf,
    /// The lines outside the fenced blocks.
    prose: Vec<String>,
    examples: Vec<Example>,
}

struct Example {
    line: usize,
    input: String,
    args: Vec<String>,
    shown: Option<Vec<String>>,
}

/// The README, the pages under `docs`, and those that lie with a crate.
fn pages() -> Vec<Page> {
    let tops = ["README.md", "docs", "crates"].map(|top| Path::new(ROOT).join(top));
    let paths = tops.iter().flat_map(WalkDir::new).map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|kind| kind == "md")).map(Page::read).collect()
}

impl Page {
    fn read(path: PathBuf) -> Page {
        let text = fs::read_to_string(&path).unwrap();
        let (mut prose, mut examples) = (Vec::new(), Vec::new());
        let mut lines = (1..).zip(text.lines());
        while let Some((_, line)) = lines.next() {
            let Some(language) = line.strip_prefix("```") else {
                prose.push(line.to_owned());
                continue;
            };
            let block: Vec<_> = lines.by_ref().take_while(|&(_, line)| line != "```").collect();
            match language {
                "sh" => examples.extend(block.iter().filter_map(|&(n, line)| Example::of(n, line))),
                "console" => {
                    let runs = block.chunk_by(|_, (_, next)| !next.starts_with("$ "));
                    examples.extend(runs.filter_map(Example::with_output));
                }
                _ => {}
            }
        }
        Page { path, prose, examples }
    }

    /// Each stretch of the prose that lies between `open` and `close`.
    fn between(&self, open: &str, close: &str) -> Vec<String> {
        let (prose, mut found) = (self.prose.join(" "), Vec::new());
        let mut rest = prose.as_str();
        while let Some((inside, after)) =
            rest.split_once(open).and_then(|(_, opened)| opened.split_once(close))
        {
            found.push(inside.to_owned());
            rest = after;
        }
        found
    }

    fn has_anchor(&self, anchor: &str) -> bool {
        self.prose.iter().filter(|line| line.starts_with('#')).any(|heading| {
            let mut name = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
            name.retain(|c| c.is_alphanumeric() || "-_".contains(c));
            name == anchor
        })
    }
}

impl Example {
    fn of(line: usize, command: &str) -> Option<Example> {
        let words = shlex::split(command).unwrap_or_else(|| panic!("bad quoting in: {command}"));
        let (input, args) = match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["echo", text, "|", "fireside", ..] => (format!("{text}\n"), &words[4..]),
            ["fireside", ..] => (String::new(), &words[1..]),
            _ => return None,
        };
        Some(Example { line, input, args: args.to_vec(), shown: None })
    }

    fn with_output(run: &[(usize, &str)]) -> Option<Example> {
        let (&(line, command), output) = run.split_first()?;
        let shown = Some(output.iter().map(|(_, line)| steady(line)).collect());
        Some(Example { shown, ..Example::of(line, command.strip_prefix("$ ")?)? })
    }

    /// The exit status, and both streams as a terminal would show them.
    fn run(&self, user: &User) -> (Option<i32>, String) {
        let args: Vec<&str> = self.args.iter().map(String::as_str).collect();
        if matches!(args[..], [] | ["serve", ..]) {
            return serve(user, args.get(1..).unwrap_or_default());
        }
        let [input, output] = ["input", "output"].map(|name| user.home().join(name));
        fs::write(&input, &self.input).unwrap();
        let (mut command, screen) = (user.command(&args), File::create(&output).unwrap());
        command.stdin(File::open(input).unwrap()).stdout(screen.try_clone().unwrap());
        (command.stderr(screen).status().unwrap().code(), fs::read_to_string(output).unwrap())
    }

    /// How the program differs from the page, if it does.
    fn fault(&self, user: &User) -> Option<String> {
        let (status, output) = self.run(user);
        let printed: Vec<String> = output.lines().map(steady).collect();
        let is_error = |line: &String| line.starts_with("error:") || line.starts_with("{\"error\"");
        let wanted = i32::from(self.shown.iter().flatten().any(is_error));
        let agrees = self.shown.as_ref().is_none_or(|shown| fits(shown, &printed));
        (status != Some(wanted) || !agrees).then(|| format!("status {status:?}, and:\n{output}"))
    }
}

/// Starts the web app without a browser, and stops it once it has given its address.
fn serve(user: &User, options: &[&str]) -> (Option<i32>, String) {
    let mut command = user.command(&["serve", "--no-open"]);
    command.args(options.iter().filter(|&&option| option != "--no-open"));
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut said = String::new();
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut said).unwrap();
    server.kill().unwrap();
    server.wait().unwrap();
    (said.contains("http://127.0.0.1:").then_some(0), said)
}

/// A line without the time that it ends in, if any.
fn steady(line: &str) -> String {
    let timed = line.strip_suffix(" s").and_then(|line| line.rsplit_once(' '));
    let timed = timed.filter(|(_, seconds)| seconds.parse::<f64>().is_ok());
    timed.map_or(line.trim_end(), |(before, _)| before).to_owned()
}

fn fits(shown: &[impl AsRef<str>], printed: &[impl AsRef<str>]) -> bool {
    match (shown, printed) {
        ([gap, rest @ ..], _) if gap.as_ref() == "..." => {
            (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..]))
        }
        ([a, shown @ ..], [b, printed @ ..]) => {
            let (a, b) = (a.as_ref(), b.as_ref());
            a.strip_suffix(" ...").map_or(a == b, |start| b.starts_with(start))
                && fits(shown, printed)
        }
        _ => shown.is_empty() && printed.is_empty(),
    }
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn only_a_gap_lets_the_output_differ() {
    assert!(fits(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(!fits(&["a", "...", "c"], &["a", "b", "c", "d"]));
    assert!(!fits(&["a"], &["a", "b"]) && !fits(&["a", "b"], &["a"]));
    assert!(fits(&["a ..."], &["a b"]) && !fits(&["a ..."], &["b a"]));
    assert_eq!(steady("853 nodes in 0.00 s"), steady("853 nodes in 1.25 s"));
    assert_ne!(steady("853 nodes in 0.00 s"), steady("854 nodes in 0.00 s"));
}

#[test]
fn the_commands_do_what_the_manual_shows() {
    let (mut faults, mut compared) = (Vec::new(), 0);
    for page in pages() {
        let user = User::new();
        fs::create_dir(user.home().join("examples")).unwrap();
        for file in fs::read_dir(Path::new(ROOT).join("examples")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), user.home().join("examples").join(file.file_name())).unwrap();
        }
        for example in &page.examples {
            let place = format!("{}:{}", page.path.display(), example.line);
            faults.extend(example.fault(&user).map(|fault| format!("{place}: {fault}")));
            compared += usize::from(example.shown.is_some());
        }
    }
    assert_none(&faults);
    assert!(compared > 5, "only {compared} examples were found");
}

#[test]
fn the_commands_and_options_in_the_prose_exist() {
    let (user, mut faults) = (User::new(), Vec::new());
    for page in pages() {
        for span in page.between("`fireside ", "`") {
            let words = || span.split([' ', '[', ']']);
            let is_name = |word: &&str| word.starts_with(|c: char| c.is_ascii_lowercase());
            let command = words().take_while(is_name).take(2).chain(["--help"]);
            let help = user.run(&command.collect::<Vec<_>>());
            let mut options = words().filter(|word| word.starts_with("--"));
            if help.code != 0 || options.any(|option| !help.out.contains(option)) {
                faults.push(format!("{}: there is no `fireside {span}`", page.path.display()));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn every_command_is_in_the_manual_and_has_a_man_page() {
    let user = User::new();
    let help = user.run(&["--help"]).out;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<&str> = names.filter(|name| !["", "help"].contains(name)).collect();
    assert!(names.contains(&"play"), "{help}");

    assert_eq!(user.run(&["manual", "man"]).code, 0);
    let manual = fs::read_to_string(Path::new(ROOT).join("docs/commands.md")).unwrap();
    let completions = user.run(&["completions", "fish"]);
    for name in names {
        assert!(manual.contains(&format!("`fireside {name}")), "commands.md lacks {name}");
        assert!(user.home().join(format!("man/fireside-{name}.1")).exists(), "{name} has no page");
        completions.says(&[&format!("-a \"{name}\"")]);
    }
}

#[test]
fn every_link_leads_somewhere() {
    let mut faults = Vec::new();
    for page in pages() {
        for link in page.between("](", ")").iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            if !target.exists() || !(anchor.is_empty() || Page::read(target).has_anchor(anchor)) {
                faults.push(format!("{}: {link} leads nowhere", page.path.display()));
            }
        }
    }
    assert_none(&faults);
}
