//! Gathering the men of a book that were printed from one sort of type.

use crate::network::Look;

/// Two clusters whose looks are so alike are one.
const SAME_SORT: f32 = 0.86;
/// A look that is no nearer than this to any first look becomes one.
const NEAR_LEADER: f32 = 0.9;
/// This keeps the work in proportion to the number of men. One fount needs a few dozen.
const MOST_LEADERS: usize = 400;
const ROUNDS: usize = 3;

/// Men that look alike.
pub(crate) struct Cluster {
    pub look: Look,
    /// By their places among all the looks, in order.
    pub members: Vec<usize>,
}

/// The clusters of two looks or more, the largest first.
pub(crate) fn gather(looks: &[Look]) -> Vec<Cluster> {
    let mut leaders: Vec<Look> = Vec::new();
    for look in looks {
        if leaders.len() < MOST_LEADERS && leaders.iter().all(|it| it.likeness(look) < NEAR_LEADER)
        {
            leaders.push(*look);
        }
    }
    let mut clusters = around(&leaders, looks);
    for _ in 0..ROUNDS {
        let mut middles: Vec<Look> = Vec::new();
        for cluster in clusters {
            if middles.iter().all(|larger| larger.likeness(&cluster.look) < SAME_SORT) {
                middles.push(cluster.look);
            }
        }
        clusters = around(&middles, looks);
    }
    clusters.retain(|cluster| cluster.members.len() > 1);
    clusters
}

/// Gives each look to the nearest of some middles, unless it is far from them all. The largest cluster
/// comes first.
fn around(middles: &[Look], looks: &[Look]) -> Vec<Cluster> {
    const FAR: f32 = 0.7;
    let mut members = vec![Vec::new(); middles.len()];
    for (index, look) in looks.iter().enumerate() {
        let likenesses = middles.iter().map(|middle| middle.likeness(look)).enumerate();
        let nearest = likenesses.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 > FAR);
        nearest.into_iter().for_each(|(nearest, _)| members[nearest].push(index));
    }
    let cluster = |members: Vec<usize>| Cluster {
        look: Look::amid(members.iter().map(|&index| &looks[index])),
        members,
    };
    members.sort_by_key(|members| std::cmp::Reverse(members.len()));
    members.into_iter().filter(|members| !members.is_empty()).map(cluster).collect()
}
