//! One game in progress: players, clocks, laws, take-backs and offers.
