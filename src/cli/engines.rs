//! `fireside engines`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use fireside_app::engines::{Engine, NewEngine};
use fireside_game::words;

use super::kit::Context;
use super::kit::output::{self, FAINT, STRONG, say};

/// Add other chess engines, for `play`, `analyse` and `review` to use with --engine
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Add a program that speaks UCI; with none, the well-known ones that are installed
    Add {
        /// Its path, or its name if it is installed. A name to call it by may go first
        #[arg(value_name = "PROGRAM", num_args = 0..=2)]
        words: Vec<PathBuf>,
        /// What to call it [default: the name of its file]
        #[arg(long, requires = "words")]
        name: Option<String>,
        /// One of its UCI options, such as "Skill Level=5"; repeat it for more
        #[arg(long = "option", value_name = "NAME=VALUE", value_parser = option)]
        options: Vec<(String, String)>,
        /// What to give the program on its command line, after --
        #[arg(last = true, requires = "words")]
        arguments: Vec<String>,
    },
    /// List them
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Forget one; the program itself stays
    Remove {
        /// As the list has it
        name: String,
    },
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.trim().into(), value.trim().into()))
}

impl Args {
    pub fn run(self, Context { app, .. }: &Context) -> Result<ExitCode> {
        match self.task.unwrap_or(Task::List { json: false }) {
            Task::Add { mut words, name, options, arguments } => {
                let programs =
                    words.pop().map_or_else(|| app.installed_engines(), |program| vec![program]);
                ensure!(
                    !programs.is_empty(),
                    "no well-known engine is installed: give the path of one"
                );
                let name = name.or(words.pop().map(|name| name.to_string_lossy().into()));
                for program in programs {
                    let (name, arguments, options) =
                        (name.clone(), arguments.clone(), options.clone());
                    let Engine { name, title, .. } =
                        app.add_engine(NewEngine { program, name, arguments, options })?;
                    say(format_args!("Added {title}. Use it with --engine \"{name}\"."))?;
                }
            }
            Task::List { json: true } => output::json(&app.engines()?)?,
            Task::List { json: false } => {
                let engines = app.engines()?.engines;
                engines.iter().try_for_each(print)?;
                if engines.is_empty() {
                    output::remark("There are none yet. `fireside engines add` looks for some.");
                }
            }
            Task::Remove { name } => app.remove_engine(&name)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn print(Engine { name, title, program, arguments, options }: &Engine) -> Result<()> {
    let options = options.iter().map(|(name, value)| format!("{name}={value}"));
    let setup: Vec<String> = [program.display().to_string()]
        .into_iter()
        .chain(arguments.clone())
        .chain(options)
        .collect();
    say(format_args!(
        "{STRONG}{name}{STRONG:#}  {title}  {FAINT}{}{FAINT:#}",
        words::printable(&setup.join(" "))
    ))
}
