//! What the move lists of both games have in common.

/// Defines a `MoveList` of so many moves at most, over the calling crate's `arrayvec`.
#[doc(hidden)]
#[macro_export]
macro_rules! move_list {
    ($most:ident of $mv:ident) => {
        /// The moves of one position, held without allocation. It dereferences to a slice.
        #[derive(Clone, Debug, Default)]
        pub struct MoveList(pub(crate) arrayvec::ArrayVec<$mv, $most>);

        impl std::ops::Deref for MoveList {
            type Target = [$mv];

            #[inline]
            fn deref(&self) -> &[$mv] {
                &self.0
            }
        }

        impl std::ops::DerefMut for MoveList {
            #[inline]
            fn deref_mut(&mut self) -> &mut [$mv] {
                &mut self.0
            }
        }

        impl IntoIterator for MoveList {
            type Item = $mv;
            type IntoIter = arrayvec::IntoIter<$mv, $most>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                self.0.into_iter()
            }
        }
    };
}
