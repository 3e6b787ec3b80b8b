"""What each page shows. Nothing here changes a score."""
