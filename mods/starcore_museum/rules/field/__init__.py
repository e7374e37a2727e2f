"""Getting exhibits: sites, shuttles, digs and the workshop."""
