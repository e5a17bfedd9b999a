//! The operations that the square sets of both games have in common.

/// Makes a newtype over `u64`, with an `ALL` constant and a `From` its square, into a set.
#[doc(hidden)]
#[macro_export]
macro_rules! square_set {
    ($set:ident of $square:ident, |$bit:ident| $square_at_bit:expr) => {
        impl $set {
            /// No square.
            pub const NONE: $set = $set(0);

            /// Whether there is no square in it.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// How many squares are in it.
            #[inline]
            pub const fn len(self) -> u32 {
                self.0.count_ones()
            }

            /// Its lowest square.
            #[inline]
            pub fn first(self) -> Option<$square> {
                let $bit = self.0.trailing_zeros() as u8;
                (!self.is_empty()).then(|| $square_at_bit)
            }

            /// Its square, if it has exactly one.
            #[inline]
            pub fn only(self) -> Option<$square> {
                self.first().filter(|_| self.0.is_power_of_two())
            }
        }

        $crate::square_set!($set, BitAnd bitand, BitAndAssign bitand_assign);
        $crate::square_set!($set, BitOr bitor, BitOrAssign bitor_assign);
        $crate::square_set!($set, BitXor bitxor, BitXorAssign bitxor_assign);

        impl std::ops::Not for $set {
            type Output = $set;

            #[inline]
            fn not(self) -> $set {
                self ^ $set::ALL
            }
        }

        impl Iterator for $set {
            type Item = $square;

            #[inline]
            fn next(&mut self) -> Option<$square> {
                let lowest = self.first()?;
                self.0 &= self.0 - 1;
                Some(lowest)
            }
        }

        impl FromIterator<$square> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $square>>(squares: I) -> $set {
                squares.into_iter().fold($set::NONE, |set, square| set | square)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }
    };

    ($set:ident, $operator:ident $apply:ident, $assignment:ident $assign:ident) => {
        impl<T: Into<$set>> std::ops::$operator<T> for $set {
            type Output = $set;

            #[inline]
            fn $apply(self, other: T) -> $set {
                $set(std::ops::$operator::$apply(self.0, other.into().0))
            }
        }

        impl<T: Into<$set>> std::ops::$assignment<T> for $set {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = std::ops::$operator::$apply(*self, other);
            }
        }
    };
}
