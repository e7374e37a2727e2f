"""The schemas of kinds and types, and checking data against them."""
