"""The drawing language of the templates, and the PDF objects that it becomes."""
