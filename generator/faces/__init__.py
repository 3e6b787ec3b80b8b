"""Templates become the faces of cards and the pages of documents."""
