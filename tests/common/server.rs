//! `fireside serve`, running until it is dropped.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::Value;

use super::User;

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
    pub fn start(user: &User) -> Server {
        let mut command = user.command(&["serve", "--no-open", "--port", "0"]);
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

    pub fn open(&self, route: &str, body: &str) -> (u16, impl Read + use<>) {
        let request = ureq::post(format!("http://{}/api/v1{route}", self.host));
        let request = request.config().proxy(None).http_status_as_error(false).build();
        let reply = request.send(body).unwrap();
        (reply.status().as_u16(), reply.into_body().into_reader())
    }

    pub fn send(&self, route: &str, body: &str) -> (u16, Value) {
        let (status, reply) = self.open(route, body);
        (status, serde_json::from_reader(reply).unwrap())
    }

    #[track_caller]
    pub fn post(&self, route: &str, body: Value) -> Value {
        let (status, reply) = self.send(route, &body.to_string());
        assert_eq!(status, 200, "{reply}");
        reply
    }

    pub fn get(&self, route: &str) -> String {
        let request = ureq::get(format!("http://{}/api/v1{route}", self.host));
        request.config().proxy(None).build().call().unwrap().into_body().read_to_string().unwrap()
    }
}
