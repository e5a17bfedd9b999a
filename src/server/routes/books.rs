//! The routes of the books on the shelf.

use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::IntoResponse;
use fireside_app::books::BookFormat;
use serde::Deserialize;

use crate::edition;
use crate::server::api::Api;
use crate::server::extract::{Body, Params, Segments, Upload, files_of};
use crate::server::jobs::Lane::{Bulk, Quick};
use crate::server::reply;

/// An SVG that is opened by itself could otherwise run its scripts as one of our pages.
const PICTURE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

/// The browser's own viewer will not work under the pages' policy, and keeps a PDF apart itself.
const PDF_POLICY: &str = "frame-ancestors 'self'";

pub fn add(api: &mut Api) {
    #[derive(Deserialize)]
    struct Named {
        name: String,
    }
    #[derive(Deserialize)]
    struct Format {
        to: BookFormat,
    }

    api.json("GET /books", Quick, |it, ()| it.app.books());
    api.json("POST /books", Bulk, |it, (Params(Named { name }), Upload(file))| {
        it.app.add_book(&name, &file, &it.job)
    });
    api.json("POST /books/folder", Bulk, |it, (Params(Named { name }), Upload(bundle))| {
        it.app.add_folder(&name, &files_of(&bundle)?, &it.job)
    });
    api.json("GET /books/{id}", Bulk, |it, Segments(id)| it.app.open_book(id, &it.job));
    api.json("DELETE /books/{id}", Quick, |it, Segments(id)| it.app.delete_book(id));
    api.json("POST /books/{id}/fixes", Quick, |it, (Segments(id), Body(fix))| {
        it.app.correct_book(id, &fix)
    });
    api.json("DELETE /books/{id}/fixes", Quick, |it, (Segments(id), Body(fix))| {
        it.app.withdraw_correction(id, &fix)
    });
    api.json("GET /books/{id}/games/{number}", Bulk, |it, Segments((id, number))| {
        it.app.book_game(id, number, &it.job)
    });
    api.json("POST /books/{id}/import", Bulk, |it, Segments(id)| it.app.import_book(id, &it.job));
    api.file("GET /books/{id}/export", Bulk, |it, (Segments(id), Params(Format { to }))| {
        it.app.export_book(id, to, edition::page, &it.job).map(reply::attachment)
    });
    api.file("GET /books/{id}/pictures/{number}", Quick, |it, Segments((id, number))| {
        let image = it.app.book_picture(id, number, &it.job)?;
        let headers = [(CONTENT_TYPE, image.media_type), (CONTENT_SECURITY_POLICY, PICTURE_POLICY)];
        Ok((headers, image.bytes).into_response())
    });
    api.file("GET /books/{id}/pages/{number}", Quick, |it, Segments((id, number))| {
        let image = it.app.book_page(id, number, &it.job)?;
        Ok(([(CONTENT_TYPE, image.media_type)], image.bytes).into_response())
    });
    api.file("GET /books/{id}/pdf", Quick, |it, Segments(id)| {
        let headers = [(CONTENT_TYPE, "application/pdf"), (CONTENT_SECURITY_POLICY, PDF_POLICY)];
        Ok((headers, it.app.book_pdf(id, &it.job)?).into_response())
    });
}
