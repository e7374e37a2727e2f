"""Resources, stats, costs, rewards and resets."""
