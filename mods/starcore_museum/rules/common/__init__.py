"""What every subject uses: words, and the museum's money and calendar."""
