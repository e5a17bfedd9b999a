//! Positions that are given as pictures.

use fireside_document::{Address, Document};
use fireside_game::{Figure, GameKind, Placed};
use fireside_vision::{Correction, Occupant, Sighting, UNSURE};

use super::Setup;
use crate::book::{Diagram, Place};
use crate::fixes::{Change, Fix, Fixes};
use crate::marking::{MarkedSquare, Marking};
use crate::moves::{Cost, MARGIN, are_same};
use crate::outline::Paragraph;
use crate::page::Page;

/// The boards of a book's pictures, with the user's fixes that were applied to them. `sightings` are
/// those of each picture in turn. A numbered square is where an `earlier` reading has it, and keeps its
/// board that way up.
pub(crate) fn diagrams<'a>(
    document: &Document,
    sightings: &[Vec<Sighting>],
    fixes: &'a Fixes,
    earlier: &[Diagram],
) -> (Vec<Diagram>, Vec<&'a Fix>) {
    let of_picture =
        |picture: usize| (0..sightings[picture].len()).map(move |order| (picture, order));
    let places: Vec<(usize, usize)> = (0..sightings.len()).flat_map(of_picture).collect();
    let seen: Vec<&Sighting> = sightings.iter().flatten().collect();
    let correction = |fix: &'a Fix| {
        let Change::Square(Marking { order, square, occupant }) = fix.change else { return None };
        let picture = picture_at(fix.address, document)?;
        let board = places.binary_search(&(picture, order)).ok()?;
        let (cell, is_turned) = match square {
            MarkedSquare::Shown(cell) => (cell, None),
            MarkedSquare::Numbered(square) => {
                let read = earlier.iter().find(|it| (it.picture, it.order) == (picture, order));
                let view = read.filter(|it| it.kind() == GameKind::Draughts)?.board.best();
                (view.cell(square.cell()), Some(view.is_turned))
            }
        };
        // Draughts players call a crowned man a king.
        let crowned = occupant
            .man()
            .filter(|it| it.1 == Figure::King)
            .map(|it| Occupant::of(it.0, Figure::Crowned));
        let occupant =
            [occupant].into_iter().chain(crowned).find(|&it| seen[board].allows(cell, it))?;
        Some((Correction { board, cell, occupant, is_turned }, fix))
    };
    let (corrections, used): (Vec<Correction>, _) = fixes.iter().filter_map(correction).unzip();
    let diagram = |(&(picture, order), board): (&(usize, usize), _)| {
        let place = Place::new(document.pictures()[picture].span.clone(), document);
        Diagram { picture, order, place, board }
    };
    (places.iter().zip(fireside_vision::read(&seen, &corrections)).map(diagram).collect(), used)
}

fn picture_at(address: Address, document: &Document) -> Option<usize> {
    let (found, pictures) = (document.locate(address)?, document.pictures());
    let next =
        pictures.partition_point(|it| it.span.end <= found.offset.unwrap_or(found.line.start));
    pictures.get(next).filter(|it| it.span.start < found.line.end).map(|_| next)
}

pub(super) fn setups(diagrams: &[Diagram], paragraphs: &[Paragraph], page: &Page) -> Vec<Setup> {
    let setup = |(index, diagram): (usize, &Diagram)| {
        let span = page.plain_offset(diagram.place.span.start)
            ..page.plain_offset(diagram.place.span.end - 1) + 1;
        let paragraph =
            paragraphs.partition_point(|it| it.span.start <= span.start).checked_sub(1)?;
        // A rival that leaves a square unsure is just one that leaves a reading in doubt.
        let views = diagram
            .board
            .views
            .iter()
            .map(|it| (it.men(), (it.cost / UNSURE * MARGIN as f32) as Cost));
        Some(Setup {
            diagram: Some(index),
            ..Setup::new(diagram.kind(), (paragraph, paragraph), span, views.collect())
        })
    };
    diagrams.iter().enumerate().filter_map(setup).collect()
}

/// Makes one setup of a picture and a list or a FEN beside it that gives the same men.
pub(super) fn merge_repeated(setups: &mut Vec<Setup>, diagrams: &mut [Diagram]) {
    const MOST_PARAGRAPHS_APART: usize = 4;
    setups.dedup_by(|later, earlier| {
        let is_near = later.kind == earlier.kind
            && later.paragraphs.0 <= earlier.paragraphs.1 + MOST_PARAGRAPHS_APART;
        let (picture, text) = match (earlier.diagram, later.diagram) {
            (Some(_), None) => (&*earlier, &*later),
            (None, Some(_)) => (&*later, &*earlier),
            _ => return false,
        };
        let is_given = |men: &[Placed]| text.views.iter().any(|(own, _)| are_same(own, men));
        if !is_near || !picture.views.iter().any(|(men, _)| is_given(men)) {
            return false;
        }
        let (diagram, number) = (picture.diagram, text.number.or(picture.number));
        diagram.into_iter().for_each(|index| diagrams[index].board.bear_out(is_given));
        if earlier.diagram.is_some() {
            std::mem::swap(earlier, later);
        }
        (earlier.diagram, earlier.number) = (diagram, number);
        true
    });
}
