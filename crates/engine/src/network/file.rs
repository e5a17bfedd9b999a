//! A network as bytes.
//!
//! After the magic word, everything is a little-endian `i16`: the version, the game (0 for chess),
//! the hidden units, the scale; the biases; the row of each input; and for each stage, its two rows
//! of output weights and its bias.

use std::array;

use fireside_game::GameKind;

use super::{GREATEST_OUTPUT_WEIGHT, HIDDEN, Layout, Network, Output, Row, STAGES};

const MAGIC: &[u8] = b"FIRESNET";
const VERSION: i16 = 2;

/// Why some bytes are not a network.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// They are something else.
    #[error("it is not a Fireside network")]
    Foreign,
    /// They are a network in another format, or of another shape.
    #[error("it has format {0} and {1} hidden units, but this build needs {VERSION} and {HIDDEN}")]
    Shape(i16, i16),
    /// They are cut short, too long, or have a weight out of range.
    #[error("it is damaged")]
    Damaged,
}

impl Network {
    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    /// The bytes are not a whole network of this build's shape.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, FileError> {
        let (pairs, odd) = bytes.strip_prefix(MAGIC).ok_or(FileError::Foreign)?.as_chunks();
        let numbers: Vec<i16> = pairs.iter().copied().map(i16::from_le_bytes).collect();
        let &[version, game, hidden, scale, ref weights @ ..] = &numbers[..] else {
            return Err(FileError::Damaged);
        };
        if (version, hidden) != (VERSION, HIDDEN as i16) {
            return Err(FileError::Shape(version, hidden));
        }
        let game = *GameKind::BOTH.get(game as usize).ok_or(FileError::Damaged)?;
        let first_layer = (1 + Layout::of(game).inputs()) * HIDDEN;
        if !odd.is_empty() || weights.len() != first_layer + STAGES * (2 * HIDDEN + 1) {
            return Err(FileError::Damaged);
        }
        let mut weights = weights.iter().copied();
        let mut next = || weights.next().expect("they have been counted");
        let biases = Row(array::from_fn(|_| next()));
        let inputs = (0..Layout::of(game).inputs()).map(|_| Row(array::from_fn(|_| next())));
        let inputs = inputs.collect();
        let outputs: [Output; STAGES] = array::from_fn(|_| Output {
            weights: array::from_fn(|_| Row(array::from_fn(|_| next()))),
            bias: next(),
        });
        let range = -GREATEST_OUTPUT_WEIGHT..=GREATEST_OUTPUT_WEIGHT;
        if !outputs.iter().flat_map(|o| o.weights).flat_map(|row| row.0).all(|w| range.contains(&w))
        {
            return Err(FileError::Damaged);
        }
        Ok(Network { game, scale, biases, inputs, outputs })
    }

    /// The network's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let heading = [VERSION, self.game as i16, HIDDEN as i16, self.scale];
        let first_layer = [&self.biases].into_iter().chain(&self.inputs).flat_map(|row| row.0);
        let outputs = self.outputs.iter().flat_map(|Output { weights, bias }| {
            weights.iter().flat_map(|row| row.0).chain([*bias])
        });
        let numbers = heading.into_iter().chain(first_layer).chain(outputs);
        MAGIC.iter().copied().chain(numbers.flat_map(i16::to_le_bytes)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_network_is_small_and_comes_back_from_its_bytes() {
        for game in GameKind::BOTH {
            let network = Network::built_in(game);
            let bytes = network.to_bytes();
            assert!(network.game == game && bytes.len() < 1_000_000);
            assert_eq!(Network::from_bytes(&bytes).as_ref(), Ok(&*network));
        }
    }

    #[test]
    fn other_bytes_are_refused() {
        let bytes = Network::built_in(GameKind::Draughts).to_bytes();
        let with = |place: usize, byte| {
            let mut changed = bytes.clone();
            changed[place] = byte;
            Network::from_bytes(&changed)
        };
        assert_eq!(with(0, b'P'), Err(FileError::Foreign));
        assert_eq!(with(MAGIC.len(), 1), Err(FileError::Shape(1, HIDDEN as i16)));
        assert_eq!(with(MAGIC.len() + 2, 0), Err(FileError::Damaged), "too short for chess");
        assert_eq!(with(bytes.len() - 3, 0x40), Err(FileError::Damaged), "a vast output weight");
        for length in [MAGIC.len(), 101, bytes.len() - 2] {
            assert_eq!(Network::from_bytes(&bytes[..length]), Err(FileError::Damaged));
        }
    }
}
