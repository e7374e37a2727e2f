"""What every subject uses: words, schemas, and the museum's money and calendar."""
