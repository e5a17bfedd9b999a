//! `fireside serve`, running until it is dropped.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use super::User;

/// Only a server that has gone amiss takes so long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Server {
    pub process: Child,
    /// `127.0.0.1:PORT`.
    pub host: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Server {
    pub const ARGS: [&str; 4] = ["serve", "--no-open", "--port", "0"];

    pub fn start(user: &User) -> Server {
        Server::run(user.command(&Server::ARGS))
    }

    pub fn run(mut command: Command) -> Server {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server { process, host: line.split('/').nth(2).unwrap().into() }
    }

    /// Sends a request exactly as it is written, and gives the head of the reply.
    pub fn head_of(&self, request: &str, headers: &[&str]) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "{request} HTTP/1.1\r\n{}\r\n\r\n", headers.join("\r\n")).unwrap();
        let lines = BufReader::new(stream).lines().map(Result::unwrap);
        lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// Calls a route such as `GET /books`, and gives its status and its reply as that comes.
    pub fn open(&self, route: &str, mut body: impl Read) -> (u16, Box<dyn Read>) {
        let (method, path) = route.split_once(' ').unwrap();
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("http://{}/api/v1{path}", self.host));
        let config = ureq::config::Config::builder()
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(PATIENCE));
        let agent = config.build().new_agent();
        let reply = match method {
            "GET" => agent.run(request.body(()).unwrap()),
            _ => agent.run(request.body(ureq::SendBody::from_reader(&mut body)).unwrap()),
        };
        let reply = reply.unwrap();
        (reply.status().as_u16(), Box::new(reply.into_body().into_reader()))
    }

    pub fn call(&self, route: &str, body: &str) -> (u16, String) {
        let (status, reply) = self.open(route, body.as_bytes());
        (status, io::read_to_string(reply).unwrap())
    }

    #[track_caller]
    pub fn json(&self, route: &str) -> Value {
        let (status, reply) = self.call(route, "");
        assert_eq!(status, 200, "{reply}");
        serde_json::from_str(&reply).unwrap()
    }

    pub fn send(&self, path: &str, body: &str) -> (u16, Value) {
        let (status, reply) = self.call(&format!("POST {path}"), body);
        (status, serde_json::from_str(&reply).unwrap())
    }

    #[track_caller]
    pub fn post(&self, route: &str, body: Value) -> Value {
        let (status, reply) = self.send(route, &body.to_string());
        assert_eq!(status, 200, "{reply}");
        reply
    }

    pub fn get(&self, route: &str) -> String {
        self.call(&format!("GET {route}"), "").1
    }
}
