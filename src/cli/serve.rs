//! `fireside serve`.

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::{env, thread};

use anyhow::{Context as _, Result, bail};

use super::kit::Context;
use super::kit::output::{self, STRONG};
use crate::server;

/// From the year of the first international chess tournament.
const USUAL_PORTS: RangeInclusive<u16> = 1851..=1950;

/// Start the web app, for this machine alone
#[derive(clap::Args, Default)]
pub struct Args {
    /// The port to listen on, or 0 for any [default: 1851, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let listener = listen(self.port)?;
        let (app, failure) = context.app.or_temporary();
        let warning = failure.map(|why| format!("Nothing will be kept, because {why}."));
        if let Some(warning) = &warning {
            output::warning(warning);
        }
        // The pages remember their notation, so asking for one here is choosing it there.
        app.keep_notation().unwrap_or_else(|why| {
            output::warning(format_args!("the notation is not changed: {why}"))
        });
        let address = format!("http://{}/", listener.local_addr()?);
        writeln!(output::stdout(), "Fireside is at {STRONG}{address}{STRONG:#}")?;
        let kept = if warning.is_none() { " Every move is saved as it is made." } else { "" };
        output::remark(format_args!("Press Ctrl-C to stop.{kept}"));
        if !self.no_open && has_desktop() {
            // The address has been printed, so a browser that will not start is no failure.
            thread::spawn(move || open::that(address));
        }
        app.build_quick_tables_in_background();
        server::serve(listener, app.in_notation(None), warning)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Listens on the port that is named, or else on a usual one.
fn listen(port: Option<u16>) -> Result<TcpListener> {
    let Some(port) = port else {
        return first_or_any(USUAL_PORTS, bind).context("cannot listen on any port");
    };
    match bind(port) {
        Err(failure) if failure.kind() == ErrorKind::AddrInUse => bail!(
            "port {port} is in use. Name another, or leave out --port to take any that is free"
        ),
        bound => bound.with_context(|| format!("cannot listen on port {port}")),
    }
}

fn bind(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// The first of `ports` that can be had, or else one that the system chooses. A port need not be in
/// use to be refused: Windows reserves hundreds at a time for Hyper-V and WSL.
fn first_or_any<T>(
    ports: RangeInclusive<u16>,
    bind: impl Fn(u16) -> io::Result<T>,
) -> io::Result<T> {
    ports.map(&bind).find(Result::is_ok).unwrap_or_else(|| bind(0))
}

/// Without a desktop, opening an address would start a text browser over this terminal.
fn has_desktop() -> bool {
    let signs = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"];
    cfg!(any(windows, target_os = "macos"))
        || signs.iter().any(|name| env::var_os(name).is_some_and(|value| !value.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_in_use_is_passed_over() {
        let taken = bind(0).unwrap();
        let port = taken.local_addr().unwrap().port();
        assert!(first_or_any(port..=u16::MAX, bind).unwrap().local_addr().unwrap().port() > port);
    }

    #[test]
    fn so_are_ports_that_the_system_reserves() {
        let reserving = |reserved: RangeInclusive<u16>| {
            let bind = |port| match reserved.contains(&port) {
                true => Err(ErrorKind::PermissionDenied.into()),
                false => Ok(port),
            };
            first_or_any(USUAL_PORTS, bind).unwrap()
        };
        assert_eq!([reserving(1800..=1899), reserving(1800..=1999)], [1900, 0]);
    }
}
