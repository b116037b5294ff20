"""Users' files: records, spreadsheets, bounded reads and whole writes."""
