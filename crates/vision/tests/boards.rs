//! Pictures in, boards out.

use std::io::Cursor;

use fireside_diagram::{Diagram, Names, Style};
use fireside_game::{GameKind, Notation, Placed, Rules, Side};
use fireside_vision::{BadPicture, Board, read, sight};
use image::{ImageFormat, Rgb, RgbImage, imageops};

const CHESS: &str = "r1b2rk1/pp2qppp/2n2n2/3p4/1b1P4/2NB1N2/PP1B1PPP/R2Q1RK1 w";
const DRAUGHTS: &str = "B:W18,21,K10,27,30:B1,5,12,K23,14";
const PAPER: Rgb<u8> = Rgb([250, 244, 228]);

fn diagram(fen: &str, style: Style) -> Diagram {
    fn of<R: Rules>(fen: &str) -> Diagram {
        Diagram::of(&R::from_fen(fen).unwrap(), Notation::Algebraic)
    }
    let mut diagram = match GameKind::of_fen(fen).unwrap() {
        GameKind::Chess => of::<fireside_chess::Position>(fen),
        GameKind::Draughts => of::<fireside_draughts::Position>(fen),
    };
    diagram.style = style;
    diagram
}

fn drawn(diagram: &Diagram) -> RgbImage {
    image::load_from_memory(&diagram.png(420).unwrap()).unwrap().into_rgb8()
}

fn file(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn boards(file: &[u8]) -> Vec<Board> {
    read(&sight(file).unwrap().iter().collect::<Vec<_>>(), &[])
}

fn sorted(mut men: Vec<Placed>) -> Vec<Placed> {
    men.sort_by_key(|man| man.cell);
    men
}

#[track_caller]
fn assert_shows(picture: &RgbImage, format: ImageFormat, diagrams: &[&Diagram]) {
    let seen = boards(&file(picture, format)).into_iter().map(|it| sorted(it.best().men()));
    let shown = diagrams.iter().map(|it| sorted(it.men.clone()));
    assert_eq!(seen.collect::<Vec<_>>(), shown.collect::<Vec<_>>());
}

#[test]
fn both_games_are_read_in_each_style_and_format() {
    let formats = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP];
    let pairs = [CHESS, DRAUGHTS].into_iter().flat_map(|fen| Style::ALL.map(|it| diagram(fen, it)));
    for (diagram, format) in pairs.zip(formats) {
        assert_shows(&drawn(&diagram), format, &[&diagram]);
    }
}

#[test]
fn the_men_tell_which_way_up_a_board_is() {
    for fen in [CHESS, "B:W21,22,25,26,29,30,32:B1,2,3,6,7,11,12"] {
        let mut diagram = diagram(fen, Style::Ink);
        diagram.bottom = Side::Black;
        assert_shows(&drawn(&diagram), ImageFormat::Png, &[&diagram]);
    }
}

#[test]
fn draughts_may_be_on_the_white_squares_or_in_a_mirror() {
    let mut diagram = diagram(DRAUGHTS, Style::Ink);
    (diagram.on_white, diagram.names) = (true, Names::None);
    assert_shows(&drawn(&diagram), ImageFormat::Png, &[&diagram]);
    assert_shows(&imageops::flip_horizontal(&drawn(&diagram)), ImageFormat::Png, &[&diagram]);
}

#[test]
fn two_boards_are_found_on_a_slanting_page() {
    let (left, right) = (diagram(CHESS, Style::Ink), diagram(DRAUGHTS, Style::Ink));
    let mut page = RgbImage::from_pixel(1000, 620, PAPER);
    imageops::overlay(&mut page, &drawn(&left), 50, 100);
    imageops::overlay(&mut page, &drawn(&right), 530, 80);
    let slanting = RgbImage::from_fn(1000, 620, |x, y| {
        let (x, y) = (x as f32 - 500.0, y as f32 - 310.0);
        let (x, y) = (x + y * 0.03 + 500.0, y - x * 0.03 + 310.0);
        imageops::interpolate_bilinear(&page, x, y).unwrap_or(PAPER)
    });
    assert_shows(&slanting, ImageFormat::Jpeg, &[&left, &right]);
}

#[test]
fn a_dot_on_a_chessboard_is_no_man() {
    let diagram = diagram(CHESS, Style::Ink);
    let mut picture = drawn(&diagram);
    let [[left, top], [right, _], _] = boards(&file(&picture, ImageFormat::Png))[0].corners;
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let square = (right - left) * width / 8.0;
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let (x, y) = ((x as f32 - left * width) / square, (y as f32 - top * height) / square);
        if [5.5, 6.5].iter().any(|column| (x - column).hypot(y - 3.5) < 0.24) {
            *pixel = Rgb([0; 3]);
        }
    }
    assert_shows(&picture, ImageFormat::Png, &[&diagram]);
}

#[test]
fn what_is_no_board_in_play_is_passed_over() {
    let mut numbered = diagram(DRAUGHTS, Style::Ink);
    (numbered.men, numbered.names) = (Vec::new(), Names::Squares);
    let whole = drawn(&diagram(CHESS, Style::Ink));
    let mut rng = fastrand::Rng::with_seed(1);
    let mut larger =
        RgbImage::from_fn(440, 440, |x, y| Rgb([[255, 150][(x / 44 + y / 44) as usize % 2]; 3]));
    imageops::overlay(&mut larger, &RgbImage::new(24, 24), 186, 142);
    for picture in [
        drawn(&numbered),
        imageops::crop_imm(&whole, 0, 0, 420, 260).to_image(),
        larger,
        RgbImage::from_fn(300, 300, |_, _| Rgb([rng.u8(..); 3])),
        RgbImage::new(1, 1),
        RgbImage::new(4000, 1),
    ] {
        assert_shows(&picture, ImageFormat::Png, &[]);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP] {
        let whole = file(&drawn(&diagram(CHESS, Style::Wood)), format);
        let cut = sight(&whole[..whole.len() * 9 / 10]);
        assert!(matches!(cut, Err(BadPicture::Damaged(_))), "{format:?}");
    }
    assert_eq!(sight(b"BM not ours").unwrap_err(), BadPicture::UnknownFormat);
    let mut gif = file(&RgbImage::new(1, 1), ImageFormat::Gif);
    gif[6..10].fill(0xff);
    assert_eq!(sight(&gif).unwrap_err(), BadPicture::TooLarge(65535, 65535));
}
