//! What the diagrams look like, judged by their pixels.

use fireside_diagram::{Diagram, Names, Style, sprite};
use fireside_game::{Cell, Notation, Rules, Side};
use resvg::tiny_skia::Pixmap;

type Chess = fireside_chess::Position;
type Draughts = fireside_draughts::Position;

const MARGIN: u32 = 8;

/// The red, green and blue at a point of the square in that column and row from the top left.
fn colour(diagram: &Diagram, square: (u32, u32), point: (u32, u32)) -> [u8; 3] {
    let bare = {
        let mut bare = diagram.clone();
        bare.names = Names::None;
        bare
    };
    let picture = Pixmap::decode_png(&bare.png(360 + 2 * MARGIN).unwrap()).unwrap();
    let (x, y) = (MARGIN + square.0 * 45 + point.0, MARGIN + square.1 * 45 + point.1);
    let pixel = picture.pixel(x, y).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

fn cell<R: Rules>(name: &str) -> Cell {
    R::read_square(name, Side::White)[0]
}

#[test]
fn either_side_sits_at_the_bottom() {
    let mut diagram = Diagram::of(&Chess::start(), Notation::Algebraic);
    assert_eq!(colour(&diagram, (0, 6), (22, 33)), [255; 3]);
    diagram.bottom = Side::Black;
    assert_eq!(colour(&diagram, (0, 6), (22, 33)), [0; 3]);
}

#[test]
fn on_white_changes_the_colours_of_draughts_alone_and_moves_no_man() {
    let corners = |mut diagram: Diagram| {
        [false, true].map(|on_white| {
            diagram.on_white = on_white;
            (colour(&diagram, (0, 7), (3, 3)), colour(&diagram, (0, 7), (22, 22)))
        })
    };
    let [(dark, man), (light, same_man)] =
        corners(Diagram::of(&Draughts::start(), Notation::default()));
    assert!(light > dark && man == same_man && man > light);
    let [usual, asked] = corners(Diagram::of(&Chess::start(), Notation::default()));
    assert_eq!(usual, asked);
}

#[test]
fn an_arrow_follows_a_jump_round_its_corner_and_a_mark_rings_its_square() {
    let mut diagram = Diagram::of_men::<Draughts>(Vec::new(), Notation::default());
    diagram.arrows = vec![["29", "22", "13"].map(cell::<Draughts>).into(), Vec::new()];
    diagram.arrows.push(vec![cell::<Draughts>("1"); 2]);
    diagram.marks = vec![cell::<Draughts>("4")];
    let is_red = |square, point| colour(&diagram, square, point)[1] < 90;
    assert!(is_red((1, 6), (22, 22)) && is_red((1, 4), (22, 22)) && is_red((7, 0), (22, 2)));
    assert!(!is_red((0, 5), (22, 22)) && !is_red((1, 0), (22, 22)) && !is_red((7, 0), (22, 22)));
}

#[test]
fn squares_are_named_in_the_notation_asked_for() {
    let names = |mut diagram: Diagram, names| {
        diagram.names = names;
        let svg = diagram.svg();
        let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
        texts.collect::<Vec<_>>().join(" ")
    };
    let empty = |notation| Diagram::of_men::<Chess>(Vec::new(), notation);
    assert!(names(empty(Notation::Descriptive), Names::Squares).starts_with("QR1 QR8 QKt1 QKt8"));
    assert!(
        names(empty(Notation::Descriptive), Names::Edge).starts_with("1 QR QKt QB Q K KB KKt 8 KR")
    );
    assert!(names(empty(Notation::Algebraic), Names::Squares).starts_with("a1 b1"));
    let draughts = Diagram::of(&Draughts::start(), Notation::default());
    assert!(names(draughts.clone(), Names::Squares).starts_with("29 30 31 32 25"));
    assert_eq!(names(draughts, Names::None), "");
}

#[test]
fn a_png_has_its_lettering_without_any_font_of_the_machine() {
    for style in Style::ALL {
        let mut diagram = Diagram::of(&Draughts::start(), Notation::default());
        diagram.style = style;
        let numbered = diagram.png(200).unwrap();
        diagram.names = Names::None;
        assert_ne!(numbered, diagram.png(200).unwrap());
        assert!(diagram.png(0).is_err() && diagram.png(100_000).is_err());
    }
}

#[test]
fn the_sprite_has_every_man_and_the_notice_but_no_styles() {
    let sprite = sprite();
    assert_eq!(sprite.matches("<symbol ").count(), 16);
    assert!(sprite.contains(r#"id="black-crowned""#) && sprite.contains("Colin M. L. Burnett"));
    assert!(!sprite.contains("style"));
    resvg::usvg::Tree::from_str(sprite, &Default::default(), &Default::default()).unwrap();
}
