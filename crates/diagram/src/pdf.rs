//! A drawing's shapes on a page of PDF. Diagrams have only plain colours, so no other paint is copied.

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Transform};
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use resvg::tiny_skia::PathSegment;
use resvg::usvg::{self, Group, Node, PaintOrder};

/// Draws it as a square of that `side`, with its upper left-hand corner at `x` and `y`.
pub(crate) fn draw(page: &mut Surface, drawing: &usvg::Tree, [x, y]: [f32; 2], side: f32) {
    let scale = side / drawing.size().width();
    page.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
    draw_group(page, drawing.root());
    page.pop();
}

fn draw_group(page: &mut Surface, group: &Group) {
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
    page.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
    for node in group.children() {
        match node {
            Node::Group(group) => draw_group(page, group),
            Node::Text(text) => draw_group(page, text.flattened()),
            Node::Path(path) => draw_path(page, path),
            Node::Image(_) => {}
        }
    }
    page.pop();
}

fn draw_path(page: &mut Surface, path: &usvg::Path) {
    let Some(outline) = outline(path) else { return };
    let mut layers = [(path.fill().and_then(fill), None), (None, path.stroke().and_then(stroke))];
    if path.paint_order() == PaintOrder::StrokeAndFill {
        layers.reverse();
    }
    // With neither, the path would be filled with black.
    for (fill, stroke) in layers.into_iter().filter(|layer| *layer != (None, None)) {
        page.set_fill(fill);
        page.set_stroke(stroke);
        page.draw_path(&outline);
    }
}

fn outline(path: &usvg::Path) -> Option<Path> {
    let mut outline = PathBuilder::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => outline.move_to(to.x, to.y),
            PathSegment::LineTo(to) => outline.line_to(to.x, to.y),
            PathSegment::QuadTo(by, to) => outline.quad_to(by.x, by.y, to.x, to.y),
            PathSegment::CubicTo(by, then, to) => {
                outline.cubic_to(by.x, by.y, then.x, then.y, to.x, to.y)
            }
            PathSegment::Close => outline.close(),
        }
    }
    outline.finish()
}

fn paint(paint: &usvg::Paint) -> Option<Paint> {
    let usvg::Paint::Color(colour) = paint else { return None };
    Some(rgb::Color::new(colour.red, colour.green, colour.blue).into())
}

fn fill(fill: &usvg::Fill) -> Option<Fill> {
    let rule =
        if fill.rule() == usvg::FillRule::EvenOdd { FillRule::EvenOdd } else { FillRule::NonZero };
    Some(Fill { paint: paint(fill.paint())?, rule, ..Fill::default() })
}

fn stroke(stroke: &usvg::Stroke) -> Option<Stroke> {
    let [round_cap, round_join] =
        [stroke.linecap() == usvg::LineCap::Round, stroke.linejoin() == usvg::LineJoin::Round];
    Some(Stroke {
        paint: paint(stroke.paint())?,
        width: stroke.width().get(),
        line_cap: if round_cap { LineCap::Round } else { LineCap::Butt },
        line_join: if round_join { LineJoin::Round } else { LineJoin::Miter },
        miter_limit: stroke.miterlimit().get(),
        ..Stroke::default()
    })
}
