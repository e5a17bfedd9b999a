//! What keeps other sites from driving the server, and others' text from running in its pages.

use axum::extract::Request;
use axum::http::header::{self, AsHeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::reply::Fault;

const LOOPBACK_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// Only the server's own scripts and styles run, and no script can turn text into markup.
const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; frame-ancestors 'self'; \
    base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";

/// Every reply has these, unless its route has set its own.
const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", CONTENT_POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

/// Refuses strangers, and gives every reply its protective headers.
pub async fn guard(request: Request, next: Next) -> Response {
    let mut response = match objection(&request) {
        Some(why) => Fault::new(StatusCode::FORBIDDEN, "forbidden", why).into_response(),
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn objection(request: &Request) -> Option<&'static str> {
    // Another site can point its own name at this machine, but it cannot change the name sent.
    let Some(host) = text_of(request, header::HOST).filter(|host| is_loopback(host)) else {
        return Some("Fireside answers only at 127.0.0.1 or localhost");
    };
    let is_own = |origin: &str| origin.strip_prefix("http://") == Some(host);
    let foreign_origin = text_of(request, header::ORIGIN).is_some_and(|origin| !is_own(origin));
    // A plain GET names no origin. Another site may link to a page, and do no more.
    let foreign_site = text_of(request, "sec-fetch-site")
        .is_some_and(|site| !matches!(site, "same-origin" | "none"));
    let follows_link = text_of(request, "sec-fetch-dest") == Some("document")
        && !request.uri().path().starts_with("/api/");
    (foreign_origin || foreign_site && !follows_link)
        .then_some("Fireside answers only its own pages")
}

/// A header that is not text counts as present and empty.
fn text_of(request: &Request, name: impl AsHeaderName) -> Option<&str> {
    request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Any port will do, since a tunnel may have changed it.
fn is_loopback(host: &str) -> bool {
    let is_named = |authority: Authority| {
        LOOPBACK_NAMES.iter().any(|name| name.eq_ignore_ascii_case(authority.host()))
    };
    !host.contains('@') && host.parse().is_ok_and(is_named)
}
