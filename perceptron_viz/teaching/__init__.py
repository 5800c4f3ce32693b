"""What is taught: the lesson, the surprises and practice. Text here is Markdown with TeX."""
