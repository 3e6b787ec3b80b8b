"""A game becomes the PDFs that make up its kit."""
